"""What a check can do to a running program, and what it can see of it."""

import re
from collections.abc import Callable, Collection, Generator, Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import pygame
from pygame import FRect, Rect, Surface

from recess.checks import drawn, renaming, starting, things
from recess.checks.printed import Printed
from recess.checks.things import Thing
from recess.checks.verdicts import Failed, NotStarted, Restart, Unsure, expect
from recess_drawing.surfaces import Mark, marks

if TYPE_CHECKING:
    from recess.checks.run import Run

T = TypeVar("T")
# A check, or a part of one. Each `yield` lets the program run one frame.
Steps = Generator[Any, None, T]
Point = tuple[float, float]

WINDOW = Rect(0, 0, 800, 600)
# The share of the box round a thing and a picture that both must cover, for it to be the thing's.
MIN_FIT = 0.12
FIRST_PICTURE_SECONDS = 5
# How long a program gets to finish. A turtle is slower when it is watched, as it then walks.
FINISHING_SECONDS, WATCHED_SECONDS = 100, 280
NUMBER = re.compile(r"\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?")
# What `Game.calls` names a call of any function in `pygame.draw`.
SHAPE = "pygame_draw"


class Call(NamedTuple):
    """A call of a function, and the names of those that it was made within."""

    name: str
    within: set[str]


class Game:
    """The student's game, as a check has it. Methods that take time need `yield from`."""

    run: "Run"

    def __init__(self, names: frozenset[str]) -> None:
        self.names, self.doing = names, ""
        self.has_opened = False
        # Checks that are written in Python rely on the window's size. Sentences do not.
        self.is_any_size = False
        self.on_open: Callable[[], None] = lambda: None
        self.way_in: list[starting.Move] | None = None

    def did(self, text: str) -> None:
        """Say what the check is doing now, for its result: "Held Space for 2 seconds"."""
        self.doing = text

    @property
    def notes(self) -> dict[str, Any]:
        """What checks want to remember, until the program is run again."""
        return self.run.notes

    # Time

    @property
    def longest_wait(self) -> float:
        """The most seconds for which the program has slept at once."""
        return self.run.time.longest_wait

    @property
    def now(self) -> float:
        """The seconds since the program started."""
        return self.run.moment

    def frames(self, seconds: float) -> Iterator[None]:
        """Count out frames, for a `for` loop that has a `yield` in it."""
        end = self.now + seconds - 1e-6
        while self.now < end:
            yield

    def wait(self, seconds: float) -> Steps[None]:
        """Let the game run."""
        yield from self.frames(seconds)

    def until(self, is_done: Callable[[], object], seconds: float) -> Steps[bool]:
        """Let the game run until something is true, or time is up. Return which."""
        for _ in self.frames(seconds):
            if is_done():
                return True
            yield
        return bool(is_done())

    def open(self) -> Steps[None]:
        """Wait for the first picture."""
        screen = self.run.screen
        if not (yield from self.until(lambda: screen.shown, FIRST_PICTURE_SECONDS)):
            why = "nothing was drawn" if screen.flips else "pygame.display.flip() never showed one"
            raise NotStarted("a picture in the window", why)
        width, height = screen.picture().size
        if self.is_any_size:
            WINDOW.size = width, height
        if (width, height) != WINDOW.size:
            raise NotStarted("an 800 by 600 window", f"it is {width} by {height}")
        self.has_opened = True
        self.on_open()

    def start(self) -> Steps[None]:
        """Wait for the first picture, and get past any start screens."""
        yield from self.open()
        yield from starting.start(self)

    def finish(self, *answers: str) -> Steps[Printed]:
        """Run a text or turtle program afresh, with these answers to its questions.

        It has finished when it ends, waits in `done()`, or asks one question more.
        """
        if self.now:
            yield Restart(self.run.seed)
        typed = ", then ".join(f'"{each}"' for each in answers)
        self.did(f"Ran the program, and typed {typed}" if answers else "Ran the program")
        run, self.has_opened = self.run, True
        run.printed, run.is_hurried = Printed(answers), not run.viewer
        self.on_open()
        seconds = WATCHED_SECONDS if run.viewer else FINISHING_SECONDS
        yield from self.until(lambda: run.has_ended or run.is_idle, seconds)
        return run.printed

    def enter(self) -> Steps[None]:
        """Press Enter, and wait for the picture that follows."""
        yield from self.tap(pygame.K_RETURN)
        # A start screen may end only when the key comes up, and be drawn once more even then.
        screen, flips = self.run.screen, self.run.screen.flips
        yield from self.until(lambda: screen.flips > flips, 0.2)

    def restart(self, seed: int = 1) -> Steps[None]:
        """Run the program again from its first line. Another seed gives other random numbers."""
        yield Restart(seed)

    def each_frame(self, action: Callable[[], object] | None) -> None:
        """Do something after every frame from now on, such as holding enemies off. None ends it."""
        self.run.each_frame = action

    # Input

    def press(self, *keys: int) -> None:
        """Put keys down."""
        for key in keys:
            self.run.devices.set_key(key, True)

    def release(self) -> None:
        """Let go of every key."""
        for key in sorted(self.run.devices.keys):
            self.run.devices.set_key(key, False)

    def hold(self, key: int, seconds: float) -> Steps[None]:
        """Hold a key down for a time."""
        self.press(key)
        yield from self.wait(seconds)
        self.run.devices.set_key(key, False)
        yield

    def tap(self, key: int) -> Steps[None]:
        """Press a key briefly."""
        yield from self.hold(key, 0.03)

    def point(self, place: Point) -> Steps[None]:
        """Move the mouse."""
        self.run.devices.point(*place)
        yield

    def drag(self, *places: Point) -> Steps[None]:
        """Press the mouse at one place, and let go at the last. With one place, it is a click."""
        yield from self.point(places[0])
        self.run.devices.set_button(True)
        yield from self.wait(0.015)
        for place in places[1:]:
            self.run.devices.point(*place)
            yield from self.wait(0.015)
        self.run.devices.set_button(False)
        yield from self.wait(0.015)

    # Variables

    def value(self, name: str, fits: Callable[[Any], object] = lambda _: True) -> Any:
        """Return a variable's value. Of two with that name, it is the one that `fits`."""
        return self._scope(name, fits)[name]

    def number(self, name: str) -> float:
        """Return a variable that must be a number."""
        value: float = self.value(name, is_number)
        expect(is_number(value), f"{name} to be a number", _is_a(value))
        return value

    def thing(self, name: str) -> Thing:
        """Return where the thing in a variable is now."""
        scope = self._scope(name, things.is_thing)
        thing = self._read(name, scope[name])
        thing.beside = scope, f"{name}_"
        return thing

    def things(self, name: str) -> list[Thing]:
        """Return where each thing in a list or a group is now."""
        return [self._read(name, item) for item in self.items(name)]

    def items(self, name: str) -> list[Any]:
        """Return the program's own objects that are in a list or a group."""
        value = self.value(name, _is_list)
        expect(_is_list(value), f"{name} to be a list", _is_a(value))
        items = value.values() if isinstance(value, dict) else value
        return [item for item in items if item is not None]

    def has(self, name: str) -> bool:
        """Tell whether a variable holds a thing, or a list that is not empty."""
        scope = self.run.names.scope(name, has_places)
        if scope is None:
            self.run.missing[name] = has_places
        value: Any = scope and scope[name]
        return things.is_thing(value) or (_is_list(value) and bool(value))

    def has_number(self, name: str) -> bool:
        """Tell whether a variable of exactly this name holds a number."""
        scope = self.run.names.scope(name, is_number)
        return scope is not None and is_number(scope[name])

    def set_number(self, name: str, value: float) -> None:
        """Change a number, as if the program had. It may not last, so read it a frame later."""
        scope: Any = self._scope(name, is_number)
        with suppress(TypeError):
            # A program may count with it, as `range(lives)` does.
            scope[name] = int(value) if isinstance(scope[name], int) and value % 1 == 0 else value

    def move(self, thing: Thing, to: Point) -> None:
        """Put a thing's middle at a place, as if the program had."""
        things.shift(thing, to[0] - thing.centerx, to[1] - thing.centery)

    def try_moving(self, name: str, find: Callable[[], list[Thing]], by: Point) -> Steps[None]:
        """Make sure that things stay where they are put, and leave it to the teacher if not."""
        thing = find()[0]
        self.move(thing, (thing.centerx + by[0], thing.centery + by[1]))
        yield
        if not any(thing.distance(other) < pygame.Vector2(by).length() / 2 for other in find()):
            raise Unsure(f"The check has to move {name}, which went back to where it had been.")

    def _scope(self, name: str, fits: Callable[[Any], object]) -> Mapping[str, Any]:
        scope = self.run.names.scope(name, fits)
        if scope is None or not (scope[name] is None or fits(scope[name])):
            renaming.suggest(self, name, fits)
        if scope is None:
            raise Failed(f"a variable called {name}", "there is none yet")
        return scope

    def _read(self, name: str, value: Any) -> Thing:
        thing = things.read(value)
        if thing is None:
            raise Failed(f"a Rect, or something with a rect, in {name}", _is_a(value))
        if not thing.w:
            sizes = self.run.sizes
            if name not in sizes and (size := things.fit(thing, self.marks())):
                sizes[name] = size
            if name in sizes:
                thing.update(sizes[name].move(thing.topleft))
        return thing

    # The window and the speakers

    def marks(self) -> list[Mark]:
        """List all that is drawn, from the back to the front."""
        return list(self.run.screen.marks())

    def buried(self) -> list[Mark]:
        """List what was drawn, and then painted over by the background."""
        return marks(self.run.screen.buried)

    def labels(self) -> list[Mark]:
        """List the pieces of text that a player can read."""
        found = (mark for mark in self.marks() if mark.origin.words.strip())
        return [mark for mark in found if self.run.screen.is_legible(mark)]

    def words(self) -> str:
        """Return all the text in the window."""
        return " | ".join(dict.fromkeys(mark.origin.words for mark in self.labels()))

    def numbers(self, within: Rect = WINDOW) -> list[float]:
        """List the numbers in the window's text."""
        texts = (mark.origin.words for mark in self.labels() if mark.rect.colliderect(within))
        return [float(each.replace(",", "")) for each in NUMBER.findall(" ".join(texts))]

    def times(self, within: Rect | FRect = WINDOW) -> list[float]:
        """Do the same, but with "1:30" as 90."""
        texts = (mark.origin.words for mark in self.labels() if within.colliderect(mark.rect))
        found = re.findall(r"(?:(\d+):(?=\d\d))?(\d+(?:\.\d+)?)", " ".join(texts))
        return [60 * float(minutes or 0) + float(seconds) for minutes, seconds in found]

    def drawn_at(self, thing: Thing) -> Mark | None:
        """Return the picture or shape that is most likely to be a thing's own."""
        mark = self.mark_at(thing)
        if mark and self._leaves_a_trail(mark):
            seen = "it is drawn only once, so whatever moves leaves a trail"
            raise Failed("the background to be drawn again in every frame", seen)
        return mark

    def mark_at(self, thing: Thing, among: list[Mark] | None = None) -> Mark | None:
        """Do the same among any marks, and judge nothing."""
        near = thing.inflate(24, 24)
        best, best_fit = None, MIN_FIT
        for mark in self.run.screen.marks() if among is None else among:
            if not mark.origin.words and near.colliderect(mark.rect):
                shared, both = near.clip(mark.rect), near.union(mark.rect)
                fit = shared.w * shared.h / (both.w * both.h) * (1.5 if mark.origin.file else 1)
                # A small shape that is wholly inside will do, if there is nothing better.
                fit += MIN_FIT * near.contains(mark.rect)
                if fit >= best_fit and fit > MIN_FIT:
                    best, best_fit = mark, fit
        return best

    def _leaves_a_trail(self, mark: Mark) -> bool:
        """Tell whether a thing is being drawn on top of its old pictures, which nothing wipes."""
        screen = self.run.screen
        if mark.rect not in (rect for rect, *_ in screen.added):
            return False
        older = screen.shown[: -len(screen.added)]
        places = [rect for rect, *_ in older if rect.size == mark.rect.size and rect != mark.rect]
        wipers = [rect for rect, source, area, _ in screen.added if area or not source]
        fresh = [rect for rect, *_ in screen.added]
        is_left = (old not in fresh and not any(w.contains(old) for w in wipers) for old in places)
        return len(older) > 3 * len(fresh) and any(is_left)

    def drawing(self) -> drawn.Drawing:
        """Return what turtles have drawn."""
        return drawn.read()

    def keep_pixels(self) -> None:
        """Paint every frame as it is drawn, which is quicker if every one is photographed."""
        self.run.screen.can_wait = False

    def photograph(self) -> Steps[Surface]:
        """Return the window's pixels."""
        yield
        return self.run.screen.picture().copy()

    @property
    def sounds(self) -> list[int]:
        """A number for each sound played so far. The same sound has the same number."""
        return self.run.mixer.played

    def calls(self, *names: str) -> AbstractContextManager[list[Call]]:
        """List the calls of the program's functions that have these names, as they are made."""
        return self.run.calls(names)


def is_number(value: object) -> bool:
    return isinstance(value, int | float)


def has_places(value: object) -> bool:
    return things.is_thing(value) or _is_list(value)


def _is_list(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str | Rect | FRect)


def _is_a(value: object) -> str:
    if isinstance(value, Surface):
        return "it is a picture"
    return "it is None" if value is None else f"it is of type {type(value).__name__}"
