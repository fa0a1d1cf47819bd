"""The nine levels, from the meadow to the Troll King. Each brings a new monster and a charm."""

from typing import NamedTuple

from pygame import Vector2

from recess.chase.rules import keep_in_field

Spots = tuple[tuple[int, int], ...]

# How near an actor's centre can come to the centre of a rock, and to that of a pool of mud.
ROCK_REACH = 46
MUD_REACH = 62
LAKE = Vector2(402, 326)
LAKE_SIZE = Vector2(250, 122)  # half its width, and half its height


class Level(NamedTuple):
    """A place, its monsters with the newcomer first, and what lies on its ground."""

    place: str
    monsters: str
    tip: str
    charm: str
    rock: str  # what its rocks look like
    rocks: Spots
    music: str = "jig"
    mud: Spots = ()
    traps: Spots = ()
    has_ice: bool = False
    crown_speed: float = 0  # how fast the crown runs from the hero

    def slide_round_rocks(self, point: Vector2) -> Vector2:
        """Return the nearest point that is in the field, and not in a rock."""
        for rock in self.rocks:
            if point.distance_to(rock) < ROCK_REACH:
                point = rock + way(Vector2(rock), point) * ROCK_REACH
        return keep_in_field(point)

    def is_clear(self, point: Vector2) -> bool:
        """Tell whether a prize could lie here, well away from rocks and traps."""
        return all(point.distance_to(spot) > ROCK_REACH + 12 for spot in self.rocks + self.traps)

    def is_muddy(self, point: Vector2) -> bool:
        """Tell whether a point is in a pool of mud."""
        return any(point.distance_to(pool) < MUD_REACH for pool in self.mud)

    def is_icy(self, point: Vector2) -> bool:
        """Tell whether a point is on the frozen lake, which is an ellipse."""
        gap = point - LAKE
        return self.has_ice and (gap.x / LAKE_SIZE.x) ** 2 + (gap.y / LAKE_SIZE.y) ** 2 < 1


LEVELS = (
    Level(
        "meadow",
        monsters="troll bat pumpkin",
        tip="Press Space to dash through monsters",
        charm="boots",
        rock="bush",
        rocks=((290, 470), (600, 215)),
    ),
    Level(
        "wood",
        monsters="ghost troll bat bat",
        tip="The ghost hunts you. Keep moving!",
        charm="lantern",
        rock="stump",
        rocks=((190, 230), (610, 230), (190, 430), (610, 430)),
        music="tiptoe",
    ),
    Level(
        "farm",
        monsters="boar boar pumpkin pumpkin bat",
        tip="Boars charge. Aim them at other monsters!",
        charm="magnet",
        rock="hay",
        rocks=((400, 175), (170, 330), (630, 330), (400, 480)),
    ),
    Level(
        "cave",
        monsters="spider spider bat bat troll ghost",
        tip="Spiders lie in wait. Go round their webs",
        charm="gem",
        rock="crystal",
        rocks=((250, 190), (560, 465), (150, 420), (650, 235)),
        music="tiptoe",
    ),
    Level(
        "snow",
        monsters="penguin penguin boar troll pumpkin troll pumpkin",
        tip="Penguins guard the crown. Mind the ice!",
        charm="snowflake",
        rock="snowman",
        rocks=((135, 460), (670, 185)),
        has_ice=True,
    ),
    Level(
        "bog",
        monsters="frog frog ghost pumpkin pumpkin troll pumpkin bat",
        tip="Frogs leap at you, and the crown can run",
        charm="flute",
        rock="toadstool",
        rocks=((400, 175), (400, 480)),
        music="tiptoe",
        mud=((190, 420), (610, 235)),
        crown_speed=2.2,
    ),
    Level(
        "desert",
        monsters="mummy spider boar pumpkin troll pumpkin troll pumpkin pumpkin",
        tip="The mummy mirrors you. Watch for spikes",
        charm="feather",
        rock="cactus",
        rocks=((160, 330), (640, 330)),
        traps=((250, 200), (550, 200), (550, 460), (250, 460)),
        crown_speed=2.2,
    ),
    Level(
        "volcano",
        monsters="dragon dragon frog penguin pumpkin troll pumpkin bat pumpkin pumpkin",
        tip="Dragons breathe fire in a line",
        charm="shield",
        rock="boulder",
        rocks=((200, 220), (600, 435)),
        music="dragon",
        crown_speed=2.4,
    ),
    Level(
        "throne",
        monsters="king ghost boar spider dragon troll troll pumpkin troll pumpkin pumpkin",
        tip="Dash through the King's shock waves!",
        charm="bell",
        rock="urn",
        rocks=((180, 240), (620, 240), (180, 430), (620, 430)),
        music="dragon",
        crown_speed=2.8,
    ),
)


def plan_of(level: int) -> Level:
    """Find the plan of a level, counted from 1. After the last they come round from the second."""
    if level == 1:
        return LEVELS[0]
    return LEVELS[1 + (level - 2) % (len(LEVELS) - 1)]


def way(start: Vector2, goal: Vector2) -> Vector2:
    """Return the direction from one point to another, as a vector of length 1."""
    if start == goal:
        return Vector2(1, 0)
    return (goal - start).normalize()
