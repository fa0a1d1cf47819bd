"""Finds the modules that an import would have found in the student's editor."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType, SimpleNamespace

from recess_loader import FOLDER

# A project gets these if its code imports them, unless the build could not download them.
DOWNLOADED = ("numpy", "sqlite3", "lzma", "turtle")

# On Windows these are built in or loaded first, so a file with such a name is never imported.
ALWAYS_PYTHONS = (
    "abc array atexit binascii builtins cmath codecs encodings errno faulthandler gc io itertools"
    " marshal math mmap os site stat sys time zlib pygame"
)
# Pure Python that remembers a game, and so has to be imported again for the next.
HAS_STATE = ("pgzero", "pgzrun", "pygame_gui", "pygame_menu", "turtle", "recess_sandbox.tk")

# The library's modules that the project's own files have displaced.
_displaced: dict[str, ModuleType] = {}
_own: dict[str, Path] = {}
_fits: dict[str, Callable[[ModuleType], object]] = {}


def after(name: str, fit: Callable[[ModuleType], object]) -> None:
    """Have a module changed once it is imported, since most programs never import it."""
    _fits[name] = fit


def prefer_own_modules(entry: Path | None) -> None:
    """Let the files beside an entry win over the library, whatever the runner has imported."""
    sys.modules.update(_displaced)
    _displaced.clear()
    _own.clear()
    for each in entry.parent.iterdir() if entry else ():
        is_module = each.suffix == ".py" or (each / "__init__.py").is_file()
        is_usual = each.stem in ALWAYS_PYTHONS.split() or each.stem.startswith("_")
        if is_module and not is_usual and each != entry:
            _own[each.stem] = each.parent
    for name in [name for name in sys.modules if name.partition(".")[0] in _own]:
        _displaced[name] = sys.modules.pop(name)


@contextmanager
def afresh() -> Iterator[None]:
    """Let a file import the project's modules again, as a new Python would."""

    def take_out() -> dict[str, ModuleType]:
        names = [
            name
            for name, module in sys.modules.items()
            if name.startswith(HAS_STATE) or is_projects(module)
        ]
        return {name: sys.modules.pop(name) for name in names}

    main, folder, path, arguments = sys.modules["__main__"], Path.cwd(), list(sys.path), sys.argv
    modules = take_out()
    try:
        yield
    finally:
        take_out()
        sys.modules.update(modules, __main__=main)
        os.chdir(folder)
        sys.path[:], sys.argv = path, arguments


def is_projects(module: object) -> bool:
    """Tell whether a module is one of the project's files."""
    return str(getattr(module, "__dict__", {}).get("__file__")).startswith(FOLDER)


def _find_and_fit(name: str, *_: object) -> ModuleSpec | None:
    if name in _own:
        return PathFinder.find_spec(name, [str(_own[name])])
    fit = _fits.pop(name, None)
    spec = find_spec(name) if fit else None
    if fit and spec and spec.loader:
        load = spec.loader.exec_module
        vars(spec.loader)["exec_module"] = lambda module: (load(module), fit(module))
    return spec


def _find_in_project(name: str, path: Sequence[str] | None, *_: object) -> ModuleSpec | None:
    """Look in any capitals, for `.pyw` too, and at the project's top, as PyCharm does."""
    last = name.rpartition(".")[2].lower()
    for folder in (Path(each).absolute() for each in path or [*sys.path, FOLDER]):
        if not (folder.is_relative_to(FOLDER) and folder.is_dir()):
            continue
        for each in folder.iterdir():
            if each.name.lower() == last and each.is_dir():
                return _package(name, each)
            # A file called Turtle.py that imports turtle does not mean itself.
            if each.name.lower() in (f"{last}.py", f"{last}.pyw") and not _is_running(each):
                return spec_from_file_location(name, each, loader=SourceFileLoader(name, str(each)))
    return None


def _is_running(file: Path) -> bool:
    return getattr(sys.modules["__main__"], "__file__", None) == str(file)


def _package(name: str, folder: Path) -> ModuleSpec | None:
    if (first := folder / "__init__.py").exists():
        return spec_from_file_location(name, first)
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    return spec


def _explain(name: str, *_: object) -> None:
    """Say what to do, where Pyodide would advise an installer that the page does not have."""
    if name in DOWNLOADED:
        raise ModuleNotFoundError(
            f"No module named {name!r}. If the program says `import {name}`, then this site was "
            "built without it. Tell whoever made the site.",
            name=name,
        )


def install() -> None:
    """Add the finders. Those at the end are asked only when all else has failed."""
    sys.meta_path.insert(0, SimpleNamespace(find_spec=_find_and_fit))
    sys.meta_path += [SimpleNamespace(find_spec=each) for each in (_find_in_project, _explain)]
