"""Tk's window, its events and its timers. Each public method does what Tk's of that name does."""

import re
import sys
from bisect import insort
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import pygame

from recess_loader import failure
from recess_sandbox import display, sources
from recess_sandbox.compat.message_boxes import no_widgets, nothing
from recess_sandbox.host import host
from recess_sandbox.tk import values

if TYPE_CHECKING:
    from recess_sandbox.tk.canvas import Canvas

Handler = Callable[[Any], object]
# When it is due, and what it calls.
Timer = tuple[int, Callable[[], object]]

# turtle takes a half and three quarters of this. So a drawing is the same on every screen.
SCREEN = 1600, 800
FRAME_MS = 16
# A game with no timer of its own runs at a laptop's pace, of about one update a millisecond.
UPDATES_PER_FRAME = 16
KEY_REPEAT_MS = 400, 33
EVENTS = {
    pygame.KEYDOWN: "Key",
    pygame.KEYUP: "KeyRelease",
    pygame.MOUSEBUTTONDOWN: "Button",
    pygame.MOUSEBUTTONUP: "ButtonRelease",
    pygame.MOUSEMOTION: "Motion",
}
KEYSYMS = {key: name for name, key in values.KEYS.items() if not name.startswith("KP_")}

_roots: list["Tk"] = []


class Widget:
    """What every part of the window has."""

    grid = grid_forget = pack = place = rowconfigure = columnconfigure = nothing

    def __init__(self, master: "Widget | None" = None, **options: Any) -> None:
        self._root: Tk = master._root if master else _roots[-1] if _roots else Tk()
        self.master, self.tk, self._options = master, self._root, options
        self._handlers: dict[tuple[str, ...], list[Handler]] = {}

    def __getattr__(self, name: str) -> object:
        raise AttributeError(no_widgets(name))

    def config(self, **options: Any) -> None:
        self._options |= {name: each for name, each in options.items() if each is not None}
        if "bg" in self._options:
            values.colour(self["bg"])
        self._root.is_stale = True

    def cget(self, option: str) -> Any:
        return self._options[option]

    configure, __getitem__ = config, cget

    def bind(self, sequence: str, func: Handler, add: object = None) -> None:
        self._bind("", sequence, func, add)

    def unbind(self, sequence: str, funcid: object = None) -> None:
        self._bind("", sequence, None, None)

    def focus_force(self) -> None:
        self._root.focused = self

    focus_set = focus_force

    def after(self, ms: int, func: Callable[..., object] | None = None, *args: object) -> object:
        if not isinstance(ms, int):
            raise values.TclError(f'bad argument "{ms}": must be cancel, idle, info, or an integer')
        if func:
            timer: Timer = pygame.time.get_ticks() + ms, partial(func, *args)
            insort(self._root.timers, timer, key=lambda each: each[0])
            return timer
        if ms > 0 and not sources.current.is_hurried:
            self._root.wait(ms)
        return None

    def after_idle(self, func: Callable[..., object], *args: object) -> object:
        return self.after(0, func, *args)

    def after_cancel(self, timer: object) -> None:
        self._root.timers[:] = [each for each in self._root.timers if each is not timer]

    def update(self) -> None:
        self._root.pace()
        self._root.take_turn()

    def update_idletasks(self) -> None:
        self._root.pace()

    def mainloop(self) -> None:
        self._root.run()

    def winfo_toplevel(self) -> "Tk":
        return self._root

    def winfo_width(self) -> int:
        return (self._root.size or (int(self._options.get("width", 1)),))[0]

    def winfo_height(self) -> int:
        return (self._root.size or (int(self._options.get("height", 1)),))[-1]

    def winfo_screenwidth(self) -> int:
        return SCREEN[0]

    def winfo_screenheight(self) -> int:
        return SCREEN[1]

    def winfo_rgb(self, name: str) -> tuple[int, ...]:
        return tuple(257 * each for each in values.colour(name))

    def _bind(self, tag: str, sequence: str, func: Handler | None, add: object) -> None:
        key = tag, *values.event(sequence)
        kept = self._handlers.get(key, []) if add else []
        self._handlers[key] = [*kept, func] if func else []

    def _fire(self, tag: str, kind: str, detail: str, event: object) -> None:
        """Call the handlers of this very key or button, or else those of any."""
        find = self._handlers.get
        for handler in find((tag, kind, detail)) or find((tag, kind, ""), []):
            self._root.call_back(partial(handler, event))


class Frame(Widget):
    """turtle's canvas is in one."""


class Scrollbar(Widget):
    """It is never shown."""

    set = nothing


