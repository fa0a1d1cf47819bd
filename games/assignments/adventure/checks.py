"""The adventure's checks. They walk the hero with the keys, as a player would."""

import playing as play
import pygame
from playing import KEYS, axis_of, begin, can_move, fetch_key, go, hero, lanes, shapes, side
from pygame import FRect, Vector2

from recess.checks import SHAPE, WINDOW, Failed, Game, Steps, check, common, expect
from recess.checks.common import expect_message, key_name, phrases

PAINTERS = "draw_hero", "draw_barrier", "draw_goal", "draw_key"


@check("AD-1")
def has_a_world(game: Game) -> Steps[None]:
    yield from begin(game)
    world = {name: game.thing(name) for name in ("hero", "barrier", "goal", "key")}
    photo = yield from game.photograph()
    drawn = [mark.rect.clip(WINDOW) for mark in game.marks() if not mark.origin.words]
    for name, thing in world.items():
        expected, area = f"to see the {name} at {thing.where()}", WINDOW.clip(thing.inflate(8, 8))
        expect(WINDOW.collidepoint(thing.center), f"the {name} in the window", "it is outside")
        near = [r for r in drawn if area.inflate(70, 70).contains(r) and area.colliderect(r)]
        # Stars and floor tiles are known by having many twins elsewhere.
        others = [rect.size for rect in drawn if rect not in near]
        parts = [rect for rect in near if others.count(rect.size) < 6]
        is_drawn = parts and max(parts[0].unionall(parts).size) > max(area.size) / 4
        expect(is_drawn, expected, f"nothing is there. Call draw_{name} after the fill")
        part = photo.subsurface(area)
        plain = pygame.mask.from_threshold(part, part.get_at((0, 0)), (3, 3, 3, 255))
        expect(plain.count() < area.w * area.h, expected, "it is covered, or the ground's colour")
    start, barrier, goal, key = world.values()
    along = 1 - axis_of(barrier)
    gap = max(barrier[along], WINDOW.size[along] - barrier[along] - barrier.size[along])
    expect(gap < start.size[along], "the barrier to go right across", "the hero can walk round it")
    is_behind = side(goal, barrier) != side(start, barrier)
    expect(is_behind, "the goal behind the barrier", "it is on the hero's side")
    is_in_front = side(key, barrier) == side(start, barrier)
    expect(is_in_front, "the key on the hero's side", "it is behind the barrier")
    for name in "hero", "goal":
        far = key.distance(world[name])
        expect(far >= 190, f"the key at least 200 pixels from the {name}", f"it is {far:.0f}")
    with game.calls(SHAPE, *PAINTERS) as calls:
        yield from game.wait(0.1)
    for painter in "draw_hero", "draw_goal", "draw_key":
        times = sum(call.name == painter for call in calls) or 1
        count = sum(call.name == SHAPE and painter in call.within for call in calls) / times
        expect(count <= 5, f"1 to 5 shapes in {painter}", f"saw {count:.0f}")


def push(game: Game, *keys: int) -> Steps[bool]:
    """Hold keys until the hero gets no further. Tell whether it moved."""
    game.did(f"Held {' and '.join(map(key_name, keys))}")
    last, since, notes = hero(game), game.now, game.notes
    places = {last.center}
    game.press(*keys)
    for _ in game.frames(4 if len(keys) == 1 else 0.25):
        yield
        now = hero(game)
        # Nobody would see the last few pixels of a step.
        core, seen = now.inflate(-8, -8), f"part of it left, at {now.where()}"
        expect(WINDOW.contains(core), "all of the hero to stay in the window", seen)
        if "closed" in notes and now.inflate(30, 30).colliderect(notes["key"]):
            del notes["closed"]
        is_in = "closed" in notes and core.union(last.inflate(-8, -8)).colliderect(notes["closed"])
        expect(not is_in, "the closed barrier to stop the hero", f"it went in, at {now.where()}")
        last, since = now, since if now.center in places else game.now
        places.add(now.center)
        if game.now > since + 0.12:
            break
    game.release()
    return len(places) > 1


@check("AD-3", needs="AD-2")
def stays_in(game: Game) -> Steps[None]:
    yield from begin(game)
    start, barrier = hero(game), game.thing("barrier")
    axis, is_past = axis_of(barrier), side(start, barrier)
    towards, away = KEYS[2 * axis + (not is_past)], KEYS[2 * axis + is_past]
    key = game.thing("key") if game.has("key") else FRect(-999, -999, 0, 0)
    game.notes.update(closed=barrier, key=key)
    yield from play.walk(game, lanes(game, barrier, key)[0])
    has_moved = yield from push(game, towards)
    for along in KEYS[2 - 2 * axis : 4 - 2 * axis]:
        for keys in [towards, along], [along], [towards, along]:
            has_moved |= yield from push(game, *keys)
    yield from push(game, away)
    expect(has_moved, "the hero to move", "it stayed where it was")
    game.did("Walked about")
    for rect in (yield from play.stroll(game, key)):
        is_inside = hero(game).inflate(start.w * 0.9, start.h * 0.9).contains(rect)
        seen = "a shape sticks far out, and so goes past the edges"
        expect(is_inside or "closed" not in game.notes, "the hero drawn inside its Rect", seen)
    # One edge is behind the barrier.
    if game.has("key") and game.has("goal"):
        yield from game.restart()
        yield from begin(game)
        yield from play.walk(game, Vector2(game.thing("key").center))
        yield from play.walk(game, lanes(game, barrier, game.thing("goal"))[0])
        yield from push(game, towards)


