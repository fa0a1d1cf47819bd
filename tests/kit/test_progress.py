"""Nothing that a player has earned is thrown away, and no harmless edit crashes the kit."""

import pygame
import pytest

from recess.kit import About, Input, Mode, Screens, Sounds, Store, Window, keys, text
from recess.kit.host import host
from recess.kit.loading import FRAMES_APART, MENU_SECONDS, Loader
from support.player import Player

ABOUT = About("tally", "Tally", "Count.", (), {"classic": Mode("Count up.", "score")})
RESUME = 222, 336
TITLE = 578, 366


class Tally:
    """The least game that has a score and a checkpoint."""

    def __init__(self, window):
        self.input = Input({"fire": (keys.MOUSE,)})
        self.screens = Screens(window, ABOUT, self.input, self.new_game, lambda: self.score)
        self.score = 0

    def new_game(self):
        self.score = 0

    def handle_input(self, event):
        if not self.screens.handle_input(event):
            self.input.handle(event)

    def update(self):
        self.screens.tick()
        self.input.end_tick()

    def state(self):
        return self.screens.state()


class Counter(Player):
    def __init__(self, score=0):
        self.window, self.heard = Window(ABOUT), []
        pygame.event.clear()
        self.app = Tally(self.window)
        self.start().app.score = score

    def lose(self, wait=45):
        self.app.screens.finish("lost", "Lost", "", self.app.score, ("Continue", lambda: None))
        return self.tick(wait)

    def move(self, pos):
        return self.post(pygame.MOUSEMOTION, pos=pos).tick()


@pytest.fixture
def said(monkeypatch):
    words = []
    monkeypatch.setattr(host, "announce", words.append)
    return words


def high_score():
    return Store("tally").get("best.classic", 0)


@pytest.mark.parametrize(
    ("presses", "phase", "score"),
    [
        ("RETURN", "playing", 7),
        ("SPACE", "playing", 7),
        ("RIGHT RETURN", "playing", 0),
        ("S S RETURN", "title", 0),
        ("RIGHT SPACE", "playing", 7),
        ("S S SPACE", "playing", 7),
        ("LEFT RIGHT X ESCAPE P", "lost", 7),
    ],
)
def test_all_4_continue_comes_first_and_directions_only_move(presses, phase, score):
    player = Counter(7).lose()
    for key in presses.split():
        player.tap(key)
    assert (player.state["phase"], player.app.score) == (phase, score)


@pytest.mark.parametrize("play", ["LEFT", "D", "UP", "click"])
def test_all_4_a_player_who_has_not_stopped_playing_can_only_continue(play):
    def mash(ticks):
        player = Counter(7).lose(wait=0)
        for _ in range(ticks // 10):
            (player.click(TITLE) if play == "click" else player.tap(play)).tick(9)
        return player

    for ticks in 50, 60, 170:
        player = mash(ticks).tap("SPACE")
        assert (player.state["phase"], player.app.score) == ("playing", 7)
    assert mash(60).tap("T").state["phase"] == "title"
    for player in mash(60).tick(45), mash(180):
        assert player.click(TITLE).state["phase"] == "title"


def test_all_4_a_direction_that_is_held_through_the_end_is_still_play():
    player = Counter(7).down("LEFT").tick().lose(wait=90).up("LEFT").tap("RIGHT").tap("SPACE")
    assert (player.state["phase"], player.app.score) == ("playing", 7)


def test_all_4_space_takes_any_choice_after_three_seconds():
    assert Counter(7).lose(wait=180).tap("LEFT").tap("SPACE").state["phase"] == "title"


def test_all_7_a_score_that_does_not_count_says_why(said):
    player = Counter(68).lose().tap("RETURN")
    player.app.screens.finish("lost", "Lost", "Score: 84.")
    assert said[-1] == "Lost. Score: 84. Best score: 68. A continued run does not count."
    player.tick(45).tap("R").app.screens.finish("lost", "Lost", "")
    assert said[-1].endswith("Best score: 68")


def test_all_4_slow_taps_are_still_play():
    player = Counter(7).lose(wait=34).tap("SPACE").tick(33).tap("RIGHT").tick(33).tap("SPACE")
    assert (player.state["phase"], player.app.score) == ("playing", 7)


def test_all_7_a_record_is_new_only_once_in_a_run_that_is_continued(said):
    Counter(40).lose().tap("RETURN").lose()
    assert said[-1].endswith(" Best score: 40") and "New" not in said[-1]


def test_the_touch_controls_rest_under_a_card(monkeypatch):
    active = []
    monkeypatch.setattr(host, "show_touch", lambda scheme, is_active: active.append(is_active))
    Counter().tap("P").tap("P").lose()
    assert active == [True, True, False, True, False]


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.tap("P").tap("T"),
        lambda player: player.tap("P").tap("R"),
        lambda player: player.post(pygame.WINDOWFOCUSLOST).tick(),
        lambda player: player.post(pygame.QUIT).tick(),
    ],
)
def test_all_7_a_score_counts_on_leaving(leave):
    for score, kept in ((40, 40), (30, 40), (None, 40), (-5, 40), (50, 50)):
        leave(Counter(score))
        assert high_score() == kept


