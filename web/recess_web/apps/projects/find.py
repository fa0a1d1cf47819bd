"""Finds a class's projects, and gives each its address on the site."""

import os
import re
import unicodedata
import zlib
from collections.abc import Iterable
from pathlib import Path

from recess_web.apps.projects import reader
from recess_web.apps.projects.project import Project, some_of
from recess_web.support import paths
from recess_web.support.console import say
from recess_web.support.errors import BuildError

# The site's own folders.
RESERVED = ("static", "runtime", "kit")
SUFFIXES = (".zip", *reader.PYTHON)
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz")
TOOLS_FOLDERS = ("__pycache__", "__MACOSX", "node_modules")


def projects(added: Iterable[Path], classes: Iterable[Path]) -> list[Path]:
    """List what is in `games/extra/`, in each class's folder and on the command line, once each."""
    found = _inside(paths.extra_games())
    for folder in classes:
        if not folder.is_dir():
            raise BuildError(f"{folder} is not a folder. Name the folder that holds the projects.")
        found += _inside(folder)
    return list(dict.fromkeys(Path(os.path.abspath(each)) for each in (*found, *added)))  # noqa: PTH100


def sources(added: Iterable[Path], classes: Iterable[Path]) -> list[Path]:
    """List every file and folder in which a change may change a project."""
    found = [Path(os.path.realpath(each)) for each in projects(added, classes)]
    for each in found:
        found += [] if each.is_symlink() else _children(each)
    return found


def _inside(folder: Path) -> list[Path]:
    """List a folder's projects. Other archives are among them, so that they get a message."""
    suffixes = (*SUFFIXES, *OTHER_ARCHIVES)
    return [each for each in _children(folder) if each.is_dir() or each.suffix.lower() in suffixes]


def _children(folder: Path) -> list[Path]:
    """List what is in a folder, but for hidden things, tools' folders and copies of Python."""
    return [
        each
        for each in sorted(folder.glob("[!.]*"))
        if each.name not in TOOLS_FOLDERS
        if not any((each / sign).exists() for sign in ("pyvenv.cfg", "conda-meta"))
    ]


def read(path: Path, *, names: bool = False) -> Project:
    """Read a project. This needs no runtime, so a bad one is known before any long wait."""
    try:
        contents = reader.read(path, title=name(path), publish=True, names=names)
    except BuildError as error:
        return Project(path, faults=[str(error)])
    notes = _neighbours(path) if path.is_file() and path.suffix.lower() in reader.PYTHON else []
    if contents.left_out:
        notes.append(
            f"Not published: {some_of(contents.left_out)}. These are hidden, links, a tool's "
            "output, marked as ignored or not named in UTF-8. If the game uses one, rename it."
        )
    if contents.named_in:
        notes.append(f"A word of its author's name is still in {some_of(contents.named_in)}.")
    return Project(path, contents, notes=notes)


def _neighbours(file: Path) -> list[str]:
    """Point out what a single file names beside it. Taking that could publish anybody's files."""
    code = file.read_bytes().decode(errors="replace").lower()
    beside = (each.name for each in sorted(file.parent.iterdir()) if each != file)
    quoted = [(name, f"{a}{name.lower()}{b}") for name in beside for a in "\"'" for b in f"{a}/\\"]
    if names := ", ".join(dict.fromkeys(name for name, text in quoted if text in code)):
        return [f"It is published alone, without {names}. Put them in a folder together."]
    return []


def name(path: Path) -> str:
    """Name a project after its folder or file."""
    words = path.name if path.is_dir() else path.stem
    return unicodedata.normalize("NFC", words.encode(errors="replace").decode())


def address(path: Path) -> str:
    """Name a project's folder in the site: "Zoë's Maze" is at `zoe-s-maze`."""
    return _address(name(path))


def public_address(project: Project) -> str:
    """Give a project's address. Where that loses a name, a code keeps it apart from the others."""
    plain = project.contents.public_name if project.contents else ""
    if _address(plain or name(project.path)) == address(project.path):
        return address(project.path)
    return f"{_address(plain)}-{zlib.crc32(name(project.path).encode()) % 10**6}"


def _address(words: str) -> str:
    letters = unicodedata.normalize("NFKD", words.casefold())
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", plain)).strip("-") or "game"


def check_addresses(found: list[Project], ours: Iterable[str]) -> None:
    """Give a fault to each project whose address is taken."""
    owners = dict.fromkeys([*RESERVED, *ours], "the site itself")
    # Folders choose first, so that a zip never takes over an address that is already in use.
    for project in sorted(found, key=lambda each: not each.path.is_dir()):
        wanted = public_address(project)
        if wanted in owners:
            kind = "folder" if project.path.is_dir() else "file"
            project.faults.append(
                f"The name {wanted!r} is already taken by {owners[wanted]}. Rename the {kind}."
            )
        elif not project.faults:
            owners[wanted] = str(project.path)


def trust(found: list[Project], names: Iterable[str]) -> None:
    """Give the network to the projects that the class's settings name, by file or by address."""
    # In a build that is run inside a project, the settings are that project's own.
    others = [each for each in found if not Path.cwd().is_relative_to(each.path.resolve())]
    for wanted in names:
        named = [
            each
            for each in others
            if _address(wanted) == address(each.path) or wanted == each.path.name
        ]
        for project in named:
            project.is_trusted = True
        # Not a fault, or a game that had been deleted would stay on the site.
        if not named:
            say(f"recess.toml gives the network to {wanted!r}, but no game has that name.")
