"""One project at a time: its files, its entry file and its faults."""

import re
import zipfile

import pytest

from recess_web.apps.projects import find, reader
from support.sites import write_files, write_game, write_zip

GAME = "import pygame\npygame.display.set_mode((80, 60))\n"


def test_every_file_that_a_game_may_use_is_published_byte_for_byte(check):
    names = "a.log", "a.bak", "a.MP3", "static/a", "a-pygbag.png", "build/a.png", "a/dist/b"
    files = {"main.py": b"open('build/a.png')\r\n"} | {name: name.encode() for name in names}
    entry, _, notes = check(files)
    with zipfile.ZipFile(entry.archive) as archive:
        published = {name: archive.read(name) for name in archive.namelist()}
    assert (published, notes) == ({f"assets/{name}": data for name, data in files.items()}, "")


@pytest.mark.parametrize("write", [write_files, write_zip])
def test_private_files_are_left_out_and_named_and_clutter_goes_quietly(tmp_path, write):
    private = ".env", "art/.cache/a", "build/web/a", "ignore/a", "game.exe", "raw/a", "art/b.psd"
    clutter = (
        ".git/config",
        "my env/pyvenv.cfg",
        "my env/Lib/x.py",
        "c/conda-meta/a",
        "c/x.py",
        "art/Thumbs.db",
        "__pycache__/a",
    )
    ini = '[DEPENDENCIES]\nignoreDirs = ["/raw"]\nignoreFiles = ["b.psd"]'
    files = dict.fromkeys(["main.py", "art/raw/a", *private, *clutter], "") | {"pygbag.ini": ini}
    project = find.read(write(tmp_path / "game.zip", files))
    assert set(project.contents.files) == {"main.py", "art/raw/a", "pygbag.ini"}
    assert ": .env, art/.cache, art/b.psd, build, game.exe, ignore, raw. " in project.notes[0]


def test_a_link_out_of_the_folder_or_to_a_hidden_file_is_never_published(tmp_path):
    game = write_game(tmp_path / "game", GAME, **{".env": "", "../secret.txt": ""})
    (game / "out.txt").symlink_to(tmp_path / "secret.txt")
    (game / "env.txt").symlink_to(game / ".env")
    (game / "up").symlink_to(tmp_path)
    (game / "loop").symlink_to(game / "loop")
    project = find.read(game)
    assert set(project.contents.files) == {"main.py"}
    assert "env.txt, loop, out.txt, up" in project.notes[0]


@pytest.mark.parametrize(
    ("names", "picture"),
    [
        (["My Game/", "My Game/My Game/main.py", "My Game/My Game/art/X"], "é".encode()),
        (["Game\\main.py", "Game\\art\\", "Game\\art\\X"], "é".encode("cp437")),
        (["G/main.py", "G/art/X", "__MACOSX/G/._main.py", ".DS_Store"], "e\u0301".encode()),
        (["./main.py", "./art", "./art//X"], "é".encode()),
    ],
)
def test_zips_from_windows_and_macos_give_the_same_files(tmp_path, names, picture):
    # zipfile marks every name that is not ASCII, and these systems do not.
    stand_in = "X" * len(picture) + ".png"
    file = write_zip(
        tmp_path / "a.zip",
        {name.replace("/X", "/" + stand_in).replace("\\X", "\\" + stand_in): "" for name in names},
    )
    file.write_bytes(file.read_bytes().replace(stand_in.encode(), picture + b".png"))
    project = find.read(file)
    assert (set(project.contents.files), project.notes) == ({"main.py", "art/é.png"}, [])


