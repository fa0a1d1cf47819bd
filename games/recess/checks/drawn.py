"""What turtles have drawn, and how it differs from another drawing.

Each colour's ink is compared by itself. So order, direction and where lines are split make no
difference, and a dot is as good as a filled circle.
"""

import gc
import json
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import pygame
from pygame import Mask, Rect, Vector2
from pygame.colordict import THECOLORS

from recess.checks.verdicts import Unsure, expect

Point = tuple[float, float] | Vector2
FORMAT = 1
STORED = Path("/checks/drawing.json")
# Ink may be this many pixels from its place, and words this many.
LEEWAY, WORDS_LEEWAY = 3, 30
# Nothing that is further out than this can be seen.
PAPER = Rect(-1000, -1000, 2000, 2000)
# Tk has the web's shades of these, and pygame has older ones.
NAMES = {"#008000": "green", "#808080": "gray", "#800000": "maroon", "#800080": "purple"}


@dataclass
class Drawing:
    """Colours are as "#ff0000", and points are in pixels from the middle, with y upwards."""

    # Each has a colour, a width and points.
    lines: list[tuple[str, float, Sequence[Point]]] = field(default_factory=list)
    # Each has a colour and points. Dots and stamps are fills too.
    fills: list[tuple[str, Sequence[Point]]] = field(default_factory=list)
    words: list[tuple[str, Point]] = field(default_factory=list)
    background: str = "#ffffff"

    def __bool__(self) -> bool:
        return bool(self.lines or self.fills or self.words)

    @classmethod
    def of(cls, *paths: Sequence[Point]) -> Self:
        """Make a drawing of thin black lines."""
        return cls([("#000000", 1, path) for path in paths])

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Read what `to_json` wrote."""
        fields = json.loads(text)
        if fields.pop("format", None) != FORMAT:
            raise Unsure("The assignment's drawing.json is from another version of Recess.")
        return cls(**fields)

    @classmethod
    def stored(cls) -> Self:
        """Read the assignment's drawing.json."""
        if not STORED.exists():
            raise Unsure("The assignment has no drawing to compare with.")
        return cls.from_json(STORED.read_bytes())

    def to_json(self) -> str:
        """Write the text of a drawing.json."""
        return json.dumps({"format": FORMAT, **vars(self)}, separators=(",", ":"))

    def expect(self, wanted: Self, what: str = "the same drawing", **options: bool) -> None:
        """Fail the check if there is a `difference`."""
        seen = self.difference(wanted, **options)
        expect(not seen, what, seen)

    def difference(
        self, wanted: "Drawing", *, colours: bool = True, anywhere: bool = False, more: bool = False
    ) -> str:
        """Say how this differs, or return "". It may be drawn `anywhere`, or have `more` in it."""
        if wanted and not self:
            return "the turtle drew nothing"
        if colours and self.background != wanted.background:
            return f"the background is {_name(self.background)}, not {_name(wanted.background)}"
        shift = Vector2(self._box().center) - wanted._box().center if anywhere else Vector2()
        moved = wanted._moved(shift)
        ours, theirs = self._inks(colours), moved._inks(colours)
        for colour, ink in theirs.items():
            if place := ink._outside(ours.get(colour, Drawing())):
                if colours and not self.difference(moved, colours=False, more=True):
                    return f"the part near {place} is not {_name(colour)}"
                return f"a {'line or fill' if ink.fills else 'line'} is missing near {place}"
        for colour, ink in () if more else ours.items():
            if place := ink._outside(theirs.get(colour, Drawing())):
                return f"there is an extra {'line or fill' if ink.fills else 'line'} near {place}"
        for text, (x, y) in moved.words:
            near = (each for each, at in self.words if (Vector2(x, y) - at).length() < WORDS_LEEWAY)
            if _letters(text) not in map(_letters, near):
                return f'"{text}" is not written near ({x:.0f}, {y:.0f})'
        return ""

    def _moved(self, by: Vector2) -> "Drawing":
        return Drawing(
            [(colour, width, [by + at for at in path]) for colour, width, path in self.lines],
            [(colour, [by + at for at in path]) for colour, path in self.fills],
            [(text, (by.x + x, by.y + y)) for text, (x, y) in self.words],
        )

    def _inks(self, colours: bool) -> dict[str, "Drawing"]:
        """Split the drawing by colour."""
        inks: dict[str, Drawing] = {}
        for line in self.lines:
            inks.setdefault(line[0] * colours, Drawing()).lines.append(line)
        for fill in self.fills:
            inks.setdefault(fill[0] * colours, Drawing()).fills.append(fill)
        return inks

    def _box(self) -> Rect:
        paths = [line[2] for line in self.lines] + [fill[1] for fill in self.fills]
        dots = [Rect(at, (1, 1)) for path in paths for at in path]
        return dots[0].unionall(dots) if dots else Rect()

    def _outside(self, other: "Drawing") -> tuple[int, int] | None:
        """Find a place where this has ink, and the other has none nearby."""
        margin = max((width for _, width, _ in self.lines), default=0) + 4 * LEEWAY
        box = self._box().inflate(margin, margin).clip(PAPER)
        left = self._mask(box)
        near = other._mask(box).convolve(Mask((2 * LEEWAY + 1, 2 * LEEWAY + 1), fill=True))
        left.erase(near, (-LEEWAY, -LEEWAY))
        if not left.count():
            return None
        middle = Vector2(box.topleft) + left.connected_component().centroid()
        return round(middle.x), round(middle.y)

    def _mask(self, box: Rect) -> Mask:
        paper, corner = pygame.Surface(box.size, 0, 8), Vector2(box.topleft)
        for _, path in self.fills:
            pygame.draw.polygon(paper, 1, [Vector2(at) - corner for at in path])
        for _, width, path in self.lines:
            for start, end in pairwise(Vector2(at) - corner for at in path):
                pygame.draw.line(paper, 1, start, end)
                if width > 2 and end != start:
                    side = (end - start).rotate(90).normalize() * width / 2
                    corners = start - side, start + side, end + side, end - side
                    pygame.draw.polygon(paper, 1, corners)
                    for at in start, end:
                        pygame.draw.circle(paper, 1, at, width / 2)
        paper.set_colorkey(0)
        return pygame.mask.from_surface(paper)


