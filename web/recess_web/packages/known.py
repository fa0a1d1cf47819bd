"""The well-known packages, which every site has and a project gets by importing them."""

from typing import NamedTuple


class Known(NamedTuple):
    """A pinned package. The hash is of its wheel."""

    version: str
    sha256: str
    needs: tuple[str, ...] = ()


KNOWN = {
    "pgzero": Known("1.2.1", "734e1de1a99804c2610f90aa419411fc2b31200b9d683b6c9fc710c7a8e36606"),
    "pygame-gui": Known(
        "0.6.14",
        "e351e88fab01756af6338d071c3cf6ce832a90c3b9f7db4fcb7b5216d5634482",
        needs=("python-i18n",),
    ),
    "pygame-menu-ce": Known(
        "4.5.4",
        "1ab2e30a14c29af15bdf095552a8044675d2390fd63e7341314bb90f697dd6be",
        needs=("pyperclip", "typing-extensions"),
    ),
    "pyperclip": Known(
        "1.11.0", "299403e9ff44581cb9ba2ffeed69c7aa96a008622ad0c46cb575ca75b5b84273"
    ),
    "python-i18n": Known(
        "0.3.9", "bda5b8d889ebd51973e22e53746417bd32783c9bd6780fd27cadbb733915651d"
    ),
    "pytmx": Known("3.32", "4da4c01133dfcb2746cb4e7f46ea1aef21d56119ab044f8f77b9906dea5fbccb"),
    "pytweening": Known(
        "1.2.0", "243318b7736698066c5f362ec5c2b6434ecf4297c3c8e7caa8abfe6af4cac71b"
    ),
    "typing-extensions": Known(
        "4.16.0", "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    "tzdata": Known("2026.6", "0a10eec6e13ef16b627fabed9a5f2ba61a62b1c67f327305f4e7e412a70b4aec"),
}
# This has no wheel, so its hash is of its source, from which the one module is copied.
ONLY_SOURCE = ("pytweening",)
# A project gets the pinned version of these, whichever it asks for.
ONLY_PINNED = ("pgzero", *ONLY_SOURCE)
# Two names of one package.
ALIASES = {"pygame-menu": "pygame-menu-ce"}
# The page has these already, or they are tools for the author's own machine.
SATISFIED = ("pygame", "pygame-ce", "pygbag", "pip", "setuptools", "wheel", "pyinstaller")
# These come from Pyodide's distribution.
FROM_PYODIDE = ("numpy", "sqlite3", "lzma")

# What calls for a package, besides an import of it.
TEXT = {
    "numpy": r"\b(surfarray|sndarray)\b",
    "lzma": r"\.xz\b|ZIP_LZMA",
    "tzdata": r"\bzoneinfo\b",
}
# Typefaces of 3 to 17 MB, by the name of the language that a game has to give to use them.
LANGUAGES = {
    "pygame-gui": {
        "ja": "pygame_gui/data/NotoSansJP-*",
        "ko": "pygame_gui/data/NotoSansKR-*",
        "zh": "pygame_gui/data/NotoSansSC-*",
    }
}
NEVER_SHIPPED = ("tests", "__pyinstaller")

_OURS = "\nfrom recess_sandbox.compat import zero_without_numpy as _recess\n"
_GUI_LOADERS = "pygame_gui/core/resource_loaders.py"
# A file, a regular expression, and what replaces its first match.
FIXES = {
    # The page may have neither numpy nor threads.
    "pgzero": (
        ("pgzero/tone.py", r"import pygame\.sndarray", ""),
        ("pgzero/tone.py", r"\Z", _OURS + "_create = _recess.tone\nplay = _recess.play_tone\n"),
        ("pgzero/ptext.py", r"\Z", _OURS),
        ("pgzero/ptext.py", r"array = .*?del array", "_recess.fade(surf, alpha)"),
        ("pgzero/ptext.py", r"array = .*?del array, array0", "_recess.cut(surf, surf0, x0, y0)"),
        ("pgzero/ptext.py", r"array = .*?del array, array0", "_recess.cut(surf, surf0, opx, opx)"),
        ("pgzero/ptext.py", r"import numpy.*?del array", "_recess.shade(lsurfs, font, gcolor)"),
    ),
    "pygame-gui": (
        # Without JSPI there are no threads, so each worker does its whole job when it is started.
        (_GUI_LOADERS, r"self\._threaded_loading_queue\.close\(\)", "pass"),
        (_GUI_LOADERS, r"thread\.join\(\)", "pass"),
        (_GUI_LOADERS, r"thread\.start\(\)", "in_queue.close(); thread.run()"),
    ),
}
