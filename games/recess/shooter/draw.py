"""Turns the shooter's state into pixels. It changes nothing."""

import math
import random

import pygame

from recess.kit import HEIGHT, WIDTH, art, colours, text
from recess.shooter import rules
from recess.shooter.rules import Game, Target

SKY = colours.NIGHT, "#33235f", colours.GRAPE, "#d0608c", "#ffb070"
LEANS = 14, 7, 0, -7, -14
# A jelly swims by squeezing and stretching: one cycle of (drawing, squash).
SWIM = ("a", 1.1), ("a", 1.04), ("b", 0.97), ("b", 0.92), ("b", 0.97), ("a", 1.04)
SWIM_TICKS = 7
# Each cloud's x at the start, its y, and its speed.
CLOUDS = (60, 250, 0.12), (520, 335, 0.2), (860, 170, 0.08)
SLOT_GAP = 15
STARS = 50
TWINKLES = (150, 110), (470, 70), (330, 190), (752, 236), (52, 205), (560, 222)


def make_backdrop() -> pygame.Surface:
    """Paint the dusk and the town. Small drawings load far sooner than one that fills the sky."""
    backdrop = art.sky((WIDTH, HEIGHT), SKY)
    add_stars(backdrop)
    art.put(backdrop, art.load("shooter/moon"), center=(706, 124))
    art.put(backdrop, art.load("shooter/town"), bottomleft=(0, HEIGHT))
    return backdrop


