"""The picture: a sheet of ink over a plain background, and compact snapshots of both.

The ink is premultiplied: each pixel's colour is already scaled by its opacity. That makes
painting over, painting under and erasing one exact blit each.
"""

import zlib
from typing import NamedTuple

import pygame

from recess.paint.rules import BACKGROUNDS, SIZE

WHOLE = pygame.Rect((0, 0), SIZE)
CLEAR = 0, 0, 0, 0

# Snapshots are cut into tiles, so that two of them can share every tile that is the same.
# The stored picture is these tiles too: to change them, change the version in records.py.
TILE = pygame.Rect(0, 0, 64, 55)
TILE_BYTES = TILE.width * TILE.height * 4
TILES = [
    TILE.move(x, y)
    for y in range(0, WHOLE.height, TILE.height)
    for x in range(0, WHOLE.width, TILE.width)
]
# The squares that show where a sprite is see-through.
SQUARE = 16
SQUARE_SHADE = 224, 224, 224
QUICK_COMPRESSION = 3
NO_INK = (zlib.compress(bytes(TILE_BYTES), QUICK_COMPRESSION),) * len(TILES)


class Snapshot(NamedTuple):
    """The picture at one moment: the background's name, and the ink as compressed tiles."""

    background: str
    tiles: tuple[bytes, ...] = NO_INK


def sheet(size: tuple[int, int] = WHOLE.size) -> pygame.Surface:
    """Make a clear surface whose channels are in the order that blits quickest."""
    return pygame.Surface(size, pygame.SRCALPHA).convert_alpha()


def squares() -> pygame.Surface:
    """Make a pale chessboard, to tint a background with."""
    board = pygame.Surface(WHOLE.size).convert()
    board.fill("white")
    for y in range(0, WHOLE.height, SQUARE):
        for x in range(y % (2 * SQUARE), WHOLE.width, 2 * SQUARE):
            board.fill(SQUARE_SHADE, (x, y, SQUARE, SQUARE))
    return board


class Picture:
    """Holds the `ink`, and a `view` of it on its background that is ready for the screen."""

    def __init__(self, background: str, is_sprite: bool = False) -> None:
        self.ink = sheet()
        self.view = pygame.Surface(WHOLE.size).convert()
        self.background = background
        self._tiles = list(NO_INK)
        self._touched: set[int] = set()
        self._squares = squares() if is_sprite else None
        self._refresh(WHOLE)

    def changed(self, area: pygame.Rect = WHOLE) -> None:
        """Take note that the ink in an area was drawn on."""
        self._touched.update(area.collidelistall(TILES))
        self._refresh(area)

    def set_background(self, background: str) -> None:
        """Put another background behind the same ink."""
        if background != self.background:
            self.background = background
            self._refresh(WHOLE)

    def clear(self) -> None:
        """Remove all the ink."""
        self.restore(Snapshot(self.background))

    def replace_ink(self, image: pygame.Surface, area: pygame.Rect = WHOLE) -> None:
        """Make a premultiplied image, in the middle of an area, the only ink."""
        self.ink.fill(CLEAR)
        self._copy(image, image.get_rect(center=area.center))
        self.changed()

    def snapshot(self) -> Snapshot:
        """Return the picture as it is now. Only tiles that really changed are compressed."""
        for index in self._touched:
            pixels = pygame.image.tobytes(self.ink.subsurface(TILES[index]), "RGBA")
            if pixels != zlib.decompress(self._tiles[index]):
                self._tiles[index] = zlib.compress(pixels, QUICK_COMPRESSION)
        self._touched.clear()
        return Snapshot(self.background, tuple(self._tiles))

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot, exactly."""
        for index, area in enumerate(TILES):
            tile = snapshot.tiles[index]
            if index in self._touched or tile != self._tiles[index]:
                self._copy(pygame.image.frombytes(zlib.decompress(tile), area.size, "RGBA"), area)
                self._refresh(area)
        self._tiles = list(snapshot.tiles)
        self._touched.clear()
        self.set_background(snapshot.background)

    def _copy(self, image: pygame.Surface, area: pygame.Rect) -> None:
        """Overwrite some ink. Without its alpha setting, an image is copied and not blended."""
        image.set_alpha(None)
        self.ink.blit(image, area)

    def _refresh(self, area: pygame.Rect) -> None:
        """Bring part of the view up to date."""
        self.view.fill(BACKGROUNDS[self.background], area)
        if self._squares:
            self.view.blit(self._squares, area, area, pygame.BLEND_RGB_MULT)
        self.view.blit(self.ink, area, area, pygame.BLEND_PREMULTIPLIED)
