"""Files and variables as on Windows. `web/js/sandbox/inside/paths.js` has their paths."""

import builtins
import codecs
import glob
import io
import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

DRIVERS = (b"SDL_VIDEODRIVER", b"SDL_AUDIODRIVER")
WINDOWS_DRIVERS = (b"win", b"direct", b"wasapi", b"dsound")
HOME = "/home/pyodide"


def install() -> None:
    """Fit `open`, `glob` and the variables."""
    codecs.register_error("windows", _as_on_windows)
    real_open, real_glob = io.open, glob.iglob

    @wraps(real_open)
    def open_file(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if "b" not in mode and len(arguments) < 2 and options.get("encoding") in (None, "locale"):
            options["errors"] = options.get("errors") or "windows"
        return real_open(file, mode, *arguments, **options)

    @wraps(real_glob)
    def find_files(pathname: Any, **options: Any) -> Any:
        is_text = isinstance(pathname, str)
        return real_glob(pathname.replace("\\", "/") if is_text else pathname, **options)

    vars(builtins)["open"] = vars(io)["open"] = open_file
    vars(glob).update(iglob=find_files)
    vars(os).update(getlogin=lambda: "player")
    os.environ.update(USERNAME="player", USERPROFILE=HOME, APPDATA=HOME, LOCALAPPDATA=HOME)
    os.environ.update(TEMP="/tmp")
    vars(os).update(putenv=_ignoring_drivers(os.putenv))


def make_folders() -> None:
    """Give the player the folders in which games keep scores."""
    for name in ("Documents", "Desktop"):
        Path(HOME, name).mkdir(parents=True, exist_ok=True)


def _ignoring_drivers(putenv: Callable[[bytes, bytes], None]) -> Callable[[bytes, bytes], None]:
    def put(name: bytes, value: bytes) -> None:
        if not (name in DRIVERS and value.lower().startswith(WINDOWS_DRIVERS)):
            putenv(name, value)

    return put


def _as_on_windows(error: UnicodeError) -> tuple[str, int]:
    """Read what is not UTF-8 as Windows' `open` would have, when no encoding is named."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end
