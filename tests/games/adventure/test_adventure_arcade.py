"""The adventure's Arcade mode: its rooms, its rulings and its maps."""

import json
import shutil
from itertools import pairwise
from pathlib import Path
from statistics import median
from unittest.mock import patch

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect, Vector2

from recess.adventure.arcade import chart, maps
from recess.adventure.arcade import draw as draw_arcade
from recess.adventure.arcade import game as arcade
from recess.adventure.arcade.game import ABYSS, ArcadeGame
from recess.adventure.arcade.hazards import Hazard
from recess.adventure.arcade.maps import MapError, Room
from recess.adventure.arcade.rooms import DEEP, ROOMS
from recess.adventure.rules import Controls
from recess.kit import Store, assets
from recess.kit.host import host
from recess_web.scenes import adventure as scene
from support.bots import adventure as bots
from support.player import Player

IDLE = Controls()
GOOD_SEED = 0
every_room = pytest.mark.parametrize("number", range(len(ROOMS)))
PLAN = """
#################
#K....#.........#
#.....#.........#
#.....#.........#
#.....####.######
#...............#
#.......@.......#
#...............#
#...............#
##############=##
#...............#
#G..............#
#################
"""


def room_with(**cells):
    """The plain room, with signs put in at `x3y5="C"` and the like."""
    lines = [list(line) for line in PLAN.split()]
    for name, sign in cells.items():
        x, y = name[1:].split("y")
        lines[int(y)][int(x)] = sign
    return Room("Pool", "", gold=4, silver=6, plan="\n".join(map("".join, lines)))


def voyage_in(room):
    with patch.object(arcade, "ROOMS", [room]):
        return ArcadeGame(1)


def at_room(number):
    voyage = ArcadeGame(1)
    voyage.enter(number)
    return voyage


def stored(data, name="adventure-rooms"):
    return json.loads((data / f"{name}.json").read_text())["values"]


def run(voyage, ticks, controls=IDLE):
    return [event.kind for _ in range(ticks) for event in voyage.update(controls)]


def play_room(voyage, bot):
    while not voyage.dive.outcome:
        voyage.update(bot(voyage))
    return voyage


def play_app(player, bot):
    with patch.object(player.app, "controls", lambda: bot(player.game)):
        while player.state["phase"] == "playing":
            if player.game.tick % 80 == 0 or player.game.dive.tick < 2:
                player.picture()
            player.tick()
    return player


@every_room
def test_ad_11_each_room_has_walls_moving_hazards_and_time_pickups(number):
    assert len(ROOMS) >= 5
    voyage, seen = at_room(number), set()
    while len(seen) < 2 and not voyage.dive.outcome:
        voyage.update(bots.reckless(voyage))
        seen.add(str([(each.position, each.is_live(voyage.dive.tick)) for each in voyage.hazards]))
    assert len(seen) == 2
    assert voyage.bubbles and len(voyage.dive.walls) > 2 * (17 + 11)


@every_room
@pytest.mark.parametrize("wait", [0, 45])
def test_ad_11_each_room_can_be_won_in_its_time_without_the_boost(number, wait):
    voyage = at_room(number)
    run(voyage, wait)
    assert play_room(voyage, bots.careful).dive.outcome == "won"
    assert voyage.dive.seconds_left >= 3


@every_room
def test_ad_11_each_rooms_gold_medal_can_be_won(number):
    def medals_after(wait):
        voyage = at_room(number)
        run(voyage, wait)
        return play_room(voyage, bots.racer).medals

    assert any(medals_after(wait) == [arcade.GOLD] for wait in range(0, 120, 15))


def test_a_dark_room_shows_a_creature_only_in_the_lamplight_unless_it_glows():
    player = Player("adventure", "arcade").start()
    game = player.game
    game.enter(scene.BUSIEST_ROOM)
    game.dive.hero.center, creature = (200, 300), game.hazards[0]
    game.hazards = []
    empty = player.pixels()
    game.hazards = [creature]
    for kind, x, shows in ("puffer", 300, True), ("puffer", 600, False), ("ghost", 600, True):
        creature.kind, creature.position = kind, Vector2(x, 300)
        assert (player.pixels() != empty) == shows


