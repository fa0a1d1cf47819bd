"""Checks of what a text program prints, and of what a turtle draws."""

from functools import partial
from pathlib import Path

import pytest

from recess.checks import Drawing, Unsure
from recess.checks.printed import Printed
from support.checking import check_with

SAMPLE = Path(__file__).parent.parent / "samples" / "drawing-v1.json"
SQUARE = [(0, 0), (100, 0), (100, 100), (0, 100), (0, 0)]


def printed_by(code, *answers):
    printed = Printed(answers)
    ask = lambda question="": printed.ask(question)  # noqa: E731
    exec(code, {"input": ask, "print": partial(print, file=printed)})
    return printed


@pytest.mark.parametrize(
    ("output", "wanted", "is_found"),
    [
        ("The total is 7.", "7", True),
        ("total:7.0", "Total 7", True),
        ("HELLO ,  sam!", "Hello, Sam", True),
        ("HelloSam", "Hello Sam", True),
        ("\x1b[31mred\x1b[0m", "red", True),
        ("1,000 points", "1000", True),
        ("100,200", "100 200", True),
        ("10-3", "3", True),
        ("你好小明", "小明", True),
        ("Bot: Hip\nBot: Hip\nBot: Hooray", "Hip Hip Hooray", True),
        ("* * *", "***", True),
        ("****", "***", False),
        ("17", "7", False),
        ("70", "7", False),
        ("7.5", "7", False),
        ("-7", "7", False),
        ("12", "1 2", False),
        ("1 2", "12", False),
        ("seven", "even", False),
    ],
)
def test_what_counts_as_printed(output, wanted, is_found):
    assert printed_by(f"print({output!r})").has(wanted) == is_found


@pytest.mark.parametrize(
    ("code", "wanted", "is_found"),
    [
        ("input('1 to 7?'); input('1 to 7?'); print(8)", "7", False),
        ("print('1 to 7'); input(); print('Enter 1 to 7'); input(); print(8)", "7", False),
        ("input(); input(); print(7); input()", "7", True),
        ("print(7)", "7", False),
        ("input(); input(); print('None')", "4", False),
        ("input(); input(); print('You typed 3 and 4'); print(3)", "4", False),
        ("input(); input(); print('Of 3 and 4 the larger is 3')", "4", False),
        ("input(); input(); print('Of 3 and 4 the larger is 4')", "4", True),
    ],
)
def test_a_prompt_or_an_echo_is_no_result(code, wanted, is_found):
    assert printed_by(code, "3", "4").has(wanted) == is_found


def test_a_result_that_cannot_be_told_from_an_echo_is_the_teachers():
    with pytest.raises(Unsure):
        printed_by("input(); input(); print('3 beats 4')", "3", "4").has("4")


def test_a_printed_question_is_a_question():
    assert printed_by("print('Your name?'); input()", "Sam").asks("name")


def test_order_direction_and_splitting_make_no_difference():
    other = Drawing.of([(0, 0), (0, 50), (0, 101), (100, 100)], [(100, 100), (100, 0), (0, 0)])
    assert other.difference(Drawing.of(SQUARE)) == ""


def test_each_difference_is_named_and_can_be_allowed():
    square = Drawing.of(SQUARE)
    assert Drawing().difference(square) == "the turtle drew nothing"
    assert Drawing.of(SQUARE[:4]).difference(square) == "a line is missing near (0, 50)"
    assert Drawing.of([(0.9 * x, 0.9 * y) for x, y in SQUARE]).difference(square, anywhere=True)
    assert "fill is missing" in square.difference(Drawing(square.lines, [("#000000", SQUARE)]))
    assert '"Hi" is not written' in square.difference(Drawing(square.lines, [], [("Hi", (0, 0))]))
    for other, words, option in [
        (Drawing.of(SQUARE, [(0, 0), (-50, 0)]), "an extra line", {"more": True}),
        (Drawing([("#ff0000", 1, SQUARE)]), "is not black", {"colours": False}),
        (Drawing(square.lines, background="#008000"), "is green, not white", {"colours": False}),
        (Drawing.of([(x - 70, y + 9) for x, y in SQUARE]), "missing", {"anywhere": True}),
    ]:
        assert words in other.difference(square)
        assert other.difference(square, **option) == ""


def test_a_stored_drawing_opens_whole():
    assert Drawing.from_json(SAMPLE.read_text()).to_json() == SAMPLE.read_text().strip()


ADDS = "printed = yield from game.finish('3', '4')\nprinted.expect('7')"
ASKS = "a = int(input('a? '))\nb = int(input('b? '))\n"


def test_a_text_program_is_run_afresh_for_each_set_of_answers():
    script = f"{ADDS}\nprinted = yield from game.finish('5', '5')\nprinted.expect('11')"
    result = check_with(script, ASKS + "print(a + b)\nwhile input('Again? ') != 'no': pass")
    assert result.message == (
        'Ran the program, and typed "5", then "5". Expected it to print "11", '
        'but it printed "10", and then asked "Again?".'
    )


def test_a_text_program_may_exit_but_not_crash():
    assert check_with(ADDS, ASKS + "print(a + b)\nraise SystemExit('Bye')").result == "pass"
    result = check_with(ADDS, ASKS + "print(a + c)")
    assert (result.result, result.line, result.blocked_by) == ("fail", 3, None)
    assert check_with(ADDS, "print(7").blocked_by == "start"


@pytest.mark.parametrize(
    ("side", "end", "seen"),
    [(100, "done()", ""), (100, "bye()", ""), (80, "", "is missing near")],
)
def test_a_turtle_draws_what_is_stored(side, end, seen):
    script = (
        "from recess.checks import Drawing\nyield from game.finish()\n"
        f"game.drawing().expect(Drawing.from_json({SAMPLE.read_text()!r}))"
    )
    program = f"""from turtle import *
speed(1); shape("turtle"); bgcolor("yellow"); write("HI"); color("black", "red"); begin_fill()
for _ in range(4):
    left(90); backward(-{side} / 2); forward({side} / 2)
end_fill()
{end}"""
    result = check_with(script, program)
    assert result.result == ("fail" if seen else "pass"), result.message
    assert seen in result.seen
