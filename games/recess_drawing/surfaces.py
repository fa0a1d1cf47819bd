"""What is known of each surface: where it came from, and what has been drawn on it."""

import weakref
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, NamedTuple

import pygame
from pygame import Rect, Surface

# A surface that is never cleared keeps only its newest strokes.
MAX_STROKES = 1500
MAX_NESTING = 3


class Origin(NamedTuple):
    """What a surface is a picture of."""

    words: str = ""
    file: str = ""
    # Its size before any scaling. It is None if that says nothing, as after a turn.
    art_size: tuple[int, int] | None = None
    is_mirrored: bool = False
    is_solid: bool = False


PLAIN = Origin()
# A file, and a line of it.
Place = tuple[str, int]
# One drawing call: where it drew, any surface and the part of it that it drew, and its line.
Stroke = tuple[Rect, Surface | None, Rect | None, Place | None]


class Mark(NamedTuple):
    """Something in the window: a picture, some words, or a shape, which has no surface."""

    rect: Rect
    origin: Origin
    surface: Surface | None
    area: Rect | None

    def look(self) -> int:
        """Return a number that changes when the picture, or the shape's size, does."""
        if self.surface is None:
            return hash(self.rect.size)
        whole = self.surface.get_rect()
        part = self.surface.subsurface(whole.clip(self.area or whole))
        return zlib.crc32(pygame.image.tobytes(part, "RGBA"))


class Trace:
    """The notes on one surface."""

    origin = PLAIN
    strokes: deque[Stroke] | None = None
    # The strokes that the latest clearing hid. It is None if there has been no clearing.
    buried: deque[Stroke] | None = None
    # For a subsurface: the trace of the whole, and its own place in that.
    whole: "tuple[Trace, tuple[int, int]] | None" = None
    # Whether a drawing call that was put off may still need its pixels.
    is_needed = False
    # Gives the program's line that is drawing. A check saves the time that this takes.
    find_place: ClassVar[Callable[[], Place | None]] = lambda: None

    def __init__(self, surface: Surface) -> None:
        key = id(surface)
        self._link = weakref.ref(surface, lambda _: _traces.pop(key))

    def note(
        self, drawn: tuple[Rect, Surface | None, Rect | None], is_clearing: bool = False
    ) -> None:
        """Remember a drawing call."""
        if is_clearing:
            self.buried, self.strokes = self.strokes or deque(), None
        if self.strokes is None:
            self.strokes = deque(maxlen=MAX_STROKES)
        self.strokes.append((*drawn, Trace.find_place()))
        if self.whole:
            self.whole[0].note((drawn[0].move(self.whole[1]), *drawn[1:]))


_traces: dict[int, Trace] = {}


def trace(surface: Surface) -> Trace:
    """Return a surface's notes, which last as long as it does."""
    return _traces.get(id(surface)) or _traces.setdefault(id(surface), Trace(surface))


def marks(strokes: Iterable[Stroke]) -> list[Mark]:
    """List what some strokes show, in order, with all that was drawn on the surfaces in them."""
    return [mark for mark, _ in placed_marks(strokes)]


def placed_marks(
    strokes: Iterable[Stroke], x: int = 0, y: int = 0, depth: int = 0
) -> Iterator[tuple[Mark, Place | None]]:
    """List the same, each with the line that drew it."""
    for rect, surface, area, place in strokes:
        moved = rect.move(x, y)
        if surface is None:
            yield Mark(moved, PLAIN, None, area), place
            continue
        notes = trace(surface)
        yield Mark(moved, notes.origin, surface, area), place
        if notes.strokes and depth < MAX_NESTING:
            left, top = area.topleft if area else (0, 0)
            yield from placed_marks(notes.strokes, moved.x - left, moved.y - top, depth + 1)
