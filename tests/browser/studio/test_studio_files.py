"""Projects go out as zips and come in from anywhere, with their pictures and sounds."""

import io
import subprocess
import sys
import zipfile

from PIL import Image
from playwright.sync_api import expect

from recess_web import build
from support.accessibility import findings
from support.sites import serving, write_files, write_zip
from support.studio import LOOP
from support.tab import LISTEN

# Runs main.py for a few frames where nothing of Recess can be imported, and prints a pixel.
DESKTOP = """
import runpy, sys, pygame
sys.path[:] = [".", *(each for each in sys.path if not each.endswith(("games", "web")))]
sys.modules["font_fredoka_one"] = None
frames = []
def flip():
    frames.append(pygame.display.get_surface().get_at((400, 300))[:3])
    if len(frames) == 5:
        sys.exit(print(*frames[-1]))
pygame.display.flip = flip
runpy.run_path("main.py", run_name="__main__")
"""


def on_a_desktop(file, folder):
    zipfile.ZipFile(file).extractall(folder)
    return subprocess.check_output([sys.executable, "-c", DESKTOP], cwd=folder, text=True).strip()


def png(colour):
    out = io.BytesIO()
    Image.new("RGB", (30, 20), colour).save(out, "PNG")
    return out.getvalue()


def test_a_sprite_reopens_in_doodlebox_and_keeps_its_size(studio, tmp_path):
    ship = Image.new("RGBA", (30, 20))
    ship.paste("red", (0, 0, 10, 10))
    ship.save(tmp_path / "ship.png")
    tab = studio(python=True).pick("Add files", tmp_path / "ship.png").click("Edit in Doodlebox")
    paint = tab.page.wait_for_selector("#sprite iframe").content_frame()
    paint.wait_for_function("window.recess?.state()?.notice?.includes('keeps its size')")
    canvas = paint.locator("#canvas")
    area, scale = paint.evaluate("recess.state().area"), canvas.bounding_box()["width"] / 800
    canvas.press("f")
    canvas.click(position={"x": (area["x"] + 200) * scale, "y": (area["y"] + 120) * scale})
    canvas.press("Control+s")
    expect(tab.notices).to_contain_text("Changed ship.png")
    changed = Image.open(io.BytesIO(tab.save(tmp_path)[1]["ship.png"]))
    assert changed.size == (30, 20) and changed.getpixel((9, 9)) == (255, 0, 0, 255)
    assert changed.getpixel((29, 19))[3] == 255


def test_each_recipe_runs(studio):
    tab = studio(python=True).click("Recipes")
    for name in "Animation", "Levels", "Music", "High scores":
        tab.page.get_by_text(name, exact=True).click()
        expect(tab.click("Try it").title).to_have_value(f"Recipe: {name}")
        tab.becomes("running").frames(3)
    tab.press("Space", "Space").frames(3).click("Stop", "Run")
    expect(tab.log).to_contain_text("The score to beat is 2")


def test_a_game_with_a_drawn_sprite_and_a_sound_is_saved_reopened_and_run_anywhere(
    studio, tmp_path
):
    tab = studio(python=True, script=LISTEN).write(LOOP.format(colour="navy"))
    tab.page.evaluate("localStorage['recess:paint-picture'] = 'my drawing'")
    tab.title.fill("Café: catch?")
    tab.page.get_by_label("Author").fill("Player 1")
    paint = tab.click("Draw a sprite").page.frame_locator("#sprite iframe")
    expect(paint.locator("body")).to_have_attribute("data-state", "ready")
    canvas = paint.locator("#canvas")
    box = canvas.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(x + 60, y + 60, steps=4)
    tab.page.mouse.up()
    tab.click("Close", "Draw a sprite")
    canvas.press("Control+s")
    tab.click("Add it to main.py", "Art and sounds").page.get_by_label("Search all").fill("shot")
    tab.page.get_by_role("button", name="shot sound").first.click()
    tab.click("Done", "Add it to main.py").keys.press("Control+End")
    tab.keys.insert_text("    shot_sound.play()\n    screen.blit(sprite_image, (0, 0))\n")
    tab.run().stage.wait_for_function("loudest > 0")
    file, files = tab.save(tmp_path)
    assert file.name == "Café catch by Player 1.zip"
    assert tab.page.evaluate("localStorage['recess:paint-picture']") == "my drawing"
    sprite = Image.open(io.BytesIO(files["sprite.png"]))
    assert sprite.getbbox() == (0, 0, *sprite.size) and 40 < sprite.width < 200
    assert sprite.getpixel((0, sprite.height - 1))[3] == 0
    screenshot = Image.open(io.BytesIO(files["screenshot.png"]))
    assert screenshot.convert("RGB").getpixel((700, 500)) == (0, 0, 128)
    assert on_a_desktop(file, tmp_path / "desk") == "0 0 128"

    clean = studio().pick("Open", file)
    expect(clean.title).to_have_value("Café: catch?")
    assert clean.save(tmp_path / "desk")[1] == files


