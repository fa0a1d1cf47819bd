"""One Arcade match: Classic's joust with momentum, open sides, rounds, hazards and twists."""

import math
import random

from pygame import Vector2
from pygame.math import clamp

from recess.joust.arcade import hazards
from recess.joust.arcade.arenas import ARENAS, Arena
from recess.joust.arcade.hazards import Hazard
from recess.joust.arcade.twists import TWISTS, Twist
from recess.joust.arena import GROUND
from recess.joust.rules import BIRD_RADIUS, HIGHEST, LOWEST, Bird, Controls, Game
from recess.kit import TICKS_PER_SECOND, WIDTH, Circle, Event

# The assignment's one number belongs to its extra credit.
ROUNDS_TO_WIN = 3
ROUND_BREAK = 40

# Flight.
THRUST = 0.22
BRAKE = 0.36
TOP_SPEED = 5.6
AIR_DRAG = 0.985
GROUND_DRAG = 0.88
LIFT = 5.2
GRAVITY = 0.27
TOP_FALL = 8

# Hazards. From the third round on, each bird gets one.
FIRST_HAZARD = 110
HAZARD_TICKS = 160
PAIRS_FROM_ROUND = 3
MOST_LEAD = 90
STUN_TICKS = 55
STUN_KNOCK = 9
UPDRAUGHT = 9

# A spare shield floats up from the ground, so that the lower bird has the first chance of it.
FIRST_SHIELD = 150
SHIELD_TICKS = 720
SHIELD_RISE = 0.8
SHIELD_RADIUS = 22
MOST_SHIELDS = 2
RECOIL_TICKS = 26

# A long match changes twice, each time a second after it is announced. First comes the arena's
# twist. Then sudden death takes every shield away, so that the match soon ends.
TWIST_DUE = 28 * TICKS_PER_SECOND
TWIST_RISE = 90
SUDDEN_DEATH_DUE = 42 * TICKS_PER_SECOND


class HeavyBird(Bird):
    """A bird with momentum and weight. These methods replace those of `Bird`."""

    def __init__(self, position: Vector2, facing: int, gravity: float) -> None:
        super().__init__(position, facing)
        self.gravity = GRAVITY * gravity
        # With this, a flap rises as far in any gravity.
        self.lift = LIFT * math.sqrt(gravity)

    def steer(self, move: int) -> None:
        """Gather speed, or coast. To turn round, first brake to a stop."""
        self.braking = move * self.velocity.x < 0
        if self.braking:
            self.velocity.x += move * BRAKE
        elif move != 0:
            self.facing = move
            self.velocity.x = clamp(self.velocity.x + move * THRUST, -TOP_SPEED, TOP_SPEED)
        elif self.on_ground:
            self.velocity.x *= GROUND_DRAG
        else:
            self.velocity.x *= AIR_DRAG

    def drift(self) -> None:
        """Fall ever faster, up to a limit."""
        self.velocity.y = min(self.velocity.y + self.gravity, TOP_FALL)


