"""Stand-ins for the parts of Windows' Python that games reach for.

In the rest of what `absent.py` lists, any name can be imported, but not used.
"""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import FrameType, ModuleType, SimpleNamespace

import pygame

import sitecustomize
from recess_loader import FOLDER
from recess_sandbox.compat import absent, imports, message_boxes
from recess_sandbox.compat.message_boxes import nothing

SND_ASYNC, SND_LOOP = 1, 8
TURTLE = str(sitecustomize.LIBRARY / "turtle.py")
# What `from tkinter import *` gives, so that a widget is explained, and is no NameError.
WIDGETS = (
    "Tk Button Canvas Entry Frame IntVar Label Listbox Menu PhotoImage StringVar Text Toplevel"
)


def _beep(frequency: int, duration: int) -> None:
    _start_mixer()
    tones = import_module("recess_sandbox.compat.zero_without_numpy")
    tones.tone(frequency, duration * tones.RATE // 1000).play()
    pygame.time.wait(duration)


_playing: list[pygame.mixer.Sound] = []


def _play_sound(sound: str | None, flags: int) -> None:
    while _playing:
        _playing.pop().stop()
    _start_mixer()
    try:
        _playing.append(pygame.mixer.Sound(sound or ""))
    # Windows passes over a missing file, and a page has none of Windows' own sounds.
    except (OSError, pygame.error):
        return
    _playing[0].play(-1 if flags & SND_LOOP else 0)
    if not flags & SND_ASYNC:
        pygame.time.wait(round(1000 * _playing[0].get_length()))


def _start_mixer() -> None:
    if not pygame.mixer.get_init():
        pygame.mixer.init()


def _read_key() -> str:
    return input("(Type a key, then Enter) ")[:1] or "\r"


MODULES: dict[str, dict[str, object]] = {
    **{name: {} for name in absent.NAMES},
    "asyncio.windows_events": {"NULL": 0, "INFINITE": 0xFFFFFFFF},
    "msvcrt": {
        **dict.fromkeys(["getch", "getche"], lambda: _read_key().encode()),
        **dict.fromkeys(["getwch", "getwche"], _read_key),
        "kbhit": lambda: False,
    },
    "tkinter": {"__all__": WIDGETS.split()},
    "tkinter.messagebox": message_boxes.MESSAGEBOX,
    "tkinter.simpledialog": message_boxes.SIMPLEDIALOG,
    "winsound": {
        "Beep": _beep,
        "PlaySound": _play_sound,
        "MessageBeep": nothing,
        **{"SND_ASYNC": SND_ASYNC, "SND_LOOP": SND_LOOP, "SND_NODEFAULT": 2, "SND_NOSTOP": 16},
        **{"SND_PURGE": 64, "SND_ALIAS": 0x10000, "SND_FILENAME": 0x20000},
    },
}
# The library takes these as a sign of what it can do, so it has to look before they exist.
LOOKED_FOR_BY = {"msvcrt": ("subprocess", "getpass"), "winreg": ("mimetypes",)}


class StandIn(ModuleType):
    """A module in which any other name can be imported, and fails when it is called."""

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        if f"{self.__name__}.{name}" in MODULES:
            return import_module(f"{self.__name__}.{name}")
        if self.__name__ == "tkinter" and (found := _from_tk(name)):
            return found

        def missing(*_: object, **__: object) -> None:
            if self.__name__.startswith("tkinter"):
                raise NotImplementedError(message_boxes.no_widgets(name))
            raise NotImplementedError(f"A browser has no {self.__name__}.{name}. Do without it.")

        # A class, since a program may build its own on it.
        return type(name, (), {"__init__": missing})


def _from_tk(name: str) -> object:
    """Find one of tkinter's names. The canvas is downloaded only with turtle."""
    if "turtle" in sys.modules and not imports.is_projects(sys.modules["turtle"]):
        return import_module("recess_sandbox.tk").NAMES.get(name)
    return message_boxes.HiddenWindow if name == "Tk" else None


class Library:
    """`ctypes.windll` and all that is in it. Games use it to ask the screen's size, or its DPI."""

    def GetSystemMetrics(self, which: int) -> int:  # noqa: N802
        """Return the screen's width for 0, and its height for 1."""
        return message_boxes.screen_size()[which] if which < 2 else 0

    def MessageBoxW(self, window: object, text: str, title: str, kind: int) -> int:  # noqa: N802
        """Show a message, and answer OK."""
        message_boxes.show(title, text)
        return 1

    def __getattr__(self, name: str) -> "Library":
        return self

    def __call__(self, *_: object) -> int:
        """Do nothing, and say that it worked."""
        return 1


def _no_sockets(socket: ModuleType) -> None:
    def refuse(*_: object) -> None:
        raise OSError("A browser cannot open sockets, so play over a network does not work.")

    for name in ("connect", "bind", "sendto"):
        setattr(socket.socket, name, refuse)


def _is_project_importing() -> bool:
    frame: FrameType | None = sys._getframe(1)
    ours = _is_project_importing.__code__.co_filename
    while frame and ((file := frame.f_code.co_filename) == ours or "importlib" in file):
        frame = frame.f_back
    return not frame or file.startswith((FOLDER, TURTLE))


def _find_spec(name: str, *_: object) -> ModuleSpec | None:
    top = name.partition(".")[0]
    if name not in MODULES and not isinstance(sys.modules.get(top), StandIn):
        return None
    own_folders = [each for each in (*sys.path, FOLDER) if not each.startswith("/lib")]
    if not _is_project_importing() or (name == top and PathFinder.find_spec(name, own_folders)):
        return None
    for each in LOOKED_FOR_BY.get(name, ()):
        import_module(each)
    loader = SimpleNamespace(
        create_module=lambda spec: StandIn(name),
        exec_module=lambda module: module.__dict__.update(MODULES.get(name, {})),
    )
    return ModuleSpec(name, loader, is_package=True)  # type: ignore[arg-type]


def install() -> None:
    """Answer the project's own imports of these, unless it has a file of the same name."""
    sys.meta_path.insert(0, SimpleNamespace(find_spec=_find_spec))
    imports.after("ctypes", lambda module: vars(module).update(windll=Library()))
    imports.after("socket", _no_sockets)
