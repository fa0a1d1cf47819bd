"""How an arena changes once a match has gone on for a while. Both birds feel it alike."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Vector2

from recess.joust.arena import CEILING, GROUND
from recess.joust.rules import Bird
from recess.kit import HEIGHT, WIDTH

MIDDLE = Vector2(WIDTH / 2, (CEILING + GROUND) / 2)
# A bird can fly against any wind, which is never faster than this.
WIND_SPEED = 2.2
# Round the middle, a wind dies away at this distance.
REACH = 250


# Each wind is a function that says how the air moves at a place.


def calm(at: Vector2) -> Vector2:
    """Leave the air still."""
    return Vector2()


def sandstorm(at: Vector2) -> Vector2:
    """Blow to the right."""
    return Vector2(WIND_SPEED, 0)


def crosswinds(at: Vector2) -> Vector2:
    """Blow to the left up high, and to the right down low."""
    return Vector2(math.copysign(WIND_SPEED, at.y - MIDDLE.y), 0)


def blizzard(at: Vector2) -> Vector2:
    """Blow down, the harder the higher."""
    return Vector2(0, 0.6 * WIND_SPEED * (GROUND - at.y) / (GROUND - CEILING))


def gravity_well(at: Vector2) -> Vector2:
    """Pull towards the middle."""
    return at.move_towards(MIDDLE, 0.7 * WIND_SPEED) - at


def whirlpool(at: Vector2) -> Vector2:
    """Go clockwise round the middle."""
    if at.distance_to(MIDDLE) > REACH:
        return Vector2()
    return gravity_well(at).rotate(-90)


def updraught(at: Vector2) -> Vector2:
    """Rise in the middle, and sink at the sides."""
    return Vector2(0, 0.6 * WIND_SPEED * math.cos(math.tau * at.x / WIDTH))


def fanfare(at: Vector2) -> Vector2:
    """Blow from the middle to both sides."""
    return Vector2(-WIND_SPEED * math.sin(math.tau * at.x / WIDTH), 0)


class Flood(NamedTuple):
    """Something that covers the ground. Its surface is `assets/joust/hazards/NAME.svg`."""

    name: str
    colour: str
    depth: int
    spring: float  # how fast it sends a bird up

    def surface(self, strength: float) -> float:
        """Return the y of its surface, which comes up from the foot of the screen."""
        return pygame.math.lerp(HEIGHT, GROUND - self.depth, strength)


class Twist(NamedTuple):
    """What the player is told, and the wind or the flood that follows."""

    title: str
    tip: str
    wind: Callable[[Vector2], Vector2] = calm  # a function's name without brackets, to call later
    flood: Flood | None = None

    def act(self, bird: Bird, strength: float) -> None:
        """Carry a bird with the wind, and lift it from the flood. `strength` is from 0 to 1."""
        bird.position += self.wind(bird.position) * strength
        if self.flood and bird.position.y > self.flood.surface(strength):
            bird.velocity.y = min(bird.velocity.y, -self.flood.spring)


# Each is under the name of its arena.
TWISTS = {
    "harbour": Twist("High tide!", "Birds float", flood=Flood("water", "#3f9fd8", 96, 2)),
    "canyon": Twist("Sandstorm!", "It blows to the right", sandstorm),
    "meadow": Twist("Crosswinds!", "Left up high, right down low", crosswinds),
    "peak": Twist("Blizzard!", "It presses high birds down", blizzard),
    "reef": Twist("Whirlpool!", "Ride it up on the left", whirlpool),
    "volcano": Twist("Lava!", "Hot feet jump high", flood=Flood("lava", "#e2601f", 44, 9)),
    "wood": Twist("Updraught!", "Climb in the middle", updraught),
    "moon": Twist("Gravity well!", "It pulls to the middle", gravity_well),
    "throne": Twist("Fanfare!", "It blows to both sides", fanfare),
}
