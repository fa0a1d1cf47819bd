"""The title screen: a game's name, goal, controls, mode and options."""

from collections.abc import Callable

import pygame

from recess.kit import art, colours, keys, text, widgets
from recess.kit.about import About, Option, Scheme
from recess.kit.high_scores import HighScore
from recess.kit.host import host
from recess.kit.menu import Item, Menu
from recess.kit.storage import Store
from recess.kit.window import Window
from recess.kit.world import WIDTH

# The game shows off its cast between the goal and this card: from y = 160 to 310.
CARD = pygame.Rect(24, 318, 752, 268)
# These are measured from the card's corner.
ROW = pygame.Rect(20, 18, 432, 52)
PLAY = pygame.Rect(20, 186, 432, 64)
CONTROLS = pygame.Rect(470, 18, 262, 232)
MOST_ABREAST = 6
STEP_WIDTH = 72
ARROW_CODES = {"←": "ArrowLeft", "→": "ArrowRight", "↑": "ArrowUp", "↓": "ArrowDown"}


def _ribbon(words: str) -> pygame.Surface:
    """Put a line on a dark band, so that it can be read over the busiest scenery."""
    line = text.plain(words, 22, colours.CREAM, WIDTH - 32)
    band = art.panel((line.width + 32, max(36, line.height + 4)), colours.INK, edge=0)
    art.put(band, line, center=band.get_rect().center)
    return art.pack(band)


def _touch_lines(scheme: Scheme) -> list[tuple[str, str]]:
    """Reword the controls for a touch screen: each key becomes its button, or is left out."""
    cells = (cell.rpartition(":") for rows in scheme.touch for row in rows for cell in row.split())
    labels = {code: label for label, _, code in cells} | {"Mouse": "Tap"}
    lines = []
    for names, action in scheme.controls:
        codes = (
            ARROW_CODES.get(name, f"Key{name}" if len(name) == 1 else name)
            for name in names.split()
        )
        if buttons := [labels[code] for code in codes if code in labels]:
            lines.append((" ".join(buttons), action))
    return lines


