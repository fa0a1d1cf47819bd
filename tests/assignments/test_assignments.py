"""Proves each assignment's checks, on programs whose right verdicts are known.

`solutions/` has programs in other styles. `breaks/` has edits that spoil one requirement of an
answer; `also` lists the requirements that cannot be met without it.
"""

import re
import tomllib
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from recess_web.assignments.folder import Bug, assignments, planted
from support.checking import verdicts

HERE = Path(__file__).parent
ALL = {assignment.name: assignment for assignment in assignments()}
OURS = [name for name in ALL if (HERE / "breaks" / f"{name}.toml").is_file()]


def breaks(name):
    return tomllib.loads((HERE / "breaks" / f"{name}.toml").read_text(encoding="utf-8"))["breaks"]


def checked(name):
    return ALL[name].checked()


def not_passed(name, files):
    """Return the checked requirements that a project does not pass, with their results."""
    results = verdicts(ALL[name], files)
    assert set(results) == set(ALL[name].requirements)
    return {code: results[code] for code in checked(name) if results[code].result != "pass"}


def failed(name, files):
    results = not_passed(name, files)
    assert [result for result in results.values() if result.result != "fail"] == []
    assert all(result.did and result.expected and result.seen for result in results.values())
    # A crash would fail a requirement for the wrong reason.
    assert [result for result in results.values() if result.line] == []
    return results


@pytest.mark.parametrize("name", ALL)
def test_the_starter_runs_and_passes_nothing(name):
    assert set(failed(name, ALL[name].files("starter"))) == checked(name)


@pytest.mark.parametrize("name", ALL)
def test_the_answer_passes_everything(name):
    assert not_passed(name, ALL[name].files("answer")) == {}


@pytest.mark.parametrize(
    "folder", sorted(HERE.glob("solutions/*/*/")), ids=lambda path: "-".join(path.parts[-2:])
)
def test_a_solution_in_another_style_passes_everything(folder):
    name = folder.parent.name
    files = ALL[name].files("starter") | {f.name: f.read_bytes() for f in folder.glob("*.py")}
    assert not_passed(name, files) == {}


@pytest.mark.parametrize("name", OURS)
def test_each_of_three_planted_bugs_is_caught_alone_and_together(name):
    bugs = ALL[name].bugs()
    assert len({bug.fails for bug in bugs}) == 3
    assert set(failed(name, ALL[name].files("bugs"))) >= {b.fails for b in bugs}
    for bug in bugs:
        files = planted(ALL[name].files("answer"), bug)
        assert list(failed(name, files)) == [bug.fails]


@pytest.mark.parametrize(
    ("name", "edit"),
    [pytest.param(name, edit, id=edit["fails"]) for name in OURS for edit in breaks(name)],
)
def test_breaking_one_requirement_fails_it_and_no_unrelated_one(name, edit):
    bug = Bug(edit["right"], edit["wrong"], edit["fails"], "", edit.get("file", "main.py"))
    results = failed(name, planted(ALL[name].files("answer"), bug))
    assert set(results) == {bug.fails, *edit.get("also", [])}, results
    assert edit["says"] in results[bug.fails].message
    # The others wait on it, and are not shown as faults of their own.
    assert len([each for each in results.values() if not each.blocked_by]) == 1, results


@pytest.mark.parametrize("name", OURS)
def test_every_checked_requirement_is_broken_alone_by_some_edit(name):
    alone = {edit["fails"] for edit in breaks(name) if "also" not in edit}
    assert alone | {bug.fails for bug in ALL[name].bugs()} == checked(name)


@pytest.mark.parametrize("name", ALL)
def test_the_brief_has_a_step_for_each_requirement_and_hints_for_each_step(name):
    text = (ALL[name].folder / "brief.md").read_text(encoding="utf-8")
    assert "html" not in repr(MarkdownIt().parse(text)).replace(".html", "")
    steps = re.findall(r"^## Step (\d+): .*?(?=^## |\Z)", text, re.MULTILINE | re.DOTALL)
    assert [int(step) for step in steps] == list(range(1, len(steps) + 1))
    assert {need.step for need in ALL[name].requirements.values()} <= {None, *map(int, steps)}
    if name in OURS:
        assert len(steps) >= 5 and "\n## Challenges\n" in text
        for step in re.findall(r"^## Step .*?(?=^## )", text, re.MULTILINE | re.DOTALL):
            assert "```python" in step and "**You should" in step and "\n> **Hint:**" in step
    for path in re.findall(r"(?:images|sounds)/\w+\.\w+", text):
        assert path in ALL[name].files("starter")


def test_a_working_game_whose_list_has_another_name_fails_nothing():
    files = ALL["chase"].files("answer")
    files["main.py"] = re.sub(rb"\benemies\b", b"monsters", files["main.py"])
    results = not_passed("chase", files).values()
    assert {each.result for each in results} == {"teacher"}
    assert all("your monsters, rename it to enemies" in each.message for each in results)


def test_scenery_that_slides_by_fractions_of_a_pixel_passes():
    edit = Bug("round(-distance * share)", "-distance * share", "", "")
    assert not_passed("platformer", planted(ALL["platformer"].files("answer"), edit)) == {}
