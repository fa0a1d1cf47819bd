"""Run main.py. Enter starts, arrows move, hold Space to fire, R plays again. No challenges."""

import pygame
from game import HEIGHT, WIDTH, Game


def main() -> None:
    """Open the window, and run the game until the window is closed."""
    pygame.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.display.set_caption("Shooter")
    clock = pygame.time.Clock()
    game = Game()

    running = True
    while running:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                running = False
            game.handle_event(event)
        game.update()
        game.draw(screen)
        pygame.display.flip()
        clock.tick(60)
    pygame.quit()


main()
