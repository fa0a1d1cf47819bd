"""The shooter's requirements and rulings."""

import ast
import inspect

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Vector2

from recess.kit import assets
from recess.shooter import main
from recess.shooter.rules import Controls, Game, Target
from support.bots import shooter as bots
from support.bots.shooter import GAMES, IDLE, clear, play, run
from support.player import Player

FIRE = Controls(fire=True, hold=True)


def empty():
    """A game with nothing in the sky, and nothing coming."""
    return clear(Game(1))


def strike(game):
    put_target(game, *game.hero)


def put_target(game, x=100, y=200, shots=0):
    game.targets.append(Target(Vector2(x, y)))
    game.shots += [Vector2(x, y) for _ in range(shots)]
    return game.targets[-1]


def test_sh_1_the_player_starts_low_and_moves_by_keyboard_or_mouse():
    player = Player("shooter").start()
    start = player.state["hero"]
    assert start["y"] > 480
    assert player.down("LEFT").tick(5).state["hero"]["x"] < start["x"]
    player.up("LEFT").post(pygame.MOUSEMOTION, pos=(650, 100)).tick(60)
    assert player.state["hero"] == {"x": 650, "y": start["y"]}
    assert player.tap("A").tick(10).state["hero"]["x"] == 643


def test_sh_2_space_or_a_click_shoots_and_never_more_than_5_fly():
    player = Player("shooter").start()
    assert player.state["shots"] == []
    assert len(player.tap("SPACE").state["shots"]) == 1
    assert len(player.click((400, 300)).state["shots"]) == 2
    for _ in range(8):
        player.tap("SPACE")
    assert len(player.state["shots"]) == 5


def test_sh_3_a_shot_starts_just_above_the_player_and_rises_at_about_the_targets_speed():
    game = empty()
    target = put_target(game)
    game.update(FIRE)
    shot = game.shots[0]
    assert shot.x == game.hero.x and 0 < game.hero.y - shot.y < 50
    shot_y, target_y = shot.y, target.position.y
    run(game, 10)
    assert 0.75 <= (shot_y - shot.y) / (target.position.y - target_y) <= 1.25


def test_sh_4_six_targets_start_at_the_top_and_two_a_second_follow():
    game = Game(1)
    first = [target.position.copy() for target in game.targets]
    assert len(first) == 6 and all(0 < place.y < 100 for place in first)
    run(game, 30)
    assert game.targets[6].position.y < 0
    run(game, 90)
    assert len(game.targets) == 6 + 4
    assert len({target.position.x for target in game.targets[6:]}) == 4
    for before, target in zip(first, game.targets, strict=False):
        assert target.position.x == before.x and target.position.y > before.y


def test_sh_5_a_hit_removes_both_and_raises_the_score_on_screen():
    player = Player("shooter").start()
    game, score = clear(player.game), (340, 0, 120, 60)
    before = player.pixels(score)
    put_target(game, shots=1)
    player.tick()
    assert (game.targets, game.shots, game.score) == ([], [], 10)
    assert player.pixels(score) != before


def test_sh_6_five_different_sounds():
    winner = Player("shooter").start()
    winner.game.destroyed = 19
    put_target(winner.game, shots=1)
    winner.tap("SPACE")
    loser = Player("shooter").start()
    strike(loser.game)
    heard = winner.heard[1:] + loser.tick().heard[1:]
    assert heard == ["shot", "pop", "win", "hurt", "lose"]
    files = [assets.FOLDER / "shooter" / f"{name}.ogg" for name in heard]
    assert len({pygame.Sound(file).get_raw() for file in files}) == 5


def test_sh_7_twenty_targets_stop_the_game_and_announce_the_win():
    player = Player("shooter").start()
    for _ in range(20):
        assert player.state["phase"] == "playing"
        put_target(player.game, y=300, shots=1)
        player.tick()
    won = player.state
    assert (won["phase"], won["destroyed"]) == ("won", 20)
    assert player.down("LEFT").tick(30).state == won
    assert player.game.update(FIRE) == []


def test_sh_8_a_target_on_the_player_stops_the_game_and_announces_the_loss():
    player = Player("shooter").start()
    strike(player.game)
    lost = player.tick().state
    assert lost["phase"] == "lost"
    assert player.down("LEFT").tick(30).state == lost


def test_sh_9_main_only_sets_up_and_runs():
    module = ast.parse(inspect.getsource(main))
    rest = [node for node in module.body[1:] if not isinstance(node, ast.Import | ast.ImportFrom)]
    assert [type(node) for node in rest] == [ast.AsyncFunctionDef, ast.If]
    assert [ast.unparse(node) for node in rest[1].body] == ["asyncio.run(main())"]
    assert "recess play shooter" in main.__doc__ and "Extra credit" in main.__doc__
    assert main.Shooter.__module__ == "recess.shooter.app"
    assert {"update", "draw", "handle_input"} <= set(vars(main.Shooter))


def test_sh_r1_the_win_counts_targets_not_points():
    game = empty()
    game.score = 950
    for _ in range(19):
        put_target(game, shots=1)
        game.update(IDLE)
    assert (game.destroyed, game.outcome) == (19, None)


def test_sh_r2_one_shot_hits_one_target():
    game = empty()
    put_target(game)
    put_target(game, shots=1)
    game.update(IDLE)
    assert (game.destroyed, len(game.targets)) == (1, 1)


def test_sh_r3_targets_that_pass_the_bottom_cost_nothing():
    game = empty()
    put_target(game)
    assert run(game, 300) == []
    assert (game.targets, game.score, game.lives) == ([], 0, 1)


@pytest.mark.parametrize("x", range(0, 801, 50))
def test_sh_r4_no_column_is_safe(x):
    game = play(Game(3), lambda game: Controls(aim=x))
    assert game.outcome == "lost" and game.tick < 3600


def test_sh_r5_free_shots_are_shown():
    player = Player("shooter").start()
    looks = {player.pixels((350, 574, 100, 26))}
    looks |= {player.tap("SPACE").pixels((350, 574, 100, 26)) for _ in range(5)}
    assert len(looks) == 6


def test_sh_r6_holding_fire_repeats():
    assert run(empty(), 40, Controls(hold=True)) == ["shot"] * 3


def test_sh_r7_a_win_and_a_hit_in_one_tick_is_a_win():
    game = empty()
    game.destroyed = 19
    put_target(game, shots=1)
    strike(game)
    assert run(game, 1) == ["pop", "win"] and game.outcome == "won"


def test_bots_win_and_lose_through_controls():
    assert sum(play(Game(seed), bots.hunter).outcome == "won" for seed in range(20)) >= 16
    assert all(play(Game(seed), bots.magnet).outcome == "lost" for seed in range(5))


controls = st.builds(
    Controls, st.integers(-1, 1), st.none() | st.floats(-500, 1500), st.booleans(), st.booleans()
)


@given(
    st.sampled_from(list(GAMES)), st.integers(), st.lists(st.tuples(controls, st.integers(1, 70)))
)
def test_never_six_shots_and_nobody_off_screen(mode, seed, script):
    game = GAMES[mode](seed)
    for held, ticks in script:
        for _ in range(ticks):
            game.update(held)
            assert len(game.shots) <= 5
            assert 42 <= game.hero.x <= 800 - 42
            assert all(0 < shot.y < 600 for shot in game.shots)
            assert mode == "arcade" or all(
                34 <= target.position.x <= 800 - 34 for target in game.targets
            )
