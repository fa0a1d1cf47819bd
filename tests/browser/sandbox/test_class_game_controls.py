"""The toolbar and the touch controls of a class game's page, which work through the sandbox."""

import pytest

from recess_web import build
from recess_web.apps import builtin
from recess_web.support import filesets
from support.sites import serving, write_game

HUM = """import pygame
pygame.init()
pygame.display.set_mode((200, 100))
pygame.mixer.Sound(buffer=bytes([0, 40, 0, 200] * 2000)).play(-1)
while True:
    pygame.event.get()
    pygame.display.flip()
    pygame.time.wait(30)
"""
VOLUME = """{
  const create = AudioContext.prototype.createGain;
  AudioContext.prototype.createGain = function () { return (window.volume = create.call(this)); };
}"""
IPHONE = """navigator.audioSession = { type: "auto" }"""
PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 740, "height": 360}}


@pytest.fixture(scope="module")
def site(tmp_path_factory, runtime_kind):
    work = tmp_path_factory.mktemp("class")
    filesets.stage(builtin.files("joust"), work / "copy")
    games = write_game(work / "hum", HUM), work / "copy"
    build.build(build.Plan(work / "site", runtime_kind, games))
    with serving(work / "site") as server:
        yield server.url


def until_muted(tab, is_muted):
    tab.until(f"document.querySelector('#mute').ariaPressed === '{str(is_muted).lower()}'")
    tab.stage.wait_for_function(f"window.volume?.gain.value === {int(not is_muted)}", polling=25)


def test_mute_is_shared_with_other_tabs_and_follows_back(new_tab, site):
    game = new_tab(url=site, script=f"{VOLUME};{IPHONE}").open("hum/").ready()
    until_muted(game, False)
    # Safari ignores this in the sandbox's frame, so the page itself has to ask.
    assert game.page.evaluate("navigator.audioSession.type") == "playback"
    other = new_tab(url=site, by_hand=True, beside=game).open("chase/").ready()
    other.press("KeyM")
    until_muted(game, True)
    game.page.get_by_role("button", name="Mute").click()
    until_muted(game, False)
    other.wait_for(lambda _: other.frames().page.get_attribute("#mute", "aria-pressed") == "false")
    # A page kept for Back hears nothing of a change, just as a page does not hear its own.
    game.page.evaluate(
        """localStorage["recess:settings"] = '{"version": 1, "values": {"muted": true}}';
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }))"""
    )
    until_muted(game, True)
    studio = new_tab(url=site, beside=game).open("studio.html").ready()
    assert studio.page.get_attribute("#mute", "aria-pressed") == "true"


def test_a_copy_of_a_game_changes_its_touch_controls_and_pauses_under_a_thumb(new_tab, site):
    def middle(selector):
        box = tab.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def frames_until(is_so):
        # Each message takes a turn to cross into the frame, or out of it.
        return tab.wait_for(lambda _: is_so(tab.frames().state))

    tab = new_tab(url=site, by_hand=True, **PHONE).open("copy/").ready().frames(30)
    buttons = tab.page.locator("[data-code]")
    assert buttons.count() == 6
    tab.page.get_by_role("button", name="Easy").tap()
    frames_until(lambda _: buttons.count() == 3)
    tab.page.get_by_role("button", name="Play", exact=True).tap()
    frames_until(lambda state: state["phase"] == "playing")
    thumb = middle("[data-code=ArrowLeft]")
    tab.touch("touchStart", thumb)
    frames_until(lambda state: state["birds"][0]["x"] < 200)
    tab.touch("touchStart", thumb, middle("#pause")).touch("touchEnd")
    frames_until(lambda state: state["phase"] != "playing")
    assert tab.state["phase"] == "paused"
