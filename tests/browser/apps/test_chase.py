"""The chase in Chromium, played with real keys to each ending and started again."""

from itertools import groupby

import pytest

from support.bots import chase as bots
from support.bots.chase import GAMES

ARROWS = ("ArrowLeft", None, "ArrowRight"), ("ArrowUp", None, "ArrowDown")
LETTERS = ("a", None, "d"), ("w", None, "s")
SEED = 2


def replay(tab, mode, bot, keys):
    """Let a bot finish the same game here, press its moves in the page, and return its game."""
    game, moves = GAMES[mode](SEED), []
    bots.run(game, tab.state["tick"])
    while not game.outcome:
        moves.append(bot(game))
        game.update(moves[-1])
    for (x, y, action), ticks in groupby(moves):
        wanted = keys[0][x + 1], keys[1][y + 1], action and "Space"
        tab.hold_only([key for key in wanted if key], len(list(ticks)))
    tab.hold_only([], 0)
    return game


@pytest.mark.parametrize(
    ("mode", "bot", "keys", "ending"),
    [
        ("classic", bots.Runner(), ARROWS, {"phase": "won", "score": 10, "level": 2}),
        ("classic", bots.magnet, LETTERS, {"phase": "lost", "score": -1, "level": 1}),
        ("arcade", bots.magnet, ARROWS, {"phase": "lost", "lives": 0}),
    ],
    ids=["classic won", "classic lost", "arcade lost"],
)
def test_real_keys_play_to_an_end_screen_and_start_again(visit, mode, bot, keys, ending):
    tab = visit("chase", mode, SEED, by_hand=True)
    fresh = tab.press("ArrowDown", "ArrowRight", "Enter").state
    assert (fresh["phase"], fresh["mode"], fresh["hero"]["name"]) == ("playing", mode, "princess")
    game = replay(tab, mode, bot, keys)
    ended = tab.state
    assert {name: ended[name] for name in ending} == ending and ended["tick"] == game.tick
    assert tab.press("Space").frames(60).state == ended
    assert tab.press("Space").state == fresh
