"""The paint canvas loses no work: not to a restart, bad storage or a second window."""

import base64
import json
import shutil
import zlib
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recess.kit.host import PAGE, host
from recess_web.scenes import paint as scene
from support.bots.paint import BLACK, BLUE, NIGHT, RED, WHITE, Painter

SAMPLE = Path(__file__).parents[2] / "samples" / "paint-picture-v1.json"
WRITE = host.write
A, B, C = (50, 50), (150, 50), (250, 50)


def changed_sample(**changes):
    return json.dumps(json.loads(SAMPLE.read_text()) | changes).encode()


def tiles_of(size):
    return [base64.b64encode(zlib.compress(bytes(size))).decode()] * 80


def told(painter):
    return painter.post(PAGE, kind="stored", name="paint-picture").tick()


def test_pa_9_the_picture_and_the_options_survive_a_restart():
    painter = Painter().choose("red", "thick", "ellipse", "night").drag((50, 50), (400, 300))
    ink, chosen = painter.tick(30).ink(), painter.chosen
    again = Painter()
    assert (again.ink(), again.chosen) == (ink, chosen)
    assert again.choose("white", feature="background").colours((225, 50), (9, 9)) == [RED, WHITE]


def test_pa_9_each_change_is_stored_within_half_a_second_even_while_drawing_goes_on():
    Painter().drag(A).drag(B).press(C).tick(29)
    assert Painter().colours(A, B) == [BLACK, BLACK]


@pytest.mark.parametrize("leaving", [pygame.WINDOWFOCUSLOST, pygame.QUIT])
def test_pa_9_leaving_stores_at_once_with_the_stroke_in_hand(leaving):
    painter = Painter().drag(A).press(B).move(C).tick()
    painter.app.handle_input(pygame.Event(leaving))
    assert Painter().colours(A, B, C) == [BLACK] * 3


def test_pa_9_a_picture_stored_in_version_1_still_opens(data):
    data.mkdir()
    shutil.copy(SAMPLE, data / "paint-picture.json")
    places = (100, 100), (400, 300), (600, 20)
    assert Painter().colours(*places) == [RED, BLUE, NIGHT]


def test_pa_9_unknown_options_fall_back_to_the_first_choices(data):
    data.mkdir()
    values = {"tool": "laser", "colour": 7, "stroke weight": "red"}
    (data / "paint.json").write_text(json.dumps({"version": 1, "values": values}))
    assert Painter().drag(A).colours(A) == [BLACK]


def test_pa_r11_without_storage_painting_goes_on_with_a_notice_to_use_save(data):
    data.write_text("A file is where the folder should be.")
    painter = Painter().choose("red")
    calm = painter.pixels((450, 540, 350, 60))
    assert painter.drag(A).drag(B).tick(30).colours(A, B) == [RED, RED]
    assert "Use Save" in painter.notice and painter.pixels((450, 540, 350, 60)) != calm
    assert "Use Save" in painter.choose("line").notice
    data.unlink()
    assert "Use Save" not in painter.drag(C).tick(30).notice
    assert Painter().colours(A, B, C) == [RED] * 3


