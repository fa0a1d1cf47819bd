"""Turns Arcade's state into pixels. It changes nothing."""

import math

import pygame

from recess.kit import HEIGHT, TICKS_PER_SECOND, WIDTH, art, colours, ease_out
from recess.platformer import draw, scenery
from recess.platformer.arcade import course
from recess.platformer.arcade.animals import BREEDS
from recess.platformer.arcade.course import COLUMN, LEG, Ledge, Trap
from recess.platformer.arcade.game import FEATHER_TICKS, ArcadeGame
from recess.platformer.arcade.lands import LAST_LEG, LEGS
from recess.platformer.arcade.pictures import TRACK, ArcadeArt
from recess.platformer.draw import SOLE
from recess.platformer.enemies import Enemy
from recess.platformer.hero import GROUND, HERO_X

# A thing whose middle is this far off the screen cannot show.
MARGIN = 70
BANK_OVERLAP = 12
WATERLINE = HEIGHT - 18
# One land gives way to the next behind a cliff, this far before the flag.
BORDER = 160
HOIST_TICKS = 24
FLAG_LOW = GROUND - 62
FLAG_HIGH = GROUND - 150
TIP_AT = WIDTH / 2, 134
NAME_TICKS = 150
TIP_TICKS = 6 * TICKS_PER_SECOND


def draw_world(
    screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, time: int, age: int
) -> None:
    """Draw all that moves with the hero. `time` moves the decoration, and `age` her fall."""
    # Adding this to a place on the course gives its place on the screen.
    shift = math.floor(game.hero.on_screen(0))
    draw_lands(screen, pictures, game, shift, time)
    draw_flag(screen, pictures, game, shift)
    for left, right in game.course.winds:
        draw_wind(screen, pictures, int(left) + shift, int(right) + shift, game.tick)
    for ledge in game.course.ledges:
        if ledge.kind != "ground" and ledge.right + shift > -MARGIN and ledge.left + shift < WIDTH:
            draw_ledge(screen, pictures, ledge, math.floor(ledge.left) + shift, game)
    for trap in game.course.traps:
        draw_trap(screen, pictures, trap, trap.x + shift)
    draw_pickups(screen, pictures, game, shift, time)
    for enemy in game.enemies:
        if abs(enemy.x - game.hero.x) < HERO_X + MARGIN:
            draw_animal(screen, pictures, enemy, game)
    for tumbler in game.tumblers:
        picture = pictures.upside_down[tumbler.kind, tumbler.heading]
        art.put(screen, picture, midbottom=(tumbler.x + shift, tumbler.y))
    draw_hero(screen, pictures, game, age)
    if game.avalanche is not None:
        draw_avalanche(screen, pictures, game.avalanche + shift, game.tick)


def draw_lands(
    screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, shift: int, time: int
) -> None:
    """Draw the land that she is in, or two lands and the cliff that hides their join."""
    number = round(game.hero.x / LEG)
    before, after = game.course.leg(number - 1).land, game.course.leg(number).land
    join = number * LEG - BORDER + shift
    if before == after or abs(join - HERO_X) > HERO_X + MARGIN:
        draw_land(screen, pictures, game, before if join > 0 else after, range(WIDTH), time)
        return
    draw_land(screen, pictures, game, before, range(min(join, WIDTH)), time)
    draw_land(screen, pictures, game, after, range(max(join, 0), WIDTH), time)
    art.put(screen, pictures.things["cliff"], midbottom=(join, GROUND + 1))


