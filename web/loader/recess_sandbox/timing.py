"""pygame's clock and waits, on the run's own time."""

import time
from collections import deque
from collections.abc import Callable
from functools import wraps
from operator import index
from typing import Any

import pygame

from recess_sandbox import display, sources
from recess_sandbox.stand_in import replace, standing_in

Real = pygame.time.Clock


def _method(name: str, ours: Callable[..., Any]) -> Callable[..., Any]:
    """Stand in for a method of the real clock, which cannot be subclassed."""

    @wraps(getattr(Real, name))
    def real(*arguments: object, **options: object) -> object:
        given = (Real() if isinstance(each, Clock) else each for each in arguments)
        return getattr(Real, name)(*given, **options)

    return standing_in(real, ours)


class Clock:
    """Stands in for `pygame.time.Clock`. It keeps its own schedule, so that it never drifts."""

    __module__ = Real.__module__

    def __init__(self, *arguments: object, **options: object) -> None:
        Real(*arguments, **options)
        self._due = self._left_at = sources.current.now()
        self._spare, self._raw_millis = 0.0, 0
        self._millis: deque[int] = deque(maxlen=10)

    def _tick(self, framerate: float = 0, /) -> int:
        source = sources.current
        last, now = self._due, source.now()
        self._raw_millis = int(1000 * (now - self._left_at))
        if framerate > 0:
            source.is_paced = True
            self._due = max(last + 1 / framerate, now - source.most_behind)
            # Some programs make a new clock for every frame, which can never get into step.
            if self._millis:
                self._due = source.pace(self._due)
            else:
                source.wait_until(self._due)
        else:
            self._due = max(last, now)
        self._left_at = source.last_time()
        millis, self._spare = divmod(1000 * (self._due - last) + self._spare + 1e-6, 1)
        self._millis.append(int(millis))
        return int(millis)

    def _get_fps(self) -> float:
        total = sum(self._millis)
        return 10_000 / total if total and len(self._millis) == 10 else 0.0

    def __repr__(self) -> str:
        return f"<Clock(fps={self.get_fps():.2f})>"

    tick = _method("tick", _tick)
    tick_busy_loop = _method("tick_busy_loop", _tick)
    get_fps = _method("get_fps", _get_fps)
    get_time = _method("get_time", lambda self: self._millis[-1] if self._millis else 0)
    get_rawtime = _method("get_rawtime", lambda self: self._raw_millis)


# Python's errors name the class by this.
Clock.__name__ = "pygame.time.Clock"


def _sleep(seconds: float, /) -> None:
    if not seconds >= 0:
        raise ValueError
    display.window.catch_up()
    sources.current.wait_until(sources.current.now() + seconds)


def _wait(milliseconds: int, /) -> int:
    started = sources.current.now()
    _sleep(max(0, index(milliseconds)) / 1000)
    return round(1000 * (sources.current.now() - started))


def _get_ticks() -> int:
    return int(1000 * sources.current.program_time() + 1e-3)


def install() -> None:
    """Replace every call that would block the page."""
    replace(time, sleep=_sleep)
    replace(pygame.time, wait=_wait, delay=_wait, get_ticks=_get_ticks)
    vars(pygame)["Clock"] = vars(pygame.time)["Clock"] = Clock
