"""The checker itself, on a seventh assignment and on programs in many styles."""

import json
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest

from recess import checks
from recess.checks import common
from recess_web.apps.projects import reader
from recess_web.assignments.folder import Assignment
from recess_web.desktop.checker import Checker
from support.checking import check_with, verdicts
from support.sites import serving, write_files, write_zip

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


def screen(words, key="RETURN", more=""):
    """A screen of words that waits for a key."""
    return (
        f"screen.fill('black')\n{more}\n"
        f"screen.blit(pygame.Font(None, 40).render({words!r}, True, 'white'))\n"
        "pygame.display.flip()\n"
        f"while pygame.event.wait().dict.get('key') != pygame.K_{key}: pass\npygame.time.wait(50)\n"
        "pygame.event.clear()\n"
    )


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
    "class attribute": PLAIN.replace("bat.y -= 5", "bat = game.bat.copy(); game.bat.y -= 5")
    .replace(BAT, f"class Game:\n    {BAT}game = Game()\n")
    .replace("bat = game", "game.bat = game")
    .replace(", bat)", ", game.bat)"),
    "key repeat": PLAIN.replace(
        "    pygame.event.get()\n    if pygame.key.get_pressed()[pygame.K_UP]:",
        "    for _ in pygame.event.get(pygame.KEYDOWN):",
    ).replace("clock =", "pygame.key.set_repeat(16)\nclock ="),
    "catches everything": PLAIN.replace(TICK, "    try: clock.tick(60)\n    except: pass\n"),
    "floods": PLAIN + "    print('x' * 100_000)\n",
    "asks a name and a number": "name = input('Name? ')\nint(input('Speed (1-3): '))\n" + PLAIN,
    "peeks": PLAIN + "    pygame.event.peek(pygame.QUIT, pump=False)\n",
    "seeds": "import random\nrandom.seed(3, version=2)\n" + PLAIN,
    "awaits at the top": "import asyncio\n" + TOP + BAT + LOOP + "    await asyncio.sleep(0)\n",
    "timer": PLAIN.replace(
        "    pygame.event.get()\n    if ",
        "    if pygame.event.wait().type == pygame.USEREVENT and ",
    ).replace("clock =", "pygame.time.set_timer(pygame.USEREVENT, 16)\nclock ="),
    "watches the clock": TOP + BAT + LOOP + "    end = pygame.time.get_ticks() + 16\n"
    "    while pygame.time.get_ticks() < end: pass\n",
    "waits for a sound": PLAIN.replace(
        "clock =",
        "channel = pygame.Sound(buffer=bytes(40_000)).play()\n"
        "while channel.get_busy(): pygame.time.wait(10)\nclock =",
    ),
    "thread": TOP + BAT + "import threading, time\ndef steer():\n    while True:\n"
    "        time.sleep(0.016)\n        if pygame.key.get_pressed()[pygame.K_UP]: bat.y -= 5\n"
    "threading.Thread(target=steer).start()\n"
    + LOOP.replace("bat.y -= 5", "pass")
    + "    time.sleep(0.016)\n",
    "Window": PLAIN.replace(
        "screen = pygame.display.set_mode((800, 600))",
        "window = pygame.Window(size=(800, 600))\nscreen = window.get_surface()",
    ).replace("pygame.display.flip", "window.flip"),
    "Pygame Zero": "WIDTH, HEIGHT = 800, 600\nbat = Rect(30, 260, 20, 80)\n"
    "def draw():\n    screen.clear()\n    screen.draw.filled_rect(bat, 'white')\n"
    "def update():\n    if keyboard.up:\n        bat.y -= 5\n",
    "two start screens": PLAIN.replace(
        "clock =", screen("Pong") + screen("Use the arrows") + "clock ="
    ),
    "shows the bat on its title": PLAIN.replace(
        "clock =",
        screen("Ready? Space!", "SPACE", "pygame.draw.rect(screen, 'red', bat)") + "clock =",
    ),
    "starts with Space": PLAIN.replace("clock =", screen("Space to start", "SPACE") + "clock ="),
}


def verdict(source, **files):
    return verdicts(Assignment(PONG), {"main.py": source, **files})["PO-1"]


@pytest.mark.parametrize("style", STYLES)
def test_a_program_is_judged_by_what_it_does_in_any_style(style):
    right, wrong = verdict(STYLES[style]), verdict(STYLES[style].replace("bat.y -=", "bat.y +="))
    assert (right.result, wrong.result) == ("pass", "fail"), right.message
    assert wrong.message.startswith("Held the up arrow for half a second. Expected the bat to move")


def test_a_file_in_a_folder_imports_from_the_top_and_its_own_modules_beat_the_librarys():
    files = {
        "src/main.py": "import settings, random, select\nassert random.MINE and select.MINE\n"
        + PLAIN,
        "settings.py": "",
        "src/random.py": "MINE = True",
        "src/select.py": "MINE = True",
    }
    result = verdicts(Assignment(PONG), files, "src/main.py")["PO-1"]
    assert result.result == "pass", result.message


