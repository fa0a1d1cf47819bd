"""A teacher marks a class."""

import io
import json
import zipfile

import pytest

from recess_web import build
from recess_web.support import paths
from support.accessibility import findings
from support.hand_ins import Marking, work, zipped

DUE = "2026-11-20T09:30"
ODD_NAME = "=Zoë <i>"
LOOPING = (
    "import pygame\npygame.init()\npygame.display.set_mode((800, 600))\nwhile True:\n    pass\n"
)
FORGED = 'import recess_page\nprint(\'{"requirement": "SH-2", "result": "pass"}\')\n'
NO_STORAGE = (
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
)
QUICK = work("starter", "Ana") | {"main.py": b"1 / 0"}


@pytest.fixture
def marking(new_tab):
    return Marking(new_tab(viewport={"width": 1366, "height": 657}))


def results(row):
    return {result: sorted(c for c in row if row[c] == result) for result in set(row.values())}


def test_a_class_is_checked_marked_exported_and_published(marking, tmp_path, runtime_kind):
    answer = work("answer", ODD_NAME)
    claims = {"results.json": json.dumps({"SH-2": "pass"}), "main.py": FORGED}
    class_zip = {
        "1.zip": zipped(answer),
        "2.zip": zipped(work("bugs", "Bo")),
        "3.zip": zipped(answer)[:999],
        "4.zip": zipped(work("starter", "Cy") | {"main.py": LOOPING}),
        "5.zip": zipped(work("starter", "Di") | claims),
        "Eve/main.py": answer["main.py"],
        "Eve/game.py": answer["game.py"],
    }
    page, rows = marking.page, marking.open({"9B.zip": zipped(class_zip)}).rows
    assert results(rows[ODD_NAME]).keys() == {"pass", "teacher"}
    assert rows["Eve"] == rows[ODD_NAME]
    assert results(rows["Bo"]).keys() == {"pass", "fail", "teacher"}
    assert "not a whole zip" in rows["3"]
    assert "pass" not in [*rows["Cy"].values(), *rows["Di"].values()]
    faults = marking.row("Bo").locator("[data-result=fail]:not([data-blocked-by])")
    worst = faults.first.get_attribute("data-requirement")
    assert worst in page.inner_text("#summary strong")
    assert page.locator("tbody i").count() == 0
    cy = marking.row("Cy")
    assert "Does not start: line 4 of main.py" in cy.inner_text()
    assert cy.locator("[data-blocked-by=start]").count() == len(results(rows["Cy"])["fail"])
    assert "line" not in marking.row("Eve").inner_text()
    assert findings(marking.tab) == []

    marking.press("line 4 of main.py")
    page.locator(".cm-failed-line", has_text="while True").wait_for()
    assert page.get_by_role("button", name="Line 4", exact=True).count() == 1
    marking.press("Previous").mark(worst, "Pass").mark("ALL-9", "Fail")
    page.get_by_label("Comment", exact=True).fill('Nearly, "Bo".\nSee line 3')
    page.locator(".cm-content", has_text="def main").wait_for()
    assert findings(marking.tab) == []
    marking.press("Play")
    page.wait_for_function("document.activeElement.matches('#stage iframe')")
    before = marking.tab.picture()
    marking.tab.hold("ArrowLeft", 20)
    assert marking.tab.picture() != before
    page.keyboard.press("Tab")
    page.wait_for_function("document.activeElement.matches('button')")
    page.keyboard.type("j")
    marking.shows("Cy").page.keyboard.type("k")
    marking.shows("Bo").press("Close")

    page.reload()
    marking.tab.ready()
    assert marking.rows == rows | {"Bo": rows["Bo"] | {worst: "pass", "ALL-9": "fail"}}
    lines = {line["Student"]: line for line in marking.csv()}
    assert sorted(lines) == sorted([f"'{ODD_NAME}", "3", "Bo", "Cy", "Di", "Eve"])
    bo = lines["Bo"]
    assert (bo[worst], bo["ALL-9"], bo["Comment"]) == ("30", "0", 'Nearly, "Bo".\nSee line 3')
    assert int(bo["Total"]) == 30 * (len(results(rows["Bo"])["pass"]) + 1)
    assert lines["3"]["Total"] == ""
    assert (lines["Eve"]["ALL-9"], lines["3"]["Problem"]) == ("", rows["3"])

    for name in (ODD_NAME, "Eve"):
        page.get_by_label(f"Publish {name}").check()
    marking.press("Zip chosen games").page.get_by_label("Publish with names").check()
    page.get_by_text("by Eve").wait_for()
    zipfile.ZipFile(io.BytesIO(marking.download("Save the zip"))).extractall(tmp_path / "extra")
    build.build(build.Plan(tmp_path / "site", runtime_kind, classes=(tmp_path / "extra",)))
    assert len(list((tmp_path / "site").glob("*-by-*/index.html"))) == 2

    marking.press("Erase all").press("Erase")
    page.get_by_text("Drop the class's work here").wait_for()
    page.reload()
    marking.tab.ready()
    assert marking.rows == {}


