"""An assignment from the front page to its hand-in, and the studio by keyboard and by axe."""

import json
import re
import tomllib

from playwright.sync_api import expect

from recess_web.support import paths
from support.accessibility import findings, overflows

VERDICTS = """Object.fromEntries([...document.querySelectorAll("[data-requirement]")]
    .map(({ dataset }) => [dataset.requirement, dataset.result]))"""
LINES_ON_SHOW = """[...document.querySelectorAll(".cm-line")].filter((line) =>
    line.getBoundingClientRect().bottom <= code.getBoundingClientRect().bottom).length"""


def check(tab):
    tab.click("Check").page.wait_for_selector("[data-result]")
    return tab.page.evaluate(VERDICTS)


def test_an_assignment_is_started_checked_watched_continued_and_handed_in(studio, tmp_path):
    tab = studio(python=True)
    tab.open("index.html").page.get_by_role("link", name="Assignments").click()
    tab.page.get_by_role("link", name="Start Shooter").click()
    expect(tab.title).to_have_value("Shooter")
    hints = tab.ready().click("Step 5: Shoot").page.locator(".hint:visible")
    expect(hints).to_have_count(1)
    hints.click()
    expect(hints).to_have_count(2)
    tab.click("Step 1: Move the player")

    # Pressed in haste, with a Run in between.
    verdicts = check(tab.click("Check", "Run"))
    assert (verdicts["SH-1"], verdicts["ALL-9"]) == ("fail", "teacher")
    assert "pass" not in verdicts.values()
    expect(tab.page.locator("[data-requirement=SH-1]")).to_contain_text("Expected")
    assert findings(tab) == []
    tab.page.locator("[data-requirement=SH-1]").get_by_role("button", name="Watch").click()
    assert tab.becomes("running").picture().size == (800, 600)

    tab.click("Stop", "Files", "main.py").write("pass\n1 / 0")
    expect(tab.page.get_by_text("You have changed the project since")).to_be_visible()
    check(tab)
    expect(tab.page.locator("#verdict")).to_have_text("Your program does not start.")
    expect(tab.page.locator("#report").get_by_text("ZeroDivisionError")).to_have_count(1)
    expect(tab.page.locator("[data-requirement=SH-1]")).to_have_attribute(
        "data-blocked-by", "start"
    )
    tab.click("main.py, line 2")
    expect(tab.page.locator(".cm-failed-line")).to_have_text("1 / 0")

    tab.stored().open("studio.html?assignment=shooter&start=answer").ready()
    assert set(check(tab).values()) == {"pass", "teacher"}
    expect(tab.page.locator("#verdict")).to_contain_text("done!")
    shooter = tomllib.loads(
        (paths.PROJECT / "games/assignments/shooter/assignment.toml").read_text()
    )
    words = tab.page.locator("#studio").text_content()
    for code, each in (shooter["requirements"] | shooter["challenges"]).items():
        assert (
            code not in tab.page.inner_text("#report")
            and each.get("teacher", code * 2) not in words
        )
    assert "+" in tab.page.locator(".aims").last.text_content()

    # The step and its ticks outlast a typing mistake and a reload.
    standing, ticks = tab.page.inner_text("#standing"), tab.page.locator(".dot.done")
    count = ticks.count()
    assert count > 4 and not standing.startswith("Step 1 ")
    check(tab.write("oops("))
    expect(tab.stored().reload().page.locator("#standing")).to_have_text(standing)
    expect(ticks).to_have_count(count)

    tab.open("studio.html?assignment=shooter").ready()
    expect(tab.code).to_contain_text("1 / 0")
    expect(tab.page.locator("#guide").get_by_role("heading", name="Step 1")).to_be_visible()
    file, files = tab.save(tmp_path)
    assert tomllib.loads(files["recess.toml"].decode())["assignment"] == "shooter"
    expect(studio().pick("Open", file).button("Check")).to_be_visible()


def test_an_example_is_shown_in_the_students_code_and_pastes_with_its_indentation(studio):
    tab = studio("studio.html?assignment=acorns").write("while True:\n\t# Draw everything\n")
    tab.page.get_by_role("button", name="Step 3").first.click()
    example = tab.page.locator(".example:visible")
    expect(example.locator(".own")).to_have_text(["while True:", "\t# Draw everything"])
    example.get_by_role("button", name="Copy").click()
    expect(tab.code).to_be_focused()
    # The editor indents a new line, which the example must not add to.
    for key in "ArrowUp", "End", "Enter", "Control+v":
        tab.keys.press(key)
    lines = tab.page.locator(".cm-line").all_text_contents()
    assert lines[1:4] == ["\tif acorn.y > 600:", "\t\tacorn.y = 300", "\t# Draw everything"]
    expect(example).to_contain_text("It is in your code, at line 2.")

    # On a Chromebook the step's badge leaves room for both names.
    tab.page.set_viewport_size({"width": 1366, "height": 657})
    for field, name in ("#title", "Hedgehog in the wood"), ("#author", "A student of year nine"):
        tab.page.fill(field, name)
        assert tab.page.locator(field).evaluate("it => it.scrollWidth <= it.clientWidth")
    assert findings(tab) == []


