"""What a sentence that begins "When" or "After" makes happen."""

from collections.abc import Callable

from pygame import Vector2

from recess.checks.game import WINDOW, Steps
from recess.checks.sentences.moving import beyond, facing, head, run_up
from recess.checks.sentences.places import EDGES, area_of, refuge, room, way_of
from recess.checks.sentences.stage import PAUSE, Part, Stage, key_words
from recess.checks.sentences.track import Track, follow
from recess.checks.verdicts import Failed, Unsure

Test = Callable[[], object]
# A player may be safe for this long after a hit, though the brief may allow less.
SAFE_SECONDS = 5.0


class Event:
    """`prepare` gets to the moment before it, and `happen` goes on until a test is met."""

    # Whether it can be made to happen again, in the same game.
    can_repeat = True

    def __init__(self, game: Stage, part: Part) -> None:
        self.game, self.part = game, part
        # The things that took part, and which of each list is to.
        self.tracks: list[Track] = []
        self.index: int | None = None
        # How many sounds had played before it.
        self.quiet = 0

    def prepare(self) -> Steps[None]:
        yield from ()

    def happen(self, is_done: Test) -> Steps[None]:
        raise NotImplementedError

    def again(self, is_done: Test) -> Steps[None]:
        """Do it once more, for a player who has several lives."""
        self.game.keep_safe()
        yield from self.game.wait(PAUSE)
        yield from self.prepare()
        yield from self.happen(is_done)

    def _follow(self, name: str) -> Steps[Track]:
        """Unless told, take neither the first nor the last, which a wrong indent would notice."""
        found = yield from self.game.gather(name)
        index = (len(found) - 1) // 2 if self.index is None else self.index
        return Track(self.game, name, found[index % len(found)])

    def _is_over(self, is_done: Test) -> object:
        return any(each.look() is None or each.has_leapt for each in self.tracks) or is_done()


