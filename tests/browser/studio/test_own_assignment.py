"""A teacher writes an assignment in the studio, sends it, marks it and returns it."""

import io
import re
import tomllib
import zipfile

from playwright.sync_api import expect

from recess_web.support import paths
from support.accessibility import findings
from support.hand_ins import Marking
from support.sites import write_zip

PONG = paths.TESTS / "samples" / "sentences" / "pong"
ANSWER = (PONG / "answer" / "main.py").read_text()
STARTER = (PONG / "starter" / "main.py").read_text()
BRIEF = """Make Pong. <img src=x onerror="document.title = 'ran'">

## Step 1: The paddle

[Press me](javascript:alert(1))

> **Hint:** Use a Rect.
"""


def add(teacher, search, **blanks):
    """Pick a sentence, fill its blanks, and return its requirement's card."""
    count = teacher.page.locator("[data-code]").count()
    teacher.click("Add a requirement").keys.type(search)
    teacher.keys.press("Enter")
    card = teacher.page.locator("[data-code]").nth(count)
    for kind, values in blanks.items():
        for index, value in enumerate(values):
            fill(card.get_by_label(kind, exact=True).nth(index), value)
    return card


def fill(blank, value):
    if blank.evaluate("it => it.tagName") == "SELECT":
        blank.select_option(value)
    else:
        blank.fill(value)
        blank.press("Tab")


def send(teacher):
    link = teacher.click("Send").page.get_by_role("textbox", name="Link").input_value()
    teacher.keys.press("Escape")
    return link.removeprefix(teacher.site_url)


def verdicts(student):
    student.click("Check").until("!document.querySelector('#check-progress:not([hidden])')")
    found = student.page.locator("[data-requirement]").all()
    return [each.get_attribute("data-result") for each in found]


def upgraded(route):
    """Serve a page as if from a Recess with another checker."""
    own_hash = r'("integrity": ?"[^"]*)(?="[^{}]*/checks\.pack)'
    page, count = re.subn(own_hash, r"\1 sha256-AAAA", route.fetch().text())
    assert count == 1
    route.fulfill(body=page, content_type="text/html")


def checked_with(class_file):
    with zipfile.ZipFile(io.BytesIO(class_file)) as files:
        return re.search(rb'"checkedWith": ?"(.+?)"', files.read("recess-class.json"))[1]


