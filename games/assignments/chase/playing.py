"""Plays the chase. It carries the hero about: onto the target, and clear of the enemies."""

import random
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product

from pygame import K_RIGHT, Rect, Surface, Vector2

from recess.checks import WINDOW, Call, Game, Mark, Steps, Thing, expect
from recess.checks.common import is_moving, phrases, saying

UPPER_LEFT = Rect(-20, -20, 190, 190)
REFUGES = list(product((100, 300, 500), (100, 300, 500)))[1:]
WIN, LOSE = r"you\W*w[io]n\b", r"you\W*los[et]"
# A banner may hold the actors for this long.
BANNER = 3.4
Cast = dict[str, Thing]


class Seen:
    """What has happened in one run."""

    def __init__(self) -> None:
        # Where the actors stood as this level began, and after each of the enemies' first moves.
        self.layouts: list[Cast] = []
        self.starts: list[Cast] = []
        self.began = self.set_off = 0.0
        self.do_enemies_move = self.is_ready = False
        self.pictures: dict[str, Mark] = {}
        self.phrases: set[str] = set()
        self.catches, self.caught_at = 0, -99.0
        self.calls: list[Call] = []
        self.level_1: Surface | None = None


def seen(game: Game) -> Seen:
    return game.notes.get("seen") or game.notes.setdefault("seen", Seen())


def hero(game: Game) -> Thing:
    return game.thing("hero")


def enemies(game: Game) -> list[Thing]:
    return game.things("enemies") if game.has("enemies") else []


def score(game: Game) -> float:
    return game.number("score")


def lives(game: Game) -> float | None:
    return game.number("lives") if game.has_number("lives") else None


def cast(game: Game) -> Cast:
    found = {f"the {name}": game.thing(name) for name in ("hero", "target") if game.has(name)}
    return found | {f"enemy {number}": enemy for number, enemy in enumerate(enemies(game), 1)}


def pictures(game: Game) -> dict[str, Mark]:
    """Give each actor the picture that is drawn at its place, if there is one."""
    marks = [mark for mark in game.marks() if mark.origin.file and mark.rect.w < 400]
    actors = cast(game)
    pairs = product(actors.items(), enumerate(marks))
    found: dict[str, int] = {}
    for miss, name, index in sorted((a.distance(m.rect), name, i) for (name, a), (i, m) in pairs):
        if miss < 60 and name not in found and index not in found.values():
            found[name] = index
    return {name: marks[found[name]] for name in actors if name in found}


def ending(game: Game, pattern: str) -> list[Mark]:
    """Find an ending's words. Instructions that have shown since the start are not one."""
    if any(re.search(pattern, phrase.lower()) for phrase in seen(game).phrases):
        pattern = rf"^\W*{pattern}\w*\W*$"
    return [label for label in game.labels() if re.search(pattern, label.origin.words.lower())]


def set_apart(game: Game, name: str) -> None:
    """Move an actor far from all the others."""
    actors = cast(game)
    others = [actor.center for other, actor in actors.items() if other != name] or [(0, 0)]
    game.move(actors[name], max(REFUGES, key=lambda at: min(map(Vector2(at).distance_to, others))))


def flee(game: Game) -> None:
    set_apart(game, "the hero")


def keep_safe(game: Game) -> None:
    """From now on, note a level's first layouts, and then move the hero from what comes near."""
    notes, due = seen(game), 0.0

    def watch() -> None:
        nonlocal due
        if game.now < notes.set_off:
            # Getting past a start screen has run the program again.
            notes.layouts, notes.set_off, due = [], 0, 0
        if game.now < due or not game.has("hero"):
            return
        actors, layouts = cast(game), notes.layouts
        if len(layouts) < 4:
            if not layouts or list(actors.values())[1:] != list(layouts[-1].values())[1:]:
                layouts.append(actors)
                notes.set_off = game.now
            return
        due = game.now + 0.06
        if len(actors["the hero"].inflate(90, 90).collidelistall(list(actors.values()))) > 1:
            flee(game)

    game.each_frame(watch)


def sit_out_banner(game: Game) -> Steps[bool]:
    """Tell whether the enemies set off, even after a banner that is too long."""
    return (yield from game.until(lambda: len(seen(game).layouts) > 3, 7 if enemies(game) else 0))


