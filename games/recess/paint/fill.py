"""The fill tool, which leaves no halo.

A smooth edge is a row of pixels that are part one thing and part another. A plain flood
fill skips them, and they stay behind as a halo. Here they take their share of the new colour.
"""

from itertools import product

import pygame
from pygame import Mask

from recess.paint.edges import Edge
from recess.paint.picture import CLEAR, WHOLE, Picture, sheet

Pixel = tuple[int, int]

# Ink at least this opaque is a wall.
SOLID = 250
# Colours that differ by less than this, in every channel, are one colour to a fill.
TOLERANCE = 16
# Where a patch narrows to a corner, it takes this much difference on both sides to close it.
WALL = 100


def fill(picture: Picture, point: pygame.Vector2, colour: str, within: pygame.Rect = WHOLE) -> None:
    """Fill the patch of bare background, or of one colour of ink, that holds a point."""
    # When zoomed, a tap on the very edge can be a fraction of a pixel outside.
    at = pygame.Rect(point, (1, 1)).clamp(within).topleft
    solid = pygame.mask.from_surface(picture.ink, SOLID - 1)
    if solid.get_at(at):
        area = recolour(picture.ink, solid, at, pygame.Color(colour))
    else:
        # The edges of a small sprite are walls too.
        solid.draw(Mask(WHOLE.size, fill=True), within.topright)
        solid.draw(Mask(WHOLE.size, fill=True), within.bottomleft)
        area = fill_behind(picture.ink, solid, at, pygame.Color(colour))
    picture.changed(area)


def fill_behind(ink: pygame.Surface, solid: Mask, at: Pixel, new: pygame.Color) -> pygame.Rect:
    """Fill bare background. The colour goes behind the soft edges round it, and shows through."""
    solid.invert()
    patch = patch_at(solid, solid, at)
    behind = patch.to_surface(sheet(), setcolor=new, unsetcolor=None)
    area = behind.get_bounding_rect()
    behind.blit(ink, area, area, pygame.BLEND_PREMULTIPLIED)
    behind.set_alpha(None)
    ink.blit(behind, area, area)
    return area


def recolour(ink: pygame.Surface, solid: Mask, at: Pixel, new: pygame.Color) -> pygame.Rect:
    """Fill a patch of ink, and swap the old colour for the new one in the edge round it."""
    old = ink.get_at(at)
    if old == new:
        return pygame.Rect()
    alike = pygame.mask.from_threshold(ink, old, (TOLERANCE,) * 3).overlap_mask(solid, (0, 0))
    patch = patch_at(alike, pygame.mask.from_threshold(ink, old, (WALL,) * 3), at)
    ring = Mask(WHOLE.size)
    # product() gives every pair: here, the eight directions and none.
    for shift in product((-1, 0, 1), repeat=2):
        ring.draw(patch, shift)
    ring.erase(patch, (0, 0))
    edge = Edge(pygame.image.tobytes(ink, "RGBA"), old, new)
    edge.recolour(indices(ring))
    recoloured = pygame.image.frombuffer(edge.pixels, WHOLE.size, "RGBA")
    recoloured.set_alpha(None)
    ink.blit(recoloured)
    patch.to_surface(ink, setcolor=new, unsetcolor=None)
    return WHOLE


def patch_at(mask: Mask, gaps: Mask, at: Pixel) -> Mask:
    """Return the part of a mask that is joined to a pixel: by sides, or by corners with a gap.

    pygame joins by any corner, and would seep through a thin slanting line in an opened file.
    """
    pinches = Mask(WHOLE.size)
    for x, y in product((-1, 1), repeat=2):
        pinched = mask.overlap_mask(mask, (x, y))
        pinched.erase(gaps, (x, 0))
        pinched.erase(gaps, (0, y))
        pinches.draw(pinched, (0, 0))
    roomy = mask.copy()
    roomy.erase(pinches, (0, 0))
    roomy.set_at(at)
    core = roomy.connected_component(at)
    patch = core.copy()
    for side in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        patch.draw(pinches.overlap_mask(core, side), (0, 0))
    return patch


def indices(mask: Mask) -> set[int]:
    """List the pixels of a mask, each by its number in reading order."""
    picture = mask.to_surface(setcolor="white", unsetcolor=CLEAR)
    # A pixel is four bytes, and [::4] takes the first of each.
    marks = pygame.image.tobytes(picture, "RGBA")[::4]
    found = set()
    index = marks.find(255)
    while index >= 0:
        found.add(index)
        index = marks.find(255, index + 1)
    return found
