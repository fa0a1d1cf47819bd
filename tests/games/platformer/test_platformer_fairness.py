"""Shows that the platformer is fair: bots play it, and a search finds a way past everything."""

from copy import copy
from statistics import median

import pytest

from recess.platformer.arcade.course import LEG, PIECE
from recess.platformer.arcade.game import ArcadeGame
from recess.platformer.arcade.lands import LEGS
from recess.platformer.enemies import GROUND_WAVES
from recess.platformer.hero import Controls
from recess.platformer.rules import Game
from support.bots import platformer as bots
from support.bots.platformer import GAMES

MODES = ("classic", "arcade")
MINUTE = 3600
# The search may change keys only this often, which is what fingers can do.
BEAT = 5
IDLE, JUMP = Controls(), Controls(jump=True, hold=True)
HOLD = Controls(hold=True)


def play(game, bot, ticks=MINUTE):
    while not game.outcome and game.tick < ticks:
        game.update(bot(game))
    return game.outcome


def beat(controls):
    return [controls] + [controls._replace(jump=False)] * (BEAT - 1)


def find_way_past(game):
    """Search for controls that get past every coming enemy without walking, or return None."""
    coming = [(each.box(), each.heading * each.speed) for each in game.enemies if each.coming]
    x = game.hero.x
    last = max(((x - box.centerx) / step + 50 / abs(step) for box, step in coming), default=0)
    dead_ends = set()

    def search(hero, tick):
        if tick > last:
            return []
        key = tick, round(hero.y, 2), round(hero.fall_speed, 2)
        if key in dead_ends:
            return None
        dead_ends.add(key)
        for choice in (IDLE, HOLD) if hero.air_ticks else (IDLE, JUMP):
            after, plan = copy(hero), beat(choice)
            for ahead, controls in enumerate(plan, tick + 1):
                after.update(controls)
                if after.box().collidelist([b.move(step * ahead, 0) for b, step in coming]) >= 0:
                    break
            else:
                if (rest := search(after, tick + BEAT)) is not None:
                    return plan + rest
        return None

    return search(game.hero, 0)


def gets_past(game):
    """Find a way past, and then prove it by playing it in the real game."""
    plan = find_way_past(game)
    wave = [enemy for enemy in game.enemies if enemy.coming]
    rest, game.rest = game.rest, 10**9
    events = [event.kind for controls in plan or () for event in game.update(controls)]
    game.rest = rest
    unhurt = "lose" not in events
    return plan is not None and unhurt and not any(enemy.coming for enemy in wave)


def facing(letters, level, late):
    """A game in which a wave has been on the screen for 15 + `late` ticks."""
    game = Game(1)
    game.tick, game.rest = (level - 1) * 720, 10**9
    game.line_up(letters, side=1 if late % 2 else -1)
    while abs(game.enemies[0].x) > 400:
        game.update(IDLE)
    for _ in range(15 + late):
        game.update(IDLE)
    return game


@pytest.mark.parametrize("wave", GROUND_WAVES, ids=lambda wave: wave.letters)
def test_pl_r9_every_wave_can_be_passed_at_every_pace_by_slow_fingers(wave):
    for level in range(wave.level, 11):
        for late in range(BEAT):
            assert gets_past(facing(wave.letters, level, late)), (level, late)


def test_the_search_finds_no_way_past_an_unfair_wave():
    assert find_way_past(facing("h" * 8, 5, 0)) is None


@pytest.mark.parametrize("seed", range(3))
def test_pl_r9_wherever_a_real_run_takes_her_each_wave_comes_alone_and_can_be_passed(seed):
    game, walker = Game(seed), bots.Hiker(seed)
    waves = 0
    while game.tick < 150 * 60:
        calm = not any(enemy.coming for enemy in game.enemies)
        events = {event.kind for event in game.update(walker(game))}
        assert calm and not game.outcome
        if "rustle" in events:
            assert not game.hero.air_ticks and gets_past(game)
            waves += 1
            walker = bots.Hiker(seed)
    assert waves > 50


@pytest.mark.parametrize("endless", [False, True])
@pytest.mark.parametrize("leg", LEGS, ids=lambda leg: leg.waves[0])
def test_pl_r14_every_map_and_wave_can_be_passed_with_no_pickup_by_one_who_sees_late(leg, endless):
    unmet = {*leg.maps, *leg.waves}
    for seed in range(30):
        game, bot = ArcadeGame(seed), bots.Racer(reaction=15)
        game.endless, game.pickup_wait = endless, 10**9
        game.start_at_flag()
        # The endless course's second round is at the top pace.
        first = len(LEGS) if endless else 0
        game.flags = number = next(n for n in range(first, 20) if game.course.leg(n) is leg)
        game.start_at_flag()
        pieces = range(number * LEG // PIECE, (number + 1) * LEG // PIECE)
        parts = {each for index in pieces for each in game.course.part(index)}
        if unmet & parts:
            unmet -= parts
            while game.flags == number and not game.outcome and game.tick < MINUTE:
                game.update(bot(game))
            assert game.flags > number, (seed, game.cause, game.hero.x)
    assert not unmet


def test_a_bot_with_a_human_reaction_time_lasts_a_minute_of_classic_on_nine_seeds_in_ten():
    assert bots.REACTION == 15
    assert [play(Game(seed), bots.Hiker(seed)) for seed in range(50)].count(None) >= 45


def test_a_poor_player_lasts_about_a_minute_of_arcade():
    games = [ArcadeGame(seed) for seed in range(9)]
    assert {play(game, bots.poor(game.seed), 8 * MINUTE) for game in games} == {"lost"}
    assert 30 < median(game.tick for game in games) / 60 < 100


def test_a_good_player_gets_home_in_five_minutes_or_more_but_not_always():
    games = [ArcadeGame(seed) for seed in range(4)]
    outcomes = [play(game, bots.good(game.seed), 8 * MINUTE) for game in games]
    assert 1 <= outcomes.count("won") < len(games)
    assert all(game.tick > 5 * MINUTE for game in games if game.outcome == "won")


@pytest.mark.parametrize("mode", MODES)
def test_random_input_loses_nine_times_in_ten(mode):
    outcomes = [play(GAMES[mode](seed), bots.Masher(seed)) for seed in range(50)]
    assert outcomes.count(None) <= 5
