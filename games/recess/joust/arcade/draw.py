"""Draws what Arcade adds to the joust: hazards, twists, shields and the ladder of rivals."""

import math
import random
from functools import cache

import pygame
from pygame import Vector2

from recess.joust.arcade.game import ArcadeGame
from recess.joust.arcade.hazards import WARNING_TICKS, Hazard
from recess.joust.arcade.rivals import CHARACTERS, Character
from recess.joust.arcade.twists import Flood, Twist
from recess.joust.arena import CEILING, GROUND
from recess.joust.draw import copies, portrait
from recess.kit import HEIGHT, WIDTH, art, colours, ease_out

# A lane is marked by arrows this far apart.
ARROW_GAP = 62
RISING = "geyser", "whirlwind"
# A column takes this long to rise, and as long to sink.
RISE_TICKS = 6
WHIRL_GAP = 22
WHIRL_SIZES = 0.55, 0.65, 0.75, 0.85, 1, 1.15, 1.35, 1.6
RUNG = 72
# A wind shows as streaks, each of which runs for this long and then starts again.
STREAK_TICKS = 40


def heading(way: Vector2) -> int:
    """Turn a direction into degrees anticlockwise from the right, to the nearest 45."""
    return round(way.angle_to((1, 0)) / 45) % 8 * 45


class HazardArt:
    """The pictures of the hazards and the shields."""

    def load_missiles(self) -> None:
        """Load what flies, at each angle that it can fly at."""
        self.cannonballs, self.cannons, self.meteors, self.gusts = {}, {}, {}, {}
        for flip in (False, True):
            self.cannonballs[flip] = art.sprite("joust/hazards/cannonball", flip=flip)
            self.cannons[flip] = art.sprite("joust/hazards/cannon", flip=flip)
            self.meteors[flip] = art.sprite("joust/hazards/meteor", flip=flip, angle=-45)
            self.gusts[flip] = art.sprite("joust/hazards/gust", flip=flip)
        self.jellies = [art.sprite("joust/hazards/jelly", squash=squash) for squash in (0.92, 1.08)]
        self.icicle = art.sprite("joust/hazards/icicle")

    def load_columns(self) -> None:
        """Load what fills a whole lane, or covers the ground."""
        self.geysers = [art.sprite("joust/hazards/geyser", flip=flip) for flip in (False, True)]
        self.vent = art.sprite("joust/hazards/vent")
        self.lightning = art.sprite("joust/hazards/lightning")
        self.thundercloud = art.sprite("joust/hazards/thundercloud")
        self.whirls = [art.sprite("joust/hazards/whirlwind", size) for size in WHIRL_SIZES]
        self.floods = {name: art.sprite(f"joust/hazards/{name}") for name in ("water", "lava")}

    def load_marks(self) -> None:
        """Load the warnings and the shields."""
        self.arrows = {}
        for angle in range(0, 360, 45):
            self.arrows[angle] = art.sprite("joust/hazards/chevron", angle=angle)
        self.warning = art.sprite("joust/hazards/warning")
        self.shield = art.sprite("joust/shield")
        self.bubbles = [art.sprite("joust/bubble"), art.sprite("joust/bubble", 1.18)]


def draw_lane(screen: pygame.Surface, pictures: HazardArt, hazard: Hazard, time: int) -> None:
    """Show where a hazard is about to go, as a row of arrows that run its way."""
    start, way = hazard.position, hazard.direction
    if hazard.name in RISING:
        start, way = Vector2(start.x, GROUND), -way
    arrow = pictures.arrows[heading(way)]
    for distance in range(2 * time % ARROW_GAP, WIDTH + ARROW_GAP, ARROW_GAP):
        at = start + way * distance
        if way.y != 0:
            at.x %= WIDTH
        if CEILING < at.y < GROUND:
            art.put(screen, arrow, center=at)


