"""Reads a project with the pages' own reader, `web/js/projects/`, so that all of them agree."""

from base64 import b64decode
from pathlib import Path
from typing import NamedTuple

from recess_web.support import esbuild
from recess_web.support.errors import BuildError

PYTHON = (".py", ".pyw")


class Contents(NamedTuple):
    """A project that is ready to run."""

    # By their paths from the project's top. An empty folder's ends with a slash.
    files: dict[str, bytes]
    entry: str
    title: str
    author: str
    assignment: str
    # Rows of touch controls for the left and the right thumb, as in the kit's `About`.
    touch: tuple[tuple[str, ...], tuple[str, ...]]
    touch_stick: bool
    left_out: list[str]
    # For each Python file, the files that each import runs, and under "" those that it starts.
    links: dict[str, dict[str, list[str]]]
    # Whether it may also run files that no import statement names.
    runs_any_file: bool
    # If its author's name was taken out: its file's name without it, and where a part may remain.
    public_name: str
    named_in: list[str]


def read(path: Path, *, title: str = "", publish: bool = False, names: bool = False) -> Contents:
    """Read a folder, a zip or a Python file, or raise a BuildError that says what to do.

    A Python file brings its folder, where its pictures are, unless it is read to `publish`,
    which leaves out private files too, and without `names` its author's name.
    `title` is for a project that does not give its own.
    """
    entry = ""
    if not publish and path.is_file() and path.suffix.lower() in PYTHON:
        path, entry = path.parent, path.name
    request = {
        "path": str(path),
        "title": title,
        "entry": entry,
        "publish": publish,
        "names": names,
    }
    found = esbuild.ask("projects/command.js", request)
    if "error" in found:
        raise BuildError(found["error"])
    pads = found["pads"]
    return Contents(
        files={name: b64decode(data) for name, data in found["files"].items()},
        entry=found["entry"],
        title=found["title"],
        author=found["author"],
        assignment=found.get("assignment", ""),
        touch=(tuple(pads["left"]), tuple(pads["right"])),
        touch_stick=pads["isStick"],
        left_out=found.get("leftOut", []),
        links=found["links"],
        runs_any_file=found["runsAnyFile"],
        public_name=found.get("publicName", ""),
        named_in=found.get("namedIn", []),
    )
