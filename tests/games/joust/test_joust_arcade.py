"""Arcade's hazards, shields, arenas and tournament, and how bots with a person's faults fare."""

import json
from statistics import median

import pytest
from pygame import Vector2

from recess.joust.arcade import hazards, stages
from recess.joust.arcade.arenas import ARENAS
from recess.joust.arcade.game import SUDDEN_DEATH_DUE, TWIST_DUE, ArcadeGame
from recess.joust.arcade.hazards import KINDS, Hazard
from recess.joust.arcade.rivals import CHARACTERS
from recess.joust.arcade.tournament import Tournament
from recess.joust.arcade.twists import TWISTS
from recess.joust.rules import Controls
from recess.kit import assets, title
from support.bots import joust as bots
from support.player import Player

IDLE = Controls(), Controls()
HARBOUR, PEAK = ARENAS[1], ARENAS[4]
every_hazard = pytest.mark.parametrize("name", KINDS)


def run(game, ticks):
    return [event.kind for _ in range(ticks) for event in game.update(IDLE)]


def strike(game, victor):
    game.spheres.clear()
    game.birds[victor].position = Vector2(400, 200)
    game.birds[1 - victor].position = Vector2(410, 230)
    return game


def tournament():
    player = Player("joust", "arcade").tap("DOWN")
    while player.state["opponent"] != "easy":
        player.tap("RIGHT")
    return player.start()


def decide(player, winner):
    """End the match, wait until its card takes an answer, and draw it."""
    game = strike(player.game, winner)
    game.scores[winner], game.shields = 2, [0, 0]
    assert player.tick(50).state["winner"] == winner
    player.picture()
    return player


def hover(game, place, ticks):
    """Hold the first bird in one place, and list what happens."""
    happened = []
    for _ in range(ticks):
        game.birds[0].position, game.birds[0].velocity = Vector2(place), Vector2()
        happened += run(game, 1)
    return happened


@pytest.mark.parametrize(("round_", "heights"), [(1, [200]), (3, [200, 501])])
def test_jo_r14_a_hazard_is_aimed_at_the_higher_bird_and_later_at_both(round_, heights):
    game = ArcadeGame(1, HARBOUR)
    game.round, game.spheres = round_, []
    assert hover(game, (100, 200), 110) == ["warn"]
    assert [round(each.position.y) for each in game.hazards] == heights


@every_hazard
def test_jo_r14_a_lane_shows_for_a_second_and_a_late_start_still_escapes_it(name):
    player = Player("joust", "arcade").start().tick(200)
    game = player.game
    game.spheres.clear()
    bare = player.pixels((0, 40, 800, 360))
    game.birds[0].position = Vector2(300, 250)
    game.hazards.append(hazard := hazards.aim(name, game.birds[0], 0))
    game.birds[0].position = Vector2(300, 501)
    assert player.pixels((0, 40, 800, 360)) != bare
    # A third of a second goes by before the player does anything.
    assert hover(game, (300, 250), 20) == []
    for tick in range(39):
        game.update((Controls(-1, flap=hazard.direction.y != 0 and tick % 30 == 0), Controls()))
    assert not hazard.is_live
    assert hazard.offset(game.birds[0].position).length() > hazard.kind.radius + 27


@every_hazard
@pytest.mark.parametrize("facing", [-1, 1])
@pytest.mark.parametrize("x", [5, 300, 795])
def test_jo_r15_a_hazard_catches_a_bird_in_its_lane_but_wins_no_round(name, facing, x):
    game = ArcadeGame(1)
    game.spheres, game.hazards = [], [hazard := Hazard(name, Vector2(x, 250), facing)]
    # Only a hazard could win a round, as the birds pass through each other.
    bird, game.judge = game.birds[0], list
    assert hover(game, (x, 250), 60)[0] == name
    while not bird.dizzy and bird.velocity.y >= 0 and bird.knock.x == 0:
        assert not hazard.is_spent
        hover(game, (x, 250), 1)
    run(game, 10)
    moved = game.gap(Vector2(x, 250), bird.position)
    ways = {"lift": -moved.y, "stun": moved.y, "carry": -facing * moved.x}
    assert ways[hazard.kind.effect] > 45
    run(game, 250)
    assert (game.scores, game.hazards) == ([0, 0], [])


def test_jo_r16_a_shield_takes_one_hit_and_returns_with_the_round():
    assert ArcadeGame(1).shields == [0, 0]
    game = ArcadeGame(1, HARBOUR)
    assert run(strike(game, 0), 5) == ["block"]
    assert (game.shields, game.scores) == ([1, 0], [0, 0])
    assert run(strike(game, 0), 150) == ["hit", "land", "round"]
    assert (game.shields, game.scores) == ([1, 1], [1, 0])


