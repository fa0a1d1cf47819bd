"""The paint canvas's rulings on strokes, fill and keys, checked on the screen's pixels."""

import math

import pygame
import pytest

from recess.paint import page
from recess_web.scenes import paint as scene
from support.bots.paint import BLACK, BLUE, CTRL, NIGHT, RED, WHITE, YELLOW, Painter

TOOLS = ["brush", "eraser", "line", "rectangle", "ellipse", "fill"]
WEIGHTS = {"fine": 3, "medium": 7, "thick": 15, "huge": 31}
# A hard edge between two colours has 2 shades, and a soft one has many.
SOFT_SHADES = 10


def shades(canvas):
    pixels = pygame.image.tobytes(canvas, "RGB")
    return set(zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True))


def is_mix(shade, one, other):
    way = pygame.Vector3(other) - one
    along = pygame.math.clamp((pygame.Vector3(shade) - one).dot(way) / way.dot(way), 0, 1)
    return (way * along + one).distance_to(shade) < 6


def test_pa_r1_a_new_background_keeps_the_drawing_and_the_eraser_reveals_it():
    painter = Painter().choose("red", "huge").drag((50, 100), (300, 100))
    painter.choose("eraser").drag((200, 50), (200, 150))
    assert painter.colours((100, 100), (200, 100)) == [RED, WHITE]
    assert painter.choose("night").colours((100, 100), (200, 100), (9, 9)) == [RED, NIGHT, NIGHT]
    assert all(is_mix(shade, RED, NIGHT) for shade in shades(painter.canvas()))


@pytest.mark.parametrize("tool", ["brush", "line", "rectangle", "ellipse"])
def test_pa_r2_a_tap_makes_a_round_dot_under_the_pointer(tool):
    inked = Painter().choose(tool, "huge").drag((200, 150)).inked()
    assert inked.get_bounding_rects() == [pygame.Rect(185, 135, 31, 31)]
    assert inked.count() == pytest.approx(math.pi * 16**2, rel=0.03)


@pytest.mark.parametrize("weight", WEIGHTS)
def test_pa_r3_samples_400_px_apart_are_joined_by_a_smooth_line_with_round_joins(weight):
    corners = [pygame.Vector2(point) for point in ((60, 60), (444, 172), (60, 284))]
    canvas = Painter().choose(weight).drag(*corners).canvas()

    def cover(point):
        gaps = []
        for start, end in (corners[:2], corners[1:]):
            along = pygame.math.clamp((point - start).dot(end - start) / 400**2, 0, 1)
            gaps.append(point.distance_to(start.lerp(end, along)))
        return pygame.math.clamp(WEIGHTS[weight] / 2 + 0.5 - min(gaps), 0, 1)

    for x in (*range(40, 420, 7), *range(420, 470)):
        for y in range(40, 200):
            darkness = (255 - canvas.get_at((x, y)).g) / (255 - BLACK[1])
            assert abs(darkness - cover(pygame.Vector2(x, y))) < 0.25, (x, y)


@pytest.mark.parametrize("tool", ["rectangle", "ellipse"])
def test_pa_r4_shapes_drag_in_any_direction(tool):
    painter = Painter().choose(tool)
    corners = [(100, 80), (400, 80), (400, 300), (100, 300)]
    for index, corner in enumerate(corners):
        inked = painter.choose("clear").drag(corner, corners[index - 2]).inked()
        assert inked.get_bounding_rects() == [pygame.Rect(97, 77, 307, 227)]


def test_pa_r5_a_stroke_starts_only_inside_is_clipped_and_picks_no_option():
    painter = Painter()
    assert painter.drag((-3, 100), (200, 100)).inked().count() == 0
    chosen = painter.chosen
    painter.drag((100, 100), (100, -50), painter.place_of("blue"), (400, -50), (400, 100))
    assert painter.colours((100, 0), (250, 0), (400, 0)) == [BLACK, WHITE, BLACK]
    for name in ("red", "clear"):
        assert painter.drag((300, 300), painter.place_of(name)).colours((300, 300)) == [BLACK]
    assert painter.chosen == chosen


def test_pa_r6_a_stroke_ends_on_release_anywhere_or_on_lost_focus():
    for end in (lambda p: p.release((900, 100)), lambda p: p.post(pygame.WINDOWFOCUSLOST)):
        painter = Painter().choose("clear").press((100, 100)).move((200, 100))
        end(painter).move((200, 300), (400, 300))
        assert painter.colours((150, 100), (200, 300), (300, 300)) == [BLACK, WHITE, WHITE]


def test_pa_r7_other_fingers_and_other_buttons_do_not_draw():
    painter = Painter().finger("down", 1, (100, 100)).finger("move", 1, (170, 100))
    painter.finger("down", 2, (300, 300)).finger("move", 2, (500, 400)).tick()
    painter.finger("up", 2, (500, 400)).press((300, 300), button=3).release((300, 300), button=3)
    inked = painter.finger("up", 1, (200, 100)).inked()
    assert inked.get_bounding_rects() == [pygame.Rect(97, 97, 107, 7)]


