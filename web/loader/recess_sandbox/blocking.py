"""Runs a program from its first line to its last, as `python game.py` does."""

import ast
import atexit
import gc
import importlib
import inspect
import json
import os
import sys
from pathlib import Path

import sitecustomize
from recess_loader import failure, library, script
from recess_loader.runner import FOLDER
from recess_sandbox import (
    console,
    display,
    event_loop,
    pygame_zero,
    setup,
    sound,
    timing,
    variables,
)
from recess_sandbox.compat import commands, threads
from recess_sandbox.turns import page, turns


def prepare() -> None:
    """Do all that can be done before there is a program."""
    # pygame finds its icon and its font with this, which would later fetch the real `zipfile`.
    importlib.import_module("importlib.readers")
    sitecustomize.hand_over()
    event_loop.install()
    library.install(lambda _: _fetch_library())
    window = setup.install(timing.post_timers, page.looped)
    timing.install()
    sound.install()
    threads.install()
    commands.shell.run_file = _run_file
    vars(os).update(_exit=_end_at_once)
    console.install(lambda question: turns.wait(page.ask, question))

    def after_frame() -> None:
        is_overdue = page.drew()
        if window.has_vsync and page.hasDisplay:
            turns.is_paced = True
            turns.next_frame()
        elif is_overdue:
            turns.give_way()

    display.after_each_frame(after_frame)
    gc.freeze()
    gc.enable()


def run(entry: str, arguments: str) -> str:
    """Run a file of the project. Return its failure as JSON, or "" for none."""
    file = Path(FOLDER, entry)
    if not page.hasDisplay:
        # The runtime has no dummy video driver, so the program draws on a hidden canvas.
        os.environ.update(SDL_AUDIODRIVER="dummy")
    setup.follow_project()
    turns.start()
    try:
        try:
            _run_file(file, json.loads(arguments))
            threads.finish()
        finally:
            atexit._run_exitfuncs()
    except BaseException as error:
        return failure.as_json(error, FOLDER)
    finally:
        _flush_files()
    return ""


def list_variables() -> str:
    """Return the program's variables as JSON."""
    return json.dumps(variables.describe(turns.frame, vars(sys.modules["__main__"]), FOLDER))


def _run_file(file: Path, arguments: list[str]) -> None:
    source = file.read_bytes()
    code = compile(source, str(file), "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    if code.co_flags & inspect.CO_COROUTINE:
        event_loop.run(script.run(file, arguments))
        return
    main = script.become_main(file, arguments)
    if pygame_zero.wants(source):
        pygame_zero.run(code)
    else:
        exec(code, main)


def _end_at_once(status: int) -> None:
    """Stand in for `os._exit`, which no `except` catches, and which any thread may call."""
    _flush_files()
    page.end()
    turns.wait(lambda: None)


def _fetch_library() -> None:
    if not turns.wait(page.fetchLibrary):
        raise OSError


def _flush_files() -> None:
    """Write out the files that the program left open, as Python does when it exits."""
    for each in gc.get_objects():
        if type(each).__module__ == "_io" and getattr(each, "closed", True) is False:
            try:
                each.flush()
            except (OSError, ValueError):
                continue
