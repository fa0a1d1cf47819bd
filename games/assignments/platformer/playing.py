"""How the platformer's checks herd the enemies, and find the scenery by the names of its files."""

import re
from collections.abc import Callable
from contextlib import suppress

from pygame import K_SPACE, FRect, Rect

from recess.checks import Failed, Game, Mark, Steps, Thing, Unsure, expect
from recess.checks.common import expect_drawn, median

LAYERS = "far.png", "middle.png", "near.png"
GROUND = 508
# Enemies are kept at least NEAR from the hero, by being put back to FAR.
NEAR, FAR = 220, 360
Scenery = dict[str, list[Rect]]


def hero(game: Game) -> Thing:
    return game.thing("hero")


def enemies(game: Game) -> list[Thing]:
    return [each for name in ("enemies", "wasps") if game.has(name) for each in game.things(name)]


def gap(game: Game, enemy: Thing) -> float:
    return float(enemy.centerx - game.run.notes.get("x", 400))


def side(game: Game, enemy: Thing) -> int:
    return 1 if gap(game, enemy) > 0 else -1


def put(game: Game, enemy: Thing, at: float) -> None:
    game.move(enemy, (enemy.centerx - gap(game, enemy) + at, enemy.centery))


def reach(game: Game, enemy: Thing) -> float:
    """Return a gap at which an enemy is well clear of the hero."""
    return (hero(game).w + enemy.w) / 2 + 55


def hold_off(game: Game) -> None:
    """From now on keep the enemies from the hero, all but the one that `let_in` has chosen."""
    notes, pushes = game.run.notes, 0
    notes.pop("chosen", None)

    def guard() -> None:
        nonlocal pushes
        # A hero that wanders is PL-2's fault alone.
        if "x" in notes and abs(gap(game, now := hero(game))) > 30:
            put(game, now, 0)
        spared = chosen(game).source if "chosen" in notes else None
        near = [e for e in enemies(game) if abs(gap(game, e)) < NEAR and e.source is not spared]
        pushes = pushes + 1 if near else 0
        if pushes > 5 + len(near) and any(abs(gap(game, e)) < NEAR - 40 for e in near):
            raise Unsure("The check has to move an enemy, which went back to where it had been.")
        for enemy in near:
            put(game, enemy, FAR * side(game, enemy))

    game.each_frame(guard)


def begin(game: Game) -> Steps[None]:
    """Start the game with the enemies held off, unless the check above has."""
    hold_off(game)
    if "x" not in game.run.notes:
        yield from game.start()
        game.run.notes["x"] = hero(game).centerx
        # The first steps need no enemies, but those under another name cannot be held off.
        with suppress(Failed):
            game.items("enemies")
        # She may start a little above the ground.
        yield from game.wait(0.4)


def is_grounded(game: Game, enemy: Thing) -> bool:
    return min(abs(enemy.bottom - y) for y in (GROUND, hero(game).bottom)) < 30


def hedgehogs(game: Game) -> Steps[list[Thing]]:
    """Wait for enemies, and list those on the ground if any are, with the nearest first."""
    yield from game.until(lambda: game.items("enemies"), 3.5)
    expect(game.items("enemies"), "an enemy in the list enemies", "it is empty")
    found = sorted(game.things("enemies"), key=lambda enemy: abs(gap(game, enemy)))
    return [enemy for enemy in found if is_grounded(game, enemy)] or found


def let_in(game: Game, index: int = 0) -> Steps[int]:
    """Choose an enemy that may reach the hero, and put it a way off. Return its side."""
    enemy = game.run.notes["chosen"] = (yield from hedgehogs(game))[index]
    put(game, enemy, side(game, enemy) * (FAR - 20))
    yield
    return side(game, enemy)


def chosen(game: Game) -> Thing:
    """Find the chosen enemy again, though the program may have made a new Rect for it."""
    last: Thing = game.run.notes["chosen"]
    found = enemies(game) or [last]
    now = min(found, key=lambda enemy: (enemy.source is not last.source, last.distance(enemy)))
    game.run.notes["chosen"] = now
    return now


