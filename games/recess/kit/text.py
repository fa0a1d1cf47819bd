"""Text in the house typeface."""

from functools import cache, lru_cache

import pygame

from recess.kit import art, assets, colours
from recess.kit.world import WIDTH

_smallest = 0


def set_smallest(size: int) -> None:
    """Make no text smaller than this from now on, as a phone shrinks the canvas."""
    global _smallest
    if size != _smallest:
        _smallest = size
        for made in (_font, plain, label):
            made.cache_clear()


@cache
def _font(size: int) -> pygame.Font:
    """Open the typeface at one size, once."""
    return pygame.Font(str(assets.font_file()), max(size, _smallest))


@lru_cache(maxsize=256)
def plain(words: str, size: int, colour: str = colours.INK, wrap: int = 0) -> pygame.Surface:
    """Render text to go on a panel, in centred lines no wider than `wrap` if that is given."""
    font = _font(size)
    font.align = pygame.FONT_CENTER
    wrap = wrap if wrap and font.size(words)[0] > wrap else 0
    return font.render(words, True, colour, None, wrap).convert_alpha()


@lru_cache(maxsize=256)
def label(words: str, size: int, colour: str = colours.CREAM) -> pygame.Surface:
    """Render packed, outlined text that can be read on any part of the screen."""
    edge = max(2, round(size / 13))
    shadow = size // 18
    wrap = WIDTH - 16 if size < _smallest else 0
    dark = plain(words, size, colours.INK, wrap)
    area = dark.width + 2 * edge, dark.height + 2 * edge + shadow
    surface = pygame.Surface(area, pygame.SRCALPHA)
    # Smearing the letters in four directions thickens them all round.
    slant = round(0.6 * edge)
    straight = 2 * (edge - slant)
    surface.blit(dark, (slant, 0))
    for smear in ((straight, 0), (slant, slant), (-slant, slant), (0, straight + shadow)):
        surface.blit(surface.copy(), smear)
    surface.blit(plain(words, size, colour, wrap), (edge, edge))
    return art.pack(surface)


class Digits:
    """Draws numbers from ready-made characters, so that a score renders nothing during play."""

    def __init__(self, size: int, colour: str = colours.CREAM, extra: str = "") -> None:
        self._size, self._colour = size, colour
        self._glyphs: dict[str, pygame.Surface] = {}
        self._widths: dict[str, int] = {}
        self._prepare("0123456789" + extra)

    def _prepare(self, characters: str) -> None:
        """Render the characters that are new, such as the minus of a score below zero."""
        for each in characters:
            if each not in self._glyphs:
                self._glyphs[each] = label(each, self._size, self._colour)
                self._widths[each] = _font(self._size).size(each)[0] + 1

    def draw(self, screen: pygame.Surface, number: object, **anchor: art.Point) -> pygame.Rect:
        """Draw a number or a short string, placed as `art.put` would."""
        characters = str(number)
        self._prepare(characters)
        zero = self._glyphs["0"]
        outline = zero.width - self._widths["0"]
        width = sum(self._widths[each] for each in characters) + outline
        area = pygame.Rect(0, 0, width, zero.height).move_to(**anchor)
        x = area.x
        for each in characters:
            screen.blit(self._glyphs[each], (x, area.y))
            x += self._widths[each]
        return area
