"""A link carries a project to a friend, who plays it, reads it and copies it."""

import random

from playwright.sync_api import expect

from recess_web.support import paths
from support.accessibility import findings, overflows
from support.studio import LOOP
from support.tab import LISTEN

PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
NO_STORAGE_IN_FRAMES = """if (parent !== window && location.protocol === "http:")
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
        Object.defineProperty(window, name, {
            get() { throw new DOMException("", "SecurityError"); } });"""


def test_a_link_waits_for_play_works_on_a_phone_and_can_be_copied(studio):
    maker = studio()
    maker.title.fill("<i>Dot</i>")
    maker.click("Art and sounds").page.get_by_label("Search all").fill("shot")
    maker.page.get_by_role("button", name="shot sound").first.click()
    link = maker.click("Done", "Add it to main.py").share()
    assert len(link) < 1000

    tab = studio(link, python=True, **PHONE)
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("<i>Dot</i>")
    expect(tab.page.get_by_text("This game was made by a visitor")).to_be_visible()
    assert findings(tab) == [] and not overflows(tab)
    assert tab.stage == tab.page.main_frame
    tab.button("Play").tap()
    expect(tab.page.locator("#notice")).to_be_hidden()
    assert tab.picture().getpixel((400, 300)) == (255, 215, 0)
    left = tab.page.locator("[data-code=ArrowLeft]").bounding_box()
    tab.touch("touchStart", (left["x"] + 20, left["y"] + 20))
    tab.stage.wait_for_function("canvas.getContext('2d').getImageData(400, 300, 1, 1).data[0] < 99")
    tab.touch("touchEnd").click("Read the code")
    expect(tab.code).to_contain_text('pygame.mixer.Sound("shot.ogg")')
    with tab.page.expect_navigation():
        tab.click("Copy to my projects")
    expect(tab.ready().title).to_have_value("<i>Dot</i>")
    expect(tab.files).to_have_text(["main.py", "shot.ogg"])


def test_on_an_iphone_the_starting_tap_lands_in_the_frame_and_starts_its_sound(studio):
    def start(tab):
        tab.becomes("waiting")
        assert tab.stage.evaluate("canvas.className") == ""
        tab.stage.get_by_role("button", name="Play").tap()
        tab.becomes("running").stage.wait_for_function("contexts[0]?.state === 'running'")
        return [tab.page.locator(f"[data-code={code}]") for code in ("KeyA", "ArrowLeft")]

    iphone = PHONE | {"python": True, "user_agent": "Mozilla/5.0 (iPhone)", "script": LISTEN}
    keys = "    pygame.K_LEFT, pygame.K_RIGHT, pygame.K_a, pygame.K_d"
    maker = studio(**iphone).write(LOOP.format(colour="red") + keys)
    maker.click("Run").becomes("waiting").click("Stop").becomes("idle")
    for each in (*start(maker.click("Run")), maker.page.locator("#stage")):
        expect(each).to_be_in_viewport(ratio=0.99)
    left, right = start(studio(maker.click("Stop").share(), **iphone))
    assert left.bounding_box()["x"] < 195 < right.bounding_box()["x"]


def test_a_link_of_version_1_plays_and_says_so_if_it_was_cut_short(studio):
    fragment = (paths.TESTS / "samples" / "link-v1.txt").read_text().strip()
    tab = studio(f"studio.html{fragment}", python=True).click("Play")
    expect(tab.log).to_contain_text("Café True")
    cut = studio(f"studio.html{fragment[:-20]}", state="error")
    assert "cut short" in cut.alert and not cut.button("Play").is_visible()


def test_a_project_too_big_for_a_link_is_offered_its_file(studio, tmp_path):
    (tmp_path / "song.ogg").write_bytes(random.Random(1).randbytes(120_000))
    tab = studio().pick("Add files", tmp_path / "song.ogg")
    expect(tab.files).to_have_count(2)
    expect(tab.click("Share").page.get_by_text("too big for a link")).to_be_visible()
    with tab.page.expect_download() as download:
        tab.click("Get the file")
    assert download.value.suggested_filename == "My game.zip"


def test_share_says_where_a_link_fits_and_its_file_opens_the_game(studio, tmp_path):
    tab = studio()
    tab.title.fill('Zoë "</title>')
    expect(tab.click("Share").page.get_by_text("It fits in an email, Google")).to_be_visible()
    tab.keys.press("Escape")
    tab.write(f"# {random.Random(1).randbytes(2000).hex()}").click("Share")
    expect(tab.page.get_by_text("Google Classroom 2,024")).to_be_visible()
    expect(tab.page.get_by_text("It fits in an email, Google")).to_be_hidden()
    with tab.page.expect_download() as download:
        tab.click("Save the link as a file")
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert file.suffix == ".html" and file.stat().st_size < 10_000
    friend = studio()
    friend.page.goto(file.as_uri(), wait_until="commit")
    expect(friend.page.get_by_role("heading", level=1)).to_have_text('Zoë "</title>')
    friend.errors.remove(f"asked for {file.as_uri()}")


def test_a_stuck_students_link_keeps_its_step_and_is_not_taken_for_the_readers_own_work(studio):
    student = studio("studio.html?assignment=shooter").click("Next step", "Next step")
    teacher = studio(student.write("# stuck").share())
    with teacher.page.expect_navigation():
        teacher.click("See the code, with its brief")
    expect(teacher.ready().page.locator("#standing")).to_contain_text("Step 2 of")
    expect(teacher.code).to_have_text("# stuck")
    expect(teacher.button("Check")).to_be_visible()
    expect(teacher.stored().open("studio.html?assignment=shooter").ready().code).to_contain_text(
        "import"
    )


def test_an_example_opens_as_code_and_runs_in_a_course_page_with_no_storage(studio, tmp_path):
    address = "studio.html" + (paths.TESTS / "samples" / "link-code-v1.txt").read_text().strip()
    tab = studio(address).append("# mine").stored()
    expect(tab.open("index.html").open(address).ready().code).to_contain_text("# mine")
    expect(tab.click("Get the original").code).not_to_contain_text("# mine")
    course = tmp_path / "course.html"
    tab.click("Share").page.get_by_text("Put it in a course page").click()
    course.write_text(tab.page.get_by_role("textbox", name="HTML to embed").input_value())

    reader = studio(python=True, script=NO_STORAGE_IN_FRAMES)
    reader.page.goto(course.as_uri())
    reader.errors.remove(f"asked for {course.as_uri()}")
    example = reader.page.frame_locator("iframe")
    expect(example.locator("body")).to_have_attribute("data-state", "ready")
    assert reader.page.evaluate("document.activeElement === document.body")
    example.locator(".cm-content").press("Control+End")
    reader.keys.type("print(6 * 7)")
    example.get_by_role("button", name="Run", exact=True).click()
    expect(example.get_by_role("log")).to_have_text("Hello\n42")
    expect(example.locator("#warning")).to_be_hidden()
