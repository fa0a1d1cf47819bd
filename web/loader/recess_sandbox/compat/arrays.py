"""`pygame.surfarray` and `sndarray`. pygame gives up on them before they or numpy have arrived."""

from importlib import import_module
from types import ModuleType

import pygame


class OnDemand(ModuleType):
    """Imports the module of its name when something is taken from it."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(import_module(self.__name__), name)


def install() -> None:
    """Put them back."""
    vars(pygame).update({name: OnDemand(f"pygame.{name}") for name in ("surfarray", "sndarray")})
