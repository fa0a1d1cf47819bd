"""Reads every assignment's folder, adds its files to a site, and describes it to the pages."""

import json
import re
from typing import Any

from recess_web.apps import precompile
from recess_web.assignments.folder import TITLES, Assignment, assignments
from recess_web.runtime.stdlib import LIBRARY
from recess_web.site.extras import Extra
from recess_web.site.pages import Site, download
from recess_web.support import cache, filesets, paths
from recess_web.support.errors import BuildError

NAME = re.compile(r"[a-z0-9][a-z0-9_-]*")
# In a class's copy, a teacher's answers are in the same folders as ours. These tell them apart.
OUR_ANSWERS = {
    "robot": "39cec5022d1e",
    "house": "c24c935d82ad",
    "acorns": "ab8ac92360cd",
    "adventure": "92a15d3350c4",
    "paint": "a5023f99cca5",
    "chase": "79e4d78bd6ed",
    "platformer": "357b7b08bc38",
    "shooter": "965ad0bb1489",
    "joust": "5dcd073304f3",
}


def add(site: Site, *, answers: bool | None) -> list[dict[str, Any]]:
    """Return an `Assignment`, of `web/js/checks/check.js`, for each. Addresses are from the top."""
    return [_describe(site, each, answers) for each in assignments(paths.own_assignments())]


def checker() -> Extra:
    """Pack `recess.checks`, for the `sandbox.config` of a page that checks projects."""
    package = f"{LIBRARY}/site-packages/recess"
    files = filesets.under(paths.APPS / "checks", f"{package}/checks/", ".py")
    files[f"{package}/__init__.py"] = paths.APPS / "__init__.py"
    return Extra("checks", precompile.pack({}, files))


def _describe(site: Site, assignment: Assignment, answers: bool | None) -> dict[str, Any]:
    name = assignment.name
    if not NAME.fullmatch(name):
        raise BuildError(f"{assignment.folder}: name it with small letters, digits and -.")
    for bug in assignment.bugs():
        if bug.fails not in assignment.requirements:
            file = assignment.folder / "bugs.toml"
            raise BuildError(f"{file} names {bug.fails}, which assignment.toml does not list.")
    for path, picture in assignment.pictures().items():
        site.add(f"{assignment.published}/{path}", picture, optional=True)
    zips = {each: filesets.zipped(assignment.files(each)) for each in assignment.versions()}
    shown = [each for each in zips if _is_public(assignment, each, answers)]
    urls = {each: site.publish(f"{name}-{each}.zip", zips[each], optional=True) for each in shown}
    sources = json.dumps(assignment.checks())
    version = cache.digest(sources, repr(assignment.requirements))
    checks = f"static/{version}/{name}-checks.json"
    site.add(checks, sources, optional=True)
    return {
        **assignment.about,
        "name": name,
        "version": version,
        "source": _source(site, assignment),
        "checks": download(site, checks, "") if assignment.checked() else None,
        **{version: urls.get(version) for version in TITLES},
    }


def _source(site: Site, assignment: Assignment) -> str | None:
    """Publish what a copy is made from. A teacher's own may have private notes, or a key."""
    if not _is_ours(assignment):
        return None
    zipped = filesets.zipped(assignment.source())
    return site.publish(f"{assignment.name}-source.zip", zipped, optional=True)


def _is_ours(assignment: Assignment) -> bool:
    return OUR_ANSWERS.get(assignment.name) == answer_digest(assignment)


def _is_public(assignment: Assignment, version: str, answers: bool | None) -> bool:
    """Tell whether a version is in the site. Find-the-bugs is the answer but for a few lines."""
    if version == "starter":
        return True
    if _is_ours(assignment):
        return answers is not False
    return version == "bugs" and answers is True


def answer_digest(assignment: Assignment) -> str:
    """Hash what the answer adds to the starter, whichever line endings it was checked out with."""
    starter, answer = assignment.files("starter"), assignment.files("answer")
    del answer["recess.toml"]
    added = (item for item in sorted(answer.items()) if item not in starter.items())
    return cache.digest(*(path.encode() + text.replace(b"\r\n", b"\n") for path, text in added))


def offered(site: Site, asked: str = "starter") -> list[dict[str, Any]]:
    """List the assignments for students: with no answer that an address has not `asked` for."""
    hidden = [] if site.answers else TITLES.keys() - {"starter", asked}
    return [each | dict.fromkeys(hidden) for each in site.assignments]
