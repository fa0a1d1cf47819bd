"""The paint canvas in Chromium, with real input. Places are measured from the picture's corner."""

import io
import shutil
from base64 import b64encode

import pytest
from PIL import Image, ImageChops

from recess_web import build
from support.bots import paint as bots
from support.bots.paint import (
    BAD_FILES,
    BLACK,
    BLUE,
    COLOURED,
    GOOD_FILES,
    NIGHT,
    QUARTERS,
    RED,
    WHITE,
)
from support.sites import serving

RECORD = "recess:paint-picture"
A, B, C = (50, 50), (150, 50), (250, 50)

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}

PLACE_AREA = """() => {
    const [box, { area }] = [canvas.getBoundingClientRect(), recess.state()];
    const scale = box.width / canvas.width;
    return [box.x + area.x * scale, box.y + area.y * scale, scale];
}"""
DROP = """([name, base64]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
    const details = { dataTransfer, bubbles: true, cancelable: true };
    return ["dragover", "drop"].map((type) => canvas.dispatchEvent(new DragEvent(type, details)));
}"""
WATCH_MEMORY = """{
    const grow = WebAssembly.Memory.prototype.grow;
    window.grown = 0;
    WebAssembly.Memory.prototype.grow = function (pages) {
        window.grown += pages * 65536;
        return grow.call(this, pages);
    };
}"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(`junk${key++}`, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
FRAME_FOR_SPRITE = """() => {
    window.sprites = [];
    onmessage = ({ data }) => data.kind === "sprite" && sprites.push([...new Uint8Array(data.png)]);
    document.body.innerHTML = `<iframe src="paint/index.html?sprite=1" width="860" height="600"
        style="position: fixed; inset: 0; border: 0"></iframe>`;
}"""
# A copy that was downloaded from the first release still calls all of these.
RELEASED_CALLS = """
import sys
recess_page = sys.modules["recess_page"]
for name in "announce calm launch now pads read setAside showMuted take watch write".split():
    assert hasattr(recess_page, name), name
for name in "choose decode download forget listen setCursor".split():
    assert hasattr(recess_page.files, name), name
"""
DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Denied", "SecurityError"); },
})"""


class Easel:
    """A tab with paint in it, where time passes only by hand."""

    def __init__(self, visit, **options):
        self.tab = visit("paint", seed=None, by_hand=True, **options)
        self.page, self.mouse = self.tab.page, self.tab.page.mouse

    @property
    def area(self):
        return self.tab.state["area"]

    @property
    def notice(self):
        return self.tab.state["notice"]

    def at(self, place):
        left, top, scale = self.tab.stage.evaluate(PLACE_AREA)
        return left + place[0] * scale, top + place[1] * scale

    def place_of(self, name):
        state = self.tab.state
        button = next(each for each in state["options"] + state["actions"] if each["name"] == name)
        return button["x"] - state["area"]["x"], button["y"] - state["area"]["y"]

    def drag(self, *path, by="mouse"):
        first, *rest = map(self.at, path)
        if by == "mouse":
            self.mouse.move(*first)
            self.mouse.down()
            for point in rest:
                self.mouse.move(*point)
            self.mouse.up()
        else:
            self.tab.touch("touchStart", first)
            for point in rest:
                self.tab.touch("touchMove", point)
            self.tab.touch("touchEnd")
        self.tab.frames()
        return self

    def choose(self, *names, by="mouse"):
        for name in names:
            self.drag(self.place_of(name), by=by)
        return self

    def hears(self, words):
        self.tab.wait_for(lambda _: words in self.tab.frames().state["notice"])
        return self

    def picture(self):
        """Return the sub-canvas, with the mouse out of the way."""
        self.mouse.move(*self.at((-3, -3)))
        x, y, width, height = self.area.values()
        return self.tab.frames().picture().crop((x, y, x + width, y + height))

    def colours(self, *places):
        picture = self.picture()
        return [picture.getpixel(place) for place in places]


def centre_of_ink(picture, near):
    """Weigh the ink round a place, to find its centre to a fraction of a pixel."""
    xs, ys = (range(int(value) - 15, int(value) + 15) for value in near)
    inks = [(x + 0.5, y + 0.5, 255 - picture.getpixel((x, y))[1]) for x in xs for y in ys]
    total = sum(ink for _, _, ink in inks)
    return sum(x * ink for x, _, ink in inks) / total, sum(y * ink for _, y, ink in inks) / total


