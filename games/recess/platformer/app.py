"""Joins the platformer's rules to keys, sounds, screens and drawing."""

from functools import cached_property, partial

import pygame

from recess.kit import (
    TICKS_PER_SECOND,
    About,
    Effects,
    Event,
    Input,
    Mode,
    Music,
    Scheme,
    Screens,
    Sounds,
    Window,
    colours,
    keys,
    place,
)
from recess.platformer import draw, scenery
from recess.platformer.arcade.effects import SOUNDS
from recess.platformer.arcade.pictures import LOOKS
from recess.platformer.arcade.view import ArcadeView
from recess.platformer.enemies import SIZES
from recess.platformer.hero import Controls
from recess.platformer.rules import Game, scroll

ABOUT = About(
    name="platformer",
    title="Maple Dash",
    goal="Jump the wild animals, and see how far you get.",
    controls=(("← → A D", "Run"), ("Space ↑ W", "Jump"), ("↓ S", "Duck")),
    modes={
        "classic": Mode("Hedgehogs and boars charge from both sides. Can you last?", "longest"),
        "arcade": Mode("Run home through five lands, and past the Boar King.", "score"),
    },
    touch=(("←:ArrowLeft →:ArrowRight",), ("Duck:ArrowDown Jump:Space",)),
    schemes={
        "classic": Scheme(
            controls=(("← → A D", "Walk"), ("Space ↑ W", "Jump")),
            touch=(("←:ArrowLeft →:ArrowRight",), ("Jump:Space",)),
        )
    },
)

KEYS = {"left": keys.LEFT, "right": keys.RIGHT, "jump": keys.ACTION + keys.UP, "duck": keys.DOWN}
FACINGS = {1: "right", -1: "left"}
# The headline for each way to lose.
HEADLINES = {
    "hedgehog": "Prickled!",
    "burr": "Prickled!",
    "spike": "Prickled!",
    "crow": "Pecked!",
    "goose": "Pecked!",
    "wasp": "Stung!",
    "bat": "Bitten!",
    "fish": "Bitten!",
    "snowball": "Snowed under!",
    "avalanche": "Snowed under!",
    "pit": "Splash!",
}


class ClassicView:
    """What differs between the modes, as Classic has it. `ArcadeView` has the same methods."""

    def __init__(self, screens: Screens, art: draw.Art, wood: scenery.Scenery) -> None:
        self.screens, self.art, self.wood = screens, art, wood

    def new_game(self, seed: int) -> Game:
        """Make a game, and show it from now on."""
        self.game = Game(seed)
        return self.game

    def land(self) -> str:
        """Name the land that the hero is in."""
        return "wood"

    def is_ducking(self) -> bool:
        """Tell whether the hero ducks."""
        return False

    def music(self) -> str:
        """Name the tune."""
        return LOOKS["wood"].music

    def score(self) -> int:
        """Say what counts for the high score: how long she has lasted."""
        return self.game.tick

    def update(self, events: list[Event], effects: Effects) -> None:
        """Give a tick's events the effects that only Classic has."""
        for event in events:
            if event.kind == "pass":
                effects.burst((event.x, event.y - 20), (colours.WHITE,), count=5, speed=3)

    def finish(self, headline: str) -> None:
        """Show the end screen."""
        detail = f"Game over after {self.game.tick / TICKS_PER_SECOND:.2f} s."
        at = self.game.hero.box().centery
        self.screens.finish("lost", headline, detail, self.score(), keep_clear=at)

    def draw(self, screen: pygame.Surface, effects: Effects, time: int) -> None:
        """Draw a frame of play."""
        game = self.game
        scenery.draw_wood(screen, self.wood, game.hero.x)
        scenery.draw_leaves(screen, self.wood, game.hero.x, time)
        draw.draw_game(screen, self.art, game, self.screens.age)
        effects.draw(screen)
        draw.draw_signs(screen, self.art, game)


