"""Sentences about things that move, bounce and come by themselves."""

from functools import partial

from pygame import FRect, Vector2

from recess.checks.common import WAYS, median
from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.places import EDGES, area_of, way_of
from recess.checks.sentences.stage import PAUSE, Stage, key_words
from recess.checks.sentences.track import LEAP, Track, expect_speed, follow
from recess.checks.things import Thing
from recess.checks.verdicts import Failed, Unsure, expect


def velocities(game: Stage, name: str) -> Steps[list[tuple[Track, Vector2]]]:
    """Measure each of a crowd for a moment, once one of them has set off."""
    first = yield from follow(game, name)
    yield from first.velocity(0, patience=PAUSE)
    found = game.in_view(name) or [first.last]
    tracks = [Track(game, name, thing) for thing in [*found[:3], *found[3:][-3:]]]
    began, times = game.now, dict.fromkeys(tracks, 0.0)
    for _ in game.frames(0.25):
        yield
        for track in tracks:
            before = track.travel.copy()
            if track.look() is not None and (track.travel != before or not track.has_leapt):
                times[track] += game.now - began
        began = game.now
    return [(track, track.travel / time) for track, time in times.items() if time] or [
        (first, Vector2())
    ]


def moves(game: Stage, name: str, way: str = "", *speeds: float) -> Steps[None]:
    yield from game.begin()
    # Later ones must move too.
    for seconds in 0, 0.8:
        yield from game.wait(seconds)
        game.did(f"Watched {game.title(name)}")
        measured = yield from velocities(game, name)
        for track, velocity in measured:
            expected = f"{track.title} to move {way}".strip()
            expect(velocity, expected, f"it stayed at {track.last.where()}")
            seen = f"it went {velocity.x:.0f} across and {velocity.y:.0f} down in a second"
            is_right = velocity.dot(WAYS[way]) > 0 if way in WAYS else True
            expect(is_right and (way != "diagonally" or seconds or all(velocity)), expected, seen)
        if speeds and not seconds:
            lengths = [
                each.dot(WAYS[way]) if way in WAYS else each.length() for _, each in measured
            ]
            expect_speed(median(lengths), speeds[0], speeds[1], game.title(name))


def moves_at(game: Stage, name: str, low: float, high: float) -> Steps[None]:
    return moves(game, name, "", low, high)


def moves_diagonally(game: Stage, name: str) -> Steps[None]:
    return moves(game, name, "diagonally")


def keeps_pace(game: Stage, name: str, other: str) -> Steps[None]:
    yield from game.begin()
    game.did(f"Watched {game.title(name)} and {game.title(other)}")
    own = median([each.length() for _, each in (yield from velocities(game, name))])
    # If the others stand still, that is another sentence's to report.
    paces = [each.length() for _, each in (yield from velocities(game, other)) if each] or [own]
    expected = f"about the speed of the {other}, {median(paces):.0f} pixels a second"
    expect(own and min(paces) * 0.7 <= own <= max(paces) * 1.38, expected, f"it went {own:.0f}")


def comes_towards(game: Stage, name: str, goal: str) -> Steps[None]:
    """It has to gain on its goal whichever way the player goes, if that moves only the scenery."""
    yield from game.begin()
    for key in "", *dict.fromkeys(each[0] for each in game.said("scrolls")):
        game.did(f"Held {key_words(key)}" if key else "Stood still")
        if key:
            game.push(key)
        yield from game.wait(0.2)
        track, target = (yield from follow(game, name)), game.one(goal)
        side = 1 if track.last.centerx > target.centerx else -1
        track.put((target.centerx + side * 300, track.last.centery))
        gap = Vector2(target.center) - track.last.center
        speed = (yield from track.velocity(0.15, patience=0 if key else PAUSE)).dot(gap.normalize())
        seen = "it went further off" if speed < 0 else "it kept its distance"
        expect(speed > 25, f"{track.title} to get nearer to {game.title(goal)}", seen)
        game.release()


