"""Holds what stands in for pygame and Python against the real thing, for Run and for Check."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from support.checking import check_with

TRIALS = Path(__file__).with_name("conformance.py").read_text(encoding="utf-8")
COMPARE = """
desktop = %r
differences = [(call, seen[call], desktop[call]) for call in desktop if seen[call] != desktop[call]]
"""


@pytest.fixture(scope="module")
def program():
    command = [sys.executable, "-c", TRIALS + "import json; print(json.dumps(seen))"]
    desktop = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert len(desktop) > 120
    return TRIALS + COMPARE % desktop


def test_a_player_gets_the_desktops_results_and_errors(box, program):
    assert not (lines := box.run(program + "for each in differences: print(each)")), "\n".join(
        lines
    )


def test_a_check_gets_them_too(program):
    script = "yield from game.until(lambda: game.run.has_ended, 60)\n"
    result = check_with(script + "raise Unsure(game.value('differences'))", program)
    assert result.message.startswith("[]"), result.message
