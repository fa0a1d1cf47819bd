"""The pages as a visitor meets them: readable, reachable by keyboard, and right at any size."""

import pytest

from recess.catalogue import about, app_names
from support.accessibility import findings, overflows

SIZES = [(320, 568), (568, 320), (844, 390), (820, 1180), (1366, 650), (3840, 2160)]


def test_the_front_page_needs_no_javascript_and_agrees_with_the_apps(new_tab):
    page = new_tab(java_script_enabled=False).open("").page
    page.wait_for_load_state()
    assert page.locator(".card").count() == len(app_names())
    for name in app_names():
        card = page.locator(".card", has=page.locator(f"a[href='{name}/index.html']"))
        assert card.locator("a").inner_text() == about(name).title
        assert card.locator("p").inner_text() == about(name).goal
        real = {f"{keys.replace(' ', '')} {action}" for keys, action in about(name).controls}
        assert set() < set(card.locator(".controls li").all_inner_texts()) <= real
        assert card.locator("img").evaluate("picture => picture.naturalWidth") == 640


@pytest.mark.parametrize("path", ["", "manual.html", "licences.html", "shooter/how.html"])
def test_pages_for_reading_pass_axe_and_fit_every_width(new_tab, path):
    tab = new_tab().open(path)
    tab.page.wait_for_load_state()
    assert findings(tab) == []
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        assert not overflows(tab)


def test_an_apps_page_passes_axe(visit):
    tab = visit("joust", by_hand=True, has_touch=True)
    assert findings(tab) == []


def test_the_canvas_is_as_large_as_the_window_allows(visit):
    tab = visit("shooter", by_hand=True)
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        box = tab.page.locator("#canvas").bounding_box()
        assert box["width"] / box["height"] == pytest.approx(4 / 3, abs=0.01)
        assert box["width"] >= 0.97 * width or box["height"] >= 0.84 * height
        assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
        assert not overflows(tab)


def test_the_keyboard_alone_leads_from_the_front_page_into_a_game_and_home(new_tab):
    tab = new_tab().open("")
    tab.page.wait_for_load_state()
    # Past the assignments, the studio and the manual.
    for _ in range(4):
        tab.keys.press("Tab")
    outline = "getComputedStyle(document.activeElement.closest('.card, a.button')).outlineStyle"
    assert tab.page.evaluate(outline) == "solid"
    with tab.page.expect_navigation():
        tab.keys.press("Enter")
    tab.ready().press("Enter").phase("playing")
    tab.press(*["Shift+Tab"] * tab.page.locator("header :is(a, button):visible").count()).phase(
        "paused"
    )
    assert tab.page.evaluate(outline) == "solid"
    with tab.page.expect_navigation(url=f"{tab.site_url}index.html"):
        tab.keys.press("Enter")


def test_the_picture_and_true_progress_show_while_it_loads(new_tab):
    tab, held = new_tab(), []
    tab.page.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    tab.open("shooter/").until("window.progress?.value > 0.3")
    tab.until("document.querySelector('#loading img').naturalWidth === 640")
    assert tab.page.get_attribute("body", "data-state") == "loading"
    # The file that is held back is more than half of the bytes.
    assert tab.page.evaluate("progress.value") < 0.5
    held[0].continue_()
    assert not tab.ready().page.is_visible("#loading")


def test_reduced_motion_holds_the_games_decoration_still(visit):
    tab = visit("shooter", by_hand=True, reduced_motion="reduce")
    assert tab.frames(30).picture() == tab.frames(50).picture()
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.wait_for(lambda _: tab.frames(5).picture() != tab.frames(50).picture())


def test_full_screen_keeps_the_mouse_true_and_the_game_running(visit):
    tab = visit("shooter", by_hand=True).press("Enter")
    tab.page.get_by_role("button", name="Full screen").click()
    tab.until("document.fullscreenElement").page.mouse.move(*tab.at(200, 300))
    state = tab.frames(40).state
    assert (state["phase"], round(state["hero"]["x"], -1)) == ("playing", 200)


def test_a_rule_on_the_how_page_leads_to_its_function_and_its_test(visit):
    page = visit("shooter", by_hand=True).page
    page.get_by_role("link", name="How it works").click()
    row = page.locator("tr", has_text="SH-2")
    row.get_by_role("link", name="rules.Game.shoot").click()
    assert page.inner_text(":target").strip().startswith("def shoot(")
    row.get_by_role("link", name="test_sh_2_").click()
    assert page.inner_text(":target") == "The tests"
