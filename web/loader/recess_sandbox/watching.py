"""Follows one variable through a run, and finds the line that changes it."""

import sys
import threading
from collections.abc import Mapping
from types import CodeType, FrameType
from typing import Any

from recess_sandbox.guard import is_own, monitoring
from recess_sandbox.variables import (
    JOIN,
    MISSING,
    children_of,
    in_words,
    is_many,
    members_of,
    place_of,
    scopes,
)

# An identity in `sys.monitoring` that Python has set aside for no kind of tool.
LINES = 4


class Watch:
    """Follows one variable. `place` is the line that last changed it while lines were followed."""

    def __init__(self, path: str) -> None:
        self._scope, *names = path.split(JOIN)
        self._names = [name for name in names if not name.endswith("…")]
        self._keys: list[Any] = []
        self._start: Any = MISSING
        self._words = ""
        self.line: tuple[str, int] | None = None
        self.place: tuple[str, int] | None = None
        monitoring.use_tool_id(LINES, "lines")
        monitoring.register_callback(LINES, monitoring.events.LINE, self._on_line)
        monitoring.register_callback(LINES, monitoring.events.PY_RETURN, self._on_return)

    def read(self, top: Mapping[str, Any]) -> tuple[float | None, str]:
        """Return the variable as a number, if it is one or has a length, and in words."""
        self._start = top.get(self._scope, MISSING)
        value = self._look(None)
        if issubclass(type(value), int | float) and abs(value) < 1e300:
            return float(value), self._words
        return len(members_of(value)) if is_many(type(value)) else None, self._words

    def follow_lines(self, is_on: bool) -> None:
        """Look after every line, which is slow, or no longer."""
        # Python would crash on the stack of a thread that is set aside.
        if threading.active_count() == 1:
            events = monitoring.events.LINE | monitoring.events.PY_RETURN
            monitoring.set_events(LINES, events if is_on else 0)

    def _find(self) -> Any:
        value = self._start
        try:
            for depth, name in enumerate(self._names):
                if depth == len(self._keys):
                    self._keys.append({each: key for each, key, _ in children_of(value)}[name])
                value = members_of(value)[self._keys[depth]]
        except (LookupError, TypeError):
            return MISSING
        return value

    def _look(self, next_line: FrameType | None) -> Any:
        value = self._find()
        words = "" if value is MISSING else in_words(value)
        if words != self._words:
            self._words, self.place = words, self.line
        self.line = place_of(next_line) or self.line
        return value

    def _on_line(self, code: CodeType, _: int) -> object:
        if not is_own(code):
            return monitoring.DISABLE
        frame = sys._getframe(1)
        if self._start is MISSING or self._scope == f"in {code.co_qualname}()":
            self._start = scopes([frame]).get(self._scope, MISSING)
        self._look(frame)
        return None

    def _on_return(self, code: CodeType, *_: object) -> object:
        # In `x = f()`, the change comes after the last line of `f`.
        if not is_own(code):
            return monitoring.DISABLE
        self._look(sys._getframe(1).f_back)
        return None
