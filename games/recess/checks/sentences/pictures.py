"""Sentences about a thing's pictures: their size, their animation and the way that they face."""

import pygame

from recess.checks.common import expect_background, expect_facing, picture_of, size_of
from recess.checks.game import Steps
from recess.checks.sentences.stage import Stage, key_words
from recess.checks.sentences.track import Track, follow
from recess.checks.verdicts import Failed, expect
from recess_drawing.surfaces import Mark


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
