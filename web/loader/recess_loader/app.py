"""Starts an async program, and gives it its frames."""

import asyncio
import gc
import random
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

import pygame

import sitecustomize
from recess_loader import FOLDER, failure, script
from recess_loader.loop import FrameLoop


class App:
    """The one object that the page calls. `on_end` gets a failure as JSON, or "" for none."""

    def __init__(self, on_end: Callable[[str], None]) -> None:
        self._on_end = on_end
        self._loop = FrameLoop()
        self._loop.set_exception_handler(self._on_stray_error)
        self._runs: set[asyncio.Task[None]] = set()
        self._has_drawn = False
        self._is_new = True
        # What is here now stays for good, so no collection need look at it again.
        gc.freeze()
        vars(asyncio).update(run=self._run)
        for name in ("flip", "update"):
            setattr(pygame.display, name, self._noticed(getattr(pygame.display, name)))
        sitecustomize.hand_over()
        # The memory may be a snapshot, in which every visit would roll the same dice.
        random.seed()

    def start(self, entry: str) -> None:
        """Get a file ready for the next frame."""
        self._run(script.run(Path(FOLDER, entry)))

    def frame(self) -> bool:
        """Give the program its turn, and tell whether it drew."""
        self._has_drawn = False
        try:
            self._loop.turn()
        # These are what asyncio lets out of a task that the program made itself.
        except (SystemExit, KeyboardInterrupt) as error:
            self._end(error)
        if self._is_new:
            self._is_new = False
            gc.enable()
        return self._has_drawn

    def _run(self, main: Coroutine[Any, Any, object], **_: object) -> asyncio.Task[None]:
        """Stand in for `asyncio.run`: start a coroutine, and return without waiting for it."""
        task = self._loop.create_task(self._see_out(main))
        self._runs.add(task)
        return task

    async def _see_out(self, main: Coroutine[Any, Any, object]) -> None:
        """Run a coroutine, and tell the page if that was the end of the program."""
        try:
            await main
        except asyncio.CancelledError:
            pass
        except BaseException as error:
            self._end(error)
        if self._runs == {asyncio.current_task()}:
            self._end(None)
        self._runs -= {asyncio.current_task()}

    def _end(self, error: BaseException | None) -> None:
        """Tell the page, once, how the program ended."""
        if self._runs:
            self._runs.clear()
            self._on_end(failure.as_json(error))

    def _on_stray_error(self, _: object, context: dict[str, Any]) -> None:
        """Report the failure of a task that nothing awaits."""
        if error := context.get("exception"):
            self._end(error)

    def _noticed(self, show: Callable[..., object]) -> Callable[..., object]:
        def noticed(*arguments: object) -> object:
            self._has_drawn = True
            return show(*arguments)

        return noticed
