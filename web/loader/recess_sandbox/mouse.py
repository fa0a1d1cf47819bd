"""`mouse.set_pos`, in a page that may not move the real pointer."""

from typing import Any

import pygame

from recess_sandbox.stand_in import replace

PLACED = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Mouse:
    """Tells the program of a pointer that is offset from the real one."""

    def __init__(self) -> None:
        self._real_position = pygame.mouse.get_pos
        self.reset()

    def reset(self) -> None:
        """Go back to the real pointer."""
        self._real = self._offset = (0, 0)
        self._moves = 0

    def set_pos(self, *position: Any) -> None:
        """Stand in for `pygame.mouse.set_pos`."""
        x, y = pygame.Rect(position[0] if len(position) == 1 else position, (0, 0)).topleft
        self._real = self._real_position()
        self._offset = x - self._real[0], y - self._real[1]
        self._moves = 0

    def get_pos(self, desktop: bool = False) -> tuple[int, int]:
        """Stand in for `pygame.mouse.get_pos`."""
        self._follow()
        return self._placed(self._real)

    def place(self, events: list[pygame.Event]) -> None:
        """Offset the mouse's events."""
        if any(self._offset):
            self._follow()
            for event in events:
                if event.type in PLACED and hasattr(event, "pos"):
                    event.pos = self._placed(event.pos)

    def _follow(self) -> None:
        """Go back to a pointer that the player can see, unless the program keeps moving it."""
        before, self._real = self._real, self._real_position()
        self._moves += before != self._real
        if self._moves > 1 and pygame.mouse.get_visible():
            self._offset = 0, 0

    def _placed(self, real: tuple[int, int]) -> tuple[int, int]:
        return real[0] + self._offset[0], real[1] + self._offset[1]


mouse = Mouse()


def install() -> None:
    """Put the mouse in place of the real calls."""
    replace(pygame.mouse, set_pos=mouse.set_pos, get_pos=mouse.get_pos)
