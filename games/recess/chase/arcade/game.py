"""Arcade's rules: lives, coins, a dash, a sword and charms, on top of Classic's hero and crown."""

from pygame import Vector2

from recess.chase.arcade.charms import CHARMS
from recess.chase.arcade.hazards import Blast
from recess.chase.arcade.levels import LEVELS, ROCK_REACH, way
from recess.chase.arcade.monsters import KINDS, WEB_RADIUS, Ambusher
from recess.chase.arcade.world import (
    BONK_POINTS,
    DASH_TICKS,
    DIZZY_TICKS,
    RECHARGE_TICKS,
    Monster,
    World,
)
from recess.chase.rules import HERO_RADIUS, HERO_SPEED, TARGET_RADIUS, Controls
from recess.kit import HEIGHT, TICKS_PER_SECOND, WIDTH, Circle, Event

# The assignment's extra credit.
LIVES = 3
TARGETS_PER_LEVEL = 5

DASH_SPEED = 11
DASH_GRACE_TICKS = 6  # still safe for this long, in case a dash ends on a monster
DASH_BUFFER_TICKS = 8  # a press this much too early still counts
STICKY_PACE = 0.5
ICE_GRIP = 0.09

COINS = 6
COIN_NEAR = 80
COIN_FAR = 300
COIN_RADIUS = 22
BONUS_PER_LEVEL = 3
LIFE_POINTS = 100

COINS_PER_SWORD = 24
SWORD_TICKS = 5 * TICKS_PER_SECOND
SWORD_REACH = 16
SWORD_GRACE_TICKS = 30
FIRST_HEART_LEVEL = 3
PICKUP_RADIUS = 26
# No level can be won sooner than 20 s, so every run meets every charm.
CHARM_DUE = 17 * TICKS_PER_SECOND

CROWN_SIGHT = 190
TRAP_TICKS = 200


