"""A class's own games, published unchanged and played."""

import json
import shutil
import wave
import zipfile

import pytest
from PIL import Image

from recess.kit import assets
from recess_web import build
from recess_web.support import paths
from support.sites import serving, write_game
from support.tab import LISTEN

NAME = "Zoë's <i>Stars & {{ 7*7 }}"
ADDRESS = "zoe-s-i-stars-7-7"
START = "import asyncio, pygame\npygame.init()\npygame.display.set_mode((200, 100))\n"
PROGRAMS = {
    "crash": "async def main():\n    await asyncio.sleep(0)\n    [][3]\nasyncio.run(main())",
    "keeper": "import platform\nstorage = platform.window.localStorage\n"
    "print([storage.getItem(key) for key in ('best', 'recess:keeper', 'oth' + 'er')])\n"
    "storage.clear()",
    "blank": "async def main():\n    while True:\n        await asyncio.sleep(0)\n"
    "asyncio.run(main())",
    "slow": "import platform\nasync def main():\n    pygame.time.wait(300)\n"
    "    platform.window.canvas.style.imageRendering = 'pixelated'\n"
    "    pygame.display.flip()\n    await asyncio.sleep(99)\nasyncio.run(main())",
    "late": "async def main():\n    while True:\n        pygame.display.flip()\n"
    "        await asyncio.sleep(0)\n        print(__import__('decimal').Decimal(1) / 8)\n"
    "def go():\n    asyncio.run(main())\ngo()",
}


def outsider(folder):
    """Copy the sample, and give it a picture and a sound in each format."""
    shutil.copytree(paths.TESTS / "samples" / "outsider", folder)
    (folder / "art").mkdir()
    Image.new("RGBA", (40, 40), (255, 255, 0, 255)).save(folder / "art" / "é star.png")
    Image.new("RGB", (500, 900), (0, 0, 200)).save(folder / "art" / "sky.jpg")
    shutil.copy(assets.FOLDER / "shooter" / "win.ogg", folder / "art" / "tune.ogg")
    with wave.open(str(folder / "art" / "beep.wav"), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes([60, 200] * 800))
    return folder


@pytest.fixture(scope="module")
def class_site(tmp_path_factory, runtime_kind):
    work = tmp_path_factory.mktemp("class")
    games = [write_game(work / name, START + code) for name, code in PROGRAMS.items()]
    (work / "blank" / "recess.toml").write_text('network = ["blank"]')
    added = outsider(work / NAME), *games
    build.build(build.Plan(work / "site", runtime_kind, added, network=["slow"]))
    with serving(work / "site") as server:
        yield server


def counts(tab):
    with tab.page.expect_console_message(lambda line: "frames" in line.text) as line:
        tab.press("Space").frames(2)
    return json.loads(line.value.text)


def test_a_class_game_has_a_card_whose_words_stay_text_and_an_unchanged_archive(
    new_tab, class_site
):
    page = new_tab(url=class_site.url).open("").page
    card = page.locator(".card", has=page.locator(f"a[href='{ADDRESS}/index.html']"))
    assert card.locator("a").text_content() == NAME
    assert card.locator("p").text_content() == "Catch the <b>stars</b> & win."
    assert card.locator("i, b").count() == 0
    with zipfile.ZipFile(class_site.folder / ADDRESS / f"{ADDRESS}.apk") as archive:
        for name in ("main.py", "parts/game.py", "art/é star.png", "art/beep.wav"):
            original = class_site.folder.parent / NAME / name
            assert archive.read(f"assets/{name}") == original.read_bytes()