def test_jo_r16_a_bird_picks_up_spare_shields_until_it_has_two():
    game = ArcadeGame(1, PEAK._replace(hazards=()))
    game.spheres.clear()
    assert hover(game, (400, 400), 1200).count("shield") == 1
    assert game.shields == [2, 1]


def test_jo_r17_two_players_choose_an_arena_by_keys_or_taps_and_it_is_remembered():
    player, views = Player("joust", "arcade").tap("UP"), set()
    for arena in ARENAS:
        assert player.state["arena"] == arena.name
        views.add(player.pixels((0, 0, 100, 100)))
        player.tap("RIGHT")
    assert len(views) == len(ARENAS) == 10
    back = title.CARD.x + title.ROW.x + 30, title.CARD.y + 150
    assert player.click(back).click(back).start().state["arena"] == "moon"
    assert Player("joust", "arcade").start().state["arena"] == "moon"
    assert tournament().state["arena"] == "castle"


def test_jo_r18_ten_rivals_in_ten_arenas_then_a_crown_then_no_end():
    player, met = tournament(), []
    for _ in range(12):
        state = player.tick(175).state
        player.picture()
        assert (state["phase"], state["scores"]) == ("playing", [0, 0])
        met.append((state["arena"], state["rival"], player.game.arena.hazards))
        decide(player, 0).tap("RETURN")
        assert player.heard.count("champion") == (len(met) >= 10)
    pairs = zip(ARENAS, CHARACTERS, strict=True)
    assert met[:10] == [(arena.name, rival.name, arena.hazards) for arena, rival in pairs]
    for first, again in zip(met, met[10:], strict=False):
        assert again[0] == first[0] and set(again[2]) > set(first[2])
    files = {
        file.stem for folder in ("joust", "shared") for file in (assets.FOLDER / folder).iterdir()
    }
    assert set(player.heard) <= files
    assert decide(player, 1).tap("R").state == tournament().state


def test_jo_r9_a_late_flap_with_space_waits_for_the_egg_to_land():
    player = tournament()
    game = strike(player.game, 1)
    for bird in game.birds:
        bird.position.y -= 130
    game.scores[1] = 2
    while player.game is game:
        player.tick(7).tap("SPACE")
        if game.egg.age == 64:
            player.tap("RIGHT")
    assert game.egg.rested > 0 and game.egg.age > 70
    assert player.app.tournament.losses == 1


def test_jo_r19_a_rematch_keeps_the_place_but_counts_for_no_high_score(data):
    player = tournament()
    for winner in (0, 0, 1):
        decide(player, winner).tap("RETURN")
    assert (player.state["phase"], player.state["rival"]) == ("playing", "Dusty")
    assert decide(player, 0).tap("RETURN").state["rival"] == "Poppy"
    decide(decide(player, 1).tap("R"), 0)
    values = json.loads((data / "joust.json").read_text())["values"]
    assert (values["best.arcade.easy"], values["streak.easy"]) == (3, 2)
    assert tournament().app.arcade.streak == 2


def test_jo_r19_play_goes_on_from_the_place_that_the_ladder_shows(data):
    data.mkdir(exist_ok=True)
    (data / "joust.json").write_text(json.dumps({"version": 1, "values": {"streak.easy": 2}}))
    player = tournament()
    assert player.state["rival"] == "Dusty"
    decide(decide(player, 1).tap("RETURN"), 0)
    again = tournament()
    assert (again.state["rival"], again.app.tournament.losses) == ("Poppy", 1)
    assert again.tap("P").tap("T").start().state["rival"] == "Poppy"
    assert again.tap("P").tap("R").state["rival"] == CHARACTERS[0].name


def test_every_arena_has_its_music_and_all_but_the_castle_a_look():
    assert {arena.name for arena in ARENAS[1:]} == set(stages.LOOKS)
    assert all(
        (assets.FOLDER / "joust" / "music" / f"{each.music}.ogg").is_file() for each in ARENAS
    )


def twisted(name, tick=TWIST_DUE + 150):
    """An arena with no spheres or hazards, by default with its twist at full strength."""
    game = ArcadeGame(1, next(each for each in ARENAS if each.name == name)._replace(hazards=()))
    game.spheres, game.tick = [], tick
    return game


