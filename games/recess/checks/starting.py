"""Gets past a program's questions and start screens, as a player would."""

import re
from typing import TYPE_CHECKING

import pygame

from recess.checks import things
from recess.checks.verdicts import NotStarted, Restart

if TYPE_CHECKING:
    from recess.checks.game import Game, Steps

# A key to press, a place to click, or None to wait a second.
Move = int | tuple[int, int] | None

MAX_MOVES = 12
_PRESS = r"\b(?:press|hit|push|tap|click)\b"
INVITATION = re.compile(
    rf"{_PRESS}[^|]*\b(?:enter|return|any key)\b(?![^|]*\b(?:again|restart|reset|new)\b)"
    r"|\b(?:enter|space|spacebar|click|key|press \w)\b[^|]{0,14}"
    r"\b(?:start|play|begin|continue|go)\b(?! again| over)",
    re.IGNORECASE,
)
# Words that name Space for nothing in the game itself may be a start screen's, in any wording.
MAY_INVITE = re.compile(
    r"(^|\|)(?![^|]*\b(shoot|fire|jump|flap|attack|again))[^|]*\bspace ?(bar)?\b", re.IGNORECASE
)
BUTTON = re.compile(r"\W*(start|play|begin)( game)?\W*", re.IGNORECASE)
# How far into the game a moment is.
INVITED, BLANK, BEHIND_WORDS, PLAYING = range(4)


def is_play_again(question: str) -> bool:
    """Tell whether a question comes after the game."""
    return bool(re.search(r"\b(play again|another (game|go|round)|restart)\b", question.lower()))


def answer(question: str, tries: int) -> str:
    """Give a likely answer to `input()`, and another each time that the question comes back."""
    asked = question.lower()
    offered = re.findall(r"(\w+) ?(?:/|, | or )(?=\w)", asked.rpartition("(")[2])
    numbers = re.findall(r"\d+", asked)[:1]
    is_number = re.search(r"\b(how (many|old|fast)|age|number|speed|level)\b", asked)
    name = ["Sam"] if re.search(r"\b(name|who|call)", asked) else []
    guesses = [*name, *numbers, *offered[:1], *(["3"] if is_number else []), "Sam", "1", "y", ""]
    return guesses[tries % len(guesses)]


def start(game: "Game") -> "Steps[None]":
    """Make the moves that lead into play. The first run finds them."""
    if game.way_in is None:
        tried, game.way_in = yield from _explore(game)
        if tried == game.way_in:
            return
        before = game.run
        yield Restart(before.seed)
        game.run.notes, game.run.each_frame = before.notes, before.each_frame
        yield from game.open()
    for move in game.way_in:
        yield from _make(game, move)


def _explore(game: "Game") -> "Steps[tuple[list[Move], list[Move]]]":
    """Return the moves that were tried, and as many of them as got the furthest."""
    tried: list[Move] = []
    stages: list[int] = []
    seen: dict[str, int] = {}
    viewer = game.run.viewer
    while len(tried) < MAX_MOVES and PLAYING not in stages:
        # Each new screen gets Enter first.
        words = re.sub(r"[\W\d]+", "", game.words())
        seen[words] = seen.get(words, -1) + 1
        moves = _moves(game)
        # Waiting helps only a screen that has nothing of the game on it.
        if seen[words] >= len(moves) and stages[-1] == BEHIND_WORDS:
            break
        tried.append(moves[seen[words]] if seen[words] < len(moves) else None)
        yield from _make(game, tried[-1])
        stages.append(_stage(game))
        game.run.viewer = None
    game.run.viewer = viewer
    if max(stages) == INVITED:
        seen_words = f'the window still says "{game.words()[:120]}"'
        raise NotStarted("Enter, Space or a click to start the game", seen_words)
    return tried, tried[: stages.index(max(stages)) + 1]


def _moves(game: "Game") -> list[Move]:
    labels = game.labels()
    letters = re.findall(rf"{_PRESS} \W?(\w)\W? to (?:start|play|begin)", game.words().lower())
    buttons = [label.rect.center for label in labels if BUTTON.fullmatch(label.origin.words)]
    click = buttons or ([(400, 300)] if "click" in game.words().lower() else [])
    return [pygame.K_RETURN, *map(ord, letters), *click, pygame.K_SPACE]


def _make(game: "Game", move: Move) -> "Steps[None]":
    if move is None:
        yield from game.wait(1)
    else:
        yield from game.tap(move) if isinstance(move, int) else game.drag(move)
    # A start screen may end only when the key comes up, and be drawn once more even then.
    screen, flips = game.run.screen, game.run.screen.flips
    yield from game.until(lambda: screen.flips > flips, 0.2)
    if screen.flips == flips and game.run.wakes_at > game.now:
        yield from game.until(lambda: screen.flips > flips, game.run.wakes_at - game.now + 0.1)


def _stage(game: "Game") -> int:
    """Play has begun once something that the checks name is drawn, and nothing asks for a key."""
    named = [value for name, value in game.run.names.variables() if name in game.names]
    places = [thing for value in named if (thing := things.read(value))]
    is_invited = INVITATION.search(game.words())
    is_drawn = any(game.mark_at(thing) or things.fit(thing, game.marks()) for thing in places)
    if is_drawn:
        return BEHIND_WORDS if is_invited or MAY_INVITE.search(game.words()) else PLAYING
    return INVITED if is_invited else PLAYING if named and not places else BLANK
