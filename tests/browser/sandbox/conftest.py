"""A site with the bare page of `support/sandbox.py`."""

import pytest

from recess_web import build
from support.sandbox import Box, add_bare_page
from support.sites import serving, write_game
from support.tab import DEFAULTS, Tab


@pytest.fixture(scope="session")
def bare_site(tmp_path_factory, runtime_kind):
    work = tmp_path_factory.mktemp("bare")
    game = write_game(work / "hello", "print('hello')")
    build.build(build.Plan(work / "site", runtime_kind, (game,)))
    add_bare_page(work / "site" / "hello")
    with serving(work / "site") as server:
        yield server


@pytest.fixture
def new_box(new_tab, bare_site):
    return lambda **options: Box(new_tab(url=bare_site.url, **options).open("hello/bare.html"))


@pytest.fixture(scope="session")
def shared_box(browser, bare_site):
    with browser.new_context(**DEFAULTS) as context:
        yield Box(Tab(context.new_page(), bare_site.url).open("hello/bare.html"))


@pytest.fixture
def box(shared_box):
    """Each program has a fresh Python, which starts far sooner in a page that has run one.

    A test that leaves a mark on the page, or looks at its downloads, takes a `new_box`.
    """
    shared_box.tab.errors.clear()
    yield shared_box
    shared_box.page.evaluate("sandbox.stop()")
    shared_box.tab.until("!document.querySelector('iframe')")
    assert shared_box.tab.errors == []
