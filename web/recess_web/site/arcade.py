"""Adds `arcade.html`, which plays a class's games from a file."""

from pathlib import Path

from recess_web.apps.entry import Entry
from recess_web.site import pages, sandbox, statics
from recess_web.site.pages import Site
from recess_web.support import cache


def add(site: Site, entries: list[Entry]) -> None:
    """Add the page. A copy of one of our apps gets that app's touch controls there."""
    folder = statics.bundle("arcade", _make_scripts, Path(__file__))
    scripts = f"static/{cache.digest(folder)}/arcade"
    site.add_bundles(folder, scripts)
    ours = [entry.about for entry in entries if not entry.is_class_game]
    config = {
        "python": sandbox.config(site, ""),
        "touch": {about.name: pages.touch_layouts(about) for about in ours},
    }
    site.add("arcade.html", site.render("arcade.html", "", config=config, scripts=scripts))


def _make_scripts(out: Path) -> None:
    statics.esbuild(out, statics.SCRIPTS / "arcade.js", "--format=esm")
    statics.esbuild(out, statics.STYLES / "arcade.css", "--external:font.ttf")
