"""A robot crosses five rooms of a factory. Each has a battery that switches off its laser."""

import math
import random

import pygame

TILE = 80
# A wall is #, and the rest are the hero, the key, the barrier, the goal, a clock and a saw.
ROOMS = [
    ["K..#..B...", "...#..B...", "......B..G", ".H..S.B...", "...#..B...", "C..#..B..."],
    ["G.B......K", "..B..###..", "..B..S....", "..B..###..", "..B.....C.", "..B.H....."],
    ["H.#..K.B..", "..#....B..", "..#.S..B..", "..#....B..", ".......B..", "..C....B.G"],
    ["..B.C#...H", "..B..#....", "..B..#.S..", "G.B.......", "..B..#....", "..BK.#...."],
]

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 36)
chime = pygame.mixer.Sound("sounds/key.ogg")
sparks = [pygame.Vector2(random.randrange(800), random.randrange(600)) for _ in range(60)]


def tiles(letter, size):
    """List a box for each of a letter in this room's map."""
    rows = ROOMS[room - 1] if room else []
    places = [(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == letter]
    return [pygame.Rect(x * TILE, y * 100, *size) for x, y in places]


def enter(number):
    """Set out a room."""
    global room, hero, key, goal, barrier, walls, saws, clocks, has_key, ends_at, message
    room, has_key, message = number, False, ""
    ends_at = pygame.time.get_ticks() + 15000
    walls, saws, clocks = tiles("#", (TILE, 100)), tiles("S", (30, 30)), tiles("C", (20, 20))
    hero = (tiles("H", (36, 36)) or [pygame.Rect(382, 282, 36, 36)])[0]
    key = (tiles("K", (20, 30)) or [pygame.Rect(690, 90, 20, 30)])[0]
    goal = (tiles("G", (60, 60)) or [pygame.Rect(30, 400, 60, 60)])[0]
    barrier = (tiles("B", (12, 600)) or [pygame.Rect(150, 0, 12, 600)])[0]


def control_hero():
    """Move, unless something is in the way."""
    keys = pygame.key.get_pressed()
    for axis, less, more in (0, pygame.K_a, pygame.K_d), (1, pygame.K_w, pygame.K_s):
        step = 6 * (keys[more] - keys[less])
        hero[axis] += step
        if hero.collidelist(walls) >= 0 or (hero.colliderect(barrier) and not has_key):
            hero[axis] -= step
    hero.clamp_ip(screen.get_rect())


def draw_hero():
    """Draw the robot."""
    pygame.draw.rect(screen, "silver", hero, border_radius=8)
    pygame.draw.circle(screen, "red", (hero.centerx, hero.y + 12), 5)


def draw_key():
    """Draw the battery, which circles the robot once it has it."""
    turn = pygame.Vector2(40, 0).rotate(pygame.time.get_ticks() / 3)
    pygame.draw.rect(screen, "green", key.move_to(center=hero.center + turn) if has_key else key)


def draw_barrier():
    """Draw the laser."""
    if not has_key:
        pygame.draw.rect(screen, "red", barrier)


def draw_goal():
    """Draw the door."""
    pygame.draw.rect(screen, "gold", goal)


def draw():
    """Draw the floor, and all that is on it."""
    screen.fill("gray10")
    for x in range(0, 800, 40):
        for y in range(x % 80, 600, 80):
            screen.fill("gray15", (x, y, 40, 40))
    for spark in sparks:
        spark.y = (spark.y + 3) % 600
        pygame.draw.circle(screen, "orange", spark, 2)
    for colour, boxes in ("gray50", walls), ("white", saws), ("cyan", clocks):
        for box in boxes:
            pygame.draw.rect(screen, colour, box)
    draw_barrier()
    draw_goal()
    draw_hero()
    draw_key()
    hint = "Now for the door!" if has_key else "W/A/S/D: find the battery"
    screen.blit(font.render(f"Room {room + 1}   Time {math.ceil(left)}", True, "white"), (300, 10))
    screen.blit(font.render(message or hint, True, "white"), (200, 560))
    pygame.display.flip()


enter(0)
medals = []
while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN and message:
            medals.clear()
            enter(0)
    if not message:
        left = max(0, ends_at - pygame.time.get_ticks()) / 1000
        control_hero()
        for saw in saws:
            saw.y = (saw.y + 2) % 600
        if (index := hero.collidelist(clocks)) >= 0:
            del clocks[index]
            ends_at += 5000
        if hero.colliderect(key) and not has_key:
            has_key = True
            chime.play()
            pygame.time.delay(400)
        if has_key and hero.colliderect(goal):
            medals.append("gold" if left > 8 else "silver")
            if room < len(ROOMS):
                enter(room + 1)
            else:
                message = f"Free, with {medals.count('gold')} gold medals! Press Enter"
        elif left == 0 or hero.collidelist(saws) >= 0:
            message = "Scrapped. Press Enter"
    draw()
    clock.tick(60)
