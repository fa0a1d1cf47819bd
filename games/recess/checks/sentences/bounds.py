"""Sentences about where a thing cannot go."""

from pygame import Vector2

from recess.checks.common import WAYS
from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.places import room
from recess.checks.sentences.stage import Stage, key_words
from recess.checks.sentences.track import Track, follow
from recess.checks.verdicts import Failed, expect


def stays_inside(game: Stage, name: str, is_whole: bool = False) -> Steps[None]:
    """Send a thing to each edge that it can reach, by its keys or by itself."""
    yield from game.begin()
    track = yield from follow(game, name)
    game.keep_safe(track)
    is_free = not game.controls(name) and (yield from track.velocity(patience=0.3))
    own = game.controls(name)
    trips = 0
    for turn, (key, way) in enumerate([("", "")] * 5 if is_free else game.all_controls(name)):
        if own and turn >= len(own) and trips >= len(own):
            break
        game.did(f"Held {key_words(key)}" if key else f"Sent {track.title} to the edge")
        if key:
            game.push(key, way)
        trips += yield from _run_to_edge(game, track, way, is_whole)
        game.release()
        # It is brought back, so that the next key has room to show which way it goes.
        track.put(track.last.clamp(WINDOW.inflate(-120, -120) if is_free else WINDOW).center)
        yield
    if not trips:
        raise Failed(f"{track.title} to move", f"it stayed at {track.last.where()}")


def stays_wholly_inside(game: Stage, name: str) -> Steps[None]:
    return stays_inside(game, name, is_whole=True)


def _run_to_edge(game: Stage, track: Track, meant: str, is_whole: bool) -> Steps[bool]:
    """Let a thing go on until it gets no further, and judge where that is. Tell if it moved."""
    track.look()
    track.has_leapt, began = False, game.now
    velocity = yield from track.velocity(0.001, patience=0.15)
    step = velocity * (game.now - began) / 2
    if not velocity and not track.has_leapt:
        return False
    ways = [way for way in map(Vector2, WAYS.values()) if velocity.dot(way) > 0]
    # A fall through the ground is no fault of a key that is meant to go sideways.
    is_sideways = meant in ("left", "right") and velocity.x
    ways = [way for way in ways if way.x or not is_sideways]
    if ways:
        way = min(ways, key=lambda each: room(track.last, each) / velocity.dot(each))
        # Any usual speed divides 60, so it reaches just the places that it would have.
        track.put(track.last.center + way * max(0, room(track.last, way) // 60 - 1) * 60)
    track.has_leapt, places, since = False, set(), game.now
    for _ in game.frames(2.5):
        if (now := track.look()) is None or track.has_leapt:
            # It has come in at the other side.
            expect(not is_whole or now is None, f"{track.title} to stop at the edge", "it left")
            return True
        out = -min(room(now, Vector2(way)) for way in WAYS.values() if way[0] or not is_sideways)
        since = since if now.center in places else game.now
        places.add(now.center)
        is_back = ways and room(now, way) > 130
        if is_back or game.now > since + 0.12 or out > max(now.size) + 120:
            break
        yield
    # Nobody would see the last few pixels of a step.
    slack = min(max(6, step.length()), 15)
    is_in = out <= (slack if is_whole else 10 + track.last.size[not (ways and way.x)] / 2)
    expect(is_in, f"{track.title} to stay in the window", f"it went to {track.last.where()}")
    return True


def is_blocked(game: Stage, name: str, wall: str) -> Steps[None]:
    yield from game.begin()
    track, tries = (yield from follow(game, name)), 0
    for key, way in game.controls(name) or [(way.title(), way) for way in WAYS]:
        for block in (yield from game.gather(wall))[:4]:
            reach = (Vector2(block.size) + track.last.size) / 2 + (25, 25)
            start = track.last.move_to(
                center=block.center - reach.elementwise() * Vector2(WAYS[way])
            )
            if not WINDOW.contains(start) or start.collidelist(game.crowd(wall)) >= 0:
                continue
            game.did(f"Put {track.title} beside {game.title(wall)}, and held {key_words(key)}")
            track.put(start.center)
            game.push(key, way)
            for _ in game.frames(0.5):
                yield
                now = game.one(name)
                is_in = now.inflate(-16, -16).colliderect(block) or block.collidepoint(now.center)
                expect(not is_in, "it to be stopped", f"it went in, at {now.where()}")
            game.release()
            tries += track.last.distance(start) > 4 or game.one(name).distance(start) > 4
    expect(tries, f"{track.title} to walk up to {game.title(wall)}", "it did not move")
