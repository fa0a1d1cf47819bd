"""The paint canvas's palette, tools and undo, checked on the screen's pixels."""

import random
import sys
import tracemalloc

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recess.kit import text
from recess.paint import app, draw, rules, stroke
from recess.paint.history import History
from recess.paint.picture import Snapshot
from recess_web.scenes import paint as scene
from support.bots.paint import BLACK, BLUE, CTRL, NIGHT, RED, WHITE, Painter

FEATURES = ["colour", "stroke weight", "tool", "background"]
TOOLS = ["brush", "eraser", "line", "rectangle", "ellipse", "fill"]
WEIGHTS = {"fine": 3, "medium": 7, "thick": 15, "huge": 31}


def cell(option):
    size = option["width"], option["height"]
    return pygame.Rect((0, 0), size).move_to(center=(option["x"], option["y"]))


def outside(painter):
    frame = painter.picture()
    frame.fill(WHITE, painter.area)
    return pygame.image.tobytes(frame, "RGB")


def test_pa_1_the_palette_names_its_features_in_text():
    frame = Painter().picture()
    lettering = pygame.mask.from_threshold(frame, BLACK, (1, 1, 1))
    for words in ("Colour", "Stroke weight", "Tool", "Background"):
        wanted = pygame.mask.from_surface(text.plain(words, 16), 254)
        places = ((x, y) for x in range(40) for y in range(600))
        # The letters are there, and not merely because the place is all dark.
        assert any(
            lettering.overlap_area(wanted, at) == wanted.count()
            and lettering.overlap_area(pygame.Mask(wanted.get_size(), True), at)
            < 1.5 * wanted.count()
            for at in places
        ), words


@pytest.mark.parametrize("feature", FEATURES)
def test_pa_2_four_or_more_large_options_with_the_chosen_one_marked(feature):
    painter = Painter()
    options = [each for each in painter.state["options"] if each["feature"] == feature]
    assert len(options) >= 4 and sum(each["chosen"] for each in options) == 1
    assert len({painter.pixels(cell(each)) for each in options}) == len(options)
    for before, option in zip(options[-1:] + options, options, strict=False):
        plain = painter.choose(before["name"], feature=feature).pixels(cell(option))
        assert min(cell(option).size) >= 48 and not cell(option).colliderect(painter.area)
        assert painter.choose(option["name"], feature=feature).pixels(cell(option)) != plain


def test_pa_2_a_swatch_is_its_colour_and_a_weight_is_a_line_that_wide():
    painter = Painter()
    frame, options = painter.picture(), {each["name"]: each for each in painter.state["options"]}
    for name, colour in (("red", RED), ("blue", BLUE), ("night", NIGHT)):
        assert frame.get_at(cell(options[name]).center)[:3] == colour
    for name, width in WEIGHTS.items():
        x, y = cell(options[name]).center
        assert sum(frame.get_at((x, y + dy))[:3] == BLACK for dy in range(-20, 22)) == width


def test_pa_3_a_click_on_an_option_controls_what_is_drawn_next():
    painter = Painter().choose("red").drag((50, 50)).choose("blue").drag((90, 50))
    assert painter.colours((50, 50), (90, 50)) == [RED, BLUE]
    for name, width in WEIGHTS.items():
        inked = painter.choose("clear", name).drag((100, 200), (300, 200)).inked()
        assert sum(inked.get_at((200, y)) for y in range(440)) == width
    assert painter.choose("night").colours((5, 5)) == [NIGHT]


@pytest.mark.parametrize("tool", TOOLS)
def test_pa_4_ink_reaches_the_edge_of_the_sub_canvas_and_no_further(tool):
    painter = Painter().choose("huge", "fill").drag((9, 9)).choose(tool, "red")
    width, height = painter.area.size
    assert width >= 560 and height >= 440
    before, ink = outside(painter), painter.ink()
    painter.press((0, 0)).move((-90, 200), (900, -50), (width - 1, height - 1)).tick()
    assert outside(painter) == before
    assert outside(painter.release((width - 1, height - 1)).tick()) == before
    assert painter.ink() != ink


