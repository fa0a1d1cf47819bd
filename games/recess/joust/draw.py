"""Turns the joust's state into pixels. It changes nothing."""

import math
from typing import NamedTuple

import pygame
from pygame import Vector2

from recess.joust import arena, rules
from recess.joust.arena import GROUND, Sphere
from recess.joust.rules import Bird, Egg, Game
from recess.kit import WIDTH, art, colours, ease_out, text


class Jouster(NamedTuple):
    """Who one of the birds is. Its picture is `assets/joust/birds/NAME.svg`."""

    name: str
    colour: str
    player: str = ""  # who flies it


RUBY = Jouster("Ruby", colours.CORAL)
PLUM = Jouster("Plum", "#7d58bd")

# Angles are in degrees, for a bird that faces right. A wing's are positive downward.
BEAT = -70, -25, 30, 65, 45, 5
BEAT_TICKS = 2
GLIDE = -25
FOLDED = 5
STRIDE = -40, 0, 40, 0
STRIDE_TICKS = 4
TRAILING = -40
LEAN = 10
SHOULDER = Vector2(-4, 6)
HIPS = Vector2(-6, 18), Vector2(6, 18)
EYE = Vector2(11, -4)
# A sprite reaches this far from its middle.
REACH = 50

# Every size of sphere, once each: a set holds no value twice.
RADII = {arena.SMALL, arena.BIG} | {radius for layout in arena.LAYOUTS for _, _, radius in layout}
SQUASHES = 1.14, 1.06, 0.92, 0.96, 1.05, 1.0
EGG_ROCK = 0, 12, 0, -12
TAG_TICKS = 150
BANNER_TICKS = 70
RULER_TICKS = 40
# The winner stays where it struck for a moment, and then flies to its place above the end card.
PODIUM = Vector2(WIDTH / 2, 108)
PODIUM_WAIT = 14
PODIUM_TICKS = 24

# Short names for two types: pictures by their angle, and the two birds by their side.
Pictures = dict[int, pygame.Surface]
Cast = tuple[Jouster, Jouster]


def turned(part: str, angles: list[int], scale: float = 1, flip: bool = False) -> Pictures:
    """Load one part of a bird at several angles."""
    pictures = {}
    for angle in set(angles):
        pictures[angle] = art.sprite(f"joust/birds/{part.lower()}", scale, flip=flip, angle=angle)
    return pictures


class Plumage:
    """The parts of one bird, facing one way, at every angle that each is drawn at."""

    def __init__(self, name: str, facing: int) -> None:
        flip = facing < 0
        self.body = turned(name, [-LEAN, 0, LEAN], flip=flip)
        # The star puts the items of `BEAT` into the list.
        self.wing = turned(f"{name}-wing", [*BEAT, GLIDE, FOLDED], flip=flip)
        self.leg = turned("leg", [*STRIDE, TRAILING], flip=flip)


def sphere_picture(radius: int, squash: float | None = None) -> pygame.Surface:
    """Load a sphere of any size: asleep, or squashed by a bump."""
    name, scale = "joust/sphere-big", radius / arena.BIG
    if radius < arena.BIG:
        name, scale = "joust/sphere-small", radius / arena.SMALL
    if squash is None:
        return art.sprite(name, scale)
    return art.sprite(f"{name}-bumped", scale, squash=squash)


def portrait(name: str, angle: int, scale: float = 1.6) -> pygame.Surface:
    """Make a picture of a whole bird, with its wing at an angle. Ruby's rivals face left."""
    picture = art.load(f"joust/birds/{name.lower()}", scale)
    wing = art.load(f"joust/birds/{name.lower()}-wing", scale)
    if angle != 0:
        wing = pygame.transform.rotozoom(wing, angle, 1)
    art.put(picture, wing, center=(Vector2(REACH, REACH) + SHOULDER) * scale)
    return pygame.transform.flip(picture, name != RUBY.name, False)


def tag(words: str) -> pygame.Surface:
    """Make the small label that floats over a bird."""
    line = text.plain(words, 18)
    label = art.panel((line.width + 22, max(30, line.height + 6)), colours.WHITE)
    art.put(label, line, center=label.get_rect().center)
    return art.pack(label)


def plate(jouster: Jouster) -> pygame.Surface:
    """Make the plate that names a bird and its player."""
    picture = art.panel((270, 42), jouster.colour, radius=21)
    name = art.put(picture, text.label(jouster.name, 22), midleft=(14, 21))
    if jouster.player:
        art.put(picture, text.label(jouster.player, 18, colours.SUN), midleft=(name.right + 8, 22))
    return art.pack(picture)


