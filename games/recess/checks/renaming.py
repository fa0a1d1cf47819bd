"""Looks for what a program has in the place of a variable that the brief names."""

import re
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any

from recess.checks import things
from recess.checks.verdicts import Failed, Unsure

if TYPE_CHECKING:
    from recess.checks.game import Game

MAX_GUESSES = 3


def suggest(game: "Game", name: str, fits: Callable[[Any], object]) -> None:
    """Leave the verdict to the teacher, if the variable seems to be there under another name."""
    others = {
        other: value
        for other, value in game.run.names.variables()
        if other not in game.names and fits(value)
    }
    guesses = [other for other in others if _is_like(name, other)] or [
        other for other, value in others.items() if not other.isupper() and _shows(game, value)
    ]
    if guesses:
        which = " or ".join(guesses[:MAX_GUESSES])
        raise Unsure(
            f"Check needs a variable called {name}. If that is your {which}, rename it to {name}."
        )


def excuse(game: "Game", needed: frozenset[str], failure: Failed) -> Exception:
    """Return a failure, unless it may only come of a variable that has another name."""
    try:
        for name, fits in game.run.missing.items():
            if name in needed and game.run.names.scope(name, fits) is None:
                suggest(game, name, fits)
    except Unsure as doubt:
        return doubt
    return failure


def _is_like(name: str, other: str) -> bool:
    """Tell `hero` from `Hero`, `hero_rect` and `myHero`, and `enemies` from `enemy_list`."""
    stem = re.sub(r"(ies|s|y)$", "", name.lower())
    is_constant = other.isupper() and other.lower() != name.lower()
    return not is_constant and any(part.startswith(stem) for part in _parts(other))


def _parts(name: str) -> list[str]:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower().split("_")
    return [*words, "_".join(words)]


def _shows(game: "Game", value: Any) -> bool:
    """Tell whether a value is something that the player sees, or a list that may come to be."""
    if isinstance(value, int | float):
        return not isinstance(value, bool) and value in game.numbers()
    if isinstance(value, Collection) and not things.is_thing(value):
        return not isinstance(value, dict | tuple) and all(map(things.is_thing, value))
    thing = things.read(value)
    return bool(thing and thing.w < 800 and game.mark_at(thing))
