"""The second half of a sentence that begins "When" or "After". Each makes its event happen."""

from collections import Counter
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from pygame import Rect, Vector2

from recess.checks.common import WAYS, went
from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.endings import is_ending
from recess.checks.sentences.events import Event, Touch, reaction
from recess.checks.sentences.listening import sounds, sounds_its_own
from recess.checks.sentences.pictures import look_of, pose
from recess.checks.sentences.places import area_of, refuge
from recess.checks.sentences.series import EVENTS
from recess.checks.sentences.stage import Part, Stage
from recess.checks.sentences.track import Track, follow
from recess.checks.verdicts import Failed, expect

Outcome = Callable[..., Steps[None]]


def play(game: Stage, part: Part, outcome: Outcome, *blanks: Any) -> Steps[None]:
    """Try an event and its outcome, and again on others of a list, while the game lasts."""
    yield from game.begin()
    game.run.notes["is_spent"] = True
    event: Event = EVENTS[part.name](game, part)
    is_once = not event.can_repeat or is_ending(game, part) or outcome not in REPEATED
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
    has_come = yield from game.until(is_back, 3)
    if has_come:
        yield from game.wait(0.001)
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


REPEATED = goes_up, goes_down, vanishes, goes_away, goes_back, changes_picture
