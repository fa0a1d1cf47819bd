"""Paint's checks. They click the `options`, drag on the `canvas`, and look at the pixels."""

import re
from itertools import combinations, pairwise, product
from typing import Any, NamedTuple

import pygame
from pygame import Color, Rect, Surface, Vector2, Vector3

from recess.checks import WINDOW, Failed, Game, Steps, check, expect
from recess.checks.common import differences, saying

FEATURES = {"colour": "colou?r", "weight": "weight", "tool": "tool", "background": "background"}
STRAIGHT = "line|rect|rectangle|box"
OUTLINES = f"{STRAIGHT}|ellipse|oval"
SHAPES = f"{OUTLINES}|square|circle|triangle"
USUAL = f"{SHAPES}|brush|eraser|spray|stamp"
# These change the whole canvas, and a flood fill in Python takes seconds.
SWEEPING = ".*(fill|bucket|clear).*"
# The challenges' buttons may be listed among the tools, but do not draw.
COMMANDS = "undo|redo|save|open|load|quit|exit"


class Option(NamedTuple):
    feature: str
    value: Any
    rect: Rect

    def is_named(self, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, str(self.value).lower()))


def canvas(game: Game) -> Rect:
    return Rect(game.thing("canvas"))


def field(item: Any, name: str) -> Any:
    value = item.get(name) if isinstance(item, dict) else getattr(item, name, None)
    expect(value is not None, f'each of the options to have a "{name}"', "one has none")
    return value


def options(game: Game, feature: str, least: int = 0) -> list[Option]:
    """List a feature's options: weights from thin to thick, and the rest as they come."""
    found = []
    for item in zip(game.items("options"), game.things("options"), strict=True):
        name = str(field(item[0], "feature")).lower()
        if re.search(FEATURES[feature], name) and ("back" in name) == (feature == "background"):
            found.append(Option(feature, field(item[0], "value"), Rect(item[1])))
    found = [option for option in found if not option.is_named(COMMANDS)]
    if len(found) < least:
        game.did("Looked in the list options")
        raise Failed(f'at least 4 whose feature is "{feature}"', f"saw {len(found)}")
    for _, value, _ in found if feature == "weight" else []:
        expect(isinstance(value, int | float), "each weight to be a number", f"one is {value!r}")
    return sorted(found, key=lambda option: option.value) if feature == "weight" else found


def colour_of(option: Option) -> Color:
    try:
        return Color(option.value)
    except (ValueError, TypeError):
        raise Failed(f"each {option.feature} to be a colour", f"one is {option.value!r}") from None


def pick(game: Game, option: Option) -> Steps[None]:
    yield from game.drag(option.rect.center)


def look(game: Game) -> Steps[Surface]:
    # The mouse rests in a corner, so that a cursor of the program's own is out of the way.
    yield from game.point((0, 0))
    yield
    return (yield from game.photograph())


def stroke(game: Game, *corners: tuple[float, float]) -> Steps[None]:
    """Drag through some corners, stopping halfway between each two as well."""
    places = [corners[0]]
    for one, other in pairwise(corners):
        places += [tuple(Vector2(one).lerp(other, 0.5)), other]
    yield from game.drag(*places)


def pixels_of(colour: Color, picture: Surface, area: Rect) -> int:
    part = Surface.subsurface(picture, area.clip(WINDOW))
    return pygame.mask.from_threshold(part, colour, (12, 12, 12, 255)).count()


def pixels(picture: Surface, area: Rect) -> bytes:
    return pygame.image.tobytes(Surface.subsurface(picture, area.clip(WINDOW)), "RGB")


def change(before: Surface, after: Surface, area: Rect, *excused: Rect) -> Rect | None:
    """Return a place in an area where two photographs differ, outside the excused parts."""
    area = area.clip(WINDOW)
    mask = differences(before, after, area)
    for rect in excused:
        mask.erase(pygame.Mask(rect.size, True), (rect.x - area.x, rect.y - area.y))
    return mask.get_bounding_rects()[0].move(area.topleft) if mask.count() else None


def controls(game: Game) -> list[Rect]:
    """List the places that may change as the program is used, without being drawn on."""
    buttons = game.things("options") if game.has("options") else []
    words = [label.rect.inflate(24, 12) for label in game.labels()]
    return [Rect(button).inflate(14, 14) for button in buttons] + words


def inks(game: Game) -> Steps[list[Option]]:
    """List the colours, with those first that show best on the canvas."""
    paper = Vector3((yield from look(game)).get_at(canvas(game).center)[:3])
    return sorted(options(game, "colour", 2), key=lambda o: -paper.distance_to(colour_of(o)[:3]))


