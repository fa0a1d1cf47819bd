"""The platformer's checks."""

import re
from itertools import pairwise
from math import ceil

import playing as play
from playing import FAR, LAYERS, begin, chosen, enemies, gap, hero, put, scenery, world
from pygame import K_LEFT, K_RIGHT, K_SPACE, SRCALPHA, K_r

from recess.checks import WINDOW, Failed, Game, Steps, Thing, check, expect
from recess.checks.common import (
    expect_drawn,
    is_moving,
    key_name,
    leap,
    phrases,
    picture_of,
    saying,
    slide,
)

ARROWS = {K_RIGHT: 1, K_LEFT: -1}


@check("PL-4")
def layers_in_order(game: Game) -> Steps[None]:
    yield from begin(game)
    game.did("Looked at the scenery")
    found, marks = scenery(game), game.marks()
    own = picture_of(game, hero(game)) or expect_drawn(game, hero(game), "the hero")
    for name in LAYERS:
        expect(name in found, f"to see {name}", "it is not drawn, or the sky is drawn over it")
        top = min((rect.y for rect in found[name]), key=abs)
        expect(abs(top) < 10, f"the top of {name} at y = 0", f"it is at y = {top}")
    for mark in marks:
        if mark.origin.file in LAYERS[1:] and (picture := mark.surface):
            has_holes = picture.get_flags() & SRCALPHA or picture.get_colorkey()
            expect(has_holes, f"to see through {mark.origin.file}", "it needs convert_alpha()")
    files = ["the hero" if mark == own else mark.origin.file.lower() for mark in marks]
    for behind, before in pairwise(["sky.png", *LAYERS, "the hero"]):
        is_behind = behind not in files[files.index(before) :]
        expect(is_behind, f"{behind} to be drawn behind {before}", "it is drawn in front")
    far = files.index("far.png")
    has_sky = set(files[:far]) - {"ground.png"} or marks[far].origin.is_solid
    expect(has_sky, "the sky to be drawn again in every frame", "it is not, so things leave trails")


def lift_over(game: Game, lifted: list[int]) -> None:
    """From now on, lift each enemy over the hero by a whole number of its own steps.

    So it reaches just the places that it would have, and `if enemy.x == -100` still works.
    """
    last: list[Thing] = []
    seen_at = game.now

    def lift() -> None:
        nonlocal seen_at
        now = enemies(game)
        shown = [enemy for enemy in now if enemy.colliderect(WINDOW)]
        seen_at = game.now if shown or not lifted else seen_at
        expect(game.now < seen_at + 3.4, "an enemy to come back within 3 seconds", "none did")
        for enemy in shown:
            away, side, clear = gap(game, enemy), play.side(game, enemy), play.reach(game, enemy)
            is_new = lifted and all(abs(enemy.x - old.x) > 60 for old in last)
            is_inside = enemy.left > 60 and enemy.right < WINDOW.w - 60
            seen = f"it appeared at {enemy.where()}"
            expect(not (is_new and is_inside), "the enemy to come back in from a side", seen)
            steps = [(old.x - enemy.x) * side for old in last]
            step = min((step for step in steps if 0 < step < 60), default=0)
            if step and abs(away) < clear:
                put(game, enemy, away - side * step * ceil((abs(away) + clear) / step))
                lifted.append(side)
        last[:] = now

    game.each_frame(lift)


@check("PL-8", needs="PL-7")
def enemy_returns(game: Game) -> Steps[None]:
    yield from game.start()
    game.notes["x"] = hero(game).centerx
    crowd, inside = len((yield from play.hedgehogs(game))), WINDOW.inflate(-40, 0)
    lifted: list[int] = []
    lift_over(game, lifted)

    def leaving() -> list[Thing]:
        return [e for e in enemies(game) if gap(game, e) * lifted[-1] < 0 and inside.contains(e)]

    game.did("Lifted each enemy over the hero as it came, and waited")
    for _ in range(min(crowd, 4) + 2):
        count = len(lifted)
        has_come = yield from game.until(lambda at=count: len(lifted) > at, 15)
        expect(has_come, "an enemy to come back" if count else "an enemy to come", "none did")
        count = len(lifted)
        has_left = yield from game.until(lambda: not leaving(), 6)
        # Among several, another may have come by in the meantime.
        is_crowd, has_next = len(enemies(game)) > 1, len(lifted) > count
        is_gone = (has_left or has_next) if is_crowd else (has_left and not has_next)
        expect(is_gone, "the enemy to keep going, and leave the window", "it stayed")


