"""Notes what the real mixer is asked to play."""

import os
import zlib
from pathlib import Path
from typing import Any

import pygame

from recess_drawing.tracing import Function, wrap


class Speakers:
    """`played` has a number for each play in the present run, equal for equal sounds."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Forget the run before."""
        self.played: list[int] = []
        # Those that were set to repeat for ever.
        self.endless: set[int] = set()
        self.music = 0


speakers = Speakers()
# Each file is decoded once for all the runs.
_samples: dict[tuple[object, bytes], bytes] = {}


class Sound(pygame.mixer.Sound):
    """Takes the place of `pygame.mixer.Sound`."""

    __module__ = pygame.mixer.Sound.__module__

    def __init__(self, *arguments: Any, **options: Any) -> None:
        key = pygame.mixer.get_init(), _content(*arguments)
        if key in _samples and not options:
            super().__init__(buffer=_samples[key])
            return
        super().__init__(*arguments, **options)
        if key[1]:
            _samples[key] = self.get_raw()


def _content(file: object = None, *_: object) -> bytes:
    is_file = isinstance(file, str | os.PathLike) and Path(file).is_file()
    return Path(file).read_bytes() if is_file else b""  # type: ignore[arg-type]


def _playing(real: Function) -> Function:
    def play(*arguments: Any, **options: Any) -> Any:
        channel = real(*arguments, **options)
        sound, *rest = arguments[1:] if isinstance(arguments[0], pygame.Channel) else arguments
        if "_number" not in vars(sound):
            sound._number = zlib.crc32(sound.get_raw())
        speakers.played.append(sound._number)
        if (rest[0] if rest else options.get("loops", 0)) < 0:
            speakers.endless.add(sound._number)
        return channel

    return play


def _loading_music(real: Function) -> Function:
    def load(*arguments: Any, **options: Any) -> None:
        real(*arguments, **options)
        speakers.music = zlib.crc32(_content(*arguments))

    return load


def _playing_music(real: Function) -> Function:
    def play(*arguments: Any, **options: Any) -> None:
        real(*arguments, **options)
        speakers.played.append(speakers.music)

    return play


def install() -> None:
    """Follow every way of playing a sound."""
    wrap(Sound, "play", _playing)
    wrap(pygame.Channel, "play queue", _playing)
    wrap(pygame.mixer.music, "load", _loading_music)
    wrap(pygame.mixer.music, "play", _playing_music)
    vars(pygame)["Sound"] = vars(pygame.mixer)["Sound"] = Sound