def test_no_students_page_leads_to_an_answer(studio):
    tab = studio("studio.html?assignment=shooter").click("Projects")
    expect(tab.page.locator("#assignment-cards img")).to_have_count(9)
    expect(tab.page.locator("#assignments option")).to_have_count(0)
    assert "start=" not in tab.open("assignments.html").page.content()


def test_a_brief_prints_whole_and_alone(studio):
    tab = studio("studio.html?assignment=shooter&start=bugs")
    expect(tab.title).to_have_value("Shooter: find the bugs")
    tab.page.emulate_media(media="print")
    for address in None, "assignments.html#shooter":
        if address:
            tab.open(address)
        expect(tab.page.get_by_role("heading", name=re.compile(r"^Step \d"))).to_have_count(13)
        expect(tab.page.locator(":is(button, .card, .cm-editor, .hint):visible")).to_have_count(0)
        assert tab.page.evaluate("document.documentElement.scrollHeight") > 2 * 657


def test_every_view_passes_axe_and_fits(studio):
    tab = studio("studio.html?assignment=shooter")
    assert findings(tab) == []
    tab.click("Files")
    for name in "Projects", "Share", "Art and sounds", "New file":
        tab.click(name).page.wait_for_selector("dialog[open]")
        assert findings(tab) == []
        tab.keys.press("Escape")
    for address in "studio.html", "assignments.html", "assignments.html#shooter":
        tab.open(address).page.wait_for_selector("main")
        tab.page.set_viewport_size({"width": 320, "height": 568})
        assert findings(tab) == [] and not overflows(tab)


def test_there_is_room_to_read_at_any_zoom_and_the_text_size_is_remembered(studio):
    tab = studio("studio.html?assignment=shooter").write("\n" * 50)
    tab.keys.press("Control+Home")
    for zoom, lines in (2, 12), (1.5, 16), (1.25, 20), (1, 26):
        tab.page.set_viewport_size({"width": round(1366 / zoom), "height": round(657 / zoom)})
        tab.until(f"{LINES_ON_SHOW} >= {lines}")
        brief = tab.page.locator("#guide-body").bounding_box()
        assert brief["height"] * zoom > 490 and brief["width"] > 280 and not overflows(tab)
        assert brief["y"] < 90, "the header has wrapped"
    tab.write("#" * 300).until("code.querySelector('.cm-line').offsetHeight > 50")
    tab.click("Text size", "Larger", "Larger", "Larger").page.get_by_label("Wrap long").uncheck()
    sample = (paths.TESTS / "samples" / "studio-settings-v1.json").read_text()
    assert json.loads(tab.page.evaluate("localStorage['recess:studio']")) == json.loads(sample)
    expect(tab.stored().reload().code).to_have_css("font-size", "19.5px")
    assert tab.page.locator(".cm-line").bounding_box()["height"] < 30
    assert tab.page.evaluate("[code.querySelector('.cm-line'), output].every((e) => !e.translate)")


def test_the_keyboard_goes_from_the_code_to_the_game_and_back(studio):
    tab = studio(python=True)
    tab.keys.type("# typed at once\n")
    tab.keys.press("Control+Enter")
    tab.becomes("running").keys.down("ArrowLeft")
    tab.stage.wait_for_function("canvas.getContext('2d').getImageData(400, 300, 1, 1).data[0] < 99")
    tab.keys.up("ArrowLeft")
    tab.page.mouse.move(*tab.at(200, 450))
    expect(tab.page.locator("#coordinates")).to_have_text(re.compile(r"x = (19|20)\d, y = 4[45]\d"))
    with tab.page.expect_download():
        tab.keys.press("Control+s")
    tab.page.evaluate("firstRun = performance.now()")
    tab.keys.press("Control+Enter")
    tab.until("performance.getEntriesByName('first frame')[0]?.startTime > firstRun")
    assert tab.picture().getpixel((400, 300)) == (255, 215, 0)
    tab.keys.press("Control+.")
    expect(tab.becomes("idle").code).to_be_focused()
    tab.keys.press("Escape")
    tab.keys.press("Shift+Tab")
    expect(tab.button("Delete file")).to_be_focused()
    width = tab.page.locator("#game").bounding_box()["width"]
    tab.page.get_by_role("separator", name="Width of the game").press("ArrowLeft")
    assert tab.page.locator("#game").bounding_box()["width"] > width + 20
    expect(tab.code).to_contain_text("# typed at onceimport pygame")
