"""Outcomes that are a message, or the end of the game."""

import re
from collections.abc import Callable
from typing import Any

from pygame import Rect

from recess.checks import common
from recess.checks.common import LINGER, phrase, phrases, saying
from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.events import Event, Touch, Wait
from recess.checks.sentences.places import area_of
from recess.checks.sentences.series import EVENTS
from recess.checks.sentences.stage import Part, Stage, key_words
from recess.checks.sentences.words import has_words
from recess.checks.verdicts import Failed, Unsure, expect
from recess_drawing.surfaces import Mark

ENDINGS = "stops", "ends"
# A player who has three lives, and is safe at first, loses after this many hits.
LIVES = 4


def is_ending(game: Stage, event: Part) -> bool:
    return any(parts[0] == event and parts[-1].name in ENDINGS for parts in game.story)


def news_finder(game: Stage) -> Callable[[], list[Mark]]:
    """Return a function that lists the text that was not there, whatever its numbers."""
    before = {"", *phrases(game), *game.run.notes.get("phrases", ())}
    return lambda: [label for label in game.labels() if phrase(label.origin.words) not in before]


def play_out(game: Stage, event: Event, is_done: Callable[[], object]) -> Steps[None]:
    """Make an event happen, and again for each life if it should end the game."""
    yield from event.happen(is_done)
    for _ in range(LIVES - 1 if is_ending(game, event.part) else 0):
        if not (yield from game.is_alive()):
            return
        yield from event.again(is_done)


def comes_to_say(game: Stage, event: Event, words: str, place: str = "anywhere") -> Steps[None]:
    before, was_said = {label.origin.words for label in game.labels()}, saying(game)
    olds = set(map(phrase, before)) if not re.search(r"\d", words) else set()

    def news() -> list[Mark]:
        found = [m for m in game.labels() if m.origin.words not in before]
        found = [label for label in found if phrase(label.origin.words) not in olds]
        return found if has_words(found, words) else []

    was_early = has_words(game.labels(), words)
    yield from event.happen(news)
    for _ in range(LIVES - 1 if is_ending(game, event.part) else 0):
        if not (yield from game.until(news, 0.5)):
            yield from event.again(news)
    if not (yield from game.until(news, 2)):
        seen = f"that came too soon: {was_said}" if was_early else saying(game)
        raise Failed(f'to see "{words}"', seen)
    own = [label for label in news() if has_words([label], words)] or news()
    is_there = any(area_of(place).inflate(60, 60).colliderect(label.rect) for label in own)
    expect(is_there, f'"{words}" {place}', f"it is at {own[0].rect.center}")


def shows_message(game: Stage, event: Event) -> Steps[None]:
    olds: dict[str, Rect] = {}
    # Words may blink.
    for _ in game.frames(0 if isinstance(event, Wait) else 1.2):
        olds |= {label.origin.words: label.rect for label in game.labels()}
        yield from game.wait(0.1)
    game.run.notes["phrases"] = set(map(phrase, olds))
    finder = news_finder(game)

    def news() -> list[Mark]:
        # "Key: yes" is a reading, and not a message.
        return [m for m in finder() if not re.fullmatch(r"[\w ]+: *\w+", m.origin.words)]

    yield from event.happen(news)
    expect((yield from game.until(news, 2)), "a different message", saying(game))
    under = [label.rect for label in game.labels() if label.origin.words in olds]
    for rect in (label.rect for label in news()):
        is_clear = rect.inflate(0, -rect.h * 0.8).collidelist(under) < 0
        expect(is_clear, "the new words in place of the old", "one is drawn on top of the other")


def goes_on(game: Stage, event: Event) -> Steps[None]:
    yield from event.happen(lambda: game.run.has_ended)
    expect((yield from game.is_alive()), "the game to go on", "it stopped")


