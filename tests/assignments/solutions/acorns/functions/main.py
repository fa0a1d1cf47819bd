import sys
from random import randrange

import pygame

pygame.init()
window = pygame.display.set_mode((800, 600))
pictures = {name: pygame.image.load(f"images/{name}.png") for name in ("wood", "hedgehog", "acorn")}
hedgehog = pictures["hedgehog"].get_rect(midbottom=(400, 508))
acorn = pictures["acorn"].get_rect()
score, speed = 0, 4


def new_acorn():
    acorn.midbottom = randrange(30, 770), 20


def steer():
    held = pygame.key.get_pressed()
    hedgehog.move_ip(7 * (held[pygame.K_RIGHT] - held[pygame.K_LEFT]), 0)
    hedgehog.clamp_ip(window.get_rect())


new_acorn()
font, clock = pygame.font.Font(None, 40), pygame.time.Clock()
while True:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            sys.exit()
    steer()
    acorn.top += speed
    if acorn.colliderect(hedgehog):
        score, speed = score + 1, speed + 1
        new_acorn()
    elif acorn.top >= 600:
        new_acorn()
    for name, place in ("wood", (0, 0)), ("acorn", acorn), ("hedgehog", hedgehog):
        window.blit(pictures[name], place)
    window.blit(font.render(f"Acorns: {score}", True, "brown"), (600, 10))
    pygame.display.update()
    clock.tick(60)
