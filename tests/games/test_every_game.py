"""The rules that all games share, checked on each of them."""

import ast
import asyncio
import json
import random
from importlib import import_module

import pygame
import pytest

from recess.catalogue import about, app_names
from recess.kit import art, text, title
from recess.kit.host import host
from recess.kit.loading import Loader
from recess_web.support import paths
from support.player import GAMES, Player

every_game = pytest.mark.parametrize("name", GAMES)
every_mode = pytest.mark.parametrize("mode", ["classic", "arcade"])
PLAY_KEYS = ["LEFT", "RIGHT", "UP", "DOWN", "W", "A", "S", "D", "SPACE"]


def ended(name, mode=None):
    player = Player(name, mode).start()
    import_module(f"support.bots.{name}").end_game(player)
    assert player.state["phase"] in ("won", "lost", "over")
    return player


def mash(player, ticks, seed=1):
    """Press keys at random while the game lasts, and yield after each tick."""
    chance = random.Random(seed)
    for _ in range(ticks):
        if player.state["phase"] != "playing":
            return
        if chance.random() < 0.2:
            chance.choice([player.down, player.up])(chance.choice(PLAY_KEYS))
        yield player.tick()


@every_game
@pytest.mark.parametrize("rate", [30, 60, 144])
def test_all_1_the_real_loop_runs_60_ticks_a_second_at_any_frame_rate(name, rate, monkeypatch):
    module = import_module(f"recess.{name}.main")
    frames, ticks = [], []

    def wait_for_frame():
        frames.append(len(frames) / rate)
        if len(frames) > 2 * rate:
            pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(host, "wait_for_frame", wait_for_frame)
    monkeypatch.setattr(host, "now", lambda: frames[-1])
    monkeypatch.setattr(getattr(module, name.capitalize()), "update", lambda app: ticks.append(1))
    asyncio.run(module.main())
    assert pygame.display.get_surface().get_size() == (800, 600)
    assert len(ticks) == 1 + 120


@every_game
def test_all_2_a_title_screen_starts_by_enter_space_or_its_button(name):
    play = title.PLAY.move(title.CARD.topleft).center
    for start in (lambda p: p.tap("RETURN"), lambda p: p.tap("SPACE"), lambda p: p.click(play)):
        player = Player(name).tick(30)
        assert (player.state["phase"], player.state["mode"]) == ("title", "classic")
        assert player.state["tick"] == 0
        assert start(player).state["phase"] == "playing"


@every_game
def test_all_2_the_last_choice_is_remembered(name):
    Player(name).tap("RIGHT").start()
    assert Player(name).state["mode"] == "arcade"
    assert Player(name, mode="classic").state["mode"] == "classic"


@every_game
def test_all_3_esc_p_and_lost_focus_pause(name):
    player = Player(name).start().tick(5)
    blur = lambda: player.post(pygame.WINDOWFOCUSLOST).tick()  # noqa: E731
    for pause in (lambda: player.tap("ESCAPE"), lambda: player.tap("P"), blur):
        paused = pause().state
        assert paused["phase"] == "paused" and player.tick(30).state == paused
        assert player.tap("RETURN").state["phase"] == "playing"
    assert player.tap("P").tap("R").state == Player(name).start().state
    assert player.tap("P").tap("LEFT").tap("RETURN").state["phase"] == "title"


@every_game
def test_all_3_lost_focus_releases_held_keys(name):
    player = Player(name).start()
    idle = player.app.controls()
    assert player.down("LEFT").tick().app.controls() != idle
    assert player.post(pygame.WINDOWFOCUSLOST).tick().tap("P").app.controls() == idle


@every_game
@every_mode
def test_all_4_the_end_screen_waits_and_then_enter_starts_afresh(name, mode):
    player = ended(name, mode)
    ending = player.state["phase"]
    for _ in range(44):
        assert player.tap("RETURN").state["phase"] == ending
    assert player.down("SPACE").tick(60).state["phase"] == ending
    player.up("SPACE")
    for key in ("X", "ESCAPE", "P", "LEFT", "D", "W", "DOWN"):
        assert player.tap(key).state["phase"] == ending
    # Where the game can be continued, that comes first.
    if len(player.app.screens._dialog.choices) == 3:
        player.tap("RIGHT")
    assert player.tap("RETURN").state == Player(name, mode).start().state


