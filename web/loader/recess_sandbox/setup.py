"""Fits pygame and Python to a page, in the ways that every program needs."""

from collections.abc import Callable
from pathlib import Path

from recess_loader.runner import FOLDER
from recess_sandbox import browser, display, events, fonts, mouse, pygbag_habits, stock
from recess_sandbox.compat import (
    arrays,
    commands,
    files,
    font_fallback,
    hashes,
    imports,
    locales,
    older_versions,
    shelves,
    stand_ins,
)


def install(*duties: Callable[[], None]) -> display.Window:
    """Install everything. `duties` are done whenever the program looks for events."""
    stock.install()
    window = display.install()
    events.install(mouse.install(), window.follow_page, commands.shell.end_if_quit, *duties)
    for each in (browser, commands, files, imports, older_versions, shelves, stand_ins):
        each.install()
    for each in (arrays, font_fallback, hashes, locales):
        each.install()
    return window


def follow_project() -> None:
    """Install what depends on the project's files and extras, once those are here."""
    fonts.install()
    pygbag_habits.install(Path(FOLDER))
