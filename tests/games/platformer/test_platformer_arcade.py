"""The platformer's requirements and rulings in Arcade."""

import json
from itertools import pairwise

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recess.kit import assets
from recess.platformer.arcade import draw
from recess.platformer.arcade.animals import BREEDS
from recess.platformer.arcade.course import LEG, PIECE, Course
from recess.platformer.arcade.game import ArcadeGame, Pickup
from recess.platformer.arcade.lands import LANDS, LEGS
from recess.platformer.hero import GROUND, Controls
from support.bots import platformer as bots
from support.player import Player

IDLE = Controls()
JUMP = Controls(jump=True, hold=True)
HOLD = Controls(hold=True)
WALK = Controls(move=1)
DUCK = Controls(duck=True)
SCORE_AREA = 340, 0, 120, 60


FLAT = "#" * 25


@pytest.fixture
def lay(monkeypatch):
    """Make the whole course out of one map, with no waves of its own."""
    return lambda drawing: monkeypatch.setattr(Course, "part", lambda *_: (drawing, ""))


def quiet(flags=0):
    """A game into which no wave comes to hurry her."""
    game = ArcadeGame(1)
    game.flags = flags
    game.start_at_flag()
    game.rest = 10**9
    return game


def run_at(game, letter, x, speed=6):
    game.line_up(letter, 1)
    game.enemies[-1].enter(game.hero.x + x, GROUND, speed, game.hero)


def run(game, ticks, controls=IDLE):
    return [event.kind for _ in range(ticks) for event in game.update(controls)]


def leap(game):
    """Make a full jump on the spot, and return its height."""
    game.update(JUMP)
    top = GROUND
    while game.hero.air_ticks:
        game.update(HOLD)
        top = min(top, game.hero.y)
    return GROUND - top


def take(game, kind):
    game.pickups.append(Pickup(kind, game.hero.x, game.hero.y - 30))
    assert kind in run(game, 1)


def drive(player, bot, until):
    player.app.controls = lambda: bot(player.game)
    while not until() and player.game.tick < 30000:
        player.tick()
    assert until()


@pytest.mark.parametrize("letters", ["c", "g"])
@pytest.mark.parametrize(("key", "phase"), [("DOWN", "playing"), ("S", "playing"), ("X", "lost")])
def test_pl_12_the_down_arrow_ducks_under_crows_and_geese(letters, key, phase):
    player = Player("platformer", "arcade").start()
    player.game.line_up(letters, 1)
    assert all(enemy.y < GROUND - 40 for enemy in player.game.enemies)
    assert player.down(key).tick(170).state["phase"] == phase


def test_pl_12_ducking_drops_her_out_of_a_jump_but_never_spoils_one_that_is_held():
    def ticks_in_the_air(controls):
        game = quiet()
        run(game, 1, JUMP)
        run(game, 10, HOLD)
        while game.hero.air_ticks:
            game.update(controls)
        return game.tick

    assert ticks_in_the_air(DUCK) < ticks_in_the_air(IDLE)
    assert ticks_in_the_air(Controls(hold=True, duck=True)) == ticks_in_the_air(HOLD)


def test_pl_13_the_score_on_screen_counts_the_enemies_passed():
    player = Player("platformer", "arcade").start().down("DOWN")
    player.app.scenery.leaves, player.game.rest = [], 10**9
    player.game.line_up("ccc", 1)
    before = player.pixels(SCORE_AREA)
    assert player.tick(80).state["score"] == 0 and player.pixels(SCORE_AREA) == before
    assert player.tick(160).state["score"] == 3 and player.pixels(SCORE_AREA) != before


def test_pl_14_pickups_appear_off_screen_at_random_times():
    game = quiet()
    ticks, kinds = [], set()
    while len(ticks) < 20:
        game.update(Controls(move=-1))
        if game.pickups:
            pickup = game.pickups.pop()
            assert abs(pickup.x - game.hero.x) > 430
            ticks.append(game.tick)
            kinds.add(pickup.kind)
    assert len({after - before for before, after in pairwise(ticks)}) > 10
    assert kinds == {"acorn", "feather", "shield"}


def test_pl_14_a_pickup_moves_smoothly_with_the_world_and_needs_a_jump():
    game = quiet()
    while not game.pickups:
        game.update(Controls(move=-1))
    [pickup] = game.pickups
    places = []
    while game.hero.x > pickup.x:
        game.update(Controls(move=-1))
        places.append(game.hero.on_screen(pickup.x))
    assert {after - before for before, after in pairwise(places)} == {5}
    assert pickup in game.pickups
    assert pickup.kind in run(game, 1, JUMP) + run(game, 30, HOLD)
    assert pickup not in game.pickups


def test_pl_14_an_acorn_gives_points_and_a_feather_a_higher_jump_for_10_seconds():
    game = quiet()
    take(game, "acorn")
    assert game.score == 2
    plain = leap(game)
    take(game, "feather")
    wears_out = game.tick + 600
    run(game, 599)
    assert leap(game) > 1.4 * plain
    assert game.tick > wears_out and leap(game) == plain


