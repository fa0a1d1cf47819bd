"""`input()`, which the run's source answers."""

import builtins
import io
import sys

from recess_sandbox import display, sources
from recess_sandbox.stand_in import replace


def _input(prompt: object = "", /) -> str:
    display.window.catch_up()
    answer = sources.current.ask(str(prompt))
    if not isinstance(answer, str):
        raise EOFError("EOF when reading a line")
    return answer


class Keyboard(io.TextIOBase):
    """Stands in for `sys.stdin`."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        """Ask for one line."""
        return _input() + "\n"

    def readable(self) -> bool:
        """Say that it can be read."""
        return True


def install() -> None:
    """Put each question to the source."""
    replace(builtins, input=_input)
    vars(sys).update(stdin=Keyboard())
