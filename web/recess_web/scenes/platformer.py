"""Sets up Arcade scenes for the front page's picture and the benchmark. Players never load it."""

from recess.kit import WIDTH
from recess.platformer.app import Platformer
from recess.platformer.arcade.animals import KINDS
from recess.platformer.arcade.course import LEG, PIECE
from recess.platformer.arcade.game import FEATHER_TICKS, ArcadeGame, Pickup
from recess.platformer.arcade.lands import LANDS, LEGS
from recess.platformer.hero import GROUND, Controls

# As many animals as the largest wave has, with the largest pictures among them.
BUSIEST_WAVE = "ppss"
# Its avalanche, ice and spray make this the dearest leg to draw.
BUSIEST_LEG = next(number for number, leg in enumerate(LEGS) if leg.avalanche)


def pose(app: Platformer) -> None:
    """Set up a moment worth showing: a leap over a hedgehog, with more to come."""
    app.screens.start()
    app.game = game = app.arcade.new_game(seed=3)
    game.flags = 1
    game.start_at_flag()
    game.tick, game.score, game.hero.x = 2100, 86, LEG + PIECE + 50
    game.furthest = game.hero.x
    for tick in range(16):
        play(app, Controls(move=1, jump=tick == 2, hold=True))
    for letter, x, height in (("h", 24, 0), ("b", -250, 0), ("c", 290, 110)):
        add(game, letter, x, height)
    game.pickups = [Pickup("feather", game.hero.x + 110, GROUND - 230)]


def keep_busy(app: Platformer, crowd: int = 1) -> None:
    """Hold the game in its busiest scene, with `crowd` times the enemies. Call it every frame."""
    if app.screens.phase != "playing":
        app.screens.start()
    game = app.arcade.game
    if game.flags != BUSIEST_LEG:
        # A player has had minutes in which to load these.
        for land in LANDS:
            app.window.finish_loading(land)
        game.flags = BUSIEST_LEG
        game.start_at_flag()
        game.hero.x += PIECE
    game.shield, game.feather_ticks, game.immune = True, FEATHER_TICKS, 2
    # She is carried along above the pits, and the waves come harmlessly.
    hero = game.hero
    hero.x += 5
    hero.y, hero.fall_speed = min(hero.y, GROUND), 0
    wanted = BUSIEST_WAVE * crowd
    for index in range(len(game.enemies), len(wanted)):
        add(game, wanted[index], WIDTH / 2 + 40 + index * 83 % WIDTH)
    for enemy in game.enemies:
        enemy.coming = False


def add(game: ArcadeGame, letter: str, x: float, height: float = 0) -> None:
    """Put an animal `x` from the hero."""
    enemy = game.bring_back(KINDS[letter])
    enemy.enter(game.hero.x + x, GROUND - height, 6, game.hero)
    game.enemies.append(enemy)


def play(app: Platformer, controls: Controls) -> None:
    """Run one tick with its effects."""
    for event in app.game.update(controls):
        app.react(event)
    app.effects.update()
