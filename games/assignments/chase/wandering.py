"""Judges how the enemies move."""

from itertools import pairwise, product
from typing import Any

import playing as play
from pygame import Vector2

from recess.checks import WINDOW, Game, Steps, Thing, expect
from recess.checks.common import median

# The seconds from one look at the enemies to the next.
BEAT = 0.1
# No bounce happens in here.
OPEN_GROUND = WINDOW.inflate(-200, -200)


class Trail:
    """Where one enemy has been at each beat, and its velocities in pixels a second."""

    def __init__(self, name: str, enemy: Thing) -> None:
        self.name, self.places, self.steps = name, [Vector2(enemy.center)], []
        source: Any = enemy.source
        self.speed = source.get("speed") if type(source) is dict else getattr(source, "speed", None)

    def steady(self, last: int = 0) -> list[float]:
        """List its speeds while it kept to one direction."""
        pairs = pairwise(self.steps[-last:])
        return [(one + two).length() / 2 for one, two in pairs if one.distance_to(two) < 22]

    def pace(self) -> float:
        speeds = self.steady() or [0]
        return sum(speeds) / len(speeds)

    def turns(self) -> list[int]:
        """List the beats at which it changed direction, away from the edges."""
        found: list[int] = []
        for beat, (one, two) in enumerate(zip(self.steps, self.steps[2:], strict=False)):
            is_free = all(map(OPEN_GROUND.collidepoint, self.places[beat : beat + 4]))
            if one.distance_to(two) > 30 and is_free and (not found or beat > found[-1] + 3):
                found.append(beat)
        return found


def trails(game: Game) -> list[Trail]:
    return [Trail(f"enemy {n}", enemy) for n, enemy in enumerate(play.enemies(game), 1)]


def follow(game: Game, trails: list[Trail], seconds: float) -> Steps[None]:
    for _ in game.frames(seconds):
        began = game.now
        yield from game.wait(BEAT)
        for trail, enemy in zip(trails, play.enemies(game), strict=False):
            trail.steps.append((enemy.center - trail.places[-1]) / (game.now - began))
            trail.places.append(Vector2(enemy.center))


def expect_inside(trail: Trail) -> None:
    is_inside = all(map(WINDOW.inflate(30, 30).collidepoint, trail.places))
    expect(is_inside, f"{trail.name} to bounce off the edges", "it left the window")


def expect_wandering(game: Game, trail: Trail) -> Steps[None]:
    name, place = trail.name, "({:.0f}, {:.0f})".format(*trail.places[-1])
    expect_inside(trail)
    roams = any(trail.places[-1].distance_to(other) > 12 for other in trail.places[-35:])
    expect(roams, f"{name} to keep moving", f"it stayed at {place}")
    is_calm = len(trail.steady(30)) > 9
    expect(is_calm, f"{name} to keep a direction for 1 to 3 seconds", "it kept turning")
    # Six across and six down at once is allowed.
    pace = median(trail.steady())
    expect(pace < 540, f"{name} to go 60 to 360 pixels a second", f"it went {pace:.0f}")
    if name in play.seen(game).pictures:
        is_drawn = yield from game.until(lambda: name in play.pictures(game), 0.5)
        expect(is_drawn, f"to see {name} move to {place}", "its picture is not drawn there")


def expect_own_speeds(game: Game, trails: list[Trail], pairs: list) -> Steps[None]:
    """Rounding blurs a speed, so close ones are watched for longer, and a variable is a witness."""

    def alike(margin: float) -> list[tuple[Trail, ...]]:
        return [(one, two) for one, two in pairs if abs(one.pace() - two.pace()) < margin]

    def twins(margin: float) -> list[tuple[Trail, ...]]:
        if len(alike(margin)) == len(pairs) or any(trail.speed is None for trail in trails):
            return alike(margin)
        return [(one, two) for one, two in alike(50) if one.speed == two.speed]

    if twins(28):
        yield from follow(game, trails, 20)
    for one, two in twins(15):
        seen = f"both went about {one.pace():.0f} pixels a second"
        expect(False, f"{one.name} and {two.name} each to have its own speed", seen)


def expect_turns(game: Game, trails: list[Trail]) -> Steps[None]:
    """A turn may be too slight to see, so it takes a while to be sure that there is none."""

    def is_brisk() -> bool:
        return any(b - a < 3.5 / BEAT for trail in trails for a, b in pairwise(trail.turns()))

    def is_varied() -> bool:
        after = (trail.steps[beat + 3 :][:1] for trail in trails for beat in trail.turns())
        ways = [way for each in after for way in each]
        return any(way.dot(ways[0]) < 0 for way in ways)

    for _ in game.frames(45):
        if is_brisk() and is_varied() and all(trail.turns() for trail in trails):
            return
        yield from follow(game, trails, 1)
    for trail in trails:
        expect(trail.turns(), f"{trail.name} to pick new directions", "it turned only at the edges")
    expect(is_brisk(), "a new direction every 1 to 3 seconds", "none came that soon")
    expect(is_varied(), "random directions", "they all turned the same way")


def expect_bounces(game: Game) -> Steps[None]:
    """Put level 1's enemies in the corners, where most of them are heading for an edge."""
    game.did("Put the enemies by the edges")
    stops = 0
    for corner in product((-800, 800), repeat=2):
        for enemy in play.enemies(game):
            game.move(enemy, enemy.move(corner).clamp(WINDOW.inflate(-4, -4)).center)
        play.flee(game)
        after = trails(game)[:3]
        yield from follow(game, after, 1)
        for trail in after:
            expect_inside(trail)
            stops += not any(map(Vector2.length, trail.steps[2:4]))
    expect(stops < 2, "them to bounce", "they stuck in the corners")