def test_all_7_a_record_is_still_new_after_a_pause_but_not_in_the_next_run(said):
    player = Counter(40).tap("P").tap("P").lose()
    assert said[-1].endswith("New! Best score: 40")
    player.tap("R").lose()
    assert said[-1].endswith(" Best score: 40") and "New" not in said[-1]


def test_all_7_a_record_that_was_not_stored_is_not_announced_as_kept(data, said):
    data.write_text("in the way")
    Counter(40).lose()
    assert said[-1] == "Lost.  Could not save your score: 40"


def test_a_click_on_resume_does_not_reach_the_game():
    player = Counter().move((700, 500)).tap("P").move(RESUME).click(RESUME)
    controls = player.app.input
    player.move((225, 338)).click(RESUME).tick(60).move((219, 330))
    assert player.state["phase"] == "playing"
    assert controls.pointer is None and not controls.held("fire")
    assert player.move((300, 340)).move(RESUME).app.input.pointer == RESUME


def test_a_sloppy_double_tap_on_resume_does_not_reach_the_game():
    second = RESUME[0] + 40, RESUME[1] + 20
    player = Counter().move((700, 500)).tap("P").click(RESUME).tick(8).move(second).click(second)
    assert player.tick(60).move(second).app.input.pointer is None


def test_after_resume_the_mouse_takes_over_from_the_keys_only_with_a_click():
    player = Counter().move((700, 500)).tap("LEFT").tap("P").click(RESUME).tick(60)
    assert player.move((500, 100)).app.input.pointer is None
    assert player.click((500, 100)).move((600, 100)).app.input.pointer == (600, 100)


def test_a_mouse_player_steers_again_after_any_number_of_pauses():
    player = Counter().move((700, 500))
    for _ in range(2):
        player.tap("P").click(RESUME).tick(60)
    assert player.move((500, 100)).app.input.pointer == (500, 100)


def test_all_6_mute_follows_another_window():
    player = Counter()
    Store("settings").set("muted", True)
    assert player.post(pygame.WINDOWFOCUSGAINED).tick().window.muted


def test_an_unknown_sound_is_silent_and_any_number_can_be_drawn():
    window = Counter().window
    pygame.mixer.stop()
    Sounds(window, "shared").play("no such sound")
    assert not pygame.mixer.get_busy()
    digits = text.Digits(30)
    widths = [digits.draw(window.screen, each, topleft=(0, 0)).width for each in (12, -12, -12.5)]
    assert widths[0] < widths[1] < widths[2]


def test_deferred_loads_hold_up_neither_the_first_frame_nor_play():
    player, done = Counter().tap("P").tap("T"), []
    window = player.window
    window.defer("cave", *(lambda n=n: done.append(n) for n in range(5)))
    window.defer("sky", lambda: done.append("sky"))
    window.later(lambda: done.append("hero"))
    player.tick(5)
    assert done == []
    player.start()
    assert done == ["hero"]
    window.show()
    player.tick(2 * FRAMES_APART)
    window.finish_loading("sky")
    assert done == ["hero", 0, 1, "sky"]
    player.tap("P").tick(3)
    assert done[4:] == [2, 3, 4]


def test_a_menu_takes_as_many_loads_as_fit_in_a_frame(monkeypatch):
    loader, done = Loader(), []
    monkeypatch.setattr("recess.kit.loading.perf_counter", lambda: 0.4 * MENU_SECONDS * len(done))
    for group in ("sea", "sea", "sky", "sky", "sky"):
        loader.add(group, lambda group=group: done.append(group))
    loader.advance(playing=False)
    assert done == ["sea", "sea", "sky"]
