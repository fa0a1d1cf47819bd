"""Outcomes that are heard."""

from collections import Counter

from recess.checks import common
from recess.checks.game import Steps
from recess.checks.sentences.endings import is_ending, play_out
from recess.checks.sentences.events import Event
from recess.checks.sentences.series import Series
from recess.checks.sentences.stage import PAUSE, Stage
from recess.checks.verdicts import expect


def _listen(game: Stage, event: Event) -> Steps[list[int]]:
    """List an event's sounds, but for those of the steps that lead up to it."""
    if isinstance(event, Series):
        # An ending that comes early or late is another sentence's to report.
        quiet = 0
        for _ in range(400):
            left = event.left()
            yield from event.take_step()
            quiet = event.step.quiet if left > 0 else quiet
            if left < -1 or not (yield from game.is_alive()):
                break
            if left == 1 and not is_ending(game, event.part):
                break
        yield from game.wait(0.5)
        return [sound for sound in game.sounds[quiet:] if sound not in game.sounds[:quiet]]
    yield from event.prepare()
    quiet = len(game.sounds)
    yield from play_out(game, event, lambda: game.sounds[event.quiet :])
    game.keep_safe()
    # The program may pause between two sounds.
    yield from game.wait(0.5 + min(PAUSE, max(0, game.run.wakes_at - game.now)))
    return game.sounds[quiet:]


def _expect_sounds(game: Stage, event: Event, count: int, taken: set[int]) -> Steps[set[int]]:
    played = yield from _listen(game, event)
    own = Counter(sound for sound in played if sound not in taken)
    expected = "a sound of its own" if count == 1 else f"{count} sounds of its own"
    seen = f"only {len(own)} played" if own else "no new sound played" if played else "none played"
    expect(len(own) >= count, expected if taken or count > 1 else "a sound", seen)
    times = sorted(own.values())[count - 1]
    expect(times <= 3, "its sound to play once", f"it played {times} times")
    # One more sound than is asked for may be music.
    is_endless = len(own.keys() - common.endless(game)) < count
    expect(not is_endless, "its sound to play once", "it repeats for ever")
    return set(own)


def sounds(game: Stage, event: Event) -> Steps[None]:
    yield from _expect_sounds(game, event, 1, set())


def sounds_its_own(game: Stage, event: Event, count: int = 1) -> Steps[None]:
    taken = {sound for part, own in game.owned.items() if part != event.part for sound in own}
    game.owned[event.part] = yield from _expect_sounds(game, event, count, taken)
