"""Joins Arcade's rules to its music, effects, endings and drawing."""

import pygame

from recess.kit import TICKS_PER_SECOND, Effects, Event, ScoredView, Screens, Window
from recess.platformer.arcade import draw
from recess.platformer.arcade.effects import leave_trails, show
from recess.platformer.arcade.game import ArcadeGame
from recess.platformer.arcade.lands import LANDS
from recess.platformer.arcade.pictures import LOOKS, ArcadeArt
from recess.platformer.draw import Art
from recess.platformer.scenery import Scenery


class ArcadeView(ScoredView[ArcadeGame]):
    """What differs between the modes, as Arcade has it."""

    def __init__(self, window: Window, screens: Screens, art: Art, wood: Scenery) -> None:
        super().__init__(window, screens, ArcadeGame)
        self.art = ArcadeArt(window, art, wood)

    def land(self) -> str:
        """Name the land that the hero is in."""
        return self.game.leg.land

    def is_ducking(self) -> bool:
        """Tell whether the hero ducks."""
        return self.game.hero.ducking

    def music(self) -> str:
        """Name the land's tune, or a faster one in a chase or a fight."""
        return "chase" if self.game.is_chased() else LOOKS[self.land()].music

    def update(self, events: list[Event], effects: Effects) -> None:
        """Give a tick's events the effects that only Arcade has."""
        for event in events:
            show(effects, self.art, event)
        leave_trails(effects, self.game)

    def finish(self, headline: str) -> None:
        """Show the end screen, and offer the last flag, or after a win the endless course."""
        game, at = self.game, self.game.hero.box().centery
        if game.outcome == "won":
            minutes, seconds = divmod(game.tick // TICKS_PER_SECOND, 60)
            detail = f"You win, in {minutes}:{seconds:02}. Score: {game.score}."
            on = "Endless run", game.go_on
            self.screens.finish("won", "Home at last!", detail, self.score(), on, keep_clear=at)
        else:
            detail = f"Game over at {game.metres} m, in {LANDS[self.land()]}. Score: {game.score}."
            retry = ("Continue", game.go_on) if game.flags > 0 or game.endless else None
            self.screens.finish("lost", headline, detail, self.score(), retry, keep_clear=at)

    def draw(self, screen: pygame.Surface, effects: Effects, time: int) -> None:
        """Draw a frame of play."""
        draw.draw_world(screen, self.art, self.game, time, self.screens.age)
        effects.draw(screen)
        draw.draw_signs(screen, self.art, self.game)
        if self.screens.phase == "playing":
            draw.draw_news(screen, self.art, self.game)
