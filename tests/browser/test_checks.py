"""The checker in the sandbox, on a bare page that has only `web/js/checks/`."""

import json
import shutil
from base64 import b64encode

import pytest

from recess_web import build, runtime
from recess_web.assignments import publish
from recess_web.assignments.folder import assignments
from recess_web.site import sandbox
from recess_web.support import esbuild, filesets, paths
from support.programs import DEEP, DEEP_ENDS
from support.sites import serving

ALL = {assignment.name: assignment for assignment in assignments()}
SCRIPT = """
import { checkProject, watchRun } from "%(js)s/checks/check.js";
import { clearStuck } from "%(js)s/sandbox/frame.js";
import { Sandbox } from "%(js)s/sandbox/sandbox.js";
const { config, assignments } = %(data)s;
const sandbox = new Sandbox(document.querySelector("div"), config);
const given = (name, encoded) => {
  const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const files = {};
  for (const path in encoded) files[path] = bytes(encoded[path]);
  return [sandbox, assignments.find((each) => each.name === name), { files, entry: "main.py" }];
};
Object.assign(window, { sandbox, given, checkProject, watchRun, clearStuck });
"""
PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="bare.js"></script>
<div style="position: relative; width: 800px; height: 656px"></div>"""


@pytest.fixture(scope="module")
def bare(tmp_path_factory, runtime_kind):
    out, python = tmp_path_factory.mktemp("checks"), runtime.get(runtime_kind)
    site = build.runtime_site(python)
    config = sandbox.config(site, "", [publish.checker()])
    data = json.dumps({"config": config, "assignments": publish.add(site, answers=True)})
    filesets.stage(site.files | {"index.html": PAGE.encode()}, out / "site")
    (out / "bare.js").write_text(SCRIPT % {"js": (paths.WEB / "js").as_posix(), "data": data})
    esbuild.bundle(out / "site", out / "bare.js", "--format=esm")
    with serving(out / "site") as server:
        yield server.url
    shutil.rmtree(out)


@pytest.fixture
def tab(new_tab, bare):
    return new_tab(url=bare).open("index.html").until("window.given")


def encoded(files):
    return {path: b64encode(content).decode() for path, content in files.items()}


def check(tab, name, files):
    call = "([name, files]) => checkProject(...given(name, files))"
    results = tab.page.evaluate(call, [name, encoded(files)])
    assert [each["requirement"] for each in results] == list(ALL[name].requirements)
    checked = ALL[name].checked()
    assert all(r["result"] == "teacher" for r in results if r["requirement"] not in checked)
    return {each["requirement"]: each for each in results if each["requirement"] in checked}


def test_every_answer_passes_with_only_the_core_of_the_library(tab):
    for name, assignment in ALL.items():
        results = check(tab, name, assignment.files("answer"))
        assert [each for each in results.values() if each["result"] != "pass"] == []
    assert not any("rest.pack" in url for url in tab.requests)


def test_an_answer_with_emoji_and_a_database_passes(tab):
    files = dict(ALL["shooter"].files("answer"))
    files["game.py"] = files["game.py"].replace(b"Score: {", "⭐ Score: {".encode())
    files["main.py"] = b"import sqlite3\nsqlite3.connect('best.db')\n" + files["main.py"]
    assert {each["result"] for each in check(tab, "shooter", files).values()} == {"pass"}
    assert any("emoji.pack" in url for url in tab.requests)


def test_a_failure_says_what_it_saw_and_can_be_watched(tab):
    files = ALL["shooter"].files("bugs")
    failure = check(tab, "shooter", files)["SH-2"]
    assert "Expected at most 5 shots at once, but saw 6." in failure["message"]
    call = """async ([files, result]) => {
      const report = new Promise((done) =>
        sandbox.on("report", (text) => text.includes('"message"') && done(text)));
      await watchRun(...given("shooter", files), result);
      return JSON.parse(await report).message;
    }"""
    assert tab.page.evaluate(call, [encoded(files), failure]) == failure["message"]
    assert tab.page.evaluate("sandbox.screenshot().then((png) => png.size)") > 10_000


def test_a_call_that_never_returns_fails_while_the_page_lives_and_another_is_checked(tab):
    call = """async ([stuck, answer]) => {
      const order = [];
      const check = (files) => checkProject(...given("shooter", files)).then((r) => order.push(r));
      await Promise.all([check(stuck), check(answer)]);
      return order.map((results) => results.find(({ requirement }) => requirement === "SH-1"));
    }"""
    stuck = {"main.py": b"import itertools\nsum(itertools.count())"}
    both = [encoded(stuck), encoded(ALL["shooter"].files("answer"))]
    first, second = tab.page.evaluate(call, both)
    assert (first["result"], second["result"], second["blocked_by"]) == ("pass", "fail", "start")
    assert "one call went on and on" in second["message"]


def test_no_depth_of_calls_ends_a_workers_python(tab):
    results = check(tab, "shooter", {"main.py": f"{DEEP}exit(ends)".encode()})
    assert DEEP_ENDS in results["SH-1"]["message"]


def test_a_frame_that_the_browser_loses_costs_the_student_nothing(tab):
    call = """async (files) => {
      let frames;
      const onResult = ({ run }) => {
        if (!run || frames !== undefined) return;
        clearStuck();
        frames = document.querySelectorAll("iframe").length;
      };
      const results = await checkProject(...given("shooter", files), { onResult });
      return [frames, results.map(({ result }) => result)];
    }"""
    frames, results = tab.page.evaluate(call, encoded(ALL["shooter"].files("answer")))
    assert frames == 0
    assert results.count("pass") == len(ALL["shooter"].checked()) and "fail" not in results


def test_a_python_that_never_starts_is_given_up_and_fails_nobody(new_tab, bare):
    deaf_and_hasty = """
    if (self !== top) addEventListener("message", (event) => event.stopImmediatePropagation());
    const every = setInterval;
    window.setInterval = (call, milliseconds) => every(call, milliseconds / 100);
    """
    tab = new_tab(url=bare, script=deaf_and_hasty).open("index.html").until("window.given")
    call = '(files) => checkProject(...given("shooter", files)).catch((error) => error.message)'
    assert "could not start" in tab.page.evaluate(call, encoded(ALL["shooter"].files("answer")))


def test_a_check_can_be_abandoned_and_the_sandbox_used_again(tab):
    call = """async (files) => {
      const stopper = new AbortController();
      const onResult = ({ run }) => run && stopper.abort();
      const options = { onResult, signal: stopper.signal };
      return checkProject(...given("shooter", files), options).catch((error) => error.name);
    }"""
    assert tab.page.evaluate(call, encoded(ALL["shooter"].files("answer"))) == "AbortError"
    results = check(tab, "shooter", ALL["shooter"].files("starter"))
    assert {each["result"] for each in results.values()} == {"fail"}
