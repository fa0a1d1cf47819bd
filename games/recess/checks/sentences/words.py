"""Sentences about a game's words and numbers, and about its functions."""

import re
from collections.abc import Callable

from recess.checks.common import expect_calls, phrases, saying
from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.places import area_of
from recess.checks.sentences.series import means_of
from recess.checks.sentences.stage import Stage, key_words, try_to
from recess.checks.starting import BUTTON
from recess.checks.things import is_list
from recess.checks.verdicts import Failed, Unsure, expect
from recess_drawing.surfaces import Mark

ARROWS = r"ARROW|\b(UP|DOWN|LEFT|RIGHT)\b|[←↑→↓]"


def has_words(labels: list[Mark], words: str) -> bool:
    """Tell whether text has some words, or one of a choice, whatever its capitals and commas."""
    text = " ".join(label.origin.words for label in labels)
    choices = (re.findall(r"[^\W\d]+|\d+", each) or [each] for each in words.split(" or "))
    patterns = (r"\W*".join(map(re.escape, parts)) for parts in choices)
    return any(re.search(rf"(?i)(?<!\d){pattern}(?!\d)", text) for pattern in patterns)


def _look_for(game: Stage, is_seen: Callable[[], object]) -> Steps[bool]:
    """Look on the first screen, on any that follow, and in play."""
    if "began" not in game.run.notes:
        yield from game.open()
        for _ in range(2):
            if (yield from game.until(is_seen, 0.7)):
                return True
            yield from game.enter()
        yield from game.restart()
    yield from game.begin()
    return (yield from game.until(is_seen, 1.5))


def says(game: Stage, words: str) -> Steps[None]:
    is_said = yield from _look_for(game, lambda: has_words(game.labels(), words))
    expect(is_said, f'to see "{words}"', saying(game))


def does_not_say(game: Stage, words: str) -> Steps[None]:
    yield from game.begin()
    found = [label for label in game.labels() if has_words([label], words)]
    # Instructions may have the words in a longer line.
    is_alone = any(len(label.origin.words) < len(words.split(" or ")[0]) + 5 for label in found)
    is_said = found and (is_alone or not (yield from game.is_alive(0.5)))
    expect(not is_said, f'not to see "{words}" yet', saying(game))


def _key_finder(game: Stage, keys: str) -> Callable[[], bool]:
    """Return a test of whether the screen has named some keys by now."""
    texts: set[str] = set()

    def has_named() -> bool:
        texts.add(game.words().upper())
        text = " ".join(texts)
        letters = "".join(key for key in keys.split(", ") if len(key) == 1)
        named = "".join(re.findall(rf"(?<!')\b[{letters}WASD]+\b", text))
        others = {"arrows": ARROWS, "Enter": "ENTER|RETURN", "Escape": "ESC"}
        patterns = (others.get(key, key.upper()) for key in keys.split(", ") if len(key) > 1)
        return set(letters) <= set(named) and all(re.search(each, text) for each in patterns)

    return has_named


def names_keys(game: Stage, keys: str) -> Steps[None]:
    is_named = yield from _look_for(game, _key_finder(game, keys))
    expect(is_named, f"words that name the keys: {keys}", saying(game))


def _leave_screen(game: Stage, key: str) -> Steps[bool]:
    """Try each of a choice of keys, until some of the screen's words go."""
    words = phrases(game)
    for choice in key.split(" or "):
        if choice == "Click":
            buttons = (m.rect for m in game.labels() if BUTTON.fullmatch(m.origin.words))
            yield from game.point(next(buttons, WINDOW).center)
        yield from game.strike(choice)
        if (yield from game.until(lambda: words - phrases(game), 0.5)):
            return True
    return False


def _find_title(game: Stage, key: str, keys: str) -> Steps[None]:
    yield from game.open()
    has_named, seen = _key_finder(game, keys) if keys else game.words, saying(game)
    # The keys may come on a second screen.
    for _ in range(3):
        if (yield from game.until(has_named, 1.5)):
            return
        yield from _leave_screen(game, key)
    raise Failed(f"a start screen that names {keys}" if keys else "a start screen", seen)


