"""What good play earns: combos that multiply points, and gifts that give powers."""

from pygame import Vector2

from recess.kit import HEIGHT, TICKS_PER_SECOND, Circle, Event
from recess.shooter.rules import MARGIN

COMBO_TICKS = 100
POPS_PER_MULTIPLIER = 8
TOP_MULTIPLIER = 5

GIFTS = "giant", "shield", "seeker", "kitten", "nova", "snail", "honey"
GIFT_SPEED = 2.6
GIFT_REACH = 56
POWER_TICKS = 10 * TICKS_PER_SECOND
KITTEN_ORBIT = 88
KITTEN_RADIUS = 22
NOVA_SPEED = 14
NOVA_REACH = 1000


class Combo:
    """A run of pops with no long wait between them."""

    def __init__(self) -> None:
        self.pops = 0
        self.ticks_left = 0

    def multiplier(self) -> int:
        """Say what points are multiplied by."""
        return min(1 + self.pops // POPS_PER_MULTIPLIER, TOP_MULTIPLIER)

    def count_down(self) -> None:
        """End the combo when its time runs out."""
        if self.ticks_left > 0:
            self.ticks_left -= 1
        else:
            self.pops = 0

    def extend(self, x: float, y: float) -> list[Event]:
        """Add a pop, and report when that raises the multiplier."""
        before = self.multiplier()
        self.pops += 1
        self.ticks_left = COMBO_TICKS
        return [Event("combo", x, y, before + 1)] if self.multiplier() > before else []


class Powers:
    """The gifts that are falling, and the powers of those that were caught."""

    def __init__(self) -> None:
        self.gifts: list[tuple[str, Vector2]] = []
        self.timers: dict[str, int] = {}  # the ticks that are left of each power
        self.has_shield = False
        self.nova: Circle | None = None

    def has(self, power: str) -> bool:
        """Tell whether a timed power is on."""
        return power in self.timers

    def update(self, hero: Vector2) -> list[Event]:
        """Run the powers down, lower the gifts, and open each one that the hero touches."""
        self.timers = {name: left - 1 for name, left in self.timers.items() if left > 1}
        if self.nova is not None:
            centre, radius = self.nova
            self.nova = Circle(centre, radius + NOVA_SPEED) if radius < NOVA_REACH else None
        events = []
        falling = []
        for kind, position in self.gifts:
            position.y += GIFT_SPEED
            if position.distance_to(hero) < GIFT_REACH:
                self.open(kind, hero)
                events.append(Event("gift", hero.x, hero.y, GIFTS.index(kind)))
            elif position.y < HEIGHT + MARGIN:
                falling.append((kind, position))
        self.gifts = falling
        return events

    def open(self, kind: str, hero: Vector2) -> None:
        """A shield lasts until a hit, a nova goes off at once, and the rest last ten seconds."""
        if kind == "shield":
            self.has_shield = True
        elif kind == "nova":
            self.nova = Circle(hero.copy(), 0)
        else:
            self.timers[kind] = POWER_TICKS

    def kitten(self, hero: Vector2) -> Circle:
        """Say where the kitten is on her way round the hero."""
        return Circle(
            hero + Vector2(KITTEN_ORBIT, 0).rotate(9 * self.timers["kitten"]), KITTEN_RADIUS
        )

    def weapons(self, hero: Vector2) -> list[Circle]:
        """List the circles that pop every jelly in them: the kitten, and a nova."""
        circles = [self.kitten(hero)] if self.has("kitten") else []
        if self.nova is not None:
            circles.append(self.nova)
        return circles
