"""The joust's computer: how it is chosen, how well it plays, and that it never stalls."""

import json

import pytest
from pygame import Vector2

from recess.joust import computer as brain
from recess.joust.rules import Controls, Game
from support.bots import joust as bots
from support.bots.joust import GAMES
from support.player import Player

STRENGTHS = ("easy", "medium", "hard")
every_mode = pytest.mark.parametrize("mode", ["classic", "arcade"])
every_strength = pytest.mark.parametrize("strength", STRENGTHS)
either_side = pytest.mark.parametrize("side", [0, 1])


def against(opponent, mode="classic"):
    """Choose an opponent on the title screen, and start."""
    player = Player("joust", mode).tap("DOWN")
    while player.state["opponent"] != opponent:
        player.tap("RIGHT")
    return player.start()


def wins(mode, bot, side, rival, matches):
    """Count the matches that a bot wins from one side."""
    pair = (rival, bot) if side else (bot, rival)
    return sum(bots.match(mode, seed, *pair).winner == side for seed in range(matches))


def decide(player, winner):
    """Put one bird on top of the other, at match point."""
    player.game.spheres.clear()
    if player.state["mode"] == "arcade":
        player.game.scores[winner] = 2
    player.game.birds[winner].position = Vector2(400, 200)
    player.game.birds[1 - winner].position = Vector2(400, 230)
    assert player.tick().state["winner"] == winner
    return player


@every_mode
@every_strength
def test_jo_9_the_computer_flies_the_second_bird_with_a_players_commands(mode, strength):
    player, replay = against(strength, mode), GAMES[mode](1)
    replay.update((Controls(), Controls()))
    asked, controls = [], player.app.controls
    player.app.controls = lambda: asked.append(controls()) or asked[-1]
    while player.state["phase"] == "playing":
        assert player.tick().state["tick"] < 10_000
        replay.update(asked[-1])
    assert player.state["winner"] == 1 and player.heard[-1] == "lose"
    assert list(map(vars, replay.birds)) == list(map(vars, player.game.birds))
    assert {second for _, second in asked} <= {
        Controls(move, flap) for move in (-1, 0, 1) for flap in (False, True)
    }


@every_mode
@either_side
@pytest.mark.parametrize("pair", [("medium", "easy"), ("hard", "medium"), ("hard", "easy")])
def test_jo_9_the_stronger_computer_wins_two_matches_in_three(mode, side, pair):
    stronger, weaker = map(bots.computer, pair)
    assert wins(mode, stronger, side, weaker, 15) >= 10


@every_mode
@either_side
def test_jo_9_a_beginner_mostly_beats_the_weakest_and_not_the_strongest(mode, side):
    assert wins(mode, bots.beginner, side, bots.computer("easy"), 30) > 15
    assert wins(mode, bots.beginner, side, bots.computer("hard"), 30) < 10


@every_mode
@either_side
def test_a_bot_reaches_both_endings(mode, side):
    assert wins(mode, bots.beginner, side, bots.statue, 1) == 1


@pytest.mark.parametrize("names", [("A", "D", "W"), ("LEFT", "RIGHT", "UP"), ("A", "D", "SPACE")])
def test_jo_r9_against_the_computer_either_set_of_keys_flies_the_first_bird(names):
    for name, axis, way in zip(names, "xxy", (-1, 1, -1), strict=True):
        player = against("easy")
        before, after = player.state["birds"], player.down(name).tick(5).state["birds"]
        assert (after[0][axis] - before[0][axis]) * way > 0 and after[1] == before[1]


@every_strength
def test_jo_r10_the_computer_lets_its_rival_move_first_but_waits_3_s_at_most(strength):
    def first_move(rival):
        game, computer = Game(1), brain.Computer(brain.STRENGTHS[strength], 1, 1)
        while computer.controls(game) == Controls() and game.tick < 1000:
            game.update((rival if game.tick >= 30 else Controls(), Controls()))
        return game.tick

    assert first_move(Controls()) == 180
    assert 30 < first_move(Controls(move=1)) < 75


@every_mode
@every_strength
def test_jo_r11_no_strength_stalls_against_any_tactic_or_itself(mode, strength):
    computer = bots.computer(strength)
    two_minutes = 2 * 60 * 60
    for rival in (bots.statue, bots.runner, bots.camper, bots.masher, computer):
        for seed in range(5):
            assert bots.match(mode, seed, rival, computer, two_minutes).winner is not None


def test_jo_r12_wins_are_counted_for_each_mode_and_strength(data):
    games = [("easy", "classic", 0)] * 2 + [("easy", "classic", 1), ("hard", "arcade", 0)]
    for opponent, mode, winner in [*games, ("friend", "classic", 0), ("medium", "arcade", 1)]:
        decide(against(opponent, mode), winner)
    values = json.loads((data / "joust.json").read_text())["values"]
    bests = {key: value for key, value in values.items() if key.startswith("best")}
    assert bests == {"best.classic.easy": 2, "best.arcade.hard": 1}
