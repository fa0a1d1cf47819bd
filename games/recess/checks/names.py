"""Finds the variables that a brief names, wherever a program keeps them."""

from collections.abc import Callable, Iterator, Mapping
from types import FrameType, MappingProxyType, ModuleType, SimpleNamespace
from typing import Any

from pygame.key import ScancodeWrapper

# How far to look inside objects: `app.game.score` is two deep.
DEPTH = 3
# A check may ask in every frame for a name that is nowhere. After so many misses, it is sought
# only once in as many times.
MAX_MISSES = 20
# A frame or a module, and the names that lead from it to the variables of one scope.
Route = tuple[FrameType | ModuleType, tuple[str, ...]]


class Names:
    """The variables of one run: globals, the locals of the game loop, and those of its objects."""

    def __init__(self, find_modules: Callable[[], list[ModuleType]]) -> None:
        self._find_modules = find_modules
        self._stack: list[FrameType] = []
        self._routes: dict[str, Route] = {}
        self._checked: set[str] = set()
        self._misses: dict[str, int] = {}

    def enter(self, stack: list[FrameType]) -> None:
        """Note which of the program's functions are running, as a frame ends."""
        if stack != self._stack:
            self._stack, self._checked, self._misses = stack, set(), {}

    def scope(self, name: str, fits: Callable[[Any], object]) -> Mapping[str, Any] | None:
        """Return the variables among which a name is, or None if it is nowhere.

        One whose value `fits` comes first: `images["hero"]` must not hide `self.hero`.
        """
        known = _follow(self._routes[name]) if name in self._routes else {}
        if name in self._checked and name in known and (known[name] is None or fits(known[name])):
            return known
        misses = self._misses[name] = self._misses.get(name, 0) + 1
        if misses > MAX_MISSES and misses % MAX_MISSES and name not in self._routes:
            return None
        misfit = default = None
        for route, scope in self._scopes():
            if name not in scope or _is_code(scope[name]):
                continue
            self._misses[name] = 0
            # A class's value may be only the first, until an object has its own.
            if fits(scope[name]) and isinstance(scope, MappingProxyType):
                default = default or scope
            elif fits(scope[name]):
                self._routes[name] = route
                self._checked.add(name)
                return scope
            misfit = misfit or scope
        # The function that played may have returned, to one that shows the ending.
        return default or (known if name in known else misfit)

    def variables(self) -> Iterator[tuple[str, Any]]:
        """List every variable that a check could find."""
        for _, scope in self._scopes():
            for name, value in list(scope.items()):
                if isinstance(name, str) and not name.startswith("_") and not _is_code(value):
                    yield name, value

    def functions(self, name: str) -> Iterator[Callable[..., Any]]:
        """List the functions that have a name."""
        return (scope[name] for _, scope in self._scopes() if callable(scope.get(name)))

    def _scopes(self) -> Iterator[tuple[Route, Mapping[str, Any]]]:
        functions = [frame for frame in self._stack if frame.f_code.co_name != "<module>"]
        modules = self._find_modules()
        own = {module.__name__ for module in modules}
        roots: list[FrameType | ModuleType] = [*functions, *modules]
        level: list[Route] = [(root, ()) for root in roots]
        seen = set()
        for _ in range(DEPTH):
            deeper: list[Route] = []
            for root, path in level:
                scope = _follow((root, path))
                yield (root, path), scope
                for name, value in list(scope.items()):
                    is_public = isinstance(name, str) and not name.startswith("__")
                    if is_public and id(value) not in seen and _may_hold_names(value, own):
                        seen.add(id(value))
                        deeper.append((root, (*path, name)))
            level = deeper


def fields(value: Any) -> Mapping[str, Any]:
    """Return the items of a dictionary, or the attributes of anything else."""
    if isinstance(value, dict):
        return value
    if hasattr(value, "__dict__"):
        attributes: Mapping[str, Any] = vars(value)
        return attributes
    names = getattr(value, "_fields", None) or getattr(value, "__slots__", ())
    return {name: getattr(value, name) for name in names if hasattr(value, name)}


def _follow(route: Route) -> Mapping[str, Any]:
    root, path = route
    scope: Mapping[str, Any] = root.f_locals if isinstance(root, FrameType) else vars(root)
    for name in path:
        scope = fields(scope.get(name))
    return scope


def _may_hold_names(value: object, own_modules: set[str]) -> bool:
    kind = value if isinstance(value, type) else type(value)
    return isinstance(value, dict | SimpleNamespace) or kind.__module__ in own_modules


def _is_code(value: object) -> bool:
    """Tell a module, a function or the keys' state from a variable of the same name."""
    return isinstance(value, ModuleType | ScancodeWrapper) or callable(value)
