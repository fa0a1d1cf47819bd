"""Writes what makes the site installable and keeps it offline.

A page's files are found from the page itself: those that it names, and those that its scripts
import. The core pages and their files are stored on any visit. Every other page is stored, with
its files, when it is first visited.
"""

import json
import re
from collections.abc import Iterable

from recess.kit import colours
from recess_web.site.pages import Site, integrity
from recess_web.site.statics import ICON_SIZES
from recess_web.support import cache, paths
from recess_web.support.filesets import content

# An address in a page's markup or JSON, without the dots that lead to the site's top.
ADDRESS = re.compile(r"""["'](?:\.\.?/)*([\w%][\w%./~-]*(?:\?v=\w+)?)(?=["'])""")


def add(site: Site, core_pages: Iterable[str]) -> None:
    """Finish a site that has all its other files."""
    site.add("offline.html", site.render("offline.html", ""))
    site.add("manifest.webmanifest", _manifest(site))
    stamps = {path: _stamp(site, path) for path in site.files if path.endswith(".html")}
    site.add("sw.js", _worker(site, {*core_pages, "offline.html"}, stamps))


def _manifest(site: Site) -> str:
    """Describe the site as an app. It has no `id`, so each copy of the site is its own."""
    icons = [
        {"src": f"{site.static}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    fields = {
        "name": "Recess",
        "short_name": "Recess",
        "description": "Five games and a paint canvas, written in Python.",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": colours.NIGHT,
        "theme_color": colours.INK,
        "icons": icons,
    }
    return json.dumps(fields, indent=2)


def _stamp(site: Site, path: str) -> str:
    """Write a page's version into it, so that an open page can learn that it is out of date."""
    page = content(site.files[path])
    stamp = cache.digest(page)
    tag = f'<meta name="recess-version" content="{stamp}">\n</head>'
    site.add(path, page.replace(b"</head>", tag.encode(), 1))
    return stamp


def _worker(site: Site, core_pages: set[str], stamps: dict[str, str]) -> str:
    """Return the service worker, with the list of this version's files above it."""
    links = _Links(site)
    core = core_pages.union(*(links.needs(page, dynamic=False) for page in core_pages))
    files = [
        {
            "url": links.urls[path],
            "integrity": integrity(source),
            "stamp": stamps.get(path),
            "isCore": path in core,
            "needs": sorted(
                links.urls[each] for each in links.needs(path, dynamic=path not in core) - core
            ),
        }
        for path, source in sorted(site.files.items())
    ]
    code = (paths.WEB / "js" / "worker.js").read_text(encoding="utf-8")
    listing = {"version": cache.digest(json.dumps(files), code), "files": files}
    return f"self.SITE = {json.dumps(listing, separators=(',', ':'))};\n{code}"


class _Links:
    """Which files of a site lead to which."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.urls = {path: site.url(path) for path in site.files}
        self.paths = {url: path for path, url in self.urls.items()}

    def needs(self, path: str, *, dynamic: bool) -> set[str]:
        """List all that a file loads, except other pages and optional files."""
        found, queue = set[str](), [path]
        while queue:
            named = self._named_in(queue.pop(), dynamic=dynamic) - self.site.optional - found
            named = {each for each in named if not each.endswith(".html")}
            found |= named
            queue += named
        return found

    def _named_in(self, path: str, *, dynamic: bool) -> set[str]:
        if path.endswith(".html"):
            urls = ADDRESS.findall(content(self.site.files[path]).decode())
            return {self.paths[url] for url in urls if url in self.paths}
        return set(self.site.imports(path, dynamic=dynamic))
