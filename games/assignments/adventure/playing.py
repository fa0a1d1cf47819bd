"""How the adventure's checks walk the hero about, and tell what goes with it."""

from pygame import K_DOWN, K_LEFT, K_RIGHT, K_UP, FRect, K_a, K_d, K_s, K_w, Rect, Vector2

from recess.checks import WINDOW, Game, Steps, Thing
from recess.checks.common import is_moving

KEYS = K_a, K_d, K_w, K_s
# The wrong keys are AD-2's fault alone, so the other checks use whichever work.
ANY_KEY = *KEYS, K_LEFT, K_RIGHT, K_UP, K_DOWN


def hero(game: Game) -> Thing:
    return game.thing("hero")


def begin(game: Game) -> Steps[None]:
    yield from game.start()
    game.notes["start"] = hero(game)


def can_move(game: Game) -> Steps[bool]:
    """Tell whether the keys move the hero. It tries the way to the middle first."""
    keys = KEYS[hero(game).centerx < WINDOW.centerx], *ANY_KEY
    return (yield from is_moving(game, lambda: [hero(game)], *keys, seconds=0.07))


def keys_for(axis: int, is_forward: bool) -> tuple[int, ...]:
    """List the right key for a way, and then those that a program may have in its place."""
    index = 2 * axis + is_forward
    return KEYS[index], KEYS[index ^ 1], ANY_KEY[index + 4]


def axis_of(barrier: FRect) -> int:
    """Return 0 for a wall that is crossed by changing x, and 1 for one crossed by changing y."""
    return 0 if barrier.h / WINDOW.h >= barrier.w / WINDOW.w else 1


def side(thing: FRect, barrier: FRect) -> bool:
    axis = axis_of(barrier)
    return thing.center[axis] > barrier.center[axis]


def lanes(game: Game, barrier: FRect, avoid: FRect) -> list[Vector2]:
    """List places by the start, nearest first, from which it can cross clear of a thing."""
    start, along = game.notes["start"], 1 - axis_of(barrier)
    places = [Vector2(start.center) for _ in range(6)]
    for index, place in enumerate(places):
        place[along] = 60 + index * (WINDOW.size[along] - 120) / 5
    places.sort(key=lambda place: place.distance_to(hero(game).center))
    room = (avoid.size[along] + start.size[along]) / 2 + 25
    return [place for place in places if abs(place[along] - avoid.center[along]) > room] or places


def walk(game: Game, to: Vector2) -> Steps[None]:
    """Walk along each axis, until the hero is there or gets no nearer."""
    for axis in 0, 1, 0:
        start = hero(game).center[axis]
        sign = 1 if to[axis] > start else -1
        for key in keys_for(axis, sign > 0):
            gap, least, since = 0.0, 9999.0, game.now
            while game.now < since + 0.2 and (gap := sign * (to - hero(game).center)[axis]) > 6:
                least, since = (gap, game.now) if gap < least else (least, since)
                game.press(key)
                yield
            game.release()
            if gap < 25 or gap < abs(to[axis] - start):
                break


def go(game: Game, to: Vector2 | tuple[float, float]) -> Steps[None]:
    """Carry the hero nearly to a place, and walk the rest, which is all if it slips back."""
    near = Vector2(to).move_towards(hero(game).center, 14)
    game.move(hero(game), (near.x, near.y))
    yield
    yield from walk(game, Vector2(to))
    yield from game.wait(0.1)


def fetch_key(game: Game) -> Steps[bool]:
    """Walk onto the key, and sit out any fanfare. Tell whether the game goes on."""
    game.did("Walked onto the key")
    yield from go(game, game.thing("key").center)
    for _ in game.frames(2):
        if (yield from can_move(game)):
            return True
    return False


def shapes(game: Game, area: FRect | Rect = WINDOW) -> list[Rect]:
    """List the shapes and pictures in an area that are neither scenery nor specks."""
    small = (m.rect for m in game.marks() if not m.origin.words and 8 < max(m.rect.size) < 220)
    return [rect for rect in small if area.colliderect(rect)]


def among(some: list[Rect], others: list[Rect]) -> list[Rect]:
    """List the shapes that are also in another list, though they may have bobbed a little."""

    def is_like(one: Rect, other: Rect) -> bool:
        return one.inflate(16, 16).contains(other) and Vector2(one.size).distance_to(other.size) < 5

    return [one for one in some if any(is_like(one, other) for other in others)]


def stroll(game: Game, key: FRect) -> Steps[list[Rect]]:
    """Go along the barrier, away from the key, and list the shapes that keep up with the hero."""
    place = Vector2(game.notes["start"].center)
    along = 1 - axis_of(game.thing("barrier")) if game.has("barrier") else 1
    way = 1 if place[along] > key.center[along] else -1
    way *= 1 if 100 < place[along] + way * 130 < WINDOW.size[along] - 60 else -1
    yield from go(game, place)
    riders: list[Rect] | None = None
    for length in 30, 55, 45:
        before, still = hero(game), shapes(game)
        place[along] += way * length
        yield from go(game, place)
        step = Vector2(hero(game).center) - before.center
        # The bars of a fence look alike, so leave out whatever has stayed where it was.
        near = [rect for rect in shapes(game, hero(game).inflate(140, 140)) if rect not in still]
        riders = near if riders is None else among(near, [rect.move(step) for rect in riders])
    return riders or []
