"""Joins Arcade's rules to its music, effects, endings and drawing."""

import pygame

from recess.kit import Effects, Event, ScoredView, Screens, Window
from recess.shooter.arcade import draw
from recess.shooter.arcade.game import ArcadeGame
from recess.shooter.arcade.pictures import LATER, ArcadeArt
from recess.shooter.draw import Art


class ArcadeView(ScoredView[ArcadeGame]):
    """What differs between the modes, as Arcade has it."""

    def __init__(self, window: Window, screens: Screens, art: Art) -> None:
        super().__init__(window, screens, ArcadeGame)
        self.art = ArcadeArt(window, art)

    def music(self) -> str:
        """Name the loop that suits the moment."""
        return self.game.stage.music if self.game.boss is None else "boss"

    def react(self, event: Event, effects: Effects) -> None:
        """Announce the end and offer to go on, or show an event that only Arcade has."""
        game = self.game
        if event.kind == "win":
            detail = f"The town is safe! Score: {game.score}."
            self.screens.finish("won", "You win!", detail, self.score(), ("Keep going", game.go_on))
        elif event.kind == "lose" and game.stage_number > 0:
            detail = f"Stage {game.stage_number + 1}, {game.stage.name}. Score: {game.score}."
            self.screens.finish("lost", "You lose", detail, self.score(), ("Continue", game.retry))
        elif event.kind == "lose":
            detail = f"Jellies popped: {game.destroyed}. Score: {game.score}."
            self.screens.finish("lost", "You lose", detail, self.score())
        else:
            draw.show(effects, self.art, event)

    def draw(self, screen: pygame.Surface, effects: Effects, time: int) -> None:
        """Draw a frame of play."""
        game, is_still = self.game, self.window.reduced_motion
        if game.stage_number > 0:
            self.window.finish_loading(LATER)
        draw.draw_sky(screen, self.art, game, time, is_still)
        if self.screens.phase == "playing":
            draw.draw_banner(screen, self.art, game, is_still)
        draw.draw_game(screen, self.art, game)
        effects.draw(screen)
        draw.draw_scores(screen, self.art, game)
