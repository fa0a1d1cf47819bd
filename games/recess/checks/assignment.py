"""Reads an assignment's folder. docs/assignments.md describes the format."""

import ast
import codecs
import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from recess.checks.verdicts import Requirement

FORMAT = 1
_PACKAGE = Path(__file__).parent.parent
# A wheel has the assignments inside the package; a checkout has them beside it.
FOLDER = _PACKAGE / "assignments"
if not FOLDER.is_dir():
    FOLDER = _PACKAGE.parent / "assignments"
KINDS = {str: "text in straight quotes", int: "a whole number", dict: "a table", list: "a list"}
TITLES = {"starter": "{}", "answer": "{}: the answer", "bugs": "{}: find the bugs"}
CLUTTER = ".", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini"


class AssignmentError(Exception):
    """An assignment's folder is not as the format says. The text is for its author."""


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
        file = folder / "assignment.toml"
        about = _read_toml(file)
        if about.get("format") != FORMAT:
            raise AssignmentError(
                f"{file} must have format = {FORMAT}, for this version of Recess."
            )
        needed = {"format": int, "title": str, "summary": str, "requirements": dict}
        _check_fields(about, str(file), needed, {"order": int, "challenges": dict, "checks": dict})
        more = {"teacher": str, "points": int}
        self.title: str = about["title"]
        self.summary: str = about["summary"]
        self.order: int = about.get("order", 100)
        self.requirements: dict[str, Requirement] = {}
        for code, fields in about["requirements"].items():
            _check_fields(fields, f"{file}, {code}", {"step": int, "text": str}, more)
            said = about.get("checks", {}).get(code, [])
            self.requirements[code] = Requirement(code, **fields, sentences=said)
        for code, fields in about.get("challenges", {}).items():
            _check_fields(fields, f"{file}, {code}", {"text": str}, more)
            self.requirements[code] = Requirement(code, None, **fields)
        if not (folder / "starter" / "main.py").is_file():
            raise AssignmentError(f"{folder} needs a folder called starter, with a main.py in it.")

    def brief(self) -> str:
        """Return the brief's Markdown."""
        return _read_text(self.folder / "brief.md")

    def checks(self) -> dict[str, bytes]:
        """Return `checks.py` and the files that it may import. Any other could be an answer."""
        beside = {file.stem: file for file in self.folder.glob("*.py")}
        found = [beside.pop("checks")] if "checks" in beside else []
        for file in found:
            found += map(beside.pop, _modules_named(file) & beside.keys())
        return {file.name: file.read_bytes() for file in sorted(found)}

    def checked(self) -> set[str]:
        """Find the requirements that have checks, by reading them. Only the sandbox runs them."""
        codes = {code for code, each in self.requirements.items() if each.sentences}
        for name in self.checks():
            nodes = _nodes(self.folder / name)
            for call in (node for node in nodes if isinstance(node, ast.Call)):
                if ast.unparse(call.func).rpartition(".")[2] != "check":
                    continue
                match call.args:
                    case [ast.Constant(str(code))]:
                        self._check_code(code, self.folder / name)
                        codes.add(code)
                    # The code is worked out, so it could be any.
                    case _:
                        codes |= self.requirements.keys()
        return codes

    def bugs(self) -> list[Bug]:
        """List the faults of the find-the-bugs version, if there is one."""
        file = self.folder / "bugs.toml"
        if not file.is_file():
            return []
        table = _read_toml(file)
        _check_fields(table, str(file), {"bugs": list}, {})
        needed = dict.fromkeys(("right", "wrong", "fails", "why"), str)
        for number, bug in enumerate(table["bugs"], 1):
            _check_fields(bug, f"{file}, bug {number}", needed, {"file": str})
            self._check_code(bug["fails"], file)
        return [Bug(**bug) for bug in table["bugs"]]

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
                raise AssignmentError(f"{self.folder / 'bugs.toml'}: {error}") from error
        return files | {"recess.toml": self._manifest(version)}

    def _manifest(self, version: str) -> bytes:
        """Write the file by which the studio and marking know a project's assignment."""
        title = TITLES[version].format(self.title)
        details = {"version": 1, "title": title, "entry": "main.py", "assignment": self.name}
        lines = (f"{key} = {json.dumps(details[key], ensure_ascii=False)}\n" for key in details)
        return "".join(lines).encode()

    def _check_code(self, code: str, file: Path) -> None:
        if code not in self.requirements:
            raise AssignmentError(f"{file} names {code}, which assignment.toml does not list.")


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


def _nodes(file: Path) -> Iterator[ast.AST]:
    try:
        return ast.walk(ast.parse(file.read_bytes()))
    except SyntaxError as error:
        raise AssignmentError(f"{file}, line {error.lineno}: SyntaxError: {error.msg}") from None


def _modules_named(file: Path) -> set[str]:
    names = set()
    for node in _nodes(file):
        match node:
            case ast.Import(aliases):
                names |= {alias.name for alias in aliases}
            case ast.ImportFrom(str(name)):
                names.add(name)
            case ast.Call(call, [ast.Constant(str(name)), *_]) if "import" in ast.unparse(call):
                names.add(name)
    return names


def _files(folder: Path) -> dict[str, bytes]:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    wanted = (path for path in paths if not any(part.startswith(CLUTTER) for part in path.parts))
    return {path.as_posix(): (folder / path).read_bytes() for path in wanted}


def _read_text(file: Path) -> str:
    if not file.is_file():
        raise AssignmentError(f"{file.parent} needs a file called {file.name}.")
    data = file.read_bytes()
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return re.sub("\r\n?", "\n", data.decode("utf-16" if is_wide else "utf-8-sig"))
    except UnicodeError:
        raise AssignmentError(f"{file} is not UTF-8. Save it again as UTF-8.") from None


def _read_toml(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_read_text(file))
    except tomllib.TOMLDecodeError as error:
        raise AssignmentError(f"{file}: {error}. Text goes in straight quotes.") from None


def _check_fields(table: Any, where: str, needed: dict[str, Any], more: dict[str, Any]) -> None:
    kinds = needed | more
    for name in needed:
        if not isinstance(table, dict) or name not in table:
            raise AssignmentError(f"{where}: {name} is missing.")
    for name, value in table.items():
        if name not in kinds:
            raise AssignmentError(f"{where}: {name} is not one of {', '.join(kinds)}.")
        if type(value) is not kinds[name]:
            raise AssignmentError(f"{where}: {name} has to be {KINDS[kinds[name]]}.")