def test_pong_is_written_sent_done_corrected_marked_and_returned(studio, new_tab, tmp_path):
    teacher = studio("studio.html?new=assignment", python=True)
    teacher.page.get_by_label("Title").fill("Pong")
    teacher.write(ANSWER).click("Starter", "Start from a copy of the answer", "Send")
    expect(teacher.notices).to_contain_text("The starter is the whole answer")
    teacher.write("oops\n" + STARTER).click("Brief").write(BRIEF)
    expect(teacher.page.locator(".preview")).to_contain_text("Use a Rect.")
    teacher.click("Requirements")
    keys = teacher.page.locator("[data-code=R1]")
    expect(keys).to_contain_text("Check cannot tell. Check needs a variable called player")
    expect(keys).not_to_contain_text("Your teacher")
    expect(teacher.page.locator("#answers-things [value=left_paddle]")).to_be_attached()
    for kind, value in (("key", "W"), ("thing", "left_paddle"), ("way", "up")):
        fill(keys.get_by_label(kind, exact=True), value)
    expect(keys).to_contain_text("The starter should run, but it crashed at line 1")
    teacher.click("Starter").write(STARTER).click("Requirements")
    bounce = add(teacher, "bounces off edge", thing=["ball"], edge=["top"])
    fill(bounce.get_by_label("Points"), "4")
    idle = add(teacher, "start does not say", words=["Left wins"])
    expect(idle).to_contain_text("The starter already passes this")
    expect(teacher.page.locator(".finding.good")).to_have_count(2)
    assert findings(teacher) == []
    idle.get_by_role("button", name="Add a check").click()
    teacher.keys.type("screen shows\n")
    expect(idle).to_contain_text("The starter passes this too, but not the whole requirement")
    idle.get_by_label("Remove the requirement").click()

    student = studio(send(teacher), python=True)
    brief = student.page.locator("#guide-body")
    expect(brief).to_contain_text("<img src=x")
    expect(brief.get_by_text("Name the game's things left_paddle and ball")).to_be_visible()
    expect(brief).to_contain_text("Holding W moves left_paddle up.")
    assert brief.locator("img, a").count() == 0
    assert student.files.all_text_contents() == ["main.py"]
    student.page.get_by_label("Author").fill("Ana")
    student.write(ANSWER.replace("ball.top < 0 or ", ""))
    student.page.evaluate("() => { URL.createObjectURL = () => { window.hasZipped = true } }")
    assert verdicts(student) == ["pass", "fail"]
    assert not student.page.evaluate("window.hasZipped")

    add(teacher, "screen shows", variable=["left_score"])
    link = send(teacher)
    student.open(link)
    expect(student.notices).to_contain_text("Your teacher has corrected this assignment")
    assert student.page.locator("[data-requirement]").count() == 0
    assert verdicts(student) == ["pass", "fail", "pass"]
    hand_in, _ = student.save(tmp_path)
    own_copy, files = teacher.save(tmp_path)
    assert own_copy.name == "Pong (teacher's copy).zip"
    assert files["answer/main.py"].decode() == ANSWER

    wiped = studio().pick("Open", hand_in)
    expect(wiped.page.locator("#guide-body")).to_contain_text("Use a Rect.")

    marking = Marking(new_tab(viewport={"width": 1366, "height": 657}))
    marking.open({hand_in.name: hand_in.read_bytes()})
    expect(marking.page.get_by_text("choose the teacher's copy")).to_be_visible()
    assert marking.csv()[0]["Total"] == ""
    marking.page.get_by_role("button", name="Similar work").click()
    expect(marking.page.locator("#notices")).to_contain_text("does not have their assignment")
    marking.open({own_copy.name: own_copy.read_bytes()})
    assert marking.rows == {"Ana": {"R1": "pass", "R2": "fail", "R4": "pass"}}

    later, saved = new_tab(), marking.download("Save class")
    later.page.route("**/marking.html", upgraded)
    home = Marking(later).open({"9B.recess-class": saved})
    assert checked_with(home.download("Save class")) != checked_with(saved)
    assert [(line["Student"], line["Total"]) for line in home.csv()] == [("Ana", "2")]
    feedback = zipfile.ZipFile(io.BytesIO(home.download("Feedback")))
    returned = studio().pick("Open", feedback.extract(feedback.namelist()[0], tmp_path))
    expect(returned.page.locator("main")).to_contain_text("2 out of 6")
    expect(returned.page.locator("#guide-body")).to_contain_text("Use a Rect.")


def test_a_copy_of_ours_is_sent_as_a_file_and_a_newer_one_is_refused(studio, tmp_path):
    teacher = studio("studio.html?new=assignment")
    teacher.page.get_by_label("Title").fill("Quest")
    teacher.page.get_by_label("Start from").select_option(label="Adventure")
    teacher.click("Requirements")
    in_python = teacher.page.locator("[data-code=AD-4]")
    expect(in_python).to_contain_text("Checked in checks.py")
    in_python.get_by_label("Remove the requirement").click()
    with teacher.page.expect_download() as download:
        teacher.click("Send", "Save the students' file")
    download.value.save_as(tmp_path / "sent.zip")
    with zipfile.ZipFile(tmp_path / "sent.zip") as sent:
        files = {name: sent.read(name) for name in sent.namelist()}
    assert not [name for name in files if name.startswith("answer")]

    student = studio()
    about = files["assignment.toml"].replace(b"format = 1", b"format = 2")
    student.pick("Open", write_zip(tmp_path / "newer.zip", files | {"assignment.toml": about}))
    expect(student.notices).to_contain_text("made by a newer Recess")
    expect(student.title).to_have_value("My game")
    student.pick("Open", tmp_path / "sent.zip")
    expect(student.title).to_have_value("Quest")
    student.click("Next step").until(
        "[...document.querySelectorAll('.brief img')].some(it => it.naturalWidth)"
    )


