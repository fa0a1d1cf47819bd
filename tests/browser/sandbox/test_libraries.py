"""Pygame Zero, the well-known packages, the fonts and pygbag's habits."""

import json

import pytest

from support.sandbox import WINDOW

ZERO = """\
WIDTH, HEIGHT = 200, 100
from pgzero import ptext
faint = ptext.getsurf("H", fontsize=90, alpha=0.5)
shaded = ptext.getsurf("H", fontsize=90, color="red", gcolor="blue")
ptext.getsurf("H", color=(0, 0, 0, 0), owidth=1)
ptext.getsurf("H", color=(0, 0, 0, 0), shadow=(1, 1))
box = faint.get_bounding_rect()
top, foot = (box.left + 3, box.top + 2), (box.left + 3, box.bottom - 2)

def draw():
    screen.fill("green")

def on_key_down(key):
    tone.play("A4", 0.5)
    seconds = round(tone.create(440, 0.5).get_length(), 1)
    red, blue = shaded.get_at(top).r // 200, shaded.get_at(foot).b // 200
    print([key.value, seconds, faint.get_at(top).a, red, blue])
    exit()
"""
FONTS = """\
names = "Arial", "Times New Roman", "courier", "Comic Sans MS"
widths = [pygame.font.SysFont(name, 200).size("Hello")[0] for name in names]
widths.append(pygame.font.SysFont("arial", 200, bold=True).size("Hello")[0])
assert "arial" in pygame.font.get_fonts() and pygame.font.match_font("no such font") is None
print(widths)
"""
LIBRARIES = """\
import json, pygame_gui, pygame_menu.examples, pytmx, pytweening
theme = {"button": {"font": {"name": "fira_code", "size": "20"}}}
manager = pygame_gui.UIManager((320, 240), theme)
pygame_gui.elements.UIButton((10, 10), "Hello")
pygame_gui.elements.UITextBox("<b>Hello</b>", pygame.Rect(10, 60, 200, 80))
manager.update(0.1), manager.draw_ui(screen)
menu = pygame_menu.Menu("Menu", 320, 240)
name = menu.add.text_input("Name: ", default="Zoe")
menu.draw(screen)
width = pytmx.load_pygame("map.tmx").width
print(json.dumps([name.get_value(), width, pytweening.easeInQuad(0.5)]))
"""
MAP = '<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8"/>'


def result(box):
    """Return what a program printed last, and the extras that it downloaded."""
    printed = json.loads(box.output()[-1])
    files = (url.partition("?")[0].rpartition("/")[2] for url in box.tab.requests)
    packs = {name.removesuffix(".pack") for name in files if name.endswith(".pack")}
    return printed, packs - {"core", "rest", "loader", "sandbox"}


@pytest.mark.parametrize("code", [ZERO, f"import pgzrun\n{ZERO}pgzrun.go()"], ids=["bare", "go"])
def test_pygame_zero_plays_with_its_text_effects_and_tones_and_no_numpy(new_box, code):
    box = new_box()
    box.start(code).wait("ready")
    box.page.evaluate("sandbox.focus()")
    box.tab.stage.wait_for_function("document.activeElement === canvas", polling=25)
    box.tab.keys.press("Space")
    assert result(box) == ([32, 0.6, 128, 1, 1], {"pgzero"})


def test_windows_fonts_keep_their_widths_and_only_those_named_are_downloaded(new_box):
    box = new_box()
    widths, packs = result(box.start(WINDOW + FONTS))
    # The sums of the letters' widths in Microsoft's fonts.
    assert widths == pytest.approx([456, 444, 600, 478, 489], abs=4)
    families = "Arimo", "Tinos", "Cousine", "ComicRelief"
    assert packs == {f"{name}-{style}" for name in families for style in ("regular", "bold")}


def test_the_well_known_packages_work(new_box):
    box = new_box()
    printed, packs = result(box.start(WINDOW + LIBRARIES, {"map.tmx": MAP}))
    assert printed == ["Zoe", 3, 0.25] and "pgzero" not in packs


def test_pygbag_s_habits_work_and_download_nothing(new_box):
    box = new_box()
    code = """
        import json, platform, pygbag.aio as asyncio
        async def main():
            await asyncio.sleep(0)
            print(json.dumps([open("a.ogg").read(), platform.window.localStorage.getItem("a")]))
        asyncio.run(main())
    """
    assert result(box.start(code, {"a-pygbag.ogg": "twin"})) == (["twin", None], set())
