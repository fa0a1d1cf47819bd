"""Sentences about where things are, and how they are drawn."""

from itertools import pairwise

import pygame
from pygame import FRect, Rect

from recess.checks.common import WAYS, expect_drawn, expect_facing, median, phrases
from recess.checks.game import WINDOW, Game, Steps
from recess.checks.sentences.stage import Stage, Track, expect_speed, follow, key_words, try_to
from recess.checks.things import Thing
from recess.checks.verdicts import Failed, Unsure, expect
from recess_drawing.surfaces import Mark

# Where a thing's middle may be for each word of a place, in shares of the window: across, or down.
ACROSS = {"left": (0, 0.23), "right": (0.77, 1), "middle": (0.39, 0.61)}
DOWN = {"top": (0, 0.28), "bottom": (0.72, 1), "middle": (0.36, 0.64)}
DOWN |= {"upper": DOWN["top"], "lower": DOWN["bottom"]}
# A crowd needs this much more room, on each side, than one thing does.
ELBOW_ROOM = 140, 95
Scenery = dict[str, list[Rect]]


def area_of(place: str) -> FRect:
    words = place.split()
    (left, right), (top, bottom) = (
        next((spans[word] for word in words if word in spans), (0, 1)) for spans in (ACROSS, DOWN)
    )
    width, height = WINDOW.size
    area = FRect(left * width, top * height, (right - left) * width, (bottom - top) * height)
    return area.inflate(4, 4)


def first_places(game: Stage, name: str) -> Steps[list[list[Thing]]]:
    """List where a crowd was at first, and after each of its first moves."""
    yield from game.begin()
    game.did("Started the game")
    found = [layout[name] for layout in game.run.notes["layouts"] if layout[name]]
    return found or [(yield from game.gather(name))]


def starts_at(game: Stage, name: str, place: str) -> Steps[None]:
    layouts, area = (yield from first_places(game, name)), area_of(place)
    if is_crowd := game.is_list(name):
        area.inflate_ip(2 * ELBOW_ROOM[0], 2 * ELBOW_ROOM[1])

    def strays(crowd: list[Thing]) -> list[Thing]:
        # Those of a list may queue up outside the window.
        return [
            t for t in crowd if not area.collidepoint((t.clamp(WINDOW) if is_crowd else t).center)
        ]

    if all(map(strays, layouts)):
        raise Failed(f"{game.title(name)} {place}", f"it is at {strays(layouts[0])[0].where()}")


def starts_apart(game: Stage, name: str, least: float, other: str) -> Steps[None]:
    crowds = (yield from first_places(game, name))[0], (yield from first_places(game, other))[0]
    gap = min(a.distance(b) for a in crowds[0] for b in crowds[1])
    expected = f"{game.title(name)} to start {least:g} pixels from {game.title(other)}"
    # What moves has been moving for a few frames by now.
    expect(gap >= least - (80 if game.has_movers else 10), expected, f"it was {gap:.0f} away")


def starts_with(game: Stage, *blanks: int | str) -> Steps[None]:
    least, most, name = int(blanks[0]), int(blanks[-2]), str(blanks[-1])
    counts = [len(crowd) for crowd in (yield from first_places(game, name))]
    expected = f"{least if least == most else f'{least} to {most}'} in the list {name}"
    expect(any(least <= count <= most for count in counts), expected, f"saw {counts[0]}")


def stands_at(game: Stage, name: str, ground: float) -> Steps[None]:
    yield from game.begin()
    crowd = yield from game.gather(name)

    def is_grounded() -> bool:
        return any(abs(thing.bottom - ground) < 30 for thing in game.crowd(name))

    expected = f"{game.title(name)} on the ground, at y = {ground:g}"
    has_landed = yield from game.until(is_grounded, 2)
    expect(has_landed, expected, f"its bottom is at y = {crowd[0].bottom:.0f}")


def is_drawn(game: Stage, name: str) -> Steps[None]:
    """Look several times: a thing may blink, or be passing in front of something else."""
    yield from game.begin()
    yield from game.gather(name)
    # Side by side, one picture would do for two shots.
    if key := game.gun(name):
        yield from game.wait(0.2)
        yield from try_to(game.fire(key, name))
    game.did(f"Looked for {game.title(name)}")
    faults: list[Failed] = []
    for _ in range(6):
        yield from game.wait(0.07)
        try:
            for thing in game.in_view(name) or ([] if game.is_list(name) else [game.one(name)]):
                _expect_seen(game, thing, game.title(name))
        except Failed as fault:
            faults.append(fault)
    if len(faults) > 4:
        raise faults[0]


