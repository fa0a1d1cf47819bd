"""The chase's Arcade mode: its rules one by one, and whole runs by bots."""

import json
from copy import deepcopy
from functools import cache
from itertools import pairwise, product
from statistics import median

import pytest
from pygame import Vector2

from recess.chase.app import BORROWED_SOUNDS
from recess.chase.arcade.charms import CHARMS
from recess.chase.arcade.game import CHARM_DUE, ArcadeGame
from recess.chase.arcade.levels import LEVELS, ROCK_REACH
from recess.chase.arcade.monsters import KINDS
from recess.chase.rules import FIELD, Controls
from recess.kit import assets
from support.bots.chase import (
    GOOD,
    MOVES,
    POOR,
    Adventurer,
    Masher,
    catch,
    play,
    run,
    strike,
    under_way,
)
from support.player import Player

RIGHT, DASH = Controls(1, 0), Controls(1, 0, True)
EVERY_LEVEL = pytest.mark.parametrize("level", range(1, len(LEVELS) + 1))


def empty(level=1, hero=(100, 300), **plan):
    """A level under way with no monsters, no rocks and the crown far away in time."""
    game = ArcadeGame(1)
    game.start_level(level)
    game.plan = game.plan._replace(**{"rocks": ()} | plan)
    game.enemies, game.hero, game.target, game.countdown = [], Vector2(hero), None, 10**6
    return under_way(game)


def put(game, kind, x, y, **changes):
    monster_class, speed = KINDS[kind]
    game.enemies.append(monster_class(kind, speed, Vector2(x, y), game.random))
    vars(game.enemies[-1]).update(changes)
    return game.enemies[-1]


