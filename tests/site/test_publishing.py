"""Publishing a class: what the command says, and what reaches the site."""

import zipfile

import pytest
from PIL import Image

from recess_web import runtime
from recess_web.apps.projects import find
from recess_web.apps.projects.project import Project
from recess_web.build import Plan
from recess_web.build import build as build_site
from recess_web.support import paths, settings
from recess_web.support.errors import BuildError
from support.sites import recess_web, write_files, write_game, write_zip

GAME = "import pygame\npygame.display.set_mode((80, 60))\n"


@pytest.fixture
def build(tmp_path, runtime_kind):
    def build(*projects, **options):
        build_site(Plan(tmp_path / "site", runtime_kind, projects, **options))
        return tmp_path / "site"

    return build


@pytest.fixture
def hand_ins(tmp_path):
    folder = write_files(tmp_path / "class", {"Dot.py": GAME, "README.md": "", "Late.rar": ""})
    write_game(folder / "Two faults", "import helper, tkinter", **{"helper.py": "\nif x\n"})
    write_zip(folder / "Escape\n# <b>.zip", {"main.py": GAME, "../x": ""})
    settings = 'entry = "b.py"\ntitle = "Zoë\'s <b>"\nauthor = "Zoë <i>"'
    write_zip(folder / "Zoë.zip", {"a.py": GAME, "b.py": GAME, "recess.toml": settings})
    return folder


FAULTS = (
    "3 of 5 games",
    "helper.py, line 2: expected ':'",
    "main.py, line 1: the page has no package called tkinter",
    "../x, which leads outside",
    "Late.rar",
)


def test_one_run_lists_every_fault_of_every_game(tmp_path, build, hand_ins):
    with pytest.raises(BuildError, match="--keep-going") as error:
        build(classes=(hand_ins,))
    assert [each for each in FAULTS if each not in str(error.value)] == []
    assert not (tmp_path / "site").exists()


def test_keep_going_publishes_the_rest_first_under_the_class_title(
    tmp_path, hand_ins, runtime_kind, monkeypatch
):
    write_files(
        tmp_path,
        {"recess.toml": '\ufefftitle = "9B & <Co>"\r\nnames = true', "summary": "before\n"},
    )
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    chosen = ["--runtime", runtime_kind] if runtime_kind != "scalar" else []
    done = recess_web("build", *chosen, "--add-all", "class", "--keep-going", cwd=tmp_path)
    assert done.returncode == 0
    before, _, listed = (tmp_path / "summary").read_text("utf-8").partition("games\n\n")
    assert [each for each in FAULTS if each not in done.stderr or each not in listed] == []
    assert before.startswith("before\n")
    assert all(line.startswith("    ") for line in listed.splitlines())

    page = (tmp_path / "dist" / "index.html").read_text("utf-8")
    words = ">9B &amp; &lt;Co&gt;</h2>", "dot/", "s &lt;b&gt;</a>", "by Zoë &lt;i&gt;", "chase/"
    assert [page.index(each) for each in words] == sorted(page.index(each) for each in words)
    assert not (tmp_path / "dist" / "two-faults").exists()
    with zipfile.ZipFile(tmp_path / "dist" / "dot" / "dot.apk") as archive:
        assert archive.read("assets/Dot.py") == GAME.encode()


def test_a_bad_zip_is_refused_before_the_runtime_is_built(tmp_path, build, monkeypatch):
    monkeypatch.setattr(runtime, "get", None)
    with pytest.raises(BuildError, match="leads outside"):
        build(write_zip(tmp_path / "game.zip", {"../main.py": GAME}))


@pytest.mark.parametrize("names", [["Shooter"], ["runtime"], ["My Game", "my-game"]])
def test_a_name_that_is_taken_is_refused(tmp_path, build, names):
    with pytest.raises(BuildError, match=r"already taken by .* Rename the folder"):
        build(*(write_game(tmp_path / name, GAME) for name in names))


def test_games_extra_is_published_with_its_screenshot_and_can_be_taken_down(
    tmp_path, build, monkeypatch
):
    monkeypatch.setattr(paths, "extra_games", lambda: tmp_path / "extra")
    game = write_game(tmp_path / "extra" / "迷路 Maze", GAME)
    Image.new("RGB", (80, 60), "blue").save(game / "Screenshot.PNG")
    out = build(game)
    assert "%E8%BF%B7%E8%B7%AF-maze/index.html" in (out / "index.html").read_text(encoding="utf-8")
    poster = Image.open(out / "迷路-maze" / "poster.webp")
    assert poster.getpixel((320, 240)) == pytest.approx((0, 0, 255), abs=4)
    game.rename(tmp_path / "elsewhere")
    assert not (build() / "迷路-maze").exists()


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("recess.toml", 'title = "9B"\nanswers = false', {"title": "9B", "answers": False}),
        ("Recess.toml.txt", "answers = false", {"answers": False}),
        ("recess.toml", 'title = "A game"\nentry = "game.py"', {}),
        ("other.toml", "answers = false", {}),
    ],
)
def test_the_class_settings_are_read(tmp_path, monkeypatch, name, text, expected):
    monkeypatch.chdir(write_files(tmp_path, {name: text}))
    assert settings.of_the_class() == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("answer = false", "no setting called answer"),
        ('answers = "false"', "true or false"),
        ("answers = False", "line 1.*small letters"),
        ("title = “9B”", "straight quotes"),
        ('title = "é"'.encode("cp1252"), "not UTF-8"),
        ('network = "Chat"', "a list of games"),
        ("network = [1]", "a list of games"),
        ("version = 2", "later version"),
    ],
)
def test_a_slip_in_the_class_settings_is_named(tmp_path, monkeypatch, text, message):
    monkeypatch.chdir(write_files(tmp_path, {"recess.toml": text}))
    with pytest.raises(BuildError, match=message):
        settings.of_the_class()


def test_the_network_goes_to_the_games_that_the_class_names(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(write_game(tmp_path / "Sly", GAME))
    found = [Project(tmp_path / name) for name in ("Zoë's Maze.zip", "Chat.py", "Dot.py", "Sly")]
    find.trust(found, ["zoe-s-maze", "Chat.py", "Sly", "Gone"])
    assert [each.is_trusted for each in found] == [True, True, False, False]
    assert "'Gone', but no game" in "".join(capsys.readouterr())
