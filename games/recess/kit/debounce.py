"""Debounces input: ignores the tail of a click or of play that runs on into the next screen."""

import pygame

from recess.kit import keys

# The second half of a double click comes within this many ticks, and this many pixels.
DOUBLE_CLICK = 24
DOUBLE_CLICK_SLACK = 72
# A click on a menu leaves the mouse on the game. It steers again once it has moved this far.
MOUSE_SLACK = 24
# After the end, play goes on until no button has been down for a gap, or else the time is up.
FLURRY_GAP = 45
LONGEST_FLURRY = 180
PLAY_BUTTONS = (*keys.LEFT, *keys.RIGHT, *keys.UP, *keys.DOWN, *keys.ACTION, keys.MOUSE)


class MenuClick:
    """Keeps the click that closed a menu from reaching the game."""

    def __init__(self) -> None:
        self._at: pygame.Vector2 | None = None
        self._is_held = False

    def press(self, position: tuple[int, int]) -> None:
        """Take note of a click on a menu."""
        self._at, self._is_held = pygame.Vector2(position), True

    def release(self) -> None:
        """Take note that the mouse's button is up."""
        self._is_held = False

    def swallows(self, event: pygame.Event, age: int, uses_keys: bool) -> bool:
        """Tell whether an event, `age` ticks into play, is only the tail of that click.

        A player who `uses_keys` took the mouse for the menu alone, until they click again.
        """
        is_click = keys.pressed(event) == keys.MOUSE
        if self._at is None or not (is_click or event.type == pygame.MOUSEMOTION):
            return False
        is_soon = age < DOUBLE_CLICK
        is_near = self._at.distance_to(event.pos) < (DOUBLE_CLICK_SLACK if is_soon else MOUSE_SLACK)
        if is_click and is_soon and is_near:
            self.press(event.pos)
        elif is_click or not (is_near or self._is_held or uses_keys):
            self._at = None
        return self._at is not None


class Flurry:
    """The presses of a player who has not yet noticed that the game is over."""

    def __init__(self) -> None:
        self._last = 0

    def extend(self, age: int) -> None:
        """Take note of a button that is down, `age` ticks after the end."""
        if self.goes_on(age):
            self._last = age

    def goes_on(self, age: int) -> bool:
        """Tell whether the player has still taken no break."""
        return age - self._last < FLURRY_GAP and age < LONGEST_FLURRY
