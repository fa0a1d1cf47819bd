"""Runs an assignment's checks on a project, and gives one result for each requirement."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import pygame

from recess.checks.fakes.surfaces import Traced
from recess.checks.game import Game, Steps
from recess.checks.program import Program
from recess.checks.run import Restart, Run
from recess.checks.verdicts import Check, Failed, Rubric, Unsure
from recess.checks.watch import Viewer

# No check may play for longer than this, in the game's own seconds.
MOST_SECONDS = 300


@dataclass(frozen=True)
class Result:
    """The verdict on one requirement. docs/assignments.md describes the fields."""

    requirement: str
    result: str
    text: str
    message: str = ""
    did: str = ""
    expected: str = ""
    seen: str = ""
    file: str | None = None
    line: int | None = None
    run: str | None = None
    blocked_by: str | None = None

    def verdict(self) -> str:
        """Word it for the end of a replay."""
        return "Passed." if self.result == "pass" else self.message


def check_project(rubric: Rubric, folder: Path, entry: str = "main.py") -> Iterator[Result]:
    """Yield each requirement's result, as soon as it is known."""
    checks = list(rubric.checks)
    for requirement in rubric.requirements.values():
        if all(check.code != requirement.code for check in checks):
            message = requirement.teacher or "Your teacher marks this."
            yield Result(requirement.code, "teacher", requirement.text, message)
    _start_pygame()
    pygame.display.set_mode((8, 8))
    player = _Player(rubric, Program(folder, entry))
    doubts: dict[str, Result] = {}
    failed: dict[str, Result] = {}
    while checks:
        for result in player.play(_chain(checks)):
            check = checks.pop(0)
            code = check.code
            if result.result == "teacher":
                doubts.setdefault(code, result)
            if result.result == "fail":
                checks = [check for check in checks if check.code != code]
                causes = (failed[need].blocked_by or need for need in check.needs if need in failed)
                failed[code] = replace(result, blocked_by=next(causes, None))
                yield failed[code]
            elif all(check.code != code for check in checks):
                yield doubts.get(code, result)


def watch(rubric: Rubric, folder: Path, entry: str, run: str) -> tuple[Result, Viewer]:
    """Replay a result's `run` in a window."""
    by_name = {check.script.__name__: check for check in rubric.checks}
    _start_pygame()
    pygame.init()
    player = _Player(rubric, Program(folder, entry))
    player.viewer = viewer = Viewer(lambda: player.game.doing)
    return player.play([by_name[name] for name in run.split("+")])[-1], viewer


def _start_pygame() -> None:
    pygame.display.init()
    pygame.font.init()


def _chain(checks: list[Check]) -> list[Check]:
    """Take the first check, and those that go on in its run."""
    count = 1
    while count < len(checks) and checks[count].continues:
        count += 1
    return checks[:count]


class _Player:
    """Plays checks on one program."""

    def __init__(self, rubric: Rubric, program: Program) -> None:
        self.game = Game()
        self.viewer: Viewer | None = None
        self._rubric, self._program = rubric, program
        self._pictures: dict[Path, Traced] = {}
        # A program that breaks before its first frame would do so for every check.
        self._stillborn: Failed | None = None

    def play(self, chain: list[Check]) -> list[Result]:
        """Play checks in one run, as far as the first that does not pass."""
        results: list[Result] = []
        self.game = Game()

        def script() -> Steps[None]:
            for check in chain:
                yield from check.script(self.game)
                results.append(self._result(chain[: len(results) + 1], None))

        state, steps = random.getstate(), script()
        try:
            problem = self._stillborn or self._drive(steps)
        finally:
            steps.close()
            random.setstate(state)
        if problem:
            results.append(self._result(chain[: len(results) + 1], problem))
        return results

    def _drive(self, steps: Steps[None]) -> Exception | None:
        outcome: Restart | Exception | None = Restart(1)

        def step() -> bool:
            nonlocal outcome
            outcome = self._advance(steps)
            return outcome is None

        while isinstance(outcome, Restart):
            run = self.game.run = Run(self._program, outcome.seed, self._pictures, self.viewer)
            # The check goes first, so that it can prepare for the program's first line.
            if step() and (crash := run.play(step)):
                self._stillborn = crash if run.time.now == 0 else None
                return crash
        return None if isinstance(outcome, StopIteration) else outcome

    def _advance(self, steps: Steps[None]) -> Restart | Exception | None:
        """Give the check its turn. What it raises is returned, to keep it from the program."""
        if self.viewer and self.viewer.is_closed:
            return Unsure("The window was closed before the check had finished.")
        if self.game.now > MOST_SECONDS:
            return Unsure("The check did not finish.")
        try:
            request: Restart | None = next(steps)
            # This comes second, so that the check sees things where they were drawn.
            if action := self.game.run.each_frame:
                action()
        except Exception as error:
            return error
        return request

    def _result(self, chain: list[Check], problem: Exception | None) -> Result:
        requirement = self._rubric.requirements[chain[-1].code]
        did, run = self.game.doing, "+".join(check.script.__name__ for check in chain)
        passed = Result(
            requirement.code, "pass", requirement.text, requirement.teacher, did, run=run
        )
        if problem is None:
            return passed
        if not isinstance(problem, Failed):
            # A check that trips over an unforeseen program has learnt nothing about it.
            why = problem if isinstance(problem, Unsure) else f"The check broke: {problem!r}."
            return replace(passed, result="teacher", message=f"{why} Your teacher marks this.")
        file, line = problem.place or (None, None)
        has_ended = not problem.place and self.game.run.has_ended
        message = f"{did}. {problem}" + (" The program had already ended." if has_ended else "")
        told = replace(passed, message=message, expected=problem.expected, seen=problem.seen)
        return replace(told, result="fail", file=file, line=line)
