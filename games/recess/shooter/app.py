"""Joins the shooter's rules to keys, sounds, screens and drawing."""

import pygame

from recess.kit import (
    TICKS_PER_SECOND,
    About,
    Effects,
    Event,
    Input,
    Mode,
    Music,
    Screens,
    Sounds,
    Window,
    colours,
    keys,
    place,
)
from recess.shooter import draw
from recess.shooter.arcade.view import ArcadeView
from recess.shooter.rules import POINTS, TARGETS_TO_WIN, Controls, Game, Target

ABOUT = About(
    name="shooter",
    title="Jellyfall",
    goal="Pop the space jellies before one lands on you.",
    controls=(("← → A D", "Move"), ("Space", "Fire"), ("Mouse", "Aim and fire")),
    modes={
        "classic": Mode(
            f"One life and five shots. How fast can you pop {TARGETS_TO_WIN}?", "fastest"
        ),
        "arcade": Mode("Seven skies, three bosses, gifts and combos. Reach the Queen!", "score"),
    },
    touch=(("←:ArrowLeft →:ArrowRight",), ("Fire:Space",)),
)

KEYS = {"left": keys.LEFT, "right": keys.RIGHT, "fire": (*keys.ACTION, keys.MOUSE)}
# An event plays the sound of its own name, unless it borrows another's here.
BORROWED_SOUNDS = {
    "beaten": "win",
    "block": "crack",
    "combo": "gift",
    "squad": "gift",
    "stage": "win",
    "vanish": "pop",
    "zap": "boom",
}


class ClassicView:
    """What differs between the modes, as Classic has it. `ArcadeView` has the same methods."""

    def __init__(self, screens: Screens, art: draw.Art) -> None:
        self.screens, self.art = screens, art

    def new_game(self, seed: int) -> Game:
        """Make a game, and show it from now on."""
        self.game = Game(seed)
        return self.game

    def music(self) -> str:
        """Name the loop that suits the moment."""
        return "rooftops"

    def score(self) -> None:
        """Give no score, because Classic keeps a time instead."""

    def react(self, event: Event, effects: Effects) -> None:
        """Announce a win or a loss."""
        game = self.game
        if event.kind == "win":
            detail = f"{game.destroyed} jellies in {game.tick / TICKS_PER_SECOND:.2f} s."
            self.screens.finish("won", "You win!", detail, game.tick)
        elif event.kind == "lose":
            detail = f"Jellies popped: {game.destroyed}. Score: {game.score}."
            self.screens.finish("lost", "You lose", detail)

    def draw(self, screen: pygame.Surface, effects: Effects, time: int) -> None:
        """Draw a frame of play."""
        draw.draw_sky(screen, self.art, time)
        draw.draw_game(screen, self.art, self.game)
        effects.draw(screen)
        draw.draw_scores(screen, self.art, self.game)


class Shooter:
    """The whole app: it handles input, updates and draws."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.input = Input(KEYS)
        # `lambda:` makes a function with no name, which Screens calls when it wants the score.
        self.screens = Screens(window, ABOUT, self.input, self.new_game, lambda: self.view.score())
        self.sounds = Sounds(window, ABOUT.name)
        self.music = Music(window, ABOUT.name)
        self.art = draw.Art()
        # A method without brackets is not called yet. The window calls it when it has time.
        window.later(self.art.load_cast)
        window.later(self.art.load_scores)
        self.classic = ClassicView(self.screens, self.art)
        self.arcade = ArcadeView(window, self.screens, self.art)
        window.watch(self.state)
        self.new_game()

    def new_game(self) -> None:
        """Start from a completely new state."""
        self.view = self.arcade if self.screens.mode == "arcade" else self.classic
        self.game = self.view.new_game(self.screens.seed())
        self.effects = Effects()

    def handle_input(self, event: pygame.Event) -> None:
        """Offer an event to the menus, and then to the game."""
        if not self.screens.handle_input(event):
            self.input.handle(event)

    def controls(self) -> Controls:
        """Say what the player asks for in this tick."""
        aim = None
        if self.input.pointer is not None:
            aim = self.input.pointer[0]
        move = self.input.axis("left", "right")
        return Controls(move, aim, fire=self.input.pressed("fire"), hold=self.input.held("fire"))

    def update(self) -> None:
        """Advance by one tick."""
        if self.screens.tick():
            for event in self.game.update(self.controls()):
                self.react(event)
        self.input.end_tick()
        self.choose_music()
        if self.screens.phase != "paused":
            self.effects.update()

    def choose_music(self) -> None:
        """Play the loop that suits the moment. Menus other than the pause have none."""
        if self.screens.phase not in ("playing", "paused"):
            self.music.stop()
        else:
            self.music.play(self.view.music())

    def react(self, event: Event) -> None:
        """Give an event its sound and its effect."""
        self.sounds.play(BORROWED_SOUNDS.get(event.kind, event.kind))
        at = (event.x, event.y)
        if event.kind == "shot":
            self.effects.burst(at, (colours.SUN, colours.CREAM), count=3, speed=2)
        elif event.kind == "empty":
            self.effects.ring(at, colours.GRAPE, 46)
        elif event.kind == "pop":
            goo = colours.PINK if event.value == POINTS else colours.TEAL
            self.effects.burst(at, (goo, goo, colours.CREAM), count=12)
            self.effects.ring(at, goo, 48)
            self.effects.pop(at, draw.points_label(event.value))
        elif event.kind == "hurt":
            self.effects.burst(at, (colours.CORAL, colours.ORANGE, colours.SUN), 28, speed=8)
            self.effects.ring(at, colours.CORAL, 90)
            self.effects.shake(12)
        elif event.kind == "win":
            self.effects.confetti()
        self.view.react(event, self.effects)

    def draw(self, screen: pygame.Surface) -> None:
        """Draw one frame, from the back to the front."""
        if self.screens.phase == "title":
            draw.draw_sky(screen, self.art, self.screens.time)
            draw.draw_cast(screen, self.art, self.screens.time)
        else:
            self.view.draw(screen, self.effects, self.screens.time)
            if self.window.debugging:
                self.window.outline(self.game.hit_boxes())
        self.screens.draw(screen)

    def state(self) -> dict[str, object]:
        """Describe the game to the page and to tests."""
        game = self.game
        # | joins two dictionaries into one.
        return self.screens.state() | {
            "tick": game.tick,
            "score": game.score,
            "destroyed": game.destroyed,
            "lives": game.lives,
            "hero": place(game.hero),
            "shots": [place(shot) for shot in game.shots],
            "enemies": [describe(target) for target in game.targets],
        }


def describe(target: Target) -> dict[str, object]:
    """Describe one jelly for `state`."""
    return place(target.position, kind=target.kind, armoured=target.kind == "helmet")
