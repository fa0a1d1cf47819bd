"""The second half of a sentence that begins "When" or "After". Each makes its event happen."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from pygame import Rect, Vector2

from recess.checks import common
from recess.checks.common import LINGER, WAYS, phrase, phrases, saying, went
from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.events import EVENTS, Event, Series, Touch, Wait, reaction
from recess.checks.sentences.looks import area_of, look_of, pose
from recess.checks.sentences.stage import PAUSE, Part, Stage, Track, follow, key_words, refuge
from recess.checks.sentences.words import has_words
from recess.checks.verdicts import Failed, Unsure, expect
from recess_drawing.surfaces import Mark

Outcome = Callable[..., Steps[None]]
ENDINGS = "stops", "ends"
# A player who has three lives, and is safe at first, loses after this many hits.
LIVES = 4


def play(game: Stage, part: Part, outcome: Outcome, *blanks: Any) -> Steps[None]:
    """Try an event and its outcome, and again on others of a list, while the game lasts."""
    yield from game.begin()
    game.run.notes["is_spent"] = True
    event: Event = EVENTS[part.name](game, part)
    is_once = not event.can_repeat or _is_ending(game, part) or outcome not in REPEATED
    has_list = any(map(game.is_list, part.filling("thing")))
    looks: list[object] = []
    for turn, event.index in enumerate([None] if is_once else [0, -1, None][: 2 + has_list]):
        if turn and not (has_list or (yield from _can_go_again(game, event, looks))):
            return
        if event.can_repeat:
            game.top_up()
        try:
            if outcome not in (sounds, sounds_its_own):
                yield from event.prepare()
            looks = _looks(game, event)
            yield from outcome(game, event, *blanks)
        except Failed:
            # An ending that comes too soon is another sentence's to report.
            if not turn or (yield from game.is_alive()):
                raise
            return
        game.keep_safe()


def _is_ending(game: Stage, event: Part) -> bool:
    return any(parts[0] == event and parts[-1].name in ENDINGS for parts in game.story)


def _looks(game: Stage, event: Event) -> list[object]:
    marks = (game.mark_at(track.last) for track in event.tracks if track.look() is not None)
    return [mark and (mark.origin.file or mark.rect.size) for mark in marks]


def _can_go_again(game: Stage, event: Event, looks: list[object]) -> Steps[bool]:
    """A key that has been picked up cannot be, a second time."""
    yield from game.wait(0.5)
    is_same = _looks(game, event) == looks
    return is_same and not any(a.last.colliderect(b.last) for a, b in pairwise(event.tracks))


def _subject(game: Stage, event: Event, name: str) -> Steps[Track]:
    for track in event.tracks:
        if track.name == name:
            return track
    return (yield from follow(game, name))


def _change(game: Stage, event: Event, name: str, sign: int, amount: float | None) -> Steps[None]:
    before = game.number(name)
    lives = game.number("lives") if sign < 0 and game.has_own_lives() else None

    def has_changed() -> bool:
        is_spared = lives is not None and game.number("lives") < lives
        return sign * (game.number(name) - before) > 0 or is_spared

    yield from event.happen(has_changed)
    # The game may pause for effect first.
    yield from game.until(has_changed, 1.5)
    yield from game.wait(0.2 if amount else 0)
    if lives is not None and game.number("lives") == lives - 1:
        return
    change, way = sign * (game.number(name) - before), "up" if sign > 0 else "down"
    expected = f"{name} to go {way}{f' by {amount:g}' if amount else ''}, from {before:g}"
    is_right = abs(change - amount) < 0.01 if amount else change > 0
    expect(is_right, expected, f"it is {game.number(name):g}")


def goes_up(game: Stage, event: Event, name: str, amount: float | None = None) -> Steps[None]:
    return _change(game, event, name, 1, amount)


def goes_down(game: Stage, event: Event, name: str, amount: float | None = None) -> Steps[None]:
    return _change(game, event, name, -1, amount)


def stays_the_same(game: Stage, event: Event, name: str) -> Steps[None]:
    # A number that is kept from going below 0 needs something to lose.
    game.set_number(name, game.number(name) or 2)
    yield
    before = game.number(name)
    yield from event.happen(lambda: game.number(name) != before)
    now = game.number(name)
    expect(now == before, f"{name} to stay at {before:g}", f"it is {now:g}")


def vanishes(game: Stage, event: Event, name: str, may_move: bool = False) -> Steps[None]:
    track = yield from _subject(game, event, name)
    is_listed, start = game.is_list(name), track.last
    parts, travel, has_escaped = _parts_at(game, Rect(start)), track.travel.copy(), False

    def has_gone() -> bool:
        nonlocal has_escaped
        now = track.look()
        if now is None or (track.has_leapt and (may_move or is_listed)):
            return not has_escaped
        # One that flies on is taken away at the edge, and not for the touch.
        if is_listed and isinstance(event, Touch) and travel.distance_to(track.travel) > 40:
            has_escaped |= not WINDOW.contains(now)
        if is_listed or not parts:
            return False
        place = start if may_move and track.travel.length() < 12 else now
        return not _parts_at(game, Rect(place)) >= parts and WINDOW.contains(place) == (
            track.has_leapt is False
        )

    yield from event.happen(has_gone)
    # The player may be standing on it, or carrying it.
    for other in (each for each in event.tracks if each is not track and not has_gone()):
        other.put(refuge(other.last, [track.last]))
    expected = f"{track.title} to {'vanish or move away' if may_move else 'vanish'}"
    seen = f"it stayed in the list {name}" if is_listed else "it is still there"
    expect((yield from game.until(has_gone, 1)), expected, seen)
    if game.gun(name) and isinstance(event, Touch) and event.index is None:
        # Removing a shot once for each is a crash, unless they are neighbours and one is skipped.
        yield from event.prepare()
        game.did(f"Put two of the {event.tracks[0].name} on {track.title} at once")
        game.each_frame(None)
        for thing in game.crowd(event.tracks[0].name)[:3:2]:
            game.move(thing, event.tracks[1].last.center)
        yield from game.wait(0.1)


def _parts_at(game: Stage, area: Rect) -> Counter[tuple[str, int, int]]:
    near = (mark for mark in game.marks() if area.inflate(30, 30).contains(mark.rect))
    return Counter((mark.origin.file, *mark.rect.size) for mark in near if not mark.origin.words)


def goes_away(game: Stage, event: Event, name: str) -> Steps[None]:
    return vanishes(game, event, name, may_move=True)


def goes_back(game: Stage, event: Event, name: str, place: str) -> Steps[None]:
    track, area = (yield from _subject(game, event, name)), area_of(place)

    def is_back() -> bool:
        now = track.look()
        return now is not None and track.has_leapt and bool(area.collidepoint(now.center))

    yield from event.happen(is_back)
    # It may wait for a moment first, and has to stay once it is there.
    has_come = (yield from game.until(is_back, 3)) and (
        yield from game.until(lambda: 0, 0.001)
    ) == 0
    now = game.one(name)
    is_there = has_come and area.inflate(30, 30).collidepoint(now.center)
    expect(is_there, f"{track.title} {place}", f"it is at {now.where()}")


def goes(game: Stage, event: Event, name: str, way: str) -> Steps[None]:
    track = yield from _subject(game, event, name)
    furthest = Vector2(track.travel).dot(WAYS[way])

    def has_gone() -> bool:
        nonlocal furthest
        track.look()
        furthest = min(furthest, track.travel.dot(WAYS[way]))
        return track.travel.dot(WAYS[way]) > furthest + 8

    start = track.last
    yield from event.happen(has_gone)
    has_moved = yield from game.until(has_gone, 0.3)
    expect(has_moved, f"{track.title} to move {way}", went(start, track.last))


def changes_picture(game: Stage, event: Event, name: str) -> Steps[None]:
    track = yield from _subject(game, event, name)
    before = look_of(game, track)
    expect(before, f"a picture of {track.title}", "none is drawn where its rect is")

    def has_changed() -> bool:
        return pose(look_of(game, track)) not in (None, pose(before))

    yield from event.happen(has_changed)
    yield from game.wait(0.1)
    is_new = yield from game.until(has_changed, 0.5)
    expect(is_new, f"the picture of {track.title} to change", "it stayed the same")


def speeds_up(game: Stage, event: Event, name: str) -> Steps[None]:
    before = (yield from (yield from _subject(game, event, name)).velocity(0.2)).length()
    yield from event.happen(reaction(game, event))
    yield from game.wait(0.1)
    game.keep_safe()
    track = yield from follow(game, name, -1)
    after = (yield from track.velocity(0.2, patience=3)).length()
    expected = f"{track.title} to go faster than {before:.0f} pixels a second"
    expect(after > before * 1.02, expected, f"it went {after:.0f}")


def multiplies(game: Stage, event: Event, name: str) -> Steps[None]:
    before = len(game.items(name))
    yield from event.happen(lambda: len(game.items(name)) > before)
    has_more = yield from game.until(lambda: len(game.items(name)) > before, 1)
    expect(has_more, f"more than {before} in the list {name}", f"saw {len(game.items(name))}")


def _news_finder(game: Stage) -> Callable[[], list[Mark]]:
    """Return a function that lists the text that was not there, whatever its numbers."""
    before = {"", *phrases(game), *game.run.notes.get("phrases", ())}
    return lambda: [label for label in game.labels() if phrase(label.origin.words) not in before]


def _play_out(game: Stage, event: Event, is_done: Callable[[], object]) -> Steps[None]:
    """Make an event happen, and again for each life if it should end the game."""
    yield from event.happen(is_done)
    for _ in range(LIVES - 1 if _is_ending(game, event.part) else 0):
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
    for _ in range(LIVES - 1 if _is_ending(game, event.part) else 0):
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
    finder = _news_finder(game)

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
    news = _news_finder(game)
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
    before, news = phrases(game), _news_finder(game)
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


def _listen(game: Stage, event: Event) -> Steps[list[int]]:
    """List an event's sounds, but for those of the steps that lead up to it."""
    if isinstance(event, Series):
        # An ending that comes early or late is another sentence's to report.
        quiet = 0
        for _ in range(400):
            left = event.left()
            yield from event.take_step()
            quiet = event.step.quiet if left > 0 else quiet
            if left < -1 or not (yield from game.is_alive()):
                break
            if left == 1 and not _is_ending(game, event.part):
                break
        yield from game.wait(0.5)
        return [sound for sound in game.sounds[quiet:] if sound not in game.sounds[:quiet]]
    yield from event.prepare()
    quiet = len(game.sounds)
    yield from _play_out(game, event, lambda: game.sounds[event.quiet :])
    game.keep_safe()
    # The program may pause between two sounds.
    yield from game.wait(0.5 + min(PAUSE, max(0, game.run.wakes_at - game.now)))
    return game.sounds[quiet:]


