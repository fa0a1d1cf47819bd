"""Beginners' mistakes, made in the page's own Python, whose words differ from a desktop's."""

import base64
import json
import zlib

from playwright.sync_api import expect

from recess_web.studio import stubs
from recess_web.support import esbuild, paths

# Runs each program, and reports its failure as the sandbox would. The console keeps little text.
RUNS_EACH = """import base64, json, pygame, turtle, zlib
from recess_loader import failure
def attempt(code):
    try:
        typing = lambda *words: input(*words) if words[1:] else "5"
        exec(compile(code, "/app/assets/it.py", "exec"), {"input": typing})
    except Exception as error:
        error.__traceback__ = error.__traceback__.tb_next
        return failure.describe(error) | {"traceback": ""}
    finally:
        if "pygame" in code:
            pygame.quit()
failures = [attempt(code) for code in json.load(open("programs.json"))]
print("failures", base64.b64encode(zlib.compress(json.dumps(failures).encode())).decode())
"""
EXPLAINS = """([runs, table]) => runs.map(([code, failure]) => failure ? help.explain(failure, {
    "it.py": new TextEncoder().encode(code), "images/hero.png": new Uint8Array(),
}, table) : "It ran.")"""


def read_mistakes():
    for line in (paths.TESTS / "studio/mistakes.txt").read_text("utf-8").splitlines():
        program, _, words = line.replace("⏎", "\n").partition(" ⇒ ")
        if line.startswith("With:"):
            before = f"{program.removeprefix('With:')}\n".lstrip()
        elif words and not line.startswith("#"):
            yield f"{before}{program}\n", words


def failures_of(programs, tab, folder):
    (folder / "programs.json").write_text(json.dumps(programs))
    tab.write(RUNS_EACH).pick("Add files", folder / "programs.json")
    expect(tab.files).to_have_count(2)
    tab.click("Run").until("/finished|failed/.test(document.body.dataset.run)")
    assert tab.page.get_attribute("body", "data-run") == "finished", tab.log.inner_text()
    expect(tab.log).to_contain_text("failures ")
    packed = tab.log.inner_text().split("failures ")[1].split()[0]
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def test_each_mistake_of_the_first_weeks_gets_the_advice_that_mends_it(studio, tmp_path):
    tab, wanted = studio(python=True), dict(read_mistakes())
    runs = list(zip(wanted, failures_of(list(wanted), tab, tmp_path), strict=True))
    esbuild.bundle(tmp_path, paths.WEB / "js/studio/help/mistakes.js", "--global-name=help")
    tab.page.add_script_tag(path=tmp_path / "mistakes.js")
    said = dict(zip(wanted, tab.page.evaluate(EXPLAINS, [runs, stubs.table()]), strict=True))
    assert len(said) > 250
    assert {code: words for code, words in said.items() if wanted[code] not in words} == {}
