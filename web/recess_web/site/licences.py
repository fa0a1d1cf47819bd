"""Makes the page that lists the licences of everything that the site ships."""

import json
import tomllib
from collections.abc import Iterator
from pathlib import Path

import pygame

from recess.kit import assets
from recess_web import versions
from recess_web.apps.entry import Entry
from recess_web.runtime import Runtime
from recess_web.runtime.stdlib import LIBRARY
from recess_web.site.extras import Credit
from recess_web.site.pages import Site
from recess_web.support import npm, paths, toolchain

# These npm packages help the build or serve Node, and none of their code reaches a page.
NOT_SHIPPED = ("esbuild", "@esbuild/", "@types/", "ws", "pyodide", "argparse")


def page(site: Site, runtime: Runtime, games: list[Entry]) -> str:
    """Render the page for one runtime, and the packages of a class's games."""
    listed = tomllib.loads((paths.WEB / "licences.toml").read_text(encoding="utf-8"))["parts"]
    parts = [part for part in listed if part.get("only", runtime.kind) == runtime.kind]
    for part in parts:
        part["source"] = part["source"].format(pyodide=versions.PYODIDE, python=versions.PYTHON)
    # conda-forge keeps it in another place on Windows.
    python = [toolchain.base() / name for name in (f"{LIBRARY}/LICENSE.txt", "LICENSE_PYTHON.txt")]
    texts = {
        "CPython": next(filter(Path.is_file, python), None),
        "pygame-ce": Path(pygame.__file__).parent / "docs" / "generated" / "LGPL.txt",
        "Fredoka One": assets.font_file().with_name("OFL.txt"),
        **{file.stem: file for file in sorted(runtime.folder.glob("licences/*"))},
    }
    found = {name: file for name, file in texts.items() if file and file.is_file()}
    words = {name: file.read_text("utf-8", errors="replace") for name, file in found.items()}
    extras = [*site.extras, *(extra for game in games for extra in game.extras)]
    for name, licence, text in [*_npm_credits(), *sorted({e.credit for e in extras if e.credit})]:
        parts.append({"name": name, "licence": licence})
        words |= {name.split()[0]: text} if text else {}
    return site.render("licences.html", "", parts=parts, texts=words, runtime=runtime.kind)


def _npm_credits() -> Iterator[Credit]:
    for folder in _npm_packages():
        facts = json.loads((folder / "package.json").read_bytes())
        # A typeface's package has one licence for its scripts and another for the typeface.
        texts = (each.read_text("utf-8", "replace") for each in sorted(folder.glob("LICENSE*")))
        licence = "See its text" if facts["license"].startswith("SEE ") else facts["license"]
        yield Credit(f"{facts['name']} {facts['version']}", licence, "\n\n".join(texts))


def _npm_packages() -> list[Path]:
    modules = npm.node_modules()
    manifests = sorted([*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")])
    names = (file.parent.relative_to(modules).as_posix() for file in manifests)
    return [modules / name for name in names if not name.startswith(NOT_SHIPPED)]
