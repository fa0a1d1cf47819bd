"""The house's checks. Each looks for its own part of the drawing, in any colour."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from recess.checks import Game, Steps, check, expect

ROOM, ROOF = Rect(0, -150, 150, 150), Rect(40, 0, 70, 100)


def middle_of_dot(rim: Sequence) -> Vector2 | None:
    """A door is filled too, but is not round, and its handle is too small."""
    points = {(round(x), round(y)) for x, y in rim}
    middle = sum(map(Vector2, points), Vector2()) / len(points)
    radii = [middle.distance_to(point) for point in points]
    return middle if len(points) > 6 and max(8, 0.7 * max(radii)) < min(radii) else None


@check("HO-4")
def moon_and_window(game: Game) -> Steps[None]:
    yield from game.finish()
    middles = [middle for _, rim in game.drawing().fills if (middle := middle_of_dot(rim))]
    is_moon = any(middle.y > 0 and not ROOF.collidepoint(middle) for middle in middles)
    expect(is_moon, "a moon in the sky", "there is no dot above the house, or beside its roof")
    is_window = any(ROOM.collidepoint(middle) for middle in middles)
    expect(is_window, "a round window", "there is no dot inside the walls")


@check("HO-5")
def stars(game: Game) -> Steps[None]:
    yield from game.finish()
    # A star has many corners, and is smaller than the house.
    paths = [path for *_, path in game.drawing().lines if len(path) > 4]
    places = {
        path[0] for path in paths if all(Vector2(at).distance_to(path[0]) < 140 for at in path)
    }
    expect(len(places) >= 3, "stars in 3 places, with no line between them", f"saw {len(places)}")
