"""Runs one app without a screen, and writes its `about.json` and `poster.webp` to a folder."""

import json
import sys
from importlib import import_module
from pathlib import Path

import pygame
from PIL import Image

from recess import catalogue
from recess.kit import Window
from recess.kit.host import Launch, host
from recess_web.apps import posters


def draw_scene(name: str) -> Image.Image:
    """Set the app's scene, and draw it."""
    host.launch = Launch(mode="arcade", seed=1)
    window = Window(catalogue.about(name))
    app = getattr(import_module(f"recess.{name}.app"), name.capitalize())(window)
    window.finish_loading()
    import_module(f"recess_web.scenes.{name}").pose(app)
    app.draw(window.screen)
    return Image.frombytes("RGB", window.screen.size, pygame.image.tobytes(window.screen, "RGB"))


def main(name: str, folder: Path) -> None:
    """Write both files. A student's half-made change should not stop the build for a picture."""
    about = catalogue.about(name)
    (folder / "about.json").write_text(json.dumps(about._asdict()), encoding="utf-8")
    try:
        picture = draw_scene(name)
    except Exception as error:
        print(f"{name} gets a plain picture, because posing it failed: {error!r}")
        picture = posters.title_card(about.title)
    posters.save_poster(picture, folder / "poster.webp")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
