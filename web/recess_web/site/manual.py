"""Makes the manual's pages from the Markdown in `docs/manual/`."""

import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it.token import Token
from markupsafe import Markup
from PIL import Image

from recess_web.site import statics
from recess_web.site.pages import Site, markdown
from recess_web.support import esbuild, paths

FIRST = "README.md"
# Pages with no place here come last.
ORDER = (
    FIRST,
    "studio.md",
    "first-programs.md",
    "marking.md",
    "platforms.md",
    "own-assignment.md",
    "publishing.md",
)
# On GitHub a link to one of the site's pages would lead nowhere, so the Markdown has it as code.
SITE_PAGE = re.compile(r"<code>([a-z]+\.html(?:\?[a-z]+=[a-z]+)?)</code>")


def add(site: Site) -> None:
    """Add a page for each file. No other page downloads their styles or their pictures."""
    folder = statics.bundle("manual", _make_styles, Path(__file__))
    styles = site.publish("manual.css", folder / "manual.css")
    files = sorted(
        paths.MANUAL.glob("*.md"),
        key=lambda file: ((*ORDER, file.name).index(file.name), file.name),
    )
    texts = {_address(file.name): file.read_text(encoding="utf-8") for file in files}
    titles = {address: text.partition("\n")[0].lstrip("# ") for address, text in texts.items()}
    for address, text in texts.items():
        body = _html(site, text.partition("\n")[2])
        fields = {"address": address, "titles": titles, "body": body, "styles": styles}
        site.add(address, site.render("manual.html", "", **fields))


def anchor(heading: str) -> str:
    """Name a heading as GitHub does, so that a link to it works there and here."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def _address(name: str) -> str:
    return "manual.html" if name == FIRST else f"manual-{Path(name).stem}.html"


def _html(site: Site, text: str) -> Markup:
    blocks = markdown.parse(text)
    for opening, inline in pairwise(blocks):
        if opening.type == "heading_open":
            opening.attrs["id"] = anchor(inline.content)
        _follow_links(site, inline.children or [])
    html = markdown.renderer.render(blocks, markdown.options, {})
    html = re.sub(r"<thead>\s*<tr>(\s*<th></th>)+\s*</tr>\s*</thead>", "", html)
    return Markup(SITE_PAGE.sub(r'<a href="\1">\g<0></a>', html))


def _follow_links(site: Site, tokens: list[Token]) -> None:
    """Point links and pictures into the site. A link to a contributors' page keeps its words."""
    is_outside = False
    for token in tokens:
        if token.type == "image":
            file = paths.MANUAL / str(token.attrs["src"])
            with Image.open(file) as picture:
                token.attrs |= {"width": picture.width, "height": picture.height, "loading": "lazy"}
            token.attrs["src"] = site.publish(file.name, file)
        elif token.type == "link_open":
            link = urlsplit(str(token.attrs["href"]))
            token.hidden = is_outside = bool(link.netloc) or "/" in link.path
            token.attrs["href"] = link._replace(path=link.path and _address(link.path)).geturl()
        elif token.type == "link_close":
            token.hidden = is_outside


def _make_styles(out: Path) -> None:
    esbuild.bundle(out, esbuild.STYLES / "manual.css")
