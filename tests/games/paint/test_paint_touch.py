"""The paint canvas on a phone: its layout, several fingers, and zooming."""

from itertools import combinations

import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from recess.kit.host import PAGE
from recess.paint import layout, page
from support.bots.paint import BLACK, RED, WHITE, Painter

ACTIONS = ["undo", "redo", "clear", "open", "save", "shelf"]


@pytest.fixture
def room(monkeypatch):
    """The size of the page's room for the canvas, which a test can change."""
    size = [390, 790]
    monkeypatch.setattr(page, "room", lambda: tuple(size))
    return size


def pinch(painter, *pairs):
    """Put two fingers down, move them through pairs of places, and lift them."""
    phases = [("down", pairs[0]), *(("move", pair) for pair in pairs[1:]), ("up", pairs[-1])]
    for phase, (one, other) in phases:
        painter.finger(phase, 1, one).finger(phase, 2, other).tick()
    return painter


def assert_filled(width, height):
    chosen = layout.choose(ACTIONS, (width, height))
    canvas = pygame.Rect((0, 0), chosen.size)
    scale = min(width / canvas.width, height / canvas.height)
    assert (canvas.width * scale, canvas.height * scale) == pytest.approx((width, height), abs=1)
    cells = [button.area for button in chosen.buttons]
    assert min(min(cell.size) for cell in cells) * scale > 43.999
    assert chosen.smallest_text * scale >= 12
    assert chosen.area.width >= 640 and chosen.area.height >= 440
    parts = [*cells, chosen.area, chosen.bubble]
    assert all(canvas.contains(part) for part in parts)
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2))


@given(st.integers(352, 730), st.integers(1, 500))
@example(352, 80)
def test_pa_r18_any_upright_room_is_filled_with_buttons_that_suit_a_finger(width, more):
    assert_filled(width, max(440, width + more))


@given(st.integers(620, 1000), st.integers(240, 440))
@example(565, 375)
@example(538, 360)
def test_pa_r18_so_is_a_sideways_one_that_is_wide_enough(width, height):
    assert_filled(width, height)


@pytest.mark.parametrize("size", [(0, 0), (1366, 600), (768, 970), (465, 300), (20, 900)])
def test_pa_r18_other_rooms_have_the_usual_canvas(size):
    assert layout.choose(ACTIONS, size).size == (800, 600)


def test_pa_r18_turning_the_phone_ends_the_stroke_and_keeps_the_picture(room):
    painter = Painter().choose("red").finger("down", 1, (50, 50)).finger("move", 1, (90, 50))
    painter.tick()
    room.reverse()
    painter.post(PAGE, kind="room").finger("move", 1, (400, 300)).finger("up", 1, (400, 300))
    width, height = painter.tick().picture().size
    assert width > height
    painter.area.topleft = painter.app.viewport.on_screen.topleft
    assert painter.inked().get_bounding_rects() == [pygame.Rect(47, 47, 47, 7)]


@pytest.mark.parametrize("resting_on", ["desk", "clear", "beside the picture"])
def test_pa_r7_a_resting_thumb_stops_no_drawing_and_presses_nothing(room, resting_on):
    painter = Painter()
    places = {"desk": (-6, 0), "clear": painter.place_of("clear"), "beside the picture": (9, -15)}
    thumb = places[resting_on]
    painter.finger("down", 1, thumb)
    for y in (100, 200):
        painter.finger("down", 2, (100, y)).tick()
        for x in range(110, 310, 10):
            painter.finger("move", 2, (x, y)).finger("move", 1, thumb).tick()
        painter.finger("up", 2, (300, y))
    painter.finger("up", 1, thumb)
    assert painter.colours((200, 100), (200, 200)) == [BLACK] * 2 and painter.state["zoom"] == 1


@pytest.mark.parametrize("lands", ["first", "and rolls", "during a stroke"])
def test_pa_r7_a_thumb_that_has_lain_on_the_picture_is_no_pinch_and_leaves_no_dot(room, lands):
    painter = Painter()
    if lands == "during a stroke":
        painter.finger("down", 2, (100, 400)).finger("move", 2, (300, 400))
    painter.finger("down", 1, (12, 320 if lands == "and rolls" else 300)).tick(5)
    painter.finger("move", 1, (12, 300)).finger("up", 2, (300, 400))
    painter.tick(30).finger("down", 2, (100, 100))
    for x in range(110, 310, 10):
        painter.finger("move", 2, (x, 100)).tick()
    painter.finger("up", 2, (300, 100)).finger("up", 1, (12, 300))
    assert painter.colours((200, 100), (12, 300)) == [BLACK, WHITE] and painter.state["zoom"] == 1


@pytest.mark.parametrize("tool", ["brush", "fill", "rectangle"])
def test_pa_r19_a_pinch_zooms_about_the_fingers_and_leaves_no_ink(tool):
    painter = Painter().choose("red").drag((400, 300)).choose("black", tool)
    before = painter.ink()
    pinch(painter, [(380, 300), (420, 300)], [(375, 300), (425, 300)], [(320, 300), (480, 300)])
    assert painter.state["zoom"] == pytest.approx(4)
    assert painter.colours((390, 300), (410, 300), (420, 300)) == [RED, RED, WHITE]
    pinch(painter, [(100, 100), (200, 100)], [(50, 150), (150, 150)])
    assert painter.colours((350, 350), (400, 300)) == [RED, WHITE]
    pinch(painter, [(50, 200), (600, 200)], [(300, 200), (320, 200)])
    assert painter.ink() == before and painter.state["undo"]["steps"] == 1


def test_pa_r19_zoomed_ink_lands_under_the_pointer_and_only_where_it_can_be_seen():
    painter = Painter().tap("EQUALS").drag((100, 100), (-400, 100))
    assert painter.colours((100, 100), (0, 100), (100, 104), (100, 110)) == [BLACK] * 3 + [WHITE]
    (stroke,) = painter.tap("0").inked().get_bounding_rects()
    assert (stroke.left, stroke.right, stroke.centery) == (160, 214, 160)


places = st.tuples(st.integers(-20, 660), st.integers(-60, 500))
touches = st.tuples(st.sampled_from(["down", "move", "move", "up"]), st.integers(1, 3), places)


@given(st.lists(touches, min_size=10, max_size=40))
def test_pa_r19_no_muddle_of_fingers_loses_the_picture_or_stops_the_next_stroke(room, steps):
    painter = Painter()
    for phase, number, place in steps:
        painter.finger(phase, number, place).tick()
        viewport = painter.app.viewport
        assert 1 <= viewport.zoom <= 8 and viewport.area.contains(viewport.on_screen)
        assert viewport.on_screen.width >= 640 and viewport.on_screen.height >= 440
    for number in (1, 2, 3):
        painter.finger("up", number, (-99, -99))
    painter.tick().picture()
    assert not painter.state["drawing"]
    assert painter.finger("down", 4, (300, 200)).tick().state["drawing"]