@check("AD-4", needs="AD-1 AD-2")
def carries_the_key(game: Game) -> Steps[None]:
    yield from begin(game)
    key = game.thing("key")
    lying = shapes(game, key)
    expect(lying, f"to see the key at {key.where()}", "nothing is drawn there")
    bare = yield from play.stroll(game, key)
    place, without = hero(game), (yield from game.photograph())
    # Falling snow is not part of the key.
    lasting = play.among(lying, shapes(game, key))
    yield from fetch_key(game)
    game.did("Walked onto the key, and back again")
    laden = yield from play.stroll(game, key)
    is_gone = len(play.among(lying, shapes(game, key))) < max(1, len(lasting))
    expect(is_gone, "the key to be gone from its place", f"it is still drawn at {key.where()}")
    expected = "to see the key on or beside the hero"
    # A key that circles the hero, or trails behind, is known by its size.
    sizes = {rect.size for rect in lasting} - {rect.size for rect in bare}
    is_near = any(rect.size in sizes for rect in shapes(game, hero(game).inflate(140, 140)))
    expect(len(laden) > len(bare) or is_near, expected, "nothing new goes with it")
    game.move(hero(game), place.center)
    yield from game.wait(0.1)
    change = common.differences(without, (yield from game.photograph()), place.inflate(140, 140))
    expect(change.count() > 4, expected, "it is hidden. Draw the key after the hero")


def cross(game: Game, barrier: FRect, place: Vector2) -> Steps[None]:
    """Walk through the barrier. If no key leads that way, come from the other side."""
    axis, is_past = axis_of(barrier), side(game.notes["start"], barrier)
    reach = (barrier.size[axis] + hero(game).size[axis]) / 2 + 30
    tries = [(way, key) for way in (is_past, not is_past) for key in play.keys_for(axis, not way)]
    for is_back, key in tries:
        place[axis] = barrier.center[axis] + (reach if is_back else -reach)
        yield from go(game, place)
        start = hero(game)
        game.press(key)
        yield from game.wait(0.15)
        if (hero(game)[axis] - start[axis]) * (-1 if is_back else 1) > 6:
            # The barrier may take a moment to open.
            is_through = yield from game.until(lambda b=is_back: side(hero(game), barrier) != b, 2)
            expect(is_through, "the hero to get through", f"it stopped at {hero(game).where()}")
            return game.release()
        game.release()
    raise Failed("the hero to walk up to the barrier", "it did not move")


@check("AD-5", needs="AD-4 AD-2")
def key_opens_the_barrier(game: Game) -> Steps[None]:
    yield from begin(game)
    barrier, goal = game.thing("barrier"), game.thing("goal")
    yield from fetch_key(game)
    game.did("Fetched the key, and walked into the barrier")
    clear = lanes(game, barrier, goal)
    for place in min(clear, key=sum), max(clear, key=sum):
        # The goal may be so large that the first crossing wins.
        if not hero(game).inflate(60, 60).colliderect(goal) or (yield from can_move(game)):
            yield from cross(game, barrier, place)


def expect_loss(game: Game, began: float) -> Steps[None]:
    """Shuffle about until the hero freezes, and see a message."""
    history = []
    while (yield from can_move(game)):
        history.append((game.now, phrases(game), game.numbers()))
        most = min(60, max([27, *history[0][2]])) + 5
        expect(game.now < began + most, "the hero to freeze", f"it moved after {most:.0f} seconds")
        yield from game.wait(0.2)
    # A goal on the wrong side may be reached by chance, which is AD-1's fault.
    if game.has("goal") and hero(game).inflate(20, 20).colliderect(game.thing("goal")):
        return
    expect(history, "the hero to move until the time was up", "it did not move")
    end, _, numbers = history[-1]
    # A clock that is wrong is AD-7's fault, as long as the game ends when it reaches zero.
    is_zero = any(n < 2.5 for n in numbers if n not in history[0][2]) or 13.5 < end - began < 16.5
    expect(is_zero, "the hero to freeze at zero", f"it froze after about {end - began:.0f} seconds")
    # A clock that rounds down says 0 for the whole of the last second.
    early = [said for when, said, _ in history if when < end - 1.2] or [history[0][1]]
    before: set[str] = set().union(*early)
    yield from expect_message(game, before, "losing")


@check("AD-8", needs="AD-7 AD-2")
def time_runs_out_with_the_key(game: Game) -> Steps[None]:
    yield from begin(game)
    began = game.now
    if game.has("key") and (yield from fetch_key(game)):
        game.did("Fetched the key, and shuffled about until the time was up")
        yield from expect_loss(game, began)