def approach(game: Game, seconds: float = 0.15) -> Steps[tuple[float, float]]:
    """Let an enemy in, and measure how much nearer it gets in a second and in a frame."""
    way = yield from let_in(game)
    before, began, frames = chosen(game), game.now, 0
    for _ in game.frames(seconds):
        frames += 1
        yield
    step = (before.centerx - chosen(game).centerx) * way
    return step / (game.now - began), step / frames


def pictures(game: Game, thing: Thing, files: str) -> list[Mark]:
    """List a thing's pictures: the nearest of the starter's, or else what is at its place."""
    found = [mark for mark in game.marks() if re.match(files, mark.origin.file.lower())]
    if not found:
        return [expect_drawn(game, thing, "the enemy" if "hedgehog" in files else "the hero")]
    nearest = min(found, key=lambda mark: thing.distance(mark.rect))
    return [mark for mark in found if nearest.rect.collidepoint(mark.rect.center)]


def hero_pictures(game: Game) -> list[Mark]:
    return pictures(game, hero(game), r"(stand|walk\d|jump|hurt|duck)\.png")


def look(mark: Mark) -> str | int:
    """Tell one picture of an animation from another, by its name if that is numbered."""
    return mark.origin.file if re.fullmatch(r"\D+\d\.png", mark.origin.file) else mark.look()


def expect_at(mark: Mark, thing: Thing, name: str) -> None:
    is_there = thing.inflate(30, 30).collidepoint(mark.rect.center)
    expect(is_there, f"to see {name} at {thing.where()}", f"the picture is at {mark.rect.center}")


def leap(game: Game, is_enough: Callable[[float, float], object]) -> Steps[tuple[float, float]]:
    """Hold Space until she falls, or the height and time are enough. Return those of the jump."""
    start, began = hero(game).bottom, game.now
    height = now = 0.0
    game.press(K_SPACE)
    for _ in game.frames(3):
        yield
        now = start - hero(game).bottom
        if now < height or is_enough(now, game.now - began):
            game.release()
        height = max(height, now)
        if now < 3 < height - 5 or (game.now > began + 0.3 and not height):
            break
    game.release()
    return height, game.now - began


def scenery(game: Game) -> Scenery:
    """Find the copies of each layer that is drawn."""
    found: Scenery = {}
    for mark in game.marks():
        if (name := mark.origin.file.lower()) in LAYERS and mark.surface:
            # Where the whole picture would be, if only a part of it is drawn.
            whole = mark.area and mark.surface.get_rect(x=mark.rect.x - mark.area.x)
            found.setdefault(name, []).append(whole or mark.rect)
    return {name: found[name] for name in LAYERS if name in found}


def slide(before: list[Rect], after: list[Rect]) -> int:
    """Measure how far a layer went, though its copies may have changed places."""
    width = max(1, before[0].w)

    def step(old: Rect, new: Rect) -> int:
        return (new.x - old.x + width // 2) % width - width // 2

    least = min((step(old, new) for old in before for new in after), key=abs)
    # Rounding can leave two copies a pixel too close, and then each seems to be the other, still.
    return least or step(*(max(rects, key=lambda rect: rect.x) for rects in (before, after)))


def longest_step(steps: list[int]) -> float:
    """Return the most that a layer can move in a frame and not be seen to jump."""
    return 2 * median([abs(step) for step in steps if step] or [0]) + 8


def slides(game: Game, seconds: float) -> Steps[dict[str, list[int]]]:
    """List the steps that each layer takes."""
    before = scenery(game)
    expect(before, f"to see {LAYERS[0]}", "it is not drawn")
    steps: dict[str, list[int]] = {name: [] for name in before}
    for _ in game.frames(seconds):
        yield
        after = before | scenery(game)
        for name in steps:
            steps[name].append(slide(before[name], after[name]))
        before = after
    return steps


def layers(game: Game) -> list[FRect]:
    return [FRect(rect) for rects in scenery(game).values() for rect in rects]


def world(game: Game) -> list[FRect]:
    return [*enemies(game), *layers(game)]