places = st.tuples(st.integers(-300, 900), st.integers(-200, 700))
inside = st.tuples(st.integers(0, 639), st.integers(0, 439))
gestures = st.lists(
    st.one_of(
        st.tuples(st.just("press"), inside),
        st.tuples(st.sampled_from(["press", "move", "release"]), places),
        st.tuples(st.just("choose"), st.sampled_from([*TOOLS, *WEIGHTS, "red", "night", "clear"])),
    ),
    min_size=8,
    max_size=30,
)


def perform(painter, steps):
    for gesture, argument in steps:
        if gesture == "release" and argument[1] > 440:
            # Below the picture is the Save button, which would write a file.
            argument = -400, argument[1]
        getattr(painter, gesture)(argument).tick()
        yield painter


@given(gestures)
def test_pa_4_no_pointer_events_change_a_pixel_outside_the_sub_canvas(steps):
    def blank(painter):
        """Draw the same palette round a picture with no ink, stroke or pointer."""
        app = painter.app
        kept = app.stroke, app.pointer, app.picture.view
        app.stroke, app.pointer, app.picture.view = None, None, pygame.Surface((1, 1))
        pixels = outside(painter)
        app.stroke, app.pointer, app.picture.view = kept
        return pixels

    for painter in perform(Painter(), steps):
        assert outside(painter) == blank(painter)


@given(gestures)
def test_pa_7_undoing_everything_restores_the_first_picture_exactly(steps):
    Painter().choose("brush", "clear").drag((20, 20), (600, 400)).post(pygame.QUIT).tick()
    painter = Painter()
    first = painter.ink()
    list(perform(painter, steps))
    last = painter.release((-400, 0)).ink()
    count = painter.state["undo"]["steps"]
    for _ in range(count):
        painter.undo()
    assert painter.ink() == first
    for _ in range(count):
        painter.tap("Y", CTRL)
    assert painter.ink() == last


def test_pa_5_the_assignments_functions_do_the_work(monkeypatch):
    assert app.draw_in_canvas is stroke.draw_in_canvas
    painter = Painter()
    whole, ink = outside(painter), painter.ink()
    monkeypatch.setattr(draw, "draw_palette", lambda *_: None)
    monkeypatch.setattr(rules, "check_palette_click", lambda *_: None)
    monkeypatch.setattr(app, "draw_in_canvas", lambda *_: None)
    assert outside(painter) != whole
    assert painter.choose("red").chosen["colour"] == "black"
    assert painter.drag((50, 50), (90, 90)).ink() == ink


def test_pa_6_sixteen_colours_each_paint_their_own():
    painter = Painter().choose("night")
    names = [each["name"] for each in painter.state["options"] if each["feature"] == "colour"]
    dots = [(20 + 30 * index, 50) for index in range(len(names))]
    for name, dot in zip(names, dots, strict=True):
        painter.choose(name, feature="colour").drag(dot)
    assert len(set(painter.colours(*dots)) - {NIGHT}) == 16


@pytest.mark.parametrize(
    ("tool", "on", "off"),
    [
        ("brush", [(100, 100), (100, 300), (200, 300)], [(200, 200), (300, 100)]),
        ("line", [(100, 100), (200, 200), (300, 300)], [(100, 300), (300, 100)]),
        ("rectangle", [(100, 100), (300, 100), (200, 300), (100, 200)], [(200, 200)]),
        ("ellipse", [(200, 100), (300, 200), (271, 271)], [(100, 100), (200, 200)]),
    ],
)
def test_pa_6_each_tool_draws_its_shape_and_previews_it_live(tool, on, off):
    painter = Painter().choose(tool).press((100, 100))
    first_preview = painter.move((100, 300)).ink()
    preview = painter.move((300, 300)).ink()
    assert painter.state["drawing"] and preview != first_preview
    assert painter.release((300, 300)).ink() == preview
    assert painter.colours(*on, *off) == [BLACK] * len(on) + [WHITE] * len(off)


