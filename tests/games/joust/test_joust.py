"""The joust's requirements and rulings. The computer and the tournament have their own files."""

import itertools
import random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Vector2

from recess.joust import draw
from recess.joust.app import ABOUT
from recess.joust.arena import BOB, CEILING, GROUND, LAYOUTS, WALL, Sphere, make_spheres
from recess.joust.rules import BIRD_RADIUS, EGG_RADIUS, Controls, Game
from recess.kit import keys, title
from support.bots import joust as bots
from support.bots.joust import GAMES
from support.player import Player

IDLE, LEFT, RIGHT, FLAP = Controls(), Controls(-1), Controls(1), Controls(flap=True)
MODES = ("classic", "arcade")
STANDING = GROUND - BIRD_RADIUS
every_mode = pytest.mark.parametrize("mode", MODES)
commands = st.builds(Controls, st.integers(-1, 1), st.booleans())
# Each step holds both birds' commands for some ticks.
scripts = st.lists(st.tuples(commands, commands, st.integers(1, 40)), min_size=10, max_size=40)


def arrange(game, first=None, second=None):
    """Clear the spheres away, and put the birds where a test wants them."""
    game.spheres.clear()
    for bird, at in zip(game.birds, (first, second), strict=True):
        bird.position = Vector2(at or bird.position)
    return game


def empty(mode="classic", first=None, second=None):
    return arrange(GAMES[mode](1), first, second)


def run(game, ticks, first=IDLE, second=IDLE):
    return [event.kind for _ in range(ticks) for event in game.update((first, second))]


def steps(game, axis, ticks, controls=IDLE):
    """List how far the first bird moves along an axis in each tick."""
    moves = []
    for _ in range(ticks):
        before = game.birds[0].position[axis]
        run(game, 1, controls)
        moves.append(game.birds[0].position[axis] - before)
    return moves


def strike(game, victor):
    spots = (400, 200), (410, 230)
    return arrange(game, spots[victor], spots[1 - victor])


def test_jo_1_birds_start_on_opposite_sides_with_keys_of_their_own():
    first, second = Player("joust").start().state["birds"]
    assert first["x"] == 800 - second["x"] < 267
    assert (first["facing"], second["facing"]) == ("right", "left")
    for side, names in enumerate((("A", "D", "W"), ("LEFT", "RIGHT", "UP"))):
        for name, axis, way in zip(names, "xxy", (-1, 1, -1), strict=True):
            player = Player("joust").start()
            before, after = player.state["birds"], player.down(name).tick(5).state["birds"]
            assert (after[side][axis] - before[side][axis]) * way > 0
            assert after[1 - side] == before[1 - side]


def test_jo_1_each_player_has_a_gamepad_and_a_cluster_of_touch_buttons():
    player = Player("joust").start()
    for button in ("1:left", "2:right", "2:a"):
        player.app.handle_input(pygame.Event(keys.PAD_DOWN, button=button))
    assert player.app.controls() == (LEFT, Controls(1, flap=True))
    cells = [" ".join(rows).split() for rows in ABOUT.touch]
    codes = [{cell.split(":")[1] for cell in cluster if cell != "."} for cluster in cells]
    assert codes == [{"KeyA", "KeyD", "KeyW"}, {"ArrowLeft", "ArrowRight", "ArrowUp"}]


def test_jo_2_a_bird_turns_at_once_and_then_moves_forward():
    game = empty()
    (forward,) = set(map(round, steps(game, 0, 10, RIGHT)))
    assert round(steps(game, 0, 1, LEFT)[0]) == -forward < 0 and game.birds[0].facing == -1
    assert steps(game, 0, 3) == [0, 0, 0] and game.birds[0].facing == -1


@every_mode
def test_jo_3_a_flap_beats_the_wings_once_and_lifts_a_little(mode):
    game = empty(mode)
    bird = game.birds[0]
    heights, wings = [], []
    for tick in range(90):
        run(game, 1, IDLE if tick else FLAP)
        heights.append(STANDING - bird.position.y)
        wings.append(draw.wing_angle(bird))
    assert 25 < max(heights) < 60 and heights[-1] == 0
    poses = [angle for angle, _ in itertools.groupby(wings)]
    assert poses[0] == min(poses) < -45 and max(poses) > 45
    assert poses.count(min(poses)) == poses.count(max(poses)) == 1


