"""Follows each brief to the letter: its examples go where they say, then "Your turn" is done."""

import copy
import os
import re
import runpy
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from recess_web.assignments.folder import assignments
from support.checking import verdicts

with patch.dict(os.environ):
    STEPS = runpy.run_path(str(Path(__file__).parents[2] / "assets" / "steps.py"))
ALL = {each.name: each for each in assignments() if (each.folder / "answer-steps.md").is_file()}
MOST_WORDS = 22


@cache
def steps_of(name):
    return STEPS["walk"](ALL[name])


@pytest.mark.parametrize("name", sorted(ALL.keys() - {"house"}))
def test_the_program_runs_after_each_example_and_does_what_its_step_says(name, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for step in steps_of(name):
        for files in step["examples"]:
            STEPS["play"](ALL[name], files)
        STEPS["play"](ALL[name], step["files"], step["script"])
    pygame.quit()


def judged(name, step, codes):
    """Check some requirements alone, since later ones are slow to fail."""
    part = copy.copy(ALL[name])
    wanted = [each | {"isChecked": each["code"] in codes} for each in part.about["requirements"]]
    part.about = part.about | {"requirements": wanted}
    results = verdicts(part, STEPS["project"](part, step["files"]))
    return {code: results[code].message for code in codes if results[code].result != "pass"}


@pytest.mark.parametrize("name", ALL)
def test_each_step_passes_its_requirements_with_nothing_later_done(name):
    steps, checked = steps_of(name), ALL[name].checked()
    step_of = {code: ALL[name].requirements[code].step for code in checked}
    for number in sorted(set(step_of.values())):
        codes = [code for code in checked if step_of[code] == number]
        assert judged(name, steps[number - 1], codes) == {}, number
    assert judged(name, steps[-1], checked) == {}


@pytest.mark.parametrize("name", ALL)
def test_a_brief_has_short_sentences_no_codes_and_a_picture_for_each_step(name):
    text = ALL[name].brief()
    assert not re.search(r"\b[A-Z]{2,3}-\d", text)
    steps = re.findall(r"^## Step (\d+).*?\]\((.*?)\)", text, re.MULTILINE | re.DOTALL)
    assert {picture for _, picture in steps} == ALL[name].pictures().keys() - {"pictures/card.webp"}
    assert all(picture == f"pictures/step-{number}.webp" for number, picture in steps)
    prose = re.sub(r"`[^`]*`", "x", re.sub(r"```.*?```", "", text, flags=re.DOTALL))
    sentences = re.split(r"[.:?!]\s|\n", prose[prose.index("## Step 1") :])
    assert [each for each in sentences if len(each.split()) > MOST_WORDS] == []