def stops(game: Stage, event: Event) -> Steps[None]:
    if event.can_repeat or isinstance(event, Wait):
        seen = "it had stopped already" if game.now > 6 else "nothing moved"
        expect((yield from game.is_alive(0.3)), "the game to be going on until then", seen)
        yield from event.prepare() if event.can_repeat else ()
    news = news_finder(game)
    yield from event.happen(lambda: news() or game.run.has_ended)
    doing = game.doing
    for lives in range(LIVES, 0, -1):
        game.keep_safe()
        # The window may shake for a moment.
        if news() and (yield from game.changes(0.05)):
            yield from game.wait(1.2)
        if not (game.has_movers and (yield from game.changes(3.2))):
            yield from _expect_no_control(game, news)
            return
        if lives > 1:
            yield from event.again(lambda: news() or game.run.has_ended)
    game.did(doing)
    raise Failed("the game to stop", "things still moved")


def _expect_no_control(game: Stage, news: Callable[[], object]) -> Steps[None]:
    """Try each key. One that takes the message away has begun a new game, which is allowed."""
    game.each_frame(None)
    guns = {name: key for name in game.cast if (key := game.gun(name))}
    for key, way in [*game.all_controls()[:6], *((key, "") for key in guns.values())]:
        places, had_news = game.places(), news()
        yield from game.strike(key, 0.07, way)
        if had_news and not (yield from game.until(news, 1)):
            game.run.notes["is_new_game"] = True
            return
        expect(len(game.places()) <= len(places), "no more shots", f"{key_words(key)} fired one")
        moved = [thing for thing in game.places() if thing not in places]
        expect(not moved, "the game to stop", f"{key_words(key)} still moved something")


def ends(game: Stage, event: Event, kind: str) -> Steps[None]:
    before, news = phrases(game), news_finder(game)
    statics = {name: game.crowd(name) for name in game.cast if not game.controls(name)}
    finish = game.run.notes["began"] + max([0, *(each[0] for each in game.said("Wait"))]) + 1.5
    try:
        yield from stops(game, event)
    except Failed:
        if kind == "winning" and isinstance(event, Touch) and _is_new_level(game, event, statics):
            return common.expect_open(game)
        yield from common.expect_message(game, before, kind)
        raise
    if game.run.notes.get("is_new_game"):
        return None
    yield from common.expect_message(game, before, kind)
    first, times = {phrase(label.origin.words) for label in news()}, game.times()
    yield from game.wait(1.2)
    is_counting = (
        game.said("counts_down") and game.times() != times and len(game.times()) == len(times)
    )
    expect(not is_counting, "the clock to stop", "it went on counting")
    game.did(f"{game.doing}, and waited")
    # A win has to outlast the time limit.
    seconds = max(LINGER - 1.2 - 3.2 * game.has_movers, finish - game.now, 1.2)
    words = (yield from common.expect_staying_open(game, seconds)) - before
    expect(words, f"the {kind} message to stay", saying(game))
    game.endings[kind] = words
    if kind == "winning":
        lost = game.endings.get("losing", set())
        common.expect_own_words(words, lost)
        expect(not words & lost - first, "the win to last", saying(game))
    return None


def _is_new_level(game: Stage, event: Event, statics: dict[str, Any]) -> bool:
    """Where nothing moves by itself, a win may lead on to a level that is laid out afresh."""
    player = event.tracks[0].last
    return not game.has_movers and any(
        now.distance(old) > 30 and now.distance(player) > 100 and WINDOW.colliderect(now)
        for name, olds in statics.items()
        for old, now in zip(olds, game.crowd(name), strict=False)
    )


def plays_again(game: Stage, key: str) -> Steps[None]:
    endings = [parts[0] for parts in game.story if parts[-1].name in ENDINGS]
    if not endings:
        raise Unsure("No sentence says what stops the game, so Check cannot end it.")
    yield from game.begin()
    game.run.notes["is_spent"] = True
    starts = {name: game.number(name) for name in game.filling("variable")}
    event = EVENTS[endings[0].name](game, endings[0])
    yield from event.prepare()
    news = news_finder(game)
    yield from play_out(game, event, news)
    yield from game.wait(1)
    game.did(f"{game.doing}, and pressed {key_words(key)}")
    expect(not (yield from game.is_alive(0.2)), "the game to stop", "things still moved")
    for _ in range(3):
        yield from game.strike(key)
        numbers = {name: game.number(name) for name in starts}
        if (yield from game.is_alive()):
            break
    else:
        raise Failed("a new game", "nothing moved")
    for name, value in starts.items():
        expect(numbers[name] == value, f"{name} to be {value:g} again", f"it is {numbers[name]:g}")
