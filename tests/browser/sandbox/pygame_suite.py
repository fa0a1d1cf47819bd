"""Runs pygame-ce's own tests in the sandbox. It takes minutes, so it runs only when it is named:

./build.sh test tests/browser/sandbox/pygame_suite.py
"""

import json
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path

import pygame
import pytest

from recess_web.support import filesets

PYGAME = Path(pygame.__file__).parent
EXCEPTIONS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
MODULES = sorted({file.stem for file in PYGAME.glob("tests/*_test.py")} - {*EXCEPTIONS["not_run"]})
LONGEST_MS = 15 * 60 * 1000
MARK = "\nResults: "
MAIN = f"""
import json, sys, unittest
import pygame
pygame.__path__.append(sys.path[0] + "/suite")
from pygame.tests.test_utils.test_machinery import PygameTestLoader

input("Sound needs a click.")
loader = PygameTestLoader(exclude=("interactive", "ignore"))
tests = loader.loadTestsFromModule(__import__("pygame.tests.MODULE", fromlist=["*"]))
result = unittest.TextTestRunner(sys.stdout, descriptions=False, verbosity=2).run(tests)
faults = {{
    getattr(test, "test_case", test).id().removeprefix("pygame.tests."): traceback[-600:]
    for test, traceback in result.failures + result.errors
}}
print({MARK!r} + json.dumps([result.testsRun, len(result.skipped), faults]))
"""
RUN = """async ([main, names]) => {
  const files = { "main.py": new TextEncoder().encode(main) };
  for (const name of names) files[name] = await (await fetch(name)).bytes();
  await sandbox.run({ files, entry: "main.py" });
}"""


@pytest.fixture(scope="module")
def suite(bare_site):
    """Puts the tests and their data, which come with pygame-ce, beside the bare page."""
    files = filesets.under(PYGAME / "tests", "suite/tests/")
    files |= filesets.under(PYGAME / "examples" / "data", "suite/examples/data/")
    filesets.stage(files, bare_site.folder / "hello")
    return list(files)


@pytest.mark.parametrize("module", MODULES)
def test_only_what_a_browser_cannot_do_fails(new_box, suite, module):
    box = new_box()
    # ftfont_test extends font_test.
    wanted = f"/{module}.py", "/font_test.py"
    names = [name for name in suite if not name.endswith("_test.py") or name.endswith(wanted)]
    box.page.evaluate(RUN, [MAIN.replace("MODULE", module), names])
    box.tab.until("details('question').length || details('end').length")
    box.page.mouse.click(5, 5)
    box.page.evaluate("sandbox.answer('')")
    box.page.wait_for_function("details('end').length", polling=250, timeout=LONGEST_MS)
    assert box.details("end") == [None], box.printed[-500:]
    count, skipped, faults = json.loads(box.printed.rpartition(MARK)[2])
    print(f"{module}: {count} tests, {skipped} skipped by the suite, {len(faults)} failed")
    assert count > 0

    excused = []
    for group in EXCEPTIONS["fails"]:
        for pattern in (name for name in group["tests"] if name.startswith(f"{module}.")):
            matches = [name for name in faults if fnmatchcase(name, pattern)]
            assert matches or group.get("may_pass"), f"{pattern} passes. Take it off the list."
            excused += matches
    if faults := {name: text for name, text in faults.items() if name not in excused}:
        pytest.fail("\n".join(f"{name}\n{text}" for name, text in faults.items()), pytrace=False)
