"""Sets up Arcade scenes for the front page's picture and the benchmark. Players never load it."""

from pygame import Vector2

from recess.shooter.app import Shooter
from recess.shooter.arcade.bosses import Boss
from recess.shooter.arcade.enemies import Enemy
from recess.shooter.arcade.game import WAVE_TICKS
from recess.shooter.arcade.hazards import DOWN, Ink
from recess.shooter.arcade.stages import STAGES
from recess.shooter.rules import Controls

POSED = (
    ("zapper", 90, 190),
    ("jelly", 165, 255),
    ("helmet", 95, 335),
    ("splitter", 690, 330),
    ("jelly", 735, 215),
    ("dart", 590, 395),
    ("jelly", 275, 365),
)


def pose(app: Shooter) -> None:
    """Set up a moment worth showing: the hero firing at Captain Ink and his crew."""
    app.screens.start()
    app.game = game = app.arcade.new_game(seed=1)
    game.start_stage(4)
    game.stage_ticks, game.score, game.combo.pops, game.popped = 999, 21480, 20, game.stage.quota
    game.boss = boss = Boss("captain")
    boss.position, boss.drift, boss.health, boss.rest = Vector2(470, 200), 236, 44, 99
    game.targets = [Enemy(kind, Vector2(x, y - 25)) for kind, x, y in POSED]
    game.hazards = [Ink(Vector2(470, 190) + 190 * DOWN.rotate(turn), DOWN) for turn in (-14, 34)]
    for ink in game.hazards:
        ink.warning = 0
    game.hero.x, game.combo.ticks_left = 350, 90
    game.shots = [Vector2(275, 370), Vector2(440, 345), Vector2(395, 425)]
    game.powers.gifts = [("shield", Vector2(200, 440))]
    for _ in range(7):
        for event in game.update(Controls(move=1)):
            app.react(event)
        app.effects.update()


def keep_busy(app: Shooter, crowd: int = 1) -> None:
    """Hold the game in its busiest scene, with `crowd` times the enemies. Call it every frame."""
    if app.screens.phase != "playing":
        app.screens.start()
    game = app.arcade.game
    if game.stage_number == 0:
        game.start_stage(len(STAGES) - 1)
    game.tick = max(game.tick, 10 * WAVE_TICKS)
    game.immune, game.popped = 50, 10
    game.powers.timers.setdefault("kitten", 600)
    game.powers.timers.setdefault("giant", 600)
    for _ in range(crowd - 1):
        game.spawn_targets()
    game.move_hero(Controls(aim=game.targets[0].position.x if game.targets else None))
    if not game.reload:
        for event in game.shoot(Controls(hold=True)):
            app.react(event)
