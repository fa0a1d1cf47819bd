"""Adds `marking.html` to a site."""

import re
from typing import Any

from recess_web.assignments import publish
from recess_web.site import sandbox, statics
from recess_web.site.pages import Site


def add(site: Site) -> None:
    """Add the page."""
    config = {
        "python": sandbox.config(site, "", [publish.checker()]),
        "assignments": [each | {"brief": _code_in(each["brief"])} for each in site.assignments],
    }
    statics.add_page(site, "marking", config)


def _code_in(brief: list[dict[str, Any]]) -> list[dict[str, str]]:
    """Keep only a brief's code, which Similar work leaves out of its comparison."""
    return [{"html": "".join(re.findall("(?s)<code.*?</code>", each["html"]))} for each in brief]
