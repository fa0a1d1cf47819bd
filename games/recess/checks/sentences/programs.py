"""Sentences about programs that run to an end: what they print, return and draw with a turtle."""

import ast
import re
from math import isclose
from typing import Any

from recess.checks.drawn import Drawing
from recess.checks.game import Game, Steps, is_number
from recess.checks.printed import Printed
from recess.checks.verdicts import Failed, expect

# Even a coin would hardly ever fall the same way this often.
RERUNS = 10


def _run(game: Game, *typed: str) -> Steps[Printed]:
    return game.finish(*(answer.strip() for each in typed for answer in each.split(";")))


def prints(game: Game, *blanks: str) -> Steps[None]:
    (yield from _run(game, *blanks[:-1])).expect(blanks[-1])


def prints_often(game: Game, *blanks: Any) -> Steps[None]:
    *typed, output, wanted = blanks
    count = (yield from _run(game, *typed)).count(output)
    expect(count == wanted, f'it to print "{output}" {wanted} times', f"saw {count}")


def replies(game: Game, typed: str, output: str) -> Steps[None]:
    printed = yield from _run(game, typed)
    printed.since = len(printed.answers)
    printed.expect(output)


def does_not_print(game: Game, *blanks: str) -> Steps[None]:
    (yield from _run(game, *blanks[:-1])).expect_no(blanks[-1])


def asks(game: Game, *blanks: str) -> Steps[None]:
    (yield from _run(game, *blanks[:-1])).expect_question(blanks[-1])


def varies(game: Game, *typed: str) -> Steps[None]:
    first = (yield from _run(game, *typed)).lines
    for seed in range(2, RERUNS + 1):
        yield from game.restart(seed)
        if (yield from _run(game, *typed)).lines != first:
            return
    raise Failed("it to print something else on another run", f"{RERUNS} runs were all the same")


def calls_often(game: Game, name: str, least: int = 1) -> Steps[None]:
    with game.calls(name) as made:
        yield from game.finish()
    expected = f"{least} calls of {name}" if least > 1 else f"a call of {name}"
    expect(len(made) >= least, expected, f"saw {len(made)}")


def returns(game: Game, arguments: str, name: str, result: str) -> Steps[None]:
    yield from game.finish()
    function: Any = next(game.run.names.functions(name), None)
    expect(function, f"a function called {name}", "there is none")
    given, results = _values(arguments), _values(result)
    wanted: Any = results[0] if len(results) == 1 else tuple(results)
    game.did(f"Called {name}({', '.join(map(repr, given))})")
    try:
        got = function(*given)
    except Exception as error:
        seen = f"it crashed with {type(error).__name__}: {error}"
        raise Failed(f"it to return {wanted!r}", seen) from None
    is_close = is_number(got) and is_number(wanted) and isclose(got, wanted, rel_tol=1e-6)
    seen = "it has no return" if got is None else f"it returned {repr(got)[:120]}"
    expect(is_close or got == wanted, f"it to return {wanted!r}", seen)


def _values(text: str) -> Any:
    """Read Python's values with commas between them. Words may do without their quotes."""
    try:
        return ast.literal_eval(f"[{text}]")
    except (SyntaxError, ValueError):
        return [_values(each)[0] for each in text.split(",")] if "," in text else [text.strip()]


def draws_the_same(game: Game, leeway: str = "") -> Steps[None]:
    yield from game.finish()
    colours, anywhere, more = (word in leeway for word in ("colours", "anywhere", "more"))
    game.drawing().expect(Drawing.stored(), colours=not colours, anywhere=anywhere, more=more)


def draws_lines(game: Game, points: str) -> Steps[None]:
    yield from game.finish()
    pairs = re.findall(r"\(.+?\)", points)
    expected = f"{'a line' if len(pairs) == 2 else 'lines'} from {' to '.join(pairs)}"
    game.drawing().expect(Drawing.of(_values(points)), expected, colours=False, more=True)
