"""The shooter's checks. They rely on `player`, `shots`, `targets` and `score`."""

from collections import Counter
from functools import partial
from itertools import product

from playing import (
    MEETING_Y,
    SAFE_SECONDS,
    Ending,
    begin,
    clear_shots,
    destroy,
    fire,
    flying,
    goes_on,
    hold_targets,
    in_view,
    load,
    lose,
    meet,
    miss_one,
    pick_target,
    pull_trigger,
    targets,
    win,
)
from pygame import K_LEFT, K_RIGHT, K_SPACE

from recess.checks import WINDOW, Game, Steps, Thing, check, expect
from recess.checks.common import (
    LINGER,
    expect_drawn,
    expect_message,
    expect_own_words,
    expect_staying_open,
    is_moving,
    median,
    saying,
    went,
)


@check("SH-1")
def moves_sideways(game: Game) -> Steps[None]:
    yield from begin(game)
    start = game.run.notes["player"]
    expect(450 < start.centery < 600, "the player near the bottom", f"it is at {start.where()}")

    def hold_targets_up() -> None:
        for target in targets(game):
            if target.bottom > 380:
                game.move(target, (target.centerx, -200))

    game.each_frame(hold_targets_up)
    for way, sign, key in ("left", -1, K_LEFT), ("right", 1, K_RIGHT):
        game.did(f"Held the {way} arrow, and tried the mouse too")
        before = game.thing("player")
        game.press(key)
        yield from game.point((400 + 399 * sign, 300))
        yield from game.wait(0.3)
        after = game.thing("player")
        has_moved = (after.x - before.x) * sign > 8 and abs(after.y - before.y) < 10
        expect(has_moved, f"the player to move {way}", went(before, after))
        for _ in game.frames(8):
            if after.x == before.x:
                break
            yield from game.wait(0.1)
            before, after = after, game.thing("player")
            is_inside = -10 < after.centerx < WINDOW.w + 10
            expect(is_inside, "the player to stay in the window", f"it went to {after.where()}")
        is_at_edge = after.x != before.x or (after.centerx - 400) * sign > 200
        expect(is_at_edge, f"the player to reach the {way} edge", f"it stopped at {after.where()}")
        # A player may blink.
        yield from game.until(lambda: game.drawn_at(game.thing("player")), 0.5)
        expect_drawn(game, game.thing("player"), "the player")
        game.release()


def is_in_line(one: Thing, other: Thing) -> bool:
    return abs(one.centerx - other.centerx) < 4


def falls(game: Game, seconds: float) -> Steps[list[float]]:
    """Watch the targets for a moment, and list their speeds downwards."""
    began, before = game.now, [target for target in targets(game) if target.y < 350]
    yield from game.wait(seconds)
    speeds = []
    for old in before:
        # A program may make its targets anew in each frame, and then the nearest is the same one.
        new = min(
            targets(game),
            key=lambda t: (t.source is not old.source, not is_in_line(t, old), t.distance(old)),
            default=old,
        )
        speeds.append((new.centery - old.centery) / (game.now - began))
    return speeds or [0]