def test_pl_15_she_jumps_up_through_a_platform_and_lands_on_it(lay):
    lay(f"===\n{FLAT}")
    game = quiet()
    leap(game)
    assert game.hero.y == GROUND - 80
    run(game, 60, WALK)
    assert game.hero.y == GROUND


def test_pl_15_a_pit_ends_the_run_and_there_is_no_continuing_before_a_flag():
    player = Player("platformer", "arcade").start()
    player.game.pickup_wait = 10**9
    drive(player, lambda _: WALK, lambda: player.game.outcome)
    assert player.game.cause == "pit" and player.heard[-2:] == ["splash", "lose"]
    assert player.tick(45).tap("C").state["phase"] == "lost"


def test_pl_15_a_lost_run_continues_from_the_last_flag_whatever_was_still_being_pressed():
    player = Player("platformer", "arcade").start()
    drive(player, bots.Racer(), lambda: player.heard.count("flag") == 2)
    drive(player, lambda _: WALK, lambda: player.game.outcome)
    player.app.controls = lambda: IDLE
    for key in ("RIGHT", "LEFT", "UP", "DOWN"):
        assert player.tick(45).tap(key).state["phase"] == "lost"
    assert player.tap("SPACE").state["phase"] == "playing"
    assert (player.game.hero.x, player.state["land"]) == (2 * LEG, "marsh")
    assert player.tick(170).state["enemies"] == [] and player.game.hero.y == GROUND


@pytest.mark.parametrize(("late", "jumps"), [(1, True), (6, True), (7, False)])
def test_pl_r5_a_jump_is_allowed_6_ticks_after_a_ledge(lay, late, jumps):
    lay("##" + "." * 22 + "#")
    game = quiet()
    while game.hero.y == GROUND:
        game.update(WALK)
    run(game, late - 1, WALK)
    assert ("jump" in run(game, 1, JUMP)) == jumps


@pytest.mark.parametrize("kind", BREEDS)
def test_pl_r11_hit_boxes_are_inside_the_pictures_and_every_animal_is_animated(kind):
    player = Player("platformer", "arcade").start().tick(10)
    game, pictures = player.game, player.app.arcade.art
    run_at(game, BREEDS[kind].letter, 200)
    frames = set()
    for game.tick in range(0, 16, 4):
        game.hero.ducking = game.tick > 4
        screen = pygame.Surface((800, 600))
        draw.draw_animal(screen, pictures, game.enemies[0], game)
        frames.add(pygame.image.tobytes(screen, "RGB"))
        draw.draw_hero(screen, pictures, game, 0)
        screen.set_colorkey("black")
        drawn = pygame.mask.from_surface(screen)
        for box in (game.hero.box(), game.enemies[0].box()):
            inside = drawn.overlap_area(pygame.Mask(box.size, fill=True), box.move(400, 0).topleft)
            assert inside > 0.85 * box.width * box.height
    assert len(frames) >= 2


@pytest.mark.parametrize(("drawing", "y"), [(f"===\n{FLAT}", GROUND - 80), ("##....#" * 4, GROUND)])
def test_pl_r12_lying_on_a_platform_or_beyond_a_pit_is_not_safe(lay, drawing, y):
    lay(drawing)
    for seed in range(5):
        game = ArcadeGame(seed)
        game.hero.y = y
        run(game, 3600, DUCK)
        assert game.cause == "wasp"


def test_pl_r13_a_shield_takes_one_hit_and_bowls_over_the_wave():
    game = quiet()
    take(game, "shield")
    game.line_up("hhh", 1)
    assert run(game, 250).count("burst") == 1 and not game.outcome and not game.enemies
    game.line_up("h", 1)
    assert "lose" in run(game, 200)


def test_pl_r13_a_shield_floats_her_out_of_a_pit_once(lay):
    lay("########....#############")
    game = quiet()
    game.pickup_wait = 10**9
    take(game, "shield")
    while not game.rescuing:
        game.update(WALK)
    assert "burst" in run(game, 120) and game.hero.y == GROUND and not game.outcome
    run(game, 120, WALK)
    assert game.cause == "pit"


def test_pl_r14_enemies_on_foot_fall_into_a_pit_and_fliers_do_not(lay):
    lay("###..####################")
    game = quiet()
    run_at(game, "b", 300)
    run_at(game, "c", 300)
    run(game, 100, DUCK)
    assert not game.outcome and game.score == 1


def stored_best(data):
    return json.loads((data / "platformer.json").read_text())["values"]["best.arcade"]


def test_pl_r15_a_continued_run_goes_back_to_the_flags_score_and_sets_no_best(data):
    player = Player("platformer", "arcade").start()
    drive(player, bots.Racer(), lambda: "flag" in player.heard)
    at_flag = player.state
    player.game.score += 100
    drive(player, lambda _: IDLE, lambda: player.game.outcome)
    first = player.state["score"]
    assert stored_best(data) == first
    again = player.tick(45).tap("C").state
    assert (again["score"], again["level"]) == (at_flag["score"], at_flag["level"])
    player.game.score += 1000
    drive(player, lambda _: IDLE, lambda: player.game.outcome)
    assert stored_best(data) == first


