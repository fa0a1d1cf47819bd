"""Shows a check's run at its real speed, with what the check is doing."""

from collections.abc import Callable

import pygame

from recess_drawing.screen import screen
from recess_sandbox.guard import guard
from recess_sandbox.host import host
from recess_sandbox.scripted import Devices, Scripted
from recess_sandbox.timeline import timeline

INK, SUN = "#2b1b3d", "#ffc94a"
SHORTEST_FRAME = 0.012
MAX_BEHIND = 0.1

_circle = pygame.draw.circle


class Viewer:
    """Puts each picture on the host's canvas, and makes it a frame of the timeline."""

    def __init__(self, caption: Callable[[], str]) -> None:
        self._caption = caption
        self._devices = Devices()
        self._shown_at = self._due = 0.0
        timeline.start(self._picture)

    def show(self, run: Scripted) -> None:
        """Show a frame for as long as it lasted."""
        seconds = run.moment - self._shown_at if run.moment > self._shown_at else run.moment
        if seconds < SHORTEST_FRAME:
            return
        self._shown_at, self._devices = run.moment, run.devices
        keys = " + ".join(pygame.key.name(key).title() for key in sorted(run.devices.keys))
        host.setCaption(self._caption(), keys)
        timeline.end_frame(None)
        if timeline.is_hurrying:
            return
        self._present()
        self._due = max(self._due + seconds, host.realTime() - MAX_BEHIND)
        host.wait(host.sleep, self._due - host.realTime())
        guard.renew()

    def finish(self, verdict: str) -> None:
        """Leave the last picture up, with the verdict, until the run is stopped."""
        host.setCaption(verdict, "")
        self._present()
        timeline.run_out()

    def _picture(self) -> pygame.Surface:
        picture = screen.picture().copy() if screen.picture().width else pygame.Surface((800, 600))
        devices = self._devices
        if screen.flips and (devices.mouse != picture.get_rect().center or devices.is_clicking):
            _circle(picture, INK, devices.mouse, 9, 0 if devices.is_clicking else 4)
            _circle(picture, SUN, devices.mouse, 8, 2)
        return picture

    def _present(self) -> None:
        picture = self._picture()
        host.present(pygame.image.tobytes(picture, "RGBA"), picture.width)
