"""Projects are kept as they are typed, and nothing loses one in silence."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect

from recess_web.support import paths
from support.sites import serving

SAMPLES = paths.TESTS / "samples"
FILL_STORAGE = """() => {
    const put = IDBObjectStore.prototype.put;
    window.makeRoom = () => { IDBObjectStore.prototype.put = put };
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""
# Writes the sample as version 1 of the studio stored it, with none of today's code.
STORE_SAMPLE = """(sample) => new Promise((done) => {
    const opening = indexedDB.open(`recess-studio ${new URL(".", location).pathname}`, 1);
    opening.onupgradeneeded = () => {
        const database = opening.result;
        const projects = database.createObjectStore("projects", { keyPath: "id" });
        const files = database.createObjectStore("files", { keyPath: ["id", "path"] });
        database.createObjectStore("imported");
        for (const each of sample.projects) projects.put(each);
        for (const each of sample.files) files.put({ ...each, bytes: Uint8Array.from(each.bytes) });
    };
    opening.onsuccess = () => done(opening.result.close());
})"""

HISTORY_SAMPLE = """(sample) => new Promise((done) => {
    const opening = indexedDB.open(`recess-history ${new URL(".", location).pathname}`, 1);
    opening.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(sample)) {
            const store = opening.result.createObjectStore(name);
            for (const [key, it] of rows) store.put(it.length ? Uint8Array.from(it) : it, key);
        }
    };
    opening.onsuccess = () => done(opening.result.close());
})"""


def name_it(tab, name):
    tab.page.get_by_label("Name", exact=True).fill(name)
    tab.keys.press("Enter")
    return tab


def test_typing_survives_a_crash_and_shows_as_unsaved_until_it_is_in_a_file(studio, tmp_path):
    asked = "navigator.storage.persist = async () => (window.hasAsked = true)"
    tab = studio(script=asked)
    expect(tab.page.locator("#safety")).to_have_text("Stored in this browser")
    tab.append("# mine").stored().until("window.hasAsked")
    # The first tab gets no event from which to store anything more.
    other = studio(beside=tab)
    expect(other.code).to_contain_text("# mine")
    expect(other.page.locator("#safety")).to_contain_text("not saved to a file")
    other.save(tmp_path)
    for each in tab, other:
        expect(each.page.locator("#safety")).to_have_text("Stored in this browser")


def test_projects_are_started_renamed_copied_deleted_and_brought_back(studio):
    tab = studio().append("# first")
    tab.click("Projects").page.get_by_role("button", name="Pygame Zero").click()
    expect(tab.code).to_contain_text("import pgzrun")
    name_it(tab.click("Projects", "Rename My game"), "<b>Maze</b>")
    tab.click("Copy <b>Maze</b>", "Delete <b>Maze</b>", "Delete My game 2")
    expect(tab.page.locator("#project-rows b")).to_have_text(["<b>Maze</b> 2"])
    tab.stored().reload()
    expect(tab.code).to_contain_text("# first")
    tab.click("Projects", "Undo deleting My game 2")
    tab.page.locator("#project-rows .row", has_text="My game 2").click()
    expect(tab.code).to_contain_text("import pgzrun")


def test_files_are_made_renamed_copied_deleted_and_brought_back(studio):
    tab = name_it(studio().click("New file"), "../up")
    expect(tab.page.locator("#ask-refusal")).to_contain_text("cannot be the name")
    name_it(tab, "MAIN.py")
    expect(tab.page.locator("#ask-refusal")).to_contain_text("already a file")
    name_it(tab, "enemy").keys.type("speed = 3")
    name_it(tab.click("Rename file"), "boss").click("Copy file")
    expect(tab.files).to_have_text(["main.py", "boss_2.py", "boss.py"])
    tab.click("boss.py", "Delete file")
    expect(tab.files).to_have_text(["main.py", "boss_2.py"])
    tab.click("Undo").stored().reload()
    expect(tab.page.locator("#file-name")).to_have_text("boss.py")
    expect(tab.code).to_have_text("speed = 3")


def test_two_tabs_share_a_project_and_a_clash_keeps_both_versions(studio):
    tab = studio().write("# one").stored()
    other = studio(beside=tab).append(" two")
    expect(tab.code).to_have_text("# one two")
    # Storage refuses the first tab's next change until the second has made its own.
    tab.page.evaluate(FILL_STORAGE)
    tab.append(" mine")
    other.append(" theirs").stored()
    tab.page.evaluate("makeRoom()")
    tab.append("!")
    expect(tab.notices).to_contain_text("Its version is in main_other_tab.py")
    expect(other.code).to_have_text("# one two mine!")
    expect(tab.click("main_other_tab.py").code).to_have_text("# one two theirs")


def test_full_or_denied_storage_is_told_and_the_work_can_still_be_saved(studio, tmp_path):
    full = studio()
    full.page.evaluate(FILL_STORAGE)
    denied = studio(script="IDBFactory.prototype.open = () => { throw new Error('denied') }")
    for tab, words in (full, "storage is full"), (denied, "not storing your work"):
        expect(tab.write("# precious").page.locator("#warning")).to_contain_text(words)
        leaving = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
        assert tab.page.evaluate(leaving)
        assert tab.save(tmp_path)[1]["main.py"] == b"# precious"


def test_another_site_on_the_same_origin_has_its_own_projects(studio, dist, tmp_path):
    for name in "one", "two":
        shutil.copytree(dist, tmp_path / name, copy_function=os.link)
    with serving(tmp_path) as server:
        tab = studio("one/studio.html", url=server.url).write("# one").stored()
        expect(tab.open("two/studio.html").ready().code).to_contain_text("import pygame")
        expect(tab.open("one/studio.html").ready().code).to_have_text("# one")


def test_the_store_of_version_1_opens_whole(studio, tmp_path):
    tab = studio()
    tab.open("licences.html").page.evaluate(
        "indexedDB.deleteDatabase('recess-studio /class/recess/')"
    )
    tab.page.evaluate(STORE_SAMPLE, json.loads((SAMPLES / "studio-store-v1.json").read_bytes()))
    file, files = tab.open("studio.html").ready().save(tmp_path)
    assert file.name == "Café catch by Player 1.zip"
    assert (files["game.py"], files["data/level.txt"]) == ("print('é')\r\n".encode(), b"\0\xff")


def test_the_history_of_version_1_opens_whole(studio):
    tab = studio()
    tab.open("licences.html").page.evaluate(
        "indexedDB.deleteDatabase('recess-studio /class/recess/')"
    )
    for script, name in (STORE_SAMPLE, "studio"), (HISTORY_SAMPLE, "history"):
        tab.page.evaluate(script, json.loads((SAMPLES / f"{name}-store-v1.json").read_bytes()))
    tab.open("studio.html").ready().click("History", "Restore")
    expect(tab.code).to_have_text("print('first')")


def test_the_first_releases_edits_open_whole_once_and_are_left_as_they_were(studio):
    sample = (SAMPLES / "edits-v1.json").read_text(encoding="utf-8")
    record = "localStorage['recess:edits.shooter']"
    script = f"if (top === self) {record} ??= {json.dumps(sample)}"
    tab = studio("studio.html?app=shooter", script=script)
    expect(tab.code).to_have_text('print("Café ☕ from an old edit")')
    expect(tab.notices).to_contain_text("recess/shooter/gone.py has changed or gone")
    expect(tab.click("Files", "gone.py").code).to_have_text("GONE = True")
    tab.append("# newer").stored().reload()
    expect(tab.code).to_contain_text("# newer")
    expect(tab.click("Projects").page.locator("#project-rows b")).to_have_text(["My Jellyfall"])
    assert tab.page.evaluate(record) == sample


@pytest.mark.parametrize("width", [1366, 390])
def test_the_offer_of_a_new_version_covers_no_button_of_the_header(studio, width):
    page = studio(viewport={"width": width, "height": 657}).page
    page.evaluate(
        """document.body.insertAdjacentHTML("beforeend",
            '<div id="update">A new version is ready.<button>Reload</button></div>')"""
    )
    header, offer = (page.locator(each).bounding_box() for each in ("#studio header", "#update"))
    assert header["y"] + header["height"] <= offer["y"] <= 658 - offer["height"]
