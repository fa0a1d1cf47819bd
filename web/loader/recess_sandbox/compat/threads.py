"""Threads that take turns: each has a stack of its own through JSPI, and one runs at a time.

A thread gives way when it sleeps, ticks, waits for a lock, or has kept the page waiting.
"""

import _thread
import asyncio
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from types import CodeType
from typing import Any

from pyodide.ffi import can_run_sync, create_proxy, run_sync

from recess_loader.failure import EndlessLoop
from recess_sandbox import sources
from recess_sandbox.guard import Stop, guard, is_own, monitoring
from recess_sandbox.host import AtOnce, host

MAX_THREADS = 200
# An identity in `sys.monitoring` that Python has set aside for no kind of tool.
WATCHER = 3
_real_lock = _thread.allocate_lock


class Stack:
    """One entry into Python. Each entry leaks a little memory, so threads use them again."""

    def __init__(self) -> None:
        self.ident = _thread.get_ident()
        self.job: Callable[[], object] = lambda: None
        self.is_ready: Callable[[], bool] = lambda: True
        self.resumed: asyncio.Future[None] | None = None


class Scheduler:
    """Decides which thread runs."""

    def __init__(self) -> None:
        self.current = self._main = Stack()
        self._spare: list[Stack] = []
        self._last_ident = self.current.ident
        self.reset()

    def reset(self) -> None:
        """Abandon the threads of the run before."""
        self._waiting: list[Stack] = []
        self._is_switching = False
        for ident in vars(threading)["_active"].keys() - {self._main.ident}:
            del vars(threading)["_active"][ident]

    def start(self, job: Callable[[], object]) -> int:
        """Have a job done in a new thread, and return its identity."""
        if len(self._waiting) >= MAX_THREADS:
            raise RuntimeError(f"can't start new thread: the page allows {MAX_THREADS} at once")
        if "sleep" not in vars(sources.current):
            self._take_over(sources.current)
        stack = self._spare.pop() if self._spare else Stack()
        self._last_ident += 1
        stack.ident, stack.job, stack.is_ready = self._last_ident, job, lambda: True
        self._waiting.append(stack)
        return stack.ident

    def sleep(self, seconds: float) -> None:
        """Stand in for the source's `sleep`, which the page's interruptions call too."""
        if self._is_switching:
            return
        if not self._waiting or not _can_switch():
            self._sleep(seconds)
            return
        end = sources.current.now() + seconds
        if seconds < sources.current.poll:
            self._sleep(0)
        self.wait_until(lambda: sources.current.now() >= end - 1e-6)

    def next_frame(self) -> float:
        """Stand in for the source's `next_frame`."""
        if self._waiting and _can_switch():
            self.wait_until(lambda: True)
        return self._next_frame()

    def wait_until(self, is_ready: Callable[[], bool]) -> None:
        """Let the other threads run, until this one can go on."""
        self._is_switching = True
        self.current.is_ready = is_ready
        self._waiting.append(self.current)
        self._switch()

    def _take_over(self, source: sources.Source) -> None:
        """Get ready for the first thread. Monitoring would crash on a stack that was set aside."""
        self._sleep, self._next_frame = source.sleep, source.next_frame
        vars(source).update(sleep=self.sleep, next_frame=self.next_frame)
        if monitoring.get_tool(WATCHER):
            return
        monitoring.use_tool_id(WATCHER, "threads")
        monitoring.register_callback(WATCHER, monitoring.events.JUMP, self._on_loop)
        monitoring.set_events(WATCHER, monitoring.events.JUMP)

    def _on_loop(self, code: CodeType, *_: object) -> object:
        """Let the page interrupt a thread's loop. Python does that only in the main thread."""
        if self.current is self._main or not is_own(code):
            return monitoring.DISABLE
        # `repr` runs the handler of any signal that is waiting.
        return repr(None)

    def _switch(self) -> None:
        me = self.current
        chosen = self._choose()
        self._waiting.remove(chosen)
        self.current = chosen
        if chosen is not me:
            me.resumed = asyncio.Future(loop=AtOnce())  # type: ignore[arg-type]
            if chosen.resumed:
                chosen.resumed.set_result(None)
            else:
                host.enter(create_proxy(self._work))
            run_sync(me.resumed)
        self._is_switching = False
        if guard.ending:
            raise guard.ending

    def _choose(self) -> Stack:
        """Wait until a thread can go on. A run that is over is the main thread's to end."""
        while not guard.ending:
            if ready := next((each for each in self._waiting if each.is_ready()), None):
                return ready
            with suppress(Stop):
                self._sleep(sources.current.poll)
        return self._main

    def _work(self) -> None:
        host.limit_recursion()
        self._is_switching = False
        while True:
            try:
                self.current.job()
            except (SystemExit, EndlessLoop):
                pass
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
            self._is_switching = True
            self._spare.append(self.current)
            self._switch()


