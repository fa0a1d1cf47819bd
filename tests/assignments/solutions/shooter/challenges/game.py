"""Jellies with all three challenges: lives, faster and faster, and helmets."""

import random

import pygame

WIDTH = 800
HEIGHT = 600


class Game:
    def __init__(self):
        self.pictures = {
            name: pygame.image.load(f"images/{name}.png").convert_alpha()
            for name in ("background", "player", "jelly", "helmet", "shot")
        }
        self.sounds = {
            name: pygame.mixer.Sound(f"sounds/{name}.ogg")
            for name in ("shot", "pop", "hurt", "win", "lose")
        }
        self.font = pygame.font.Font(None, 48)
        self.player = self.pictures["player"].get_rect(center=(400, 540))
        self.targets, self.shots = [], []
        self.frames = self.score = self.popped = self.hurt_at = 0
        self.lives = 3
        self.message = ""
        for _ in range(6):
            self.add_target(random.randint(0, 150))

    def add_target(self, y):
        kind = random.choice(["jelly", "jelly", "helmet"])
        rect = self.pictures[kind].get_rect(center=(random.randint(40, 760), y))
        health = 2 if kind == "helmet" else 1
        self.targets.append({"rect": rect, "health": health, "worth": 500 if health > 1 else 100})

    def is_safe(self):
        return self.frames - self.hurt_at < 120

    def handle_event(self, event):
        if event.type == pygame.KEYDOWN and self.message:
            self.__init__()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE and len(self.shots) < 5:
            self.shots.append(self.pictures["shot"].get_rect(midbottom=self.player.midtop))
            self.sounds["shot"].play()

    def update(self):
        if self.message:
            return
        self.frames += 1
        level = self.frames // 1800
        keys = pygame.key.get_pressed()
        self.player.x += 6 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
        self.player.clamp_ip((0, 0, WIDTH, HEIGHT))
        if self.frames % max(10, 30 - 5 * level) == 0:
            self.add_target(0)
        self.shots = [shot.move(0, -3) for shot in self.shots if shot.bottom > 0]
        for target in self.targets.copy():
            target["rect"].y += 3 + level
            shot = target["rect"].collidelist(self.shots)
            if shot >= 0:
                del self.shots[shot]
                self.hit(target)
            elif target["rect"].colliderect(self.player) and not self.is_safe():
                self.hurt(target)
            elif target["rect"].top > HEIGHT:
                self.targets.remove(target)

    def hit(self, target):
        target["health"] -= 1
        if target["health"] == 0:
            self.targets.remove(target)
            pygame.time.delay(250)
            self.score += target["worth"]
            self.popped += 1
        self.sounds["pop"].play()
        if self.popped == 20:
            self.message = "Saved! Press any key"
            self.sounds["win"].play()

    def hurt(self, target):
        self.targets.remove(target)
        self.sounds["hurt"].play()
        pygame.time.delay(800)
        self.lives -= 1
        self.hurt_at = self.frames
        if self.lives == 0:
            self.message = "Squashed. Press any key"
            self.sounds["lose"].play()

    def draw(self, screen):
        screen.blit(self.pictures["background"], (0, 0))
        if not self.is_safe() or self.frames // 12 % 2:
            screen.blit(self.pictures["player"], self.player)
        for target in self.targets:
            screen.blit(
                self.pictures["helmet" if target["health"] > 1 else "jelly"], target["rect"]
            )
        for shot in self.shots:
            screen.blit(self.pictures["shot"], shot)
        words = f"Score {self.score}   Lives {self.lives}"
        screen.blit(self.font.render(words, True, "white"), (20, 20))
        screen.blit(self.font.render(self.message, True, "gold"), (200, 280))
