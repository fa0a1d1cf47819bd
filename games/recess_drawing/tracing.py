"""Wraps pygame's real drawing calls, to tell what was drawn where."""

import gc
import os
from collections import deque
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any

import pygame
from pygame import Rect, Surface

from recess_drawing.screen import screen
from recess_drawing.surfaces import MAX_STROKES, Origin, trace

SHAPES = "rect circle aacircle ellipse polygon arc line lines aaline aalines"
TRANSFORMS = "flip scale smoothscale scale_by smoothscale_by scale2x rotate rotozoom"
COPIERS = "copy __copy__ convert convert_alpha premul_alpha"
READERS = "get_at get_at_mapped get_bounding_rect"
WRITERS = "set_at set_alpha set_colorkey set_clip set_palette scroll lock get_view get_buffer"
MUTABLE = {list, Rect, pygame.FRect, pygame.Vector2, pygame.Color}

Function = Callable[..., Any]
_real_copy = Surface.copy
# The owner and the name of each function that has been wrapped, and what it was.
_wrapped: list[tuple[Any, str, Function]] = []


def wrap(owner: Any, names: str, make: Callable[[Function], Function]) -> None:
    """Wrap functions of a module or a class, even of one that is written in C."""
    for name in names.split():
        real = getattr(owner, name)
        _wrapped.append((owner, name, real))
        _put(owner, name, wraps(real)(make(real)))


def _put(owner: Any, name: str, function: Function) -> None:
    if not isinstance(owner, type):
        vars(owner)[name] = function
        return
    gc.get_referents(vars(owner))[0][name] = function
    # Code remembers the methods that it has looked up, until their class changes. This is the
    # one change that a class from C allows.
    vars(type)["__abstractmethods__"].__set__(owner, frozenset())


def install() -> None:
    """Follow every way of making a picture, and of reading one."""
    import pygame.freetype
    import pygame.gfxdraw

    _wrapped.clear()
    for module in pygame.transform, pygame.image, pygame.mask, pygame.pixelcopy:
        wrap(module, _functions(module), _reading)
    wrap(pygame.mask.Mask, "to_surface", _reading)
    wrap(Surface, READERS, _reading)
    wrap(Surface, WRITERS, _writing)
    wrap(Surface, COPIERS, _copying)
    wrap(Surface, "subsurface", _dividing)
    wrap(Surface, "blit", _blitting)
    wrap(Surface, "blits fblits", _blitting_many)
    wrap(Surface, "fill", _filling)
    wrap(pygame.draw, SHAPES, _shape)
    wrap(pygame.gfxdraw, _functions(pygame.gfxdraw), _shape)
    wrap(pygame.transform, TRANSFORMS, _transforming)
    wrap(pygame.image, "load", _loading)
    wrap(pygame.freetype.Font, "render", _rendering)
    wrap(pygame.freetype.Font, "render_to", _rendering_to)
    wrap(pygame.font.Font, "render", _rendering)
    wrap(pygame.display, "set_mode quit", _closing)
    wrap(pygame, "quit", _closing)

    class PixelArray(pygame.PixelArray):
        __module__, __qualname__ = pygame.PixelArray.__module__, "PixelArray"

        def __new__(cls, *arguments: Any) -> Any:
            return _reading(super().__new__)(cls, *arguments)

    vars(pygame).update(PixelArray=PixelArray)


def uninstall() -> None:
    """Bring the window up to date, and let the program draw at full speed again."""
    screen.before_reading(screen.window)
    screen.reset()
    while _wrapped:
        _put(*_wrapped.pop())


def _functions(module: object) -> str:
    return " ".join(name for name, each in vars(module).items() if type(each) is type(len))


def _reading(real: Function) -> Function:
    def read(*arguments: Any, **options: Any) -> Any:
        if screen.waiting:
            for each in (*arguments, *options.values()):
                screen.before_reading(each)
        return real(*arguments, **options)

    return read


def _writing(real: Function) -> Function:
    def write(surface: Surface, /, *arguments: Any, **options: Any) -> Any:
        screen.before_reading(surface)
        screen.before_changing(surface)
        return real(surface, *arguments, **options)

    return write


def _closing(real: Function) -> Function:
    def close(*arguments: Any, **options: Any) -> Any:
        screen.window = screen.waiting = None
        return real(*arguments, **options)

    return close


def _copying(real: Function) -> Function:
    def copy(surface: Surface, /, *arguments: Any) -> Surface:
        screen.before_reading(surface)
        twin: Surface = real(surface, *arguments)
        notes, own = trace(surface), trace(twin)
        strokes = notes.strokes or (screen.shown if surface is screen.window else ())
        own.origin, own.strokes = notes.origin, deque(strokes, MAX_STROKES) if strokes else None
        return twin

    return copy


