"""No click, key or sign-out loses work."""

import base64
import io
import json
import random
import zipfile

from playwright.sync_api import expect

from recess_web.support import paths
from support.accessibility import findings
from support.sites import write_zip
from support.studio import LOOP, Studio

SAMPLE = paths.TESTS / "samples" / "project-history-v1.zip"
ASKS_FIRST = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
NO_PICKERS = "delete window.showSaveFilePicker; delete window.showOpenFilePicker"
# A test cannot work the system's dialogs, so both give a real handle to the browser's own disk.
PICKERS = """if (top === self) {
    window.showSaveFilePicker = async () =>
        (await navigator.storage.getDirectory()).getFileHandle("Drive.zip", { create: true });
    window.showOpenFilePicker = async () => [await showSaveFilePicker()];
}"""
# As after the browser has restarted.
ASK_AGAIN = """if (top === self) Object.assign(FileSystemHandle.prototype, {
    queryPermission: async () => window.permission ?? "prompt",
    requestPermission: async () => (window.permission = "granted"),
})"""
# As when the page is closed the moment that its file has been written.
STOP_AFTER_WRITING = """() => {
    const { pipeTo } = ReadableStream.prototype;
    ReadableStream.prototype.pipeTo = async function (to, ...rest) {
        await pipeTo.call(this, to, ...rest);
        if (to instanceof FileSystemWritableFileStream) await new Promise(() => { written = true });
    };
    window.written = false;
}"""
READ_DRIVE = "async () => (await (await (await showSaveFilePicker()).getFile()).bytes()).toBase64()"
WRITE_DRIVE = """async (text) => new Blob([Uint8Array.fromBase64(text)]).stream()
    .pipeTo(await (await showSaveFilePicker()).createWritable())"""


def on_drive(tab):
    return zipfile.ZipFile(io.BytesIO(base64.b64decode(tab.page.evaluate(READ_DRIVE))))


def put_on_drive(tab, file):
    tab.page.evaluate(WRITE_DRIVE, base64.b64encode(file.read_bytes()).decode())


def test_typing_over_everything_and_a_double_click_on_delete_are_undone_after_a_reload(
    studio, tmp_path
):
    game = write_zip(tmp_path / "maze.zip", {"main.py": "# maze", "a.py": "# a", "b.py": "# b"})
    tab = studio().pick("Open", game).click("b.py")
    tab.button("Delete file").dblclick()
    expect(tab.files).to_have_text(["main.py", "a.py"])
    tab.append(" of mine").keys.press("Control+a")
    tab.keys.type("asd")
    versions = tab.stored().reload().click("History").page.locator("#versions button")
    expect(versions).to_contain_text(["Before a big change to main.py", "Before deleting b.py"])
    expect(tab.page.locator("#history .cm-changedLine")).to_have_text("# maze of mine")
    assert findings(tab) == []
    expect(tab.click("Restore").code).to_have_text("# maze of mine")
    expect(tab.click("Undo").code).to_have_text("asd")
    # The closed dialog still has the old rows, whose buttons are then used for others.
    expect(tab.click("History").page.locator("#history")).to_be_visible()
    versions.filter(has_text="Before deleting b.py").click()
    tab.page.locator("#changed-files").select_option("b.py")
    expect(tab.click("Restore this file").code).to_have_text("# b")
    assert tab.save(tmp_path)[1]["main.py"] == b"asd"
    with tab.page.expect_download() as download:
        tab.click("Share", "Get the file")
    names = zipfile.ZipFile(download.value.path()).namelist()
    assert names == ["a.py", "b.py", "main.py", "recess.toml"]


