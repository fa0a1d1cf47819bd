"""Plays an answer, and lists what the blanks of sentences could be filled from."""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from recess.checks import things
from recess.checks.game import Steps
from recess.checks.sentences.stage import Stage
from recess_loader import FOLDER

KEY = re.compile(r"(?:K_|keys\.|keyboard\.)(left|right|up|down|space|return|escape|\w)\b", re.I)
GAME = re.compile(r"(?m)^\s*(import|from) .*\b(pygame|pgzrun)\b|^def draw\(\):\s[\s\S]*\bscreen\.")
TURTLE = re.compile(r"(?m)^\s*(import .*\bturtle\b|from turtle\b)")


def survey(game: Stage, found: dict[str, Any]) -> Steps[None]:
    """Fill in a `Survey`, of `survey.js`. What is found so far stands, if the program crashes."""

    def add(field: str, values: Iterable[str]) -> None:
        found[field] = list(dict.fromkeys([*found.get(field, ()), *values]))

    sources = [file.read_text("utf-8", "replace") for file in sorted(Path(FOLDER).rglob("*.py"))]
    source = "\n".join(sources)
    keys = [name.title().replace("Return", "Enter") for name in KEY.findall(source)]
    add("keys", [*keys, *["Click"] * bool(re.search("MOUSEBUTTON|mouse.get_pressed", source))])
    add("functions", re.findall(r"(?m)^\s*def ([^\W_]\w*)", source))
    quoted = [text for each in sources for text in _quoted(each)]
    if not GAME.search(source) or TURTLE.search(source):
        printed = yield from game.finish()
        add("printed", [*printed.lines, *printed.questions, *quoted])
        found["drawing"] = game.drawing().to_json() if game.drawing() else None
        return
    counters = re.findall(r"\w+", " ".join(re.findall(r"(?m)^\s*for ([\w, ]+) in ", source)))

    def unwanted(name: str) -> bool:
        """A constant never changes, and a loop's variable is only one of the others again."""
        is_counter = name in counters and not re.search(rf"\b{name} ?= ", source)
        return name.isupper() or is_counter or name in ("rect", "x", "y")

    yield from game.open()
    for key in "Enter", "Space", *found["keys"], "Enter", "Enter":
        add("words", (label.origin.words for label in game.labels()))
        add("pictures", (mark.origin.file for mark in game.marks() if mark.origin.file))
        variables = [each for each in game.run.names.variables() if not unwanted(each[0])]
        add("lists", (name for name, value in variables if things.is_list(value)))
        add("things", _things(game, variables))
        numbers = [each for each in variables if type(each[1]) in (int, float)]
        # A number that is on the screen is the likeliest to be asked about.
        add("numbers", (name for name, value in numbers if value in game.numbers()))
        add("numbers", (name for name, _ in numbers))
        yield from game.strike(key if key != "Escape" else "Enter", 0.2)
    add("words", quoted)


def _things(game: Stage, variables: list[tuple[str, Any]]) -> list[str]:
    """Name what is drawn, then what is kept as two numbers, and then the lists."""
    pairs = (name[:-2] for name, _ in variables if name.endswith("_x"))
    return [
        *(name for name, value in variables if _is_shown(game, value)),
        *(name for name in pairs if not game.has(name) and game.crowd(name)),
        *(name for name, value in variables if things.is_list(value)),
    ]


def _is_shown(game: Stage, value: object) -> bool:
    thing = things.read(value)
    return thing is not None and bool(game.mark_at(thing) or things.fit(thing, game.marks()))


def _quoted(source: str) -> list[str]:
    """List the texts in a file that look like messages, as most show only at an ending."""
    with suppress(SyntaxError):
        nodes = list(ast.walk(ast.parse(source)))
        notes = [node.value for node in nodes if isinstance(node, ast.Expr)]
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in notes)
        return [text.strip() for text in texts if isinstance(text, str) and text[:1].isupper()]
    return []
