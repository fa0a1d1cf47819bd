"""The chase's checks. They accept the challenge's lives, coins and endless levels too."""

import re
from collections.abc import Iterable
from itertools import chain, combinations

import playing as play
import wandering
from playing import BANNER, LOSE, UPPER_LEFT, WIN, enemies, hero, score
from pygame import K_DOWN, K_LEFT, K_RIGHT, K_UP, Rect

from recess.checks import WINDOW, Failed, Game, Mark, Steps, check, expect
from recess.checks.common import (
    differences,
    expect_background,
    expect_calls,
    expect_staying_open,
    expect_stop,
    is_moving,
    saying,
    size_of,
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


@check("CH-1")
def banner_ends(game: Game) -> Steps[None]:
    notes = yield from play.open_level_1(game)
    if not play.ending(game, LOSE):
        yield from play.expect_banner_to_end(game)
    held = notes.set_off - notes.began
    expect(held < BANNER, "play to begin within 3 seconds", f"it took {held:.1f}")


@check("CH-5", continues=True, needs="CH-9")
def enemies_wander(game: Game) -> Steps[None]:
    yield from play.begin(game)
    expect(game.things("enemies"), "some enemies", "the list enemies is empty")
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


@check("CH-7", needs="CH-9")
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
    size = size_of(mark, trail.name, 0.5)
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
