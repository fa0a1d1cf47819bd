"""Joins the adventure's rules to keys, sounds, screens and drawing."""

from functools import partial

import pygame
from pygame import Vector2

from recess.adventure import draw, signs
from recess.adventure.arcade import draw as arcade_draw
from recess.adventure.arcade.chart import Chart
from recess.adventure.arcade.pictures import Art
from recess.adventure.arcade.rooms import ROOMS
from recess.adventure.arcade.view import BUOYANCY, FOAM, GLITTER, ArcadeView
from recess.adventure.rules import Controls, Game
from recess.kit import (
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

MOVE = ("W A S D", "Move"), ("↑ ← ↓ →", "Move")
PAD = ". ↑:ArrowUp .", "←:ArrowLeft . →:ArrowRight", ". ↓:ArrowDown ."
ABOUT = About(
    name="adventure",
    title="Last Bubble",
    goal="Win back the lighthouse pearl before your air runs out.",
    controls=(*MOVE, ("Space", "Boost")),
    modes={
        "classic": Mode(
            "The anglerfish locked up the pearl. Pip has 15 seconds to get it back.", "fastest"
        ),
        "arcade": Mode(
            f"{len(ROOMS)} rooms lead down to the Kraken. Can you take gold in them all?",
            "fastest",
        ),
    },
    touch=(PAD, ("Boost:Space",)),
    touch_stick=True,
    schemes={"classic": Scheme(MOVE, (PAD, ()))},
)

KEYS = {
    "left": keys.LEFT,
    "right": keys.RIGHT,
    "up": keys.UP,
    "down": keys.DOWN,
    "boost": keys.ACTION,
}
WAKE_TICKS = 5


class ClassicView:
    """What differs between the modes, as Classic has it. `ArcadeView` has the same methods."""

    def __init__(self, window: Window, screens: Screens, hud: signs.Signs) -> None:
        self.window, self.screens, self.signs = window, screens, hud

    def new_game(self, seed: int) -> Game:
        """Make a game, and show it from now on."""
        self.game = Game(seed)
        return self.game

    def dive(self) -> Game:
        """Return the dive in hand, which is the whole game."""
        return self.game

    def is_boosting(self) -> bool:
        """Tell whether the hero boosts."""
        return False

    def music(self) -> str:
        """Name the tune."""
        return "reef"

    def chart_for(self, event: pygame.Event) -> None:
        """Make no chart, because there is only one room."""

    def react(self, event: Event, effects: Effects) -> None:
        """Show nothing more, because Classic has no events of its own."""

    def win(self) -> None:
        """Announce the win."""
        ticks, at = self.game.ticks_used, self.game.hero.centery
        detail = f"The pearl is home in {signs.in_seconds(ticks)}."
        self.screens.finish("won", "You win!", detail, ticks, keep_clear=at)

    def lose(self, detail: str) -> None:
        """Announce the loss."""
        self.screens.finish("lost", "You lose", detail, keep_clear=self.game.hero.centery)

    def draw(self, screen: pygame.Surface, effects: Effects, time: int) -> None:
        """Draw a frame of play."""
        draw.draw(screen, self.game, time)
        effects.draw(screen)
        signs.draw(screen, self.signs, self.game, signs.FETCH_HINT, self.window.has_touch, time)

    def state(self, is_choosing: bool) -> dict[str, object]:
        """Give the mode's own part of the app's state."""
        return {}


class Adventure:
    """The whole app: it handles input, updates and draws."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.input = Input(KEYS)
        self.screens = Screens(window, ABOUT, self.input, self.new_game)
        self.sounds = Sounds(window, ABOUT.name)
        self.music = Music(window, ABOUT.name)
        self.art = Art(window)
        self.signs = signs.Signs()
        self.classic = ClassicView(window, self.screens, self.signs)
        self.arcade = ArcadeView(window, self.screens, self.art, self.signs)
        self.plan_loading()
        window.watch(self.state)
        self.new_game()

    def plan_loading(self) -> None:
        """Load, a little in each frame, all that the title screen can open without."""
        # `later` takes a function, without brackets, and calls it in a later frame.
        # `partial(f, x)` makes a function that will call `f(x)`.
        later = self.window.later
        later(self.signs.load_clock)
        hints = [signs.FETCH_HINT] + [room.tip for room in ROOMS]
        for first in range(0, len(hints), 5):
            later(partial(self.signs.load_hints, hints[first : first + 5]))
        later(partial(self.arcade.signs.load_names, self.window.is_phone))
        later(self.arcade.signs.load_medals)
        self.art.plan_loading()
        # The first frame of play is the slowest, so one is drawn where the title will cover it.
        later(lambda: self.view.draw(self.window.screen, self.effects, 0))

    def new_game(self) -> None:
        """Start from a completely new state."""
        self.view = self.arcade if self.screens.mode == "arcade" else self.classic
        self.game = self.view.new_game(self.screens.seed())
        self.arcade.read_medals()
        self.effects = Effects()
        self.chart: Chart | None = None

    @property
    def dive(self) -> Game:
        """Return the dive in hand: the whole of Classic, or one room of Arcade."""
        return self.view.dive()

    def handle_input(self, event: pygame.Event) -> None:
        """Offer an event to the chart, to the menus, and then to the game."""
        was_playing = self.screens.phase == "playing"
        if was_playing and self.chart is not None and self.chart.handle_input(event):
            self.follow_chart(self.chart)
        elif not self.screens.handle_input(event):
            self.input.handle(event)
            chart = self.view.chart_for(event) if was_playing else None
            if chart is not None:
                self.chart = chart
                self.sounds.play("enter")

    def follow_chart(self, chart: Chart) -> None:
        """Close the chart once it is done with, and start at any room that was chosen."""
        self.sounds.play("enter" if chart.is_done else "air")
        if chart.is_done:
            self.chart = None
        if chart.chosen is not None:
            self.arcade.start_at(chart.chosen)
            self.effects = Effects()

    def controls(self) -> Controls:
        """Say what the player asks for in this tick."""
        return Controls(
            x=self.input.axis("left", "right"),
            y=self.input.axis("up", "down"),
            boost=self.input.held("boost"),
        )

    def update(self) -> None:
        """Advance by one tick."""
        if self.screens.tick() and self.chart is None:
            for event in self.game.update(self.controls()):
                self.react(event)
            self.leave_wake()
        self.input.end_tick()
        if self.screens.phase != "paused":
            self.effects.update()
        self.choose_music()

    def choose_music(self) -> None:
        """Play the tune of the sea that she is in, until the air runs out."""
        if self.game.outcome == "lost":
            self.music.stop()
        else:
            self.music.play(self.view.music())

    def leave_wake(self) -> None:
        """Trail bubbles behind a moving hero, and many more behind a boost."""
        dive = self.dive
        if dive.heading.length() == 0 or dive.outcome is not None:
            return
        tail = dive.hero.centerx - dive.facing * (dive.hero.width / 2 + 6), dive.hero.centery
        if self.view.is_boosting():
            self.effects.burst(tail, FOAM, count=2, speed=2.2, fall=BUOYANCY)
        elif dive.tick % WAKE_TICKS == 0:
            self.effects.burst(tail, FOAM, count=1, speed=1.2, fall=BUOYANCY)

    def react(self, event: Event) -> None:
        """Give an event its sound and its visible sign."""
        self.sounds.play(event.kind)
        at = event.x, event.y
        # `match` runs the first `case` that fits, like a chain of `if` and `elif`.
        match event.kind:
            case "key":
                self.effects.burst(at, GLITTER, count=18, fall=0)
                self.effects.ring(at, colours.SUN, 60)
                for part in self.dive.barriers:
                    self.effects.ring(part.center, colours.SUN, 70)
            case "locked":
                self.effects.pop((event.x, event.y - 40), self.signs.locked)
            case "hurry":
                self.effects.pop((event.x, event.y - 50), self.signs.countdown[event.value])
            case "win":
                self.effects.confetti()
                self.view.win()
            case "lose":
                self.effects.burst(at, FOAM, count=24, speed=5, fall=2 * BUOYANCY)
                missed = "chest" if self.dive.has_key else "key"
                self.view.lose(f"The air ran out before Pip reached the {missed}.")
        self.view.react(event, self.effects)

    def draw(self, screen: pygame.Surface) -> None:
        """Draw one frame, from the back to the front."""
        is_title = self.screens.phase == "title"
        if is_title and self.screens.mode == "arcade" and any(self.arcade.title_medals):
            self.arcade.draw_title(screen)
        elif is_title:
            arcade_draw.draw_cast(screen, self.art, self.screens.time)
        elif self.chart is not None:
            self.chart.draw(screen)
        else:
            self.view.draw(screen, self.effects, self.screens.time)
            if self.window.debugging:
                self.window.outline(self.game.hit_boxes())
        self.screens.draw(screen)

    def state(self) -> dict[str, object]:
        """Describe the game to the page and to tests."""
        game, dive = self.game, self.dive
        # `|` joins two dictionaries.
        state = self.screens.state() | {
            "tick": game.tick,
            "seconds_left": dive.seconds_left,
            "has_key": dive.has_key,
            "hero": place(Vector2(dive.hero.center)),
            "key": place(dive.key),
            "goal": place(dive.goal),
        }
        return state | self.view.state(self.chart is not None)
