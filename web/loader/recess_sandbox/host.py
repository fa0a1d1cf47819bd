"""The JavaScript around this Python, and waiting for it in the middle of any call.

WebAssembly's JSPI suspends the whole of Python's stack. Python is entered once for the whole
program, because Pyodide leaks a little stack at each entry, though none at each wait.
The other side is `web/js/sandbox/inside/program.js`.
"""

import asyncio
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from pyodide.ffi import can_run_sync, create_proxy, run_sync

# Pyodide calls Python this deeply to begin a wait, and aborts if that meets the limit of recursion.
PYODIDES_CALLS = 20
# How deeply C may call itself, or call Python, before a browser's stack would overflow.
C_DEPTH = 1000


class AtOnce:
    """All that a Future needs of a loop. Pyodide's own would enter Python for each callback."""

    def get_debug(self) -> bool:
        """Keep the Future from recording its stack."""
        return False

    def call_soon(self, callback: Callable[..., object], *arguments: object, **_: object) -> None:
        """Call it now."""
        callback(*arguments)


class Host:
    """Has JavaScript's functions as attributes. A snapshot is taken before it holds any."""

    def __init__(self) -> None:
        self._future: asyncio.Future[Any] | None = None
        # Where the program is, while it waits.
        self.waiting_at: FrameType | None = None

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(sys.modules["recess_host"], name)
        return found

    def start(self, signal: int) -> None:
        """Have a signal raised, again and again, in code that keeps the host waiting."""
        self.limit_recursion()
        self.connect(create_proxy(self._wake), signal)

    def limit_recursion(self) -> None:
        """Make deep recursion on this stack a RecursionError, and not the end of Python."""
        self.limitRecursion(C_DEPTH)

    def wait(self, ask: Callable[..., object], *arguments: object) -> Any:
        """Ask for something, and return the answer."""
        # Python cannot be suspended while JavaScript is calling it.
        if self._future or not can_run_sync():
            return None
        _use_stack(PYODIDES_CALLS)
        self._future = asyncio.Future(loop=AtOnce())  # type: ignore[arg-type]
        self.waiting_at = sys._getframe(1)
        try:
            ask(*arguments)
            return run_sync(self._future)
        finally:
            self._future = self.waiting_at = None

    def _wake(self, answer: object = None) -> None:
        assert self._future
        self._future.set_result(answer)


def _use_stack(calls: int) -> None:
    """Raise RecursionError now, unless there is room for so many more calls."""
    if calls:
        # Through C, which has a limit of its own.
        any(map(_use_stack, [calls - 1]))


host = Host()