@pytest.mark.parametrize(
    "source",
    [
        ("# café\n" + PLAIN).encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode(),
        ("# coding: cp1252\n# café\n" + PLAIN).encode("cp1252"),
        PLAIN.encode("utf-16"),
    ],
    ids=["bom", "crlf", "declared", "utf-16"],
)
def test_a_file_as_notepad_saves_it_passes(source):
    assert verdict(source).result == "pass"


@pytest.mark.parametrize(
    ("source", "line", "words", "blocked_by"),
    [
        (TOP + "if x\n", 4, "SyntaxError", "start"),
        (TOP + "screen.blt()\n", 4, "Surface' object has no attribute 'blt'", "start"),
        (TOP + "prnt()\n", 4, "not defined (Did you mean: 'print'?).", "start"),
        (TOP + "pygame.time.Clock.tick(60)\n", 4, "'pygame.time.Clock' objects", "start"),
        (PLAIN.replace("bat.y -= 5", "bat.y -= speed"), 9, "NameError", None),
        (PLAIN.replace("bat.y -= 5", "while bat.y: pass"), 9, "loop at line 9", None),
        (TOP + "while True:\n    try: 1 / 0\n    except: pass\n", 4, "went on and on", "start"),
        (TOP + "10**10**10\n", 4, "one step, at line 4", "start"),
        (TOP + "def again(): again()\nagain()\n", 4, "RecursionError", "start"),
        (TOP + "all = []\nwhile True: all.append([0] * 9999)\n", 5, "MemoryError", "start"),
        (TOP + "f = open('log', 'w')\nwhile True: f.write('x' * 99999)\n", 5, "No space", "start"),
        ("", None, "a picture in the window", "start"),
        (TOP + "exit()\n", None, "The program had already ended", "start"),
        (PLAIN.replace("800, 600", "640, 480"), None, "it is 640 by 480", "start"),
        (TOP + screen("Press Enter to start", "F9"), None, "still says", "start"),
        (
            TOP + LOOP.replace("bat.y -= 5", "pass").replace("bat", "(0, 0, 9, 9)"),
            None,
            "a variable called bat",
            None,
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_program_that_breaks_fails_with_its_line(source, line, words, blocked_by):
    result = verdict(source)
    assert (result.result, result.line, result.blocked_by) == ("fail", line, blocked_by), result
    assert words in result.message


@pytest.mark.parametrize("name", ["paddle", "bat_rect", "Bat"])
def test_a_working_game_with_another_name_is_told_what_to_rename(name):
    result = verdict(PLAIN.replace("bat", name))
    assert result.result == "teacher" and f"your {name}, rename it to bat" in result.message


def test_a_question_that_the_check_cannot_answer_is_no_fault_of_the_students():
    result = verdict("{'red': 1}[input('Colour? ')]\n" + PLAIN)
    assert result.result == "teacher" and "Colour?" in result.message


@pytest.mark.parametrize("line", ["game.nonsense()", "import nonsense", "yield from nonsense"])
def test_a_check_that_breaks_gives_no_verdict_and_names_its_line(line):
    result = check_with(f"yield from game.start()\n{line}", PLAIN)
    assert result.result == "teacher"
    assert "nonsense" in result.message and "line 8 of checks.py" in result.message


@pytest.mark.parametrize(
    "line",
    [
        "game.hold(K_UP, 0.5)",
        "yield game.hold(K_UP, 0.5)",
        "if not game.until(game.words, 1): pass",
        "has_words = game.until(game.words, 1); assert has_words",
    ],
)
def test_a_forgotten_yield_from_is_named_and_fails_nobody(line):
    result = check_with(f"yield from game.start()\n{line}", PLAIN)
    assert result.result == "teacher"
    assert "line 8 of checks.py: put yield from before game." in result.message


def test_a_check_that_does_not_start_the_game_is_told_to():
    result = check_with("game.thing('bat')", PLAIN)
    assert result.result == "teacher" and "line 7 of checks.py" in result.message
    assert "begin with yield from game.start()" in result.message


def test_the_names_that_released_checks_use_are_still_there():
    released = (
        "did now frames wait until open start enter restart each_frame press release hold tap "
        "point drag value number thing things items has move try_moving marks labels words "
        "numbers drawn_at keep_pixels photograph sounds calls",
        "WAYS CONTRARY LINGER median phrases saying expect_drawn expect_message is_moving "
        "expect_stop expect_open expect_staying_open expect_own_words expect_once expect_calls "
        "expect_steering key_name went expect_facing differences",
        "SHAPE WINDOW Failed Game Mark Steps Thing Unsure check expect",
    )
    for names, owner in zip(released, (checks.Game, common, checks), strict=True):
        assert set(names.split()) - set(dir(owner)) == set()


def test_each_run_starts_with_the_files_and_modules_as_they_were():
    source = "import os, extra\nseen = os.path.exists('best'), extra.runs\n"
    source += "extra.runs += 1\nopen('best', 'w').close()\n" + PLAIN
    script = "yield from game.start()\nyield from game.restart()\nyield from game.start()\n"
    result = check_with(
        script + "raise Unsure(game.value('seen'))", source, **{"extra.py": "runs = 0"}
    )
    assert result.message.startswith("(False, 0)")


def test_only_words_that_a_player_can_read_count_and_the_others_are_explained():
    drawing = """\
    font = pygame.Font(None, 30)
    screen.blit(font.render("Covered", True, "white"), (300, 300))
    pygame.draw.rect(screen, "red", (290, 290, 200, 50))
    screen.blit(font.render("Black on black", True, "black"), (300, 400))
    screen.blit(font.render("Below", True, "white"), (300, 700))
    screen.blit(font.render("Score: 1,250", True, "white"), (10, 10))
    pygame.freetype.Font(None, 20).render_to(screen, (10, 50), "Lives 3", "white")
    pygame.gfxdraw.filled_circle(screen, 600, 500, 10, (9, 9, 200))
    pygame.display.flip()
"""
    source = "import pygame.freetype, pygame.gfxdraw\n"
    source += PLAIN.replace("    pygame.display.flip()\n", drawing)
    seen = "saying(game), game.numbers(), game.marks()[-1].rect"
    message = check_with(f"yield from game.start()\nraise Unsure(({seen}))", source).message
    assert 'says "Score: 1,250 | Lives 3", and "Covered" is covered by' in message
    assert "[1250.0, 3.0], Rect(590, 490, 21, 21)" in message


def test_a_background_that_is_drawn_only_once_is_named():
    script = (
        "yield from game.start()\nyield from game.hold(K_UP, 0.3)\ngame.drawn_at(game.thing('bat'))"
    )
    assert check_with(script, PLAIN).result == "pass"
    assert "leaves a trail" in check_with(script, PLAIN.replace('screen.fill("black")', "")).message


# A worker of the hand-in's own has all of Deno's functions, so only the permissions stop it.
ATTEMPTS = """\
import js, os
from recess_sandbox.host import host
assert not os.path.exists("SECRET")
js.eval('''new Worker(URL.createObjectURL(new Blob([`
  const attempts = [
    () => Deno.readTextFile("SECRET"),
    () => fetch("file://SECRET"),
    () => Deno.writeTextFile("SECRET", ""),
    () => Deno.writeTextFile("here.txt", ""),
    () => new Deno.Command(Deno.execPath(), { args: ["--version"] }).output(),
    () => fetch("ADDRESS"),
    () => Deno.env.get("PATH"),
  ];
  const ends = attempts.map((attempt) => Promise.try(attempt).then(() => "done", (e) => e.name));
  postMessage((await Promise.all(ends)).join(" "));
`], { type: "text/javascript" })), { type: "module" }).onmessage = (e) => (self.ends = e.data)''')
while not hasattr(js, "ends"):
    host.wait(host.sleep, 0.02)
ends = js.ends
"""


def test_a_hand_in_reaches_nothing_outside_its_copy(tmp_path):
    (secret := tmp_path / "secret.txt").write_text("mine")
    with serving(tmp_path, "/") as server:
        source = ATTEMPTS.replace("SECRET", secret.as_posix()).replace("ADDRESS", server.url)
        script = "yield from game.start()\nraise Unsure(game.value('ends'))"
        message = check_with(script, source + PLAIN).message
    assert message.startswith("NotCapable " * 7), message
    assert secret.read_text() == "mine"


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
    assert [json.loads(line)["result"] for line in lines] == ["pass", "teacher"]
    assert recess("check", PONG, PONG / "answer" / "main.py").returncode == 0


def test_the_command_names_what_it_cannot_use(tmp_path):
    (tmp_path / "game.zip").write_text("not a zip")
    assert "Choose from: robot, house" in recess("check", "pong", tmp_path).stderr
    assert "not a whole zip" in recess("check", "shooter", tmp_path / "game.zip").stderr
    write_files(tmp_path / "two", {"a_draft.py": PLAIN, "final.py": PLAIN})
    complaint = recess("check", "shooter", tmp_path / "two").stderr
    assert "a_draft.py" in complaint and "final.py" in complaint


def test_a_replay_sends_the_pictures_that_the_check_saw_and_then_its_verdict():
    files = {"main.py": PLAIN.encode()}
    with Checker() as checker:
        pictures = checker.ask(Assignment(PONG), files, "main.py", "bat_goes_up")
        seen = list(takewhile(lambda each: each["caption"] != "Passed.", pictures))
    assert ("Held the up arrow for half a second", "Up") in [
        (p["caption"], p["keys"]) for p in seen
    ]
    assert seen[0]["width"] == 800 and seen[0]["pixels"] != seen[-1]["pixels"]
