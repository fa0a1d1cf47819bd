"""Whatever goes wrong, the page ends in play, or in a clear message with a way on."""

import pytest

from support.tab import LISTEN

FILTER_PAGE = "<!doctype html><title>Blocked</title><h1>This site is blocked</h1>"
THROW = "throw new DOMException('Refused', 'SecurityError')"
# Each page lacks several things that have nothing to do with one another.
TOLERATED = {
    "storage denied, audio that throws": f"""
        Object.defineProperty(window, 'localStorage', {{ get() {{ {THROW} }} }});
        window.AudioContext = function () {{ {THROW} }};""",
    "storage full, and no audio, service worker, gamepads or gunzip": f"""
        Storage.prototype.setItem = () => {{ {THROW} }};
        delete window.AudioContext;
        delete Navigator.prototype.serviceWorker;
        navigator.getGamepads = () => {{ {THROW} }};
        delete window.DecompressionStream;""",
}
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def missing(route):
    route.fulfill(status=404, body="Not found")


def cut_short(route):
    whole = route.fetch()
    route.fulfill(content_type=whole.headers["content-type"], body=whole.body()[:3000])


def filtered(route):
    route.fulfill(content_type="text/html", body=FILTER_PAGE)


def plays(tab):
    state = tab.press("Enter", "KeyM", "KeyM", "Space").frames(30).state
    return state["phase"] == "playing" and len(state["shots"]) == 1


@pytest.mark.parametrize("fault", [missing, cut_short, filtered])
def test_a_damaged_file_is_named_and_trying_again_recovers(new_tab, fault):
    tab = new_tab(by_hand=True)
    for name in ("play.js", "pyodide.asm.js", "pyodide.asm.wasm", "core.pack", "shooter.pack"):
        tab.page.route(f"**/{name}*", fault)
        assert tab.open("shooter/?seed=1").settled() == "error"
        assert (name if name != "play.js" else "script") in tab.alert
        assert "try again" in tab.alert
        assert ("filter" in tab.alert) == (fault is filtered) or name == "play.js"
        tab.page.unroute(f"**/{name}*")
    tab.errors.clear()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Try again").click()
    assert plays(tab.ready())


def test_a_download_that_stalls_ends_in_a_message(new_tab):
    tab = new_tab()
    tab.page.clock.install()
    tab.page.route("**/core.pack", lambda route: None)
    tab.open("shooter/").until("window.progress?.value > 0.5")
    while tab.page.get_attribute("body", "data-state") == "loading":
        tab.page.clock.fast_forward(31_000)
    assert "stalled" in tab.alert


def test_a_host_that_sends_the_wrong_type_for_webassembly_still_plays(new_tab):
    tab = new_tab(by_hand=True)
    tab.page.route("**/*.wasm", lambda route: route.fulfill(body=route.fetch().body()))
    assert plays(tab.open("shooter/").ready())


@pytest.mark.parametrize(
    "script",
    [
        "delete window.WebAssembly",
        "WebAssembly.compile = WebAssembly.compileStreaming = async () => { throw Error('old') }",
    ],
)
def test_no_webassembly_says_which_browsers_work(new_tab, script):
    tab = new_tab(script=script).open("shooter/")
    assert tab.settled() == "error"
    assert "WebAssembly" in tab.alert and "Firefox" in tab.alert
    # Pyodide's script tries WebAssembly as it loads, and the browser logs that.
    tab.errors.clear()


def test_a_page_opened_from_a_file_says_how_to_serve_it(new_tab, dist):
    tab = new_tab(url=f"{dist.as_uri()}/").open("shooter/index.html")
    assert tab.settled() == "error"
    tab.page.wait_for_load_state()
    assert "./build.sh serve" in tab.alert
    tab.errors.clear()


@pytest.mark.parametrize("script", TOLERATED.values(), ids=TOLERATED)
def test_a_missing_feature_is_no_error(visit, script):
    tab = visit("shooter", by_hand=True, script=script)
    assert plays(tab)
    assert tab.hold("KeyA", 3000).state["phase"] == "lost"


def test_corrupt_storage_is_set_aside_and_play_goes_on(visit):
    damage = """localStorage["recess:shooter"] = '{"version":1,"val';
        localStorage["recess:settings"] = "[]";"""
    tab = visit("shooter", by_hand=True, script=damage)
    assert plays(tab)
    assert tab.page.evaluate("localStorage['recess:shooter.kept-1']") == '{"version":1,"val'


def test_a_tab_hidden_for_a_minute_is_paused_silent_and_holds_no_key(visit):
    tab = visit("shooter", by_hand=True, script=LISTEN).press("Enter")
    tab.keys.down("ArrowLeft")
    before = tab.frames(5).until("contexts[0]?.state === 'running'").state
    tab.page.evaluate(SET_HIDDEN, True)
    assert tab.until("contexts[0].state === 'suspended'").state["phase"] == "paused"
    tab.page.evaluate(SET_HIDDEN, False)
    tab.until("contexts[0].state === 'running'").frames(1, hertz=1 / 60)
    after = tab.press("KeyP").frames(4).state
    assert (after["tick"], after["hero"]) == (before["tick"] + 5, before["hero"])


def test_markup_and_nonsense_in_the_address_stay_text(visit):
    markup = "<img src=x onerror=alert(1)>"
    tab = visit("shooter", markup, seed="');import os#", by_hand=True)
    assert markup in tab.page.inner_text("#hint")
    assert tab.page.locator("#hint *").count() == 0
    assert tab.state["mode"] == "classic"
    assert plays(tab)