@pytest.mark.parametrize(
    ("ratio", "width", "height"), [(1, 1400, 950), (1.25, 900, 560), (2, 740, 360)]
)
def test_pa_3_mouse_and_finger_choose_and_ink_lands_within_a_pixel(visit, ratio, width, height):
    viewport = {"width": width, "height": height}
    easel = Easel(visit, device_scale_factor=ratio, viewport=viewport, has_touch=True)
    scale = easel.page.locator("#canvas").bounding_box()["width"] / 800
    assert abs(scale - 1) > 0.05
    assert all(each["width"] * scale >= 24 for each in easel.tab.state["options"])
    for by, name, colour in (("mouse", "red", RED), ("touch", "blue", BLUE)):
        easel.choose("clear", name, "thick", by=by)
        dots = (20.3, 20.8), (333.5, 217.1), (619.9, 419.4)
        for dot in dots:
            easel.drag(dot, by=by)
        picture = easel.choose("fine", by=by).drag((100, 100), (500, 100), by=by).picture()
        for dot in dots:
            assert picture.getpixel((int(dot[0]), int(dot[1]))) == colour
            assert centre_of_ink(picture, dot) == pytest.approx(dot, abs=0.5)
        assert {picture.getpixel((x, 100)) for x in range(100, 500)} == {colour}
        assert picture.getpixel((300, 103)) == WHITE


def test_pa_r6_a_stroke_goes_on_beyond_the_canvas_and_ends_outside_the_window(visit):
    easel = Easel(visit)
    easel.drag((100, 100), (100, -900), (400, -900), (400, 100), (3000, 100))
    assert not easel.tab.state["drawing"]
    easel.mouse.move(*easel.at((300, 300)))
    places = (100, 0), (400, 0), (639, 100), (250, 0), (300, 300)
    assert easel.colours(*places) == [BLACK, BLACK, BLACK, WHITE, WHITE]

    easel.mouse.move(*easel.at((100, 400)))
    easel.mouse.down()
    easel.page.evaluate("canvas.blur()")
    easel.mouse.move(*easel.at((300, 400)))
    easel.mouse.up()
    assert easel.colours((100, 400), (200, 400)) == [BLACK, WHITE]

    frames = easel.tab.frames(30).stats["frames"]
    assert easel.tab.frames(60).stats["frames"] == frames


def test_pa_r7_only_the_first_finger_draws_and_a_pen_overrules_a_resting_hand(visit):
    easel = Easel(visit, has_touch=True)
    tab, red = easel.tab, easel.at(easel.place_of("red"))
    tab.touch("touchStart", easel.at(A))
    tab.touch("touchStart", easel.at(A), easel.at((50, 300)), red)
    tab.touch("touchMove", easel.at(C), easel.at((250, 300)), red).touch("touchEnd")
    assert easel.colours(A, B, (50, 300), (150, 300), (150, 175)) == [BLACK] * 2 + [WHITE] * 3

    tab.touch("touchStart", easel.at((500, 400))).frames()
    devtools = easel.page.context.new_cdp_session(easel.page)
    for kind, place in (("Pressed", (300, 200)), ("Moved", (500, 200)), ("Released", (500, 200))):
        x, y = easel.at(place)
        pen = {"pointerType": "pen", "button": "left", "buttons": int(kind != "Released")}
        devtools.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", "x": x, "y": y} | pen)
    assert easel.colours((400, 200), (500, 400)) == [BLACK, WHITE]