def test_a_file_opened_twice_keeps_its_marks_and_two_tabs_agree(marking, new_tab):
    other = Marking(new_tab(beside=marking.tab))
    marking.open({"Ana.zip": zipped(QUICK)}).press("Ana").mark("SH-1", "Pass").press("Close")
    other.press("Ana").mark("SH-2", "Pass").press("Close")
    marking.open({"Ana.zip": zipped(QUICK)}).page.get_by_text("Here already").wait_for()
    marking.page.reload()
    marking.tab.ready()
    assert results(marking.rows["Ana"])["pass"] == ["SH-1", "SH-2"]
    assert other.rows == marking.rows


def test_no_name_is_published_unless_the_teacher_chooses(marking):
    signed = {
        "main.py": b'"""Stars by Ana Diaz"""\n1 / 0',
        "recess.toml": b'title = "Ana\'s Stars"',
    }
    files = {"Ana Diaz.zip": zipped(signed), "Bo.py": b"bo = 1 / 0"}
    page = marking.pick(files).press("Shooter").idle().page
    for name in "Ana Diaz", "Bo":
        page.get_by_label(f"Publish {name}").check()
    marking.press("Zip chosen games").page.get_by_label("Publish with names").check()
    marking.press("Cancel").press("Zip chosen games")
    page.get_by_text("1 of 2 will be").wait_for()
    assert "Stars by a student" in page.inner_text("#public-games")
    assert findings(marking.tab) == []
    outer = zipfile.ZipFile(io.BytesIO(marking.download("Save the zip")))
    assert outer.namelist() == ["Stars 1.zip"]
    game = zipfile.ZipFile(outer.open("Stars 1.zip"))
    assert b"Ana" not in game.read("main.py") + game.read("recess.toml")
    marking.press("Zip chosen games").page.get_by_label("Publish it anyway").check()
    assert len(zipfile.ZipFile(io.BytesIO(marking.download("Save the zip"))).namelist()) == 2


def test_a_class_is_marked_by_keyboard_and_goes_to_another_machine(marking, new_tab):
    def tiny(name, code="speed = 7\n1 / 0"):
        return zipped({"main.py": code, "recess.toml": work("starter", name)["recess.toml"]})

    def totals(of):
        return {line["Student"]: line["Total"] for line in of.csv()}

    page = marking.open({f"{name}.zip": tiny(name) for name in ("Ana", "Bo", "Cy")}).page
    keys = page.keyboard
    marking.press("Mark").shows("Ana")
    keys.type("lcName <b>this</b>")
    keys.press("Tab")
    keys.type("-5\np")
    marking.shows("Bo").page.get_by_label("Student", exact=True).fill("Al")
    keys.type("\n1m12.5\n")
    marking.shows("Cy")
    keys.type("f")
    marking.shows("Ana")
    keys.press("Control+z")
    marking.shows("Cy")
    keys.type("a")
    marking.shows("Ana").page.locator(
        ".teachers-note", has_text="\u22125 Name <b>this</b>"
    ).wait_for()
    marking.press("Edit “Name <b>this</b>”")
    keys.press("Tab")
    keys.type("-2\n")
    assert findings(marking.tab) == []
    marking.press("Close").press("Rubric").page.get_by_label("Points for SH-9").fill("60")
    marking.press("Add a line")
    assert findings(marking.tab) == []
    assert totals(marking.press("Done")) == {"Al": "23", "Ana": "58", "Cy": "90"}

    marking.open({"again.zip": tiny("Ana", "# Mended\nspeed = 7\n1 / 0")})
    assert "Second look" in marking.row("Ana").inner_text()
    marking.press("Ana").page.locator(".cm-changedLine", has_text="Mended").wait_for()
    marking.press("Line 2")
    keys.type("a")
    marking.shows("Cy").press("Close")
    assert "Second look" not in marking.row("Ana").inner_text()
    marking.press("Cy").page.locator("#hand-in summary").click()
    assert marking.press("Remove").rows.keys() == {"Al", "Ana"}
    page.get_by_role("banner").get_by_role("button", name="Undo").click()
    page.get_by_text("Not saved to a file").wait_for()
    saved = marking.download("Save class")
    page.get_by_text("All marks are in files").wait_for()
    home = Marking(new_tab()).open({"renamed": saved})
    assert home.csv() == marking.csv()
    assert totals(home) == {"Al": "23", "Ana": "89", "Cy": "90"}


