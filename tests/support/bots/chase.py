"""Plays the chase through `Controls` alone, and sets up scenes for its tests."""

import random
from collections import deque
from typing import NamedTuple

from pygame import Vector2

from recess.chase.arcade.game import DASH_SPEED, ArcadeGame
from recess.chase.arcade.hazards import WAVE_REACH, WAVE_SPEED, Wave
from recess.chase.arcade.monsters import CHARGE_SPEED
from recess.chase.arcade.world import DASH_TICKS, RECHARGE_TICKS
from recess.chase.draw import SWERVE_TICKS
from recess.chase.rules import FIELD, HERO_RADIUS, HERO_SPEED, Controls, Game, keep_in_field

GAMES = {"classic": Game, "arcade": ArcadeGame}
MOVES = [Controls(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]
STEPS = {
    move: Vector2(move.x, move.y).normalize() * HERO_SPEED if any(move) else Vector2()
    for move in MOVES
}
REACTION_TICKS = 15
# A person does not change keys sixty times a second.
HOLD_TICKS = 6
LOOK_AHEAD = 6, 14, 24
ELBOW_ROOM = 90


class Runner:
    """Runs for the prize and shies from monsters. Each key lands 15 ticks after it is chosen.

    It knows where things are, how they are moving and which keys it has chosen. It does not
    foresee bounces or read the arrows that warn of a swerve.
    """

    def __init__(self):
        self.chosen = deque([Controls()] * REACTION_TICKS)

    def __call__(self, game):
        self.chosen.append(self.chosen[-1] if game.tick % HOLD_TICKS else self.choose(game))
        return self.chosen.popleft()

    def choose(self, game):
        hero = game.hero
        for move in self.chosen:
            hero = keep_in_field(hero + STEPS[move])
        goal = game.target or FIELD.center
        dangers = {
            ticks: [
                enemy.position + enemy.heading * enemy.speed * (REACTION_TICKS + ticks)
                for enemy in game.enemies
            ]
            for ticks in LOOK_AHEAD
        }

        def cost(move):
            total = (hero + STEPS[move] * HOLD_TICKS).distance_to(goal)
            for ticks, monsters in dangers.items():
                at = keep_in_field(hero + STEPS[move] * ticks)
                total += sum(3 * max(0, ELBOW_ROOM - at.distance_to(each)) for each in monsters)
            return total

        return min(MOVES, key=cost)


class Skill(NamedTuple):
    reaction: int  # ticks from seeing to pressing
    slop: float  # the standard deviation of its guess at where a thing will be, in pixels
    attention: int  # how many dangers it can watch
    lapse_seconds: float  # the mean time between half-seconds in which it watches none
    dashes: bool


POOR = Skill(reaction=24, slop=22, attention=2, lapse_seconds=4, dashes=False)
GOOD = Skill(reaction=15, slop=8, attention=5, lapse_seconds=20, dashes=True)
GLANCES = 3, 8, 14, 22
PERSONAL_SPACE = 42


class Adventurer:
    """Plays Arcade by keys, late and imperfectly, from what the screen shows."""

    def __init__(self, skill, seed):
        self.skill = skill
        self.random = random.Random(f"adventurer {seed}")
        self.chosen = deque([Controls()] * skill.reaction)
        self.lapse_ends = 0

    def __call__(self, game):
        held = self.chosen[-1]._replace(action=False)
        self.chosen.append(held if game.tick % HOLD_TICKS else self.choose(game))
        return self.chosen.popleft()

    def choose(self, game):
        hero, velocity, recharge = game.hero, game.velocity, game.recharge
        dash = game.dash_way
        for x, y, action in self.chosen if game.banner < self.skill.reaction else ():
            step, recharge = STEPS[Controls(x, y)], max(0, recharge - 1)
            if action and not recharge:
                recharge, dash = RECHARGE_TICKS, step / HERO_SPEED
            velocity = game.next_velocity(hero, velocity, step)
            is_dashing = recharge > RECHARGE_TICKS - DASH_TICKS
            hero = game.plan.slide_round_rocks(
                hero + (dash * DASH_SPEED if is_dashing else velocity)
            )
        if self.random.random() < HOLD_TICKS / 60 / self.skill.lapse_seconds:
            self.lapse_ends = game.tick + 30
        is_safe = max(game.sword, game.immune - 20) > 2 * self.skill.reaction
        dangers = [] if is_safe or game.tick < self.lapse_ends else self.watched(game, hero)
        goal, is_icy = self.goal(game, hero), game.plan.is_icy(hero)

        def cost(move):
            step = STEPS[move._replace(action=False)]
            if is_icy and not move.action:
                step = velocity.lerp(step, 0.55)
            total = 70 * move.action
            for ticks in GLANCES:
                boost = (DASH_SPEED / HERO_SPEED - 1) * min(ticks, DASH_TICKS) * move.action
                at = game.plan.slide_round_rocks(hero + step * (ticks + boost))
                total += at.distance_to(goal) * (ticks == GLANCES[1])
                for danger in () if move.action and ticks < 16 else dangers:
                    total += max(0, PERSONAL_SPACE - danger(at, ticks)) ** 2 / (4 + ticks / 2)
            return total

        moves = MOVES.copy()
        if self.skill.dashes and not recharge:
            moves += [move._replace(action=True) for move in MOVES[1:]]
        return min(moves, key=cost)

    def goal(self, game, hero):
        prey = [each.position for each in game.enemies if game.sword > 50 and each.is_harmful()]
        prizes = [*game.pickups.values()] or prey or game.coins or [game.target or FIELD.center]
        return min(prizes, key=hero.distance_to)

    def watched(self, game, hero):
        """The nearest dangers, each a function from a place and a time to the room left there."""
        seen = [self.watch_monster(each) for each in game.enemies if each.dizzy < 45]
        seen += [self.watch_hazard(each) for each in game.hazards]
        seen.sort(key=lambda danger: min(danger(hero, 0), danger(hero, 20)))
        return seen[: self.skill.attention]

    def blur(self, point):
        return point + [self.random.gauss(0, self.skill.slop) for _ in "xy"]

    def watch_monster(self, monster):
        start, late = self.blur(monster.position), self.skill.reaction
        reach, aim = monster.radius + HERO_RADIUS, monster.aim
        has_arrow = monster.is_wandering and monster.ticks_to_turn < SWERVE_TICKS
        swerve = monster.ticks_to_turn if has_arrow else 999

        def room(at, ticks):
            if aim is None:
                moving = max(0, late + ticks - monster.dizzy)
                turned = max(0, moving - swerve)
                ahead = monster.heading * (moving - turned) + monster.next_heading * turned
                return at.distance_to(keep_in_field(start + ahead * monster.speed)) - reach
            if monster.kind != "boar":
                return at.distance_to(aim) - reach
            along = (at - start).dot(monster.heading)
            is_due = monster.warning + along / CHARGE_SPEED - late - ticks < 25
            return at.distance_to(start.move_towards(aim, max(0, along) * is_due)) - reach

        return room

    def watch_hazard(self, hazard):
        centre = self.blur(hazard.position)

        def room(at, ticks):
            age = self.skill.reaction + ticks - hazard.warning
            if isinstance(hazard, Wave):
                radius = hazard.radius + WAVE_SPEED * age
                gap = abs(at.distance_to(centre) - radius) - HERO_RADIUS
                return gap if age > 0 and radius < WAVE_REACH + 20 else 999
            gap = at.distance_to(centre) - hazard.radius - HERO_RADIUS
            return gap if -25 < age < hazard.ticks_left + 4 else 999

        return room


class Masher:
    """Changes keys at random, about five times a second."""

    def __init__(self, seed):
        self.random = random.Random(f"masher {seed}")
        self.move = Controls()

    def __call__(self, game):
        if self.random.random() < 1 / 12:
            self.move = self.random.choice(MOVES)
        return self.move


def magnet(game):
    """Run at the nearest monster."""
    gap = min((enemy.position - game.hero for enemy in game.enemies), key=Vector2.length)
    return Controls((gap.x > 5) - (gap.x < -5), (gap.y > 5) - (gap.y < -5))


def end_game(player):
    """Bring a started app to an end screen with keys alone."""
    held = set()
    while player.state["phase"] == "playing":
        x, y, _ = magnet(player.game)
        wanted = {["LEFT", "", "RIGHT"][x + 1], ["UP", "", "DOWN"][y + 1]} - {""}
        player.up(*held - wanted).down(*wanted - held).tick()
        held = wanted
    player.up(*held)


def play(game, bot, ticks=36_000):
    """Let a bot play until the game ends."""
    while not game.outcome and game.tick < ticks:
        game.update(bot(game))
    return game


# The rest set up scenes for the tests of the rules.


def run(game, ticks, controls=MOVES[0]):
    """Play some ticks, and list the kinds of event."""
    return [event.kind for _ in range(ticks) for event in game.update(controls)]


def under_way(game):
    """Wait for the level's banner to go."""
    run(game, game.banner)
    return game


def hold_still(game):
    """Stop the enemies where they are."""
    for enemy in game.enemies:
        enemy.speed = 0
    return game


def catch(game):
    """Put the target on the hero."""
    game.target = game.hero.copy()


def strike(game):
    """Put an enemy on the hero."""
    game.enemies[0].position = game.hero.copy()
