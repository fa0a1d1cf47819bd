"""Writes PNG files, which pygame's builds for the web cannot."""

import re
import struct
import zlib

import pygame

START = b"\x89PNG\r\n\x1a\n"
# The format's numbers for pixels of three and of four channels.
COLOUR_TYPES = {3: 2, 4: 6}


def opaque(picture: pygame.Surface) -> bytes:
    """Make a PNG of a picture that has its background."""
    return encode(pygame.image.tobytes(picture, "RGB"), picture.size, channels=3)


def sprite(ink: pygame.Surface, area: pygame.Rect | None = None) -> bytes | None:
    """Make a see-through PNG of an area, or else cropped to the ink. None means no ink."""
    area = area or ink.get_bounding_rect()
    if not area:
        return None
    pixels = bytearray(pygame.image.tobytes(ink.subsurface(area), "RGBA"))
    # A PNG is not premultiplied, so that is undone wherever ink is neither clear nor solid.
    # Every fourth byte is an opacity, and `re` searches those far quicker than a loop could.
    for found in re.finditer(b"[\x01-\xfe]", pixels[3::4]):
        start = 4 * found.start()
        opacity = pixels[start + 3]
        for index in range(start, start + 3):
            pixels[index] = min(255, round(pixels[index] * 255 / opacity))
    return encode(bytes(pixels), area.size, channels=4)


def encode(pixels: bytes, size: tuple[int, int], channels: int) -> bytes:
    """Make the three chunks that a PNG needs: its size, its rows and its end."""
    width, height = size
    row = width * channels
    rows = b"".join(b"\0" + pixels[y * row : (y + 1) * row] for y in range(height))
    head = struct.pack(">IIBB3x", width, height, 8, COLOUR_TYPES[channels])
    return START + chunk(b"IHDR", head) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def chunk(kind: bytes, body: bytes) -> bytes:
    """Put a length before some bytes, and a checksum after them."""
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