def clears(game: Game, way: int, seconds: float, timing: float) -> Steps[bool]:
    """Try one jump. With a `timing` of 1, the enemy is under her at the top of it."""
    side = play.side(game, (yield from play.hedgehogs(game))[0])
    game.press(*[key for key, sign in ARROWS.items() if sign == way * side])
    yield from game.wait(0.2)
    speed, _ = yield from play.approach(game, 0.1)
    if speed < 25:
        # That she can outwalk it is PL-7's fault alone.
        expect(way, "the enemy to come towards her", "it did not")
        return True
    floor, clear = hero(game).bottom, play.reach(game, chosen(game))
    lead, began, last, since = speed * seconds / 2 * timing, game.now, None, game.now
    put(game, chosen(game), side * min(lead, FAR))
    space = game.hold(K_SPACE, seconds / 2)
    while gap(game, enemy := chosen(game)) * side > -clear:
        next(space, None)
        # A fast enemy waits in the window, until it has just far enough to come.
        if (left := lead - speed * (game.now - began)) > FAR - speed / 20:
            put(game, enemy, side * min(left, FAR))
        last, since = enemy, since if enemy == last else game.now
        if game.now > min(since + 0.15, began + 4):
            return False
        yield
    put(game, enemy, side * FAR)
    play.hold_off(game)
    game.release()
    yield from game.until(lambda: hero(game).bottom >= floor, 3)
    return True


@check("PL-10", needs="PL-3 PL-7 PL-8")
def can_be_jumped(game: Game) -> Steps[None]:
    yield from begin(game)
    game.did("Pressed Space")
    # She may go on rising for as long as Space is held, which is PL-3's fault.
    game.press(K_SPACE)
    height, seconds = yield from leap(game, lambda: hero(game), 3, 250)
    expect(height > 20, "the hero to jump", f"she rose {height:.0f} pixels")
    for way, doing in (0, "standing"), (1, "walking towards it"), (-1, "walking away from it"):
        game.did(f"Tried nine jumps over the enemy while {doing}, early and late")
        for timing in 1, 0.95, 1.05, 0.9, 1.1, 0.82, 1.18, 0.7, 1.3:
            if (yield from clears(game, way, seconds, timing)):
                break
            yield from game.restart()
            yield from begin(game)
        else:
            seen = "she was hit every time. Try smaller hitboxes, or a faster enemy"
            raise Failed("one of them to clear it", seen)


def opening(game: Game) -> Steps[dict[str, list]]:
    """Press Enter until a run starts, and note where everything is."""
    for _ in range(8):
        yield from game.enter()
        if not game.has("hero"):
            continue
        places = {"the hero": [hero(game)], "the enemies": enemies(game)} | scenery(game)
        if (yield from is_moving(game, lambda: world(game), 0, K_RIGHT, seconds=0.1)):
            return places
    is_touching = hero(game).collidelist(enemies(game)) >= 0
    seen = "the enemy was still on the hero" if is_touching else "nothing moved"
    raise Failed("Enter to start a run", seen)


def lose(game: Game) -> Steps[bool]:
    """End the run while she has a jump's speed, or else on the ground. Tell if things stopped."""
    before = phrases(game)
    for keys in [K_SPACE], []:
        side = yield from play.let_in(game)
        put(game, chosen(game), side * 8)
        game.press(*keys)
        yield from game.wait(0.1)
        game.release()
        has_stopped = not (yield from is_moving(game, lambda: enemies(game), seconds=0.1))
        if has_stopped or phrases(game) - before:
            game.each_frame(None)
            yield from game.wait(0.6)
            return has_stopped
        play.hold_off(game)
        yield from game.wait(1.5)
    raise Failed("the run to end when an enemy touched her", "it went on")


@check("PL-11", needs="PL-9 PL-7 PL-3")
def every_run_starts_the_same(game: Game) -> Steps[None]:
    yield from game.open()
    game.did("Waited, without pressing Enter")
    # The words may blink.
    is_named = yield from game.until(lambda: re.search("enter|return", game.words().lower()), 1.5)
    expect(is_named, "a start screen that names Enter", saying(game))
    moves = yield from is_moving(game, lambda: world(game), 0, K_RIGHT)
    expect(not moves, "nothing to move yet", "the game had begun")
    game.did("Pressed Enter")
    first = yield from opening(game)
    game.notes["x"] = hero(game).centerx
    play.hold_off(game)
    yield from game.hold(K_RIGHT, 0.8)
    yield from game.wait(0.3)
    if (yield from lose(game)):
        for key, seconds in (0, 2.5), (K_SPACE, 0.15), (K_r, 0.15), (K_LEFT, 0.15):
            game.did(f"Lost, and pressed {key_name(key)}" if key else "Lost, and waited")
            moves = yield from is_moving(game, lambda: enemies(game), key, seconds=seconds)
            expect(not moves, "only Enter to start a new run", "one began")
    game.did("Walked, lost in a jump, and pressed Enter to play again")
    second = yield from opening(game)
    for name, places in first.items():
        again = second.get(name, places)
        if name in LAYERS:
            is_same, seen = abs(slide(places, again)) < 6, "it was where she had walked to"
        else:
            most = 35 if name == "the enemies" else 6
            is_same = len(places) == len(again)
            is_same &= all(any(old.distance(new) < most for new in again) for old in places)
            old, new = (", ".join(map(Thing.where, run)) or "nowhere" for run in (places, again))
            seen = f"the first run began at {old}, and the second at {new}"
        expect(is_same, f"{name} to start as before", seen)
    wait = game.longest_wait
    expect(wait < 0.12, "no timed waits", f"the program slept for {wait:.1f} seconds")
