"""The checker in the sandbox, on a bare page that has only `web/js/checks/`."""

import json
import shutil
from base64 import b64encode

import pytest

from recess.checks.assignment import assignments
from recess_web import build, runtime
from recess_web.assignments import publish
from recess_web.site import sandbox, statics
from recess_web.support import filesets, paths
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
    site = build._shared_files(python.files())
    site.facts = json.loads((python.folder / "facts.json").read_bytes())
    config = sandbox.config(site, "", [publish.checker()])
    data = json.dumps({"config": config, "assignments": publish.add(site, answers=True)})
    filesets.stage(site.files | {"index.html": PAGE.encode()}, out / "site")
    (out / "bare.js").write_text(SCRIPT % {"js": (paths.WEB / "js").as_posix(), "data": data})
    statics.esbuild(out / "site", out / "bare.js", "--format=esm")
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
    checked = {each.code for each in ALL[name].rubric().checks}
    assert all(r["result"] == "teacher" for r in results if r["requirement"] not in checked)
    return {each["requirement"]: each for each in results if each["requirement"] in checked}


def test_every_answer_passes_with_only_the_core_of_the_library(tab):
    for name, assignment in ALL.items():
        results = check(tab, name, assignment.files("answer"))
        assert [each for each in results.values() if each["result"] != "pass"] == []
    assert not any("rest.pack" in url for url in tab.requests)


def test_a_failure_says_what_it_saw_and_can_be_watched(tab):
    files = ALL["shooter"].files("bugs")
    failure = check(tab, "shooter", files)["SH-2"]
    assert "Expected at most 5 shots at once, but saw 6." in failure["message"]
    call = """async ([files, result]) => {
      const report = new Promise((done) => sandbox.on("report", done));
      await watchRun(...given("shooter", files), result);
      return JSON.parse(await report).message;
    }"""
    assert tab.page.evaluate(call, [encoded(files), failure]) == failure["message"]
    assert tab.page.evaluate("sandbox.screenshot().then((png) => png.size)") > 10_000


def test_a_program_that_crashes_hangs_or_floods_fails_and_the_next_is_checked(tab):
    programs = {
        "x = 1\nprint(y)": (2, "NameError"),
        "x = 1\n\nwhile True:\n    print('again' * 10)": (3, "went on and on"),
        "def again():\n    again()\nagain()": (2, "RecursionError"),
        "import itertools\nsum(itertools.count())": (None, "stopped answering"),
    }
    for source, (line, words) in programs.items():
        for result in check(tab, "shooter", {"main.py": source.encode()}).values():
            assert (result["result"], result["line"]) == ("fail", line)
            assert words in result["message"]
    files = ALL["shooter"].files("answer")
    main = files["main.py"].replace(b"def main", b"import asyncio\nasync def main")
    main = main.replace(b"clock.tick(60)", b"await asyncio.sleep(0)")
    files["main.py"] = main.replace(b"\nmain()", b"\nasyncio.run(main())")
    assert {each["result"] for each in check(tab, "shooter", files).values()} == {"pass"}


def test_a_frame_that_the_browser_loses_costs_the_student_nothing(tab):
    call = """async (files) => {
      let reports = 0;
      sandbox.on("report", () => ++reports === 2 && setTimeout(clearStuck));
      const results = await checkProject(...given("shooter", files));
      return [reports, results.map(({ result }) => result)];
    }"""
    reports, results = tab.page.evaluate(call, encoded(ALL["shooter"].files("answer")))
    checks = len(ALL["shooter"].rubric().checks)
    assert results.count("pass") == checks and "fail" not in results
    # An undisturbed run reports its start, and then each check.
    assert reports > 1 + checks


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