def test_work_that_was_saved_before_a_correction_gets_its_new_files(studio, tmp_path):
    teacher = studio("studio.html?new=assignment")
    student = studio(send(teacher))
    saved, _ = student.write("# Mine.\n").save(tmp_path)
    (tmp_path / "words.txt").write_text("apple")
    (tmp_path / "secret.py").write_text("WORD = 'apple'")
    teacher.click("Files").pick("Add files", tmp_path / "words.txt", tmp_path / "secret.py")
    expect(teacher.page.locator("[data-path='answer/secret.py']")).to_be_attached()
    teacher.click("Assignment", "Brief").write("Corrected.\n\n## Step 1: Go")
    link = send(teacher)
    expect(studio(link, beside=student).notices).to_contain_text("has corrected")
    student.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(student.page.locator("#guide-body")).to_contain_text("Corrected.")
    wiped = studio(link).pick("Open", saved)
    expect(wiped.code).to_contain_text("# Mine.")
    expect(wiped.files).to_have_text(["main.py", "words.txt"])


def test_a_damaged_teachers_copy_is_refused_and_one_saved_half_written_opens(studio, tmp_path):
    teacher = studio("studio.html?new=assignment")
    teacher.page.get_by_label("Title").fill("Quest")
    _, files = teacher.save(tmp_path)
    half_written, _ = teacher.click("Brief").write("No steps yet.").save(tmp_path)

    home = studio()
    for name, damage, words in (
        ("assignment.toml", b'title = "Que', "Line 1 of assignment.toml cannot be read"),
        ("assignment.toml", None, "needs a file called assignment.toml"),
        ("brief.md", b"No steps yet.", 'needs a heading "## Step 1'),
    ):
        damaged = {path: data for path, data in (files | {name: damage}).items() if data}
        home.pick("Open", write_zip(tmp_path / "damaged.zip", damaged))
        expect(home.notices).to_contain_text(words)
        expect(home.title).to_have_value("My game")
    expect(home.pick("Open", half_written).code).to_have_text("No steps yet.")


def test_a_draft_is_restored_copied_and_open_in_two_tabs(studio, tmp_path):
    def about(tab):
        return tomllib.loads(tab.save(tmp_path)[1]["assignment.toml"].decode())

    one = studio("studio.html?new=assignment")
    one.page.get_by_label("Title").fill("Sums")
    one.page.get_by_label("Start from").select_option(label="A program that prints")
    expect(one.code).to_contain_text("First number?")
    send(one)
    key = about(one.stored())["key"]
    expect(studio("studio.html?new=assignment", beside=one).title).to_have_value("My assignment")

    one.click("History").page.locator("#versions button").last.click()
    expect(one.click("Restore").code).to_contain_text("import pygame")
    assert about(one)["key"] == key
    one.title.fill("Moves")
    one.click("Projects", "Copy Moves").page.get_by_text("Moves 2").click()
    expect(one.page.get_by_label("Title")).to_have_value("Moves 2")
    assert about(one)["key"] != key

    two = studio(beside=one.stored())
    two.click("Starter").write("# Yours.").stored()
    two.title.fill("Walks")
    two.keys.press("Tab")
    expect(one.page.get_by_label("Title")).to_have_value("Walks")
    # Run starts what this tab shows, whatever the other has chosen.
    assert tomllib.loads(one.save(tmp_path)[1]["recess.toml"].decode())["entry"] == "answer/main.py"