def draw_hazard(screen: pygame.Surface, pictures: HazardArt, hazard: Hazard) -> None:
    """Draw a hazard, or during its warning what it will come from."""
    x, y = hazard.position
    flip = hazard.velocity.x < 0
    ready = ease_out((hazard.age + WARNING_TICKS) / 14)
    match hazard.name:
        case "cannonball":
            if hazard.is_live:
                art.put(screen, pictures.cannonballs[flip], center=(x, y))
            draw_cannon(screen, pictures, hazard, ready)
        case "gust":
            art.put(screen, pictures.gusts[flip], center=(x, y))
        case "jelly":
            art.put(screen, pictures.jellies[hazard.age // 16 % 2], center=(x, y + 10))
        case "icicle":
            art.put(screen, pictures.icicle, center=(x, y - 40 + 52 * ready))
        case "meteor" if hazard.is_live:
            art.put(screen, pictures.meteors[flip], center=(x, y))
        case "meteor":
            art.put(screen, pictures.warning, center=(x, y))
        case "lightning":
            if hazard.is_live:
                art.put(screen, pictures.lightning, midbottom=(x, GROUND))
            art.put(screen, pictures.thundercloud, center=(x, y - 50 + 58 * ready))
        case "geyser":
            picture = pictures.geysers[hazard.age // 12 % 2]
            height = column_height(hazard)
            screen.blit(picture, (x - picture.width / 2, GROUND - height), (0, 0, WIDTH, height))
            art.put(screen, pictures.vent, midbottom=(x, GROUND + 4))
        case "whirlwind":
            draw_whirlwind(screen, pictures, hazard)
        case _:
            pygame.draw.circle(screen, colours.CORAL, (x, y), hazard.kind.radius)


def draw_cannon(screen: pygame.Surface, pictures: HazardArt, hazard: Hazard, ready: float) -> None:
    """Push a cannon in from the side, and let its shot throw it back."""
    out = 66 * ready - 4 * max(0, hazard.age)
    if hazard.velocity.x < 0:
        art.put(screen, pictures.cannons[True], midleft=(WIDTH - out, hazard.position.y))
    else:
        art.put(screen, pictures.cannons[False], midright=(out, hazard.position.y))


def column_height(hazard: Hazard) -> int:
    """Return how far up from the ground a geyser or a whirlwind reaches."""
    ticks_from_an_end = min(hazard.age, hazard.kind.ticks - hazard.age)
    return round((GROUND - CEILING) * ease_out(ticks_from_an_end / RISE_TICKS))


def draw_whirlwind(screen: pygame.Surface, pictures: HazardArt, hazard: Hazard) -> None:
    """Stack swaying rings of dust, which are wider the higher they are."""
    for up in range(0, max(1, column_height(hazard)), WHIRL_GAP):
        ring = pictures.whirls[up * len(pictures.whirls) // GROUND]
        sway = 14 * math.sin(hazard.age / 6 - up / 55)
        art.put(screen, ring, center=(hazard.position.x + sway, GROUND - 10 - up))


def draw_flood(screen: pygame.Surface, pictures: HazardArt, flood: Flood, game: ArcadeGame) -> None:
    """Draw water or lava, with waves that drift along it."""
    waves = pictures.floods[flood.name]
    top = round(flood.surface(game.twist_strength))
    screen.fill(flood.colour, (0, top + waves.height - 2, WIDTH, HEIGHT))
    for x in range(-(game.tick // 2 % waves.width), WIDTH, waves.width):
        screen.blit(waves, (x, top))


# `cache` remembers the result, so that each twist's streaks are worked out only once.
@cache
def streaks(twist: Twist) -> list[tuple[Vector2, Vector2, int]]:
    """Scatter places where the wind blows, each with its wind and a head start."""
    pick, found = random.Random(1).randrange, []
    for x in range(60, WIDTH, 136):
        for y in range(80, GROUND - 60, 100):
            at = Vector2(x + pick(-30, 30), y + pick(-25, 25))
            if twist.wind(at).length() > 0.4:
                found.append((at, twist.wind(at), pick(STREAK_TICKS)))
    return found


def draw_wind(screen: pygame.Surface, twist: Twist, tick: int) -> None:
    """Draw streaks that grow and fade as they run with the wind."""
    for at, wind, head_start in streaks(twist):
        age = (tick + head_start) % STREAK_TICKS
        middle = at + wind * 2 * (age - STREAK_TICKS / 2)
        half = wind * min(age, STREAK_TICKS - age, 12)
        pygame.draw.line(screen, colours.WHITE, middle - half, middle + half, 3)


def draw_shields(screen: pygame.Surface, pictures: HazardArt, game: ArcadeGame) -> None:
    """Draw a ring round a bird for each shield that it has, and the spare that is floating up."""
    if game.shield is not None:
        art.put(screen, pictures.shield, center=game.shield)
    for side in game.flying():
        for at in copies(game.birds[side].position, game):
            for bubble in pictures.bubbles[: game.shields[side]]:
                art.put(screen, bubble, center=at)


class Ladder:
    """The rivals in a row: eggs for the beaten, then the next, and shadows of those to come."""

    def __init__(self) -> None:
        self.rungs: dict[Character, list[pygame.Surface]] = {}

    def load(self, character: Character) -> None:
        """Make a rival's three pictures."""
        bird = portrait(character.name, 0, 0.74)
        shadow = bird.copy()
        shadow.fill("black", special_flags=pygame.BLEND_RGB_MULT)
        shadow.fill(colours.GRAPE, special_flags=pygame.BLEND_RGB_ADD)
        egg = art.sprite(f"joust/birds/{character.name.lower()}-egg", 0.95)
        self.rungs[character] = [egg, art.pack(bird), art.pack(shadow)]

    def load_board(self) -> None:
        """Make what the rivals stand on."""
        size = RUNG * len(CHARACTERS) + 52, 76
        self.board = art.pack(art.panel(size, colours.SAND, radius=26, edge=4))

    def draw(self, screen: pygame.Surface, beaten: int, y: int, time: int) -> None:
        """Draw the row, once all of it has been loaded."""
        if len(self.rungs) < len(CHARACTERS):
            return
        board = art.put(screen, self.board, center=(WIDTH / 2, y))
        for place, (egg, bird, shadow) in enumerate(self.rungs.values()):
            x = board.x + 26 + RUNG * (place + 0.5)
            if place < beaten:
                art.put(screen, egg, center=(x, y + 2))
            elif place == beaten:
                art.put(screen, bird, center=(x, y + 8 - 8 * abs(math.sin(time / 12))))
            else:
                art.put(screen, shadow, center=(x, y + 8))
