"""The shooter's Arcade mode: its rules one by one, and whole runs by bots."""

import json
from functools import cache
from itertools import pairwise
from statistics import median

import pytest
from pygame import Vector2

from recess.shooter.arcade.bosses import BOSSES, Boss
from recess.shooter.arcade.enemies import KINDS, SHAPES, Enemy, make_squad
from recess.shooter.arcade.game import ArcadeGame
from recess.shooter.arcade.rewards import GIFTS
from recess.shooter.arcade.stages import STAGES
from recess.shooter.rules import HERO_SPEED, HERO_Y, Controls
from support.bots.shooter import GOOD, IDLE, POOR, Pilot, clear, play, run
from support.player import Player


def empty(stage=0):
    game = ArcadeGame(1)
    game.start_stage(stage)
    return clear(game)


def put(game, kind="jelly", x=100, y=200, shots=0):
    game.targets.append(Enemy(kind, Vector2(x, y)))
    game.shots += [Vector2(x, y) for _ in range(shots)]
    return game.targets[-1]


def strike(game):
    put(game, "jelly", *game.hero)


def give(game, gift):
    game.powers.gifts.append((gift, game.hero.copy()))
    assert "gift" in run(game, 1)
    return game


def test_sh_10_arcade_shows_three_lives_and_the_third_hit_loses():
    player = Player("shooter", "arcade").start()
    clear(player.game)
    looks = set()
    for lives in (3, 2, 1):
        assert (player.state["lives"], player.state["phase"]) == (lives, "playing")
        looks.add(player.pixels((670, 10, 130, 40)))
        strike(player.game)
        player.tick(101)
    assert (player.state["lives"], player.state["phase"], len(looks)) == (0, "lost", 3)


def measure_wave(game):
    """Play 30 s out of harm's way. Return the targets that came, and the speeds near the end."""
    arrivals = 0
    for _ in range(1798):
        game.targets.clear()
        game.update(IDLE)
        arrivals += len(game.targets)
    target, shot = put(game, y=100), Vector2(700, 400)
    game.shots = [shot]
    game.update(IDLE)
    speeds = target.position.y - 100, 400 - shot.y
    game.update(IDLE)
    return arrivals, *speeds


@pytest.mark.parametrize("stage", [0, 1])
def test_sh_11_arcade_gets_faster_and_busier_every_30_s(stage):
    game = ArcadeGame(1)
    game.stage = STAGES[stage]
    counts, speeds, _ = zip(*(measure_wave(game) for _ in range(4)), strict=True)
    assert list(counts) == sorted(set(counts)) and list(speeds) == sorted(set(speeds))
    assert counts[0] == pytest.approx(60, abs=4)


def look_of(kind, hits=0):
    player = Player("shooter", "arcade").start()
    put(clear(player.game), kind, 100, 200).health -= hits
    return player.pixels((60, 160, 80, 80))


def test_sh_12_arcade_has_a_target_that_takes_two_shots_and_scores_five_times():
    game = empty()
    target = put(game, "helmet", shots=1)
    assert run(game, 1) == ["crack"] and game.score == 0
    game.shots.append(target.position.copy())
    assert run(game, 1) == ["pop"] and game.score == 50
    put(game, shots=1)
    assert run(game, 1) == ["pop"] and game.score == 50 + 10
    assert look_of("helmet") != look_of("jelly")
    kinds = {target.kind for seed in range(9) for target in ArcadeGame(seed).targets}
    assert kinds == {"jelly", "helmet"}


def test_sh_r2_one_shot_hits_one_target_even_when_it_is_giant():
    game = give(empty(), "giant")
    put(game)
    put(game, shots=1)
    assert run(game, 1) == ["pop"] and len(game.targets) == 1


def test_sh_r3_targets_that_pass_the_bottom_cost_nothing_in_arcade():
    game = empty()
    put(game)
    assert run(game, 300) == []
    assert (game.targets, game.score, game.lives) == ([], 0, 3)


@pytest.mark.parametrize("x", range(0, 801, 200))
def test_sh_r4_no_column_is_safe_in_arcade_even_with_fire_held(x):
    assert play(ArcadeGame(3), lambda game: Controls(aim=x, hold=True)).outcome == "lost"


def test_sh_r8_arcade_shots_speed_up_with_the_targets():
    game = ArcadeGame(1)
    waves = [measure_wave(game) for _ in range(3)]
    assert waves[2][2] > waves[0][2]
    assert all(0.75 <= shot / target <= 1.25 for _, target, shot in waves)


def test_sh_r9_an_arcade_hit_gives_100_ticks_of_immunity():
    game = empty()
    hurt_at = []
    for _ in range(101):
        strike(game)
        hurt_at += [game.tick for event in game.update(IDLE) if event.kind == "hurt"]
    assert hurt_at == [1, 101]


def test_sh_r10_a_damaged_target_looks_damaged():
    assert look_of("helmet", hits=1) not in (look_of("helmet"), look_of("jelly"))


