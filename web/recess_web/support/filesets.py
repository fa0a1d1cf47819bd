"""Sets of files by path, whose contents are on disk or in memory."""

import io
import json
import os
import unicodedata
import zipfile
from collections.abc import Mapping
from pathlib import Path

from recess_web.support import cache

# A fixed date, so that the same files give the same archive and browsers keep their copy.
FILE_TIME = 1_600_000_000
Files = Mapping[str, Path | bytes]


def decode(data: bytes, errors: str = "strict") -> str:
    """Read text by its byte order mark, or else as UTF-8. PowerShell's `>` writes UTF-16."""
    text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), errors).read()
    return unicodedata.normalize("NFC", text)


def content(source: Path | bytes) -> bytes:
    """Return the bytes of one value of a `Files`."""
    return source if isinstance(source, bytes) else source.read_bytes()


def under(folder: Path, prefix: str, *suffixes: str) -> dict[str, Path]:
    """List a folder's files, or those with some suffixes, by their paths after `prefix`."""
    files = (each for each in cache.files_in(folder) if not suffixes or each.suffix in suffixes)
    return {prefix + file.relative_to(folder).as_posix(): file for file in files}


def key(files: Files) -> str:
    """Name a set of files by their paths and contents."""
    return cache.digest(*(part for item in sorted(files.items()) for part in item))


def zipped(files: Files) -> bytes:
    """Make a zip. The same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, source in files.items():
            archive.writestr(zipfile.ZipInfo(name), content(source), zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def stage(files: Files, folder: Path) -> None:
    """Write files into a folder."""
    for name, source in files.items():
        file = folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content(source))
        os.utime(file, (FILE_TIME, FILE_TIME))
