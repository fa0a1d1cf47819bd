"""A source that a script drives. Time moves only when the program waits.

The host swaps the clock, the random numbers and the devices below Python and SDL, in
`web/js/sandbox/inside/scripted.js`. So `time`, `random` and pygame's events are the real ones.
"""

from types import FrameType

import pygame

from recess_sandbox.guard import guard
from recess_sandbox.host import host
from recess_sandbox.sources import Source

FRAME = 1 / 60
# A longer wait is cut into frames, so that the script can act during it.
LONGEST_FRAME = 0.11
# A program that never waits sees a frame pass after this many looks at the events or the screen.
MAX_IDLE_CALLS = 50
# The browser's names for keys, by pygame's, where they are more than that with a capital.
CODES = {
    "return": "Enter",
    "enter": "NumpadEnter",
    **{way: f"Arrow{way.title()}" for way in ("left", "right", "up", "down")},
    **{f"{side} ctrl": f"Control{side.title()}" for side in ("left", "right")},
    **{f"{side} shift": f"Shift{side.title()}" for side in ("left", "right")},
    **{f"{side} alt": f"Alt{side.title()}" for side in ("left", "right")},
    **{f"[{digit}]": f"Numpad{digit}" for digit in range(10)},
}


class Devices:
    """A keyboard and a mouse, whose events reach SDL as a player's do."""

    def __init__(self) -> None:
        self.keys: set[int] = set()
        self.mouse = (0, 0)
        self.is_clicking = False

    def set_key(self, key: int, is_down: bool) -> None:
        """Press or release a key."""
        if is_down != (key in self.keys):
            self.keys ^= {key}
            name = pygame.key.name(key)
            host.pressKey(CODES.get(name) or name.title().replace(" ", ""), is_down)

    def set_button(self, is_down: bool) -> None:
        """Press or release the left mouse button."""
        self.is_clicking = is_down
        host.useMouse("mousedown" if is_down else "mouseup", *self.mouse)

    def point(self, x: float, y: float) -> None:
        """Move the mouse."""
        self.mouse = round(x), round(y)
        host.useMouse("mousemove", *self.mouse)


class Scripted(Source):
    """Calls `on_frame` each time that time has moved. Between calls the program has the loop."""

    is_seen, poll, most_behind = False, FRAME, 0.0
    patience, allows_loops = 6.0, False

    def __init__(self, seed: int) -> None:
        host.script(seed)
        super().__init__()
        # The time of the latest frame, and when the program's present wait will end.
        self.moment = self.wakes_at = self.longest_wait = 0.0
        self.devices = Devices()
        self.has_ended = False
        self._idle_calls = 0
        self._has_shown = self._has_polled = False

    def on_frame(self) -> None:
        """Give the script its turn."""
        raise NotImplementedError

    def sleep(self, seconds: float) -> None:
        """Let time pass at once."""
        if seconds < 1e-6:
            return
        self.longest_wait = max(self.longest_wait, seconds)
        self.wakes_at = self.now() + seconds
        pieces = round(seconds / FRAME) if seconds > LONGEST_FRAME else 1
        for _ in range(pieces):
            guard.renew()
            self.moment = host.advance(seconds / pieces)
            self._idle_calls, self._has_shown = 0, False
            self.on_frame()

    def next_frame(self) -> float:
        """Let one frame pass."""
        self.sleep(FRAME)
        return self.moment

    def pace(self, due: float) -> float:
        """There is no display to keep in step with."""
        self.wait_until(due)
        return due

    def on_show(self, surface: pygame.Surface | None) -> None:
        """Run a loop that has no clock at the display's rate."""
        if self._has_shown and self._has_polled:
            self.sleep(self.moment + FRAME - self.now())
        self._has_shown, self._has_polled = True, False
        self._idle()

    def on_poll(self) -> None:
        """Let time pass in a loop that only waits for an event."""
        self._has_polled = True
        self._idle()

    def halt(self) -> None:
        """Let time go by without the program, until the script is done."""
        self.has_ended = True
        while True:
            self.sleep(FRAME)

    def on_busy(self, frame: FrameType) -> None:
        """Only see that the program is not stuck, so that no run depends on the machine's speed."""
        guard.look(frame, self.patience, self.allows_loops)

    def _idle(self) -> None:
        self._idle_calls += 1
        if self._idle_calls > MAX_IDLE_CALLS:
            self.sleep(FRAME)
