"""Plays the joust through `Controls` alone. A bot is a function of the game."""

import random
from collections import deque

from pygame import Vector2

from recess.joust.arcade.game import ArcadeGame
from recess.joust.arcade.hazards import WARNING_TICKS
from recess.joust.arcade.tournament import MATCHES, Tournament
from recess.joust.computer import STRENGTHS, Computer, sign
from recess.joust.rules import HIGHEST, Controls, Game

GAMES = {"classic": Game, "arcade": ArcadeGame}
REACTION = 15
# Ticks to react, the fewest ticks between flaps, the error in judging a height (a standard
# deviation, in pixels), the share of hazards noticed, and whether it flees a higher rival.
PEOPLE = {
    "poor": (24, 14, 45, 0.3, False),
    "fair": (18, 11, 24, 0.65, True),
    "good": (14, 9, 12, 0.9, True),
}


def statue(side, seed):
    """Never press anything."""
    return lambda game: Controls()


def runner(side, seed):
    """Hold one direction for ever, on foot."""
    return lambda game: Controls(move=1 if seed % 2 else -1)


def camper(side, seed):
    """Stay at home and flap flat out, against the ceiling."""
    return lambda game: Controls(flap=game.tick % 8 == 0)


def beginner(side, seed):
    """Head for the other bird, and flap about four times a second unless well above it."""
    chance = random.Random(seed)
    seen = deque(maxlen=REACTION)

    def controls(game):
        seen.append(game.gap(game.birds[side].position, game.birds[1 - side].position))
        rested = game.birds[side].since_flap >= 10 and chance.random() < 0.2
        return Controls(sign(seen[0].x), rested and seen[0].y < 60)

    return controls


def masher(side, seed):
    """Head for the other bird, flapping flat out."""
    steer, chance = beginner(side, seed), random.Random(seed)
    return lambda game: Controls(steer(game).move, (game.tick + chance.randrange(2)) % 8 == 0)


def person(skill):
    """Make a bot that sees its rival late, misjudges heights, and misses some warnings."""
    reaction, rest, error, alertness, is_wary = PEOPLE[skill]

    def bot(side, seed):
        chance, seen, noticed = random.Random(seed), deque(maxlen=reaction), {}
        plan = {"move": 0, "until": 0, "error": 0}

        def lanes(game, me):
            for hazard in game.hazards:
                is_seen = noticed.setdefault(hazard, chance.random() < alertness)
                offset = hazard.offset(me.position)
                if is_seen and hazard.age + WARNING_TICKS > reaction and offset.length() < 65:
                    yield hazard, offset

        def controls(game):
            me, rival = game.birds[side], game.birds[1 - side]
            if game.egg:
                seen.clear()
                return Controls()
            seen.append(rival.position + Vector2(rival.velocity.x * reaction, 0))
            gap = game.gap(me.position, seen[0])
            floor = max(seen[0].y - 50 - 0.3 * abs(gap.x), HIGHEST + 54 + error)
            move = -sign(gap.x) if is_wary and gap.y < 0 and abs(gap.x) < 220 else sign(gap.x)
            for sphere in game.spheres:
                way = sphere.position - me.position
                if -110 < way.y < 0 and abs(way.x) < 60 and floor < sphere.position.y:
                    move = -sign(way.x)
            for hazard, offset in lanes(game, me):
                if hazard.direction.y == 0:
                    floor = hazard.position.y + 105
                elif hazard.kind.effect != "lift":
                    move = sign(offset.x + 20 * me.velocity.x)
            if game.tick >= plan["until"]:
                plan.update(move=move, until=game.tick + chance.randint(6, 16))
            is_low = me.on_ground or me.position.y > floor + plan["error"]
            flap = is_low and me.since_flap >= rest and chance.random() < 0.5
            if flap:
                plan["error"] = chance.gauss(0, error)
            return Controls(plan["move"], flap and game.age > reaction)

        return controls

    return bot


def climb(skill, strength, seed):
    """Play the tournament to the first loss or the crown, and list each match that was played."""
    tournament, games = Tournament(strength, seed), []
    while tournament.losses == 0 and tournament.wins < MATCHES:
        game, rival = tournament.next_match()
        bot = person(skill)(0, 1000 * seed + len(games))
        while game.outcome is None:
            assert game.tick < 30_000
            game.update((bot(game), rival.controls(game)))
        tournament.record(game.winner == 0)
        games.append(game)
    return games


def computer(strength):
    """Make the game's own computer into a bot."""
    return lambda side, seed: Computer(STRENGTHS[strength], side, seed).controls


def match(mode, seed, left, right, most_ticks=20_000):
    """Play two bots against each other, until one wins or the ticks run out."""
    game = GAMES[mode](seed)
    first, second = left(0, seed), right(1, seed + 1001)
    while game.winner is None and game.tick < most_ticks:
        game.update((first(game), second(game)))
    return game


def end_game(player):
    """Bring a started app to its end screen with keys alone: hop along into the other bird."""
    player.down("D")
    while player.state["phase"] == "playing":
        assert player.state["tick"] < 20_000
        if player.game.birds[0].on_ground:
            player.down("W").up("W")
        player.tick()
    player.up("D")
