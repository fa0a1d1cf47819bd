"""Reads and moves a thing in a game, in whatever form the program keeps it."""

import re
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from pygame import FRect, Rect, Vector2
from pygame.sprite import AbstractGroup, GroupSingle

from recess.checks.names import fields
from recess_drawing.surfaces import Mark

RECTS = (Rect, FRect)
POINTS = ("pos", "position", "center", "centre", "location")
# The usual names for an exact position that is kept beside a rectangle.
PREFIX = r"_?(?:(?:world|float|exact|real|true|precise|pos|position|center|centre|c|f)_?)?"
AXIS = re.compile(rf"{PREFIX}([xy])(?:_?(?:pos|position|float|exact|f))?")
POINT = re.compile(rf"{PREFIX}(?:{'|'.join(POINTS)}|xy|rect|frect|hitbox|box)")


class Thing(FRect):
    """Where something was at one moment. `source` is the program's own object."""

    source: Any = None
    # Variables such as `hero_x`, kept beside `hero`: their scope, and how their names begin.
    beside: tuple[Mapping[str, Any], str] | None = None

    def distance(self, other: Rect | FRect) -> float:
        """Measure from this one's middle to another's."""
        return Vector2(self.center).distance_to(other.center)

    def where(self) -> str:
        """Say where its middle is, for a message."""
        return f"({self.centerx:.0f}, {self.centery:.0f})"


def read(value: Any) -> Thing | None:
    """Find the place of a Rect, a sprite, or an object, dictionary or list with a position."""
    if isinstance(value, GroupSingle):
        value = value.sprite
    box = _box(value)
    if box is None:
        return None
    thing = Thing(box)
    thing.source = value
    return thing


def is_thing(value: Any) -> bool:
    """Tell whether something has a place."""
    return read(value) is not None


def is_list(value: Any) -> bool:
    """Tell several things, or none yet, from one thing that is kept as a list or a dictionary."""
    if isinstance(value, dict):
        return not is_thing(value) and all(map(is_thing, value.values()))
    is_crowd = isinstance(value, list | tuple | deque | set | AbstractGroup)
    return is_crowd and all(is_thing(item) for item in islice(value, 2))


def fit(thing: Thing, marks: Iterable[Mark]) -> FRect | None:
    """Size a thing that is only a point, by what is drawn round it or from it as a corner."""
    point = Vector2(thing.topleft)
    misses = [
        (min(point.distance_to(rect.center), point.distance_to(rect.topleft)), -rect.w, index, rect)
        for index, (rect, origin, _, _) in enumerate(marks)
        if not origin.words and 0 < rect.w < 300
    ]
    if not misses or min(misses)[0] > 12:
        return None
    rect = min(misses)[3]
    is_middle = point.distance_to(rect.center) < point.distance_to(rect.topleft)
    return FRect((-rect.w / 2, -rect.h / 2) if is_middle else (0, 0), rect.size)


def shift(thing: Thing, dx: float, dy: float) -> None:
    """Move the program's own object, with each copy of its position."""
    source, step = thing.source, Vector2(round(dx), round(dy))
    moved: set[int] = set()
    if isinstance(source, (*RECTS, Vector2)) or _is_numbers(source):
        _shift_whole(source, step, moved)
    elif isinstance(source, list | tuple) and source:
        _shift_whole(next((part for part in source if _box(part)), None), step, moved)
    if _is_actor(source):
        source.topleft = source.left + step.x, source.top + step.y
    elif not isinstance(source, list):
        # A sprite's `rect` is a property, and so is not among its fields.
        _shift_whole(fields(source).get("_Sprite__rect"), step, moved)
        _shift_fields(source, fields(source), "", step, moved)
    if thing.beside:
        scope, start = thing.beside
        _shift_fields(scope, scope, start, step, moved)
    thing.move_ip(step)


def _shift_fields(
    owner: Any, scope: Mapping[str, Any], start: str, step: Vector2, moved: set[int]
) -> None:
    for name, value in list(scope.items()):
        if not isinstance(name, str) or not name.startswith(start):
            continue
        rest = name[len(start) :]
        if isinstance(value, int | float) and (axis := AXIS.fullmatch(rest)):
            _store(owner, name, value + int(step["xy".index(axis[1])]))
        elif POINT.fullmatch(rest):
            if isinstance(value, tuple) and _is_numbers(value):
                _store(owner, name, (value[0] + step.x, value[1] + step.y, *value[2:]))
            else:
                _shift_whole(value, step, moved)


def _shift_whole(value: Any, step: Vector2, moved: set[int]) -> None:
    can_change = isinstance(value, (*RECTS, Vector2, list))
    if can_change and id(value) not in moved and _box(value):
        moved.add(id(value))
        value[0] += int(step.x)
        value[1] += int(step.y)


def _store(owner: Any, name: str, value: object) -> None:
    # What cannot be changed stays put, and the check notices that.
    with suppress(AttributeError, TypeError):
        if isinstance(owner, Mapping):
            owner[name] = value  # type: ignore[index]
        else:
            setattr(owner, name, value)


def _box(value: Any) -> Any:
    if isinstance(value, RECTS):
        return value
    if isinstance(value, Vector2):
        return *value, 0, 0
    if isinstance(value, list | tuple) and not hasattr(value, "_fields"):
        return _box_of_list(value)

    def get(name: str) -> Any:
        return value.get(name) if isinstance(value, dict) else getattr(value, name, None)

    rect = get("rect")
    rect = rect() if callable(rect) else rect
    if isinstance(rect, RECTS):
        return rect
    if _is_actor(value):
        return value.left, value.top, value.width, value.height
    places = ((get("x"), get("y")), *map(get, POINTS))
    place: Any = next((p for p in places if isinstance(p, Vector2) or _is_numbers(p)), None)
    if place is None:
        return None
    radius = get("radius") or get("r")
    if isinstance(radius, int | float):
        return place[0] - radius, place[1] - radius, 2 * radius, 2 * radius
    return place[0], place[1], 0, 0


def _is_actor(value: object) -> bool:
    """Tell Pygame Zero's own kinds of thing, which act as a Rect does."""
    return any(kind.__module__ in ("pgzero.actor", "pgzero.rect") for kind in type(value).__mro__)


def _box_of_list(items: Any) -> Any:
    if _is_numbers(items):
        # The rest may be a size, a radius or a speed. What is drawn there will tell.
        return items[0], items[1], 0, 0
    boxes = (_box(item) for item in items if isinstance(item, (*RECTS, Vector2)))
    return next(boxes, None)


def _is_numbers(value: Any) -> bool:
    is_list = isinstance(value, list | tuple) and len(value) >= 2
    return is_list and all(isinstance(item, int | float) for item in value[:2])
