"""The joust's checks. They rely on `birds`, `spheres`, `winner` and `egg`."""

import re
from contextlib import suppress
from itertools import combinations, product

from playing import (
    GROUND,
    KEYS,
    NAMES,
    UNDER_SPHERES,
    begin,
    bird,
    clash,
    fly_at,
    has_momentum,
    is_grounded,
    name_of,
    open_sky,
    picture,
    picture_names,
    put,
    run_up,
    stand,
    take_off,
    winner,
)
from pygame import K_LEFT, K_d

from recess.checks import WINDOW, Failed, Game, Steps, Thing, Unsure, check, expect
from recess.checks.common import (
    LINGER,
    expect_drawn,
    expect_message,
    expect_once,
    expect_staying_open,
    is_moving,
    key_name,
    phrases,
    went,
)


@check("JO-1", needs="JO-2")
def own_keys(game: Game) -> Steps[None]:
    yield from begin(game)
    left, right = sorted(game.notes["birds"], key=lambda each: each.x)
    seen = f"they are at {left.where()} and {right.where()}"
    is_apart = left.centerx < 400 < right.centerx and right.x - left.x > 280
    expect(is_apart, "the birds on opposite sides, at least 300 pixels apart", seen)
    expect(min(left.bottom, right.bottom) > GROUND - 80, "them to start on the ground", seen)
    dead = {}
    for way, index in product(KEYS, (0, 1)):
        yield from stand(game, index, 400)
        picture(game, index)
        game.did(f"Held {key_name(KEYS[way][index])}")
        own, other, axis = bird(game, index), bird(game, 1 - index), int(way == "up")
        game.press(KEYS[way][index])
        yield from game.wait(0.1)
        # A bird with momentum is slow to start.
        if abs(bird(game, index)[axis] - own[axis]) < 4:
            yield from game.wait(0.3)
        if abs(bird(game, index)[axis] - own[axis]) < 4:
            dead[way, index] = went(own, bird(game, index))
        after = bird(game, 1 - index)
        is_still = abs(after.x - other.x) < 4 and after.y > other.y - 4
        expect(is_still, f"{NAMES[1 - index]} to take no notice", went(other, after))
    for (way, index), seen in dead.items():
        game.did(f"Held {key_name(KEYS[way][index])}")
        # A move that neither bird can make is JO-2's or JO-3's fault.
        expect((way, 1 - index) in dead and len(dead) < 6, f"{NAMES[index]} to move", seen)


@check("JO-4", continues=True, needs="JO-1")
def drifts_down(game: Game) -> Steps[None]:
    for index in 0, 1:
        yield from begin(game)
        yield from stand(game, index, x := open_sky(game, index))
        yield from take_off(game, index)
        game.did(f"Put {NAMES[index]} in the air")
        game.each_frame(None)
        # It is lifted back after each frame, so that it has room to reach its full speed.
        for seconds in 1, 0.3:
            began, drop = game.now, 0.0
            for _ in game.frames(seconds):
                put(game, index, x, UNDER_SPHERES)
                before = bird(game, index)
                yield
                drop += bird(game, index).y - before.y
        picture(game, index)
        fall = drop / (game.now - began)
        seen = f"it fell at {fall:.0f}" if fall > 0 else "it did not fall"
        expected = "it to drift down at 60 to 240 pixels a second"
        expect(fall > 45, expected, seen)
        yield from game.until(lambda at=index: bird(game, at).bottom >= GROUND, 150 / fall)
        yield from game.wait(0.4)
        yield from game.until(lambda at=index: is_grounded(bird(game, at)), 2)
        now = bird(game, index)
        expect(
            is_grounded(now),
            "it to stop on the ground, at 550",
            f"its bottom is at {now.bottom:.0f}",
        )
        expect(fall < 275 or (yield from has_momentum(game, index)), expected, seen)


