"""The monsters and their habits. Each kind is a class that says only how it differs."""

import math

from pygame import Vector2

from recess.chase.arcade.hazards import WARNING_TICKS, Blast, Wave
from recess.chase.arcade.levels import way
from recess.chase.arcade.world import Monster, World
from recess.chase.rules import ACTOR_SCALE, FIELD, keep_in_field
from recess.kit import WIDTH

STEERING = 0.06  # how much of a turn is made in each tick

CHARGE_SPEED = 9
CRASH_TICKS = 110
WEB_RADIUS = 56
LURK_TICKS = 260
CLIMB_SPEED = 14
LEAP_HEIGHT = 130
LEAP_REACH = 300
GUARD_RING = 92
FLAME_GAP = 44
FLAMES = 8


class Hunter(Monster):
    """The ghost follows the hero through anything, but slowly, and turns wide."""

    def roam(self, game: World) -> None:
        """Steer towards the hero, or away from one who has just been bumped."""
        wanted = way(self.position, game.hero)
        if game.is_recovering():
            wanted = way(self.position, Vector2(FIELD.center))
        # lerp goes part of the way from one vector to another.
        self.heading = self.heading.lerp(wanted, STEERING)
        self.position = keep_in_field(self.position + self.heading * self.speed)


class Charger(Monster):
    """The boar shows its lane, runs down it until it crashes, and flattens other monsters."""

    rest_ticks = 130

    def take_aim(self, game: World) -> Vector2:
        """Follow the line through the hero as far as a rock or an edge."""
        end = self.position.copy()
        while True:
            ahead = end + self.heading * CHARGE_SPEED
            if game.plan.slide_round_rocks(ahead) != ahead:
                return end
            end = ahead

    def attack(self, game: World, aim: Vector2) -> None:
        """Paw the ground, and then charge."""
        if self.warning > 0:
            self.warning -= 1
            return
        self.position = self.position.move_towards(aim, CHARGE_SPEED)
        game.trample(self)
        if self.position == aim:
            self.calm_down()
            self.dizzy = CRASH_TICKS
            game.report("crash", aim)


class Ambusher(Monster):
    """The spider climbs out of sight, and waits above a sticky web on the way to the prize."""

    rest_ticks = 120
    lurk = 0

    def take_aim(self, game: World) -> Vector2:
        """Spin a web ahead of the hero, never under them."""
        self.warning = 0
        self.lurk = LURK_TICKS
        prize = game.target or Vector2(FIELD.center)
        web = game.plan.slide_round_rocks(game.hero + way(game.hero, prize) * 210)
        if game.hero_touches(web, 2 * WEB_RADIUS):
            return self.position.copy()
        return web

    def attack(self, game: World, aim: Vector2) -> None:
        """Climb and lurk. Drop when the hero is in the web, or when tired of waiting."""
        if self.lurk > 0:
            self.lurk -= 1
            self.height = min(self.height + CLIMB_SPEED, CLIMB_SPEED * WARNING_TICKS)
            if self.lurk == 0 or game.hero.distance_to(aim) < WEB_RADIUS:
                self.lurk = 0
                self.position = aim.copy()
                self.warning = WARNING_TICKS
                self.height = CLIMB_SPEED * WARNING_TICKS
                game.hazards.append(Blast("thud", aim))
                game.report("warn", aim)
        else:
            self.height -= CLIMB_SPEED
            super().attack(game, aim)


class Guard(Monster):
    """The penguin waddles round the crown."""

    def roam(self, game: World) -> None:
        """Head for a point a little further round the ring, or wander while the crown is away."""
        if game.target is None:
            super().roam(game)
        else:
            # Its last wander decides which way round it goes, so that two do not keep together.
            turn = 25 if self.next_heading.x > 0 else -25
            outwards = way(game.target, self.position).rotate(turn)
            self.walk_to(game, game.target + outwards * GUARD_RING)


class Leaper(Monster):
    """The frog jumps to where the hero is standing."""

    rest_ticks = 140

    def take_aim(self, game: World) -> Vector2:
        """Mark the landing."""
        landing = game.plan.slide_round_rocks(self.position.move_towards(game.hero, LEAP_REACH))
        game.hazards.append(Blast("thud", landing))
        return landing

    def attack(self, game: World, aim: Vector2) -> None:
        """Fly in an arc, and land as the warning ends."""
        self.position = self.position.lerp(aim, 1 / self.warning)
        self.height = LEAP_HEIGHT * math.sin(math.pi * self.warning / (WARNING_TICKS + 1))
        super().attack(game, aim)


class Mirror(Monster):
    """The mummy goes where the hero would be in a mirror, so the middle is the place to meet it."""

    def roam(self, game: World) -> None:
        """Walk towards the hero's reflection."""
        self.walk_to(game, Vector2(WIDTH - game.hero.x, game.hero.y))


class Breather(Monster):
    """The dragon lays a line of fire."""

    rest_ticks = 190

    def take_aim(self, game: World) -> Vector2:
        """Mark a row of flames towards the hero, which light one after another."""
        for number in range(1, FLAMES + 1):
            spot = self.position + self.heading * FLAME_GAP * number
            if spot != game.plan.slide_round_rocks(spot):
                break
            game.hazards.append(Blast("fire", spot, WARNING_TICKS + 3 * number))
        return self.position.copy()


class King(Monster):
    """The Troll King plods after the hero and stomps, more often with each crown that he loses."""

    radius = 76 * ACTOR_SCALE
    rest_ticks = 220

    def roam(self, game: World) -> None:
        """Walk towards the hero, or back to the middle after a bump."""
        self.walk_to(game, Vector2(FIELD.center) if game.is_recovering() else game.hero)

    def take_aim(self, game: World) -> Vector2:
        """Mark the reach of a shock wave."""
        self.rest -= 30 * game.caught
        game.hazards.append(Wave(self.position))
        return self.position.copy()

    def attack(self, game: World, aim: Vector2) -> None:
        """Jump on the spot."""
        self.height = 60 * math.sin(math.pi * self.warning / (WARNING_TICKS + 1))
        super().attack(game, aim)


# Each kind's class and speed.
KINDS: dict[str, tuple[type[Monster], float]] = {
    "troll": (Monster, 1.6),
    "bat": (Monster, 2.2),
    "pumpkin": (Monster, 1.2),
    "ghost": (Hunter, 1.7),
    "boar": (Charger, 1.3),
    "spider": (Ambusher, 1.8),
    "penguin": (Guard, 2.3),
    "frog": (Leaper, 0.9),
    "mummy": (Mirror, 2.4),
    "dragon": (Breather, 1.4),
    "king": (King, 1.0),
}
