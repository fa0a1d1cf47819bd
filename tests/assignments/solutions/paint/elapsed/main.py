"""Chalkboard. Draw with chalk, a spray can, a star stamp or a mirror."""

import random

import pygame

pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 22)

canvas = pygame.Rect(15, 60, 570, 480)
marks = []
now = {"colour": "white", "weight": 9, "tool": "brush", "background": "darkgreen"}
groups = [
    ["colour", ["white", "yellow", "hotpink", "#40d0ff"]],
    ["weight", [3, 5, 9, 21]],
    ["tool", ["spray", "star", "brush", "mirror"]],
    ["background", ["black", "darkgreen", "navy", "saddlebrown"]],
]
options = []
y = 90
for group in groups:
    x = 605
    for value in group[1]:
        options.append({"feature": group[0], "value": value, "rect": pygame.Rect(x, y, 40, 60)})
        x = x + 48
    y = y + 120


def star(x, y, size):
    """Give the corners of a star."""
    points = []
    for i in range(10):
        arm = pygame.Vector2(0, -size if i % 2 == 0 else -size / 2).rotate(i * 36)
        points.append((x + arm.x, y + arm.y))
    return points


def draw_palette():
    """Draw the headings and the buttons."""
    for i in range(4):
        screen.blit(font.render(groups[i][0].upper() + ":", True, "black"), (605, 66 + i * 120))
    for o in options:
        r = o["rect"]
        pygame.draw.rect(screen, "white", r)
        if o["feature"] == "weight":
            pygame.draw.line(
                screen, "black", (r.x + 4, r.centery), (r.right - 5, r.centery), o["value"]
            )
        elif o["value"] == "spray":
            for point in star(r.centerx, r.centery, 14):
                pygame.draw.circle(screen, "black", point, 2)
        elif o["value"] == "star":
            pygame.draw.polygon(screen, "black", star(r.centerx, r.centery, 16))
        elif o["value"] == "mirror":
            pygame.draw.line(screen, "black", r.midtop, r.midbottom, 3)
        elif o["value"] == "brush":
            screen.blit(brush_picture, (r.x + 1, r.y + 11))
        else:
            pygame.draw.rect(screen, o["value"], r)
        if now[o["feature"]] == o["value"]:
            pygame.draw.circle(screen, "red", (r.right - 7, r.y + 7), 5)


def check_palette_click():
    """Choose whatever the mouse is over."""
    for o in options:
        if o["rect"].collidepoint(pygame.mouse.get_pos()):
            now[o["feature"]] = o["value"]


def draw_in_canvas(a, b, dt):
    """Add the marks for a mouse that went from a to b in dt milliseconds."""
    if now["tool"] in ["brush", "mirror"]:
        marks.append(["line", now["colour"], a, b, now["weight"]])
    if now["tool"] == "mirror":
        across = canvas.left + canvas.right
        ends = (across - a[0], a[1]), (across - b[0], b[1])
        marks.append(["line", now["colour"], *ends, now["weight"]])
    if now["tool"] == "spray":
        reach = now["weight"] + 8
        for _ in range(dt // 3):
            spot = (b[0] + random.randint(-reach, reach), b[1] + random.randint(-reach, reach))
            marks.append(["dot", now["colour"], spot])


brush_picture = pygame.image.load("images/brush.png")
first = None
last = None
going = True
while going:
    dt = clock.tick(100)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            going = False
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            check_palette_click()
            if canvas.collidepoint(event.pos):
                first = event.pos
                last = event.pos
                if now["tool"] == "star":
                    marks.append(
                        ["star", now["colour"], star(first[0], first[1], now["weight"] + 12)]
                    )
        if event.type == pygame.MOUSEBUTTONUP and event.button == 1 and first is not None:
            first = None

    if first is not None and pygame.mouse.get_pressed()[0]:
        draw_in_canvas(last, pygame.mouse.get_pos(), dt)
        last = pygame.mouse.get_pos()

    screen.fill("burlywood")
    screen.set_clip(canvas)
    screen.fill(now["background"])
    for mark in marks:
        if mark[0] == "line":
            pygame.draw.line(screen, mark[1], mark[2], mark[3], mark[4])
            pygame.draw.circle(screen, mark[1], mark[3], mark[4] // 2)
        elif mark[0] == "dot":
            pygame.draw.circle(screen, mark[1], mark[2], 1)
        else:
            pygame.draw.polygon(screen, mark[1], mark[2])
    screen.set_clip(None)
    draw_palette()
    pygame.display.flip()

pygame.quit()
