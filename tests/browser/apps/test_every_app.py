"""What holds for each app's page: the contract, every screen, and no download in between."""

import random

import pytest

from recess.catalogue import about, app_names
from support.player import GAMES

ENDS = ("won", "lost", "over")
PLAY_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space")


def blunder(tab):
    """Press keys at random until the game ends."""
    chance = random.Random(1)
    while tab.state["phase"] not in ENDS:
        assert tab.state["tick"] < 60_000
        tab.hold(chance.choice(PLAY_KEYS), 70)


def play_every_screen(tab, name):
    """Visit the title, play, pause and end screens of each mode, and return their pictures."""
    pictures = []
    for mode in about(name).modes:
        assert tab.state["mode"] == mode
        if name == "joust" and mode == "classic":
            tab.press("ArrowDown", "ArrowLeft", "ArrowUp")
        for keys, phase in ((), "title"), (["Enter"], "playing"), (["KeyP"], "paused"):
            assert tab.press(*keys).frames(40).state["phase"] == phase
            pictures.append(tab.picture().tobytes())
        blunder(tab.press("KeyP"))
        pictures.append(tab.frames(60).picture().tobytes())
        tab.press("KeyT", "ArrowRight")
    return pictures


def use_every_tool(tab):
    """Choose each of paint's options and draw with it, and return the pictures."""
    pictures = []
    for index, option in enumerate(tab.state["options"]):
        tab.page.mouse.click(*tab.at(option["x"], option["y"]))
        tab.frames().page.mouse.move(*tab.at(200 + 9 * index, 200))
        tab.page.mouse.down()
        tab.frames().page.mouse.move(*tab.at(300 + 9 * index, 400))
        tab.page.mouse.up()
        pictures.append(tab.frames(2).picture().tobytes())
    with tab.page.expect_download():
        tab.press("Control+z", "Control+y", "Control+s", "Delete").frames(60)
    return pictures


@pytest.mark.parametrize("name", app_names())
def test_the_page_keeps_its_contract_and_every_screen_runs_on_the_core_library(visit, name):
    tab = visit(name, by_hand=True)
    assert tab.page.evaluate("document.activeElement.id") == "canvas"
    assert tab.page.title() == f"{about(name).title} · Recess"
    assert tab.page.evaluate("Object.isFrozen(recess.state())")
    assert tab.state["app"] == name
    assert tab.stats["frames"] == len(tab.stats["work_ms"]) == 1
    assert any(f"/{name}/{name}.pack" in url for url in tab.requests)
    assert not any(".apk" in url for url in tab.requests)

    pictures = play_every_screen(tab, name) if name in GAMES else use_every_tool(tab)
    assert len(set(pictures)) == len(pictures) >= 8
    assert len(tab.stats["work_ms"]) == min(600, tab.stats["frames"])
    assert [url for url in tab.requests if "rest.pack" in url or "studio" in url] == []


def test_a_paused_game_and_an_idle_canvas_draw_nothing(visit):
    for tab in visit("shooter", by_hand=True).press("Enter", "KeyP"), visit("paint", by_hand=True):
        drawn = tab.frames(600).stats["frames"]
        assert tab.frames(600).stats["frames"] == drawn


def frames_left_out(tab, on_time):
    """Run a late frame before each stretch of frames on time, and count those that drew nothing."""
    drawn, tick = tab.stats["frames"], tab.state["tick"]
    for count in on_time:
        tab.page.evaluate("performance.now = () => 1e9, showFrames(1), delete performance.now")
        tab.frames(count)
    frames = len(on_time) + sum(on_time)
    assert tab.state["tick"] - tick == frames
    return frames - (tab.stats["frames"] - drawn)


def test_one_frame_is_left_out_after_a_late_one_but_none_on_a_device_that_struggles(visit):
    tab = visit("adventure", "classic", by_hand=True).press("Enter", "ArrowUp")
    assert frames_left_out(tab, [0, 0, 20, 59, 5, 40]) == 0
    assert frames_left_out(tab, [200]) == 1
