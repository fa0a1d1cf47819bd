"""The lines, polygons, texts and images on a canvas. Their pixels are `ZOOM` times too many."""

from functools import cached_property, lru_cache
from itertools import pairwise
from math import hypot, isfinite
from typing import Any

import pygame
from pygame import Rect, Surface, draw

from recess_drawing.surfaces import Place, Trace
from recess_sandbox.tk import values
from recess_sandbox.tk.values import ZOOM

Point = tuple[float, float]
# pygame takes time for each row of a polygon, even far outside the window.
FURTHEST = 20_000
# It is hard to click on a thin line.
REACH = 14
ANCHORS = {
    **{"nw": "topleft", "n": "midtop", "ne": "topright", "w": "midleft", "e": "midright"},
    **{"sw": "bottomleft", "s": "midbottom", "se": "bottomright"},
}


class Item:
    """It never changes, but is replaced. So the painter can tell at a glance what is new."""

    def __init__(self, kind: str, coords: list[float], options: dict[str, Any]) -> None:
        self.kind, self.coords, self.options = kind, coords, options
        # For the timeline: the program's line that gave each point.
        self.places: list[Place | None] = []

    def changed(self, coords: list[float], options: dict[str, Any]) -> "Item":
        """Return the item that replaces it."""
        item = Item(self.kind, coords, options)
        if place := Trace.find_place():
            kept = self.places if coords[: len(self.coords)] == self.coords else []
            item.places = kept + [place] * (len(coords) // 2 - len(kept))
        return item

    def drawn_at(self, x: float, y: float) -> tuple[Place, Rect] | None:
        """Return the program's line that drew near a place, and the box of what it drew."""
        parts = [(self.places[-1], self)] if self.places else []
        if parts and self.kind == "line":
            ends = enumerate(self.places[1:])
            parts = [
                (p, Item("line", self.coords[2 * n : 2 * n + 4], self.options)) for n, p in ends
            ]
        for place, part in reversed(parts):
            if place and part.is_at(x, y, REACH):
                return place, Rect([side // ZOOM for side in part.rect])
        return None

    @cached_property
    def points(self) -> list[Point]:
        """Its corners."""
        pairs = zip(self.coords[::2], self.coords[1::2], strict=False)
        if sum(map(abs, self.coords)) < FURTHEST:
            return [(x * ZOOM, y * ZOOM) for x, y in pairs]
        return [_within_reach(x * ZOOM, y * ZOOM) for x, y in pairs]

    @cached_property
    def picture(self) -> Surface | None:
        """A text's or an image's pixels."""
        options = self.options
        if self.kind == "text":
            ink = values.colour(options["fill"] or "black")
            return values.font(options["font"]).render(str(options["text"]), True, ink)
        return _enlarged(options["image"].surface) if options.get("image") else None

    @cached_property
    def width(self) -> float:
        """Its line's thickness."""
        return max(1, values.number(self.options["width"])) * ZOOM

    @cached_property
    def rect(self) -> Rect:
        """The area that it may paint, which is empty if it is not seen."""
        if self.picture:
            anchor = ANCHORS.get(self.options.get("anchor", ""), "center")
            return self.picture.get_rect(**{anchor: self.points[0]})
        if not (self.points and (self.options["fill"] or self.options["outline"])):
            return Rect()
        xs, ys = zip(*self.points, strict=True)
        box = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        return box.inflate(self.width + 8, self.width + 8)

    def paint(self, surface: Surface, origin: tuple[int, int]) -> None:
        """Draw it on a surface whose top left corner is at `origin`."""
        left, top = origin
        fill, outline = self.options["fill"], self.options["outline"]
        if self.picture:
            if fill or self.kind == "image":
                surface.blit(self.picture, self.rect.move(-left, -top))
            return
        points = [(x - left, y - top) for x, y in self.points]
        if self.kind == "line":
            _stroke(surface, values.colour(fill), points, self.width)
            return
        if fill and points[2:]:
            draw.polygon(surface, values.colour(fill), points)
        if outline:
            _stroke(surface, values.colour(outline), [*points, points[0]], self.width)

    def is_at(self, x: float, y: float, reach: int = 3) -> bool:
        """Tell whether it paints at a place, or just beside it."""
        spot = Rect(x * ZOOM, y * ZOOM, 0, 0).inflate(reach * ZOOM, reach * ZOOM)
        if not spot.colliderect(self.rect):
            return False
        probe = Surface(spot.size, pygame.SRCALPHA)
        self.paint(probe, spot.topleft)
        return bool(self.picture or probe.get_bounding_rect())


def _stroke(surface: Surface, ink: tuple[int, ...], points: list[Point], width: float) -> None:
    """Draw a line with round ends and corners. pygame's own is right only when it is thin."""
    if width < 2 * ZOOM:
        draw.lines(surface, ink, False, points if points[1:] else 2 * points, ZOOM)
        return
    # A polygon has the pixels of its edge too.
    half = (width - 1) / 2
    for (x1, y1), (x2, y2) in pairwise(points):
        if length := hypot(x2 - x1, y2 - y1):
            x, y = (y1 - y2) * half / length, (x2 - x1) * half / length
            corners = (x1 + x, y1 + y), (x2 + x, y2 + y), (x2 - x, y2 - y), (x1 - x, y1 - y)
            draw.polygon(surface, ink, corners)
    for x, y in points:
        draw.circle(surface, ink, (x + 0.5, y + 0.5), round(width / 2))


def _within_reach(x: float, y: float) -> Point:
    distance = hypot(x, y)
    share = FURTHEST / max(FURTHEST, distance)
    return (x * share, y * share) if isfinite(distance) else (0, 0)


@lru_cache(maxsize=64)
def _enlarged(picture: Surface) -> Surface:
    return pygame.transform.scale_by(picture, ZOOM)
