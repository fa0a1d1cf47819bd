"""How the platformer's checks herd the enemies, and find the scenery by the names of its files."""

from contextlib import suppress

from pygame import FRect, Rect

from recess.checks import Failed, Game, Steps, Thing, Unsure, common, expect

LAYERS = "far.png", "middle.png", "near.png"
GROUND = 508
# Enemies are kept at least NEAR from the hero, by being put back to FAR.
NEAR, FAR = 220, 360


def hero(game: Game) -> Thing:
    return game.thing("hero")


def enemies(game: Game) -> list[Thing]:
    return [each for name in ("enemies", "wasps") if game.has(name) for each in game.things(name)]


def gap(game: Game, enemy: Thing) -> float:
    return float(enemy.centerx - game.notes.get("x", 400))


def side(game: Game, enemy: Thing) -> int:
    return 1 if gap(game, enemy) > 0 else -1


def put(game: Game, enemy: Thing, at: float) -> None:
    game.move(enemy, (enemy.centerx - gap(game, enemy) + at, enemy.centery))


def reach(game: Game, enemy: Thing) -> float:
    """Return a gap at which an enemy is well clear of the hero."""
    return (hero(game).w + enemy.w) / 2 + 55


def hold_off(game: Game) -> None:
    """From now on keep the enemies from the hero, all but the one that `let_in` has chosen."""
    notes, pushes = game.notes, 0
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
    if "x" not in game.notes:
        yield from game.start()
        game.notes["x"] = hero(game).centerx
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
    enemy = game.notes["chosen"] = (yield from hedgehogs(game))[index]
    put(game, enemy, side(game, enemy) * (FAR - 20))
    yield
    return side(game, enemy)


def chosen(game: Game) -> Thing:
    """Find the chosen enemy again, though the program may have made a new Rect for it."""
    last: Thing = game.notes["chosen"]
    found = enemies(game) or [last]
    now = min(found, key=lambda enemy: (enemy.source is not last.source, last.distance(enemy)))
    game.notes["chosen"] = now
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


def scenery(game: Game) -> dict[str, list[Rect]]:
    return common.scenery(game, LAYERS)


def world(game: Game) -> list[FRect]:
    return [*enemies(game), *(FRect(rect) for each in scenery(game).values() for rect in each)]
