"""Reads colours, numbers, fonts, pictures and the names of events, and complains as Tk does."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

import pygame
from pygame.colordict import THECOLORS

# Everything is drawn this many times too large, and shrunk, which smooths its edges.
ZOOM = 2
PIXELS_PER_POINT = 96 / 72
STYLES = {"normal", "bold", "roman", "italic", "underline", "overstrike"}
# Tk has the web's shades of these, and pygame has older ones.
COLOURS = THECOLORS | {
    **dict.fromkeys(["gray", "grey"], (128, 128, 128)),
    **{"green": (0, 128, 0), "maroon": (128, 0, 0), "purple": (128, 0, 128)},
}
# Tk's names for keys, with the character that each types, or else pygame's name.
KEYS = {
    **{name: name.lower() for name in "Up Down Left Right Home End Insert Delete Tab".split()},  # noqa: SIM905
    **{name: name.lower() for name in ("Return", "Escape", "BackSpace", "Pause", "Print")},
    **{"Prior": "page up", "Next": "page down", "Caps_Lock": "caps lock", "KP_Enter": "enter"},
    **{f"F{n}": f"f{n}" for n in range(1, 13)},
    **{f"KP_{n}": str(n) for n in range(10)},
    **{"KP_Add": "+", "KP_Subtract": "-", "KP_Multiply": "*", "KP_Divide": "/"},
    **{
        f"{name}_{side[0].upper()}": f"{side} {key}"
        for name, key in (("Shift", "shift"), ("Control", "ctrl"), ("Alt", "alt"))
        for side in ("left", "right")
    },
}
SIGNS = """space exclam quotedbl numbersign dollar percent ampersand apostrophe parenleft parenright
    asterisk plus comma minus period slash colon semicolon less equal greater question at
    bracketleft backslash bracketright asciicircum underscore grave braceleft bar braceright
    asciitilde"""
KEYS |= zip(SIGNS.split(), (c for c in map(chr, range(32, 127)) if not c.isalnum()), strict=True)
SEQUENCE = re.compile(
    r"<(?:B(?:utton)?(?P<held>\d)-(?=\D))?"
    r"(?:(?P<kind>Key(?:Press|Release)?|Button(?:Press|Release)?|Motion|Configure)(?:-|(?=>)))?"
    r"(?P<detail>.*)>"
)


class TclError(Exception):
    """What Tk raises for a value that it cannot use."""


@lru_cache(maxsize=1024)
def colour(name: object) -> tuple[int, ...]:
    """Return red, green and blue."""
    text = str(name).lower()
    if re.fullmatch(r"#([\da-f]{3}){1,4}", text):
        size = len(text) // 3
        return tuple(int((2 * text[at : at + size])[:2], 16) for at in range(1, len(text), size))
    if (found := COLOURS.get(text.replace(" ", ""))) is None:
        raise TclError(f'unknown color name "{name}"')
    return found[:3]


def number(value: Any) -> float:
    """Return a distance or a coordinate."""
    try:
        return float(value)
    except (TypeError, ValueError):
        raise TclError(f'bad screen distance "{value}"') from None


def font(given: Any) -> pygame.Font:
    """Find a font that is given as ("Arial", 12, "bold"), or as "Arial 12 bold"."""
    parts = re.findall(r"(?<=\{).*?(?=\})|[^\s{}]+", given) if isinstance(given, str) else given
    family, size, *rest = list(parts) + ["", 9][len(parts) :]
    if not re.fullmatch(r"-?\d+", str(size)):
        raise TclError(f'expected integer but got "{size}"')
    styles = re.findall(r"\w+", str(rest))
    if unknown := set(styles) - STYLES:
        raise TclError(f'unknown font style "{min(unknown)}"')
    pixels = -int(size) if int(size) < 0 else (int(size) or 9) * PIXELS_PER_POINT
    return _font(str(family), round(pixels * ZOOM), *styles)


@lru_cache(maxsize=64)
def _font(family: str, size: int, *styles: str) -> pygame.Font:
    pygame.font.init()
    made = pygame.font.SysFont([family, "arial"], size, "bold" in styles, "italic" in styles)
    made.underline, made.strikethrough = "underline" in styles, "overstrike" in styles
    return made


def event(sequence: str) -> tuple[str, str]:
    """Read "<KeyPress-Up>" as ("Key", "up"), and "<B1-Motion>" as ("Motion", "1")."""
    found = SEQUENCE.fullmatch(sequence if sequence[1:] else f"<Key-{sequence}>")
    held, kind, detail = found.groups("") if found else ("", "", sequence)
    kind = kind.removesuffix("Press") or ("Button" if detail.isdigit() else "Key")
    if detail[1:] and detail not in KEYS:
        raise TclError(f'bad event type or keysym "{detail}"')
    return kind, KEYS.get(detail, detail) or held


class PhotoImage:
    """A picture, for a turtle's shape or the background."""

    def __init__(self, file: str = "", width: int = 0, height: int = 0, **_: object) -> None:
        if file and not Path(file).is_file():
            raise TclError(f'couldn\'t open "{file}": no such file or directory')
        try:
            picture = pygame.image.load(file) if file else pygame.Surface((0, 0))
        except pygame.error:
            raise TclError(f'couldn\'t recognize data in image file "{file}"') from None
        self.surface = pygame.Surface(
            (picture.width or width, picture.height or height), pygame.SRCALPHA
        )
        self.surface.blit(picture)

    def blank(self) -> None:
        """Make it clear."""
        self.surface.fill((0, 0, 0, 0))

    def zoom(self, x: float, y: float = 0) -> "PhotoImage":
        """Return a copy that is so many times as large."""
        copy = PhotoImage()
        copy.surface = pygame.transform.scale_by(self.surface, (x, y or x))
        return copy

    def subsample(self, x: int, y: int = 0) -> "PhotoImage":
        """Return a copy that is so many times as small."""
        return self.zoom(1 / x, 1 / (y or x))