class Touch(Event):
    def __init__(self, game: Stage, part: Part) -> None:
        super().__init__(game, part)
        self.names, self.patience = part.values[:2], SAFE_SECONDS

    def prepare(self) -> Steps[None]:
        game = self.game
        game.keep_safe()
        # A shot is fired last, since it will not wait.
        names = sorted(self.names, key=lambda name: bool(game.gun(name)))
        tracks = {}
        for name in names:
            tracks[name] = yield from self._meet(name)
        # The first may have been lost sight of, while the second was waited for.
        if tracks[names[0]].look() is None:
            tracks[names[0]] = yield from self._meet(names[0])
        tracks[names[0]].has_leapt = False
        first, second = (tracks[name] for name in self.names)
        game.keep_safe(first, second)
        start, began = Vector2(first.last.center), game.now
        speeds = {second: (yield from second.velocity(0.03))}
        first.look()
        speeds[first] = (first.last.center - start) / (game.now - began) * (not first.has_leapt)

        def rank(track: Track) -> tuple[bool, ...]:
            """What moves by itself is sent at the other. Otherwise the player is carried there."""
            is_steered = bool(game.controls(track.name))
            return bool(game.gun(track.name)), is_steered or not speeds[track], not is_steered

        self.tracks = sorted([second, first], key=rank)
        self.closing = speeds[self.tracks[0]] - speeds[self.tracks[1]]
        for track, speed in speeds.items():
            track.leap = int(12 + speed.length() / 8 + 30 * bool(game.controls(track.name)))
        yield from self._turn_round()

    def _meet(self, name: str) -> Steps[Track]:
        """Find one that can be seen. Take it from its shooter, or from where a touch sends it."""
        game = self.game
        track = yield from self._follow(name)
        if not game.is_list(name):
            yield from game.until(lambda: any(map(game.mark_at, game.in_view(name))), 6)
            track = yield from follow(game, name)
        homes = (area_of(place) for each, place in game.said("goes_back") if each == name)
        is_home = game.controls(name) and any(a.collidepoint(track.last.center) for a in homes)
        if is_home or game.gun(name):
            level = track.last.move_to(centery=WINDOW.centery)
            # Near an edge, a newcomer could be taken for the one that has just been hit.
            track.put(refuge(level, [*game.others(name), track.last], is_level=not is_home))
        return track

    def _turn_round(self) -> Steps[None]:
        """A bat only notices a ball that is coming towards it."""
        ball, bat = self.tracks
        if (ball.name, bat.name) in self.game.said("bounces_off"):
            found = yield from head(self.game, ball.name, -facing(bat.last, self.closing))
            if found:
                self.tracks = [found[0], (yield from self._follow(bat.name))]
                self.closing = found[1]

    def happen(self, is_done: Test) -> Steps[None]:
        game, (mover, other) = self.game, self.tracks
        game.did(f"Put {mover.title} on {other.title}")
        game.keep_safe(mover, other)
        mover.has_leapt = other.has_leapt = False
        self.quiet = len(game.sounds)
        other.look()
        if self.closing:
            start = run_up(mover.last, other.last, self.closing, 2)
            if WINDOW.collidepoint(start):
                mover.put(start)
                yield
                yield from game.until(lambda: self._is_over(is_done), 0.1)
        yield from self._hold_together(is_done)
        # One that is only dented gets another shot.
        if not is_done() and game.gun(other.name) and other.look() is None and not mover.has_leapt:
            yield from game.until(is_done, 0.1)
            if not is_done() and mover.look() is not None:
                self.tracks[1] = yield from self._meet(other.name)
                game.keep_safe(*self.tracks)
                yield from self._hold_together(is_done)

    def _hold_together(self, is_done: Test) -> Steps[None]:
        game, began, slips = self.game, self.game.now, 0
        keys = [each for track in self.tracks for each in game.controls(track.name)]
        keys = game.all_controls() if keys else []
        for frame, _ in enumerate(game.frames(self.patience)):
            if self._is_over(is_done) and (frame or self.closing):
                break
            mover, other = self.tracks[:: -1 if slips % 2 else 1]
            mover.put(other.last.center)
            # A program may look for touches only as the player moves.
            if keys and game.now > began + 0.2:
                game.release()
                game.push(*keys[frame // 2 % len(keys)])
            place = mover.last
            yield
            now = mover.look()
            if now is not None and now.distance(place) > mover.leap and not is_done():
                is_back = slips < 2 and frame < 2 and not self.closing
                slips, mover.has_leapt = slips + is_back, not is_back
        game.release()
        if slips > 1 and not is_done():
            raise Unsure(f"The check has to move {mover.title}, which went back to where it was.")


class TouchInTurn(Touch):
    can_repeat = False

    def prepare(self) -> Steps[None]:
        name, first, second = self.part.values
        yield from step_of(self.game, Touch(self.game, self.part._replace(values=(name, first))))
        self.names = name, second
        yield from super().prepare()

    def again(self, is_done: Test) -> Steps[None]:
        yield from ()


class Edge(Event):
    def prepare(self) -> Steps[None]:
        game, (name, edge) = self.game, self.part.values
        game.keep_safe()
        self.way = Vector2(EDGES[edge])
        bounces = any(each[0] == name for each in game.said("bounces_off", "bounces_off_edge"))
        found = (yield from head(game, name, self.way)) if bounces else None
        track = found[0] if found else (yield from self._follow(name))
        self.velocity = found[1] if found else (yield from track.velocity(patience=0.3))
        self.tracks = [track]

    def happen(self, is_done: Test) -> Steps[None]:
        game, (track,), way = self.game, self.tracks, self.way
        game.did(f"Let {track.title} reach the {self.part.values[1]} edge")
        game.keep_safe(track)
        self.quiet, spot = len(game.sounds), beyond(game, track, way)
        keys = [key for key, each in game.controls(track.name) if each == way_of(way)]
        speed = self.velocity.dot(way)
        for key in keys[:1]:
            game.push(key, way_of(way))
        if keys:
            track.put(track.last.center + way * (room(track.last, way) - 20))
        elif speed > 0:
            # It starts far enough back to pass whatever guards the edge.
            track.put(run_up(track.last, spot, self.velocity, 100 / speed * self.velocity.length()))
        else:
            track.put(spot.center + way * (max(track.last.size) + 60))
        track.has_leapt = False
        yield
        seconds = min(8, (330 + max(track.last.size)) / speed) if speed > 0 else 1
        yield from game.until(lambda: self._is_over(is_done), seconds)
        game.release()


class Press(Event):
    def happen(self, is_done: Test) -> Steps[None]:
        game, (key,) = self.game, self.part.values
        game.did(f"Pressed {key_words(key)}")
        self.quiet = len(game.sounds)
        for choice in key.split(" or "):
            if choice == "Click":
                yield from game.point(refuge(WINDOW, game.others()))
            yield from game.strike(choice)
            if (yield from game.until(is_done, 0.5)):
                return


class Click(Event):
    def prepare(self) -> Steps[None]:
        game, (name,) = self.game, self.part.values
        yield from game.until(lambda: any(map(game.mark_at, game.in_view(name))), 6)
        self.tracks = [(yield from self._follow(name))]
        yield from game.point(self.tracks[0].last.center)

    def happen(self, is_done: Test) -> Steps[None]:
        game, (track,) = self.game, self.tracks
        game.did(f"Clicked {track.title}")
        track.leap = int(12 + (yield from track.velocity(0.001)).length() / 8)
        self.quiet, track.has_leapt = len(game.sounds), False
        yield from game.drag(track.last.center)
        yield from game.until(lambda: self._is_over(is_done), 0.5)


class Wait(Event):
    """A wrong clock is the countdown's fault, so time is told by the screen if it can be."""

    can_repeat = False

    def prepare(self) -> Steps[None]:
        game, (seconds,) = self.game, self.part.values
        game.did(f"Waited for nearly {seconds:g} seconds")
        began = game.run.notes["began"]
        has_clock = any(each[0] == seconds for each in game.said("counts_down"))
        first = game.times() if has_clock else []
        # A clock may wait for the first move.
        yield from game.is_alive(0.01)
        for _ in game.frames(2 * seconds + 5):
            times = zip(first, game.times() if has_clock else [], strict=False)
            left = [now for was, now in times if now < was and was > 2]
            if min(left) < 2 if left else game.now > began + seconds - 1.5:
                return
            game.top_up()
            yield from game.wait(0.2)

    def happen(self, is_done: Test) -> Steps[None]:
        self.game.did(f"Waited for {self.part.values[0]:g} seconds")
        self.quiet = len(self.game.sounds)
        yield from self.game.until(is_done, 3.3)

    def again(self, is_done: Test) -> Steps[None]:
        yield from ()


def reaction(game: Stage, event: Event) -> Test:
    """Return a test of whether the game has taken any notice of an event."""
    names = [name for name in (*game.filling("variable"), "lives") if game.has_number(name)]
    if any(game.gun(track.name) for track in event.tracks):
        return lambda: any(t.look() is None or t.has_leapt for t in event.tracks[:1])
    before, words = list(map(game.number, names)), game.words()
    return lambda: list(map(game.number, names)) != before or (not names and game.words() != words)


def step_of(game: Stage, event: Event) -> Steps[None]:
    """Make an event happen on the way to another."""
    yield from event.prepare()
    if isinstance(event, Touch):
        event.patience = 1
    yield from event.happen(reaction(game, event))
    game.keep_safe()


def is_safe_for(game: Stage, other: str, name: str, seconds: float) -> Steps[None]:
    touch = Touch(game, Part("Touch", (name, other), ("thing", "thing")))
    yield from game.begin()
    game.run.notes["is_spent"] = True
    for touch.patience in SAFE_SECONDS, 0.6:
        game.top_up()
        yield from touch.prepare()
        has_reacted = reaction(game, touch)
        yield from touch.happen(has_reacted)
        if not has_reacted():
            expected = f"{game.title(name)} to be safe for {seconds:g} seconds at most"
            raise Failed(expected, "it was safe for longer")
        game.keep_safe()
        yield from game.is_alive()
        yield from game.wait(seconds * (touch.patience > 1))
