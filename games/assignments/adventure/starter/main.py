"""Write your story here: who is the hero, what is the key, and what is the goal?"""

import pygame

WIDTH = 800
HEIGHT = 600

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption("Adventure")
clock = pygame.time.Clock()
font = pygame.font.Font(None, 36)

# A Rect is a box: its left, its top, its width and its height.
hero = pygame.Rect(100, 100, 40, 40)


def draw_hero():
    """Draw the hero inside its box."""
    pygame.draw.ellipse(screen, "orange", hero)


def draw():
    """Paint the background, and then everything on it."""
    screen.fill("darkslateblue")
    draw_hero()


# The game loop. Each time round is one frame, and there are 60 in a second.
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False

    # Move things here.

    draw()
    pygame.display.flip()
    clock.tick(60)

pygame.quit()