def expect_brush(game: Game) -> Steps[None]:
    area, before = canvas(game).clip(WINDOW).inflate(-100, -100), (yield from look(game))
    corners = area.topleft, area.topright, area.bottomright, area.bottomleft
    game.did("Dragged round the canvas, and let go")
    yield from game.drag(area.center, *corners, area.center)
    after = yield from look(game)
    for x, y in corners:
        is_drawn = change(before, after, Rect(x - 15, y - 15, 30, 30))
        expect(is_drawn, "a stroke where the mouse went", f"there is none at {(x, y)}")


def try_edges(game: Game, tool: str) -> Steps[None]:
    """Drag up to each edge and over it, and fail if anything spills."""
    area, before = canvas(game), (yield from look(game))
    excused = controls(game)
    game.did(f"Dragged {tool} along the edges of the canvas, and over them")
    inner, outer = area.inflate(-4, -4), area.inflate(40, 40).clip(WINDOW.inflate(-2, -2))
    yield from game.drag(inner.topleft, inner.topright, inner.bottomright)
    yield from game.drag(inner.bottomright, inner.bottomleft, inner.topleft)
    for edge in "midleft", "midtop", "midright", "midbottom":
        end = getattr(outer, edge)
        if not any(rect.collidepoint(end) for rect in excused):
            yield from game.drag(area.move(30, 40).center, getattr(inner, edge), end)
    after = yield from look(game)
    if spill := change(before, after, area.inflate(90, 90), area, *excused, *controls(game)):
        raise Failed("nothing outside the canvas", f"it drew near {spill.topleft}")


@check("PA-4")
def stays_in_the_canvas(game: Game) -> Steps[None]:
    yield from game.start()
    area = canvas(game)
    expect(WINDOW.contains(area), "the canvas inside the window", f"it ends at {area.bottomright}")
    is_big = area.w >= 560 and area.h >= 440
    expect(is_big, "a canvas of at least 560 by 440", f"it is {area.w} by {area.h}")
    # This also lets an Undo button light up before the first photograph.
    yield from expect_brush(game)
    has_options = game.has("options")
    for thickest in options(game, "weight")[-1:] if has_options else []:
        yield from pick(game, thickest)
    yield from try_edges(game, "the brush")
    for tool in options(game, "tool") if has_options else []:
        if not tool.is_named(f"brush|{SWEEPING}"):
            yield from pick(game, tool)
            yield from try_edges(game, f"the tool {tool.value!r}")


def try_backgrounds(game: Game) -> Steps[None]:
    area, backgrounds = canvas(game), options(game, "background", 2)
    for option in backgrounds[-3:] + backgrounds[:1]:
        game.did(f"Clicked the background {option.value!r}")
        yield from pick(game, option)
        picture = yield from look(game)
        is_covered = pixels_of(colour_of(option), picture, area) > area.w * area.h / 2
        expect(is_covered, "the canvas to turn that colour", "it did not")


