"""The platformer's requirements and rulings in Classic."""

import hashlib
import random
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from recess.kit import art
from recess.kit.host import host
from recess.platformer import draw, scenery
from recess.platformer.app import ABOUT
from recess.platformer.arcade.lands import LANDS
from recess.platformer.hero import GROUND, Controls
from recess.platformer.rules import Game
from support.bots import platformer as bots
from support.bots.platformer import GAMES
from support.exercises import edited
from support.player import Player

IDLE = Controls()
JUMP = Controls(jump=True, hold=True)
HOLD = Controls(hold=True)
MODES = ("classic", "arcade")
ARROWS = [("RIGHT", 1), ("LEFT", -1)]


def quiet():
    """A game into which no wave comes."""
    game = Game(1)
    game.rest = 10**9
    return game


def charging(game, kind, x, speed=6.5):
    enemy = game.new_enemy(kind)
    enemy.enter(x, GROUND, speed, game.hero)
    return enemy


def run(game, ticks, controls=IDLE):
    return [event.kind for _ in range(ticks) for event in game.update(controls)]


def harmless(game, ticks, controls=IDLE):
    """Play on through every hit, and yield each tick's events."""
    for _ in range(ticks):
        events = game.update(controls)
        game.outcome = None
        yield [event.kind for event in events]


def actors(player):
    """Draw the hero and the enemies alone, on black."""
    screen = pygame.Surface((800, 600))
    draw.draw_game(screen, player.app.art, player.game, 0)
    return screen


