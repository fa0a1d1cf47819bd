"""Gets the built-in apps ready for the site."""

import json
import sys
from pathlib import Path

from recess.kit import About, Mode, Scheme, assets
from recess_web.apps import bundle, precompile
from recess_web.apps.entry import Entry
from recess_web.support import cache, filesets, paths
from recess_web.support.console import say
from recess_web.support.filesets import Files
from recess_web.support.processes import run

MAIN = '''"""Run this file to start {name}. It needs only pygame-ce: pip install pygame-ce"""

import asyncio
import os
from pathlib import Path

import pygame  # pygbag reads this file to see what the app needs.

# This copy keeps its scores beside it, apart from those of the real app.
os.environ.setdefault("RECESS_DATA", str(Path(__file__).parent / ".saves"))

from recess.{name}.main import main

asyncio.run(main())
'''


def kit_code() -> dict[str, Path]:
    """List the Python files that every bundle carries."""
    package = {"recess/__init__.py": paths.APPS / "__init__.py"}
    return package | filesets.under(paths.APPS / "kit", "recess/kit/", ".py")


def own_code(name: str) -> dict[str, Path]:
    """List the Python files of one app that its players need."""
    return filesets.under(paths.APPS / name, f"recess/{name}/", ".py")


def files(name: str) -> dict[str, Path | bytes]:
    """List what goes into an app's bundle, which is an ordinary pygbag app."""
    art = {
        path: file
        for folder in ("shared", name)
        for path, file in filesets.under(assets.FOLDER / folder, f"recess/assets/{folder}/").items()
        if file.suffix != ".py" and not file.name.startswith(".") and file.parent.name != "music"
    }
    font = assets.font_file()
    return {
        "main.py": MAIN.format(name=name).encode(),
        **kit_code(),
        **own_code(name),
        **art,
        "recess/assets/shared/font.ttf": font,
        "recess/assets/shared/font-licence.txt": font.with_name("OFL.txt"),
    }


def music(name: str) -> dict[str, Path]:
    """List an app's loops by their paths in the site. The page fetches them on demand."""
    loops = sorted((assets.FOLDER / name / "music").glob("*.ogg"))
    return {f"{name}/music/{file.name}": file for file in loops}


def entry(name: str, more: Files) -> Entry:
    """Pack one of our apps, with `more` files over its own."""
    contents = files(name)
    compiled = precompile.pack(own_code(name))
    posed = _posed(name, contents)
    fields = json.loads((posed / "about.json").read_bytes())
    for field, kind in (("modes", Mode), ("schemes", Scheme)):
        fields[field] = {key: kind(*each) for key, each in fields[field].items()}
    about = About(**fields)
    return Entry(
        about, *bundle.make_bundle(name, {**contents, **more}), posed / "poster.webp", compiled
    )


def _posed(name: str, contents: Files) -> Path:
    """Run the app in a process of its own, which always sees the latest edit."""

    def make(folder: Path) -> None:
        say(f"Packing {name}")
        warning = run(
            *(sys.executable, "-P", "-m", "recess_web.apps.pose", name, folder),
            env={
                "SDL_VIDEODRIVER": "dummy",
                "SDL_AUDIODRIVER": "dummy",
                "RECESS_DATA": str(folder),
            },
            failure=f"Could not import {name}. Fix this Python error:",
        )
        if warning:
            say(warning.strip())

    painters = (Path(__file__).with_name(each) for each in ("pose.py", "posters.py"))
    key = cache.digest(filesets.key(contents), *paths.SCENES.glob(f"{name}.py"), *painters)
    return cache.made("posters", key, make)
