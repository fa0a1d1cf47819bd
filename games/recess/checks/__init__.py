"""Plays a student's program with scripted input, and judges what it does.

These are the names that an assignment's `checks.py` uses. See docs/assignments.md.
"""

from recess.checks.drawn import Drawing
from recess.checks.game import SHAPE, WINDOW, Call, Game, Steps
from recess.checks.things import Thing
from recess.checks.verdicts import Failed, Unsure, check, expect
from recess_drawing.surfaces import Mark

__all__ = [
    "SHAPE",
    "WINDOW",
    "Call",
    "Drawing",
    "Failed",
    "Game",
    "Mark",
    "Steps",
    "Thing",
    "Unsure",
    "check",
    "expect",
]
