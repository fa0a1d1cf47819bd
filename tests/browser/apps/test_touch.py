"""Every game by thumbs alone, with real touch events."""

import re
from itertools import combinations

import pytest

from recess.kit.window import PHONE_TEXT
from support.accessibility import findings
from support.player import GAMES

PHONE = {"has_touch": True, "is_mobile": True, "by_hand": True}
UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 740, "height": 360}
SCREENS = [UPRIGHT, SIDEWAYS, {"width": 320, "height": 568}, {"width": 1180, "height": 820}]
PHONES = [UPRIGHT, *({"width": w, "height": h} for w, h in ((390, 844), (667, 375), (844, 390)))]
# Lists what is too small, off the screen, or under something else.
MISFITS = """() => [...document.querySelectorAll(
        "header :is(a, button), #menu :is(button, p, small), .pad span")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const isWords = each.matches("p, small");
        return parseFloat(getComputedStyle(each).fontSize) < 12 || !isWords && (
            Math.min(width, height) < 43.99 || x < 0 || y + height > innerHeight + 0.5 ||
            !each.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
    }).map((each) => each.textContent)"""


def middle(tab, code):
    box = tab.page.locator(f"[data-code={code}]").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(tab, point):
    return tab.touch("touchStart", point).touch("touchEnd").frames()


def hold(tab, frames, *codes):
    tab.touch("touchStart", *(middle(tab, code) for code in codes)).frames(frames)
    return tab.touch("touchEnd").frames()


def choose(tab, name):
    tab.page.locator("#menu").get_by_role("button", name=re.compile(f"^{name}")).first.tap()
    return tab.frames()


def assert_fits_every_phone(tab):
    for screen in PHONES:
        tab.page.set_viewport_size(screen)
        assert tab.page.evaluate(MISFITS) == [], screen
        assert PHONE_TEXT * tab.page.locator("#canvas").bounding_box()["width"] / 800 >= 12


def assert_no_link_is_near_pause(tab):
    for screen in PHONES:
        tab.page.set_viewport_size(screen)
        pause = tab.page.locator("#pause").bounding_box()
        links = [link.bounding_box() for link in tab.page.locator("header a").all()]
        assert min(pause["x"] - link["x"] - link["width"] for link in links) > 100


def started(visit, name, **options):
    tab = visit(name, **PHONE, **{"viewport": SIDEWAYS} | options).frames(30)
    assert choose(tab, "Play").state["phase"] == "playing"
    return tab


def overlap(a, b):
    def along(start, size):
        return min(a[start] + a[size], b[start] + b[size]) - max(a[start], b[start]) > 0.5

    return along("x", "width") and along("y", "height")


def progress(state):
    """Return something that changes when the player goes right."""
    return state.get("layers") or state.get("hero") or state["birds"][1]


@pytest.mark.parametrize("name", GAMES)
def test_thumbs_start_steer_and_pause_with_pads_that_cover_nothing(visit, name):
    tab = choose(visit(name, **PHONE, viewport=SIDEWAYS).frames(30), "Arcade")
    assert_fits_every_phone(tab)
    choose(choose(tab, "Classic"), "Play").frames(150 if name in ("chase", "joust") else 1)
    assert_fits_every_phone(tab)
    for screen in SCREENS:
        tab.page.set_viewport_size(screen)
        parts = tab.page.locator("#canvas, [data-code], header :is(a, button)").all()
        boxes = [part.bounding_box() for part in parts]
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
        for box in boxes:
            assert round(min(box["width"], box["height"]), 2) >= 40
            assert 0 <= box["x"] <= screen["width"] - box["width"] + 0.5
            assert 0 <= box["y"] <= screen["height"] - box["height"] + 0.5
        before = progress(tab.state)
        assert progress(hold(tab, 4, "ArrowRight").state) != before
    tab.page.get_by_role("button", name="Pause").tap()
    assert tab.frames().state["phase"] == "paused"
    assert_fits_every_phone(tab)


def test_a_thumb_dashes_in_arcade_and_classic_has_no_dash_button(visit):
    tab = visit("chase", **PHONE, viewport=SIDEWAYS).frames(30)
    assert tab.page.locator("[data-code=Space]").count() == 0
    start = choose(choose(tab, "Arcade"), "Play").frames(20, hertz=10).state["hero"]["x"]
    tab.touch("touchStart", middle(tab, "ArrowRight"), middle(tab, "Space"))
    tab.until("document.querySelectorAll('.held').length === 2")
    assert tab.frames(12).state["hero"]["x"] - start == pytest.approx(132, abs=12)
    assert_no_link_is_near_pause(tab.touch("touchEnd"))