def test_an_ordinary_pygbag_app_plays_at_one_speed_ends_and_starts_again(new_tab, class_site):
    tab = new_tab(url=class_site.url, by_hand=True, script=LISTEN).open(f"{ADDRESS}/").ready()
    tab.frames(2)
    assert tab.page.title() == f"{NAME} · Recess"
    box = tab.stage.locator("#canvas").bounding_box()
    assert box["width"] / box["height"] == pytest.approx(5 / 9, abs=0.01)
    picture = tab.hold("ArrowRight", 30).picture()
    assert picture.size == (500, 900)
    assert picture.getpixel((80, 820)) == (255, 255, 0)
    assert picture.getpixel((10, 820)) == pytest.approx((0, 0, 200), abs=3)
    assert max(picture.crop((20, 20, 60, 60)).getchannel("R").tobytes()) == 255

    for hertz in (144, 60, 30):
        before, after = counts(tab), counts(tab.frames(4 * hertz - 3, hertz))
        assert after["frames"] - before["frames"] == pytest.approx(240, abs=4)
        assert after["rings"] - before["rings"] == pytest.approx(16, abs=1)
    assert set(after["typed"]) == {" "}
    tab.stage.wait_for_function("loudest > 0.02", polling=25)

    with tab.page.expect_console_message(lambda line: line.text == "goodbye"):
        tab.press("KeyQ").frames(6)
    tab.until("fault.textContent.includes('has ended')")
    tab.page.get_by_role("button", name="again").click()
    assert counts(tab.ready())["x"] == 0


def test_a_class_game_gets_touch_controls_for_the_keys_that_it_names(new_tab, class_site):
    tab = new_tab(url=class_site.url, by_hand=True, has_touch=True, is_mobile=True)
    tab.open(f"{ADDRESS}/").ready()
    tab.frames(2)
    box = tab.page.locator("[data-code=ArrowRight]").bounding_box()
    tab.touch("touchStart", (box["x"] + 20, box["y"] + 20)).frames(10).touch("touchEnd")
    assert counts(tab)["x"] == pytest.approx(20, abs=2)


def test_a_program_that_fails_gets_a_readable_message(new_tab, class_site):
    tab = new_tab(url=class_site.url).open("crash/")
    assert tab.settled() == "error"
    words = "IndexError: list index out of range (main.py, line 6)", "Traceback", "[][3]"
    assert [each for each in words if each not in tab.alert] == []
    assert "/lib/" not in tab.alert


@pytest.mark.parametrize(("name", "is_allowed"), [("blank", False), ("slow", True)])
def test_only_the_sites_owner_gives_a_game_the_network(new_tab, class_site, name, is_allowed):
    tab = new_tab(url=class_site.url).open(f"{name}/").ready()
    reach = "(url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false)"
    assert tab.stage.evaluate(reach, class_site.url) == is_allowed
    allowed = tab.page.locator("#stage iframe").get_attribute("sandbox")
    assert [each in allowed for each in ("popups", "downloads")] == [is_allowed] * 2
    tab.errors.clear()


def test_a_window_that_stays_blank_gets_a_hint(new_tab, class_site):
    tab = new_tab(url=class_site.url).open("blank/").ready()
    tab.until("/has drawn nothing.*pygame.display.flip/.test(hint.textContent)")


def test_a_run_started_inside_a_function_works_and_the_library_is_whole(new_tab, class_site):
    tab = new_tab(url=class_site.url)
    with tab.page.expect_console_message(lambda line: line.text == "0.125"):
        tab.open("late/")


def test_a_slow_start_is_no_endless_loop_and_pygbags_window_is_there(new_tab, class_site):
    tab = new_tab(url=class_site.url).open("slow/").ready()
    assert tab.stage.evaluate("canvas.style.imageRendering") == "pixelated"


def test_a_game_finds_what_it_stored_with_the_first_release_and_erases_only_its_own(
    new_tab, class_site
):
    stored = {"best": "41", "recess:extra/keeper:keeper": "kit", "other": "x", "recess:paint": "y"}
    tab = new_tab(url=class_site.url).open("")
    tab.page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    for expected in "['41', 'kit', None]", "[None, None, None]":
        with tab.page.expect_console_message(lambda line: line.text.startswith("[")) as line:
            tab.open("keeper/")
        assert line.value.text == expected
        tab.until("fault.textContent.includes('has ended')")
    assert tab.page.evaluate("({ ...localStorage })").items() >= stored.items()
