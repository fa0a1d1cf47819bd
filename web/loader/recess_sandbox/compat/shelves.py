"""`shelve.open`, which needs `dbm`. Pyodide has none."""

import json
from collections import UserDict
from pathlib import Path
from types import ModuleType

from recess_sandbox.compat import imports


class Database(UserDict[bytes, bytes]):
    """Writes its whole file at each change, as games seldom close a shelf."""

    def __init__(self, file: Path, is_new: bool) -> None:
        self._file = file
        stored = {} if is_new or not file.exists() else json.loads(file.read_bytes())["values"]
        self.data = {key.encode(): bytes.fromhex(value) for key, value in stored.items()}

    def __setitem__(self, key: bytes, value: bytes) -> None:
        self.data[key] = value
        self._write()

    def __delitem__(self, key: bytes) -> None:
        del self.data[key]
        self._write()

    def _write(self) -> None:
        values = {key.decode(): value.hex() for key, value in self.data.items()}
        self._file.write_text(json.dumps({"version": 1, "values": values}), encoding="utf-8")


def _fit(shelve: ModuleType) -> None:
    def open_shelf(
        filename: object, flag: str = "c", protocol: int | None = None, writeback: bool = False
    ) -> object:
        database = Database(Path(f"{filename}.shelf").absolute(), is_new=flag == "n")
        return shelve.Shelf(database, protocol, writeback)

    vars(shelve)["open"] = open_shelf


def install() -> None:
    """Get ready for `import shelve`."""
    imports.after("shelve", _fit)
