"""An upgrade of any pin makes new binaries, and each pin is written in one place."""

import json
import re
import subprocess
import sys
import tomllib

import pytest

from recess_web import runtime, versions
from recess_web.runtime.compile import emscripten
from recess_web.runtime.compile.emscripten import Unit
from recess_web.support import bytecode, npm, paths

KINDS = {"tuned", "scalar", "stock"}
COMPILED = {"tuned", "scalar"}
CHANGES = {
    "PYODIDE": KINDS,
    "PYTHON": {*KINDS, "object", "bytecode"},
    "NODE": {*KINDS, "object"},
    "EMSCRIPTEN": {*COMPILED, "object"},
    "CYTHON": COMPILED,
}


def keys():
    unit = Unit(paths.WEB / "package.json", [])
    others = {"object": emscripten.key(unit), "bytecode": bytecode.key()}
    return {kind: runtime.key(kind) for kind in KINDS} | others


def changed(before):
    return {name for name, _ in keys().items() - before.items()}


def test_every_pin_is_tried_here():
    pins = {name for name in vars(versions) if name.isupper()}
    assert pins == {*CHANGES, "PYGAME", "LIBRARIES", "MODULES", "NUMPY", "TEST_TOOLS"}


@pytest.mark.parametrize("pin", CHANGES)
def test_a_version_changes_the_keys_of_what_it_makes(pin, monkeypatch):
    before = keys()
    monkeypatch.setattr(versions, pin, "99.1")
    assert changed(before) == CHANGES[pin]


def test_a_source_changes_the_keys_of_what_is_compiled_from_it(monkeypatch):
    before = keys()
    for pins in versions.PYGAME, versions.LIBRARIES:
        for name, pin in pins.items():
            with monkeypatch.context() as patch:
                patch.setitem(pins, name, pin._replace(sha256="0" * 64))
                assert changed(before) == ({name} if name in KINDS else COMPILED)


def test_an_object_file_follows_its_source_flags_and_patches(tmp_path):
    (tmp_path / "a.c").write_text("int a;")
    plain = Unit(tmp_path / "a.c", ["-DA"])
    units = plain, plain._replace(flags=["-DB"]), plain._replace(patches={"a.h": [("a", "b")]})
    seen = {emscripten.key(unit) for unit in units}
    plain.source.write_text("int b;")
    assert len({*seen, emscripten.key(plain)}) == 4


def test_npm_pip_and_pyodide_agree_with_the_pins():
    pyodide = npm.node_modules() / "pyodide"
    assert json.loads((pyodide / "package.json").read_bytes())["version"] == versions.PYODIDE
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    assert info["python"].startswith(f"{versions.PYTHON}.")
    assert info["platform"] == f"emscripten_{versions.EMSCRIPTEN.replace('.', '_')}"
    project = tomllib.loads((paths.PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = {f"pygame-ce=={versions.PYGAME['tuned'].version}", f"cython=={versions.CYTHON}"}
    assert wanted <= set(project["dependencies"])


def test_no_code_spells_out_pythons_or_pyodides_version():
    python = versions.PYTHON.replace(".", r"\.?")
    spelt = re.compile(rf"(python|cpython-|\bcp){python}|{re.escape(versions.PYODIDE)}")
    files = [*paths.WEB.glob("recess_web/**/*.py"), *paths.WEB.glob("js/**/*.js")]
    files += paths.WEB.glob("loader/**/*.py")
    found = [file.name for file in files if spelt.search(file.read_text("utf-8"))]
    assert found == ["versions.py"]


def test_a_stand_in_that_pyodide_no_longer_uses_stops_the_start():
    start = "import asyncio, runpy; runpy.run_path('sitecustomize.py')['hand_over']()"
    command = [sys.executable, "-I", "-c", start]
    done = subprocess.run(command, cwd=paths.WEB / "loader", capture_output=True, text=True)
    assert "pyodide._package_loader has changed. Update sitecustomize.py" in done.stderr
