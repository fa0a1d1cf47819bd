"""Joins the chase's rules to keys, sounds, screens and drawing."""

import pygame

from recess.chase import draw
from recess.chase.arcade.view import ArcadeView
from recess.chase.pictures import HEROES, TITLE, Art
from recess.chase.rules import WINNING_SCORE, Controls, Game
from recess.kit import (
    TICKS_PER_SECOND,
    WIDTH,
    About,
    Effects,
    Event,
    Input,
    Mode,
    Music,
    Option,
    Scheme,
    Screens,
    Sounds,
    Window,
    colours,
    keys,
    place,
)

RUN = ("← ↑ ↓ →", "Run"), ("W A S D", "Run")
STICK = ". ↑:ArrowUp .", "←:ArrowLeft . →:ArrowRight", ". ↓:ArrowDown ."
ABOUT = About(
    name="chase",
    title=TITLE,
    goal="Catch the runaway crown. Dodge the monsters!",
    controls=RUN,
    modes={
        "classic": Mode(
            f"Reach {WINNING_SCORE} to win. A bump costs 1, and below 0 you lose: "
            "catch a crown first!",
            "fastest",
        ),
        "arcade": Mode("Nine lands, nine charms, a sword and a King.", "score"),
    },
    options=(Option("hero", HEROES),),
    touch=(STICK, ()),
    touch_stick=True,
    schemes={"arcade": Scheme((*RUN, ("Space", "Dash")), (STICK, ("Dash:Space",)))},
)

KEYS = {
    "left": keys.LEFT,
    "right": keys.RIGHT,
    "up": keys.UP,
    "down": keys.DOWN,
    "action": keys.ACTION,
}
# An event plays the sound of its own name, unless it borrows another's here.
BORROWED_SOUNDS = {
    "bell": "go",
    "bonk": "thud",
    "charm": "sword",
    "crash": "thud",
    "fire": "dash",
    "heart": "bonus",
    "sheathe": "warn",
    "spikes": "dash",
    "stomp": "thud",
}
GOLD = colours.SUN, colours.SUN, colours.CREAM
JEWELS = colours.SUN, colours.SUN, colours.CREAM, colours.CORAL, colours.TEAL
DUST_TICKS = 5
TRAIL_PUFFS = 10


class ClassicView:
    """What differs between the modes, as Classic has it. `ArcadeView` has the same methods."""

    def __init__(self, window: Window, screens: Screens, art: Art) -> None:
        self.window, self.screens, self.art = window, screens, art

    def new_game(self, seed: int) -> Game:
        """Make a game, and show it from now on."""
        self.game = Game(seed)
        return self.game

    def music(self) -> str:
        """Name the loop that suits the level."""
        return "jig" if self.game.level == 1 else "tiptoe"

    def score(self) -> None:
        """Give no score, because Classic keeps a time instead."""

    def react(self, event: Event, effects: Effects) -> None:
        """Show what a bump cost, or announce a win or a loss."""
        if event.kind == "hurt":
            effects.pop((event.x, event.y - 40), self.art.minus_one)
        elif event.kind == "win":
            detail = f"The crown is home in {self.game.tick / TICKS_PER_SECOND:.2f} s."
            self.screens.finish("won", "You win!", detail, self.game.tick)
        elif event.kind == "lose":
            self.screens.finish("lost", "You lose", "That bump took your score below 0.")

    def draw(self, screen: pygame.Surface, effects: Effects, hero: str, time: int) -> None:
        """Draw a frame of play."""
        game, scenery = self.game, draw.place_of(self.game.level)
        draw.draw_place(screen, self.art, scenery, time)
        draw.draw_game(screen, self.art, game, hero)
        effects.draw(screen)
        draw.draw_scores(screen, self.art, game)
        if self.screens.phase == "playing":
            draw.draw_banner(screen, self.art, game, scenery, self.window.reduced_motion)

    def state(self) -> dict[str, object]:
        """Give the mode's own part of the app's state."""
        return {"lives": None, "coins": []}


