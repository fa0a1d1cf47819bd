"""Has the browser draw any text that has Arabic, or a character that its font lacks.

All other text is left to pygame.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from os import PathLike, fsdecode
from pathlib import Path
from typing import Any

import pygame
import pygame.sysfont

from recess_sandbox.compat import canvas_text, imports

# SDL_ttf draws a font's box for this, which is no character.
NOTHING = "\U0010ffff"
# Each character past Latin, and any that a variation selector turns into an emoji.
BEYOND_LATIN = ".\ufe0f|[^\0-\u036f\u200b-\u200f\ud800-\udfff\ufeff]"
ARABIC_LETTERS = range(0x620, 0x6D4)
# A line may break after spaces, and between Chinese or Japanese characters.
WORDS = "[^ \u2e80-\u9fff]+ *|.[\u3001\u3002\uff01\uff0c\uff1f ]*"

Real: Any = pygame.font.Font
_render, _size = Real.render, Real.size
_is_box: dict[tuple[str, str, str], bool] = {}


def _lacking(text: object, lacks: Callable[[str], bool]) -> tuple[str, ...]:
    """List the characters for which a text needs the browser."""
    found = re.findall(BEYOND_LATIN, text) if isinstance(text, str) else ()
    needed = [each for each in found if each[1:] or ord(each) in ARABIC_LETTERS or lacks(each)]
    return tuple(needed) if needed and canvas_text.is_possible() else ()


def _file(given: object) -> Path | None:
    if given in (None, canvas_text.DEFAULT_FILE.name):
        return canvas_text.DEFAULT_FILE
    is_path = isinstance(given, str | bytes | PathLike) and Path(fsdecode(given)).is_file()
    return Path(fsdecode(given)).absolute() if is_path else None  # type: ignore[arg-type]


def _css(colour: Any) -> str:
    return f"#{bytes(pygame.Color(colour))[:3].hex()}"


class Font(Real):  # type: ignore[misc]
    """pygame.font.Font. Arguments go to the real one as they came, so its errors are its own."""

    __slots__ = ("_given", "_is_rtl")

    def __init__(self, *arguments: Any, **options: Any) -> None:
        Real.__init__(self, *arguments, **options)
        self._given = arguments[0] if arguments else options.get("filename")
        self._is_rtl = False

    def render(self, *arguments: Any, **options: Any) -> Any:
        """Draw text on a new surface."""
        surface = _render(self, *arguments, **options)
        text = arguments[0] if arguments else options["text"]
        if not text or text.isascii() or not _lacking(text, self._lacks):
            return surface
        return self._paragraph(*arguments, **options)

    def size(self, text: Any, /) -> Any:
        """Measure a line of text."""
        size = _size(self, text)
        if text.isascii() or not _lacking(text, self._lacks):
            return size
        return self._line(text, "black").get_size()

    def set_direction(self, direction: int) -> None:
        """Leave right to left to the browser, as SDL_ttf has no HarfBuzz here."""
        Real.get_height(self)  # This fails after `quit`, as the real one does.
        self._is_rtl = direction == pygame.DIRECTION_RTL
        if direction not in (pygame.DIRECTION_LTR, pygame.DIRECTION_RTL):
            Real.set_direction(self, direction)

    def set_script(self, script: str, /) -> None:
        """Accept any script. The browser tells it from the letters."""
        Real.get_height(self)
        with suppress(pygame.error):
            Real.set_script(self, script)

    def _lacks(self, character: str) -> bool:
        """Tell whether a character is drawn as a box, since pygame has no way to ask."""
        if (key := (self.name, self.style_name, character)) not in _is_box:
            own, box = (_render(self, f"|{each}", True, "white") for each in (character, NOTHING))
            _is_box[key] = own.get_buffer().raw == box.get_buffer().raw
        return self._is_rtl or _is_box[key]

    def _line(self, text: str, colour: Any) -> pygame.Surface:
        style = canvas_text.Style(_file(self._given), self.point_size, self.bold, self.italic)
        ascent, lacking = self.get_ascent(), _lacking(text, self._lacks)
        descent = _size(self, " ")[1] - ascent
        line, baseline = canvas_text.draw(text, lacking, style, _css(colour), ascent, descent)
        if self.underline or self.strikethrough:
            line = line.copy()
            line.blit(_render(self, " " * 8 * len(text), True, colour), (0, baseline - ascent))
        return line

    def _paragraph(
        self, text: str, antialias: bool, color: Any, bgcolor: Any = None, wraplength: int = 0
    ) -> pygame.Surface:
        texts = []
        for each in text.splitlines():
            texts.append("")
            for word in re.findall(WORDS, each) if wraplength else [each]:
                if texts[-1] and self._line((texts[-1] + word).rstrip(), color).width > wraplength:
                    texts[-1:] = texts[-1].rstrip(), ""
                texts[-1] += word
        lines = [self._line(each, color) for each in texts]
        width, height = (max(each) for each in zip(*(line.size for line in lines), strict=True))
        step = max(height, self.get_linesize())
        surface = pygame.Surface((width, height + step * (len(lines) - 1)), pygame.SRCALPHA)
        if bgcolor is not None:
            surface.fill(_css(bgcolor))
        for row, line in enumerate(lines):
            # FONT_LEFT, FONT_CENTER and FONT_RIGHT are 0, 1 and 2.
            surface.blit(line, ((width - line.width) * self.align // 2, row * step))
        return surface


def _fit_freetype(freetype: Any) -> None:
    real: Any = freetype.Font

    class Font(real):  # type: ignore[misc]
        __slots__ = ()

        def render(self, text: Any, *arguments: Any, **options: Any) -> Any:
            drawn = real.render(self, text, *arguments, **options)
            return self._draw(text, *arguments, **options) or drawn

        def render_to(self, surf: Any, dest: Any, text: Any, *more: Any, **options: Any) -> Any:
            if drawn := self._draw(text, *more, **options):
                top = dest[1] - drawn[1].y * self.origin
                surf.blit(drawn[0], (dest[0], top))
                return drawn[0].get_rect(topleft=(dest[0], top))
            return real.render_to(self, surf, dest, text, *more, **options)

        def get_rect(self, text: Any, *arguments: Any, **options: Any) -> Any:
            rect = real.get_rect(self, text, *arguments, **options)
            return (self._draw(text, None, None, *arguments, **options) or (None, rect))[1]

        def _draw(self, text: Any, *arguments: Any, **options: Any) -> Any:
            if not isinstance(text, str) or text.isascii():
                return None
            lacking = _lacking(text, lambda each: self.get_metrics(each, size=12) == [None])
            return lacking and self._by_browser(text, lacking, *arguments, **options)

        def _by_browser(
            self,
            text: str,
            lacking: tuple[str, ...],
            fgcolor: Any = None,
            bgcolor: Any = None,
            style: int = freetype.STYLE_DEFAULT,
            rotation: int = 0,
            size: Any = 0,
        ) -> Any:
            style, size = (
                self.style if style == freetype.STYLE_DEFAULT else style,
                size or self.size,
            )
            flags = (bool(style & each) for each in (freetype.STYLE_STRONG, freetype.STYLE_OBLIQUE))
            size = size[0] if isinstance(size, tuple) else size
            room = (
                (self.get_sized_ascender(size), -self.get_sized_descender(size))
                if self.pad
                else (0, 0)
            )
            look, colour = (
                canvas_text.Style(_file(self.path), size, *flags),
                _css(fgcolor or self.fgcolor),
            )
            line, baseline = canvas_text.draw(text, lacking, look, colour, *room)
            surface = pygame.Surface(line.size, pygame.SRCALPHA)
            surface.fill(bgcolor or self.bgcolor)
            surface.blit(line)
            surface = pygame.transform.rotate(surface, rotation or self.rotation)
            return surface, surface.get_rect(y=baseline)

    freetype.Font = Font


def install() -> None:
    """Put these fonts in the place of pygame's."""
    for module in (pygame, pygame.font, pygame.sysfont):
        vars(module)["Font"] = Font
    vars(pygame.font)["FontType"] = Font
    imports.after("pygame.freetype", _fit_freetype)