def test_jo_4_a_bird_drifts_slowly_down_to_the_ground():
    game = empty(first=(100, 100))
    falls = steps(game, 1, 400)
    assert all(0 < fall < 2 for fall in falls[:200]) and falls[10] == pytest.approx(falls[190])
    assert game.birds[0].position.y == STANDING and falls[-1] == 0


@every_mode
@pytest.mark.parametrize("angle", range(0, 360, 45))
def test_jo_5_a_sphere_bounces_a_bird_off_from_any_side(mode, angle):
    outward = Vector2(1, 0).rotate(angle)
    game = empty(mode, first=Vector2(400, 250) + 58 * outward)
    game.spheres.append(sphere := Sphere(Vector2(400, 250), 29, 250))
    bird = game.birds[0]
    bird.knock = -14 * outward
    assert run(game, 1) == ["bounce"]
    run(game, 3)
    assert (bird.position - sphere.position).dot(outward) > 29 + BIRD_RADIUS
    run(game, 400)
    assert bird.on_ground and game.winner is None and game.egg is None


@pytest.mark.parametrize("layout", range(len(LAYOUTS)))
def test_jo_5_four_to_six_spheres_leave_no_gap_that_could_wedge_a_bird(layout):
    spheres = make_spheres(layout)
    assert isinstance(spheres, list) and 4 <= len(spheres) <= 6
    for one, other in itertools.combinations(spheres, 2):
        apart = Vector2(one.position.x - other.position.x, one.home_y - other.home_y).length()
        assert apart - one.radius - other.radius - 2 * BOB > 2 * BIRD_RADIUS
    for each in spheres:
        room = each.position.x - WALL, each.home_y - BOB - CEILING, GROUND - each.home_y - BOB
        assert min(room) - each.radius > 2 * BIRD_RADIUS


@given(st.sampled_from(MODES), st.integers(0, 99), scripts)
def test_jo_5_under_any_input_no_bird_is_in_a_sphere_or_out_of_the_arena(mode, seed, script):
    game = GAMES[mode](seed)
    for first, second, ticks in script:
        for _ in range(ticks):
            game.update((first, second))
            for at in (game.birds[side].position for side in game.flying()):
                assert 0 <= at.x <= 800 and CEILING + BIRD_RADIUS <= at.y <= STANDING
                for sphere in game.spheres:
                    assert at.distance_to(sphere.position) > BIRD_RADIUS + sphere.radius - 1e-6


@pytest.mark.parametrize("victor", [0, 1])
def test_jo_6_a_collision_ends_the_game_and_the_higher_bird_wins(victor):
    player = Player("joust").start().tick(5)
    assert player.state["winner"] is None
    strike(player.game, victor)
    end = player.tick().state
    assert (end["phase"], end["winner"]) == ("over", victor)
    later = player.down("A", "W", "RIGHT").tick(30).state
    assert later | {"egg": None} == end | {"egg": None}


def test_jo_6_birds_that_pass_without_touching_play_on():
    game = empty(first=(300, 200), second=(500, 200 + 2 * BIRD_RADIUS + 1))
    assert run(game, 60, RIGHT, LEFT) == [] and game.birds[0].position.x > 500


def test_jo_7_an_egg_takes_the_losers_place_and_drops_to_the_ground():
    player = Player("joust").start()
    assert player.state["egg"] is None
    strike(player.game, 0)
    egg, loser = player.tick().state["egg"], player.state["birds"][1]
    assert (egg["x"], egg["y"]) == (loser["x"], loser["y"])
    nest = (egg["x"] - 15, GROUND - 35, 30, 30)
    bare = player.pixels(nest)
    path = [player.tick().state["egg"] for _ in range(200)]
    assert [each["y"] for each in path] == sorted(each["y"] for each in path)
    assert path[-60] == path[-1] == {"x": egg["x"], "y": GROUND - EGG_RADIUS}
    assert player.pixels(nest) != bare and player.heard.count("land") == 1


