"""A class's games are played from one file."""

from playwright.sync_api import expect

from support.accessibility import findings
from support.hand_ins import zipped

GAME = '''"""Press <b>A</b>."""
import pygame
screen = pygame.display.set_mode((80, 60))
while not pygame.key.get_pressed()[pygame.K_%s]:
    pygame.event.pump()
    screen.fill("%s")
    pygame.display.flip()
'''


def pick(tab, data):
    tab.page.set_input_files("#picker", {"name": "9B.zip", "mimeType": "", "buffer": data})


def test_one_file_opens_as_an_arcade_with_each_games_own_controls(new_tab):
    games = {"Red.zip": ("a", "red"), "Blue.zip": ("b", "blue")}
    files = {name: zipped({"main.py": GAME % each}) for name, each in games.items()}
    tab = new_tab(has_touch=True, is_mobile=True).open("arcade.html").ready()
    page = tab.page
    pick(tab, zipped(files | {"Torn.zip": b"PK"}))
    expect(page.locator(".card")).to_have_count(3)
    expect(page.locator(".card", has_text="Torn")).to_contain_text("not a whole zip")
    expect(page.get_by_text("Press <b>A</b>.")).to_have_count(2)
    assert findings(tab) == []
    for name, code, colour in ("Red", "KeyA", (255, 0, 0)), ("Blue", "KeyB", (0, 0, 255)):
        page.get_by_role("button", name=f"Play {name}").click()
        tab.until("document.body.dataset.run === 'running'")
        assert tab.picture().getpixel((9, 9)) == colour
        expect(page.locator(f".pad [data-code={code}]")).to_be_visible()
        assert "popups" not in page.locator("#stage iframe").first.get_attribute("sandbox")
        page.get_by_role("button", name="Arcade").click()
        expect(page.locator(".pad")).to_have_count(0)
