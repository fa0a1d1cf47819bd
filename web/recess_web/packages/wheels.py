"""Downloads packages, from the package index or from Pyodide, into the cache."""

import json
import shutil
import tarfile
import zipfile
from functools import lru_cache
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from recess_web import versions
from recess_web.packages import from_source
from recess_web.packages.known import KNOWN, ONLY_SOURCE
from recess_web.runtime import stock
from recess_web.support import cache, index, npm
from recess_web.support.console import say
from recess_web.support.errors import BuildError, UnavailableError
from recess_web.support.toolchain import NETWORK_REMEDY

MOST_BYTES = 100_000_000


@lru_cache
def lock() -> dict[str, Any]:
    """Read Pyodide's list of the packages that it distributes."""
    file = npm.node_modules() / "pyodide" / "pyodide-lock.json"
    listed: dict[str, Any] = json.loads(file.read_bytes())
    return listed | {"packages": {canonicalize_name(k): v for k, v in listed["packages"].items()}}


def pinned(name: str) -> Path:
    """Return the file of a well-known package."""
    version, sha256, _ = KNOWN[name]

    def fetch(folder: Path) -> None:
        wanted = Requirement(f"{name}=={version}")
        cache.check_hash(_download(wanted, folder, is_source=name in ONLY_SOURCE), sha256)

    return _only_file(cache.made("wheels", sha256[:12], fetch))


def newest(wanted: Requirement) -> Path:
    """Return the best wheel that suits the page. Later builds keep to the same one."""
    key = cache.digest(wanted.name, str(wanted.specifier), versions.PYODIDE, *index.urls())
    return _only_file(cache.made("wheels", key, lambda folder: _download(wanted, folder)))


def from_pyodide(name: str) -> Path:
    """Return a file of Pyodide's distribution, checked against the hash in its lock file.

    If that cannot be downloaded, the few packages that can be compiled here are.
    """
    entry = lock()["packages"][name]

    def fetch(folder: Path) -> None:
        stock.download(entry["file_name"], entry["sha256"], folder)

    key = entry["sha256"][:12]
    try:
        if cache.is_made("wheels", key) or not from_source.is_made(name):
            return _only_file(cache.made("wheels", key, fetch))
    except UnavailableError:
        if not from_source.is_allowed(name):
            raise
    return from_source.wheel(name)


def unpack(file: Path, folder: Path) -> None:
    """Install a package by copying its files, which is all that a wheel needs."""
    if file.name.endswith(".tar.gz"):
        return _unpack_source(file, folder)
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(each.file_size for each in archive.infolist()) > MOST_BYTES:
                raise BuildError(f"{file.name} unpacks to more than the limit of 100 MB.")
            # This keeps every path inside the folder.
            archive.extractall(folder)
    except zipfile.BadZipFile as error:
        raise BuildError(f"{file.name} is damaged ({error}).") from None
    for data in folder.glob("*.data"):
        for library in data.glob("p*lib"):
            shutil.copytree(library, folder, dirs_exist_ok=True)
        shutil.rmtree(data)
    return None


def _unpack_source(file: Path, folder: Path) -> None:
    top = file.name.removesuffix(".tar.gz")
    module = f"{top.partition('-')[0]}/__init__.py"
    places = {module: module, "PKG-INFO": f"{top}.dist-info/METADATA"}
    places["LICENSE.txt"] = f"{top}.dist-info/LICENSE.txt"
    with tarfile.open(file) as archive:
        for name, place in places.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            if source := archive.extractfile(f"{top}/{name}"):
                (folder / place).write_bytes(source.read())


def _only_file(folder: Path) -> Path:
    return next(cache.files_in(folder))


def _download(wanted: Requirement, folder: Path, *, is_source: bool = False) -> Path:
    import truststore
    from unearth import PackageFinder, TargetPython

    truststore.inject_into_ssl()
    major, minor = map(int, versions.PYTHON.split("."))
    abi, platform = lock()["info"]["abi_version"], lock()["info"]["platform"]
    platforms = [f"{each}_wasm32" for each in (f"pyemscripten_{abi}", f"pyodide_{abi}", platform)]
    finder = PackageFinder(
        index_urls=index.urls(),
        target_python=TargetPython((major, minor), [f"cp{major}{minor}"], "cp", platforms),
        no_binary=[wanted.name] if is_source else [],
        only_binary=[] if is_source else [wanted.name],
    )
    say(f"Downloading {wanted}")
    try:
        best = finder.find_best_match(wanted).best
        file = best and finder.download(best.link, folder)
    # The errors of unearth and of its HTTP client have no common base class.
    except Exception as error:
        raise BuildError(f"Could not download {wanted} ({error}). {NETWORK_REMEDY}") from None
    if not file:
        raise BuildError(
            f"The package index has no wheel of {wanted} that is pure Python or made for Pyodide. "
            "Check its name and version, and the network."
        )
    # A wheel that is on this machine already is left where it is.
    return file if file.parent == folder else Path(shutil.copy(file, folder))
