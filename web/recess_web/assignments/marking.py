"""Adds `marking.html` to a site."""

import re
from pathlib import Path
from typing import Any

from recess_web.assignments import publish
from recess_web.site import sandbox, statics
from recess_web.site.pages import Site
from recess_web.support import cache


def add(site: Site) -> None:
    """Add the page, and its script and styles, which no other page downloads."""
    folder = statics.bundle("marking", _make_scripts, Path(__file__))
    scripts = f"static/{cache.digest(folder)}/marking"
    site.add_bundles(folder, scripts)
    config = {
        "python": sandbox.config(site, "", [publish.checker()]),
        "assignments": [each | {"brief": _code_in(each["brief"])} for each in site.assignments],
    }
    site.add("marking.html", site.render("marking.html", "", config=config, scripts=scripts))


def _code_in(brief: list[dict[str, Any]]) -> list[dict[str, str]]:
    """Keep only a brief's code, which Similar work leaves out of its comparison."""
    return [{"html": "".join(re.findall("(?s)<code.*?</code>", each["html"]))} for each in brief]


def _make_scripts(out: Path) -> None:
    statics.esbuild(out, statics.SCRIPTS / "marking.js", "--format=esm")
    statics.esbuild(out, statics.STYLES / "marking.css", "--external:font.ttf")
