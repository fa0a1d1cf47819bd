"""On a phone the page shows the menus, and the canvas has no small words."""

import pygame
import pytest

from recess.adventure.arcade.pictures import AIR_BLUE, Art
from recess.kit import text
from recess.kit.host import PAGE, host
from recess.kit.window import PHONE_TEXT
from support.player import GAMES, Player


@pytest.fixture
def menus(monkeypatch):
    """Those that the page has been given."""
    given = []
    monkeypatch.setattr(host, "is_phone", True)
    monkeypatch.setattr(host, "show_menu", given.append)
    yield given
    text.set_smallest(0)


def press(player, menus, words):
    player.picture()
    items = [item for row in (*menus[-1].options, menus[-1].actions) for item in row]
    player.post(PAGE, kind="click", at=next(item.at for item in items if item.words == words))
    player.tick(30).picture()
    return player.state


@pytest.mark.parametrize("name", GAMES)
def test_the_pages_buttons_do_what_the_canvass_would(menus, name):
    player = Player(name)
    assert press(player, menus, "Arcade")["mode"] == "arcade"
    assert press(player, menus, "Play")["phase"] == "playing" and menus[-1] is None
    assert press(player.tap("P"), menus, "Title")["phase"] == "title"
    assert len(menus) == 5
    assert text.plain("A", 15).size == text.plain("A", PHONE_TEXT).size


def test_the_sea_chart_lists_its_rooms(menus, monkeypatch):
    monkeypatch.setattr("recess.adventure.arcade.records.Records.furthest", lambda _: 24)
    player = Player("adventure", "arcade").start().tick(30)
    assert press(player, menus, "Rooms")["choosing"]
    assert sum(map(len, menus[-1].options)) == 25
    assert press(player, menus, menus[-1].options[2][1].words)["room"] == 6


def test_the_number_on_a_bubble_is_as_tall_as_a_phones_smallest_words(menus):
    pictures = Art(Player("adventure", "arcade").app.window)
    pictures.load_things()
    blue = pygame.mask.from_threshold(pictures.bubble, AIR_BLUE, (40, 40, 40))
    tallest = max(part.height for part in blue.get_bounding_rects())
    assert tallest >= text.plain("2", PHONE_TEXT).get_bounding_rect(250).height


def test_a_thumb_that_is_still_tapping_does_not_leave_the_end_screen(menus):
    player = Player("adventure").start()
    player.app.screens.finish("lost", "You lose", "")
    player.tick(20)
    assert [press(player, menus, "Title")["phase"] for _ in range(3)] == ["lost"] * 3
    assert press(player.tick(30), menus, "Title")["phase"] == "title"