def test_pa_8_the_download_equals_the_picture_and_a_reload_restores_it(visit):
    easel = Easel(visit).choose("night", "yellow").drag((30, 30), (600, 400), (90, 380))
    easel.tab.press("o", "4")
    easel.drag((200, 50), (400, 250)).tab.press("f", "c")
    easel.drag((330, 120)).drag((5, 400)).tab.press("Control+z", "e")
    picture, names = easel.drag((20, 200), (620, 200)).picture(), set()
    assert picture.getpixel((5, 400)) == NIGHT != picture.getpixel((330, 120))
    for save in (lambda: easel.choose("save"), lambda: easel.tab.press("Control+s")):
        with easel.page.expect_download() as download:
            save()
        names.add(download.value.suggested_filename)
        with Image.open(download.value.path()) as saved:
            assert (saved.format, saved.tobytes()) == ("PNG", picture.tobytes())
    assert len(names) == 2 and all(name.endswith(".png") for name in names)

    options = easel.tab.state["options"]
    # No frame passes between this stroke and the reload: only leaving the page can store it.
    easel.mouse.move(*easel.at((30, 30)))
    easel.mouse.down()
    easel.tab.reload()
    easel.mouse.up()
    assert easel.tab.state["options"] == options
    left, top, right, bottom = ImageChops.difference(easel.picture(), picture).getbbox()
    assert left > 10 and top > 10 and right < 50 and bottom < 50


def test_pa_10_open_takes_files_as_people_have_them_and_refuses_the_rest(visit, tmp_path):
    easel = Easel(visit, script=WATCH_MEMORY).drag((320, 35), (320, 405))
    before = easel.picture()

    def pick(name, content):
        (tmp_path / name).write_bytes(content)
        with easel.page.expect_file_chooser() as chooser:
            easel.choose("open")
        chooser.value.set_files(tmp_path / name)

    for name, (make, wanted) in GOOD_FILES.items():
        pick(name, make())
        assert bots.alike(easel.hears(f"Opened {name}").colours(*QUARTERS), wanted), name
        easel.tab.press("Control+z")
        assert easel.picture() == before
    for name, (make, cause) in BAD_FILES.items():
        pick(name, make())
        assert cause in easel.hears(f"Cannot open {name}: ").notice.split(": ")[1]
        assert easel.picture() == before

    grown = easel.page.evaluate("grown")
    photo = bots.encoded(bots.quarters((8000, 4500)), "JPEG")
    assert easel.page.evaluate(DROP, ["36 MP.jpg", b64encode(photo).decode()]) == [False, False]
    assert bots.alike(easel.hears("Opened 36 MP.jpg").colours(*QUARTERS), COLOURED)
    assert easel.page.evaluate("grown") - grown < 20e6


def test_pa_r13_a_second_tab_never_silently_destroys_the_first_ones_picture(visit):
    first = Easel(visit).drag(A)
    second = Easel(visit, beside=first.tab)
    assert second.colours(A) == [BLACK]
    second.choose("clear").drag(B).tab.frames(30)
    first.tab.wait_for(lambda _: first.colours(A, B) == [WHITE, BLACK])
    assert "Another window" in first.notice
    assert first.choose("undo").colours(A, B) == [BLACK, WHITE]


def test_pa_r12_a_bad_record_is_set_aside_and_full_storage_is_told_of(visit):
    easel = Easel(visit, script=f"localStorage.setItem('{RECORD}', 'from the future')")
    assert "set aside" in easel.notice
    easel.drag(A).tab.frames(30)
    assert easel.page.evaluate(f"localStorage['{RECORD}.kept-1']") == "from the future"
    stored = easel.page.evaluate(f"localStorage['{RECORD}']")
    easel.page.evaluate(FILL_STORAGE)
    easel.drag(B, (600, 400)).tab.frames(30)
    assert "Use Save" in easel.notice and easel.colours(A, B) == [BLACK, BLACK]
    assert easel.page.evaluate(f"localStorage['{RECORD}']") == stored


def test_pa_r11_with_storage_denied_painting_goes_on_with_a_notice(visit):
    easel = Easel(visit, script=DENY_STORAGE).choose("red").drag(A).drag(B)
    assert "Use Save" in easel.notice and easel.colours(A, B) == [RED, RED]


def asks_before_leaving(easel):
    """Try to close the page, and stay if it asks."""
    dialogs = []
    easel.page.once("dialog", lambda dialog: (dialogs.append(dialog.type), dialog.dismiss()))
    easel.page.close(run_before_unload=True)
    other = easel.page.context.new_page()
    while not dialogs and not easel.page.is_closed():
        other.wait_for_timeout(20)
    return dialogs == ["beforeunload"]