def try_colours(game: Game) -> Steps[None]:
    area, colours = canvas(game), options(game, "colour", 2)
    earlier: list[tuple[Color, Rect]] = []
    for row, option in enumerate(colours if len(colours) <= 6 else colours[:3] + colours[-3:], 1):
        yield from pick(game, option)
        before, words = (yield from look(game)), controls(game)
        path = Rect(area.left + 60, area.top + area.h * row // 7, 60, 1)
        yield from stroke(game, path.topleft, path.topright)
        after = yield from look(game)
        is_drawn = pixels_of(colour_of(option), after, path.inflate(20, 20))
        if not is_drawn:
            yield from expect_brush(game)
        game.did(f"Clicked the colour {option.value!r}, and dragged on the canvas")
        expect(is_drawn, "a stroke of that colour", "it was another colour")
        for colour, place in earlier:
            is_kept = pixels_of(colour, after, place)
            expect(is_kept, "the earlier strokes to keep their colours", "they changed, or went")
        stray = change(before, after, area, path.inflate(90, 90), *words, *controls(game))
        expect(not (stray and earlier), "a stroke by itself", "it is joined to the one before")
        earlier.append((colour_of(option), path.inflate(20, 20)))


def try_hovering(game: Game) -> Steps[None]:
    area = Rect(canvas(game).right - 100, canvas(game).centery - 100, 60, 200)
    before = yield from look(game)
    game.did("Moved the mouse over the canvas, with its button up")
    for place in area.midtop, area.center, area.midbottom:
        yield from game.point(place)
        yield from game.wait(0.015)
    after = yield from look(game)
    expect(not change(before, after, area), "nothing to be drawn", "it left a mark")


def try_weights(game: Game) -> Steps[None]:
    area, weights = canvas(game), options(game, "weight", 2)
    before = yield from look(game)
    tried = weights[:2] + weights[2:][-2:]
    paths = [Rect(area.centerx, area.top + area.h * row // 5, 60, 1) for row in range(1, 5)]
    for option, path in zip(tried, paths, strict=False):
        yield from pick(game, option)
        yield from stroke(game, path.topleft, path.topright)
    after = yield from look(game)
    amounts = [differences(before, after, path.inflate(90, 80)).count() for path in paths]
    for (thin, less), (thick, more) in pairwise(zip(tried, amounts, strict=False)):
        game.did(f"Drew the same stroke with the weights {thin.value} and {thick.value}")
        # Weights that are too close are for PA-2 to report.
        expect(
            more > less or thick.value - thin.value < 2, "the second to be thicker", "it was not"
        )


@check("PA-3", needs="PA-5")
def options_control_the_brush(game: Game) -> Steps[None]:
    yield from game.start()
    ink, *_ = yield from inks(game)
    yield from try_colours(game)
    yield from pick(game, ink)
    yield from try_hovering(game)
    yield from try_weights(game)
    yield from try_backgrounds(game)
    x, y = canvas(game).move(-60, -60).bottomright
    game.did(f"Clicked the colour {ink.value!r} and then a background, and dragged")
    yield from stroke(game, (x - 40, y), (x, y))
    is_kept = pixels_of(colour_of(ink), (yield from look(game)), Rect(x - 50, y - 10, 60, 20))
    expect(is_kept, "a stroke of that colour", "it was another colour")


def try_shape(game: Game, tool: Option, path: list[Vector2], ink: Option) -> Steps[int]:
    """Draw a shape over itself in another colour and at its thickest, and count its pixels."""
    cell, weights = Rect(path[1] - (60, 20), (120, 110)), options(game, "weight")
    yield from pick(game, weights[-1])
    yield from pick(game, ink)
    before = yield from look(game)
    yield from stroke(game, path[-1], path[0])
    after = yield from look(game)
    game.did(
        f"Clicked {tool.value!r}, the colour {ink.value!r} and the thickest weight, and dragged"
    )
    old, new = (pixels_of(colour_of(ink), picture, cell) for picture in (before, after))
    expect(new > old, "a shape of that colour", "there was none")
    return differences(before, after, cell).count()


@check("PA-3")
def tools_differ(game: Game) -> Steps[None]:
    """Make the same bent drag with each tool, each over a stroke of its own."""
    yield from game.start()
    ink, under, *_ = yield from inks(game)
    area, tools, weights = canvas(game), options(game, "tool", 2), options(game, "weight", 2)
    tools = sorted(tools, key=lambda tool: (tool.is_named(SWEEPING), not tool.is_named(USUAL)))[:12]
    size = Vector2(area.w // 4, area.h // 3)
    cells = [Rect(area.topleft + size.elementwise() * (n % 4, n // 4), size) for n in range(12)]
    cells = cells[::-1][: len(tools)]
    paths = [[Vector2(c.center) + at for at in ((25, 45), (0, -45), (-25, 20))] for c in cells]
    for option in under, weights[1]:
        yield from pick(game, option)
    for path in paths:
        yield from stroke(game, *path)
    results: dict[bytes, Option] = {}
    complaint = ""
    for tool, cell, path in zip(tools, cells, paths, strict=True):
        if len(results) >= 4 and not tool.is_named(USUAL):
            return
        for option in ink, weights[1]:
            yield from pick(game, option)
        before, words = (yield from look(game)), controls(game)
        yield from pick(game, tool)
        yield from stroke(game, *path)
        after = yield from look(game)
        game.did("Made the same drag, up and to the left, with each tool")
        # A tool such as a mirror differs only in what it does away from the mouse.
        reach = area if change(before, after, area, cell, *words, *controls(game)) else cell
        twin = results.get(pixels(after, reach))
        if twin or not change(before, after, reach):
            deed = f"the same as {twin.value!r}" if twin else "nothing"
            complaint = f"{tool.value!r} did {deed}"
            expect(not tool.is_named(USUAL), "each tool to do something different", complaint)
            continue
        results[pixels(after, reach)] = tool
        is_smeared = tool.is_named(STRAIGHT) and change(before, after, Rect(path[1], (4, 20)))
        expect(not is_smeared, f"one {tool.value} as the drag ends", "it drew all along the way")
        corners = [Rect(x - 2, y - 2, 4, 4) for x, _ in path[::2] for _, y in path[::2]]
        is_boxy = all(change(before, after, corner) for corner in corners)
        expect(not (is_boxy and tool.is_named("ellipse|oval")), "an ellipse", "it had corners")
        if tool.is_named(SHAPES):
            thick = yield from try_shape(game, tool, path, under)
            middle = Rect(path[0].lerp(path[-1], 0.5) - (0, 3), (1, 6))
            is_solid = not tool.is_named("line") and change(before, after, middle)
            if tool.is_named(OUTLINES) and not is_solid and len(weights) > 2:
                thin = differences(before, after, cell).count()
                expect(thick > thin * 1.08, f"a thicker {tool.value} than before", "it was as thin")
    expect(len(results) >= min(4, len(tools)), "four tools that all differ", complaint)


@check("PA-1", needs="PA-5")
def names_the_features(game: Game) -> Steps[None]:
    yield from game.start()
    for feature, pattern in FEATURES.items():
        # "Background colour" must not do for both.
        pattern = rf"(?i)(?<!background )(?<!background\n){pattern}"
        found = [label.rect for label in game.labels() if re.search(pattern, label.origin.words)]
        expect(found, f'a heading with "{feature}" in it', saying(game))
        group = [option.rect for option in options(game, feature)] if game.has("options") else []
        is_near = any(rect.inflate(300, 100).collidelist(group) >= 0 for rect in found)
        expect(is_near or not group, f'"{feature}" by its options', f"it is at {found[0].center}")


def expect_mark(game: Game, group: list[Option]) -> Steps[None]:
    """Try pairs from far apart: a mark may not show on its own colour, nor stay on a Clear."""
    group = [option for option in group if not option.is_named(SWEEPING)]
    for pair in list(product(group[:2], group[:1:-1]))[:5]:
        pictures = []
        for option in pair:
            yield from pick(game, option)
            pictures.append((yield from look(game)))
        # A new background changes the canvas, which may be that near.
        # So may the other option's mark.
        one, other = (option.rect.inflate(24, 24) for option in pair)
        if all(change(*pictures, a, b, canvas(game)) for a, b in ((one, other), (other, one))):
            return
    game.did(f"Clicked one {group[0].feature}, and then another")
    raise Failed("a mark to move from the one to the other", "it did not")


@check("PA-2", continues=True, needs="PA-5")
def shows_the_options(game: Game) -> Steps[None]:
    if not game.now:
        yield from game.start()
    colours, weights, tools, backgrounds = (options(game, name, 4) for name in FEATURES)
    everything = colours + weights + tools + backgrounds
    for feature, value, rect in everything:
        name = f"the {feature} {value!r}"
        expect(
            min(rect.size) >= 40, f"{name} to be at least 40 by 40", f"it is {rect.w} by {rect.h}"
        )
        is_clear = WINDOW.contains(rect) and not rect.colliderect(canvas(game))
        expect(is_clear, f"{name} in the window, and off the canvas", f"it is at {rect.center}")
    for one, other in combinations(everything, 2):
        where = f"{one.value!r} and {other.value!r} overlap at {one.rect.center}"
        expect(not one.rect.colliderect(other.rect), "each option to have its own place", where)
    sizes = [option.value for option in weights]
    are_apart = all(thick - thin >= 2 for thin, thick in pairwise(sizes))
    expect(are_apart, "each weight at least 2 more than the last", f"they are {sizes}")
    expect(sizes[0] >= 1 and sizes[-1] <= 40, "weights from 1 to 40", f"they are {sizes}")
    picture = yield from look(game)
    for option in colours + backgrounds:
        is_shown = pixels_of(colour_of(option), picture, option.rect) > 100
        expected = f"a patch of {option.value!r} at {option.rect.center}"
        expect(is_shown, expected, "that colour is not there")
    for group in weights, tools:
        # The chosen one differs by its mark.
        looks = {pixels(picture, option.rect.inflate(-6, -6)) for option in group}
        expect(len(looks) > 2, f"a picture of each {group[0].feature}", "they look alike")


@check("PA-2", continues=True, needs="PA-3")
def marks_the_chosen(game: Game) -> Steps[None]:
    if not game.now:
        yield from game.start()
    for feature in FEATURES:
        yield from expect_mark(game, options(game, feature))
