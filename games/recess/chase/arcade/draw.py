"""Turns Arcade's state into pixels, and its events into effects. It changes no rule."""

import math

import pygame
from pygame import Vector2

from recess.chase import draw
from recess.chase.arcade import charms
from recess.chase.arcade import game as rules
from recess.chase.arcade.game import ArcadeGame
from recess.chase.arcade.hazards import WARNING_TICKS, WAVE_REACH, Hazard, Wave
from recess.chase.arcade.monsters import Charger
from recess.chase.arcade.pictures import TOUCH_TIP, ArcadeArt
from recess.chase.arcade.world import BONK_POINTS, RECHARGE_TICKS, Monster
from recess.kit import HEIGHT, TICKS_PER_SECOND, WIDTH, Effects, Event, art, colours

TIP_TICKS = 4 * TICKS_PER_SECOND
CHEVRON_GAP = 36
GOLD = colours.SUN, colours.SUN, colours.CREAM
STEEL = colours.SKY, colours.WHITE
DUST = colours.SAND, colours.CREAM


def draw_ground(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Draw what lies on the ground, and the marks that warn of each attack."""
    for pool in game.plan.mud:
        art.put(screen, pictures.mud, center=pool)
    for trap in game.plan.traps:
        art.put(screen, pictures.grate, center=trap)
    for web in game.webs():
        art.put(screen, pictures.web, center=web)
    for rock in game.plan.rocks:
        art.put(screen, pictures.rocks[game.plan.rock], center=rock)
    for monster in game.enemies:
        if isinstance(monster, Charger) and monster.aim is not None:
            draw_lane(screen, pictures, monster, monster.aim, game.tick)
    for hazard in game.hazards:
        if hazard.warning > 0:
            draw_mark(screen, hazard)


def draw_ring(screen: pygame.Surface, centre: Vector2, radius: float, colour: str) -> None:
    """Draw a ring with a dark outline, which shows on any ground."""
    pygame.draw.circle(screen, colours.INK, centre, radius + 4, 8)
    pygame.draw.circle(screen, colour, centre, radius + 2, 4)


def draw_mark(screen: pygame.Surface, hazard: Hazard) -> None:
    """Ring the ground that is about to be struck. It strikes when the ring has filled."""
    radius = WAVE_REACH if isinstance(hazard, Wave) else hazard.radius + 4
    done = max(0, 1 - hazard.warning / WARNING_TICKS)
    draw_ring(screen, hazard.position, radius, colours.CORAL)
    if not isinstance(hazard, Wave):
        pygame.draw.circle(screen, colours.CORAL, hazard.position, radius * done)


def draw_lane(
    screen: pygame.Surface, pictures: ArcadeArt, boar: Monster, end: Vector2, tick: int
) -> None:
    """Draw arrowheads that march along the way that a boar will charge."""
    arrow = draw.pointing(pictures.lane, boar.heading)
    length = int(boar.position.distance_to(end))
    for along in range(2 * tick % CHEVRON_GAP, length + 20, CHEVRON_GAP):
        art.put(screen, arrow, center=boar.position + boar.heading * along)


def draw_game(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, hero: str) -> None:
    """Draw everything that takes part. Dangers go on top, so that nothing hides one."""
    for monster in game.enemies:
        if game.charm > 0 and game.plan.charm == "snowflake":
            draw_frozen(screen, pictures, monster)
        elif monster.dizzy > 0:
            draw_dizzy(screen, pictures, monster)
        elif monster.height < HEIGHT / 2:
            draw.draw_shadow(screen, pictures.classic, monster.position)
    draw_prizes(screen, pictures, game)
    draw.draw_target(screen, pictures.classic, game)
    draw_hero(screen, pictures, game, hero)
    if game.charm > 0:
        draw_charm(screen, pictures, game)
    for monster in sorted(game.enemies, key=draw.depth):
        if monster.dizzy == 0:
            draw_monster(screen, pictures, game, monster)
    for hazard in game.hazards:
        if hazard.warning == 0:
            draw_hazard(screen, pictures, hazard, game.tick)


def draw_prizes(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Draw the spinning coins, which shrink in their last second, and any pickups."""
    frames = pictures.coin if game.countdown > TICKS_PER_SECOND else pictures.last_coin
    for coin in game.coins:
        art.put(screen, frames[int(game.tick / 6 + coin.x / 80) % len(frames)], center=coin)
    for kind, at in game.pickups.items():
        art.put(screen, pictures.classic.halo, center=(at.x, at.y + 22))
        bob = 4 * math.sin(game.tick / 10)
        picture = pictures.charms[game.plan.charm] if kind == "charm" else pictures.pickups[kind]
        art.put(screen, picture, center=(at.x, at.y - 6 + bob))


def draw_hero(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, hero: str) -> None:
    """Draw the hero with a streak in a dash, a whirling sword, and a bar for whichever is timed."""
    if game.is_dashing():
        across = game.dash_way.rotate(90) * 18
        tail = game.hero - game.dash_way * 10 * (RECHARGE_TICKS - game.recharge + 1)
        pygame.draw.polygon(screen, colours.WHITE, [game.hero + across, game.hero - across, tail])
    draw.draw_hero(screen, pictures.classic, game, hero)
    x, y = game.hero
    if game.sword > 0:
        way = Vector2(1, 0).rotate(15 * game.tick)
        art.put(screen, draw.pointing(pictures.swing, way), center=game.hero + way * 44)
        colour = colours.SKY if game.sword > TICKS_PER_SECOND else colours.CORAL
        art.bar(screen, (x - 30, y - 50, 60, 6), game.sword / rules.SWORD_TICKS, colour, edge=2)
    if game.recharge > 0:
        full = 1 - game.recharge / RECHARGE_TICKS
        art.bar(screen, (x - 18, y + 38, 36, 4), full, colours.WHITE, edge=2)


def draw_charm(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Draw the charm at work beside the hero, with a bar for the time that it has left."""
    name, (x, y) = game.plan.charm, game.hero
    if name == "lantern":
        pygame.draw.circle(screen, colours.SUN, game.hero, charms.LANTERN_REACH - 22, 3)
    if name == "gem":
        art.put(screen, pictures.charms[name], center=charms.gem_position(game))
    else:
        art.put(screen, pictures.icons[name], center=(x - 42, y - 40 + 3 * math.sin(game.tick / 8)))
    colour = colours.LEAF if game.charm > TICKS_PER_SECOND else colours.CORAL
    art.bar(screen, (x - 24, y - 42, 48, 4), game.charm / charms.CHARMS[name].ticks, colour, edge=2)


def draw_monster(
    screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, monster: Monster
) -> None:
    """Draw a monster. It trembles under a sign before an attack, and sweats at the sword."""
    if monster.is_wandering or (game.banner > 0 and type(monster) is Monster):
        draw.draw_enemy(screen, pictures.classic, game, monster)
        return
    x = monster.position.x
    y = monster.position.y - monster.height
    if monster.kind == "spider" and monster.height > 0:
        pygame.draw.line(screen, colours.WHITE, (x, min(y, 0)), (x, y), 2)
    if monster.warning > 0 or game.sword > 0:
        x += 2 * math.sin(game.tick)
    art.put(screen, draw.enemy_picture(pictures.classic, game, monster), center=(x, y))
    corner = Vector2(x, y) + Vector2(1.2, -1.5) * monster.radius
    if monster.warning > 0:
        art.put(screen, pictures.warning, center=corner)
    elif game.sword > 0:
        draw_ring(screen, corner + Vector2(0, game.tick % 24 / 2), 3, colours.SKY)


def draw_dizzy(screen: pygame.Surface, pictures: ArcadeArt, monster: Monster) -> None:
    """Draw a monster on its back and seeing stars, or under a sign when it is about to wake."""
    x, y = monster.position
    if monster.dizzy < WARNING_TICKS:
        art.put(screen, pictures.dizzy[monster.kind], center=(x + 3 * math.sin(monster.dizzy), y))
        art.put(screen, pictures.warning, center=(x + 26, y - 33))
        return
    art.put(screen, pictures.dizzy[monster.kind], center=(x, y))
    for star in range(3):
        orbit = Vector2(26, 0).rotate(6 * monster.dizzy + 120 * star)
        art.put(screen, pictures.star, center=(x + orbit.x, y - 30 + orbit.y / 3))


def draw_frozen(screen: pygame.Surface, pictures: ArcadeArt, monster: Monster) -> None:
    """Draw a monster in a block of ice."""
    art.put(screen, pictures.classic.monsters[monster.kind, 1][0], center=monster.position)
    art.put(screen, pictures.ice, center=monster.position)


def draw_hazard(screen: pygame.Surface, pictures: ArcadeArt, hazard: Hazard, tick: int) -> None:
    """Draw a shock wave, a flame or spikes. A landing needs only the monster that made it."""
    if isinstance(hazard, Wave):
        pygame.draw.circle(screen, colours.INK, hazard.position, hazard.radius + 7, 14)
        pygame.draw.circle(screen, colours.ORANGE, hazard.position, hazard.radius + 4, 8)
    elif hazard.kind == "fire":
        art.put(screen, pictures.fire[tick // 10 % 2], center=hazard.position - (0, 6))
    elif hazard.kind == "spikes":
        art.put(screen, pictures.spikes, center=hazard.position)


def draw_scores(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Draw the lives, the score, the way to a sword, this level's crowns and the bonus on offer."""
    classic = pictures.classic
    draw.draw_level(screen, classic, game)
    for life in range(rules.LIVES):
        heart = pictures.heart if life < game.lives else pictures.lost_heart
        art.put(screen, heart, center=(30 + 37 * life, 30))
    art.put(screen, pictures.coin[0], center=(160, 30))
    classic.score.draw(screen, game.score, midleft=(182, 30))
    art.bar(screen, (150, 58, 96, 7), game.sword_coins / rules.COINS_PER_SWORD, colours.SUN, edge=2)
    art.put(screen, pictures.small_sword, center=(262, 60))
    art.put(screen, pictures.pip_tray, center=(718, 62))
    for pip in range(rules.TARGETS_PER_LEVEL):
        picture = pictures.pip if pip < game.caught else pictures.lost_pip
        art.put(screen, picture, center=(666 + 26 * pip, 62))
    if game.coins:
        area = art.put(screen, pictures.offer, midleft=(WIDTH / 2 + 40, 30))
        classic.digits.draw(screen, f"+{game.bonus()}", midleft=(area.right + 4, 30))


def draw_tip(
    screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, has_touch: bool
) -> None:
    """Show a level's newcomer as it starts, and its charm as that appears, each with advice."""
    if game.outcome is not None:
        return
    if 0 <= game.level_ticks - rules.CHARM_DUE < TIP_TICKS:
        draw_advice(screen, pictures, charms.CHARMS[game.plan.charm].tip, game.plan.charm)
    elif game.level_ticks < TIP_TICKS and game.level > 1:
        draw_advice(screen, pictures, game.plan.tip, game.enemies[0].kind)
    elif game.level_ticks < TIP_TICKS:
        draw_advice(screen, pictures, TOUCH_TIP if has_touch else game.plan.tip)


def draw_advice(screen: pygame.Surface, pictures: ArcadeArt, words: str, icon: str = "") -> None:
    """Draw a tip at the foot of the screen, beside a small picture of what it is about."""
    area = art.put(screen, pictures.tips[words], center=(WIDTH / 2 + 14, HEIGHT - 30))
    if icon:
        art.put(screen, pictures.icons[icon], midright=area.move(-6, 0).midleft)


def show(effects: Effects, pictures: ArcadeArt, event: Event) -> None:
    """Give an effect to one of the events that only Arcade has."""
    at = Vector2(event.x, event.y)
    if event.kind == "coin":
        effects.burst(at, GOLD, count=7, speed=3)
        effects.pop(at - (0, 44), pictures.plus_one)
    elif event.kind == "bonus":
        effects.ring(at, colours.SUN, 110)
        effects.pop(at - (0, 80), pictures.bonus)
    elif event.kind == "heart":
        effects.burst(at, (colours.CORAL, colours.PINK))
        effects.pop(at - (0, 50), pictures.heart)
    elif event.kind == "dash":
        effects.burst(at, STEEL, count=8, speed=3, fall=0)
    elif event.kind == "sword":
        effects.burst(at, STEEL, count=24, speed=8)
        effects.ring(at, colours.SKY, 220)
        effects.pop(at - (0, 70), pictures.charge)
    elif event.kind == "charm":
        effects.burst(at, (colours.LEAF, colours.CREAM), count=20, speed=6, fall=0)
        effects.ring(at, colours.LEAF, 120)
    elif event.kind == "bell":
        effects.ring(at, colours.SUN, charms.BELL_REACH)
        effects.shake(4)
    elif event.kind == "sheathe":
        effects.ring(at, colours.SKY, 80)
    elif event.kind == "bonk":
        effects.burst(at, STEEL + GOLD, count=14, speed=6)
        effects.shake(5)
        # A long run of knocks goes past the last label.
        number = event.value // BONK_POINTS - 1
        if number < len(pictures.bonks):
            effects.pop(at - (0, 50), pictures.bonks[number])
    elif event.kind in ("thud", "crash"):
        effects.burst(at, DUST, count=10)
        effects.ring(at, colours.CREAM, 52)
        effects.shake(4)
    elif event.kind == "stomp":
        effects.burst(at, DUST, count=18, speed=8)
        effects.shake(10)
