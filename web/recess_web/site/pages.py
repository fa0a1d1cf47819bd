"""Renders the front page and the apps' pages."""

import base64
import gzip
import hashlib
import json
import posixpath
import re
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markdown_it import MarkdownIt

from recess.kit.about import About, Scheme
from recess_web.apps.entry import Entry
from recess_web.site.extras import Extra
from recess_web.support import cache, filesets, paths
from recess_web.support.errors import BuildError
from recess_web.support.esbuild import IMPORTS
from recess_web.support.filesets import content

SLOT = "<!-- The build puts added games here. -->"
# The addresses that are the same in every version of the site.
UNVERSIONED = (".html", ".webmanifest")
IN_HASHED_FOLDER = re.compile(r"(runtime|static)/(\w+-)?[0-9a-f]{12}/")
GZIP = b"\x1f\x8b"
# By the hash of the gzipped file. Every page with the sandbox names all of the extras.
_unzipped_hashes: dict[str, str] = {}

markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
templates = Environment(
    loader=FileSystemLoader(paths.WEB / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass
class Site:
    """The files of a site that is being built, and where its two shared folders are."""

    runtime: str
    static: str
    # What the runtime says of itself, and its optional parts.
    facts: dict[str, Any] = field(default_factory=dict)
    extras: list[Extra] = field(default_factory=list)
    # As `assignments/publish.py` describes them to the pages.
    assignments: list[dict[str, Any]] = field(default_factory=list)
    files: dict[str, Path | bytes] = field(default_factory=dict)
    # Files that a page names but may never load. Each is stored offline once it has been used.
    optional: set[str] = field(default_factory=set)
    # True links to the model answers. False leaves them out, and hides the six apps' code too.
    answers: bool | None = None
    # What each bundle imports, as in `IMPORTS`.
    bundles: dict[str, dict[str, str]] = field(default_factory=dict)

    @property
    def shows_code(self) -> bool:
        """Tell whether the six apps' code is there to be read and copied."""
        return self.answers is not False

    def add(self, path: str, source: Path | bytes | str, *, optional: bool = False) -> None:
        """Add a file."""
        self.files[path] = source.encode() if isinstance(source, str) else source
        if optional:
            self.optional.add(path)

    def publish(self, name: str, source: Path | bytes, *, optional: bool = False) -> str:
        """Add a file in a folder of its own, so that a browser keeps it until it changes."""
        path = f"static/{cache.digest(source)}/{name}"
        self.add(path, source, optional=optional)
        return path

    def add_bundles(self, folder: Path, path: str) -> None:
        """Add a folder that esbuild has filled."""
        self.files |= filesets.under(folder, f"{path}/")
        imports = json.loads(content(self.files.pop(f"{path}/{IMPORTS}")))
        self.bundles |= {f"{path}/{name}": each for name, each in imports.items()}

    def imports(self, path: str, *, dynamic: bool = False) -> list[str]:
        """List the files that a bundle imports: at its start, or also later."""
        kinds = self.bundles.get(path, {})
        names = (name for name, kind in kinds.items() if dynamic or kind != "dynamic-import")
        return sorted({f"{posixpath.dirname(path)}/{name}" for name in names} & self.files.keys())

    def url(self, path: str) -> str:
        """Return a file's address from the site's top. Unless it is a page, it never goes stale."""
        if path.endswith(UNVERSIONED) or IN_HASHED_FOLDER.match(path):
            return quote(path)
        return f"{quote(path)}?v={cache.digest(self.files[path])}"

    def render(self, template: str | Template, top: str, **fields: object) -> str:
        """Fill a template for a page from which `top` leads to the site's top."""
        return templates.get_template(template).render(
            shows_code=self.shows_code,
            top=top,
            static=top + self.static,
            url=lambda path: top + self.url(path),
            **fields,
        )


def front(site: Site, games: list[Entry], title: str) -> str:
    """Copy `index.html`, with this build's addresses and a card for each class game."""
    page = (paths.PROJECT / "index.html").read_text(encoding="utf-8")
    if SLOT not in page:
        raise BuildError(f"index.html has lost this line. Put it back: {SLOT}")

    def address(match: re.Match[str]) -> str:
        path = re.sub("^static/", f"{site.static}/", match[2])
        return f'{match[1]}="{site.url(path)}"' if path in site.files else match[0]

    cards = site.render("class-games.html", "", games=games, title=title) if games else ""
    return re.sub(r'(src|href)="([^"]+)"', address, page).replace(SLOT, cards)


def play(site: Site, entry: Entry) -> str:
    """Fill in the page that pygbag made from our template."""
    about = entry.about
    assert entry.template
    config: dict[str, Any] = {
        "name": about.name,
        "modes": list(about.modes),
        "isClassGame": False,
        "touch": touch_layouts(about),
        "opensFiles": about.opens_files,
        "storagePrefix": "recess:",
        "build": f"{site.runtime} {site.static}",
        "music": {
            Path(path).name: download(site, path)
            for path in site.files
            if path.startswith(f"{about.name}/music/")
        },
        "files": python_files(site, "../", f"{about.name}/code.pack"),
    }
    scripts = site.imports(f"{site.static}/play.js", dynamic=about.opens_files)
    return site.render(
        templates.from_string(entry.template.read_text(encoding="utf-8")),
        "../",
        about=about,
        config=config,
        script="play.js",
        early=[config["files"]["wasm"], *config["files"]["packs"], *config["files"]["binaries"]],
        download=lambda archive: download(site, f"{about.name}/{archive}"),
        chunks=sorted({posixpath.basename(path) for path in scripts}),
    )


def python_files(site: Site, top: str, own_pack: str) -> dict[str, Any]:
    """Describe what a page downloads to start Python, with one pack of the page's own."""
    packs = f"{site.runtime}/core.pack", f"{site.static}/loader.pack", own_pack
    return {
        **pyodide_files(site, top, site.runtime),
        "lock": site.facts["lock"],
        "rest": download(site, f"{site.runtime}/rest.pack", top),
        "packs": [download(site, path, top) for path in packs],
        "binaries": [
            {"path": path, **download(site, f"{site.runtime}/{name}", top)}
            for path, name in site.facts["binaries"].items()
        ],
    }


def pyodide_files(site: Site, top: str, folder: str) -> dict[str, object]:
    """Describe one build of Pyodide."""
    names = {"wasm": "pyodide.asm.wasm", "script": "pyodide.asm.js"}
    return {key: download(site, f"{folder}/{name}", top) for key, name in names.items()}


def touch_layouts(about: About) -> dict[str, object]:
    """Give a game's touch controls as `Layouts`, of `web/js/input/touch.js`."""
    schemes = {"": Scheme(about.controls, about.touch), **about.schemes}
    return {
        name: {"left": left, "right": right, "isStick": about.touch_stick, "colours": colours}
        for name, (_, (left, right), colours) in schemes.items()
    }


def integrity(source: Path | bytes) -> str:
    """Hash a file as `fetch` wants it. A gzipped one has two hashes, as it may arrive unzipped."""
    data = content(source)
    own = _sha256(data)
    if not data.startswith(GZIP):
        return own
    if own not in _unzipped_hashes:
        _unzipped_hashes[own] = _sha256(gzip.decompress(data))
    return f"{own} {_unzipped_hashes[own]}"


def _sha256(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def download(site: Site, path: str, top: str = "../") -> dict[str, object]:
    """Describe a file to the page. `Download`, in download.js, says what each field is."""
    source = site.files[path]
    data = content(source)
    wire = _gzipped_size(source) if path.endswith((".wasm", ".js")) else len(data)
    fields = {"url": top + site.url(path), "size": len(data), "wire": wire}
    if data.startswith(GZIP):
        fields["unzipped"] = int.from_bytes(data[-4:], "little")
    return fields | {"integrity": integrity(data)}


@lru_cache(maxsize=8)
def _gzipped_size(source: Path | bytes) -> int:
    return len(zlib.compress(content(source)))
