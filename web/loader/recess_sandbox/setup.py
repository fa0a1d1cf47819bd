"""Fits pygame and Python to a page, in the ways that every program needs."""

import gc
import importlib
from pathlib import Path

import pygame

import sitecustomize
from recess_loader import FOLDER, library
from recess_sandbox import (
    console,
    display,
    event_loop,
    events,
    fonts,
    mouse,
    packs,
    sound,
    timing,
)
from recess_sandbox.compat import (
    arrays,
    browser,
    commands,
    files,
    font_fallback,
    hashes,
    imports,
    locales,
    older_versions,
    pygbag_habits,
    shelves,
    stand_ins,
    stock,
    threads,
)


def install() -> None:
    """Do all that needs neither the host nor a project, and so can go into a snapshot."""
    # pygame finds its icon and its font with this, which would later fetch the real `zipfile`.
    importlib.import_module("importlib.readers")
    events.install(display.window.follow_page, commands.shell.end_if_quit)
    for each in (console, display, event_loop, mouse, sound, timing, threads):
        each.install()
    for each in (browser, commands, files, imports, older_versions, shelves, stand_ins):
        each.install()
    for each in (arrays, font_fallback, hashes, locales):
        each.install()
    # pygame's web build starts with its fonts on, so a missing `init` would fail only on a desktop.
    pygame.font.quit()
    gc.freeze()
    gc.enable()


def connect() -> None:
    """Do the rest, once Pyodide has finished starting."""
    sitecustomize.hand_over()
    library.install(_fetch_library)
    stock.install()
    fonts.install()
    follow_project()


def follow_project() -> None:
    """Install what depends on the project's files."""
    files.make_folders()
    pygbag_habits.install(Path(FOLDER))


def reset() -> None:
    """Forget the run before, for a check that plays the program again."""
    for each in (display.window, events, mouse.mouse, sound.fade, threads.scheduler):
        each.reset()


def _fetch_library(_: str) -> None:
    if not packs.fetch("rest"):
        raise OSError
