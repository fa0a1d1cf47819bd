"""Reads a class's `recess.toml`."""

import tomllib
from pathlib import Path
from typing import Any

from recess_web.support.errors import BuildError
from recess_web.support.filesets import decode

NAME = "recess.toml"
EXAMPLES = {
    str: '"words in straight quotes"',
    bool: "true or false, without quotes",
    list: 'a list of games, such as ["Star Chat"]',
}
OF_THE_CLASS = {"title": str, "answers": bool, "network": list, "names": bool}


def of_the_class() -> dict[str, Any]:
    """Read the settings in the current folder. A misspelt `answers` must not publish them."""
    file = next(filter(_is_named, sorted(Path().iterdir())), None)
    settings = _parse(file.read_bytes()) if file else {}
    # The build may be run inside a project, whose own settings mean something else.
    if "entry" in settings:
        return {}
    if unknown := sorted(settings.keys() - {*OF_THE_CLASS, "version"}):
        raise BuildError(
            f"{NAME}: there is no setting called {unknown[0]}. Use {', '.join(OF_THE_CLASS)}."
        )
    return {key: settings[key] for key in OF_THE_CLASS if settings.get(key, "") != ""}


def _is_named(path: str | Path) -> bool:
    """Tell whether a path is that of the settings. Notepad adds .txt, and Windows hides it."""
    return str(path).lower().removesuffix(".txt") == NAME


def _parse(data: bytes) -> dict[str, Any]:
    """Return the settings, having checked the type of each."""
    try:
        settings = tomllib.loads(decode(data))
    except UnicodeError:
        raise BuildError(f"{NAME} is not UTF-8. Save it again with the encoding UTF-8.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BuildError(
            f'{NAME}: {error}. Write each line like title = "Our games", with straight quotes, '
            "/ in paths, and true or false in small letters."
        ) from None
    if settings.get("version", 1) != 1:
        raise BuildError(f"{NAME} is from a later version of Recess. Update Recess.")
    for key, kind in OF_THE_CLASS.items():
        value = settings.get(key, kind())
        items = value if isinstance(value, list) else []
        if not isinstance(value, kind) or not all(isinstance(each, str) for each in items):
            raise BuildError(f"{NAME}: {key} has to be {EXAMPLES[kind]}.")
    return settings
