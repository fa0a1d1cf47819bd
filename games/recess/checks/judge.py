"""Plays an assignment's checks on a project, and gives one result for each requirement."""

import re
from collections.abc import Callable
from dataclasses import replace
from traceback import extract_tb
from typing import Any

from recess.checks import renaming
from recess.checks.game import Steps
from recess.checks.run import Run
from recess.checks.sentences.stage import Stage
from recess.checks.verdicts import Check, Failed, NotStarted, Restart, Result, Rubric, Unsure
from recess.checks.watch import Viewer
from recess_loader import FOLDER, failure

# No check may play for longer than this, in the game's own seconds.
MAX_SECONDS = 300
# A program that has hung once gets only this long, or its other checks would take minutes.
SECOND_CHANCE = 1.0
START = "start"
FOR_THE_TEACHER = "Your teacher marks this."


class Judge:
    """Checks one program. `report` hears each result, and what is about to be played."""

    def __init__(self, rubric: Rubric, entry: str, report: Callable[[Result | str], None]) -> None:
        self._rubric, self._entry, self._report = rubric, entry, report
        self._game = Stage(rubric.names, rubric.story)
        self._game.is_any_size = all(check.sentence for check in rubric.checks)
        self._viewer: Viewer | None = None
        self._has_hung = False
        # A program that breaks before its first picture would do so for every check.
        self._no_start: NotStarted | Unsure | None = None

    def check(self, known: dict[str, Result]) -> None:
        """Judge each requirement whose result is not known yet."""
        checks = [check for check in self._rubric.checks if check.code not in known]
        for code, requirement in self._rubric.requirements.items():
            if code not in known and all(check.code != code for check in checks):
                message = requirement.teacher or FOR_THE_TEACHER
                self._report(Result(code, "teacher", requirement.text, message))
        doubts: dict[str, Result] = {}
        while checks:
            for result in self._play(_chain(checks)):
                check = checks.pop(0)
                code = check.code
                if result.result == "teacher":
                    doubts.setdefault(code, result)
                if result.result == "fail":
                    checks = [check for check in checks if check.code != code]
                    known[code] = replace(result, blocked_by=_cause(result, check, known))
                    self._report(known[code])
                elif all(check.code != code for check in checks):
                    self._report(doubts.get(code, result))

    def watch(self, run: str) -> None:
        """Replay a result's `run` for someone to see."""
        by_name = {check.script.__name__: check for check in self._rubric.checks}
        self._viewer = Viewer(lambda: self._game.doing)
        result = self._play([by_name[name] for name in run.split("+")])[-1]
        self._report(result)
        self._viewer.finish("Passed." if result.result == "pass" else result.message)

    def _play(self, chain: list[Check]) -> list[Result]:
        """Play checks in one run, as far as the first that does not pass."""
        results: list[Result] = []
        self._game.did("Started the game")

        def script() -> Steps[None]:
            for check in chain:
                self._report(check.code if self._game.has_opened else START)
                yield from check.script(self._game)
                results.append(self._result(chain[: len(results) + 1], None))

        self._game.on_open = lambda: self._report(chain[len(results)].code)
        steps = script()
        try:
            problem = self._no_start or self._drive(steps)
        finally:
            steps.close()
        if problem:
            results.append(self._result(chain[: len(results) + 1], problem))
        return results

    def _drive(self, steps: Steps[None]) -> BaseException | None:
        outcome: Restart | BaseException | None = Restart(1)

        def step() -> bool:
            nonlocal outcome
            outcome = self._advance(steps)
            return outcome is None

        while isinstance(outcome, Restart):
            run = self._game.run = Run(outcome.seed, step, self._viewer)
            run.patience = SECOND_CHANCE if self._has_hung else run.patience
            # The check goes first, so that it can prepare for the program's first line.
            if step() and (ending := run.play(self._entry)) and outcome is None:
                return self._explain(ending, run)
        return None if isinstance(outcome, StopIteration) else outcome

    def _advance(self, steps: Steps[None]) -> Restart | BaseException | None:
        """Give the check its turn. What it raises is returned, to keep it from the program."""
        if self._game.now > MAX_SECONDS:
            return Unsure("The check did not finish.")
        try:
            request: Restart | None = next(steps)
            # This comes second, so that the check sees things where they were drawn.
            if action := self._game.run.each_frame:
                action()
        except Failed as failed:
            if not (self._game.now or self._game.run.screen.flips):
                # The program has not run yet, so it cannot be at fault.
                why = RuntimeError("it has to begin with yield from game.start()")
                return why.with_traceback(failed.__traceback__)
            return renaming.excuse(self._game, self._rubric.needed, failed)
        except (Exception, failure.EndlessLoop) as error:
            return error
        return request

    def _explain(self, ending: BaseException, run: Run) -> Exception:
        """Turn what ended the program into a verdict."""
        if isinstance(ending, failure.RecessFault):
            return Unsure(f"{ending}.")
        found = failure.describe(ending)
        file, line = next((tuple(each.values()) for each in found["places"]), (self._entry, 1))
        words = found["message"].replace(FOLDER, "").rstrip(".")[:300]
        # Python's guess at the cause is a question, which cannot end our sentence.
        words = re.sub(r"\. ([A-Z].*\?)$", r" (\1)", words)
        seen = f"it crashed at line {line} of {file} with {words}"
        if isinstance(ending, failure.EndlessLoop):
            self._has_hung, seen = True, words[0].lower() + words[1:]
        it = "the program" if run.printed else "the game"
        if self._game.has_opened and not (run.printed and isinstance(ending, SyntaxError)):
            return Failed(f"{it} to keep running", seen, (file, line))
        self._no_start = NotStarted(f"{it} to start", seen, (file, line))
        if run.questions and isinstance(ending, ValueError | LookupError):
            asked = run.questions[-1].strip()
            self._no_start = Unsure(f'The game could not use Check\'s answer to "{asked}": {seen}.')
        return self._no_start

    def _result(self, chain: list[Check], problem: BaseException | None) -> Result:
        requirement = self._rubric.requirements[chain[-1].code]
        did, run = self._game.doing, "+".join(check.script.__name__ for check in chain)
        passed = Result(
            requirement.code, "pass", requirement.text, requirement.teacher, did, run=run
        )
        if problem is None:
            return passed
        problem = self._game.run.doubt or problem
        if not isinstance(problem, Failed):
            why = explain(problem)
            return replace(passed, result="teacher", message=f"{why} {FOR_THE_TEACHER}", seen=why)
        file, line = problem.place or (None, None)
        has_ended = self._game.run.has_ended and not (problem.place or self._game.run.printed)
        message = f"{did}. {problem}" + (" The program had already ended." if has_ended else "")
        told = replace(passed, message=message, expected=problem.expected, seen=problem.seen)
        blocked_by = START if isinstance(problem, NotStarted) else None
        return replace(told, result="fail", file=file, line=line, blocked_by=blocked_by)


