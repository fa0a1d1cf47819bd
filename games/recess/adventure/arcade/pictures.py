"""Loads what Arcade shows. The deep sea's creatures load while the first rooms are played."""

from functools import partial
from typing import NamedTuple

import pygame

from recess.adventure.arcade import scenery
from recess.adventure.arcade.game import BUBBLE_AIR
from recess.adventure.arcade.maps import TIDE, Room, centre_of
from recess.adventure.arcade.rooms import ROOMS
from recess.kit import TICKS_PER_SECOND, Window, art, text

TILT = 10
WHIRL_FRAMES = 6
LAMP_RADIUS = 190
AIR_BLUE = "#17699c"
DARKNESS = "#0a0820"


class Backdrop(NamedTuple):
    """The parts of a room's picture that can be worked out once."""

    picture: pygame.Surface
    sonar: pygame.Surface | None  # the outline of a dark room's rock
    flows: list[tuple[pygame.Vector2, str]]


def both_ways(name: str, angle: float = 0) -> dict[int, pygame.Surface]:
    """Make a sprite that faces right, under 1, and left, under -1."""
    return {way: art.sprite(f"adventure/{name}", flip=way < 0, angle=angle) for way in (1, -1)}


class Art:
    """Every picture that Arcade and the title screen need."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.sea = scenery.water("reef")
        self.fish = art.sprite("adventure/fish")
        self.big_hero = art.sprite("adventure/sub-a", 2.4)
        self.big_key = art.sprite("adventure/key", 1.6)
        self.big_chest = art.sprite("adventure/chest", 1.8)
        self.big_angler = art.sprite("adventure/angler-a", 2)
        self.big_puffer = art.sprite("adventure/puffer-a", 1.5)
        self.backdrops: dict[Room, Backdrop] = {}

    def plan_loading(self) -> None:
        """Queue the pictures that the title screen does without."""
        for step in (self.load_hero, self.load_hazards, self.load_things):
            self.window.later(step)
        self.window.defer("deep", self.load_deep_hazards, self.load_deep_things, self.load_lamp)
        self.window.later(partial(self.load_room, ROOMS[0]))

    def backdrop(self, room: Room) -> Backdrop:
        """Return a room's picture. It is painted when first wanted, while the clock is stopped."""
        if room not in self.backdrops:
            self.window.defer("deep", partial(self.load_room, room))
            self.window.finish_loading("deep")
        elif room.is_deep:
            self.window.finish_loading("deep")
        return self.backdrops[room]

    def load_room(self, room: Room) -> None:
        """Paint one room. Each takes 2 MB, so only the one before it is kept."""
        self.backdrops = dict(list(self.backdrops.items())[-1:])
        flows = [(centre_of(cell), room.signs[cell]) for cell in room.find("<>^v" + TIDE)]
        sonar = scenery.outline(room) if room.dark else None
        self.backdrops[room] = Backdrop(scenery.paint(room), sonar, flows)

    def load_hero(self) -> None:
        """Load the hero: rising, level and diving, with her propeller in two positions."""
        self.hero = {}
        for climb in (-1, 0, 1):
            for frame, name in enumerate(("sub-a", "sub-b")):
                self.hero[climb, frame] = both_ways(name, -TILT * climb)
        self.hero_hurt = both_ways("sub-hurt")
        self.hero_glad = both_ways("sub-glad")

    def load_hazards(self) -> None:
        """Load two frames of everything that stings in the first voyage."""
        self.hazards = {"mine": [both_ways("mine"), both_ways("mine", 22)]}
        for kind in ("crab", "puffer", "shark", "urchin", "angler"):
            self.hazards[kind] = [both_ways(f"{kind}-a"), both_ways(f"{kind}-b")]
        self.sleeper = art.sprite("adventure/angler-asleep")
        self.hub = art.sprite("adventure/hub")

    def load_things(self) -> None:
        """Load the key, the gate, the chest, the air and the currents."""
        self.key = art.sprite("adventure/key")
        self.small_key = art.sprite("adventure/key", 0.75)
        self.glow = art.sprite("adventure/glow")
        self.gate = art.sprite("adventure/gate")
        self.hatch = art.pack(pygame.transform.rotate(art.load("adventure/gate"), 90))
        self.lock = art.sprite("adventure/lock")
        self.chest = art.sprite("adventure/chest")
        self.open_chest = art.sprite("adventure/chest-open")
        self.pearl = art.sprite("adventure/pearl")
        # A phone's larger letters need a larger bubble.
        bubble = art.load("adventure/bubble", 1.2 if self.window.is_phone else 1)
        gain = text.plain(f"+{BUBBLE_AIR / TICKS_PER_SECOND:g}", 20, AIR_BLUE)
        art.put(bubble, gain, center=bubble.get_rect().center)
        self.bubble = art.pack(bubble)
        turns = enumerate(">^<v")
        self.flow = {sign: art.sprite("adventure/flow", angle=90 * turn) for turn, sign in turns}

    def load_deep_hazards(self) -> None:
        """Load the creatures of the second voyage."""
        for kind, sway in (("eel", 5), ("swordfish", 2), ("ghost", 6), ("tentacle", 7)):
            self.hazards[kind] = [both_ways(kind, sway), both_ways(kind, -sway)]
        self.kraken = art.sprite("adventure/kraken")
        self.beaten_kraken = art.sprite("adventure/kraken", squash=1.25, angle=170)
        self.target = art.sprite("adventure/target")

    def load_deep_things(self) -> None:
        """Load the cracked rock, the lightning and the whirlpools."""
        self.crack = art.sprite("adventure/crack")
        self.bolts = {
            (0, 1): [art.sprite("adventure/bolt", flip=flip) for flip in (False, True)],
            (1, 0): [art.sprite("adventure/bolt", angle=angle) for angle in (90, 270)],
        }
        self.whirls = [art.sprite("adventure/whirl", angle=-20 * n) for n in range(WHIRL_FRAMES)]
        self.marks = {sign: art.sprite(f"adventure/mark-{sign}") for sign in "123"}

    def load_lamp(self) -> None:
        """Make a square of darkness with a soft round hole in it."""
        lamp = pygame.Surface((2 * LAMP_RADIUS, 2 * LAMP_RADIUS), pygame.SRCALPHA)
        colour = pygame.Color(DARKNESS)
        lamp.fill(colour)
        for step in range(1, 9):
            colour.a = 256 - 32 * step
            pygame.draw.circle(lamp, colour, lamp.get_rect().center, LAMP_RADIUS - 3 * step)
        self.lamp = art.pack(lamp)
