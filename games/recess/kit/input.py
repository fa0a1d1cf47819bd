"""Remembers what is held and what was tapped, so that the rules can ask once a tick."""

from collections.abc import Mapping, Sequence

import pygame

from recess.kit import keys


class Input:
    """Maps buttons to an app's own named actions."""

    def __init__(self, actions: Mapping[str, Sequence[keys.Button]]) -> None:
        self._actions = actions
        self._down: set[keys.Button] = set()
        self._tapped: set[keys.Button] = set()
        # Where the mouse or finger is, until a key or gamepad steers instead.
        self.pointer: tuple[int, int] | None = None
        self.uses_keys = False

    def handle(self, event: pygame.Event) -> None:
        """Take note of one event."""
        if (button := keys.pressed(event)) is not None:
            self._down.add(button)
            self._tapped.add(button)
        elif (button := keys.released(event)) is not None:
            self._down.discard(button)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
            self.end_tick()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.pointer, self.uses_keys = event.pos, False
        elif keys.pressed(event) in keys.LEFT + keys.RIGHT:
            self.pointer, self.uses_keys = None, True

    def pressed(self, action: str) -> bool:
        """Tell whether an action was freshly pressed since the last tick."""
        return not self._tapped.isdisjoint(self._actions[action])

    def held(self, action: str) -> bool:
        """Tell whether an action is held. A tap shorter than a tick counts too, once."""
        return self.pressed(action) or not self._down.isdisjoint(self._actions[action])

    def any_down(self, buttons: Sequence[keys.Button]) -> bool:
        """Tell whether any of some buttons is down or was just tapped, whatever it is for."""
        return not (self._down | self._tapped).isdisjoint(buttons)

    def axis(self, negative: str, positive: str) -> int:
        """Return -1, 0 or 1 for a pair of opposite actions, which cancel."""
        return self.held(positive) - self.held(negative)

    def end_tick(self) -> None:
        """Forget the taps that this tick has seen."""
        self._tapped.clear()
