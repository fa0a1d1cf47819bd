"""Arcade's rules: stages, lives, combos and gifts, on top of Classic's hero and shots."""

from pygame import Vector2
from pygame.math import clamp

from recess.kit import HEIGHT, TICKS_PER_SECOND, WIDTH, Circle, Event
from recess.shooter import rules
from recess.shooter.arcade.bosses import BOSS_RADIUS, BOSS_STING_RADIUS, Boss
from recess.shooter.arcade.enemies import Enemy, make_squad, thrown
from recess.shooter.arcade.hazards import INK_RADIUS, Bolt, Hazard, Ink
from recess.shooter.arcade.rewards import COMBO_TICKS, Combo, Powers
from recess.shooter.arcade.stages import STAGES, stage_index
from recess.shooter.rules import HERO_RADIUS, MARGIN, STING_RADIUS, TARGET_RADIUS, Controls, Game

# The assignment's extra credit.
LIVES = 3
WAVE_TICKS = 30 * TICKS_PER_SECOND

# The pace multiplies Classic's speeds. Each wave closes part of the gap to the top pace.
FIRST_PACE = 1.5
TOP_PACE = 3
PACE_LEFT_EACH_WAVE = 0.89

RELOAD_TICKS = 12
IMMUNE_TICKS = 100
CALM_TICKS = 120  # nothing comes while the sky changes
RAIN_BETWEEN_SQUADS = 2
BLAST_RADIUS = 130

SQUAD_POINTS = 100
BOSS_POINTS = 2000
LIFE_POINTS = 3000

FIRST_GIFT_POPS = 12
POPS_PER_GIFT = 28
GIANT_RADIUS = 28
SEEKER_SPEED = 3.5
SNAIL_PACE = 0.55


