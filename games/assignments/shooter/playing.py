"""How the shooter's checks play: they keep the player safe, and bring shots to targets."""

from contextlib import suppress
from typing import NamedTuple

from pygame import K_SPACE

from recess.checks import WINDOW, Failed, Game, Steps, Thing, expect
from recess.checks.common import endless, phrases

# Targets are kept this far to the side of the player, unless a check wants one there.
LANE = 140
MEETING_Y = 260
# Shots wait below the meeting place until they are needed.
WAITING_Y = 440
MOUSE = 300, 300
# The longest that the brief lets a player with lives be safe, and a little more.
SAFE_SECONDS = 3.2
# Targets that come too slowly are SH-4's fault, so the others wait this long for one.
PATIENCE = 12


class Hit(NamedTuple):
    """What came of putting a target in a shot's way."""

    files: str
    sounds_before: int
    points: float
    has_shot_gone: bool
    has_target_gone: bool
    is_game_on: bool


class Ending(NamedTuple):
    """How many hits it took to end a game, the words before the end, and the sounds of it."""

    hits: int
    before: set[str]
    sounds: list[int]
    endless: set[int]


def targets(game: Game) -> list[Thing]:
    return game.things("targets")


def in_view(game: Game) -> list[Thing]:
    return [target for target in targets(game) if WINDOW.collidepoint(target.center)]


def flying(game: Game) -> list[Thing]:
    return [shot for shot in game.things("shots") if shot.bottom > 0]


def goes_on(game: Game, seconds: float) -> Steps[bool]:
    """Tell whether targets come or move, after a pause. Callers leave one in play to show it."""

    def change(within: float) -> Steps[bool]:
        places = {target.center for target in targets(game)}
        return game.until(lambda: {target.center for target in targets(game)} - places, within)

    # One change may be only the rest of the frame in which the game paused.
    return (yield from change(seconds)) and (yield from change(seconds))


def hold_targets(game: Game, below: int = -999) -> None:
    """Keep the targets clear of the player, and from passing the bottom, which may be costly."""
    x = game.thing("player").centerx
    for target in targets(game):
        if abs(target.centerx - x) < LANE and target.bottom > below:
            game.move(target, (target.centerx + LANE * (-2 if x > 400 else 2), target.centery))
        if 530 < target.centery < WINDOW.h:
            game.move(target, (target.centerx, WAITING_Y))


def hold_shots(game: Game) -> None:
    """Keep the shots in the air above the player, where they hit nothing."""
    x = game.thing("player").centerx
    for shot in flying(game):
        if abs(shot.centerx - x) > 60 or not 150 < shot.centery < WINDOW.h:
            game.move(shot, (x, WAITING_Y))


def hold_both(game: Game) -> None:
    game.each_frame(lambda: (hold_targets(game), hold_shots(game)))


def let_shots_fly(game: Game) -> None:
    """Let the shots leave the top, but at the side, where no new target is in their way."""
    hold_targets(game)
    for shot in flying(game) if game.has("shots") else []:
        if shot.top < 100:
            game.move(shot, (-100, shot.centery))


def clear_shots(game: Game) -> None:
    for shot in game.things("shots") if game.has("shots") else []:
        game.move(shot, (shot.centerx, -150))


def begin(game: Game) -> Steps[None]:
    """Start, unless the check before has, and keep the targets clear of the player."""
    if "began" not in game.run.notes:
        yield from game.start()
        # Getting past a start screen may have fired one.
        clear_shots(game)
        # There may be a countdown.
        yield from game.until(lambda: targets(game), 4)
        game.run.notes["first"] = targets(game)
        yield from goes_on(game, 4 if targets(game) else 0)
        game.run.notes["began"] = game.now
        if targets(game):
            side = -60 if targets(game)[0].centerx > 400 else 60
            yield from game.try_moving("a target", lambda: targets(game), (side, 0))
        player = game.run.notes["player"] = game.thing("player")
        # A player in the wrong place is SH-1's fault.
        if not 450 < player.centery < WINDOW.h:
            game.move(game.thing("player"), (400, 540))
    game.each_frame(lambda: let_shots_fly(game))
    yield from game.point(MOUSE)


def pull_trigger(game: Game) -> Steps[None]:
    yield from game.drag(MOUSE) if game.run.notes.get("clicks") else game.tap(K_SPACE)


def fire(game: Game) -> Steps[Thing]:
    """Fire one shot, by Space or else by a click, and return it."""
    notes = game.run.notes
    for _ in game.frames(1.5):
        before = len(flying(game))
        yield from pull_trigger(game)
        if len(flying(game)) > before:
            notes["has_fired"] = True
            return flying(game)[-1]
        if "has_fired" not in notes:
            notes["clicks"] = not notes.get("clicks")
    old = len(game.items("shots")) - len(flying(game))
    seen = f"none came: shots still holds {old} that left the top, and were never taken out"
    raise Failed("a new shot in the list shots", seen if old else "none came")