def test_ad_11_a_good_player_meets_something_new_every_45_s_on_the_way_to_the_abyss(data):
    player, bot = Player("adventure", "arcade").start(), bots.good(GOOD_SEED)
    game, dives, first_seen, tunes = player.game, set(), {}, set()
    paint, player.app.music.play = player.app.art.load_room, tunes.add

    def watch(game):
        if game.dive not in dives:
            for thing in (*game.room.signs.values(), game.room.dark):
                first_seen.setdefault(thing, game.tick)
        dives.add(game.dive)
        return bot(game)

    def paint_while_the_clock_is_stopped(room):
        assert game.dive.outcome or not game.dive.started
        paint(room)

    player.app.art.load_room = paint_while_the_clock_is_stopped
    play_app(player, watch)
    assert player.state["phase"] == "won" and len(player.state["medals"]) == DEEP
    first_voyage = sum(dive.ticks_used for dive in dives)
    assert stored(data, "adventure")["best.arcade"] == first_voyage

    play_app(player.tick(45).tap("RETURN"), watch)
    assert (player.state["phase"], player.state["room"]) == ("won", len(ROOMS))
    assert {"key", "air", "wake", "whirl", "zap", "alarm", "strike", "win"} <= set(player.heard)
    assert stored(data, "adventure")["best.arcade"] == first_voyage
    assert stored(data)["deep"] == sum(dive.ticks_used for dive in dives) - first_voyage
    ticks = sorted([*first_seen.values(), game.tick])
    assert max(after - before for before, after in pairwise(ticks)) <= 45 * 60
    assert game.tick > 5 * 60 * 60 and set(first_seen) >= set(maps.SIGNS)
    assert tunes == {file.stem for file in (assets.FOLDER / "adventure/music").iterdir()}
    assert len(player.app.art.backdrops) <= 2

    play_app(
        player.tick(45).tap("RETURN"),
        lambda game: bots.dawdler(game) if game.depth == 2 else bots.careful(game),
    )
    assert (player.state["phase"], player.state["depth"], stored(data)["abyss"]) == ("lost", 2, 2)


def test_a_poor_player_lasts_about_a_minute():
    games = [bots.play(ArcadeGame(seed), bots.poor(seed)) for seed in range(5)]
    assert 30 < median(game.tick for game in games) / 60 < 110


@given(st.integers(0, len(ROOMS) - 1), st.integers(0, 400), bots.ANY_INPUT)
def test_ad_3_no_input_takes_the_hero_into_rock_or_a_closed_gate(number, lead, moves):
    voyage = at_room(number)
    # The bot leads the way, so that the input meets the far parts of a room too.
    for _ in range(lead):
        voyage.update(bots.reckless(voyage))
    for controls, ticks in moves:
        for _ in range(ticks):
            voyage.update(controls)
            dive = voyage.dive
            assert FRect(0, 0, 800, 600).contains(dive.hero)
            assert dive.hero.collidelist(dive.walls) < 0
            assert dive.has_key or dive.hero.collidelist(dive.barriers) < 0


def test_ad_3_the_heros_picture_never_covers_a_closed_gate():
    pictures = Player("adventure", "arcade").start().app.art

    def mask(function, voyage):
        surface = pygame.Surface((800, 600), pygame.SRCALPHA)
        function(surface, pictures, voyage)
        return pygame.mask.from_surface(surface)

    upright, level = {"x3y5": "#", "x3y7": "#"}, {"x2y6": "#", "x4y6": "#"}
    for x, y, walls in ((-1, 0, upright), (1, 0, upright), (0, -1, level), (0, 1, level)):
        voyage = voyage_in(room_with(x3y6="=", **walls))
        voyage.dive.hero.center = maps.centre_of((3 - x, 6 - y))
        assert run(voyage, 5, Controls(x, y)) == ["locked"]
        hero = mask(draw_arcade.draw_hero, voyage)
        assert hero.count() and not hero.overlap(mask(draw_arcade.draw_barrier, voyage), (0, 0))


def test_ad_r4_the_hero_slips_into_a_gap_that_she_only_just_misses():
    for miss, gets_through in ((20, True), (-20, True), (40, False)):
        voyage = voyage_in(room_with())
        voyage.dive.hero.centerx = maps.centre_of((10, 4)).x + miss
        run(voyage, 60, Controls(y=-1))
        assert (voyage.dive.hero.bottom < maps.box_of((10, 4)).top) == gets_through


