"""The start of an Arcade view, for a game whose run has a score and can be continued."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from recess.kit.screens import Screens
from recess.kit.window import Window


class Run(Protocol):
    """What the view reads of a game."""

    score: int
    is_continued: bool


Game = TypeVar("Game", bound=Run)


class ScoredView(Generic[Game]):
    """Holds the game that is on show. A subclass adds its music, effects, endings and drawing."""

    def __init__(self, window: Window, screens: Screens, make_game: Callable[[int], Game]) -> None:
        self.window, self.screens, self._make_game = window, screens, make_game

    def new_game(self, seed: int) -> Game:
        """Make a game, and show it from now on."""
        self.game = self._make_game(seed)
        return self.game

    def score(self) -> int | None:
        """Give the score that counts towards a high score. A continued run has none."""
        return None if self.game.is_continued else self.game.score
