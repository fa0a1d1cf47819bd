"""Does each assignment a step at a time, and takes the pictures that its brief shows.

A step is the brief's examples and then what `answer-steps.md` adds. Its `try` block is played
before the picture, a line at a time, among the program's own variables.

Run `python assets/steps.py [NAME ...]` after changing a brief, and commit what it writes.
"""

import io
import json
import math
import os
import random
import shutil
import subprocess
import sys
from base64 import b64decode
from collections import defaultdict
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout, suppress
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest.mock import Mock, patch

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import pygame
from PIL import Image

from recess_web.assignments.folder import Assignment, assignments
from recess_web.desktop.checker import Checker
from recess_web.support import toolchain

SIZE = 400, 300
# A card shows the last step, but for these.
CARDS = {"robot": 2}
Files = dict[str, str]


def walk(assignment: Assignment) -> list[dict[str, Any]]:
    """List each step's `script`, and the Python `files` after it and after its `examples`."""
    starter = assignment.folder.glob("starter/*.py")
    request = {
        "files": {file.name: file.read_text(encoding="utf-8") for file in starter},
        "brief": assignment.brief(),
        "answer": (assignment.folder / "answer-steps.md").read_text(encoding="utf-8"),
    }
    command = toolchain.program(toolchain.base(), "node"), Path(__file__).with_suffix(".js")
    return list(json.loads(subprocess.check_output(command, input=json.dumps(request).encode())))


def project(assignment: Assignment, files: Files) -> dict[str, bytes]:
    return assignment.files("starter") | {name: text.encode() for name, text in files.items()}


class Player:
    """Plays a script on a pygame program. The script can `wait`, `hold` and `drag`."""

    def __init__(self, script: str) -> None:
        self._keys: dict[int, bool] = defaultdict(bool)
        self._frames = self._follow(script)
        self._program = sys._getframe()

    def wait(self, frames: int) -> Iterator[None]:
        yield from [None] * frames

    def hold(self, name: str, frames: int) -> Iterator[None]:
        key = pygame.key.key_code(name)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
        self._keys[key] = True
        yield from self.wait(frames)
        self._keys[key] = False

    def drag(self, *places: tuple[float, float]) -> Iterator[None]:
        first, *rest = points = [(round(x), round(y)) for x, y in places]
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=first, button=1))
        for point in rest:
            pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0)))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=points[-1], button=1))
        yield

    def _follow(self, script: str) -> Iterator[None]:
        commands = {"wait": self.wait, "hold": self.hold, "drag": self.drag, "math": math}
        # What a script sets at its end needs a frame to be drawn in.
        for line in [*script.splitlines(), "wait(1)"]:
            names = self._program.f_globals
            names |= commands | self._program.f_locals
            if line.partition("(")[0] in commands:
                yield from eval(line, names)
            else:
                exec(line, names)

    def _flip(self) -> None:
        self._program = sys._getframe(1)
        next(self._frames)

    def run(self, files: Files) -> pygame.Surface:
        modules = {name.removesuffix(".py"): ModuleType(name) for name in sorted(files)}
        random.seed(4)
        with (
            patch.dict(sys.modules, modules),
            patch("pygame.display.flip", self._flip),
            patch("pygame.key.get_pressed", lambda: self._keys),
            patch("pygame.time.Clock", Mock()),
            suppress(StopIteration),
        ):
            for name, module in modules.items():
                exec(compile(files[f"{name}.py"], f"{name}.py", "exec"), vars(module))
        window = pygame.display.get_surface()
        assert window
        return window.copy()


def talk(files: Files, script: str) -> pygame.Surface:
    """Play a script on a text program, and draw its last console. `run` takes the answers."""
    console = io.StringIO()

    def run(*answers: str) -> str:
        left = iter(answers)

        def ask(question: str) -> str:
            print(question + (answer := next(left)))
            return answer

        console.seek(console.truncate(0))
        with redirect_stdout(console):
            exec(files["main.py"], {"input": ask})
        return console.getvalue()

    exec(script or "run('Ana', 'pizza')", {"run": run})
    lines, picture = console.getvalue().splitlines(), pygame.Surface((800, 600))
    pygame.font.init()
    height = min(70, 560 // len(lines))
    font = pygame.font.SysFont("dejavusansmono,consolas,menlo", min(height - 4, 52))
    picture.fill("#2b1b3d")
    for row, line in enumerate(lines):
        picture.blit(font.render(line, True, "#fff4dc"), (30, 20 + row * height))
    return picture


def play(assignment: Assignment, files: Files, script: str = "") -> pygame.Surface:
    """Run a text or pygame program of ours, and return its last picture."""
    if "pygame" not in files["main.py"]:
        return talk(files, script)
    with chdir(assignment.folder / "starter"):
        return Player(script).run(files)


def watch(assignment: Assignment, files: Files) -> pygame.Surface:
    """Return a turtle program's last picture. Only the sandbox has its canvas."""
    with Checker() as checker:
        shown = checker.ask(assignment, project(assignment, files), "main.py", "first_line")
        last = next(each for each in shown if each["caption"] == "Passed.")
    window = pygame.image.frombytes(b64decode(last["pixels"]), (800, 600), "RGBA")
    return window.subsurface(80, 60, 640, 480)


def main() -> None:
    for assignment in assignments():
        if assignment.name not in (sys.argv[1:] or [assignment.name]):
            continue
        (assignment.folder / "pictures").mkdir(exist_ok=True)
        for number, step in enumerate(walk(assignment), 1):
            files = step["files"]
            is_turtle = "turtle" in files["main.py"]
            picture = (
                watch(assignment, files) if is_turtle else play(assignment, files, step["script"])
            )
            image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
            file = assignment.folder / "pictures" / f"step-{number}.webp"
            image.resize(SIZE, Image.Resampling.LANCZOS).save(file, quality=70)
            if CARDS.get(assignment.name) == number:
                shutil.copyfile(file, file.with_stem("card"))


if __name__ == "__main__":
    main()
