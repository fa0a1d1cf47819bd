"""A project's Python files, and which of them import which."""

import json
import re
import sys
from collections.abc import Collection, Iterator
from enum import IntEnum
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from recess_web.apps.projects import reader
from recess_web.support import filesets, toolchain
from recess_web.support.filesets import Files
from recess_web.support.processes import run

SURVEY = Path(__file__).with_name("survey.py")
COMPUTES_IMPORTS = re.compile(rb"import_module|__import__|runpy|spec_from_file|\bexec\(")


class Module(NamedTuple):
    """One file, and what `survey.py` found in it."""

    source: bytes
    fault_as_module: str
    fault_as_main: str
    imports: list[tuple[str, int, str]]
    scripts: list[str]
    summary: str


class Odds(IntEnum):
    """How likely it is that a failed import stops the game."""

    # In a `try`, or only for another system.
    GUARDED = 0
    # In a function, which may never be called.
    POSSIBLE = 1
    CERTAIN = 2


class Import(NamedTuple):
    """An import of something that is not in the project."""

    package: str
    file: str
    line: int
    odds: Odds


class Code:
    """The Python files of one project. `library` names the modules that the page has."""

    def __init__(self, files: Files, library: Collection[str]) -> None:
        self.modules = _survey({n: files[n] for n in files if n.lower().endswith(reader.PYTHON)})
        self.library = library
        # A path such as `parts/enemy`, for each file that Python can import. The sandbox finds a
        # module in any capitals, though the right ones come first.
        paths = {name.rpartition(".")[0].removesuffix("/__init__"): name for name in self.modules}
        self._importable = {path.lower(): name for path, name in paths.items()} | paths
        self._places: dict[str, set[PurePosixPath]] = {}
        for path in (PurePosixPath(name).with_suffix("") for name in self.modules):
            for each in (path, *path.parents[:-1]):
                self._places.setdefault(each.name, set()).add(each.parent)
                if each.name.lower() not in (*library, *sys.stdlib_module_names):
                    self._places.setdefault(each.name.lower(), set()).add(each.parent)

    def reached(self, main: str, at_least: Odds = Odds.GUARDED) -> list[str]:
        """List the files that a first file leads to, by imports of some likelihood."""
        reached = [main]
        for name in reached:
            for dotted, _, when in self.modules[name].imports:
                if _odds(when, name == main) >= at_least:
                    reached += [f for f in self._files(dotted, name, main) if f not in reached]
            if at_least < Odds.CERTAIN:
                reached += [each for each in self._started_by(name) if each not in reached]
        return reached

    def imported(self, main: str) -> set[str]:
        """Name all that is imported by the files that are sure to run."""
        modules = (self.modules[name] for name in self.reached(main, Odds.CERTAIN))
        return {dotted.partition(".")[0] for each in modules for dotted, _, _ in each.imports}

    def source(self, main: str) -> bytes:
        """Join all the code that a first file can lead to."""
        return b"\n".join(self.modules[name].source for name in self.reached(main))

    def runs_any_file(self, main: str) -> bool:
        """Tell whether the game may run files that no import statement names."""
        return bool(COMPUTES_IMPORTS.search(self.source(main)))

    def outside_imports(self, main: str) -> Iterator[Import]:
        """Yield the imports that neither the project nor the page's library answers."""
        files = {name: odds for odds in Odds for name in self.reached(main, odds)}
        for name in files:
            for dotted, line, when in self.modules[name].imports:
                package = dotted.partition(".")[0]
                if package and package not in self.library and not self._places_of(package):
                    yield Import(package, name, line, min(files[name], _odds(when, name == main)))

    def _files(self, dotted: str, importer: str, main: str) -> list[str]:
        """List the project's files that one import runs."""
        parts = dotted.lstrip(".").split(".")
        if level := len(dotted) - len(dotted.lstrip(".")):
            folders = list(PurePosixPath(importer).parents[level - 1 : level])
        else:
            folders = self._folders_with(parts[0], importer, main)
        steps = (each.joinpath(*parts[: n + 1]) for each in folders for n in range(len(parts)))
        found = (
            self._importable.get(p) or self._importable.get(p.lower()) for p in map(str, steps)
        )
        return [name for name in found if name]

    def _started_by(self, name: str) -> Iterator[str]:
        """Yield the files that one file starts as programs, as a menu starts its games."""
        commands = "\n".join(self.modules[name].scripts)
        for other in self.modules if commands else ():
            file = re.escape(PurePosixPath(other).name.lower())
            if re.search(rf'(?m)(^|[ /\\"]){file}"?$', commands):
                yield other

    def _places_of(self, package: str) -> set[PurePosixPath]:
        return self._places.get(package) or self._places.get(package.lower(), set())

    def _folders_with(self, package: str, importer: str, main: str) -> list[PurePosixPath]:
        places, first = self._places_of(package), PurePosixPath(main).parent
        if package in self.library:
            # A plain folder never hides a module of the library.
            is_hidden = first in places and str(first / package) in self._importable
            return [first] if is_hidden else []
        # A game may add any of its folders to `sys.path`. These are the likeliest.
        likely = (first, PurePosixPath(), PurePosixPath(importer).parent)
        return [each for each in (*likely, *sorted(places)) if each in places][:1]


def _odds(when: str, is_main: bool) -> Odds:
    if when == "always" or (when == "as main" and is_main):
        return Odds.CERTAIN
    return Odds.POSSIBLE if when == "if called" else Odds.GUARDED


def _survey(files: Files) -> dict[str, Module]:
    sources = [filesets.content(each) for each in files.values()]
    python = toolchain.program(toolchain.base(), "python")
    with TemporaryDirectory() as work:
        # By number, because this machine may not allow the names that the project has.
        filesets.stage({str(number): each for number, each in enumerate(sources)}, Path(work))
        output = run(python, "-I", SURVEY, work, str(len(files)), failure="Its code is unreadable.")
    found = zip(files, sources, json.loads(output), strict=True)
    return {name: Module(source, **fields) for name, source, fields in found}
