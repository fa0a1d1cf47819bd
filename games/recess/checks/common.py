"""Judgements that assignments share. Teachers' copies of ours import them, so they stay."""

import re
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Rect, Surface, Vector2

from recess.checks.game import WINDOW, Call, Game, Steps
from recess.checks.things import Thing
from recess.checks.verdicts import Failed, Unsure, expect
from recess_drawing.surfaces import Mark

WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
# Any wording will do for an ending, except the other ending's.
CONTRARY = {"winning": r"\byou (lose|lost)\b", "losing": r"\byou (win|won)\b(?!['’])"}
# An ending is watched for this long, which outlasts the usual pause before a program quits.
LINGER = 5.2


def median(numbers: Sequence[float]) -> float:
    """Return the middle one. Importing `statistics` would make the page download more of Python."""
    return sorted(numbers)[len(numbers) // 2]


def phrases(game: Game) -> set[str]:
    """Return the window's texts without their numbers, so that a score is always the same one."""
    return {phrase(label.origin.words) for label in game.labels()} - {""}


def saying(game: Game) -> str:
    """Quote the window, for a message."""
    words = game.words()
    said = f'the window says "{words[:120]}"' if words else "there are no words in the window"
    for mark in (*game.buried(), *game.marks()):
        if (text := mark.origin.words.strip()) and text not in words:
            why = "is covered by something drawn later, or has the colour of what is behind it"
            if not mark.rect.colliderect(WINDOW):
                why = f"is drawn outside the window, at {mark.rect.topleft}"
            return f'{said}, and "{text[:60]}" {why}'
    return said


def expect_drawn(game: Game, thing: Thing, name: str) -> Mark:
    """Return what is drawn where a thing is. The check fails if nothing is."""
    mark = game.drawn_at(thing)
    if mark is None:
        is_buried = game.mark_at(thing, game.buried())
        why = (
            "the background is drawn over it" if is_buried else "nothing of its size is drawn there"
        )
        raise Failed(f"to see {name} at {thing.where()}", why)
    return mark


def expect_message(game: Game, before: set[str], kind: str) -> Steps[list[Mark]]:
    """Wait for words that were not among the `phrases` before, and return them."""

    def news() -> list[Mark]:
        return [label for label in game.labels() if phrase(label.origin.words) not in {"", *before}]

    yield from game.until(news, 2)
    expect(news(), f"a {kind} message", saying(game))
    text = " ".join(label.origin.words for label in news()).lower()
    expect(not re.search(CONTRARY.get(kind, "$^"), text), f"a {kind} message", saying(game))
    return news()


def is_moving(
    game: Game, find: Callable[[], Sequence[FRect]], *keys: int, seconds: float = 0.2
) -> Steps[bool]:
    """Hold each key in turn, and tell whether any of some things goes to a new place."""
    places = {thing.center for thing in find()}
    for key in keys or [0]:
        yield from game.hold(key, seconds) if key else game.wait(seconds)
        if any(thing.center not in places for thing in find()):
            return True
    return False


def expect_stop(game: Game, find: Callable[[], Sequence[FRect]], *keys: int) -> Steps[None]:
    """Fail unless things have stopped, whichever of the keys is held."""
    game.each_frame(None)
    game.release()
    yield from game.wait(0.3)
    moves = yield from is_moving(game, find, *keys)
    expect(not moves, "the game to stop", "things still moved")
    expect_open(game)


def expect_open(game: Game) -> None:
    """Fail if the program has closed, a moment after an ending that nobody could have read."""
    expect(not game.run.has_ended, "the window to stay open", "it closed")


def expect_staying_open(game: Game, seconds: float = LINGER) -> Steps[set[str]]:
    """Sit through an ending, and return the `phrases` of its last moments, which may blink."""
    yield from game.wait(seconds - 1.2)
    seen: set[str] = set()
    for _ in game.frames(1.2):
        seen |= phrases(game)
        yield from game.wait(0.1)
    if (asleep := game.run.time.wakes_at - game.now) > 0:
        yield from game.wait(min(asleep, 60) + 0.1)
    expect_open(game)
    return seen


def expect_own_words(won: set[str], lost: set[str]) -> None:
    """Fail if a win and a loss bring the very same words."""
    seen = f'losing also says "{" | ".join(sorted(won))[:120]}"'
    expect(not won or won != lost, "a winning message", seen)


def endless(game: Game) -> set[int]:
    """Return the sounds that were set to repeat for ever."""
    return set(game.run.mixer.endless)


def expect_once(game: Game, sounds: Sequence[int], event: str) -> None:
    """Fail if all of an event's sounds repeat for ever. One among others may be music."""
    is_endless = sounds and set(sounds) <= endless(game)
    expect(not is_endless, f"the sound for {event} to play once", "it repeats for ever")


def expect_calls(calls: list[Call], *names: str) -> None:
    """Fail unless each of some functions was called."""
    for name in names:
        is_called = any(call.name == name for call in calls)
        expect(is_called, f"a call of a function named {name}", "there was none")


def expect_steering(
    game: Game, name: str, keys: Sequence[int], prepare: Callable[[], object] = lambda: None
) -> Steps[None]:
    """Hold the keys for left, right, up and down in turn, and see a thing go each way."""
    for (way, heading), key in zip(WAYS.items(), keys, strict=True):
        game.did(f"Held {key_name(key)}")
        prepare()
        before = game.thing(name)
        yield from game.hold(key, 0.15)
        after = game.thing(name)
        step = Vector2(after.center) - before.center
        is_right = step.dot(heading) > max(4, abs(step.cross(heading)))
        expect(is_right, f"the {name} to move {way}", went(before, after))
        yield from game.wait(0.1)


def key_name(key: int) -> str:
    """Name a key, for a message."""
    name = pygame.key.name(key)
    return f"the {name} arrow" if name in WAYS else name.title()


def went(before: Thing, after: Thing) -> str:
    """Say how a thing moved, for a message."""
    if before.where() == after.where():
        return f"it stayed at {after.where()}"
    return f"it went from {before.where()} to {after.where()}"


def expect_facing(left: list[Mark], right: list[Mark], name: str) -> None:
    """Judge the pictures of a thing going each way. The briefs have all art face right."""
    mirrored = [{mark.origin.is_mirrored for mark in marks} for marks in (left, right)]
    if mirrored == [{True}, {False}]:
        return
    expected = f"{name} to face the way of the key"
    expect(mirrored != [{False}, {True}], expected, "the picture faces backwards")
    expect(all(len(each) == 1 for each in mirrored), expected, "the picture keeps turning round")
    lefts, rights = ({m.origin.file or m.look() for m in marks} for marks in (left, right))
    expect(not lefts & rights, expected, "the picture did not turn round")
    raise Unsure(f"The picture of {name} changes, but only a person can tell which way it faces.")


def picture_of(game: Game, thing: Thing) -> Mark | None:
    """Find the picture from a file that is nearest to a thing's middle, if any is near."""
    near = [m for m in game.marks() if m.origin.file and thing.distance(m.rect) < 60]
    own = [mark for mark in near if mark.rect.w < 400 and not mark.origin.words]
    return min(own[::-1], key=lambda mark: thing.distance(mark.rect) // 4, default=None)


def size_of(mark: Mark, title: str, wanted: float) -> float:
    """Return the share of its picture's size at which a thing is drawn."""
    if not mark.origin.art_size:
        raise Unsure(f"The picture of {title} is turned, so its size cannot be measured.")
    shares = [mark.rect.size[axis] / mark.origin.art_size[axis] for axis in (0, 1)]
    return max(shares, key=lambda share: abs(share - wanted))


def expect_background(game: Game) -> None:
    """Fail unless a wide picture from a file is drawn."""
    has_one = any(mark.origin.file and mark.rect.w > WINDOW.w / 2 for mark in game.marks())
    expect(has_one, "a picture as the background", "there is none")


def scenery(game: Game, files: Sequence[str]) -> dict[str, list[Rect]]:
    """Find the copies of each layer that is drawn."""
    found: dict[str, list[Rect]] = {file.lower(): [] for file in files}
    for mark in game.marks():
        if (file := mark.origin.file.lower()) in found and mark.surface:
            # Where the whole picture would be, if only a part of it is drawn.
            whole = mark.area and mark.surface.get_rect(x=mark.rect.x - mark.area.x)
            found[file].append(whole or mark.rect)
    return {file: copies for file, copies in found.items() if copies}


def slide(before: list[Rect], after: list[Rect]) -> int:
    """Measure how far a layer went, though its copies may have changed places."""
    width = max(1, before[0].w)

    def step(old: Rect, new: Rect) -> int:
        return (new.x - old.x + width // 2) % width - width // 2

    least = min((step(old, new) for old in before for new in after), key=abs)
    # Rounding can leave two copies a pixel too close, and then each seems to be the other, still.
    return least or step(*(max(rects, key=lambda rect: rect.x) for rects in (before, after)))


def leap(game: Game, find: Callable[[], FRect], seconds: float, most: float) -> Steps[Vector2]:
    """Return a jump's height and time. Its key is let go in time, or as it falls or is too high."""
    start, began = find().bottom, game.now
    height = 0.0
    for _ in game.frames(3):
        yield
        now = start - find().bottom
        if now < height or now > most or game.now > began + seconds:
            game.release()
        height = max(height, now)
        if now < 3 < height - 5 or (game.now > began + 0.3 and not height):
            break
    game.release()
    return Vector2(height, game.now - began)


def differences(before: Surface, after: Surface, within: Rect | FRect | None = None) -> pygame.Mask:
    """Mark the pixels that differ between two photographs, in the whole or in a part."""
    area = before.get_rect().clip(within or before.get_rect())
    one, other = before.subsurface(area), after.subsurface(area)
    mask = pygame.mask.from_threshold(one, (0, 0, 0), (3, 3, 3, 255), other)
    mask.invert()
    return mask


def phrase(text: str) -> str:
    """Leave out a text's numbers and punctuation."""
    return re.sub(r"[\W\d]+", " ", text).strip()
