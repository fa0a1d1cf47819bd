"""How a check is declared, and how it gives its verdict."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

Script = Callable[[Any], Generator[Any, None, None]]


class Failed(Exception):  # noqa: N818
    """The program did not do what was expected. `place` is a file and a line, for a crash."""

    def __init__(self, expected: str, seen: str, place: tuple[str, int] | None = None) -> None:
        super().__init__(f"Expected {expected}, but {seen}.")
        self.expected, self.seen, self.place = expected, seen, place


class NotStarted(Failed):
    """The program never got as far as play, which is no one requirement's fault."""


class Restart(NamedTuple):
    """What a check yields to have the program run again."""

    seed: int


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
    points: float = 1
    sentences: Sequence[str] = ()


@dataclass(frozen=True)
class Check:
    """One scripted run, which tests the requirement with this code."""

    code: str
    script: Script
    continues: bool
    needs: tuple[str, ...]
    # What it was made from, unless it was written in Python.
    sentence: str = ""


@dataclass(frozen=True)
class Rubric:
    """An assignment's requirements by code, and its checks in order."""

    requirements: dict[str, Requirement]
    checks: list[Check]
    # Every word in quotes in the checks, among which are the variables that they look for.
    names: frozenset[str]
    # Those of them that some check cannot do without.
    needed: frozenset[str]
    # The parts of each of its sentences.
    story: Sequence[Any] = ()


@dataclass(frozen=True)
class Result:
    """The verdict on one requirement. docs/assignments.md describes the fields."""

    requirement: str
    result: str
    text: str
    message: str = ""
    did: str = ""
    expected: str = ""
    seen: str = ""
    file: str | None = None
    line: int | None = None
    run: str | None = None
    blocked_by: str | None = None


def check(code: str, *, continues: bool = False, needs: str = "") -> Callable[[Script], Check]:
    """Declare a check. One that `continues` goes on in the run before it, if that one passed.

    `needs` has the codes of earlier requirements without which this one cannot be reached.
    """
    return lambda script: Check(code, script, continues, tuple(needs.split()))


def expect(is_true: object, expected: str, seen: str) -> None:
    """Fail the check unless something is true. It reads "Expected ..., but ...."."""
    if not is_true:
        raise Failed(expected, seen)
