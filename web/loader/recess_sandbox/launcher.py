"""Runs a program from its first line to its last, as `python game.py` does."""

import _signal  # type: ignore[import-not-found]
import ast
import atexit
import builtins
import gc
import inspect
import os
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from types import CodeType, FrameType

import pygame

from recess_loader import FOLDER, failure, script
from recess_sandbox import display, event_loop, setup, sources
from recess_sandbox.compat import commands, imports, pygame_zero, pygbag_habits, threads
from recess_sandbox.guard import guard
from recess_sandbox.host import host
from recess_sandbox.recorded import Recorded
from recess_sandbox.timeline import timeline


def main(entry: str) -> str:
    """Run a file of the project for a player. Return its failure as JSON, or "" for none."""
    connect()
    source = Recorded() if host.isRecorded() else sources.Source()
    timeline.start()
    try:
        ending = run(entry, source)
        timeline.finish(ending)
        return failure.as_json(ending)
    finally:
        _flush_files()


def connect() -> None:
    """Join the host, once the project is here."""
    _signal.signal(_signal.SIGUSR1, _on_signal)
    host.start(_signal.SIGUSR1)
    setup.connect()


def _on_signal(_: int, frame: FrameType | None) -> None:
    # Pyodide runs Python of its own around a wait and after the end, and aborts on any error there.
    if frame and not host.waiting_at:
        sources.current.on_busy(frame)


def begin(source: sources.Source, file: Path) -> None:
    """Take time, input and random numbers from a source, from now on."""
    sources.current = source
    guard.reset()
    setup.reset()
    random.seed()
    imports.prefer_own_modules(file)


def run(entry: str, source: sources.Source) -> BaseException | None:
    """Run a file of the project, and return what ended it."""
    file = Path(FOLDER, entry)
    begin(source, file)
    try:
        try:
            _run_file(file, ())
            threads.finish()
        finally:
            atexit._run_exitfuncs()
            display.window.catch_up()
    except BaseException as error:
        return guard.ending or error
    finally:
        imports.prefer_own_modules(None)
    return guard.ending


@contextmanager
def undone() -> Iterator[None]:
    """Leave no trace of a run, so that the same Python can play the program again."""
    names, variables = vars(builtins).copy(), os.environ.copy()
    try:
        with imports.afresh():
            yield
    finally:
        guard.reset()
        setup.reset()
        pygame.quit()
        for name in vars(builtins).keys() - names.keys():
            del vars(builtins)[name]
        for name in os.environ.keys() - variables.keys():
            del os.environ[name]
        host.restoreFiles()
        setup.follow_project()


def _run_file(file: Path, arguments: Sequence[str]) -> None:
    source = file.read_bytes()
    code = _compile(source, str(file))
    pygbag_habits.start_fonts(source)
    if code.co_flags & inspect.CO_COROUTINE:
        event_loop.run(script.run(file, arguments))
        return
    main = script.become_main(file, arguments)
    if pygame_zero.wants(source):
        pygame_zero.run(code)
    else:
        exec(code, main)


@lru_cache(maxsize=4)
def _compile(source: bytes, file: str) -> CodeType:
    code: CodeType = compile(source, file, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    return code


def _exit_at_once(status: int) -> None:
    """Stand in for `os._exit`, which no `except` catches, and which any thread may call."""
    _flush_files()
    sources.current.halt()


def _flush_files() -> None:
    """Write out the files that the program left open, as Python does when it exits."""
    for each in gc.get_objects():
        if type(each).__module__ == "_io" and getattr(each, "closed", True) is False:
            try:
                each.flush()
            except (OSError, ValueError):
                continue


commands.shell.run_file = _run_file
vars(os).update(_exit=_exit_at_once)
setup.install()
