"""Paints through real strokes for the front page's picture and the benchmark. Never shipped."""

import math
from itertools import count, pairwise

from pygame import Vector2

from recess.paint import rules
from recess.paint.app import Paint
from recess.paint.inputs.pointer import pointer_event
from recess.paint.rules import BACKGROUND, COLOUR, SIZE, TOOL, WEIGHT

Point = tuple[float, float] | Vector2

# The benchmark's strokes last this many frames, with this many pointer samples in each frame.
STROKE_FRAMES = 60
SAMPLES = 4
_frames = count()


def pose(app: Paint) -> None:
    """Paint a whale under a rainbow."""
    choose(app, BACKGROUND, "day")
    app.document.act("clear")
    paint_sky(app)
    paint_whale(app)
    paint_sea(app)
    pick(app, "brush", "red", "thick")
    app.pointer = None


def keep_busy(app: Paint, crowd: int = 1) -> None:
    """Scribble fast with the widest brush, `crowd` times as far. Call it every frame."""
    frame = next(_frames)
    turns = [(frame + sample / SAMPLES) * crowd / 12 for sample in range(SAMPLES)]
    path = [(320 + 290 * math.sin(turn), 220 + 190 * math.sin(1.37 * turn)) for turn in turns]
    if frame % STROKE_FRAMES == 0 or not app.stroke:
        colour = list(rules.COLOURS)[frame // STROKE_FRAMES % len(rules.COLOURS)]
        app.choices = {TOOL: "brush", COLOUR: colour, WEIGHT: "huge"}
        point(app, "down", path[0])
    for position in path:
        point(app, "move", position)
    app.window.needs_drawing = True


def paint_sky(app: Paint) -> None:
    """Paint the rainbow, the sun, clouds and birds."""
    for band, colour in enumerate(("red", "orange", "yellow", "lime", "blue", "purple")):
        pick(app, "brush", colour, "thick")
        drag(app, *arc((410, 370), 330 - 14 * band, 180, 360))
    pick(app, "line", "orange", "medium")
    for angle in range(0, 360, 36):
        drag(app, *(Vector2(80, 78) + Vector2(reach, 0).rotate(angle) for reach in (50, 64)))
    shape(app, "yellow", (80, 78), *arc((80, 78), 38, 0, 360), outline="orange")
    pick(app, "brush", "black", "medium")
    drag(app, (67, 72))
    drag(app, (93, 72))
    pick(app, "brush", "black", "fine")
    drag(app, *arc((80, 80), 15, 30, 150))
    for x, y in ((196, 52), (236, 30)):
        drag(app, *arc((x - 10, y), 11, 220, 340), *arc((x + 10, y), 11, 200, 320))
    pick(app, "brush", "white", "huge")
    for x, y in ((560, 96), (112, 250)):
        drag(app, (x - 52, y), (x + 52, y))
        drag(app, (x - 26, y - 14), (x - 6, y - 30), (x + 4, y - 16), (x + 24, y - 18))


def paint_whale(app: Paint) -> None:
    """Paint the whale and its spout."""
    back = curve((250, 350), (225, 190), (430, 170), (470, 290))
    tail = curve((470, 290), (490, 320), (520, 290), (518, 250))
    left_fluke = curve((518, 250), (490, 245), (482, 220), (486, 200))
    top = curve((486, 200), (510, 200), (526, 210), (534, 226))
    right_fluke = curve((534, 226), (545, 210), (565, 202), (586, 206))
    under = curve((586, 206), (586, 230), (570, 246), (550, 252))
    belly = curve((550, 252), (556, 300), (540, 340), (510, 370))
    body = back + tail + left_fluke + top + right_fluke + under + belly
    shape(app, "pink", (360, 280), *body, (250, 370), (250, 350))
    pick(app, "brush", "berry", "medium")
    for spot in ((392, 246), (412, 256), (398, 268), (424, 276)):
        drag(app, spot)
    pick(app, "brush", "black", "thick")
    drag(app, (322, 272))
    pick(app, "brush", "white", "fine")
    drag(app, (319, 269))
    pick(app, "brush", "red", "fine")
    for x in (342, 350, 358):
        drag(app, (x + 2, 290), (x - 2, 299))
    pick(app, "brush", "black", "medium")
    drag(app, *curve((254, 298), (280, 316), (308, 314), (324, 298)))
    pick(app, "brush", "teal", "medium")
    for side in (-1, 1):
        drag(app, *curve((346, 202), (346, 160), (346 + side * 30, 148), (346 + side * 42, 176)))
        drag(app, (346 + side * 46, 190))
    drag(app, (346, 150), (346, 142))


def paint_sea(app: Paint) -> None:
    """Paint two rows of waves, and two fish."""
    for colour, level, phase in (("teal", 356, 0), ("blue", 398, 2)):
        pick(app, "brush", colour, "huge")
        for depth in range(level, level + 48, 16):
            drag(app, *((x, depth + 7 * math.sin(x / 17 + phase)) for x in range(0, 660, 4)))
    drag(app, (0, 430), (SIZE[0], 430))
    for x, y, colour in ((190, 414, "orange"), (470, 416, "yellow")):
        pick(app, "brush", colour, "thick")
        drag(app, (x - 9, y), (x, y - 3), (x + 8, y), (x, y + 3), (x - 9, y))
        pick(app, "brush", colour, "medium")
        drag(app, (x + 14, y), (x + 25, y - 7), (x + 25, y + 7), (x + 14, y))
        pick(app, "brush", "black", "fine")
        drag(app, (x - 8, y - 2))


def shape(app: Paint, colour: str, inside: Point, *path: Point, outline: str = "black") -> None:
    """Draw round a shape, and fill it."""
    pick(app, "brush", outline, "medium")
    drag(app, *path)
    pick(app, "fill", colour, "medium")
    drag(app, inside)


def arc(centre: Point, radius: float, start: int, end: int) -> list[Vector2]:
    """List points along part of a circle, clockwise between two angles."""
    return [Vector2(radius, 0).rotate(angle) + centre for angle in range(start, end + 1, 2)]


def curve(*handles: Point) -> list[Vector2]:
    """List points along a Bézier curve."""
    path = []
    for step in range(25):
        points = [Vector2(handle) for handle in handles]
        while len(points) > 1:
            points = [near.lerp(far, step / 24) for near, far in pairwise(points)]
        path += points
    return path


def pick(app: Paint, tool: str, colour: str, weight: str) -> None:
    """Choose what to draw with."""
    for feature, name in ((TOOL, tool), (COLOUR, colour), (WEIGHT, weight)):
        if app.chosen[feature] != name:
            choose(app, feature, name)


def choose(app: Paint, feature: str, name: str) -> None:
    """Click an option."""
    option = rules.find(app.layout.buttons, feature, name)
    assert option
    drag(app, app.viewport.to_picture(Vector2(option.area.center)))


def drag(app: Paint, *path: Point) -> None:
    """Press, move through the points, and let go."""
    point(app, "down", path[0])
    for position in path[1:]:
        point(app, "move", position)
    point(app, "up", path[-1])


def point(app: Paint, phase: str, position: Point) -> None:
    """Send one pointer event, at a place measured from the picture's corner."""
    app.handle_input(pointer_event(phase, Vector2(position) + app.viewport.corner))
