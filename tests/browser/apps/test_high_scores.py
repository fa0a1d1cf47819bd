"""A score counts however a run ends, and the page says so only if it was stored."""

import json

FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
RESUME = 222, 336


def scored(visit, **options):
    tab = visit("shooter", "arcade", by_hand=True, **options).press("Enter")
    while tab.state["score"] == 0:
        assert tab.hold("Space", 60).state["phase"] == "playing"
    return tab


def stored(tab):
    return json.loads(tab.page.evaluate("localStorage['recess:shooter']"))["values"]["best.arcade"]


def test_a_record_outlasts_pause_and_title_and_leaving_the_page(visit):
    tab = scored(visit)
    score = tab.press("KeyP").state["score"]
    assert tab.press("KeyT").state["phase"] == "title" and stored(tab) == score
    tab.press("Enter")
    while (better := tab.hold("Space", 60).state["score"]) <= score:
        assert tab.state["phase"] == "playing"
    tab.page.get_by_role("link", name="All games").click()
    tab.page.wait_for_selector(".card")
    assert stored(tab) == better


def test_a_record_that_found_no_room_is_not_announced_as_new(visit):
    tab = scored(visit, script=FULL)
    while tab.frames(600).state["phase"] == "playing":
        assert tab.state["tick"] < 30_000
    said = tab.page.inner_text("#announcer")
    assert f"Could not save your score: {tab.state['score']}" in said and "New" not in said


def test_a_click_on_resume_leaves_the_ship_where_it_was(visit):
    tab = visit("shooter", "classic", by_hand=True).press("Enter")
    paused = tab.hold("ArrowRight", 20).press("KeyP").state
    tab.page.mouse.dblclick(*tab.at(*RESUME))
    resumed = tab.frames(20).state
    assert (resumed["phase"], resumed["hero"], resumed["shots"]) == ("playing", paused["hero"], [])
