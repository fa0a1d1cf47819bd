"""Chromium, and the built site on a server that serves it under a sub-path only."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import sync_playwright

from recess_web import build
from recess_web.bench import chromium
from support.hosting import COLOUR
from support.sites import serving, write_game
from support.tab import DEFAULTS, Tab

# These save a third of each test's processor time.
THRIFTY = (
    # Most Pythons here end within seconds, too soon to repay their optimising.
    "--js-flags=--wasm-tiering-budget=2000000000",
    # Each new window would draw a toolbar in a process of its own, and keep a spare process.
    f"{chromium.DISABLED},WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, *THRIFTY)


@pytest.fixture(scope="session")
def server(dist):
    with serving(dist) as server:
        yield server


@pytest.fixture
def new_tab(browser, server):
    """Opens blank tabs, each with its own storage unless it is `beside` another.

    Afterwards no tab may have errors, so a test that expects some clears them.
    """
    tabs = []

    def new_tab(*, url=server.url, script=None, by_hand=False, beside=None, kind=Tab, **options):
        context = beside.page.context if beside else browser.new_context(**DEFAULTS | options)
        tabs.append(kind(context.new_page(), url))
        for source in filter(None, (script, by_hand and chromium.BY_HAND)):
            tabs[-1].page.add_init_script(source)
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def visit(new_tab):
    """Opens an app's page and waits until it is ready. Other options are `new_tab`'s."""

    def visit(app, mode=None, seed=1, **options):
        query = urlencode({key: each for key, each in {"mode": mode, "seed": seed}.items() if each})
        return new_tab(**options).open(f"{app}/index.html?{query}").ready()

    return visit


@pytest.fixture
def deploy(tmp_path, runtime_kind):
    """Builds a site whose one class game is all of one colour."""

    def deploy(colour):
        game = write_game(tmp_path / "flag", COLOUR.format(colour))
        build.build(build.Plan(tmp_path / "site", runtime_kind, (game,)))
        return tmp_path / "site"

    return deploy
