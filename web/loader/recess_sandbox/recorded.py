"""The live source with a memory: it records what the program is told, or tells it that again.

Input reaches the program only at a step, which is at each wait, and wherever a loop that never
waits has come round. Neither depends on the machine's speed, so a replay has the same steps.
The recording is the host's, in `web/js/sandbox/inside/recorder.js`.
"""

import builtins
import dataclasses
import itertools
import json
import threading
import time
import weakref
from collections.abc import Callable
from inspect import isbuiltin
from pathlib import Path
from time import perf_counter
from types import FrameType
from typing import Any

import pygame

from recess_drawing.tracing import Function, wrap
from recess_loader import FOLDER
from recess_sandbox.guard import guard, is_own
from recess_sandbox.host import host
from recess_sandbox.sources import Source
from recess_sandbox.timeline import timeline

# A program that only looks for events takes a step after this many looks.
MAX_POLLS = 50
# Threads take turns at steps, unless one has been interrupted this often without a step.
# Such a turn depends on the machine's speed, so a replay, which may be slower, waits far longer.
MAX_INTERRUPTIONS, MAX_IN_REPLAY = 15, 150
UPTIME = 1000.0

_take_events = pygame.event.get


class Recorded(Source):
    """Replays for as long as the host has a recording to follow, and is live after that."""

    def __init__(self) -> None:
        super().__init__()
        self._is_replaying = bool(host.isReplaying())
        self._has_shown = False
        self._last_time: float = 0
        self._polls = self._interruptions = 0
        self._end_events: set[int] = set()
        self._record_clocks()
        self._record_sound()
        if any(b"set(" in file.read_bytes() for file in Path(FOLDER).rglob("*.py")):
            _keep_sets_in_order()

    @property
    def is_seen(self) -> bool:  # type: ignore[override]
        """Tell whether pictures go to the display, which they do not on the way to a frame."""
        return not timeline.is_hurrying

    def now(self) -> float:
        """Return the time, for the runner's own use."""
        self._last_time = float(host.readClock("now", self._elapsed()))
        return self._last_time

    def last_time(self) -> float:
        """Spare the call to the host, and the line of the script, that each reading costs."""
        return self._last_time

    def program_time(self) -> float:
        """Read another clock, so that an edit which adds a reading leaves the frames alone."""
        seconds: float = host.readClock("ticks", self._elapsed())
        return seconds

    def sleep(self, seconds: float) -> None:
        """A program without a window has a frame wherever it stops."""
        if seconds > self.poll and not pygame.display.get_surface():
            self._end_frame(None)
        super().sleep(seconds)

    def on_show(self, surface: pygame.Surface | None) -> None:
        """End a frame."""
        self._end_frame(surface)
        if self.is_seen and host.drew():
            self._give_way()
        if self._has_shown:
            self._step()
        self._has_shown = True

    def on_poll(self) -> None:
        """Bring in what has happened, if no wait has."""
        super().on_poll()
        self._polls += 1
        if self._has_shown or self._polls > MAX_POLLS:
            self._step()
        if self._end_events and pygame.display.get_init():
            ended = [[each.type, each.dict] for each in _take_events([*self._end_events], False)]
            for fields in json.loads(host.read("ended", json.dumps(ended, default=str))):
                pygame.event.post(pygame.Event(*fields))

    def ask(self, question: str) -> object:
        """Give the recorded answer, or else ask."""
        self._end_frame(None)
        answer = host.replayAnswer(question) if self._is_replaying else None
        if not isinstance(answer, str):
            self._run_out()
            answer = super().ask(question)
        host.keepAnswer(answer)
        self._step(0.0)
        return answer

    def halt(self) -> None:
        """End the timeline too."""
        timeline.finish(None)
        super().halt()

    def on_busy(self, frame: FrameType) -> None:
        """Give the page a turn that the program cannot notice."""
        guard.look(frame, self.patience, self.allows_loops)
        self._interruptions += 1
        most = MAX_IN_REPLAY if self._is_replaying else MAX_INTERRUPTIONS
        if self._interruptions > most and threading.active_count() > 1:
            self.sleep(0)
        else:
            self._give_way()

    def _give_way(self, seconds: float = 0) -> None:
        super()._timed(seconds, host.sleep, seconds)

    def _timed(self, seconds: float, ask: Callable[..., object], *arguments: object) -> Any:
        age = None if self._is_replaying else super()._timed(seconds, ask, *arguments)
        return self._step(age or 0.0)

    def _step(self, age: float | None = None) -> float:
        """Let time move and input in. After a wait, `age` is that of the display's frame."""
        self._has_shown, self._polls, self._interruptions = False, 0, 0
        if self._is_replaying and host.hasRunOut():
            self._run_out()
        new_age: float = host.step(self._elapsed(), age)
        self._last_time = host.recordedTime()
        if self._is_replaying and self.is_seen:
            self._give_way(max(0, self._last_time - self._elapsed()))
        return new_age

    def _end_frame(self, surface: pygame.Surface | None) -> None:
        if timeline.end_frame(surface) and not timeline.is_hurrying:
            self._go_live()

    def _run_out(self) -> None:
        if self._is_replaying:
            timeline.run_out()
            self._go_live()

    def _go_live(self) -> None:
        self._is_replaying, self._zero = False, perf_counter() - host.recordedTime()
        host.goLive()

    def _record_clocks(self) -> None:
        def clock() -> float:
            return UPTIME + self.program_time()

        def clock_ns() -> int:
            return round(1e9 * clock())

        for name in "perf_counter", "monotonic", "process_time":
            vars(time).update({name: clock, f"{name}_ns": clock_ns})
        vars(threading).update(_time=clock)

    def _record_sound(self) -> None:
        """Sounds end by the speakers' clock, so what the mixer says of them is input."""

        def reading(real: Function) -> Function:
            name = (
                f"{real.__module__}.{real.__qualname__}" if isbuiltin(real) else real.__qualname__
            )
            return lambda *given: host.read(name, real(*given))

        def finding(real: Function) -> Function:
            def find(*given: Any, **options: Any) -> Any:
                channel = real(*given, **options)
                is_free = host.read("free", channel is not None)
                return (channel or pygame.Channel(0)) if is_free else None

            return find

        def ending(real: Function) -> Function:
            def set_endevent(*given: Any) -> None:
                real(*given)
                self._end_events.update(each for each in given if isinstance(each, int) and each)

            return set_endevent

        mixer, channel = pygame.mixer, pygame.mixer.ChannelType
        asked = (mixer, "get_busy"), (mixer.music, "get_busy get_pos"), (channel, "get_busy")
        for owner, names in *asked, (mixer.SoundType, "get_num_channels"):
            wrap(owner, names, reading)
        wrap(mixer.SoundType, "play", finding)
        wrap(mixer, "find_channel", finding)
        for owner in mixer.music, channel:
            wrap(owner, "set_endevent", ending)


def _keep_sets_in_order() -> None:
    """Hash the program's objects by number, because their addresses differ from run to run."""
    numbers: dict[int, int] = {}
    counter = itertools.count()
    build_class, process_class = builtins.__build_class__, vars(dataclasses)["_process_class"]

    def number(self: object) -> int:
        if id(self) not in numbers:
            numbers[id(self)] = next(counter)
            weakref.finalize(self, numbers.pop, id(self))
        return numbers[id(self)]

    def numbered(kind: Any) -> Any:
        if getattr(kind, "__weakrefoffset__", 0) and kind.__hash__ is object.__hash__:
            kind.__hash__ = number
        return kind

    def build(body: Any, /, *given: Any, **options: Any) -> Any:
        kind = build_class(body, *given, **options)
        return numbered(kind) if is_own(body.__code__) else kind

    def process(kind: Any, *given: Any) -> Any:
        # A dataclass would take ours for the program's own.
        if vars(kind).get("__hash__") is not number:
            return process_class(kind, *given)
        del kind.__hash__
        return numbered(process_class(kind, *given))

    vars(builtins).update(__build_class__=build)
    vars(dataclasses).update(_process_class=process)
