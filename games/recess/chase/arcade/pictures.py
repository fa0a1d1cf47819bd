"""Arcade's pictures. Those of later levels load while the first is played."""

from functools import partial

import pygame

from recess.chase import pictures, rules
from recess.chase.arcade.charms import CHARMS
from recess.chase.arcade.game import COINS
from recess.chase.arcade.levels import LEVELS, Level, plan_of
from recess.chase.arcade.monsters import KINDS
from recess.chase.arcade.world import BONK_POINTS
from recess.chase.pictures import Frames, Place
from recess.kit import Window, art, colours, text

TOUCH_TIP = "Tap Dash to slip through monsters"
SWORD_TURNS = 12

NEW_PLACES = (
    Place("Boar Farm", "farm", ("#f0907a", "#ffe0a0"), "#dcb862", "#d9622b", (0.7, 0.4)),
    Place("Crystal Cave", "cave", ("#191233", "#2a2254"), "#625a9c", "#9cf0f0", (0, -0.2)),
    Place("Sticky Bog", "bog", ("#27505c", "#9cc8a0"), "#6f9456", "#f4f8c8", (-0.2, -0.1)),
    Place("Mirror Desert", "desert", ("#4fb0e0", "#ffe8c0"), "#f0d090", "#fff4dc", (1.6, 0.1)),
    Place("Dragon's Doorstep", "volcano", ("#3d1a45", "#f0784a"), "#b98476", "#ff8a3d", (0, -0.7)),
    Place("The Troll King", "throne", ("#342a55", "#4c4074"), "#8d86ac", "#ffc94a", (0.1, -0.3)),
)
PLACES = {place.file: place for place in pictures.PLACES + NEW_PLACES}


class ArcadeArt:
    """The pictures that Arcade adds to Classic's."""

    def __init__(self, window: Window, classic: pictures.Art) -> None:
        self.window = window
        self.classic = classic
        self.rocks: dict[str, pygame.Surface] = {}
        self.tips: dict[str, pygame.Surface] = {}
        self.charms: dict[str, pygame.Surface] = {}
        self.icons: dict[str, pygame.Surface] = {}
        self.dizzy: dict[str, pygame.Surface] = {}
        self.queued = 0
        for step in (self.load_prizes, self.load_sword, self.load_hazards, self.load_scores):
            window.later(step)
        # partial(f, x) is a function that will call f(x) when its turn comes.
        for kind in LEVELS[0].monsters.split():
            window.later(partial(self.load_monster, kind))
        window.later(partial(self.load_level, LEVELS[0]))

    def ready_place(self, level: int) -> Place:
        """Return a level's place with all its pictures loaded, and queue those of the next."""
        while self.queued < min(level, len(LEVELS) - 1):
            self.queued += 1
            self.queue(LEVELS[self.queued])
        for plan in LEVELS[:level]:
            self.window.finish_loading(plan.place)
        return PLACES[plan_of(level).place]

    def queue(self, plan: Level) -> None:
        """Defer the loads of one level: its newcomer, its place, and its rock and charm."""
        self.window.defer(
            plan.place,
            partial(self.load_monster, plan.monsters.split()[0]),
            partial(self.load_place, PLACES[plan.place]),
            partial(self.load_level, plan),
        )

    def load_place(self, place: Place) -> None:
        """Load a background, unless Classic has it already."""
        if place in NEW_PLACES:
            self.classic.load_place(place)

    def load_level(self, plan: Level) -> None:
        """Load a level's rock, its charm and its tips."""
        self.rocks[plan.rock] = art.sprite(f"chase/{plan.rock}")
        self.charms[plan.charm] = art.sprite(f"chase/{plan.charm}")
        self.icons[plan.charm] = art.sprite(f"chase/{plan.charm}", 0.65)
        for words in (plan.tip, CHARMS[plan.charm].tip):
            self.tips[words] = text.label(words, 26)

    def load_monster(self, kind: str) -> None:
        """Load a monster, also as it lies knocked out, and small to go beside a tip."""
        if (kind, 1) not in self.classic.monsters:
            self.classic.load_monster(kind)
        self.dizzy[kind] = art.sprite(f"chase/{kind}-a", rules.ACTOR_SCALE, angle=160, squash=1.2)
        self.icons[kind] = art.sprite(f"chase/{kind}-a", 6.5 / KINDS[kind][0].radius)

    def load_prizes(self) -> None:
        """Load the coins, the things to pick up, and the words that they bring."""
        self.coin = [art.sprite(f"chase/coin-{pose}", 1.15) for pose in "aabcb"]
        self.last_coin = [art.sprite(f"chase/coin-{pose}", 0.8) for pose in "aabcb"]
        self.pickups = {
            "heart": art.sprite("shared/heart", 1.3),
            "sword": art.sprite("chase/sword"),
        }
        self.plus_one = text.label("+1", 22, colours.SUN)
        self.bonus = text.label("Bonus!", 36, colours.SUN)
        self.charge = text.label("Get them!", 36, colours.SKY)
        self.bonks = [text.label(f"+{BONK_POINTS * n}", 30, colours.SKY) for n in range(1, 12)]

    def load_sword(self) -> None:
        """Make the sword point every way, clockwise from the right. Its drawing leans by 45°."""
        turns = [-45 - 360 * turn / SWORD_TURNS for turn in range(SWORD_TURNS)]
        self.swing: Frames = [art.sprite("chase/sword", angle=angle) for angle in turns]

    def load_hazards(self) -> None:
        """Load what hurts, what slows, and what warns."""
        self.warning = art.sprite("chase/warning")
        self.star = art.sprite("chase/dizzy")
        self.fire = [art.sprite("chase/fire", flip=flip) for flip in (False, True)]
        self.lane = pictures.turning("chase/lane")
        self.grate = art.sprite("chase/grate")
        self.spikes = art.sprite("chase/spikes")
        self.web = art.sprite("chase/web")
        self.mud = art.sprite("chase/mud")
        self.ice = art.sprite("chase/ice")

    def load_scores(self) -> None:
        """Load the icons and the words around the play."""
        self.pip = art.sprite("chase/crown-a", 0.2)
        self.lost_pip = art.sprite("chase/crown-away", 0.2)
        self.pip_tray = art.pack(art.panel((146, 34), colours.CREAM))
        self.heart = art.sprite("shared/heart")
        self.lost_heart = art.sprite("shared/heart-lost")
        self.small_sword = art.sprite("chase/sword", 0.5)
        self.offer = text.label(f"Get all {COINS}:", 26)
        self.tips[TOUCH_TIP] = text.label(TOUCH_TIP, 26)
