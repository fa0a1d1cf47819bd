"""`os.system`, `subprocess` and their kin, for what games do with them.

That is to clear the screen, to start another of their own files, and to start again.
"""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn, Self

import pygame

from recess_sandbox.compat import imports
from recess_sandbox.guard import Stop

CLEAR_SCREEN = "\f"
# These dress the console's window, or install what the page has already.
NOTHING_TO_DO = re.compile(r"(title|color|mode|chcp)\b.*|.*\bpip3? install .*|")
WORD = re.compile(r'"([^"]*)"|(\S+)')


class CannotStartError(FileNotFoundError):
    """What a program gets for a command that a page cannot carry out."""


class Shell:
    """Carries out a command at once, and to its end."""

    def __init__(self) -> None:
        self.run_file: Callable[[Path, list[str]], None]
        self._has_quit = False

    def run(self, command: Any) -> int:
        """Return the command's exit status."""
        if isinstance(command, str):
            words = [quoted or plain for quoted, plain in WORD.findall(command)]
        else:
            words = [str(command)] if isinstance(command, os.PathLike) else list(map(str, command))
        line = " ".join(words).lower()
        for place, word in enumerate(words):
            if word.lower().endswith((".py", ".pyw")):
                return self._run_script(Path(word.replace("\\", "/")), words[place + 1 :])
        if line in ("cls", "clear"):
            print(end=CLEAR_SCREEN)
        elif line.partition(" ")[0] == "pause":
            input("Press Enter to continue . . . ")
        elif not NOTHING_TO_DO.fullmatch(line):
            raise CannotStartError(f"A browser cannot start another program, such as {words[0]}.")
        return 0

    def end_if_quit(self) -> None:
        """End a file that looks for events after `pygame.quit()`, as its error would have."""
        if self._has_quit:
            raise SystemExit

    def _run_script(self, file: Path, arguments: list[str]) -> int:
        if not file.is_file():
            raise CannotStartError(f"There is no file called {file} to start.")
        try:
            with imports.afresh(), self._shared_window():
                self.run_file(file.absolute(), arguments)
        except Stop:
            raise
        except SystemExit as end:
            return end.code if isinstance(end.code, int) else int(end.code is not None)
        return 0

    @contextmanager
    def _shared_window(self) -> Iterator[None]:
        """Keep a menu's window, fonts and sounds alive while the game that it started quits."""
        screen = pygame.display.get_surface()
        size, real, had_quit = screen and screen.size, (pygame.init, pygame.quit), self._has_quit

        def init() -> tuple[int, int]:
            self._has_quit = False
            return real[0]()

        self._has_quit = False
        if size:
            vars(pygame).update(init=init, quit=lambda: setattr(self, "_has_quit", True))
        try:
            yield
        finally:
            vars(pygame).update(init=real[0], quit=real[1])
            self._has_quit = had_quit
            if size and pygame.display.get_init():
                pygame.display.set_mode(size)


shell = Shell()


class Process:
    """Stands in for `subprocess.Popen`. It has finished by the time that it exists."""

    stdin = stdout = stderr = None
    pid = 0

    def __init__(self, args: object, *_: object, **__: object) -> None:
        self.args, self.returncode = args, shell.run(args)

    def wait(self, timeout: object = None) -> int:
        """Return the exit status."""
        return self.returncode

    poll = kill = terminate = wait

    def communicate(self, *_: object, **__: object) -> tuple[None, None]:
        """Return nothing, as all that it printed went to the page."""
        return None, None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass


def _system(command: str) -> int:
    try:
        return shell.run(command)
    except CannotStartError as error:
        print(error, file=sys.stderr)
        return 1


def _replace_program(_: object, arguments: list[str], environment: object = None) -> NoReturn:
    pygame.quit()
    raise SystemExit(shell.run([each.strip('"') for each in map(str, arguments)]))


def install() -> None:
    """Replace every way to start a program, and give the console a size."""
    vars(os).update(system=_system, execv=_replace_program, execve=_replace_program)
    vars(os).update(startfile=lambda path, *_: _system(f'"{path}"'))
    vars(os).update(get_terminal_size=lambda *_: os.terminal_size((80, 24)))
    imports.after("subprocess", lambda module: vars(module).update(Popen=Process))
