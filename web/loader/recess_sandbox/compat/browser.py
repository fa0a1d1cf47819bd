"""`platform.window`, through which programs that were written for pygbag reach the page."""

import sys
from importlib.machinery import ModuleSpec
from typing import Any


class Storage:
    """`localStorage` as pygbag gives it: a missing key is None, not JavaScript's null."""

    def __init__(self, storage: Any) -> None:
        self._storage = storage

    def getItem(self, key: object) -> str | None:  # noqa: N802
        """Return what is stored under a key."""
        return _text_or_none(self._storage.getItem(key))

    def key(self, index: int) -> str | None:
        """Return one of the keys."""
        return _text_or_none(self._storage.key(index))

    def __getattr__(self, name: str) -> object:
        return getattr(self._storage, name)


class Window:
    """The frame's own `window`, with that storage."""

    def __init__(self, window: Any) -> None:
        vars(self).update(_window=window, localStorage=Storage(window.localStorage))

    def __getattr__(self, name: str) -> object:
        return getattr(self._window, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._window, name, value)


class PlatformFinder:
    """Adds the page to `platform` when that is imported, since most programs never do."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Import `platform` in the usual way, and add to it."""
        if name != "platform":
            return None
        sys.meta_path.remove(self)
        self._module = __import__(name)
        del sys.modules[name]
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> object:
        """Hand over the real module."""
        return self._module

    def exec_module(self, module: object) -> None:
        """Add pygbag's two names."""
        window = __import__("js")
        vars(module).update(window=Window(window), document=window.document)


def install() -> None:
    """Get ready for `import platform`."""
    sys.meta_path.insert(0, PlatformFinder())


def _text_or_none(value: object) -> str | None:
    return value if isinstance(value, str) else None
