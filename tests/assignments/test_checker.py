"""The checker itself, on a seventh assignment and on programs in many styles."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from recess.checks.assignment import Assignment
from recess_web.apps.projects import reader
from support.checking import verdicts
from support.sites import write_files, write_zip

PONG = Path(__file__).parent.parent / "samples" / "assignment-v1"
TOP = """\
import pygame
pygame.init()
screen = pygame.display.set_mode((800, 600))
"""
BAT = "bat = pygame.Rect(30, 260, 20, 80)\n"
LOOP = """\
while True:
    pygame.event.get()
    if pygame.key.get_pressed()[pygame.K_UP]:
        bat.y -= 5
    screen.fill("black")
    pygame.draw.rect(screen, "white", bat)
    pygame.display.flip()
"""
TICK = "    clock.tick(60)\n"
PLAIN = TOP + BAT + "clock = pygame.time.Clock()\n" + LOOP + TICK


def indented(text):
    return "".join(f"    {line}\n" for line in text.splitlines())


def timed(setup, now):
    """A program that moves by the time that it reads from some clock."""
    loop = LOOP.replace("bat.y -= 5", f"bat.y -= round(({now} - last) * 300)")
    return f"{TOP}{BAT}{setup}\nlast = {now}\n{loop}    last = {now}\n    pygame.time.wait(10)\n"


STYLES = {
    "plain": PLAIN,
    "no clock": TOP + BAT + LOOP,
    "sleep": "from time import sleep\n" + TOP + BAT + LOOP + "    sleep(0.02)\n",
    "main": f"def main():\n{indented(PLAIN)}if __name__ == '__main__':\n    main()\n",
    "async": "import asyncio\nasync def main():\n"
    + indented(TOP + BAT + LOOP + "    await asyncio.sleep(0)")
    + "asyncio.run(main())",
    "ticks": timed("", "pygame.time.get_ticks() / 1000"),
    "time": timed("import time", "time.time()"),
    "datetime": timed("from datetime import datetime", "datetime.now().timestamp()"),
    "annotated": PLAIN.replace("clock =", "clock: pygame.time.Clock | None ="),
    "namesake": PLAIN.replace("bat", "game.bat").replace(
        "game.bat =", "bat = pygame.Surface((9, 9))\nclass Game: ...\ngame = Game()\ngame.bat ="
    ),
    "key repeat": PLAIN.replace(
        "    pygame.event.get()\n    if pygame.key.get_pressed()[pygame.K_UP]:",
        "    for _ in pygame.event.get(pygame.KEYDOWN):",
    ).replace("clock =", "pygame.key.set_repeat(16)\nclock ="),
    "catches everything": PLAIN.replace(TICK, "    try: clock.tick(60)\n    except: pass\n"),
    "floods": PLAIN + "    print('x' * 100_000)\n",
    "reads what it printed": "with open('best', 'w') as file: print(7, file=file)\n"
    "int(open('best').read())\n" + PLAIN,
}


def verdict(source, folder):
    return verdicts(Assignment(PONG), {"main.py": source}, folder)["PO-1"]


@pytest.mark.parametrize("style", STYLES)
def test_a_program_is_judged_by_what_it_does_in_any_style(style, tmp_path, capsys):
    right = verdict(STYLES[style], tmp_path / "right")
    wrong = verdict(STYLES[style].replace("bat.y -=", "bat.y +="), tmp_path / "wrong")
    assert (right.result, wrong.result) == ("pass", "fail"), right.message
    assert wrong.message.startswith("Held the up arrow for half a second. Expected the bat to move")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "source",
    [
        ("# café\n" + PLAIN).encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode(),
        ("# coding: cp1252\n# café\n" + PLAIN).encode("cp1252"),
        ("name = 'café'\n" + PLAIN).encode("cp1252"),
        PLAIN.encode("utf-16"),
    ],
    ids=["bom", "crlf", "declared", "cp1252", "utf-16"],
)
def test_a_file_as_notepad_saves_it_passes_or_is_told_why_not(source, tmp_path):
    result = verdict(source, tmp_path)
    is_python = not source.startswith((b"name", b"\xff"))
    assert result.result == "pass" if is_python else "main.py is not UTF-8" in result.message


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (TOP + "if x\n", 4, "SyntaxError"),
        (TOP + "screen.blt()\n", 4, "'Surface' object has no attribute 'blt'"),
        (PLAIN.replace("bat.y -= 5", "bat.y -= speed"), 9, "NameError"),
        (PLAIN.replace("bat.y -= 5", "while bat.y: pass"), 9, "went on and on"),
        (TOP + "while True:\n    try: 1 / 0\n    except: pass\n", 4, "went on and on"),
        (TOP + "name = input()\n", 4, "input()"),
        (TOP + "def again(): again()\nagain()\n", 4, "RecursionError"),
        ("", None, "a picture in the window"),
        (TOP + "exit()\n", None, "The program had already ended"),
        (PLAIN.replace("800, 600", "640, 480"), None, "it is 640 by 480"),
        (PLAIN.replace("bat", "paddle"), None, "a variable called bat"),
    ],
)
def test_a_program_that_breaks_fails_with_its_line(source, line, words, tmp_path, monkeypatch):
    monkeypatch.setattr("recess.checks.program.BUDGET", 100_000)
    result = verdict(source, tmp_path)
    assert (result.result, result.line) == ("fail", line)
    assert words in result.message


def test_a_check_that_breaks_gives_no_verdict(tmp_path):
    files = {path.relative_to(PONG): path.read_bytes() for path in PONG.rglob("*.*")}
    files[Path("checks.py")] += b"    game.nonsense()\n"
    assignment = Assignment(write_files(tmp_path / "pong", files))
    result = verdicts(assignment, {"main.py": PLAIN}, tmp_path / "game")["PO-1"]
    assert result.result == "teacher" and "nonsense" in result.message


def recess(*arguments):
    command = [sys.executable, "-m", "recess", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_commands_start_an_assignment_and_check_a_folder_a_zip_or_a_file(tmp_path):
    assert recess("start", PONG, tmp_path / "mine", "--bugs").returncode == 0
    assert reader.read(tmp_path / "mine").assignment == PONG.name
    assert "already has files" in recess("start", PONG, tmp_path / "mine").stderr
    before = sorted(tmp_path.rglob("*"))
    failed = recess("check", PONG, tmp_path / "mine")
    assert failed.returncode == 1 and "0 passed, 1 failed, 1 for the teacher." in failed.stdout
    assert sorted(tmp_path.rglob("*")) == before
    zipped = write_zip(tmp_path / "in.zip", {"My game/main.py": PLAIN, "__MACOSX/main.py": "?"})
    lines = recess("check", PONG, zipped, "--json").stdout.splitlines()
    assert [json.loads(line)["result"] for line in lines] == ["teacher", "pass"]
    assert recess("check", PONG, PONG / "answer" / "main.py").returncode == 0


def test_the_command_names_what_it_cannot_use(tmp_path):
    (tmp_path / "game.zip").write_text("not a zip")
    assert "Choose from: adventure" in recess("check", "pong", tmp_path).stderr
    assert "as a zip" in recess("check", "shooter", tmp_path / "game.zip").stderr
    assert "needs one main.py" in recess("check", "shooter", tmp_path).stderr
