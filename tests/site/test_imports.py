"""Imports point one way, as docs/architecture.md says."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import recess
import recess_web
from recess.catalogue import app_names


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


def test_the_build_names_neither_the_benchmark_nor_the_tests():
    for name, file in modules(recess_web).items():
        # The command offers the benchmark.
        if not name.startswith(("recess_web.bench", "recess_web.__main__")):
            source = file.read_text(encoding="utf-8")
            assert "recess_web.bench" not in source and '"bench"' not in source, name
            assert "paths.TESTS" not in source, name
