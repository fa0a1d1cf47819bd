"""Plays the platformer through `Controls` alone."""

import math
import random
from collections import deque
from copy import copy

from recess.platformer.arcade.course import EARTH
from recess.platformer.arcade.game import ArcadeGame
from recess.platformer.hero import GROUND, Controls
from recess.platformer.rules import Game

GAMES = {"classic": Game, "arcade": ArcadeGame}
REACTION = 15
# A person's timing is off by up to this many ticks either way.
WOBBLE = 3
# Ticks of holding jump, and ticks from the press to the top, for a leap and for a hop.
LEAP = 45, 20
HOP = 4, 11


class Hiker:
    """Classic: walks right, and stands to jump a wave, which it sees `REACTION` ticks late."""

    def __init__(self, seed=0):
        self.chance = random.Random(seed)
        self.sights = deque([[]] * REACTION, maxlen=REACTION + 1)
        self.error = 0
        self.hold = 0

    def __call__(self, game):
        threats = self.look(game)
        self.hold -= 1
        if game.hero.air_ticks:
            return Controls(hold=self.hold > 0)
        if threats and threats[0][0] < 34:
            return self.meet(threats)
        return Controls(move=1)

    def look(self, game):
        """List (ticks until it arrives, kind) for what it has seen on the screen."""
        hero = game.hero
        visible = [each for each in game.enemies if each.coming and abs(each.x - hero.x) < 420]
        self.sights.append([(each.x, each.heading, each.speed, each.kind) for each in visible])
        threats = [
            (heading * (hero.x - x) / speed - REACTION, kind)
            for x, heading, speed, kind in self.sights[0]
        ]
        return sorted(each for each in threats if each[0] > -5)

    def meet(self, threats):
        """Jump so as to be at the top over the middle of a pack."""
        first, kind = threats[0]
        pack = [ticks for ticks, _ in threats if ticks < first + 20]
        hold, to_top = HOP if len(pack) == 1 and kind == "hedgehog" else LEAP
        if (pack[0] + pack[-1]) / 2 > to_top + self.error:
            return Controls()
        self.hold, self.error = hold, self.chance.randint(-WOBBLE, WOBBLE)
        return Controls(jump=True, hold=True)


