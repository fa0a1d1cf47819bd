"""Makes the files that all pages share: scripts, styles, the typeface, icons and the loader."""

import json
import shutil
from collections.abc import Callable
from functools import cache as once
from pathlib import Path
from typing import Any

import pygame

from recess.kit import assets
from recess_web.apps import builtin, precompile
from recess_web.runtime.stdlib import LIBRARY
from recess_web.site.pages import IMPORTS
from recess_web.support import cache, filesets, npm, paths, toolchain
from recess_web.support.processes import run

SCRIPTS, STYLES = paths.WEB / "js", paths.WEB / "css"
ICON, ICON_SIZES = assets.FOLDER / "shared" / "icon.svg", (192, 512)
# The oldest browsers that Pyodide is tested on.
BROWSERS = "chrome112,firefox112,safari16.4"
ESBUILD = ("--bundle", "--minify", f"--target={BROWSERS}", "--log-level=warning")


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
        # Pyodide's script also knows how to start under Node.
        only_for_node = "--external:node:*", "--external:ws"
        split = "--splitting", "--format=esm", "--chunk-names=[name]-[hash]"
        esbuild(out, SCRIPTS / "play.js", *split, *only_for_node)
        esbuild(out, SCRIPTS / "home.js", f"--define:RUNTIME_FILES={json.dumps(runtime_files)}")
        esbuild(out, SCRIPTS / "reading.js")
        esbuild(out, SCRIPTS / "class-game.js", "--format=esm")
        esbuild(out, SCRIPTS / "frame.js", *only_for_node)
        shutil.copyfile(sandbox_pack, out / "sandbox.pack")
        esbuild(out, STYLES / "site.css", STYLES / "play.css", "--external:font.ttf")
        shutil.copyfile(loader_pack, out / "loader.pack")
        shutil.copyfile(assets.font_file(), out / "font.ttf")
        shutil.copyfile(ICON, out / "icon.svg")
        for size in ICON_SIZES:
            icon = pygame.image.load_sized_svg(ICON, (size, size))
            pygame.image.save(icon, out / f"icon-{size}.png")

    inputs = SCRIPTS, STYLES, loader_pack, sandbox_pack, ICON, Path(__file__)
    return cache.made("static", cache.digest(*inputs, npm.key(), *runtime_files), make)


def bundle(name: str, make: Callable[[Path], None], recipe: Path) -> Path:
    """Return a folder of a tool's own scripts and styles, with the typeface that they name.

    `recipe` is the file that `make` is in, so that a change to it makes them again.
    """

    def make_all(out: Path) -> None:
        make(out)
        shutil.copyfile(assets.font_file(), out / "font.ttf")

    inputs = SCRIPTS, STYLES, recipe, Path(__file__)
    return cache.made(name, cache.digest(*inputs, npm.key()), make_all)


def esbuild(out: Path, *arguments: str | Path) -> None:
    """Bundle into `out`, and add what each new file imports to the folder's `IMPORTS`."""
    modules, listing = npm.node_modules(), out / IMPORTS
    imports = json.loads(listing.read_bytes()) if listing.exists() else {}
    run(
        *(toolchain.program(toolchain.base(), "node"), modules / "esbuild" / "bin" / "esbuild"),
        *(*arguments, *ESBUILD, f"--outdir={out}", f"--metafile={listing}"),
        cwd=modules,
        env={"NODE_PATH": str(modules)},
        failure="esbuild could not bundle the page. Fix this error:",
    )
    # The metafile's paths are this machine's, and would change the folder's hash.
    for file, facts in json.loads(listing.read_bytes())["outputs"].items():
        imports[Path(file).name] = {Path(it["path"]).name: it["kind"] for it in facts["imports"]}
    listing.write_text(json.dumps(imports, sort_keys=True))


def ask(script: str, request: object) -> dict[str, Any]:
    """Run one of the pages' readers under Node. JSON goes in and comes out."""
    node = toolchain.program(toolchain.base(), "node")
    answer = run(node, _program(script), json.dumps(request), failure="It cannot be read.")
    return dict(json.loads(answer))


@once
def _program(script: str) -> Path:
    def make(out: Path) -> None:
        esbuild(out, SCRIPTS / script, "--format=esm", "--out-extension:.js=.mjs")

    key = cache.digest(script, SCRIPTS, Path(__file__), npm.key())
    return cache.made("reader", key, make) / "command.mjs"
