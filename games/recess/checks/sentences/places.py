"""The window's edges and areas, and the room between things."""

from itertools import product

from pygame import FRect, Rect, Vector2

from recess.checks.common import WAYS
from recess.checks.game import WINDOW, Point
from recess.checks.things import Thing

EDGES = {"top": (0, -1), "bottom": (0, 1), "left": (-1, 0), "right": (1, 0)}
# Where a thing's middle may be for each word of a place, in shares of the window: across, or down.
ACROSS = {"left": (0, 0.23), "right": (0.77, 1), "middle": (0.39, 0.61)}
DOWN = {"top": (0, 0.28), "bottom": (0.72, 1), "middle": (0.36, 0.64)}
DOWN |= {"upper": DOWN["top"], "lower": DOWN["bottom"]}


def area_of(place: str) -> FRect:
    words = place.split()
    (left, right), (top, bottom) = (
        next((spans[word] for word in words if word in spans), (0, 1)) for spans in (ACROSS, DOWN)
    )
    width, height = WINDOW.size
    area = FRect(left * width, top * height, (right - left) * width, (bottom - top) * height)
    return area.inflate(4, 4)


def room(thing: FRect, way: Vector2) -> float:
    """Measure from a thing to the window's edge, in one of the four ways."""
    reach = (Vector2(WINDOW.size) - thing.size).dot((abs(way.x), abs(way.y))) / 2
    return reach - way.dot(Vector2(thing.center) - WINDOW.center)


def way_of(step: Vector2) -> str:
    return " and ".join(way for way in WAYS if step.dot(WAYS[way]) > step.length() / 3)


def refuge(thing: FRect | Rect, others: list[Thing], *, is_level: bool = False) -> Point:
    """Find a place well away from others, and level with where a thing is if there is one."""
    xs, ys = ([size * share for share in (0.15, 0.32, 0.5, 0.68, 0.85)] for size in WINDOW.size)
    level = sorted(((x, thing.centery) for x in xs), key=lambda at: abs(at[0] - thing.centerx))

    def safety(place: Point) -> float:
        return min([240, *(Vector2(place).distance_to(other.center) for other in others)])

    return max(level if is_level else [*level, *product(xs, ys)], key=safety)
