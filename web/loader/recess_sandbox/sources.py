"""Where a run's time, input and random numbers come from. This source is the live one.

The clock, the event queue and asyncio ask `current`, and nothing else knows which source it is.
"""

from collections.abc import Callable
from time import perf_counter
from types import FrameType
from typing import Any

import pygame

from recess_sandbox.guard import guard
from recess_sandbox.host import host

# A wait that overruns by more than this, in a hidden tab or a pause, is not the program's time.
MAX_LATE = 0.1
# A tick may end this much early, or a 60 Hz display would miss a frame at every wobble.
EARLY = 0.004
# Each tick moves this far into step with the display.
NUDGE = 0.0001


class Source:
    """The real clock, the player's keys and mouse, and the display."""

    # Whether the program's pictures go straight to a display.
    is_seen = True
    # How often a program that waits for something looks for it.
    poll = 0.005
    # Lost time is made up to this extent, which lets a game tick faster than the display.
    most_behind = 0.05
    # The seconds for which code may run without waiting. A player can stop a loop themselves.
    patience, allows_loops = 12.0, True
    # Whether only a turtle's finished drawing matters, and whether it now waits for the user.
    is_hurried = is_idle = False

    def __init__(self) -> None:
        self._zero = perf_counter()
        # Whether the program has set its own pace since asyncio last looked.
        self.is_paced = False

    def now(self) -> float:
        """Return the seconds for which the program has run."""
        return self._elapsed()

    def last_time(self) -> float:
        """Return the same, straight after a reading or a wait, when a recording need not ask."""
        return self.now()

    def program_time(self) -> float:
        """Return the same, when it is the program that asks."""
        return self.now()

    def sleep(self, seconds: float) -> None:
        """Wait for about so long. With 0, let the page draw and take input, and go straight on."""
        self._timed(seconds, host.sleep, seconds)
        if seconds:
            guard.renew()

    def next_frame(self) -> float:
        """Wait for the display, and return when its frame began."""
        age: float = self._timed(0, host.nextFrame)
        guard.renew()
        return self.last_time() - (age or 0)

    def wait_until(self, end: float) -> None:
        """Wait, and never too little, as a browser's timer can."""
        self.sleep(max(0, end - self.now()))
        while (left := end - self.now()) > 1e-6:
            self.sleep(left)

    def pace(self, due: float) -> float:
        """Wait for the frame that is nearest to a time, and return that time, a little in step."""
        frame = due
        while self.last_time() < due - EARLY:
            frame = self.next_frame()
        return due + pygame.math.clamp(frame - due, -NUDGE, NUDGE)

    def on_show(self, surface: pygame.Surface | None) -> None:
        """Hear that the program has shown a picture. A `Renderer`'s has no surface."""
        if host.drew():
            self.sleep(0)

    def on_poll(self) -> None:
        """Hear that the program is about to look for events."""
        host.looped()

    def ask(self, question: str) -> object:
        """Return the answer to `input()`, or no text if there will never be one."""
        answer = host.wait(host.ask, question)
        guard.renew()
        return answer

    def halt(self) -> None:
        """End the run where it stands, without unwinding it."""
        host.wait(host.end)

    def on_busy(self, frame: FrameType) -> None:
        """Hear that the program has kept the page waiting for a frame's time."""
        guard.look(frame, self.patience, self.allows_loops)
        self.sleep(0)

    def _elapsed(self) -> float:
        return perf_counter() - self._zero

    def _timed(self, seconds: float, ask: Callable[..., object], *arguments: object) -> Any:
        latest = self._elapsed() + seconds + MAX_LATE
        answer = host.wait(ask, *arguments)
        self._zero += max(0, self._elapsed() - latest)
        return answer


current = Source()
