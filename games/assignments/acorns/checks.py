"""The one check of Acorns that no sentence says."""

from recess.checks import Game, Steps, check, expect


@check("AC-7", needs="AC-2 AC-3 AC-5")
def new_places(game: Game) -> Steps[None]:
    yield from game.start()
    for doing, place in ("Dropped", (400, 700)), ("Caught", game.thing("hedgehog").center):
        game.did(f"{doing} the acorn four times")
        places = set()
        for _ in range(4):
            game.move(game.thing("acorn"), place)
            yield from game.wait(0.2)
            places.add(round(game.thing("acorn").x))
        expect(len(places) > 2, "a new x each time", f"its x was {min(places)} again")