@check("JO-3", continues=True, needs="JO-1 JO-4")
def flaps(game: Game) -> Steps[None]:
    yield from begin(game)
    for index in 0, 1:
        yield from stand(game, index, open_sky(game, index))
        lift = yield from flap_once(game, index)
        key, start = KEYS["up"][index], bird(game, index)
        game.did(f"Pressed {key_name(key)} again and again")
        for _ in game.frames(2):
            yield from game.hold(key, 0.1)
            if has_climbed := bird(game, index).bottom < GROUND - lift - 5:
                break
        expect(has_climbed, "it to climb", "it flapped only from the ground")
        game.did(f"Put {NAMES[index]} near the top, and pressed {key_name(key)} again and again")
        put(game, index, start.centerx, 2)
        for _ in range(6):
            yield from game.hold(key, 0.15)
            is_inside = bird(game, index).centery > -5
            expect(is_inside, "the bird to stay in the window", "it left at the top")


def flap_once(game: Game, index: int) -> Steps[float]:
    """Judge one long press of a bird's flap key, and return how far it rose."""
    game.did(f"Let {NAMES[index]} stand")
    is_resting = yield from game.until(lambda: "flap" not in picture(game, index).origin.file, 1)
    expect(is_resting, "the flap picture only during a flap", "it is shown all the time")
    game.did(f"Pressed {key_name(KEYS['up'][index])}, and held it")
    game.press(KEYS["up"][index])
    began, start, resting = game.now, bird(game, index), picture(game, index)
    look, beats, lift, lowest, shown = resting.look(), [], 0.0, 999.0, 0
    while (time := game.now - began) < 1.2 or (lowest > 2 and time < 3):
        yield
        mark, height = picture(game, index), start.bottom - bird(game, index).bottom
        if mark.origin.file != resting.origin.file or (time < 0.3 and mark.look() != look):
            beats.append(time)
        shown = max(shown, resting.rect.centery - mark.rect.centery)
        expect(height < 130, "one press to lift it 20 to 120 pixels", "it kept rising")
        lift, lowest = max(lift, height), min(lowest, height) if height < lift else lowest
        expect(height < lowest + 12, "one press to be one flap", "it flapped again")
    game.release()
    expect(lift > 15, "one flap, of 20 to 120 pixels", f"the bird rose {lift:.0f}")
    expect(shown > lift / 3, "to see the bird rise", "its picture stayed where it was")
    expect(beats and beats[0] < 0.3, "its wings to beat as it rose", "its picture stayed the same")
    expect(beats[-1] < 1.15, "the flap picture for under a second", "it stayed")
    yield
    return lift


