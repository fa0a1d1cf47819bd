"""The 800×600 window: its events, its clock, the sound switches and the debugging keys."""

import time
from collections.abc import Callable, Iterable, Mapping

import pygame

from recess.kit import art, assets, colours, keys, text
from recess.kit.about import About
from recess.kit.clock import Clock
from recess.kit.host import PAGE, host
from recess.kit.loading import BEFORE_PLAY, Loader, Step
from recess.kit.menu import Menu
from recess.kit.storage import Store
from recess.kit.world import HEIGHT, WIDTH, Circle

# On a canvas that is shown 350 px wide, this is just over 12 px.
PHONE_TEXT = 28


class Window:
    """What an app's main loop talks to, on the desktop and in a browser alike."""

    def __init__(self, about: About) -> None:
        pygame.display.init()
        pygame.font.init()
        # Without an icon, opening a window makes pygame import several modules to find its own.
        pygame.display.set_icon(pygame.image.load(str(assets.FOLDER / "shared" / "icon.svg")))
        self.screen = host.open_window((WIDTH, HEIGHT), f"{about.title} - Recess")
        self.is_phone = host.is_phone
        text.set_smallest(PHONE_TEXT if self.is_phone else 0)
        # On a phone, set this while drawing each frame, in place of drawing a menu.
        self.menu: Menu | None = None
        self._shown_menu: Menu | None = None
        self.is_open = True
        # Set while nothing moves by itself. Then a frame is drawn only after an event.
        self.resting = False
        # Set while a slow frame would be felt, so that deferred loads go gently.
        self.playing = False
        self.needs_drawing = True
        self.debugging = False
        self._settings = Store("settings")
        self._update_music: Callable[[], None] | None = None
        self.muted = False
        self.music_on = True
        self._follow_settings()
        self._muted_icon = art.sprite("shared/muted")
        self._clock = Clock()
        self._pads: set[str] = set()
        self._loader = Loader()
        self._frame_started = time.perf_counter()
        self._has_drawn = False

    @property
    def reduced_motion(self) -> bool:
        """Tell whether the player asked for less motion. Hold decoration still if so."""
        return host.reduced_motion()

    # Its first name, which older programs use.
    calm = reduced_motion

    @property
    def has_touch(self) -> bool:
        """Tell whether the player is using touch controls. Name no keys in hints if so."""
        return host.has_touch()

    @property
    def has_music(self) -> bool:
        """Tell whether the app has music, and so a switch for it."""
        return self._update_music is not None

    def events(self) -> list[pygame.Event]:
        """Start a frame, and return what the player has done since the last one."""
        host.wait_for_frame()
        self._frame_started = time.perf_counter()
        if self._has_drawn:
            self._loader.advance(self.playing)
            if self._update_music:
                self._update_music()
        events = host.events() + self._pad_events()
        if events:
            self.needs_drawing = True
            events = [each for event in events for each in _as_mouse(event)]
        return [event for event in events if not self._use(event)]

    def ticks_due(self) -> int:
        """Return how many ticks this frame has to run: 60 a second on any display."""
        ticks = self._clock.ticks_due(host.now())
        if ticks and not self.resting:
            self.needs_drawing = True
        return ticks

    def show(self) -> None:
        """Put the finished frame in front of the player."""
        if self.muted:
            corner = self.screen.width - 4, self.screen.height - 4
            art.put(self.screen, self._muted_icon, bottomright=corner)
        if self.debugging:
            spent = 1000 * (time.perf_counter() - self._frame_started)
            art.put(self.screen, text.label(f"{spent:.1f} ms", 18), bottomleft=(6, HEIGHT - 4))
        pygame.display.flip()
        if self.menu != self._shown_menu:
            host.show_menu(self.menu)
        self._shown_menu, self.menu = self.menu, None
        self.needs_drawing = False
        self._has_drawn = True

    def outline(self, hit_boxes: Iterable[Circle | pygame.FRect | pygame.Rect]) -> None:
        """Draw hit boxes. Call it while `debugging` is on, which F3 switches."""
        for box in hit_boxes:
            # Light on dark shows against any background.
            for colour, width in ((colours.INK, 4), (colours.WHITE, 2)):
                if isinstance(box, Circle):
                    pygame.draw.circle(self.screen, colour, box.centre, box.radius, width)
                else:
                    pygame.draw.rect(self.screen, colour, box, width)

    def later(self, chore: Step) -> None:
        """Defer a load that the first frame can do without, but play cannot. Keep it short."""
        self._loader.add(BEFORE_PLAY, chore)

    def defer(self, group: str, *steps: Step) -> None:
        """Defer loads that play can start without, such as a later stage's art. Keep each short."""
        self._loader.add(group, *steps)

    def finish_loading(self, group: str = BEFORE_PLAY) -> None:
        """Do what is left of a group from `defer`, or else of the loads from `later`."""
        self._loader.finish(group)

    # Its first name, which older programs use.
    finish_chores = finish_loading

    def attach_music(self, update: Callable[[], None]) -> None:
        """Call `update` in each frame after the first, and offer the music switch."""
        self._update_music = update
        host.show_music(self.music_on)

    def switch_music(self) -> None:
        """Turn the music off or on, and remember that."""
        self._switch("music", not self.music_on)

    def watch(self, state: Callable[[], Mapping[str, object]]) -> None:
        """Let the page read the app's state, as `window.recess.state()`."""
        host.watch(state)

    def _use(self, event: pygame.Event) -> bool:
        """Act on an event if it is the window's own, and tell whether it was."""
        if event.type == pygame.QUIT:
            # Passed on as well, so that an app can store its work.
            self.is_open = False
            return False
        if keys.letter(event) == "m" or (event.type == PAGE and event.kind == "mute"):
            self._switch("muted", not self.muted)
            return True
        asks_for_music = keys.letter(event) == "n" or (event.type == PAGE and event.kind == "music")
        if asks_for_music and self.has_music:
            self.switch_music()
            return True
        is_stored = event.type == PAGE and event.kind == "stored"
        if is_stored or event.type == pygame.WINDOWFOCUSGAINED:
            self._follow_settings()
        if keys.pressed(event) == pygame.KSCAN_F3:
            self.debugging = not self.debugging
            return True
        return False

    def _switch(self, setting: str, value: bool) -> None:
        """Change a setting, and remember it."""
        self._settings.set(setting, value)
        self._follow_settings()

    def _follow_settings(self) -> None:
        """Obey the stored switches, which another tab or window may have changed."""
        self.muted = self._settings.get("muted", False)
        self.music_on = self._settings.get("music", True)
        host.show_muted(self.muted)
        if self.has_music:
            host.show_music(self.music_on)
        if self.muted and pygame.mixer.get_init():
            pygame.mixer.stop()

    def _pad_events(self) -> list[pygame.Event]:
        """Turn changes in the gamepads' buttons into events, like those of keys."""
        before, self._pads = self._pads, host.pads()
        changes = (keys.PAD_UP, before - self._pads), (keys.PAD_DOWN, self._pads - before)
        return [
            pygame.Event(kind, button=name) for kind, names in changes for name in sorted(names)
        ]


def _as_mouse(event: pygame.Event) -> list[pygame.Event]:
    """Turn a press in the page's menu into a click, and leave any other event as it is."""
    if event.type != PAGE or event.kind != "click":
        return [event]
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [pygame.Event(kind, button=pygame.BUTTON_LEFT, pos=tuple(event.at)) for kind in kinds]
