"""Gives a game that was written for pygbag what pygbag would."""

import asyncio
import sys
from pathlib import Path
from types import ModuleType

import pygame

TWIN = "-pygbag"


def install(project: Path) -> None:
    """Add `pygbag.aio`, and find `beep-pygbag.ogg` as `beep.ogg`, the name that pygbag gives it."""
    pygbag = ModuleType("pygbag")
    vars(pygbag).update(__path__=[], aio=asyncio)
    sys.modules.update({"pygbag": pygbag, "pygbag.aio": asyncio})
    for twin in list(project.rglob(f"*{TWIN}.*")):
        plain = twin.with_name(twin.name.replace(f"{TWIN}.", "."))
        if not plain.exists():
            plain.symlink_to(twin)


def start_fonts(source: bytes) -> None:
    """Spare a game for pygbag, whose loop is always `async`, the call of `pygame.init`."""
    if b"asyncio" in source:
        pygame.font.init()
