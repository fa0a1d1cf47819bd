"""An assignment's folder, and the projects in it. docs/assignments.md describes the format.

Its requirements, brief and checks come from the pages' own reader, `web/js/assignments/`.
`recess start` needs none of them, and so needs no download.
"""

import ast
import json
import re
import tomllib
from dataclasses import dataclass, fields
from functools import cache as once
from functools import cached_property
from pathlib import Path
from typing import Any

from recess.checks.verdicts import Requirement
from recess_web.support import cache, esbuild, filesets, paths
from recess_web.support.errors import BuildError

# A wheel has the assignments inside the package; a checkout has them beside it.
FOLDER = paths.APPS / "assignments"
if not FOLDER.is_dir():
    FOLDER = paths.APPS.parent / "assignments"
TITLES = {"starter": "{}", "answer": "{}: the answer", "bugs": "{}: find the bugs"}
CLUTTER = ".", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"


@dataclass(frozen=True)
class Bug:
    """A fault to plant in the answer, and the requirement that it makes fail."""

    right: str
    wrong: str
    fails: str
    why: str
    file: str = "main.py"


class Assignment:
    """One folder of games/assignments."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder.resolve().name
        about = _read_toml(folder / "assignment.toml")
        self.title, order = str(about.get("title")), about.get("order")
        self.order = order if isinstance(order, int) else 100

    @cached_property
    def published(self) -> str:
        """Name the site's folder for its pictures, which changes when they do."""
        return f"static/{cache.digest(*self.pictures().values())}/{self.name}"

    @cached_property
    def about(self) -> dict[str, Any]:
        """Give what `readAssignment` makes of the folder."""
        return _read(self.folder, self.published, cache.digest(self.folder))

    @cached_property
    def requirements(self) -> dict[str, Requirement]:
        """Give the requirements and the challenges, by their codes."""
        return {
            each["code"]: Requirement(*(each[field.name] for field in fields(Requirement)))
            for each in self.about["requirements"]
        }

    def brief(self) -> str:
        """Return the brief's Markdown."""
        return _read_text(self.folder / "brief.md")

    def pictures(self) -> dict[str, bytes]:
        """Return the brief's pictures. An SVG could hold a script, so it is not among them."""
        found = _files(self.folder / "pictures").items()
        is_picture = re.compile(r"[^/]+\.(png|jpe?g|gif|webp)", re.IGNORECASE).fullmatch
        return {f"pictures/{name}": content for name, content in found if is_picture(name)}

    def checks(self) -> dict[str, str]:
        """Return the text of `checks.py` and of what it needs. Only the sandbox runs them."""
        return dict(self.about["checks"])

    def source(self) -> dict[str, bytes]:
        """Return what a teacher's copy of it needs besides its projects."""
        written = {name: _read_text(self.folder / name) for name in ("assignment.toml", "brief.md")}
        texts = written | self.checks()
        return {name: text.encode() for name, text in texts.items()} | self.pictures()

    def checked(self) -> set[str]:
        """Find the requirements that have checks."""
        return {each["code"] for each in self.about["requirements"] if each["isChecked"]}

    def bugs(self) -> list[Bug]:
        """List the faults of the find-the-bugs version, if there is one."""
        file = self.folder / "bugs.toml"
        try:
            listed = _read_toml(file)["bugs"] if file.is_file() else []
            return [Bug(**{key: str(bug[key]) for key in bug}) for bug in listed]
        except (KeyError, TypeError):
            needs = "right, wrong, fails and why, and may have file"
            raise BuildError(f"{file}: each [[bugs]] needs {needs}.") from None

    def versions(self) -> list[str]:
        """List the projects that it has, of "starter", "answer" and "bugs"."""
        has = {"starter": True, "answer": (self.folder / "answer").is_dir(), "bugs": self.bugs()}
        return [version for version in has if has[version]]

    def files(self, version: str) -> dict[str, bytes]:
        """Return the whole project of one of its `versions`, by path."""
        files = _files(self.folder / "starter")
        if version != "starter":
            files |= _files(self.folder / "answer")
        for bug in self.bugs() if version == "bugs" else []:
            try:
                files = planted(files, bug)
            except ValueError as error:
                raise BuildError(f"{self.folder / 'bugs.toml'}: {error}") from error
        return files | {"recess.toml": self._manifest(version)}

    def _manifest(self, version: str) -> bytes:
        """Write the file by which the studio and marking know a project's assignment."""
        title = TITLES[version].format(self.title)
        details = {"version": 1, "title": title, "entry": "main.py", "assignment": self.name}
        lines = (f"{key} = {json.dumps(details[key], ensure_ascii=False)}\n" for key in details)
        return "".join(lines).encode()


def assignments(*folders: Path) -> list[Assignment]:
    """List ours and those in more folders, in their order. A later one replaces its namesake."""
    children = (child for folder in (FOLDER, *folders) for child in sorted(folder.glob("*")))
    found = {c.name: c for c in children if c.is_dir() and not c.name.startswith(CLUTTER)}
    return sorted(map(Assignment, found.values()), key=lambda each: (each.order, each.name))


def planted(files: dict[str, bytes], bug: Bug) -> dict[str, bytes]:
    """Return a project with one fault put in."""
    text = files.get(bug.file, b"").decode().replace("\r\n", "\n")
    if text.count(bug.right) != 1:
        raise ValueError(f"the answer's {bug.file} must have {bug.right!r} exactly once.")
    return files | {bug.file: text.replace(bug.right, bug.wrong).encode()}


@once
def _read(folder: Path, published: str, digest: str) -> dict[str, Any]:
    files = _files(folder)
    # Of the projects, the reader looks only for the starter's main.py.
    wanted = [path for path in files if not re.match(r"(starter|answer)/(?!main\.py)", path)]
    request = {"folder": str(folder), "paths": wanted, "published": published}
    about = esbuild.ask("assignments/command.js", request)
    if "error" in about:
        raise BuildError(f"{folder}: {about['error']}")
    for name, source in about["checks"].items():
        try:
            ast.parse(source if name.endswith(".py") else "")
        except SyntaxError as error:
            where = f"{folder / name}, line {error.lineno}"
            raise BuildError(f"{where}: SyntaxError: {error.msg}") from None
    return about


def _files(folder: Path) -> dict[str, bytes]:
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    wanted = (path for path in found if not any(part.startswith(CLUTTER) for part in path.parts))
    return {path.as_posix(): (folder / path).read_bytes() for path in wanted}


def _read_text(file: Path) -> str:
    if not file.is_file():
        raise BuildError(f"{file.parent} needs a file called {file.name}.")
    try:
        return re.sub("\r\n?", "\n", filesets.decode(file.read_bytes()))
    except UnicodeError:
        raise BuildError(f"{file} is not UTF-8. Save it again as UTF-8.") from None


def _read_toml(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_read_text(file))
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{file}: {error}. Text goes in straight quotes.") from None
