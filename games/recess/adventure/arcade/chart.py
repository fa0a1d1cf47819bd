"""The sea chart: every room with its medal and its time, from which to choose one."""

import math

import pygame

from recess.adventure.arcade.game import ABYSS, GOLD
from recess.adventure.arcade.records import Records
from recess.adventure.arcade.rooms import ROOMS
from recess.adventure.arcade.scenery import SEAS
from recess.adventure.arcade.signs import MEDAL_NAMES, Signs
from recess.adventure.signs import in_seconds
from recess.kit import HEIGHT, WIDTH, Item, Menu, Window, art, colours, keys, text

COLUMNS = 5
ROWS = math.ceil((len(ROOMS) + 1) / COLUMNS)
GRID = pygame.Rect(10, 70, WIDTH - 20, HEIGHT - 80)
BACK = pygame.Rect(14, 12, 140, 50)
WATER = "#1c78ad", "#322c7a", colours.NIGHT
STEPS = {keys.LEFT: -1, keys.RIGHT: 1, keys.UP: -COLUMNS, keys.DOWN: COLUMNS}


def is_chart_key(event: pygame.Event) -> bool:
    """Tell whether an event presses the key that opens and closes the chart."""
    return keys.letter(event) == "c" or keys.pressed(event) in keys.either_pad("x")


def tile(number: int) -> pygame.Rect:
    """Find a room's place on the chart."""
    row, column = divmod(number, COLUMNS)
    width, height = GRID.width // COLUMNS, GRID.height // ROWS
    area = pygame.Rect(GRID.x + column * width, GRID.y + row * height, width, height)
    return area.inflate(-8, -8)


def describe(number: int, records: Records) -> tuple[str, str, int]:
    """Give a room's name, its best result and its medal."""
    if number == ABYSS:
        depth = records.get("abyss")
        return "The Abyss", f"Deepest: {depth}" if depth else "Endless", 0
    room = ROOMS[number]
    ticks = records.time(room)
    result = in_seconds(ticks) if ticks else "No time yet"
    return room.name, result, records.medal(room)


class Chart:
    """Open until `is_done`. Then `chosen` is a room's number, or None for going back."""

    def __init__(self, records: Records, signs: Signs, selected: int, window: Window) -> None:
        self.window = window
        self.furthest = records.furthest()
        self.selected = min(selected, self.furthest)
        self.is_done = False
        self.chosen: int | None = None
        self.picture = art.sky((WIDTH, HEIGHT), WATER)
        self.paint_heading(records, signs)
        # A phone's page lists the rooms, because their cards would be too small to read.
        items = []
        for number in range(self.furthest + 1):
            name, result, medal = describe(number, records)
            if window.is_phone:
                result += f", {MEDAL_NAMES[medal]}" if medal > 0 else ""
                items.append(Item(name, tile(number).center, result, number == self.selected))
            else:
                self.paint_room(number, name, result, signs.medals.get(medal))
        for number in range(self.furthest + 1, 0 if window.is_phone else ABYSS + 1):
            self.paint_locked(number, signs)
        rows = [items[first : first + 2] for first in range(0, len(items), 2)]
        self.menu = Menu("Choose a room", (), rows, [Item("Back", BACK.center)])

    def handle_input(self, event: pygame.Event) -> bool:
        """Act on a press, and tell whether it was for the chart."""
        button = keys.pressed(event)
        if button == keys.MOUSE:
            self.click(event.pos)
        elif button in keys.CONFIRM:
            self.is_done, self.chosen = True, self.selected
        elif button == pygame.KSCAN_ESCAPE or is_chart_key(event):
            self.is_done = True
        else:
            for buttons, step in STEPS.items():
                if button in buttons:
                    self.move(step)
                    return True
            return False
        return True

    def move(self, step: int) -> None:
        """Move the selection, but not off the top or on to a locked room."""
        if self.selected + step >= 0:
            self.selected = min(self.selected + step, self.furthest)

    def click(self, place: tuple[int, int]) -> None:
        """Choose the room that is clicked, or go back."""
        self.is_done = BACK.inflate(28, 20).collidepoint(place)
        for number in range(self.furthest + 1):
            if tile(number).collidepoint(place):
                self.is_done, self.chosen = True, number

    def draw(self, screen: pygame.Surface) -> None:
        """Draw the chart, with a frame round the selected room."""
        screen.blit(self.picture)
        if self.window.is_phone:
            self.window.menu = self.menu
        else:
            pygame.draw.rect(screen, colours.SUN, tile(self.selected).inflate(8, 8), 6, 18)

    def paint_heading(self, records: Records, signs: Signs) -> None:
        """Paint the way back, the heading and the count of gold medals."""
        if not self.window.is_phone:
            back = "Back" if self.window.has_touch else "Back (C)"
            self.picture.blit(art.panel(BACK.size, colours.WHITE, 14), BACK)
            art.put(self.picture, text.plain(back, 22), center=BACK.center)
        art.put(self.picture, text.label("Choose a room", 38), center=(WIDTH / 2, BACK.centery))
        golds = [room for room in ROOMS if records.medal(room) == GOLD]
        count = text.label(f"{len(golds)} / {len(ROOMS)}", 26, colours.SUN)
        area = art.put(self.picture, count, midright=(WIDTH - 16, BACK.centery))
        art.put(self.picture, signs.medals[GOLD], midright=(area.left - 4, BACK.centery))

    def paint_room(self, number: int, name: str, result: str, medal: pygame.Surface | None) -> None:
        """Paint a card with a name on a band of its sea's colour, and a result below."""
        area = tile(number)
        colour = colours.BERRY if number == ABYSS else SEAS[ROOMS[number].sea].core
        self.picture.blit(art.panel(area.size, colours.CREAM, 14), area)
        self.picture.blit(art.panel((area.width, 36), colour, 14), area)
        art.put(
            self.picture, text.plain(name, 15, colours.WHITE), center=(area.centerx, area.y + 18)
        )
        at = area.x + 14, (area.y + 33 + area.bottom) / 2
        art.put(self.picture, text.plain(result, 20), midleft=at)
        if medal is not None:
            art.put(self.picture, medal, bottomright=(area.right - 8, area.bottom - 5))

    def paint_locked(self, number: int, signs: Signs) -> None:
        """Paint a room that she has yet to reach."""
        area = tile(number)
        self.picture.blit(art.panel(area.size, "#2f2a62", 14), area)
        art.put(self.picture, signs.lock, center=area.center)
