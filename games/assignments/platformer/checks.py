"""The platformer's checks."""

import re
from functools import partial
from itertools import pairwise
from math import ceil

import playing as play
from playing import FAR, LAYERS, begin, chosen, enemies, gap, hero, put, scenery, world
from pygame import K_LEFT, K_RIGHT, K_SPACE, SRCALPHA, K_r, Rect
from pygame.image import tobytes
from pygame.transform import flip

from recess.checks import WINDOW, Failed, Game, Mark, Steps, Thing, check, common, expect
from recess.checks.common import is_moving, key_name, phrases, saying, went

ARROWS = {K_RIGHT: 1, K_LEFT: -1}


def watch_hero(game: Game, key: int, seconds: float) -> Steps[list[Mark]]:
    """Hold an arrow, if one is given, and list her pictures."""
    game.press(*filter(None, [key]))
    seen = []
    for _ in game.frames(seconds):
        yield from game.wait(0.12)
        marks = play.hero_pictures(game)
        seen.append(next((mark for mark in marks if "walk" in mark.origin.file), marks[-1]))
    game.release()
    return seen


@check("PL-1")
def faces_both_ways(game: Game) -> Steps[None]:
    yield from begin(game)
    game.did("Held the left arrow, and then the right")
    left = yield from watch_hero(game, K_LEFT, 0.7)
    right = yield from watch_hero(game, K_RIGHT, 0.7)
    common.expect_facing(left, right, "the hero")
    for one, other in ((a, b) for a in left for b in right if a.origin.file == b.origin.file):
        if one.surface and other.surface:
            turned = tobytes(flip(other.surface, True, True), "RGBA")
            is_upright = turned != tobytes(one.surface, "RGBA")
            expect(is_upright, "her to be flipped from left to right only", "she is upside down")


@check("PL-2", continues=True)
def walks_in_place(game: Game) -> Steps[None]:
    yield from begin(game)
    for key in ARROWS:
        game.did(f"Held {key_name(key)}")
        start, seen = play.hero_pictures(game)[-1].rect, set()
        game.press(key)
        for _ in game.frames(1.9):
            yield
            *under, mark = play.hero_pictures(game)
            seen.add(play.look(mark))
            files = {each.origin.file[:4] for each in (*under, mark)}
            expect(files != {"stan", "walk"}, "one picture of her", "stand.png is drawn as well")
            is_in_place = abs(mark.rect.centerx - start.centerx) < 16
            expect(is_in_place, "her to walk in place", "she moved across the window")
            numbers = sorted(re.findall(r"walk([1-6])\.png", str(seen)))
            if len(numbers) == 6:
                break
        expect(len(seen) > 2 or len(numbers) > 1, "her picture to keep changing", "it did not")
        saw = f"saw only {', '.join(numbers)} in nearly 2 seconds"
        expect(len(numbers) in {0, 6}, "walk1.png to walk6.png, at least 4 a second", saw)
        game.release()
        game.did(f"Let go of {key_name(key)}")
        yield from game.wait(0.6)
        standing = yield from watch_hero(game, 0, 0.5)
        expect(len(seen & set(map(play.look, standing))) < 2, "her to stand", "she went on walking")
        file = standing[-1].origin.file
        expect(not re.match("walk[2-6]", file), "her to stand", f"she stopped on {file}")


@check("PL-4", continues=True)
def layers_in_order(game: Game) -> Steps[None]:
    yield from begin(game)
    game.did("Looked at the scenery")
    found, own, marks = scenery(game), play.hero_pictures(game)[-1], game.marks()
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


@check("PL-5", continues=True, needs="PL-4")
def scenery_slides(game: Game) -> Steps[None]:
    yield from begin(game)
    for key, sign in ARROWS.items():
        game.did(f"Held {key_name(key)}")
        game.press(key)
        yield from game.wait(0.2)
        totals = {}
        for name, steps in (yield from play.slides(game, 0.5)).items():
            # A jump is PL-6's fault.
            total = sum(step for step in steps if abs(step) <= play.longest_step(steps))
            seen = f"it slid {'right' if total > 0 else 'left'}" if total else "it stayed still"
            expect(total * sign < 0, f"{name} to slide {'left' if sign > 0 else 'right'}", seen)
            totals[name], speed = abs(total), abs(total) / len(steps)
            is_fair = any(0.25 < each < 12 for each in (speed, abs(total) / 30))
            expect(is_fair, f"{name} to slide 0.5 to 10 pixels a frame", f"it slid {speed:.1f}")
        seen = ", ".join(f"{name} slid {total} pixels" for name, total in totals.items())
        is_in_order = all(slow < fast - 1 for slow, fast in pairwise(totals.values()))
        expect(is_in_order, "far to be the slowest, and near the fastest", seen)
        game.release()
        game.did(f"Let go of {key_name(key)}")
        # She may take a moment to slow down.
        for _ in game.frames(1):
            steps = yield from play.slides(game, 0.25)
            if is_still := not any(map(any, steps.values())):
                break
        expect(is_still, "the scenery to be still", "it slid")


