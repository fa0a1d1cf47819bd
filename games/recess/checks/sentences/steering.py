"""Sentences about what the keys and the mouse do."""

from functools import partial
from itertools import pairwise

from pygame import Rect, Vector2

from recess.checks.common import WAYS, leap, went
from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.places import room, way_of
from recess.checks.sentences.stage import PAUSE, Stage, key_words, try_to
from recess.checks.sentences.track import Track, expect_speed, follow
from recess.checks.things import Thing
from recess.checks.verdicts import expect


def set_going(game: Stage, key: str, name: str, way: str = "") -> Steps[Track]:
    """Hold a key until a thing has moved a little, and leave the key down."""
    yield from game.begin()
    track = yield from follow(game, name)
    way = way or next((way for each, way in game.controls(name) if each == key), "")
    heading = Vector2(WAYS.get(way, (0, 0)))
    game.did(f"Held {key_words(key)}")
    for tries, _ in enumerate(game.frames(PAUSE)):
        # It may be up against the edge, or against a wall of the program's own.
        if tries == 1 or (way and room(track.last, heading) < 160 and not tries):
            track.put(track.last.move(heading * -160).clamp(WINDOW).center)
            yield
        track = Track(game, name, game.one(name))
        game.push(key, way)
        if (yield from game.until(partial(_has_gone, track, heading, 8), 0.5)):
            break
        game.release()
        yield
    return track


def _has_gone(track: Track, heading: Vector2, pixels: float) -> bool:
    track.look()
    length = abs(track.travel.dot(heading)) if heading else track.travel.length()
    return length > pixels or track.has_leapt


def key_moves(game: Stage, key: str, name: str, way: str, *speeds: float) -> Steps[None]:
    track = yield from set_going(game, key, name, way)
    heading, end = Vector2(WAYS[way]), track.last
    step = track.travel.copy() or heading * (room(end, heading) < 60 and track.has_leapt)
    seen = f"it went {way_of(step)}" if step else f"it stayed at {end.where()}"
    # Gravity may pull it down as it goes sideways.
    drift = step.cross(heading) if step.y <= 0 or not heading.x else 0
    expect(step.dot(heading) > 2 * abs(drift), f"{track.title} to move {way}", seen)
    drawn = _shapes(game)
    goes_on = yield from game.until(lambda: _has_gone(track, heading, step.length() + 20), 0.7)
    is_done = goes_on or room(track.last, heading) < 60 or "Mouse" in key
    expect(is_done, "it to go on while the key is held", "it took a step, and stopped")
    if speeds:
        yield from _expect_key_speed(game, track, heading, *speeds)
    game.release()
    if track.last.distance(end) > 12:
        yield from expect_drawing_to_follow(game, track, end, drawn)


def _shapes(game: Stage) -> list[Rect]:
    return [m.rect for m in game.marks() if not m.origin.words and 8 < max(m.rect.size) < 300]


def expect_drawing_to_follow(
    game: Stage, track: Track, before: Thing, drawn: list[Rect]
) -> Steps[None]:
    """Fail if what was drawn at a thing's old place is not now at its new one."""
    own = [before.inflate(24, 24).contains(rect) for rect in drawn]

    def is_there() -> bool:
        track.look()
        fresh = (rect for rect in _shapes(game) if rect not in drawn)
        return any(track.last.inflate(24, 24).collidepoint(rect.center) for rect in fresh)

    # It may blink.
    has_followed = yield from game.until(is_there, 0.5 if any(own) else 0)
    # This fails if it leaves a trail.
    game.drawn_at(track.last)
    expected = f"to see {track.title} at {track.last.where()}"
    was_drawn = any(own) or any(rect.size == before.size for rect in drawn)
    expect(has_followed or not was_drawn, expected, "it is not drawn there")
    # What lay under it stays behind, but not what was drawn straight after a part of it.
    now = _shapes(game)
    stays = [rect in now if is_own else None for rect, is_own in zip(drawn, own, strict=True)]
    seen = "a part stayed behind. Draw every shape from the Rect"
    expect((False, True) not in pairwise(stays), expected, seen)


