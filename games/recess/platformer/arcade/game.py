"""The rules of Arcade: Classic's charging animals, on a course with pits, flags and a finish."""

from typing import NamedTuple

from pygame import FRect, Vector2

from recess.kit import HEIGHT, TICKS_PER_SECOND, Event
from recess.platformer.arcade.animals import BREEDS, KINDS, Animal, Tumbler
from recess.platformer.arcade.course import COLUMN, EARTH, LEG, PIECE, Course
from recess.platformer.arcade.lands import KING_WAVES, LAST_LEG
from recess.platformer.arcade.runner import HIGH_JUMP_SPEED, RUN_SPEED, Runner
from recess.platformer.enemies import LETTER_TICKS, OFF_STAGE, Enemy
from recess.platformer.hero import GROUND, HERO_X, JUMP_SPEED, Controls
from recess.platformer.rules import CLEAR_TICKS, TOP_LEVEL, WARNING_TICKS, Game

# Waves. One comes in each grove, and others come for a hero who makes no headway.
ANIMAL_SPEEDS = 5.4, 7.5
ENDLESS_SPEEDS = 7.5, 9.5
CUE = -80, 160  # a grove's wave sets off while she is this far into it
PATIENCE_TICKS = 5 * TICKS_PER_SECOND
KING_REST_TICKS = 50

# Landing on an animal. She may be this far to one side of it, or below its back.
STOMP_REACH = 14
STOMP_SPEED = 10.8
KNOCK_SPEED = 9

ACORN_POINTS = 2
STOMP_POINTS = 5
LONGEST_COMBO = 5
FLAG_POINTS = 25
HOME_POINTS = 200
# Getting home sooner than this gives a point for each second.
PAR_SECONDS = 480

PICKUP_CHANCES = {"acorn": 6, "feather": 2, "shield": 1}
PICKUP_TICKS = 3 * TICKS_PER_SECOND, 7 * TICKS_PER_SECOND
PICKUP_HEIGHT = 140
PICKUP_SIZE = 52
FEATHER_TICKS = 10 * TICKS_PER_SECOND
IMMUNE_TICKS = 60
RESCUE_SPEED = 7

AVALANCHE_SPEED = 4
AVALANCHE_LEAD = 290  # it is never left further behind than this
RIVERBED = HEIGHT - 4
HOME_DISTANCE = 800


class Pickup(NamedTuple):
    """An acorn, a feather or a shield, with its centre at a fixed place on the course."""

    kind: str
    x: float
    y: float


