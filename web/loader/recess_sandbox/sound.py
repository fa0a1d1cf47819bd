"""Fits the mixer to a page, where it shares one thread with the program."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import pygame

from recess_sandbox import sources
from recess_sandbox.stand_in import replace

# A smaller buffer runs dry during an ordinary frame.
SMALLEST_BUFFER = 1024
# Where `buffer` comes among the arguments of `init` and `pre_init`.
BUFFER_ARGUMENT = 3


def install() -> None:
    """Keep the buffer large enough, and wait for fading music where SDL would spin for ever."""
    mixer, music = pygame.mixer, pygame.mixer.music
    mixer.pre_init(buffer=SMALLEST_BUFFER)
    vars(mixer).update(init=_buffered(mixer.init), pre_init=_buffered(mixer.pre_init))
    for name in ("load", "play", "unload"):
        setattr(music, name, fade.after(getattr(music, name)))
    replace(music, fadeout=fade.start)
    for module in (pygame, mixer):
        vars(module).update(quit=fade.after(module.quit))


class Fade:
    """Music that is fading out. SDL lets it finish before it loads, plays or frees any."""

    def __init__(self) -> None:
        self._fadeout = pygame.mixer.music.fadeout
        self._end = 0.0

    def reset(self) -> None:
        """Cut a fade short."""
        self._end = min(self._end, 1e-9)

    def start(self, time: int, /) -> None:
        """Stand in for `music.fadeout`."""
        self._fadeout(time)
        self._end = sources.current.now() + time / 1000

    def after(self, call: Callable[..., object]) -> Callable[..., object]:
        """Wrap a call, so that it waits for the fade."""

        @wraps(call)
        def waiting(*arguments: object, **options: object) -> object:
            if self._end and pygame.mixer.get_init():
                while sources.current.now() < self._end and pygame.mixer.music.get_busy():
                    sources.current.sleep(sources.current.poll)
                # Until the player's first key or tap a browser plays nothing, so no fade ends.
                pygame.mixer.music.stop()
            self._end = 0.0
            return call(*arguments, **options)

        return waiting


fade = Fade()


def _buffered(call: Callable[..., object]) -> Callable[..., object]:
    @wraps(call)
    def buffered(*arguments: Any, **options: Any) -> object:
        values = list(arguments)
        if len(values) > BUFFER_ARGUMENT:
            values[BUFFER_ARGUMENT] = max(values[BUFFER_ARGUMENT], SMALLEST_BUFFER)
        else:
            options["buffer"] = max(options.get("buffer", 0), SMALLEST_BUFFER)
        return call(*values, **options)

    return buffered