class Art:
    """Every picture that the game needs, made before play starts."""

    def __init__(self) -> None:
        self.portraits = [art.pack(portrait(RUBY.name, 0))], [art.pack(portrait(PLUM.name, 0))]
        self.names = text.label(RUBY.name, 22), text.label(PLUM.name, 22)
        self.spheres = {radius: sphere_picture(radius) for radius in RADII}
        self.plumage: dict[tuple[str, int], Plumage] = {}
        self.eggs: dict[str, Pictures] = {}
        self.plates: dict[Jouster, pygame.Surface] = {}
        self.tags: dict[Jouster, pygame.Surface] = {}

    def load_portraits(self, side: int) -> None:
        """Add the frames that let a bird flap on the title screen."""
        frames, name = self.portraits[side], (RUBY, PLUM)[side].name
        frames += [art.pack(portrait(name, -40)), frames[0], art.pack(portrait(name, 45))]

    def load_bird(self, name: str, facing: int) -> None:
        """Load a bird that faces one way, unless that is done."""
        if (name, facing) not in self.plumage:
            self.plumage[name, facing] = Plumage(name, facing)

    def load_belongings(self, jouster: Jouster) -> None:
        """Load a bird's egg, plate and tag, unless that is done."""
        if jouster not in self.plates:
            self.eggs[jouster.name] = turned(f"{jouster.name}-egg", list(EGG_ROCK), 1.12)
            self.plates[jouster] = plate(jouster)
            self.tags[jouster] = tag(jouster.player or jouster.name)

    def load_props(self) -> None:
        """Load the other things that move in play."""
        self.bumped = {}
        for radius in RADII:
            self.bumped[radius] = [sphere_picture(radius, squash) for squash in SQUASHES]
        self.shadows = [art.sprite("joust/shadow", scale) for scale in (1, 0.8, 0.6, 0.45)]
        self.dizzy_eye = art.sprite("joust/birds/dizzy-eye")
        self.star = art.sprite("joust/star")
        self.crown = art.sprite("joust/crown")
        self.posts = art.sprite("joust/post"), art.sprite("joust/post", flip=True)

    def load_text(self) -> None:
        """Render the words around the play."""
        self.hint = text.label("Higher bird wins", 22)
        self.joust = text.label("Joust!", 64, colours.SUN)
        self.level = text.label("Level!", 22)


