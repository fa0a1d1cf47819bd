"""Keeps the picture between visits. No record is given up before its successor is stored."""

from collections.abc import Callable

from recess.kit.host import host
from recess.paint.history import History
from recess.paint.picture import Snapshot
from recess.paint.storage import shelf
from recess.paint.storage.records import RECORD, decode, encode

# A change is stored at once, unless another was stored within this many ticks.
REST_TICKS = 15

UNREADABLE = "The stored picture could not be read. It was set aside, on the Shelf."
TAKEN_OVER = "Another window changed the picture. Undo brings yours back."
CHANGED_BACK = "Another window has put your picture back."
BOTH_CHANGED = "Another window changed the picture too. Its version is on the Shelf."


class Keeper:
    """Stores the history's present, and takes in what another window stores."""

    def __init__(self, blank: Snapshot, warn: Callable[[str], None]) -> None:
        self._warn = warn
        record = host.read(RECORD)
        found = None if record is None else decode(record)
        self.history = History(found or blank)
        # The last record that this window read or wrote, and the picture in it.
        self._seen = record if found else None
        self._stored = self.history.present
        self._tried = self.history.present
        # Set while the picture is another window's, with this window's one step back in undo.
        self._is_following = False
        # The last picture that was stored from here, and not just taken from another window.
        self._own: Snapshot | None = None
        self._rest = 0
        self.failing = False

    def tick(self) -> bool:
        """Count a tick, and tell whether a change is due to be stored."""
        self._rest = max(0, self._rest - 1)
        has_changed = self.history.present is not self._tried
        if has_changed:
            self._is_following = False
        return has_changed and self._rest == 0

    def sync(self, drawing: bool) -> None:
        """Take in what another window has stored, and store what is new here."""
        if self.history.present is not self._tried:
            self._is_following = False
        record = host.read(RECORD)
        if record is None and self._seen is not None:
            # Storage was erased, so the picture has to be written again.
            self._write()
        elif record is not None and record != self._seen:
            self._meet(record, drawing)
        elif self.history.present != self._stored or self.failing:
            self._write()
        self._tried = self.history.present

    def _meet(self, record: str, drawing: bool) -> None:
        """Deal with a record that this window did not write."""
        theirs = decode(record)
        if theirs is None:
            self._replace_unreadable()
        elif theirs == self.history.present:
            self._seen, self._stored, self.failing = record, theirs, False
        elif self.history.present != self._stored:
            self._keep_both(record)
        elif not drawing:
            self._follow(theirs)
            self._seen, self._stored, self.failing = record, theirs, False

    def _follow(self, theirs: Snapshot) -> None:
        """Show the other window's picture. A run of its changes is one step to undo."""
        if self._is_following:
            self.history.undo()
        self._is_following = theirs != self.history.present
        if self._is_following and self._own == self.history.present:
            shelf.keep(self.history.present)
        self.history.add(theirs, is_new=True)
        self._warn(TAKEN_OVER if self._is_following else CHANGED_BACK)

    def _keep_both(self, record: str) -> None:
        """Copy the other window's picture to the shelf, and then store this one. Or do neither."""
        place = shelf.put(record)
        if place is None:
            self.failing = True
            return
        self._write()
        if self.failing:
            host.remove(place)
        else:
            self._warn(BOTH_CHANGED)

    def _replace_unreadable(self) -> None:
        """Move a record to the shelf, byte for byte, and store this picture in its place."""
        if len(shelf.in_use()) < len(shelf.PLACES) and host.set_aside(RECORD):
            self._warn(UNREADABLE)
            self._write()
        else:
            self.failing = True

    def _write(self) -> None:
        """Store the picture, or take note that storage is failing."""
        record = encode(self.history.present)
        self._rest = REST_TICKS
        self.failing = not host.write(RECORD, record)
        if not self.failing:
            self._seen, self._stored = record, self.history.present
            self._own = self._stored
