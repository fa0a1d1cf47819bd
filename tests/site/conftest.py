"""What the tests of a class's projects share."""

import json

import pytest

from recess_web import runtime
from recess_web.apps import class_games
from recess_web.apps.projects import find
from support.sites import write_files


@pytest.fixture
def check(tmp_path, runtime_kind):
    """Checks a folder of these files. Returns its entry, its faults and its notes."""
    library = json.loads((runtime.get(runtime_kind).folder / "facts.json").read_bytes())["modules"]

    def check(files):
        project = find.read(write_files(tmp_path / "game", files))
        entry = class_games.entry(project, library, {})
        return entry, "\n".join(project.faults), "\n".join(project.notes)

    return check
