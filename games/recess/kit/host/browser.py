"""The kit's side of the bridge to the web page. The other side is `web/js/host/bridge.js`.

Each method means what its twin in `desktop.py` means. Only strings and numbers cross
the bridge, because anything else would have to be freed by hand.
"""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import pygame

from recess.kit.host.launch import PAGE, Launch


class Browser:
    """A page of the Recess site."""

    def __init__(self, page: Any) -> None:
        self.page = page
        # Every frame calls these, and looking one up costs more than calling it.
        self._now, self._take, self._pads = page.now, page.take, page.pads
        self.launch = Launch(**json.loads(page.launch()))
        self.is_phone = bool(page.isPhone())
        self._read_preferences()

    def open_window(self, size: tuple[int, int], caption: str) -> pygame.Surface:
        """Take over the canvas. The page scales it, and flags would fight with that."""
        return pygame.display.set_mode(size)

    def wait_for_frame(self) -> None:
        """Do nothing: here `await asyncio.sleep(0)` has waited already."""

    def now(self) -> float:
        """Return the time at which the browser began this frame."""
        return float(self._now())

    def events(self) -> list[pygame.Event]:
        """Return pygame's events and then the page's."""
        events = pygame.event.get()
        if posted := self._take():
            self._read_preferences()
            events += [pygame.Event(PAGE, fields) for fields in json.loads(posted)]
        return events

    def pads(self) -> set[str]:
        """Ask the page for the gamepad buttons that are down."""
        return set(self._pads().split())

    def reduced_motion(self) -> bool:
        """Follow the browser's `prefers-reduced-motion`."""
        return self._reduced_motion

    def has_touch(self) -> bool:
        """Tell whether the page shows its touch controls."""
        return self._touch

    def fetch_music(self, file: Path) -> None:
        """Have the page download a loop to this place. Asking again does no harm."""
        self.page.fetchMusic(str(file))

    def read(self, name: str) -> str | None:
        """Read from the browser's local storage."""
        stored = self.page.read(name)
        return stored if isinstance(stored, str) else None

    def write(self, name: str, content: str) -> bool:
        """Write to the browser's local storage."""
        return bool(self.page.write(name, content))

    def remove(self, name: str) -> bool:
        """Delete from the browser's local storage."""
        return bool(self.page.remove(name))

    def set_aside(self, name: str) -> bool:
        """Move a record to a new key."""
        return bool(self.page.setAside(name))

    def announce(self, words: str) -> None:
        """Have a screen reader say something."""
        self.page.announce(words)

    def show_muted(self, muted: bool) -> None:
        """Keep the page's mute button in step."""
        self.page.showMuted(muted)

    def show_music(self, on: bool) -> None:
        """Keep the page's music button in step."""
        self.page.showMusic(on)

    def show_touch(self, scheme: str, active: bool) -> None:
        """Choose the page's touch controls, and say whether they take presses."""
        self.page.showTouch(scheme, active)

    def show_menu(self, menu: object) -> None:
        """Have a phone's page show a menu, or with None take it away."""
        self.page.showMenu(json.dumps(menu))

    def watch(self, state: Callable[[], Mapping[str, object]]) -> None:
        """Give the page a way to ask for the state."""
        self.page.watch(lambda: json.dumps(state()))

    def _read_preferences(self) -> None:
        """Ask for what seldom changes. The page posts an event when it does."""
        self._reduced_motion = bool(self.page.reducedMotion())
        self._touch = bool(self.page.touch())
