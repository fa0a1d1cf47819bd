"""Deferred loads: work spread over frames, so that the first frame and Play come quickly."""

from collections import deque
from collections.abc import Callable
from time import perf_counter

Step = Callable[[], object]

# The group that has to be finished before play starts.
BEFORE_PLAY = ""
# During play a step is taken this seldom, so that a slow one is never felt as a stutter.
FRAMES_APART = 30
# On a menu, steps go on for this long in each frame, so that few are left by the time of play.
MENU_SECONDS = 0.005


class Loader:
    """Named groups of steps, taken in the order in which they were added."""

    def __init__(self) -> None:
        self._groups: dict[str, deque[Step]] = {BEFORE_PLAY: deque()}
        self._frames = 0

    def add(self, group: str, *steps: Step) -> None:
        """Queue some steps."""
        self._groups.setdefault(group, deque()).extend(steps)

    def advance(self, playing: bool) -> None:
        """Take the steps that are due in this frame."""
        self._frames += 1
        end = perf_counter() + MENU_SECONDS
        for group, steps in list(self._groups.items()):
            if playing and group != BEFORE_PLAY and self._frames % FRAMES_APART:
                return
            while steps:
                self._take(steps)
                if playing or perf_counter() > end:
                    return

    def finish(self, group: str) -> None:
        """Take all the steps that are left in one group."""
        while steps := self._groups.get(group):
            self._take(steps)

    def _take(self, steps: deque[Step]) -> None:
        """Take the next step."""
        steps.popleft()()
