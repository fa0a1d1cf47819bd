"""Draws Classic with nothing but `pygame.draw`. It changes nothing.

The hero, the key and the goal are five shapes each, as the assignment asks.
"""

import math

import pygame
from pygame import Vector2

from recess.adventure.rules import Game
from recess.adventure.seabed import draw_ledge, draw_seabed
from recess.kit import colours, ease_out

SEA = "#17699c"
MOUTH = colours.BERRY
STEEL = "#c9d6ec"
STEEL_SHADE = "#7f90bd"
WOOD = "#b5652f"
LID = "#d9833f"

OPENING_TICKS = 20
# The periscope and the tail are one outline, joined where the hull hides it.
TOWER = (-12, -25), (0, -25), (0, -43), (21, -43), (21, -35), (8, -35), (8, -25), (22, -25)
TAIL = (26, 22), (-34, 22), (-50, 34), (-50, -4), (-34, 8), (-18, 8)


def draw(screen: pygame.Surface, game: Game, time: int) -> None:
    """Paint the background, and then everything on it. `time` moves only the decoration."""
    screen.fill(SEA)
    draw_seabed(screen, SEA, time)
    draw_ledge(screen, game.goal.x, game.goal.y + 36)
    draw_barrier(screen, game)
    draw_hero(screen, game)
    draw_goal(screen, game)
    draw_key(screen, game, time)


def draw_hero(screen: pygame.Surface, game: Game) -> None:
    """Draw Pip the submarine: fins, hull, eye, pupil and mouth. She looks where she is going."""
    outline = []
    for x, y in TOWER + TAIL:
        outline.append(on_hero(game, x, y))
    pygame.draw.polygon(screen, colours.CORAL, outline)
    hull = pygame.Rect(0, 0, 88, 56)
    hull.center = on_hero(game, 7, 15)
    pygame.draw.rect(screen, colours.SUN, hull, border_radius=28)
    pygame.draw.aacircle(screen, colours.WHITE, on_hero(game, 24, 7), 14)
    pygame.draw.aacircle(screen, colours.INK, on_hero(game, 28, 7 + 4 * game.heading.y), 7)
    # The last four choose the quarters of a circle: its upper half is a groan, its lower a grin.
    if game.outcome == "lost":
        pygame.draw.aacircle(screen, MOUTH, on_hero(game, 21, 36), 9, 0, True, True, False, False)
    else:
        pygame.draw.aacircle(screen, MOUTH, on_hero(game, 21, 27), 9, 0, False, False, True, True)


def on_hero(game: Game, x: float, y: float) -> Vector2:
    """Find a point on the hero, from her middle. It is mirrored when she faces left."""
    return Vector2(game.hero.centerx + x * game.facing, game.hero.centery + y)


def draw_barrier(screen: pygame.Surface, game: Game) -> None:
    """Draw the gate. The key parts it in the middle, and its halves slide away."""
    gate = game.barriers[0]
    gap = 0.0
    if game.has_key:
        gap = ease_out((game.tick - game.opened_at) / OPENING_TICKS) * gate.height / 2
    for top in (-gap, gate.centery + gap):
        for x in (0, 17, 34):
            pygame.draw.rect(screen, STEEL_SHADE, (gate.x + x, top, 10, gate.height / 2))
            pygame.draw.rect(screen, STEEL, (gate.x + x, top, 6, gate.height / 2))
        for y in range(0, 300, 71):
            band = pygame.FRect(gate.x, top + y, gate.width, 16)
            pygame.draw.rect(screen, colours.INK, band, border_radius=5)
            pygame.draw.rect(screen, colours.ORANGE, band.inflate(-4, -4), border_radius=3)
    if not game.has_key:
        pygame.draw.aacircle(screen, colours.INK, gate.center, 22)
        pygame.draw.aacircle(screen, colours.SUN, gate.center, 19)
        pygame.draw.aacircle(screen, colours.INK, (gate.centerx, gate.centery - 5), 6)
        pygame.draw.rect(screen, colours.INK, (gate.centerx - 3, gate.centery, 7, 12))


def draw_goal(screen: pygame.Surface, game: Game) -> None:
    """Draw the chest: lid, straps, box, band and clasp. The win shows the pearl instead."""
    x, y = game.goal
    # After a rectangle come its outline's width, and how round its corners are.
    pygame.draw.rect(screen, WOOD, (x - 39, y - 2, 78, 40), 0, 8)
    if game.outcome == "won":
        pygame.draw.rect(screen, colours.BERRY, (x - 41, y - 58, 82, 58), 0, 1, 18, 18)
        pygame.draw.aacircle(screen, colours.WHITE, (x, y - 22), 17)
    else:
        pygame.draw.rect(screen, LID, (x - 41, y - 36, 82, 36), 0, 1, 18, 18)
        pygame.draw.rect(screen, colours.SUN, (x - 25, y - 36, 50, 74), 6)
    pygame.draw.rect(screen, colours.SUN, (x - 43, y - 4, 86, 10), 0, 4)
    pygame.draw.rect(screen, colours.SUN, (x - 9, y, 18, 21), 0, 7)


def draw_key(screen: pygame.Surface, game: Game, time: int) -> None:
    """Draw the key, in its place or under the hero: shaft, two teeth, bow and jewel."""
    x, y = game.key
    if not game.has_key:
        y += 4 * math.sin(time / 18)
    pygame.draw.rect(screen, colours.CREAM, (x - 10, y - 4, 42, 9), 0, 4)
    pygame.draw.rect(screen, colours.CREAM, (x + 23, y, 7, 16), 0, 2)
    pygame.draw.rect(screen, colours.CREAM, (x + 12, y, 7, 13), 0, 2)
    pygame.draw.aacircle(screen, colours.CREAM, (x - 17, y), 14)
    pygame.draw.aacircle(screen, colours.TEAL, (x - 17, y), 7)
