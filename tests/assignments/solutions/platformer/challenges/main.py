"""The long wood. Arrows walk and duck, and Space jumps. Mind the wasps and the pits."""

import random

import pygame

GROUND = 508
SPEED = 5

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 40)
names = ["sky", "far", "middle", "near", "ground", "stand", "jump", "duck", "acorn"]
names += [f"{kind}{n}" for kind in ("walk", "hedgehog", "wasp") for n in range(1, 5)]
images = {name: pygame.image.load(f"images/{name}.png") for name in [*names, "walk5", "walk6"]}
# These are in the wood, where she starts at x = 400.
pits = [pygame.Rect(400 + x, GROUND, 150, 92) for x in (-2400, -900, 700, 2200)]
platforms = [pygame.Rect(400 + x, 380, 200, 20) for x in (-1500, 1100, 1700)]
FLAGS = -1200, 1000


class Enemy:
    def __init__(self, kind):
        """Wait off the right edge."""
        self.kind, self.is_counted = kind, False
        bottom = GROUND if kind == "hedgehog" else 440
        self.rect = images[f"{kind}1"].get_rect(bottomleft=(820, bottom))


def reset():
    """Start a run, from the last checkpoint."""
    global hero, enemies, acorns, distance, fall, frames, score, shield, spring, is_left, is_down
    hero = images["stand"].get_rect(midbottom=(400, GROUND))
    enemies, acorns, distance = [Enemy("hedgehog")], [], checkpoint
    fall = frames = score = 0
    shield, spring, is_left, is_down = False, 20, False, True


def move_hero(keys):
    """Jump, and land on the ground or a platform."""
    global fall, is_down
    if keys[pygame.K_SPACE] and is_down:
        fall = -spring
    before, x = hero.bottom, hero.centerx + distance
    fall += 1
    hero.y += fall
    floors = [ledge.top for ledge in platforms if ledge.left < x < ledge.right]
    floors += [] if any(pit.left < x < pit.right for pit in pits) else [GROUND]
    is_down = False
    for floor in floors:
        if before <= floor <= hero.bottom:
            hero.bottom, fall, is_down = floor, 0, True


def move_others(way, is_ducking):
    """Move the enemies and the acorns, and tell whether she is hit."""
    global score, shield, spring
    if frames % 130 == 0:
        enemies.append(Enemy(random.choice(["hedgehog", "wasp"])))
    if random.random() < 0.02:
        acorns.append(pygame.Rect(random.choice([-40, 800]), 260, 36, 42))
    for acorn in acorns[:]:
        acorn.x -= way * SPEED
        if acorn.colliderect(hero):
            acorns.remove(acorn)
            shield, spring = True, 24
    box = hero.inflate(-50, -10)
    if is_ducking:
        box = pygame.Rect(box.x, box.y + 45, box.w, box.h - 45)
    for enemy in enemies[:]:
        enemy.rect.x -= (10 if enemy.kind == "hedgehog" else 12) + way * SPEED
        if enemy.rect.right < hero.left and not enemy.is_counted:
            enemy.is_counted, score = True, score + 1
        if enemy.rect.right < 0:
            enemies.remove(enemy)
        elif enemy.rect.colliderect(box):
            if not shield:
                return True
            shield = False
            enemies.remove(enemy)
    return False


def draw(pose):
    """Draw from the back to the front."""
    screen.blit(images["sky"], (0, 0))
    for name, share in ("far", 0.2), ("middle", 0.5), ("near", 0.8), ("ground", 1):
        x = -distance * share % 800
        screen.blits([(images[name], (x, 0)), (images[name], (x - 800, 0))])
    for colour, boxes in ("black", pits), ("sienna", platforms):
        for box in boxes:
            pygame.draw.rect(screen, colour, box.move(-distance, 0))
    for acorn in acorns:
        screen.blit(images["acorn"], acorn)
    screen.blit(pygame.transform.flip(images[pose], is_left, False), hero)
    if shield:
        pygame.draw.circle(screen, "cyan", hero.center, 56, 3)
    for enemy in enemies:
        picture = images[f"{enemy.kind}{frames // 6 % 4 + 1}"]
        screen.blit(pygame.transform.flip(picture, True, False), enemy.rect)
    screen.blit(font.render(f"Score: {score}", True, "black"), (10, 10))
    screen.blit(font.render(message, True, "black"), (250, 200))
    pygame.display.flip()


checkpoint, message, pose = 0, "Press Enter", "stand"
reset()
while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            raise SystemExit
        if event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN and message:
            reset()
            message = ""
    if not message:
        keys = pygame.key.get_pressed()
        way = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]
        frames, distance = frames + 1, distance + way * SPEED
        is_left = way < 0 if way else is_left
        checkpoint = distance if distance in FLAGS else checkpoint
        move_hero(keys)
        pose = f"walk{frames // 6 % 6 + 1}" if way else "stand"
        pose = "jump" if not is_down else "duck" if keys[pygame.K_DOWN] else pose
        if move_others(way, pose == "duck") or hero.top > 600:
            message = "Ouch! Enter tries again"
    draw(pose)
    clock.tick(60)