@every_room
def test_ad_r6_each_room_starts_in_the_middle_with_15_s_and_out_of_danger(number):
    voyage = at_room(number)
    for _ in range(600):
        voyage.update(IDLE)
        assert not any(map(voyage.stings, voyage.hazards))
    assert (voyage.dive.hero.center, voyage.dive.ticks_left) == ((400, 300), 900)


def test_ad_r6_a_bubble_adds_2_s_once():
    voyage = voyage_in(room_with(x10y6="o"))
    assert run(voyage, 60, Controls(x=1)) == ["air"]
    assert voyage.dive.ticks_left == 900 - 60 + 120 and not voyage.bubbles


def test_ad_r7_a_sting_takes_2_s_stuns_for_20_ticks_and_spares_for_80():
    voyage = voyage_in(room_with())
    run(voyage, 1, Controls(x=1))
    voyage.hazards.append(Hazard("urchin", Vector2(voyage.dive.hero.center)))
    stung_at = voyage.dive.hero.center
    assert run(voyage, 20, Controls(x=1)) == ["sting"]
    assert (voyage.dive.ticks_left, voyage.dive.hero.center) == (900 - 21 - 120, stung_at)
    run(voyage, 1, Controls(x=1))
    assert voyage.dive.hero.center != stung_at
    assert run(voyage, 59) == [] and run(voyage, 1) == ["sting"]


def test_ad_r7_a_sting_that_empties_the_tank_loses_at_zero():
    voyage = voyage_in(room_with(x9y6="*"))
    voyage.dive.ticks_left = 100
    assert run(voyage, 20, Controls(x=1))[-2:] == ["sting", "lose"]
    assert (voyage.outcome, voyage.dive.seconds_left) == ("lost", 0)


def test_ad_r8_a_boost_uses_air_three_times_as_fast_but_never_the_last_3_s():
    plain, boosted = (Player("adventure", "arcade").start() for _ in range(2))
    plain.down("D").tick(20)
    boosted.down("D", "SPACE").tick(20)
    assert boosted.state["hero"]["x"] - 400 > 1.5 * (plain.state["hero"]["x"] - 400)
    assert (plain.app.dive.ticks_left, boosted.app.dive.ticks_left) == (880, 840)
    voyage = voyage_in(room_with())
    voyage.dive.ticks_left = 180
    run(voyage, 179, Controls(x=1, boost=True))
    assert voyage.outcome is None


def test_ad_r9_a_medal_goes_by_the_time_taken():
    medals = [arcade.medal_for(room_with(), ticks) for ticks in (240, 241, 360, 361)]
    assert medals == [arcade.GOLD, arcade.SILVER, arcade.SILVER, arcade.BRONZE]
    voyage = ArcadeGame(1)
    voyage.dive.ticks_left = 9000
    run(voyage, 1, Controls(y=-1))
    run(voyage, 600)
    assert play_room(voyage, bots.careful).medals == [arcade.BRONZE]


def test_ad_r10_a_lost_room_can_be_tried_again_but_sets_no_best(data):
    player = Player("adventure", "arcade").start()
    player.game.enter(DEEP - 1)
    assert play_app(player, bots.dawdler).state["phase"] == "lost"
    state = player.tick(45).tap("C").state
    assert (state["phase"], state["room"], state["seconds_left"]) == ("playing", DEEP, 15)
    assert play_app(player, bots.careful).state["phase"] == "won"
    assert "best" not in (data / "adventure.json").read_text()


def test_ad_r11_a_current_carries_the_hero():
    voyage = voyage_in(room_with(x8y7=">", x9y7=">"))
    run(voyage, 12, Controls(y=1))
    run(voyage, 60)
    assert maps.cell_at(voyage.dive.hero.center) == (10, 7)


