"""Draws what Arcade writes over the sea: the room's name, its stopwatch and the medals."""

import math

import pygame

from recess.adventure.arcade.game import (
    ABYSS,
    BREAK_TICKS,
    BRONZE,
    BUBBLE_AIR,
    GOLD,
    SILVER,
    STING_AIR,
    ArcadeGame,
    medal_for,
)
from recess.adventure.arcade.rooms import ROOMS
from recess.adventure.signs import TANK, in_seconds
from recess.kit import HEIGHT, TICKS_PER_SECOND, WIDTH, Item, Menu, art, colours, ease_out, text

MEDAL_NAMES = {BRONZE: "bronze", SILVER: "silver", GOLD: "gold"}
VERDICTS = {"new": "New best:", "old": "Your best:", "unsaved": "Could not save:"}
AWARD_TICKS = 16
AWARD_RISE = 60
ROOMS_BUTTON = pygame.Rect(4, HEIGHT - 44, 112, 40)
ROOMS_MENU = Menu("Chart", actions=[Item("Rooms", ROOMS_BUTTON.center)], is_modal=False)


class Signs:
    """Arcade's text and icons, made before play starts."""

    def load_names(self, is_phone: bool) -> None:
        """Load each room's name, and the button that opens the chart."""
        self.names = []
        for number, room in enumerate(ROOMS, 1):
            # A phone's larger letters leave no room for the number.
            words = room.name if is_phone else f"{number}/{len(ROOMS)}  {room.name}"
            self.names.append(text.label(words, 18))
        self.names.append(text.label("The Abyss", 18))
        # Under True is the one for a touch screen.
        self.rooms_buttons = {}
        for has_touch, words in ((False, "Rooms (C)"), (True, "Rooms")):
            button = art.panel(ROOMS_BUTTON.size, colours.CREAM, 14)
            art.put(button, text.plain(words, 18), center=button.get_rect().center)
            self.rooms_buttons[has_touch] = art.pack(button)
        self.lock = art.sprite("adventure/lock", 1.4)

    def load_medals(self) -> None:
        """Load the medals, the card that awards them, and the words that rise from events."""
        self.small_medals, self.medals, self.big_medals, self.cheers = {}, {}, {}, {}
        for rank, name in MEDAL_NAMES.items():
            self.small_medals[rank] = art.sprite(f"adventure/medal-{name}", 0.62)
            self.medals[rank] = art.sprite(f"adventure/medal-{name}")
            self.big_medals[rank] = art.sprite(f"adventure/medal-{name}", 2)
            self.cheers[rank] = text.label(f"{name.capitalize()}!", 48, colours.SUN)
        self.deeper = text.label("Deeper!", 48, colours.SUN)
        self.big_pearl = art.sprite("adventure/pearl", 3)
        self.verdicts = {key: text.label(words, 22) for key, words in VERDICTS.items()}
        self.card = art.pack(art.panel((300, 180), colours.GRAPE, radius=26, edge=4))
        self.stopwatch = text.Digits(22, extra=". s/")
        self.depth = text.label("Rooms won:", 22)
        self.gained = text.label(f"+{BUBBLE_AIR / TICKS_PER_SECOND:g} s", 24, colours.SKY)
        self.lost = text.label(f"-{STING_AIR / TICKS_PER_SECOND:g} s", 28, colours.CORAL)
        self.alarm = text.label("!", 40, colours.SUN)

    def make_shelf(self, medals: list[int]) -> pygame.Surface:
        """Line up a voyage's medals, with a gap for each 0."""
        step = min(54, (WIDTH - 40) // len(medals))
        shelf = art.panel((step * len(medals) + 24, 72), colours.NIGHT, 26)
        for index, medal in enumerate(medals):
            at = 12 + step * (index + 0.5), 36
            if medal > 0:
                art.put(shelf, art.load(f"adventure/medal-{MEDAL_NAMES[medal]}"), center=at)
            else:
                pygame.draw.aacircle(shelf, colours.GRAPE, at, 17, 3)
        return art.pack(shelf)


def draw_progress(screen: pygame.Surface, signs: Signs, game: ArcadeGame) -> None:
    """Draw the room's name, and the best medal still in reach with the time that it asks for."""
    art.put(screen, signs.names[game.number], midleft=(10, TANK.centery))
    if game.number == ABYSS:
        area = signs.stopwatch.draw(screen, game.depth, midright=(WIDTH - 12, TANK.centery))
        art.put(screen, signs.depth, midright=(area.left - 4, TANK.centery))
        return
    room, ticks = game.room, game.dive.ticks_used
    medal = medal_for(room, ticks)
    art.put(screen, signs.small_medals[medal], topright=(WIDTH - 8, 2))
    limit = {GOLD: f" / {room.gold:g}", SILVER: f" / {room.silver:g}", BRONZE: ""}[medal]
    time = f"{math.ceil(10 * ticks / TICKS_PER_SECOND) / 10:.1f}{limit} s"
    signs.stopwatch.draw(screen, time, midright=(WIDTH - 42, TANK.centery))


def draw_award(
    screen: pygame.Surface, signs: Signs, game: ArcadeGame, verdict: str, best: int, still: bool
) -> None:
    """Show the medal that a room has just earned, and the room's best time."""
    risen = 1 if still else ease_out((BREAK_TICKS - game.break_left) / AWARD_TICKS)
    card = art.put(screen, signs.card, center=(WIDTH / 2, HEIGHT / 2 + AWARD_RISE * (1 - risen)))
    if game.endless:
        prize, cheer, words, number = signs.big_pearl, signs.deeper, signs.depth, str(game.depth)
    else:
        prize, cheer = signs.big_medals[game.medals[-1]], signs.cheers[game.medals[-1]]
        words, number = signs.verdicts[verdict], in_seconds(best)
    art.put(screen, prize, center=(card.centerx, card.top + 10))
    art.put(screen, cheer, center=(card.centerx, card.top + 98))
    if game.endless or best > 0:
        left = card.centerx - (words.width + 12 * len(number)) / 2
        area = art.put(screen, words, midleft=(left, card.bottom - 32))
        signs.stopwatch.draw(screen, number, midleft=(area.right + 2, area.centery))