def test_sh_r11_the_twentieth_target_ends_the_first_stage_and_not_the_game():
    game = empty()
    for _ in range(20):
        assert game.stage_number == 0
        put(game, "helmet", shots=2)
        events = run(game, 1)
    assert "stage" in events and (game.stage_number, game.outcome) == (1, None)


def at_the_boss(stage):
    player = Player("shooter", "arcade").start()
    player.game.start_stage(stage)
    player.game.popped = player.game.stage.quota
    return player.tick(90)


def test_sh_r12_beating_the_queen_wins_and_the_stages_then_go_on():
    player = at_the_boss(6)
    game = player.game
    game.boss.health = 1
    game.shots.append(game.boss.position.copy())
    assert player.tick(160).state["phase"] == "won"
    assert game.score == 2000 + 3 * 3000
    assert player.tap("RETURN").state["phase"] == "playing" and player.game is game
    for stage in range(7, 21):
        assert (game.stage_number, game.outcome) == (stage, None)
        game.popped = game.stage.quota
        player.tick()
        if game.boss:
            game.boss.health = 0
            player.tick(100)
        player.picture()


def test_sh_r13_a_lost_run_continues_from_its_stage_or_boss_and_sets_no_high_score(data):
    player = at_the_boss(2)
    game = player.game
    game.lives, game.score, game.boss.health = 1, 700, 9
    strike(game)
    assert player.tick(60).state["phase"] == "lost"
    state = player.tap("RETURN").tick().state
    assert (state["phase"], state["lives"], state["score"]) == ("playing", 3, 0)
    assert (game.stage_number, game.boss.health) == (2, BOSSES["king"].health)
    game.score = 5000
    assert player.tap("P").tap("T").state["phase"] == "title"
    assert json.loads((data / "shooter.json").read_text())["values"]["best.arcade"] == 700


def test_sh_r14_quick_pops_multiply_the_points_until_a_wait_or_a_hit():
    def pop(game):
        game.popped = 0
        put(game, shots=1)
        return next(event.value for event in game.update(IDLE) if event.kind == "pop")

    game = empty()
    run(game, 300)
    assert [pop(game) for _ in range(48)][::8] == [10, 20, 30, 40, 50, 50]
    run(game, 90)
    assert pop(game) == 50
    run(game, 110)
    assert [pop(game) for _ in range(9)][::8] == [10, 20]
    strike(game)
    run(game, 1)
    assert pop(game) == 10


def test_sh_r15_a_shield_takes_one_hit_in_place_of_a_life():
    game = give(empty(), "shield")
    strike(game)
    assert run(game, 100) == ["block"] and game.lives == 3
    strike(game)
    assert run(game, 1) == ["hurt"]


@pytest.mark.parametrize(
    ("gift", "jelly"),
    [("giant", (450, 100)), ("seeker", (500, 100)), ("kitten", (488, 300)), ("nova", (50, 50))],
)
def test_sh_r15_each_weapon_pops_what_a_plain_shot_misses(gift, jelly):
    for game, pops in (empty(), 0), (give(empty(), gift), 1):
        put(game, "jelly", *jelly)
        game.update(Controls(fire=True))
        run(game, 90)
        assert game.destroyed == pops


def test_sh_r15_the_snail_slows_the_jellies_for_ten_seconds():
    game = give(empty(), "snail")
    run(game, 599)
    assert game.enemy_pace() < 0.6 * game.pace()
    run(game, 1)
    assert game.enemy_pace() == game.pace()


def test_sh_r15_honey_doubles_what_a_pop_scores():
    plain, sweet = empty(), give(empty(), "honey")
    for game in plain, sweet:
        put(game, "jelly", shots=1)
        run(game, 1)
    assert sweet.score == 2 * plain.score > 0


def test_sh_r16_a_splitter_leaves_two_and_a_bomb_takes_its_neighbours():
    game = empty()
    put(game, "splitter", shots=1)
    run(game, 1)
    assert [each.kind for each in game.targets] == ["mini", "mini"]
    game = empty()
    put(game, "bomb", shots=1)
    for kind, x in ("bomb", 220), ("helmet", 150), ("helmet", 340), ("jelly", 600):
        put(game, kind, x)
    run(game, 1)
    assert (game.destroyed, [each.position.x for each in game.targets]) == (4, [600])


def test_sh_r16_popping_a_zapper_stops_its_lightning():
    game = empty()
    game.targets = make_squad("pair zapper", 1, Vector2(400, 150))
    while len(game.hazards) < 2:
        game.update(IDLE)
    game.shots.append(game.targets[0].position.copy())
    assert run(game, 70).count("zap") == 1