def load(game: Game, count: int = 1) -> Steps[None]:
    """Have a shot in the air, and more if the game allows it."""
    hold_both(game)
    if not flying(game):
        yield from fire(game)
    if len(flying(game)) < count:
        with suppress(Failed):
            yield from fire(game)


def pick_target(game: Game, index: int = 0) -> Steps[Thing]:
    yield from game.until(lambda: in_view(game), 4 if targets(game) else PATIENCE)
    # Those that miss the window are SH-4's fault, and can still be used.
    found = in_view(game) or targets(game)
    expect(found, "a target in the list targets", "there was none")
    return found[index % len(found)]


def meet(game: Game, *chosen: Thing) -> Steps[Hit]:
    """Put the newest shot and some targets in one place."""
    x, shots, score = game.thing("player").centerx, flying(game), game.number("score")
    expect(shots, "a shot in the air", "it had gone already")
    files = " ".join(mark.origin.file for mark in game.marks() if mark.rect.colliderect(chosen[0]))
    heard = len(game.sounds)

    def has_stayed() -> bool:
        return any(abs(t.centerx - x) < 60 and 160 < t.centery < 430 for t in targets(game))

    for shot in shots[:-1]:
        game.move(shot, (x, WAITING_Y))
    for thing in shots[-1], *chosen:
        game.move(thing, (x, MEETING_Y))
    game.each_frame(None)
    yield from game.until(lambda: len(flying(game)) < len(shots) and not has_stayed(), 0.2)
    gone = len(flying(game)) < len(shots), not has_stayed()
    hold_both(game)
    # The game may pause for effect, before it has scored or played a sound.
    is_on = yield from goes_on(game, 1.5)
    return Hit(files, heard, game.number("score") - score, *gone, is_on)


def destroy(game: Game, index: int = 0, shots: int = 1) -> Steps[list[Hit]]:
    """Shoot one target, and again if that only dents it, as it would a helmet."""
    yield from load(game, shots)
    target = yield from pick_target(game, index)
    hit = yield from meet(game, target)
    if hit.has_shot_gone and not hit.has_target_gone and ("helmet" in hit.files or not hit.points):
        yield from load(game, shots)
        if same := [each for each in targets(game) if each.source is target.source]:
            return [hit, (yield from meet(game, *same))]
    return [hit]


def miss_one(game: Game) -> Steps[Thing]:
    """Put a target at the very bottom, well away from the player."""
    target = yield from pick_target(game)
    game.move(target, (100 if game.thing("player").centerx > 400 else 700, WINDOW.h + 20))
    yield from game.wait(0.3)
    return target


def lose(game: Game) -> Steps[Ending]:
    """Put targets on the player until the game stops, or three lives would have gone."""
    yield from begin(game)
    # A player with lives may be safe at first too.
    safe_until, before, sounds = game.run.notes["began"] + SAFE_SECONDS, phrases(game), []
    for count in 1, 2, 3:
        yield from game.wait(safe_until - game.now)
        # A shot in the air shows whether shots stop too.
        with suppress(Failed):
            yield from load(game)
        game.did("Put a target on the player" if count == 1 else "Put targets on the player")
        # Not the first or the last, which a badly indented loop would still notice.
        target, heard = (yield from pick_target(game, 1)), len(game.sounds)
        game.each_frame(lambda: hold_shots(game))
        for shot in flying(game):
            game.move(shot, (shot.centerx, MEETING_Y))
        game.move(target, game.thing("player").center)
        yield from game.wait(0.1)
        is_on = yield from goes_on(game, SAFE_SECONDS)
        sounds += game.sounds[heard:]
        if not is_on:
            break
        hold_both(game)
        safe_until = game.now + SAFE_SECONDS
    return Ending(count, before, sounds, endless(game))


def win(game: Game, most: int) -> Steps[Ending]:
    """Destroy targets until the game stops, or enough have gone. Note the last ones' sounds."""
    yield from begin(game)
    # A target that gets away must not count towards the twenty.
    yield from miss_one(game)
    # If it stops the game instead, that is SH-4's fault.
    if not (yield from goes_on(game, 1.5)):
        yield from game.restart()
        yield from begin(game)
    for count in range(1, most + 1):
        game.did(f"Destroyed {count - 1} targets, and went for the next")
        # An empty sky would look like a game that has stopped.
        has_spare = yield from game.until(lambda: len(targets(game)) > 1, PATIENCE)
        expect(has_spare, "new targets to keep coming", f"none came for {PATIENCE} seconds")
        before = phrases(game)
        hits = yield from destroy(game, shots=2 if count == 20 else 1)
        expect(hits[-1].has_target_gone or hits[-1].points, "the target to go", "it stayed")
        if count <= 20:
            heard = hits[-1].sounds_before
        if not hits[-1].is_game_on:
            break
    game.did(f"Destroyed {count} targets")
    yield from game.wait(1)
    return Ending(count, before, game.sounds[heard:], endless(game))