def draw_land(
    screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, land: str, part: range, time: int
) -> None:
    """Draw a land's scenery, ground and pits on part of the screen's width."""
    wood, x = pictures.land(land), game.hero.x
    shift = math.floor(game.hero.on_screen(0))
    pits = [(int(left) + shift, int(right) + shift) for left, right in game.course.pits]
    pits = [(left, right) for left, right in pits if right > part.start and left < part.stop]
    screen.set_clip((part.start, 0, len(part), HEIGHT))
    scenery.draw_layers(screen, wood, x)
    scenery.draw_leaves(screen, wood, x, time)
    # Ground and pits take turns, so that no pixel is painted twice.
    start = part.start
    for left, right in (*pits, (part.stop, part.stop)):
        if left > start:
            screen.set_clip((start, 0, left - start, HEIGHT))
            scenery.draw_repeated(screen, wood.layers["ground"], shift, scenery.GROUND_TOP)
        if right > left:
            screen.set_clip((left, 0, right - left, HEIGHT))
            scenery.draw_repeated(screen, pictures.pits[land], time // 2 + shift, GROUND)
        start = right
    screen.set_clip(None)
    banks = pictures.banks[land]
    for left, right in pits:
        art.put(screen, banks[1], topleft=(left - BANK_OVERLAP, scenery.GROUND_TOP))
        art.put(screen, banks[-1], topright=(right + BANK_OVERLAP, scenery.GROUND_TOP))


def draw_flag(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, shift: int) -> None:
    """Draw her home, or the nearest flag, which runs up its pole when she gets there."""
    things = pictures.things
    if game.home is not None:
        art.put(screen, things["home"], midbottom=(game.home + shift, GROUND + SOLE))
    number = round(game.hero.x / LEG)
    x = number * LEG + shift
    is_past_the_last = game.leg is LAST_LEG and number > game.flags
    if number < 1 or is_past_the_last or abs(x - HERO_X) > HERO_X + MARGIN:
        return
    if number > game.flags:
        screen.blit(things["flag-down"], (x, FLAG_LOW))
    else:
        hoisted = ease_out((game.tick - game.flag_tick) / HOIST_TICKS)
        screen.blit(things["flag-up"], (x, pygame.math.lerp(FLAG_LOW, FLAG_HIGH, hoisted)))
    art.put(screen, things["pole"], midbottom=(x, GROUND + SOLE))


def draw_wind(
    screen: pygame.Surface, pictures: ArcadeArt, left: int, right: int, tick: int
) -> None:
    """Send gusts up from a pit."""
    gust = pictures.things["gust"]
    for index, x in enumerate(range(left + 8, right, COLUMN)):
        if -MARGIN < x < WIDTH:
            screen.blit(gust, (x, HEIGHT - 70 - (7 * tick + 157 * index) % 400))


def draw_ledge(
    screen: pygame.Surface, pictures: ArcadeArt, ledge: Ledge, left: int, game: ArcadeGame
) -> None:
    """Draw a platform, or the ice on the ground, with its left end at `left` on the screen."""
    width, top = round(ledge.right - ledge.left), ledge.top - SOLE
    if ledge.kind == "log":
        draw.draw_log(screen, pictures.classic, left, ledge.top, width)
        return
    picture = pictures.things[ledge.kind]
    if ledge.kind == "spring":
        is_pressed = game.hero.bounced and game.hero.air_ticks < 6 and ledge.holds(game.hero.x)
        art.put(screen, picture, midtop=(left + width / 2, top + (10 if is_pressed else -4)))
    elif ledge.kind == "ice":
        for x in range(0, width, picture.width):
            screen.blit(picture, (left + x, top), (0, 0, width - x, picture.height))
    elif ledge.kind == "balloon":
        for x in (left + 20, left + width - 20):
            art.put(screen, picture, midbottom=(x, top + 4))
        draw.draw_log(screen, pictures.classic, left, ledge.top, width)
    else:
        for index, x in enumerate(range(left, left + width, COLUMN)):
            screen.blit(picture, (x, top + crumbling(ledge, index)))


def crumbling(ledge: Ledge, index: int) -> float:
    """Say how far one stone of a ledge is out of place: it trembles, and then it drops."""
    falling = ledge.worn - course.CRUMBLE_TICKS
    if falling > 0:
        return falling**2 * (0.3 + 0.1 * (index % 3))
    return 3 * math.sin(ledge.worn + 2 * index) if ledge.worn else 0


def draw_trap(screen: pygame.Surface, pictures: ArcadeArt, trap: Trap, x: float) -> None:
    """Draw a burr, a spike, or a fish. A fish peeps out of the water before it leaps."""
    if not -MARGIN < x < WIDTH + MARGIN:
        return
    picture, y = pictures.things[trap.kind], trap.y + SOLE
    if trap.kind == "spike":
        y += 8
        if 0 < trap.age < course.SPIKE_SHAKE_TICKS:
            x += 3 * math.sin(trap.age * 1.5)
    elif trap.kind == "fish":
        y = min(y + 8, HEIGHT + 30)
        if course.FISH_LEAP_TICKS / 2 < trap.age < course.FISH_LEAP_TICKS:
            picture = pictures.things["diving fish"]
    art.put(screen, picture, midbottom=(x, y))


def draw_pickups(
    screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, shift: int, time: int
) -> None:
    """Draw the acorns and the pickups, bobbing."""
    acorn = pictures.things["acorn"]
    left, up = shift - acorn.width // 2, acorn.height // 2
    for piece in game.course.pieces.values():
        for x, y in piece.acorns:
            if -MARGIN < x + left < WIDTH:
                screen.blit(acorn, (x + left, y - up + 3 * math.sin(time / 14 + x)))
    for kind, x, y in game.pickups:
        art.put(screen, pictures.things[kind], center=(x + shift, y + 3 * math.sin(time / 14 + x)))


def draw_animal(
    screen: pygame.Surface, pictures: ArcadeArt, enemy: Enemy, game: ArcadeGame
) -> None:
    """Draw an animal. One that flies or rolls is drawn round the middle of its hit box."""
    x = game.hero.on_screen(enemy.x)
    if BREEDS[enemy.kind].flies_at > 0 or enemy.kind == "snowball":
        picture = draw.enemy_picture(pictures.classic, enemy, game.tick)
        art.put(screen, picture, center=(x, enemy.y - enemy.size()[1] / 2))
    else:
        draw.draw_enemy(screen, pictures.classic, enemy, game)
    if enemy.kind == "king":
        art.put(screen, pictures.things["crown"], midbottom=(x + 32 * enemy.heading, enemy.y - 88))


def draw_hero(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame, age: int) -> None:
    """Draw the hero and her shield, or what became of her."""
    classic, hero = pictures.classic, game.hero
    if game.outcome == "lost" and game.cause == "pit":
        at = HERO_X + 8 * hero.facing, hero.y + 6 + 3 * math.sin(age / 12)
        screen.set_clip((0, 0, WIDTH, WATERLINE))
        art.put(screen, classic.hero["hurt"][hero.facing], midbottom=at)
        screen.set_clip(None)
    elif game.outcome == "lost":
        draw.draw_fallen_hero(screen, classic, game, age)
    elif game.outcome == "won":
        at = HERO_X, GROUND + SOLE - 36 * abs(math.sin(age / 11))
        art.put(screen, classic.hero["jump"][hero.facing], midbottom=at)
    else:
        pose = classic.hero["duck"] if hero.ducking else draw.hero_pose(classic, hero, game.tick)
        draw.draw_hero(screen, classic, hero, pose)
        draw.draw_warning(screen, classic, game)
        middle = HERO_X, hero.box().centery - 8
        if game.shield:
            art.put(screen, pictures.things["bubble"], center=middle)
        elif game.immune > 0:
            pygame.draw.circle(screen, colours.WHITE, middle, 52, 1 + game.immune // 15)


def draw_avalanche(screen: pygame.Surface, pictures: ArcadeArt, front: float, tick: int) -> None:
    """Draw a great ball of snow, with small ones bouncing round it."""
    at = front + 8, GROUND + 12 - 14 * abs(math.sin(tick / 9))
    art.put(screen, pictures.avalanche, bottomright=at)
    frames = pictures.classic.enemies["snowball"]
    for index in range(2):
        at = front - 30 - 60 * index, GROUND - 24 - 70 * abs(math.sin(tick / 11 + index))
        art.put(screen, frames[(tick // 4 + index) % len(frames)][1], center=at)


def draw_signs(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Show how far she has come, the score, the time and the feather."""
    classic = pictures.classic
    if game.endless:
        classic.digits.draw(screen, f"{game.metres} m", midleft=TRACK.midleft)
    else:
        done = min(1, game.furthest / (len(LEGS) * LEG))
        screen.blit(pictures.track, TRACK)
        art.put(screen, pictures.small_home, midleft=(TRACK.right + 2, TRACK.centery - 4))
        at = TRACK.left + 6 + done * (TRACK.width - 12), TRACK.centery - 4
        art.put(screen, pictures.marker, center=at)
    classic.big_digits.draw(screen, game.score, midtop=(WIDTH / 2, 6))
    minutes, seconds = divmod(game.tick // TICKS_PER_SECOND, 60)
    classic.digits.draw(screen, f"{minutes}:{seconds:02}", midright=(WIDTH - 14, 30))
    if game.outcome is None:
        draw_feather(screen, pictures, game)


def draw_feather(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Show how long the feather has left."""
    if game.feather_ticks > 0:
        art.put(screen, pictures.things["feather"], center=(40, 86))
        bar = art.put(screen, pictures.gauge, midleft=(72, 86)).inflate(-10, -10)
        bar.width = math.ceil(bar.width * game.feather_ticks / FEATHER_TICKS)
        screen.fill(colours.SKY, bar)


def draw_news(screen: pygame.Surface, pictures: ArcadeArt, game: ArcadeGame) -> None:
    """Name a new land, give the leg's tip, and count the king's lives."""
    age = game.tick - game.flag_tick
    is_new = game.flags == 0 or game.course.leg(game.flags - 1).land != game.leg.land
    if is_new and age < NAME_TICKS:
        art.put(screen, pictures.names[game.leg.land], center=(WIDTH / 2, 205))
    if game.home is not None:
        art.put(screen, pictures.home_tip, center=TIP_AT)
    elif game.leg is LAST_LEG or (age < TIP_TICKS and not game.endless):
        art.put(screen, pictures.tips[game.leg.tip], center=TIP_AT)
    if game.leg is LAST_LEG:
        for life in range(game.king_lives):
            art.put(screen, pictures.things["crown"], center=(WIDTH / 2 + 54 * (life - 1), 78))
