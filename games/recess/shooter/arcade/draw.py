"""Turns Arcade's state into pixels, and its events into effects. It changes no rule."""

import math

import pygame
from pygame import Vector2

from recess.kit import HEIGHT, WIDTH, Effects, Event, art, colours, ease_out
from recess.shooter import draw
from recess.shooter.arcade import bosses, hazards, rewards
from recess.shooter.arcade.enemies import Enemy
from recess.shooter.arcade.game import CALM_TICKS, IMMUNE_TICKS, LIVES, ArcadeGame
from recess.shooter.arcade.pictures import SKIES, STRIPE, ArcadeArt
from recess.shooter.arcade.stages import stage_index

SPECKS = 14
CLIMB_TICKS = 70
BANNER_TICKS = CALM_TICKS + 60
BANNER_Y = 270
FIRE = colours.CORAL, colours.ORANGE, colours.SUN, colours.CREAM
GOLD = colours.SUN, colours.LEAF, colours.CREAM


def draw_sky(
    screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, time: int, is_still: bool
) -> None:
    """Draw the stage's sky. A new one slides down over the last, as if the hero were climbing."""
    index = stage_index(game.stage_number)
    if index == 0:
        draw.draw_sky(screen, pictures.classic, time)
        return
    if game.stage_ticks < CLIMB_TICKS and not is_still:
        climbed = (HEIGHT + pictures.bank.height) * game.stage_ticks // CLIMB_TICKS
        seam = climbed - pictures.bank.height // 2
        screen.blit(pictures.backdrops[stage_index(game.stage_number - 1)], (0, max(0, seam)))
        screen.blit(pictures.backdrops[index], (0, min(0, seam - HEIGHT)))
        art.put(screen, pictures.bank, midleft=(0, seam))
    else:
        screen.blit(pictures.backdrops[index])
    sky = SKIES[index - 1]
    for speck in range(SPECKS):
        y = speck * speck * 53 + time * sky.speed * (1 + speck % 3 / 3)
        screen.fill(sky.speck, (speck * 311 % WIDTH, y % HEIGHT, 2, sky.length))


