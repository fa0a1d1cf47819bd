"""The card with a message and a row of buttons that shows at a pause and at the end."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from recess.kit import art, colours, keys, text, widgets
from recess.kit.host import host
from recess.kit.menu import Item, Menu
from recess.kit.window import Window
from recess.kit.world import HEIGHT, WIDTH

BUTTON = pygame.Rect(0, 0, 168, 68)
SWITCH = pygame.Rect(0, 0, 250, 52)
GAP = 10
MARGIN = 22
LINE = 30
HEADLINE = 52
# Where the card's top edge may be. The headline straddles it.
MIDDLE = HEIGHT // 2 - 60
HIGH = 96


class Choice(NamedTuple):
    """A button. `letter` and `pad` are its short cuts, on a keyboard and on a gamepad."""

    words: str
    hint: str
    act: Callable[[], None]
    letter: str | None = None
    pad: str | None = None


def _top(height: int, keep_clear: float | None) -> int:
    """Place a card in the middle, or else high or low: whichever is further from `keep_clear`."""
    if keep_clear is None:
        return MIDDLE
    low = HEIGHT - MARGIN - height
    return HIGH if keep_clear - (HIGH + height) > low - HEADLINE - keep_clear else low


class Dialog:
    """Shows a headline, some lines under it, a row of choices, and perhaps a switch below."""

    def __init__(
        self,
        headline: str,
        colour: str,
        lines: Sequence[str],
        choices: Sequence[Choice],
        keep_clear: float | None = None,
        switch: Choice | None = None,
    ) -> None:
        self.choices = [*choices, switch] if switch else list(choices)
        self._row = len(choices)
        self.selected = 0
        self._words = headline, lines
        self._headline = text.label(headline, 64, colour)
        self._lines = [text.plain(line, 22) for line in lines if line]
        row = len(choices) * (BUTTON.width + GAP) - GAP
        width = max(row, *(each.width for each in (self._headline, *self._lines))) + 2 * MARGIN
        height = HEADLINE + LINE * len(self._lines) + GAP + BUTTON.height + MARGIN
        first = BUTTON.move((width - row) // 2, height - MARGIN - BUTTON.height)
        self._buttons = [first.move(i * (BUTTON.width + GAP), 0) for i in range(len(choices))]
        if switch:
            self._buttons.append(SWITCH.move_to(midtop=(width / 2, first.bottom + GAP)))
            height += GAP + SWITCH.height
        top = _top(height, keep_clear)
        self._area = pygame.Rect(0, 0, width, height).move_to(midtop=(WIDTH / 2, top))
        self._cards: dict[tuple[object, ...], pygame.Surface] = {}

    def move(self, button: keys.Button | None) -> bool:
        """Move the selection if a button is a direction, and tell whether it was."""
        has_switch = len(self.choices) > self._row
        if has_switch and button in keys.UP + keys.DOWN:
            self.selected = 0 if self.selected == self._row else self._row
        elif button in keys.RIGHT + keys.DOWN:
            self.selected = (self.selected + 1) % self._row
        elif button in keys.LEFT + keys.UP:
            self.selected = (self.selected - 1) % self._row
        else:
            return False
        return True

    def choice_for(self, event: pygame.Event) -> Choice | None:
        """Return the choice that an event clicks, or names by a short cut, or confirms."""
        button = keys.pressed(event)
        for choice, area in zip(self.choices, self._buttons, strict=True):
            clicked = button == keys.MOUSE and area.move(self._area.topleft).collidepoint(event.pos)
            on_pad = choice.pad is not None and button in keys.either_pad(choice.pad)
            if clicked or on_pad or keys.letter(event) == choice.letter:
                return choice
        return self.choices[self.selected] if button in keys.CONFIRM else None

    def draw(self, window: Window, screen: pygame.Surface, slide: int, ready: bool) -> None:
        """Draw the card, or on a phone its headline. Until it is `ready` no button is lit."""
        if window.is_phone:
            places = (area.move(self._area.topleft).center for area in self._buttons)
            items = [Item(each.words, at) for each, at in zip(self.choices, places, strict=True)]
            window.menu = Menu(*self._words, actions=items)
            art.put(screen, self._headline, center=(WIDTH / 2, min(self._area.top, MIDDLE) + slide))
            return
        lit = self.selected if ready else None
        look = lit, host.has_touch(), self.choices[-1].words
        if look not in self._cards:
            self._cards[look] = self._make_card(lit)
        area = self._area.move(0, slide)
        screen.blit(self._cards[look], area)
        art.put(screen, self._headline, center=area.midtop)

    def _make_card(self, lit: int | None) -> pygame.Surface:
        """Paint the lines and the buttons on one surface."""
        card = art.panel(self._area.size, colours.CREAM, radius=26, edge=4)
        for index, line in enumerate(self._lines):
            art.put(card, line, midtop=(card.width / 2, HEADLINE - 4 + LINE * index))
        for index, (choice, area) in enumerate(zip(self.choices, self._buttons, strict=True)):
            if index == lit:
                card.blit(art.panel(area.inflate(6, 6).size, colours.INK, 17), area.move(-3, -3))
            fill = colours.SAND if lit is None else colours.LEAF if index == lit else colours.WHITE
            hint = "Enter" if index == lit else choice.hint
            if host.has_touch():
                hint = ""
            card.blit(widgets.button(choice.words, area.size, fill, hint), area)
        return art.pack(card)
