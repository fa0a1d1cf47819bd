"""Zooming: which part of the picture the sub-canvas shows, and how large."""

import math

import pygame
from pygame import Rect, Vector2

from recess.paint.picture import WHOLE

MOST_ZOOM = 8


class Viewport:
    """Shows the picture in an `area` of the screen, with its top left `corner` somewhere."""

    def __init__(self, area: Rect, whole: Rect | None = None) -> None:
        self.area = area
        # A small sprite is only the top left `whole` of the picture, and is shown larger.
        self.whole = whole or WHOLE
        fit = min(WHOLE.width // self.whole.width, WHOLE.height // self.whole.height)
        self.least_zoom = min(fit, MOST_ZOOM)
        self.zoom = 1.0
        self.corner = Vector2()
        self.show_all()

    @property
    def on_screen(self) -> Rect:
        """Return the part of the screen that shows the picture."""
        size = round(self.whole.width * self.zoom), round(self.whole.height * self.zoom)
        return Rect((round(self.corner.x), round(self.corner.y)), size).clip(self.area)

    @property
    def in_sight(self) -> Rect:
        """Return the pixels of the picture that show, even in part."""
        first = self.to_picture(Vector2(self.area.topleft))
        last = self.to_picture(Vector2(self.area.bottomright))
        left, top = math.floor(first.x), math.floor(first.y)
        return Rect(left, top, math.ceil(last.x) - left, math.ceil(last.y) - top).clip(self.whole)

    def to_picture(self, position: Vector2) -> Vector2:
        """Turn a place on the screen into a place in the picture."""
        return (position - self.corner) / self.zoom

    def zoom_by(self, factor: float, centre: Vector2) -> None:
        """Zoom in or out, so that what is at `centre` stays there."""
        spot = self.to_picture(centre)
        self.zoom = pygame.math.clamp(self.zoom * factor, self.least_zoom, MOST_ZOOM)
        # Zooming in and out again by the same steps has to come back to exactly 1.
        if math.isclose(self.zoom, 1):
            self.zoom = 1.0
        self.corner = centre - spot * self.zoom

    def show_all(self) -> None:
        """Zoom all the way out."""
        self.zoom = float(self.least_zoom)
        self.move(Vector2())

    def move(self, shift: Vector2) -> None:
        """Slide the picture, as far as its edges allow."""
        x, y = self.corner + shift
        self.corner.x = settle(x, self.whole.width * self.zoom, self.area.left, self.area.right)
        self.corner.y = settle(y, self.whole.height * self.zoom, self.area.top, self.area.bottom)

    def draw(self, screen: pygame.Surface, picture: pygame.Surface) -> None:
        """Draw the part of a picture that is in sight."""
        if self.zoom == 1:
            screen.blit(picture, self.corner, self.whole)
            return
        part = self.in_sight
        size = math.ceil(part.width * self.zoom), math.ceil(part.height * self.zoom)
        x, y = self.corner + Vector2(part.topleft) * self.zoom
        screen.set_clip(self.on_screen)
        screen.blit(pygame.transform.scale(picture.subsurface(part), size), (round(x), round(y)))
        screen.set_clip(None)


def settle(start: float, length: float, low: int, high: int) -> float:
    """Say where a side of the picture starts: centred if it is short, or else leaving no gap."""
    if length <= high - low:
        return round((low + high - length) / 2)
    return pygame.math.clamp(start, high - length, low)
