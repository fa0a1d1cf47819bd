"""What Pygame Zero does with numpy and a thread, done with pygame alone. Its pack calls these."""

import io
import math
import wave
from array import array
from functools import lru_cache
from importlib import import_module
from itertools import pairwise

import pygame

RATE = 22050
# The samples over which a tone dies away.
RELEASE = 2000


def fade(text: pygame.Surface, alpha: float) -> None:
    """Make text partly transparent."""
    text.fill((255, 255, 255, round(255 * alpha)), special_flags=pygame.BLEND_RGBA_MULT)


def cut(surface: pygame.Surface, text: pygame.Surface, x: int, y: int) -> None:
    """Cut the shape of some text out of its outline or its shadow."""
    shape = text.copy()
    shape.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(shape, (x, y), special_flags=pygame.BLEND_RGBA_SUB)


def shade(lines: list[pygame.Surface], font: pygame.font.Font, colour: tuple[int, ...]) -> None:
    """Blend each line into a second colour, from half way down its letters to their foot."""
    for line in lines:
        for y in range(line.get_height()):
            share = pygame.math.clamp(2 * y / font.get_ascent() - 1, 0, 1)
            row = 0, y, line.get_width(), 1
            line.fill([round(255 * (1 - share))] * 3, row, pygame.BLEND_RGB_MULT)
            line.fill([round(share * each) for each in colour[:3]], row, pygame.BLEND_RGB_ADD)


@lru_cache
def tone(hertz: float, samples: int) -> pygame.mixer.Sound:
    """Make a sine wave with Pygame Zero's envelope."""
    corners = [(0, 0), (350, 1), (1000, 0.7), (samples, 0.7), (samples + RELEASE, 0)]
    if samples < 1000:
        corners = [(0, 0), (samples // 10, 1), (samples, 0.9), (samples + RELEASE, 0)]
    volumes = (
        first + (last - first) * n / (end - start)
        for (start, first), (end, last) in pairwise(corners)
        for n in range(end - start)
    )
    step = math.tau * hertz / RATE
    levels = array("h", (int(32767 * v * math.sin(n * step)) for n, v in enumerate(volumes)))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(levels.tobytes())
    return pygame.mixer.Sound(file=io.BytesIO(file.getvalue()))


def play_tone(pitch: str | float, duration: float) -> None:
    """Play a tone at once."""
    zero = import_module("pgzero.tone")
    if duration > zero.MAX_DURATION:
        raise zero.InvalidNote(f"A note may last {zero.MAX_DURATION} seconds, not {duration}")
    zero.create(pitch, duration).play()
