"""Draws a line of text with the browser, which joins, orders and colours what SDL_ttf cannot."""

import json
import re
from functools import cache, lru_cache
from importlib import import_module
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from pyodide.ffi import to_js

from recess_sandbox import packs

js: Any = import_module("js")
FOLDER = Path("/usr/share/fonts")
DEFAULT_FILE = Path(pygame.__file__).with_name("freesansbold.ttf")
# The extras in which to look for a character, by the first of JavaScript's expressions that fits.
EXTRAS = {
    r"\p{Emoji_Presentation}|[\ufe0f\u{1f300}-\u{1faff}]": "emoji",
    r"\p{scx=Arabic}": "arabic",
    r"\p{sc=Hangul}": "kr",
    r"\p{sc=Hiragana}|\p{sc=Katakana}|ー": "jp",
    r"[\p{sc=Han}\u3000-\u33ff\uff00-\uffef]": "sc tc jp",
}
# A program that has joined its own Arabic, with arabic_reshaper, has put it in order too.
JOINED = "[\ufb50-\ufdef\ufe70-\ufefc]"
AS_WRITTEN = "\u202d"
# The emoji font draws a digit on a key as a blank, so it loses the key.
KEYCAP = "\ufe0f?\u20e3"
RIGHT_TO_LEFT = "[\\W\\d]*[\u0590-\u08ff]"


class Style(NamedTuple):
    """A program's own font, and how it is set. Lengths are in pixels."""

    file: Path | None
    size: float
    is_bold: bool
    is_italic: bool


@cache
def is_possible() -> bool:
    """Tell whether there is a canvas. Deno has none."""
    return hasattr(js, "FontFace")


@lru_cache(maxsize=64)
def draw(
    text: str, lacking: tuple[str, ...], style: Style, colour: str, ascent: int, descent: int
) -> tuple[pygame.Surface, int]:
    """Return a line's picture, which grows to hold its ink, and how far down its baseline is."""
    files, weight = [style.file, *map(_file_with, lacking)], 400
    if style.file == DEFAULT_FILE:
        # It is heavy, and has just a few of Arabic's letters.
        files, weight = sorted(files, key=lambda each: "arabic" not in str(each)), 550
    faces = [_face(each) for each in dict.fromkeys(files) if each]
    font = f"{'italic ' * style.is_italic}{700 if style.is_bold else weight} {style.size}px"
    pen = _pen()

    def set_pen() -> None:
        pen.font = f"{font} {', '.join([*faces, 'sans-serif'])}"
        pen.direction = "rtl" if re.match(RIGHT_TO_LEFT, text) else "ltr"
        pen.fillStyle, pen.textAlign = colour, "left"

    text = AS_WRITTEN * bool(re.search(JOINED, text)) + re.sub(KEYCAP, "", text)
    set_pen()
    ink = pen.measureText(text)
    ascent = max(ascent, ceil(ink.actualBoundingBoxAscent))
    width = max(1, ceil(ink.width), ceil(ink.actualBoundingBoxRight))
    size = width, max(1, ascent + max(descent, ceil(ink.actualBoundingBoxDescent)))
    # This clears the canvas, and resets its pen.
    pen.canvas.width, pen.canvas.height = size
    set_pen()
    pen.fillText(text, 0, ascent)
    return pygame.image.frombytes(
        pen.getImageData(0, 0, *size).data.to_bytes(), size, "RGBA"
    ), ascent


@cache
def _pen() -> Any:
    return js.OffscreenCanvas.new(1, 1).getContext("2d", willReadFrequently=True)


@cache
def _file_with(character: str) -> Path | None:
    fitting = (names for sign, names in EXTRAS.items() if js.RegExp(sign, "u").test(character))
    for name in next(fitting, "").split():
        for file, ranges in _files(name).items():
            if any(first <= ord(character[0]) <= last for first, last in ranges):
                return FOLDER / name / file
    # Of the usual typefaces, this has the most alphabets and symbols.
    other = FOLDER / "DejaVuSans" / "regular.ttf"
    return other if _fetch("DejaVuSans-regular", other) else None


@cache
def _files(name: str) -> dict[str, list[list[int]]]:
    """Return the ranges of characters in each of the small files that a typeface is cut into."""
    index = FOLDER / name / "ranges.json"
    return json.loads(index.read_bytes()) if _fetch(name, index) else {}


@cache
def _fetch(extra: str, file: Path) -> bool:
    return file.exists() or packs.fetch(extra)


@cache
def _face(file: Path) -> str:
    """Give the browser a font, and return its name there."""
    name, weights = f"face{_face.cache_info().misses}", "100 900" if "wght" in file.name else "400"
    face = js.FontFace.new(name, to_js(file.read_bytes()), weight=weights)
    # A worker has its own list.
    (js.fonts if hasattr(js, "fonts") else js.document.fonts).add(face)
    return name
