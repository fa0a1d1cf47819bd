"""asyncio for a program that may block. As on pygbag, `await asyncio.sleep(0)` takes a frame."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from recess_loader.loop import FrameLoop
from recess_sandbox import sources
from recess_sandbox.guard import guard

# Waking a task from `asyncio.sleep` takes this many turns of the loop, which are not frames.
TURNS_TO_WAKE = 1
LONGEST_SLEEP = 0.05


class Display:
    """Stands in for a selector: between its turns, the loop waits for the display."""

    def __init__(self) -> None:
        self._free_turns = TURNS_TO_WAKE

    def select(self, timeout: float | None) -> list[object]:
        """Wait for a timer, or else a frame, unless `Clock.tick` has set the pace already."""
        source = sources.current
        if timeout != 0:
            source.sleep(min(timeout or LONGEST_SLEEP, LONGEST_SLEEP))
            self._free_turns = TURNS_TO_WAKE
        elif self._free_turns:
            self._free_turns -= 1
        elif not source.is_paced:
            source.on_poll()
            source.next_frame()
        source.is_paced = False
        return []


class PageLoop(FrameLoop):
    """A loop that runs for as long as it is asked to."""

    def __init__(self) -> None:
        super().__init__()
        vars(self)["_selector"] = Display()
        self.runs: list[asyncio.Task[Any]] = []
        self._stray_error: BaseException | None = None

    def run_to_the_end(self, main: Coroutine[Any, Any, object]) -> object:
        """Run a coroutine, and any that `asyncio.run` starts inside it. Return its result."""
        self.runs.append(self.create_task(main))
        try:
            return self.run_until_complete(self._see_out())
        except RuntimeError as error:
            raise self._stray_error or error from None
        finally:
            tasks = [task for task in asyncio.all_tasks(self) if task.cancel()]
            if tasks and not guard.ending:
                self.run_until_complete(asyncio.wait(tasks, timeout=LONGEST_SLEEP))

    def default_exception_handler(self, context: dict[str, Any]) -> None:
        """End the program when a task that nothing awaits fails, as nobody would see a log."""
        if (error := context.get("exception")) and self.is_running():
            self._stray_error = error
            self.stop()

    async def _see_out(self) -> object:
        for task in self.runs:
            await task
        return self.runs[0].result()


class Policy(asyncio.events.BaseDefaultEventLoopPolicy):  # type: ignore[misc,name-defined,unused-ignore]
    """Always has a loop, because Pyodide asks for one at each wait and aborts without."""

    def __init__(self) -> None:
        self._usual = self._current = PageLoop()

    def get_event_loop(self) -> PageLoop:
        """Return the current loop."""
        return self._current

    def set_event_loop(self, loop: Any) -> None:
        """Make a loop the current one."""
        self._current = loop or self._usual

    def new_event_loop(self) -> PageLoop:
        """Make a loop."""
        return PageLoop()


def run(main: Coroutine[Any, Any, object], **_: object) -> object:
    """Stand in for `asyncio.run`. Inside another run it starts a task, as pygbag's does."""
    if not asyncio.iscoroutine(main):
        raise ValueError(f"a coroutine was expected, got {main!r}")
    running = asyncio._get_running_loop()
    if isinstance(running, PageLoop):
        running.runs.append(running.create_task(main))
        return running.runs[-1]
    loop = PageLoop()
    asyncio.set_event_loop(loop)
    try:
        return loop.run_to_the_end(main)
    finally:
        asyncio.set_event_loop(None)


def install() -> None:
    """Have asyncio use these."""
    asyncio.set_event_loop_policy(Policy())  # type: ignore[abstract]
    vars(asyncio).update(run=run)