class ArcadeGame(Game):
    """One run: ten legs and the Boar King, and after that a course with no end."""

    hero: Runner

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.seed = seed
        self.endless = False
        self.is_continued = False
        self.flags = 0
        self.saved_score = 0
        self.pickup_wait = self.random.randint(*PICKUP_TICKS)
        self.shield = False
        self.start_at_flag()

    def start_at_flag(self) -> None:
        """Put the hero beside her last flag, with the course ahead as good as new."""
        x = self.flags * LEG
        self.course = Course(self.seed, self.endless, x)
        self.leg = self.course.leg(self.flags)
        self.hero = Runner(self.course, x)
        self.outcome = None
        self.enemies = []
        self.tumblers: list[Tumbler] = []
        self.pickups: list[Pickup] = []
        self.rest = CLEAR_TICKS
        self.flag_tick = self.tick
        self.furthest: float = x
        self.cued = int(x // PIECE)  # the last piece whose wave has had its turn
        self.safe_x: float = x  # where she last stood on firm ground
        self.rescuing = False
        self.immune = 0
        self.feather_ticks = 0
        self.combo = 0
        self.avalanche: float | None = None  # where its front is
        self.king_lives = len(KING_WAVES)
        self.home: float | None = None

    def update(self, controls: Controls) -> list[Event]:
        """Advance by one tick, and return what happened."""
        if self.outcome is not None:
            return []
        self.tick += 1
        events = self.move_course()
        events += self.move_hero(controls)
        self.move_enemies()
        self.trip_enemies()
        events += self.send_wave()
        self.offer_pickup()
        events += self.collect()
        events += self.reach_flag()
        events += self.stomp()
        events += self.count_passed()
        events += self.roll_avalanche()
        events += self.check_hit()
        events += self.check_pit()
        events += self.check_home()
        return events

    @property
    def level(self) -> int:
        """Raise the pace at each flag, up to the top level."""
        return min(TOP_LEVEL, 1 + self.flags)

    @property
    def metres(self) -> int:
        """Measure how far along the course she has been."""
        return int(self.furthest // COLUMN)

    def is_chased(self) -> bool:
        """Tell whether the avalanche or the Boar King is after her."""
        return self.leg.avalanche or (self.leg is LAST_LEG and self.home is None)

    def move_course(self) -> list[Event]:
        """Move the platforms and the traps."""
        self.course.follow(self.hero.x)
        for ledge in self.course.moving:
            ledge.move(self.tick)
        events = []
        for trap in self.course.traps:
            if trap.move(self.tick, self.hero.x):
                events.append(Event("crash", self.hero.on_screen(trap.x), trap.y))
        return events

    def move_hero(self, controls: Controls) -> list[Event]:
        """Move the hero, and wear out her feather and any ledge that crumbles under her."""
        hero = self.hero
        if self.rescuing:
            return self.rescue()
        self.immune = max(0, self.immune - 1)
        hero.jump_speed = JUMP_SPEED
        if self.feather_ticks > 0:
            hero.jump_speed = HIGH_JUMP_SPEED
            self.feather_ticks -= 1
        events = hero.update(controls)
        footing = hero.footing
        if footing is not None:
            self.combo = 0
            if footing.kind in EARTH:
                self.safe_x = max(min(hero.x, footing.right - 3 * COLUMN), footing.left + COLUMN)
            elif footing.kind == "crumbly" and footing.worn == 0:
                footing.worn = 1
                events.append(Event("crack", HERO_X, hero.y))
        return events

    def new_enemy(self, kind: str) -> Enemy:
        """Make an animal that has not been seen before."""
        return Animal(kind)

    def trip_enemies(self) -> None:
        """Let an animal on foot drop into a pit, once it is on the screen and over the edge."""
        for enemy in list(self.enemies):
            on_foot = BREEDS[enemy.kind].flies_at == 0
            in_view = abs(enemy.x - self.hero.x) < HERO_X
            if on_foot and in_view and not self.course.has_earth(enemy.x):
                self.knock_over(enemy, 0)
        for tumbler in self.tumblers:
            tumbler.move()
        self.tumblers = [each for each in self.tumblers if each.y < HEIGHT + 140]

    def knock_over(self, enemy: Enemy, speed: float) -> None:
        """Send an animal off the stage. It will come back in a later wave."""
        self.enemies.remove(enemy)
        self.off_stage.append(enemy)
        self.tumblers.append(Tumbler(enemy, -speed))

    def send_wave(self) -> list[Event]:
        """Send one wave at a time: the king's, a grove's, or one to hurry her on."""
        hero = self.hero
        if hero.x > self.furthest:
            self.furthest = hero.x
            if self.leg is not LAST_LEG:
                self.rest = max(self.rest, PATIENCE_TICKS)
        if self.wave_is_coming() or self.rescuing or self.home is not None:
            return []
        index, depth = divmod(hero.x - CUE[0], PIECE)
        if index > self.cued:
            self.cued = int(index)
            letters = self.course.part(self.cued)[1]
            if letters and depth < CUE[1] - CUE[0]:
                return self.line_up(letters, 1)
        self.rest -= 1
        if self.rest >= 0 or hero.footing is None:
            return []
        if self.leg is LAST_LEG and hero.x >= self.flags * LEG:
            self.rest = KING_REST_TICKS
            return self.line_up(KING_WAVES[self.king_lives - 1], self.choose_side())
        return self.hurry_her()

    def hurry_her(self) -> list[Event]:
        """Leave no place safe for long. Fliers go where nothing on foot could reach her."""
        hero = self.hero
        self.rest = CLEAR_TICKS
        if hero.y == GROUND and not self.course.has_pit(hero.x - COLUMN, hero.x + OFF_STAGE):
            return self.line_up(self.random.choice("hb"), 1)
        return self.line_up(self.random.choice("cw"), 1, hero.y)

    def line_up(self, letters: str, side: int, y: float = GROUND) -> list[Event]:
        """Put a wave off the screen, spaced for a hero who runs at it."""
        speed = self.paced(ENDLESS_SPEEDS if self.endless else ANIMAL_SPEEDS)
        for index, letter in enumerate(letters):
            if letter in KINDS:
                enemy = self.bring_back(KINDS[letter])
                closing_speed = speed * BREEDS[enemy.kind].haste + RUN_SPEED
                distance = OFF_STAGE + (WARNING_TICKS + index * LETTER_TICKS) * closing_speed
                enemy.enter(self.hero.x + side * distance, y, speed, self.hero)
                self.enemies.append(enemy)
        return [Event(BREEDS[KINDS[letters.strip(".")[0]]].call)]

    def offer_pickup(self) -> None:
        """At random times, hang a pickup just off the screen ahead, a jump above firm ground."""
        self.pickup_wait -= 1
        if self.pickup_wait > 0:
            return
        x = self.hero.x + self.hero.facing * OFF_STAGE
        ledge = self.course.ledge_under(x, 0)
        if ledge is None or ledge.kind not in (*EARTH, "log"):
            return
        self.pickup_wait = self.random.randint(*PICKUP_TICKS)
        kind = self.random.choices(list(PICKUP_CHANCES), list(PICKUP_CHANCES.values()))[0]
        self.pickups = [each for each in self.pickups if COLUMN < abs(each.x - x) < PIECE]
        self.pickups.append(Pickup(kind, x, ledge.top - PICKUP_HEIGHT))

    def collect(self) -> list[Event]:
        """Take the acorns and the pickups that the hero touches."""
        reach = self.hero.box().inflate(PICKUP_SIZE, PICKUP_SIZE)
        events = []
        for x, y in list(self.course.here.acorns):
            if reach.collidepoint(x, y):
                self.course.here.acorns.remove((x, y))
                events.append(self.use(Pickup("acorn", x, y)))
        for pickup in list(self.pickups):
            if reach.collidepoint(pickup.x, pickup.y):
                self.pickups.remove(pickup)
                events.append(self.use(pickup))
        return events

    def use(self, pickup: Pickup) -> Event:
        """Give what a pickup gives: points, a higher jump or a shield."""
        if pickup.kind == "feather":
            self.feather_ticks = FEATHER_TICKS
        elif pickup.kind == "shield":
            self.shield = True
        else:
            self.score += ACORN_POINTS
        return Event(pickup.kind, self.hero.on_screen(pickup.x), pickup.y)

    def reach_flag(self) -> list[Event]:
        """Raise the next flag when the hero gets to it, and begin its leg."""
        if self.leg is LAST_LEG or self.hero.x < (self.flags + 1) * LEG:
            return []
        self.flags += 1
        self.leg = self.course.leg(self.flags)
        self.flag_tick = self.tick
        self.score += FLAG_POINTS
        self.saved_score = self.score
        self.rest = CLEAR_TICKS
        self.avalanche = None
        return [Event("flag", HERO_X, GROUND - 150)]

    def stomp(self) -> list[Event]:
        """Bounce off an animal that she comes down on. Each one in a row is worth more."""
        hero = self.hero
        if hero.fall_speed <= 0:
            return []
        feet = hero.box().inflate(2 * STOMP_REACH, 0)
        for enemy in self.enemies:
            from_above = hero.y - hero.fall_speed <= enemy.box().top + STOMP_REACH
            soft = enemy.coming and not BREEDS[enemy.kind].stings
            if soft and from_above and feet.colliderect(enemy.box()):
                hero.bounce(STOMP_SPEED)
                self.combo = min(LONGEST_COMBO, self.combo + 1)
                self.score += STOMP_POINTS * self.combo
                events = [Event("stomp", HERO_X, hero.y, self.combo)]
                if enemy.kind == "king":
                    return events + self.hit_king(enemy)
                self.knock_over(enemy, KNOCK_SPEED / 2)
                return events
        return []

    def hit_king(self, king: Enemy) -> list[Event]:
        """Take one of the king's lives. Once he is beaten, home is just ahead."""
        king.coming = False
        self.king_lives -= 1
        if self.king_lives == 0:
            self.knock_over(king, KNOCK_SPEED)
            self.home = self.hero.x + HOME_DISTANCE
        return [Event("dent", HERO_X, self.hero.y, self.king_lives)]

    def roll_avalanche(self) -> list[Event]:
        """Chase the hero along a leg that has an avalanche, once she is out of its clearing."""
        x = self.hero.x
        if self.avalanche is not None:
            self.avalanche = max(self.avalanche + AVALANCHE_SPEED, x - AVALANCHE_LEAD)
            if self.immune > 0:
                self.avalanche = min(self.avalanche, x - AVALANCHE_LEAD)
        elif self.leg.avalanche and x > self.flags * LEG + PIECE / 2:
            self.avalanche = x - AVALANCHE_LEAD
            return [Event("rumble")]
        return []

    def check_hit(self) -> list[Event]:
        """Look for a trap, the avalanche or an animal that touches the hero."""
        if self.immune > 0:
            return []
        body = self.hero.box()
        for trap in self.course.here.traps:
            if body.colliderect(trap.box()):
                return self.hurt(trap.kind)
        if self.avalanche is not None and self.avalanche > body.left:
            return self.hurt("avalanche")
        return super().check_hit()

    def hurt(self, cause: str) -> list[Event]:
        """End the run, unless she has a shield."""
        if self.shield:
            return self.spend_shield()
        return super().hurt(cause)

    def spend_shield(self) -> list[Event]:
        """Burst the shield. It bowls over the whole wave, so that the next in line cannot hit."""
        self.shield = False
        self.immune = IMMUNE_TICKS
        for enemy in list(self.enemies):
            if enemy.kind == "king":
                enemy.coming = False
            elif enemy.coming:
                self.knock_over(enemy, KNOCK_SPEED)
        return [Event("burst", HERO_X, self.hero.box().centery)]

    def check_pit(self) -> list[Event]:
        """End the run at the bottom of a pit, unless a shield can float her out."""
        if self.hero.y < RIVERBED or self.outcome is not None or self.rescuing:
            return []
        self.hero.y = RIVERBED
        splash = Event("splash", HERO_X, RIVERBED - 30)
        if self.shield:
            self.hero.velocity = self.hero.fall_speed = 0
            self.rescuing = True
            self.immune = IMMUNE_TICKS
            return [splash]
        self.outcome = "lost"
        self.cause = "pit"
        return [splash, Event("lose")]

    def rescue(self) -> list[Event]:
        """Float her up, and back to the last firm ground. There the shield bursts."""
        hero = self.hero
        goal = Vector2(hero.x if hero.y > GROUND else self.safe_x, GROUND - 70)
        hero.x, hero.y = Vector2(hero.x, hero.y).move_towards(goal, RESCUE_SPEED)
        if (hero.x, hero.y) != (self.safe_x, goal.y):
            return []
        self.rescuing = False
        return self.spend_shield()

    def check_home(self) -> list[Event]:
        """Win at the door of her house, with a bonus for a quick run."""
        if self.home is None or self.hero.x < self.home or self.hero.air_ticks > 0:
            return []
        self.outcome = "won"
        self.score += HOME_POINTS + max(0, PAR_SECONDS - self.tick // TICKS_PER_SECOND)
        return [Event("win")]

    def go_on(self) -> None:
        """After a win, start the endless course. After a loss, go back to the last flag."""
        if self.outcome == "won":
            self.endless = True
            self.flags = 0
            self.saved_score = self.score
        else:
            self.is_continued = True
            self.score = self.saved_score
        self.start_at_flag()

    def hit_boxes(self) -> list[FRect]:
        """Add the traps to the shapes that F3 shows."""
        return super().hit_boxes() + [trap.box() for trap in self.course.traps]