def test_last_lessons_file_comes_back_whole_and_an_error_leads_to_what_ran(studio, tmp_path):
    tab = studio("studio.html?assignment=shooter", python=True, script=NO_PICKERS)
    assert not tab.page.evaluate(ASKS_FIRST)
    expect(tab.pick("Choose the file", SAMPLE).page.get_by_label("Author")).to_have_value(
        "Player 1"
    )
    game = "print('best', open('best.txt').read())\n" + LOOP.format(colour="navy")
    tab.click("Next step").write(game)
    assert tab.page.evaluate(ASKS_FIRST)
    file, _ = tab.run().save(tmp_path)
    assert not tab.page.evaluate(ASKS_FIRST)

    tab.click("Stop", "Erase what the game has stored")
    expect(tab.notices).to_contain_text("History has a copy")
    expect(tab.append("# more").run("failed").log).to_contain_text("best.txt")
    chosen = tab.click("The last version that ran").page.locator("#versions [aria-current=true]")
    expect(chosen.locator("img")).to_have_js_property("naturalWidth", 128)
    expect(tab.page.locator("#versions li").last).to_contain_text("3 of 8 passed")
    tab.page.get_by_role("button", name="Before erasing").click()
    expect(tab.click("Restore what the game stored").notices).to_contain_text("Restored")
    expect(tab.run().log).to_have_text("best 7")
    tab.page.close()

    wiped = studio("studio.html?assignment=shooter", python=True).drop(file).drop(file)
    expect(wiped.page.locator("[data-requirement=SH-1]")).to_have_attribute("data-result", "pass")
    expect(wiped.page.locator("#stale")).to_be_visible()
    expect(wiped.page.locator("#guide [aria-current=step]")).to_have_text("3")
    expect(wiped.run().log).to_have_text("best 7")
    expect(wiped.click("Projects").page.locator("#project-rows b")).to_have_text(["Shooter"])


def test_a_chosen_file_is_kept_current_and_never_written_over_anothers_work(studio, tmp_path):
    tab = studio("studio.html?assignment=shooter", script=PICKERS)
    put_on_drive(tab, SAMPLE)
    safety = tab.click("Choose the file").page.locator("#safety")
    expect(safety).to_have_text("Saved in Drive.zip")
    tab.page.evaluate(STOP_AFTER_WRITING)
    tab.append("#").until("written").page.add_init_script(ASK_AGAIN)
    expect(tab.stored().reload().write("# mine").button("Resume autosave")).to_be_visible()
    tab.click("Allow")
    expect(safety).to_have_text("Saved in Drive.zip")
    assert on_drive(tab).read("game.py") == b"# mine" and not tab.page.evaluate(ASKS_FIRST)

    put_on_drive(tab, write_zip(tmp_path / "home.zip", {"game.py": "# from home"}))
    expect(tab.append("!").notices).to_contain_text("was changed somewhere else")
    assert on_drive(tab).read("game.py") == b"# from home" and tab.page.evaluate(ASKS_FIRST)
    tab.click("Compare", "Keep mine", "Keep mine", "Apply")
    expect(safety).to_have_text("Saved in Drive.zip")
    history = zipfile.ZipFile(on_drive(tab).open(".recess/history.zip"))
    assert json.loads(history.read("history.json"))["versions"][-1]["reason"] == "From Drive.zip"

    fresh = studio(script=PICKERS).write("# new").click("Autosave to a file…")
    expect(fresh.page.locator("#safety")).to_have_text("Saved in Drive.zip")
    assert on_drive(fresh).read("main.py") == b"# new"


def test_a_partners_version_is_taken_file_by_file(studio, tmp_path):
    theirs = {"recess.toml": 'title = "My game"', "main.py": "# theirs", "boss.py": "# boss"}
    tab = studio().write("# mine").pick("Open", write_zip(tmp_path / "partner.zip", theirs))
    expect(tab.button("Apply")).to_be_disabled()
    tab.button("Take theirs").dblclick()
    expect(tab.page.locator("#compare .cm-deletedChunk")).to_have_text("# mine")
    assert findings(tab) == []
    expect(tab.click("Keep mine", "Apply").files).to_have_text(["main.py", "boss.py"])
    assert tab.save(tmp_path)[1]["main.py"] == b"# mine"
    tab.pick("Open", tmp_path / "partner.zip").click("Open as a separate project")
    expect(tab.title).to_have_value("My game 2")


def test_old_versions_make_way_when_the_browsers_storage_is_full(new_tab, tmp_path):
    for name in "old.ogg", "new.ogg":
        (tmp_path / name).write_bytes(random.Random(name).randbytes(3_000_000))
    # The browser reads the quota when a database opens.
    tab = new_tab(kind=Studio).without("pyodide.asm", "ruff").open("licences.html")
    devtools = tab.page.context.new_cdp_session(tab.page)
    quota = {"origin": tab.page.evaluate("origin"), "quotaSize": 8_000_000}
    devtools.send("Storage.overrideQuotaForOrigin", quota)
    tab.open("studio.html").ready().pick("Add files", tmp_path / "old.ogg").click("old.ogg").save(
        tmp_path
    )
    tab.stored().pick("Add files", tmp_path / "new.ogg").click("new.ogg").stored().reload()
    expect(tab.files).to_have_text(["main.py", "new.ogg", "old.ogg"])
    expect(tab.click("History").page.locator("#history")).to_contain_text("A version is kept at")
