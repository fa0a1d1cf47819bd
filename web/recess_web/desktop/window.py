"""Shows the replay of a check in a window, with what the check is doing."""

import queue
import threading
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pygame

from recess_web.support.errors import BuildError

BAR = 56
INK, CREAM, SUN = "#2b1b3d", "#fff4dc", "#ffc94a"


def show(pictures: Iterator[dict[str, Any]]) -> None:
    """Show each picture as it comes, and the last until the window is closed."""
    arrived: queue.Queue[dict[str, Any]] = queue.Queue(2)

    def receive() -> None:
        with suppress(BuildError, ValueError):
            for picture in pictures:
                arrived.put(picture)

    threading.Thread(target=receive, daemon=True).start()
    pygame.font.init()
    window, font = pygame.display.set_mode((800, 600 + BAR)), pygame.Font(None, 22)
    while not pygame.event.get(pygame.QUIT):
        pygame.event.clear(pump=False)
        with suppress(queue.Empty):
            _draw(window, font, **arrived.get(timeout=0.05))
        pygame.display.flip()


def _draw(
    window: pygame.Surface, font: pygame.Font, pixels: str, width: int, caption: str, keys: str
) -> None:
    content = b64decode(pixels)
    window.blit(pygame.image.frombytes(content, (width, len(content) // 4 // width), "RGBA"))
    bar = window.fill(INK, (0, 600, 800, BAR))
    window.blit(font.render(caption, True, CREAM, None, 670 if keys else 780), bar.move(10, 5))
    label = font.render(keys, True, SUN)
    window.blit(label, label.get_rect(topright=(790, bar.top + 5)))
