"""How the joust's checks play. They mostly stay under the spheres, which are above y = 340."""

from pygame import K_LEFT, K_RIGHT, K_UP, K_a, K_d, K_w, Rect, Vector2

from recess.checks import Game, Mark, Steps, Thing, expect
from recess.checks.common import WAYS, expect_drawn

GROUND = 550
SKY = Rect(0, 0, 800, GROUND)
UNDER_SPHERES = 345
KEYS = {"left": (K_a, K_LEFT), "right": (K_d, K_RIGHT), "up": (K_w, K_UP)}
NAMES = "the first bird", "the second bird"


def bird(game: Game, index: int) -> Thing:
    birds = game.things("birds")
    expect(len(birds) == 2, "2 birds in the list birds", f"saw {len(birds)}")
    return birds[index]


def spheres(game: Game) -> list[Thing]:
    return game.things("spheres") if game.has("spheres") else []


def picture(game: Game, index: int) -> Mark:
    return expect_drawn(game, bird(game, index), NAMES[index])


def name_of(mark: Mark | None) -> str:
    """Name a picture by its file, such as "ruby" for ruby_flap.png."""
    return mark.origin.file.lower().replace("_flap", "").split(".")[0] if mark else ""


def picture_names(game: Game) -> list[str]:
    return [name_of(game.drawn_at(bird(game, index))) for index in (0, 1)]


def winner(game: Game) -> object:
    return game.value("winner", lambda value: value is None or isinstance(value, int))


def is_grounded(thing: Thing) -> bool:
    return abs(thing.bottom - GROUND) < 16


def put(game: Game, index: int, x: float, top: float | None = None) -> None:
    """Put a bird in the air, or else on the ground."""
    own = bird(game, index)
    game.move(own, (x, GROUND - own.h / 2 if top is None else top + own.h / 2))


def hold_up(game: Game) -> None:
    """Be the ground for birds that fall through it, which is JO-4's fault."""
    for index in 0, 1:
        if (own := bird(game, index)).bottom > GROUND + 1:
            put(game, index, own.centerx)


def begin(game: Game) -> Steps[None]:
    """Start, unless the check before has."""
    if "birds" not in game.notes:
        yield from game.start()
        game.notes["birds"] = bird(game, 0), bird(game, 1)
        game.notes["spheres"] = spheres(game)
        # A sphere that is in the birds' way is JO-5's fault.
        for sphere in spheres(game):
            if sphere.centery > UNDER_SPHERES:
                game.move(sphere, (sphere.centerx, -300))
        # There may be a countdown, until which a bird in the air stays there.
        for index, x in (0, 180), (1, 620):
            put(game, index, x, GROUND - bird(game, index).h - 30)
        height = bird(game, 0).y
        yield from game.until(lambda: bird(game, 0).y != height, 4)
        yield from game.try_moving("a bird", lambda: [bird(game, 0)], (-40, 0))
    game.each_frame(lambda: hold_up(game))


def stand(game: Game, index: int, x: float, other_x: float | None = None) -> Steps[None]:
    """Have a bird stand still at a place, with the other well away."""
    places = {index: x, 1 - index: other_x or (740 if x < 400 else 60)}
    game.release()
    for attempt in 1, 2:
        yield from begin(game)
        for _ in game.frames(2.5):
            for each, place in places.items():
                put(game, each, place)
            before = game.things("birds")
            yield from game.wait(0.1)
            moves = [bird(game, at).center - Vector2(before[at].center) for at in (0, 1)]
            if all(abs(move.x) < 1 and abs(move.y) < 4 for move in moves):
                return
        # A bird with momentum may glide for ever.
        if attempt == 1:
            yield from game.restart()


def open_sky(game: Game, index: int) -> float:
    """Find where a bird can rise furthest before it meets a sphere."""
    own = bird(game, index)

    def ceiling(x: int) -> float:
        above = (each for each in spheres(game) if abs(each.centerx - x) < (each.w + own.w) / 2)
        return max((each.bottom for each in above), default=0)

    return min(range(50, 760, 20), key=ceiling)