@check("PL-3", continues=True)
def jumps(game: Game) -> Steps[None]:
    yield from begin(game)
    start, only = hero(game), "her to jump only from the ground"
    expect(start.bottom < WINDOW.h, "her to stand on the ground", "she fell through it")
    game.did("Tapped Space")
    hop, seconds = yield from play.leap(game, lambda _, seconds: seconds > 0.05)
    expect(hop > 8, "her to jump", went(start, hero(game)))
    yield from game.wait(0.3)
    has_landed = abs(hero(game).bottom - start.bottom) < 12 and seconds < 2.2
    seen = "she took longer" if hero(game) == start else went(start, hero(game))
    expect(has_landed, "her to land where she was within 2 seconds", seen)
    game.did("Held Space")
    height, seconds = yield from play.leap(game, lambda height, _: height > 420)
    expect(height > 8, "her to jump again", "she did not")
    expect(height < 420 or hop > 420, only, "she went on rising for as long as it was held")
    expect(50 < height < 420, "a jump of 60 to 400 pixels", f"she rose {height:.0f}")
    yield from game.wait(0.3)
    game.did("Jumped, and pressed Space again in the air")
    game.press(K_SPACE)
    yield from game.until(lambda: start.bottom - hero(game).bottom > 0.9 * height, seconds)
    game.release()
    yield
    play.expect_at(play.hero_pictures(game)[-1], hero(game), "the hero")
    yield from game.until(lambda: start.bottom - hero(game).bottom < 0.85 * height, seconds)
    before = hero(game)
    yield from game.tap(K_SPACE)
    expect(hero(game).bottom >= before.bottom, only, "she jumped again")
    yield from game.until(lambda: hero(game).bottom >= start.bottom, seconds)


@check("PL-1", continues=True)
def faces_left_in_a_jump(game: Game) -> Steps[None]:
    yield from begin(game)
    game.did("Held the right arrow, and then the left arrow in a jump")
    right = yield from watch_hero(game, K_RIGHT, 0.2)
    game.press(K_SPACE)
    common.expect_facing((yield from watch_hero(game, K_LEFT, 0.3)), right, "the hero")


def first_gap(copies: list[Rect]) -> int | None:
    covered = 0
    for rect in sorted(copies, key=lambda rect: rect.x):
        if rect.x <= covered + 1:
            covered = max(covered, rect.right)
    return None if covered >= WINDOW.w - 1 else covered


def walk_far(game: Game, key: int) -> Steps[bool]:
    """Walk until every layer has gone right round. Tell whether any slid."""
    game.did(f"Held {key_name(key)} until all the scenery had gone by")
    before, floor, words = scenery(game), hero(game).bottom, phrases(game)
    expect(before, f"to see {LAYERS[0]}", "it is not drawn")
    steps: dict[str, list[int]] = {name: [] for name in before}
    travel, began, slid_at = dict.fromkeys(before, 0), game.now, game.now
    game.press(key)
    for _ in game.frames(30):
        yield
        after = scenery(game)
        # With the challenges, a pit or a platform may end the walk.
        is_far = max(travel.values()) > 200
        has_ended = after in (before, {}) and phrases(game) - words
        if is_far and (hero(game).bottom > floor or has_ended):
            break
        for name in steps:
            x = first_gap(after.get(name, []))
            expect(x is None, f"{name} to reach right across", f"there was a gap at x = {x}")
            if step := abs(play.slide(before[name], after[name])):
                steps[name].append(step)
                travel[name], slid_at = travel[name] + step, game.now
        before = after
        if is_far and game.now > slid_at + 0.3:
            game.press(K_SPACE)
        expect(not is_far or game.now < slid_at + 1.5, "the wood to go on for ever", "it stopped")
        # A layer that stands still is PL-5's fault.
        if game.now > began + 0.5 and not any(0 < far < 830 for far in travel.values()):
            break
    game.release()
    for name, sizes in steps.items():
        jump, most = max(sizes, default=0), play.longest_step(sizes)
        expect(jump <= most, f"{name} to slide smoothly", f"it jumped {jump} pixels")
    return any(travel.values())


