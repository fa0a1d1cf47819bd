"""The chase's requirements, and what must hold under any play."""

from itertools import pairwise

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Vector2

from recess.chase import rules
from recess.chase.arcade.monsters import KINDS
from recess.chase.rules import Controls, Game
from recess.kit import art, colours, text
from support.bots import chase as bots
from support.bots.chase import GAMES, catch, hold_still, run, strike, under_way
from support.player import Player

MODES = ("classic", "arcade")
SCORE = 0, 0, 280, 56


def playing(mode="classic"):
    """A whole app just after its banner, with the enemies standing still."""
    player = Player("chase", mode).start()
    hold_still(under_way(player.game))
    return player


def shows(player, picture, centre):
    """Tell whether every solid pixel of a picture is on the screen, give or take a pixel."""
    solid = pygame.mask.from_surface(picture, 249)
    screen = player.picture()
    for nudge in [(x, y) for x in (0, -1, 1) for y in (0, -1, 1)]:
        patch = screen.subsurface(picture.get_rect(center=centre).move(nudge))
        same = pygame.mask.from_threshold(patch, 0, (9, 9, 9, 255), picture.convert())
        if same.overlap_area(solid, (0, 0)) == solid.count() > 0:
            return True
    return False


def actors(game):
    return [tuple(each.centre) for each in game.hit_boxes()]


