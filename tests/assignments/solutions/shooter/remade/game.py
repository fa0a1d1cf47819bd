"""The game: everything in it, how it changes, and how it looks."""

import random

import pygame

WIDTH = 800
HEIGHT = 600
COOLDOWN = 200


def load(name):
    """Load a picture from the images folder."""
    return pygame.image.load(f"images/{name}.png").convert_alpha()


class Game:
    """Title, play and end screens."""

    def __init__(self):
        """Load the files."""
        self.sky, self.cat, self.jelly, self.star = map(
            load, ["background", "player", "jelly", "shot"]
        )
        self.sounds = {
            name: pygame.mixer.Sound(f"sounds/{name}.ogg")
            for name in ("shot", "pop", "hurt", "win", "lose")
        }
        self.font = pygame.font.Font(None, 52)
        self.reset()
        self.mode = "title"

    def reset(self):
        """Start a new game."""
        self.player = self.cat.get_rect(midbottom=(400, 595))
        self.targets = [self.jelly.get_rect(x=x, y=10) for x in random.sample(range(0, 730, 72), 6)]
        self.shots = []
        self.score = 0
        self.last_spawn = pygame.time.get_ticks()
        self.last_shot = -COOLDOWN
        self.mode = "play"

    def handle_event(self, event):
        """Start or restart."""
        key = {"title": pygame.K_RETURN, "win": pygame.K_r, "lose": pygame.K_r}.get(self.mode)
        if event.type == pygame.KEYDOWN and event.key == key:
            self.reset()

    def read_keys(self, now):
        """Move and fire."""
        keys = pygame.key.get_pressed()
        if keys[pygame.K_LEFT]:
            self.player.left = max(0, self.player.left - 9)
        elif keys[pygame.K_RIGHT]:
            self.player.right = min(WIDTH, self.player.right + 9)
        if keys[pygame.K_SPACE] and now - self.last_shot >= COOLDOWN and len(self.shots) < 5:
            self.last_shot = now
            self.shots.append(self.star.get_rect(midbottom=self.player.midtop))
            self.sounds["shot"].play()

    def update(self):
        """Play one frame."""
        if self.mode != "play":
            return
        now = pygame.time.get_ticks()
        self.read_keys(now)
        if now - self.last_spawn >= 500:
            self.last_spawn += 500
            self.targets.append(self.jelly.get_rect(x=random.randrange(730), bottom=0))
        self.shots = [shot.move(0, -5) for shot in self.shots if shot.bottom > 0]
        self.targets = [target.move(0, 5) for target in self.targets if target.top < HEIGHT]
        for target in self.targets[:]:
            index = target.collidelist(self.shots)
            if index != -1:
                self.shots.pop(index)
                self.targets.remove(target)
                self.score += 1
                self.sounds["pop"].play()
        if self.score >= 20:
            self.mode = "win"
            self.sounds["win"].play()
        elif self.player.collidelist(self.targets) != -1:
            self.mode = "lose"
            self.sounds["hurt"].play()
            self.sounds["lose"].play()

    def draw(self, screen):
        """Draw the current screen."""
        screen.blit(self.sky, (0, 0))
        if self.mode != "title":
            screen.blit(self.cat, self.player)
            screen.blits([(self.jelly, target) for target in self.targets])
            screen.blits([(self.star, shot) for shot in self.shots])
            screen.blit(self.font.render("Score: " + str(self.score), True, "cyan"), (610, 10))
        line = {
            "title": "Space Cat - press Enter",
            "play": "",
            "win": "You win! R to replay",
            "lose": "You lose! R to replay",
        }[self.mode]
        text = self.font.render(line, True, "white")
        screen.blit(text, text.get_rect(center=(400, 280)))
