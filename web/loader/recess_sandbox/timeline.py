"""Counts a run's frames, hurries to one of them, and keeps some for a person to look into.

A program cannot be run backwards. So the page starts it again, out of sight, with the same source,
and orders the frames that it wants. The host's side is `web/js/sandbox/inside/timeline.js`.
"""

import asyncio
import json
import sys
from collections.abc import Callable
from functools import partial
from traceback import walk_tb
from types import FrameType
from typing import Any, NamedTuple

import pygame

from recess_drawing import tracing
from recess_drawing.screen import screen
from recess_drawing.surfaces import Mark, Place, Trace, placed_marks
from recess_sandbox import display, variables
from recess_sandbox.guard import guard, is_own
from recess_sandbox.host import host
from recess_sandbox.watching import Watch

# On the way to a frame, only every so many are painted. `limits.js` has it too.
CHECKED_EVERY = 60
MIN_ALPHA = 40

_copy = pygame.Surface.copy


class Kept(NamedTuple):
    """One frame, as it was."""

    picture: pygame.Surface
    drawn_at: Callable[[int, int], tuple[Place, pygame.Rect] | None]
    tree: variables.Tree


class Timeline:
    """Does nothing until it is started. `Order`, in `sandbox.js`, describes what it is told."""

    def __init__(self) -> None:
        self.is_hurrying = self._is_inspected = False
        self._frame = 0
        self._order: dict[str, Any] = {}
        self._kept: dict[int, Kept] = {}
        self._watch: Watch | None = None
        self._value: object = None
        self._changes: list[object] = []
        self._failed_in: list[FrameType] = []
        self._check_picture: Callable[[], pygame.Surface] | None = None

    def start(self, check_picture: Callable[[], pygame.Surface] | None = None) -> None:
        """Take the first order, if there is one. A check has traced its picture already."""
        self._order, self._check_picture = json.loads(host.order()), check_picture
        self._is_inspected = "first" in self._order
        self.is_hurrying = bool(self._order.get("until"))
        if self.is_hurrying and not check_picture:
            tracing.install()
        if self._is_inspected:
            Trace.find_place = lambda: variables.place_of(sys._getframe(2))
        if path := self._order.get("watch"):
            self._watch = Watch(path)
            self._follow_lines()

    def end_frame(self, surface: pygame.Surface | None) -> bool:
        """Hear that a frame is over, with its picture. Tell whether the run was held there."""
        if not self._order:
            return False
        self._frame += 1
        if not self.is_hurrying:
            self._check(surface)
            return False
        is_kept = self._is_kept(self._frame)
        if is_kept or self._frame % CHECKED_EVERY == 0 or self._frame == self._order["until"]:
            self._check(surface)
        if surface and not self._check_picture:
            screen.show(surface)
        if self._watch:
            self._note_change(self._watch)
        if is_kept:
            self._keep()
        if self._frame < self._order["until"]:
            return False
        self._hold(has_run_out=False)
        return True

    def finish(self, ending: BaseException | None) -> None:
        """Make the program's end its last frame, with the variables of what failed."""
        if not self._order:
            return
        frames = [frame for frame, _ in walk_tb(ending.__traceback__ if ending else None)]
        self._failed_in = [frame for frame in reversed(frames) if is_own(frame.f_code)]
        self._order["until"] = sys.maxsize
        self.end_frame(None)
        if self._is_inspected:
            self.run_out()
        self._arrive()

    def run_out(self) -> None:
        """Hear that the source has no more to give, and wait for a player to take over."""
        self._hold(has_run_out=True)
        while self._is_inspected or self._check_picture:
            self._hold(has_run_out=True)

    def present(self, opened: str) -> str:
        """Describe the variables as they are now."""
        # The page is asking, so the program's loop does not count as running.
        top = self._scopes(host.waiting_at, asyncio.get_event_loop())
        return json.dumps(variables.describe(top, json.loads(opened)))

    def kept(self, frame: int) -> tuple[str, bytes, int] | None:
        """Return a frame's variables, its pixels and their width."""
        if frame not in self._kept:
            return None
        picture, _, tree = self._kept[frame]
        before = self._kept[frame - 1].tree if frame - 1 in self._kept else None
        pixels = pygame.image.tobytes(picture, "RGBX") if picture.width else b""
        return json.dumps([tree, before]), pixels, picture.width

    def drawn_at(self, frame: int, x: int, y: int) -> str:
        """Return the line that drew a point of a kept frame, and the box of what it drew."""
        found = self._kept[frame].drawn_at(x, y)
        return json.dumps(found and [*found[0], *found[1]])

    def _scopes(self, frame: FrameType | None, loop: object = None) -> dict[str, Any]:
        return variables.scopes(self._failed_in or variables.own_frames(frame, loop))

    def _is_kept(self, frame: int) -> bool:
        return self._is_inspected and bool(self._order["first"] <= frame <= self._order["last"])

    def _picture(self) -> pygame.Surface:
        return self._check_picture() if self._check_picture else screen.picture()

    def _check(self, surface: pygame.Surface | None) -> None:
        """Have the host fingerprint the frame, which shows whether a replay is true."""
        surface = self._check_picture() if self._check_picture else surface
        if surface and surface.get_bytesize() == 4 and surface.width:
            screen.before_reading(surface)
            is_blue_first = not surface.get_shifts()[2]
            host.endFrame(self._frame, surface._pixels_address, *surface.size, is_blue_first)
        else:
            host.endFrame(self._frame)

    def _note_change(self, watch: Watch) -> None:
        value = watch.read(self._scopes(sys._getframe()))
        if value != self._value:
            self._changes.append([self._frame, *value, watch.place])
        self._value, watch.place = value, None
        if self._check_picture:
            # A check may now move things, and no line of the program is to blame for that.
            watch.line = None
        self._follow_lines()

    def _follow_lines(self) -> None:
        """Follow the lines of the coming frame, if it is wanted."""
        if self._watch:
            frame = self._frame + 1
            self._watch.follow_lines(self._is_kept(frame) or frame == self._order["change"])

    def _keep(self) -> None:
        tree = variables.describe(self._scopes(sys._getframe()), self._order["opened"])
        drawn_at = display.window.drawn_at or partial(_drawn_at, list(placed_marks(screen.shown)))
        self._kept[self._frame] = Kept(_copy(self._picture()), drawn_at, tree)
        if len(self._kept) > self._order["most"]:
            del self._kept[next(iter(self._kept))]
        host.keepFrame(self._frame)

    def _arrive(self) -> None:
        """Stop hurrying, and show the player where the program has got to."""
        if not self.is_hurrying or self._is_inspected:
            return
        self.is_hurrying = False
        if (picture := self._picture()).width:
            host.present(pygame.image.tobytes(picture, "RGBA"), picture.width)
        if not self._check_picture:
            tracing.uninstall()

    def _hold(self, has_run_out: bool) -> None:
        self._arrive()
        changes, self._changes = self._changes, []
        news = {"frame": self._frame, "kept": [*self._kept], "changes": changes}
        host.wait(host.hold, json.dumps({**news, "hasRunOut": has_run_out}))
        self._order = json.loads(host.order())
        self._follow_lines()
        guard.renew()


def _drawn_at(
    marks: list[tuple[Mark, Place | None]], x: int, y: int
) -> tuple[Place, pygame.Rect] | None:
    for mark, place in reversed(marks):
        if place and mark.rect.collidepoint(x, y) and _is_opaque(mark, x, y):
            return place, mark.rect
    return None


def _is_opaque(mark: Mark, x: int, y: int) -> bool:
    surface = mark.surface
    # It is hard to hit a letter.
    if surface is None or mark.origin.words:
        return True
    left, top = mark.area.topleft if mark.area else (0, 0)
    point = x - mark.rect.x + left, y - mark.rect.y + top
    if not surface.get_rect().collidepoint(point):
        return False
    colour, alpha = surface.get_at(point), surface.get_alpha()
    opacity = colour.a * (255 if alpha is None else alpha) / 255
    return tuple(colour) != surface.get_colorkey() and opacity > MIN_ALPHA


timeline = Timeline()
