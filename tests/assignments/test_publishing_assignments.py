"""What the build gives the pages for each assignment's folder."""

import io
import json
import shutil
import tomllib
import zipfile
from pathlib import Path

import pytest

from recess_web.assignments import publish
from recess_web.assignments.folder import FOLDER, Assignment
from recess_web.site.pages import Site
from recess_web.support import paths
from recess_web.support.errors import BuildError
from support.checking import verdicts

SAMPLE = Path(__file__).parent.parent / "samples" / "assignment-v1"


@pytest.fixture
def pong(tmp_path, monkeypatch):
    """A teacher's seventh assignment."""
    monkeypatch.setattr(paths, "own_assignments", lambda: tmp_path / "assignments")
    return shutil.copytree(SAMPLE, tmp_path / "assignments" / "pong")


def published(answers=True):
    site = Site("runtime", "static", answers=answers)
    site.assignments = publish.add(site, answers=answers)
    return site, {each["name"]: each for each in site.assignments}


def edit(file, old, new, encoding="utf-8"):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_bytes(text.replace(old, new).encode(encoding))


def test_a_seventh_assignment_is_only_a_folder(pong):
    site, assignments = published()
    seventh = assignments["pong"]
    assert [(each["code"], each["isChecked"]) for each in seventh["requirements"]] == [
        ("PO-1", True),
        ("PO-2", False),
    ]
    assert [(part["title"], part["step"]) for part in seventh["brief"]] == [
        ("", None),
        ("Step 1: Move the bat", 1),
        ("Challenges", None),
    ]
    step = seventh["brief"][1]["html"]
    assert step.count('<details class="hint">') == 2 and "&lt;b&gt;" in step
    with zipfile.ZipFile(io.BytesIO(site.files[seventh["bugs"]])) as archive:
        assert b"bat.y += 5" in archive.read("main.py")
        assert tomllib.loads(archive.read("recess.toml").decode())["assignment"] == "pong"


def test_without_answers_only_the_starters_and_the_checks_are_published():
    site, assignments = published(answers=False)
    assert {(each["answer"], each["bugs"]) for each in assignments.values()} == {(None, None)}
    kinds = {path.rpartition("-")[2] for path in site.files if "/pictures/" not in path}
    assert kinds == {"starter.zip", "checks.json", "source.zip"}
    for name in assignments:
        [source] = [site.files[path] for path in site.files if f"{name}-source" in path]
        [checks] = [site.files[path] for path in site.files if f"{name}-checks" in path]
        inside = {p for p in zipfile.ZipFile(io.BytesIO(source)).namelist() if "pictures/" not in p}
        assert inside == {"assignment.toml", "brief.md", *json.loads(checks)}


@pytest.mark.parametrize("answers", [None, True, False])
def test_a_teachers_own_answer_is_never_in_the_site(pong, answers):
    shutil.copytree(pong, pong.with_name("shooter"))
    (pong / "solution.py").write_text("SECRET = 1")
    (pong / "helper.py").write_text("HELPFUL = 1")
    edit(pong / "checks.py", "from pygame", "import helper\nfrom pygame")
    site, assignments = published(answers)
    for name in "pong", "shooter":
        assert [path for path in site.files if f"{name}-answer" in path] == []
        assert bool(assignments[name]["bugs"]) == (answers is True)
    [checks] = [site.files[path] for path in site.files if "pong-checks" in path]
    assert b"HELPFUL" in checks and b"SECRET" not in checks


def test_each_of_our_answers_is_known_by_its_hash():
    found = {name: publish.answer_digest(Assignment(FOLDER / name)) for name in publish.OUR_ANSWERS}
    assert found == publish.OUR_ANSWERS, "Update OUR_ANSWERS only if the change is for everyone."


@pytest.mark.parametrize("file", ["main.py", "mine.py"])
def test_one_of_our_answers_becomes_the_teachers_when_it_is_edited(tmp_path, monkeypatch, file):
    monkeypatch.setattr("recess_web.assignments.folder.FOLDER", tmp_path)
    monkeypatch.setattr(paths, "own_assignments", lambda: tmp_path)
    answer = shutil.copytree(FOLDER / "shooter", tmp_path / "shooter") / "answer"
    edit(answer / "main.py", "\n", "\r\n")
    assert published(None)[1]["shooter"]["answer"]
    with (answer / file).open("a") as opened:
        opened.write("SECRET = 1")
    assert published(True)[1]["shooter"]["answer"] is None
    assert {path.rpartition("-")[2] for path in published(None)[0].files if ".zip" in path} == {
        "starter.zip"
    }


def test_students_are_offered_an_answer_only_by_its_address_or_by_the_teachers_choice():
    def offered(answers, *asked):
        first = publish.offered(published(answers)[0], *asked)[0]
        return [version for version in ("starter", "bugs", "answer") if first[version]]

    assert offered(None) == offered(False, "answer") == ["starter"]
    assert offered(None, "bugs") == ["starter", "bugs"]
    assert offered(True) == ["starter", "bugs", "answer"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_notepad_give_the_same_assignment(pong, encoding):
    before = published()[1]["pong"]
    for name in "assignment.toml", "brief.md", "bugs.toml":
        edit(pong / name, "\n", "\r\n", encoding)
    assert published()[1]["pong"] == before


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("assignment.toml", "format = 1", "format = 2", "must have format = 1"),
        ("assignment.toml", '"Pong"', "“Pong”", "straight quotes"),
        ("assignment.toml", "title", "name", "title is missing"),
        ("assignment.toml", "order = 7", 'order = "7"', "order has to be a whole number"),
        ("assignment.toml", "teacher", "techer", "PO-2: techer is not one of"),
        ("brief.md", "Step 1", "Part 1", '"## Step 1: ..."'),
        ("bugs.toml", "bat.y -= 5", "bat.x -= 5", "exactly once"),
        ("checks.py", '"PO-1"', '"PO-9"', "names PO-9"),
        ("checks.py", "import K_UP", "import", "line 3: SyntaxError"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(pong, name, old, new, words):
    edit(pong / name, old, new)
    with pytest.raises(BuildError) as error:
        published()
    assert name in str(error.value) and words in str(error.value)


@pytest.mark.parametrize("name", ["assignment.toml", "brief.md", "starter/main.py"])
def test_a_missing_file_is_named(pong, name):
    (pong / name).unlink()
    with pytest.raises(BuildError, match=Path(name).name):
        published()


def test_checks_run_only_in_the_sandbox_which_names_the_line_that_broke(pong, tmp_path):
    edit(pong / "checks.py", "from pygame import K_UP", f"open({str(tmp_path / 'ran')!r}, 'w')")
    published()
    result = verdicts(Assignment(pong), {"main.py": ""})["PO-1"]
    assert result.result == "teacher" and "line 3 of checks.py" in result.message
    assert not (tmp_path / "ran").exists()