def _expect_key_speed(game: Stage, track: Track, heading: Vector2, *limits: float) -> Steps[None]:
    (low, high), speeds = limits, [0.0, (yield from track.velocity(0.1)).dot(heading)]
    # One that gathers speed gets longer to do so.
    while speeds[-2] < speeds[-1] < low and len(speeds) < 9:
        speeds.append((yield from track.velocity(0.1)).dot(heading))
    # One with momentum may go as fast as it likes.
    game.release()
    yield
    glides = (yield from track.velocity(0.1)).dot(heading) > 0
    expect_speed(min(max(speeds), high) if glides else max(speeds), low, high, track.title)


def key_leaves(game: Stage, key: str, name: str) -> Steps[None]:
    yield from game.begin()
    track = yield from follow(game, name)
    game.did(f"Held {key_words(key)}")
    # It may be falling to the ground.
    for _ in game.frames(1):
        if not (yield from track.velocity()):
            break
    before, mark = track.last, game.mark_at(track.last)
    yield from game.strike(key, 0.4)
    after = game.one(name)
    expect(after.distance(before) < 8, f"{track.title} to stay in place", went(before, after))
    if mark:
        is_drawn = yield from game.until(lambda: game.mark_at(after), 0.5)
        expect(is_drawn, f"{track.title} to stay in place", "its picture moved away")


def stops_with_key(game: Stage, name: str, key: str) -> Steps[None]:
    track = yield from set_going(game, key, name)
    expect(track.travel, f"{track.title} to move", f"it stayed at {track.last.where()}")
    game.release()
    game.did(f"Let go of {key_words(key)}")
    before, heading = track.last, track.travel.normalize()
    for _ in game.frames(1.5):
        if (yield from track.velocity(0.07)).dot(heading) < 1:
            break
    glide = heading.dot(Vector2(track.last.center) - before.center)
    has_stopped = glide < 110 and (glide < 30 or WINDOW.inflate(-4, -4).contains(track.last))
    expect(has_stopped, f"{track.title} to stop", went(before, track.last))


def follows(game: Stage, name: str, axis: str) -> Steps[None]:
    yield from game.begin()
    title = (yield from follow(game, name)).title
    axes = Vector2(axis != "up and down", axis != "from side to side")
    for share in (0.3, 0.7), (0.7, 0.35):
        place = Vector2(WINDOW.size).elementwise() * Vector2(share)
        game.did(f"Moved the mouse to ({place.x:.0f}, {place.y:.0f})")
        yield from game.point((place.x, place.y))

        def is_there(at: Vector2 = place) -> bool:
            thing = game.one(name)
            miss = axes.elementwise() * (at - thing.center)
            return bool(thing.inflate(24, 24).collidepoint(thing.center + miss))

        has_come = yield from game.until(is_there, PAUSE)
        expect(has_come, f"{title} to follow it", f"it is at {game.one(name).where()}")


def _jump(game: Stage, key: str, name: str, seconds: float, most: float) -> Steps[Vector2]:
    game.push(key)
    return leap(game, lambda: game.one(name), seconds, most)


