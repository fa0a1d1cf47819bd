"""What Doodlebox asks of the page around it. The page's side is `web/js/host/files.js`."""

import re

import pygame

from recess.kit.host import PAGE, host


def room() -> tuple[int, int]:
    """Return the size, in the page's pixels, that the canvas may fill. On the desktop it is 0×0."""
    if not host.page:
        return 0, 0
    width, height = host.page.files.room().split()
    return int(width), int(height)


def says(event: pygame.Event, kind: str) -> bool:
    """Tell whether an event is the page's, and of this kind."""
    return bool(event.type == PAGE and event.kind == kind)


def wants_sprite() -> bool:
    """Tell whether the address asks for a sprite, as the studio's does."""
    return bool(host.page and host.page.files.wantsSprite)


def sprite_size() -> tuple[int, int] | None:
    """Return the size of the sprite that is being changed. A new one has none yet."""
    found = host.page and re.fullmatch(r"([1-9]\d*)x([1-9]\d*)", host.page.files.spriteSize)
    return (int(found[1]), int(found[2])) if found else None


def ask_before_leaving(is_needed: bool) -> None:
    """Have the browser ask before it closes the page, or no longer."""
    if host.page:
        host.page.files.askBeforeLeaving(is_needed)
