"""Loads SVG art and prepares it for quick drawing. Do all of this before play starts."""

from functools import cache, lru_cache

import pygame

from recess.kit import assets, colours

Point = pygame.Vector2 | tuple[float, float]

_SKY_BAND = 3


@cache
def _own_size(name: str) -> tuple[float, float]:
    """Read an SVG file's size from its viewBox, which is far quicker than drawing it."""
    source = (assets.FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    _, _, width, height = source.split('viewBox="')[1].split('"')[0].split()
    return float(width), float(height)


def load(name: str, scale: float = 1) -> pygame.Surface:
    """Draw `assets/NAME.svg` on a new surface that can still be changed or drawn onto others."""
    width, height = _own_size(name)
    size = round(width * scale), round(height * scale)
    return pygame.image.load_sized_svg(str(assets.FOLDER / f"{name}.svg"), size).convert_alpha()


def pack(surface: pygame.Surface) -> pygame.Surface:
    """Return a finished copy, to be drawn straight onto the screen and never changed.

    Run-length encoding lets a blit skip clear pixels and copy solid ones. In a browser
    without SIMD that is forty times faster.
    """
    packed = surface.convert_alpha()
    packed.set_alpha(255, pygame.RLEACCEL)
    return packed


@lru_cache(maxsize=16)
def _pose(name: str, scale: float, angle: float, squash: float) -> pygame.Surface:
    """Make one pose, and keep it at hand while its mirror image and other poses are made."""
    if not angle and squash == 1:
        return load(name, scale)
    large = _pose(name, 2 * scale, 0, 1)
    if angle:
        large = pygame.transform.rotozoom(large, angle, 1)
    return pygame.transform.smoothscale_by(large, (squash / 2, 1 / squash / 2))


def sprite(
    name: str, scale: float = 1, *, flip: bool = False, angle: float = 0, squash: float = 1
) -> pygame.Surface:
    """Load a packed sprite: mirrored, turned anticlockwise, or squashed wider and shorter."""
    surface = _pose(name, scale, angle, squash)
    return pack(pygame.transform.flip(surface, True, False) if flip else surface)


def sky(size: tuple[int, int], shades: tuple[str, ...]) -> pygame.Surface:
    """Make an opaque surface of colours that blend from top to bottom.

    It costs a tenth of the same gradient in an SVG.
    """
    surface = pygame.Surface(size)
    stops = [pygame.Color(colour) for colour in (*shades, shades[-1])]
    width, height = size
    for y in range(0, height, _SKY_BAND):
        stop, share = divmod(y / height * (len(shades) - 1), 1)
        surface.fill(stops[int(stop)].lerp(stops[int(stop) + 1], share), (0, y, width, _SKY_BAND))
    return surface


def panel(size: tuple[int, int], fill: str, radius: int = 16, edge: int = 3) -> pygame.Surface:
    """Make a smooth rounded box with an outline. Pack it once nothing more goes on it."""
    width, height = size
    radius = min(radius, width // 2, height // 2)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colours.INK if edge else fill)
    surface.fill(fill, surface.get_rect().inflate(-2 * edge, -2 * edge))
    disc = _disc(radius, fill, edge)
    for right in (0, 1):
        for low in (0, 1):
            corner = right * (width - radius), low * (height - radius), radius, radius
            surface.fill((0, 0, 0, 0), corner)
            surface.blit(disc, corner, (right * radius, low * radius, radius, radius))
    return surface


@cache
def _disc(radius: int, fill: str, edge: int) -> pygame.Surface:
    """Make the circle whose quarters are a panel's corners: drawn large, then shrunk smooth."""
    zoom = 4
    rim = pygame.Color(colours.INK if edge else fill)
    large = pygame.Surface((2 * radius * zoom, 2 * radius * zoom), pygame.SRCALPHA)
    large.fill((rim.r, rim.g, rim.b, 0))
    pygame.draw.circle(large, rim, large.get_rect().center, radius * zoom)
    pygame.draw.circle(large, fill, large.get_rect().center, (radius - edge) * zoom)
    return pygame.transform.smoothscale_by(large, 1 / zoom)


def bar(
    screen: pygame.Surface, area: tuple[float, ...], full: float, colour: str, edge: int = 3
) -> None:
    """Draw an outlined bar that is from 0 to 1 full."""
    x, y, width, height = area
    outline = x - edge, y - edge, width + 2 * edge, height + 2 * edge
    pygame.draw.rect(screen, colours.INK, outline, border_radius=edge + 2)
    pygame.draw.rect(screen, colours.GRAPE, area)
    pygame.draw.rect(screen, colour, (x, y, width * pygame.math.clamp(full, 0, 1), height))


def put(target: pygame.Surface, picture: pygame.Surface, **anchor: Point) -> pygame.Rect:
    """Draw a picture by any point of its rectangle: `put(screen, hero, center=position)`."""
    area = picture.get_rect(**anchor)
    target.blit(picture, area)
    return area