class ArcadeGame(World):
    """One run through the levels. It inherits from `World`, so it need only say what differs."""

    def __init__(self, seed: int) -> None:
        self.lives = LIVES
        self.is_continued = False
        self.sword_coins = 0
        super().__init__(seed)  # runs Game's __init__, which starts level 1

    def update(self, controls: Controls) -> list[Event]:
        """Advance by one tick, and return what happened."""
        if self.outcome is not None:
            return []
        self.tick += 1
        if self.banner > 0:
            return self.wait_for_banner()
        self.events = []
        self.count_down()
        self.start_dash(controls)
        self.move_hero(controls)
        self.move_target()
        for monster in self.enemies:
            monster.update(self)
        self.move_hazards()
        self.events += self.return_target()
        self.gather_coins()
        self.take_pickups()
        self.work_charm()
        self.swing_sword()
        self.events += self.catch_target()
        self.events += self.check_level()
        if self.outcome is None:
            self.events += self.hit_hero()
        return self.events

    # Levels.

    def new_enemy(self, number: int, position: Vector2) -> Monster:
        """Make the level's next monster. Past the ending, the extra ones are of any kind."""
        kinds = self.plan.monsters.split()
        if number < len(kinds):
            kind = kinds[number]
        else:
            kind = self.random.choice([each for each in KINDS if each != "king"])
        monster_class, speed = KINDS[kind]
        # No two monsters have quite the same speed.
        return monster_class(kind, speed + 0.011 * number, position, self.random)

    def count_down(self) -> None:
        """Run the timers. When the sword goes, the hero has a moment to get clear."""
        self.level_ticks += 1
        self.immune = max(0, self.immune - 1)
        self.recharge = max(0, self.recharge - 1)
        if self.sword == 1:
            self.immune = max(self.immune, SWORD_GRACE_TICKS)
            self.report("sheathe", self.hero)
        self.sword = max(0, self.sword - 1)

    def check_level(self) -> list[Event]:
        """Move on at every fifth target. The King's fifth is the ending."""
        if self.caught < TARGETS_PER_LEVEL:
            return []
        if self.level != len(LEVELS):
            return self.next_level()
        self.score += LIFE_POINTS * self.lives
        self.outcome = "won"
        self.hazards = []
        self.coins = []
        self.charm = 0
        for monster in self.enemies:
            monster.calm_down()
            monster.dizzy = DIZZY_TICKS
        return [Event("win")]

    def go_on(self) -> None:
        """Carry on after the ending, through levels that never run out."""
        self.outcome = None
        self.next_level()

    def retry(self) -> None:
        """Go back to the start of this level with new lives, but no high score to win."""
        self.outcome = None
        self.is_continued = True
        self.lives = LIVES
        self.score = self.first_score
        self.start_level(self.level)

    # The hero.

    def start_dash(self, controls: Controls) -> None:
        """Dash the way that the hero is going, or last went, if the dash has recharged."""
        self.dash_wanted = DASH_BUFFER_TICKS if controls.action else max(0, self.dash_wanted - 1)
        if not self.is_dashing() and (controls.x != 0 or controls.y != 0):
            self.dash_way = Vector2(controls.x, controls.y).normalize()
        if self.dash_wanted > 0 and self.recharge == 0:
            self.recharge = RECHARGE_TICKS
            self.report("dash", self.hero)

    def move_hero(self, controls: Controls) -> None:
        """Dash or walk, round the rocks. Mud and webs slow a walk, and ice makes it slide."""
        self.step = Vector2(controls.x, controls.y)
        if self.step.length() > 0:
            self.step.scale_to_length(HERO_SPEED)
        if controls.x != 0:
            self.facing = controls.x
        self.velocity = self.next_velocity(self.hero, self.velocity, self.step)
        move = self.velocity
        if self.is_dashing():
            self.step = self.velocity = self.dash_way * HERO_SPEED
            move = self.dash_way * DASH_SPEED
        self.hero = self.plan.slide_round_rocks(self.hero + move)

    def next_velocity(self, at: Vector2, velocity: Vector2, step: Vector2) -> Vector2:
        """Say how the ground at a point answers a step."""
        if self.plan.is_icy(at):
            return velocity.lerp(step, ICE_GRIP)
        if self.plan.is_muddy(at) or any(at.distance_to(web) < WEB_RADIUS for web in self.webs()):
            return step * STICKY_PACE
        return step

    def webs(self) -> list[Vector2]:
        """List the places where spiders are lying in wait."""
        spiders = [each for each in self.enemies if isinstance(each, Ambusher)]
        return [spider.aim for spider in spiders if spider.aim is not None]

    def hit_hero(self) -> list[Event]:
        """Take one of three lives for a bump, and send the hero back to the corner."""
        is_slipping_by = self.recharge > RECHARGE_TICKS - DASH_TICKS - DASH_GRACE_TICKS
        if self.immune > 0 or self.sword > 0 or is_slipping_by or not self.is_bumped():
            return []
        self.lives -= 1
        self.velocity = Vector2(0, 0)
        self.recharge = 0
        events = [self.send_home()]
        if self.lives == 0:
            self.outcome = "lost"
            events.append(Event("lose"))
        return events

    def is_bumped(self) -> bool:
        """Tell whether a monster or a hazard touches the hero."""
        for monster in self.enemies:
            if self.hero_touches(monster.position, monster.radius) and monster.is_harmful():
                return True
        return any(hazard.touches(self.hero) for hazard in self.hazards)

    # The monsters.

    def move_hazards(self) -> None:
        """Spring the traps one after another, and report each hazard as it strikes."""
        for number, trap in enumerate(self.plan.traps):
            if self.level_ticks % TRAP_TICKS == number * TRAP_TICKS // len(self.plan.traps):
                self.hazards.append(Blast("spikes", Vector2(trap)))
        for hazard in self.hazards:
            if hazard.warning == 1:
                self.report(hazard.kind, hazard.position)
            hazard.update()
        self.hazards = [hazard for hazard in self.hazards if not hazard.is_over()]

    def swing_sword(self) -> None:
        """Knock out each monster that the sword reaches. Each scores more than the last."""
        if self.sword == 0:
            return
        for monster in self.enemies:
            is_near = self.hero_touches(monster.position, monster.radius + SWORD_REACH)
            if is_near and monster.is_harmful():
                self.bonks += 1
                self.knock_out(monster, BONK_POINTS * self.bonks)

    # The prizes.

    def move_target(self) -> None:
        """In later levels, let the crown run from a hero who is near."""
        if self.target is not None and self.hero.distance_to(self.target) < CROWN_SIGHT:
            step = way(self.hero, self.target) * self.plan.crown_speed
            self.target = self.plan.slide_round_rocks(self.target + step)

    def random_spot(self) -> Vector2:
        """Pick a place as Classic does, until one is clear of rocks and traps."""
        while True:
            spot = super().random_spot()
            if self.plan.is_clear(spot):
                return spot

    def catch_target(self) -> list[Event]:
        """Catch the crown as in Classic. It spills coins, and once a level a lost heart."""
        events = super().catch_target()
        if events:
            self.caught += 1
            self.spill_coins()
            if self.caught == 1 and self.level >= FIRST_HEART_LEVEL and self.lives < LIVES:
                self.drop("heart")
        return events

    def spill_coins(self) -> None:
        """Scatter coins on a grid round the hero, near enough to gather in five seconds."""
        spots = []
        for x in range(80, WIDTH - 40, 80):
            for y in range(130, HEIGHT - 40, 80):
                spot = Vector2(x, y)
                if COIN_NEAR < spot.distance_to(self.hero) < COIN_FAR and self.plan.is_clear(spot):
                    spots.append(spot)
        self.coins = self.random.sample(spots, min(COINS, len(spots)))

    def bonus(self) -> int:
        """Say what gathering all the coins is worth. It grows with the danger."""
        return BONUS_PER_LEVEL * self.level

    def gather_coins(self) -> None:
        """Score each coin touched, and a bonus for the last. Enough coins earn a sword."""
        if self.target is not None:
            self.coins = []
        # Loop over a copy, because removing from a list while looping over it skips items.
        for coin in self.coins.copy():
            if self.hero_touches(coin, COIN_RADIUS):
                self.coins.remove(coin)
                self.sword_coins = min(self.sword_coins + 1, COINS_PER_SWORD)
                self.report("coin", coin, 1)
                if not self.coins:
                    self.report("bonus", self.hero, self.bonus())
        if self.sword_coins == COINS_PER_SWORD and "sword" not in self.pickups:
            self.drop("sword")

    def drop(self, kind: str) -> None:
        """Put a sword, a heart or a charm in the field, where it waits to be picked up."""
        self.pickups[kind] = self.random_spot()
        self.report("appear", self.pickups[kind])

    def take_pickups(self) -> None:
        """A heart gives a life back, a charm starts its spell, and the sword turns the tables."""
        for kind, position in self.pickups.copy().items():
            if self.hero_touches(position, PICKUP_RADIUS):
                del self.pickups[kind]
                self.report(kind, position)
                if kind == "heart":
                    self.lives = min(self.lives + 1, LIVES)
                elif kind == "charm":
                    self.charm = CHARMS[self.plan.charm].ticks
                else:
                    self.draw_sword()

    def work_charm(self) -> None:
        """Drop the level's charm when it is due, and work its spell for as long as that lasts."""
        if self.level_ticks == CHARM_DUE:
            self.drop("charm")
        if self.charm > 0:
            CHARMS[self.plan.charm].spell(self)
            self.charm -= 1

    def draw_sword(self) -> None:
        """Stop every attack, and make the monsters flee for five seconds."""
        self.sword = SWORD_TICKS
        self.sword_coins = 0
        self.bonks = 0
        self.hazards = []
        for monster in self.enemies:
            monster.calm_down()

    def hit_boxes(self) -> list[Circle]:
        """List the shapes that collide, for F3 to show."""
        boxes = [Circle(self.hero, HERO_RADIUS)]
        if self.target is not None:
            boxes.append(Circle(self.target, TARGET_RADIUS))
        boxes += [Circle(each.position, each.radius) for each in self.enemies]
        boxes += [Circle(each.position, each.radius) for each in self.hazards]
        boxes += [Circle(coin, COIN_RADIUS) for coin in self.coins]
        boxes += [Circle(Vector2(rock), ROCK_REACH - HERO_RADIUS) for rock in self.plan.rocks]
        return boxes
