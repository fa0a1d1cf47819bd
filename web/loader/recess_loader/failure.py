"""Describes an exception for the page: what, where in the program, and the traceback."""

import json
import traceback
from typing import Any

from recess_loader import FOLDER

MAX_FRAMES = 30
OUR_OWN = ("/recess_loader/", "/recess_sandbox/", "/site-packages/recess/", "/asyncio/")
NO_MEMORY = "the program has used all the memory that it may. Does something keep growing?"


class EndlessLoop(BaseException):
    """The program ran on and on. It is no `Exception`, so that `except Exception` lets it by."""

    # A traceback then shows the bare name.
    __module__ = "builtins"

    def __init__(self, words: str, filename: str, lineno: int) -> None:
        super().__init__(words)
        self.filename, self.lineno = filename, lineno


class RecessFault(BaseException):
    """Our own code went wrong, in a call that a desktop accepts."""

    __module__ = "builtins"


def is_failure(error: BaseException | None) -> bool:
    """Tell a fault from a program that simply finished."""
    return isinstance(error.code, str) if isinstance(error, SystemExit) else error is not None


def as_json(error: BaseException | None) -> str:
    """Describe how a program ended, or return "" if it simply finished."""
    return json.dumps(describe(error)) if error and is_failure(error) else ""


def describe(error: BaseException) -> dict[str, Any]:
    """Return the message, the traceback, and the places in the project, innermost first."""
    report = traceback.TracebackException.from_exception(error, limit=-10 * MAX_FRAMES)
    link: traceback.TracebackException | None = report
    while link:
        frames = [each for each in link.stack if not any(our in each.filename for our in OUR_OWN)]
        link.stack[:] = frames[-MAX_FRAMES:]
        link = link.__cause__ or link.__context__
    places = [(frame.filename, frame.lineno) for frame in reversed(report.stack)]
    if isinstance(error, SyntaxError | EndlessLoop):
        places.insert(0, (error.filename or "", error.lineno))
    words = error.msg if isinstance(error, SyntaxError) else str(report)
    if isinstance(error, MemoryError):
        words = words or NO_MEMORY
    kind = type(error).__name__
    return {
        "kind": kind,
        "message": words if isinstance(error, EndlessLoop | RecessFault) else f"{kind}: {words}",
        "traceback": "".join(report.format()).replace(f'"{FOLDER}', '"'),
        "places": [
            {"file": file.removeprefix(FOLDER), "line": line}
            for file, line in places
            if file.startswith(FOLDER)
        ],
    }
