"""One run of a program for a check: the runner's scripted source, with eyes and ears."""

import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from traceback import walk_stack
from types import CodeType
from typing import Any

import pygame
from pygame import FRect

from recess.checks.game import SHAPE, Call
from recess.checks.names import Names
from recess.checks.printed import Printed
from recess.checks.sounds import speakers
from recess.checks.starting import answer, is_play_again
from recess.checks.things import Thing
from recess.checks.verdicts import Unsure
from recess.checks.watch import Viewer
from recess_drawing.screen import screen
from recess_loader.failure import is_failure
from recess_sandbox import launcher
from recess_sandbox.guard import Stop, guard, is_own, monitoring
from recess_sandbox.scripted import FRAME, Scripted
from recess_sandbox.variables import own_frames, own_modules

MAX_QUESTIONS = 40

monitoring.use_tool_id(monitoring.PROFILER_ID, "calls")


class Run(Scripted):
    """The program has the loop. So `step` is called from inside it, each time that it waits."""

    def __init__(self, seed: int, step: Callable[[], bool], viewer: Viewer | None) -> None:
        super().__init__(seed)
        screen.reset()
        speakers.reset()
        self.seed, self.viewer = seed, viewer
        self.time, self.screen, self.mixer = self, screen, speakers
        self.names = Names(own_modules)
        self.each_frame: Callable[[], object] | None = None
        # The size of each kind of thing that the program keeps as a bare point.
        self.sizes: dict[str, FRect] = {}
        # For a check to leave something to the one that continues it.
        self.notes: dict[str, Any] = {}
        # The variables that a check asked after and did without, and what would fit each.
        self.missing: dict[str, Callable[[Any], object]] = {}
        # The latest things that a check has moved, which have not moved by themselves.
        self.carried: deque[Thing] = deque(maxlen=40)
        self.questions: list[str] = []
        # Only for a program that is run to its end.
        self.printed: Printed | None = None
        self.doubt: Unsure | None = None
        self._step = step

    def play(self, entry: str) -> BaseException | None:
        """Run the program for as long as `step` returns True. Return what else ended it."""
        with launcher.undone(), redirect_stdout(self.printed or sys.stdout):
            ending = launcher.run(entry, self)
            # `sys.exit("Game over")` is a crash only in a game that never appeared.
            has_closed = isinstance(ending, SystemExit) and (screen.flips or self.printed)
            if guard.ending or (is_failure(ending) and not has_closed):
                return ending
            # Once a game has closed, its last moment is what the check sees.
            with suppress(Stop):
                self.halt()
        return None

    def on_frame(self) -> None:
        """Give the check its turn."""
        if not self.has_ended:
            self.names.enter(own_frames(sys._getframe()))
        if self.viewer:
            self.viewer.show(self)
        if not self._step():
            guard.stop(Stop())

    def on_show(self, surface: pygame.Surface | None) -> None:
        """Note the picture. It reaches a canvas only when the check is being watched."""
        if surface is None:
            self.doubt = Unsure("The game draws with a Renderer, which Check cannot see into.")
        else:
            if not screen.flips:
                self.devices.point(*surface.get_rect().center)
            screen.show(surface)
        super().on_show(surface)

    def ask(self, question: str) -> str:
        """Answer as a player would, but leave an offer to play again open."""
        if self.printed:
            if (given := self.printed.ask(question)) is not None:
                return given
            self.halt()
        while is_play_again(question) or len(self.questions) > MAX_QUESTIONS:
            self.sleep(FRAME)
        self.questions.append(question)
        return answer(question, self.questions.count(question) - 1)

    @contextmanager
    def calls(self, names: tuple[str, ...]) -> Iterator[list[Call]]:
        """List the calls of some functions. Python stops reporting each of the others."""
        calls: list[Call] = []

        def note(code: CodeType, _: int) -> object:
            if code.co_name not in names or not (is_own(code) or code.co_name == SHAPE):
                return monitoring.DISABLE
            outer = {each.f_code.co_name for each, _ in walk_stack(sys._getframe(2))}
            calls.append(Call(code.co_name, outer))
            return None

        def follow(events: int) -> None:
            # Python would crash on the stack of a thread that is set aside.
            if threading.active_count() > 1:
                raise Unsure("Check cannot follow calls in a program that has threads.")
            monitoring.set_events(monitoring.PROFILER_ID, events)
            monitoring.restart_events()

        monitoring.register_callback(monitoring.PROFILER_ID, monitoring.events.PY_START, note)
        follow(monitoring.events.PY_START)
        try:
            yield calls
        finally:
            monitoring.register_callback(monitoring.PROFILER_ID, monitoring.events.PY_START, None)
            with suppress(Unsure):
                follow(0)
