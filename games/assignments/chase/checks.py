"""The chase's checks. They accept the challenge's lives, coins and endless levels too."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, combinations

import playing as play
import wandering
from playing import BANNER, LOSE, UPPER_LEFT, WIN, enemies, hero, lives, score
from pygame import K_DOWN, K_LEFT, K_RIGHT, K_UP, K_c, Rect

from recess.checks import WINDOW, Failed, Game, Mark, Steps, Unsure, check, expect
from recess.checks.common import (
    WAYS,
    differences,
    expect_calls,
    expect_staying_open,
    expect_steering,
    expect_stop,
    is_moving,
    key_name,
    saying,
)

ARROWS = K_LEFT, K_RIGHT, K_UP, K_DOWN
# Where the middle of the hero or of the target may be.
ROOM = WINDOW.inflate(20, 20)
MIDDLE = Rect(170, 120, 460, 360), "middle"
HOMES = {
    "the hero": (UPPER_LEFT, "upper left corner"),
    "the target": (Rect(630, 430, 190, 190), "lower right corner"),
}


def picture_of(game: Game, name: str) -> Mark:
    game.did("Started the game")
    mark = play.seen(game).pictures.get(name)
    expect(mark, f"a picture of {name}", "none is drawn where its rect is")
    return mark


def expect_visible(game: Game, *kinds: str) -> None:
    """Nobody can see an undrawn actor keep a rule. These are CH-2's words, so it waits on that."""
    for name, actor in play.cast(game).items():
        if name.startswith(kinds) and not (name in play.seen(game).pictures or game.mark_at(actor)):
            picture_of(game, name)


def expect_background(game: Game) -> None:
    has_background = any(mark.origin.file and mark.rect.w > 400 for mark in game.marks())
    expect(has_background, "a picture as the background", "there is none")


def size_of(mark: Mark, name: str) -> float:
    """Return the share of its picture's size at which an actor is drawn."""
    if not mark.origin.art_size:
        raise Unsure(f"The picture of {name} is turned, so its size cannot be measured.")
    shares = [mark.rect.size[axis] / mark.origin.art_size[axis] for axis in (0, 1)]
    return max(shares, key=lambda share: abs(share - 0.5))


def expect_banner(game: Game, level: int, steps: Iterable[object]) -> Steps[None]:
    """Watch for the title and the level while some steps are played."""
    # Counters and instructions are not a title.
    others = r"(?i)level\W*\d+|[a-z]+[: ]+\d\b|\b(score|press|use|arrows?)\b[^|]*"
    times, said = [], ""
    for step in steps:
        if re.search(rf"(?i)level\W*0?{level}\b", words := game.words()):
            said = saying(game)
            times += [game.now] if any(map(str.isalpha, re.sub(others, "", words))) else []
        if times and max(times) - min(times) > 0.85:
            return
        yield step
    expect(said, f'to see "Level {level}"', saying(game))
    expect(times, "to see the game's title too", said)
    raise Failed("the title and the level to show for a second", "they went sooner")


def expect_ending(game: Game, pattern: str, words: str) -> Steps[None]:
    yield from game.until(lambda: play.ending(game, pattern), 2)
    labels = play.ending(game, pattern)
    expect(labels, f'to see "{words}"', saying(game))
    is_central = any(label.rect.colliderect(280, 180, 240, 240) for label in labels)
    expect(is_central, f'"{words}" in the middle', f"it is at {labels[-1].rect.center}")
    play.flee(game)
    yield from expect_stop(game, lambda: [hero(game), *enemies(game)], *ARROWS)
    stays = yield from game.until(lambda: play.ending(game, pattern), 1)
    expect(stays, f'"{words}" to stay', saying(game))
    yield from expect_staying_open(game)


@check("CH-1")
def level_1_is_announced(game: Game) -> Steps[None]:
    play.keep_safe(game)
    yield from game.open()
    # The banner may be a start screen, or come after one.
    yield from expect_banner(game, 1, chain(game.wait(1), game.start(), game.wait(2)))


@check("CH-4")
def starting_places(game: Game) -> Steps[None]:
    notes = yield from play.open_level_1(game)
    game.value("target")
    expect(game.things("enemies"), "some enemies", "the list enemies is empty")
    taken = [mark.rect for mark in notes.pictures.values()]
    spare = [mark.rect for mark in game.marks() if mark.origin.file and mark.rect not in taken]
    for name, actor in play.cast(game).items():
        area, words = HOMES.get(name, MIDDLE)
        places = [start[name] for start in notes.starts if name in start] or [actor]
        is_home = any(area.collidepoint(place.center) for place in places)
        expect(is_home, f"{name} in the {words}", f"it is at {places[-1].where()}")
        for rect in spare if name not in notes.pictures else []:
            seen = f"its picture is at {rect.center}"
            expect(rect.size != actor.size, f"to see {name} where its rect is", seen)


