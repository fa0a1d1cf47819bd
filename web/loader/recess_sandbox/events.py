"""Does what a desktop does behind a program's back, whenever the program looks for events.

The queue is SDL's own. Timers and repeating keys post to it, by the run's own time.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from operator import index

import pygame

from recess_sandbox import sources
from recess_sandbox.mouse import mouse
from recess_sandbox.stand_in import replace

# Timers' events pile up during a wait, as on a desktop, unless it is longer than this.
LONGEST_PILE_UP = 10
# The key of the timer that repeats a held key.
REPEAT = -1
PRESSES = pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP

_real_set_repeat = pygame.key.set_repeat
_get_pressed, _peek = pygame.key.get_pressed, pygame.event.peek


@dataclass
class Timer:
    """An event to post again and again. A `left` below zero never runs out."""

    event: pygame.Event
    seconds: float
    due: float
    left: int = -1
    # pygame shares the attributes of an event that it was given. Any other is new each time.
    is_shared: bool = False


_timers: dict[int, Timer] = {}
_repeat = [0, 0]
_justs: list["Just"] = []


def reset() -> None:
    """Forget the timers, as `pygame.quit` does."""
    _timers.clear()
    _repeat[:] = 0, 0


def _set_timer(event: int | pygame.Event, millis: int | None = None, loops: int = 0) -> None:
    """Stand in for `pygame.time.set_timer`, which the web's pygame lacks."""
    if millis is None:
        raise TypeError("function missing required argument 'millis' (pos 2)")
    seconds, loops = index(millis) / 1000, index(loops)
    if not isinstance(event, int | pygame.Event):
        raise TypeError("first argument must be an event type or event object")
    if isinstance(event, int) and not 0 <= event < pygame.NUMEVENTS:
        raise ValueError("event type out of range")
    _post_timers()
    pygame.register_quit(reset)
    is_shared, due = isinstance(event, pygame.Event), sources.current.now() + seconds
    event = event if isinstance(event, pygame.Event) else pygame.Event(event)
    _timers.pop(event.type, None)
    if seconds > 0:
        _timers[event.type] = Timer(event, seconds, due, loops or -1, is_shared)


def _set_repeat(delay: int = 0, interval: int = 0, /) -> None:
    _real_set_repeat(0)
    if min(index(delay), index(interval)) < 0:
        raise ValueError
    pygame.register_quit(reset)
    _repeat[:] = delay, interval or delay


def _get_repeat() -> tuple[int, ...]:
    # Like the real one, this refuses to work before `pygame.init`.
    _get_pressed()
    return tuple(_repeat)


def _post_timers() -> None:
    if not _timers or not pygame.display.get_init():
        return
    now = sources.current.now() + 1e-6
    if REPEAT in _timers and not (_repeat[0] and _get_pressed()[_timers[REPEAT].event.key]):
        del _timers[REPEAT]
    for timer in _timers.values():
        if timer.due < now - LONGEST_PILE_UP:
            timer.due = now
        while timer.left and timer.due <= now:
            event = timer.event
            pygame.event.post(
                event if timer.is_shared else pygame.Event(event.type, {**event.dict})
            )
            timer.due += timer.seconds
            timer.left -= 1


def _repeat_keys(events: list[pygame.Event]) -> None:
    for event in events:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and hasattr(event, "key"):
            is_held = REPEAT in _timers and _timers[REPEAT].event.key == event.key
            if event.type == pygame.KEYDOWN and not is_held:
                due = sources.current.now() + _repeat[0] / 1000
                _timers[REPEAT] = Timer(event, _repeat[1] / 1000, due)
            elif event.type == pygame.KEYUP and is_held:
                del _timers[REPEAT]


class Just:
    """What was pressed or released before the latest look at the events.

    pygame forgets that as it looks, because on a desktop input arrives only then. In a page it
    has arrived already.
    """

    def __init__(self, module: object, name: str) -> None:
        self.real = getattr(module, name)
        self.noted: object = None
        replace(module, **{name: lambda: self.real() if self.noted is None else self.noted})


def _note_presses(options: dict[str, object]) -> None:
    if options.get("pump", True):
        has_news = pygame.display.get_init() and _peek(PRESSES, False)
        for each in _justs:
            each.noted = each.real() if has_news else None


def _wait(timeout: int = 0) -> pygame.Event:
    source = sources.current
    end = source.now() + index(timeout) / 1000
    while (event := pygame.event.poll()).type == pygame.NOEVENT:
        if timeout and source.now() >= end:
            break
        source.sleep(source.poll)
    return event


def install(*before_reading: Callable[[], None]) -> None:
    """Replace the calls that read the queue."""

    def reading(call: Callable[..., object]) -> Callable[..., object]:
        @wraps(call)
        def read(*arguments: object, **options: object) -> object:
            sources.current.on_poll()
            for task in (*before_reading, _post_timers):
                task()
            _note_presses(options)
            found = call(*arguments, **options)
            if found and isinstance(found, list | pygame.Event):
                events = found if isinstance(found, list) else [found]
                mouse.place(events)
                if _repeat[0]:
                    _repeat_keys(events)
            return found

        return read

    for name in ("get", "poll", "peek", "pump", "clear"):
        setattr(pygame.event, name, reading(getattr(pygame.event, name)))
    for module in pygame.key, pygame.mouse:
        _justs.extend(Just(module, f"get_just_{done}") for done in ("pressed", "released"))
    replace(pygame.event, wait=_wait)
    vars(pygame.time)["set_timer"] = wraps(pygame.time.set_timer)(_set_timer)
    replace(pygame.key, set_repeat=_set_repeat, get_repeat=_get_repeat)
