"""Which files the service worker stores for whom, and what their addresses promise."""

import json
import shutil

from recess_web import build, runtime
from recess_web.site import offline
from recess_web.site.pages import Site
from recess_web.support import esbuild

STATIC = "static/0123456789ab"


def listing(worker):
    files = json.loads(worker.partition(b"\n")[0].partition(b"=")[2].rstrip(b";"))["files"]
    return {file["url"].partition("?")[0]: file for file in files}


def test_a_page_outside_the_core_brings_its_own_files_and_no_optional_one(tmp_path):
    site = Site("runtime/0123456789ab", STATIC)
    sources = {
        "play.js": 'import "./shared.js"; import("./editor.js")',
        "tool.js": 'import "./shared.js"; import("./later.js")',
        **dict.fromkeys(("shared.js", "editor.js", "later.js"), "console.log(1)"),
    }
    for name, code in sources.items():
        (tmp_path / name).write_text(code)
    split = "--splitting", "--format=esm", "--chunk-names=[name]"
    esbuild.bundle(tmp_path / "out", tmp_path / "play.js", tmp_path / "tool.js", *split)
    site.add_bundles(tmp_path / "out", STATIC)
    site.add("starter.zip", b"1")
    site.add("numpy.pack", b"2", optional=True)
    site.add("index.html", f'<script src="{STATIC}/play.js"></script><a href="tool.html">')
    data = json.dumps([site.url("starter.zip"), site.url("numpy.pack")])
    site.add("tool.html", f'<script src="{STATIC}/tool.js"></script>{data}')
    offline.add(site, ["index.html"])

    files = listing(site.files["sw.js"])
    core = {path.removeprefix(f"{STATIC}/") for path, file in files.items() if file["isCore"]}
    assert core == {"index.html", "offline.html", "manifest.webmanifest", "play.js", "chunk.js"}
    needs = [site.url("starter.zip"), f"{STATIC}/later.js", f"{STATIC}/tool.js"]
    assert files["tool.html"]["needs"] == needs


def test_a_runtime_with_other_bytes_gets_another_address(tmp_path, dist, runtime_kind, monkeypatch):
    real = runtime.get(runtime_kind)
    folder = shutil.copytree(real.folder, tmp_path / real.folder.name)
    with (folder / "pyodide.asm.js").open("a") as script:
        script.write("\n")
    monkeypatch.setattr(runtime, "get", lambda _: real._replace(folder=folder))
    build.build(build.Plan(tmp_path / "site", runtime_kind))
    before, after = ({*site.glob("runtime/*")}.pop().name for site in (dist, tmp_path / "site"))
    assert before != after