def test_pa_6_the_brush_is_previewed_at_its_size_and_leaves_no_ink():
    painter = Painter().choose("red", "huge")
    blank = painter.ink()
    hovering = painter.move((200, 200)).tick().picture().subsurface(painter.area)
    ring = pygame.mask.from_threshold(hovering, RED, (30, 30, 30)).get_bounding_rects()[0]
    assert 31 <= ring.width <= 37 and ring.center == (200, 200)
    assert painter.ink() == blank


def test_pa_7_a_hundred_steps_by_button_and_by_the_usual_keys():
    painter = Painter()
    pictures = [hash(painter.ink())]
    pictures += [hash(painter.drag((5 * step, 20), (6 * step, 400)).ink()) for step in range(100)]
    undo = [
        lambda: painter.choose("undo"),
        painter.undo,
        lambda: painter.tap("Z", pygame.KMOD_META),
    ]
    redo = [
        lambda: painter.choose("redo"),
        lambda: painter.tap("Y", CTRL),
        lambda: painter.tap("Z", CTRL | pygame.KMOD_SHIFT),
    ]
    assert [hash(undo[step % 3]().ink()) for step in range(100)] == pictures[-2::-1]
    assert painter.undo().notice == "There is nothing to undo."
    assert [hash(redo[step % 3]().ink()) for step in range(100)] == pictures[1:]


def test_pa_7_clear_can_be_undone_and_a_new_stroke_ends_redo():
    painter = Painter().drag((50, 50), (200, 90))
    drawn = painter.ink()
    assert painter.choose("clear").inked().count() == 0
    assert painter.undo().ink() == drawn
    redrawn = painter.drag((300, 300)).ink()
    assert painter.choose("redo").ink() == redrawn


def test_pa_7_undo_stays_under_64_mb_even_for_pictures_that_do_not_compress():
    chance = random.Random(1)
    tracemalloc.start()
    history = History(Snapshot("white"))
    for _ in range(100):
        history.add(Snapshot("white", tuple(chance.randbytes(14080) for _ in range(80))))
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 64e6 and history.size == pytest.approx(held, rel=0.02)
    assert history.steps_back >= 45


@pytest.mark.parametrize(("change", "steps"), [(9_000, 548), (200_000, 100)])
def test_pa_7_undo_grows_past_5_mb_only_to_keep_a_hundred_steps(change, steps):
    chance = random.Random(1)
    history = History(Snapshot("white"))
    for _ in range(600):
        history.add(Snapshot("white", (chance.randbytes(change),)))
    assert history.steps_back == pytest.approx(steps, rel=0.005)


def test_pa_7_after_2000_strokes_a_frame_does_the_work_that_it_did_after_ten():
    painter, chance = Painter(), random.Random(1)

    def scribble(strokes):
        for _ in range(strokes):
            x, y = chance.randrange(640), chance.randrange(440)
            scene.drag(painter.app, (x, y), (x + 20, y + 9))

    def calls_in_a_frame():
        painter.press((50, 50)).tick(20).picture()
        painter.move((90, 70))
        calls = []
        sys.setprofile(lambda frame, kind, what: calls.append(kind))
        for event in pygame.event.get(pygame.MOUSEMOTION):
            painter.app.handle_input(event)
        painter.app.update()
        painter.app.draw(painter.window.screen)
        sys.setprofile(None)
        painter.release((90, 70)).tick()
        return len(calls)

    scribble(10)
    calls_in_a_frame()
    early = calls_in_a_frame()
    scribble(1990)
    assert calls_in_a_frame() <= early
    assert painter.state["undo"]["steps"] >= 100 and painter.state["undo"]["bytes"] < 64e6