@check("CH-3", continues=True)
def half_size(game: Game) -> Steps[None]:
    notes = yield from play.open_level_1(game)
    # Some actors may be missing, which is for CH-2 to say.
    for name, mark in notes.pictures.items() or [("the hero", picture_of(game, "the hero"))]:
        size = size_of(mark, name)
        expect(abs(size - 0.5) < 0.03, f"{name} at 0.5 of its size", f"it is drawn at {size:.2f}")


@check("CH-9", continues=True)
def zero_is_no_loss(game: Game) -> Steps[None]:
    yield from play.open_level_1(game)
    play.expect_no_early_loss(game)


@check("CH-1", continues=True)
def banner_ends(game: Game) -> Steps[None]:
    notes = yield from play.open_level_1(game)
    if not play.ending(game, LOSE):
        yield from play.expect_banner_to_end(game)
    held = notes.set_off - notes.began
    expect(held < BANNER, "play to begin within 3 seconds", f"it took {held:.1f}")


@check("CH-2", continues=True)
def has_the_cast(game: Game) -> Steps[None]:
    yield from play.begin(game)
    game.value("target")
    for name in play.cast(game):
        picture_of(game, name)
    expect(len(game.things("enemies")) == 3, "3 enemies", f"saw {len(enemies(game))}")
    expect_background(game)


@check("CH-4", continues=True)
def starting_places_show(game: Game) -> Steps[None]:
    yield from play.open_level_1(game)
    expect_visible(game, "the hero", "the target", "enemy")


@check("CH-5", continues=True)
def enemies_wander(game: Game) -> Steps[None]:
    yield from play.begin(game)
    expect(game.things("enemies"), "some enemies", "the list enemies is empty")
    expect_visible(game, "enemy")
    game.did("Watched the enemies")
    trails = wandering.trails(game)
    yield from wandering.follow(game, trails, 6)
    for trail in trails:
        yield from wandering.expect_wandering(game, trail)
    yield from wandering.expect_own_speeds(game, trails, list(combinations(trails, 2)))
    yield from wandering.expect_turns(game, trails)
    yield from wandering.expect_bounces(game)
    yield from game.restart(seed=2)
    yield from play.begin(game)
    game.did("Ran the game twice")
    again = wandering.trails(game)
    for _ in game.frames(4):
        yield from wandering.follow(game, again, wandering.BEAT)
        if any(a.places != b.places[: len(a.places)] for a, b in zip(again, trails, strict=False)):
            return
    expect(False, "the enemies to go in random directions", "they went the same way")


@check("CH-2", continues=True)
def c_changes_the_hero(game: Game) -> Steps[None]:
    yield from play.begin(game)
    first = picture_of(game, "the hero")

    def is_first() -> bool | None:
        # A picture that is left behind as the hero moves is for CH-6 to report.
        left = (m for m in game.marks() if m.origin.file and m.rect.center == first.rect.center)
        mark = play.pictures(game).get("the hero") or next(left, None)
        return mark and mark.origin.file == first.origin.file

    game.did("Pressed C")
    yield from game.tap(K_c)
    has_changed = yield from game.until(lambda: is_first() is False, 0.5)
    expect(has_changed, "the hero's picture to change", "it stayed the same")
    yield from game.wait(0.5)
    game.did("Pressed C twice")
    yield from game.tap(K_c)
    expect((yield from game.until(is_first, 0.5)), "the first hero back", "the picture stayed")


@check("CH-6", continues=True)
def score_is_shown(game: Game) -> Steps[None]:
    yield from play.begin(game)
    expect(score(game) in game.numbers(), f"to see the score, {score(game)}", saying(game))
    play.top_up(game)
    yield from game.wait(0.05)
    if score(game) == 2 and 2 in game.numbers():
        return
    # Its words may be made only when it changes. If it cannot, that is for CH-7 to report.
    with suppress(Failed):
        yield from play.catch(game, 1)
    is_shown = yield from game.until(lambda: score(game) in game.numbers(), 1)
    expect(is_shown, f"to see the score, {score(game)}", saying(game))