def test_sh_r16_a_whole_squad_earns_a_bonus_unless_one_gets_away():
    for escapes, bonus in (0, 100), (1, 0):
        game = empty()
        game.targets = make_squad("row jelly", 1, Vector2(400, 150))
        run(game, 165)
        del game.targets[:escapes]
        game.shots = [each.position.copy() for each in game.targets]
        run(game, 1)
        assert game.score == 10 * (5 - escapes) + bonus


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("shape", SHAPES)
def test_sh_r17_a_squad_flies_in_high_and_warns_before_it_dives(shape, kind):
    game = empty()
    game.tick, game.lives = 10**6, 99
    game.targets = make_squad(f"{shape} {kind}", 1, Vector2(630, 190))
    warned = dict.fromkeys(game.targets, 0)
    while game.targets:
        game.update(IDLE)
        for enemy in game.targets:
            warned[enemy] += enemy.warning > 0
            assert enemy.position.y < 360 or warned[enemy] >= 45


@pytest.mark.parametrize("x", [42, 400, 758])
@pytest.mark.parametrize(
    ("kind", "attack"), sorted({(kind, each) for kind in BOSSES for each in BOSSES[kind].attacks})
)
def test_sh_r17_a_boss_gives_a_second_s_warning_and_room_to_escape(kind, attack, x):
    game = empty(2)
    game.tick, game.hero.x, game.immune = 10**6, x, 999
    game.boss = Boss(kind)
    game.boss.attacks = [attack]
    while "warn" not in run(game, 1):
        pass
    game.boss.rest = 999
    rows = []
    for _ in range(170):
        game.update(IDLE)
        rows.append(safe_places(game))
    assert rows[:58] == [set(PLACES)] * 58
    assert attack == "brood" or any(len(row) < len(PLACES) for row in rows)
    assert can_survive(x, rows[30:])


PLACES = range(42, 759, HERO_SPEED)


def safe_places(game):
    return {x for x in PLACES if not game.is_touched(Vector2(x, HERO_Y))}


def can_survive(start, rows):
    """Tell whether some steering from `start` is in a safe place at every tick."""
    reachable = {min(PLACES, key=lambda x: abs(x - start))}
    for safe in rows:
        reachable = {x + way * HERO_SPEED for x in reachable for way in (-1, 0, 1)} & safe
    return bool(reachable)


@cache
def good_run(seed):
    """Let the good bot play. Return its game, and the tick at which each thing was first seen."""
    game, pilot, seen = ArcadeGame(seed), Pilot(GOOD, seed), {}
    while not game.outcome:
        game.update(pilot(game))
        things = [each.kind for each in game.targets if each.is_in_sight()]
        things += [kind for kind, _ in game.powers.gifts]
        for thing in (*things, game.stage.name, game.boss.name if game.boss else game.stage.name):
            seen.setdefault(thing, game.tick)
    return game, seen


GOOD_SEEDS = range(5)


def test_a_good_player_finishes_though_not_always():
    assert {good_run(seed)[0].outcome for seed in GOOD_SEEDS} == {"won", "lost"}


def test_a_good_run_meets_something_new_every_45_s_for_five_minutes():
    for game, seen in map(good_run, GOOD_SEEDS):
        if game.outcome == "won":
            assert game.tick > 5 * 60 * 60
            assert {*KINDS, *GIFTS} < set(seen) and len(seen) == 8 + 7 + 7 + 3
            times = sorted([*seen.values(), 5 * 60 * 60])
            assert max(late - early for early, late in pairwise(times)) <= 45 * 60


def test_a_poor_player_lasts_about_a_minute():
    seconds = [play(ArcadeGame(seed), Pilot(POOR, seed)).tick / 60 for seed in range(9)]
    assert 45 < median(seconds) < 90


def test_every_hit_could_have_been_dodged_from_half_a_second_before():
    def runs(seed, start):
        game, pilot = ArcadeGame(seed), Pilot(POOR, seed)
        game.lives, game.tick = 99, 3000 * start
        game.start_stage(start)
        game.popped = game.stage.quota - 30
        while game.stage_number == start and not game.outcome:
            yield game, {event.kind for event in game.update(pilot(game))}

    hits = 0
    for start in range(1, 7):
        ticks = [game.tick for game, kinds in runs(start, start) if kinds & {"hurt", "block"}]
        places, rows = {}, {}
        for game, _ in runs(start, start):
            if any(-20 <= hit - game.tick <= 30 for hit in ticks):
                places[game.tick], rows[game.tick] = game.hero.x, safe_places(game)
        for hit in ticks:
            ahead = [rows[tick] for tick in range(hit - 29, hit + 20) if tick in rows]
            assert can_survive(places[hit - 30], ahead), f"stage {start}, tick {hit}"
        hits += len(ticks)
    assert hits >= 10


def test_a_long_endless_run_keeps_few_things_alive():
    game = ArcadeGame(1)
    game.go_on()
    game.tick = 10**6
    for _ in range(6000):
        game.lives = 3
        game.update(IDLE)
        assert len(game.targets) + len(game.hazards) + len(game.powers.gifts) <= 50
