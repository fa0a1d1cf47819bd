"""A menu as words and places. A phone's page shows it with buttons of its own, at full size."""

from collections.abc import Sequence
from typing import NamedTuple


class Item(NamedTuple):
    """A button. Pressing it in the page clicks the canvas `at` the place where it would be."""

    words: str
    at: tuple[int, int]
    hint: str = ""
    # Only an option is chosen or not.
    is_chosen: bool | None = None


class Menu(NamedTuple):
    """Some lines, rows of options, and a row of actions, of which the first is the usual one."""

    name: str
    lines: Sequence[str] = ()
    options: Sequence[Sequence[Item]] = ()
    actions: Sequence[Item] = ()
    # False for a button beside the touch controls, while play goes on.
    is_modal: bool = True
