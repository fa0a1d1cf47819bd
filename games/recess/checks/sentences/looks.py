"""Sentences about where things are, and whether they are drawn."""

import pygame

from recess.checks.common import expect_drawn
from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.places import area_of
from recess.checks.sentences.stage import Stage, try_to
from recess.checks.things import Thing
from recess.checks.verdicts import Failed, expect

# A crowd needs this much more room, on each side, than one thing does.
ELBOW_ROOM = 140, 95


def first_places(game: Stage, name: str) -> Steps[list[list[Thing]]]:
    """List where a crowd was at first, and after each of its first moves."""
    yield from game.begin()
    game.did("Started the game")
    found = [layout[name] for layout in game.run.notes["layouts"] if layout[name]]
    return found or [(yield from game.gather(name))]


def starts_at(game: Stage, name: str, place: str) -> Steps[None]:
    layouts, area = (yield from first_places(game, name)), area_of(place)
    if is_crowd := game.is_list(name):
        area.inflate_ip(2 * ELBOW_ROOM[0], 2 * ELBOW_ROOM[1])

    def strays(crowd: list[Thing]) -> list[Thing]:
        # Those of a list may queue up outside the window.
        return [
            t for t in crowd if not area.collidepoint((t.clamp(WINDOW) if is_crowd else t).center)
        ]

    if all(map(strays, layouts)):
        raise Failed(f"{game.title(name)} {place}", f"it is at {strays(layouts[0])[0].where()}")


def starts_apart(game: Stage, name: str, least: float, other: str) -> Steps[None]:
    crowds = (yield from first_places(game, name))[0], (yield from first_places(game, other))[0]
    gap = min(a.distance(b) for a in crowds[0] for b in crowds[1])
    expected = f"{game.title(name)} to start {least:g} pixels from {game.title(other)}"
    # What moves has been moving for a few frames by now.
    expect(gap >= least - (80 if game.has_movers else 10), expected, f"it was {gap:.0f} away")


def starts_with(game: Stage, *blanks: int | str) -> Steps[None]:
    least, most, name = int(blanks[0]), int(blanks[-2]), str(blanks[-1])
    counts = [len(crowd) for crowd in (yield from first_places(game, name))]
    expected = f"{least if least == most else f'{least} to {most}'} in the list {name}"
    expect(any(least <= count <= most for count in counts), expected, f"saw {counts[0]}")


def stands_at(game: Stage, name: str, ground: float) -> Steps[None]:
    yield from game.begin()
    crowd = yield from game.gather(name)

    def is_grounded() -> bool:
        return any(abs(thing.bottom - ground) < 30 for thing in game.crowd(name))

    expected = f"{game.title(name)} on the ground, at y = {ground:g}"
    has_landed = yield from game.until(is_grounded, 2)
    expect(has_landed, expected, f"its bottom is at y = {crowd[0].bottom:.0f}")


def is_drawn(game: Stage, name: str) -> Steps[None]:
    """Look several times: a thing may blink, or be passing in front of something else."""
    yield from game.begin()
    yield from game.gather(name)
    # Side by side, one picture would do for two shots.
    if key := game.gun(name):
        yield from game.wait(0.2)
        yield from try_to(game.fire(key, name))
    game.did(f"Looked for {game.title(name)}")
    faults: list[Failed] = []
    for _ in range(6):
        yield from game.wait(0.07)
        try:
            for thing in game.in_view(name) or ([] if game.is_list(name) else [game.one(name)]):
                _expect_seen(game, thing, game.title(name))
        except Failed as fault:
            faults.append(fault)
    if len(faults) > 4:
        raise faults[0]


def _expect_seen(game: Stage, thing: Thing, title: str) -> None:
    mark, expected = expect_drawn(game, thing, title), f"to see {title} at {thing.where()}"
    expect(WINDOW.colliderect(mark.rect), expected, "that is outside the window")
    expect(
        max(mark.rect.size) > max(thing.size) / 4, expected, "nothing of its size is drawn there"
    )
    if not mark.origin.file:
        part = game.run.screen.picture().subsurface(WINDOW.clip(mark.rect.inflate(6, 6)))
        plain = pygame.mask.from_threshold(part, part.get_at((0, 0)), (3, 3, 3, 255))
        is_plain = plain.count() == part.width * part.height
        expect(not is_plain, expected, "it is covered, or has the colour of the background")
