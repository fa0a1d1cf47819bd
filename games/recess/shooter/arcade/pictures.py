"""Arcade's pictures. Those of later stages load while the first is played."""

from functools import partial
from typing import NamedTuple

import pygame

from recess.kit import HEIGHT, WIDTH, Window, art, colours, text
from recess.shooter import draw
from recess.shooter.arcade.bosses import BOSS_STING_RADIUS, BOSSES
from recess.shooter.arcade.enemies import KINDS
from recess.shooter.arcade.hazards import BOLT_RADIUS
from recess.shooter.arcade.rewards import GIFTS, TOP_MULTIPLIER
from recess.shooter.arcade.stages import STAGES

Frames = list[pygame.Surface]
LATER = "later stages"
STRIPE = 26
GIFT_WORDS = "Giant stars!", "Shield!", "Seekers!", "Kitten!", "Nova!", "Slow motion!", "Points ×2!"


class Sky(NamedTuple):
    """A stage's scenery, and the colour, length and speed of the specks that stream past."""

    file: str
    shades: tuple[str, ...]
    has_stars: bool
    speck: str
    length: int
    speed: float


# In the order of the stages, after the first, which has Classic's sky.
SKIES = (
    Sky("clouds", ("#3b6fc4", "#62a8e4", "#b9d4f0", "#ffcfb8"), False, "#cfe6fa", 26, 5),
    Sky("storm", ("#232945", "#3a4668", "#66809c"), False, "#7d92b8", 22, 13),
    Sky("aurora", ("#0f1238", "#14305a", "#27707e"), True, "#cdeef0", 3, 1.5),
    Sky("reef", ("#0c0b26", "#1b1c4d", "#3c3478"), True, "#8f8cc4", 3, 2.5),
    Sky("comets", ("#1a0f38", "#4a1d5e", "#8c2f68"), True, "#b8709c", 44, 15),
    Sky("hive", ("#200c2c", "#43163f", "#7a2848"), False, "#e09a58", 4, -1),
)


def striped_lane(radius: int) -> pygame.Surface:
    """Make the marking of a column that is about to be struck."""
    lane = pygame.Surface((2 * radius, HEIGHT + STRIPE), pygame.SRCALPHA)
    for y in range(0, lane.height, STRIPE):
        pygame.draw.lines(
            lane, colours.CORAL, False, [(0, y), (radius, y + 14), (2 * radius, y)], 5
        )
    for x in (0, lane.width - 3):
        lane.fill(colours.SUN, (x, 0, 3, lane.height))
    return art.pack(lane)


class ArcadeArt:
    """The pictures that Arcade adds to Classic's."""

    def __init__(self, window: Window, classic: draw.Art) -> None:
        self.classic = classic
        self.backdrops = [classic.backdrop]
        self.enemies: dict[str, Frames] = {}
        self.bosses: dict[str, Frames] = {}
        self.banners: dict[str, tuple[pygame.Surface, pygame.Surface]] = {}
        for step in (self.load_first_stage, self.load_gifts, self.load_scores, self.load_points):
            window.later(step)
        # partial(f, x) is a function that will call f(x) when its turn comes.
        window.defer(LATER, self.load_hazards, self.load_banners)
        window.defer(LATER, *(partial(self.load_sky, sky) for sky in SKIES))
        window.defer(LATER, *(partial(self.load_enemy, kind) for kind in list(KINDS)[2:]))
        window.defer(LATER, *(partial(self.load_boss, kind) for kind in BOSSES))

    def load_first_stage(self) -> None:
        """Load the jellies of the first stage, and its banner."""
        self.enemies["jelly"] = self.classic.jelly
        self.enemies["helmet"] = draw.swimming("shooter/helmet")
        self.enemies["cracked"] = draw.swimming("shooter/cracked")
        self.add_banner(STAGES[0].name, STAGES[0].tip, colours.SUN)

    def load_gifts(self) -> None:
        """Load the gifts, and what they give."""
        self.bubble = art.sprite("shooter/bubble")
        self.kitten = art.sprite("shooter/kitten")
        self.giant_shot = draw.spinning_star(2.3)
        self.gifts = {}
        for kind in GIFTS:
            icon = (
                art.load("shooter/star", 1.3)
                if kind == "giant"
                else art.load(f"shooter/{kind}", 0.8)
            )
            box = art.load("shooter/gift")
            art.put(box, icon, center=box.get_rect().center)
            self.gifts[kind] = art.pack(box)
        self.gift_words = [text.label(words, 30, colours.LEAF) for words in GIFT_WORDS]

    def load_scores(self) -> None:
        """Load the lives, and the words that are always needed."""
        self.heart = art.sprite("shared/heart")
        self.lost_heart = art.sprite("shared/heart-lost")
        self.stage = text.label("Stage", 26)
        self.faster = text.label("Faster!", 56, colours.ORANGE)
        self.squad = text.label("Whole squad!", 22, colours.LEAF)
        self.times = [text.label(f"×{n}", 36, colours.PINK) for n in range(TOP_MULTIPLIER + 1)]

    def load_points(self) -> None:
        """Make the label of everything that a pop can score."""
        for kind in KINDS.values():
            for multiplier in range(1, TOP_MULTIPLIER + 1):
                draw.points_label(kind.points * multiplier)

    def load_hazards(self) -> None:
        """Load the ink as it swells, the warnings, and the cloud between two skies."""
        self.ink = [art.sprite("shooter/ink", scale) for scale in (1, 0.8, 0.6, 0.4)]
        self.warning = art.sprite("shooter/warning")
        self.bolt_lane = striped_lane(BOLT_RADIUS + 6)
        self.ram_lane = striped_lane(BOSS_STING_RADIUS + 14)
        self.bank = art.sprite("shooter/bank")

    def load_banners(self) -> None:
        """Make the banners of the later stages and of the bosses."""
        for stage in STAGES[1:]:
            self.add_banner(stage.name, stage.tip, colours.SUN)
        for boss in BOSSES.values():
            self.add_banner(boss.name, "Watch for the warnings!", colours.CORAL)

    def add_banner(self, name: str, tip: str, colour: str) -> None:
        """Make a name and the tip that goes under it."""
        self.banners[name] = text.label(name, 56, colour), text.label(tip, 22)

    def load_sky(self, sky: Sky) -> None:
        """Paint one stage's background."""
        backdrop = art.sky((WIDTH, HEIGHT), sky.shades)
        if sky.has_stars:
            draw.add_stars(backdrop)
        backdrop.blit(art.load(f"shooter/{sky.file}"))
        self.backdrops.append(backdrop)

    def load_enemy(self, kind: str) -> None:
        """Make a jelly swim by squashing its one drawing."""
        name, size = f"shooter/{kind}", KINDS[kind].size
        self.enemies[kind] = [art.sprite(name, size, squash=squash) for _, squash in draw.SWIM]

    def load_boss(self, kind: str) -> None:
        """Load a boss: at rest, stretched, and squashed."""
        self.bosses[kind] = [art.sprite(f"shooter/{kind}", squash=each) for each in (1, 0.97, 1.1)]