def test_ad_r11_an_anglerfish_sleeps_until_the_key_is_taken_and_can_be_outrun():
    voyage = voyage_in(room_with(x14y2="A"))
    (angler,) = voyage.hazards
    while not voyage.dive.has_key:
        assert angler.position == angler.home
        events = voyage.update(bots.reckless(voyage))
    assert [event.kind for event in events] == ["key", "wake"]
    run(voyage, 100)
    hero = voyage.dive.hero.center
    assert 0 < angler.home.distance_to(hero) - angler.position.distance_to(hero) < 100 * 3


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"x3y2": ""}, "line 3 of its map: it has 16 signs and needs 17"),
        ({"x3y2": "?"}, "line 3 of its map: '?' in column 4"),
        ({"x0y2": "."}, "line 3 of its map: column 1 is on the edge"),
        ({"x8y6": "."}, "line 7 of its map: the hero, '@', must start in column 9"),
        ({"x1y1": "."}, "there is no key"),
        ({"x3y7": "G"}, "line 12 of its map: a second goal, 'G'; the first is on line 8"),
        ({"x2y1": "#", "x1y2": "="}, "line 2 of its map: the hero cannot reach the key"),
        ({"x14y9": "."}, "line 12 of its map: the goal is not shut in"),
        ({"x14y9": "%"}, "line 12 of its map: the goal is not shut in"),
        ({"x3y2": "1"}, "line 3 of its map: there must be two of whirlpool 1, not 1"),
        ({"x14y9": "#"}, "line 12 of its map: the hero cannot reach the goal"),
    ],
)
def test_ad_r12_a_bad_map_is_refused_with_its_room_line_and_cause(cells, message):
    with pytest.raises(MapError) as refusal:
        room_with(**cells)
    assert str(refusal.value).startswith("Room 'Pool'") and message in str(refusal.value)


@pytest.mark.parametrize("plan", ["", PLAN + "#" * 17, PLAN[19:]])
def test_ad_r12_a_map_of_the_wrong_height_is_refused(plan):
    with pytest.raises(MapError, match="lines and needs 13"):
        Room("Pool", "", gold=4, silver=6, plan=plan)


def test_ten_minutes_of_arcade_leave_the_live_objects_bounded():
    voyage, heard = ArcadeGame(1), set()
    for tick in range(10 * 60 * 60):
        controls = bots.reckless(voyage)._replace(boost=tick % 600 < 30)
        if tick // 1000 % 7 == 6:
            controls = Controls(x=1)
        heard |= {event.kind for event in voyage.update(controls)}
        assert len(voyage.hazards) + len(voyage.bubbles) + len(voyage.medals) <= 50
        if voyage.outcome == "lost":
            voyage.go_on()
        elif voyage.outcome:
            voyage.start_at(voyage.number + 1)
    sounds = {file.stem for file in (assets.FOLDER / "adventure").glob("*.ogg")}
    assert {"win", "lose", "sting", "boost"} <= heard <= sounds


def test_the_front_page_pose_is_mid_dive_and_unhurt():
    app = Player("adventure", "arcade").app
    scene.pose(app)
    assert app.game.dive.boosting and not app.game.immune


def test_ad_r13_kelp_halves_her_speed_and_only_a_boost_breaks_cracked_rock():
    voyage = voyage_in(room_with(x9y6="w", x11y6="%"))
    run(voyage, 7, Controls(x=1))
    before = voyage.dive.hero.x
    run(voyage, 10, Controls(x=1))
    assert voyage.dive.hero.x - before == 20
    assert run(voyage, 60, Controls(x=1)) == [] and voyage.dive.cracks
    assert run(voyage, 20, Controls(x=1, boost=True)) == ["boost", "smash"]
    assert maps.cell_at(voyage.dive.hero.center)[0] > 11


def test_ad_r13_a_whirlpool_leads_to_its_twin_once_and_the_tide_turns():
    voyage = voyage_in(room_with(x9y6="2", x12y2="2", x12y1="~"))
    assert run(voyage, 7, Controls(x=1)) + run(voyage, 60) == ["whirl"]
    assert voyage.dive.hero.center == maps.centre_of((12, 2))
    run(voyage, 8, Controls(y=-1))
    assert voyage.dive.current().x > 0
    voyage.dive.tick += 130
    assert voyage.dive.current().x < 0


@pytest.mark.parametrize("sign", "EFTH")
def test_ad_r14_what_attacks_gives_over_half_a_second_of_warning(sign):
    voyage = voyage_in(room_with(**{"x8y8" if sign == "E" else "x9y6": sign}))
    run(voyage, 1, Controls(x=-1 if sign == "T" else 1))
    assert "sting" not in run(voyage, 33) and "sting" in run(voyage, 260)