class Chase:
    """The whole app: it handles input, updates and draws."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.input = Input(KEYS)
        # `lambda:` makes a function with no name, which Screens calls when it wants the score.
        self.screens = Screens(window, ABOUT, self.input, self.new_game, lambda: self.view.score())
        self.sounds = Sounds(window, ABOUT.name)
        self.music = Music(window, ABOUT.name)
        self.art = Art()
        self.art.load_later(window)
        self.classic = ClassicView(window, self.screens, self.art)
        self.arcade = ArcadeView(window, self.screens, self.art)
        # The first frame of play is the slowest, so one is drawn where the title will cover it.
        window.later(lambda: self.view.draw(window.screen, self.effects, HEROES[0], 0))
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
        x = self.input.axis("left", "right")
        y = self.input.axis("up", "down")
        return Controls(x, y, self.input.pressed("action"))

    def update(self) -> None:
        """Advance by one tick."""
        if self.screens.tick():
            for event in self.game.update(self.controls()):
                self.react(event)
            self.kick_dust()
        self.input.end_tick()
        self.choose_music()
        if self.screens.phase != "paused":
            self.effects.update()

    def choose_music(self) -> None:
        """Play the loop that suits the level. Menus other than the pause have none."""
        if self.screens.phase not in ("playing", "paused"):
            self.music.stop()
        else:
            self.music.play(self.view.music())

    def kick_dust(self) -> None:
        """Leave puffs behind a running hero."""
        game = self.game
        if game.step.length() > 0 and game.tick % DUST_TICKS == 0:
            heels = game.hero + pygame.Vector2(0, draw.FEET) - 3 * game.step
            self.effects.burst(heels, (colours.CREAM,), count=1, speed=2.2, fall=-0.05)

    def react(self, event: Event) -> None:
        """Give an event its sound and its effect."""
        self.sounds.play(BORROWED_SOUNDS.get(event.kind, event.kind))
        at = pygame.Vector2(event.x, event.y)
        if event.kind == "go":
            self.effects.pop((WIDTH / 2, draw.BANNER_Y + 30), self.art.go)
            self.effects.ring(at, colours.CREAM, 70)
        elif event.kind == "catch":
            self.effects.burst(at, JEWELS, count=26, speed=7)
            self.effects.ring(at, colours.SUN, 80)
            self.effects.pop(at - (0, 50), self.art.plus_one)
        elif event.kind == "appear":
            self.effects.burst(at, GOLD, count=14)
            self.effects.ring(at, colours.SUN, 120)
        elif event.kind == "hurt":
            self.show_bump(at)
        elif event.kind in ("level", "win"):
            self.effects.confetti()
        self.view.react(event, self.effects)

    def show_bump(self, at: pygame.Vector2) -> None:
        """Show a bump, and lead the eye to the corner where the hero now is."""
        corner = self.game.hero
        self.effects.burst(at, (colours.CORAL, colours.ORANGE, colours.CREAM), 22, speed=7)
        self.effects.shake(10)
        for puff in range(1, TRAIL_PUFFS):
            on_the_way = at.lerp(corner, puff / TRAIL_PUFFS)
            self.effects.burst(on_the_way, (colours.CREAM,), count=3, speed=2, fall=0)
        self.effects.ring(corner, colours.CORAL, 100)

    def draw(self, screen: pygame.Surface) -> None:
        """Draw one frame, from the back to the front."""
        hero = self.screens.choice("hero")
        if self.screens.phase == "title":
            draw.draw_title(screen, self.art, hero, self.screens.time)
        else:
            self.view.draw(screen, self.effects, hero, self.screens.time)
            if self.window.debugging:
                self.window.outline(self.game.hit_boxes())
        self.screens.draw(screen)

    def state(self) -> dict[str, object]:
        """Describe the game to the page and to tests."""
        game = self.game
        # | joins two dictionaries into one.
        state = self.screens.state() | {
            "tick": game.tick,
            "level": game.level,
            "score": game.score,
            "banner": game.banner > 0,
            "hero": place(game.hero, name=self.screens.choice("hero"), immune=game.immune > 0),
            "target": None if game.target is None else place(game.target),
            "enemies": [place(enemy.position, speed=enemy.speed) for enemy in game.enemies],
        }
        return state | self.view.state()
