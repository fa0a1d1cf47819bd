"""The source for a browser without JSPI. Nothing can wait there, so only an async program plays."""

from collections.abc import Callable
from pathlib import Path

from recess_loader import FOLDER
from recess_loader.app import App
from recess_sandbox import launcher
from recess_sandbox.guard import guard
from recess_sandbox.host import host
from recess_sandbox.sources import EARLY, Source


class Stepped(Source):
    """A wait returns at once, and puts off the program's next turn instead."""

    patience, allows_loops = 4.0, False

    def __init__(self, on_end: Callable[[str], None]) -> None:
        super().__init__()
        self._app = App(on_end)
        self._due = 0.0

    def start(self, entry: str) -> None:
        """Get a file ready for the next frame."""
        launcher.connect()
        launcher.begin(self, Path(FOLDER, entry))
        self._app.start(entry)

    def frame(self) -> bool:
        """Give the program its turn if that is due, and tell whether it drew."""
        guard.reset()
        return self.now() >= self._due - EARLY and self._app.frame()

    def sleep(self, seconds: float) -> None:
        """Go straight on."""

    def next_frame(self) -> float:
        """Go straight on."""
        return self.now()

    def wait_until(self, end: float) -> None:
        """Put off the next turn."""
        self._due = end

    def pace(self, due: float) -> float:
        """Put off the next turn."""
        self._due = due
        return due

    def ask(self, question: str) -> object:
        """Use the browser's own dialog."""
        answer = host.prompt(question)
        guard.renew()
        return answer
