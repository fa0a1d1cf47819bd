"""tkinter's message boxes, which are printed or asked in the page."""

from collections.abc import Callable
from typing import Any

import pygame


def nothing(*_: object, **__: object) -> None:
    """Stand in for a call that has no meaning in a page."""


def screen_size() -> tuple[int, int]:
    """Return the size of the player's screen."""
    pygame.display.init()
    return pygame.display.get_desktop_sizes()[0]


def no_widgets(name: str) -> str:
    """Say why a part of tkinter is missing."""
    return f"A browser has no tkinter windows, so no {name}. Use turtle or pygame."


class HiddenWindow:
    """`Tk()`, which a game makes and hides so that it can show a message box."""

    withdraw = wm_withdraw = attributes = wm_attributes = title = update = staticmethod(nothing)
    destroy = quit = lift = iconify = geometry = update_idletasks = staticmethod(nothing)

    def winfo_screenwidth(self) -> int:
        """Return the width of the player's screen."""
        return screen_size()[0]

    def winfo_screenheight(self) -> int:
        """Return the height of the player's screen."""
        return screen_size()[1]

    def __getattr__(self, name: str) -> object:
        raise AttributeError(no_widgets(name))


def _ask(title: object = "", message: object = "", prompt: object = "", **_: object) -> str:
    return input(f"{title}: {message or prompt} ".removeprefix(": "))


def show(title: object = "", message: object = "", **_: object) -> str:
    """Show a message, and wait until the player has read it."""
    _ask(title, f"{message} (Press Enter)")
    return "ok"


def _confirm(title: object = "", message: object = "", **_: object) -> bool:
    return _ask(title, f"{message} (y/n)").strip().lower().startswith("y")


def _ask_number(kind: Callable[[str], float]) -> Callable[..., float | None]:
    def ask(*arguments: object, **options: Any) -> float | None:
        least, most = options.get("minvalue"), options.get("maxvalue")
        while answer := _ask(*arguments, **options).strip():
            try:
                number = kind(answer)
            except ValueError:
                print("That is not a number of the right kind.")
                continue
            if least is not None and number < least:
                print(f"The least that is allowed is {least}.")
            elif most is not None and number > most:
                print(f"The most that is allowed is {most}.")
            else:
                return number
        return None if (usual := options.get("initialvalue")) is None else kind(usual)

    return ask


MESSAGEBOX: dict[str, object] = {
    **dict.fromkeys(["showinfo", "showwarning", "showerror"], show),
    **dict.fromkeys(["askyesno", "askokcancel", "askretrycancel", "askyesnocancel"], _confirm),
    "askquestion": lambda *words, **options: "yes" if _confirm(*words, **options) else "no",
    **{word.upper(): word for word in ("yes", "no", "ok", "cancel")},
}
SIMPLEDIALOG: dict[str, object] = {
    "askstring": _ask,
    "askinteger": _ask_number(int),
    "askfloat": _ask_number(float),
}