def test_moving_and_firing_work_together_and_one_tap_is_one_shot(visit):
    tab = started(visit, "shooter", viewport=UPRIGHT)
    assert len(tap(tab, middle(tab, "Space")).frames(20).state["shots"]) == 1
    assert len(tap(tab, tab.at(400, 300)).frames(20).state["shots"]) == 2
    state = hold(tab, 10, "ArrowLeft", "Space").state
    assert (state["hero"]["x"] < 340, len(state["shots"])) == (True, 3)
    assert tab.frames(5).state["hero"] == state["hero"]


def test_a_thumb_slides_from_one_direction_to_the_next_and_finds_diagonals(visit):
    tab = started(visit, "adventure")
    (right, _), (_, top) = middle(tab, "ArrowRight"), middle(tab, "ArrowUp")
    first = tab.state["hero"]
    second = tab.touch("touchStart", middle(tab, "ArrowLeft")).frames(3).state["hero"]
    tab.touch("touchMove", (right, top)).until("document.querySelectorAll('.held').length === 2")
    third = tab.frames(3).state["hero"]
    assert second["x"] < first["x"] and second["y"] == first["y"]
    assert third["x"] > second["x"] and third["y"] < second["y"]


def test_two_people_play_joust_on_one_tablet(visit):
    tab = visit("joust", **PHONE, viewport=SCREENS[3]).frames(30)
    tap(tab, tab.at(250, 536)).frames(150)
    before = tab.state["birds"]
    after = hold(tab, 8, "KeyW", "KeyD", "ArrowUp", "ArrowLeft").state["birds"]
    assert after[0]["x"] > before[0]["x"] and after[1]["x"] < before[1]["x"]
    assert after[0]["y"] < before[0]["y"] and after[1]["y"] < before[1]["y"]


def test_pause_works_under_a_second_thumb_and_resume_leaves_the_ship_alone(visit):
    tab = started(visit, "shooter", mode="classic")
    box = tab.page.locator("#pause").bounding_box()
    thumb, pause = middle(tab, "ArrowRight"), (box["x"] + 20, box["y"] + 20)
    tab.touch("touchStart", thumb).frames(3).touch("touchStart", thumb, pause).frames(2)
    paused = tab.touch("touchEnd").frames().state
    assert paused["phase"] == "paused"
    resumed = choose(tab, "Resume").frames(10).state
    assert (resumed["phase"], resumed["hero"], resumed["shots"]) == ("playing", paused["hero"], [])


def test_a_thumb_on_a_pad_chooses_nothing_in_a_pause_and_steers_again_after_it(visit):
    tab = visit("shooter", **PHONE, viewport=SCREENS[3]).frames(30).press("Enter")
    paused = tab.press("KeyP").state
    left, right = middle(tab, "ArrowLeft"), middle(tab, "ArrowRight")
    tap(tap(tab, right), middle(tab, "Space"))
    assert tab.touch("touchStart", right).frames(3).state == paused
    resumed = tab.press("KeyP").touch("touchMove", left).frames(10).state
    assert resumed["tick"] > paused["tick"] and resumed["hero"]["x"] < paused["hero"]["x"]


def test_each_of_jousts_players_has_pads_in_the_colour_of_the_bird(visit):
    def fills():
        script = "all => all.map((each) => getComputedStyle(each).backgroundColor)"
        return tab.page.locator("[data-code]").evaluate_all(script)

    tab = visit("joust", **PHONE, viewport=SIDEWAYS).frames(30)
    ruby, plum = fills()[0], fills()[-1]
    assert fills() == [ruby] * 3 + [plum] * 3 and ruby == "rgb(242, 84, 91)" != plum
    assert choose(tab, "Easy").state["opponent"] == "easy"
    assert fills() == [ruby] * 3
    before = choose(tab, "Play").frames(150).state["birds"][0]
    after = hold(tab, 8, "ArrowRight", "ArrowUp").state["birds"][0]
    assert after["x"] > before["x"] and after["y"] < before["y"]


def test_classic_has_no_touch_control_that_does_nothing(visit):
    tab = visit("platformer", "classic", **PHONE, viewport=SIDEWAYS).frames(30)
    labels = tab.page.locator("[data-code]").all_text_contents
    assert labels() == ["←", "→", "Jump"]
    assert choose(tab, "Arcade").state["mode"] == "arcade"
    assert labels() == ["←", "→", "Duck", "Jump"]
    assert tab.page.locator("footer").is_hidden()


def test_the_pause_and_end_menus_take_taps(visit):
    tab = started(visit, "shooter")
    tab.page.get_by_role("button", name="Pause").tap()
    assert choose(tab.frames(), "Resume").state["phase"] == "playing"
    assert hold(tab, 3000, "ArrowLeft").state["phase"] == "lost"
    tab.page.get_by_role("button", name="Pause").tap()
    for code in ("ArrowRight", "Space"):
        assert tap(tab, middle(tab, code)).state["phase"] == "lost"
    assert_fits_every_phone(tab)
    assert findings(tab) == []
    assert choose(tab, "Title").state["phase"] == "title"
    assert choose(tab.frames(30), "Arcade").state["mode"] == "arcade"
