"""Presents Arcade: loads its pictures, and gives its events their effects and its matches words."""

from functools import partial

import pygame

from recess.joust import draw as classic
from recess.joust.arcade import draw
from recess.joust.arcade.arenas import BY_TITLE
from recess.joust.arcade.game import ROUNDS_TO_WIN, SUDDEN_DEATH_DUE, TWIST_DUE, ArcadeGame
from recess.joust.arcade.rivals import CHARACTERS
from recess.joust.arcade.tournament import MATCHES, Tournament
from recess.joust.arcade.twists import TWISTS
from recess.joust.arena import GROUND
from recess.joust.draw import BANNER_TICKS, PODIUM, PODIUM_WAIT, Jouster
from recess.kit import WIDTH, Effects, Event, Store, Window, art, colours, place, text

# The events whose sound has another name.
SOUNDS = {
    "cannonball": "boom",
    "geyser": "boom",
    "meteor": "whoosh",
    "icicle": "whoosh",
    "whirlwind": "whoosh",
    "gust": "whoosh",
    "jelly": "bounce",
    "lightning": "zap",
    "stun": "bonk",
    "twist": "boom",
}
INTRODUCTION_TICKS = 170


def announcement(headline: str, tip: str) -> tuple[pygame.Surface, pygame.Surface]:
    """Render the news of a change in the middle of a match."""
    return text.label(headline, 52, colours.ORANGE), text.label(tip, 22)


