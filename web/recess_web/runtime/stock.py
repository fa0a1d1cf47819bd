"""Downloads the pygame-ce that Pyodide publishes, for machines that cannot compile it."""

import json
import os
import zipfile
from pathlib import Path

from recess_web import versions
from recess_web.support import cache, downloads, npm, toolchain
from recess_web.support.console import say
from recess_web.support.errors import UnavailableError

PYODIDE_DOWNLOADS = f"https://cdn.jsdelivr.net/pyodide/v{versions.PYODIDE}/full/"


def pinned() -> tuple[str, str]:
    """Return the wheel's name and SHA-256, from the lock file of the pinned Pyodide."""
    lock = json.loads((npm.node_modules() / "pyodide" / "pyodide-lock.json").read_bytes())
    entry = lock["packages"]["pygame-ce"]
    return entry["file_name"], entry["sha256"]


def package() -> Path:
    """Return a folder that holds the unpacked wheel."""
    name, sha256 = pinned()

    def fetch(folder: Path) -> None:
        wheel = download(name, sha256, folder)
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
        wheel.unlink()

    return cache.made("pygame-stock", sha256[:12], fetch)


def download(name: str, sha256: str, folder: Path) -> Path:
    """Download one file of Pyodide's distribution into a folder."""
    say(f"Downloading {name}")
    place = os.environ.get("RECESS_STOCK_URL", PYODIDE_DOWNLOADS).rstrip("/")
    try:
        downloads.download(f"{place}/{name}", folder / name)
    except UnavailableError as error:
        remedy = "RECESS_STOCK_URL can name a mirror of that folder."
        raise UnavailableError(f"{error} {toolchain.NETWORK_REMEDY} {remedy}") from None
    cache.check_hash(folder / name, sha256)
    return folder / name