def resume(game: Game) -> Steps[bool]:
    """Sit out the pause that may follow a catch or a hit. Tell whether the game goes on."""
    yield
    places, is_still = enemies(game), not seen(game).do_enemies_move
    return (yield from game.until(lambda: is_still or enemies(game) != places, BANNER))


def open_level_1(game: Game) -> Steps[Seen]:
    """Start, unless an earlier check in the run has, and note how the actors look."""
    notes = seen(game)
    if not notes.starts:
        keep_safe(game)
        for step in game.start():
            yield step
            # A start screen's time is not the banner's.
            if not re.search(r"(?i)^(?!.*(press|click)).*level\W*1", game.words()):
                notes.began = game.now
        hero(game)
        notes.do_enemies_move = yield from sit_out_banner(game)
        notes.starts = notes.layouts[:3] or [cast(game)]
        notes.phrases = phrases(game) if notes.do_enemies_move else set()
        # An actor may blink.
        for _ in game.frames(0.5):
            notes.pictures = pictures(game) | notes.pictures
            if len(notes.pictures) == len(cast(game)):
                break
            yield
    return notes


def expect_no_early_loss(game: Game) -> None:
    expect(not ending(game, LOSE), "no loss until the score is below 0", saying(game))


def expect_banner_to_end(game: Game) -> Steps[None]:
    """Enemies that stand still while the hero can move are not the banner's fault."""
    if not seen(game).do_enemies_move and re.search(r"(?i)level\W*1", game.words()):
        moves = yield from is_moving(game, lambda: [hero(game)], K_RIGHT)
        expect(moves, "play to begin within 3 seconds", "nothing moved after 7")


def begin(game: Game) -> Steps[Seen]:
    """Get into play, with a hero that can be carried."""
    notes = yield from open_level_1(game)
    if not notes.is_ready:
        game.did("Started the game")
        expect_no_early_loss(game)
        yield from expect_banner_to_end(game)
        game.each_frame(None)
        yield from game.try_moving("the hero", lambda: [hero(game)], (30, 30))
        # This fails for a background that is not drawn again, which would spoil every picture.
        game.drawn_at(hero(game))
        notes.is_ready = True
    keep_safe(game)
    return notes


@contextmanager
def highest_dice(game: Game) -> Iterator[None]:
    """Make random numbers as high as they may be, to show a range that goes too far.

    Only a frame's first few are, so that a loop that tries until it likes one still ends.
    """
    dice = random.randint.__self__
    times: list[float] = []

    def is_loaded() -> bool:
        times.append(game.now)
        return times[-12:].count(game.now) < 12

    dice._randbelow = lambda n: n - 1 if is_loaded() else random.Random._randbelow(dice, n)
    dice.random = lambda: 0.999 if is_loaded() else random.Random.random(dice)
    try:
        yield
    finally:
        del dice._randbelow, dice.random


def shown_target(game: Game) -> Thing | None:
    """Return the target, if it can be seen. While it is away it may be None, or anywhere."""
    if not game.has("target") or not (target := game.thing("target")).colliderect(WINDOW):
        return None
    own = seen(game).pictures.get("the target")
    marks = (mark for mark in game.marks() if own and mark.origin.file == own.origin.file)
    # A copy beside the score is only an icon.
    is_shown = any(target.distance(m.rect) < 60 and m.rect.w > own.rect.w * 0.8 for m in marks)
    return target if is_shown else None


def wait_for_target(game: Game) -> Steps[Thing | None]:
    """Return where the target comes back. That may be right on the hero, who catches it."""
    notes = seen(game)
    for _ in game.frames(max(0.5, notes.caught_at + 11 - game.now)):
        before = score(game)
        if target := shown_target(game):
            return target
        yield from game.wait(0.1)
        if score(game) > before and 4.8 < game.now - notes.caught_at < 5.4:
            notes.catches, notes.caught_at = notes.catches + 1, game.now
            return hero(game)
    return None


def touch(game: Game, find: Callable[[], Thing | None]) -> Steps[float]:
    """Put the hero on what is found, until the score or the lives change. Return how long."""
    before, touched = (score(game), lives(game)), 0.0
    game.each_frame(None)
    for _ in game.frames(8):
        began, thing = game.now, find()
        if thing:
            game.move(hero(game), thing.center)
        else:
            flee(game)
        yield
        touched += game.now - began if thing else 0
        if (score(game), lives(game)) != before or touched > 5:
            break
    return touched


