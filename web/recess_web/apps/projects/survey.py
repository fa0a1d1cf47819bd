"""Reads a project's Python files without running them, and prints what it finds as JSON.

The page's own version of Python runs this file, so it uses the standard library alone.
"""

import ast
import codecs
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# An import under one of these conditions may never run in a browser.
CONDITIONS = ("platform", "os.name", "TYPE_CHECKING")
# The dotted name, the line, and when it runs: "always", "as main", "if called" or "maybe".
Import = tuple[str, int, str]


def imports(node: ast.AST, when: str = "always") -> Iterator[Import]:
    """Yield each name that is imported. A relative one keeps its leading dots."""
    match node:
        case ast.Import(names):
            yield from ((alias.name, node.lineno, when) for alias in names)
        case ast.ImportFrom(module, names, level):
            start = "." * level + (f"{module}." if module else "")
            yield from ((start + alias.name, node.lineno, when) for alias in names)
        case ast.If(test) if any(word in ast.unparse(test) for word in CONDITIONS):
            when = "maybe"
        case ast.Try(handlers=handlers) if any(map(_catches_imports, handlers)):
            when = "maybe"
        case ast.If(test) if when == "always":
            when = "as main" if "__main__" in ast.unparse(test) else "if called"
        case ast.FunctionDef() | ast.AsyncFunctionDef() if when != "maybe":
            when = "if called"
    for child in ast.iter_child_nodes(node):
        yield from imports(child, when)


def _catches_imports(handler: ast.ExceptHandler) -> bool:
    return not handler.type or bool(re.search("Import|Module|Exception", ast.unparse(handler.type)))


def fault(source: bytes, flags: int = 0) -> str:
    """Say why Python cannot compile a file, if it cannot."""
    try:
        compile(source, "source", "exec", flags)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, words = getattr(error, "lineno", 1) or 1, getattr(error, "msg", error)
        return f"line {line}: {words}. Fix this syntax error."
    return ""


def survey(source: bytes) -> dict[str, object]:
    """Describe one file."""
    # pygbag lets the first file await at its top level.
    error = fault(source, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    tree = _only_imports(source) if error else ast.parse(source)
    return {
        "fault_as_module": fault(source),
        "fault_as_main": error,
        "imports": list(imports(tree)),
        "summary": (ast.get_docstring(tree) or "").partition("\n")[0],
    }


def _only_imports(source: bytes) -> ast.Module:
    """Read the imports of a broken file, so that the faults behind them are found too."""
    lines = source.removeprefix(codecs.BOM_UTF8).splitlines()
    is_import = re.compile(rb"(import|from) (?!__future__)").match
    return ast.parse(b"\n".join(x if is_import(x) and not fault(x) else b"" for x in lines))


if __name__ == "__main__":
    folder, count = Path(sys.argv[1]), int(sys.argv[2])
    print(json.dumps([survey((folder / str(each)).read_bytes()) for each in range(count)]))