@check("SH-4")
def targets_fall(game: Game) -> Steps[None]:
    yield from begin(game)
    first = game.run.notes["first"]
    # The first of the later ones may come at once.
    expect(len(first) in (6, 7), "6 targets in the list targets", f"saw {len(first)}")
    lowest = max(first, key=lambda target: target.y)
    expect(lowest.centery < 240, "them all at the top", f"one is at {lowest.where()}")
    game.each_frame(lambda: hold_targets(game, below=380))
    game.did("Watched the targets for 5 seconds")
    speeds = yield from falls(game, 0.2)
    seen = f"they moved down at {median(speeds):.0f}"
    expect(45 < median(speeds) < 400, "them to fall at 60 to 360 pixels a second", seen)
    newcomers: list[Thing] = []
    for _ in game.frames(5):
        before = targets(game)
        yield from game.wait(0.1)
        for target in (target for target in targets(game) if target.bottom <= 380):
            drops = [target.centery - old.centery for old in before if is_in_line(old, target)]
            if not any(0 < drop < 60 for drop in drops):
                is_still = any(-60 < drop <= 0 for drop in drops) and target.centery > 50
                expect(not is_still, "every target to move down", f"one stayed at {target.where()}")
                expect(target.y < 100, "new ones at the top", f"one came in at {target.where()}")
                is_across = target.right > 0 and target.left < WINDOW.w
                expect(is_across, "new ones in the window", f"one came in at {target.where()}")
                newcomers.append(target)
    expect(8 <= len(newcomers) <= 12, "about 10 new targets", f"saw {len(newcomers)}")
    columns = {target.x // 8 for target in newcomers}
    expect(len(columns) > 2, "them to enter at random places", "they came in at the same places")
    for target in in_view(game):
        expect_drawn(game, target, "a target")
    # A score that is kept from going below 0 needs something to lose.
    game.set_number("score", 5)
    yield
    game.did("Let a target pass the bottom")
    before_miss = game.number("score")
    missed = yield from miss_one(game)
    has_gone = yield from game.until(
        lambda: all(t.source is not missed.source and t.centery < WINDOW.h for t in targets(game)),
        200 / median(speeds),
    )
    expect((yield from goes_on(game, 0.5)), "that to cost nothing", "the game stopped")
    expect(has_gone, "it to be taken out of the list", "it is still in targets")
    score = game.number("score")
    expect(score >= before_miss, "that to cost nothing", f"the score went down to {score}")


def expect_shots_drawn(game: Game) -> None:
    is_drawn = all(game.mark_at(shot) for shot in flying(game) if WINDOW.contains(shot))
    seen = "one is not drawn there, or the background is drawn over it"
    expect(is_drawn, "to see each shot where its rect is", seen)


@check("SH-2")
def five_shots_at_most(game: Game) -> Steps[None]:
    yield from begin(game)
    game.did("Pressed Space, and tried a click too")
    yield from load(game)
    game.did("Fired as fast as possible, and then held Space")
    began = game.now
    yield from load(game, 2)
    expect(len(flying(game)) > 1, "several shots at once", "there was never more than 1")
    pause = game.now - began
    expect(pause < 0.65, "under half a second between shots", f"it took {pause:.1f}")
    game.did("Fired twice")
    # Side by side, one picture would do for both.
    for shot in flying(game)[:1]:
        game.move(shot, (shot.centerx, MEETING_Y))
    yield from game.wait(0.1)
    expect_shots_drawn(game)
    yield from begin(game)
    # With the longest pause that the brief allows, the sixth shot comes after 2.5 seconds.
    while game.now < began + 3.5:
        if game.now < began + 2.8:
            yield from pull_trigger(game)
        else:
            game.press(K_SPACE)
            yield
        expect(len(flying(game)) <= 5, "at most 5 shots at once", f"saw {len(flying(game))}")
    game.release()
    game.did("Let the shots leave the top of the window, and fired again")
    for _ in range(2):
        clear_shots(game)
        yield from game.wait(0.1)
        yield from fire(game)


@check("SH-3", continues=True)
def shots_rise(game: Game) -> Steps[None]:
    yield from begin(game)
    clear_shots(game)
    game.did("Moved left a little, and fired")
    yield from game.hold(K_LEFT, 0.25)
    yield from game.wait(0.3)
    shot = yield from fire(game)
    player = game.thing("player")
    is_above = player.left < shot.centerx < player.right and -90 < shot.centery - player.top < 25
    seen = f"it started at {shot.where()}, with the player at {player.where()}"
    expect(is_above, "the shot to start just above the player", seen)
    began = game.now
    # A shot must not follow the player.
    yield from game.hold(K_RIGHT, 0.1)
    yield from game.wait(0.25)
    expect(flying(game), "the shot to be on its way up", "it was gone in under half a second")
    later = flying(game)[-1]
    game.run.notes["rise"] = (shot.centery - later.centery) / (game.now - began)
    # Near the top, the check itself moves it aside.
    is_up = later.centery < shot.centery and (is_in_line(later, shot) or later.top < 100)
    expect(is_up, "the shot to rise straight up", went(shot, later))
    expect_shots_drawn(game)


@check("SH-3", continues=True, needs="SH-4")
def shots_keep_pace(game: Game) -> Steps[None]:
    if "rise" not in game.run.notes:
        yield from shots_rise.script(game)
    speeds, rise = (yield from falls(game, 0.2)), game.run.notes["rise"]
    # Targets that do not fall are SH-4's fault, so any speed that the brief allows will do.
    speeds = [speed for speed in speeds if speed > 0] or [60, 360]
    is_close = min(speeds) * 0.7 <= rise <= max(speeds) * 1.38
    expected = f"about the targets' speed, {median(speeds):.0f} pixels a second"
    expect(is_close, expected, f"the shot rose at {rise:.0f}")


@check("SH-5", needs="SH-4 SH-2 SH-3")
def has_a_shot_and_a_target(game: Game) -> Steps[None]:
    yield from begin(game)
    game.did("Fired, to have a shot to put a target in front of")
    yield from load(game)
    yield from game.try_moving("a shot", lambda: flying(game), (0, -90))
    yield from pick_target(game)


@check("SH-5", continues=True)
def hits_score(game: Game) -> Steps[None]:
    yield from begin(game)
    # The oldest target and the newest, with one shot in the air and with two.
    for which, index, shots in ("a", 0, 1), ("a second", -1, 2), ("a third", 1, 1):
        game.did(f"Fired, and put {which} target in the shot's way")
        hits = yield from destroy(game, index, shots)
        is_plain = "jelly" in hits[0].files and "helmet" not in hits[0].files
        expect(
            hits[0 if is_plain else -1].has_target_gone,
            "the target to go",
            "it is still in targets",
        )
        expect(hits[-1].has_shot_gone, "the shot to go", "it is still in shots")
        score, points = game.number("score"), sum(hit.points for hit in hits)
        expect(points > 0, f"the score to go up from {score - points}", f"it is {score}")
        is_shown = yield from game.until(lambda: game.number("score") in game.numbers(), 1.5)
        expect(is_shown, f"to see the score, {score}", saying(game))
        # Winning too soon is SH-7's fault.
        if not hits[-1].is_game_on:
            return
    # Removing the shot once for each is a crash, unless they are neighbours and one is skipped.
    game.did("Fired, and put two targets in the shot's way at once")
    yield from load(game)
    yield from pick_target(game)
    yield from meet(game, *targets(game)[:3:2])


def expect_ending(game: Game, ending: Ending, kind: str, watched: float = 0) -> Steps[set[str]]:
    """Judge a game that should be over, and return the words that stay. It is `watched` already."""
    game.each_frame(None)
    for name, find in ("targets", targets), ("shots", flying):
        moves = yield from is_moving(game, partial(find, game))
        expect(not moves, "the game to stop", f"the {name} still moved")
    yield from expect_message(game, ending.before, kind)
    words = (yield from expect_staying_open(game, LINGER - watched)) - ending.before
    game.did(f"{game.doing}, and then tried to move and to fire")
    player, frozen, shots = game.thing("player"), targets(game), len(flying(game))
    for action in *(game.hold(key, 0.1) for key in (K_LEFT, K_RIGHT, K_SPACE)), game.drag((99, 99)):
        yield from action
        # If the targets have changed, that began a new game.
        if targets(game) == frozen:
            expect(len(flying(game)) <= shots, "no more shots", "one was fired")
            expect(game.thing("player") == player, "the game to stop", "the player still moved")
    return words


@check("SH-8")
def a_hit_loses(game: Game) -> Steps[None]:
    loss = game.run.notes["loss"] = yield from lose(game)
    game.run.notes["lost"] = yield from expect_ending(game, loss, "losing", SAFE_SECONDS)


@check("SH-7", continues=True, needs="SH-4 SH-5")
def twenty_wins(game: Game) -> Steps[None]:
    loss, lost = game.run.notes.get("loss"), game.run.notes.get("lost", set())
    if loss:
        yield from game.restart()
    victory = yield from win(game, 20)
    expect(victory.hits == 20, "the game to go on until 20", f"it stopped, and {saying(game)}")
    expect_own_words((yield from expect_ending(game, victory, "winning")), lost)
    game.run.notes["endings"] = victory, loss


@check("SH-6", continues=True, needs="SH-5")
def shots_and_hits_sound(game: Game) -> Steps[None]:
    if endings := game.run.notes.get("endings"):
        yield from game.restart()
    yield from begin(game)
    game.did("Fired a shot")
    quiet = len(game.sounds)
    yield from load(game)
    yield from game.wait(0.2)
    shots = game.sounds[quiet:]
    expect(shots, "a sound", "none played")
    is_once = min(Counter(shots).values()) <= len(flying(game))
    expect(is_once, "its sound to play once", f"sounds played {len(shots)} times")
    game.did("Shot a target")
    hits = game.sounds[(yield from destroy(game))[-1].sounds_before :]
    expect(set(hits) - set(shots), "a sound of its own", "no new sound played")
    game.run.notes.update(endings=endings, shots=shots, hits=hits)


@check("SH-6", continues=True, needs="SH-8 SH-7")
def endings_sound(game: Game) -> Steps[None]:
    if "hits" not in game.run.notes:
        yield from shots_and_hits_sound.script(game)
    notes = game.run.notes
    shots, hits, (victory, loss) = notes["shots"], notes["hits"], notes["endings"] or (None, None)
    if not victory:
        yield from game.restart()
        # A win that comes a little late is SH-7's fault.
        victory = yield from win(game, 23)
    if not loss:
        yield from game.restart()
        loss = yield from lose(game)
    game.did("Won one game, and lost another")
    heard = {"a shot": shots, "a hit target": hits, "the win": victory.sounds}
    heard |= {"the player being hit": loss.sounds, "the loss": loss.sounds}
    for count, event in enumerate(heard, 1):
        choices = product(*(set(sounds) for sounds in list(heard.values())[:count]))
        has_own = any(len(set(choice)) == count for choice in choices)
        event = "each of the player being hit and the loss" if count > 3 else event
        expect(has_own, f"a sound of its own for {event}", "no new sound played")
    for name, ending, needed in ("the win", victory, 1), ("the loss", loss, 2):
        own = Counter(sound for sound in ending.sounds if sound not in shots + hits)
        expect(own, f"a sound of its own for {name}", "every hit plays the same ones")
        most = max(own.values())
        expect(most <= 3, f"each sound for {name} to play once", f"one played {most} times")
        # One more sound than the brief asks for may be music.
        is_endless = len(own) <= needed and own.keys() & ending.endless
        expect(not is_endless, f"the sound for {name} to play once", "it repeats for ever")
