"""Packs the site's pictures and sounds for the studio, with a PNG beside each SVG."""

import io
import json
from collections import defaultdict
from pathlib import Path

import pygame
from PIL import Image

from recess.kit import assets
from recess_web.support import cache, filesets

KINDS = (".svg", ".ogg")


def files() -> dict[str, Path | bytes]:
    """List a zip for each folder of assets, and `art.json`, which says what is in them."""
    found = filesets.under(assets.FOLDER, "", *KINDS)
    # Each app's bundle carries the typeface, so a link to an edited app has to be able to name it.
    found["shared/font.ttf"] = assets.font_file()
    groups: dict[str, dict[str, Path]] = defaultdict(dict)
    for path, source in found.items():
        group, _, name = path.rpartition("/")
        groups[group][name] = source
    packed = {group: _packed(sources) for group, sources in groups.items() if group}
    index = {
        f"{group}/{name}": facts
        for group, folder in packed.items()
        for name, facts in json.loads((folder / "index.json").read_bytes()).items()
    }
    zips = {
        f"art-{group.replace('/', '-')}.zip": folder / "art.zip" for group, folder in packed.items()
    }
    return {**zips, "art.json": json.dumps(index, separators=(",", ":")).encode()}


def png(svg: Path) -> bytes:
    """Draw an SVG at its own size. Tutorials, and Pygame Zero, expect PNG files."""
    surface = pygame.image.load(svg)
    picture = Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))
    out = io.BytesIO()
    picture.save(out, "PNG")
    return out.getvalue()


def _packed(sources: dict[str, Path]) -> Path:
    def make(folder: Path) -> None:
        files: dict[str, bytes] = {}
        index: dict[str, list[int]] = {}
        for name, source in sources.items():
            forms, size = _forms(name, source)
            files |= forms
            index |= {each: [len(data), *size] for each, data in forms.items()}
        (folder / "art.zip").write_bytes(filesets.zipped(files))
        (folder / "index.json").write_text(json.dumps(index))

    return cache.made("studio-art", cache.digest(filesets.key(sources), Path(__file__)), make)


def _forms(name: str, source: Path) -> tuple[dict[str, bytes], tuple[int, ...]]:
    """Return the files that one asset gives, and a picture's width and height."""
    if source.suffix != ".svg":
        return {name: source.read_bytes()}, ()
    drawn = png(source)
    forms = {name: source.read_bytes(), f"{name.removesuffix('.svg')}.png": drawn}
    return forms, Image.open(io.BytesIO(drawn)).size
