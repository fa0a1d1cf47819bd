"""Loads what only Arcade shows. The later lands load while the first is being played."""

from functools import partial
from typing import NamedTuple

import pygame

from recess.kit import HEIGHT, WIDTH, Window, art, colours, text
from recess.platformer import draw
from recess.platformer.arcade import game
from recess.platformer.arcade.animals import BREEDS
from recess.platformer.arcade.lands import LANDS, LAST_LEG, LEGS
from recess.platformer.hero import GROUND
from recess.platformer.scenery import CLOUDS, LEAF_ANGLES, SKY, SUN, Scenery

KING_SCALE = 1.6
AVALANCHE_SCALE = 3.2
ROLL = 0, 60, 120, 180, 240, 300
TRACK = pygame.Rect(14, 20, 216, 20)


class Look(NamedTuple):
    """The colours of a land, and what is in its sky."""

    sky: tuple[str, ...]
    sun: tuple[int, int] | None
    clouds: tuple[art.Point, ...]
    wall: str  # the far side of a pit
    dust: tuple[str, ...]  # what her feet kick up, and what drifts through the air
    music: str


LOOKS = {
    "wood": Look(SKY, SUN, CLOUDS, "#5c3145", (colours.ORANGE, colours.SUN, colours.CORAL), "wood"),
    "marsh": Look(
        ("#3b3a78", "#7d5a9e", "#e8889a", "#ffc98a", "#ffc98a"),
        (470, 262),
        (),
        "#382e54",
        ("#fff3a0", "#d4f58a"),
        "marsh",
    ),
    "cave": Look(
        ("#1d1436", "#2d2358", "#3d3578"), None, (), "#30245a", ("#7be8dc", colours.PINK), "cave"
    ),
    "peak": Look(
        ("#58a8e4", "#9ad2f2", "#e0f4fc"),
        (620, 130),
        ((60, 150), (400, 100)),
        "#50588e",
        (colours.WHITE, "#e4f4ff"),
        "cave",
    ),
    "heights": Look(
        ("#c068a0", "#f58c8c", "#ffc48a", "#fff0c8"),
        (420, 300),
        CLOUDS[1:],
        "#7e444a",
        (colours.CREAM, colours.SUN),
        "wood",
    ),
}


class ArcadeArt:
    """Arcade's pictures. `classic` has those that it shares with Classic."""

    def __init__(self, window: Window, classic: draw.Art, wood: Scenery) -> None:
        self.window, self.classic = window, classic
        self.lands = {land: Scenery(land) for land in LANDS} | {"wood": wood}
        self.banks: dict[str, draw.Sides] = {}
        self.pits: dict[str, pygame.Surface] = {}
        for step in (self.load_animals, self.load_things, self.load_signs, self.load_tips):
            window.later(step)
        window.later(partial(self.load_pit, "wood"))
        for land in list(LANDS)[1:]:
            self.defer(land)
        window.defer("peak", self.load_avalanche)

    def defer(self, land: str) -> None:
        """Queue the pictures of a later land."""
        scenery, look = self.lands[land], LOOKS[land]
        self.window.defer(land, partial(scenery.load_distance, look.sky, look.sun, look.clouds))
        for name in ("middle", "near", "ground"):
            self.window.defer(land, partial(scenery.load_layer, name))
        self.window.defer(land, partial(self.load_pit, land), partial(self.load_specks, land))

    def land(self, land: str) -> Scenery:
        """Return a land's scenery, loading at once whatever has not yet had its turn."""
        self.window.finish_loading(land)
        return self.lands[land]

    def load_pit(self, land: str) -> None:
        """Paint the inside of a pit as one solid picture, and load its banks."""
        water = art.load("platformer/water")
        pit = art.sky((2 * water.width, HEIGHT - GROUND), (LOOKS[land].wall, colours.NIGHT))
        for x in (0, water.width):
            art.put(pit, water, bottomleft=(x, pit.height))
        self.pits[land] = pit
        self.banks[land] = draw.both_ways(f"{land}-bank")

    def load_specks(self, land: str) -> None:
        """Give a land fireflies, glitter, snow or petals in place of leaves."""
        for colour in LOOKS[land].dust:
            sizes = range(5, 5 + len(LEAF_ANGLES))
            specks = [art.panel((size, size), colour, edge=0) for size in sizes]
            self.lands[land].leaves.append([art.pack(speck) for speck in specks])

    def load_animals(self) -> None:
        """Load the animals' frames, and each one upside down for when it is knocked over."""
        frames = self.classic.enemies
        for kind in ("crow", "wasp"):
            self.classic.load_enemy(kind)
        for kind in ("frog", "bat", "penguin", "goose"):
            self.classic.load_enemy(kind, 2)
            first, second = frames[kind]
            frames[kind] = [first, first, second, second]
        frames["king"] = [draw.both_ways(f"boar-{n}", KING_SCALE) for n in (1, 2, 3, 4)]
        rolls = [art.sprite("platformer/snowball", angle=angle) for angle in ROLL]
        frames["snowball"] = [{-1: rolls[n], 1: rolls[-n]} for n in range(len(ROLL))]
        self.upside_down = {
            (kind, way): art.pack(pygame.transform.flip(frames[kind][0][way], False, True))
            for kind in BREEDS
            for way in (1, -1)
        }

    def load_avalanche(self) -> None:
        """Load the great ball of snow."""
        self.avalanche = art.sprite("platformer/snowball", AVALANCHE_SCALE)

    def load_things(self) -> None:
        """Load what lies along the course."""
        names = """acorn feather shield bubble pole flag-up flag-down cliff home crown
            spring raft crumbly balloon ice gust burr spike fish"""
        self.things = {name: art.sprite(f"platformer/{name}") for name in names.split()}
        self.things["diving fish"] = art.sprite("platformer/fish", angle=180)

    def load_signs(self) -> None:
        """Load the map of the run, and the words that rise when something is won."""
        track = art.panel(TRACK.size, colours.INK, radius=10)
        width = (TRACK.width - 10) // len(LANDS)
        for index, look in enumerate(LOOKS.values()):
            track.fill(look.dust[-1 if index else 0], (6 + index * width, 6, width - 2, 8))
        self.track = art.pack(track)
        self.marker = art.sprite("platformer/hero-walk-1", 0.42)
        self.small_home = art.sprite("platformer/home", 0.16)
        self.gauge = art.pack(art.panel((110, 22), colours.INK, radius=8))
        self.gains = {
            "pass": text.label("+1", 22),
            "feather": text.label("High jump!", 26, colours.SKY),
            "shield": text.label("Shield!", 26, colours.TEAL),
            "flag": text.label(f"Checkpoint! +{game.FLAG_POINTS}", 30, colours.SUN),
        }
        self.combos = {
            combo: text.label(f"+{game.STOMP_POINTS * combo}", 22 + 5 * combo, colours.SUN)
            for combo in range(1, game.LONGEST_COMBO + 1)
        }

    def load_tips(self) -> None:
        """Load the name of each land, and the tip for each leg."""
        self.names = {land: text.label(name, 52, colours.SUN) for land, name in LANDS.items()}
        self.tips = {leg.tip: make_tip(leg.tip) for leg in (*LEGS, LAST_LEG)}
        self.home_tip = make_tip("The way is clear. Run right, to your door!")


def make_tip(words: str) -> pygame.Surface:
    """Put a tip on a card, where it can be read at a run."""
    writing = text.plain(words, 22, wrap=WIDTH - 36)
    card = art.panel((writing.width + 36, writing.height + 15), colours.CREAM, radius=21)
    art.put(card, writing, center=card.get_rect().center)
    return art.pack(card)