class ArcadeView:
    """What differs between the modes, as Arcade has it."""

    def __init__(self, window: Window, app: str, pictures: classic.Art) -> None:
        self.window, self.art = window, pictures
        self.store = Store(app)
        self.hazards = draw.HazardArt()
        self.ladder = draw.Ladder()
        self.has_opened = False
        self.streak = 0

    def new_game(self, seed: int, arena: str) -> None:
        """Make a match between friends, and show it from now on."""
        self.open(ArcadeGame(seed, BY_TITLE[arena]), None)

    def setting(self) -> tuple[str, str]:
        """Name the scenery and the music."""
        return self.game.arena.name, self.game.arena.music

    def verdict(self, name: str, winner: int) -> str:
        """Say how the match was won."""
        return f"{name} takes it {self.game.scores[winner]} to {self.game.scores[1 - winner]}."

    def state(self, cast: tuple[Jouster, Jouster]) -> dict[str, object]:
        """Give the mode's own part of the app's state."""
        game = self.game
        return {
            "round": game.round,
            "scores": list(game.scores),
            "arena": game.arena.name,
            "rival": cast[1].name,
            "shields": list(game.shields),
            "hazards": [place(each.position, kind=each.name) for each in game.hazards],
        }

    def open(self, game: ArcadeGame, tournament: Tournament | None) -> None:
        """Get ready for a match. Nothing is loaded for a player who stays with Classic."""
        self.game, later = game, self.window.later
        if not self.has_opened:
            self.has_opened = True
            later(self.ladder.load_board)
            for character in CHARACTERS:
                later(partial(self.ladder.load, character))
            later(self.hazards.load_missiles)
            later(self.hazards.load_columns)
            later(self.hazards.load_marks)
            later(self.load_icons)
        if tournament:
            self.streak = max(0, self.store.get(f"streak.{tournament.strength}", 0))
        later(partial(self.load_text, game, tournament))

    def resume(self, tournament: Tournament) -> None:
        """Go back to the stored place on the ladder. A champion starts again."""
        strength = tournament.strength
        # Earlier releases stored only the streak, and showed that as the place.
        wins = self.store.get(f"wins.{strength}", self.store.get(f"streak.{strength}", 0))
        if 0 < wins < MATCHES:
            tournament.wins = wins
            tournament.losses = max(0, self.store.get(f"losses.{strength}", 0))
            tournament.streak = 0 if tournament.losses else wins

    def record(self, tournament: Tournament) -> None:
        """Store the place on the ladder, and the most matches that have been won in a row."""
        self.store.set(f"wins.{tournament.strength}", tournament.wins)
        self.store.set(f"losses.{tournament.strength}", tournament.losses)
        key = f"streak.{tournament.strength}"
        if tournament.streak > self.store.get(key, 0):
            self.store.set(key, tournament.streak)

    def load_icons(self) -> None:
        """Load what is the same in every match."""
        self.pip = art.sprite("joust/pip")
        self.empty_pip = art.sprite("joust/pip-empty")
        self.trophy = art.sprite("joust/trophy")
        self.match_point = text.label("Match point!", 64, colours.ORANGE)
        self.point = text.label("+1", 36, colours.SUN)
        self.blocked = text.label("Blocked!", 22, colours.SKY)

    def load_text(self, game: ArcadeGame, tournament: Tournament | None) -> None:
        """Render the words of one match."""
        self.title = text.label(game.arena.title, 52, colours.SUN)
        self.tips = [text.label(game.arena.tip, 22)]
        # Each announcement's headline and tip, under the tick at which it is made.
        self.news = {}
        if game.arena.name in TWISTS:
            twist = TWISTS[game.arena.name]
            self.news[TWIST_DUE] = announcement(twist.title, twist.tip)
            self.news[SUDDEN_DEATH_DUE] = announcement("Sudden death!", "No more shields")
        match = ""
        if tournament:
            _, rival = tournament.pairing()
            self.tips.append(text.label(f"{rival.title} {rival.tip}", 22))
            match = f"Match {tournament.wins + 1}, "
        self.rounds = {}
        for number in range(1, 2 * ROUNDS_TO_WIN):
            self.rounds[number] = text.label(f"{match}round {number}".capitalize(), 22)

    def react(self, event: Event, effects: Effects) -> None:
        """Give one of Arcade's own events its effect."""
        at = event.x, event.y
        match event.kind:
            case "hit":
                effects.pop((event.x, event.y - 80), self.point)
            case "round":
                for bird in self.game.birds:
                    effects.ring(bird.position, colours.WHITE, 60)
            case "block":
                effects.burst(at, (colours.SKY, colours.WHITE), count=22, speed=7)
                effects.ring(at, colours.SKY, 70)
                effects.pop((event.x, event.y - 50), self.blocked)
                effects.shake(6)
            case "twist":
                effects.shake(8)
            case "shield":
                effects.ring(at, colours.SKY, 60)
            case "stun":
                effects.burst(at, (colours.SUN, colours.CREAM), count=14, speed=6)
                effects.shake(6)
            case "cannonball":
                effects.burst(at, (colours.CREAM, colours.ORANGE), count=18, speed=8, fall=0)
                effects.shake(3)
            case "geyser" | "lightning":
                effects.burst((event.x, GROUND), (colours.SUN, colours.ORANGE), count=18, speed=8)
                effects.shake(4)

    def draw(
        self, screen: pygame.Surface, effects: Effects, cast: tuple[Jouster, Jouster], time: int
    ) -> None:
        """Draw a frame of play. Words come after the effects, so that no shake moves them."""
        self.draw_behind(screen, self.game, time)
        classic.draw_game(screen, self.art, self.game, cast)
        self.draw_in_front(screen, self.game)
        effects.draw(screen)
        self.draw_captions(screen, self.game, classic.draw_plates(screen, self.art, cast))

    def draw_behind(self, screen: pygame.Surface, game: ArcadeGame, time: int) -> None:
        """Draw what must hide no bird: the twist, lanes, columns, and the banner."""
        if game.twist and game.twist.flood:
            draw.draw_flood(screen, self.hazards, game.twist.flood, game)
        elif game.twist and game.outcome is None:
            draw.draw_wind(screen, game.twist, game.tick)
        for hazard in game.hazards:
            if not hazard.is_live:
                draw.draw_lane(screen, self.hazards, hazard, time)
            if hazard.kind.is_column:
                draw.draw_hazard(screen, self.hazards, hazard)
        if game.outcome is None:
            self.draw_banner(screen, game)

    def draw_banner(self, screen: pygame.Surface, game: ArcadeGame) -> None:
        """Draw any fresh announcement, or else the call that starts a round."""
        for due, (headline, tip) in self.news.items():
            if 0 <= game.tick - due < INTRODUCTION_TICKS:
                art.put(screen, headline, center=(WIDTH / 2, 70))
                art.put(screen, tip, center=(WIDTH / 2, 116))
                return
        if game.egg is not None:
            return
        if game.tick < INTRODUCTION_TICKS and game.round == 1:
            art.put(screen, self.title, center=(WIDTH / 2, 70))
        elif game.age < BANNER_TICKS and max(game.scores) == ROUNDS_TO_WIN - 1:
            art.put(screen, self.match_point, center=(WIDTH / 2, 88))
        elif game.age < BANNER_TICKS:
            art.put(screen, self.art.joust, center=(WIDTH / 2, 88))

    def draw_in_front(self, screen: pygame.Surface, game: ArcadeGame) -> None:
        """Draw the missiles and the shields, while the match lasts."""
        if game.outcome is None:
            draw.draw_shields(screen, self.hazards, game)
            for hazard in game.hazards:
                if not hazard.kind.is_column:
                    draw.draw_hazard(screen, self.hazards, hazard)

    def draw_captions(
        self, screen: pygame.Surface, game: ArcadeGame, plates: list[pygame.Rect]
    ) -> None:
        """Draw the round, an egg for each round won, and at first the tips."""
        for plate, score in zip(plates, game.scores, strict=True):
            for count in range(ROUNDS_TO_WIN):
                pip = self.pip if count < score else self.empty_pip
                x = plate.right - 26 * (ROUNDS_TO_WIN - count)
                art.put(screen, pip, center=(x, plate.centery))
        art.put(screen, self.rounds[game.round], center=(WIDTH / 2, 575))
        if game.tick < INTRODUCTION_TICKS and game.round == 1 and game.egg is None:
            for line, tip in enumerate(self.tips):
                art.put(screen, tip, center=(WIDTH / 2, 116 + 28 * line))

    def draw_title(self, screen: pygame.Surface, tournament: Tournament, time: int) -> None:
        """Show on the title screen the place on the ladder at which Play starts."""
        self.ladder.draw(screen, tournament.wins, 224, time)
        words = f"{MATCHES} rivals, {MATCHES} arenas, one crown"
        if self.streak > 0:
            words = f"Most wins in a row: {self.streak}"
        if tournament.wins > 0:
            words = f"Next: match {tournament.wins + 1}. Most wins in a row: {self.streak}"
        art.put(screen, text.label(words, 22), center=(WIDTH / 2, 290))

    def draw_standing(
        self, screen: pygame.Surface, tournament: Tournament, age: int, time: int
    ) -> None:
        """Show the ladder under the end card, and a champion's trophies over it."""
        if age <= PODIUM_WAIT:
            return
        self.ladder.draw(screen, tournament.wins, 561, time)
        if tournament.is_endless:
            for way in (-1, 1):
                art.put(screen, self.trophy, center=(PODIUM.x + way * 150, PODIUM.y + 14))
