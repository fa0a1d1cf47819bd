"""Reads the tables of rules in the apps' READMEs, and finds the code that they point to."""

import ast
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from recess_web.support import paths

ROW = re.compile(r"^\| (?P<code>[A-Z]+-R?\d+) \|(?P<words>.*)\|(?P<met_by>[^|]*)\|$", re.MULTILINE)
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


class Rule(NamedTuple):
    """A requirement or a ruling, and the dotted names of the functions that meet it."""

    code: str
    functions: list[str]


class Place(NamedTuple):
    """Where a function or a class is written."""

    file: Path
    first_line: int
    last_line: int


def text(app: str) -> str:
    """Return the README of an app, or of the kit."""
    return (paths.APPS / app / "README.md").read_text(encoding="utf-8")


def rules(app: str) -> list[Rule]:
    """List the rows of a README's tables."""
    rows = ROW.finditer(text(app))
    return [Rule(row["code"], re.findall(r"`([^`]+)`", row["met_by"])) for row in rows]


def find(app: str, dotted: str) -> Place | None:
    """Find `module.function` or `module.Class.method` in an app's folder.

    A module in a subfolder is `folder.module`.
    """
    module, *names = dotted.split(".")
    path = paths.APPS / app / module
    while names and path.is_dir():
        path /= names.pop(0)
    file = path.with_suffix(".py")
    if not names or not file.is_file():
        return None
    body = _parse(file.read_bytes()).body
    for name in names:
        matches = [node for node in body if isinstance(node, Definition) and node.name == name]
        if not matches:
            return None
        body = matches[0].body
    node = matches[0]
    first = min(each.lineno for each in (node, *node.decorator_list))
    return Place(file, first, node.end_lineno or first)


def test_prefix(code: str) -> str:
    """Say how the names of a rule's tests start: with `test_sh_1_` for SH-1."""
    return f"test_{code.lower().replace('-', '_')}_"


@lru_cache(maxsize=128)
def _parse(source: bytes) -> ast.Module:
    return ast.parse(source)