def raw(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_pl_1_the_hero_faces_the_way_of_the_arrow():
    player = Player("platformer").start()
    area = 340, 400, 120, 100
    assert player.tap("LEFT").tick().state["hero"]["facing"] == "left"
    left = actors(player).subsurface(area)
    assert player.tap("RIGHT").tick().state["hero"]["facing"] == "right"
    right = actors(player).subsurface(area)
    assert raw(left) != raw(right) and raw(left) == raw(pygame.transform.flip(right, True, False))


@pytest.mark.parametrize("key", ["LEFT", "RIGHT"])
def test_pl_2_holding_an_arrow_plays_a_walk_in_place(key):
    player = Player("platformer").start()
    place = player.state["hero"]["x"], player.state["hero"]["y"]
    player.down(key)
    assert len({raw(actors(player.tick(2))) for _ in range(15)}) == 6
    assert (player.state["hero"]["x"], player.state["hero"]["y"]) == place
    player.up(key)
    assert len({raw(actors(player.tick(2))) for _ in range(8)}) == 1


@pytest.mark.parametrize("key", ["SPACE", "UP", "W"])
def test_pl_3_space_jumps_at_once_and_only_once(key):
    player = Player("platformer").start()
    standing = player.state["hero"]["y"]
    assert player.down(key).tick().state["hero"]["y"] < standing
    assert player.tick(10).up(key).down(key).tick(80).state["hero"]["y"] == standing
    assert player.heard[-2:] == ["jump", "land"] and player.heard.count("jump") == 1


def test_pl_4_three_layers_lie_in_order_behind_the_hero():
    player = Player("platformer").start()
    coat = 400, 472
    before = player.picture().get_at(coat)
    layers = player.app.scenery.layers
    for name, colour in (("near", "red"), ("middle", "green"), ("far", "blue")):
        layers[name] = pygame.Surface((800, 300 if name == "middle" else 500))
        layers[name].fill(colour)
    for name, colour in (("near", "red"), ("middle", "green"), ("far", "blue")):
        picture = player.picture()
        assert picture.get_at((300, 480)) == pygame.Color(colour)
        assert picture.get_at(coat) == before
        layers[name] = pygame.Surface((800, 1), pygame.SRCALPHA)


@pytest.mark.parametrize(("key", "way"), ARROWS)
def test_pl_5_scenery_moves_against_her_walk_and_far_layers_move_less(key, way):
    player = Player("platformer").start()
    assert player.tap("SPACE").tick(30).state["layers"] == [0, 0, 0]
    far, middle, near = moved = player.down(key).tick(30).up(key).state["layers"]
    assert 0 < -way * far < -way * middle < -way * near
    assert player.tick(30).state["layers"] == moved


STRIPS = [f"{land}-{part}" for land in LANDS for part in ("far", "middle", "near", "ground")]


@pytest.mark.parametrize("name", [*STRIPS, "water"])
def test_pl_6_scenery_wraps_both_ways_with_no_seam(name):
    Player("platformer")
    picture = art.load(f"platformer/{name}")

    def strip(offset):
        screen = pygame.Surface((800, picture.height))
        scenery.draw_repeated(screen, picture, offset, 0)
        return screen

    for offset in (-3 * picture.width - 150, -150, -20, 5 * picture.width - 20):
        slid = strip(offset + 100).subsurface(100, 0, 700, picture.height)
        assert raw(slid) == raw(strip(offset).subsurface(0, 0, 700, picture.height))
    # The join at x = 100 may differ only where a slanting outline crosses it.
    joined = strip(100)
    columns = [(joined.get_at((99, y)), joined.get_at((100, y))) for y in range(picture.height)]
    steps = [max(abs(a - b) for a, b in zip(*pair, strict=True)) > 12 for pair in columns]
    assert sum(steps) <= 10 and not any(all(steps[y : y + 5]) for y in range(len(steps) - 4))


@pytest.mark.parametrize("move", [-1, 0, 1])
def test_pl_7_an_enemy_comes_closer_whether_or_not_she_moves(move):
    game = Game(1)
    run(game, 181, Controls(move))
    [enemy] = game.enemies
    gaps = [abs(enemy.x - game.hero.x) for _ in harmless(game, 40, Controls(move))]
    assert enemy.y == GROUND and all(after < before for before, after in pairwise(gaps))


@pytest.mark.parametrize("kind", ["hedgehog", "boar"])
def test_pl_7_every_enemy_is_animated(kind):
    player = Player("platformer").start()
    player.game.enemies = [charging(player.game, kind, 200, speed=0)]
    assert len({raw(actors(player.tick(4))) for _ in range(4)}) >= 3


def test_pl_8_an_enemy_that_leaves_the_stage_comes_back():
    game = Game(1)
    run(game, 181)
    [first] = game.enemies
    on_stage = [any(each is first for each in game.enemies) for _ in harmless(game, 500)]
    assert True in on_stage[on_stage.index(False) :]


@pytest.mark.parametrize("mode", MODES)
def test_pl_9_running_into_an_enemy_ends_the_game_with_a_message(mode, monkeypatch):
    said = []
    monkeypatch.setattr(host, "announce", said.append)
    player = Player("platformer", mode).start()
    player.game.enemies = [charging(player.game, "hedgehog", 100, speed=0)]
    ended = player.down("RIGHT").tick(25).state
    assert ended["phase"] == "lost" and player.heard[-2:] == ["hurt", "lose"]
    assert player.tick(60).state == ended
    assert "Prickled!" in said[-1] and "Game over" in said[-1]
    assert player.picture().get_at((230, 160)) == pygame.Color("#fff4dc")


@pytest.mark.parametrize("move", [0, 1, -1], ids=["standing", "approaching", "retreating"])
@pytest.mark.parametrize(("letter", "level"), [("h", 1), ("h", 10), ("b", 3), ("b", 10)])
def test_pl_10_she_can_jump_an_enemy_with_a_tenth_of_a_second_to_spare(move, letter, level):
    def clears(lead):
        game = quiet()
        game.tick = (level - 1) * 720
        game.line_up(letter, 1)
        [enemy] = game.enemies
        enemy.x = 45 * (enemy.speed + 4 * move)
        for tick in range(70):
            game.update(Controls(move, jump=tick == 45 - lead, hold=True))
        return game.score == 1 and not game.outcome

    assert sum(clears(lead) for lead in range(45)) >= 6
    assert not clears(-1)


@pytest.mark.parametrize("mode", MODES)
def test_pl_11_every_run_starts_from_the_same_state(mode):
    player = Player("platformer", mode, seed=None)
    assert player.tick(300).state["tick"] == 0
    first = player.start().state
    player.down("LEFT").tick(100).up("LEFT")
    bots.end_game(player)
    assert player.tick(45).tap("RETURN").state == first


def test_pl_r1_an_enemy_enters_off_screen_aimed_at_her_and_never_turns():
    game = Game(2)
    known, headings = {}, set()
    for tick in range(1500):
        next(harmless(game, 1, Controls(move=tick // 70 % 3 - 1)))
        for enemy in game.enemies:
            gap = game.hero.x - enemy.x
            if id(enemy) in known:
                assert enemy.heading == known[id(enemy)]
            else:
                assert gap * enemy.heading > 450
        known = {id(enemy): enemy.heading for enemy in game.enemies}
        headings |= set(known.values())
    assert headings == {-1, 1}


def test_pl_r2_she_cannot_outrun_even_the_slowest_enemy():
    game = quiet()
    game.line_up("h", -1)
    run(game, 400, Controls(move=1))
    assert (game.outcome, game.cause) == ("lost", "hedgehog")


def test_pl_r3_each_enemy_counts_once_even_if_she_chases_it():
    game = quiet()
    game.enemies = [charging(game, "hedgehog", 130)]
    events = run(game, 1, JUMP) + run(game, 40, HOLD) + run(game, 90, Controls(move=-1))
    assert events.count("pass") == game.score == 1 and not game.outcome


@pytest.mark.parametrize(("early", "jumps"), [(0, True), (5, True), (6, False)])
def test_pl_r4_a_jump_is_buffered_for_5_ticks(early, jumps):
    game = quiet()
    game.hero.y -= 200
    game.hero.air_ticks = 20
    falling = replace(game.hero)
    first_chance = 0
    while falling.air_ticks:
        falling.update(IDLE)
        first_chance += 1
    events = run(game, first_chance - early) + run(game, 1, Controls(jump=True)) + run(game, 10)
    assert ("jump" in events) == jumps


def test_pl_r6_a_jump_is_shorter_when_released_early():
    def height(held):
        game = quiet()
        game.update(JUMP)
        ys = [game.hero.y for t in range(60) for _ in harmless(game, 1, Controls(hold=t < held))]
        return GROUND - min(ys)

    assert 50 < height(0) < height(5) < height(10) < height(30) > 120


@pytest.mark.parametrize("mode", MODES)
def test_pl_r7_the_first_3_seconds_are_clear(mode):
    game = GAMES[mode](1)
    assert not any(game.enemies for _ in harmless(game, 180))
    run(game, 1)
    assert game.enemies


def test_pl_r8_the_pace_rises_every_12_seconds_up_to_a_cap():
    game = Game(1)
    speeds, rises = [], []
    for events in harmless(game, 180 * 60):
        if "rustle" in events:
            speeds.append(game.enemies[-1].speed)
        if "faster" in events:
            rises.append(game.tick / 60)
    assert rises == list(range(12, 109, 12))
    assert speeds == sorted(speeds) and len(set(speeds)) == 10 and len(set(speeds[-20:])) == 1


@pytest.mark.parametrize("seed", [1, 2, 3, 4])
def test_pl_r10_a_sound_and_a_sign_warn_of_a_wave_for_half_a_second(seed):
    player = Player("platformer", seed=seed).start()
    player.game.tick = 10 * 720
    while not player.game.enemies:
        player.tick()
    assert player.heard[-1] == "rustle"
    x = player.tick(29).state["enemies"][0]["x"]
    edges = [actors(player).subsurface(left, 440, 80, 60) for left in (0, 720)]
    assert not -40 < x < 840
    assert [any(raw(edge)) for edge in edges] == [x < 0, x > 800]


def test_classic_has_no_ducking_and_its_best_is_the_time_survived(data):
    player = Player("platformer").start().down("DOWN").tick()
    assert not player.state["hero"]["ducking"]
    assert "Duck" in str(ABOUT.touch) and "Duck" not in str(ABOUT.schemes["classic"])
    bots.end_game(player)
    assert f'"best.classic": {player.state["tick"]}' in (data / "platformer.json").read_text()


def replay(seed):
    """Play by a script, on through every hit and up to the top level, and digest each tick."""
    game, script, digest = Game(seed), random.Random(seed), hashlib.sha256()
    for tick in range(7000):
        if tick % 9 == 0:
            move, hold, duck = script.randint(-1, 1), script.random() < 0.6, script.random() < 0.2
        events = game.update(Controls(move, script.random() < 0.04, hold, duck))
        happened = [(kind, round(x * 1e3), round(y * 1e3), value) for kind, x, y, value in events]
        places = [round(n * 1e3) for each in (game.hero, *game.enemies) for n in each.box()]
        facts = game.score, game.level, game.hero.facing, bool(game.outcome)
        digest.update(repr((happened, places, facts)).encode())
        game.outcome = None
    return digest.hexdigest()[:12]


# Recorded from the first release. Never record them again to make a change pass.
@pytest.mark.parametrize(
    ("seed", "digest"), [(1, "382c0a0b900c"), (2, "049772db55cb"), (3, "21b27921841b")]
)
def test_classic_plays_as_released(seed, digest):
    assert replay(seed) == digest


def test_exercise_1_the_layers_move_the_wrong_way_round():
    with edited("platformer", "rules.py", ("0.125, 0.25, 0.5", "0.5, 0.25, 0.125")):
        player = Player("platformer").start().down("RIGHT").tick(30)
        player.picture()
        far, middle, near = player.state["layers"]
        assert far < middle < near < 0


def test_exercise_2_a_new_wave_comes():
    with edited("platformer", "enemies.py", ('Wave(1, "h"),', 'Wave(1, ".h.....h"),')):
        player = Player("platformer").start().tick(190)
        player.picture()
        first, second = (enemy["x"] for enemy in player.state["enemies"])
        assert abs(second - first) == pytest.approx(6 * 6 * 6.5)


@pytest.mark.parametrize(("width", "phase"), [(5, "playing"), (7, "lost")])
def test_exercise_3_a_new_map_has_a_wider_pit(width, phase):
    ground = ("#" * 5 + "." * width).ljust(25, "#")
    change = 'PITS = maps("""\n', f'PITS = maps("""\n{ground}\n\n'
    with edited("platformer", "arcade/lands.py", change):
        player = Player("platformer", "arcade").start().down("RIGHT")
        while player.game.hero.x < 1205:
            player.tick()
        player.down("SPACE").tick(70).picture()
        assert player.state["phase"] == phase


def test_a_map_of_the_wrong_width_is_named():
    change = 'PITS = maps("""\n', 'PITS = maps("""\n###..###\n\n'
    with (
        edited("platformer", "arcade/lands.py", change),
        pytest.raises(ValueError, match="8 signs"),
    ):
        Player("platformer")
