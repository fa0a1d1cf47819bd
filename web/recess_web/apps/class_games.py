"""Gets a class's games ready for the site. None of their code runs during a build."""

import io
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from PIL import Image, ImageOps

from recess.kit import About
from recess_web.apps import posters
from recess_web.apps.entry import Entry
from recess_web.apps.projects import find, imports
from recess_web.apps.projects.code import Code, Odds
from recess_web.apps.projects.project import Project
from recess_web.apps.projects.reader import Contents
from recess_web.support import cache, filesets
from recess_web.support.console import say
from recess_web.support.errors import BuildError
from recess_web.support.filesets import Files

SCREENSHOT = re.compile(r"screenshot\.(png|jpe?g|webp)", re.IGNORECASE)
MAX_LETTERS = 160


def entry(project: Project, library: Collection[str], ours: Mapping[str, About]) -> Entry | None:
    """Check a project's code and pack it, or add to its faults and return None."""
    if not (contents := project.contents):
        return None
    try:
        code = Code(contents, library)
        _check_syntax(project, code)
        extras = imports.provide(project, contents, code)
    except BuildError as error:
        project.faults.append(str(error))
    if project.faults:
        return None
    about = _about(find.public_address(project), contents, code, ours)
    archive, poster = _archive(about.name, contents.files), _poster(project, contents)
    details = contents.entry, contents.author, extras, project.is_trusted
    return Entry(about, archive, None, poster, None, *details)


def _check_syntax(project: Project, code: Code) -> None:
    needed = code.reached(Odds.POSSIBLE)
    for name in code.reached():
        module = code.modules[name]
        if fault := module.fault_as_main if name == code.main else module.fault_as_module:
            (project.faults if name in needed else project.notes).append(f"{name}, {fault}")


def _about(name: str, contents: Contents, code: Code, ours: Mapping[str, About]) -> About:
    title = contents.title
    # A copy of an app keeps the controls of the app that it came from.
    for original, about in ours.items():
        if f"recess/{original}/main.py" in code.modules:
            return about._replace(name=name, title=title, goal=f"A new take on {about.title}.")
    goal = code.modules[contents.entry].summary[:MAX_LETTERS].encode(errors="replace").decode()
    return About(name, title, goal, (), touch=contents.touch, touch_stick=contents.touch_stick)


def _archive(name: str, files: Files) -> Path:
    """Zip the files as pygbag would, but without dropping any."""

    def make(folder: Path) -> None:
        say(f"Packing {name}")
        inside = {f"assets/{path}": source for path, source in files.items()}
        (folder / f"{name}.apk").write_bytes(filesets.zipped(inside))

    key = cache.digest(name, filesets.key(files), Path(__file__))
    return cache.made("projects", key, make) / f"{name}.apk"


def _poster(project: Project, contents: Contents) -> Path:
    for name in filter(SCREENSHOT.fullmatch, contents.files):
        try:
            return _make_poster(contents.title, contents.files[name])
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            project.notes.append(f"{name} cannot be read. Save it again as a PNG.")
    return _make_poster(contents.title, None)


def _make_poster(title: str, screenshot: bytes | None) -> Path:
    def make(folder: Path) -> None:
        if screenshot is None:
            picture = posters.title_card(title)
        else:
            picture = Image.open(io.BytesIO(screenshot), formats=("PNG", "JPEG", "WEBP", "BMP"))
        posters.save_poster(ImageOps.exif_transpose(picture), folder / "poster.webp")

    key = cache.digest(Path(posters.__file__), title if screenshot is None else screenshot)
    return cache.made("posters", key, make) / "poster.webp"
