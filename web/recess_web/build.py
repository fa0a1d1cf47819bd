"""Builds the site: gathers every file by its path, then writes them all at once."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from recess.catalogue import app_names
from recess_web import runtime
from recess_web.apps import builtin, class_games, report
from recess_web.apps.entry import Entry
from recess_web.apps.projects import find
from recess_web.assignments import marking
from recess_web.assignments import publish as assignments
from recess_web.packages import resolve
from recess_web.runtime import extras
from recess_web.site import (
    arcade,
    fonts,
    guide,
    licences,
    manual,
    offline,
    output,
    pages,
    sandbox,
    statics,
)
from recess_web.site.pages import Site
from recess_web.studio import page as studio
from recess_web.support import cache, filesets
from recess_web.support.console import say


class Plan(NamedTuple):
    """Where to build, on which runtime (None for the best there is), and with which projects."""

    out: Path
    runtime: str | None = None
    added: tuple[Path, ...] = ()
    # Folders that hold projects, as `games/extra/` does.
    classes: tuple[Path, ...] = ()
    keep_going: bool = False
    # These come from the class's `recess.toml`.
    title: str = "Made by the class"
    answers: bool | None = None
    network: Sequence[str] = ()
    names: bool = False
    # For each app, files to put over its own. The benchmark holds it in a scene with these.
    more_files: Mapping[str, filesets.Files] = MappingProxyType({})


def build(plan: Plan) -> str:
    """Build the site, and return the kind of runtime that it got."""
    output.check(plan.out)
    found = find.projects(plan.added, plan.classes)
    projects = [find.read(path, names=plan.names) for path in found]
    find.check_addresses(projects, app_names())
    find.trust(projects, plan.network)
    # With no code to check, there is no reason to wait for the runtime.
    if not plan.keep_going and not any(each.contents for each in projects):
        report.give(projects, keep_going=False)
    python = runtime.get(plan.runtime)
    site = runtime_site(python)
    entries = [builtin.entry(name, plan.more_files.get(name, {})) for name in app_names()]
    ours = {entry.about.name: entry.about for entry in entries}
    checked = [class_games.entry(each, set(site.facts["modules"]), ours) for each in projects]
    report.give(projects, keep_going=plan.keep_going)
    games = [each for each in checked if each]
    entries += games

    site.answers = plan.answers
    site.assignments = assignments.add(site, answers=plan.answers)
    for entry in entries:
        _add_app(site, entry)
    site.add("kit/how.html", guide.page(site, "kit"))
    studio.add(site, entries)
    marking.add(site)
    arcade.add(site, entries)
    manual.add(site)
    site.add("index.html", pages.front(site, games, plan.title))
    site.add("licences.html", licences.page(site, python, games))
    offline.add(site, _core_pages())
    # Without this, GitHub Pages would pass the site through Jekyll.
    site.add(".nojekyll", b"")
    output.write(site.files, plan.out)
    say(f"Built {len(entries)} apps on the {python.kind} runtime in {plan.out}")
    return python.kind


def _core_pages() -> list[str]:
    """List the pages that one visit to any page stores for offline use."""
    apps = [f"{name}/{page}.html" for name in app_names() for page in ("index", "how")]
    return ["index.html", "licences.html", "kit/how.html", *apps]


def runtime_site(made: runtime.Runtime) -> Site:
    """Start a site with all that the sandbox needs, in folders named after their contents."""
    python = made.files()
    runtime_path = f"runtime/{filesets.key(python)}"
    python = {f"{runtime_path}/{name}": file for name, file in python.items()}
    optional = {path for path in python if path.endswith("/rest.pack") or "/full/" in path}
    static_folder = statics.folder([path for path in python if path not in optional])
    site = Site(runtime_path, f"static/{cache.digest(static_folder)}")
    site.files |= python
    site.add_bundles(static_folder, site.static)
    site.optional |= optional
    site.facts = json.loads((made.folder / "facts.json").read_bytes())
    site.extras += (
        extras.offered(made.folder) + resolve.shared() + resolve.compiled() + fonts.extras()
    )
    return site


def _add_app(site: Site, entry: Entry) -> None:
    name = entry.about.name
    site.add(f"{name}/{name}.apk", entry.archive)
    site.add(f"{name}/poster.webp", entry.poster)
    if entry.bytecode:
        site.add(f"{name}/{name}.pack", entry.archive.with_suffix(".pack"))
        site.add(f"{name}/code.pack", entry.bytecode)
        site.files |= builtin.music(name)
        site.add(f"{name}/how.html", guide.page(site, name))
    page = sandbox.class_game if entry.is_class_game else pages.play
    site.add(f"{name}/index.html", page(site, entry))
