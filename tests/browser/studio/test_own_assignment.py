"""A teacher writes an assignment in the studio, sends it, marks it and returns it."""

import io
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


def test_pong_is_written_sent_done_corrected_marked_and_returned(studio, new_tab, tmp_path):
    teacher = studio("studio.html?new=assignment", python=True)
    teacher.page.get_by_label("Title").fill("Pong")
    teacher.write(ANSWER).click("Starter", "Start from a copy of the answer", "Send")
    expect(teacher.notices).to_contain_text("The starter is the whole answer")
    teacher.write(STARTER).click("Brief").write(BRIEF)
    expect(teacher.page.locator(".preview")).to_contain_text("Use a Rect.")
    teacher.click("Requirements")
    keys = teacher.page.locator("[data-code=R1]")
    expect(keys).to_contain_text("Check cannot tell. Check needs a variable called player")
    expect(teacher.page.locator("#answers-things [value=left_paddle]")).to_be_attached()
    for kind, value in (("key", "W"), ("thing", "left_paddle"), ("way", "up")):
        fill(keys.get_by_label(kind, exact=True), value)
    bounce = add(teacher, "bounces off edge", thing=["ball"], edge=["top"])
    fill(bounce.get_by_label("Points"), "4")
    idle = add(teacher, "start does not say", words=["Left wins"])
    expect(idle).to_contain_text("The starter already passes this")
    expect(teacher.page.locator(".finding.good")).to_have_count(2)
    assert findings(teacher) == []
    idle.get_by_label("Remove the requirement").click()

    student = studio(send(teacher), python=True)
    brief = student.page.locator("#guide-body")
    expect(brief).to_contain_text("<img src=x")
    expect(brief).to_contain_text("Name the game's things left_paddle and ball")
    expect(brief).to_contain_text("Holding W moves left_paddle up.")
    assert brief.locator("img, a").count() == 0
    assert student.files.all_text_contents() == ["main.py"]
    student.page.get_by_label("Author").fill("Ana")
    student.write(ANSWER.replace("ball.top < 0 or ", ""))
    assert verdicts(student) == ["pass", "fail"]

    add(teacher, "screen shows", variable=["left_score"])
    link = send(teacher)
    student.open(link)
    expect(student.notices).to_contain_text("Your teacher has corrected this assignment")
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

    home = Marking(new_tab()).open({"9B.recess-class": marking.download("Save class")})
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
    saved, _ = studio(send(teacher)).write("# Mine.\n").save(tmp_path)
    (tmp_path / "words.txt").write_text("apple")
    (tmp_path / "secret.py").write_text("WORD = 'apple'")
    teacher.click("Files").pick("Add files", tmp_path / "words.txt", tmp_path / "secret.py")
    expect(teacher.page.locator("[data-path='answer/secret.py']")).to_be_attached()
    wiped = studio(send(teacher)).pick("Open", saved)
    expect(wiped.code).to_contain_text("# Mine.")
    expect(wiped.files).to_have_text(["main.py", "words.txt"])