@pytest.mark.parametrize("form", ["folder", "zip"])
def test_an_empty_folder_is_published_for_the_game_to_save_in(tmp_path, form):
    files = {"main.py": GAME, "art/a": "", "kept/.gitkeep": ""}
    zipped = write_zip(tmp_path / "a.zip", files | {"art/": "", "saves/": "", "saves/1/": ""})
    (write_files(tmp_path / "a", files) / "saves" / "1").mkdir(parents=True)
    project = find.read(zipped if form == "zip" else tmp_path / "a")
    assert (set(project.contents.files), project.notes) == (
        {"main.py", "art/a", "kept/", "saves/1/"},
        [],
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_are_read_however_they_were_saved(check, encoding):
    texts = {
        "recess.toml": 'title = "Zoë"\r\n',
        "Pygbag.INI": '[DEPENDENCIES]\rignoreFiles = ["e\u0301.txt"]\r',
    }
    files = {name: text.encode(encoding) for name, text in texts.items()}
    entry, _, notes = check(files | {"main.py": GAME, "é.txt": ""})
    assert entry.about.title == "Zoë" and "Not published: é.txt." in notes


def test_a_zip_alone_in_a_folder_is_the_project(tmp_path):
    write_zip(tmp_path / "hand-in" / "game.zip", {"main.py": GAME})
    assert find.read(tmp_path / "hand-in").contents.files == {"main.py": GAME.encode()}


@pytest.mark.parametrize("name", ["../a", "a/../../b", "/etc/a", "C:\\a", "..\\a", ".git/../../a"])
def test_a_zip_with_a_path_that_leads_outside_is_refused(tmp_path, name):
    project = find.read(write_zip(tmp_path / "a.zip", {"main.py": GAME, name: ""}))
    assert "leads outside" in project.faults[0] and not project.contents


def test_a_folder_over_100_mb_is_refused(tmp_path):
    with (write_game(tmp_path / "game", GAME) / "film.ogg").open("wb") as file:
        file.truncate(100_000_001)
    assert re.search(r"can hold 100 MB.*film\.ogg", find.read(tmp_path / "game").faults[0])


def test_a_single_file_is_told_of_the_neighbours_that_it_names(tmp_path):
    write_files(tmp_path, {"a.py": "load('Ship.png'), load('art/b')", "ship.png": "", "art/b": ""})
    project = find.read(tmp_path / "a.py")
    assert set(project.contents.files) == {"a.py"} and "without art, ship.png" in project.notes[0]


def test_a_file_to_check_brings_its_folder_and_starts_it(tmp_path):
    manifest = 'entry = "a.py"\nassignment = "chase"'
    files = {"a.py": GAME, "b.py": "K_SPACE", "ignore/a": "", "Recess.toml.txt": manifest}
    found = reader.read(write_files(tmp_path, files) / "b.py")
    assert set(found.files) == {"a.py", "b.py", "ignore/a", "recess.toml"}
    assert (found.entry, found.assignment, found.touch) == ("b.py", "chase", ((), ("Space:Space",)))


def test_an_accent_gives_one_address_however_it_is_encoded(tmp_path):
    names = "Zo\u00eb 2.zip", "Zoe\u0308_2.py"
    assert {find.address(tmp_path / name) for name in names} == {"zoe-2"}


@pytest.mark.parametrize(
    ("files", "main"),
    [
        ({"main.py": "", "game.py": GAME}, "main.py"),
        ({"Snake Game.PY": GAME, "setup.py": GAME, "notes.py": "def ("}, "Snake Game.PY"),
        ({"__main__.py": "import game", "game.py": GAME}, "__main__.py"),
        ({"run.py": "import game", "game.py": GAME, "tool.py": "print(1)"}, "run.py"),
        ({"a.py": GAME, "old.py": "def f():\n    set_mode()", "backup/a.py": GAME}, "a.py"),
        ({"README": "", "code/main.py": GAME, "code/editor.py": GAME}, "code/main.py"),
        ({"menu.py": GAME + "os.system('python Game.py')", "game.py": GAME}, "menu.py"),
        ({"run.py": "import Game", "game.py": GAME}, "run.py"),
        ({"bird.py": "def draw():\n    pass", "tool.py": "print(1)"}, "bird.py"),
        ({"main.py": "", "b/Go.py": "", "recess.toml": r"entry = '.\b\go.py'"}, "b/Go.py"),
    ],
)
def test_the_entry_file_is_found(check, files, main):
    assert check(files)[0].main == main


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.py": GAME, "b.py": GAME, "c.py": ""}, r'a\.py, b\.py\. .*recess\.toml.*entry = "a'),
        ({"a.py": "", "c.py": "", "recess.toml": 'entry = "b.py"'}, r"b\.py, .* from: a\.py, c"),
        ({"a.txt": ""}, "no Python file"),
        ({"game.py": GAME + "if x", "helper.py": ""}, r"game\.py, line 3: .*syntax error"),
        ({"main.py": "def f():\n    await x"}, "line 2: 'await' outside async"),
        ({"main.py": "import a.b", "a/b.py": "from . import c", "a/c.py": "?"}, r"a/c\.py, line 1"),
        ({"main.py": "import a", "a.py": "\nimport yaml"}, r"a\.py, line 2: .* yaml"),
        ({"main.py": "from a import b,\\\n c", "a/c.py": "?"}, r"a/c\.py, line 1"),
        ({"main.py": "os.system('py a.py')", "a.py": "?"}, r"a\.py, line 1"),
        ({"main.py": "def f():\n import a", "a.py": "?"}, r"a\.py, line 1"),
        ({"main.py": "import tkinter\n?"}, r"line 2: invalid syntax.*\n.*line 1: .* tkinter"),
        ({"main.py": GAME + "import tkinter\ntkinter.Tk().mainloop()"}, "line 3: .* tkinter"),
        ({"main.py": "\n\n'中'".encode("gbk")}, "line 3: it is not UTF-8.*Save it again"),
        ({"main.py": "import a", "a.py": "'é'".encode("cp1252")}, r"a\.py, line 1: .*not UTF-8"),
        ({"main.py": "# coding: ansi-1"}, "unknown encoding: ansi-1"),
    ],
)
def test_a_fault_is_named_with_its_file_and_remedy(check, files, message):
    entry, faults, _ = check(files)
    assert entry is None and re.search(message, faults)


