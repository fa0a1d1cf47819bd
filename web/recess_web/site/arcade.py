"""Adds `arcade.html`, which plays a class's games from a file."""

from recess_web.apps.entry import Entry
from recess_web.site import pages, sandbox, statics
from recess_web.site.pages import Site


def add(site: Site, entries: list[Entry]) -> None:
    """Add the page. A copy of one of our apps gets that app's touch controls there."""
    ours = [entry.about for entry in entries if not entry.is_class_game]
    config = {
        "python": sandbox.config(site, ""),
        "touch": {about.name: pages.touch_layouts(about) for about in ours},
    }
    statics.add_page(site, "arcade", config)