def head(game: Stage, name: str, way: Vector2) -> Steps[tuple[Track, Vector2] | None]:
    """Bounce a thing about until it is going some way. Return it and its velocity, if it is."""
    for tries in range(1, 10):
        track = yield from follow(game, name)
        walls = [each for a, b in game.said("bounces_off") if a == name for each in game.crowd(b)]
        # A bounce would spoil the measurement.
        yield from game.until(partial(_is_clear, track, walls), 0.7)
        velocity = yield from track.velocity(patience=PAUSE)
        expect(velocity, f"{track.title} to move", f"it stayed at {track.last.where()}")
        if velocity.dot(way) > 0:
            return track, velocity
        ahead = [wall for wall in walls if facing(wall, velocity) == way]
        numbers = {n: game.number(n) for n, _ in game.said("Reach") if game.has_number(n)}
        if velocity.dot(way) and tries % 3:
            game.keep_safe(track)
            goal = ahead[0] if ahead else beyond(game, track, -way)
            track.put(run_up(track.last, goal, velocity))
            if not (yield from rebound(game, track, -way)):
                numbers.clear()
            game.keep_safe()
        else:
            doing = game.doing
            yield from game.restart(seed=tries)
            yield from game.begin()
            game.did(doing)
        # A miss or a new game must not upset the count towards an ending.
        for number, value in numbers.items():
            game.set_number(number, value)
            game.run.notes["is_spent"] = True
    return None


def _is_clear(track: Track, walls: list[Thing]) -> bool:
    near = (track.look() or track.last).inflate(80, 80)
    return WINDOW.contains(near) and near.collidelist(walls) < 0


def facing(wall: FRect, velocity: Vector2) -> Vector2:
    """Give the way that a bat faces: its broad side, towards the middle. A brick faces the ball."""
    inward = Vector2(WINDOW.center) - wall.center
    if max(wall.size) < 1.5 * min(wall.size):
        inward = -velocity
    is_upright = wall.h > wall.w if inward != -velocity else abs(inward.x) > abs(inward.y)
    return Vector2(1 if inward.x > 0 else -1, 0) if is_upright else Vector2(0, (inward.y > 0) or -1)


def beyond(game: Stage, track: Track, way: Vector2) -> FRect:
    """Find a spot just outside an edge, as far as may be from all that could be in the way."""
    others = game.others(track.name)
    middle = WINDOW.center + way.elementwise() * Vector2(WINDOW.size) / 2
    across = way.rotate(90).elementwise() * Vector2(WINDOW.size)
    spots = [middle + across * share for share in (0, -0.25, 0.25)]
    spot = max(spots, key=lambda at: min([200, *(at.distance_to(t.center) for t in others)]))
    return FRect(spot, (0, 0))


def run_up(thing: FRect, goal: FRect, velocity: Vector2, lead: float = 12) -> Vector2:
    """Find the place from which a thing would hit the middle of another, after `lead` pixels."""
    reach = (Vector2(thing.size) + goal.size) / 2
    back = min(reach[axis] / abs(velocity[axis]) for axis in (0, 1) if velocity[axis])
    return goal.center - velocity * back - velocity.normalize() * lead


def rebound(game: Stage, track: Track, way: Vector2) -> Steps[str]:
    """Watch a thing that is about to hit something. Say what it did, unless it bounced back."""
    track.has_leapt, start, furthest = False, track.travel.copy(), 0.0
    for _ in game.frames(2):
        yield
        if track.look() is None or track.has_leapt:
            return "it vanished, or was put somewhere else"
        depth = (track.travel - start).dot(way)
        furthest = max(furthest, depth)
        if furthest > 40 + 2 * max(track.last.size):
            return f"it went on to {track.last.where()}"
        if depth < furthest - 30:
            return ""
    return f"it stuck at {track.last.where()}"


def _head_or_give_up(game: Stage, name: str, way: Vector2) -> Steps[tuple[Track, Vector2]]:
    if found := (yield from head(game, name, way)):
        game.keep_safe(found[0])
        return found
    words = way_of(way)
    track = yield from follow(game, name)
    edges = [EDGES[edge] for each, edge in game.said("bounces_off_edge") if each == name]
    walls = (each for a, b in game.said("bounces_off") if a == name for each in game.crowd(b))
    should_turn = tuple(-way) in edges or any(facing(wall, -way) == way for wall in walls)
    if should_turn or not (yield from track.velocity()).dot(way):
        raise Failed(f"{track.title} to go {words} at some time", "it never did")
    raise Unsure(f"Check could not get {track.title} to go {words}.")