class Platformer:
    """The whole app: it handles input, updates and draws."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.input = Input(KEYS)
        self.scenery = scenery.Scenery("wood")
        self.scenery.load_distance(scenery.SKY, scenery.SUN, scenery.CLOUDS)
        self.art = draw.Art()
        self.plan_loading()
        # `lambda:` makes a function with no name, which Screens calls when it wants the score.
        self.screens = Screens(window, ABOUT, self.input, self.new_game, lambda: self.view.score())
        self.sounds = Sounds(window, ABOUT.name)
        self.music = Music(window, ABOUT.name)
        self.classic = ClassicView(self.screens, self.art, self.scenery)
        window.watch(self.state)
        self.mist_left = scenery.MIST_TICKS
        self.new_game()

    def plan_loading(self) -> None:
        """Queue the pictures that the first frame does without, the most visible first."""
        # `later` takes a function, without brackets, and calls it in a later frame.
        # `partial(f, x)` makes a function that will call `f(x)`.
        window = self.window
        window.later(self.load_mist)
        for name in ("near", "middle", "ground"):
            window.later(partial(self.scenery.load_layer, name))
        window.later(self.scenery.load_leaves)
        window.later(self.art.load_hero)
        for kind in SIZES:
            window.later(partial(self.art.load_enemy, kind))
        window.later(self.art.load_signs)

    def load_mist(self) -> None:
        """Make the mist that lifts from the title screen."""
        self.mist = scenery.make_mist(self.scenery)

    # A cached property is worked out when it is first read, and then kept.
    @cached_property
    def arcade(self) -> ArcadeView:
        """Queue Arcade's pictures the first time that it is chosen. Classic never pays for them."""
        return ArcadeView(self.window, self.screens, self.art, self.scenery)

    def new_game(self) -> None:
        """Start from a completely new state."""
        self.view = self.arcade if self.screens.mode == "arcade" else self.classic
        self.game = self.view.new_game(self.screens.seed())
        self.effects = Effects()

    def handle_input(self, event: pygame.Event) -> None:
        """Offer an event to the menus, and then to the game."""
        mode = self.screens.mode
        if not self.screens.handle_input(event):
            self.input.handle(event)
        if self.screens.mode != mode:
            self.new_game()

    def controls(self) -> Controls:
        """Say what the player asks for in this tick."""
        return Controls(
            move=self.input.axis("left", "right"),
            jump=self.input.pressed("jump"),
            hold=self.input.held("jump"),
            duck=self.input.held("duck"),
        )

    def update(self) -> None:
        """Advance by one tick."""
        if self.screens.tick():
            events = self.game.update(self.controls())
            for event in events:
                self.react(event)
            self.view.update(events, self.effects)
        self.input.end_tick()
        if self.screens.phase != "paused":
            self.effects.update()
        if self.mist_left > 0 and self.scenery.is_whole():
            self.mist_left -= 1
        self.choose_music()

    def choose_music(self) -> None:
        """Play the tune that suits the moment, until the run is lost."""
        if self.game.outcome == "lost":
            self.music.stop()
        else:
            self.music.play(self.view.music())

    def react(self, event: Event) -> None:
        """Give an event its sound and its visible sign. A wave's sign is `draw.draw_warning`."""
        self.sounds.play(SOUNDS.get(event.kind, event.kind))
        at = event.x, event.y
        if event.kind in ("jump", "land"):
            self.effects.burst(at, LOOKS[self.view.land()].dust, count=6, speed=2.5)
        elif event.kind == "hurt":
            self.effects.burst(at, (colours.CORAL, colours.WHITE, colours.SUN), 24, speed=7)
            self.effects.ring(at, colours.CORAL, 80)
            self.effects.shake(10)
        elif event.kind == "faster":
            self.effects.pop((event.x, 230), self.art.faster)
        elif event.kind in ("win", "lose"):
            self.view.finish(HEADLINES.get(self.game.cause, "Bowled over!"))

    def draw(self, screen: pygame.Surface) -> None:
        """Draw one frame, from the back to the front."""
        if self.screens.phase == "title":
            self.draw_title(screen)
        else:
            self.view.draw(screen, self.effects, self.screens.time)
        if self.window.debugging and self.screens.phase != "title":
            shift = self.game.hero.on_screen(0)
            self.window.outline([box.move(shift, 0) for box in self.game.hit_boxes()])
        self.screens.draw(screen)

    def draw_title(self, screen: pygame.Surface) -> None:
        """Let the wood come softly out of the mist, rather than appear a layer at a time."""
        scenery.draw_wood(screen, self.scenery, 0)
        scenery.draw_leaves(screen, self.scenery, 0, self.screens.time)
        if self.mist_left > 0 and self.scenery.is_whole():
            self.mist.set_alpha(255 * self.mist_left // scenery.MIST_TICKS)
            screen.blit(self.mist)
        draw.draw_cast(screen, self.art, self.screens.time)

    def state(self) -> dict[str, object]:
        """Describe the game to the page and to tests. Places are on the screen."""
        game = self.game
        ducking = self.view.is_ducking()
        facing = FACINGS[game.hero.facing]
        enemies = []
        for enemy in game.enemies:
            enemies.append(place(self.centre(enemy.box()), kind=enemy.kind))
        # `|` joins two dictionaries.
        return self.screens.state() | {
            "tick": game.tick,
            "score": game.score,
            "level": game.level,
            "land": self.view.land(),
            "hero": place(self.centre(game.hero.box()), facing=facing, ducking=ducking),
            "enemies": enemies,
            "layers": scroll(game.hero.x),
        }

    def centre(self, box: pygame.FRect) -> pygame.Vector2:
        """Find the middle of a hit box on the screen."""
        return pygame.Vector2(round(self.game.hero.on_screen(box.centerx), 2), box.centery)
