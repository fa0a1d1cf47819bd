"""Which of a project's Python files are sure to run, and what they need from outside it."""

import json
import sys
from collections.abc import Collection, Iterator
from enum import IntEnum
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from recess_web.apps.projects.reader import Contents
from recess_web.support import filesets, toolchain
from recess_web.support.filesets import Files
from recess_web.support.processes import run

SURVEY = Path(__file__).with_name("survey.py")


class Module(NamedTuple):
    """One file, and what `survey.py` found in it."""

    source: bytes
    fault_as_module: str
    fault_as_main: str
    imports: list[tuple[str, int, str]]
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

    def __init__(self, contents: Contents, library: Collection[str]) -> None:
        self.modules = _survey({name: contents.files[name] for name in contents.links})
        self.main, self.library, self._links = contents.entry, library, contents.links
        own = {part for name in self.modules for part in PurePosixPath(name).with_suffix("").parts}
        # The sandbox finds a module in any capitals, though the right ones come first.
        self._own = own | {name.lower() for name in own} - sys.stdlib_module_names

    def reached(self, at_least: Odds = Odds.GUARDED) -> list[str]:
        """List the files that the entry file leads to, by imports of some likelihood."""
        reached = [self.main]
        for name in reached:
            imports = [(each, when) for each, _, when in self.modules[name].imports]
            for dotted, when in (*imports, ("", "if called")):
                if _odds(when, name == self.main) >= at_least:
                    reached += [each for each in self._files(dotted, name) if each not in reached]
        return reached

    def imported(self) -> set[str]:
        """Name all that is imported by the files that are sure to run."""
        modules = (self.modules[name] for name in self.reached(Odds.CERTAIN))
        return {dotted.partition(".")[0] for each in modules for dotted, _, _ in each.imports}

    def source(self) -> bytes:
        """Join all the code that the entry file can lead to."""
        return b"\n".join(self.modules[name].source for name in self.reached())

    def outside_imports(self) -> Iterator[Import]:
        """Yield the imports that neither the project nor the page's library answers."""
        files = {name: odds for odds in Odds for name in self.reached(odds)}
        for name, odds in files.items():
            for dotted, line, when in self.modules[name].imports:
                package = dotted.partition(".")[0]
                is_own = self._own & {package, package.lower()}
                if package and package not in self.library and not is_own:
                    yield Import(package, name, line, min(odds, _odds(when, name == self.main)))

    def _files(self, dotted: str, importer: str) -> list[str]:
        """List the project's files that one import runs."""
        files, package = self._links[importer].get(dotted, []), dotted.partition(".")[0]
        # A module of the library is hidden only by one beside the entry file.
        beside = PurePosixPath(self.main).with_name(package or "_")
        is_hidden = {f"{beside}.py", f"{beside}/__init__.py"} & self.modules.keys()
        return files if package not in self.library or is_hidden else []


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
