"""Draws the palette and everything else round the picture. Each part is made once and cached."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from recess.kit import art, colours, text
from recess.paint import rules
from recess.paint.inputs import shortcuts
from recess.paint.layout import ACTION_SIZE, Layout
from recess.paint.rules import BACKGROUND, COLOUR, TOOL, WEIGHT, Button
from recess.paint.viewport import Viewport

HEADING_SIZE = 16
NOTICE_SIZES = 17, 16, 15, 14, 13, 12, 11, 10
# Actions that borrow the icon of another, and those that stand out.
ICONS = {"done": "tick", "delete": "clear", "yes": "clear", "no": "back"}
FILLS = {"save": colours.LEAF, "done": colours.LEAF, "shelf": colours.SUN, "yes": colours.PINK}


class Notice(NamedTuple):
    """What the paint pot has to say."""

    words: str
    alarm: bool = False


def draw_palette(screen: pygame.Surface, layout: Layout, chosen: Mapping[str, str]) -> None:
    """Name each feature, and show its options as what they are, with the chosen one marked."""
    for feature, options in layout.options.items():
        words = f"Colour: {chosen[COLOUR]}" if feature == COLOUR else feature.capitalize()
        above = options[0].area.move(3 * layout.scale**2, -1).topleft
        art.put(screen, heading(words, layout.scale), bottomleft=above)
        for option in options:
            is_chosen = option.name == chosen[feature]
            face = option_face(feature, option.name, is_chosen, option.area.size, layout.scale)
            art.put(screen, face, center=option.area.center)


def draw_actions(
    screen: pygame.Surface, layout: Layout, idle: Collection[str], held: Button | None
) -> None:
    """Draw the row of actions. Those with nothing to do are faded."""
    for action in layout.actions:
        is_idle = action.name in idle
        face = action_face(action.name, is_idle, action == held, action.area.size, layout.scale)
        art.put(screen, face, center=action.area.center)


def draw_desk(screen: pygame.Surface, layout: Layout) -> None:
    """Draw what lies behind the palette and the picture."""
    trays = tuple(tuple(tray) for tray in layout.trays)
    screen.blit(desk(layout.size, trays))


def draw_picture(screen: pygame.Surface, viewport: Viewport, picture: pygame.Surface) -> None:
    """Draw the picture in its frame. Bars on the frame show which part of it is in sight."""
    area = viewport.on_screen
    pygame.draw.rect(screen, colours.INK, area.inflate(8, 8), 4, border_radius=4)
    viewport.draw(screen, picture)
    part = viewport.in_sight
    if part.width < viewport.whole.width:
        scale = area.width / viewport.whole.width
        screen.fill(colours.SUN, (area.x + part.x * scale, area.bottom, part.width * scale, 4))
    if part.height < viewport.whole.height:
        scale = area.height / viewport.whole.height
        screen.fill(colours.SUN, (area.right, area.y + part.y * scale, 4, part.height * scale))


def draw_notice(screen: pygame.Surface, layout: Layout, notice: Notice) -> None:
    """Draw the paint pot and what it says. This is outside the picture, and never covers it."""
    area = layout.bubble
    screen.blit(bubble(notice, area.size, layout.scale), area)
    art.put(screen, pot(notice.alarm, layout.scale), midleft=(area.right + 1, area.centery))


def draw_focus(screen: pygame.Surface, button: Button) -> None:
    """Put a wide rim behind the button that the keyboard is on."""
    art.put(screen, rim(button.area.size), center=button.area.center)


def draw_brush(
    screen: pygame.Surface, viewport: Viewport, pointer: Vector2, chosen: Mapping[str, str]
) -> None:
    """Preview the size and colour of the next mark, as a ring round the pointer."""
    colour = colours.WHITE if chosen[TOOL] == "eraser" else rules.COLOURS[chosen[COLOUR]]
    width = 1 if chosen[TOOL] == "fill" else round(rules.WEIGHTS[chosen[WEIGHT]] * viewport.zoom)
    screen.set_clip(viewport.on_screen)
    art.put(screen, ring(width, colour), center=pointer)
    screen.set_clip(None)


# lru_cache and cache remember what a function returned, so that the work is done only once.
@lru_cache(maxsize=1)
def desk(size: tuple[int, int], trays: tuple[tuple[int, int, int, int], ...]) -> pygame.Surface:
    """Make the background, with the palette's trays."""
    surface = art.sky(size, (colours.GRAPE, "#43306b"))
    for x, y, width, height in trays:
        surface.blit(art.panel((width, height), colours.CREAM, radius=14, edge=2), (x, y))
    return surface


@cache
def heading(words: str, scale: float) -> pygame.Surface:
    """Make the name of a feature."""
    return art.pack(text.plain(words, round(HEADING_SIZE * scale)))


