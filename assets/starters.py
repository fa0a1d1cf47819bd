"""Makes the starters' PNG and OGG files from the apps' own art and sound.

Run `python assets/starters.py` after changing the art, and commit what it writes.
"""

import os
import shutil
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from PIL import Image

from recess.kit import art

ASSETS = Path(__file__).parent
ASSIGNMENTS = ASSETS.parent / "games" / "assignments"
SIZE = 800, 600

# For each assignment, the name in the starter and the name in the app's own folder.
PICTURES = {
    "shooter": {"player": "hero", "shot": "star", "jelly": "jelly-a", "helmet": "helmet-a"},
    "chase": {
        "knight": "knight-stand",
        "princess": "princess-stand",
        **{name: f"{name}-a" for name in ("crown", "bat", "ghost", "spider", "dragon", "coin")},
    },
    "platformer": {
        **{pose: f"hero-{pose}" for pose in ("stand", "jump", "duck", "hurt")},
        **{f"walk{n}": f"hero-walk-{n}" for n in range(1, 7)},
        **{f"{name}{n}": f"{name}-{n}" for name in ("hedgehog", "wasp") for n in range(1, 5)},
        "acorn": "acorn",
    },
    "joust": {"sphere": "sphere-big", "ruby_egg": "birds/ruby-egg", "plum_egg": "birds/plum-egg"},
    "paint": {name: name for name in ("brush", "line", "rectangle", "ellipse", "eraser", "fill")},
}
SOUNDS = {
    "adventure": "key win lose",
    "shooter": "shot pop hurt win lose",
    "chase": "catch hurt level win lose",
    "platformer": "jump hurt acorn",
    "joust": "flap bounce win",
    "paint": "pick",
}


def load(name: str) -> pygame.Surface:
    return pygame.image.load(ASSETS / f"{name}.svg")


def scene(sky: tuple[str, ...], *parts: tuple[str, int, int]) -> pygame.Surface:
    """Paint a sky, and put drawings on it by their top left corners."""
    picture = art.sky(SIZE, sky)
    for name, x, y in parts:
        picture.blit(load(name), (x, y))
    return picture


def row(name: str, y: int) -> list[tuple[str, int, int]]:
    return [(name, x, y) for x in range(0, SIZE[0], load(name).width)]


def field(name: str, sky: tuple[str, str], ground: str) -> pygame.Surface:
    picture = scene((ground, ground))
    picture.blit(art.sky((SIZE[0], 110), sky))
    picture.blit(load(name))
    return picture


def layer(name: str, top: int, copies: int = 1) -> pygame.Surface:
    """Make scenery as wide as the window, with room above it so that it is drawn at y = 0."""
    drawing = load(f"platformer/wood-{name}")
    width = SIZE[0] // copies
    picture = pygame.Surface((SIZE[0], top + drawing.height), pygame.SRCALPHA)
    for x in range(0, SIZE[0], width):
        picture.blit(pygame.transform.smoothscale(drawing, (width, drawing.height)), (x, top))
    return picture


def bird(name: str, wing_angle: int) -> pygame.Surface:
    picture = pygame.Surface((100, 100), pygame.SRCALPHA)
    wing = pygame.transform.rotozoom(load(f"joust/birds/{name}-wing"), wing_angle, 1)
    leg = load("joust/birds/leg")
    for part, middle in (leg, (44, 68)), (leg, (56, 68)), (load(f"joust/birds/{name}"), (50, 50)):
        picture.blit(part, part.get_rect(center=middle))
    picture.blit(wing, wing.get_rect(center=(46, 56)))
    return picture.subsurface(4, 6, 92, 80)


def composed() -> dict[str, pygame.Surface]:
    """Make the pictures that take more than one drawing."""
    dusk = "#1d1436", "#33235f", "#6a4c9c", "#d0608c", "#ffb070"
    stars = [("shooter/twinkle", n * 337 % 790, 20 + n * 131 % 270) for n in range(1, 17)]
    town = ("shooter/moon", 640, 60), ("shooter/cloud", 60, 250), ("shooter/town", 0, 410)
    clouds = [("platformer/cloud", x, y) for x, y in ((70, 196), (400, 150), (640, 186))]
    arena = scene(
        ("#4db4ea", "#98d5ef", "#e4f7f4", "#e4f7f4"),
        ("joust/sun", 648, 36),
        ("joust/cloud", 60, 110),
        ("joust/hills", 0, 260),
    )
    arena.fill("#b58fb0", (0, 420, 800, 38))
    for name, y in ("crowd-a", 402), ("crowd-b", 422), ("fence", 458), ("sand", 510), ("awning", 0):
        arena.blits([(load(part), (x, y)) for part, x, y in row(f"joust/{name}", y)])
    sky = scene(("#7fcbe0", "#d4e4d0", "#fff0c8", "#fff0c8"), ("platformer/sun", 410, 146), *clouds)
    wood = sky.copy()
    wood.blits([(each, (0, 0)) for each in (layer("far", 190), layer("middle", 280))])
    wood.blit(layer("ground", 496, copies=2))
    return {
        "acorns/wood": wood,
        "acorns/hedgehog": pygame.image.load_sized_svg(
            ASSETS / "platformer/hedgehog-1.svg", (108, 78)
        ),
        "acorns/acorn": pygame.image.load_sized_svg(ASSETS / "platformer/acorn.svg", (54, 63)),
        "shooter/background": scene(dusk, *stars, *town),
        "chase/meadow": field("chase/meadow", ("#6cc5e8", "#e4f6f2"), "#93d264"),
        "chase/wood": field("chase/wood", ("#1d1436", "#7657a8"), "#34687a"),
        "platformer/sky": sky,
        "platformer/far": layer("far", 190),
        "platformer/middle": layer("middle", 280),
        "platformer/near": layer("near", 0),
        "platformer/ground": layer("ground", 496, copies=2),
        "joust/arena": arena,
        **{f"joust/{name}": bird(name, -25) for name in ("ruby", "plum")},
        **{f"joust/{name}_flap": bird(name, 60) for name in ("ruby", "plum")},
    }


def save(name: str, picture: pygame.Surface) -> None:
    """Write a PNG with a palette, which is a third of the size."""
    assignment, stem = name.split("/")
    image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    if picture.get_flags() & pygame.SRCALPHA:
        image = image.quantize(method=Image.Quantize.FASTOCTREE)
    else:
        image = image.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
    image.save(place(assignment, f"images/{stem}.png"), optimize=True)


def place(assignment: str, path: str) -> Path:
    file = ASSIGNMENTS / assignment / "starter" / path
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def main() -> None:
    pygame.display.set_mode(SIZE)
    for name, picture in composed().items():
        save(name, picture)
    for app, pictures in PICTURES.items():
        for name, source in pictures.items():
            picture = load(f"{app}/{source}")
            # An egg has to rest on its own lowest pixel.
            is_egg = name.endswith("egg")
            save(
                f"{app}/{name}",
                picture.subsurface(picture.get_bounding_rect()) if is_egg else picture,
            )
    for app, sounds in SOUNDS.items():
        for name in sounds.split():
            shutil.copyfile(ASSETS / app / f"{name}.ogg", place(app, f"sounds/{name}.ogg"))


if __name__ == "__main__":
    main()
