"""Fetches the pinned sources of pygame-ce and its C libraries.

A library comes from Debian or from upstream's release, whichever has it. Their archives differ,
so the pin is a hash of the files that we use, and nothing else is ever unpacked.
"""

import hashlib
import lzma
import os
import re
import sys
import tarfile
import zlib
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from recess_web import versions
from recess_web.runtime.compile import apt, origins
from recess_web.support import cache, downloads, filesets, index
from recess_web.support.console import say
from recess_web.support.errors import BuildError, UnavailableError, WrongHashError
from recess_web.support.processes import run
from recess_web.support.toolchain import NETWORK_REMEDY

# `pip download` would start a native build just to read the metadata.
UNEARTH = "import truststore as t; t.inject_into_ssl(); import unearth.__main__ as u; u.cli()"


def libraries(pins: Mapping[str, versions.Pin] | None = None) -> dict[str, Path]:
    """Return the folder of each library's source, whose name stands for its contents."""
    keys = {name: pin.sha256[:12] for name, pin in (pins or versions.LIBRARIES).items()}
    missing = [name for name, key in keys.items() if not cache.is_made(f"source-{name}", key)]
    with TemporaryDirectory() as work:
        if missing and apt.is_here():
            _ask_debian(missing, Path(work))
        return {
            name: cache.made(f"source-{name}", key, partial(_fetch, name, Path(work)))
            for name, key in keys.items()
        }


def sdist(name: str, pin: versions.Pin) -> Path:
    """Return the source of a package on the index."""
    version, sha256 = pin

    def fetch(folder: Path) -> None:
        say(f"Fetching the source of {name} {version}")
        indexes = [word for url in index.urls() for word in ("--index-url", url)]
        try:
            run(
                *(sys.executable, "-c", UNEARTH, "--no-binary", *indexes),
                *("--download", folder, f"{name}=={version}"),
                failure=f"Could not download the source of {name} {version}. {NETWORK_REMEDY}",
            )
        except BuildError as error:
            raise UnavailableError(str(error)) from None
        archive = folder / f"{name.replace('-', '_')}-{version}.tar.gz"
        cache.check_hash(archive, sha256)
        filesets.stage(read(archive, ".*"), folder / "source")
        archive.unlink()

    return cache.made(f"{name.partition('-')[0]}-{version}", sha256[:12], fetch) / "source"


def read(archive: Path, pattern: str) -> dict[str, bytes]:
    """Return the files that match a regular expression, by their paths in the top folder."""
    files = {}
    with tarfile.open(archive) as tar:
        for member in tar:
            name = member.name.partition("/")[2]
            if member.isfile() and re.fullmatch(pattern, name):
                files[name] = tar.extractfile(member).read()  # type: ignore[union-attr]
    return files


def digest(files: Mapping[str, bytes]) -> str:
    """Return the SHA-256 of what `sha256sum` prints for the files, in order of their names."""
    lines = (f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    return hashlib.sha256("".join(lines).encode(errors="replace")).hexdigest()


def _pin(name: str) -> versions.Pin:
    return (versions.LIBRARIES | versions.MODULES)[name]


def _ask_debian(names: list[str], work: Path) -> None:
    say(f"Fetching the sources of {', '.join(names)} from Debian")
    try:
        apt.download([origins.LIBRARIES[name].debian for name in names], work)
    except UnavailableError as error:
        say(f"{error}\nTrying upstream's releases instead.")


def _fetch(name: str, work: Path, folder: Path) -> None:
    """Fill a folder from Debian's archive in `work` if that will do, or else from upstream."""
    origin, version = origins.LIBRARIES[name], _pin(name).version
    for archive in work.glob(f"{origin.debian}_{version}[.+]*orig.tar.?z"):
        try:
            return _unpack(name, archive, folder)
        except WrongHashError:
            say(f"{archive.name} does not have the pinned files.")
    url = origin.url.format(version=version)
    archive = work / url.rpartition("/")[2]
    if mirror := os.environ.get("RECESS_SOURCES_URL"):
        url = f"{mirror.rstrip('/')}/{archive.name}"
    say(f"Downloading {url}")
    try:
        downloads.download(url, archive)
    except UnavailableError as error:
        remedy = "RECESS_SOURCES_URL can name a folder of such archives."
        raise UnavailableError(f"{error} {NETWORK_REMEDY} {remedy}") from None
    return _unpack(name, archive, folder)


def _unpack(name: str, archive: Path, folder: Path) -> None:
    origin, expected = origins.LIBRARIES[name], _pin(name).sha256
    try:
        files = read(archive, f"{origin.files}|{re.escape(origin.licence)}")
    except (tarfile.TarError, EOFError, OSError, lzma.LZMAError, zlib.error):
        files = {}
    if (actual := digest(files)) != expected:
        found = f"its files' SHA-256 is {actual}, not {expected}" if files else "it has no source"
        raise WrongHashError(
            f"{archive.name} is not the {name} that Recess pins ({found}). "
            "Build again; if this repeats, a proxy or mirror is altering it."
        )
    filesets.stage(files, folder)
