"""Joins the joust's rules to keys, sounds, screens and drawing."""

from functools import partial

import pygame

from recess.joust import draw, scenery
from recess.joust.arcade import stages
from recess.joust.arcade.arenas import BY_TITLE
from recess.joust.arcade.game import ROUNDS_TO_WIN
from recess.joust.arcade.tournament import MATCHES, Tournament
from recess.joust.arcade.view import SOUNDS, ArcadeView
from recess.joust.computer import STRENGTHS, Computer
from recess.joust.draw import PLUM, RUBY, Jouster
from recess.joust.rules import Controls, Game
from recess.kit import (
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

# Each player's touch controls have the colour of the bird, and are on its side. Plum's is
# the paler one of her wing, so that the labels can be read.
TWO_PLAYERS = Scheme(
    (("A D", "Ruby: move"), ("W", "Ruby: flap"), ("← →", "Plum: move"), ("↑", "Plum: flap")),
    (("Flap:KeyW", "←:KeyA →:KeyD"), ("Flap:ArrowUp", "←:ArrowLeft →:ArrowRight")),
    (RUBY.colour, "#a583e0"),
)
ONE_PLAYER = Scheme(
    (("← → A D", "Move"), ("Space ↑ W", "Flap")),
    (("←:ArrowLeft →:ArrowRight",), ("Flap:ArrowUp",)),
    (RUBY.colour, RUBY.colour),
)

OPPONENTS = ("friend", *STRENGTHS)
CLASSIC_HINTS = ("2 players",) + ("computer",) * len(STRENGTHS)
ARCADE_HINTS = ("2 players",) + (f"{MATCHES} rivals",) * len(STRENGTHS)

ABOUT = About(
    name="joust",
    title="Pecking Order",
    goal="Fly into your rival. The higher bird wins.",
    controls=TWO_PLAYERS.controls,
    modes={
        "classic": Mode("Steady flight, and one hit decides it.", "wins"),
        "arcade": Mode(f"Momentum, open sides, first to {ROUNDS_TO_WIN} rounds.", "wins"),
    },
    options=(
        Option("opponent", OPPONENTS, CLASSIC_HINTS, when=("classic",)),
        Option("opponent", OPPONENTS, ARCADE_HINTS, when=("arcade",)),
        Option("arena", tuple(BY_TITLE), when=("arcade", "friend")),
    ),
    touch=TWO_PLAYERS.touch,
    schemes={"friend": TWO_PLAYERS} | dict.fromkeys(STRENGTHS, ONE_PLAYER),
)

KEYS: dict[str, tuple[keys.Button, ...]] = {
    "Ruby left": (pygame.KSCAN_A, "1:left"),
    "Ruby right": (pygame.KSCAN_D, "1:right"),
    "Ruby flap": (pygame.KSCAN_W, "1:a", "1:up"),
    "Plum left": (pygame.KSCAN_LEFT, "2:left"),
    "Plum right": (pygame.KSCAN_RIGHT, "2:right"),
    "Plum flap": (pygame.KSCAN_UP, "2:a", "2:up"),
    # Against the computer, the one player may use either set.
    "solo left": keys.LEFT,
    "solo right": keys.RIGHT,
    "solo flap": (*keys.UP, *keys.ACTION),
}

# A win by less than this many pixels is called close.
CLOSE = 8
FACING = {-1: "left", 1: "right"}


class ClassicView:
    """What differs between the modes, as Classic has it. `ArcadeView` has the same methods."""

    def __init__(self, art: draw.Art) -> None:
        self.art = art

    def new_game(self, seed: int, arena: str) -> None:
        """Make a game, and show it from now on. It is always in the castle."""
        self.game = Game(seed)

    def setting(self) -> tuple[str, str]:
        """Name the scenery and the music."""
        return "castle", "march"

    def verdict(self, name: str, winner: int) -> str:
        """Say how the joust was won."""
        how = ", by a feather" if self.game.margin < CLOSE else ""
        return f"{name} was higher{how}."

    def state(self, cast: tuple[Jouster, Jouster]) -> dict[str, object]:
        """Give the mode's own part of the app's state."""
        return {"round": 1, "scores": [int(self.game.winner == 0), int(self.game.winner == 1)]}

    def react(self, event: Event, effects: Effects) -> None:
        """Show nothing more, because Classic has no events of its own."""

    def draw(
        self, screen: pygame.Surface, effects: Effects, cast: tuple[Jouster, Jouster], time: int
    ) -> None:
        """Draw a frame of play. Words come after the effects, so that no shake moves them."""
        scenery.draw_walls(screen, self.art.posts)
        draw.draw_game(screen, self.art, self.game, cast)
        effects.draw(screen)
        draw.draw_captions(screen, self.art, self.game, cast)


class Joust:
    """The whole app: it handles input, updates and draws."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.input = Input(KEYS)
        self.screens = Screens(window, ABOUT, self.input, self.new_game)
        self.sounds = Sounds(window, ABOUT.name)
        self.music = Music(window, ABOUT.name)
        self.art = draw.Art()
        self.classic = ClassicView(self.art)
        self.arcade = ArcadeView(window, ABOUT.name, self.art)
        for side in (0, 1):
            # `partial` packs a function and its arguments, to be called later.
            window.later(partial(self.art.load_portraits, side))
        window.later(self.art.load_props)
        window.later(self.art.load_text)
        window.watch(self.state)
        self.new_game()

    def choices(self) -> list[str]:
        """List what is chosen on the title screen."""
        return [self.screens.choice(option) for option in ("mode", "opponent", "arena")]

    def new_game(self) -> None:
        """Start from a completely new state, against a second player or the computer."""
        mode, opponent, arena = self.choices()
        seed = self.screens.seed()
        self.tournament: Tournament | None = None
        if mode == "arcade" and opponent in STRENGTHS:
            self.tournament = Tournament(opponent, seed)
            if not self.screens.is_restarting:
                self.arcade.resume(self.tournament)
            self.next_match()
            return
        view = self.arcade if mode == "arcade" else self.classic
        view.new_game(seed, arena)
        # `_replace` makes a copy of a NamedTuple with some values changed.
        if opponent in STRENGTHS:
            computer = Computer(STRENGTHS[opponent], 1, seed)
            self.begin(view, computer, PLUM._replace(player=opponent.capitalize()))
        else:
            self.begin(view, None, PLUM._replace(player=self.keys_hint("Arrows")))

    def keys_hint(self, names: str) -> str:
        """Name a player's keys, unless the player has touch controls instead."""
        return "" if self.window.has_touch else names

    def next_match(self) -> None:
        """Begin the tournament's next match, or the last one again if it was lost."""
        assert self.tournament is not None
        game, rival = self.tournament.next_match()
        self.arcade.open(game, self.tournament)
        self.begin(self.arcade, rival, Jouster(rival.character.name, rival.character.colour))

    def begin(
        self, view: ClassicView | ArcadeView, computer: Computer | None, rival: Jouster
    ) -> None:
        """Take up a view's game, with its scenery and its music, and have its birds loaded."""
        self.view, self.game = view, view.game
        self.computer = computer
        self.cast = RUBY._replace(player="You" if computer else self.keys_hint("A W D")), rival
        self.effects = Effects()
        for jouster in self.cast:
            self.window.later(partial(self.art.load_bird, jouster.name, 1))
            self.window.later(partial(self.art.load_bird, jouster.name, -1))
            self.window.later(partial(self.art.load_belongings, jouster))
        stage, tune = view.setting()
        self.scenery = stages.load(stage)
        self.music.play(tune)

    def handle_input(self, event: pygame.Event) -> None:
        """Offer an event to the menus, and then to the game. The title shows what is chosen."""
        before = self.choices()
        if self.is_late_flap(event) or not self.screens.handle_input(event):
            self.input.handle(event)
        if self.choices() != before:
            self.new_game()

    def is_late_flap(self, event: pygame.Event) -> bool:
        """Tell whether Space or a gamepad is still flapping while the last egg falls."""
        is_falling = self.game.egg is not None and self.game.egg.rested == 0
        is_flap = keys.pressed(event) in keys.ACTION and (
            self.computer is not None or event.type != pygame.KEYDOWN
        )
        return self.screens.phase == "over" and is_falling and is_flap

    def controls(self) -> tuple[Controls, Controls]:
        """Say what each bird is asked to do in this tick."""
        if self.computer:
            return self.read_keys("solo"), self.computer.controls(self.game)
        return self.read_keys("Ruby"), self.read_keys("Plum")

    def read_keys(self, whose: str) -> Controls:
        """Read one set of keys. Only a fresh press flaps."""
        move = self.input.axis(f"{whose} left", f"{whose} right")
        return Controls(move, flap=self.input.pressed(f"{whose} flap"))

    def update(self) -> None:
        """Advance by one tick. The egg goes on falling on the end screen."""
        if self.screens.tick() or self.screens.phase == "over":
            for event in self.game.update(self.controls()):
                self.react(event)
        self.input.end_tick()
        if self.screens.phase != "paused":
            self.effects.update()

    def react(self, event: Event) -> None:
        """Give an event its sound and its visible effect."""
        if event.kind == "win":
            self.finish(event.value)
            return
        self.sounds.play(SOUNDS.get(event.kind, event.kind))
        self.view.react(event, self.effects)
        at = event.x, event.y
        # `match` runs the one `case` that equals the value, like a chain of `if` and `elif`.
        match event.kind:
            case "flap":
                self.effects.burst((event.x, event.y + 30), (colours.WHITE,), count=3, speed=2)
            case "bounce":
                self.effects.ring(at, colours.WHITE, 26)
            case "bonk":
                self.effects.burst(at, (colours.SUN, colours.CREAM), count=8, speed=4)
                self.effects.shake(3)
            case "clash":
                self.effects.burst(at, (colours.SUN, colours.ORANGE), count=12)
                self.effects.pop((event.x, event.y - 40), self.art.level)
                self.effects.shake(4)
            case "hit":
                feathers = self.cast[event.value].colour
                self.effects.burst(at, (feathers, feathers, colours.CREAM), 34, 8, fall=0.05)
                self.effects.ring(at, colours.WHITE, 90)
                self.effects.shake(10)
            case "land":
                self.effects.burst(at, (colours.SAND, colours.CREAM), count=10, speed=3)

    def finish(self, winner: int) -> None:
        """Announce the winner. Only a win against the computer is counted."""
        if self.computer and winner == self.computer.side:
            self.sounds.play("lose")
        else:
            self.sounds.play("win")
            self.effects.confetti()
        if self.tournament:
            self.finish_match(self.tournament, winner == 0)
            return
        name = self.cast[winner].name
        detail = self.view.verdict(name, winner)
        if self.computer and winner == 0:
            self.screens.finish("over", "You win!", f"{detail} {self.challenge()}", result=1)
        else:
            self.screens.finish("over", f"{name} wins!", detail)

    def finish_match(self, tournament: Tournament, has_won: bool) -> None:
        """Offer the next match or a rematch. A win after a rematch is not counted."""
        tournament.record(has_won)
        self.arcade.record(tournament)
        arena, rival = tournament.pairing()
        self.window.later(partial(stages.load, arena.name))
        score = f"{self.arcade.game.scores[0]} to {self.arcade.game.scores[1]}."
        if not has_won:
            headline, button = f"{rival.name} wins!", "Rematch"
            detail = f"{score} Remember: {rival.title} {rival.tip}."
        elif tournament.has_just_ended:
            self.sounds.play("champion")
            headline, button = "Champion!", "Endless"
            detail = f"You top the pecking order. {self.challenge()}"
        else:
            headline, button = "You win!", "Next match"
            detail = f"{score} Next: {rival.title}, at {arena.title}."
        result = 1 if tournament.losses == 0 else None
        record = "Wins after a rematch do not count." if has_won and result is None else None
        go_on = button, self.next_match
        self.screens.finish("over", headline, detail, result, go_on, record=record)

    def challenge(self) -> str:
        """Point a winner to the next strength."""
        strengths = list(STRENGTHS)
        rank = strengths.index(self.screens.choice("opponent"))
        if rank + 1 < len(strengths):
            return f"Now try {strengths[rank + 1].capitalize()}!"
        return "You rule the roost!"

    def draw(self, screen: pygame.Surface) -> None:
        """Draw one frame, from the back to the front."""
        self.scenery.draw(screen, self.screens.time, cheering=self.game.egg is not None)
        if self.screens.phase != "title":
            self.window.finish_loading()
            self.view.draw(screen, self.effects, self.cast, self.screens.time)
            draw.draw_tags(screen, self.art, self.game, self.cast)
            if self.window.debugging:
                self.window.outline(self.game.hit_boxes())
        elif self.tournament:
            self.arcade.draw_title(screen, self.tournament, self.screens.time)
        else:
            draw.draw_portraits(screen, self.art, self.screens.time)
        self.screens.draw(screen)
        if self.screens.phase == "over":
            age, reduced_motion = self.screens.age, self.window.reduced_motion
            if self.tournament:
                self.arcade.draw_standing(screen, self.tournament, age, self.screens.time)
            draw.draw_ending(screen, self.art, self.game, self.cast, age, reduced_motion)

    def state(self) -> dict[str, object]:
        """Describe the game to the page and to tests. `|` joins two dictionaries."""
        game = self.game
        state = self.screens.state() | {
            "tick": game.tick,
            "opponent": self.screens.choice("opponent"),
            "birds": [place(bird.position, facing=FACING[bird.facing]) for bird in game.birds],
            "spheres": [place(each.position, radius=each.radius) for each in game.spheres],
            "winner": game.winner,
            "egg": place(game.egg.position) if game.egg else None,
        }
        return state | self.view.state(self.cast)
