"""Turns sentences into checks. `web/js/checks/catalogue.json` names the function for each."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from recess.checks.game import Steps
from recess.checks.sentences import (
    bounds,
    endings,
    events,
    listening,
    looks,
    moving,
    outcomes,
    pictures,
    programs,
    scenery,
    series,
    steering,
    words,
)
from recess.checks.sentences.stage import Part, Stage
from recess.checks.verdicts import Check, Failed, NotStarted, Requirement, Rubric

ABOUT_GAMES = bounds, looks, moving, pictures, scenery, steering, words
SCRIPTS = {
    name: script
    for module in (*ABOUT_GAMES, events, series, outcomes, endings, listening, programs)
    for name, script in vars(module).items()
}
# These need the program from its first line. So do the events, and the others share a run.
FRESH = {"says", "names_keys", "waits", "starts_as", "counts_down", *vars(programs)}
# A sentence that names a thing waits on these, if they failed for that thing.
BASICS = "is_drawn is_picture moves moves_at moves_diagonally key_moves jumps fires fires_at_most"
BASICS += " keep_coming come_at_random bounces_off bounces_off_edge scrolls"


class Sentence(NamedTuple):
    requirement: Requirement
    text: str
    parts: list[Part]


def add_sentences(rubric: Rubric, parsed: dict[str, Any]) -> Rubric:
    """Add a check for each sentence. The page has `parsed` them."""
    sentences = [
        Sentence(requirement, text, [_part(*each) for each in parsed[text]])
        for requirement in rubric.requirements.values()
        for text in requirement.sentences
    ]
    # A step builds on those before it, and a win's words are compared with a loss's.
    sentences.sort(key=lambda each: (not _is_basic(each), _step(each.requirement), _is_win(each)))
    story = [sentence.parts for sentence in sentences]
    checks = [_check(sentences, index) for index in range(len(sentences))]
    blanks = (part.filling("thing", "list", "variable") for parts in story for part in parts)
    names = {name.partition(" ")[0] for each in blanks for name in each}
    merged = list(_merge(rubric, checks))
    return Rubric(rubric.requirements, merged, rubric.names | names, rubric.needed | names, story)


def _part(name: str, blanks: list[tuple[str, str]]) -> Part:
    readers: dict[str, Any] = {"number": float, "seconds": float, "count": int}
    values = tuple(readers.get(kind, str)(value) for kind, value in blanks)
    return Part(name, values, tuple(kind for kind, _ in blanks))


def _step(requirement: Requirement) -> int:
    return requirement.step or 99


def _is_basic(sentence: Sentence) -> bool:
    """A game that is over before it starts spoils every other sentence."""
    return sentence.parts[0].name == "does_not_say"


def _is_win(sentence: Sentence) -> bool:
    return sentence.parts[-1][:2] == ("ends", ("winning",))


def _is_fresh(sentence: Sentence) -> bool:
    return len(sentence.parts) > 1 or sentence.parts[0].name in FRESH


def _check(sentences: list[Sentence], index: int) -> Check:
    sentence, earlier = sentences[index], sentences[:index]
    first, last = sentence.parts[0], sentence.parts[-1]

    def attempt(game: Stage) -> Steps[None]:
        if first is last:
            yield from SCRIPTS[first.name](game, *first.values)
        else:
            yield from outcomes.play(game, first, SCRIPTS[last.name], *last.values)

    def script(game: Stage) -> Steps[None]:
        if game.now and not _is_fresh(sentence):
            try:
                return (yield from attempt(game))
            except NotStarted:
                raise
            except Failed:
                # The sentences before may have left the game in an odd state.
                pass
        if game.now:
            yield from game.restart()
        yield from attempt(game)
        game.run.notes["is_spent"] = game.run.notes.get("is_spent") or _is_fresh(sentence)
        return None

    script.__name__ = f"sentence_{index + 1}"
    # One that is compared with those before it is replayed with them.
    compares = _is_win(sentence) or last.name == "sounds_its_own"
    is_shared = bool(earlier) and not _is_fresh(sentence) and not _is_fresh(earlier[-1])
    needs = tuple(each.requirement.code for each in earlier if _builds_on(sentence, each))
    return Check(sentence.requirement.code, script, compares or is_shared, needs, sentence.text)


def _builds_on(sentence: Sentence, earlier: Sentence) -> bool:
    """Tell whether a sentence cannot fairly be tried while an earlier one fails."""

    def names(parts: list[Part], *kinds: str) -> set[str]:
        return {value for part in parts for value in part.filling(*kinds)}

    own, other = sentence.parts, earlier.parts
    shared = names(own, "thing", "list", "pictures") & names(other, "thing", "list", "pictures")
    if len(other) == 1:
        is_home = other[0].name == "starts_at" and own[-1].name == "goes_back"
        is_part = other[0].name in BASICS.split() and not own[0].name.startswith("starts")
        # A turtle goes on from where it got to.
        is_onward = other[0].name == own[0].name == "draws_lines"
        return _is_basic(earlier) or is_onward or (bool(shared) and (is_home or is_part))
    has_same_things = shared and names(other[:1], "thing") <= names(own, "thing")
    is_means = names(other[1:], "variable") & names(own[:1], "variable")
    return bool(own[0] == other[0] or has_same_things or is_means or own[0].name == "plays_again")


def _merge(rubric: Rubric, sentences: list[Check]) -> Iterator[Check]:
    """Put each step's sentences before its Python checks, without breaking a run of those."""

    def step(check: Check) -> int:
        return _step(rubric.requirements[check.code])

    waiting = list(sentences)
    for check in rubric.checks:
        while not check.continues and any(step(each) <= step(check) for each in waiting):
            yield waiting.pop(0)
        yield check
    yield from waiting
