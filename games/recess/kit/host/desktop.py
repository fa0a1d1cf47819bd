"""A window, files and gamepads on the desktop."""

import os
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

import pygame

from recess.kit.host.gamepads import Gamepads
from recess.kit.host.launch import Launch
from recess.kit.world import TICKS_PER_SECOND

# A bundle is an ordinary pygbag app, so it may also find itself on pygbag's own page.
ON_PYGBAG = sys.platform == "emscripten"


class Desktop:
    """Anywhere but a page of the Recess site."""

    page = None
    is_phone = False

    def __init__(self) -> None:
        self.launch = Launch()
        self._gamepads = Gamepads()
        self._next_frame = 0.0

    def open_window(self, size: tuple[int, int], caption: str) -> pygame.Surface:
        """Open a resizable window that scales the picture smoothly and keeps its shape."""
        os.environ.setdefault("PYGAME_FORCE_SCALE", "photo")
        # Without this, pygame scales only by whole numbers, and most windows just gain a border.
        os.environ.setdefault("SDL_HINT_RENDER_SCALE_QUALITY", "1")
        scaled = not ON_PYGBAG and pygame.display.get_driver() != "dummy"
        if not scaled:
            del os.environ["PYGAME_FORCE_SCALE"]
        screen = pygame.display.set_mode(size, pygame.SCALED | pygame.RESIZABLE if scaled else 0)
        pygame.display.set_caption(caption)
        return screen

    def wait_for_frame(self) -> None:
        """Sleep until the next frame is due."""
        if not ON_PYGBAG:
            time.sleep(max(0, self._next_frame - self.now()))
            self._next_frame = max(self._next_frame + 1 / TICKS_PER_SECOND, self.now())

    def now(self) -> float:
        """Return the time in seconds."""
        return time.perf_counter()

    def events(self) -> list[pygame.Event]:
        """Return the events that have arrived."""
        events = pygame.event.get()
        self._gamepads.follow(events)
        return events

    def pads(self) -> set[str]:
        """Return the gamepad buttons that are down, and "1:on" or "2:on" for each pad."""
        return self._gamepads.buttons()

    def reduced_motion(self) -> bool:
        """Tell whether the player asked for less motion."""
        return bool(os.environ.get("RECESS_REDUCED_MOTION"))

    def has_touch(self) -> bool:
        """Tell whether the player is using touch controls."""
        return False

    def fetch_music(self, file: Path) -> None:
        """Do nothing: a file that is not here will not come."""

    def file_for(self, name: str) -> Path:
        """Say where a record is kept."""
        folder = os.environ.get("RECESS_DATA") or pygame.system.get_pref_path("Recess", "recess")
        return Path(folder) / f"{name}.json"

    def read(self, name: str) -> str | None:
        """Return a stored record, None if there is none, or "" if it cannot be read."""
        try:
            return self.file_for(name).read_text(encoding="utf-8")
        except (FileNotFoundError, NotADirectoryError, pygame.error):
            return None
        except (OSError, UnicodeError):
            return ""

    def write(self, name: str, content: str) -> bool:
        """Store a record whole or not at all, and tell which."""
        draft = None
        try:
            file = self.file_for(name)
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}.draft")
            with draft.open("w", encoding="utf-8") as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)
        except (OSError, pygame.error):
            if draft:
                with suppress(OSError):
                    draft.unlink()
            return False
        return True

    def remove(self, name: str) -> bool:
        """Delete a record, and tell whether that worked."""
        try:
            self.file_for(name).unlink()
        except (OSError, pygame.error):
            return False
        return True

    def set_aside(self, name: str) -> bool:
        """Move a record to the first free `NAME.kept-N`, and tell whether that worked."""
        try:
            places = (self.file_for(f"{name}.kept-{number}") for number in count(1))
            self.file_for(name).rename(next(place for place in places if not place.exists()))
        except (OSError, pygame.error):
            return False
        return True

    def announce(self, words: str) -> None:
        """Do nothing: a pygame window has no screen reader."""

    def show_muted(self, muted: bool) -> None:
        """Do nothing: there is no mute button outside the picture."""

    def show_music(self, on: bool) -> None:
        """Do nothing: there is no music button outside the picture."""

    def show_touch(self, scheme: str, active: bool) -> None:
        """Do nothing: there are no touch controls."""

    def show_menu(self, menu: object) -> None:
        """Do nothing: a desktop's menus are drawn in the window."""

    def watch(self, state: Callable[[], Mapping[str, object]]) -> None:
        """Do nothing: a debugger can read the state directly."""