def test_pa_r11_a_write_that_fails_half_way_leaves_the_last_picture(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    painter = Painter().drag(A).tick(30)
    monkeypatch.setattr("os.fsync", full)
    assert "Use Save" in painter.drag(B).tick(30).notice
    assert Painter().colours(A, B) == [BLACK, WHITE]


BAD_RECORDS = {
    "empty": lambda: b"",
    "not text": lambda: b"\xff\xfe\x00",
    "not an object": lambda: b"[1]",
    "cut short": lambda: SAMPLE.read_bytes()[:-200],
    "later version": lambda: changed_sample(version=2),
    "other size": lambda: changed_sample(width=800),
    "odd background": lambda: changed_sample(background=["plaid"]),
    "too few tiles": lambda: changed_sample(tiles=tiles_of(14080)[1:]),
    "small tiles": lambda: changed_sample(tiles=tiles_of(14079)),
    "huge tiles": lambda: changed_sample(tiles=tiles_of(10**6)),
    "not zlib": lambda: changed_sample(tiles=["AAAA"] * 80),
}


@pytest.mark.parametrize("kind", BAD_RECORDS)
def test_pa_r12_a_picture_that_cannot_be_read_is_set_aside(kind, data):
    data.mkdir()
    (data / "paint-picture.json").write_bytes(BAD_RECORDS[kind]())
    painter = Painter()
    assert "set aside" in painter.notice and painter.inked().count() == 0
    painter.drag(A).tick(30)
    assert (data / "paint-picture.kept-1.json").read_bytes() == BAD_RECORDS[kind]()
    assert Painter().colours(A) == [BLACK]


def test_pa_r12_one_that_cannot_be_moved_is_not_overwritten(data, monkeypatch):
    data.mkdir()
    (data / "paint-picture.json").write_text("from the future")
    monkeypatch.setattr(host, "set_aside", lambda name: False)
    assert "Use Save" in Painter().drag(A).post(pygame.QUIT).tick(30).notice
    assert (data / "paint-picture.json").read_text() == "from the future"


def test_pa_r13_a_window_follows_another_says_so_and_one_undo_goes_back():
    first = Painter().drag(A).tick(30)
    second = Painter()
    for change in (lambda: second.choose("clear"), lambda: second.drag(B), lambda: second.drag(C)):
        change().tick(30)
        told(first)
    assert "Another window" in first.notice and first.colours(A, B, C) == [WHITE, BLACK, BLACK]
    assert first.undo().tick(30).colours(A, B, C) == [BLACK, WHITE, WHITE]
    assert second.post(pygame.WINDOWFOCUSGAINED).colours(A, B) == [BLACK, WHITE]


def test_pa_r13_an_untouched_window_never_writes_over_another():
    idle = Painter()
    Painter().drag(A).tick(30)
    idle.post(pygame.QUIT).tick()
    assert Painter().colours(A) == [BLACK]


@pytest.mark.parametrize("mid_stroke", [False, True])
def test_pa_r13_when_both_change_the_picture_both_versions_are_kept(mid_stroke, data):
    first, second = Painter(), Painter()
    first.drag(A).tick(30)
    theirs = (data / "paint-picture.json").read_text()
    second.press(B).tick()
    if mid_stroke:
        told(second)
    second.release(B).tick(30)
    assert "Another window" in second.notice and second.colours(A, B) == [WHITE, BLACK]
    assert (data / "paint-picture.kept-1.json").read_text() == theirs
    assert Painter().colours(A, B) == [WHITE, BLACK]
    assert second.choose("shelf").colours(A, B) == [BLACK, WHITE]


def names_of_actions(painter):
    return [action["name"] for action in painter.state["actions"]]


def stored(data):
    return {file.name: file.read_bytes() for file in data.glob("paint-picture*")}


def allow_writes(monkeypatch, is_allowed):
    monkeypatch.setattr(host, "write", lambda *all: is_allowed(*all) and WRITE(*all))


@pytest.mark.parametrize("refused", ["paint-picture", "paint-picture.kept-1"])
def test_pa_r13_a_write_that_fails_in_a_clash_leaves_storage_as_it_was(refused, data, monkeypatch):
    first, second = Painter(), Painter()
    first.drag(A).tick(30)
    before = stored(data)
    allow_writes(monkeypatch, lambda name, _: name != refused)
    assert "Use Save" in second.drag(B).tick(30).drag(C).tick(30).notice
    assert stored(data) == before
    allow_writes(monkeypatch, lambda *_: True)
    assert "Shelf" in told(second).notice
    assert Painter().colours(A, B, C) == [WHITE, BLACK, BLACK]
    assert Painter().choose("shelf").colours(A, B, C) == [BLACK, WHITE, WHITE]


@given(
    st.lists(
        st.tuples(
            st.integers(0, 1),
            st.sampled_from(["draw", "draw", "undo", "redo", "hear", "hear", "full", "free"]),
        ),
        min_size=8,
        max_size=25,
    )
)
def test_pa_r13_two_windows_lose_no_picture_and_tell_no_lie(data, monkeypatch, steps):
    shutil.rmtree(data, ignore_errors=True)
    room = [10**9]

    def fits(name, text):
        others = [len(each) for file, each in stored(data).items() if file != f"{name}.json"]
        return sum(others) + len(text) <= room[0]

    allow_writes(monkeypatch, fits)
    windows = Painter(), Painter()
    # What each window showed when a run of the other's changes began.
    own = [painter.app.document.history.present for painter in windows]
    for number, (which, step) in enumerate(steps):
        painter, before = windows[which], stored(data)
        app = painter.app.document
        if step in ("full", "free"):
            room[0] = sum(map(len, before.values())) + 100 if step == "full" else 10**9
            continue
        had_seen = before.get("paint-picture.json", b"").decode() == (app.keeper._seen or "")
        shown, app.notice = app.history.present, None
        if step == "draw":
            scene.drag(painter.app, (20 + 24 * number, 200))
        elif step != "hear":
            app.act(step)
        if app.history.present != shown:
            own[which] = shown = app.history.present
        (told(painter) if step == "hear" else painter).tick(16)
        after = stored(data)
        lost = set(before.values()) - set(after.values())
        assert not lost or (had_seen and lost == {before["paint-picture.json"]})
        if "Undo brings yours" in painter.notice:
            app.history.undo()
            assert app.history.present == own[which]
            app.history.redo()
        elif app.history.present != shown:
            own[which] = app.history.present


def test_pa_r13_undo_brings_back_a_picture_that_was_reached_by_undo():
    first, second = Painter(), Painter()
    second.drag(A).tick(30)
    told(first).drag(B).tick(30).undo().tick(30)
    told(second).drag(C).tick(30)
    assert "Undo brings yours back" in told(first).notice
    assert first.undo().colours(A, B, C) == [BLACK, WHITE, WHITE]


def test_pa_r13_undo_is_not_promised_when_the_other_window_takes_its_change_back():
    first = Painter().drag(A).tick(30)
    second = Painter().drag(B).tick(30)
    told(first)
    second.undo().tick(30)
    assert "Undo" not in told(first).notice and first.colours(A, B) == [BLACK, WHITE]


def test_pa_9_a_picture_is_written_again_when_storage_has_been_erased(data):
    painter = Painter().drag(A).tick(30)
    shutil.rmtree(data)
    painter.post(pygame.WINDOWFOCUSGAINED).tick()
    assert Painter().colours(A) == [BLACK]


def test_pa_r16_the_shelf_shows_swaps_and_deletes_what_a_release_set_aside(data):
    assert "shelf" not in names_of_actions(Painter().drag(A).tick(30))
    shutil.copy(SAMPLE, data / "paint-picture.kept-1.json")
    (data / "paint-picture.kept-7.json").write_text("from the future")
    painter = Painter().choose("shelf")
    assert "1 of 2" in painter.notice and painter.drag((600, 20)).colours((600, 20)) == [NIGHT]

    before = stored(data)
    assert "damaged" in painter.choose("next", "swap").notice
    delete = painter.place_of("delete")
    assert "for good" in painter.drag(delete).drag(delete).notice
    assert painter.choose("no") and stored(data) == before
    assert "1 of 1" in painter.choose("delete", "yes").notice

    assert painter.choose("swap").colours((100, 100), (400, 300)) == [RED, BLUE]
    again = Painter()
    assert again.colours((100, 100), (400, 300)) == [RED, BLUE]
    assert again.choose("shelf").colours(A, (100, 100)) == [BLACK, WHITE]
    assert "shelf" not in names_of_actions(again.choose("delete", "yes"))
    assert list(stored(data)) == ["paint-picture.json"]


def test_pa_r16_a_picture_stays_on_the_shelf_until_it_is_stored(data, monkeypatch):
    Painter().drag(A).tick(30)
    shutil.copy(SAMPLE, data / "paint-picture.kept-1.json")
    before = stored(data)
    allow_writes(monkeypatch, lambda name, _: name != "paint-picture")
    painter = Painter().choose("shelf", "swap")
    assert painter.colours((100, 100)) == [RED] and stored(data).items() >= before.items()
    assert "Storage is full" in painter.notice and painter.undo().colours(A) == [BLACK]


def test_pa_r16_a_swap_is_refused_if_the_shelf_has_no_room_for_the_drawing(data, monkeypatch):
    Painter().drag(A).tick(30)
    shutil.copy(SAMPLE, data / "paint-picture.kept-1.json")
    before = stored(data)
    allow_writes(monkeypatch, lambda name, _: name == "paint-picture")
    painter = Painter().choose("shelf", "swap").tick(30)
    assert "No room" in painter.notice and stored(data) == before
    assert painter.colours(A, (100, 100)) == [BLACK, WHITE]


def test_pa_r16_undo_after_a_swap_loses_neither_picture(data):
    Painter().drag(A).tick(30)
    shutil.copy(SAMPLE, data / "paint-picture.kept-1.json")
    Painter().choose("shelf", "swap").undo().tick(30)
    assert Painter().colours((100, 100)) == [RED]
    assert Painter().choose("shelf").colours(A, (100, 100)) == [BLACK, WHITE]


def test_pa_r16_a_double_click_on_yes_does_not_press_the_button_that_follows_it(data):
    painter = Painter().drag(A).tick(30)
    shutil.copy(SAMPLE, data / "paint-picture.kept-1.json")
    yes = told(painter).choose("shelf", "delete").place_of("yes")
    assert painter.drag(yes).tick(14).drag(yes).tick(14).drag(yes).colours(A) == [BLACK]
    assert painter.tick(30).drag(yes).colours(A) == [WHITE]


def test_pa_r16_deleting_from_a_full_shelf_lets_the_picture_be_stored(data, monkeypatch):
    data.mkdir()
    kept = Path(shutil.copy(SAMPLE, data / "paint-picture.kept-1.json"))
    allow_writes(monkeypatch, lambda *_: not kept.exists())
    painter = Painter().drag(A).tick(30)
    assert "delete a picture from the Shelf" in painter.notice
    painter.choose("shelf", "delete", "yes")
    assert Painter().colours(A) == [BLACK]


def test_pa_r17_closing_with_an_unstored_picture_is_refused_once(data, tmp_path, monkeypatch):
    data.write_text("A file is where the folder should be.")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert not Painter().post(pygame.QUIT).tick().window.is_open
    painter = Painter().drag(A).post(pygame.QUIT).tick()
    assert painter.window.is_open and "close again" in painter.notice
    assert not painter.post(pygame.QUIT).tick().window.is_open
    assert not Painter().drag(A).choose("save").post(pygame.QUIT).tick().window.is_open


def shelved():
    """List what each picture on the shelf has at A, B and C, as a new window finds it."""
    painter = Painter()
    if "shelf" not in names_of_actions(painter):
        return []
    count = len(painter.choose("shelf").app.document.shelf.places)
    return sorted(painter.choose("next").colours(A, B, C) for _ in range(count))


ONLY_A, ONLY_B = [BLACK, WHITE, WHITE], [WHITE, BLACK, WHITE]


def test_pa_r21_a_picture_that_is_cleared_in_a_second_window_is_on_the_shelf_once():
    first = Painter().drag(A).tick(30)
    second = Painter().choose("clear").drag(B).tick(30)
    for painter in told(first), second:
        painter.post(pygame.QUIT).tick()
    assert (Painter().colours(A, B, C), shelved()) == (ONLY_B, [ONLY_A])


def test_pa_r21_undo_and_redo_across_a_clear_lose_neither_picture():
    painter = Painter().drag(A).choose("clear").undo().tick(30)
    assert shelved() == []
    painter.choose("redo").drag(B).tick(30)
    assert shelved() == [ONLY_A]
    painter.undo().undo().drag(C).tick(30)
    assert shelved() == [ONLY_B]


def test_pa_r21_a_picture_that_another_window_rubs_out_is_on_the_shelf():
    first = Painter().drag(A).tick(30)
    Painter().choose("eraser", "thick").drag(A).choose("brush").drag(B).tick(30)
    told(first)
    assert shelved() == [ONLY_A]
    first.undo().tick(30)
    assert shelved() == [ONLY_B]


def test_pa_r21_open_shelves_the_drawing_but_not_a_file_that_is_unchanged():
    painter, image = Painter().drag(A), pygame.Surface((9, 9), pygame.SRCALPHA)
    for colour in "red", "blue":
        image.fill(colour)
        painter.app.document.place("photo.png", image)
    painter.tick(30)
    assert shelved() == [ONLY_A]


def test_pa_r21_with_no_room_on_the_shelf_clear_asks_first(monkeypatch):
    allow_writes(monkeypatch, lambda name, _: "kept" not in name)
    painter = Painter().drag(A).choose("clear").tick(30)
    assert "clear again" in painter.notice and painter.colours(A) == [BLACK]
    assert painter.choose("clear").colours(A) == [WHITE]
