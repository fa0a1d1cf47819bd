"""Stops a program that goes on and on, and names the loop or the call that it is stuck in."""

import sys
from traceback import walk_stack
from types import CodeType, FrameType
from typing import Any

from recess_loader import FOLDER
from recess_loader.failure import EndlessLoop
from recess_sandbox.host import host

# For this long after the deadline, the loops that are still turning are noted.
LOOKING_SECONDS = 0.3

# Python 3.13 has this, but the type checker follows the desktop's 3.11.
monitoring: Any = vars(sys)["monitoring"]


class Stop(SystemExit):
    """Unwinds a program. asyncio and threads let a `SystemExit` by, and say nothing."""


class Guard:
    """It hears of code that keeps the host waiting, so a program that behaves pays nothing."""

    def __init__(self) -> None:
        monitoring.use_tool_id(monitoring.DEBUGGER_ID, "guard")
        monitoring.register_callback(monitoring.DEBUGGER_ID, monitoring.events.JUMP, self._on_jump)
        self._watched: list[CodeType] = []
        self.reset()

    def reset(self) -> None:
        """Get ready for a new run."""
        # What ends the run. It is raised again and again, until no `except` is left to catch it.
        self.ending: BaseException | None = None
        self.renew()

    def renew(self) -> None:
        """Start the time afresh, because the program has waited."""
        if self.ending:
            raise self.ending
        self._since = 0.0
        while self._watched:
            monitoring.set_local_events(monitoring.DEBUGGER_ID, self._watched.pop(), 0)

    def stop(self, ending: BaseException) -> None:
        """End the program, from inside a call that it made."""
        self.ending = ending
        self._watch_loops(sys._getframe())
        raise ending

    def look(self, frame: FrameType, patience: float, allows_loops: bool) -> None:
        """Stop a program that has not waited for `patience` seconds."""
        now = host.realTime()
        self._since = self._since or now
        own = next((each for each, _ in walk_stack(frame) if is_own(each.f_code)), None)
        if own and host.isOutOfMemory():
            self.stop(MemoryError())
        if now - self._since < patience or own is None:
            return
        if self.ending:
            self.stop(self.ending)
        if not self._watched:
            self._watch_loops(frame)
            self._loops: set[tuple[int, int, str]] = set()
            self._step, self._looked_at = (frame, frame.f_lasti), now
        elif now > self._looked_at + LOOKING_SECONDS:
            is_one_call = not self._loops and self._step == (frame, frame.f_lasti)
            if allows_loops and not is_one_call:
                self.renew()
            else:
                self.stop(self._blame(own))

    def _blame(self, frame: FrameType) -> EndlessLoop:
        """Blame the outermost loop that is still turning: those inside it do end."""
        _, line, file = min(self._loops, default=(0, frame.f_lineno, frame.f_code.co_filename))
        place = f"line {line} of {file.removeprefix(FOLDER)}"
        if self._loops:
            return EndlessLoop(f"The loop at {place} went on and on.", file, line)
        return EndlessLoop(f"One step, at {place}, went on and on without finishing.", file, line)

    def _watch_loops(self, frame: FrameType) -> None:
        for each, _ in walk_stack(frame):
            if is_own(each.f_code):
                self._watched.append(each.f_code)
                monitoring.set_local_events(
                    monitoring.DEBUGGER_ID, each.f_code, monitoring.events.JUMP
                )

    def _on_jump(self, code: CodeType, source: int, target: int) -> None:
        if target > source:
            return
        if self.ending:
            raise self.ending
        depth = sum(1 for _ in walk_stack(sys._getframe(1)))
        lines = (n for start, end, n in code.co_lines() if n and start <= source and end > target)
        self._loops.add((depth, min(lines, default=code.co_firstlineno), code.co_filename))


def is_own(code: CodeType) -> bool:
    """Tell whether code is the program's."""
    return code.co_filename.startswith(FOLDER)


guard = Guard()