class ArcadeGame(Game):
    """One run through the stages. It inherits from `Game`, so it need only say what differs."""

    targets: list[Enemy]  # type: ignore[assignment]

    def __init__(self, seed: int) -> None:
        self.stage_number = 0
        self.stage = STAGES[0]
        super().__init__(seed)  # runs Game's __init__
        self.is_continued = False
        self.lives = LIVES
        self.immune = 0
        self.combo = Combo()
        self.powers = Powers()
        self.hazards: list[Hazard] = []
        self.start_stage(0)
        self.spawn_charge = 0.0

    def update(self, controls: Controls) -> list[Event]:
        """Advance by one tick, and return what happened."""
        if self.outcome is not None:
            return []
        self.tick += 1
        events = self.count_down()
        self.move_hero(controls)
        self.move_shots()
        events += self.move_enemies()
        events += self.move_boss()
        events += self.move_hazards()
        self.spawn_targets()
        events += self.shoot(controls)
        events += self.hit_targets()
        events += self.hit_boss()
        events += self.powers.update(self.hero)
        events += self.use_powers()
        events += self.check_stage()
        if self.outcome is None:
            events += self.hit_hero()
        return events

    # Time and stages.

    def pace(self) -> float:
        """Say how much faster than Classic things move. It rises every 30 seconds."""
        waves = self.tick // WAVE_TICKS
        return TOP_PACE - (TOP_PACE - FIRST_PACE) * PACE_LEFT_EACH_WAVE**waves

    def enemy_pace(self) -> float:
        """Say how fast the enemies and their ink move, which the snail's gift slows."""
        return self.pace() * SNAIL_PACE if self.powers.has("snail") else self.pace()

    def count_down(self) -> list[Event]:
        """Run the timers, and report the tick on which the pace rises."""
        self.stage_ticks += 1
        self.immune = max(0, self.immune - 1)
        self.reload = min(self.reload, RELOAD_TICKS)
        # A combo waits while there is nothing to pop.
        if self.stage_ticks > 2 * CALM_TICKS and (self.boss is None or self.boss.is_fighting()):
            self.combo.count_down()
        return [Event("faster")] if self.tick % WAVE_TICKS == 0 else []

    def start_stage(self, number: int) -> None:
        """Begin a stage, counted from 0. After the last they come round again, from the second."""
        self.stage_number = number
        self.stage = STAGES[stage_index(number)]
        self.stage_ticks = 0
        self.popped = 0
        self.groups_sent = 0
        self.spawn_charge = -float(CALM_TICKS)
        self.boss: Boss | None = None
        self.checkpoint = self.tick, self.score, self.popped

    def is_endless(self) -> bool:
        """Tell whether the run has gone on past the ending."""
        return self.stage_number >= len(STAGES)

    def check_stage(self) -> list[Event]:
        """At the stage's quota, call its boss. When that has fallen, or there is none, move on."""
        if self.popped < self.stage.quota:
            return []
        if self.stage.boss and self.boss is None:
            self.boss = Boss(self.stage.boss)
            self.checkpoint = self.tick, self.score, self.popped
            # A star spreads out a list or a pair: [*[1, 2], 3] is [1, 2, 3].
            return [*self.clear_sky(), Event("alarm")]
        if self.boss is not None and self.boss.fall > 0:
            return []
        if self.stage_number == len(STAGES) - 1:
            self.score += LIFE_POINTS * self.lives
            self.outcome = "won"
            return [Event("win")]
        self.start_stage(self.stage_number + 1)
        return [*self.clear_sky(), Event("stage")]

    def clear_sky(self) -> list[Event]:
        """Take every danger away, for no points."""
        events = [Event("vanish", *each.position) for each in self.targets if each.is_in_sight()]
        self.targets = []
        self.hazards = []
        return events

    def go_on(self) -> None:
        """Carry on after the ending, through stages that never run out."""
        self.outcome = None
        self.start_stage(len(STAGES))

    def retry(self) -> None:
        """Go back to the start of this stage or boss with new lives, but no high score to win."""
        self.tick, self.score, popped = self.checkpoint
        self.start_stage(self.stage_number)
        self.popped = popped
        self.clear_sky()
        self.outcome = None
        self.is_continued = True
        self.lives = LIVES

    # The enemies.

    def new_target(self, x: float, y: float) -> Enemy:
        """Make one of the kinds that rain down in this stage."""
        return Enemy(self.random.choice(self.stage.rain.split()), Vector2(x, y))

    def spawn_targets(self) -> None:
        """Send in jellies at a rate that rises with the pace. A squad uses up a turn for each."""
        self.spawn_charge += (self.pace() / FIRST_PACE) ** 2
        if self.boss is not None or self.spawn_charge < rules.SPAWN_TICKS:
            return
        squads_sent, turn = divmod(self.groups_sent, RAIN_BETWEEN_SQUADS + 1)
        if self.stage.squads and turn == 0:
            group = self.new_squad(squads_sent)
        else:
            group = [self.new_target(self.random_column(), -TARGET_RADIUS)]
        self.targets += group
        self.groups_sent += 1
        self.spawn_charge -= rules.SPAWN_TICKS * len(group)

    def new_squad(self, number: int) -> list[Enemy]:
        """Make the stage's next squad, or after the ending any stage's. Sides take turns."""
        words = self.stage.squads[number % len(self.stage.squads)]
        if self.is_endless():
            words = self.random.choice(self.random.choice(STAGES[1:]).squads)
        side = 1 if number % 2 == 0 else -1
        x = WIDTH / 2 + side * self.random.uniform(130, 230)
        return make_squad(words, side, Vector2(x, self.random.uniform(150, 190)))

    def move_enemies(self) -> list[Event]:
        """Move the jellies, and report each warning. One that passes the bottom costs nothing."""
        events = []
        pace = self.enemy_pace()
        for enemy in self.targets:
            was_calm = enemy.warning == 0
            self.hazards += enemy.move(pace, self.hero)
            if was_calm and enemy.warning > 0:
                events.append(Event("warn", *enemy.position))
        self.targets = [each for each in self.targets if each.position.y < HEIGHT + MARGIN]
        return events

    def move_boss(self) -> list[Event]:
        """Let the boss attack or, once it is beaten, go off in a string of blasts."""
        boss = self.boss
        if boss is None:
            return []
        if boss.health <= 0:
            boss.fall -= 1
            if boss.fall % 20 != 0:
                return []
            blast = boss.position + Vector2(0.7 * boss.fall, 0).rotate(7 * boss.fall)
            return [Event("boom", blast.x, blast.y)]
        was_calm = boss.warning == 0
        hazards, brood = boss.move(self.hero)
        self.hazards += hazards
        self.targets += brood
        return [Event("warn", *boss.position)] if was_calm and boss.warning > 0 else []

    def move_hazards(self) -> list[Event]:
        """Move the ink, and report each bolt as it strikes."""
        events = []
        pace = self.enemy_pace()
        for hazard in self.hazards:
            if isinstance(hazard, Bolt) and hazard.warning == 1:
                events.append(Event("zap", hazard.position.x, HEIGHT - 20))
            hazard.move(pace)
        self.hazards = [hazard for hazard in self.hazards if not hazard.is_over()]
        return events

    def hit_hero(self) -> list[Event]:
        """Take the shield, or else a life, when anything dangerous touches the hero."""
        if self.immune > 0 or not self.is_touched(self.hero):
            return []
        self.immune = IMMUNE_TICKS
        if self.powers.has_shield:
            self.powers.has_shield = False
            return [Event("block", *self.hero)]
        self.combo = Combo()
        self.lives -= 1
        if self.lives > 0:
            return [Event("hurt", *self.hero)]
        self.outcome = "lost"
        return [Event("hurt", *self.hero), Event("lose")]

    def is_touched(self, hero: Vector2) -> bool:
        """Tell whether a jelly, a hazard or the boss would hurt a hero at this place."""
        for enemy in self.targets:
            if hero.distance_to(enemy.position) < HERO_RADIUS + STING_RADIUS * enemy.size:
                return True
        if self.boss and self.boss.is_near(hero, HERO_RADIUS + BOSS_STING_RADIUS):
            return True
        return any(hazard.touches(hero) for hazard in self.hazards)

    # Shots and points.

    def shot_radius(self) -> float:
        """Say how big a shot is."""
        return GIANT_RADIUS if self.powers.has("giant") else rules.SHOT_RADIUS

    def move_shots(self) -> None:
        """Raise the shots at the same pace as the jellies fall. Seekers also steer."""
        for shot in self.shots:
            shot.y -= rules.SHOT_SPEED * self.pace()
            if self.powers.has("seeker"):
                self.steer(shot)
        self.shots = [shot for shot in self.shots if shot.y > 0]

    def steer(self, shot: Vector2) -> None:
        """Slide a shot sideways, towards the nearest thing above it."""
        ahead = [each.position for each in self.targets if 0 < each.position.y < shot.y]
        if self.boss is not None:
            ahead.append(self.boss.position)
        if ahead:
            nearest = min(ahead, key=shot.distance_to)
            shot.x += clamp(nearest.x - shot.x, -SEEKER_SPEED, SEEKER_SPEED)

    def enemies_near(self, point: Vector2, reach: float) -> list[Enemy]:
        """List the jellies on the screen that overlap a circle, oldest first."""
        return [
            enemy
            for enemy in self.targets
            if point.distance_to(enemy.position) < reach + TARGET_RADIUS * enemy.size
            and enemy.is_in_sight()
        ]

    def hit_targets(self) -> list[Event]:
        """Spend each shot on the first jelly that it touches. A helmet survives one."""
        events = []
        for shot in self.shots.copy():
            touched = self.enemies_near(shot, self.shot_radius())
            if touched:
                self.shots.remove(shot)
                enemy = touched[0]
                enemy.health -= 1
                if enemy.health > 0:
                    events.append(Event("crack", *enemy.position))
                else:
                    events += self.pop(enemy)
        return events

    def hit_boss(self) -> list[Event]:
        """Spend the shots that touch the boss. Giant ones count twice."""
        boss = self.boss
        events = []
        for shot in self.shots.copy():
            if boss and boss.is_near(shot, BOSS_RADIUS):
                self.shots.remove(shot)
                was_angry = boss.is_angry()
                boss.health -= 2 if self.powers.has("giant") else 1
                boss.flinch = 6
                self.combo.ticks_left = COMBO_TICKS
                events.append(Event("crack", *shot))
                if boss.is_angry() and not was_angry:
                    self.powers.gifts.append(("giant", boss.position.copy()))
                if boss.health <= 0:
                    self.score += BOSS_POINTS
                    self.powers.gifts.append(("shield", boss.position.copy()))
                    events += [*self.clear_sky(), Event("beaten")]
        return events

    def pop(self, enemy: Enemy) -> list[Event]:
        """Score a jelly, and remove it with its lightning. Splitters split, and bombs go off."""
        x, y = enemy.position
        points = enemy.points * self.combo.multiplier()
        if self.powers.has("honey"):
            points *= 2
        self.targets.remove(enemy)
        self.hazards = [each for each in self.hazards if each is not enemy.bolt]
        self.score += points
        self.destroyed += 1
        self.popped += 1
        events = [Event("pop", x, y, points), *self.combo.extend(x, y), *self.thin_squad(enemy)]
        if self.popped % POPS_PER_GIFT == FIRST_GIFT_POPS:
            self.drop_gift(x)
        if enemy.kind == "splitter":
            self.targets += [thrown("mini", enemy.position, push) for push in (-1.2, 1.2)]
        if enemy.kind == "bomb":
            events += [Event("boom", x, y), *self.pop_all(enemy.position, BLAST_RADIUS)]
        return events

    def pop_all(self, centre: Vector2, reach: float) -> list[Event]:
        """Pop every jelly in a circle, helmet or not."""
        events = []
        for enemy in self.enemies_near(centre, reach):
            # A bomb earlier in the list may have popped this one already.
            if enemy in self.targets:
                events += self.pop(enemy)
        return events

    def thin_squad(self, enemy: Enemy) -> list[Event]:
        """Give a bonus for the last of a squad, if none got away."""
        if enemy not in enemy.squad:
            return []
        enemy.squad.remove(enemy)
        if enemy.squad:
            return []
        self.score += SQUAD_POINTS
        return [Event("squad", *enemy.position)]

    def drop_gift(self, x: float) -> None:
        """Drop a gift that the run has come to. The stage's own is kept back for a while."""
        # A stage opens with a new jelly, so its new gift waits until a third of the way through.
        pops_since_due = self.popped - self.stage.quota // 3
        if pops_since_due < 0 and self.stage_number > 0:
            kind = self.random.choice(STAGES[: self.stage_number]).gift
        elif pops_since_due < POPS_PER_GIFT:
            kind = self.stage.gift
        else:
            kind = self.random.choice(STAGES[: self.stage_number + 1]).gift
        self.powers.gifts.append((kind, Vector2(clamp(x, MARGIN, WIDTH - MARGIN), 60)))

    def use_powers(self) -> list[Event]:
        """Pop whatever the kitten touches, and whatever a nova's ring has reached."""
        events = []
        for centre, radius in self.powers.weapons(self.hero):
            events += self.pop_all(centre, radius)
        return events

    def hit_boxes(self) -> list[Circle]:
        """List the round shapes that collide, for F3 to show."""
        boxes = [Circle(self.hero, HERO_RADIUS)]
        boxes += [Circle(shot, self.shot_radius()) for shot in self.shots]
        boxes += [Circle(each.position, STING_RADIUS * each.size) for each in self.targets]
        boxes += [
            Circle(each.position, INK_RADIUS) for each in self.hazards if isinstance(each, Ink)
        ]
        if self.boss is not None:
            boxes.append(Circle(self.boss.position, BOSS_STING_RADIUS))
        return boxes