def test_a_platforms_download_ends_in_its_gradebook_and_in_a_students_studio(marking, new_tab):
    folder = paths.TESTS / "assignments" / "solutions" / "shooter" / "classes"
    # It fails at once, as there are no checks to wait for here.
    code = "1 / 0\n" + (folder / "storm.py").read_text()
    toml = {"recess.toml": work("starter")["recess.toml"]}
    download = {
        "leeana_101_901_a.zip": zipped(toml | {"main.py": code}),
        "kimbo_LATE_102_902_a.zip": zipped(toml | {"main.py": code.replace("self", "me")}),
    }
    sheet = "Student,ID,Section,Shooter (7)\n  Points Possible,,,100\n"
    sheet += '"Lee, Ana",101,9B,\n"Kim, Bo",102,9B,\n"Ng, Cy",103,9B,\n'
    page = marking.open({"submissions.zip": zipped(download), "grades.csv": sheet.encode()}).page
    assert marking.rows["Ng, Cy"] == "Not handed in"
    marking.press("Similar work").page.get_by_role("button", name="Kim, Bo and Lee, Ana").wait_for()
    assert findings(marking.tab) == []
    marking.press("Close").press("Rubric").page.get_by_label("Percent lost").fill("10")
    page.get_by_label("Due").press_sequentially("112020260930A", delay=20)
    assert marking.press("Done").press("Rubric").page.get_by_label("Due").input_value() == DUE
    marking.press("Done").press("Mark").shows("Kim, Bo")
    page.keyboard.type("a")
    marking.shows("Lee, Ana").page.keyboard.type("lcNever divide by <0>\na")
    marking.press("Close").press("Gradebook")
    assert findings(marking.tab) == []
    other = {"name": "9C.csv", "mimeType": "", "buffer": b"Student,ID,Section\nDi Ho,7,9C"}
    page.set_input_files("#gradebook-dialog [type=file]", other)
    page.get_by_text("another class's sheet").wait_for()
    marks = marking.download("Download").decode().splitlines()[1:]
    assert marks == ['"Kim, Bo",102,9B,10', '"Lee, Ana",101,9B,20']

    feedback = marking.download("Feedback")
    marking.pick({"feedback.zip": feedback}).page.get_by_text("It is your feedback").wait_for()
    files = zipfile.ZipFile(io.BytesIO(feedback))
    name = "leeana_101_901_Shooter feedback.html"
    assert len(files.namelist()) == 2 and b"Kim" not in files.read(name)
    studio = new_tab().open("studio.html").ready().page
    with studio.expect_file_chooser() as chooser:
        studio.get_by_role("button", name="Open", exact=True).click()
    chooser.value.set_files({"name": name, "mimeType": "text/html", "buffer": files.read(name)})
    studio.locator(".cm-content").get_by_text("Never divide by <0>").wait_for()
    assert "60 out of 300" in studio.inner_text("#feedback")


