"""Imports point one way, as docs/architecture.md says."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import recess.checks
import recess_web
from recess.catalogue import app_names
from recess_web.support import esbuild, paths


def modules(package):
    top = Path(package.__file__).parent
    names = {file: file.relative_to(top.parent).with_suffix("").parts for file in top.rglob("*.py")}
    return {".".join(parts).removesuffix(".__init__"): file for file, parts in names.items()}


def imports(file):
    """List every name that a file imports, even if only for type hints or inside a function."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (node.module, *(f"{node.module}.{each.name}" for each in node.names))


def test_an_app_imports_only_itself_and_the_kit_and_never_in_a_circle():
    graph = {name: set(imports(file)) for name, file in modules(recess).items()}
    for app in app_names():
        own = {name: uses for name, uses in graph.items() if name.startswith(f"recess.{app}.")}
        ours = {each for uses in own.values() for each in uses if each.startswith("recess")}
        assert {".".join(each.split(".")[:2]) for each in ours} == {f"recess.{app}", "recess.kit"}
        TopologicalSorter(own).prepare()


def test_our_checks_use_only_the_names_that_a_teachers_copy_can_rely_on():
    stable = {f"recess.checks.{name}" for name in (*recess.checks.__all__, "common")}
    files = list((paths.PROJECT / "games" / "assignments").glob("*/*.py"))
    used = {each for file in files for each in imports(file) if each.startswith("recess")}
    assert {re.sub(r"(common)\.\w+", r"\1", each) for each in used} <= {"recess.checks", *stable}
    assert "recess.checks.check" in used
    assert [file for file in files if re.search(r"\bgame\.run\b", file.read_text("utf-8"))] == []


def test_the_build_names_neither_the_benchmark_nor_the_tests():
    for name, file in modules(recess_web).items():
        # The command offers the benchmark.
        if not name.startswith(("recess_web.bench", "recess_web.__main__")):
            source = file.read_text(encoding="utf-8")
            assert "recess_web.bench" not in source and '"bench"' not in source, name
            assert "paths.TESTS" not in source, name


def script_layers():
    """Give each folder of `web/js` its row in the table of docs/architecture.md."""
    page = (paths.PROJECT / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = page.partition("| In `web/js/` |")[2].partition("\n\n")[0].splitlines()[2:]
    cells = (re.findall(r"`(\w+)/`", row.split("|")[1]) for row in rows)
    return {folder: row for row, folders in enumerate(cells) for folder in folders}


def test_a_folder_of_scripts_imports_only_from_those_above_it_and_never_in_a_circle():
    top, layers, graph = esbuild.SCRIPTS.resolve(), script_layers(), {}
    assert layers.keys() == {each.name for each in top.iterdir() if each.is_dir()}
    for file in top.glob("*/**/*.js"):
        # Types are imported in comments, and may come from anywhere.
        code = re.sub(r"(?s)/\*\*.*?\*/", "", file.read_text(encoding="utf-8"))
        found = re.findall(r'(from |import |import\()"(\.[^"]+)"', code)
        used = {(file.parent / path).resolve(): how for how, path in found}
        # An import that waits for its first use cannot make a circle.
        graph[file] = {each for each, how in used.items() if how != "import("}
        own = file.relative_to(top).parts[0]
        for other in {each.relative_to(top).parts[0] for each in used} - {own}:
            assert layers[other] < layers[own], f"{file.relative_to(top)} imports from {other}"
    TopologicalSorter(graph).prepare()
