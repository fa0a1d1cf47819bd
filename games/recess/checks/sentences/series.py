"""Events that are made of other events: many touches, or a number that is reached."""

from math import ceil
from typing import Any

from recess.checks.common import saying
from recess.checks.game import Steps
from recess.checks.sentences.events import (
    Click,
    Edge,
    Event,
    Press,
    Test,
    Touch,
    TouchInTurn,
    Wait,
    reaction,
    step_of,
)
from recess.checks.sentences.stage import Part, Stage
from recess.checks.verdicts import Unsure, expect

# A number that is further from its goal than this many steps is set nearer.
MAX_STEPS = 25


class Series(Event):
    """An event that is the last of several steps."""

    can_repeat = False
    step: Event

    def left(self) -> int:
        """Count the steps that are still to be taken."""
        raise NotImplementedError

    def take_step(self) -> Steps[None]:
        raise NotImplementedError

    def prepare(self) -> Steps[None]:
        game = self.game
        while self.left() > 1:
            yield from self.take_step()
            seen = f"it stopped, and {saying(game)}"
            expect((yield from game.is_alive()), f"the game to go on until {self.goal()}", seen)
        yield from self.step.prepare()
        self.tracks = self.step.tracks

    def goal(self) -> str:
        return f"{self.part.values[-1]:g}"

    def again(self, is_done: Test) -> Steps[None]:
        yield from ()


class Touches(Series):
    def __init__(self, game: Stage, part: Part) -> None:
        super().__init__(game, part)
        self.step, self._done = Touch(game, part), 0

    def left(self) -> int:
        return int(self.part.values[2]) - self._done

    def take_step(self) -> Steps[None]:
        game = self.game
        # One that gets away must not count.
        for parts in game.story if not self._done else ():
            if parts[0].name == "Edge" and parts[-1].name == "goes_on":
                yield from step_of(game, Edge(game, parts[0]))
                if not (yield from game.is_alive()):
                    yield from game.restart()
                    yield from game.begin()
        yield from step_of(game, self.step)
        self._done += 1
        self._say()

    def happen(self, is_done: Test) -> Steps[None]:
        yield from self.step.happen(reaction(self.game, self.step))
        self._done, self.quiet = self._done + 1, self.step.quiet
        self._say()

    def _say(self) -> None:
        first, second, _ = self.part.values
        self.game.did(f"Made the {first} touch the {second} {self._done} times")


class Reach(Series):
    """It uses the event of a sentence that changes the number, and else sets the number."""

    def __init__(self, game: Stage, part: Part) -> None:
        super().__init__(game, part)
        self.name, self.target = part.values
        self.sign = 1 if self.target > game.number(self.name) else -1
        self.means = means_of(game, self.name, self.sign)
        self.step, self.stride = self.means or Event(game, part), 0.0
        self._has_lives = self.sign < 0 and game.has_own_lives()

    def _gap(self) -> float:
        if self._has_lives:
            return self.game.number("lives")
        return float(self.sign * (self.target - self.game.number(self.name)))

    def left(self) -> int:
        # Until a step has been seen, its size is not known.
        return ceil(self._gap() / self.stride) if self.stride else 2 * (self._gap() > 0)

    def _set_gap(self, gap: float) -> None:
        self.game.set_number(self.name, self.target - self.sign * gap)

    def take_step(self) -> Steps[None]:
        game = self.game
        if not self.stride and self._gap() < 2 and not self._has_lives:
            self._set_gap(2)
        if self.stride and self.left() > MAX_STEPS:
            self._set_gap(3 * self.stride)
        yield
        before = self._gap()
        if self.means:
            yield from self.means.prepare()
            yield from self._advance()
        if self._gap() >= before:
            # That is for another sentence to report.
            self.means, self.step, self.stride = None, Event(game, self.part), 1
            self._has_lives = False
            self._set_gap(1)
        elif self._gap() <= 0 and not self.stride:
            raise Unsure(f"One step took {self.name} all the way to {self.target:g}.")
        else:
            self.stride = min(self.stride or before, before - self._gap())

    def _advance(self) -> Steps[None]:
        game, before = self.game, self._gap()
        if self._has_lives:
            game.set_number(self.name, 2)
        yield from self.step.happen(lambda: self._gap() < before)
        self.quiet = self.step.quiet
        game.keep_safe()
        yield from game.until(lambda: self._gap() < before, 1.5)
        game.did(f"Played until {self.name} was {game.number(self.name):g}")

    def happen(self, is_done: Test) -> Steps[None]:
        if self.means:
            yield from self._advance()
            return
        self.game.did(f"Set {self.name} to {self.target:g}")
        self.quiet = len(self.game.sounds)
        self._set_gap(0)
        if not (yield from self.game.until(is_done, 2)) and not means_of(self.game, self.name):
            raise Unsure(f"No sentence says how {self.name} changes, and setting it did nothing.")


EVENTS: dict[str, Any] = {
    kind.__name__: kind for kind in (Touch, TouchInTurn, Touches, Edge, Press, Click, Wait, Reach)
}


def means_of(game: Stage, name: str, sign: int = 0) -> Event | None:
    """Find an event that changes a number: up, down, or either way."""
    outcomes = {1: ["goes_up"], -1: ["goes_down"], 0: ["goes_up", "goes_down"]}[sign]
    for event, *rest in game.story:
        is_means = rest and rest[0].name in outcomes and rest[0].values[0] == name
        if is_means and EVENTS[event.name].can_repeat:
            means: Event = EVENTS[event.name](game, event)
            return means
    return None
