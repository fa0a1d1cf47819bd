"""The docs, and the manual that the build makes of some of them."""

import json
import re

from recess_web.site import manual
from recess_web.support import paths


def test_every_link_in_the_docs_leads_to_a_file_and_a_heading():
    broken = []
    for file in [*paths.PROJECT.glob("*.md"), *paths.PROJECT.glob("docs/**/*.md")]:
        prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", file.read_text(encoding="utf-8"))
        for path, heading in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", prose):
            target = file.parent / path if path else file
            text = target.read_text(encoding="utf-8") if heading and target.exists() else ""
            headings = map(manual.anchor, re.findall(r"(?m)^#+ (.*)", text))
            if not target.exists() or (heading and heading not in headings):
                broken.append(f"{file.name}: {path}#{heading}")
    assert broken == []


def test_the_front_page_leads_teachers_to_all_their_pages(dist):
    def links(page):
        return set(re.findall(r'<a [^>]*href="([^"]+)"', (dist / page).read_text(encoding="utf-8")))

    tools = {"manual.html", "assignments.html", "marking.html"}
    # It can copy one of ours with its answer, so the page that students come in by has no link.
    own = "studio.html?new=assignment"
    pages = {page.name for page in dist.glob("manual*.html")}
    assert len(pages) == len(list(paths.MANUAL.glob("*.md")))
    assert tools <= links("index.html") and own not in links("index.html")
    assert {own} | tools | pages <= links("manual.html")
    # Students read it too.
    assert not any("start=" in (dist / page).read_text(encoding="utf-8") for page in pages)


def test_its_pictures_are_small_and_no_player_downloads_any_of_it(dist):
    pictures = {file.name: file.stat().st_size for file in paths.MANUAL.glob("pictures/*")}
    listing = (dist / "sw.js").read_text(encoding="utf-8").partition("\n")[0]
    files = json.loads(listing.partition("=")[2].rstrip(";"))["files"]
    stored = {file["url"].rpartition("/")[2]: file["isCore"] for file in files}
    assert not any(stored[name] for name in ("manual.html", "manual.css", *pictures))
    assert max(pictures.values()) < 80_000