@check("CH-6", continues=True)
def arrows_move(game: Game) -> Steps[None]:
    notes = yield from play.begin(game)
    expect_visible(game, "the hero")
    game.each_frame(None)
    if not notes.do_enemies_move:
        yield from game.wait(BANNER)
    yield from expect_steering(game, "hero", ARROWS, lambda: play.flee(game))
    play.flee(game)
    game.did("Held the right arrow, and then let go")
    game.press(K_RIGHT)
    yield from game.wait(0.1)
    expect((yield from is_moving(game, lambda: [hero(game)])), "it to keep moving", "it stopped")
    game.release()
    if "the hero" in notes.pictures:
        is_drawn = yield from game.until(lambda: "the hero" in play.pictures(game), 0.3)
        expect(is_drawn, f"to see the hero at {hero(game).where()}", "it is not drawn there")
    for key, way in zip(ARROWS, WAYS.values(), strict=True):
        play.top_up(game)
        game.did(f"Put the hero by the edge, and held {key_name(key)}")
        game.move(hero(game), (400 + way[0] * 362, 300 + way[1] * 258))
        game.press(key)
        has_left = yield from game.until(lambda: not ROOM.collidepoint(hero(game).center), 0.5)
        expect(not has_left, "the hero to stay in the window", f"it went to {hero(game).where()}")
        game.release()


@check("CH-8", continues=True)
def a_hit_costs_a_point(game: Game) -> Steps[None]:
    yield from play.begin(game)
    for which in range(min(3, len(enemies(game)))) or [0]:
        yield from play.give_points(game, 2)
        cost, touched = yield from play.get_hit(game, which)
        expect(cost == 1, "the score to go down by 1", f"it is {score(game)}")
        is_late = which and touched > 0.6
        expect(not is_late, "the hero to be safe for 2 seconds at most", "it was safe for longer")
        yield from play.resume(game)
        is_home = yield from game.until(lambda: UPPER_LEFT.collidepoint(hero(game).center), 1)
        yield
        is_home = is_home and UPPER_LEFT.collidepoint(hero(game).center)
        # These are CH-4's words, so that one wrong corner is one fault.
        expect(is_home, "the hero in the upper left corner", f"it is at {hero(game).where()}")
        play.keep_safe(game)
        yield from game.wait(2)


@check("CH-9", continues=True, needs="CH-8")
def below_zero_loses(game: Game) -> Steps[None]:
    yield from play.begin(game)
    yield from play.give_points(game, 1)
    spare = lives(game)
    cost, _ = yield from play.get_hit(game)
    left = (lambda: score(game) + 1) if lives(game) == spare else lambda: lives(game)
    if cost <= 0:
        # That is for CH-8 to report.
        game.set_number("score", -5)
    while left() > 0:
        play.keep_safe(game)
        yield from play.resume(game)
        play.expect_no_early_loss(game)
        if lives(game) != spare:
            game.set_number("score", 2)
        cost, _ = yield from play.get_hit(game)
        expect(cost > 0, "the score to go below 0", f"it is {score(game)}")
    if cost <= 0 and not (yield from game.until(lambda: play.ending(game, LOSE), 0.1)):
        yield from play.get_hit(game)
    game.did(f"Ran into enemies until {'no lives were left' if spare else 'the score was below 0'}")
    yield from expect_ending(game, LOSE, "You lose")


def time_away(game: Game) -> Steps[tuple[float, float]]:
    """Catch the target, judge its time away, and return where it comes back."""
    gain = yield from play.catch(game, 1)
    caught_at, points = game.now, score(game)
    play.flee(game)
    is_gone = yield from game.until(lambda: not play.shown_target(game), 1)
    is_gone = is_gone and not (yield from game.until(lambda: play.shown_target(game), 0.8))
    expect(is_gone, "the target to vanish for 5 seconds", "it stayed, or was back within a second")
    if not play.has_coins(game):
        expect(gain == 1, "the score to go up by 1", f"it went up by {gain}")
        if game.has("target") and ROOM.collidepoint(game.thing("target").center):
            yield from game.until(lambda: play.lone_target(game), 1)
            if target := play.lone_target(game):
                game.each_frame(None)
                game.move(hero(game), target.center)
                yield from game.wait(0.03)
                play.flee(game)
                play.keep_safe(game)
        expect(score(game) <= points, "no points from a hidden target", "it was caught again")
    if play.seen(game).do_enemies_move:
        goes_on = yield from is_moving(game, lambda: enemies(game))
        expect(goes_on, "the game to go on while the target is away", "the enemies stood still")
    back = yield from play.wait_for_target(game)
    away = game.now - caught_at
    if target := back or (game.has("target") and game.thing("target")):
        is_inside = ROOM.collidepoint(target.center)
        expect(is_inside, "the target back inside the window", f"it is at {target.where()}")
    seen = f"it was back after {away:.1f}" if back else "it was not drawn at its rect after 11"
    expect(4.5 < away < 5.8, "the target to vanish for 5 seconds", seen)
    return back.center