def draw_portraits(screen: pygame.Surface, pictures: Art, time: int) -> None:
    """Show the two birds and some spheres on the title screen."""
    for x, radius in ((80, arena.BIG), (WIDTH - 76, arena.SMALL)):
        art.put(screen, pictures.spheres[radius], center=(x, 244 + 5 * math.sin(time / 40 + x)))
    for side, way in enumerate((-1, 1)):
        y = 240 + way * 10 * math.cos(time / 30)
        frames = pictures.portraits[side]
        frame = frames[(time // 9 + 2 * side) % len(frames)]
        art.put(screen, frame, center=(WIDTH / 2 + way * 92, y))
        art.put(screen, pictures.names[side], center=(WIDTH / 2 + way * 206, 256))


def draw_game(screen: pygame.Surface, pictures: Art, game: Game, cast: Cast) -> None:
    """Draw everything that takes part. Once the game is won, `draw_ending` draws the rest."""
    for sphere in game.spheres:
        draw_sphere(screen, pictures, sphere)
    if game.egg:
        draw_shadow(screen, pictures, game.egg.position)
    draw_ruler(screen, game, cast)
    if game.winner is not None:
        return
    for side in game.flying():
        draw_shadow(screen, pictures, game.birds[side].position)
    draw_egg(screen, pictures, game, cast)
    for side in game.flying():
        bird = game.birds[side]
        for at in copies(bird.position, game):
            draw_bird(screen, pictures, cast[side].name, bird, at, game.tick)


def copies(position: Vector2, game: Game) -> list[Vector2]:
    """List the places at which to draw a thing: two, if it is half out of an open side."""
    if game.has_walls or REACH < position.x < WIDTH - REACH:
        return [position]
    if position.x < WIDTH / 2:
        return [position, position + Vector2(WIDTH, 0)]
    return [position, position - Vector2(WIDTH, 0)]


def draw_sphere(screen: pygame.Surface, pictures: Art, sphere: Sphere) -> None:
    """Draw a sphere: asleep, or wobbling from a bump."""
    picture = pictures.spheres[sphere.radius]
    if sphere.wobble:
        done = 1 - sphere.wobble / rules.WOBBLE_TICKS
        picture = pictures.bumped[sphere.radius][int(done * len(SQUASHES))]
    art.put(screen, picture, center=sphere.position)


def draw_shadow(screen: pygame.Surface, pictures: Art, position: Vector2) -> None:
    """Draw a shadow on the sand, smaller for a thing that is higher."""
    size = int((GROUND - position.y) / GROUND * len(pictures.shadows))
    art.put(screen, pictures.shadows[size], center=(position.x, GROUND + 6))


def wing_angle(bird: Bird) -> int:
    """Choose the wing's pose: one beat after each flap, and then a glide or a rest."""
    frame = bird.since_flap // BEAT_TICKS
    if frame < len(BEAT):
        return BEAT[frame]
    return FOLDED if bird.on_ground else GLIDE


def body_angle(bird: Bird) -> int:
    """Lean a bird back to brake, and forward into a charge."""
    if bird.dizzy > 0:
        return 0
    if bird.braking:
        return LEAN
    if abs(bird.velocity.x) > 3:
        return -LEAN
    return 0


def leg_angles(bird: Bird, tick: int) -> tuple[int, int]:
    """Choose the legs' poses: trailing in the air, and running or standing on the ground."""
    if not bird.on_ground:
        return TRAILING, TRAILING
    stride = STRIDE[tick // STRIDE_TICKS % len(STRIDE)] if abs(bird.velocity.x) > 1 else 0
    return stride, -stride


def draw_bird(
    screen: pygame.Surface, pictures: Art, name: str, bird: Bird, at: Vector2, tick: int
) -> None:
    """Put a bird together from legs, body and wing."""

    def put(part: pygame.Surface, offset: Vector2) -> None:
        """Draw one part, mirrored about the bird's middle if it faces left."""
        art.put(screen, part, center=(at.x + bird.facing * offset.x, at.y + offset.y))

    parts = pictures.plumage[name, bird.facing]
    for hip, angle in zip(HIPS, leg_angles(bird, tick), strict=True):
        put(parts.leg[angle], hip)
    put(parts.body[body_angle(bird)], Vector2())
    put(parts.wing[wing_angle(bird)], SHOULDER)
    if bird.dizzy:
        put(pictures.dizzy_eye, EYE)
        for star in range(3):
            orbit = Vector2(28, 0).rotate(9 * tick + 120 * star)
            put(pictures.star, Vector2(orbit.x, orbit.y / 4 - 34))


def egg_angle(egg: Egg) -> int:
    """Rock an egg as it falls, and for a moment after."""
    return EGG_ROCK[egg.age // 7 % len(EGG_ROCK)] if egg.rested < 24 else 0


def draw_egg(screen: pygame.Surface, pictures: Art, game: Game, cast: Cast) -> None:
    """Draw the egg, if there is one, in the loser's helmet."""
    if game.egg and game.loser is not None:
        for at in copies(game.egg.position, game):
            art.put(screen, pictures.eggs[cast[game.loser].name][egg_angle(game.egg)], center=at)


def draw_ruler(screen: pygame.Surface, game: Game, cast: Cast) -> None:
    """Just after a hit, mark both birds' heights, so that the loser can see why."""
    if game.egg and game.loser is not None and game.egg.age < RULER_TICKS:
        x, y = game.birds[game.loser].position
        for side, height in ((game.loser, y), (1 - game.loser, y - game.margin)):
            for left in (x - 150, x - 122, x + 102, x + 130):
                dash = pygame.Rect(left, height - 4, 22, 8)
                pygame.draw.rect(screen, colours.INK, dash, border_radius=4)
                screen.fill(cast[side].colour, dash.inflate(-4, -4))


def draw_ending(
    screen: pygame.Surface, pictures: Art, game: Game, cast: Cast, age: int, reduced_motion: bool
) -> None:
    """Draw the falling egg and the crowned winner in front of the end card."""
    assert game.winner is not None
    draw_egg(screen, pictures, game, cast)
    winner = game.birds[game.winner]
    if age > PODIUM_WAIT:
        winner = on_podium(winner, age, reduced_motion)
    for at in copies(winner.position, game):
        draw_bird(screen, pictures, cast[game.winner].name, winner, at, game.tick)
    if age >= PODIUM_WAIT + PODIUM_TICKS:
        art.put(screen, pictures.crown, center=winner.position - Vector2(0, 58))


def on_podium(winner: Bird, age: int, reduced_motion: bool) -> Bird:
    """Make a stand-in for the winner, which flies to its place above the card and hovers there."""
    double = Bird(PODIUM.copy(), winner.facing)
    if not reduced_motion:
        double.since_flap = age % 30
        double.position.y -= 8 * math.sin(math.pi * double.since_flap / 30)
        # `lerp` gives the point that is a share of the way from one place to another.
        flown = ease_out((age - PODIUM_WAIT) / PODIUM_TICKS)
        double.position = winner.position.lerp(double.position, flown)
    return double


def draw_plates(screen: pygame.Surface, pictures: Art, cast: Cast) -> list[pygame.Rect]:
    """Draw who flies which bird, and return where the two plates are."""
    left = art.put(screen, pictures.plates[cast[0]], topleft=(20, 554))
    right = art.put(screen, pictures.plates[cast[1]], topright=(WIDTH - 20, 554))
    return [left, right]


def draw_captions(screen: pygame.Surface, pictures: Art, game: Game, cast: Cast) -> None:
    """Draw Classic's words: the plates, the one rule, and the call to start."""
    draw_plates(screen, pictures, cast)
    art.put(screen, pictures.hint, center=(WIDTH / 2, 575))
    if game.age < BANNER_TICKS and not game.egg:
        art.put(screen, pictures.joust, center=(WIDTH / 2, 88))


def draw_tags(screen: pygame.Surface, pictures: Art, game: Game, cast: Cast) -> None:
    """At the start, show whose bird is whose."""
    if game.age < TAG_TICKS and not game.egg:
        for bird, jouster in zip(game.birds, cast, strict=True):
            art.put(screen, pictures.tags[jouster], center=bird.position - Vector2(0, 66))