@every_game
def test_all_5_keys_go_by_position_cancel_and_count_once(name):
    def controls_seen(*events):
        player = Player(name).start()
        seen, controls = [], player.app.controls
        player.app.controls = lambda: seen.append(controls()) or seen[-1]
        for kind, scancode in events:
            # An AZERTY keyboard with Caps Lock on: the letter is not the key's position.
            player.post(kind, scancode=scancode, key=pygame.K_q, mod=pygame.KMOD_CAPS)
        player.tick(2)
        return seen

    down, up = pygame.KEYDOWN, pygame.KEYUP
    idle = controls_seen()[0]
    held = controls_seen((down, pygame.KSCAN_A))
    assert idle not in held
    assert controls_seen((down, pygame.KSCAN_A), (down, pygame.KSCAN_D)) == [idle, idle]
    assert controls_seen((down, pygame.KSCAN_A), (up, pygame.KSCAN_A)) == [held[0], idle]
    if name != "joust":
        assert controls_seen((down, pygame.KSCAN_LEFT)) == held


@every_game
def test_all_6_m_mutes_and_is_remembered(name):
    player = Player(name).tick().tap("M")
    assert player.start().heard and not pygame.mixer.get_busy()
    player = Player(name)
    assert player.window.muted
    assert player.tap("M").start().heard and pygame.mixer.get_busy()


@every_game
def test_all_6_no_audio_device_is_no_error(name, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    assert len(ended(name).heard) > 1 and not pygame.mixer.get_init()


def test_all_7_each_mode_keeps_the_right_kind_of_best():
    kinds = {name: [mode.best for mode in about(name).modes.values()] for name in GAMES}
    expected = {
        "adventure": ["fastest", "fastest"],
        "chase": ["fastest", "score"],
        "joust": ["wins", "wins"],
        "platformer": ["longest", "score"],
        "shooter": ["fastest", "score"],
    }
    assert kinds == {name: expected[name] for name in GAMES}


def test_all_7_only_a_better_result_replaces_a_best(data):
    for mode, results in (("classic", (900, 700, 800)), ("arcade", (50, 90, 70))):
        for result in results:
            Player("shooter", mode).start().app.screens.finish("won", "", "", result)
    values = json.loads((data / "shooter.json").read_text())["values"]
    assert (values["best.classic"], values["best.arcade"]) == (700, 90)


@every_game
@every_mode
def test_all_8_the_same_seed_and_inputs_give_the_same_game(name, mode):
    def replay(drawn):
        states = []
        for player in mash(Player(name, mode, seed=7).start(), 400):
            states.append(player.state)
            if drawn and len(states) % 10 == 0:
                player.picture()
        return json.dumps(states)

    assert replay(drawn=True) == replay(drawn=False)


@pytest.mark.parametrize("name", ["kit", *app_names()])
def test_all_9_every_module_class_and_function_has_a_docstring(name):
    for file in (paths.APPS / name).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
                what = getattr(node, "name", "the module")
                assert what.startswith("__") or ast.get_docstring(node), f"{file.name}: {what}"


@every_game
@every_mode
def test_nothing_is_loaded_rasterised_or_scaled_during_play_unless_deferred(
    name, mode, monkeypatch
):
    text.label.cache_clear()
    player = Player(name, mode).start()

    take, deferred = Loader._take, []

    def take_deferred(loader, steps):
        deferred.append(steps)
        take(loader, steps)
        deferred.pop()

    monkeypatch.setattr(Loader, "_take", take_deferred)

    def forbid(owner, function):
        real = getattr(owner, function)

        def guarded(*args, **more):
            is_playing = player.app.screens.phase == "playing"
            assert deferred or not is_playing, f"{function} was called during play"
            return real(*args, **more)

        monkeypatch.setattr(owner, function, guarded)

    for function in dir(pygame.transform):
        if not function.startswith("_"):
            forbid(pygame.transform, function)
    for owner, function in [(art, "load"), (art, "pack"), (text, "plain"), (pygame, "Sound")]:
        forbid(owner, function)
    for _ in mash(player, 300):
        player.picture()
    if mode == "arcade":
        scene = import_module(f"recess_web.scenes.{name}")
        for _ in range(600):
            scene.keep_busy(player.app)
            player.tick().picture()


@every_game
def test_f3_shows_hit_boxes_and_f4_steps_one_tick(name):
    player = Player(name).start().tick(5).tap("P")
    tick = player.state["tick"]
    assert player.tap("F4").tap("F4").tick(5).state["tick"] == tick + 2
    above_the_frame_time = (0, 0, 800, 570)
    plain = player.pixels(above_the_frame_time)
    assert player.tap("F3").pixels(above_the_frame_time) != plain
    assert player.state["phase"] == "paused"


@every_game
def test_debug_keeps_playing_without_the_focus(name):
    player = Player(name, debug=True).start()
    assert player.post(pygame.WINDOWFOCUSLOST).tick().state["phase"] == "playing"
