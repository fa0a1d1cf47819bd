"""Finds the modules that an import would have found in the student's editor."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import find_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType, SimpleNamespace

from recess_loader.runner import FOLDER

# A project gets these if its code imports them, unless the build could not download them.
DOWNLOADED = ("numpy", "sqlite3", "lzma")

_fits: dict[str, Callable[[ModuleType], object]] = {}


def after(name: str, fit: Callable[[ModuleType], object]) -> None:
    """Have a module changed once it is imported, since most programs never import it."""
    _fits[name] = fit


def _find_and_fit(name: str, *_: object) -> ModuleSpec | None:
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
