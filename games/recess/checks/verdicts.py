"""How a check is declared, and how it gives its verdict."""

import sys
from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Script = Callable[[Any], Generator[Any, None, None]]


class Failed(Exception):  # noqa: N818
    """The program did not do what was expected. `place` is a file and a line, for a crash."""

    def __init__(self, expected: str, seen: str, place: tuple[str, int] | None = None) -> None:
        super().__init__(f"Expected {expected}, but {seen}.")
        self.expected, self.seen, self.place = expected, seen, place


class Unsure(Exception):  # noqa: N818
    """The check cannot judge this program soundly, so the teacher must. The text says why."""


@dataclass(frozen=True)
class Requirement:
    """One thing to be marked. `teacher` says what a person should look at.

    A challenge has no step. It is extra credit, and is the teacher's to judge.
    """

    code: str
    step: int | None
    text: str
    teacher: str = ""


@dataclass(frozen=True)
class Check:
    """One scripted run, which tests the requirement with this code."""

    code: str
    script: Script
    continues: bool
    needs: tuple[str, ...]


@dataclass(frozen=True)
class Rubric:
    """An assignment's requirements by code, and its checks in order."""

    requirements: dict[str, Requirement]
    checks: list[Check]


def check(code: str, *, continues: bool = False, needs: str = "") -> Callable[[Script], Check]:
    """Declare a check. One that `continues` goes on in the run before it, if that one passed.

    `needs` has the codes of earlier requirements without which this one cannot be reached.
    """
    return lambda script: Check(code, script, continues, tuple(needs.split()))


def load_checks(file: Path) -> list[Check]:
    """Run a `checks.py`, and list its checks in order."""
    names: dict[str, Any] = {"__name__": "checks", "__file__": str(file)}
    sys.path.insert(0, str(file.parent))
    sys.path_importer_cache.pop(sys.path[0], None)
    try:
        exec(compile(file.read_bytes(), str(file), "exec"), names)
    finally:
        sys.path.remove(str(file.parent))
        # A student may have a file with the name of one of the checks' own.
        for helper in file.parent.glob("*.py"):
            if getattr(sys.modules.get(helper.stem), "__file__", None) == str(helper):
                del sys.modules[helper.stem]
    return [value for value in names.values() if isinstance(value, Check)]


def expect(is_true: object, expected: str, seen: str) -> None:
    """Fail the check unless something is true. It reads "Expected ..., but ...."."""
    if not is_true:
        raise Failed(expected, seen)
