"""The rules of the shooter. They know nothing of keys, clocks, sounds or pixels."""

import random
from typing import NamedTuple

from pygame import Vector2
from pygame.math import clamp

from recess.kit import HEIGHT, TICKS_PER_SECOND, WIDTH, Circle, Event

# The assignment's numbers.
MOST_SHOTS = 5
FIRST_TARGETS = 6
SPAWN_TICKS = TICKS_PER_SECOND // 2
TARGETS_TO_WIN = 20

# Chosen for feel. Distances are in pixels, and speeds in pixels a tick.
HERO_Y = HEIGHT - 84
HERO_SPEED = 7
MARGIN = 42
TARGET_SPEED = 2.6
SHOT_SPEED = 3.2
MUZZLE = 46
RELOAD_TICKS = 16
POINTS = 10

# A target is big to a shot and small to the hero, so that near things go the player's way.
SHOT_RADIUS = 8
TARGET_RADIUS = 27
STING_RADIUS = 20
HERO_RADIUS = 19


# A NamedTuple is a tuple whose parts have names: `controls.move` instead of `controls[0]`.
# What follows a colon is a type hint. It tells the reader what a name holds, and does nothing.
class Controls(NamedTuple):
    """What the player asks for in one tick."""

    move: int = 0  # -1 for left, 1 for right
    aim: float | None = None  # the mouse's x, or None while the keys steer
    fire: bool = False  # the trigger was freshly pressed
    hold: bool = False  # the trigger is down


class Target:
    """A falling jelly."""

    kind = "jelly"

    def __init__(self, position: Vector2, look: int = 0) -> None:
        self.position = position  # a Vector2 is an x and a y that can be added and scaled together
        self.look = look  # where its swimming starts, so that jellies do not all keep time


class Game:
    """One game, from its first tick to a win or a loss."""

    def __init__(self, seed: int) -> None:
        # The same seed gives the same random numbers, and so the same game.
        self.random = random.Random(seed)
        self.tick = 0
        self.outcome: str | None = None  # "won" or "lost" at the end
        self.score = 0
        self.destroyed = 0
        self.lives = 1
        self.reload = 0
        self.hero = Vector2(WIDTH / 2, HERO_Y)
        self.lean = 0.0
        self.shots: list[Vector2] = []
        self.targets = self.first_targets()

    def update(self, controls: Controls) -> list[Event]:
        """Advance by one tick, and return what happened."""
        if self.outcome is not None:
            return []
        self.tick += 1
        self.move_hero(controls)
        self.move_shots()
        self.move_targets()
        self.spawn_targets()
        events = self.shoot(controls)
        events += self.hit_targets()
        events += self.check_win()
        # The win is checked first, so a win and a hit in one tick is a win.
        if self.outcome is None:
            events += self.hit_hero()
        return events

    def move_hero(self, controls: Controls) -> None:
        """Move sideways by key, or towards the mouse at the same top speed."""
        step: float = controls.move * HERO_SPEED
        if step == 0 and controls.aim is not None:
            # clamp(value, low, high) keeps a value between two limits.
            step = clamp(controls.aim - self.hero.x, -HERO_SPEED, HERO_SPEED)
        self.hero.x = clamp(self.hero.x + step, MARGIN, WIDTH - MARGIN)
        # Closing a quarter of the gap in each tick makes the saucer tilt smoothly.
        self.lean += (step / HERO_SPEED - self.lean) / 4

    def shoot(self, controls: Controls) -> list[Event]:
        """Fire from just above the hero if a shot is free. Holding the trigger repeats."""
        if self.reload > 0:
            self.reload -= 1
        wants_to_fire = controls.fire or (controls.hold and self.reload == 0)
        if wants_to_fire and len(self.shots) < MOST_SHOTS:
            self.reload = RELOAD_TICKS
            shot = Vector2(self.hero.x, self.hero.y - MUZZLE)
            self.shots.append(shot)
            return [Event("shot", shot.x, shot.y)]
        if controls.fire:
            return [Event("empty", self.hero.x, self.hero.y)]
        return []

    def move_shots(self) -> None:
        """Raise the shots. One that leaves the top is free to be fired again."""
        for shot in self.shots:
            shot.y -= SHOT_SPEED
        # A list comprehension: a new list of only those shots that pass the test.
        self.shots = [shot for shot in self.shots if shot.y > 0]

    def first_targets(self) -> list[Target]:
        """Spread six targets along the top, each somewhere in a lane of its own."""
        lane = WIDTH / FIRST_TARGETS
        xs = []
        for number in range(FIRST_TARGETS):
            xs.append(lane * number + self.random.uniform(MARGIN, lane - MARGIN))
        return [self.new_target(x, self.random.uniform(30, 80)) for x in xs]

    def spawn_targets(self) -> None:
        """Send in two targets a second, at random places above the top edge."""
        if self.tick % SPAWN_TICKS == 0:
            self.targets.append(self.new_target(self.random_column(), -TARGET_RADIUS))

    def random_column(self) -> float:
        """Pick an x. Picking from the whole width and then clamping leaves no quiet corner."""
        return clamp(self.random.uniform(0, WIDTH), MARGIN, WIDTH - MARGIN)

    def new_target(self, x: float, y: float) -> Target:
        """Make a target."""
        return Target(Vector2(x, y), look=self.random.randrange(60))

    def move_targets(self) -> None:
        """Lower the targets. One that passes the bottom is gone, and costs nothing."""
        for target in self.targets:
            target.position.y += TARGET_SPEED
        self.targets = [each for each in self.targets if each.position.y < HEIGHT + MARGIN]

    def hit_targets(self) -> list[Event]:
        """Spend each shot on the first target that it touches."""
        events = []
        # Loop over a copy, because removing from a list while looping over it skips items.
        for shot in self.shots.copy():
            target = self.target_near(shot, SHOT_RADIUS + TARGET_RADIUS)
            if target is not None:
                self.shots.remove(shot)
                events.append(self.destroy(target))
        return events

    def destroy(self, target: Target) -> Event:
        """Remove a target and score it."""
        points = POINTS
        self.targets.remove(target)
        self.destroyed += 1
        self.score += points
        return Event("pop", target.position.x, target.position.y, points)

    def check_win(self) -> list[Event]:
        """Stop the game at twenty targets, whatever they scored."""
        if self.destroyed < TARGETS_TO_WIN:
            return []
        self.outcome = "won"
        return [Event("win")]

    def hit_hero(self) -> list[Event]:
        """Stop the game when a target touches the hero."""
        if self.target_near(self.hero, HERO_RADIUS + STING_RADIUS) is None:
            return []
        self.lives = 0
        self.outcome = "lost"
        return [Event("hurt", self.hero.x, self.hero.y), Event("lose")]

    def target_near(self, point: Vector2, reach: float) -> Target | None:
        """Find the oldest target within reach of a point, or None if there is none."""
        for target in self.targets:
            if point.distance_to(target.position) < reach:
                return target
        return None

    def hit_boxes(self) -> list[Circle]:
        """List the shapes that collide, for F3 to show."""
        boxes = [Circle(self.hero, HERO_RADIUS)]
        for shot in self.shots:
            boxes.append(Circle(shot, SHOT_RADIUS))
        for target in self.targets:
            boxes.append(Circle(target.position, TARGET_RADIUS))
            boxes.append(Circle(target.position, STING_RADIUS))
        return boxes