def waits(game: Stage, key: str, keys: str = "") -> Steps[None]:
    yield from _find_title(game, key, keys)
    title = phrases(game)
    game.did("Tried the keys on the start screen")
    # Things may show off by themselves there, and other keys may start the game too.
    if not (yield from game.changes(0.2)):
        moves = yield from game.is_alive(0.01)
        if title - phrases(game):
            yield from game.restart()
            yield from _find_title(game, key, keys)
        else:
            expect(not moves, f"the game to wait for {key_words(key)}", "something moved")
    game.did(f"Pressed {key_words(key)}")
    for _ in range(3):
        if (yield from _leave_screen(game, key)):
            return
    raise Failed("the start screen to go", saying(game))


def starts_as(game: Stage, name: str, value: float) -> Steps[None]:
    yield from game.start()
    expect(game.number(name) == value, f"{name} to be {value:g}", f"it is {game.number(name):g}")


def shows(game: Stage, name: str) -> Steps[None]:
    def is_shown() -> bool:
        value = abs(game.number(name))
        return any(abs(number - value) < 1 for number in game.numbers())

    def expect_shown() -> Steps[None]:
        has_shown = yield from game.until(is_shown, 1.5)
        expect(has_shown, f"to see the {name}, {game.number(name):g}", saying(game))

    yield from game.begin()
    yield from expect_shown()
    game.run.notes["is_spent"] = True
    first, shown = game.number(name), game.numbers()
    trial = next(first + more for more in (2, *range(3, 99)) if first + more not in shown)
    game.set_number(name, trial)
    yield
    if game.number(name) != first and (yield from game.until(is_shown, 0.2)):
        return
    # Its words may be made only when it changes.
    event = means_of(game, name)
    if not event:
        raise Unsure(f"No sentence says how {name} changes, so Check cannot see it change.")
    yield from game.begin()
    yield from try_to(event.prepare())
    yield from try_to(event.happen(lambda: game.number(name) != first))
    yield from expect_shown()


def counts_down(game: Stage, seconds: float, place: str) -> Steps[None]:
    yield from game.open()
    doing = "Started the game"
    if game.cast and not (yield from game.is_alive(0.01)):
        # The time spent on a start screen must not count.
        yield from game.wait(2)
        doing = "Waited at the start screen, started"
    yield from game.start()
    # A clock may wait for the first move.
    if game.cast and not (yield from game.is_alive(0.01)):
        yield from game.restart()
        yield from game.start()
    began = game.now - 0.1
    game.run.notes |= {"layouts": [{name: game.crowd(name) for name in game.cast}]}
    game.keep_safe()

    def is_shown() -> bool:
        left = began + seconds - game.now
        return any(abs(time - left) < 1.25 for time in game.times(area_of(place)))

    for share in 0.015, 0.17, 0.45, 0.68, 0.83:
        yield from game.wait(began + seconds * share - game.now)
        game.did(f"{doing}, and waited {seconds * share:.1f} seconds")
        seen = saying(game)
        has_shown = yield from game.until(is_shown, 0.6 if share > 0.3 else 0)
        expect(has_shown, f"to see about {seconds * (1 - share):.0f} {place}", seen)


def calls(game: Stage, *names: str) -> Steps[None]:
    with game.calls(*names) as made:
        yield from game.begin()
        game.did("Used the keys and the mouse, and watched which functions ran")
        for step in _use_everything(game):
            if any(call.name == names[-1] and set(names[:-1]) <= call.within for call in made):
                return
            yield step
    expect_calls(made, *names)
    raise Failed(f"{names[0]} to call {names[-1]}", "it was called from somewhere else")


def _use_everything(game: Stage) -> Steps[None]:
    yield from game.wait(0.1)
    game.run.notes["is_spent"] = True
    x, y = WINDOW.center
    yield from game.drag((x, y), (x + 25, y), (x + 50, y))
    lists = [name for name, value in game.run.names.variables() if is_list(value)]
    firsts = (thing for name in [*game.cast, *lists] for thing in game.in_view(name)[:1])
    for place in *(thing.center for thing in firsts), (5, 5):
        yield from game.drag(place)
    for key, way in [*game.all_controls(), *((key, "") for key in game.filling("key"))]:
        yield from game.strike(key, 0.05, way)
    yield from game.wait(2)
