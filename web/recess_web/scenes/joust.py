"""Sets up Arcade scenes for the front page's picture and the benchmark. Players never load it."""

from pygame import Vector2

from recess.joust.app import Joust
from recess.joust.arcade import hazards
from recess.joust.arcade.game import TWIST_DUE, ArcadeGame
from recess.joust.arcade.tournament import MATCHES, Tournament
from recess.joust.arena import make_spheres
from recess.joust.rules import Controls


def go_to_match(app: Joust, wins: int) -> ArcadeGame:
    """Jump to a match of the hardest tournament. Its art loads as it would between matches."""
    app.tournament = Tournament("hard", seed=1)
    app.tournament.wins = wins
    app.window.later(app.next_match)
    app.window.finish_loading()
    return app.arcade.game


def pose(app: Joust) -> None:
    """Set up a moment worth showing: the birds charge, a beak apart, over a cannonball."""
    app.screens.start()
    game = go_to_match(app, 1)
    game.scores, game.round, game.tick, game.shields = [2, 1], 4, 300, [0, 1]
    game.spheres = make_spheres(3)[:2] + make_spheres(1)[:1]
    for bird, at in zip(game.birds, ((300, 230), (500, 244)), strict=True):
        bird.position, bird.velocity = Vector2(at), Vector2(5 * bird.facing, 0)
    ball = hazards.Hazard("cannonball", Vector2(0, 350), 1)
    ball.age, ball.position.x = 0, 700
    game.hazards.append(ball)
    for tick in range(6):
        play(app, (Controls(1, flap=tick == 0), Controls(-1, flap=tick == 5)))


def keep_busy(app: Joust, crowd: int = 1) -> None:
    """Hold the last match at its busiest, with `crowd` times the spheres. Call it every frame."""
    if app.screens.phase != "playing":
        app.screens.start()
    if app.tournament is None:
        go_to_match(app, MATCHES - 1).tick = TWIST_DUE
    game = app.arcade.game
    # Nobody may win the match, and the other bird flaps about.
    game.scores, game.round, game.shields = [1, 1], 3, [2, 2]
    if len(game.spheres) != 6 * crowd:
        game.spheres = [sphere for _ in range(crowd) for sphere in make_spheres(3)]
    # Play has at most four at once: two whirlwinds, and the two that come next.
    if len(game.hazards) < 4:
        name = list(hazards.KINDS)[game.tick % len(hazards.KINDS)]
        game.hazards.append(hazards.aim(name, game.birds[game.tick % 2], 60))
    if game.tick % 12 == 0:
        for event in game.fly(0, Controls(1, flap=True)) + game.keep_in_arena(game.birds[0]):
            app.react(event)


def play(app: Joust, controls: tuple[Controls, Controls]) -> None:
    """Run one tick with its effects."""
    for event in app.game.update(controls):
        app.react(event)
    app.effects.update()