class Title:
    """Lets the player choose, and remembers the choices."""

    def __init__(
        self, window: Window, about: About, store: Store, play: Callable[[], None]
    ) -> None:
        self._window = window
        self._about, self._store, self._play = about, store, play
        self._options = (Option("mode", tuple(about.modes)), *about.options)
        self._row = 0
        self.choices = {row.name: self._remembered(row) for row in self._options}
        if host.launch.mode and host.launch.mode in about.modes:
            self.choices["mode"] = host.launch.mode
        self._goal = _ribbon(about.goal)
        self._card: pygame.Surface | None = None
        self._menu: Menu | None = None

    @property
    def _rows(self) -> list[Option]:
        """List the options that apply to what is chosen."""
        return [row for row in self._options if set(row.when) <= set(self.choices.values())]

    @property
    def shown_choices(self) -> dict[str, str]:
        """Return what is chosen in the rows that apply."""
        return {row.name: self.choices[row.name] for row in self._rows}

    @property
    def scheme(self) -> str:
        """Return the choice that has controls of its own, or "" for the usual ones."""
        return next((each for each in self.choices.values() if each in self._about.schemes), "")

    def refresh(self) -> None:
        """Have the card made again, because a choice or a high score has changed."""
        self._card = self._menu = None

    def remember(self) -> None:
        """Store the choices for next time."""
        for name, choice in self.choices.items():
            if self._store.get(name, "") != choice:
                self._store.set(name, choice)

    def handle_input(self, event: pygame.Event) -> bool:
        """Act on a press, and tell whether it changed the selection."""
        button = keys.pressed(event)
        before = self._row, dict(self.choices)
        if button in keys.CONFIRM:
            self._play()
        elif button == keys.MOUSE:
            self._click((event.pos[0] - CARD.x, event.pos[1] - CARD.y))
        elif button in keys.UP + keys.DOWN:
            self._row = (self._row + (1 if button in keys.DOWN else -1)) % len(self._rows)
        elif button in keys.LEFT + keys.RIGHT:
            row = self._rows[self._row]
            self.choices[row.name] = self._neighbour(row, 1 if button in keys.RIGHT else -1)
        if before == (self._row, self.choices):
            return False
        name = self._rows[self._row].name
        host.announce(f"{name}: {self.choices[name]}")
        self.remember()
        self.refresh()
        return True

    def draw(self, screen: pygame.Surface, age: int) -> None:
        """Draw the screen, `age` ticks after it opened."""
        slide = widgets.slide(age)
        name = text.label(self._about.title, 76, colours.SUN)
        art.put(screen, name, center=(WIDTH / 2, 66 - slide))
        art.put(screen, self._goal, center=(WIDTH / 2, 136))
        if self._window.is_phone:
            self._window.menu = self._menu = self._menu or self._make_menu()
        else:
            self._card = self._card or self._make_card()
            screen.blit(self._card, CARD.move(0, slide // 4))

    def _remembered(self, row: Option) -> str:
        """Return the last choice in a row, or its first."""
        choice = self._store.get(row.name, "")
        return choice if choice in row.choices else row.choices[0]

    def _neighbour(self, row: Option, step: int) -> str:
        """Return the choice after a row's chosen one, or with -1 the one before."""
        index = row.choices.index(self.choices[row.name]) + step
        return row.choices[index % len(row.choices)]

    def _cells(self) -> list[tuple[int, str, str, pygame.Rect]]:
        """Lay out every button as (row, choice, words, area)."""
        cells = []
        rows = self._rows
        # A third row takes the summary's place, and all three close up.
        pitch, height = (60, ROW.height) if len(rows) < 3 else (55, 49)
        for index, row in enumerate(rows):
            line = pygame.Rect(ROW.x, ROW.y + pitch * index, ROW.width, height)
            if len(row.choices) > MOST_ABREAST:
                chosen, end = self.choices[row.name], line.move_to(width=STEP_WIDTH)
                cells += [
                    (index, self._neighbour(row, -1), "←", end),
                    (index, chosen, chosen, line.inflate(-2 * (STEP_WIDTH + 8), 0)),
                    (index, self._neighbour(row, 1), "→", end.move_to(right=line.right)),
                ]
                continue
            width = (ROW.width + 8) // len(row.choices)
            for column, choice in enumerate(row.choices):
                area = pygame.Rect(line.x + column * width, line.y, width - 8, height)
                cells.append((index, choice, choice.capitalize(), area))
        return cells

    def _click(self, at: tuple[int, int]) -> None:
        """Act on a click or a tap."""
        if PLAY.collidepoint(at):
            self._play()
        for index, choice, _, area in self._cells():
            if area.inflate(8, 8).collidepoint(at):
                self._row = index
                self.choices[self._rows[index].name] = choice
                return

    def _make_menu(self) -> Menu:
        """Put all that the card would show into words, for a phone."""
        rows: list[list[Item]] = [[] for _ in self._rows]
        for index, choice, words, area in self._cells():
            name, choices, hints, _ = self._rows[index]
            hint = hints[choices.index(choice)] if hints else ""
            at = area.move(CARD.topleft).center
            rows[index].append(Item(words, at, hint, self.choices[name] == choice))
        controls = (
            action if names.lower() in action.lower() else f"{action} ({names})"
            for names, action in self._control_lines()
        )
        lines = (
            self._about.modes[self.choices["mode"]].summary,
            " · ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in controls),
            HighScore(self._about, self.shown_choices, self._store).describe(),
        )
        return Menu("Title screen", lines, rows, [Item("Play", PLAY.move(CARD.topleft).center)])

    def _make_card(self) -> pygame.Surface:
        """Paint the choices, the Play button and the controls on one surface."""
        card = art.panel(CARD.size, colours.CREAM, radius=26, edge=4)
        for index, choice, words, area in self._cells():
            name, choices, hints, _ = self._rows[index]
            chosen = self.choices[name] == choice
            hint = hints[choices.index(choice)] if hints else ""
            if chosen and index == self._row:
                card.blit(art.panel(area.inflate(6, 6).size, colours.INK, 17), area.move(-3, -3))
            fill = colours.SUN if chosen else colours.WHITE
            card.blit(widgets.button(words, area.size, fill, hint), area)
            if chosen:
                card.fill(
                    colours.INK, (area.centerx - 16, area.bottom - (9 if hint else 12), 32, 3)
                )
        if len(self._rows) < 3:
            self._put_summary(card)
        how = "" if host.has_touch() else "Enter or Space"
        card.blit(widgets.button("Play", PLAY.size, colours.LEAF, how), PLAY)
        card.blit(self._make_controls(), CONTROLS)
        return art.pack(card)

    def _put_summary(self, card: pygame.Surface) -> None:
        """Describe the chosen mode, between the rows and the Play button."""
        summary = self._about.modes[self.choices["mode"]].summary
        middle = (ROW.y + 60 * len(self._rows) - 8 + PLAY.y) // 2
        size = 22 if len(self._rows) == 1 else 18
        words = text.plain(summary, size, colours.GRAPE, ROW.width)
        art.put(card, words, center=(ROW.centerx, middle))

    def _control_lines(self) -> list[tuple[str, str]]:
        """List what can be pressed in the chosen mode, with what it does."""
        about = self._about
        scheme = about.schemes.get(self.scheme, Scheme(about.controls, about.touch))
        if host.has_touch():
            return _touch_lines(scheme)
        sound = ("M N", "Mute, music") if self._window.has_music else ("M", "Mute")
        return [*scheme.controls, ("P", "Pause"), sound]

    def _make_controls(self) -> pygame.Surface:
        """Paint the keys with what they do, and the high score."""
        box = art.panel(CONTROLS.size, colours.SAND, edge=0)
        lines = self._control_lines()
        high_score = HighScore(self._about, self.shown_choices, self._store).describe()
        step = min(42, (box.height - 12 - 28 * bool(high_score)) // max(1, len(lines)))
        for line, (names, action) in enumerate(lines):
            x, y = 12, 6 + step * line + step // 2
            for name in names.split():
                x = art.put(box, widgets.key_cap(name), midleft=(x, y)).right + 4
            art.put(box, text.plain(action, 18), midright=(box.width - 12, y))
        if high_score:
            art.put(box, text.plain(high_score, 18, colours.BERRY), center=(box.width / 2, 212))
        return box