def test_pa_r17_with_two_tabs_and_full_storage_no_picture_is_lost_in_silence(visit):
    first = Easel(visit).drag(A)
    first.tab.frames(30)
    second = Easel(visit, beside=first.tab)
    second.page.evaluate(FILL_STORAGE)
    second.drag(B, (600, 400)).tab.frames(30)
    assert "Use Save" in second.notice
    # A new background takes no more room, so the first tab can still store that.
    first.choose("day").tab.frames(30)
    good = first.page.evaluate(f"localStorage['{RECORD}']")
    second.tab.until(f"""localStorage['{RECORD}'].includes('"day"')""")
    second.drag(C).tab.frames(30)
    assert second.page.evaluate(f"localStorage['{RECORD}']") == good
    assert asks_before_leaving(second) and second.colours(A, B, C) == [BLACK] * 3

    second.page.evaluate(
        "for (const key in localStorage) /junk/.test(key) && delete localStorage[key]"
    )
    assert not asks_before_leaving(second)
    first.tab.reload()
    assert first.colours(A, B, C) == [BLACK] * 3
    assert first.choose("shelf").colours(A, B) == [BLACK, (0xC9, 0xEC, 0xFA)]
    first.choose("delete", "yes")
    assert first.page.evaluate(f"localStorage['{RECORD}.kept-1']") is None


def test_pa_r9_a_held_ctrl_z_repeats_and_works_on_a_cyrillic_keyboard(visit):
    easel = Easel(visit).drag(A).drag(B).drag(C).drag((350, 50))
    keys = easel.tab.keys
    keys.down("Control")
    for _ in range(3):
        keys.down("z")
    keys.up("z")
    assert easel.colours(A, B) == [BLACK, WHITE]
    key = {"key": "я", "code": "KeyZ", "windowsVirtualKeyCode": 90, "modifiers": 2}
    easel.page.context.new_cdp_session(easel.page).send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown"} | key
    )
    assert easel.colours(A) == [WHITE]


def test_pa_r18_a_sideways_phone_is_filled_and_the_toolbar_covers_nothing(visit):
    easel = Easel(visit, **PHONE | {"viewport": {"width": 844, "height": 340}})
    box = easel.page.locator("#canvas").bounding_box()
    assert box["width"] * box["height"] > 0.85 * 844 * 340
    assert easel.page.locator("header .tools").bounding_box()["x"] >= box["x"] + box["width"]
    easel.choose("red", "thick", by="touch").drag((100, 100), (300, 100), by="touch")
    assert easel.colours((200, 100)) == [RED]


def test_pa_r18_an_upright_phone_is_filled_and_fingers_draw_rest_and_pinch(visit):
    easel = Easel(visit, **PHONE)
    tab, page = easel.tab, easel.page
    box = page.locator("#canvas").bounding_box()
    assert box["width"] * box["height"] > 0.9 * 390 * 664
    scale = page.evaluate(PLACE_AREA)[2]
    buttons = tab.state["options"] + tab.state["actions"]
    assert min(min(each["width"], each["height"]) for each in buttons) * scale >= 44

    easel.choose("red", "thick", by="touch")
    for thumb, y in (((200, 25), 100), (easel.at((300, 480)), 200)):
        tab.touch("touchStart", thumb).touch("touchStart", thumb, easel.at((100, y)))
        tab.touch("touchMove", thumb, easel.at((300, y))).touch("touchEnd")
        assert easel.colours((200, y)) == [RED]

    tab.touch("touchStart", easel.at((170, 100)), easel.at((230, 100)))
    tab.touch("touchMove", easel.at((110, 100)), easel.at((290, 100))).frames(2).touch("touchEnd")
    assert tab.state["zoom"] == pytest.approx(3, rel=0.02) and tab.state["undo"]["steps"] == 2
    easel.choose("blue", "fine", by="touch").drag((200, 250), by="touch")
    tab.touch("touchStart", easel.at((100, 200)), easel.at((500, 200)))
    tab.touch("touchMove", easel.at((280, 200)), easel.at((320, 200))).frames(2).touch("touchEnd")
    assert tab.state["zoom"] == 1
    blue = easel.picture().crop((190, 120, 210, 180)).getcolors()
    assert BLUE in [colour for _, colour in blue]

    easel.choose("clear", by="touch")
    tab.touch("touchStart", easel.at(A)).touch("touchMove", easel.at(B)).frames()
    upright = easel.area
    page.set_viewport_size({"width": 664, "height": 390})
    tab.touch("touchMove", (400, 200)).touch("touchMove", (420, 220)).touch("touchEnd")
    tab.wait_for(lambda _: tab.frames().state["area"] != upright)
    blank = Image.new("RGB", (640, 440), WHITE)
    assert ImageChops.difference(easel.picture(), blank).getbbox() == pytest.approx(
        (48, 48, 152, 52), abs=2
    )