def _dividing(real: Function) -> Function:
    def subsurface(surface: Surface, /, *arguments: Any) -> Surface:
        part: Surface = real(surface, *arguments)
        # Its pixels are the window's, and nothing says when they are used.
        if surface is screen.window or surface is pygame.display.get_surface():
            screen.before_reading(surface)
            screen.can_wait = False
        origin = trace(surface).origin
        size = part.size if origin.art_size == surface.size else None
        trace(part).origin = origin._replace(art_size=size)
        trace(part).whole = trace(surface), part.get_offset()
        return part

    return subsurface


def _covers(rect: Rect, surface: Surface) -> bool:
    return rect.contains(surface.get_rect()) and surface.get_clip().size == surface.size


def _is_solid(surface: Surface) -> bool:
    if surface.get_colorkey() or surface.get_alpha() not in (None, 255):
        return False
    return trace(surface).origin.is_solid or not surface.get_flags() & pygame.SRCALPHA


def _blitting(real: Function) -> Function:
    def read(source: Any, dest: Any = (0, 0), area: Any = None, special_flags: int = 0) -> Any:
        part = None if area is None else Rect(area).clip(source.get_rect())
        place = dest[0] if len(dest) == 2 and hasattr(dest[0], "__len__") else dest
        size = Surface.get_size(source) if part is None else part.size
        return source, Rect((place[0], place[1]), size), part, special_flags

    def blit(surface: Surface, /, *arguments: Any, **options: Any) -> Any:
        try:
            source, rect, part, flags = read(*arguments, **options)
            is_plain = rect.x <= 0 and rect.y <= 0 and not flags
            is_clearing = is_plain and _covers(rect, surface) and _is_solid(source)
        except Exception:
            # Let pygame word the complaint.
            return _writing(real)(surface, *arguments, **options)
        if source is screen.window:
            screen.before_reading(source)
        elif (
            surface is screen.window
            and (changed := rect.clip(surface.get_clip()))
            and screen.put_off((real, [source, rect, part, flags], {}), is_clearing)
        ):
            trace(source).is_needed = True
            trace(surface).note((rect, source, part), is_clearing)
            return changed
        screen.before_changing(surface)
        changed = real(surface, *arguments, **options)
        trace(surface).note((rect, source, part), is_clearing)
        return changed

    return blit


def _blitting_many(real: Function) -> Function:
    def blits(surface: Surface, /, blit_sequence: Any = None, *more: Any, **options: Any) -> Any:
        items = list(blit_sequence) if isinstance(blit_sequence, Iterable) else blit_sequence
        try:
            flags = (None, *more) if real.__name__ == "fblits" else ()
            changed = [surface.blit(*item, *flags) for item in items]
        except Exception:
            return real(surface, items, *more, **options)
        return None if real(surface, [], *more, **options) is None else changed

    return blits


def _filling(real: Function) -> Function:
    def read(color: Any, rect: Any = None, special_flags: int = 0) -> Any:
        return color, None if rect is None else Rect(rect), special_flags

    def fill(surface: Surface, /, *arguments: Any, **options: Any) -> Any:
        try:
            colour, rect, flags = read(*arguments, **options)
            real(surface, colour, (0, 0, 0, 0), flags)
        except Exception:
            return _writing(real)(surface, *arguments, **options)
        area = surface.get_rect() if rect is None else rect
        is_clearing = not flags and _covers(area, surface)
        trace(surface).note((area, None, None), is_clearing)
        call = real, _kept((colour, rect, flags)), dict[str, Any]()
        if surface is screen.window and screen.put_off(call, is_clearing) and is_clearing:
            return surface.get_rect()
        screen.before_changing(surface)
        return real(surface, colour, rect, flags)

    return fill


def _shape(real: Function) -> Function:
    """Wrap a function that draws a shape. `Game.calls` knows the wrapper by its name."""

    name = real.__name__

    def pygame_draw(*given: Any, **options: Any) -> Any:
        surface: Any = given[0] if given else options.get("surface")
        is_window = surface is screen.window
        if not is_window and isinstance(surface, Surface):
            screen.before_changing(surface)
        # It is drawn at once as well, because programs use the rectangle that comes back.
        changed = real(*given, **options)
        rect = _gfx_rect(name, given[1:]) if changed is None else changed.copy()
        is_filled = name == "rect" and len(given) == 3 and not options
        is_clearing = is_filled and rect.topleft == (0, 0) and _covers(rect, surface)
        trace(surface).note((rect, None, None), is_clearing)
        if is_window:
            kept = options and dict(zip(options, _kept(options.values()), strict=True))
            kept.pop("surface", None)
            screen.put_off((real, _kept(given[1:]), kept), is_clearing)
        return changed

    return pygame_draw


