"""What Arcade's monsters and charms can see and change, and the monster that all kinds build on."""

import random

from pygame import Vector2

from recess.chase.arcade.hazards import WARNING_TICKS, Hazard
from recess.chase.arcade.levels import plan_of, way
from recess.chase.rules import ENEMY_RADIUS, Enemy, Game
from recess.kit import TICKS_PER_SECOND, Event

DASH_TICKS = 12
RECHARGE_TICKS = 80
DIZZY_TICKS = 6 * TICKS_PER_SECOND
BONK_POINTS = 3
TURN_TICKS = 55  # the shortest time between the starts of two attacks
FLEE_SPEED = 2
NEAREST_AIM = 110  # nothing takes aim from so near that there is no room to answer


class Monster(Enemy):
    """A monster that wanders, as Classic's do. The other kinds inherit from it."""

    radius = ENEMY_RADIUS
    rest_ticks = 0  # the wait between attacks, or 0 if it makes none

    def __init__(self, kind: str, speed: float, position: Vector2, chance: random.Random) -> None:
        super().__init__(kind, speed, position, chance)  # runs Enemy's __init__
        self.rest = chance.randint(60, 120)
        self.dizzy = 0
        self.calm_down()

    def calm_down(self) -> None:
        """Give up any attack."""
        self.warning = 0
        self.height = 0.0  # how far it is above the ground
        self.aim: Vector2 | None = None  # where its attack will end
        self.is_wandering = False

    def is_harmful(self) -> bool:
        """Tell whether it is awake and on the ground."""
        return self.dizzy == 0 and self.height == 0

    def update(self, game: "World") -> None:
        """Lie dizzy, run from the sword, go on with an attack, or roam until it is time for one."""
        self.is_wandering = False
        if self.dizzy > 0:
            self.dizzy -= 1
        elif game.sword > 0:
            self.heading = way(game.hero, self.position)
            self.position = game.plan.slide_round_rocks(self.position + self.heading * FLEE_SPEED)
        elif self.aim is not None:
            self.attack(game, self.aim)
        else:
            self.roam(game)
            self.rest -= 1
            is_ready = self.rest_ticks > 0 and self.rest <= 0
            is_far = self.position.distance_to(game.hero) > NEAREST_AIM
            if is_ready and is_far and game.take_turn(self):
                self.rest = self.rest_ticks
                self.warning = WARNING_TICKS
                self.heading = way(self.position, game.hero)
                self.aim = self.take_aim(game)

    def roam(self, game: "World") -> None:
        """Wander by Classic's rule, and bounce off rocks."""
        self.is_wandering = True
        game.move_enemy(self)
        free = game.plan.slide_round_rocks(self.position)
        if free != self.position:
            outwards = way(self.position, free)
            if self.heading.dot(outwards) < 0:  # it is heading into the rock
                self.heading = self.heading.reflect(outwards)
        self.position = free

    def walk_to(self, game: "World", goal: Vector2) -> None:
        """Take a step towards a point."""
        if self.position != goal:
            self.heading = way(self.position, goal)
        self.position = game.plan.slide_round_rocks(self.position.move_towards(goal, self.speed))

    def take_aim(self, game: "World") -> Vector2:
        """Begin an attack, and say where it will end. The aim does not change after this."""
        return self.position.copy()

    def attack(self, game: "World", aim: Vector2) -> None:
        """Stand still until the warning is over."""
        self.warning -= 1
        if self.warning == 0:
            self.calm_down()


class World(Game):
    """The state of a level. `ArcadeGame` adds the rules that move it on."""

    enemies: list[Monster]  # type: ignore[assignment]
    events: list[Event]  # what has happened in this tick

    def start_level(self, level: int) -> None:
        """Set the level up as Classic does, with nothing left over from the last."""
        self.plan = plan_of(level)
        super().start_level(level)
        self.level_ticks = 0
        self.first_score = self.score
        self.caught = 0
        self.coins: list[Vector2] = []
        self.pickups: dict[str, Vector2] = {}
        self.hazards: list[Hazard] = []
        self.velocity = Vector2(0, 0)
        self.dash_way = Vector2(1, 0)
        self.dash_wanted = 0
        self.recharge = 0
        self.sword = 0
        self.charm = 0  # the ticks for which this level's charm still works
        self.bonks = 0
        self.next_turn = 0

    def report(self, kind: str, at: Vector2, points: int = 0) -> None:
        """Add to this tick's events, and score any points."""
        self.score += points
        self.events.append(Event(kind, at.x, at.y, points))

    def is_dashing(self) -> bool:
        """Tell whether a dash is under way."""
        return self.recharge > RECHARGE_TICKS - DASH_TICKS

    def is_recovering(self) -> bool:
        """Tell whether the hero is still immune, and so to be left alone."""
        return self.immune > 0

    def take_turn(self, monster: Monster) -> bool:
        """Let a monster start an attack, unless another has only just started one."""
        if self.level_ticks < self.next_turn or self.is_recovering():
            return False
        self.next_turn = self.level_ticks + TURN_TICKS
        self.report("warn", monster.position)
        return True

    def knock_out(self, monster: Monster, points: int) -> None:
        """Leave a monster dizzy and harmless for a while."""
        monster.calm_down()
        monster.dizzy = DIZZY_TICKS
        self.report("bonk", monster.position, points)

    def knock_out_near(self, centre: Vector2, reach: float, spared: Monster | None = None) -> None:
        """Knock out each monster that is within reach of a point."""
        for monster in self.enemies:
            is_near = monster.position.distance_to(centre) < reach + monster.radius
            if is_near and monster is not spared and monster.is_harmful():
                self.knock_out(monster, BONK_POINTS)

    def trample(self, boar: Monster) -> None:
        """Knock out each monster that a charging boar runs into."""
        self.knock_out_near(boar.position, boar.radius, spared=boar)