def bounces_off_edge(game: Stage, name: str, edge: str) -> Steps[None]:
    yield from game.begin()
    way = Vector2(EDGES[edge])
    game.did(f"Sent {game.title(name)} at the {edge} edge")
    track, before = yield from _head_or_give_up(game, name, way)
    # A whole number of steps keeps it to the places that it would have reached.
    start = Vector2(run_up(track.last, beyond(game, track, way), before))
    track.put(start - way * ((start - track.last.center).dot(way) % (before.dot(way) / 60)))
    expected = f"{track.title} to bounce off the {edge} edge"
    fault = yield from rebound(game, track, way)
    expect(not fault, expected, fault)
    after = yield from track.velocity()
    expect(after.cross(way) * before.cross(way) >= 0, expected, "it went back the way it came")


def bounces_off(game: Stage, name: str, wall: str) -> Steps[None]:
    yield from game.begin()
    game.did(f"Sent {game.title(name)} at {game.title(wall)}")
    velocity = yield from (yield from follow(game, name)).velocity(patience=PAUSE)
    way = -facing((yield from game.gather(wall))[-1], velocity)
    track, velocity = yield from _head_or_give_up(game, name, way)
    # The outermost of a wall of bricks is the one that can be reached.
    goal = min(game.crowd(wall), key=lambda each: way.dot(each.center))
    track.put(run_up(track.last, goal, velocity))
    fault = yield from rebound(game, track, way)
    expect(not fault, f"{track.title} to bounce off {game.title(wall)}", fault)


def keep_coming(game: Stage, name: str, place: str, rate: float = 0) -> Steps[list[Thing]]:
    yield from game.begin()
    game.run.notes["is_spent"] = True
    game.items(name)
    seconds = min(20, max(5, 10 / rate)) if rate > 0 else 20
    game.did(f"Watched the {name} for {seconds:g} seconds" if rate else f"Watched the {name}")
    # A game may bring the next only when the last has gone.
    game.keep_safe(edges=bool(rate))
    area, newcomers = area_of(place), []
    for _ in game.frames(seconds):
        game.top_up()
        game.run.carried.clear()
        before = game.crowd(name)
        yield from game.wait(0.1)
        newcomers += _newcomers(before, game.crowd(name), list(game.run.carried))
        if len(newcomers) > 4 and not rate:
            break
    for thing in newcomers:
        # It may come from just outside, but not from beside the place.
        is_there = area.collidepoint(_nearest_inside(thing, place))
        expect(is_there, f"new {name} {place}", f"one came in at {thing.where()}")
    count, wanted = len(newcomers), rate * seconds
    is_right = abs(count - wanted) <= max(2, wanted / 5) if rate else count > 2
    expected = f"about {wanted:.0f} new {name}" if rate else f"new {name} to keep coming"
    expect(is_right, expected, f"saw {count}")
    return newcomers


def come_at_random(game: Stage, name: str, place: str, rate: float = 0) -> Steps[None]:
    places = [Vector2(each.center) for each in (yield from keep_coming(game, name, place, rate))]
    across = {"top": (1, 0), "bottom": (1, 0), "left": (0, 1), "right": (0, 1)}
    lanes = {each.dot(across.get(place.split()[-1], (1, 1))) // 8 for each in places}
    expect(len(lanes) > 2, "them to come at random places", "they came at the same places")


def _newcomers(before: list[Thing], now: list[Thing], carried: list[Thing]) -> list[Thing]:
    """Pick out those that were made, or sent round again, since a moment ago."""
    known = {id(thing.source) for thing in before}
    is_lasting = any(id(thing.source) in known for thing in now)

    def is_new(thing: Thing) -> bool:
        olds = [old for old in before + carried if not is_lasting or old.source is thing.source]
        return all(old.distance(thing) > LEAP * (2 if is_lasting else 1) for old in olds)

    return list(filter(is_new, now))


def _nearest_inside(thing: Thing, place: str) -> Vector2:
    inside, own = thing.clamp(WINDOW), Vector2(thing.center)
    axis = {"top": 1, "bottom": 1, "left": 0, "right": 0}.get(place.split()[-1])
    if axis is None or thing.move_to(centerx=inside.centerx).colliderect(thing) * axis:
        return Vector2(inside.center)
    own[axis] = inside.center[axis]
    return own
