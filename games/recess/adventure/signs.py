"""Draws what is written over the sea: the clock and the hint."""

import math

import pygame

from recess.adventure import rules
from recess.adventure.rules import Game
from recess.kit import HEIGHT, TICKS_PER_SECOND, WIDTH, art, colours, text

FETCH_HINT = "Use W A S D or arrows to get the key."
GOAL_HINT = "The gate is open. Take the key to the chest!"
# What to say instead on a touch screen, which has no keys.
TOUCH_WORDS = {"W A S D or arrows": "the arrow pad", "Space to boost": "Boost for speed"}
TANK = pygame.Rect(0, 0, 190, 24).move_to(center=(WIDTH / 2, 19))


class Signs:
    """The text and the icons, made before play starts."""

    def __init__(self) -> None:
        self.hints: dict[str, pygame.Surface] = {}
        self.touch_hints: dict[str, pygame.Surface] = {}

    def load_clock(self) -> None:
        """Load what both modes show."""
        self.tank = art.pack(art.panel(TANK.size, colours.NIGHT, radius=9))
        self.air = text.label("Air", 22)
        self.seconds = text.Digits(30)
        self.last_seconds = text.Digits(30, colours.ORANGE, extra="!")
        self.countdown = {}
        for second in range(1, rules.WARNING_SECONDS + 1):
            self.countdown[second] = text.label(str(second), 36, colours.ORANGE)
        self.goal_hint = text.label(GOAL_HINT, 20, colours.SUN)
        self.down = art.sprite("adventure/pointer")
        self.up = art.sprite("adventure/pointer", angle=180)
        self.ready = text.label("Move to start", 18)
        self.locked = text.label("Locked!", 22, colours.ORANGE)

    def load_hints(self, hints: list[str]) -> None:
        """Load some hints, each for a keyboard and for a touch screen."""
        for hint in hints:
            self.hints[hint] = text.label(hint, 20)
            self.touch_hints[hint] = text.label(for_touch(hint), 20)


def for_touch(hint: str) -> str:
    """Reword a hint so that it names no keys."""
    for key_words, touch_words in TOUCH_WORDS.items():
        hint = hint.replace(key_words, touch_words)
    return hint


def draw(
    screen: pygame.Surface, signs: Signs, game: Game, tip: str, has_touch: bool, time: int
) -> None:
    """Draw the clock and the hint, over either mode."""
    draw_clock(screen, signs, game)
    if game.outcome is None:
        draw_hint(screen, signs, game, (signs.touch_hints if has_touch else signs.hints)[tip], time)


def in_seconds(ticks: int) -> str:
    """Put a time into words."""
    return f"{ticks / TICKS_PER_SECOND:.2f} s"


def draw_clock(screen: pygame.Surface, signs: Signs, game: Game) -> None:
    """Draw the air left at the top, as a tank and as seconds."""
    screen.blit(signs.tank, TANK)
    art.put(screen, signs.air, midright=(TANK.left - 4, TANK.centery))
    air = TANK.inflate(-10, -10)
    air.width = math.ceil(air.width * min(1, game.ticks_left / rules.TIME_LIMIT))
    at = TANK.right + 5, TANK.centery
    if game.seconds_left <= rules.WARNING_SECONDS:
        pygame.draw.rect(screen, colours.ORANGE, air, border_radius=4)
        signs.last_seconds.draw(screen, f"{game.seconds_left}!", midleft=at)
    else:
        pygame.draw.rect(screen, colours.SKY, air, border_radius=4)
        signs.seconds.draw(screen, game.seconds_left, midleft=at)


def draw_hint(
    screen: pygame.Surface, signs: Signs, game: Game, hint: pygame.Surface, time: int
) -> None:
    """Say what to do next, and point at it: first the key, and then the goal."""
    x, y = game.key
    gap = 0.3 * game.hero.height
    if game.has_key:
        hint = signs.goal_hint
        x, y = game.goal
        gap = 0.5 * game.hero.height
    art.put(screen, hint, midbottom=(WIDTH / 2, HEIGHT))
    gap += 6 + 3 * math.sin(time / 9)
    if y - gap - signs.down.height > TANK.bottom:
        art.put(screen, signs.down, midbottom=(x, y - gap))
    else:
        art.put(screen, signs.up, midtop=(x, y + gap))
    if not game.started:
        art.put(screen, signs.ready, midtop=(game.hero.centerx, game.hero.bottom + 8))
