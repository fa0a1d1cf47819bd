"""Joins Arcade's rules to its music, effects, endings and drawing."""

import pygame

from recess.adventure import signs as classic_signs
from recess.adventure.arcade import draw, signs
from recess.adventure.arcade.chart import Chart, is_chart_key
from recess.adventure.arcade.game import GOLD, ArcadeGame
from recess.adventure.arcade.pictures import Art
from recess.adventure.arcade.records import Records
from recess.adventure.arcade.rooms import DEEP, ROOMS
from recess.adventure.rules import Game
from recess.adventure.signs import in_seconds
from recess.kit import HEIGHT, WIDTH, Effects, Event, Screens, Window, art, colours, keys, place

FOAM = colours.WHITE, colours.SKY, draw.FOAM
GLITTER = colours.SUN, colours.CREAM
# Sparks fall by this much in a tick, so bubbles rise.
BUOYANCY = -0.08
# The music of each sea that does not have the reef's.
TUNES = {"ruins": "deep", "ice": "deep", "trench": "deep", "vents": "kraken", "lair": "kraken"}


class ArcadeView:
    """What differs between the modes, as Arcade has it."""

    def __init__(
        self, window: Window, screens: Screens, pictures: Art, hud: classic_signs.Signs
    ) -> None:
        self.window, self.screens, self.art, self.classic_signs = window, screens, pictures, hud
        self.records = Records()
        self.signs = signs.Signs()
        self.title_medals: list[int] = []
        self.title_shelves: list[pygame.Surface] = []

    def new_game(self, seed: int) -> ArcadeGame:
        """Make a game, and show it from now on."""
        self.game = ArcadeGame(seed)
        self.has_chart = self.records.furthest() > 0
        self.shelf: pygame.Surface | None = None  # the medals below the end card
        self.verdict = "old"
        self.best_time = 0
        self.is_deepest = False
        return self.game

    def dive(self) -> Game:
        """Return the dive in hand, which is one room."""
        return self.game.dive

    def is_boosting(self) -> bool:
        """Tell whether the hero boosts."""
        return self.game.dive.boosting

    def music(self) -> str:
        """Name the tune of the sea that she is in."""
        return "kraken" if self.game.endless else TUNES.get(self.game.room.sea, "reef")

    def chart_for(self, event: pygame.Event) -> Chart | None:
        """Make the chart on its key, or on a click on its button while that shows."""
        # A finger needs more room than the button takes.
        button = signs.ROOMS_BUTTON.inflate(70, 70)
        is_click = keys.pressed(event) == keys.MOUSE and button.collidepoint(event.pos)
        if is_chart_key(event) or (is_click and self.shows_rooms_button()):
            return Chart(self.records, self.signs, self.game.number, self.window)
        return None

    def shows_rooms_button(self) -> bool:
        """Tell whether there are rooms to choose from, and the clock is stopped."""
        return self.has_chart and (not self.game.dive.started or self.game.dive.outcome == "won")

    def start_at(self, room: int) -> None:
        """Go to a room that was chosen on the chart."""
        self.game.start_at(room)
        self.is_deepest = False

    def react(self, event: Event, effects: Effects) -> None:
        """Show the events that only Arcade has."""
        at = event.x, event.y
        match event.kind:
            case "win" | "lose":
                self.fill_shelf(self.game)
            case "air":
                effects.burst(at, FOAM, count=10, speed=3, fall=BUOYANCY)
                effects.pop(at, self.signs.gained)
            case "boost" | "enter" | "zap":
                effects.ring(at, colours.WHITE, 44)
            case "sting":
                effects.burst(at, (colours.CORAL, colours.ORANGE, colours.WHITE), 18, fall=0)
                effects.pop((at[0], at[1] - 24), self.signs.lost)
                effects.shake(8)
            case "wake" | "alarm":
                effects.ring(at, colours.PINK, 70)
                effects.pop((at[0], at[1] - 24), self.signs.alarm)
            case "smash" | "strike":
                effects.burst(at, (colours.SAND, colours.PINK), count=12, speed=5)
                effects.shake(6 if event.kind == "smash" else 2)
            case "whirl":
                effects.ring(at, colours.WHITE, 120)
                effects.burst(at, FOAM, count=16, speed=5, fall=0)
            case "medal":
                self.keep_room()
                effects.burst(at, GLITTER, count=26, speed=6, fall=0)
                effects.ring(at, colours.SUN, 80)

    def fill_shelf(self, game: ArcadeGame) -> None:
        """Gather the best medal of each room of this voyage. The Abyss has none."""
        rooms = ROOMS[:DEEP] if game.number < DEEP else ROOMS[DEEP:]
        medals = [self.records.medal(room) for room in rooms]
        self.shelf = None if game.endless else self.signs.make_shelf(medals)

    def keep_room(self) -> None:
        """Store a room's result as soon as it is won, however the run then ends."""
        game = self.game
        self.has_chart = True
        if game.endless:
            self.is_deepest = self.records.improve("abyss", game.depth)
        else:
            self.verdict = self.records.add_room(game.room, game.dive.ticks_used)
            self.best_time = self.records.time(game.room)

    def win(self) -> None:
        """Announce a voyage's end, and offer the next. One that was continued sets no record."""
        game = self.game
        time = in_seconds(game.ticks_used)
        detail = f"Every pearl is home in {time}. Gold medals: {game.medals.count(GOLD)}."
        if game.continued:
            detail = "The last pearl is home. Only an unbroken voyage sets a time."
        if game.number < DEEP:
            result = None if game.continued else game.ticks_used
            self.screens.finish("won", "You win!", detail, result, ("Dive deeper", game.go_on))
            return
        is_new = not game.continued and self.records.improve("deep", game.ticks_used, True)
        words = f"Fastest deep voyage: {in_seconds(self.records.get('deep'))}"
        record = self.records.describe("deep", words, is_new)
        go_on = "The Abyss", game.go_on
        self.screens.finish("won", "Kraken beaten!", detail, go_on=go_on, record=record)

    def lose(self, detail: str) -> None:
        """Announce the loss. After the first room, offer to try again from there."""
        game = self.game
        if game.endless:
            words = f"Deepest: {self.records.get('abyss')}"
            record = self.records.describe("abyss", words, self.is_deepest)
            detail = f"The air ran out. Rooms won in the Abyss: {game.depth}."
            self.is_deepest = False
            go_on = "Dive again", game.go_on
            self.screens.finish("lost", "You lose", detail, go_on=go_on, record=record)
        else:
            retry = ("Retry room", game.go_on) if game.number > 0 else None
            # The high score is the first voyage's, and says nothing about the second.
            line = None if game.number < DEEP else ""
            self.screens.finish("lost", "You lose", detail, go_on=retry, record=line)

    def draw(self, screen: pygame.Surface, effects: Effects, time: int) -> None:
        """Draw a room, its signs, and any medals."""
        game, pictures, still = self.game, self.signs, self.window.reduced_motion
        draw.draw(screen, self.art, game, time)
        effects.draw(screen)
        touch = self.window.has_touch
        classic_signs.draw(screen, self.classic_signs, game.dive, game.room.tip, touch, time)
        signs.draw_progress(screen, pictures, game)
        if game.break_left > 0:
            signs.draw_award(screen, pictures, game, self.verdict, self.best_time, still)
            if not still:
                draw.draw_sinking(screen, self.art, game)
        if game.outcome is None and self.shows_rooms_button():
            if self.window.is_phone:
                self.window.menu = signs.ROOMS_MENU
            else:
                screen.blit(pictures.rooms_buttons[touch], signs.ROOMS_BUTTON)
        elif game.outcome is not None and self.shelf is not None:
            art.put(screen, self.shelf, center=(WIDTH / 2, HEIGHT - 90))

    def read_medals(self) -> None:
        """Look up the medals for the title screen."""
        self.title_medals = [self.records.medal(room) for room in ROOMS]
        self.title_shelves = []

    def draw_title(self, screen: pygame.Surface) -> None:
        """Show the medals that have been won, with a row for each voyage."""
        if not self.title_shelves:
            voyages = self.title_medals[:DEEP], self.title_medals[DEEP:]
            self.title_shelves = [self.signs.make_shelf(medals) for medals in voyages]
        screen.blit(self.art.sea)
        for row, shelf in enumerate(self.title_shelves):
            art.put(screen, shelf, center=(WIDTH / 2, 198 + 76 * row))

    def state(self, is_choosing: bool) -> dict[str, object]:
        """Give the mode's own part of the app's state."""
        game = self.game
        enemies = [place(each.position, kind=each.kind) for each in game.hazards]
        state = {"room": game.number + 1, "medals": list(game.medals), "enemies": enemies}
        return state | {"depth": game.depth, "choosing": is_choosing}
