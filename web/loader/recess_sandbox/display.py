"""The window: the page scales it, gives it the full screen, and says when it should resize."""

import os
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import pygame
from pygame._sdl2 import audio, sdl2, video

from recess_drawing.surfaces import Place
from recess_sandbox import sources
from recess_sandbox.host import host
from recess_sandbox.stand_in import replace

# SDL says 0. The page cannot ask, and a plain loop keeps to its own clock on any display.
REFRESH_RATE = 60
REPORTED_FLAGS = pygame.FULLSCREEN | pygame.RESIZABLE | pygame.NOFRAME


class Window:
    """Keeps what the program asked for. SDL gets no flags, which would fight with the page."""

    def __init__(self) -> None:
        self._set_mode = pygame.display.set_mode
        self.reset()

    def reset(self) -> None:
        """Forget what a program asked for."""
        self._flags = 0
        self._asked: tuple[int, int] | None = None
        self._room = ""
        self.has_vsync = False
        # Shows a picture that turtle has put off. It is called before the program waits.
        self.catch_up: Callable[[], None] = lambda: None
        # turtle paints long after the program's call, so it keeps its own note of the lines.
        self.drawn_at: Callable[[int, int], tuple[Place, pygame.Rect] | None] | None = None

    def set_mode(
        self,
        size: Sequence[int] = (0, 0),
        flags: int = 0,
        depth: int = 0,
        display: int = 0,
        vsync: int = 0,
    ) -> pygame.Surface:
        """Stand in for `pygame.display.set_mode`."""
        if flags & pygame.OPENGL:
            raise pygame.error("OpenGL is not available in the page. Leave out pygame.OPENGL.")
        screen = self._set_mode(size, 0, depth)
        # At the start a browser would refuse: full screen needs a key press or a click.
        if self._asked and (flags ^ self._flags) & pygame.FULLSCREEN:
            host.setFullScreen(bool(flags & pygame.FULLSCREEN))
        self._set_flags(flags)
        self.has_vsync = bool(vsync)
        self._asked, self._room = self._asked or screen.size, self._room or host.room()
        host.opened()
        return screen

    def toggle_fullscreen(self) -> int:
        """Stand in for `pygame.display.toggle_fullscreen`. The picture keeps its size."""
        _need_window()
        self._set_flags(self._flags ^ pygame.FULLSCREEN)
        host.setFullScreen(self.is_fullscreen())
        return 1

    def is_fullscreen(self) -> bool:
        """Stand in for `pygame.display.is_fullscreen`."""
        return bool(self._flags & pygame.FULLSCREEN)

    def follow_page(self) -> None:
        """Give a resizable window the shape of its room in the page, once that has changed."""
        if self._flags & (pygame.RESIZABLE | pygame.SCALED) != pygame.RESIZABLE:
            return
        before, self._room = self._room, host.room()
        room = [int(side) for side in self._room.split()]
        if before == self._room or not (self._asked and all(room) and pygame.display.get_surface()):
            return
        # A small screen shrinks the picture, rather than cut off part of the game.
        zoom = max(1, self._asked[0] / room[0], self._asked[1] / room[1])
        width, height = size = round(room[0] * zoom), round(room[1] * zoom)
        self._set_mode(size)
        pygame.event.post(pygame.Event(pygame.VIDEORESIZE, size=size, w=width, h=height))
        for kind in (pygame.WINDOWSIZECHANGED, pygame.WINDOWRESIZED):
            pygame.event.post(pygame.Event(kind, x=width, y=height, window=None))

    def _set_flags(self, flags: int) -> None:
        self._flags = flags
        # The tuned runtime adds these to the screen's `get_flags`.
        os.putenv("RECESS_WINDOW_FLAGS", str(flags & REPORTED_FLAGS))


window = Window()


def _need_window() -> None:
    if not pygame.display.get_init():
        raise pygame.error("video system not initialized")
    if not pygame.display.get_surface():
        raise pygame.error("No open window")


def _get_refresh_rate() -> int:
    _need_window()
    return REFRESH_RATE


def _showing(call: Callable[..., object], find: Callable[..., Any]) -> Callable[..., None]:
    """Wrap a call that shows a picture. `find` gives its surface, from the same arguments."""

    @wraps(call)
    def show(*arguments: object, **options: object) -> None:
        source = sources.current
        # With nobody to see it, the call is made only if pygame might refuse it.
        if source.is_seen or arguments or options or find() is None:
            call(*arguments, **options)
        source.on_show(find(*arguments))
        if window.has_vsync:
            source.is_paced = True
            source.next_frame()

    return show


def install() -> None:
    """Put the window in place of the real calls."""
    display = pygame.display
    replace(
        display,
        set_mode=window.set_mode,
        toggle_fullscreen=window.toggle_fullscreen,
        is_fullscreen=window.is_fullscreen,
        get_current_refresh_rate=_get_refresh_rate,
        get_desktop_refresh_rates=lambda: [REFRESH_RATE],
    )
    for name in ("flip", "update"):
        setattr(display, name, _showing(getattr(display, name), lambda *_: display.get_surface()))

    class Window(pygame.Window):
        """pygame-ce's other kind of window."""

        __module__, __qualname__ = pygame.Window.__module__, "Window"
        flip = _showing(pygame.Window.flip, pygame.Window.get_surface)

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options)
            host.opened()

    class Renderer(video.Renderer):
        """What draws textures in such a window."""

        __module__, __qualname__ = video.Renderer.__module__, "Renderer"
        present = _showing(video.Renderer.present, lambda _: None)

    for module in pygame, pygame.window, video:
        vars(module).update(Window=Window)
    vars(video).update(Renderer=Renderer)
    # A desktop's package has its modules' names too.
    for module in audio, sdl2, video:
        vars(pygame._sdl2).update(
            {key: each for key, each in vars(module).items() if key[0] != "_"}
        )
