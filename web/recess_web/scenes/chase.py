"""Sets up Arcade scenes for the front page's picture and the benchmark. Players never load it."""

from pygame import Vector2

from recess.chase.app import Chase
from recess.chase.arcade.levels import LEVELS
from recess.chase.rules import AWAY_TICKS, FIELD, Controls, start_position

# Each monster in the picture, where it is, and where it is heading, in degrees.
POSED = (
    ("boar", (130, 500), -14),
    ("ghost", (150, 300), 10),
    ("penguin", (700, 440), 160),
    ("troll", (290, 190), 35),
    ("bat", (700, 150), 160),
    ("frog", (470, 170), 100),
    ("mummy", (590, 535), 200),
)


def pose(app: Chase) -> None:
    """Set up a moment worth showing: the hero dashing for the crown, with monsters closing in."""
    app.screens.start()
    app.game = game = app.arcade.new_game(seed=1)
    game.plan = game.plan._replace(monsters=" ".join(kind for kind, _, _ in POSED), rocks=())
    game.enemies = [game.new_enemy(n, Vector2(at)) for n, (_, at, _) in enumerate(POSED)]
    for monster, (kind, _, angle) in zip(game.enemies, POSED, strict=True):
        app.arcade.art.load_monster(kind)
        monster.heading, monster.ticks_to_turn = Vector2(1, 0).rotate(angle), 100
    game.banner, game.level_ticks, game.score, game.caught, game.sword_coins = 0, 999, 184, 3, 17
    game.hero, game.target, game.target_age = Vector2(260, 365), Vector2(570, 365), 100
    game.enemies[0].rest = 0
    for tick in range(22):
        game.update(Controls(x=1, action=tick == 12))
        app.kick_dust()
        app.effects.update()


def keep_busy(app: Chase, crowd: int = 1) -> None:
    """Hold the game in its busiest scene, with `crowd` times the enemies. Call it every frame."""
    if app.screens.phase != "playing":
        app.screens.start()
    game = app.arcade.game
    if game.level != len(LEVELS):
        game.start_level(len(LEVELS))
    count = (len(LEVELS) + 2) * crowd
    for number in range(len(game.enemies), count):
        game.enemies.append(game.new_enemy(number, start_position(number, count)))
    game.banner, game.caught, game.sword_coins = 0, 3, 0
    # Monsters leave an immune hero alone, so a dash that has just ended is the shelter.
    game.recharge = 68
    game.hero = FIELD.center + Vector2(170, 0).rotate(2 * game.tick)
    game.charm = 61  # the bell shows, and never rings
    # A catch every second keeps coins and sparks in the air.
    if game.countdown < AWAY_TICKS - 60:
        game.target = game.hero.copy()
