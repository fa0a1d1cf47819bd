"""Shows a check's run at its real speed, with what the check is doing."""

from collections.abc import Callable
from typing import NoReturn

import pygame

from recess_drawing.screen import screen
from recess_sandbox.guard import guard
from recess_sandbox.host import host
from recess_sandbox.scripted import Scripted

INK, SUN = "#2b1b3d", "#ffc94a"
SHORTEST_FRAME = 0.012
MOST_BEHIND = 0.1

_circle = pygame.draw.circle


class Viewer:
    """Puts each picture on the host's canvas."""

    def __init__(self, caption: Callable[[], str]) -> None:
        self._caption = caption
        self._shown_at = self._due = 0.0

    def show(self, run: Scripted) -> None:
        """Show a frame for as long as it lasted."""
        seconds = run.moment - self._shown_at if run.moment > self._shown_at else run.moment
        if seconds < SHORTEST_FRAME:
            return
        self._shown_at = run.moment
        picture, devices = screen.picture().copy(), run.devices
        if devices.mouse != picture.get_rect().center or devices.is_clicking:
            _circle(picture, INK, devices.mouse, 9, 0 if devices.is_clicking else 4)
            _circle(picture, SUN, devices.mouse, 8, 2)
        keys = " + ".join(pygame.key.name(key).title() for key in sorted(devices.keys))
        self._present(picture, self._caption(), keys)
        self._due = max(self._due + seconds, host.realTime() - MOST_BEHIND)
        host.wait(host.sleep, self._due - host.realTime())
        guard.renew()

    def finish(self, verdict: str) -> NoReturn:
        """Leave the last picture up, with the verdict, until the run is stopped."""
        self._present(screen.picture(), verdict, "")
        while True:
            host.wait(host.sleep, 60)

    def _present(self, picture: pygame.Surface, caption: str, keys: str) -> None:
        if not picture.width:
            picture = pygame.Surface((800, 600))
        host.present(pygame.image.tobytes(picture, "RGBA"), picture.width, caption, keys)