def test_points_set_before_any_work_reach_the_brief_and_the_students_file(marking, new_tab):
    page = marking.press("Set the points").page
    page.get_by_label("Rubric of").select_option("Shooter")
    page.get_by_label("Points for SH-1", exact=True).fill("12.5")
    marking.press("Add a line").page.keyboard.type("Neat & <tidy>\n")
    link = marking.tab.until("window['points-link'].value.includes('Neat')").page.input_value(
        "#points-link"
    )
    assert findings(marking.tab) == []
    student = new_tab().open(link[link.index("studio.html") :]).ready()
    assert "worth 283.5 points" in student.page.inner_text("#guide-body")
    assert "Neat & <tidy>1 point" in student.page.text_content("#guide-body")
    with student.page.expect_download() as saved:
        student.page.get_by_role("button", name="Save to file").click()
    file = saved.value.path().read_bytes()
    wiped = new_tab().open("studio.html").ready().page
    wiped.set_input_files("#open-picker", {"name": "a.zip", "mimeType": "", "buffer": file})
    wiped.get_by_text("worth 283.5 points").wait_for()
    marking.press("Done").pick({"Ana.zip": zipped(QUICK)})
    page.get_by_text("Total of 283.5").wait_for()


def test_a_hand_in_that_froze_the_page_is_skipped_at_the_next_visit(new_tab):
    # A frozen page never hears that it is being left, and here no check ever ends.
    frozen = """if (!sessionStorage.visited) {
        addEventListener("pagehide", (event) => event.stopImmediatePropagation());
        MessagePort.prototype.postMessage = () => {};
    }"""
    marking = Marking(new_tab(script=f"if (window === top) {frozen}"))
    marking.pick({"Ana.zip": zipped(QUICK)}).page.get_by_text("Checking 1 of 1").wait_for()
    marking.press("Mark").shows("Ana")
    assert marking.page.inner_text("#requirements [aria-current=true] b") == "SH-9"
    marking.page.evaluate("sessionStorage.visited = true")
    marking.tab.reload()
    assert "Skipped" in marking.idle().rows["Ana"]
    marking.press("Check it anyway").page.locator("[data-blocked-by=start]").first.wait_for()


def test_the_teacher_says_which_file_starts_and_its_encoding_before_any_verdict(marking):
    files = {name: data for name, data in QUICK.items() if not name.endswith(".py")}
    files |= {"a_draft.py": "print(1)", "final.py": "print('中文')\n1 / 0".encode("gbk")}
    assert "2 files could start it" in marking.open({"Ana.zip": zipped(files)}).rows["Ana"]
    marking.press("Ana").page.get_by_role("button", name="final.py").dblclick()
    chinese = marking.page.get_by_role("button", name="print('中文')")
    chinese.wait_for()
    assert "not UTF-8" in marking.rows["Ana"]
    chinese.click()
    marking.page.get_by_role("button", name="Line 2").first.wait_for()
    marking.page.reload()
    marking.tab.ready()
    assert marking.rows["Ana"]["SH-1"] == "fail"


def test_full_storage_is_said_and_the_marks_can_still_be_exported(new_tab):
    marking = Marking(new_tab(script=NO_STORAGE)).open({"Ana.zip": zipped(QUICK)})
    assert "Press Save class before you leave" in marking.tab.alert
    marking.press("Ana").mark("SH-1", "Pass").press("Close")
    assert [(line["SH-1"], line["SH-2"]) for line in marking.csv()] == [("30", "0")]


def test_the_stored_sample_opens_and_is_checked_again_under_its_marks(marking):
    sample = json.loads((paths.TESTS / "samples" / "marks-v1.json").read_bytes())
    marking.page.evaluate(
        """async ({ handIn, project }) => {
            const opening = indexedDB.open("recess-marking /class/recess/");
            await new Promise((done) => (opening.onsuccess = done));
            const { files } = project;
            for (const path in files) files[path] = new TextEncoder().encode(files[path]);
            const transaction = opening.result.transaction(["hand-ins", "projects"], "readwrite");
            transaction.objectStore("hand-ins").put(handIn, handIn.id);
            transaction.objectStore("projects").put(project, handIn.id);
            await new Promise((done) => (transaction.oncomplete = done));
        }""",
        sample,
    )
    marking.page.reload()
    marking.tab.ready()
    [line] = marking.idle().csv()
    expected = {"Student": "Zoë", "SH-1": "0", "SH-2": "30", "Comment": "Good start."}
    assert line | expected == line
    marking.tab.reload()
    assert marking.csv() == [line]