def draw_game(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Draw everything that takes part. Dangers go on top, so that nothing hides one."""
    powers = game.powers
    for kind, position in powers.gifts:
        art.put(screen, pictures.gifts[kind], center=position)
    for shot in game.shots:
        draw.draw_shot(
            screen, pictures.giant_shot if powers.has("giant") else pictures.classic.shot, shot
        )
    if powers.nova is not None:
        pygame.draw.circle(screen, colours.SUN, powers.nova.centre, powers.nova.radius, 10)
    draw_hero(screen, pictures, game)
    if game.boss is not None and game.boss.fall > 0:
        draw_boss(screen, pictures, game.boss, game.tick)
    for enemy in game.targets:
        draw_enemy(screen, pictures, enemy, game.tick)
    for hazard in game.hazards:
        if isinstance(hazard, hazards.Bolt):
            draw_bolt(screen, pictures, hazard)
        else:
            size = hazard.warning * len(pictures.ink) // (hazards.WARNING_TICKS + 1)
            art.put(screen, pictures.ink[size], center=hazard.position)


def draw_hero(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Draw the hero, her kitten, and a bubble while a hit would cost no life."""
    is_hurt = game.immune > IMMUNE_TICKS - 30 or game.outcome == "lost"
    draw.draw_hero(screen, pictures.classic, game, is_hurt)
    # The bubble blinks once before it goes.
    is_immune = game.immune > 0 and not 12 < game.immune <= 24
    if game.outcome != "lost" and (is_immune or game.powers.has_shield):
        art.put(screen, pictures.bubble, center=(game.hero.x, game.hero.y - 4))
    if game.powers.has("kitten"):
        art.put(screen, pictures.kitten, center=game.powers.kitten(game.hero).centre)


def draw_enemy(screen: pygame.Surface, pictures: ArcadeArt, enemy: Enemy, tick: int) -> None:
    """Draw a jelly. One that is about to attack swims hard under a warning sign."""
    is_cracked = enemy.kind == "helmet" and enemy.health == 1
    frames = pictures.enemies["cracked" if is_cracked else enemy.kind]
    if enemy.warning == 0:
        draw.draw_target(screen, frames, enemy, tick)
        return
    if enemy.kind == "dart":
        draw_dashes(screen, enemy.position, enemy.heading.normalize(), colours.CORAL, tick)
    draw.draw_target(screen, frames, enemy, 2 * tick)
    art.put(screen, pictures.warning, center=enemy.position + Vector2(26, -30))


def draw_dashes(
    screen: pygame.Surface, start: Vector2, way: Vector2, colour: str, tick: int
) -> None:
    """Draw a line of dashes that march from a point to the bottom of the screen."""
    for along in range(2 * tick % 48, int((HEIGHT - start.y) / way.y), 48):
        pygame.draw.line(screen, colour, start + way * along, start + way * (along + 24), 4)


def draw_lane(
    screen: pygame.Surface, pictures: ArcadeArt, lane: pygame.Surface, top: Vector2, ticks_left: int
) -> None:
    """Mark a column that is about to be struck, with stripes that crawl down it."""
    art.put(screen, lane, midtop=(top.x, top.y - ticks_left % STRIPE))
    art.put(screen, pictures.warning, center=(top.x, 440))


def draw_bolt(screen: pygame.Surface, pictures: ArcadeArt, bolt: hazards.Bolt) -> None:
    """Draw lightning, or the column that it is about to strike."""
    if bolt.warning > 0:
        draw_lane(screen, pictures, pictures.bolt_lane, bolt.position, bolt.warning)
        return
    x, top = bolt.position
    points = [(x + 11 * math.sin(y * y + x), y) for y in range(int(top), HEIGHT + 50, 50)]
    pygame.draw.lines(screen, colours.SUN, False, points, 8 + bolt.ticks_left)
    pygame.draw.lines(screen, colours.WHITE, False, points, 2 + bolt.ticks_left // 2)


def draw_boss(screen: pygame.Surface, pictures: ArcadeArt, boss: bosses.Boss, tick: int) -> None:
    """Draw a boss. It crouches before an attack, jolts when it is hit, and shudders as it falls."""
    x, y = boss.position
    pose = tick // 20 % 2
    if boss.health <= 0:
        pose = 2
        x += 6 * math.sin(boss.fall)
    elif boss.warning > 0:
        pose = 2
        if boss.attack == "ram":
            top = Vector2(boss.lane, bosses.BOSS_Y)
            draw_lane(screen, pictures, pictures.ram_lane, top, boss.warning)
        art.put(screen, pictures.warning, center=(x + 100, y - 70))
    else:
        y -= boss.flinch
    art.put(screen, pictures.bosses[boss.kind][pose], center=(x, y + 4 * math.sin(tick / 14)))


def draw_scores(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Draw the score and combo, the way through the stage, the lives and the powers."""
    classic = pictures.classic
    area = classic.score.draw(screen, game.score, midtop=(WIDTH / 2, 6))
    if game.combo.multiplier() > 1:
        area = art.put(
            screen, pictures.times[game.combo.multiplier()], topleft=(area.right + 12, 2)
        )
        art.bar(
            screen,
            (area.x + 4, 48, 40, 4),
            game.combo.ticks_left / rewards.COMBO_TICKS,
            colours.PINK,
        )
    area = art.put(screen, pictures.stage, midleft=(12, 24))
    classic.count.draw(screen, game.stage_number + 1, midleft=(area.right + 4, 24))
    art.bar(screen, (17, 47, 130, 8), game.popped / game.stage.quota, colours.LEAF)
    if game.boss is not None:
        art.bar(screen, (220, 64, 360, 10), game.boss.health / game.boss.full_health, colours.CORAL)
    for life in range(LIVES):
        heart = pictures.heart if life < game.lives else pictures.lost_heart
        art.put(screen, heart, center=(WIDTH - 104 + 37 * life, 30))
    for row, (power, left) in enumerate(game.powers.timers.items()):
        area = art.put(screen, pictures.gifts[power], topright=(WIDTH - 2, 50 + 70 * row))
        art.bar(screen, (area.x + 10, area.bottom, 44, 4), left / rewards.POWER_TICKS, colours.SUN)
    draw.draw_free_shots(screen, classic, game)


def draw_banner(
    screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, is_still: bool
) -> None:
    """Name a new stage or boss, and give a tip about it."""
    boss = game.boss
    age = game.stage_ticks if boss is None else boss.drift
    if age >= (BANNER_TICKS if boss is None else bosses.ENTRANCE_TICKS):
        return
    name, tip = pictures.banners[game.stage.name if boss is None else boss.name]
    slide = 0 if is_still else 300 * (1 - ease_out(age / 20))
    y = BANNER_Y if boss is None else BANNER_Y + 70
    art.put(screen, name, center=(WIDTH / 2 - slide, y))
    area = tip.get_rect(center=(WIDTH / 2 + slide, y + 70))
    if boss is None and game.stage_number > 0:
        # On a card, the newcomer is not taken for a real one.
        area.x += 40
        card = pygame.Rect(area.x - 96, area.y - 18, area.width + 116, area.height + 36)
        pygame.draw.rect(screen, colours.GRAPE, card, border_radius=24)
        newcomer = pictures.enemies[game.stage.newcomer][1]
        art.put(screen, newcomer, center=(area.x - 46, area.centery))
    screen.blit(tip, area)


def show(effects: Effects, pictures: ArcadeArt, event: Event) -> None:
    """Give an effect to one of the events that only Arcade has."""
    at = Vector2(event.x, event.y)
    if event.kind == "crack":
        effects.burst(at, (colours.SUN, colours.ORANGE), count=5)
        effects.ring(at, colours.SUN, 30)
    elif event.kind == "vanish":
        effects.burst(at, (colours.PINK, colours.CREAM), count=5)
    elif event.kind == "zap":
        effects.burst(at, (colours.SUN, colours.WHITE), count=6, speed=7)
        effects.shake(4)
    elif event.kind == "boom":
        effects.burst(at, FIRE, count=18, speed=9)
        effects.ring(at, colours.ORANGE, 150)
        effects.shake(9)
    elif event.kind == "block":
        effects.burst(at, (colours.SKY, colours.WHITE), count=20, speed=8)
        effects.ring(at, colours.SKY, 110)
        effects.shake(6)
    elif event.kind == "gift":
        effects.burst(at, GOLD)
        effects.ring(at, colours.LEAF, 100)
        effects.pop(at - (0, 70), pictures.gift_words[event.value])
    elif event.kind == "squad":
        effects.ring(at, colours.LEAF, 90)
        effects.pop(at + Vector2(0, 36), pictures.squad)
    elif event.kind == "combo":
        effects.pop(at - (0, 44), pictures.times[event.value])
    elif event.kind == "faster":
        effects.pop((WIDTH / 2, 130), pictures.faster)
    elif event.kind == "alarm":
        effects.shake(14)
    elif event.kind == "beaten":
        effects.confetti()
