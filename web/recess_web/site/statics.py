"""Makes the files that all pages share: scripts, styles, the typeface, icons and the loader."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame

from recess.kit import assets
from recess_web.apps import builtin, precompile
from recess_web.runtime.stdlib import LIBRARY
from recess_web.site.pages import Site
from recess_web.support import cache, esbuild, filesets, paths
from recess_web.support.esbuild import SCRIPTS, SPLIT, STYLES, WITHOUT_NODE

ICON, ICON_SIZES = assets.FOLDER / "shared" / "icon.svg", (192, 512)


def folder(runtime_files: list[str]) -> Path:
    """Return a folder of the files, named after what is in it."""
    loader = filesets.under(paths.WEB / "loader", f"{LIBRARY}/site-packages/", ".py")
    # The six apps download nothing that only the sandbox needs.
    sandbox = {path: loader.pop(path) for path in list(loader) if "/recess_sandbox/" in path}
    sandbox |= filesets.under(paths.DRAWING, f"{LIBRARY}/site-packages/recess_drawing/", ".py")
    sandbox = {path: file for path, file in sandbox.items() if "/tk/" not in path}
    loader_pack = precompile.pack(builtin.kit_code(), loader)
    sandbox_pack = precompile.pack({}, sandbox)

    def make(out: Path) -> None:
        esbuild.bundle(out, SCRIPTS / "play.js", *SPLIT, *WITHOUT_NODE)
        esbuild.bundle(
            out, SCRIPTS / "home.js", f"--define:RUNTIME_FILES={json.dumps(runtime_files)}"
        )
        esbuild.bundle(out, SCRIPTS / "reading.js")
        esbuild.bundle(out, SCRIPTS / "class-game.js", "--format=esm")
        esbuild.bundle(out, SCRIPTS / "frame.js", *WITHOUT_NODE)
        shutil.copyfile(sandbox_pack, out / "sandbox.pack")
        esbuild.bundle(out, STYLES / "site.css", STYLES / "play.css", "--external:font.ttf")
        shutil.copyfile(loader_pack, out / "loader.pack")
        shutil.copyfile(assets.font_file(), out / "font.ttf")
        shutil.copyfile(ICON, out / "icon.svg")
        for size in ICON_SIZES:
            icon = pygame.image.load_sized_svg(ICON, (size, size))
            pygame.image.save(icon, out / f"icon-{size}.png")

    inputs = esbuild.key(), loader_pack, sandbox_pack, ICON, Path(__file__)
    return cache.made("static", cache.digest(*inputs, *runtime_files), make)


def bundle(name: str, make: Callable[[Path], None], recipe: Path) -> Path:
    """Return a folder of a tool's own scripts and styles, with the typeface that they name.

    `recipe` is the file that `make` is in, so that a change to it makes them again.
    """

    def make_all(out: Path) -> None:
        make(out)
        shutil.copyfile(assets.font_file(), out / "font.ttf")

    return cache.made(name, cache.digest(esbuild.key(), recipe, Path(__file__)), make_all)


def add_page(site: Site, name: str, config: dict[str, Any]) -> None:
    """Add `NAME.html`, with a script and styles of that name which no other page downloads."""

    def make(out: Path) -> None:
        esbuild.bundle(out, SCRIPTS / f"{name}.js", "--format=esm")
        esbuild.bundle(out, STYLES / f"{name}.css", "--external:font.ttf")

    made = bundle(name, make, Path(__file__))
    scripts = f"static/{cache.digest(made)}/{name}"
    site.add_bundles(made, scripts)
    site.add(f"{name}.html", site.render(f"{name}.html", "", config=config, scripts=scripts))
