"""Checks a project that is given as a dictionary of files, as `recess check` does."""

import atexit
import os
from functools import cache
from pathlib import Path
from textwrap import indent

from recess_web.assignments.folder import Assignment
from recess_web.desktop.checker import Checker

PONG = Path(__file__).parent.parent / "samples" / "assignment-v1"
CHECK = """\
from pygame import K_UP
from recess.checks import Unsure, check
from recess.checks.common import saying

@check("PO-1")
def script(game):
"""


@cache
def checker():
    """One process serves all the tests, and each check still has a fresh Python."""
    made = Checker(os.environ.get("RECESS_TEST_RUNTIME"))
    atexit.register(made.__exit__)
    return made


def verdicts(assignment, files, entry="main.py"):
    encoded = {
        name: each.encode() if isinstance(each, str) else each for name, each in files.items()
    }
    return {result.requirement: result for result in checker().check(assignment, encoded, entry)}


def check_with(script, source, **files):
    """Return what one check, given by its lines, makes of a program."""
    assignment = Assignment(PONG)
    assignment.checks = lambda: {"checks.py": CHECK + indent(script, "    ")}
    return verdicts(assignment, {"main.py": source, **files})["PO-1"]


def judged_by(sentences, source, **checks):
    """Return what each sentence makes of a program. `checks` are more files, such as a drawing."""
    assignment = Assignment(PONG)
    fields = {"step": 1, "text": "", "teacher": "", "points": 1, "isChecked": True}
    requirements = [{"code": each, "sentences": [each], **fields} for each in sentences]
    assignment.about = {"requirements": requirements, "checks": checks}
    return verdicts(assignment, {"main.py": source})