@every_mode
def test_jo_8_the_title_shows_both_players_keys(mode, monkeypatch):
    caps, key_cap = [], title.widgets.key_cap
    monkeypatch.setattr(title.widgets, "key_cap", lambda name: caps.append(name) or key_cap(name))
    Player("joust", mode).tick().picture()
    assert {"A", "D", "W", "←", "→", "↑"} <= set(caps)


@every_mode
def test_jo_8_flaps_bounces_and_the_win_each_have_a_sound(mode):
    player = Player("joust", mode).start()
    game = player.game
    assert player.tap("UP").heard[-1] == "flap"
    game.birds[0].position = game.spheres[0].position - (0, 40)
    assert player.tick().heard[-1] == "bounce"
    strike(game, 1)
    if mode == "arcade":
        game.scores[1] = 2
    assert player.tick().heard[-2:] == ["hit", "win"]


def test_jo_10_arcade_birds_gather_speed_coast_and_must_slow_to_turn():
    game = empty("arcade", first=(100, 100))
    gathering = steps(game, 0, 20, RIGHT)
    assert all(0 < one < next_one for one, next_one in itertools.pairwise(gathering))
    assert min(steps(game, 0, 5)) > gathering[-1] / 2
    assert min(steps(game, 0, 5, LEFT)) > 0 and game.birds[0].facing == 1
    assert steps(game, 0, 15, LEFT)[-1] < 0 and game.birds[0].facing == -1


def test_jo_10_arcade_gravity_accelerates():
    falls = steps(empty("arcade", first=(100, 100)), 1, 25)
    assert all(0 < one < next_one for one, next_one in itertools.pairwise(falls))


@pytest.mark.parametrize(("x", "controls"), [(795, RIGHT), (5, LEFT)])
def test_jo_11_arcade_birds_leave_one_side_and_enter_at_the_other(x, controls):
    player = Player("joust", "arcade").start()
    far_edge = (0 if x > 400 else 785, 290, 15, 20)
    game = arrange(player.game)
    bare = player.pixels(far_edge)
    arrange(game, first=(x, 300))
    assert player.pixels(far_edge) != bare
    run(game, 12, controls)
    assert abs(game.birds[0].position.x - (800 - x)) < 15


def test_jo_12_arcade_keeps_a_score_and_the_first_to_three_rounds_wins():
    player = Player("joust", "arcade").start()
    start, scores, shown = player.state["birds"], [0, 0], set()
    for victor in (0, 1, 1, 0, 1):
        assert (player.state["phase"], player.state["birds"]) == ("playing", start)
        shown.add(player.pixels((190, 560, 95, 30)) + player.pixels((680, 560, 95, 30)))
        strike(player.game, victor)
        scores[victor] += 1
        assert player.tick().state["scores"] == scores
        assert player.tick(150).state["scores"] == scores
    assert (player.state["phase"], player.state["winner"], len(shown)) == ("over", 1, 5)


@every_mode
@pytest.mark.parametrize(("lower", "loser"), [(0, None), (1.99, None), (2.01, 1)])
def test_jo_r1_birds_within_2_px_of_level_bounce_apart(mode, lower, loser):
    game = empty(mode, (380, 200), (420, 200 + lower))
    heard = run(game, 10)
    assert game.loser == loser
    if loser is None:
        assert heard == ["clash"] and game.birds[1].position.x - game.birds[0].position.x > 120


def test_jo_r1_a_cornered_bird_is_not_walked_through():
    game = empty()
    for _ in range(600):
        run(game, 1, LEFT, LEFT)
        assert game.birds[1].position.x - game.birds[0].position.x > 2 * BIRD_RADIUS - 1e-6
    assert game.winner is None