@pytest.mark.parametrize("weight", ["fine", "thick"])
def test_pa_r8_fill_and_refill_stay_inside_and_leave_no_halo(weight):
    painter = Painter().choose(weight, "ellipse").drag((20, 20), (300, 200))
    painter.choose("brush").drag((20, 260), (600, 290), (20, 330), (20, 260)).choose("fill")
    painter.choose("yellow").drag((150, 100)).drag((60, 290))
    assert painter.colours((150, 100), (60, 290), (500, 50)) == [YELLOW, YELLOW, WHITE]
    painter.drag((500, 50))
    assert all(is_mix(shade, YELLOW, BLACK) for shade in shades(painter.canvas()))
    painter.choose("blue").drag((150, 100)).drag((60, 290))
    assert painter.colours((150, 100), (500, 50)) == [BLUE, YELLOW]
    found = shades(painter.drag((500, 50)).canvas())
    assert len(found) > SOFT_SHADES and all(is_mix(shade, BLUE, BLACK) for shade in found)


def test_pa_r8_filling_a_line_recolours_its_soft_edge_too():
    painter = Painter().drag((20, 20), (500, 200), (90, 400)).choose("fill", "red").drag((20, 20))
    found = shades(painter.canvas())
    assert len(found) > SOFT_SHADES and all(is_mix(shade, RED, WHITE) for shade in found)


def test_pa_r9_every_tool_and_weight_has_a_key():
    painter = Painter()
    assert [painter.tap(key).chosen["tool"] for key in "BELROF"] == TOOLS
    assert [painter.tap(key).chosen["stroke weight"] for key in "1234"] == list(WEIGHTS)
    painter.tap("C").tap("C").tap("G", pygame.KMOD_SHIFT).tap("B").drag((50, 50))
    assert painter.colours((50, 50), (200, 200)) == [WHITE, NIGHT]
    assert painter.tap("DELETE").colours((50, 50)) == [NIGHT]


@pytest.mark.parametrize("room", [(0, 0), (390, 700)])
def test_pa_r9_the_arrows_reach_every_button_and_enter_chooses(room, monkeypatch):
    monkeypatch.setattr(page, "room", lambda: room)
    painter = Painter()
    unfocused = painter.pixels()
    assert painter.tap("RIGHT").pixels() != unfocused
    reached = [painter.app.focus]
    for button in reached:
        for key in ("LEFT", "RIGHT", "UP", "DOWN"):
            painter.app.focus = button
            if painter.tap(key).app.focus not in reached:
                reached.append(painter.app.focus)
    assert len(reached) == len(painter.state["options"] + painter.state["actions"])
    painter.tap("ESCAPE")
    for key in ["RIGHT"] * 6 + ["RETURN"]:
        painter.tap(key)
    assert painter.drag((50, 50)).colours((50, 50)) == [RED]


def test_pa_r9_holding_undo_repeats_until_the_key_is_let_go():
    painter = Painter()
    for x in range(10):
        painter.drag((50 + 20 * x, 50))
    assert painter.down("Z", mod=CTRL).tick(20).state["undo"]["steps"] == 9
    assert painter.tick(14).state["undo"]["steps"] == 6
    assert painter.up("Z").tick(60).state["undo"]["steps"] == 6
    assert painter.down("Y", mod=CTRL).tick(120).state["undo"]["steps"] == 10


def test_pa_r9_undo_goes_by_position_on_a_cyrillic_keyboard_and_by_letter_on_a_german_one():
    for letter, position in (("я", pygame.KSCAN_Z), ("z", pygame.KSCAN_Y)):
        painter = Painter().choose("clear").drag((50, 50))
        painter.post(pygame.KEYDOWN, key=ord(letter), scancode=position, mod=CTRL)
        assert painter.colours((50, 50)) == [WHITE]


def test_pa_r10_a_new_background_is_a_step_and_no_change_is_none():
    painter = Painter().drag((50, 50)).choose("night", "night", "eraser").drag((300, 300))
    assert painter.undo().colours((50, 50), (9, 9)) == [BLACK, WHITE]


def test_esc_drops_the_stroke_in_hand_and_undo_takes_it_whole():
    for key, mod in (("ESCAPE", 0), ("Z", CTRL)):
        painter = Painter().press((50, 50)).move((200, 90))
        assert painter.inked().count() > 0
        assert painter.tap(key, mod).move((9, 9)).release((9, 9)).inked().count() == 0


def test_an_action_is_let_off_by_sliding_away_from_its_button():
    painter = Painter().drag((50, 50))
    assert painter.drag(painter.place_of("clear"), (300, 300)).colours((50, 50)) == [BLACK]


def test_an_idle_canvas_draws_no_frames():
    painter = Painter().drag((50, 50)).tick(30)
    painter.picture()
    for _ in range(30):
        painter.tick().window.ticks_due()
    assert not painter.window.needs_drawing


def test_the_staged_scenes_paint():
    painter = Painter()
    scene.pose(painter.app)
    assert {RED, BLUE, YELLOW} < shades(painter.canvas())
    posed = painter.ink()
    for _ in range(70):
        scene.keep_busy(painter.app)
    assert painter.ink() != posed
