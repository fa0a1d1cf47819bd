"""Which keys reach the game, which stay the browser's, and where the focus goes."""

# Notes each key whose usual effect was cancelled. Only a later look sees the final answer.
SPY = """addEventListener("keydown", (event) => (window.lastKey = event), true)"""
BROWSERS_KEYS = ["F5", "F11", "F12", "Control+l", "Control+r", "Control+Equal", "Alt+ArrowLeft"]


def is_cancelled(tab, key):
    tab.keys.press(key)
    return tab.page.evaluate("lastKey.defaultPrevented")


def moves_left(tab):
    before = tab.state["hero"]["x"]
    return tab.hold("ArrowLeft", 3).state["hero"]["x"] < before


def test_the_keys_under_the_game_are_those_of_the_chosen_mode(visit):
    tab = visit("platformer", "classic", by_hand=True)
    listed = tab.page.locator("footer").inner_text
    assert "Jump" in listed() and "Duck" not in listed()
    assert tab.press("ArrowRight").state["mode"] == "arcade"
    assert listed().count("Jump") == listed().count("Duck") == 1


def test_game_keys_reach_the_game_and_the_browsers_keys_are_never_swallowed(visit):
    tab = visit("shooter", by_hand=True, script=SPY).press("Enter")
    # macOS keeps back the release of a key while Cmd is down, so letting go of Cmd frees it.
    tab.keys.down("ArrowLeft")
    before = tab.frames(3).press("Meta").state["hero"]
    assert before["x"] < 400 and tab.frames(5).state["hero"] == before
    tab.keys.up("ArrowLeft")

    tick, plain = tab.press("KeyP").state["tick"], tab.picture().tobytes()
    assert is_cancelled(tab, "F3") and tab.frames().picture().tobytes() != plain
    assert tab.press("F4").state["tick"] == tick + 1
    assert not is_cancelled(tab, "Control+F4")

    assert tab.press("KeyP").state["phase"] == "playing"
    for key in ("Space", "ArrowUp", "ArrowDown", "ArrowLeft", "PageDown", "End"):
        assert is_cancelled(tab, key), key
    for key in (*BROWSERS_KEYS, "Control+s", "Meta+p", "Tab"):
        assert not is_cancelled(tab, key), key
    assert tab.page.evaluate("document.activeElement.id") != "canvas"


def test_paint_gets_undo_and_save_but_no_other_shortcut(visit):
    tab = visit("paint", by_hand=True, script=SPY)
    assert all(is_cancelled(tab, key) for key in ("Control+z", "Control+s", "Meta+Shift+z"))
    assert not any(is_cancelled(tab, key) for key in BROWSERS_KEYS)


def test_the_focus_shows_round_the_game_and_keys_still_work_after_a_page_button(visit):
    tab = visit("shooter", by_hand=True).press("Shift+Tab")
    outlines = "[canvas.parentElement, canvas].map((part) => getComputedStyle(part).outlineStyle)"
    assert tab.page.evaluate(outlines) == ["none", "none"]
    assert tab.press("Tab").page.evaluate(outlines) == ["solid", "none"]

    tab.press("Enter").page.get_by_role("button", name="Mute").click()
    assert moves_left(tab)
    assert tab.press("Space").page.get_attribute("#mute", "aria-pressed") == "true"
    tab.page.click("h1")
    assert moves_left(tab)
    # By keyboard the focus has to leave the game, past Full screen and Music, which pauses it.
    assert tab.press(*["Shift+Tab"] * 3, "Enter").state["phase"] == "paused"
    assert tab.page.get_attribute("#mute", "aria-pressed") == "false"
    assert moves_left(tab.press("KeyP"))


def test_in_an_iframe_a_click_outside_pauses_and_a_click_back_gives_the_keys(new_tab):
    tab = new_tab().open("licences.html")
    tab.page.wait_for_load_state()
    embed = '<iframe src="shooter/index.html?seed=1" width="700" height="600"></iframe>'
    tab.page.evaluate("html => (document.body.innerHTML = html)", f"{embed}<p>Outside")
    tab.page.evaluate("document.body.style.height = '300vh'")
    game = tab.page.wait_for_selector("iframe").content_frame()

    def until(expression):
        game.wait_for_function(f"document.body?.dataset.state === 'ready' && {expression}")

    until("true")
    game.click("#canvas", position={"x": 20, "y": 20})
    tab.keys.press("Enter")
    tab.keys.down("ArrowLeft")
    until("recess.state().hero.x < 390")
    tab.page.click("text=Outside")
    until("recess.state().phase === 'paused'")
    tab.keys.up("ArrowLeft")
    game.click("#canvas", position={"x": 20, "y": 20})
    tab.press("KeyR", "Space", "ArrowDown")
    until("recess.state().shots.length && recess.state().hero.x === 400")
    assert tab.page.evaluate("scrollY") == 0
