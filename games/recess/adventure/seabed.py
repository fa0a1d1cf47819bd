"""Decorates Classic's one background colour, with nothing but `pygame.draw`."""

import math
from functools import cache

import pygame

from recess.kit import HEIGHT, WIDTH, colours

SUNLIT = "#1e78ac"
SHALLOWS = "#3aa5d0"
FOAM = "#bfeaf7"
SHADOW = "#135a8a"
DUNE = "#c9a46a"
SAND = "#efd08e"
WEED = "#2fb38a"
ROCK = "#5b4088"
ROCK_RIM = "#8a63b0"

# Each ray's x, and each weed's x and number of leaves.
RAYS = 190, 330, 500
WEEDS = (34, 7), (66, 4), (262, 4), (552, 6), (672, 2)
# Each coral's x, height and colour.
CORALS = (150, 46, colours.PINK), (186, 30, colours.ORANGE), (486, 40, colours.CORAL)
FLOOR = pygame.Rect(0, 400, WIDTH, HEIGHT - 400)
WRECK = (300, 560), (284, 496), (318, 506), (372, 512), (364, 410), (371, 409), (375, 432)
WRECK_STERN = (418, 470), (379, 480), (382, 513), (452, 516), (458, 500), (478, 502), (462, 560)


def draw_seabed(screen: pygame.Surface, water: str, time: int) -> None:
    """Draw from the back to the front. `time` makes things sway and swim."""
    screen.blit(floor(water), FLOOR, FLOOR)
    draw_surface(screen, time)
    draw_shoal(screen, time)
    for x, leaves in WEEDS:
        draw_weed(screen, x, leaves, time)
    for index in range(9):
        y = 20 + (index * 227 - time * (0.4 + index % 3 / 5)) % (HEIGHT - 70)
        pygame.draw.aacircle(screen, SHALLOWS, (index * 93 + 25, y), 4 + index % 3 * 2, 2)


# `@cache` remembers what a function returned, so this is drawn only once.
@cache
def floor(water: str) -> pygame.Surface:
    """Draw all that never moves: the wreck, the dunes and the corals."""
    picture = pygame.Surface((WIDTH, HEIGHT))
    picture.fill(water)
    pygame.draw.polygon(picture, SHADOW, WRECK + WRECK_STERN)
    draw_band(picture, DUNE, HEIGHT, wave(548, 10, 70, 2))
    for x, height, colour in CORALS:
        draw_coral(picture, x, height, colour)
    draw_band(picture, SAND, HEIGHT, wave(564, 5, 46, 0))
    return picture


def wave(y: float, height: float, length: float, shift: float) -> list[tuple[float, float]]:
    """List the points of a wavy line across the canvas."""
    points = []
    for x in range(0, WIDTH + 1, 16):
        points.append((float(x), y + height * math.sin(x / length + shift)))
    return points


def draw_band(
    screen: pygame.Surface, colour: str, edge: int, line: list[tuple[float, float]]
) -> None:
    """Fill from a line to the top or the bottom edge, and smooth the line."""
    pygame.draw.polygon(screen, colour, [(0, edge), *line, (WIDTH, edge)])
    pygame.draw.aalines(screen, colour, False, line)


def draw_surface(screen: pygame.Surface, time: int) -> None:
    """Draw the rays of the sun, and the waves that they shine through."""
    for x in RAYS:
        tip = x - 110 + 14 * math.sin(time / 70 + x), 200 + x / 3
        pygame.draw.polygon(screen, SUNLIT, [(x, 0), (x + 34, 0), tip])
    draw_band(screen, SHALLOWS, 0, wave(20, 6, 38, time / 40))
    draw_band(screen, FOAM, 0, wave(6, 4, 30, -time / 30))


def draw_shoal(screen: pygame.Surface, time: int) -> None:
    """Draw some faraway fish."""
    for index in range(7):
        x = (170 + time / 3 + index * 47 % 130) % (WIDTH + 60) - 20
        y = 150 + index * 13 + 4 * math.sin(time / 30 + index)
        pygame.draw.ellipse(screen, SHADOW, (x - 12, y - 6, 24, 12))
        pygame.draw.polygon(screen, SHADOW, [(x - 8, y), (x - 19, y - 6), (x - 19, y + 6)])


def draw_weed(screen: pygame.Surface, x: int, leaves: int, time: int) -> None:
    """Draw a weed. A leaf is a rectangle with two opposite corners rounded."""
    for leaf in range(leaves):
        left = x + 2 * leaf * math.sin(time / 40 + x - leaf / 2)
        top = 540 - 20 * leaf
        if leaf % 2 == 0:
            pygame.draw.rect(screen, WEED, (left, top, 20, 25), 0, 0, 18, 0, 0, 18)
        else:
            pygame.draw.rect(screen, colours.LEAF, (left - 20, top, 20, 25), 0, 0, 0, 18, 18, 0)


def draw_coral(screen: pygame.Surface, x: int, height: int, colour: str) -> None:
    """Draw a coral: a fan of branches with round tips."""
    root = pygame.Vector2(x, 566)
    for angle in (-42, -15, 12, 40):
        tip = root + pygame.Vector2(0, abs(angle) / 4 - height - 10).rotate(angle)
        pygame.draw.line(screen, colour, root, tip, 7)
        pygame.draw.aacircle(screen, colour, tip, 6)


def draw_ledge(screen: pygame.Surface, x: float, y: float) -> None:
    """Draw a rock that juts from the right edge, with its top at `y`."""
    crag = [(x - 54, y + 8), (WIDTH, y + 8), (WIDTH, y + 74), (x + 30, y + 52), (x - 24, y + 38)]
    pygame.draw.polygon(screen, ROCK, crag)
    pygame.draw.rect(screen, ROCK_RIM, (x - 60, y, WIDTH, 16), border_radius=8)