@pytest.mark.parametrize(
    "source",
    [
        *('"""Café."""\r\n'.encode(each) for each in ("utf-8-sig", "utf-16")),
        *(f'# coding: {each}\n"""Café."""'.encode(each) for each in ("cp1252", "cp936", "cp850")),
        '"""Café."""'.encode() + "# é".encode("cp1252"),
    ],
)
def test_source_is_read_in_the_encoding_that_it_states(check, source):
    assert check({"main.py": source})[0].about.goal == "Café."


def test_nothing_unused_blocks_a_game_and_none_of_its_code_is_run(tmp_path, check):
    main = (
        "import sys, zlib, helper, pygame.font\n"
        "type Point = tuple[int, int]\n"
        "try:\n    import yaml\nexcept ImportError:\n    pass\n"
        "if sys.platform == 'win32':\n    import winreg\n"
        "def debug():\n    import matplotlib\n"
    )
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\nif __name__ == '__main__':\n    import pytest"
    traps = dict.fromkeys(["helper.py", "json.py", "setup.py", "sitecustomize.py"], trap)
    broken = "old/helper.py", "font.py", "zlib/a.py", "old/zlib.py", "screenshot.png"
    unused = dict.fromkeys(broken, "def (")
    entry, faults, notes = check({"main.py": main, **traps, **unused})
    assert entry and not faults and not (tmp_path / "ran").exists()
    assert re.fullmatch(r".*line 10: .* matplotlib.*\nscreenshot\.png cannot be read.*", notes)


def test_what_the_sandbox_stands_in_for_does_not_block_a_game(check):
    imports = "import tkinter, winsound, msvcrt, socket\nfrom turtle import width\nimport Hero"
    entry, faults, notes = check({"main.py": GAME + imports, "hero.PY": ""})
    assert entry and not faults and "cannot open sockets" in notes


def signed(folder, author, code="", more=""):
    settings = f'title = "Maze"\nauthor = "{author}"\n{more}'
    files = {"main.py": f"# By {author}\n{code}", "recess.toml": settings}
    return write_zip(folder / f"Maze by {author}.zip", files)


def test_an_author_is_not_published_unless_the_teacher_chose_to(tmp_path):
    games = [find.read(signed(tmp_path, name)) for name in ("Player One", "Player Two")]
    addresses = [find.public_address(each) for each in games]
    assert len(set(addresses)) == 2 and all(each.startswith("maze-") for each in addresses)
    assert "player" not in f"{addresses} {[each.contents for each in games]}".lower()
    assert games[0].contents.files == {"main.py": b"# By a student\n"}

    chosen = find.read(signed(tmp_path, "Player One"), names=True)
    marked = find.read(signed(tmp_path, "Player One", more='credit = "Player One"'))
    for each in (chosen, marked):
        assert each.contents.author == "Player One"
        assert find.public_address(each) == "maze-by-player-one"
    copied = find.read(signed(tmp_path, "Player Two", more='credit = "Player One"'))
    assert copied.contents.author == ""


def test_a_name_that_the_code_may_need_keeps_the_game_off_the_site(tmp_path):
    project = find.read(signed(tmp_path, "Player One", "player_one = 1"))
    assert "main.py, line 2 has its author's name" in project.faults[0]
    project = find.read(signed(tmp_path, "Max", "max(1, 2)"))
    assert project.faults == [] and "main.py, line 2" in project.notes[0]
