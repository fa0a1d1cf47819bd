"""A program's variables as a tree.

None of the program's own code is run, not even a `__repr__`, because that could change its course.
"""

import asyncio
import sys
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from pathlib import PurePath
from types import FrameType, ModuleType
from typing import Any

import pygame
import pygame.locals

from recess_loader import FOLDER
from recess_sandbox.compat.imports import is_projects
from recess_sandbox.guard import is_own
from recess_sandbox.timing import Clock

# Joins the names that lead to a variable. `variables.js` has it too.
JOIN = "\x1f"
# Beyond what is open, this many are described, the nearest first.
MAX_CLOSED = 400
# A longer collection opens into parts of this length.
PART = 100
MAX_TEXT = 200
PLAIN = {int, float, bool, str, bytes, complex, range, type(None)}
SIDES = ("x", "y", "width", "height", "top", "bottom", "left", "right", "centerx", "centery")
ATTRIBUTES: dict[type, Iterable[str]] = {
    pygame.Rect: SIDES,
    pygame.FRect: SIDES,
    pygame.Vector2: "xy",
    pygame.Vector3: "xyz",
    pygame.Color: "rgba",
}
SELDOM_WANTED = Clock, pygame.Surface, pygame.font.FontType, pygame.mixer.SoundType
MISSING = object()
Keys = pygame.key.ScancodeWrapper
SCANCODES = {code: name[6:] for name, code in vars(pygame.locals).items() if name[:6] == "KSCAN_"}

# By a variable's path: its value in words, and whether it opens.
Tree = dict[str, tuple[str, bool]]
Reader = Callable[[Any], Any]


class Scope(dict[str, Any]):
    """Variables that belong together, but to no object."""


def own_frames(frame: FrameType | None, loop: Any = None) -> list[FrameType]:
    """List the program's functions that are running or awaiting, the innermost first."""
    frames = []
    while frame:
        frames.append(frame)
        frame = frame.f_back
    loop = loop or asyncio._get_running_loop()
    for task in asyncio.all_tasks(loop) if loop else ():
        coroutine: Any = task.get_coro()
        while frame := getattr(coroutine, "cr_frame", None):
            frames[:0] = [] if frame in frames else [frame]
            coroutine = coroutine.cr_await
    return [frame for frame in frames if is_own(frame.f_code)]


def own_modules() -> list[ModuleType]:
    """List the program's modules, the main one first."""
    return _find_modules(sys.modules["__main__"], len(sys.modules))


@lru_cache(maxsize=1)
def _find_modules(main: ModuleType, _: int) -> list[ModuleType]:
    return [main, *(each for each in sys.modules.values() if is_projects(each) and each != main)]


def place_of(frame: FrameType | None) -> tuple[str, int] | None:
    """Return the innermost line that the student wrote. A copy of an app also has the kit."""
    while frame:
        if name := _own_file(frame.f_code.co_filename):
            return name, frame.f_lineno
        frame = frame.f_back
    return None


@cache
def _own_file(path: str) -> str:
    is_written = path.startswith(FOLDER) and not path.startswith(f"{FOLDER}recess/kit/")
    return path.removeprefix(FOLDER) if is_written else ""


def scopes(frames: list[FrameType]) -> dict[str, Any]:
    """Return the top of the tree: the running functions, the main file's names, and other files."""
    main, *others = own_modules()
    written = (each for each in reversed(frames) if _own_file(each.f_code.co_filename))
    functions = (each for each in written if each.f_locals is not each.f_globals)
    files = Scope({each.__name__: each for each in others})
    return {
        **{f"in {each.f_code.co_qualname}()": each for each in functions},
        "globals": main,
        **({"other files": files} if files else {}),
    }


def _or_else(nothing: object) -> Callable[[Reader], Reader]:
    """Have a value that cannot be read, such as one that is half made, not end the program."""

    def guarded(read: Reader, value: Any) -> Any:
        try:
            return read(value)
        except Exception:
            return nothing

    return lambda read: partial(guarded, read)


@_or_else(())
def members_of(value: Any) -> Any:
    """Return what is inside a value, as a mapping or a sequence. It is not a copy, if it can be."""
    kind = type(value)
    if kind in PLAIN or kind in (Clock, Keys):
        return ()
    if (actor := sys.modules.get("pgzero.actor")) and issubclass(kind, actor.Actor):
        rect, (across, down) = vars(value)["_rect"], vars(value)["_anchor"]
        return {"x": rect.x + across, "y": rect.y + down, **vars(value)}
    if kind in ATTRIBUTES:
        return {name: getattr(value, name) for name in ATTRIBUTES[kind]}
    if kind is FrameType:
        return value.f_locals
    if kind in (dict, list, tuple, deque, Scope):
        return value
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return dict(zip(kind._fields, value, strict=False))
    if issubclass(kind, pygame.sprite.AbstractGroup):
        return list(vars(value).get("spritedict", ()))
    if issubclass(kind, dict):
        return dict(dict.items(value))
    for base in list, tuple, deque, set, frozenset:
        if issubclass(kind, base):
            return list(base.__iter__(value))
    if kind.__dictoffset__:
        return object.__getattribute__(value, "__dict__")
    slots = (name for each in kind.__mro__ for name in vars(each).get("__slots__", ()))
    return {name: getattr(value, name, MISSING) for name in slots}


