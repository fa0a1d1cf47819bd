import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
wood_image = pygame.image.load("images/wood.png").convert()
hedgehog_image = pygame.image.load("images/hedgehog.png")
acorn_image = pygame.image.load("images/acorn.png")

# A box has an x, a y, a width and a height.
hedgehog = pygame.Rect(350, 100, 108, 78)
acorn = pygame.Rect(150, 0, 54, 63)

# The game loop runs 60 times each second.
while not pygame.event.get(pygame.QUIT):
    # Draw everything.
    screen.blit(wood_image, (0, 0))
    screen.blit(hedgehog_image, hedgehog)
    screen.blit(acorn_image, acorn)
    pygame.display.flip()
    clock.tick(60)