def test_ad_r15_the_abyss_has_one_tank_and_each_chest_gives_less():
    voyage, gains = ArcadeGame(1), []
    voyage.start_at(ABYSS)
    for _ in range(40):
        voyage.dive.ticks_left = 100
        voyage.bubbles, voyage.hazards, voyage.dive.has_key = [], [], True
        voyage.dive.hero.center = voyage.dive.goal
        run(voyage, 91, Controls(y=1))
        gains.append(voyage.dive.ticks_left - 100)
    assert voyage.depth == 40 and gains == sorted(gains, reverse=True)
    assert (gains[0], gains[-1]) == (9 * 60, 0)


def win_a_room(player, bot=bots.careful):
    with patch.object(player.app, "controls", lambda: bot(player.game)):
        while not player.game.dive.outcome:
            player.tick()
    player.picture()
    return player.game.dive.ticks_used


def test_ad_r16_a_rooms_best_medal_and_time_are_stored_at_once_and_it_can_be_chosen_again(data):
    quick = win_a_room(Player("adventure", "arcade").start(), bots.racer)
    kept = {"time.Sunny Shallows": quick, "medal.Sunny Shallows": arcade.GOLD}
    assert stored(data) == kept
    player = Player("adventure", "arcade").start()
    assert win_a_room(player.tap("UP").tick(300)) > quick and stored(data) == kept
    assert player.tap("C").state["choosing"] and player.tap("RETURN").state["room"] == 1
    # The room after the last one won is as far as she may go.
    player.tap("C").tap("DOWN").tap("RIGHT").click(chart.tile(2).center)
    assert player.tap("SPACE").state["room"] == 2 and player.game.continued


def test_ad_r16_the_chart_stops_the_clock_and_going_back_changes_nothing():
    player = Player("adventure", "arcade").start().tap("UP").tick(30)
    before = player.state
    assert player.tap("C").tick(2000).tap("LEFT").state == before | {"choosing": True}
    untouched = Player("adventure", "arcade").start().tap("UP").tick(31)
    assert player.tap("ESCAPE").state == untouched.state


def test_the_sample_of_version_1_opens_whole(data):
    data.mkdir(exist_ok=True)
    sample = Path(__file__).parents[2] / "samples/adventure-rooms-v1.json"
    shutil.copy(sample, data / "adventure-rooms.json")
    player = Player("adventure", "arcade").start()
    records = player.app.arcade.records
    assert [
        (records.medal(room), records.time(room)) for room in (ROOMS[0], ROOMS[1], ROOMS[-1])
    ] == [(3, 251), (0, 0), (1, 1010)]
    assert (records.get("deep"), records.get("abyss")) == (11400, 7)
    player.click((60, 575)).picture()
    assert player.click(chart.tile(ABYSS).center).game.endless


def test_the_first_releases_fastest_win_stays_and_opens_the_deep_voyage(data):
    data.mkdir(exist_ok=True)
    (data / "adventure.json").write_text('{"version": 1, "values": {"best.arcade": 3500}}')
    player = Player("adventure", "arcade").start().tap("C").click(chart.tile(DEEP).center)
    win_a_room(player)
    assert player.state["room"] == DEEP + 1 and stored(data, "adventure")["best.arcade"] == 3500


@pytest.mark.parametrize(
    "values",
    ["{", '{"version": 1, "values": {"medal.Sunny Shallows": 9, "time.Sunny Shallows": -4}}'],
)
def test_damaged_records_neither_crash_nor_block_new_ones(data, values):
    data.mkdir(exist_ok=True)
    (data / "adventure-rooms.json").write_text(values)
    player = Player("adventure", "arcade").start().tap("C")
    player.picture()
    assert win_a_room(player.tap("C")) == stored(data)["time.Sunny Shallows"]


def test_a_time_that_cannot_be_stored_says_so(monkeypatch):
    monkeypatch.setattr(host, "write", lambda *_: False)
    player = Player("adventure", "arcade").start()
    win_a_room(player)
    assert player.app.arcade.verdict == "unsaved"


def test_the_title_shows_the_medals_that_have_been_won():
    def shown(medal):
        Store("adventure-rooms").set(f"medal.{ROOMS[-1].name}", medal)
        return pygame.image.tobytes(Player("adventure", "arcade").tick().picture(), "RGB")

    assert shown(3) == shown(3) != shown(1)
