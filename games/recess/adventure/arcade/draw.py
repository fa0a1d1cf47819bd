"""Turns Arcade's state into pixels, with full art. It changes nothing."""

import math

import pygame
from pygame import Vector2

from recess.adventure.arcade import hazards
from recess.adventure.arcade.dive import CURRENTS, TIDE_TICKS, Dive, tide
from recess.adventure.arcade.game import BREAK_TICKS, IMMUNE_TICKS, ArcadeGame
from recess.adventure.arcade.hazards import Hazard, Mine, Spark, Swordfish, Tentacle
from recess.adventure.arcade.maps import BARRIER, ROCK, TIDE, TILE, centre_of
from recess.adventure.arcade.pictures import DARKNESS, WHIRL_FRAMES, Art, Backdrop
from recess.kit import HEIGHT, WIDTH, art, colours, ease_out

FRAME_TICKS = 11
PROPELLER_TICKS = 5
OPENING_TICKS = 14
SINKING_TICKS = 26
PEARL_TICKS = 30
PEARL_RISE = 36
CHAIN_COLOUR = "#c9d6ec"
FOAM = "#d9f6ff"
# What comes after the hero shows even in the dark.
GLOWING = "angler", "ghost", "tentacle"


def draw_cast(screen: pygame.Surface, pictures: Art, time: int) -> None:
    """Show the chase for the key on the title screen."""
    screen.blit(pictures.sea)
    for x, y, speed in ((80, 40, 0.3), (640, 96, 0.2), (500, 180, 0.4)):
        art.put(screen, pictures.fish, midright=((x + time * speed) % (WIDTH + 50), y))
    for index in range(5):
        age = (time + 14 * index) % 70
        at = 326 - 1.3 * age, 246 - age * age / 110 + 8 * math.sin(index * 2)
        pygame.draw.aacircle(screen, FOAM, at, 8 - age / 12, 2)
    cast = pictures.big_puffer, pictures.big_angler, pictures.big_hero, pictures.big_key
    for picture, x in zip(cast, (76, 200, 400, 545), strict=True):
        art.put(screen, picture, center=(x, 234 + 7 * math.sin(time / 26 + x)))
    art.put(screen, pictures.big_chest, center=(680, 278))


def draw(screen: pygame.Surface, pictures: Art, game: ArcadeGame, time: int) -> None:
    """Draw the room and everything in it. `time` moves only the decoration."""
    sonar = pictures.backdrop(game.room).sonar
    in_front = game.hazards
    if sonar is None:
        draw_room(screen, pictures, game, time)
    else:
        draw_lamplight(screen, pictures, game, time)
        screen.blit(sonar)
        in_front = [each for each in game.hazards if each.kind in GLOWING]
    draw_prizes(screen, pictures, game, time)
    draw_hero(screen, pictures, game)
    draw_hazards(screen, pictures, in_front, game.dive, time)
    if game.dive.outcome == "won":
        draw_pearl(screen, pictures, game)


def draw_room(screen: pygame.Surface, pictures: Art, game: ArcadeGame, time: int) -> None:
    """Draw the water, the rock, and the Kraken if it lives here."""
    backdrop, dive = pictures.backdrop(game.room), game.dive
    screen.blit(backdrop.picture)
    draw_currents(screen, pictures, backdrop, dive, time)
    for crack in dive.cracks:
        art.put(screen, pictures.crack, center=crack.center)
    for cell in game.room.kraken:
        draw_kraken(screen, pictures, centre_of(cell), dive, time)


def draw_lamplight(screen: pygame.Surface, pictures: Art, game: ArcadeGame, time: int) -> None:
    """Draw darkness, and the part of a dark room that her lamp shows."""
    screen.fill(DARKNESS)
    lit = pictures.lamp.get_rect(center=game.dive.hero.center)
    # While a clip is set, nothing is drawn outside it, which saves the time as well.
    screen.set_clip(lit)
    draw_room(screen, pictures, game, time)
    hidden = [each for each in game.hazards if each.kind not in GLOWING]
    draw_hazards(screen, pictures, hidden, game.dive, time)
    screen.blit(pictures.lamp, lit)
    screen.set_clip(None)