def jumps(game: Stage, key: str, name: str, low: float, high: float) -> Steps[None]:
    yield from game.begin()
    # It may start a little above the ground.
    yield from game.wait(0.5)
    start, title, most = game.one(name), game.title(name), high * 1.05
    only = f"{title} to jump only from the ground"
    expect(start.bottom <= WINDOW.h, f"{title} to stand on the ground", "it fell through")
    game.did(f"Tapped {key_words(key)}")
    hop, seconds = yield from _jump(game, key, name, 0.05, most)
    expect(hop > 8, f"{title} to jump", went(start, game.one(name)))
    yield from game.wait(0.3)
    has_landed = abs(game.one(name).bottom - start.bottom) < 12 and seconds < 2.2
    seen = "it took longer" if game.one(name) == start else went(start, game.one(name))
    expect(has_landed, "it to land where it was within 2 seconds", seen)
    game.did(f"Held {key_words(key)}")
    height, seconds = yield from _jump(game, key, name, 3, most)
    expect(height > 8, f"{title} to jump again", "it did not")
    expect(height < most or hop > most, only, "it went on rising for as long as that was held")
    expected = f"a jump of {low:g} to {high:g} pixels"
    expect(low * 0.83 < height < most, expected, f"it rose {height:.0f}")
    yield from game.wait(0.3)
    game.did(f"Jumped, and pressed {key_words(key)} again in the air")
    was_drawn = game.mark_at(start)
    game.push(key)
    yield from game.until(lambda: start.bottom - game.one(name).bottom > 0.9 * height, seconds)
    game.release()
    yield
    top = game.one(name)
    expect(
        game.mark_at(top) or not was_drawn, f"to see {title} at {top.where()}", "it is not there"
    )
    yield from game.until(lambda: start.bottom - game.one(name).bottom < 0.85 * height, seconds)
    before = game.one(name)
    yield from game.strike(key)
    expect(game.one(name).bottom >= before.bottom, only, "it jumped again")
    yield from game.until(lambda: game.one(name).bottom >= start.bottom, seconds)


def fires(game: Stage, key: str, name: str, way: str, shooter: str) -> Steps[None]:
    yield from game.begin()
    heading, controls = Vector2(WAYS[way]), game.controls(shooter)
    game.did(f"Moved a little, and pressed {key_words(key)}")
    # A shot must start where its shooter has got to, and must not follow it any further.
    for control, side in controls[:1]:
        yield from game.strike(control, 0.25, side)
        yield from game.wait(0.3)
    shot = Track(game, name, (yield from game.fire(key, name)))
    start, source = shot.last, game.one(shooter)
    muzzle = source.union(source.move(heading * 90))
    seen = f"it started at {start.where()}, with {game.title(shooter)} at {source.where()}"
    expect(muzzle.collidepoint(start.center), f"it to start from {game.title(shooter)}", seen)
    for control, side in controls[1:2]:
        game.push(control, side)
    velocity = yield from shot.velocity(0.25)
    game.release()
    is_straight = velocity.dot(heading) > 0 and abs(shot.travel.cross(heading)) < 4
    expect(is_straight, f"it to go straight {way}", went(start, shot.last))
    if (now := shot.look()) is not None and WINDOW.contains(now):
        expect(game.mark_at(now), f"to see {shot.title} at {now.where()}", "it is not drawn there")


def fires_at_most(game: Stage, key: str, name: str, most: int) -> Steps[None]:
    yield from game.begin()
    game.did(f"Pressed {key_words(key)} as fast as possible, and then held it")
    shot = Track(game, name, (yield from game.fire(key, name)))
    began, heading = game.now, (yield from shot.velocity())
    # Flying the wrong way is for `fires` to report.
    heading = next((Vector2(WAYS[v[2]]) for v in game.said("fires") if v[1] == name), heading)
    yield from try_to(game.fire(key, name))
    expect(len(game.flying(name)) > 1, f"several {name} at once", "there was never more than 1")
    pause = game.now - began
    expect(pause < 0.65, f"under half a second between {name}", f"it took {pause:.1f}")
    for _ in game.frames(most / 2 + 1):
        if game.now < began + most / 2 + 0.3:
            yield from game.strike(game.run.notes[key][0])
        else:
            game.push(key)
            yield
        count = len(game.flying(name))
        expect(count <= most, f"at most {most} {name} at once", f"saw {count}")
    game.release()
    game.did(f"Let the {name} leave the window, and fired again")
    for _ in range(2 if heading else 0):
        for thing in game.crowd(name):
            game.move(thing, WINDOW.center + heading.normalize() * WINDOW.w)
        yield from game.wait(0.1)
        yield from game.fire(key, name)