def take_off(game: Game, index: int) -> Steps[None]:
    """Flap to the top of a hop, for a program that keeps a flag for being on the ground."""
    yield from game.tap(KEYS["up"][index])
    for _ in game.frames(0.8):
        before = bird(game, index)
        yield from game.wait(0.05)
        if bird(game, index).y >= before.y:
            return


def speed(game: Game, index: int, seconds: float) -> Steps[float]:
    """Measure how fast a bird goes to the right."""
    began, before = game.now, bird(game, index)
    yield from game.wait(seconds)
    return (bird(game, index).x - before.x) / (game.now - began)


def has_momentum(game: Game, index: int) -> Steps[bool]:
    """Tell whether a bird gathers speed, and glides on when its key is let go."""
    yield from stand(game, index, 250, 60)
    game.press(KEYS["right"][index])
    first = yield from speed(game, index, 0.1)
    later = yield from speed(game, index, 0.3)
    game.release()
    yield
    return later > first * 1.1 and (yield from speed(game, index, 0.1)) > 0


def run_up(game: Game, sphere: Thing, way: str) -> Vector2 | None:
    """Find a place from which a bird can fly at a sphere in some direction."""
    start = bird(game, 0)
    for room in (30, 4) if way in ("left", "right") else (4,):
        reach = (Vector2(sphere.size) + start.size) / 2 + (room, room)
        start.center = sphere.center - reach.elementwise() * WAYS[way]
        if SKY.contains(start) and start.inflate(4, 4).collidelist(spheres(game)) < 0:
            return Vector2(start.center)
    return None


def fly_at(
    game: Game, index: int, sphere: Thing, way: str, *, keeps_on: bool
) -> Steps[float | None]:
    """Fly a bird at a sphere. Return how far it came back, or None if it never set off."""
    heading, start = Vector2(WAYS[way]), run_up(game, sphere, way)
    assert start
    game.did(f"Flew {NAMES[index]} {way} at the sphere at {sphere.where()}")
    yield from take_off(game, index)
    game.move(bird(game, index), start)
    furthest = back = stalled = 0.0
    is_steering, began, heard = way != "down", game.now, len(game.sounds)
    for _ in game.frames(1.5 if way == "down" else 1):
        is_between_flaps = way == "up" and (game.now - began) % 0.14 > 0.07
        game.press(KEYS[way][index]) if is_steering and not is_between_flaps else game.release()
        before = bird(game, index)
        yield
        now = bird(game, index)
        is_outside = not sphere.scale_by(0.65).clipline(before.center, now.center)
        expect(is_outside, "it to bounce off", f"it went into the sphere, and on to {now.where()}")
        depth = (now.center - start).dot(heading)
        # Until it has got going, a bird may not move in every frame.
        stalled = (
            stalled + 1 if depth <= furthest and (furthest > 8 or game.now > began + 0.3) else 0
        )
        furthest = max(furthest, depth)
        back = max(back, furthest - depth)
        if not keeps_on and (stalled > 1 or back > 1 or game.sounds[heard:]):
            is_steering = False
        if not keeps_on and back > 10:
            break
        if is_steering and way != "up":
            game.move(now, (now.centerx, start.y))
    game.release()
    return back if back or furthest else None


def clash(game: Game, higher: int, side: int = 1, lead: int = 26) -> Steps[list[Thing]]:
    """Put one bird on the other, in the air, and return where they were."""
    game.did(f"Put {NAMES[higher]} on top of {NAMES[1 - higher]}")
    # They come nearer, for a program whose birds touch only at the middle.
    for apart in 20, 14, 6:
        put(game, higher, 400 + apart * side, UNDER_SPHERES)
        put(game, 1 - higher, 400 - apart * side, UNDER_SPHERES + lead)
        places = game.things("birds")
        if (yield from game.until(lambda: winner(game) is not None, 0.1)):
            break
    # A program may flash or pause first.
    yield from game.until(lambda: winner(game) is not None, 1.5)
    return places