@check("PL-6", needs="PL-4 PL-5")
def scenery_wraps(game: Game) -> Steps[None]:
    yield from begin(game)
    yield from game.hold(K_RIGHT, 0.3)
    # Scenery that never slides one way is PL-5's fault.
    goes_back = yield from is_moving(game, lambda: play.layers(game), K_LEFT)
    goes_right = yield from walk_far(game, K_RIGHT)
    yield from game.restart()
    yield from begin(game)
    goes_left = yield from walk_far(game, K_LEFT)
    expect(goes_left or (goes_right and not goes_back), "the scenery to slide", "it stayed still")


@check("PL-7")
def enemy_comes(game: Game) -> Steps[None]:
    yield from game.start()
    game.run.notes["x"] = hero(game).centerx
    first = (yield from play.hedgehogs(game))[0]
    # It has been running for a few frames by now.
    away = abs(gap(game, first))
    expect(away > 220, "the enemy to start 300 pixels from the hero", f"it was {away:.0f} away")
    seen = f"its bottom is at y = {first.bottom:.0f}"
    expect(play.is_grounded(game, first), f"the enemy on the ground, at y = {play.GROUND}", seen)
    yield from begin(game)
    for key, doing in (0, "Stood still"), (K_RIGHT, "Walked right"), (K_LEFT, "Walked left"):
        game.did(doing)
        game.press(*filter(None, [key]))
        yield from game.wait(0.2)
        speed, step = yield from play.approach(game)
        seen = "it went further off" if speed < 0 else "it kept its distance"
        expect(speed > 25, "the enemy to get nearer to the hero", seen)
        is_fair = key or any(1.5 < each < 17 for each in (step, speed / 60))
        expect(is_fair, "the enemy to move 2 to 15 pixels a frame", f"it moved {step:.0f}")
        mark = play.pictures(game, chosen(game), r"hedgehog\d")[-1]
        play.expect_at(mark, chosen(game), "the enemy")
        play.hold_off(game)
        game.release()
    game.did("Watched the enemy")
    looks = set()
    for _ in game.frames(1.2):
        enemy = (yield from play.hedgehogs(game))[0]
        looks.add(play.look(play.pictures(game, enemy, r"hedgehog\d")[-1]))
        if len(looks) > 1:
            return
        yield from game.wait(0.03)
    raise Failed("its picture to keep changing", "it stayed the same")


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
    game.run.notes["x"] = hero(game).centerx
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


@check("PL-9", needs="PL-7 PL-3")
def a_hit_ends_it(game: Game) -> Steps[None]:
    for index in 0, -1:
        yield from begin(game)
        before, count = phrases(game), len((yield from play.hedgehogs(game)))
        game.did("Walked into an enemy")
        # The arrow goes down before the end, since a key that starts a new run is PL-11's fault.
        side = yield from play.let_in(game, index)
        game.press(K_RIGHT if side > 0 else K_LEFT)
        yield from game.wait(0.1)
        x, y = hero(game).midbottom
        game.move(chosen(game), (x + side * 23, y - chosen(game).h / 2))
        yield from common.expect_message(game, before, "closing")
        game.each_frame(None)
        # The window may shake for a moment.
        for name, find in ("enemies", enemies), ("scenery", play.layers):
            for _ in game.frames(1.2):
                if not (moves := (yield from is_moving(game, partial(find, game)))):
                    break
            expect(not moves, f"the {name} to stop", "things still moved")
        game.release()
        if count == 1 or index:
            break
        yield from game.restart()
    yield from common.expect_staying_open(game)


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
    height, seconds = yield from play.leap(game, lambda height, _: height > 250)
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
    game.run.notes["x"] = hero(game).centerx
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
            is_same, seen = abs(play.slide(places, again)) < 6, "it was where she had walked to"
        else:
            most = 35 if name == "the enemies" else 6
            is_same = len(places) == len(again)
            is_same &= all(any(old.distance(new) < most for new in again) for old in places)
            old, new = (", ".join(map(Thing.where, run)) or "nowhere" for run in (places, again))
            seen = f"the first run began at {old}, and the second at {new}"
        expect(is_same, f"{name} to start as before", seen)
    wait = game.run.time.longest_wait
    expect(wait < 0.12, "no timed waits", f"the program slept for {wait:.1f} seconds")
