"""Sentences about layers of scenery that slide by."""

from itertools import pairwise

from pygame import Rect

from recess.checks.common import WAYS, median, phrases, scenery, slide
from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.stage import Stage, key_words
from recess.checks.sentences.track import expect_speed
from recess.checks.verdicts import Failed, expect


def _layers(game: Stage, files: str) -> dict[str, list[Rect]]:
    return scenery(game, files.split(", "))


def _longest_step(steps: list[int]) -> float:
    """Return the most that a layer can move in a frame and not be seen to jump."""
    return 2 * median([abs(step) for step in steps if step] or [0]) + 8


def _slides(game: Stage, files: str, seconds: float) -> Steps[dict[str, list[int]]]:
    """List the steps that each layer takes."""
    before = _layers(game, files)
    expect(before, f"to see {files.split(', ')[0]}", "it is not drawn")
    steps: dict[str, list[int]] = {file: [] for file in before}
    for _ in game.frames(seconds):
        yield
        after = before | _layers(game, files)
        for file in steps:
            steps[file].append(slide(before[file], after[file]))
        before = after
    return steps


def scrolls(game: Stage, key: str, files: str, way: str, low: float, high: float) -> Steps[None]:
    yield from game.begin()
    game.did(f"Held {key_words(key)}")
    game.push(key)
    yield from game.wait(0.2)
    totals = {}
    for file, steps in (yield from _slides(game, files, 0.5)).items():
        # A jump is for `scrolls_for_ever` to report.
        total = sum(step for step in steps if abs(step) <= _longest_step(steps))
        seen = f"it slid {'right' if total > 0 else 'left'}" if total else "it stayed still"
        expect(total * WAYS[way][0] > 0, f"{file} to slide {way}", seen)
        totals[file] = abs(total)
        expect_speed(abs(total) * 2, low, high, file)
    seen = ", ".join(f"{file} slid {total} pixels" for file, total in totals.items())
    is_in_order = all(slow < fast - 1 for slow, fast in pairwise(totals.values()))
    expect(is_in_order, "the first to be the slowest, and the last the fastest", seen)
    game.release()
    game.did(f"Let go of {key_words(key)}")
    # It may take a moment to slow down.
    for _ in game.frames(1):
        if not any(map(any, (yield from _slides(game, files, 0.25)).values())):
            return
    raise Failed("the scenery to be still", "it slid")


def _first_gap(copies: list[Rect]) -> int | None:
    covered = 0
    for rect in sorted(copies, key=lambda rect: rect.x):
        if rect.x <= covered + 1:
            covered = max(covered, rect.right)
    return None if covered >= WINDOW.w - 1 else covered


def scrolls_for_ever(game: Stage, key: str, files: str) -> Steps[None]:
    yield from game.begin()
    game.run.notes["is_spent"] = True
    game.did(f"Held {key_words(key)} until all the scenery had gone by")
    before, words = _layers(game, files), phrases(game)
    expect(before, f"to see {files.split(', ')[0]}", "it is not drawn")
    steps: dict[str, list[int]] = {file: [] for file in before}
    travel, began, slid_at = dict.fromkeys(before, 0), game.now, game.now
    game.push(key)
    for _ in game.frames(30):
        yield
        after, is_far = _layers(game, files), max(travel.values()) > 200
        # A pit may end the walk, and a wall may need a jump.
        if is_far and after in (before, {}) and phrases(game) - words:
            break
        for file in steps:
            x = _first_gap(after.get(file, []))
            expect(x is None, f"{file} to reach right across", f"there was a gap at x = {x}")
            if step := abs(slide(before[file], after[file])):
                steps[file].append(step)
                travel[file], slid_at = travel[file] + step, game.now
        before = after
        if _has_fallen(game):
            break
        for jump, *_ in game.said("jumps") if is_far and game.now > slid_at + 0.3 else ():
            game.push(jump)
        expect(not is_far or game.now < slid_at + 1.5, "it to go on for ever", "it stopped")
        # A layer that stands still is for `scrolls` to report.
        if game.now > began + 0.5 and not any(0 < far < WINDOW.w + 30 for far in travel.values()):
            break
    game.release()
    for file, sizes in steps.items():
        most = max(sizes, default=0)
        expect(
            most <= _longest_step(sizes), f"{file} to slide smoothly", f"it jumped {most} pixels"
        )
    if not any(travel.values()):
        # A key that never slides it is for `scrolls` to report, but not a world with an end.
        moves = []
        for each in *(v[0] for v in game.said("scrolls_for_ever") if v[0] != key), key:
            before = _layers(game, files)
            yield from game.strike(each, 0.3)
            moves.append(_layers(game, files) != before)
        expect(any(moves) and not moves[-1], "the scenery to slide", "it stayed still")


def _has_fallen(game: Stage) -> bool:
    jumpers = (thing for _, name, *_ in game.said("jumps") for thing in game.crowd(name))
    return any(thing.bottom > WINDOW.h - 40 for thing in jumpers)