@check("JO-5", continues=True)
def spheres_bounce(game: Game) -> Steps[None]:
    yield from begin(game)
    game.did("Looked at the spheres")
    spheres = game.things("spheres") and game.notes["spheres"]
    expect(4 <= len(spheres) <= 6, "4 to 6 spheres in the list spheres", f"saw {len(spheres)}")
    for sphere in spheres:
        expect(
            sphere.centery < UNDER_SPHERES, "spheres above y = 340", f"one is at {sphere.where()}"
        )
    expect(game.things("spheres") == spheres, "the spheres to stay still", "they moved")
    for sphere in spheres:
        expect_drawn(game, sphere, "a sphere")
    for one, other in combinations(spheres, 2):
        seen = f"two are at {one.where()} and {other.where()}"
        expect(one.distance(other) >= 120, "gaps of 120 pixels between the spheres", seen)
    backs: dict[str, list[float]] = {}
    # The spheres take turns, and so do the birds. The last two flights keep pushing.
    for turn, way in enumerate(["down", "right", "down", "left", "up", "right"]):
        for sphere in [sphere for sphere in spheres if run_up(game, sphere, way)][:1]:
            spheres = sorted(spheres, key=sphere.__eq__)
            yield from stand(game, turn // 2 % 2, sphere.centerx)
            back = yield from fly_at(game, turn // 2 % 2, sphere, way, keeps_on=turn > 3)
            expect(winner(game) is None, "the game to go on", f"winner is {winner(game)!r}")
            if back is not None and turn <= 3:
                backs.setdefault("above" if way == "down" else "the side", []).append(back)
    if not backs:
        raise Unsure("The check could not fly a bird at a sphere.")
    game.notes["backs"] = backs


@check("JO-5", continues=True, needs="JO-4")
def bounces_back(game: Game) -> Steps[None]:
    yield
    for side, distances in game.notes.get("backs", {}).items():
        game.did(f"Flew a bird at a sphere from {side}")
        expect(max(distances) > 4.5, "it to bounce back", "it only stopped, or stuck")


@check("JO-6", continues=True)
def level_birds_tie(game: Game) -> Steps[None]:
    yield from stand(game, 0, 335, 465)
    game.did("Walked the birds into each other on the ground")
    game.press(K_d, K_LEFT)
    gaps = [130.0]
    for _ in game.frames(1.5):
        yield
        first, second = bird(game, 0), bird(game, 1)
        if abs(first.y - second.y) > 2:
            return
        expect(winner(game) is None, "a tie", f"winner is {winner(game)!r}")
        gaps.append(second.centerx - first.centerx)
        if gaps[-1] < 20 or 110 > gaps[-1] >= gaps[-2]:
            game.release()
    # Birds that never met have the wrong keys, which is not this requirement's fault.
    if (nearest := min(gaps)) < 110:
        has_bounced = nearest > -40 and gaps[-1] > max(nearest + 3, 40)
        expect(has_bounced, "them to bounce apart", "they did not")


def expect_no_control(game: Game, index: int) -> Steps[None]:
    """Try the winner's keys, once it has come to rest. It may dance by itself instead."""
    heard = len(game.sounds)
    if (yield from is_moving(game, lambda: [bird(game, index)])) or game.sounds[heard:]:
        return
    # A match may have gone on to its next round.
    for key in [keys[index] for keys in KEYS.values()] if winner(game) == index else []:
        game.did(f"Held {key_name(key)} after the end")
        moves = yield from is_moving(game, lambda: [bird(game, index)], key)
        expect(not moves and not game.sounds[heard:], "the key to do nothing", "it still worked")


def expect_winner_named(game: Game, messages: dict[int, str], names: list[str]) -> None:
    """Judge the words that came with each bird's win. `names` are from the birds' pictures."""
    game.did("Let each bird win")
    expected = "a message that says who won"
    if messages[0] == messages[1]:
        is_named = any(name and name in messages[0] for name in names)
        is_named |= bool(re.search(r"player\W*(\d|one|two)", messages[0]))
        expect(not is_named, expected, f'it said "{messages[0][:120]}" both times')
        raise Unsure("The words are the same whoever wins, so see whether the winner is shown.")
    for index, words in messages.items():
        own, other = (
            re.search(rf"{re.escape(names[at]) or '$^'}|player ?{at + 1}", words)
            for at in (index, 1 - index)
        )
        is_wrong = other and not own and not re.search("los[est]|egg|beaten|defeated", words)
        expect(not is_wrong, expected, f'it said "{words[:120]}" when {NAMES[index]} won')


@check("JO-6")
def higher_wins(game: Game) -> Steps[None]:
    messages: dict[int, str] = {}
    for higher, side, lead in (1, -1, 10), (0, 1, 26), (1, 1, 26):
        if messages:
            yield from game.restart()
        yield from stand(game, 0, 180)
        expect(winner(game) is None, "winner to be None so far", f"it is {winner(game)!r}")
        before, names = phrases(game), picture_names(game)
        yield from clash(game, higher, side, lead)
        expect(winner(game) == higher, f"winner to be {higher}", f"it is {winner(game)!r}")
        yield from game.wait(0.5)
        expect(winner(game) == higher, f"winner to stay {higher}", f"it is {winner(game)!r}")
        news = yield from expect_message(game, before, "winner's")
        messages[higher] = " ".join(label.origin.words for label in news).lower()
        if side > 0:
            game.did("Waited after the end")
            yield from expect_staying_open(game, 2 if higher else LINGER)
            yield from expect_no_control(game, higher)
    expect_winner_named(game, messages, names)


def end_game(game: Game, higher: int) -> Steps[None]:
    yield from stand(game, 0, 180)
    names = picture_names(game)
    game.notes["clash"] = names, (yield from clash(game, higher))
    expect(winner(game) in (0, 1), "a winner, so that there is a loser", "winner is still None")


@check("JO-7", needs="JO-6")
def somebody_wins(game: Game) -> Steps[None]:
    yield from end_game(game, 0)


def expect_egg(game: Game, names: list[str], places: list[Thing]) -> Steps[None]:
    # Picking the wrong winner is JO-6's fault.
    loser = int(winner(game) == 0)
    has_egg = yield from game.until(lambda: game.has("egg"), 1.5)
    expect(has_egg, "an egg in the variable egg", "there is none")
    start, place = game.thing("egg"), places[loser]
    is_there = abs(start.centerx - place.centerx) < 30 and abs(start.centery - place.centery) < 60
    expect(is_there, f"the egg where {NAMES[loser]} was", f"it is at {start.where()}")
    yield from game.until(lambda: game.thing("egg").bottom > GROUND - 8, 4)
    egg = game.thing("egg")
    has_dropped = egg.bottom > GROUND - 16 and abs(egg.x - start.x) < 12
    expect(has_dropped, "the egg to drop straight down to the ground", went(start, egg))
    drawn = (m for m in game.marks() if m.rect.w < 200 and m.rect.colliderect(egg))
    is_drawn = any(not m.origin.words and name_of(m) not in filter(None, names) for m in drawn)
    expect(is_drawn, f"to see the egg at {egg.where()}", "it is not drawn there")
    is_shown = picture_names(game)[loser] == names[loser] and WINDOW.colliderect(bird(game, loser))
    is_gone = not is_shown or names[loser] in ("", names[1 - loser])
    expect(is_gone, f"{NAMES[loser]} to be gone", "it is still drawn")
    yield from game.wait(0.5)
    # It may bounce, and a match may go on to its next round.
    if not (
        yield from game.until(lambda: not game.has("egg") or is_grounded(game.thing("egg")), 2)
    ):
        raise Failed("the egg to rest on the ground", went(egg, game.thing("egg")))


@check("JO-7", continues=True)
def loser_is_an_egg(game: Game) -> Steps[None]:
    for higher in 0, 1:
        if higher:
            yield from game.restart()
        if "clash" not in game.notes:
            yield from end_game(game, higher)
        yield from expect_egg(game, *game.notes["clash"])


@check("JO-8", needs="JO-1 JO-3 JO-5 JO-6")
def three_sounds(game: Game) -> Steps[None]:
    heard: set[int] = set()

    def expect_own_sound(event: str, since: int) -> None:
        new = set(game.sounds[since:])
        seen = "it was an earlier one" if new else "none played"
        expect(new - heard, f"a sound of its own for {event}", seen)

    yield from stand(game, 0, 180)
    # A flap that is too strong would reach a sphere, and bring the bounce's sound too.
    game.each_frame(lambda: (put(game, 0, 180), put(game, 1, 740)))
    for index in 0, 1:
        game.did(f"Flapped {NAMES[index]}")
        quiet = len(game.sounds)
        yield from game.hold(KEYS["up"][index], 0.2)
        expect_own_sound("a flap", quiet)
    yield from begin(game)
    heard |= set(game.sounds)
    # Which birds bounce, how, and off which spheres, is JO-5's business.
    quiet = len(game.sounds)
    for index, way, sphere in product((0, 1), ("right", "down"), game.things("spheres")):
        if run_up(game, sphere, way) and set(game.sounds) <= heard:
            put(game, index, 180)
            put(game, 1 - index, 740)
            with suppress(Failed):
                yield from fly_at(game, index, sphere, way, keeps_on=False)
    game.release()
    expect_own_sound("a bounce off a sphere", quiet)
    heard |= set(game.sounds)
    quiet = len(game.sounds)
    yield from clash(game, 0)
    yield from game.wait(1)
    expect_own_sound("the win", quiet)
    sounds = [sound for sound in game.sounds[quiet:] if sound not in heard]
    expect(len(sounds) < 4, "the win's sound to play once", f"it played {len(sounds)} times")
    expect_once(game, sounds, "the win")