def test_jo_r2_one_press_is_one_flap():
    player = Player("joust").start().down("W").tick(120)
    assert player.heard.count("flap") == 1 and player.game.birds[0].on_ground
    assert player.up("W").tap("W").heard.count("flap") == 2


@every_mode
def test_jo_r3_the_ceiling_bounces_a_bird_down_and_weakens_its_flaps(mode):
    game = empty(mode, first=(100, CEILING + BIRD_RADIUS + 2))
    assert run(game, 1, FLAP) == ["flap", "bonk"]
    assert min(steps(game, 1, 8, FLAP)) > 0
    weak = game.birds[0].velocity.y
    run(game, 25)
    run(game, 1, FLAP)
    assert game.birds[0].velocity.y < 2 * weak < 0


def test_jo_r4_classic_has_walls():
    game = empty()
    run(game, 300, LEFT, RIGHT)
    edge = WALL + BIRD_RADIUS
    assert [bird.position.x for bird in game.birds] == [edge, 800 - edge]


@every_mode
@pytest.mark.parametrize("seed", range(8))
def test_jo_r5_swapping_sides_swaps_the_result(mode, seed):
    game, mirror = GAMES[mode](seed), GAMES[mode](seed)
    first, second = bots.beginner(0, seed), bots.beginner(1, seed + 100)
    while game.winner is None:
        controls = first(game), second(game)
        game.update(controls)
        mirror.update(tuple(Controls(-each.move, each.flap) for each in reversed(controls)))
    assert (mirror.winner, mirror.tick) == (1 - game.winner, game.tick)
    assert mode == "classic" or mirror.scores == game.scores[::-1]


def test_jo_r5_both_birds_move_before_either_is_judged():
    game = empty(first=(400, 300), second=(440, 300))
    assert run(game, 1, FLAP, FLAP) == ["flap", "flap", "clash"]


def test_jo_r6_the_egg_ignores_spheres():
    clear, blocked = strike(Game(1), 0), strike(Game(1), 0)
    blocked.spheres.append(Sphere(Vector2(405, 380), 42, 380))
    for _ in range(120):
        assert run(clear, 1) == run(blocked, 1) and clear.egg == blocked.egg
    assert blocked.egg.rested


def test_jo_r7_birds_collide_across_arcades_seam():
    game = empty("arcade", (10, 230), (790, 200))
    assert run(game, 1) == ["hit"] and game.scores == [0, 1]
    game = empty("arcade", (10, 200), (790, 200))
    assert run(game, 10) == ["clash"]
    assert 40 < game.birds[0].position.x < 400 < game.birds[1].position.x < 760


def test_jo_r8_the_default_opponent_is_a_second_player():
    player = Player("joust").start()
    birds = player.state["birds"]
    assert player.state["opponent"] == "friend" and player.tick(400).state["birds"] == birds


def test_jo_r13_each_arcade_round_has_another_layout_which_is_its_own_mirror_image():
    game, layouts = GAMES["arcade"](3), set()
    for victor in (0, 1, 0, 1, 0):
        spots = {(*each.position, each.radius) for each in game.spheres}
        assert spots == {(800 - x, y, radius) for x, y, radius in spots}
        layouts.add(frozenset((each.position.x, each.home_y) for each in game.spheres))
        run(strike(game, victor), 150)
    assert len(layouts) == 5


def test_ten_minutes_of_arcade_leave_the_number_of_objects_bounded():
    app, chance = Player("joust", "arcade").tap("DOWN").tap("LEFT").start().app, random.Random(1)
    app.sounds.play = lambda name: None
    rounds = 0
    for _ in range(10 * 60 * 60):
        game = app.game
        game.scores = [0, 0]
        mine = Controls(chance.randint(-1, 1), chance.random() < 0.1)
        for event in game.update((mine, app.computer.controls(game))):
            rounds += event.kind == "round"
            app.react(event)
        app.effects.update()
        assert len(game.spheres) <= 6 and len(game.birds) == 2
    assert rounds > 30 and len(app.computer.sightings) <= 60
    assert sum(len(each) for each in vars(app.effects).values() if hasattr(each, "__len__")) < 250
