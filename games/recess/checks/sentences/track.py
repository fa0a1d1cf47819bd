"""Follows one thing while the game plays."""

from pygame import Vector2

from recess.checks.game import Point, Steps
from recess.checks.sentences.stage import Stage
from recess.checks.things import Thing
from recess.checks.verdicts import expect

# Nothing moves this far in one frame, unless it is put somewhere else.
LEAP = 70


class Track:
    """Follows one thing from frame to frame, though the program may make it anew each time."""

    def __init__(self, game: Stage, name: str, thing: Thing) -> None:
        self.game, self.name, self.last, self.title = game, name, thing, game.title(name)
        self._is_listed = game.is_list(name)
        self._others = [t.source for t in game.crowd(name) if t.source is not thing.source]
        # How far it has gone by itself, and whether the program has put it somewhere else.
        self.travel, self.has_leapt, self.leap = Vector2(), False, LEAP

    def look(self) -> Thing | None:
        """Return where it is now, or None if it has gone."""
        found = self.game.crowd(self.name)
        same = [thing for thing in found if thing.source is self.last.source]
        if self._is_listed and not same:
            new = (t for t in found if all(t.source is not other for other in self._others))
            found = sorted((t for t in new if t.distance(self.last) < LEAP), key=self.last.distance)
        if not (same or found):
            return None
        now = (same or found)[0]
        if (step := now.center - Vector2(self.last.center)).length() < self.leap:
            self.travel += step
        else:
            self.has_leapt = True
        self.last = now
        return now

    def put(self, to: Point | Vector2) -> None:
        if (thing := self.look()) is not None:
            self.game.move(thing, to)
            self.game.guard_due = 0

    def velocity(self, seconds: float = 0.05, patience: float = 0) -> Steps[Vector2]:
        """Measure its pixels a second. With `patience`, wait for it to set off."""
        self.look()
        start = self.travel.copy()
        yield from self.game.until(lambda: self.look() is None or self.travel != start, patience)
        start, began, ended = self.travel.copy(), self.game.now, self.game.now
        for _ in self.game.frames(seconds):
            yield
            if self.look() is None:
                break
            ended = self.game.now
        return (self.travel - start) / max(ended - began, 0.001)


def follow(game: Stage, name: str, index: int = 0) -> Steps[Track]:
    found = yield from game.gather(name)
    return Track(game, name, found[index % len(found)])


def expect_speed(speed: float, low: float, high: float, title: str) -> None:
    """Allow for rounding, which makes a slow thing slower."""
    expected = f"{title} to move {low:g} to {high:g} pixels a second"
    expect(low * 0.75 <= speed <= high * 1.1, expected, f"it went {speed:.0f}")
