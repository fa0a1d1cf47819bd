"""Crown Chase: with sound, a fair crown, coins, three lives and no last level.

The arrow keys move, and C changes the hero.
"""

import random

import pygame

WIDTH = 800
HEIGHT = 600
SCALE = 0.5
# Speeds are in pixels each frame, and times are in frames. There are 60 frames in a second.
HERO_SPEED = 5
BANNER_TIME = 90
AWAY_TIME = 5 * 60
SAFE_TIME = 100
HOME = (10, 10)

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
pygame.display.set_caption("Crown Chase")
clock = pygame.time.Clock()
font = pygame.font.Font(None, 40)
big_font = pygame.font.Font(None, 84)


sounds = {}
for name in ["catch", "hurt", "level"]:
    sounds[name] = pygame.mixer.Sound(f"sounds/{name}.ogg")


def load_actor(name: str) -> pygame.Surface:
    """Load a picture, and shrink it."""
    # In an f"..." string, Python puts the value of whatever is between { and }.
    picture = pygame.image.load(f"images/{name}.png").convert_alpha()
    return pygame.transform.smoothscale_by(picture, SCALE)


def make_enemy(name: str, speed: int) -> dict:
    """Make a dictionary, which keeps each fact about one enemy under a name."""
    image = load_actor(name)
    step = pygame.Vector2(0, 0)
    return {"image": image, "rect": image.get_rect(), "speed": speed, "step": step, "timer": 0}


def take_places() -> None:
    """Put every actor where a level starts."""
    hero.topleft = HOME
    target.bottomright = (WIDTH - 20, HEIGHT - 20)
    x = 290
    for enemy in enemies:
        enemy["rect"].center = (x, 340)
        x += 90


def start_level_2() -> None:
    """Let night fall, and wake the dragon."""
    # Without `global`, = would make new variables that only this function could see.
    global level, background, banner_timer, away_timer
    level += 1
    background = pygame.image.load("images/wood.png").convert()
    enemies.append(make_enemy("dragon", 3 + level))
    sounds["level"].play()
    banner_timer = BANNER_TIME
    away_timer = 0
    take_places()


def move_hero() -> None:
    """Move while an arrow is held, but not out of the window."""
    keys = pygame.key.get_pressed()
    if keys[pygame.K_LEFT]:
        hero.x -= HERO_SPEED
    if keys[pygame.K_RIGHT]:
        hero.x += HERO_SPEED
    if keys[pygame.K_UP]:
        hero.y -= HERO_SPEED
    if keys[pygame.K_DOWN]:
        hero.y += HERO_SPEED
    hero.clamp_ip(screen.get_rect())


def move_enemy(enemy: dict) -> None:
    """Take a step, bounce off the edges, and now and then turn a new way."""
    enemy["timer"] -= 1
    if enemy["timer"] <= 0:
        # A vector is an arrow. This one is as long as the speed, and points anywhere.
        enemy["step"] = pygame.Vector2(enemy["speed"], 0).rotate(random.randint(0, 359))
        enemy["timer"] = random.randint(60, 180)
    rect = enemy["rect"]
    step = enemy["step"]
    rect.move_ip(round(step.x), round(step.y))
    if rect.left < 0 or rect.right > WIDTH:
        step.x = -step.x
    if rect.top < 0 or rect.bottom > HEIGHT:
        step.y = -step.y
    rect.clamp_ip(screen.get_rect())


def update_target() -> None:
    """Count down while the target is away. Otherwise, see whether it is caught."""
    global score, catches, away_timer
    if away_timer > 0:
        away_timer -= 1
        while away_timer == 0 and pygame.Vector2(hero.center).distance_to(target.center) < 150:
            target.center = (random.randint(50, 750), random.randint(100, 550))
        for coin in coins[:]:
            if hero.colliderect(coin):
                score += 1
                coins.remove(coin)
            elif away_timer == 0:
                coins.remove(coin)
    elif hero.colliderect(target):
        score += 1
        for _ in range(8):
            coins.append(pygame.Rect(random.randint(0, 770), random.randint(0, 570), 30, 30))
        sounds["catch"].play()
        catches += 1
        away_timer = AWAY_TIME
        target.center = (random.randint(50, WIDTH - 50), random.randint(100, HEIGHT - 50))


def check_for_hit() -> None:
    """Take a point if an enemy has the hero, who is then safe for a moment."""
    global lives, safe_timer
    if safe_timer > 0:
        safe_timer -= 1
        return
    for enemy in enemies:
        # The pictures have empty corners, so a smaller box makes a hit feel fair.
        if hero.inflate(-24, -24).colliderect(enemy["rect"]):
            lives -= 1
            screen.fill("red")
            pygame.display.flip()
            pygame.time.delay(300)
            hero.topleft = HOME
            safe_timer = SAFE_TIME
            sounds["hurt"].play()
            break


def write(text: str, typeface: pygame.font.Font, middle: tuple) -> None:
    """Draw some words on a dark label."""
    words = typeface.render(text, True, "white")
    place = words.get_rect(center=middle)
    pygame.draw.rect(screen, "#2b1b3d", place.inflate(28, 16), border_radius=12)
    screen.blit(words, place)


def draw() -> None:
    """Draw everything, from the back to the front."""
    screen.blit(background, (0, 0))
    if away_timer == 0:
        screen.blit(target_image, target)
    else:
        write(f"Back in {away_timer // 60 + 1}", font, (400, 570))
    for coin in coins:
        screen.blit(coin_image, coin)
    screen.blit(hero_images[0], hero)
    for enemy in enemies:
        screen.blit(enemy["image"], enemy["rect"])
    write(f"Score: {score}", font, (710, 34))
    write(f"Lives: {lives}", font, (550, 34))
    if message != "":
        write(message, big_font, (400, 300))
    elif banner_timer > 0:
        write("Crown Chase", big_font, (400, 170))
        write(f"Level {level}", font, (400, 245))


background = pygame.image.load("images/meadow.png").convert()
hero_images = [load_actor("knight"), load_actor("princess")]
target_image = load_actor("crown")
hero = hero_images[0].get_rect()
target = target_image.get_rect()
enemies = [make_enemy("spider", 2), make_enemy("ghost", 3), make_enemy("bat", 4)]
take_places()

score = 0
lives = 3
catches = 0
level = 1
coin_image = pygame.image.load("images/coin.png")
coins = []
# A timer counts frames down to 0.
banner_timer = BANNER_TIME
away_timer = 0
safe_timer = 0
# The message stays empty for as long as the game is on.
message = ""

# The game loop. Each time round is one frame: take the input, move things, then draw them.
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_c:
            # The first picture in the list is the one that is drawn.
            hero_images.reverse()

    if banner_timer > 0:
        banner_timer -= 1
    elif message == "":
        move_hero()
        for enemy in enemies:
            move_enemy(enemy)
        update_target()
        check_for_hit()
        if lives == 0:
            message = "You lose"
        elif catches == 5 * level:
            start_level_2()

    draw()
    # Nothing that we draw is seen until flip() shows it, all at once.
    pygame.display.flip()
    # Wait, so that there are 60 frames a second on any computer.
    clock.tick(60)

pygame.quit()