class Tk(Widget):
    """The window. It opens once it has a canvas, and has several one above another."""

    title = resizable = attributes = wm_attributes = iconbitmap = iconphoto = nothing
    withdraw = wm_withdraw = iconify = lift = call = nothing

    def __init__(self, *_: object, **__: object) -> None:
        self._root = self
        super().__init__(self)
        self.canvases: list[Canvas] = []
        self.timers: list[Timer] = []
        self.size: tuple[int, int] | None = None
        self.focused: Widget | None = None
        self.is_stale = self._is_closed = self._has_failed = False
        self._window: pygame.Surface | None = None
        self._frame_at = self._updates = 0
        # The canvas, item and button of a drag, and what each key that is down has typed.
        self._drag: tuple[Canvas, str, str] | None = None
        self._typed: dict[int, str] = {}
        _roots.append(self)

    def geometry(self, wanted: str = "") -> None:
        if found := re.match(r"(\d+)x(\d+)", wanted):
            self.size, self.is_stale = (max(1, int(found[1])), max(1, int(found[2]))), True

    def wm_protocol(self, name: str, func: object) -> None:
        # A page has no close button. This keeps turtle's screen for a check to read.
        self._on_close = func

    def destroy(self) -> None:
        self.show()
        self._is_closed = True

    protocol, quit = wm_protocol, destroy

    def run(self) -> None:
        """Handle events and timers, until the window is closed."""
        while self.canvases and not self._is_closed:
            self.take_turn()
            sources.current.is_idle = not self.timers
            due = self.timers[0][0] - pygame.time.get_ticks() if self.timers else FRAME_MS
            if due > 0:
                self.wait(min(due, FRAME_MS))
            elif not self._is_closed:
                self.pace()

    def wait(self, ms: int) -> None:
        """Show the picture, and let time pass."""
        self.show()
        self._frame_at, self._updates = pygame.time.get_ticks(), 0
        pygame.time.wait(ms)

    def pace(self) -> None:
        """Show the picture once a frame, however often the program updates it."""
        if self._is_closed:
            raise values.TclError("the turtle's window has been closed")
        if self.canvases:
            display.window.catch_up = self.show
            self._updates += 1
            left = self._frame_at + FRAME_MS - pygame.time.get_ticks()
            if left <= 0 or self._updates >= UPDATES_PER_FRAME:
                self.wait(max(left, 0))
                self._frame_at += max(left, 0)

    def show(self) -> None:
        """Put what has changed on the display."""
        if not (self.is_stale and self.canvases) or sources.current.is_hurried:
            return
        self.is_stale, top = False, 0
        heights = [each.winfo_height() for each in self.canvases]
        size = max(each.winfo_width() for each in self.canvases), sum(heights)
        window = pygame.display.get_surface()
        is_blank = not window or window is not self._window or window.size != size
        if not window or is_blank:
            window = self._window = pygame.display.set_mode(size)
            pygame.key.set_repeat(*KEY_REPEAT_MS)
        for canvas, height in zip(self.canvases, heights, strict=True):
            canvas._paint(window, top, is_blank=is_blank)
            top += height
        pygame.display.flip()

    def take_turn(self) -> None:
        """Handle the events that have come, and the timers that are due."""
        events = pygame.event.get() if self._window and pygame.display.get_init() else []
        for event, following in zip(events, [*events[1:], None], strict=False):
            kind = EVENTS.get(event.type, "")
            if kind.startswith("Key"):
                self._on_key(kind, event)
            # Of several moves only the last matters, or a dragged turtle would lag.
            elif kind and not (kind == "Motion" and following and following.type == event.type):
                self._on_mouse(kind, event)
        now = pygame.time.get_ticks()
        for timer in [each for each in self.timers if each[0] <= now]:
            # A timer's function may update the window, and so call the next one.
            if timer in self.timers:
                self.timers.remove(timer)
                self.call_back(timer[1])

    def call_back(self, func: Callable[[], object]) -> None:
        """Call the program. As on a desktop, an error is printed, and the program goes on."""
        try:
            if not self._is_closed:
                func()
        except Exception as error:
            if not self._is_closed:
                sys.stderr.write(failure.describe(error)["traceback"])
                # A key that is held repeats its error, and later ones often follow from the first.
                if not self._has_failed:
                    self._has_failed = True
                    host.fault(failure.as_json(error))

    def _on_key(self, kind: str, event: pygame.Event) -> None:
        char = getattr(event, "unicode", "")
        name = char if char and char.isprintable() else pygame.key.name(event.key)
        if kind == "Key":
            self._typed[event.key] = name
        name = self._typed.get(event.key, name)
        told = SimpleNamespace(keysym=KEYSYMS.get(name, name), char=char, keycode=event.key)
        for widget in dict.fromkeys([self.focused or self, self]):
            widget._fire("", kind, name, told)

    def _on_mouse(self, kind: str, event: pygame.Event) -> None:
        (x, y), button = event.pos, str(getattr(event, "button", ""))
        for canvas in self.canvases:
            if y < canvas.winfo_height() or canvas is self.canvases[-1]:
                break
            y -= canvas.winfo_height()
        if kind == "Button":
            self._drag = canvas, canvas._tag_at(x, y), button
        canvas, tag, held = self._drag or (canvas, "None", "")
        if kind == "ButtonRelease":
            self._drag = None
        told = SimpleNamespace(x=x, y=y, num=int(button or 0), widget=canvas)
        for widget, part in (canvas, tag), (canvas, ""), (self, ""):
            widget._fire(part, kind, button or held, told)


def mainloop() -> None:
    """Run the window that has a canvas."""
    for root in _roots:
        root.run()
