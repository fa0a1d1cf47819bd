"""Adds `studio.html` and `assignments.html` to a site, with the files that only they need."""

import json
import re
from functools import cache as once
from pathlib import Path
from typing import Any

from recess.catalogue import app_names
from recess_web.apps.entry import Entry
from recess_web.assignments import publish
from recess_web.site import pages, readme, sandbox, statics
from recess_web.site.pages import Site, markdown
from recess_web.studio import art, stubs
from recess_web.support import cache, esbuild, npm, paths

EXERCISES = re.compile(r"^## Exercises\n(.*?)(?=^## |\Z)", re.MULTILINE | re.DOTALL)
USUAL_EXTRAS = "pgzero", "turtle", "checks", "Arimo-regular", "ComicRelief-regular"


def add(site: Site, entries: list[Entry]) -> None:
    """Add the studio, which can start a project from any of these apps."""
    folder = statics.bundle("studio", _make_scripts, Path(__file__))
    scripts = f"static/{cache.digest(folder)}/studio"
    site.add_bundles(folder, scripts)
    ruff = npm.node_modules() / "@astral-sh" / "ruff-wasm-web" / "ruff_wasm_bg.wasm"
    python = sandbox.config(site, "", [publish.checker()])
    config = {
        "python": python,
        "offline": _wanted_offline(site, python),
        "assignments": site.publish("assignments.json", _json(publish.offered(site))),
        "onRequest": {
            each: site.publish(
                "assignments.json", _json(publish.offered(site, each)), optional=True
            )
            for each in ("bugs", "answer")
            if site.answers is None
        },
        "art": {name: site.publish(name, source) for name, source in art.files().items()},
        "ruff": {"worker": f"{scripts}/ruff-worker.js", "wasm": site.publish("ruff.wasm", ruff)},
        "recipes": site.publish("recipes.md", paths.WEB / "templates" / "studio" / "recipes.md"),
        "stubs": site.publish("pygame.json", _stubs()),
        # In a file of their own, or a visit to the studio would store every class game offline.
        "apps": site.publish("apps.json", _json([_describe(site, each) for each in entries])),
    }
    preloads = site.imports(f"{scripts}/studio.js")
    page = site.render("studio.html", "", config=config, scripts=scripts, preloads=preloads)
    site.add("studio.html", page)
    site.add("assignments.html", _assignments_page(site, f"{scripts}/assignments.css"))


def _assignments_page(site: Site, styles: str) -> str:
    return site.render("assignments.html", "", assignments=publish.offered(site), styles=styles)


def _wanted_offline(site: Site, python: dict[str, Any]) -> list[str]:
    """List the optional files that one visit stores. Other packages and fonts wait until used."""
    extras = [
        each["file"]
        for each in python["extras"]
        if each["signature"] or each["name"] in USUAL_EXTRAS
    ]
    checks = [each["checks"] for each in site.assignments if each["checks"]]
    starters = [each["starter"] for each in site.assignments]
    apps = [site.url(f"{name}/{name}.apk") for name in app_names()]
    pictures = sorted(site.url(path) for path in site.optional if "/pictures/" in path)
    return [file["url"] for file in (python["rest"], *extras, *checks)] + starters + apps + pictures


def _make_scripts(out: Path) -> None:
    """Bundle the studio apart from the games' pages, so that they share no chunk with it."""
    esbuild.bundle(out, esbuild.SCRIPTS / "studio.js", *esbuild.SPLIT)
    # Ruff's script looks beside itself only when it is not told where its module is.
    worker = esbuild.SCRIPTS / "studio" / "code" / "ruff-worker.js"
    esbuild.bundle(out, worker, "--define:import.meta.url=location.href")
    sheets = (esbuild.STYLES / f"{name}.css" for name in ("studio", "shared", "assignments"))
    esbuild.bundle(out, *sheets, "--external:font.ttf")


@once
def _stubs() -> bytes:
    return _json(stubs.table())


def _describe(site: Site, entry: Entry) -> dict[str, object]:
    """Give the fields of `App`, in `web/js/studio/site.js`."""
    about = entry.about
    found = None if entry.is_class_game else EXERCISES.search(readme.text(about.name))
    return {
        "name": about.name,
        "title": about.title,
        "url": site.url(f"{about.name}/{about.name}.apk"),
        "entry": entry.main,
        "isClassGame": entry.is_class_game,
        "isOffered": entry.is_class_game or site.shows_code,
        "exercises": markdown.render(found[1]) if found else "",
        "touch": pages.touch_layouts(about),
    }


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