class ArcadeGame(Game):
    """The first to three rounds, in one arena. `super()` reaches the method of `Game`."""

    has_walls = False

    def __init__(self, seed: int, arena: Arena = ARENAS[0], armour: int = 0) -> None:
        self.arena = arena
        self.armour = armour  # extra shields for the second bird
        self.random = random.Random(seed)
        self.scores = [0, 0]
        self.round = 1
        self.hazards_sent = 0
        super().__init__(seed)

    def set_up(self) -> None:
        """Start a round, with nothing left over from the last."""
        super().set_up()
        self.hazards: list[Hazard] = []
        self.shield: Vector2 | None = None  # the one that is floating up
        self.shields = [self.arena.shields, self.arena.shields + self.armour]

    @property
    def twist(self) -> Twist | None:
        """Return the arena's twist, if it has one and that has been announced."""
        return TWISTS.get(self.arena.name) if self.tick >= TWIST_DUE else None

    @property
    def twist_strength(self) -> float:
        """Say how far the twist has set in, from 0 to 1."""
        return clamp((self.tick - TWIST_DUE - hazards.WARNING_TICKS) / TWIST_RISE, 0, 1)

    def make_bird(self, x: int, facing: int) -> Bird:
        """Make a bird with momentum."""
        return HeavyBird(Vector2(x, LOWEST), facing, self.arena.gravity)

    def update(self, controls: tuple[Controls, Controls]) -> list[Event]:
        """Take Classic's tick, and then Arcade's own steps."""
        events = super().update(controls)
        if self.egg is None:
            events += self.send_hazards()
            events += self.move_hazards()
            events += self.float_shield()
        elif self.outcome is None and self.egg.rested >= ROUND_BREAK:
            events += self.next_round()
        if self.twist and self.outcome is None:
            events += self.change_match()
        return events

    def change_match(self) -> list[Event]:
        """Announce the twist and sudden death, and in sudden death allow no shield."""
        if self.tick >= SUDDEN_DEATH_DUE + hazards.WARNING_TICKS:
            self.shields = [0, 0]
            self.shield = None
        if self.tick in (TWIST_DUE, SUDDEN_DEATH_DUE):
            return [Event("twist")]
        return []

    def fly(self, side: int, controls: Controls) -> list[Event]:
        """Fly as in Classic, and with the arena's twist."""
        if self.twist:
            self.twist.act(self.birds[side], self.twist_strength)
        # Among hazards a dizzy bird cannot flap at all, or flapping flat out would beat them.
        if self.arena.hazards and self.birds[side].dizzy > 0:
            controls = Controls(controls.move, flap=False)
        return super().fly(side, controls)

    def keep_between_sides(self, bird: Bird) -> None:
        """Bring a bird that leaves one side in at the other."""
        bird.position.x %= WIDTH

    def gap(self, start: Vector2, end: Vector2) -> Vector2:
        """Return the shortest way between two points, which may cross the seam."""
        gap = end - start
        if abs(gap.x) > WIDTH / 2:
            gap.x -= math.copysign(WIDTH, gap.x)
        return gap

    def judge(self) -> list[Event]:
        """Judge as in Classic, unless the round is already decided."""
        if self.egg is not None:
            return []
        return super().judge()

    def unseat(self, loser: int) -> list[Event]:
        """Unseat the lower bird, unless it has a shield. That breaks, and throws both back."""
        if self.shields[loser] == 0:
            self.hazards.clear()
            self.shield = None
            return super().unseat(loser)
        self.shields[loser] -= 1
        # The blow dazes the bird that struck it, which gives the other a chance to climb.
        self.birds[1 - loser].dizzy = RECOIL_TICKS
        at = self.birds[loser].position
        events = [Event("block", at.x, at.y)]
        events += self.bounce_apart(self.gap(self.birds[0].position, self.birds[1].position))
        return events

    def reward(self, victor: int) -> list[Event]:
        """Give the victor a point, and the match if it is the third."""
        self.scores[victor] += 1
        if self.scores[victor] < ROUNDS_TO_WIN:
            return []
        return super().reward(victor)

    def next_round(self) -> list[Event]:
        """Start another round, among other spheres."""
        self.round += 1
        self.layout += 1
        self.set_up()
        return [Event("round", value=self.round)]

    def send_hazards(self) -> list[Event]:
        """Now and then, aim the arena's next hazard at the higher bird."""
        names = self.arena.hazards
        if not names or self.age % HAZARD_TICKS != FIRST_HAZARD:
            return []
        name = names[self.hazards_sent % len(names)]
        self.hazards_sent += 1
        lead = self.random.uniform(0, MOST_LEAD)
        top = min(bird.position.y for bird in self.birds)
        for bird in self.birds:
            if bird.position.y == top or self.round >= PAIRS_FROM_ROUND:
                self.hazards.append(hazards.aim(name, bird, lead))
        return [Event("warn")]

    def move_hazards(self) -> list[Event]:
        """Move each hazard, and let it act on the birds that it touches."""
        events = []
        for hazard in self.hazards:
            hazard.move()
            if hazard.age == 0:
                events.append(Event(hazard.name, hazard.position.x, hazard.position.y))
            for bird in self.birds:
                if bird.dizzy == 0 and hazard.touches(bird):
                    events += self.strike(bird, hazard)
        # This makes a new list of the hazards that are not spent.
        self.hazards = [hazard for hazard in self.hazards if not hazard.is_spent]
        return events

    def strike(self, bird: Bird, hazard: Hazard) -> list[Event]:
        """Carry a bird along, or lift it, or else knock it down, dizzy."""
        if hazard.kind.effect == "carry":
            bird.knock.x = hazard.velocity.x
            return []
        if hazard.kind.effect == "lift":
            bird.velocity.y = -min(UPDRAUGHT, (bird.position.y - HIGHEST) / 20 + 1)
            return []
        bird.dizzy = STUN_TICKS
        bird.velocity.y = 0
        bird.knock = Vector2(hazard.velocity.x / 2, STUN_KNOCK)
        return [Event("stun", bird.position.x, bird.position.y)]

    def float_shield(self) -> list[Event]:
        """Let a shield go now and then, and give it to any bird that touches it."""
        if self.arena.has_spares and self.age % SHIELD_TICKS == FIRST_SHIELD:
            self.shield = Vector2(WIDTH / 2, GROUND)
        if self.shield is None:
            return []
        self.shield.y -= SHIELD_RISE
        events = []
        for side, bird in enumerate(self.birds):
            is_near = bird.position.distance_to(self.shield) < BIRD_RADIUS + SHIELD_RADIUS
            if is_near and self.shields[side] < MOST_SHIELDS:
                self.shields[side] += 1
                events.append(Event("shield", self.shield.x, self.shield.y))
        if events or self.shield.y < -SHIELD_RADIUS:
            self.shield = None
        return events

    def hit_boxes(self) -> list[Circle]:
        """List Classic's shapes, and the hazards'."""
        circles = super().hit_boxes()
        for hazard in self.hazards:
            circles.append(Circle(hazard.position, hazard.kind.radius))
        return circles
