"""Pong."""

import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
font = pygame.Font(None, 60)

left_paddle = pygame.Rect(30, 250, 16, 100)
right_paddle = pygame.Rect(754, 250, 16, 100)
ball = pygame.Rect(392, 292, 16, 16)
across, down = 5, 4
left_score = right_score = 0
message = ""

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False

    if not message:
        keys = pygame.key.get_pressed()
        left_paddle.y += 6 * (keys[pygame.K_s] - keys[pygame.K_w])
        right_paddle.y += 6 * (keys[pygame.K_DOWN] - keys[pygame.K_UP])
        left_paddle.clamp_ip(screen.get_rect())
        right_paddle.clamp_ip(screen.get_rect())

        ball.move_ip(across, down)
        if ball.top < 0 or ball.bottom > 600:
            down = -down
        if ball.colliderect(left_paddle):
            across = 5
        if ball.colliderect(right_paddle):
            across = -5
        if ball.right < 0:
            right_score += 1
            ball.center = (400, 300)
        if ball.left > 800:
            left_score += 1
            ball.center = (400, 300)
        if left_score == 5:
            message = "Left wins"
        if right_score == 5:
            message = "Right wins"

    screen.fill("black")
    pygame.draw.rect(screen, "white", left_paddle)
    pygame.draw.rect(screen, "white", right_paddle)
    pygame.draw.ellipse(screen, "white", ball)
    screen.blit(font.render(f"{left_score}   {right_score}", True, "white"), (360, 20))
    screen.blit(font.render(message, True, "white"), (300, 200))
    pygame.display.flip()
    clock.tick(60)
