"""Paints only what has changed, so that a turtle is as quick on thousands of lines as on none."""

from collections import deque
from itertools import compress, count
from operator import is_not

import pygame
from pygame import Rect, Surface

from recess_sandbox.tk.items import Item
from recess_sandbox.tk.values import ZOOM

# An item is painted on the lower layer once it has stood still for this many pictures,
SETTLING = 30
# or if this many are above it.
MAX_UNSETTLED = 200
MAX_AREAS = 24


class Layer:
    """Some items, painted over a copy of another surface."""

    def __init__(self, under: Surface, origin: tuple[int, int]) -> None:
        self.surface, self._under, self._origin = under.copy(), under, origin
        self._items: list[Item] = []

    def update(self, items: list[Item], stale: list[Rect]) -> list[Rect]:
        """Show other items, and what is new in `stale` areas below. Return the areas painted."""
        same = _shared(self._items, items)
        old, new, self._items = self._items[same:], items[same:], items
        if not (old or stale):
            for item in new:
                item.paint(self.surface, self._origin)
            return [item.rect for item in new]
        changed = set(old) ^ set(new)
        if [each for each in old if each not in changed] != [e for e in new if e not in changed]:
            changed = {*old, *new}
        areas = _joined([*stale, *(item.rect for item in changed)])
        rects = [item.rect for item in items]
        for area in areas:
            self.surface.set_clip(area.move(-self._origin[0], -self._origin[1]))
            self.surface.blit(self._under)
            for index in area.collidelistall(rects):
                items[index].paint(self.surface, self._origin)
        self.surface.set_clip(None)
        return areas


class Painter:
    """Keeps the picture of one view of a canvas. What moves has a layer above what has settled."""

    def __init__(self, view: Rect, background: tuple[int, ...]) -> None:
        self.view, self.background = view, background
        paper = Surface((view.w * ZOOM, view.h * ZOOM), 0, 32)
        paper.fill(background)
        self._origin = view.x * ZOOM, view.y * ZOOM
        self._lower = Layer(paper, self._origin)
        self._upper = Layer(self._lower.surface, self._origin)
        self._items: list[Item] = []
        self._first_changes: deque[int] = deque(maxlen=SETTLING)

    def paint(self, items: list[Item], window: Surface, top: int) -> None:
        """Bring the canvas's part of the window up to date."""
        items, is_first = [item for item in items if item.rect], not self._first_changes
        self._first_changes.append(_shared(self._items, items))
        self._items, settled = items, max(min(self._first_changes), len(items) - MAX_UNSETTLED)
        areas = self._upper.update(items[settled:], self._lower.update(items[:settled], []))
        large = self._upper.surface
        for area in [large.get_rect(topleft=self._origin)] if is_first else _joined(areas):
            x, y = area.x // ZOOM - self.view.x, area.y // ZOOM - self.view.y
            part = Rect(x, y, area.w // ZOOM + 2, area.h // ZOOM + 2).clip((0, 0), self.view.size)
            if part:
                pixels = large.subsurface([side * ZOOM for side in part])
                window.blit(pygame.transform.smoothscale(pixels, part.size), part.move(0, top))


def _shared(one: list[Item], other: list[Item]) -> int:
    """Count the items with which both lists begin."""
    return next(compress(count(), map(is_not, one, other)), min(len(one), len(other)))


def _joined(areas: list[Rect]) -> list[Rect]:
    """Join the areas that overlap, or all of them if they are many."""
    joined: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(joined)) >= 0:
            area = area.union(joined.pop(index))
        joined.append(area)
        if len(joined) > MAX_AREAS:
            return [area.unionall(areas)]
    return joined
