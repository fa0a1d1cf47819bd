"""Tk's canvas: a pile of numbered items. Each method does what Tk's of that name does."""

import sys
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from pygame import Rect, Surface

from recess_drawing.surfaces import Place
from recess_sandbox import display
from recess_sandbox.compat.message_boxes import nothing
from recess_sandbox.host import host
from recess_sandbox.tk import values
from recess_sandbox.tk.items import Item
from recess_sandbox.tk.painter import Painter
from recess_sandbox.tk.values import ZOOM
from recess_sandbox.tk.widgets import Handler, Widget

DEFAULTS = {"fill": "", "outline": "", "width": 1, "text": "", "font": "Arial", "image": ""}
KINDS = "line", "polygon", "text", "image"


def _creator(kind: str) -> Callable[..., int]:
    def create(canvas: "Canvas", *coords: Any, **options: Any) -> int:
        ink = {} if kind == "image" else {"fill": "black"}
        item = Item(kind, [], {}).changed(_numbers(coords), DEFAULTS | ink | _checked(options))
        canvas._items[number := next(canvas._numbers)] = item
        canvas._root.is_stale = True
        return number

    return create


class Canvas(Widget):
    """There are no scroll bars: it shows the middle of its scroll region."""

    xview = yview = xview_moveto = yview_moveto = nothing

    def __init__(self, master: Widget | None = None, **options: Any) -> None:
        super().__init__(master, **{"width": 378, "height": 265, "bg": "#d9d9d9", **options})
        # From the bottom of the pile to the top.
        self._items: dict[int, Item] = {}
        self._numbers = count(1)
        self._painter: Painter | None = None
        self._root.canvases.append(self)

    create_line, create_polygon, create_text, create_image = map(_creator, KINDS)

    def coords(self, tag: int, *coords: Any) -> list[float]:
        if not (item := self._items.get(tag)):
            return []
        if coords and (numbers := _numbers(coords)) != item.coords:
            self._items[tag], self._root.is_stale = item.changed(numbers, item.options), True
        return list(self._items[tag].coords)

    def itemconfigure(self, tag: int, **options: Any) -> None:
        if (item := self._items.get(tag)) and not options.items() <= item.options.items():
            self._items[tag] = item.changed(item.coords, item.options | _checked(options))
            self._root.is_stale = True

    itemconfig = itemconfigure

    def itemcget(self, tag: int, option: str) -> str:
        return str(self._items[tag].options[option])

    def type(self, tag: int) -> str | None:
        return self._items[tag].kind if tag in self._items else None

    def bbox(self, tag: int) -> tuple[int, ...]:
        rect = self._items[tag].rect
        return tuple(side // ZOOM for side in (*rect.topleft, *rect.bottomright))

    def find_all(self) -> tuple[int, ...]:
        return tuple(self._items)

    def delete(self, tag: int | str) -> None:
        for each in list(self._items) if tag == "all" else [tag]:
            self._items.pop(each, None)  # type: ignore[arg-type]
        self._root.is_stale = True

    def tag_raise(self, tag: int) -> None:
        if tag in self._items:
            self._items[tag], self._root.is_stale = self._items.pop(tag), True

    def tag_lower(self, tag: int) -> None:
        if tag in self._items:
            self._items, self._root.is_stale = {tag: self._items.pop(tag), **self._items}, True

    def tag_bind(
        self, tag: int | list[int], sequence: str, func: Handler, add: object = None
    ) -> None:
        # A turtle of several polygons has a list, which Tk takes for a tag that nothing has.
        self._bind(str(tag), sequence, func, add)

    def tag_unbind(self, tag: int, sequence: str) -> None:
        self._bind(str(tag), sequence, None, None)

    def canvasx(self, x: float) -> float:
        return float(x + self._view().x)

    def canvasy(self, y: float) -> float:
        return float(y + self._view().y)

    def _view(self) -> Rect:
        width, height = self.winfo_width(), self.winfo_height()
        left, top, right, bottom = self._options.get("scrollregion", (0, 0, width, height))
        return Rect((left + right - width) // 2, (top + bottom - height) // 2, width, height)

    def _tag_at(self, x: float, y: float) -> str:
        x, y = self.canvasx(x), self.canvasy(y)
        return str(next((n for n, item in reversed(self._items.items()) if item.is_at(x, y)), None))

    def _paint(self, window: Surface, top: int, *, is_blank: bool) -> None:
        look = self._view(), values.colour(self["bg"])
        if is_blank or not self._painter or (self._painter.view, self._painter.background) != look:
            self._painter = Painter(*look)
        # Pointing at the window shows turtle's own coordinates.
        if screen := sys.modules["turtle"].Turtle._screen:
            host.setAxes(-look[0].x, -look[0].y, screen.xscale, -screen.yscale)
        items = list(self._items.values())
        self._painter.paint(items, window, top)
        display.window.drawn_at = partial(_drawn_at, items, look[0].move(0, -top))


def _drawn_at(items: list[Item], view: Rect, x: int, y: int) -> tuple[Place, Rect] | None:
    for item in reversed(items):
        if found := item.drawn_at(x + view.x, y + view.y):
            return found[0], found[1].move(-view.x, -view.y)
    return None


def _numbers(coords: tuple[Any, ...]) -> list[float]:
    flat = coords[0] if len(coords) == 1 else coords
    return list(map(values.number, flat))


def _checked(options: dict[str, Any]) -> dict[str, Any]:
    """Complain now, on the student's line, and not when the item is painted."""
    for name in "fill", "outline":
        if options.get(name):
            values.colour(options[name])
    if "font" in options:
        values.font(options["font"])
    values.number(options.get("width", 1))
    return options