def test_a_score_counts_when_she_leaves_and_the_first_releases_high_score_stays(data):
    data.mkdir(exist_ok=True)
    (data / "platformer.json").write_text('{"version": 1, "values": {"best.arcade": 340}}')
    for score, best in ((339, 340), (341, 341)):
        player = Player("platformer", "arcade").start()
        player.game.score = score
        assert player.tap("P").tap("T").state["phase"] == "title" and stored_best(data) == best


@pytest.mark.parametrize("kind", BREEDS)
def test_pl_r16_she_bounces_off_any_animal_that_has_no_sting(kind):
    game = quiet()
    run_at(game, BREEDS[kind].letter, 0, speed=0)
    game.enemies[0].move()
    game.hero.y = game.enemies[0].box().top - 30
    events = run(game, 20)
    if kind in ("hedgehog", "wasp"):
        assert game.cause == kind
    else:
        assert "stomp" in events and game.score == 5 and not game.outcome


def test_pl_r16_each_bounce_in_a_row_is_worth_more():
    game = quiet()
    game.hero.y -= 100
    for score in (5, 15, 30):
        run_at(game, "b", 0, speed=0)
        while "stomp" not in run(game, 1):
            assert not game.outcome
        assert game.score == score


@pytest.mark.parametrize(
    ("drawing", "cause"),
    [
        (f"....*\n{FLAT}", "burr"),
        (f"............v\n{FLAT}", "spike"),
        ("xxx......................", "pit"),
    ],
)
def test_traps_hurt_and_ledges_crumble(lay, drawing, cause):
    lay(drawing)
    game = quiet()
    game.pickup_wait = 10**9
    run(game, 200, IDLE if cause == "pit" else WALK)
    assert game.cause == cause


def test_the_avalanche_catches_only_one_who_stops(lay):
    lay(FLAT)
    game = quiet(flags=7)
    game.pickup_wait = 10**9
    assert "rumble" in run(game, 600, WALK) and not game.outcome
    run(game, 100)
    assert game.cause == "avalanche"


def test_pl_r17_a_good_run_meets_something_new_every_45_seconds_and_ends_at_home(data):
    player = Player("platformer", "arcade").start()
    game, bot, first_seen, tunes = player.game, bots.Racer(), {}, set()
    player.app.controls = lambda: bot(game)
    player.app.music.play = tunes.add
    while not game.outcome:
        player.tick(60).picture()
        near = [*game.enemies, *game.course.here.ledges, *game.course.here.traps]
        for kind in (game.leg.land, *(each.kind for each in near)):
            first_seen.setdefault(kind, game.tick)
    ticks = sorted([*first_seen.values(), game.tick])
    assert max(after - before for before, after in pairwise(ticks)) <= 45 * 60 < ticks[-2] / 6
    assert set(first_seen) >= {*BREEDS, *LANDS}
    assert tunes == {file.stem for file in (assets.FOLDER / "platformer/music").iterdir()}
    assert set(player.heard) <= sound_names()
    assert player.state["phase"] == "won" and stored_best(data) == game.score

    # The endless course keeps the score, which still counts, and has no last flag.
    player.tick(45).tap("RETURN")
    assert player.state["phase"] == "playing" and game.score == stored_best(data)
    assert {game.course.leg(number) for number in range(50, 60)} == set(LEGS)
    drive(player, bot, lambda: game.flags == 1)
    assert player.tap("P").state["score"] == stored_best(data)


def sound_names():
    return {
        file.stem for app in ("platformer", "shared") for file in (assets.FOLDER / app).iterdir()
    }


CONTROLS = st.builds(Controls, st.integers(-1, 1), st.booleans(), st.booleans(), st.booleans())


@given(
    st.integers(0, 95),
    st.booleans(),
    st.lists(st.tuples(CONTROLS, st.integers(1, 60)), min_size=10, max_size=30),
)
def test_under_any_input_she_stays_on_the_canvas_and_out_of_the_earth(piece, shield, moves):
    game = quiet(flags=piece * PIECE // LEG)
    game.hero.x = game.safe_x = piece * PIECE + 60
    game.shield = shield
    for controls, ticks in moves:
        for _ in range(ticks):
            game.update(controls)
            assert game.hero.box().top >= 0 and game.hero.y <= 600
            assert game.hero.y <= GROUND + 30 or not game.course.has_earth(game.hero.x)


def test_ten_minutes_of_the_endless_course_leave_few_live_objects():
    game, bot = ArcadeGame(1), bots.Racer()
    game.outcome = "won"
    most = 0
    for _ in range(10 * 60 * 60):
        if game.outcome:
            game.go_on()
        game.update(bot(game))
        things = game.enemies, game.off_stage, game.tumblers, game.pickups, game.course.ledges
        most = max(most, sum(map(len, things)))
    assert most < 90 and game.flags > 15
