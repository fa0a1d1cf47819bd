"""Loads an assignment's Python checks. They are someone's code, so only the sandbox may."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from recess.checks.game import Game
from recess.checks.verdicts import Check, Requirement, Rubric, Unsure

# What has one of these as its parent is never run, unless it is after `yield from`.
DEAD_ENDS = ast.Expr, ast.Yield, ast.If, ast.While, ast.Assert, ast.UnaryOp, ast.BoolOp


def load_rubric(requirements: dict[str, Requirement], folder: Path) -> Rubric:
    """Run a folder's `checks.py`, if it has one."""
    files = list(folder.glob("*.py"))
    sys.path.insert(0, str(folder))
    try:
        found = vars(__import__("checks")).values() if (folder / "checks.py").exists() else []
    finally:
        sys.path.remove(str(folder))
        # A student may have a file with the name of one of the checks' own.
        modules = {file: sys.modules.pop(file.stem, None) for file in files}
    source = "".join(file.read_text("utf-8") for file in files)
    names = re.findall(r"""["'](\w+)["']""", source)
    needed = re.findall(r"""\.(?:things?|items)\(["'](\w+)""", source)
    checks = [value for value in found if isinstance(value, Check)]
    for check in checks:
        if check.code not in requirements:
            where = f"at line {check.script.__code__.co_firstlineno} of checks.py"
            raise Unsure(f"The check itself broke {where}: {check.code} is not a requirement.")
    for file, module in modules.items():
        for function, call in _never_run(ast.parse(file.read_bytes()), module) if module else ():
            why = f"at line {call.lineno} of {file.name}: put yield from before {ast.unparse(call)}"
            is_own = [check.script.__name__ == function for check in checks]
            # A helper could be used by any of them.
            checks = [
                _broken(check, why) if is_hit or not any(is_own) else check
                for check, is_hit in zip(checks, is_own, strict=True)
            ]
    return Rubric(requirements, checks, frozenset(names), frozenset(needed))


def _broken(check: Check, why: str) -> Check:
    def script(_: Game) -> NoReturn:
        raise Unsure(f"The check itself broke {why}.")

    script.__name__ = check.script.__name__
    return replace(check, script=script)


def _never_run(tree: ast.Module, module: ModuleType) -> Iterator[tuple[str, ast.Call]]:
    """Find each call that lacks its `yield from`, last first, and the function that it is in."""
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        nodes = ast.walk(function)
        parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        calls = [node for node in parents if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda each: -each.lineno):
            if _is_dropped(call, parents) and _takes_time(call.func, module):
                yield function.name, call


def _is_dropped(node: ast.AST, parents: dict[ast.AST, ast.AST]) -> bool:
    match parents[node]:
        case ast.Assign([ast.Name(name)]):
            uses = (each for each in parents if isinstance(each, ast.Name) and each.id == name)
            loads = (parents[each] for each in uses if isinstance(each.ctx, ast.Load))
            return all(isinstance(each, DEAD_ENDS) or _is_expect(each) for each in loads)
        case parent:
            return isinstance(parent, DEAD_ENDS) or _is_expect(parent)


def _is_expect(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") == "expect"


def _takes_time(callee: ast.expr, module: ModuleType) -> bool:
    match callee:
        case ast.Name(name):
            return inspect.isgeneratorfunction(getattr(module, name, None))
        case ast.Attribute(ast.Name(owner), name):
            found = getattr(getattr(module, owner, Game), name, None)
            return inspect.isgeneratorfunction(found)
    return False