@check("CH-7")
def target_comes_back(game: Game) -> Steps[None]:
    yield from play.begin(game)
    game.value("target")
    picture_of(game, "the target")
    with play.highest_dice(game):
        first = yield from time_away(game)
    # A game may choose among a few places.
    for _ in range(5):
        if (yield from time_away(game)) != first:
            return
    expect(False, "it to come back at a random place", "it came back at the same one")


@check("CH-11", continues=True, needs="CH-7")
def level_2_starts(game: Game) -> Steps[None]:
    notes = yield from play.open_level_2(game)
    expect_calls(notes.calls, "start_level_2")


@check("CH-1", continues=True, needs="CH-11")
def level_2_is_announced(game: Game) -> Steps[None]:
    yield from play.open_level_2(game)
    yield from expect_banner(game, 2, game.wait(3))


def expect_places(game: Game) -> None:
    """The actors may go back as the banner comes, or as it goes."""
    notes = play.seen(game)
    for name, actor in notes.layouts[-1].items():
        places = [layout[name] for layout in notes.layouts if name in layout]
        places = [actor] if name == "the hero" else places
        starts = [start[name] for start in notes.starts if name in start]
        is_home = any(HOMES.get(name, MIDDLE)[0].collidepoint(place.center) for place in places)
        is_back = any(place.distance(start) < 40 for place in places for start in starts)
        is_excused = not starts or (name == "the target" and not play.shown_target(game))
        seen = f"it was at {actor.where()}"
        expect(is_home or is_back or is_excused, f"{name} back at its starting place", seen)


def expect_same_rules(game: Game, trail: wandering.Trail, trails: list) -> Steps[None]:
    """Hold one enemy to the rules for its size, its moves and its hits."""
    mark = play.pictures(game).get(trail.name)
    expect(mark, f"a picture of {trail.name}", "none is drawn where its rect is")
    size = size_of(mark, trail.name)
    expect(abs(size - 0.5) < 0.03, f"{trail.name} at 0.5 of its size", f"it is drawn at {size:.2f}")
    yield from wandering.expect_wandering(game, trail)
    pairs = [(other, trail) for other in trails if other is not trail]
    yield from wandering.expect_own_speeds(game, trails, pairs)
    cost, _ = yield from play.get_hit(game, trails.index(trail))
    play.keep_safe(game)
    expect(cost > 0, "it to cost a point", "it did not")


@check("CH-11", continues=True)
def level_2(game: Game) -> Steps[None]:
    notes = yield from play.open_level_2(game)
    yield from play.sit_out_banner(game)
    count = 1 + sum("enemy" in name for name in notes.starts[-1])

    def expect_level_2() -> Steps[None]:
        expect(len(enemies(game)) == count, f"{count} enemies", f"saw {len(enemies(game))}")
        changes = differences(notes.level_1, (yield from game.photograph()))
        if changes.count() < WINDOW.w * WINDOW.h / 3:
            expect_background(game)
            raise Failed("a new background", "it is the old one")

    expect(score(game) >= 5, "the score to be kept", f"it is {score(game)}")
    expect_places(game)
    trails = wandering.trails(game)
    yield from wandering.follow(game, trails, 4)
    yield from expect_level_2()
    try:
        yield from expect_same_rules(game, trails[-1], trails)
    except Failed as fault:
        # What is wrong with the old enemies too is for an earlier requirement to report.
        try:
            yield from expect_same_rules(game, trails[0], trails[:-1])
            yield from wandering.expect_bounces(game)
        except Failed:
            return
        game.did("Tried the new enemy in level 2")
        raise fault
    if score(game) < 5:
        game.did("Dropped below 5 in level 2")
        yield from game.wait(1)
        yield from expect_level_2()
        yield from play.catch(game)
        game.did("Dropped below 5 in level 2, and scored again")
        yield from game.wait(0.1)
        yield from expect_level_2()


def is_endless(game: Game) -> object:
    return len(enemies(game)) > 4 and re.search(r"(?i)level\W*0?3\b", game.words())


@check("CH-10", continues=True, needs="CH-7")
def ten_is_reached(game: Game) -> Steps[None]:
    yield from play.reach(game, 10, lambda: play.ending(game, WIN) or is_endless(game), "win")


@check("CH-10", continues=True)
def ten_wins(game: Game) -> Steps[None]:
    if not game.now:
        yield from ten_is_reached.script(game)
    if not is_endless(game):
        yield from expect_ending(game, WIN, "You win")
