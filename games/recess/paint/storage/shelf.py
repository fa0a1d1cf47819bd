"""The shelf: pictures that were set aside, so that they would not be written over."""

from recess.kit.host import host
from recess.paint.picture import NO_INK, Picture, Snapshot
from recess.paint.rules import BACKGROUND, first_choice
from recess.paint.storage.records import RECORD, decode, encode

# Storage cannot list its records, so the shelf looks in each of its places.
PLACES = [f"{RECORD}.kept-{number}" for number in range(1, 101)]


def in_use() -> list[str]:
    """List the places that hold a record."""
    return [place for place in PLACES if host.read(place) is not None]


def put(record: str) -> str | None:
    """Store a record in the first free place, and return that. None means that there is no room."""
    for place in PLACES:
        if host.read(place) is None:
            return place if host.write(place, record) else None
    return None


def keep(snapshot: Snapshot) -> bool:
    """Put a picture on the shelf unless it is blank or there, and tell whether it is safe."""
    record = encode(snapshot)
    return snapshot.tiles == NO_INK or find(record) is not None or put(record) is not None


def find(record: str) -> str | None:
    """Return the place of a record, if it is on the shelf."""
    return next((place for place in PLACES if host.read(place) == record), None)


def take_back(snapshot: Snapshot) -> None:
    """Take a picture off the shelf, now that it is stored as the canvas."""
    place = find(encode(snapshot))
    if place is not None:
        host.remove(place)


class Shelf:
    """The shelf, open at one of its pictures. After the last comes the first."""

    def __init__(self, places: list[str], index: int) -> None:
        self.places = places
        self.index = index % len(places)
        self.place = places[self.index]
        self.record = host.read(self.place) or ""
        self.snapshot = decode(self.record)
        self.picture = Picture(first_choice(BACKGROUND))
        if self.snapshot:
            self.picture.restore(self.snapshot)
        # Whether Delete has been pressed, and waits for a yes or a no.
        self.is_asking = False

    def remove(self) -> bool:
        """Delete the picture that is shown, unless another window has put a new one there."""
        return host.read(self.place) == self.record and host.remove(self.place)

    def actions(self) -> list[str]:
        """List the buttons. Yes is never where Delete was, so a double click deletes nothing."""
        if self.is_asking:
            return ["yes", "no"]
        return ["next", "swap", "save", "delete", "back"]

    def idle_actions(self) -> list[str]:
        """List the actions that have nothing to do just now."""
        idle = []
        if len(self.places) == 1:
            idle.append("next")
        if self.snapshot is None:
            idle += ["swap", "save"]
        return idle

    def caption(self) -> str:
        """Say what is shown."""
        if self.is_asking:
            return "Delete this picture for good?"
        which = f"Shelf: {self.index + 1} of {len(self.places)}."
        if self.snapshot is None:
            return f"{which} It is damaged, or is from a newer Doodlebox."
        return f"{which} Swap puts it on the canvas, and yours on the shelf."
