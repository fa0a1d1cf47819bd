"""Plays the shooter through `Controls` alone, and sets up scenes for its tests."""

import random
from collections import deque
from itertools import pairwise
from typing import NamedTuple

from pygame.math import clamp

from recess.shooter.arcade.bosses import RAM_TICKS
from recess.shooter.arcade.game import ArcadeGame
from recess.shooter.arcade.hazards import INK_SPEED, Bolt
from recess.shooter.rules import HERO_SPEED, HERO_Y, SHOT_SPEED, TARGET_SPEED, Controls, Game

GAMES = {"classic": Game, "arcade": ArcadeGame}
IDLE = Controls()


def hunter(game):
    """In Classic, get under a target that has no shot coming, fire, and step away from danger."""
    hero = game.hero
    for target in game.targets:
        gap = hero - target.position
        if -45 < gap.y < 110 and abs(gap.x) < 50:
            cornered = not 90 < target.position.x < 710
            away = 400 - target.position.x if cornered else gap.x
            return Controls(move=1 if away > 0 else -1)
    for target in game.targets:
        is_covered = any(abs(shot.x - target.position.x) < 25 for shot in game.shots)
        if target.position.y < HERO_Y - 200 and not is_covered:
            return Controls(aim=target.position.x, hold=abs(hero.x - target.position.x) < 12)
    return IDLE


def magnet(game):
    """Stand under the next target and never fire."""
    above = [target.position for target in game.targets if target.position.y < HERO_Y]
    return Controls(aim=max(above, key=lambda position: position.y).x) if above else IDLE


class Skill(NamedTuple):
    reaction: int  # ticks from seeing to pressing
    slop: float  # the standard deviation of its guess at where a thing will be, in pixels
    attention: int  # how many dangers it can watch
    lapse_seconds: float  # the mean time between half-seconds in which it watches none


POOR = Skill(reaction=24, slop=30, attention=1, lapse_seconds=2)
GOOD = Skill(reaction=15, slop=15, attention=4, lapse_seconds=12)
# A person does not change keys sixty times a second.
HOLD_TICKS = 4
PLANS = [(0, 0), *((way, ticks) for way in (-1, 1) for ticks in (4, 10, 18, 30))]


class Pilot:
    """Plays Arcade by keys with fire held, late and imperfectly, from what the screen shows."""

    def __init__(self, skill, seed):
        self.skill = skill
        self.random = random.Random(f"pilot {seed}")
        self.chosen = deque([0] * skill.reaction)
        self.lapse_ends = 0

    def __call__(self, game):
        self.chosen.append(self.chosen[-1] if game.tick % HOLD_TICKS else self.choose(game))
        return Controls(move=self.chosen.popleft(), hold=True)

    def choose(self, game):
        x = game.hero.x
        for move in self.chosen:
            x = clamp(x + move * HERO_SPEED, 42, 758)
        if self.random.random() < HOLD_TICKS / 60 / self.skill.lapse_seconds:
            self.lapse_ends = game.tick + 30
        dangers = [] if game.tick < self.lapse_ends else self.watched(game, x)
        goal = self.goal(game, x) + self.random.gauss(0, self.skill.slop)

        def cost(plan):
            way, ticks = plan
            total = abs(x + way * HERO_SPEED * ticks - goal)
            for start, end, middle, reach in dangers:
                first, last = (
                    clamp(x + way * HERO_SPEED * clamp(time, 0, ticks), 42, 758)
                    for time in (start, end)
                )
                gap = max(min(first, last) - middle, middle - max(first, last), 0)
                total += max(0, reach + 22 - gap) ** 2 * 60 / (20 + max(start, 0))
            return total

        return min(PLANS, key=cost)[0]

    def watched(self, game, x):
        """The most pressing dangers, timed from when the next key lands, and a little misjudged."""
        late, slop = self.skill.reaction, self.skill.slop
        seen = [
            (start - late, end - late, middle + self.random.gauss(0, slop), reach)
            for start, end, middle, reach in dangers(game)
            if end > late and start < late + 60
        ]
        seen.sort(key=lambda danger: 5 * danger[0] + abs(danger[2] - x))
        return seen[: self.skill.attention]

    def goal(self, game, x):
        """Go for a wall's door, a gift, the boss, or the nearest jelly that can still be shot."""
        wall = sorted(each.position.x for each in game.hazards if each.position.y < HERO_Y)
        if len(wall) > 10:
            left, right = max(pairwise(wall), key=lambda two: two[1] - two[0])
            return (left + right) / 2
        for _, position in game.powers.gifts:
            if 330 < position.y < HERO_Y + 30:
                return position.x
        if game.boss:
            return game.boss.position.x
        lowest = HERO_Y - 150 - self.skill.reaction * SHOT_SPEED * game.pace()
        seen = [each.position for each in game.targets if each.is_in_sight()]
        return min((at.x for at in seen if at.y < lowest), key=lambda at: abs(at - x), default=400)


def dangers(game):
    """Yield (from tick, to tick, x, half width) for all that is heading for the hero's row."""
    pace = game.enemy_pace()

    def falling(position, velocity, wait, reach):
        if position.y > 0 and velocity.y > 1:
            ticks = (HERO_Y - position.y) / velocity.y
            passing = reach / velocity.y
            width = reach * velocity.length() / velocity.y
            yield (
                wait + ticks - passing,
                wait + ticks + passing,
                (position + velocity * ticks).x,
                width,
            )

    for enemy in game.targets:
        if getattr(enemy, "hover", 0) <= 0:
            velocity = enemy.course * TARGET_SPEED * pace
            yield from falling(enemy.position, velocity, enemy.warning, 19 + 20 * enemy.size)
    for each in game.hazards:
        if isinstance(each, Bolt):
            yield each.warning, each.warning + each.ticks_left, each.position.x, 33
        else:
            yield from falling(each.position, each.heading * INK_SPEED * pace, each.warning, 27)
    boss = game.boss
    if boss and boss.ram:
        bottom = boss.warning + boss.ram - RAM_TICKS / 2
        yield bottom - 12, bottom + 12, boss.lane, 77


def play(game, bot, ticks=40_000):
    """Let a bot play until the game ends."""
    while not game.outcome and game.tick < ticks:
        game.update(bot(game))
    return game


def run(game, ticks, controls=IDLE):
    """Play some ticks, and list the kinds of event."""
    return [event.kind for _ in range(ticks) for event in game.update(controls)]


def clear(game):
    """Empty the sky, and let nothing more come."""
    game.targets.clear()
    game.spawn_targets = lambda: None
    return game


def end_game(player):
    """Bring a started app to an end screen with keys alone."""
    player.down("LEFT")
    while player.state["phase"] == "playing":
        player.tick()
    player.up("LEFT")