def explain(problem: BaseException) -> str:
    """Say why there is no verdict. A check that trips has learnt nothing about the program."""
    if isinstance(problem, Unsure):
        return str(problem)
    places = [each for each in extract_tb(problem.__traceback__) if "/checks/" in each.filename[:8]]
    place: Any = problem if isinstance(problem, SyntaxError) else places and places[-1]
    where = f" at line {place.lineno} of {place.filename.rpartition('/')[2]}" if place else ""
    words = problem.msg if isinstance(problem, SyntaxError) else problem
    return f"The check itself broke{where}: {type(problem).__name__}: {words}."


def _cause(result: Result, check: Check, known: dict[str, Result]) -> str | None:
    """Name the earlier failure that this one only repeats, or follows from."""
    for code, earlier in known.items():
        is_same = (earlier.expected, earlier.seen) == (result.expected, result.seen)
        is_needed = code in check.needs and not result.line
        if earlier.result == "fail" and (is_same or is_needed) and not result.blocked_by:
            return earlier.blocked_by or code
    return result.blocked_by


def _chain(checks: list[Check]) -> list[Check]:
    """Take the first check, and those that go on in its run."""
    count = 1
    while count < len(checks) and checks[count].continues:
        if bool(checks[count].sentence) != bool(checks[0].sentence):
            break
        count += 1
    return checks[:count]
