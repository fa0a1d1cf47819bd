"""The house's checks. Each looks for its own part of the drawing, in any colour."""

from pygame import Rect, Vector2

from recess.checks import Game, Steps, check, expect

ROOM = Rect(0, -150, 150, 150)


@check("HO-4")
def moon_and_window(game: Game) -> Steps[None]:
    yield from game.finish()
    middles = [sum(map(Vector2, rim), Vector2()) / len(rim) for _, rim in game.drawing().fills]
    is_moon = any(middle.y > 0 for middle in middles)
    expect(is_moon, "a moon in the sky", "there is no dot with a y above 0")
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
