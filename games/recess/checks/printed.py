"""What a program printed and asked, read as a teacher would read it."""

import re
import sys
from collections.abc import Sequence
from typing import Any

from recess.checks.verdicts import Failed, Unsure, expect

MAX_PIECES = 20_000
MAX_QUOTED = 160
COLOUR_CODE = re.compile(r"\x1b\[[\d;?]*[A-Za-z]")
# A number, or a word. Chinese and Japanese have no spaces, so each character is a word.
TOKEN = re.compile(r"(?:(?<![\w)-])-)?\d+(?:\.\d+)?|[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+")
THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
# A last line like this, before an `input()` that has no words of its own, is the question.
PROMPT = re.compile(r"(?im)^(?:.*[?:>] *\n?|(?:please |now )?(?:enter|type|choose|pick)\b.*\n?)\Z")
# A program may put its name before each line of a longer text.
SPEAKER = re.compile(r"^\W*[^\W\d][\w -]{0,19}(:|>|\]| says\b)")
ECHO = re.compile(r"(?i)\byou (?:have )?(?:typed|entered|said|chose|gave|picked|guessed)\b")


class Printed:
    """Takes the place of `sys.stdout` for one run, and holds the answers to its questions."""

    def __init__(self, answers: Sequence[str]) -> None:
        self.answers = answers
        self.questions: list[str] = []
        # Only what is printed after this many answers counts.
        self.since = min(1, len(answers))
        self._console = sys.stdout
        # What was printed before the first question, and after each.
        self._parts: list[list[str]] = [[]]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._console, name)

    def write(self, text: str) -> int:
        """Keep a text, and show it to anyone who is watching."""
        count = self._console.write(text)
        if len(self._parts[-1]) < MAX_PIECES:
            self._parts[-1].append(text)
        return count

    def ask(self, question: str) -> str | None:
        """Return the next answer, or None if all have been given."""
        answer = next(iter(self.answers[len(self.questions) :]), None)
        self._console.write(question if answer is None else f"{question}{answer}\n")
        before = "".join(self._parts[-1])
        if not TOKEN.search(question) and (prompt := PROMPT.search(before)):
            question, self._parts[-1] = prompt[0], [before[: prompt.start()]]
        self.questions.append(question.strip())
        self._parts.append([])
        return answer

    @property
    def lines(self) -> list[str]:
        """The lines that are not empty. With answers, those after the first answer."""
        text = "\n".join(map("".join, self._parts[self.since :]))
        return [line for line in COLOUR_CODE.sub("", text).splitlines() if line.strip()]

    def has(self, text: str) -> bool:
        """Tell whether some words or numbers were printed, in any capitals and spacing."""
        lines, numbers = self.lines, {_plain(each) for each in self.answers if _is_number(each)}
        if _plain(text) not in numbers:
            return bool(_count(text, lines) or _count(text, [SPEAKER.sub("", n) for n in lines]))
        # The right result is also one of the answers, so it must be told from their echo.
        lines = [line for line in lines if not ECHO.search(line)] if lines[1:] else lines
        count = _count(text, lines)
        rivals = max((_count(each, lines) for each in numbers - {_plain(text)}), default=0)
        if count and count == rivals:
            raise Unsure(f"Check cannot tell which number is the result in {_quote(lines)}.")
        return count > rivals

    def count(self, text: str) -> int:
        """Count how often something was printed."""
        return _count(text, self.lines)

    def asks(self, text: str) -> bool:
        """Tell whether a question has some words in it."""
        # A question may be printed first, with only "Your answer:" as its prompt.
        leads = map("".join, self._parts[: len(self.questions)])
        asked = [f"{lead} {each}" for lead, each in zip(leads, self.questions, strict=True)]
        return bool(_count(text, asked[len(self.answers) :] or asked))

    def expect(self, text: str) -> None:
        """Fail the check unless something was printed."""
        if not self.has(text):
            raise Failed(f'it to print "{text}"', self._describe())

    def expect_no(self, text: str) -> None:
        """Fail the check if something was printed, or if the program never took its answers."""
        is_reached = self.questions or not self.answers
        expect(is_reached and not self.has(text), f'it not to print "{text}"', self._describe())

    def expect_question(self, text: str) -> None:
        """Fail the check unless something was asked."""
        seen = f"it asked {_quote(self.questions)}" if self.questions else "it never used input()"
        expect(self.asks(text), f'it to ask "{text}"', seen)

    def _describe(self) -> str:
        if self.answers and not self.questions:
            return "it never asked with input()"
        words = f"it printed {_quote(self.lines) if self.lines else 'nothing'}"
        if len(self.questions) > len(self.answers):
            return f"{words}, and then asked {_quote(self.questions[-1:])}"
        return f"after that {words}" if self.answers else words


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?\d+(\.\d+)?", text.strip()))


def _plain(text: str) -> str:
    """Give a text's words and numbers alone, with a space between them, and 7.0 as 7."""
    tokens = TOKEN.findall(text.casefold())
    return " ".join(each.rstrip("0").rstrip(".") if "." in each else each for each in tokens)


def _count(text: str, lines: Sequence[str]) -> int:
    """Count how often a text is in some lines. One of signs alone has to be a whole line."""
    if not TOKEN.search(text):
        return sum(re.sub(r"\s", "", line) == re.sub(r"\s", "", text) for line in lines)
    whole, counts = "\n".join(lines), []
    # "1,000" may be one number or two.
    for wanted, found in (text, whole), (THOUSANDS.sub("", text), THOUSANDS.sub("", whole)):
        parts = re.findall(r"[-\d.]+|\S", _plain(wanted))
        pattern = " ?".join(re.escape(each) + r"(?!\d)" for each in parts)
        counts.append(len(re.findall(rf"(?<!\S){pattern}(?!\S)", _plain(found))))
    return counts[-1] or (counts[0] if len(TOKEN.findall(text)) > 1 else 0)


def _quote(lines: Sequence[str]) -> str:
    text = " / ".join(line.strip() for line in lines)
    return f'"{text}"' if len(text) <= MAX_QUOTED else f'"…{text[-MAX_QUOTED:]}"'