class Racer:
    """Arcade: runs for home as a person would.

    It takes `reaction` ticks to notice an animal. Each press is mistimed by a normal error of
    `wobble` ticks, and each landing is aimed that many strides off.
    """

    def __init__(self, seed=0, reaction=REACTION, wobble=0):
        self.chance = random.Random(seed)
        self.reaction, self.wobble = reaction, wobble
        self.seen = {}
        self.hold = 0
        self.crossing = False
        self.slip()

    def slip(self):
        self.error = self.chance.gauss(0, self.wobble)

    def __call__(self, game):
        threats = self.look(game)
        self.hold -= 1
        hero = game.hero
        if hero.in_wind:
            self.crossing = True
            return Controls(move=1, hold=True)
        if hero.footing is None and not (self.crossing is None and hero.can_jump()):
            return Controls(move=self.steer(game, threats), hold=self.hold > 0)
        self.crossing = False
        return self.meet(game, threats) or self.travel(game, threats)

    def look(self, game):
        """List (ticks until it arrives, animal) for each animal that it has had time to notice."""
        hero = game.hero
        visible = [each for each in game.enemies if each.coming and abs(each.x - hero.x) < 430]
        self.seen = {each: self.seen.get(each, 0) + 1 for each in visible}
        noticed = [each.x for each, ticks in self.seen.items() if ticks > self.reaction]
        threats = [
            (-each.distance_past(hero) / max(1, each.speed - each.heading * hero.velocity), each)
            for each in visible
            # A pack is seen as one thing.
            if any(abs(each.x - x) < 100 for x in noticed)
        ]
        return sorted(threats, key=lambda threat: threat[0])

    def jump(self, hold, move=1):
        self.hold = hold
        self.slip()
        return Controls(move, jump=True, hold=True)

    def meet(self, game, threats):
        """Duck, stay down or jump, as the nearest animal calls for. Stand still for the king."""
        hero = game.hero
        threats = [each for each in threats if hero.y - 70 < each[1].level < hero.y + 20]
        move = int(not game.course.has_pit(hero.x, hero.x + 260) and hero.y == GROUND)
        if not game.leg.maps and game.home is None:
            move = 0
        if not threats:
            return None if game.leg.maps or game.home else Controls()
        first, animal = threats[0]
        pack = [ticks for ticks, _ in threats if ticks < first + 20]
        if animal.kind in ("crow", "goose"):
            return Controls(move, duck=first < 12 + self.error)
        if animal.kind == "frog":
            return Controls(move)
        hold, lead = (8, 14) if len(pack) == 1 and animal.size()[1] < 30 else LEAP
        if animal.kind == "king":
            lead = 32
        if (pack[0] + pack[-1]) / 2 > lead + self.error:
            return Controls(move)
        return self.jump(hold, move)

    def travel(self, game, threats):
        """Run on, over traps and pits. Wait at an edge until the way across is clear."""
        hero, course = game.hero, game.course
        speed = max(5, hero.velocity)
        for trap in course.traps:
            ticks = (trap.x - hero.x) / speed
            if trap.kind != "fish" and trap.y == hero.y and 0 < ticks < 14 + self.error:
                self.crossing = True
                return self.jump(12)
        edge = hero.footing.right if hero.footing else self.edge
        for ledge in course.ledges:
            if ledge.left == edge and ledge.top == hero.y:
                edge = ledge.right if ledge.kind in EARTH else math.inf
        self.edge = edge
        ticks = (edge - hero.x) / speed
        if hero.y < GROUND and not course.has_pit(edge, edge + 120):
            return Controls(move=int(ticks > 4 or not game.wave_is_coming()))
        if ticks < 7 and hero.footing and not self.way_is_clear(game, max(0, ticks)):
            return Controls()
        if ticks < 1.5 + self.error:
            self.crossing = True
            return self.jump(LEAP[0])
        # None marks that it is about to jump, and will even if it has just left the ledge.
        self.crossing = None
        return Controls(move=1)

    def way_is_clear(self, game, wait):
        """Tell whether a leap from the edge would miss the fish, and reach what drifts."""
        hero, start = game.hero, game.tick + round(wait)
        for trap in game.course.traps:
            if trap.kind == "fish" and 0 < trap.x - hero.x < 200:
                age = (trap.age + (trap.x - hero.x) / 5) % 150
                return not 0 < age < 66
        ahead = [each for each in game.course.ledges if each.left - hero.footing.left > 0]
        ledge = copy(min(ahead, key=lambda each: each.left))
        if "raft" not in (ledge.kind, hero.footing.kind) and ledge.kind != "balloon":
            return True
        ledge.move(start + 34)
        return hero.y - ledge.top < 100 and ledge.left - self.edge < 150

    def steer(self, game, threats):
        """In the air, make for the furthest ledge in easy reach, and stop over it."""
        hero = game.hero
        if not game.leg.maps and game.home is None:
            return 0
        speed, target = max(5, hero.velocity), None
        gravity = 0.7 if hero.bounced else 0.75
        for ledge in game.course.ledges:
            drop = hero.fall_speed**2 + 2 * gravity * (ledge.top - hero.y)
            if drop > 0 and ledge.right > hero.x - 14:
                reach = hero.x + speed * (math.sqrt(drop) - hero.fall_speed) / gravity
                if reach > ledge.left + 10 and (target is None or ledge.left > target.left):
                    target = ledge
        if target is None or game.course.has_wind(target.right + 20):
            return 1
        if not (self.crossing or hero.bounced) and game.wave_is_coming():
            return int(not game.course.has_pit(hero.x, hero.x + 60))
        room = min(70, (target.right - target.left) / 2)
        return int(hero.x < target.right - room + 5 * self.error)


def good(seed):
    """A practised player: a quarter of a second to react, and presses within about 55 ms."""
    return Racer(seed, reaction=15, wobble=3.3)


def poor(seed):
    """A beginner: over a third of a second to react, and presses within about 90 ms."""
    return Racer(seed, reaction=22, wobble=5.4)


class Masher:
    """Holds random keys, and changes its mind about six times a second."""

    def __init__(self, seed=0):
        self.chance = random.Random(seed)
        self.held = Controls()

    def __call__(self, game):
        chance, before = self.chance, self.held
        if chance.random() < 0.1:
            self.held = Controls(
                chance.randint(-1, 1), hold=chance.random() < 0.5, duck=chance.random() < 0.25
            )
        return self.held._replace(jump=self.held.hold and not before.hold)


def end_game(player):
    """Bring a started app to an end screen: standing still is enough."""
    while player.state["phase"] == "playing":
        player.tick()