def children_of(value: Any) -> list[tuple[str, Any, Any]]:
    """List the name, the key and the value of each thing that is inside a value."""
    members = members_of(value)
    if not isinstance(members, Mapping):
        return [(f"[{index}]", index, each) for index, each in enumerate(members)]
    if issubclass(type(value), dict) and type(value) is not Scope:
        names = (
            in_words(key) if _is_plain(key) else f"{in_words(key)} {index}"
            for index, key in enumerate(members)
        )
        return [(f"[{name}]", *item) for name, item in zip(names, members.items(), strict=True)]
    # A sprite keeps its `rect` as `_Sprite__rect`.
    named = (
        (str(key).rpartition("__")[2], key, each)
        for key, each in members.items()
        if type(value) is Scope or _is_variable(str(key), each)
    )
    return sorted(named, key=lambda child: _is_minor(child[0], child[2]))


def _is_variable(name: str, value: object) -> bool:
    if name.startswith("__") or name == "_Sprite__g" or value is MISSING:
        return False
    if callable(value) or type(value) is ModuleType:
        return False
    # `from pygame.locals import *` brings hundreds of names, and Pygame Zero its own.
    brought = pygame.locals, sys.modules.get("pgzero.builtins")
    return all(getattr(module, name, MISSING) is not value for module in brought)


def _is_minor(name: str, value: Any) -> bool:
    first = value[0] if type(value) in (list, tuple) and value else value
    return name.isupper() or name[:1] == "_" or issubclass(type(first), SELDOM_WANTED)


def _is_plain(value: Any) -> bool:
    kind = type(value)
    if kind in (list, tuple):
        return len(value) <= 6 and all(type(each) in PLAIN for each in value)
    return kind in PLAIN


@_or_else("?")
def in_words(value: Any) -> str:
    """Write a value on one line."""
    kind = type(value)
    if kind is Keys:
        held = (SCANCODES.get(code, "?") for code, on in enumerate(tuple.__iter__(value)) if on)
        return f"held: {', '.join(held) or 'none'}"
    if kind is float:
        return repr(round(value, 6))
    if kind in (str, bytes):
        return repr(value[:MAX_TEXT]) + "…" * (len(value) > MAX_TEXT)
    if kind is int and value.bit_length() > 3 * MAX_TEXT:
        return "a huge number"
    if kind in (list, tuple) and _is_plain(value):
        return ("[{}]" if kind is list else "({})").format(", ".join(map(in_words, value)))
    if kind in PLAIN or kind in ATTRIBUTES or kind.__module__ in ("datetime", "decimal", "numpy"):
        return repr(value)[:MAX_TEXT]
    if kind in (FrameType, ModuleType, Scope):
        return ""
    if issubclass(kind, pygame.Surface):
        return "{} {}×{}".format(kind.__name__, *pygame.Surface.get_size(value))
    if issubclass(kind, PurePath):
        return PurePath.__str__(value)
    if "_member_map_" in vars(kind):
        return f"{kind.__name__}.{value._name_}"
    return f"{kind.__name__} of {len(members_of(value))}" if is_many(kind) else kind.__name__


def is_many(kind: type) -> bool:
    """Tell whether a class is a collection."""
    many = list, tuple, dict, deque, set, frozenset, pygame.sprite.AbstractGroup
    return issubclass(kind, many) and not hasattr(kind, "_fields")


def _in_parts(children: list[tuple[str, Any, Any]]) -> list[tuple[str, Any]]:
    if len(children) <= PART:
        return [(name, value) for name, _, value in children]
    parts = (children[start : start + PART] for start in range(0, len(children), PART))
    return [
        (f"{PART * index}…", Scope({name: value for name, _, value in part}))
        for index, part in enumerate(parts)
    ]


def describe(top: Mapping[str, Any], opened: Iterable[str]) -> Tree:
    """Describe all that is open, and some of what is not, so that it can be opened at once."""
    opened = {*opened, *(name for name in top if name != "other files")}
    tree: Tree = {}
    closed: deque[tuple[str, Any]] = deque()

    def add(path: str, value: Any) -> None:
        opens = len(members_of(value)) > 0
        tree[path] = in_words(value), opens
        if path in opened:
            add_children(path, value)
        elif opens:
            closed.append((path, value))

    def add_children(path: str, value: Any) -> None:
        for name, each in _in_parts(children_of(value)):
            add(f"{path}{JOIN}{name}", each)

    for name, value in top.items():
        add(name, value)
    most, seen = len(tree) + MAX_CLOSED, set()
    # What is deep was opened on purpose, so it is likely to be opened further.
    closed = deque(sorted(closed, key=lambda each: -each[0].count(JOIN)))
    while closed and len(tree) < most:
        path, value = closed.popleft()
        if id(value) not in seen and len(members_of(value)) <= MAX_CLOSED:
            seen.add(id(value))
            add_children(path, value)
    return tree
