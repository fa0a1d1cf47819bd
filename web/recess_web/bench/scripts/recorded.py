"""Plays 30 minutes' worth of frames as fast as it can, and rests where the memory is read."""

import random

import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
for frame in range(1, 108_001):
    pygame.event.get()
    pygame.draw.circle(screen, random.randrange(2**24), (pygame.time.get_ticks() % 800, 300), 40)
    pygame.display.flip()
    clock.tick(100_000)
    if frame in (3600, 108_000):
        print(f" {frame} frames.")
        pygame.time.wait(8000)
while True:
    pygame.time.wait(100)
