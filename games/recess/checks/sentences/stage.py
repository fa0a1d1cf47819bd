"""Keeps a game going while a sentence is tried, by what the other sentences say of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import permutations
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from pygame import FRect, Vector2

from recess.checks import things
from recess.checks.common import WAYS
from recess.checks.game import WINDOW, Game, Point, Steps, has_places, is_number
from recess.checks.sentences.places import EDGES, refuge, room
from recess.checks.things import Thing
from recess.checks.verdicts import Failed

if TYPE_CHECKING:
    from recess.checks.sentences.track import Track

TOUCHES = "Touch", "TouchInTurn", "Touches"

# The wrong keys are one requirement's fault alone, so the others use whichever work.
USUAL_KEYS = "Left", "Right", "Up", "Down", "A", "D", "W", "S"
# The longest that a game may pause, for a banner, a serve or a lost life.
PAUSE = 3.2
# Things that come too slowly are one requirement's fault, so the others wait this long for one.
PATIENCE = 12
# The guard looks this often, and keeps things this far apart.
BEAT, MARGIN = 0.03, 45


class Part(NamedTuple):
    """A sentence, or its event or outcome: its name in the catalogue, and what fills its blanks."""

    name: str
    values: tuple[Any, ...]
    kinds: tuple[str, ...]

    def filling(self, *kinds: str) -> list[Any]:
        return [v for v, kind in zip(self.values, self.kinds, strict=True) if kind in kinds]


class Stage(Game):
    """A game, with the `story` that all of its assignment's sentences tell."""

    def __init__(self, names: frozenset[str], story: Sequence[list[Part]]) -> None:
        super().__init__(names)
        self.story = story
        self.parts = [part for parts in story for part in parts]
        self.has_movers, self.guard_due = True, 0.0
        # What earlier sentences found: the sounds of each event, and the words of each ending.
        self.owned: dict[Part, set[int]] = {}
        self.endings: dict[str, set[str]] = {}

    # The story

    def said(self, *names: str) -> list[tuple[Any, ...]]:
        """List the blanks of the parts that have these names."""
        return [part.values for part in self.parts if part.name in names]

    def filling(self, *kinds: str) -> list[Any]:
        return list(dict.fromkeys(value for part in self.parts for value in part.filling(*kinds)))

    @cached_property
    def cast(self) -> list[str]:
        return self.filling("thing", "list")

    @cached_property
    def steering(self) -> list[tuple[str, str, str]]:
        """List each key that moves a thing, with the thing and the way."""
        found = [each[:3] for each in self.said("key_moves")]
        found += [(*each[:2], "up") for each in self.said("jumps")]
        return found + [("Mouse", name, way) for name, _ in self.said("follows") for way in WAYS]

    def controls(self, name: str | None = None) -> list[tuple[str, str]]:
        """List the keys that should move a thing, or anything, and their ways."""
        return [(key, way) for key, thing, way in self.steering if name in (None, thing)]

    def gun(self, name: str) -> str | None:
        return next((v[0] for v in self.said("fires", "fires_at_most") if v[1] == name), None)

    @cached_property
    def hazards(self) -> list[tuple[str, str]]:
        """List the pairs whose touching matters, each with the one that may be moved last."""
        touches = (part.filling("thing") for part in self.parts if part.name in TOUCHES)
        pairs = dict.fromkeys((first, other) for first, *rest in touches for other in rest)
        players = permutations(filter(self.controls, self.cast), 2)
        return [*((b, a) if self.controls(b) else (a, b) for a, b in pairs), *players]

    # Things

    def crowd(self, name: str) -> list[Thing]:
        """Find all that a blank stands for, which may be nothing just now."""
        name, _, place = name.partition(" ")
        if not self.has(name):
            return self._by_numbers(name)
        found = self.things(name) if place or self.is_list(name) else [self.thing(name)]
        return found[int(place) - 1 : int(place)] if place else found

    def _by_numbers(self, name: str) -> list[Thing]:
        """Find a thing that is kept as two numbers, such as `ball_x` and `ball_y`."""
        scope = self.run.names.scope(f"{name}_x", is_number)
        if not scope or not is_number(scope.get(f"{name}_y")):
            return []
        thing = self._read(name, (scope[f"{name}_x"], scope[f"{name}_y"]))
        thing.beside = scope, f"{name}_"
        return [thing]

    def is_list(self, name: str) -> bool:
        value = (self.run.names.scope(name, has_places) or {}).get(name)
        return things.is_list(value)

    def one(self, name: str) -> Thing:
        """Find the first of a `crowd`. The check fails if there is none."""
        if found := self.crowd(name):
            return found[0]
        variable = name.partition(" ")[0]
        if name == variable and not self.is_list(name):
            return self.thing(name)
        raise Failed(f"to find {self.title(name)}", f"{variable} has {len(self.items(variable))}")

    def in_view(self, name: str) -> list[Thing]:
        return [thing for thing in self.crowd(name) if WINDOW.collidepoint(thing.center)]

    def gather(self, name: str) -> Steps[list[Thing]]:
        """Wait for some of a thing to be in the window, or fire one if that is how they come."""
        if (key := self.gun(name)) and not self.in_view(name):
            yield from self.fire(key, name)
        if not self.crowd(name) and not self.is_list(name):
            self.value(name.partition(" ")[0], has_places)
        yield from self.until(lambda: self.in_view(name), 4 if self.crowd(name) else PATIENCE)
        return self.in_view(name) or [self.one(name)]

    def others(self, name: str = "") -> list[Thing]:
        return [thing for each in self.cast if each != name for thing in self.crowd(each)]

    def title(self, name: str) -> str:
        """Name a thing, for a message."""
        variable, _, place = name.partition(" ")
        if place:
            return f"{variable}[{int(place) - 1}]"
        return f"{'one of ' * self.is_list(name)}the {name.replace('_', ' ')}"

    def move(self, thing: Thing, to: Point | Vector2) -> None:
        super().move(thing, (to[0], to[1]))
        self.run.carried.append(thing)

    # Input

    def push(self, key: str, way: str = "") -> None:
        """Put down a blank's key, or all of its choice of keys. The mouse goes some way."""
        for name in key.split(" or "):
            if name == "Mouse":
                reach = (Vector2(WINDOW.center) - (1, 1)).elementwise() * Vector2(
                    WAYS.get(way, (0, 0))
                )
                self.run.devices.point(*(WINDOW.center + reach))
            elif name == "Click":
                self.run.devices.set_button(True)
            else:
                self.press(pygame.key.key_code("return" if name == "Enter" else name.lower()))

    def release(self) -> None:
        super().release()
        if self.run.devices.is_clicking:
            self.run.devices.set_button(False)

    def strike(self, key: str, seconds: float = 0.03, way: str = "") -> Steps[None]:
        """Hold a blank's key for a moment."""
        self.push(key, way)
        yield from self.wait(seconds)
        self.release()
        yield

    def fire(self, key: str, name: str, seconds: float = 1.5) -> Steps[Thing]:
        """Press a key until there is one more of a list, and return that one."""
        choices = self.run.notes.setdefault(key, key.split(" or "))
        self.items(name)
        for _ in self.frames(seconds):
            before = self.flying(name)
            yield from self.strike(choices[0])
            if len(now := self.flying(name)) > len(before):
                del choices[1:]
                return max(now[::-1], key=lambda t: all(t.source is not b.source for b in before))
            choices.append(choices.pop(0))
        old = len(self.items(name)) - len(self.flying(name))
        seen = f"none came: it still holds {old} that left the window, and were never taken out"
        raise Failed(f"a new one in the list {name}", seen if old else "none came")

    def flying(self, name: str) -> list[Thing]:
        return [thing for thing in self.crowd(name) if WINDOW.colliderect(thing.inflate(2, 2))]

    # Keeping the game going

    def begin(self) -> Steps[None]:
        """Get into play, unless the sentence before has left the game as good as new."""
        if self.run.notes.get("is_spent") or self.now > self.run.notes.get("began", self.now) + 6:
            yield from self.restart()
        self.release()
        if "began" not in self.run.notes:
            yield from self._set_off()
        self.keep_safe()

    def _set_off(self) -> Steps[None]:
        """Start, and note where things are until they have set off, after any banner."""
        yield from self.start()
        layouts = [{name: self.crowd(name) for name in self.cast}]
        self.run.notes |= {"began": self.now, "layouts": layouts}
        for _ in self.frames(5 if self.has_movers and self.cast else 0):
            yield
            if (layout := {name: self.crowd(name) for name in self.cast}) != layouts[-1]:
                layouts.append(layout)
            if len(layouts) > 2:
                return
        if self.has_movers and self.cast:
            # There was nothing to wait for, and the game may have a time limit.
            self.has_movers = False
            yield from self.restart()
            yield from self._set_off()

    def keep_safe(self, *spared: "Track", edges: bool = True) -> None:
        """From now on let nothing happen that a sentence tells of, but to the `spared`."""
        self.guard_due = 0.0

        def guard() -> None:
            if self.now >= self.guard_due:
                self.guard_due = self.now + BEAT
                kept = [track.look() for track in spared]
                self._keep_apart(kept)
                if edges:
                    self._keep_from_edges(kept)

        self.each_frame(guard)

    def _keep_apart(self, kept: list[Thing | None]) -> None:
        for name, other in self.hazards:
            near = [each.inflate(2 * MARGIN, 2 * MARGIN) for each in self._places(name)]
            for thing in self.crowd(other) if near else ():
                if thing.collidelist(near) >= 0 and thing not in kept:
                    partners = [t for a, b in self.hazards if b == other for t in self._places(a)]
                    self.move(thing, refuge(thing, partners))

    def _places(self, name: str) -> list[Thing]:
        """List where a thing is, and where it may be sent back to."""
        is_sent_back = any(each[0] == name for each in self.said("goes_back"))
        return self.crowd(name) + (self.run.notes["layouts"][0][name] if is_sent_back else [])

    def _keep_from_edges(self, kept: list[Thing | None]) -> None:
        for name, edge in dict.fromkeys(self.said("Edge")):
            way = Vector2(EDGES[edge])
            for thing in [] if self.controls(name) else self.crowd(name):
                if room(thing, way) < MARGIN and thing not in kept:
                    self.move(thing, thing.center - way * (220 - room(thing, way)))

    def top_up(self) -> None:
        """Take each number back from the brink of what a sentence says it may reach."""
        for name, goal in [*self.said("Reach"), *([("lives", 0)] if self.has_own_lives() else [])]:
            if self.has_number(name) and 0 < abs(gap := self.number(name) - goal) <= 1:
                self.set_number(name, goal + (3 if gap > 0 else -3))

    def has_own_lives(self) -> bool:
        """Tell whether the program has lives that no sentence asks for, as a challenge may."""
        return "lives" not in self.filling("variable") and self.has_number("lives")

    def places(self) -> list[FRect]:
        """List where all that the sentences name is, or else all that is drawn."""
        files = {file for each in self.filling("pictures") for file in each.lower().split(", ")}
        marks = [m for m in self.marks() if not m.origin.words] if files or not self.cast else []
        drawn = [FRect(m.rect) for m in marks if not self.cast or m.origin.file.lower() in files]
        return [*self.others(), *drawn]

    def changes(self, seconds: float) -> Steps[bool]:
        """Tell whether things move. One change may be only the rest of a frame that paused."""
        with self.unguarded():
            for _ in range(2):
                seen = {thing.center for thing in self.places()}
                if not (yield from self.until(self._has_left(seen), seconds)):
                    return False
        return True

    def _has_left(self, seen: set[Point]) -> Callable[[], object]:
        return lambda: {thing.center for thing in self.places()} - seen

    def is_alive(self, seconds: float = PAUSE) -> Steps[bool]:
        """Tell whether anything moves, by itself or by the keys, after any pause."""
        if self.has_movers and (yield from self.changes(seconds)):
            return True
        for _ in self.frames(0.01 if self.has_movers else seconds):
            for key, way in self.all_controls():
                self.push(key, way)
                has_moved = yield from self.changes(0.07)
                self.release()
                if has_moved:
                    return True
                yield
        return False

    def all_controls(self, name: str | None = None) -> list[tuple[str, str]]:
        """List the `controls`, and then the other usual keys. Space might begin a new game."""
        own = [each for each in self.controls(name) if each[0] != "Space"]
        return own + [(key, "") for key in USUAL_KEYS if all(key != each for each, _ in own)]

    @contextmanager
    def unguarded(self) -> Iterator[None]:
        run, guard = self.run, self.run.each_frame
        run.each_frame = None
        try:
            yield
        finally:
            run.each_frame = guard


def try_to(steps: Steps[Any]) -> Steps[None]:
    """Do something whose failure is another sentence's to report."""
    with suppress(Failed):
        yield from steps


def key_words(key: str) -> str:
    """Name a blank's key, for a message."""
    names = {"Click": "the mouse button", "Mouse": "the mouse that way"}
    names |= {way.title(): f"the {way} arrow" for way in WAYS}
    return " or ".join(names.get(name, name) for name in key.split(" or "))