def test_ch_1_the_title_and_the_level_show_when_each_level_starts():
    player = Player("chase").start()
    title = text.plain("Crown Chase", 54, colours.SUN)
    for level in "12":
        assert shows(player.tick(30), title, (400, 142))
        digit = text.plain(level, 36, colours.CREAM)
        assert shows(player, digit, (444 + digit.width // 2, 203))
        assert not shows(player.tick(80), title, (400, 142))
        player.game.score = 4
        catch(player.game)


@pytest.mark.parametrize("hero", ["knight", "princess"])
def test_ch_2_the_chosen_hero_one_target_and_three_scary_actors(hero):
    player = Player("chase")
    if hero == "princess":
        player.tap("DOWN").tap("RIGHT")
    game = hold_still(under_way(player.start().game))
    game.target_age = 140
    assert player.state["hero"]["name"] == hero and len(game.enemies) == 3
    assert shows(player, art.load(f"chase/{hero}-stand", 0.5), game.hero)
    assert shows(player, player.app.art.crown[0], game.target)
    for name, enemy in zip(("troll", "ghost", "bat"), game.enemies, strict=True):
        enemy.heading, enemy.ticks_to_turn = Vector2(1, 0), 100
        assert shows(player, player.app.art.monsters[name, 1][0], enemy.position)


@pytest.mark.parametrize("scale", [0.5, 0.25])
def test_ch_3_one_constant_draws_every_actor_at_half_size(scale, monkeypatch):
    if scale != 0.5:
        monkeypatch.setattr(rules, "ACTOR_SCALE", scale)
    app = Player("chase").start().app
    app.arcade.art.ready_place(9)
    pictures = app.art
    drawn = {name: pictures.monsters[name, 1][1] for name in KINDS}
    drawn |= {name: pictures.heroes[name, "run", 1][1] for name in ("knight", "princess")}
    drawn["crown"] = pictures.crown[1]
    for name, picture in drawn.items():
        assert picture.size == Vector2(art.load(f"chase/{name}-a").size) * scale


@pytest.mark.parametrize("mode", MODES)
def test_ch_4_hero_top_left_target_bottom_right_enemies_in_the_middle(mode):
    state = Player("chase", mode).start().state
    assert state["hero"]["x"] < 100 and state["hero"]["y"] < 100
    assert state["target"]["x"] > 700 and state["target"]["y"] > 500
    assert all(300 < each["x"] < 500 and 200 < each["y"] < 400 for each in state["enemies"])


def test_ch_5_enemies_keep_moving_in_random_directions_at_their_own_speeds():
    game = under_way(Game(1))
    paths = [[], [], []]
    for _ in range(1800):
        game.immune = 2
        game.update(Controls())
        for path, enemy in zip(paths, game.enemies, strict=True):
            path.append(enemy.position.copy())
    speeds = set()
    for path in paths:
        steps = [(after - before).as_polar() for before, after in pairwise(path)]
        (speed,) = {round(length, 6) for length, _ in steps}
        speeds.add(speed)
        assert {angle // 90 for _, angle in steps} == {-2, -1, 0, 1}
    assert len(speeds) == 3 and min(speeds) > 1
    assert len({tuple(Game(seed).enemies[0].heading) for seed in range(9)}) == 9


@pytest.mark.parametrize(
    ("key", "way"), [("LEFT", (-1, 0)), ("RIGHT", (1, 0)), ("UP", (0, -1)), ("DOWN", (0, 1))]
)
def test_ch_6_the_arrow_keys_move_the_hero(key, way):
    player = playing()
    player.game.hero = Vector2(150, 300)
    player.down(key).tick(5)
    assert (player.game.hero - (150, 300)).normalize() == way


@pytest.mark.parametrize("mode", MODES)
def test_ch_6_the_score_is_on_screen(mode):
    player = playing(mode)
    seen = set()
    for player.game.score in range(10):
        seen.add(player.pixels(SCORE))
    assert len(seen) == 10


def test_diagonals_are_no_faster():
    def distance(controls):
        game = under_way(Game(1))
        start = game.hero.copy()
        run(game, 10, controls)
        return game.hero.distance_to(start)

    assert distance(Controls(1, 1)) == pytest.approx(distance(Controls(1, 0)))


def test_ch_7_the_target_adds_1_and_returns_after_5_seconds_at_a_random_place():
    places = set()
    for seed in range(10):
        game = hold_still(under_way(Game(seed)))
        game.hero = game.target.copy()
        assert run(game, 1) == ["catch"] and game.score == 1
        assert run(game, 299) == [] and game.target is None
        assert run(game, 1) == ["appear"] and game.score == 1
        places.add(tuple(game.target))
    assert len(places) == 10


def test_ch_8_a_hit_takes_1_and_sends_the_hero_to_the_corner():
    game = hold_still(under_way(Game(1)))
    corner = game.hero.copy()
    game.score, game.hero = 3, Vector2(600, 200)
    strike(game)
    assert run(game, 1) == ["hurt"]
    assert (game.score, game.hero, game.outcome) == (2, corner, None)


@pytest.mark.parametrize(
    ("score", "act", "phase", "words", "colour"),
    [(0, strike, "lost", "You lose", colours.CORAL), (9, catch, "won", "You win!", colours.SUN)],
)
def test_an_ending_shows_in_the_middle_and_stops_every_actor(score, act, phase, words, colour):
    player = Player("chase").start()
    game = player.game
    game.start_level(2)
    under_way(game).score = score
    act(game)
    ended = player.down("DOWN").tick().state
    assert ended["phase"] == phase
    assert player.tick(120).state == ended
    assert shows(player, text.label(words, 64, colour), (400, 240))


def test_ch_9_the_game_is_lost_below_zero_and_not_at_zero():
    game = under_way(Game(1))
    game.score = 1
    strike(game)
    assert run(game, 1) == ["hurt"] and game.score == 0
    game.immune = 0
    strike(game)
    assert run(game, 1) == ["hurt", "lose"] and (game.score, game.outcome) == (-1, "lost")
    stopped = actors(game)
    assert run(game, 400, Controls(1, 1)) == [] and actors(game) == stopped


def test_ch_10_the_game_is_won_at_10():
    game = Game(1)
    for score in range(1, 11):
        assert game.outcome is None
        catch(under_way(game))
        assert ("win" in run(game, 1)) == (score == 10) and game.score == score
    stopped = actors(game)
    assert run(game, 400, Controls(1, 1)) == [] and actors(game) == stopped


def test_ch_11_at_5_level_2_has_a_new_background_and_a_fourth_enemy():
    player = playing()
    game, ground = player.game, (100, 400, 60, 60)
    meadow = pygame.transform.average_color(player.picture(), ground)
    for level in (1, 1, 1, 1, 2):
        catch(game)
        assert player.tick().state["level"] == level
    wood = pygame.transform.average_color(player.picture(), ground)
    assert pygame.Vector3(meadow[:3]).distance_to(wood[:3]) > 100
    assert game.score == 5 and len({enemy.speed for enemy in game.enemies}) == 4
    fourth = under_way(game).enemies[3]
    start = fourth.position.copy()
    assert run(game, 1) == [] and fourth.position != start
    fourth.position = game.hero + Vector2(5, 5)
    assert run(game, 1) == ["hurt"] and game.score == 4


def test_every_event_has_a_sound():
    heard = set()
    for bot in (bots.Runner(), bots.magnet):
        player = Player("chase", seed=2).start()
        player.app.controls = lambda bot=bot, player=player: bot(player.game)
        while player.state["phase"] == "playing":
            player.tick(100)
        heard |= set(player.heard)
    assert heard >= {"go", "catch", "appear", "hurt", "level", "win", "lose"}


def play(game, bot):
    return bots.play(game, bot).outcome


def test_a_bot_with_a_human_reaction_time_wins_classic_on_half_of_50_seeds():
    assert bots.REACTION_TICKS == 15
    assert [play(Game(seed), bots.Runner()) for seed in range(50)].count("won") >= 25


def test_random_input_loses_classic_nine_times_in_ten():
    outcomes = [play(Game(seed), bots.Masher(seed)) for seed in range(50)]
    assert outcomes.count("lost") >= 45


@pytest.mark.parametrize("mode", MODES)
def test_a_bot_loses_through_controls(mode):
    assert all(play(GAMES[mode](seed), bots.magnet) == "lost" for seed in range(5))


scripts = st.lists(st.tuples(st.sampled_from(bots.MOVES), st.integers(1, 200)), max_size=20)


@given(st.sampled_from(MODES), st.integers(), scripts)
def test_nobody_leaves_the_canvas(mode, seed, script):
    game = under_way(GAMES[mode](seed))
    for controls, ticks in script:
        for _ in range(ticks):
            game.score, game.lives = 3, 3
            game.update(controls)
            assert all(40 <= x <= 760 and 40 <= y <= 560 for x, y in actors(game))


@given(st.sampled_from([*MODES, "won"]), st.integers(), scripts)
def test_nothing_moves_after_the_end(kind, seed, script):
    game = under_way(GAMES["classic" if kind == "won" else kind](seed))
    if kind == "won":
        game.score = 9
        catch(game)
    assert play(game, bots.magnet)
    ended = actors(game), game.score, game.tick
    for controls, ticks in script:
        assert run(game, ticks, controls) == []
    assert (actors(game), game.score, game.tick) == ended
