"""One player's climb up the pecking order: a match in each arena, and then matches without end."""

import random

from recess.joust.arcade.arenas import ARENAS, Arena
from recess.joust.arcade.game import ArcadeGame
from recess.joust.arcade.hazards import KINDS
from recess.joust.arcade.rivals import CHARACTERS, Character, Rival

# For each strength, the first rival's level and how much each later one adds.
LEVELS = {"easy": (0.46, 0.005), "medium": (0.66, 0.02), "hard": (1.05, 0.04)}
MATCHES = len(ARENAS)


class Tournament:
    """Says who comes next, and where. A lost match can be played again."""

    def __init__(self, strength: str, seed: int) -> None:
        self.strength = strength
        self.seed = seed
        self.wins = 0
        self.losses = 0
        self.streak = 0  # the wins before the first loss

    @property
    def is_endless(self) -> bool:
        """Tell whether the last rival has been beaten."""
        return self.wins >= MATCHES

    @property
    def has_just_ended(self) -> bool:
        """Tell whether the last rival has been beaten, and nobody since."""
        return self.wins == MATCHES

    def pairing(self) -> tuple[Arena, Character]:
        """Return the next arena and rival. Endless matches mix them up, with one more hazard."""
        if not self.is_endless:
            return ARENAS[self.wins], CHARACTERS[self.wins % len(CHARACTERS)]
        chance = random.Random(self.seed + self.wins)
        arena = ARENAS[self.wins % MATCHES]
        extra = chance.choice([name for name in KINDS if name not in arena.hazards])
        tip = f"Now with {KINDS[extra].title}"
        # `_replace` makes a copy of a NamedTuple with some values changed.
        arena = arena._replace(hazards=(extra, *arena.hazards), tip=tip, has_spares=True)
        return arena, chance.choice(CHARACTERS)

    def next_match(self) -> tuple[ArcadeGame, Rival]:
        """Make the next match, and the computer that flies its second bird."""
        arena, character = self.pairing()
        first, step = LEVELS[self.strength]
        seed = self.seed + self.wins + self.losses
        rival = Rival(character, first + step * self.wins, seed)
        return ArcadeGame(seed, arena, character.armour), rival

    def record(self, has_won: bool) -> None:
        """Take note of how a match went."""
        if has_won:
            self.wins += 1
            if self.losses == 0:
                self.streak += 1
        else:
            self.losses += 1