@pytest.mark.parametrize(
    ("name", "place", "way"),
    [
        ("canyon", (400, 300), (1, 0)),
        ("meadow", (400, 150), (-1, 0)),
        ("meadow", (400, 400), (1, 0)),
        ("peak", (400, 100), (0, 1)),
        ("reef", (250, 279), (0, -1)),
        ("wood", (400, 300), (0, -1)),
        ("wood", (20, 300), (0, 1)),
        ("moon", (700, 279), (-1, 0)),
        ("throne", (200, 300), (-1, 0)),
        ("throne", (600, 300), (1, 0)),
    ],
)
def test_jo_r21_a_wind_blows_as_its_tip_says_but_not_in_its_first_second(name, place, way):
    games = [twisted(name, tick) for tick in (0, TWIST_DUE + 59, TWIST_DUE + 150)]
    for game in games:
        hover(game, place, 1)
    calm, warned, blown = (game.birds[0].position for game in games)
    assert warned == calm and (blown - calm).normalize() == way
    assert (blown - calm).length() <= 2.21


@pytest.mark.parametrize(("name", "highest"), [("harbour", 420), ("volcano", 330)])
def test_jo_r21_a_flood_keeps_idle_birds_off_the_ground(name, highest):
    game, heights = twisted(name), []
    run(game, 60)
    for _ in range(200):
        run(game, 1)
        heights += [bird.position.y for bird in game.birds]
    assert max(heights) < 495 and min(heights) == pytest.approx(highest, abs=12)


@pytest.mark.parametrize("name", TWISTS)
def test_jo_r21_a_twist_is_announced_and_then_shows(name):
    player = Player("joust", "arcade").start()
    game = twisted(name, TWIST_DUE - 1)
    player.app.arcade.open(game, None)
    player.app.begin(player.app.arcade, None, player.app.cast[1])
    banner, field = (200, 45, 400, 90), (0, 150, 800, 400)
    before = player.pixels(banner)
    assert run(game, 1) == ["twist"] and player.pixels(banner) != before
    game.tick = TWIST_DUE - 1
    before = player.pixels(field)
    game.tick = TWIST_DUE + 200
    assert player.pixels(field) != before


def test_jo_r22_sudden_death_takes_every_shield_a_second_after_it_is_announced():
    game = twisted("peak", SUDDEN_DEATH_DUE - 1)
    assert run(game, 60) == ["twist"] and game.shields == [1, 1]
    run(game, 1)
    assert game.shields == [0, 0]
    game.next_round()
    run(game, 200)
    assert (game.shields, game.shield) == ([0, 0], None)


def seconds(games):
    return sum(game.tick for game in games) / 60


def test_a_poor_player_lasts_about_a_minute():
    runs = [bots.climb("poor", "easy", seed) for seed in range(60)]
    assert 40 < median(map(seconds, runs)) < 100
    assert all(games[-1].winner == 1 for games in runs)


def test_a_good_player_is_often_champion_and_meets_something_new_every_45_seconds():
    runs = [bots.climb("good", "easy", seed) for seed in range(24)]
    crowned = [games for games in runs if games[-1].winner == 0]
    assert 8 <= len(crowned) < 24
    assert median(map(seconds, crowned)) > 290
    # A match brings an arena, a rival and a hazard, and later the arena's twist.
    for game in (game for games in runs for game in games):
        since_twist = game.tick - TWIST_DUE if game.twist else game.tick
        assert max(TWIST_DUE, since_twist) <= 45 * 60
    assert median(seconds([game]) for games in crowned for game in games) <= 45


def wins_with(trick, wins):
    """Play one match of the easiest tournament, which has to end, and tell whether it was won."""
    climb = Tournament("easy", 1)
    climb.wins = wins
    (game, rival), bot = climb.next_match(), trick(0, 1)
    while game.outcome is None:
        assert game.tick < 4 * 60 * 60
        game.update((bot(game), rival.controls(game)))
    return game.winner == 0


@pytest.mark.parametrize("trick", [bots.statue, bots.runner, bots.camper, bots.masher])
def test_no_rival_stalls_and_no_one_trick_wins_the_tournament(trick):
    assert sum(wins_with(trick, wins) for wins in range(len(ARENAS))) <= 7


@pytest.mark.parametrize(("arena", "can_flap"), [(ARENAS[0], True), (HARBOUR, False)])
def test_jo_r20_among_hazards_a_dizzy_bird_cannot_flap(arena, can_flap):
    game = ArcadeGame(1, arena)
    game.birds[0].dizzy = 10
    assert bool(game.update((Controls(flap=True), Controls()))) == can_flap