def approach(game: Game) -> Steps[None]:
    """Wait until the target can be caught. One that is hard to get at is fetched."""
    notes = seen(game)
    game.did("Waited for the target")
    game.value("target")
    yield from game.wait(notes.caught_at + 4.5 - game.now)
    yield from wait_for_target(game)
    if game.now == notes.caught_at:
        return (yield from approach(game))
    if not WINDOW.contains(game.thing("target")) or not lone_target(game):
        set_apart(game, "the target")


def lone_target(game: Game) -> Thing | None:
    """Return the target, unless an enemy is near it."""
    near, target = hero(game).inflate(50, 50), game.thing("target")
    near.center = target.center
    return target if near.collidelist(enemies(game)) < 0 else None


def catch(
    game: Game, points: float | None = None, has_worked: Callable[[], object] = bool
) -> Steps[float]:
    """Catch the target, having set the score to some points. Return what it added."""
    yield from approach(game)
    notes = seen(game)
    if points is not None:
        game.set_number("score", points)
        yield
    before = score(game)
    game.did("Put the hero on the target")
    yield from touch(game, lambda: lone_target(game))
    keep_safe(game)
    expect(score(game) > before or has_worked(), "the score to go up by 1", "it did not go up")
    notes.catches, notes.caught_at = notes.catches + 1, game.now
    return score(game) - before


def get_hit(game: Game, which: int | None = None) -> Steps[tuple[float, float]]:
    """Put the hero on a lone enemy. Return the lives or points that it cost, and its time."""

    def lone() -> Thing | None:
        everyone, near = enemies(game), hero(game).inflate(16, 16)
        # One that waits in the upper left would hit again.
        if UPPER_LEFT.collidelist(everyone) >= 0:
            return None
        target = shown_target(game)
        for enemy in everyone if which is None else [everyone[which]]:
            near.center = enemy.center
            is_alone = len(near.collidelistall([*everyone, target] if target else everyone)) == 1
            if is_alone and WINDOW.collidepoint(enemy.center):
                return enemy
        return None

    expect(game.things("enemies"), "some enemies", "the list enemies is empty")
    if not lone():
        for name in [name for name in cast(game) if "enemy" in name]:
            set_apart(game, name)
        yield
    yield from game.until(lone, 20)
    points, spare = score(game), lives(game)
    name = "an enemy" if which is None else f"enemy {which + 1}"
    game.did(f"Put the hero on {name}, with a score of {points}")
    touched = yield from touch(game, lone)
    return (points - score(game) if lives(game) == spare else spare - lives(game)), touched


def has_coins(game: Game) -> bool:
    """Tell whether the score may go up without a catch, as in the challenge."""
    is_drawn = any("coin" in mark.origin.file for mark in game.marks())
    return is_drawn or game.has("coins") or game.has("coin") or lives(game) is not None


def reach(game: Game, goal: int, is_due: Callable[[], object], event: str) -> Steps[None]:
    """Catch the target from scores just short of a goal, until the goal's event comes.

    A game that counts its catches apart from its score has to be played all the way.
    """
    notes, shortcut, points = (yield from begin(game)), [goal - 2, goal - 1], 0
    while not is_due() and (shortcut or min(notes.catches, score(game)) < goal):
        if points >= goal - 1 and not (yield from resume(game)):
            break
        # A coin, or a target that lands on the hero, must not get there first.
        game.set_number("score", min(score(game), goal - 4))
        yield from approach(game)
        points = shortcut.pop(0) if shortcut else min(notes.catches, goal - 1)
        with game.calls("start_level_2") as notes.calls:
            yield from catch(game, points, is_due)
            yield from game.until(is_due, 2 if score(game) >= goal else 0.1)
    game.did(f"Set the score to {points}, and caught the target")
    is_time = max(notes.catches, points + 1, score(game)) >= goal
    expect(is_time or not is_due(), f"no {event} until {goal}", "it came early")


def open_level_2(game: Game) -> Steps[Seen]:
    notes = yield from begin(game)
    if not notes.level_1:
        notes.level_1, count = (yield from game.photograph()), len(enemies(game))
        yield from reach(game, 5, lambda: notes.calls or len(enemies(game)) > count, "level 2")
        notes.layouts = []
        keep_safe(game)
    return notes
