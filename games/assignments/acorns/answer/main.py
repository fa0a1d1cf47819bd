import random

import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
wood_image = pygame.image.load("images/wood.png").convert()
hedgehog_image = pygame.image.load("images/hedgehog.png")
acorn_image = pygame.image.load("images/acorn.png")

# A box has an x, a y, a width and a height.
hedgehog = pygame.Rect(350, 430, 108, 78)
acorn = pygame.Rect(150, 0, 54, 63)

score = 0
font = pygame.font.Font(None, 60)

# The game loop runs 60 times each second.
while not pygame.event.get(pygame.QUIT):
    # y is 0 at the top, so a bigger y is further down.
    acorn.y += 5
    if acorn.y > 600:
        acorn.y = 0
        acorn.x = random.randint(0, 740)

    keys = pygame.key.get_pressed()
    if keys[pygame.K_RIGHT]:
        hedgehog.x += 8
    if keys[pygame.K_LEFT]:
        hedgehog.x -= 8

    if hedgehog.colliderect(acorn):
        score += 1
        acorn.y = 0
        acorn.x = random.randint(0, 740)

    # Draw everything.
    screen.blit(wood_image, (0, 0))
    screen.blit(hedgehog_image, hedgehog)
    screen.blit(acorn_image, acorn)
    words = font.render(str(score), True, "black")
    screen.blit(words, (20, 20))
    pygame.display.flip()
    clock.tick(60)