def test_ch_12_every_fifth_arcade_target_brings_a_level_and_an_enemy():
    game = ArcadeGame(1)
    for caught in range(1, 101):
        catch(under_way(game))
        run(game, 1)
        if game.outcome == "won":
            game.go_on()
        assert (game.level, game.outcome) == (1 + caught // 5, None)
        assert len({enemy.speed for enemy in game.enemies}) == len(game.enemies) == 3 + caught // 5


def test_ch_12_coins_score_while_the_target_is_away():
    game = empty()
    assert game.coins == []
    catch(game)
    run(game, 1)
    game.hero = game.coins[0].copy()
    assert run(game, 2) == ["coin"] and game.score == 2


def test_ch_12_an_arcade_hit_takes_one_of_three_lives_and_no_point():
    player = Player("chase", "arcade").start()
    under_way(player.game).score, hearts = 7, set()
    for lives, phase in ((2, "playing"), (1, "playing"), (0, "lost")):
        player.game.immune, player.game.hero = 0, Vector2(400, 300)
        hearts.add(player.pixels((0, 0, 130, 50)))
        strike(player.game)
        state = player.tick().state
        assert (state["lives"], state["score"], state["phase"]) == (lives, 7, phase)
        assert player.game.hero == FIELD.topleft
    assert len(hearts) == 3


@EVERY_LEVEL
def test_ch_r13_six_coins_spill_anywhere_and_all_six_earn_a_bonus(level):
    for corner in FIELD.topleft, FIELD.topright, FIELD.bottomleft, FIELD.bottomright:
        game = empty(level, corner, rocks=LEVELS[level - 1].rocks)
        catch(game)
        run(game, 1)
        events = []
        for coin in list(game.coins):
            game.hero = coin.copy()
            events += run(game, 1)
        assert events == ["coin"] * 6 + ["bonus"] and game.score == 1 + 6 + 3 * level


def test_ch_r13_coins_go_when_the_target_returns():
    game = empty()
    catch(game)
    assert run(game, 300) == ["catch"] and len(game.coins) == 6
    assert run(game, 1) == ["appear"] and game.coins == []


def test_ch_r14_a_dash_slips_through_a_monster_and_must_recharge():
    for first, lives in (RIGHT, 2), (DASH, 3):
        game = empty()
        put(game, "troll", 170, 300, speed=0)
        run(game, 1, first)
        run(game, 11, RIGHT)
        assert game.lives == lives
    assert game.hero.x == 100 + 132
    assert [tick for tick in range(13, 170) if "dash" in run(game, 1, DASH)] == [81, 161]


def test_ch_r14_a_slightly_early_press_counts_and_a_standing_dash_goes_the_last_way():
    game = empty()
    run(game, 1, Controls(0, 1))
    game.recharge = 5
    assert run(game, 1, Controls(action=True)) + run(game, 30) == ["dash"]
    assert game.hero == (100, 300 + 4.6 + 132)


def test_ch_r14_the_tip_names_the_key_or_the_button(monkeypatch):
    player, foot = Player("chase", "arcade").start(), (150, 550, 500, 40)
    keyboard = player.pixels(foot)
    monkeypatch.setattr(type(player.window), "has_touch", True)
    assert player.pixels(foot) != keyboard


def test_ch_r15_the_24th_coin_drops_a_sword_that_turns_the_tables_for_5_s():
    game = empty()
    for _ in range(24):
        assert not game.pickups
        game.coins = [game.hero.copy(), Vector2(700, 500)]
        run(game, 1)
    game.pickups["sword"], game.coins, game.score = game.hero.copy(), [], 0
    ghost = put(game, "ghost", 300, 300)
    assert run(game, 10) == ["sword"] and ghost.position.x > 300
    for score in 3, 3 + 6:
        troll = put(game, "troll", *game.hero)
        assert run(game, 1) == ["bonk"] and (game.score, game.lives) == (score, 3)
    assert run(game, 288) == [] and run(game, 1) == ["sheathe"]
    game.enemies = [troll]
    assert run(game, troll.dizzy - 1) == [] and run(game, 1) == ["hurt"]


@pytest.mark.parametrize(("level", "lives", "after"), [(2, 1, 1), (3, 1, 2), (3, 3, 3)])
def test_ch_r16_from_level_3_a_level_gives_one_lost_heart_back(level, lives, after):
    game = empty(level)
    game.lives = lives
    for _ in range(3):
        catch(game)
        run(game, 1)
        game.hero = game.pickups.get("heart", game.hero).copy()
        run(game, 1)
    assert game.lives == after


def test_ch_r17_the_ghost_hunts_through_rocks():
    game = empty(rocks=((250, 300),))
    put(game, "ghost", 400, 300)
    assert run(game, 200) == ["hurt"]


def test_ch_r17_the_boar_keeps_to_its_lane_flattens_a_monster_and_crashes():
    game = empty()
    boar = put(game, "boar", 600, 300, rest=0, speed=0)
    troll = put(game, "troll", 400, 300, speed=0)
    assert run(game, 30) == ["warn"] and boar.position == (600, 300)
    assert run(game, 100, Controls(0, 1)) == ["bonk", "crash"]
    assert boar.position.distance_to((46, 300)) < 9 and boar.dizzy and troll.dizzy


def test_ch_r17_the_spider_waits_on_the_way_to_the_crown_and_drops_on_whoever_stays():
    game = empty()
    game.target = Vector2(700, 300)
    put(game, "spider", 500, 500, rest=0)
    assert run(game, 100) == ["warn"] and game.webs() == [(310, 300)]
    assert run(game, 55, RIGHT) == ["warn"]
    assert run(game, 50) == ["thud", "hurt"]


def test_ch_r17_the_penguin_circles_the_crown():
    game = empty()
    game.target = Vector2(500, 300)
    penguin = put(game, "penguin", 700, 500)
    run(game, 120)
    sides = set()
    for _ in range(300):
        run(game, 1)
        distance, angle = (penguin.position - game.target).as_polar()
        assert 75 < distance < 95
        sides.add(angle // 90)
    assert len(sides) == 4


def test_ch_r17_the_mummy_mirrors_the_hero():
    game = empty(hero=(150, 200))
    mummy = put(game, "mummy", 400, 400)
    run(game, 200)
    assert mummy.position == (650, 200)


def test_ch_r17_from_level_6_the_crown_runs_and_can_be_run_down():
    for level, moves in (5, False), (6, True):
        game = empty(level, (100, 130))
        game.target = Vector2(260, 130)
        run(game, 1)
        assert (game.target.x > 260) == moves and "catch" in run(game, 80, RIGHT)


@pytest.mark.parametrize("kind", ["boar", "frog", "dragon", "king"])
@pytest.mark.parametrize("hero", [FIELD.topleft, (400, 554), (400, 300)])
def test_ch_r18_an_attack_hits_a_hero_who_stays_and_misses_one_who_moves_late(kind, hero):
    game = empty(hero=hero)
    put(game, kind, *Vector2(hero).move_towards((600, 326), 160), rest=0, speed=0)
    assert run(game, 1) == ["warn"]
    stays = deepcopy(game)
    assert "hurt" not in run(stays, 48) and "hurt" in run(stays, 60)
    run(game, 25)
    assert any("hurt" not in run(deepcopy(game), 90, move) for move in MOVES)


def test_ch_r18_monsters_take_turns_and_leave_an_immune_hero_alone():
    game = empty()
    game.immune = 40
    for y in 150, 300, 450:
        put(game, "dragon", 700, y, rest=0, speed=0)
    assert [tick for tick in range(1, 200) if "warn" in run(game, 1)] == [40, 95, 150]


@EVERY_LEVEL
def test_ch_r19_nobody_enters_a_rock_or_leaves_the_field_and_prizes_lie_clear(level):
    game, masher = ArcadeGame(level), Masher(level)
    game.start_level(level)
    for tick in range(900):
        game.lives = 3
        game.update(masher(game)._replace(action=tick % 50 == 0))
        solid = [each.position for each in game.enemies if each.kind != "ghost" and not each.height]
        for at in game.hero, game.random_spot(), *solid:
            assert FIELD.inflate(1, 1).collidepoint(at)
            assert all(at.distance_to(rock) > ROCK_REACH - 0.01 for rock in game.plan.rocks)


def test_ch_r19_mud_slows_the_hero_and_ice_slides():
    mud, ice = empty(6, (190, 420)), empty(5, (300, 326))
    run(mud, 10, RIGHT)
    assert mud.hero.x == pytest.approx(190 + 23)
    run(ice, 30, RIGHT)
    let_go = ice.hero.x
    run(ice, 30)
    assert 30 < ice.hero.x - let_go < 50


def charmed(name, hero=(400, 300)):
    """An empty field in which the hero takes a charm in the next tick."""
    game = empty(hero=hero, charm=name)
    game.pickups["charm"] = game.hero.copy()
    return game


def test_ch_r22_each_level_drops_a_charm_of_its_own_once_after_17_s():
    assert [level.charm for level in LEVELS] == list(CHARMS)
    game = empty()
    assert run(game, 17 * 60 - 1) == [] and run(game, 1) == ["appear"]
    assert run(game, 30 * 60) == []
    game.hero = game.pickups["charm"].copy()
    assert run(game, 1) == ["charm"] and not game.pickups
    game.next_level()
    assert game.charm == 0


def test_ch_r22_the_boots_are_faster_for_10_s():
    game = charmed("boots", (100, 300))
    run(game, 1)
    run(game, 10, RIGHT)
    assert game.hero.x == pytest.approx(100 + 46 * 1.4)
    run(game, 589)
    run(game, 10, RIGHT)
    assert game.hero.x == pytest.approx(100 + 46 * 2.4)


def test_ch_r22_the_lantern_holds_the_ghost_off_until_it_goes_out():
    game = charmed("lantern")
    put(game, "ghost", 500, 300)
    assert run(game, 600) == ["charm"] and run(game, 90) == ["hurt"]


def test_ch_r22_the_magnet_gathers_every_coin():
    game = charmed("magnet")
    catch(game)
    assert run(game, 60) == ["charm", "catch", *["coin"] * 6, "bonus"]


@pytest.mark.parametrize(("name", "near", "far"), [("gem", 76, 130), ("bell", 180, 200)])
def test_ch_r22_the_gem_and_the_bell_knock_out_only_who_is_near(name, near, far):
    game = charmed(name)
    trolls = [put(game, "troll", 400 + gap, 300, speed=0) for gap in (-near, far)]
    assert run(game, 130).count("bonk") == 1 and game.score == 3
    assert [troll.dizzy > 0 for troll in trolls] == [True, False]


def test_ch_r22_the_snowflake_stops_a_charge_and_the_thaw_gives_warning():
    game = charmed("snowflake")
    boar = put(game, "boar", 600, 300, rest=0, speed=0)
    run(game, 1)
    game.hero = boar.position.copy()
    assert run(game, 299 + 49) == [] and boar.position == (600, 300)
    assert run(game, 1) == ["hurt"]


def test_ch_r22_the_flute_brings_even_a_running_crown():
    game = charmed("flute")
    game.plan, game.target = game.plan._replace(crown_speed=2.8), Vector2(700, 500)
    assert run(game, 120) == ["charm", "catch"]


def test_ch_r22_the_feather_recharges_the_dash_in_half_a_second():
    game = charmed("feather")
    assert [tick for tick in range(100) if "dash" in run(game, 1, DASH)] == [0, 31, 62, 93]


def test_ch_r22_the_shield_is_safe_for_5_s_and_its_bubble_a_little_longer():
    game = charmed("shield")
    put(game, "troll", *game.hero, speed=0)
    assert run(game, 300 + 44) == ["charm"] and run(game, 1) == ["hurt"]


@EVERY_LEVEL
def test_ch_r22_a_charm_is_explained_as_it_appears_and_shows_while_it_works(level):
    player, foot = at_level(level), (150, 555, 500, 30)
    game = player.game
    game.enemies, game.target, game.countdown = [], None, 10**6
    game.level_ticks = CHARM_DUE - 1
    before = player.pixels(foot)
    game.level_ticks = CHARM_DUE
    assert player.pixels(foot) != before
    before = player.pixels()
    game.charm = 100
    assert player.pixels() != before


def at_level(level):
    player = Player("chase", "arcade").start()
    player.game.start_level(level)
    under_way(player.game)
    return player


def test_ch_r20_the_kings_fifth_crown_wins_and_the_levels_then_go_on():
    player = at_level(9)
    game = player.game
    game.caught = 4
    catch(game)
    assert (player.tick(60).state["phase"], game.score) == ("won", 1 + 3 * 100)
    player.picture()
    assert player.tap("RETURN").state["phase"] == "playing" and player.game is game
    for level in range(10, 20):
        assert (game.level, game.outcome) == (level, None)
        under_way(game).caught = 5
        player.tick().picture()


def test_ch_r21_a_lost_run_continues_from_its_level_and_sets_no_high_score(data):
    player = at_level(4)
    game = player.game
    game.lives, game.score, game.caught = 1, 70, 3
    strike(game)
    assert player.tick(60).state["phase"] == "lost"
    state = player.tap("RETURN").state
    assert (state["level"], state["lives"], state["score"], game.caught) == (4, 3, 0, 0)
    game.score = 500
    assert player.tap("P").tap("T").state["phase"] == "title"
    assert json.loads((data / "chase.json").read_text())["values"]["best.arcade"] == 70


@cache
def good_run(seed):
    """Let the good bot play. Return its game, the kinds of event, and when each new thing came."""
    game, bot, kinds, seen = ArcadeGame(seed), Adventurer(GOOD, seed), set(), {}
    while not game.outcome:
        kinds |= {event.kind for event in game.update(bot(game))}
        seen.setdefault(game.enemies[0].kind, game.tick)
        if "charm" in game.pickups:
            seen.setdefault(game.plan.charm, game.tick)
    return game, kinds, seen


GOOD_SEEDS = WON, LOST = 9, 2


def test_a_good_player_finishes_though_not_always():
    assert {good_run(seed)[0].outcome for seed in GOOD_SEEDS} == {"won", "lost"}


@pytest.mark.parametrize("seed", GOOD_SEEDS)
def test_a_good_run_meets_a_new_monster_or_charm_every_45_s_for_five_minutes(seed):
    game, _, seen = good_run(seed)
    times = sorted([*seen.values(), game.tick])
    assert game.tick > 5 * 60 * 60 and len(seen) == 9 + 9
    assert max(late - early for early, late in pairwise(times)) <= 45 * 60


def test_every_arcade_event_has_a_sound():
    kinds = good_run(WON)[1] | good_run(LOST)[1]
    assert kinds >= {
        "dash",
        "warn",
        "bonk",
        "stomp",
        "fire",
        "heart",
        "charm",
        "bell",
        "lose",
        "win",
    }
    for kind in kinds:
        assert (assets.FOLDER / "chase" / f"{BORROWED_SOUNDS.get(kind, kind)}.ogg").is_file()


def test_a_poor_player_lasts_about_a_minute():
    games = [play(ArcadeGame(seed), Adventurer(POOR, seed), 90 * 60) for seed in range(20)]
    assert 45 < median(game.tick / 60 for game in games) < 90


def can_escape(game):
    """Tell whether some two moves, the second perhaps a dash, keep the hero safe for 50 ticks."""
    for dash, first, second in product((False, True), MOVES, MOVES):
        trial = deepcopy(game)
        events = run(trial, 20, first) + run(trial, 30, second._replace(action=dash))
        if "hurt" not in events:
            return True
    return False


@EVERY_LEVEL
def test_a_hit_could_have_been_dodged_from_half_a_second_before(level):
    def start():
        game = ArcadeGame(level)
        game.start_level(level)
        game.lives = 99
        return game

    game, masher, moves, hits = start(), Masher(level), [], []
    while len(hits) < 4:
        moves.append(masher(game))
        hits += [game.tick for event in game.update(moves[-1]) if event.kind == "hurt"]
    game = start()
    for move in moves:
        game.update(move)
        assert game.tick + 30 not in hits or can_escape(game), f"tick {game.tick}"


def test_a_late_level_keeps_few_things_alive():
    game, masher = ArcadeGame(1), Masher(1)
    game.start_level(24)
    for _ in range(2000):
        game.lives = 3
        game.update(masher(game))
        assert len(game.enemies) == game.level + 2 and len(game.hazards) + len(game.coins) <= 30