def draw_prizes(screen: pygame.Surface, pictures: Art, game: ArcadeGame, time: int) -> None:
    """Draw what she is looking for: the gate, the whirlpools, the air, the chest and the key."""
    draw_barrier(screen, pictures, game)
    for cell in game.room.twins:
        art.put(screen, pictures.whirls[time // 4 % WHIRL_FRAMES], center=centre_of(cell))
        art.put(screen, pictures.marks[game.room.signs[cell]], center=centre_of(cell))
    for bubble in game.bubbles:
        bob = 3 * math.sin(time / 20 + bubble.x)
        art.put(screen, pictures.bubble, center=(bubble.x, bubble.y + bob))
    draw_goal(screen, pictures, game.dive)
    draw_key(screen, pictures, game.dive, time)


def draw_kraken(screen: pygame.Surface, pictures: Art, at: Vector2, dive: Dive, time: int) -> None:
    """Draw the Kraken, which keeps its eyes on her until it is beaten."""
    at = at + Vector2(0, 3 * math.sin(time / 22) - 4)
    if dive.outcome == "won":
        art.put(screen, pictures.beaten_kraken, center=at)
        return
    art.put(screen, pictures.kraken, center=at)
    for side in (-1, 1):
        eye = at + Vector2(27 * side, 9)
        pygame.draw.aacircle(screen, colours.INK, eye.move_towards(dive.hero.center, 7), 7)


def draw_currents(
    screen: pygame.Surface, pictures: Art, backdrop: Backdrop, dive: Dive, time: int
) -> None:
    """Draw arrows that drift with the water."""
    along = (time + TILE / 2) % TILE - TILE / 2
    arrows = {sign: (pictures.flow[sign], Vector2(way) * along) for sign, way in CURRENTS.items()}
    swell = Vector2(-18 * math.cos(math.tau * dive.tick / TIDE_TICKS), 0)
    arrows[TIDE] = pictures.flow[">" if tide(dive.tick) >= 0 else "<"], swell
    for centre, sign in backdrop.flows:
        arrow, shift = arrows[sign]
        art.put(screen, arrow, center=centre + shift)


def draw_barrier(screen: pygame.Surface, pictures: Art, game: ArcadeGame) -> None:
    """Draw the gate across its passage. The key makes it slide away."""
    dive, signs = game.dive, game.room.signs
    opened = (dive.tick - dive.opened_at) / OPENING_TICKS if dive.has_key else 0
    if opened >= 1:
        return
    for x, y in game.room.gates:
        upright = signs[x, y - 1] in ROCK + BARRIER and signs[x, y + 1] in ROCK + BARRIER
        bars = pictures.gate if upright else pictures.hatch
        shown = bars.get_rect().move((0, TILE * opened) if upright else (TILE * opened, 0))
        screen.blit(bars, bars.get_rect(center=centre_of((x, y))), shown)
        if not dive.has_key:
            art.put(screen, pictures.lock, center=centre_of((x, y)))


def draw_goal(screen: pygame.Surface, pictures: Art, dive: Dive) -> None:
    """Draw the chest, which glows once it can be opened."""
    if dive.has_key:
        art.put(screen, pictures.glow, center=dive.goal)
    chest = pictures.open_chest if dive.outcome == "won" else pictures.chest
    art.put(screen, chest, center=dive.goal)


def draw_pearl(screen: pygame.Surface, pictures: Art, game: ArcadeGame) -> None:
    """Draw the pearl as it rises from the open chest."""
    rise = PEARL_RISE * ease_out((BREAK_TICKS - game.break_left) / PEARL_TICKS)
    art.put(screen, pictures.pearl, center=game.dive.goal - (0, rise))


def draw_key(screen: pygame.Surface, pictures: Art, dive: Dive, time: int) -> None:
    """Draw the key, glowing in its place or slung under the hero."""
    if dive.has_key:
        art.put(screen, pictures.small_key, center=(dive.key.x, dive.key.y + 12))
    else:
        art.put(screen, pictures.glow, center=dive.key)
        art.put(screen, pictures.key, center=(dive.key.x, dive.key.y + 3 * math.sin(time / 18)))


def draw_hero(screen: pygame.Surface, pictures: Art, game: ArcadeGame) -> None:
    """Draw Pip, tilting as she climbs or dives, in a ring while nothing can sting her."""
    dive = game.dive
    frame = dive.tick // (PROPELLER_TICKS if dive.heading else FRAME_TICKS) % 2
    poses = pictures.hero[round(dive.heading.y), frame]
    if dive.outcome == "won":
        poses = pictures.hero_glad
    elif dive.outcome or game.stunned:
        poses = pictures.hero_hurt
    art.put(screen, poses[dive.facing], center=dive.hero.center)
    if game.immune and not dive.outcome:
        thickness = math.ceil(4 * game.immune / IMMUNE_TICKS)
        pygame.draw.circle(screen, FOAM, dive.hero.center, 34, thickness)


def draw_hazards(
    screen: pygame.Surface, pictures: Art, creatures: list[Hazard], dive: Dive, time: int
) -> None:
    """Draw the chains, and then each creature or mine with any warning that it gives."""
    for mine in creatures:
        if isinstance(mine, Mine):
            draw_chain(screen, pictures, mine)
    for hazard in creatures:
        if isinstance(hazard, Spark):
            draw_spark(screen, pictures, hazard, dive.tick)
        elif isinstance(hazard, Swordfish):
            draw_aim(screen, hazard, dive.tick)
        elif isinstance(hazard, Tentacle) and not hazard.is_live(dive.tick):
            draw_target(screen, pictures, hazard, dive.tick)
            continue
        if hazard.kind == "angler" and not dive.has_key:
            art.put(screen, pictures.sleeper, center=hazard.position)
        elif hazard.kind != "spark":
            frames = pictures.hazards[hazard.kind]
            art.put(screen, frames[time // FRAME_TICKS % 2][hazard.facing], center=hazard.position)


def draw_chain(screen: pygame.Surface, pictures: Art, mine: Mine) -> None:
    """Draw the link that leads in from a mine, and the hub that turns it."""
    link = mine.position.move_towards(mine.home, TILE / 2)
    pygame.draw.line(screen, colours.INK, mine.position, link, 7)
    pygame.draw.circle(screen, CHAIN_COLOUR, link, 5, 2)
    if mine.reach < TILE:
        art.put(screen, pictures.hub, center=mine.home)


def draw_spark(screen: pygame.Surface, pictures: Art, spark: Spark, tick: int) -> None:
    """Draw lightning, or else the dots along its way, which swell as a warning."""
    if spark.is_live(tick):
        art.put(screen, pictures.bolts[spark.way][tick // FRAME_TICKS % 2], center=spark.position)
        return
    colour, radius = FOAM, 2.0
    if spark.age(tick) < hazards.EEL_WARNING_TICKS:
        colour, radius = colours.SUN, 3 + 4 * spark.age(tick) / hazards.EEL_WARNING_TICKS
    for along in (-16, 0, 16):
        pygame.draw.circle(screen, colour, spark.position + Vector2(spark.way) * along, radius)


def draw_aim(screen: pygame.Surface, fish: Swordfish, tick: int) -> None:
    """Mark the way that a swordfish is about to charge."""
    if fish.charges_at is not None:
        left, right = sorted([fish.position.x, fish.target.x])
        thickness = 4 if tick < fish.charges_at else 2
        for x in range(int(right), int(left), -24):
            screen.fill(colours.SUN, (x - 14, fish.home.y - thickness / 2, 14, thickness))


def draw_target(screen: pygame.Surface, pictures: Art, tentacle: Tentacle, tick: int) -> None:
    """Mark where a tentacle will strike, with a spot that grows until it does."""
    wait = tentacle.strikes_at - tick
    if wait > 0:
        art.put(screen, pictures.target, center=tentacle.position)
        radius = 22 * (1 - wait / hazards.TENTACLE_WARNING_TICKS)
        pygame.draw.circle(screen, colours.CORAL, tentacle.position, radius)


def draw_sinking(screen: pygame.Surface, pictures: Art, game: ArcadeGame) -> None:
    """End a break by sliding the next room up from below."""
    if 0 < game.break_left < SINKING_TICKS:
        rise = round(HEIGHT * pygame.math.smoothstep(1, 0, game.break_left / SINKING_TICKS))
        screen.scroll(0, -rise)
        screen.blit(pictures.backdrop(game.next_room).picture, (0, HEIGHT - rise))
