"""Each README's tables must name real functions, and every rule in them must have a test."""

import pytest

from recess.catalogue import app_names
from recess_web.site import guide, readme
from recess_web.support import paths

# How many numbered requirements each assignment has.
COUNTS = {
    "kit": ("ALL", 9),
    "chase": ("CH", 12),
    "adventure": ("AD", 11),
    "platformer": ("PL", 15),
    "shooter": ("SH", 12),
    "joust": ("JO", 12),
    "paint": ("PA", 10),
}
NAMES = ["kit", *app_names()]


@pytest.mark.parametrize("name", NAMES)
def test_every_rule_has_a_test_and_names_functions_that_exist(name):
    rules = readme.rules(name)
    tests = "".join(file.read_text("utf-8") for file in paths.TESTS.rglob("test_*.py"))
    # An app that a fork has added answers no assignment of ours.
    prefix, count = COUNTS.get(name, ("", 0))
    assert rules, "the README has no table of rules"
    assert [rule.code for rule in rules[:count]] == [f"{prefix}-{n + 1}" for n in range(count)]
    for rule in rules:
        assert rule.functions, f"{rule.code} names no function"
        assert f"\ndef {readme.test_prefix(rule.code)}" in tests, f"{rule.code} has no test"
        for function in rule.functions:
            assert readme.find(name, function), f"{rule.code}: there is no {function}"


def test_names_that_do_not_exist_are_not_found():
    assert readme.find("shooter", "rules.Game.shoot").file.name == "rules.py"
    assert readme.find("shooter", "rules.Game.sing") is None
    assert readme.find("shooter", "songs.Game") is None


def test_modules_in_a_subfolder_are_found_and_shown_last():
    assert readme.find("kit", "host.launch.Launch").file.name == "launch.py"
    assert readme.find("kit", "host.launch") is None
    shown = list(guide.sources("kit"))
    assert shown.index("window.py") < shown.index("host/launch.py")


@pytest.mark.parametrize("name", app_names())
def test_every_app_readme_has_the_same_sections(name):
    *headings, last = readme.text(name).split("\n## ")[1:]
    assert [part.split("\n")[0] for part in headings] == ["Requirements", "Rulings", "Design"]
    assert last.startswith("Exercises")
    assert sum(line[:1].isdigit() for line in last.splitlines()) in (4, 5)
