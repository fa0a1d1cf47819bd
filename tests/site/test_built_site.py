"""The files of a built site: their links, sizes and contents."""

import gzip
import io
import re
import urllib.error
import urllib.request
import zipfile
from html import unescape
from urllib.parse import unquote, urlsplit

import pytest

from recess.catalogue import app_names
from recess_web.site import readme
from recess_web.support import paths
from support.sites import serving

LINK = re.compile(r'<(\w+)[^<>]* (?:href|src)="([^"]*)"')
LICENCE_WORDS = {
    "CPython": "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    "pygame-ce": "GNU LESSER GENERAL PUBLIC LICENSE Version 2.1",
    "pytweening": "Al Sweigart",
    "@expo-google-fonts/arimo": "The Arimo Project Authors",
    "Fredoka One": "SIL OPEN FONT LICENSE Version 1.1",
    "@codemirror/view": "Permission is hereby granted",
    "fflate": "Permission is hereby granted",
}


def wire_size(file):
    return min(file.stat().st_size, len(gzip.compress(file.read_bytes(), 6)))


def test_every_link_is_relative_and_leads_somewhere(dist):
    pages = sorted(dist.rglob("*.html"))
    assert len(pages) >= 2 * len(app_names()) + 3
    for page in pages:
        html = page.read_text(encoding="utf-8")
        for tag, link in LINK.findall(html):
            address = urlsplit(unescape(link))
            if page.name == "licences.html" and tag == "a" and address.scheme == "https":
                continue
            assert not address.netloc and not address.path.startswith("/"), (page, link)
            assert not address.path or (page.parent / unquote(address.path)).is_file(), (page, link)
            if address.fragment:
                there = (page.parent / address.path).read_text("utf-8") if address.path else html
                assert f'id="{address.fragment}"' in there, (page, link)


def test_no_page_or_script_names_this_machine(dist):
    for file in dist.rglob("*.*"):
        data = gzip.decompress(file.read_bytes()) if file.suffix == ".pack" else file.read_bytes()
        assert str(paths.cache()).encode() not in data, file
        assert f"{paths.APPS}/".encode() not in data, file


def test_it_is_ready_for_github_pages_and_lists_its_licences(dist):
    assert (dist / ".nojekyll").is_file()
    licences = (dist / "licences.html").read_text(encoding="utf-8")
    for words in ("Pyodide", "CPython", "SDL", "FreeType", "@codemirror/view", "fflate"):
        assert words in licences
    texts = dict(re.findall(r"<summary>(.*?)</summary><pre>(.*?)</pre>", licences, re.DOTALL))
    for name, words in LICENCE_WORDS.items():
        assert words in " ".join(texts.get(name, "").split()), f"{name} lacks its licence's text"


@pytest.mark.parametrize("name", app_names())
def test_a_bundle_holds_the_apps_own_source_and_no_other_app(dist, name):
    with zipfile.ZipFile(dist / name / f"{name}.apk") as archive:
        source = (paths.APPS / name / "app.py").read_bytes()
        assert archive.read(f"assets/recess/{name}/app.py") == source
        folders = {path.split("/")[2] for path in archive.namelist() if path.count("/") > 2}
        pack = zipfile.ZipFile(
            io.BytesIO(gzip.decompress((dist / name / f"{name}.pack").read_bytes()))
        )
        assert {path: pack.read(path) for path in pack.namelist()} == {
            path: archive.read(path) for path in archive.namelist()
        }
    assert folders == {name, "kit", "assets"}


@pytest.mark.parametrize("name", app_names())
def test_the_how_page_links_every_rule_to_its_functions_and_tests(dist, name):
    html = (dist / name / "how.html").read_text(encoding="utf-8")
    for rule in readme.rules(name):
        row = re.search(rf"<td>{rule.code}</td>.*?</tr>", html, re.DOTALL)[0]
        assert re.findall(r'href="#([^"]+)"', row) == [*rule.functions, "tests"]
        assert readme.test_prefix(rule.code) in row
    assert "<h2>Rulings</h2>" in html and "<h2>Exercises</h2>" in html


@pytest.mark.parametrize("name", app_names())
def test_one_more_app_is_at_most_250_kb(dist, name):
    not_for_playing = "how.html", "music", f"{name}.apk"
    files = [each for each in (dist / name).iterdir() if each.name not in not_for_playing]
    assert sum(map(wire_size, files)) <= 250_000


def test_a_first_visit_is_at_most_5_mb(dist, runtime_kind):
    never_first = ("rest.pack", "full", "icon-", "how.html", "music")

    def total(*files):
        first = (file for file in files if not file.name.startswith(never_first))
        return sum(wire_size(file) for file in first if file.suffix != ".apk")

    # The other folders beside these are for a class's games, the studio and the assignments.
    runtime = next(dist.glob("runtime/*/core.pack")).parent
    static = next(dist.glob("static/*/play.js")).parent
    shared = total(*runtime.iterdir(), *static.iterdir())
    largest = max(total(*(dist / name).iterdir()) for name in app_names())
    # The stock runtime's pygame is not ours to trim.
    assert shared + largest <= (5_000_000 if runtime_kind == "tuned" else 6_500_000)


def test_the_server_gives_nothing_outside_the_site_or_its_sub_path(tmp_path):
    (tmp_path / "site" / "game").mkdir(parents=True)
    (tmp_path / "site" / "game" / "index.html").write_text("game")
    (tmp_path / "private.txt").write_text("private")
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with serving(tmp_path / "site", prefix="/sub/") as server:
        assert opener.open(f"{server.url}game?mode=arcade").url == f"{server.url}game/?mode=arcade"
        for url in (f"{server.url}%2e%2e/private.txt", server.url.replace("/sub/", "/game/")):
            with pytest.raises(urllib.error.HTTPError, match="404"):
                opener.open(url)