def read() -> Drawing:
    """Return what is on the running program's canvas, but for the turtles themselves."""
    drawing, turtle = Drawing(), sys.modules.get("turtle")
    kind: Any = getattr(turtle, "TurtleScreen", ())
    # turtle forgets a screen that has been closed.
    for screen in [each for each in gc.get_objects() if isinstance(each, kind)]:
        canvas = screen.cv
        drawing.background = _hex(canvas, canvas.cget("bg"))
        for item in _drawn_items(screen):
            _add(drawing, canvas, item)
    return drawing


def _drawn_items(screen: Any) -> Iterator[int]:
    bodies = [each.turtle._item for each in screen.turtles()]
    own = {item for each in bodies for item in (each if isinstance(each, list) else [each])}
    return (item for item in screen.cv.find_all() if item not in own)


def _add(drawing: Drawing, canvas: Any, item: int) -> None:
    kind, numbers = canvas.type(item), canvas.coords(item)
    if kind == "image":
        return
    points = [(round(x), round(-y)) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    colour = _hex(canvas, canvas.itemcget(item, "fill"))
    width = float(canvas.itemcget(item, "width"))
    if colour and kind == "text":
        drawing.words.append((canvas.itemcget(item, "text"), points[0]))
    elif colour and kind == "polygon":
        drawing.fills.append((colour, points))
    elif colour and len(set(points)) > 1:
        drawing.lines.append((colour, width, points))
    elif colour and width > LEEWAY:
        rim = (Vector2(width / 2, 0).rotate(angle) + points[0] for angle in range(0, 360, 10))
        drawing.fills.append((colour, [(round(x), round(y)) for x, y in rim]))
    if kind == "polygon" and (outline := _hex(canvas, canvas.itemcget(item, "outline"))):
        drawing.lines.append((outline, width, [*points, points[0]]))


def _hex(canvas: Any, colour: str) -> str:
    return colour and "#" + bytes(each >> 8 for each in canvas.winfo_rgb(colour)).hex()


def _name(colour: str) -> str:
    names = (name for name, value in THECOLORS.items() if bytes(value[:3]).hex() == colour[1:])
    plain = sorted(names, key=lambda name: (not name.isalpha(), name in ("aqua", "fuchsia")))
    return NAMES.get(colour) or next((each for each in plain if each not in NAMES.values()), colour)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold()) or text.strip()
