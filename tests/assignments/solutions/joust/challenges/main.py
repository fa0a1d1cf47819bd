"""Joust with all four challenges: a computer player, momentum, no walls and a match."""

import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 40)
arena = pygame.image.load("images/arena.png").convert()
ball = pygame.image.load("images/sphere.png")
sounds = {name: pygame.mixer.Sound(f"sounds/{name}.ogg") for name in ("flap", "bounce", "win")}
spheres = [ball.get_rect(center=at) for at in [(130, 250), (310, 110), (490, 280), (670, 140)]]
STRENGTHS = {pygame.K_RETURN: 0, pygame.K_1: 1, pygame.K_2: 2, pygame.K_3: 3}


class Bird:
    def __init__(self, name, x, keys):
        self.name, self.keys = name, keys
        self.pictures = [pygame.image.load(f"images/{name}{end}.png") for end in ("", "_flap")]
        self.rect = self.pictures[0].get_frect(midbottom=(x, 550))
        self.speed = pygame.Vector2()
        self.faces_left = x > 400

    def flap(self):
        self.speed.y = -6
        sounds["flap"].play()

    def fly(self, steer):
        self.speed.x = max(-9, min(9, self.speed.x * 0.98 + steer * 0.2))
        self.speed.y += 0.25
        if steer and steer * self.speed.x > 0:
            self.faces_left = steer < 0
        self.rect.move_ip(self.speed)
        self.rect.centerx %= 800
        if not 0 <= self.rect.top <= 470:
            self.rect.top = max(0, min(470, self.rect.top))
            self.speed.y = 0
        for sphere in spheres:
            away = pygame.Vector2(self.rect.center) - sphere.center
            if 0 < away.length() < 75:
                self.rect.center = sphere.center + away.normalize() * 76
                self.speed = away.normalize() * 5
                sounds["bounce"].play()


def new_round():
    global birds, winner, egg
    ruby = Bird("ruby", 150, (pygame.K_a, pygame.K_d, pygame.K_w))
    birds = [ruby, Bird("plum", 650, (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP))]
    winner = egg = None


def play():
    global winner, egg, egg_picture
    first, second = birds
    held = pygame.key.get_pressed()
    for bird in birds:
        steer = held[bird.keys[1]] - held[bird.keys[0]]
        if strength and bird is second:
            steer = 1 if first.rect.x > bird.rect.x else -1
            if frames % (48 // strength) == 0 and bird.rect.y > first.rect.y - 40:
                bird.flap()
        bird.fly(steer)
    if not first.rect.colliderect(second.rect):
        return
    if abs(first.rect.y - second.rect.y) <= 2:
        first.speed.x = 4 if first.rect.x > second.rect.x else -4
        second.speed.x = -first.speed.x
        return
    winner = 0 if first.rect.y < second.rect.y else 1
    rounds[winner] += 1
    egg_picture = pygame.image.load(f"images/{birds[1 - winner].name}_egg.png")
    egg = egg_picture.get_rect(center=birds[1 - winner].rect.center)
    sounds["win"].play()


def draw():
    screen.blit(arena, (0, 0))
    for sphere in spheres:
        screen.blit(ball, sphere)
    for bird in birds if winner is None else [birds[winner]]:
        picture = bird.pictures[bird.speed.y < 0]
        screen.blit(pygame.transform.flip(picture, bird.faces_left, False), bird.rect)
    lines = [f"Ruby {rounds[0]} - {rounds[1]} Plum"]
    if strength is None:
        lines = ["Ruby: A, D, W. Plum: the arrows", "Enter for two, or 1, 2 or 3 for the computer"]
    elif egg:
        screen.blit(egg_picture, egg)
        lines.append(f"{birds[winner].name} takes the {'match' if 3 in rounds else 'round'}")
    for row, line in enumerate(lines):
        screen.blit(font.render(line, True, "black"), (100, 20 + 40 * row))


strength, rounds, frames = None, [0, 0], 0
new_round()
while not pygame.event.peek(pygame.QUIT):
    for event in pygame.event.get(pygame.KEYDOWN):
        if strength is None:
            strength = STRENGTHS.get(event.key)
        elif winner is None:
            for bird in birds[: 1 if strength else 2]:
                if event.key == bird.keys[2]:
                    bird.flap()
        elif event.key == pygame.K_RETURN:
            rounds = [0, 0] if 3 in rounds else rounds
            new_round()
    frames += 1
    if egg:
        egg.bottom = min(550, egg.bottom + 3)
    elif strength is not None:
        play()
    draw()
    pygame.display.flip()
    clock.tick(60)