def test_a_copy_of_an_app_is_changed_run_saved_and_published(studio, tmp_path, runtime_kind):
    tab = studio("shooter/", python=True)
    tab.page.get_by_role("link", name="Edit the code").click()
    expect(tab.page.locator("#guide")).to_contain_text("MOST_SHOTS")
    tab.ready().append("print('mine', MOST_SHOTS)").run()
    expect(tab.log).to_have_text("mine 5")
    file, _ = tab.save(tmp_path)
    assert on_a_desktop(file, tmp_path / "desk").startswith("mine 5")

    build.build(build.Plan(tmp_path / "site", runtime_kind, (file,), answers=False))
    with serving(tmp_path / "site") as server:
        other = studio("my-jellyfall/", url=server.url, python=True)
        other.page.get_by_role("link", name="Edit the code").click()
        other.click("Files").button("rules.py").wait_for()
        assert b"print('mine'" in other.ready().save(tmp_path)[1]["recess/shooter/rules.py"]

        # That site was built without answers.
        other.open("studio.html?app=shooter").ready()
        expect(other.notices).to_contain_text("no game called “shooter”")
        other.open("studio.html?assignment=shooter&start=answer").ready()
        expect(other.notices).to_contain_text("does not have that version")
        expect(other.click("Projects").page.locator("#apps option")).to_have_count(1)
    site = tmp_path / "site"
    assert not [*site.rglob("*-answer.zip"), *site.rglob("*-bugs.zip")]
    assert "start=" not in (site / "assignments.html").read_text(encoding="utf-8")
    assert "Edit the code" not in (site / "shooter" / "index.html").read_text(encoding="utf-8")
    how = (site / "shooter" / "how.html").read_text(encoding="utf-8")
    assert "SH-1" in how and 'class="listing"' not in how


def test_code_becomes_utf_8_and_an_edit_keeps_its_endings_and_tabs(studio, tmp_path):
    code = b"# coding: cp1252\r\nif True:\r\n\tprint('caf\xe9')"
    others = {"wide.py": "WORD = 'thé'\r\n".encode("utf-16"), "screenshot.png": png("red")}
    game = write_zip(tmp_path / "old.zip", {"main.py": code, **others})
    tab = studio(python=True).pick("Open", game)
    expect(tab.title).to_have_value("old")
    tab.append("\nimport pygame; pygame.display.set_mode((9, 9)); pygame.display.flip()")
    tab.append("; import wide; print(wide.WORD)")
    expect(tab.click("wide.py").code).to_contain_text("thé")
    expect(tab.run("finished").log).to_have_text("café thé")
    files = tab.save(tmp_path)[1]
    edited = "# coding: utf-8\r\nif True:\r\n\tprint('café')\r\n\timport pygame;"
    assert files["main.py"].startswith(edited.encode())
    assert files["wide.py"] == "WORD = 'thé'\r\n".encode()
    assert files["screenshot.png"] == others["screenshot.png"]


def test_the_student_says_which_file_starts_and_which_encoding_one_is_in(studio, tmp_path):
    files = {"draft.py": "print(1)", "final.py": "print('中文')".encode("gbk"), "a.txt": b"caf\xe9"}
    tab = studio().pick("Open", write_zip(tmp_path / "two.zip", files))
    tab.page.get_by_role("dialog", name="Which file starts the game?").wait_for()
    assert findings(tab) == []
    tab.click("final.py").page.get_by_role("dialog", name="Which of these reads").wait_for()
    assert tab.click("Cancel").save(tmp_path)[1]["final.py"] == files["final.py"]
    tab.stored().page.reload()
    tab.page.get_by_role("dialog").get_by_role("button", name="print('中文')").click()
    expect(tab.code).to_have_text("print('中文')")
    tab.click("a.txt").page.get_by_role("button", name="Western European").click()
    expect(tab.code).to_have_text("café")
    saved = tab.save(tmp_path)[1]
    assert saved["final.py"] == "print('中文')".encode()
    assert b'entry = "final.py"' in saved["recess.toml"]


def test_dropped_things_open_beside_other_projects_or_join_this_one(studio, tmp_path):
    tab = studio().write("# first")
    folder = write_files(tmp_path / "My game", {"pong.py": "# pong", "art/ball.png": png("red")})
    expect(tab.drop(folder).title).to_have_value("My game 2")
    expect(tab.files).to_have_text(["pong.py", "ball.png"])
    tab.drop(write_files(tmp_path, {"Big Boss.png": png("blue")}) / "Big Boss.png")
    preview = tab.page.locator("#preview")
    expect(preview).to_contain_text("30 × 20 pixels")
    expect(preview).to_contain_text('big_boss_image = pygame.image.load("Big Boss.png")')
    expect(tab.drop(folder / "pong.py").title).to_have_value("pong")
    app = {
        "main.py": "",
        "recess/joust/main.py": "",
        "recess/joust/rules.py": "# from the first release",
    }
    expect(tab.drop(write_zip(tmp_path / "my-joust.zip", app)).code).to_contain_text(
        "# from the first release"
    )
    tab.drop(write_files(tmp_path, {"bad.zip": "no zip"}) / "bad.zip")
    expect(tab.notices).to_contain_text("“bad.zip” was not opened. It is not a whole zip")
    tab.click("Projects").page.locator("#project-rows .row").last.click()
    expect(tab.code).to_have_text("# first")
