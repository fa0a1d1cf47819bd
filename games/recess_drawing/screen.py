"""What the player sees: the strokes of the latest picture, and its pixels.

Painting is most of a check's time, and few frames are ever looked at. So once a frame has begun
by covering the whole window, its drawing calls are kept, and made only if the pixels are needed.
"""

from collections.abc import Callable
from typing import Any

import pygame
from pygame import Rect, Surface

from recess_drawing.surfaces import MAX_STROKES, Mark, Stroke, marks, trace

# A real drawing function, and its arguments after the surface.
Call = tuple[Callable[..., Any], list[Any], dict[str, Any]]
# Words can be read if their letters differ by this much, in some channel, from what is round them.
MIN_CONTRAST = 10

_blit = Surface.blit


class Screen:
    """The window of the present run."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Forget the run before."""
        self.window: Surface | None = None
        self.flips = 0
        self.shown: list[Stroke] = []
        # Those that were painted over before the picture was shown.
        self.buried: list[Stroke] = []
        # Those that the latest picture added to an older one, if it was not drawn afresh.
        self.added: list[Stroke] = []
        # The calls that the window has yet to get, or None if it is up to date.
        self.waiting: list[Call] | None = None
        self.can_wait = True
        self._undeveloped: list[Call] = []
        self._picture = Surface((0, 0))
        self._marks: list[Mark] | None = None
        self._legible: set[tuple[str, int, int]] = set()

    def show(self, window: Surface) -> None:
        """Note that the program has shown its picture."""
        self.window, self._marks = window, None
        self.flips += 1
        if self._picture.size != window.size:
            self._picture = Surface(window.size, 0, 32)
        notes, whole = trace(window), window.get_rect()
        self._undeveloped = list(self.waiting or ())
        if self.waiting is None:
            _blit(self._picture, window)
        if not notes.strokes:
            return
        strokes = list(notes.strokes)
        parts = (rect.clip(whole) for rect, *_ in strokes)
        is_new = notes.buried is not None or sum(p.w * p.h for p in parts) >= whole.w * whole.h
        self.shown = strokes if is_new else (self.shown + strokes)[-MAX_STROKES:]
        self.added, self.buried = [] if is_new else strokes, list(notes.buried or ())
        notes.strokes = notes.buried = None

    def marks(self) -> list[Mark]:
        """List all that is drawn, from the back to the front."""
        if self._marks is None:
            self._marks = marks(self.shown)
        return self._marks

    def picture(self) -> Surface:
        """Return the pixels that were last shown."""
        calls, self._undeveloped = self._undeveloped, []
        _paint(self._picture, calls)
        return self._picture

    def is_legible(self, label: Mark) -> bool:
        """Tell whether words can be told from what is behind them, and from what covers them."""
        key = label.origin.words, *label.rect.topleft
        if key not in self._legible and _contrast(self.picture(), label) >= MIN_CONTRAST:
            self._legible.add(key)
        return key in self._legible

    def put_off(self, call: Call, is_clearing: bool) -> bool:
        """Keep a call for later, if that can be done. Tell whether it was."""
        if is_clearing and self.can_wait:
            self.waiting = []
        elif self.waiting and len(self.waiting) > MAX_STROKES:
            self.before_reading(self.window)
        if self.waiting is not None:
            self.waiting.append(call)
        return self.waiting is not None

    def before_reading(self, surface: object) -> None:
        """Bring a surface's pixels up to date."""
        if surface is self.window and self.window is not None and self.waiting:
            calls, self.waiting = self.waiting, None
            _paint(self.window, calls)

    def before_changing(self, surface: Surface) -> None:
        """Give the calls that were put off a copy of a surface as it is now."""
        notes = trace(surface)
        if notes.is_needed:
            notes.is_needed, twin = False, surface.copy()
            for _, arguments, _ in (*(self.waiting or ()), *self._undeveloped):
                if arguments and arguments[0] is surface:
                    arguments[0] = twin


def _paint(surface: Surface, calls: list[Call]) -> None:
    for call, arguments, options in calls:
        call(surface, *arguments, **options)


def _contrast(picture: Surface, label: Mark) -> int:
    assert label.surface
    area = label.rect.clip(picture.get_rect())
    letters = pygame.mask.from_surface(label.surface, 100)
    if label.area or letters.count() in (0, label.rect.w * label.rect.h) or not area:
        # These have no outline to go by, as they have a background of their own.
        return MIN_CONTRAST if area else 0
    means = []
    for _ in range(2):
        part = Surface(label.rect.size, pygame.SRCALPHA)
        _blit(part, picture, area.move(-label.rect.x, -label.rect.y), area)
        letters.to_surface(part, setcolor=None, unsetcolor=(0, 0, 0, 0))
        means.append(pygame.transform.average_color(part, Rect((0, 0), part.size), True))
        letters.invert()
    return int(max(abs(one - other) for one, other in zip(means[0][:3], means[1], strict=False)))


screen = Screen()