def _expect_seen(game: Stage, thing: Thing, title: str) -> None:
    mark, expected = expect_drawn(game, thing, title), f"to see {title} at {thing.where()}"
    expect(WINDOW.colliderect(mark.rect), expected, "that is outside the window")
    expect(
        max(mark.rect.size) > max(thing.size) / 4, expected, "nothing of its size is drawn there"
    )
    if not mark.origin.file:
        part = game.run.screen.picture().subsurface(WINDOW.clip(mark.rect.inflate(6, 6)))
        plain = pygame.mask.from_threshold(part, part.get_at((0, 0)), (3, 3, 3, 255))
        is_plain = plain.count() == part.width * part.height
        expect(not is_plain, expected, "it is covered, or has the colour of the background")


def picture_of(game: Game, thing: Thing) -> Mark | None:
    """Find the picture from a file that is nearest to a thing's middle, if any is near."""
    near = [m for m in game.marks() if m.origin.file and thing.distance(m.rect) < 60]
    own = [mark for mark in near if mark.rect.w < 400 and not mark.origin.words]
    return min(own[::-1], key=lambda mark: thing.distance(mark.rect) // 4, default=None)


def pictures(game: Stage, name: str) -> Steps[list[Mark | None]]:
    """Find the picture of each of a crowd, though they may blink."""
    yield from game.begin()
    game.did("Started the game")
    tracks = [Track(game, name, thing) for thing in (yield from game.gather(name))]
    found: list[Mark | None] = [None] * len(tracks)
    for _ in game.frames(0.5):
        yield
        for index, track in enumerate(tracks):
            track.look()
            found[index] = found[index] or picture_of(game, track.last)
        if all(found):
            break
    return found


def is_picture(game: Stage, name: str) -> Steps[None]:
    found = yield from pictures(game, name)
    expect(all(found), f"a picture of {game.title(name)}", "none is drawn where its rect is")


def size_of(mark: Mark, title: str, wanted: float) -> float:
    """Return the share of its picture's size at which a thing is drawn."""
    if not mark.origin.art_size:
        raise Unsure(f"The picture of {title} is turned, so its size cannot be measured.")
    shares = [mark.rect.size[axis] / mark.origin.art_size[axis] for axis in (0, 1)]
    return max(shares, key=lambda share: abs(share - wanted))


def is_scaled(game: Stage, name: str, wanted: float) -> Steps[None]:
    yield from game.begin()
    has_any = any(picture_of(game, thing) for each in game.cast for thing in game.crowd(each))
    # One that is missing among others is for `is_picture` to report.
    is_excused = has_any and (name,) in game.said("is_picture")
    if is_excused and not game.crowd(name):
        return
    found, title = (yield from pictures(game, name)), game.title(name)
    expect(any(found) or is_excused, f"a picture of {title}", "none is drawn where its rect is")
    for size in (size_of(mark, title, wanted) for mark in found if mark):
        expected = f"{title} at {wanted:g} of its size"
        expect(abs(size - wanted) < 0.06 * wanted, expected, f"it is drawn at {size:.2f}")


def expect_background(game: Game) -> None:
    has_one = any(mark.origin.file and mark.rect.w > WINDOW.w / 2 for mark in game.marks())
    expect(has_one, "a picture as the background", "there is none")


def has_background(game: Stage) -> Steps[None]:
    yield from game.begin()
    expect_background(game)


def look_of(game: Stage, track: Track) -> Mark | None:
    track.look()
    return picture_of(game, track.last) or game.mark_at(track.last)


def pose(mark: Mark | None) -> tuple[str, int] | None:
    """Tell one picture of an animation from another."""
    return mark and (
        mark.origin.file,
        0 if any(map(str.isdigit, mark.origin.file)) else mark.look(),
    )


def is_animated(game: Stage, name: str) -> Steps[None]:
    yield from game.begin()
    track, seen = (yield from follow(game, name)), set()
    game.did(f"Watched {track.title}")
    for _ in game.frames(1.5):
        yield from game.wait(0.03)
        seen |= {pose(look_of(game, track))} - {None}
        if len(seen) > 1:
            return
    raise Failed("its picture to keep changing", "it stayed the same")


def key_animates(game: Stage, key: str, name: str, count: int) -> Steps[None]:
    yield from game.begin()
    track, seen = (yield from follow(game, name)), set()
    yield from game.wait(0.4)
    rest = look_of(game, track)
    game.did(f"Held {key_words(key)}")
    game.push(key)
    yield from game.wait(0.1)
    for _ in game.frames(max(1.9, count / 4 + 0.4)):
        mark = look_of(game, track)
        seen |= {pose(mark)} - {None}
        if rest and mark and rest.origin.file != mark.origin.file:
            under = (m for m in game.marks() if m.rect.collidepoint(mark.rect.center))
            is_double = any(m.origin.file == rest.origin.file for m in under)
            expect(not is_double, "one picture of it", f"{rest.origin.file} is drawn as well")
        if len(seen) >= count:
            break
        yield
    expect(len(seen) > 1, f"the picture of {track.title} to keep changing", "it did not")
    expect(len(seen) >= count, f"{count} pictures, at least 4 a second", f"saw only {len(seen)}")
    game.release()
    game.did(f"Let go of {key_words(key)}")
    yield from game.wait(0.6)
    standing = set()
    for _ in game.frames(0.5):
        standing.add(pose(mark := look_of(game, track)))
        yield from game.wait(0.1)
    expect(len(seen & standing) < 2, "it to stand still", "it went on with its animation")
    is_resting = not (mark and rest and seen & standing) or mark.origin.file == rest.origin.file
    expect(is_resting, "it to stand as before", f"it stopped on {mark and mark.origin.file}")


def faces(game: Stage, name: str, left_key: str, right_key: str) -> Steps[None]:
    yield from game.begin()
    track = yield from follow(game, name)

    def watch(key: str, seconds: float) -> Steps[list[Mark]]:
        game.push(key)
        marks: list[Mark | None] = []
        gliding: list[Mark | None] = []
        while len(marks) < seconds / 0.12 and len(gliding) < 12:
            # One with momentum may turn round only as it stops going the other way.
            speed = (yield from track.velocity(0.12)).x * (-1 if key == left_key else 1)
            (gliding if speed < 0 else marks).append(look_of(game, track))
        game.release()
        return [mark for mark in marks or gliding if mark]

    game.did(f"Held {key_words(left_key)}, and then {key_words(right_key)}")
    left, right = (yield from watch(left_key, 0.6)), (yield from watch(right_key, 0.6))
    expect(left and right, f"to see {track.title} at {track.last.where()}", "it is not drawn there")
    expect_facing(left, right, track.title)
    for one, other in ((a, b) for a in left for b in right if a.origin.file == b.origin.file):
        if one.surface and other.surface:
            turned = other._replace(surface=pygame.transform.flip(other.surface, True, True))
            is_upright = turned.look() != one.look()
            expect(is_upright, "it to be flipped from left to right only", "it is upside down")
    # Another picture may be used in the air.
    lifts = [parts[0].values[0] for parts in game.story if parts[-1][:2] == ("goes", (name, "up"))]
    for key in [*lifts, *(key for key, way in game.controls(name) if way == "up")][:1]:
        game.did(f"Held {key_words(left_key)} and {key_words(key)}")
        game.push(key)
        expect_facing((yield from watch(left_key, 0.3)) or left, right, track.title)
        game.run.notes["is_spent"] = True


def scenery(game: Game, files: str) -> Scenery:
    """Find the copies of each layer that is drawn."""
    found: Scenery = {file: [] for file in files.lower().split(", ")}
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


def _longest_step(steps: list[int]) -> float:
    """Return the most that a layer can move in a frame and not be seen to jump."""
    return 2 * median([abs(step) for step in steps if step] or [0]) + 8


def _slides(game: Stage, files: str, seconds: float) -> Steps[dict[str, list[int]]]:
    """List the steps that each layer takes."""
    before = scenery(game, files)
    expect(before, f"to see {files.split(', ')[0]}", "it is not drawn")
    steps: dict[str, list[int]] = {file: [] for file in before}
    for _ in game.frames(seconds):
        yield
        after = before | scenery(game, files)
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
    before, words = scenery(game, files), phrases(game)
    expect(before, f"to see {files.split(', ')[0]}", "it is not drawn")
    steps: dict[str, list[int]] = {file: [] for file in before}
    travel, began, slid_at = dict.fromkeys(before, 0), game.now, game.now
    game.push(key)
    for _ in game.frames(30):
        yield
        after, is_far = scenery(game, files), max(travel.values()) > 200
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
            before = scenery(game, files)
            yield from game.strike(each, 0.3)
            moves.append(scenery(game, files) != before)
        expect(any(moves) and not moves[-1], "the scenery to slide", "it stayed still")


def _has_fallen(game: Stage) -> bool:
    jumpers = (thing for _, name, *_ in game.said("jumps") for thing in game.crowd(name))
    return any(thing.bottom > WINDOW.h - 40 for thing in jumpers)
