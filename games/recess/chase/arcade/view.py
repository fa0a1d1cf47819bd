"""Joins Arcade's rules to its music, effects, endings and drawing."""

import pygame

from recess.chase.arcade import draw
from recess.chase.arcade.game import ArcadeGame
from recess.chase.arcade.pictures import ArcadeArt
from recess.chase.draw import draw_banner, draw_place
from recess.chase.pictures import Art
from recess.kit import Effects, Event, ScoredView, Screens, Window, place


class ArcadeView(ScoredView[ArcadeGame]):
    """What differs between the modes, as Arcade has it."""

    def __init__(self, window: Window, screens: Screens, art: Art) -> None:
        super().__init__(window, screens, ArcadeGame)
        self.art = ArcadeArt(window, art)

    def music(self) -> str:
        """Name the loop that suits the level."""
        return self.game.plan.music

    def react(self, event: Event, effects: Effects) -> None:
        """Show what a bump cost, the end with its offer to go on, or an event of Arcade's own."""
        game = self.game
        if event.kind == "hurt":
            effects.pop((event.x, event.y - 40), self.art.lost_heart)
        elif event.kind == "win":
            detail = f"The Troll King gives up! Score: {game.score}."
            self.screens.finish("won", "You win!", detail, self.score(), ("Keep going", game.go_on))
        elif event.kind == "lose":
            detail = f"You reached level {game.level}. Score: {game.score}."
            go_on = ("Continue", game.retry) if game.level > 1 else None
            self.screens.finish("lost", "You lose", detail, self.score(), go_on)
        else:
            draw.show(effects, self.art, event)

    def draw(self, screen: pygame.Surface, effects: Effects, hero: str, time: int) -> None:
        """Draw a frame of play."""
        game, scenery = self.game, self.art.ready_place(self.game.level)
        draw_place(screen, self.art.classic, scenery, time)
        draw.draw_ground(screen, self.art, game)
        draw.draw_tip(screen, self.art, game, self.window.has_touch)
        draw.draw_game(screen, self.art, game, hero)
        effects.draw(screen)
        draw.draw_scores(screen, self.art, game)
        if self.screens.phase == "playing":
            draw_banner(screen, self.art.classic, game, scenery, self.window.reduced_motion)

    def state(self) -> dict[str, object]:
        """Give the mode's own part of the app's state."""
        return {"lives": self.game.lives, "coins": [place(coin) for coin in self.game.coins]}
