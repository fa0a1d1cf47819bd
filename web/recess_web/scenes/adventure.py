"""Sets up Arcade scenes for the front page's picture and the benchmark. Players never load it."""

from recess.adventure.app import Adventure
from recess.adventure.arcade.hazards import hazards_of
from recess.adventure.arcade.rooms import ROOMS
from recess.adventure.rules import TIME_LIMIT, Controls

# The darkness makes this the dearest room to draw.
BUSIEST_ROOM = max(number for number, room in enumerate(ROOMS) if room.dark)


def pose(app: Adventure) -> None:
    """Play up to a moment worth showing."""
    app.screens.start()
    app.game = game = app.arcade.new_game(seed=1)
    game.enter(1)
    route = (Controls(x=-1), 66), (Controls(y=-1), 37), (Controls(x=1, boost=True), 19)
    for controls, ticks in route:
        for _ in range(ticks):
            play(app, controls)


def keep_busy(app: Adventure, crowd: int = 1) -> None:
    """Hold the game in its busiest scene, with `crowd` times the enemies. Call it every frame."""
    if app.screens.phase != "playing":
        app.screens.start()
    game = app.arcade.game
    if game.room is not ROOMS[BUSIEST_ROOM]:
        game.enter(BUSIEST_ROOM)
        for copy in range(1, crowd):
            game.hazards += hazards_of(game.room, pace=1 + copy / 10)
    dive = game.dive
    dive.started = dive.has_key = True
    dive.ticks_left = TIME_LIMIT
    # A boost's wake, and the sparks of one sting after another.
    dive.control_hero(Controls(x=1 if dive.tick // 30 % 2 else -1))
    dive.boosting = True
    app.leave_wake()


def play(app: Adventure, controls: Controls) -> None:
    """Run one tick with its effects."""
    for event in app.game.update(controls):
        app.react(event)
    app.leave_wake()
    app.effects.update()
