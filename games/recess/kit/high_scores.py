"""Keeps the high score of each mode."""

from recess.kit.about import About
from recess.kit.storage import Store
from recess.kit.world import TICKS_PER_SECOND


class HighScore:
    """The best result of one game in one mode. Wins are counted for each choice of opponent."""

    def __init__(self, about: About, choices: dict[str, str], store: Store) -> None:
        self.kind = about.modes[choices["mode"]].best
        parts = choices.values() if self.kind == "wins" else [choices["mode"]]
        self._key = ".".join(["best", *parts]).lower()
        self._store = store
        self._beaten = False

    def record(self, result: float) -> None:
        """Keep a result if it is the best so far."""
        result = round(result)
        high = self._store.get(self._key, 0)
        if self.kind == "wins":
            result += high
        better = (high <= 0 or result < high) if self.kind == "fastest" else result > high
        if better:
            self._store.set(self._key, result)
            self._beaten = self.kind != "wins"

    def describe(self) -> str:
        """Put the high score into words, or return "" if there is none yet."""
        high = self._store.get(self._key, 0)
        if not 0 < high < 10**9:
            return ""
        words = {
            "score": f"Best score: {high}",
            "fastest": f"Fastest win: {high / TICKS_PER_SECOND:.2f} s",
            "longest": f"Longest run: {high / TICKS_PER_SECOND:.2f} s",
            "wins": f"Your wins: {high}",
        }[self.kind]
        if not self._store.is_saved(self._key):
            what = self.kind if self.kind in ("score", "wins") else "time"
            return f"Could not save your {what}: {words.partition(': ')[2]}"
        return f"New! {words}" if self._beaten else words