def _can_switch() -> bool:
    """Tell whether this thread can be set aside, which it cannot in the middle of a `print`."""
    try:
        for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
            with suppress(ValueError, AttributeError):
                stream.buffer.write(b"")
    except RuntimeError:
        return False
    return host.waiting_at is None and bool(can_run_sync())


scheduler = Scheduler()


def _wait_for(is_so: Callable[[], bool], timeout: float | None) -> None:
    end = float("inf") if timeout is None or timeout < 0 else sources.current.now() + timeout
    scheduler.wait_until(lambda: is_so() or sources.current.now() >= end)


class Lock:
    """Stands in for `threading.Lock`, on which events, queues and timers are built."""

    def __init__(self) -> None:
        self._lock = _real_lock()
        self.release, self.locked = self._lock.release, self._lock.locked
        self._at_fork_reinit = self._lock.release

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        """Take the lock, and tell whether that worked."""
        end = sources.current.now() + timeout
        while not self._lock.acquire(blocking=False):
            if not blocking or (timeout >= 0 and sources.current.now() >= end):
                return False
            _wait_for(
                lambda: not self.locked(),
                None if timeout < 0 else max(0, end - sources.current.now()),
            )
        return True

    __enter__ = acquire

    def __exit__(self, *_: object) -> None:
        self.release()


class Handle:
    """What a `Thread` knows of the work behind it."""

    def __init__(self) -> None:
        self._is_done = False

    def start(self, job: Callable[[], object]) -> None:
        """Start the work."""

        def work() -> None:
            try:
                job()
            finally:
                self._is_done = True

        self.ident = scheduler.start(work)

    def is_done(self) -> bool:
        """Tell whether it has finished."""
        return self._is_done

    def join(self, timeout: float | None = None) -> None:
        """Wait for it to finish."""
        _wait_for(self.is_done, timeout)


def _start_new_thread(job: Callable[..., object], arguments: Any, options: Any = None) -> int:
    return scheduler.start(lambda: job(*arguments, **(options or {})))


def _join_all() -> None:
    main = threading.main_thread()
    while others := [each for each in threading.enumerate() if not (each.daemon or each is main)]:
        others[0].join()


def finish() -> None:
    """Wait for the threads that are not daemons, as Python does after a program's last line."""
    for call in reversed(vars(threading)["_threading_atexits"]):
        call()
    _join_all()


def _missing(name: str) -> object:
    """Give `threading` the `local` that is written in Python, which few programs need."""
    if name != "local":
        raise AttributeError(f"module 'threading' has no attribute {name!r}")
    return __import__("_threading_local").local


def install() -> None:
    """Put these under `threading`, in place of what it takes from C."""
    vars(threading).update(
        Lock=Lock,
        get_ident=lambda: scheduler.current.ident,
        _allocate_lock=Lock,
        _CRLock=None,
        _ThreadHandle=Handle,
        _start_joinable_thread=lambda job, handle, daemon: handle.start(job),
        __getattr__=_missing,
    )
    del vars(threading)["local"]
    # A thread prints its own traceback, and the page is not a terminal.
    os.environ["PYTHON_COLORS"] = "0"
    vars(_thread).update(start_new_thread=_start_new_thread, start_new=_start_new_thread)
    # `queue` then builds its `SimpleQueue` on these locks.
    sys.modules["_queue"] = None  # type: ignore[assignment]
