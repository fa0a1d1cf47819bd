"""Moves a game between its title, play, pause and end screens."""

import random
from collections.abc import Callable

import pygame

from recess.kit import colours, keys, widgets
from recess.kit.about import About
from recess.kit.debounce import LONGEST_FLURRY, PLAY_BUTTONS, Flurry, MenuClick
from recess.kit.dialog import Choice, Dialog
from recess.kit.high_scores import HighScore
from recess.kit.host import PAGE, host
from recess.kit.input import Input
from recess.kit.sound import Sounds
from recess.kit.storage import Store
from recess.kit.title import Title
from recess.kit.window import Window

# For 0.75 s the end screen ignores input, so that a last frantic press does not dismiss it.
END_GUARD = 45
# The last moment of a game shows for this long before the card covers it.
END_DELAY = 15
NOT_COUNTED = "A continued run does not count."
PAUSE = (pygame.KSCAN_ESCAPE, *keys.either_pad("start"))


class Screens:
    """Knows the phase (title, playing, paused, won, lost or over) and runs the menus.

    `score`, if given, returns the run's result so far, or None if it does not count. With it, a
    high score is kept even when the player leaves in the middle of a run.
    """

    def __init__(
        self,
        window: Window,
        about: About,
        controls: Input,
        new_game: Callable[[], None],
        score: Callable[[], int | None] | None = None,
    ) -> None:
        self._window, self._about, self._input, self._new_game = window, about, controls, new_game
        self._score = score
        self._store = Store(about.name)
        self._sounds = Sounds(window, "shared")
        self._title = Title(window, about, self._store, self.start)
        self._high_score = HighScore(about, self._title.shown_choices, self._store)
        self._dialog: Dialog | None = None
        self._step_wanted = False
        self._stepping = False
        self._menu_click = MenuClick()
        self._flurry: Flurry | None = None
        self._was_lost = False
        # Set while a new game is being made in place of one that was under way.
        self.is_restarting = False
        self.phase = "title"
        self.age = 0
        # The ticks by which to move decoration. A pause holds it still, and so does less motion.
        self.time = 0
        self._show_touch()

    @property
    def mode(self) -> str:
        """Return the chosen mode."""
        return self.choice("mode")

    def choice(self, option: str) -> str:
        """Return what is chosen in one of the title screen's rows."""
        return self._title.choices[option]

    def seed(self) -> int:
        """Return the seed for a new game: the one that was asked for, or a fresh one."""
        return random.getrandbits(32) if host.launch.seed is None else host.launch.seed

    def state(self) -> dict[str, object]:
        """Return the part of `state()` that all games share."""
        return {"app": self._about.name, "mode": self.mode, "phase": self.phase}

    def start(self) -> None:
        """Begin a completely new game."""
        self._keep_score()
        self._window.finish_loading()
        self._title.remember()
        self._high_score = HighScore(self._about, self._title.shown_choices, self._store)
        self._was_lost, self.is_restarting = False, self.phase != "title"
        self._new_game()
        self.is_restarting = False
        self._resume()

    def finish(
        self,
        phase: str,
        headline: str,
        detail: str,
        result: int | None = None,
        go_on: tuple[str, Callable[[], None]] | None = None,
        *,
        keep_clear: float | None = None,
        record: str | None = None,
    ) -> None:
        """Show the end screen: `result` may set a high score, and `go_on` offers a way to continue.

        The card is in the middle, or above or below the y that `keep_clear` gives.
        `record`, if given, takes the place of the line about the high score.
        """
        self.phase = phase
        if result is not None:
            self._high_score.record(result)
        lines = [detail, self._high_score.describe() if record is None else record]
        if result is None and self._was_lost and self._high_score.kind == "score":
            lines[1] = f"{lines[1]}. {NOT_COUNTED}" if lines[1] else NOT_COUNTED
        choices = [
            Choice("Restart" if go_on else "Play again", "R", self.start, "r"),
            Choice("Title", "T", self._show_title, "t", "b"),
        ]
        if go_on:
            words, act = go_on
            choices.insert(0, Choice(words, "C", lambda: self._continue(act), "c", "x"))
        colour = colours.CORAL if phase == "lost" else colours.SUN
        self._enter(phase, Dialog(headline, colour, lines, choices, keep_clear))
        # A stray press could lose a run that can go on. A phone's menu comes under the thumbs.
        self._flurry = Flurry() if go_on or self._window.is_phone else None
        stop = "" if headline.endswith("!") else "."
        host.announce(f"{headline}{stop} {' '.join(lines)}")

    def handle_input(self, event: pygame.Event) -> bool:
        """Act on an event, and tell whether it was for a menu rather than for the game."""
        if event.type in (pygame.QUIT, pygame.WINDOWFOCUSLOST):
            self._keep_score()
        elif event.type == PAGE:
            self._title.refresh()
        button = keys.pressed(event)
        if keys.released(event) == keys.MOUSE:
            self._menu_click.release()
        if self.phase == "playing":
            if self._asks_for_pause(event):
                self._pause()
            return self._menu_click.swallows(event, self.age, self._input.uses_keys)
        if button is None:
            return event.type == pygame.MOUSEMOTION
        if button == keys.MOUSE:
            self._menu_click.press(event.pos)
        if self.phase == "title":
            if self._title.handle_input(event):
                self._sounds.play("choose")
                self._show_touch()
        elif self.phase == "paused":
            self._answer_pause(event)
        else:
            self._answer_end(event, button)
        # A direction that is still held when play begins should count.
        return button == keys.MOUSE or button in keys.CONFIRM

    def tick(self) -> bool:
        """Advance the menus by a tick, and tell whether the rules should advance too."""
        if self.phase == "paused":
            step, self._step_wanted = self._step_wanted, False
            self._window.needs_drawing |= step
            return step
        self.age += 1
        if not self._window.reduced_motion:
            self.time += 1
        if self._flurry and self._input.any_down(PLAY_BUTTONS):
            self._flurry.extend(self.age)
        return self.phase == "playing"

    def draw(self, screen: pygame.Surface) -> None:
        """Draw the current menu, if there is one, over the game."""
        if self.phase == "title":
            self._title.draw(screen, self.age)
        elif self._dialog and self.phase == "paused":
            if not self._stepping:
                if self._window.has_music:
                    self._dialog.choices[-1] = self._music_switch()
                screen.fill("#8c82a0", special_flags=pygame.BLEND_RGB_MULT)
                self._dialog.draw(self._window, screen, 0, ready=True)
        elif self._dialog and self.age >= END_DELAY:
            slide = widgets.slide(self.age - END_DELAY)
            self._dialog.draw(self._window, screen, slide, ready=self.age >= END_GUARD)

    def _enter(self, phase: str, dialog: Dialog | None = None) -> None:
        """Change phase."""
        self.phase, self._dialog, self.age = phase, dialog, 0
        self._stepping = self._step_wanted = False
        self._flurry = None
        self._window.resting = phase == "paused"
        self._window.playing = phase == "playing"
        self._input.end_tick()
        self._show_touch()

    def _show_touch(self) -> None:
        """Show the chosen mode's touch controls. Under a card they rest, as a thumb may not."""
        host.show_touch(self._title.scheme, self._dialog is None)

    def _keep_score(self) -> None:
        """Record the score of a run that is under way, in case the player never comes back."""
        counts = self._high_score.kind in ("score", "longest")
        if self._score and counts and self.phase in ("playing", "paused"):
            result = self._score()
            if result is not None:
                self._high_score.record(result)

    def _show_title(self) -> None:
        """Leave the game for the title screen."""
        self._keep_score()
        self._new_game()
        self._title.refresh()
        self._enter("title")
        self._sounds.play("choose")
        host.announce("Title screen")

    def _resume(self) -> None:
        """Let play go on."""
        self._input.pointer = None
        self._enter("playing")
        self._sounds.play("start")
        host.announce("Playing")

    def _continue(self, act: Callable[[], None]) -> None:
        """Take up the game's offer to go on."""
        self._high_score = HighScore(self._about, self._title.shown_choices, self._store)
        self._was_lost |= self.phase == "lost"
        act()
        self._resume()

    def _pause(self) -> None:
        """Stop play and offer to resume, restart or leave."""
        choices = (
            Choice("Resume", "P or Esc", self._resume, "p", "start"),
            Choice("Restart", "R", self.start, "r"),
            Choice("Title", "T", self._show_title, "t"),
        )
        self._keep_score()
        switch = self._music_switch() if self._window.has_music else None
        self._enter("paused", Dialog("Paused", colours.SKY, (), choices, switch=switch))
        self._sounds.play("choose")
        host.announce("Paused")

    def _music_switch(self) -> Choice:
        """Make the pause screen's music button, as it stands now."""
        words = "Music: on" if self._window.music_on else "Music: off"
        return Choice(words, "N", self._window.switch_music)

    def _asks_for_pause(self, event: pygame.Event) -> bool:
        """Tell whether an event is a pause key, a loss of focus or a gamepad pulled out."""
        if event.type == pygame.WINDOWFOCUSLOST:
            return not host.launch.debug
        unplugged = keys.released(event) in keys.either_pad("on")
        return unplugged or keys.pressed(event) in PAUSE or keys.letter(event) == "p"

    def _answer_pause(self, event: pygame.Event) -> None:
        """Act on a press during a pause. F4 steps one tick, with the menu out of the way."""
        button = keys.pressed(event)
        if button == pygame.KSCAN_F4:
            self._step_wanted = self._stepping = True
        elif button == pygame.KSCAN_ESCAPE:
            self._resume()
        else:
            self._answer(event)

    def _answer_end(self, event: pygame.Event, button: keys.Button) -> None:
        """Act on a press at the end. One that is still play can only continue the run."""
        assert self._dialog
        if self._flurry and button in PLAY_BUTTONS and self._flurry.goes_on(self.age):
            self._flurry.extend(self.age)
            if self._dialog.choice_for(event) != self._dialog.choices[0]:
                return
        if self.age < END_GUARD:
            return
        # Even after a break, a direction and then a jump or a shot may be play.
        if self._flurry and button in keys.ACTION and self.age < LONGEST_FLURRY:
            self._dialog.selected = 0
        self._answer(event)

    def _answer(self, event: pygame.Event) -> None:
        """Act on a press that makes a choice on the card, or moves between its choices."""
        assert self._dialog
        dialog = self._dialog
        if choice := dialog.choice_for(event):
            choice.act()
        elif not self._stepping and dialog.move(keys.pressed(event)):
            self._sounds.play("choose")
            host.announce(dialog.choices[dialog.selected].words)
