"""Catch."""

import random

import pygame

pygame.init()
screen = pygame.display.set_mode((640, 480))
clock = pygame.time.Clock()
font = pygame.Font(None, 40)

basket = pygame.Rect(270, 430, 100, 30)
apples = []
score, lives, frames = 0, 3, 0
message = ""

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False

    if not message:
        keys = pygame.key.get_pressed()
        basket.x += 7 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
        basket.clamp_ip(screen.get_rect())

        frames += 1
        if frames % 60 == 0:
            apples.append(pygame.Rect(random.randint(0, 610), -30, 30, 30))
        for apple in apples[:]:
            apple.y += 3
            if apple.colliderect(basket):
                apples.remove(apple)
                score += 1
            elif apple.top > 480:
                apples.remove(apple)
                lives -= 1
        if lives <= 0:
            message = "Game over"
        elif score >= 10:
            message = "You win"

    screen.fill("skyblue")
    pygame.draw.rect(screen, "brown", basket)
    for apple in apples:
        pygame.draw.ellipse(screen, "red", apple)
    screen.blit(font.render(f"Score: {score}   Lives: {lives}", True, "black"), (10, 10))
    for life in range(lives):
        pygame.draw.circle(screen, "red", (620 - 25 * life, 22), 9)
    screen.blit(font.render(message, True, "black"), (250, 200))
    pygame.display.flip()
    clock.tick(60)