def _kept(values: Iterable[Any]) -> list[Any]:
    """Copy the arguments that the program could change afterwards."""
    return [type(each)(each) if type(each) in MUTABLE else each for each in values]


def _gfx_rect(name: str, arguments: tuple[Any, ...]) -> Rect:
    """Work out where `gfxdraw` has drawn, since it does not say."""
    first, numbers = arguments[0], arguments[:-1]
    if name in ("box", "rectangle"):
        return Rect(first)
    if name.endswith(("circle", "ellipse", "arc", "pie")):
        x, y, across, down = *numbers[:3], numbers[3 if name.endswith("ellipse") else 2]
        return Rect(x - across, y - down, 2 * across + 1, 2 * down + 1)
    if name in ("hline", "vline"):
        a, b, c = numbers
        numbers = (a, c, b, c) if name == "hline" else (a, b, a, c)
    points = first if hasattr(first, "__len__") else zip(numbers[::2], numbers[1::2], strict=True)
    dots = [Rect(point, (1, 1)) for point in points]
    return dots[0].unionall(dots)


def _transforming(real: Function) -> Function:
    def transform(*arguments: Any, **options: Any) -> Surface:
        made: Surface = real(*arguments, **options)
        surface = arguments[0] if arguments else options["surface"]
        first = arguments[1] if arguments[1:] else options.get("flip_x", options.get("angle"))
        is_mirrored = real.__name__ == "flip" and bool(first)
        notes, own = trace(surface), trace(made)
        origin = notes.origin._replace(is_mirrored=notes.origin.is_mirrored != is_mirrored)
        if not origin.file and not origin.art_size:
            origin = origin._replace(art_size=surface.size)
        if real.__name__.startswith("rot") and first:
            origin = origin._replace(art_size=None, is_solid=False)
        across, down = made.width / max(1, surface.width), made.height / max(1, surface.height)
        # What was drawn on the surface goes to where the transform has put it.
        stretched = [
            (Rect(box.x * across, box.y * down, box.w * across, box.h * down), source, area, place)
            for box, source, area, place in notes.strokes or ()
            if not is_mirrored or (source and trace(source).origin.words)
        ]
        own.origin, own.strokes = origin, deque(stretched, MAX_STROKES) if stretched else None
        return made

    return transform


def _loading(real: Function) -> Function:
    # Each file is decoded once for all the runs.
    pictures: dict[bytes, Surface] = {}

    def load(*arguments: Any, **options: Any) -> Surface:
        file = arguments[0] if arguments else options.get("file")
        if not isinstance(file, str | os.PathLike) or not Path(file).is_file():
            return _picture(real(*arguments, **options), "a picture")
        content = Path(file).read_bytes()
        if content not in pictures:
            pictures[content] = _picture(real(*arguments, **options), "")
        twin = _real_copy(pictures[content])
        name = str(file).replace("\\", "/").rpartition("/")[2]
        trace(twin).origin = trace(pictures[content]).origin._replace(file=name)
        return twin

    return load


def _picture(surface: Surface, name: str) -> Surface:
    is_solid = pygame.mask.from_surface(surface, 254).count() == surface.width * surface.height
    trace(surface).origin = Origin(file=name, art_size=surface.size, is_solid=is_solid)
    return surface


def _rendering(real: Function) -> Function:
    def render(font: object, /, *arguments: Any, **options: Any) -> Any:
        made = real(font, *arguments, **options)
        text = arguments[0] if arguments else options["text"]
        notes = trace(made[0] if isinstance(made, tuple) else made)
        words = text.decode("latin-1") if isinstance(text, bytes) else text or ""
        notes.origin, notes.strokes = Origin(words=words), None
        return made

    return render


def _rendering_to(real: Function) -> Function:
    def note(font: Any, rect: Rect, surf: Surface, dest: object, *rest: Any, **more: Any) -> None:
        trace(surf).note((rect.copy(), font.render(*rest, **more)[0], None))

    def render_to(font: object, /, *arguments: Any, **options: Any) -> Rect:
        rect: Rect = _reading(real)(font, *arguments, **options)
        note(font, rect, *arguments, **options)
        return rect

    return render_to
