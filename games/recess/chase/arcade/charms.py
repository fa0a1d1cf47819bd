"""The charms. Each land hides one, whose spell bends a rule of the game for a few seconds."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Vector2

from recess.chase.arcade.hazards import WARNING_TICKS
from recess.chase.arcade.levels import way
from recess.chase.arcade.world import World
from recess.kit import TICKS_PER_SECOND

EXTRA_PACE = 0.4
LANTERN_REACH = 130
LANTERN_PUSH = 3.5
MAGNET_PULL = 6
GEM_ORBIT = 76
GEM_RADIUS = 20
FLUTE_PULL = 5
# With the feather, a dash is ready again this much sooner.
FEATHER_TICKS = 50
# The bubble blinks in its last ticks, so the shield keeps it above them.
SHIELD_TICKS = 45
BELL_TICKS = 2 * TICKS_PER_SECOND
BELL_REACH = 170


def hurry(game: World) -> None:
    """Add to each step."""
    if not game.is_dashing():
        game.hero = game.plan.slide_round_rocks(game.hero + game.velocity * EXTRA_PACE)


def repel(game: World) -> None:
    """Push monsters out of the light. One that has taken aim keeps to it."""
    for monster in game.enemies:
        if monster.aim is None and monster.position.distance_to(game.hero) < LANTERN_REACH:
            push = way(game.hero, monster.position) * LANTERN_PUSH
            monster.position = game.plan.slide_round_rocks(monster.position + push)


def attract(game: World) -> None:
    """Pull every coin to the hero."""
    for coin in game.coins:
        coin.move_towards_ip(game.hero, MAGNET_PULL)  # ip is "in place": it changes the coin


def gem_position(game: World) -> Vector2:
    """Say where the gem is, on its way round the hero."""
    return game.hero + Vector2(GEM_ORBIT, 0).rotate(8 * game.tick)


def orbit(game: World) -> None:
    """Knock out each monster that the gem meets."""
    game.knock_out_near(gem_position(game), GEM_RADIUS)


def freeze(game: World) -> None:
    """Hold every monster still and harmless. As they thaw, they give their usual warning."""
    for monster in game.enemies:
        monster.calm_down()
        monster.dizzy = max(monster.dizzy, WARNING_TICKS)


def lure(game: World) -> None:
    """Draw the crown to the hero, faster than it can run away."""
    if game.target is not None:
        game.target = game.plan.slide_round_rocks(game.target.move_towards(game.hero, FLUTE_PULL))


def refresh(game: World) -> None:
    """Cut the dash's recharge short."""
    if game.recharge <= FEATHER_TICKS:
        game.recharge = 0


def protect(game: World) -> None:
    """Keep the hero in a bubble, which outlasts the spell by a moment."""
    game.immune = max(game.immune, SHIELD_TICKS)


def toll(game: World) -> None:
    """Ring now and then, and knock out each monster that is near."""
    if game.charm % BELL_TICKS == 0:
        game.report("bell", game.hero)
        game.knock_out_near(game.hero, BELL_REACH)


class Charm(NamedTuple):
    """What the player is told, how long the spell lasts, and what it does in each tick."""

    tip: str
    ticks: int
    spell: Callable[[World], None]  # a function's name without brackets, to call later


SHORT = 5 * TICKS_PER_SECOND
LONG = 10 * TICKS_PER_SECOND
CHARMS = {
    "boots": Charm("The boots make you faster", LONG, hurry),
    "lantern": Charm("Monsters shy from the lantern", LONG, repel),
    "magnet": Charm("The magnet pulls in coins", LONG, attract),
    "gem": Charm("The gem circles you and knocks monsters out", LONG, orbit),
    "snowflake": Charm("The snowflake freezes every monster", SHORT, freeze),
    "flute": Charm("The crown follows the flute", LONG, lure),
    "feather": Charm("With the feather, dash again and again", LONG, refresh),
    "shield": Charm("Nothing gets through the shield", SHORT, protect),
    "bell": Charm("The bell knocks out all who are near", 3 * BELL_TICKS, toll),
}