@lru_cache(maxsize=64)
def option_face(
    feature: str, name: str, chosen: bool, cell: tuple[int, int], scale: float
) -> pygame.Surface:
    """Make the picture of an option. A chosen one has a heavy edge and a tick."""
    width, height = inside(cell, scale)
    edge = round((4 if chosen else 2) * scale)
    if feature == COLOUR:
        across = min(width, height)
        face = art.panel((across, across), rules.COLOURS[name], across // 2, edge)
    elif feature == BACKGROUND:
        face = art.panel((width, height), rules.BACKGROUNDS[name], round(12 * scale), edge)
    else:
        fill = colours.SUN if chosen else colours.WHITE
        face = art.panel((width, height), fill, round(12 * scale), edge)
    x, y = face.get_rect().center
    if feature == TOOL:
        art.put(face, icon(name, scale), center=(x + 2, y + 3))
    elif feature == WEIGHT:
        size = width - round(12 * scale), max(2, rules.WEIGHTS[name])
        art.put(face, art.panel(size, colours.INK, radius=7, edge=0), center=(x, y + 5))
    key = shortcuts.label(feature, name)
    # The larger buttons are a phone's, which has no keys.
    if key and scale == 1:
        art.put(face, text.plain(key, 12), topleft=(7, 3))
    if chosen and feature in (COLOUR, BACKGROUND):
        art.put(face, icon("tick", scale), center=(x, y))
    elif chosen:
        art.put(face, icon("tick", 0.75 * scale), topright=(face.width, 0))
    return art.pack(face)


@lru_cache(maxsize=32)
def action_face(
    name: str, idle: bool, held: bool, cell: tuple[int, int], scale: float
) -> pygame.Surface:
    """Make the picture of an action."""
    fill = colours.SUN if held else FILLS.get(name, colours.CREAM)
    face = art.panel(inside(cell, scale), fill, round(12 * scale), round(2 * scale))
    x, y = face.get_rect().center
    art.put(face, icon(ICONS.get(name, name), scale), center=(x, y - 8 * scale))
    art.put(
        face, text.plain(name.capitalize(), round(ACTION_SIZE * scale)), center=(x, y + 13 * scale)
    )
    if idle:
        face.fill("#a99cc0", special_flags=pygame.BLEND_RGB_MULT)
    return art.pack(face)


def inside(cell: tuple[int, int], scale: float) -> tuple[int, int]:
    """Return the size of a button's face, which leaves a gap to the next one."""
    return Rect((0, 0), cell).inflate(-4 * scale, -4 * scale).size


@cache
def rim(size: tuple[int, int]) -> pygame.Surface:
    """Make the keyboard's mark, in light and dark so that it shows on the trays and the desk."""
    return art.pack(art.panel((size[0] + 10, size[1] + 10), colours.SKY, radius=18, edge=3))


@cache
def icon(name: str, scale: float = 1) -> pygame.Surface:
    """Load a small picture for a button."""
    return art.load(f"paint/{name}", scale)


@cache
def pot(alarm: bool, scale: float) -> pygame.Surface:
    """Load the paint pot, cheerful or worried."""
    return art.sprite("paint/pot-worried" if alarm else "paint/pot", scale)


@lru_cache(maxsize=16)
def bubble(notice: Notice, size: tuple[int, int], scale: float) -> pygame.Surface:
    """Make the speech bubble, with the words as large as will fit."""
    fill = colours.SUN if notice.alarm else colours.CREAM
    surface = art.panel(size, fill, round(12 * scale), round(2 * scale))
    # A file's name can hold characters that cannot be rendered.
    words = "".join(each if each.isprintable() else "?" for each in notice.words)
    for letters in NOTICE_SIZES:
        lines = text.plain(words, round(letters * scale), wrap=surface.width - 16)
        if lines.height <= surface.height - 4:
            break
    art.put(surface, lines, center=surface.get_rect().center)
    return art.pack(surface)


@lru_cache(maxsize=16)
def ring(width: int, colour: str) -> pygame.Surface:
    """Make a ring just outside a dot of this width: drawn large, then shrunk smooth."""
    zoom = 4
    size = width + 8
    edge = colours.WHITE if pygame.Color(colour).grayscale().r < 128 else colours.INK
    large = pygame.Surface((size * zoom, size * zoom), pygame.SRCALPHA)
    large.fill((*pygame.Color(edge)[:3], 0))
    pygame.draw.circle(large, edge, large.get_rect().center, (width / 2 + 3) * zoom, 3 * zoom)
    pygame.draw.circle(large, colour, large.get_rect().center, (width / 2 + 2) * zoom, 2 * zoom)
    return art.pack(pygame.transform.smoothscale(large, (size, size)))