def _expect_sounds(game: Stage, event: Event, count: int, taken: set[int]) -> Steps[set[int]]:
    played = yield from _listen(game, event)
    own = Counter(sound for sound in played if sound not in taken)
    expected = "a sound of its own" if count == 1 else f"{count} sounds of its own"
    seen = f"only {len(own)} played" if own else "no new sound played" if played else "none played"
    expect(len(own) >= count, expected if taken or count > 1 else "a sound", seen)
    times = sorted(own.values())[count - 1]
    expect(times <= 3, "its sound to play once", f"it played {times} times")
    # One more sound than is asked for may be music.
    is_endless = len(own.keys() - common.endless(game)) < count
    expect(not is_endless, "its sound to play once", "it repeats for ever")
    return set(own)


def sounds(game: Stage, event: Event) -> Steps[None]:
    yield from _expect_sounds(game, event, 1, set())


def sounds_its_own(game: Stage, event: Event, count: int = 1) -> Steps[None]:
    taken = {sound for part, own in game.owned.items() if part != event.part for sound in own}
    game.owned[event.part] = yield from _expect_sounds(game, event, count, taken)


def plays_again(game: Stage, key: str) -> Steps[None]:
    endings = [parts[0] for parts in game.story if parts[-1].name in ENDINGS]
    if not endings:
        raise Unsure("No sentence says what stops the game, so Check cannot end it.")
    yield from game.begin()
    game.run.notes["is_spent"] = True
    starts = {name: game.number(name) for name in game.filling("variable")}
    event = EVENTS[endings[0].name](game, endings[0])
    yield from event.prepare()
    news = _news_finder(game)
    yield from _play_out(game, event, news)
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


REPEATED = goes_up, goes_down, vanishes, goes_away, goes_back, changes_picture