def test_pa_r19_ctrl_and_the_wheel_zoom_about_the_mouse(visit):
    easel = Easel(visit).drag((500, 300))
    easel.tab.keys.down("Control")
    for _ in range(4):
        easel.mouse.wheel(0, -100)
    easel.tab.keys.up("Control")
    easel.tab.wait_for(lambda _: easel.tab.frames().state["zoom"] == pytest.approx(4))
    assert easel.colours((500, 300), (510, 300), (520, 300)) == [BLACK, BLACK, WHITE]
    assert easel.tab.press("0").state["zoom"] == 1


def test_pa_r20_a_sprite_comes_back_cropped_and_clear_and_storage_is_untouched(visit):
    host = Easel(visit).drag(A)
    host.tab.frames(30)
    before = host.page.evaluate("JSON.stringify(localStorage)")
    page = host.tab.open("licences.html").until("document.readyState === 'complete'").page
    page.evaluate(FRAME_FOR_SPRITE)
    frame = page.query_selector("iframe").content_frame()
    frame.wait_for_function("document.body?.dataset.state === 'ready'", polling=25)

    def click(name=None, place=None):
        state = frame.evaluate("recess.state()")
        if name:
            button = next(b for b in state["options"] + state["actions"] if b["name"] == name)
            place = button["x"] - state["area"]["x"], button["y"] - state["area"]["y"]
        left, top, scale = frame.evaluate(PLACE_AREA)
        page.mouse.click(left + (place[0] + 0.5) * scale, top + (place[1] + 0.5) * scale)
        frame.evaluate("showFrames(30, 60)")
        return frame.evaluate("recess.state().notice")

    assert click("done") == "Draw something first."
    for name in ("night", "red", "huge"):
        click(name)
    click(place=(200, 100))
    click(place=(300, 150))
    click("done")
    click("done")
    host.tab.until("sprites.length")
    (sprite,) = (Image.open(io.BytesIO(bytes(png))) for png in page.evaluate("sprites"))
    assert sprite.mode == "RGBA" and sprite.size == pytest.approx((131, 81), abs=1)
    assert sprite.getpixel((15, 15)) == (*RED, 255) and sprite.getpixel((65, 40))[3] == 0
    soft = [pixel[:3] for _, pixel in sprite.getcolors(999) if 100 < pixel[3] < 255]
    assert soft and bots.alike(soft, [RED] * len(soft), within=3)
    assert page.evaluate("JSON.stringify(localStorage)") == before


def test_a_copy_runs_in_the_sandbox_with_its_own_picture(new_tab, dist, tmp_path, runtime_kind):
    shutil.unpack_archive(dist / "paint" / "paint.apk", tmp_path, "zip")
    copy = (tmp_path / "assets").rename(tmp_path / "copy")
    (copy / "main.py").write_text(RELEASED_CALLS + (copy / "main.py").read_text())
    build.build(build.Plan(tmp_path / "site", runtime_kind, (copy,)))
    with serving(tmp_path / "site") as server:
        tab = new_tab(url=server.url, **PHONE).open("copy/").ready()

        def tap(x, y):
            box = tab.stage.locator("#canvas").bounding_box()
            scale = box["width"] / tab.stage.evaluate("canvas.width")
            tab.page.touchscreen.tap(box["x"] + x * scale, box["y"] + y * scale)

        def has_dot(_):
            return tab.picture().getpixel((300, 200)) == BLACK

        state = tab.wait_for(lambda state: "area" in state)
        assert state["area"]["x"] < 50
        tap(300, 200)
        tab.wait_for(has_dot)
        (save,) = (each for each in state["actions"] if each["name"] == "save")
        with tab.page.expect_download() as download:
            tap(save["x"], save["y"])
        with Image.open(download.value.path()) as saved:
            assert saved.getpixel((300 - state["area"]["x"], 200 - state["area"]["y"])) == BLACK
        tab.reload().wait_for(has_dot)
        assert tab.page.evaluate(f"localStorage['{RECORD}']") is None