def add_stars(backdrop: pygame.Surface) -> None:
    """Scatter stars over the top half of a sky, the same ones each time."""
    scatter = random.Random(1)
    for _ in range(STARS):
        backdrop.fill("#b5a6b4", (scatter.randrange(WIDTH), scatter.randrange(HEIGHT // 2), 2, 2))
    twinkle = art.load("shooter/twinkle")
    for place in TWINKLES:
        art.put(backdrop, twinkle, center=place)


def swimming(name: str) -> list[pygame.Surface]:
    """Make the frames of a jelly from its two drawings."""
    return [art.sprite(f"{name}-{drawing}", squash=squash) for drawing, squash in SWIM]


def spinning_star(scale: float) -> list[pygame.Surface]:
    """Make the frames of a shot. A star looks the same again after a fifth of a turn."""
    return [art.sprite("shooter/star", scale, angle=angle) for angle in range(0, 72, 12)]


def points_label(points: int) -> pygame.Surface:
    """Make the label that floats up from a pop. The kit remembers labels that it has made."""
    return text.label(f"{points:+}", 22 if points < 50 else 30, colours.SUN)


class Art:
    """Every picture that the game needs, made before play starts."""

    def __init__(self) -> None:
        self.backdrop = make_backdrop()
        self.cloud = art.sprite("shooter/cloud")
        self.big_hero = art.sprite("shooter/hero", 1.5)
        self.big_flame = art.sprite("shooter/flame", 1.5)
        self.big_jelly = art.sprite("shooter/jelly-a", 1.3, angle=8)
        self.big_helmet = art.sprite("shooter/helmet-a", 1.3, angle=-8)

    def load_cast(self) -> None:
        """Load what moves in play. The title screen can open without it."""
        self.hero = [art.sprite("shooter/hero", angle=angle) for angle in LEANS]
        self.hero_hurt = art.sprite("shooter/hero-hurt")
        self.flames = [art.sprite("shooter/flame", squash=squash) for squash in (0.85, 1.1)]
        self.shot = spinning_star(1)
        self.jelly = swimming("shooter/jelly")

    def load_scores(self) -> None:
        """Load the text and the icons around the play."""
        self.free_shot = art.sprite("shooter/star", 0.9)
        self.spent_shot = art.sprite("shooter/star-spent", 0.9)
        self.icon = art.sprite("shooter/jelly-a", 0.55)
        self.score = text.Digits(36, colours.SUN)
        self.count = text.Digits(26, extra="/")
        points_label(rules.POINTS)


def draw_sky(screen: pygame.Surface, pictures: Art, time: int) -> None:
    """Draw the town at dusk, with clouds drifting over it."""
    screen.blit(pictures.backdrop)
    lap = WIDTH + pictures.cloud.width
    for x, y, speed in CLOUDS:
        art.put(screen, pictures.cloud, midright=((x + time * speed) % lap, y))


def draw_cast(screen: pygame.Surface, pictures: Art, time: int) -> None:
    """Show the hero and the jellies on the title screen."""
    bob = 5 * math.sin(time / 22)
    art.put(screen, pictures.big_flame, midtop=(WIDTH / 2, 270 + bob))
    art.put(screen, pictures.big_hero, center=(WIDTH / 2, 222 + bob))
    for index, x in enumerate((110, 245, 555, 690)):
        jelly = pictures.big_helmet if index % 2 == 0 else pictures.big_jelly
        art.put(screen, jelly, center=(x, 236 + 12 * math.sin(time / 30 + index * 2)))


def draw_game(screen: pygame.Surface, pictures: Art, game: Game) -> None:
    """Draw everything that takes part."""
    for shot in game.shots:
        draw_shot(screen, pictures.shot, shot)
    draw_hero(screen, pictures, game, is_hurt=game.outcome == "lost")
    for target in game.targets:
        draw_target(screen, pictures.jelly, target, game.tick)


def draw_shot(screen: pygame.Surface, frames: list[pygame.Surface], shot: pygame.Vector2) -> None:
    """Draw a spinning star with a tail."""
    for behind, radius in ((17, 4), (26, 3), (34, 2)):
        pygame.draw.circle(screen, colours.ORANGE, (shot.x, shot.y + behind), radius)
    # % makes the count start again after the last frame.
    art.put(screen, frames[int(shot.y / 6) % len(frames)], center=shot)


def draw_hero(screen: pygame.Surface, pictures: Art, game: Game, is_hurt: bool) -> None:
    """Draw the cat in her saucer, leaning into a move and kicking back after a shot."""
    x = game.hero.x
    y = game.hero.y - 6 + game.reload // 4
    if game.outcome != "lost":
        flame = pictures.flames[game.tick // 10 % 2]
        art.put(screen, flame, midtop=(x - 8 * game.lean, y + 30))
    leaning = pictures.hero[2 + round(2 * game.lean)]  # lean goes from -1 to 1
    art.put(screen, pictures.hero_hurt if is_hurt else leaning, center=(x, y))


def draw_target(
    screen: pygame.Surface, frames: list[pygame.Surface], target: Target, tick: int
) -> None:
    """Draw a swimming jelly."""
    frame = (tick + target.look) // SWIM_TICKS
    art.put(screen, frames[frame % len(frames)], center=target.position)


def draw_scores(screen: pygame.Surface, pictures: Art, game: Game) -> None:
    """Draw the score, the count of targets and the free shots."""
    pictures.score.draw(screen, game.score, midtop=(WIDTH / 2, 6))
    art.put(screen, pictures.icon, center=(30, 30))
    pictures.count.draw(screen, f"{game.destroyed}/{rules.TARGETS_TO_WIN}", midleft=(52, 30))
    draw_free_shots(screen, pictures, game)


def draw_free_shots(screen: pygame.Surface, pictures: Art, game: Game) -> None:
    """Draw a row under the hero: a star for each free shot, and a dot for each in the air."""
    free = rules.MOST_SHOTS - len(game.shots)
    left = game.hero.x - SLOT_GAP * (rules.MOST_SHOTS - 1) / 2
    for slot in range(rules.MOST_SHOTS):
        star = pictures.free_shot if slot < free else pictures.spent_shot
        art.put(screen, star, center=(left + SLOT_GAP * slot, HEIGHT - 16))
