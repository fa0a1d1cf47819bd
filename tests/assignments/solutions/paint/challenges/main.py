"""A drawing program with a fill, undo, saving and opening, which carries on where it left off."""

import json
from pathlib import Path

import pygame

WIDTH = 800
HEIGHT = 600
BUTTON = 44
DARK = "#2b1b3d"
SEE_THROUGH = (0, 0, 0, 0)

# Each feature, and the values that it can have.
FEATURES = {
    "colour": [
        f"#{r}{g}{b}" for r in ("00", "55", "aa", "ff") for g in ("20", "c0") for b in ("20", "e0")
    ],
    "weight": [2, 8, 16, 30],
    "tool": ["brush", "line", "rectangle", "ellipse", "eraser", "fill", "clear", "undo"],
    "background": ["white", "#fff0c8", "#cdeeff", "#3d3560"],
}

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption("Paint")
clock = pygame.time.Clock()
font = pygame.font.Font(None, 28)

canvas = pygame.Rect(220, 20, 560, 560)
# The window is wiped in every frame, so the drawing is kept on a surface of its own.
# It is see-through until something is drawn on it, so the background can change underneath.
ink = pygame.Surface((WIDTH, HEIGHT), pygame.SRCALPHA)
# From now on, whatever is drawn on the ink is cut off at the edges of the canvas.
ink.set_clip(canvas)

# A dictionary keeps each value under a name, so chosen["tool"] is "brush".
chosen = {"colour": "#002020", "weight": 8, "tool": "brush", "background": "white"}
icons = {}
for name in FEATURES["tool"]:
    if name in ["clear", "undo"]:
        icons[name] = pygame.font.Font(None, 20).render(name, True, DARK)
    else:
        icons[name] = pygame.image.load(f"images/{name}.png").convert_alpha()
undos = []
redos = []
if Path("last.json").exists():
    chosen = json.loads(Path("last.json").read_text())
    ink.blit(pygame.image.load("last.png"), (0, 0))

# Lay the palette out: a heading for each feature, and under it the options in rows of four.
headings = {}
options = []
y = 20
for feature in FEATURES:
    headings[feature] = y
    # enumerate gives each value with its place in the list: 0, 1, 2 and so on.
    for number, value in enumerate(FEATURES[feature]):
        # % is the remainder and // divides and rounds down, so number 5 is column 1 of row 1.
        rect = pygame.Rect(12 + number % 4 * 51, y + 28 + number // 4 * 51, BUTTON, BUTTON)
        options.append({"feature": feature, "value": value, "rect": rect})
    y = rect.bottom + 14


def draw_palette() -> None:
    """Draw the headings, and each option as what it is, with a ring round the chosen ones."""
    for feature in headings:
        screen.blit(font.render(feature.title(), True, DARK), (12, headings[feature]))
    for option in options:
        value = option["value"]
        rect = option["rect"]
        pygame.draw.rect(screen, "white", rect, border_radius=6)
        if option["feature"] == "weight":
            pygame.draw.circle(screen, DARK, rect.center, value // 2 + 1)
        elif option["feature"] == "tool":
            screen.blit(icons[value], icons[value].get_rect(center=rect.center))
        else:
            pygame.draw.rect(screen, value, rect, border_radius=6)
        if chosen[option["feature"]] == value:
            # A last number makes a shape an outline, that many pixels thick.
            pygame.draw.rect(screen, DARK, rect.inflate(10, 10), 3, border_radius=10)


def check_palette_click(point: tuple) -> None:
    """Choose the option that is under the mouse, if there is one."""
    for option in options:
        if option["rect"].collidepoint(point):
            if option["value"] == "clear":
                remember()
                ink.fill(SEE_THROUGH)
            elif option["value"] == "undo":
                step(undos, redos)
            else:
                chosen[option["feature"]] = option["value"]


def remember() -> None:
    """Keep the drawing, so that what comes next can be undone."""
    undos.append(ink.copy())
    del undos[:-20]
    redos.clear()


def step(source: list, other: list) -> None:
    """Undo or redo."""
    if source:
        other.append(ink.copy())
        ink.fill(SEE_THROUGH)
        ink.blit(source.pop(), (0, 0))


def save() -> None:
    """Save the picture under a new name."""
    count = len(list(Path().glob("picture*.png")))
    pygame.image.save(screen.subsurface(canvas), f"picture{count + 1}.png")


def open_picture(file: str) -> None:
    """Fit a picture into the canvas."""
    remember()
    picture = pygame.image.load(file)
    box = picture.get_rect().fit(canvas)
    ink.blit(pygame.transform.scale(picture, box.size), box)


def draw_in_canvas(ink: pygame.Surface, start: tuple, end: tuple) -> None:
    """Draw from one point to another with the chosen tool."""
    tool = chosen["tool"]
    weight = chosen["weight"]
    colour = chosen["colour"]
    if tool == "eraser":
        colour = SEE_THROUGH

    box = pygame.Rect(start, (end[0] - start[0], end[1] - start[1]))
    # A drag up or to the left gives a negative size, which normalize puts right.
    box.normalize()
    if tool == "fill":
        same = pygame.mask.from_threshold(screen, screen.get_at(start), (1, 1, 1))
        ink.blit(
            same.connected_component(start).to_surface(setcolor=colour, unsetcolor=SEE_THROUGH)
        )
    elif tool == "rectangle":
        pygame.draw.rect(ink, colour, box, weight)
    elif tool == "ellipse":
        pygame.draw.ellipse(ink, colour, box, weight)
    else:
        pygame.draw.line(ink, colour, start, end, weight)
        # A dot at each end rounds off the joins in a stroke.
        pygame.draw.circle(ink, colour, start, weight // 2)
        pygame.draw.circle(ink, colour, end, weight // 2)


# Where the next mark begins. None means that nothing is being drawn.
start = None

# The game loop. Each time round is one frame: take the input, and then draw.
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            check_palette_click(event.pos)
            if canvas.collidepoint(event.pos):
                remember()
                start = event.pos
        elif event.type == pygame.MOUSEMOTION and start is not None:
            # These two draw as the mouse goes. The shapes wait until the button is let go.
            if chosen["tool"] in ["brush", "eraser"]:
                draw_in_canvas(ink, start, event.pos)
                start = event.pos
        elif event.type == pygame.MOUSEBUTTONUP and start is not None:
            draw_in_canvas(ink, start, event.pos)
            start = None
        elif event.type == pygame.DROPFILE:
            open_picture(event.file)
        elif event.type == pygame.KEYDOWN and event.mod & pygame.KMOD_CTRL:
            if event.key == pygame.K_z:
                step(undos, redos)
            elif event.key == pygame.K_y:
                step(redos, undos)
            elif event.key == pygame.K_s:
                save()

    screen.fill("lavender")
    pygame.draw.rect(screen, chosen["background"], canvas)
    screen.blit(ink, (0, 0))
    if start is not None and chosen["tool"] in ["line", "rectangle", "ellipse"]:
        screen.set_clip(canvas)
        draw_in_canvas(screen, start, pygame.mouse.get_pos())
        screen.set_clip(None)
    draw_palette()
    # Nothing that we draw is seen until flip() shows it, all at once.
    pygame.display.flip()
    # Wait, so that there are 60 frames a second on any computer.
    clock.tick(60)

pygame.image.save(ink, "last.png")
Path("last.json").write_text(json.dumps(chosen))
pygame.quit()
