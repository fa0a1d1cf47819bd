"""Undo and redo: a list of snapshots, and a place in it."""

import sys

from recess.paint.picture import Snapshot

# A stroke costs a few kilobytes, so hundreds fit in this.
USUAL_BYTES = 5_000_000
# Large changes may take more, to keep this many steps.
LEAST_STEPS = 100
# Only dozens of whole photographs can reach this.
MOST_BYTES = 56_000_000


class History:
    """Remembers the picture after each change, and forgets the oldest when it is full."""

    def __init__(self, first: Snapshot) -> None:
        self.start_at(first)

    def start_at(self, first: Snapshot) -> None:
        """Forget every step, and begin with a picture."""
        self._snapshots = [first]
        # What each snapshot holds that the one before it does not.
        self._costs = [cost(first, ())]
        # Whether each snapshot took the place of the picture before it, as after Clear.
        self._is_new = [False]
        self.steps_back = 0

    @property
    def present(self) -> Snapshot:
        """Return the snapshot that the picture should show."""
        return self._snapshots[self.steps_back]

    @property
    def is_at_start(self) -> bool:
        """Tell whether the present began a new picture, so that Undo would go back to another."""
        return self._is_new[self.steps_back]

    @property
    def finished(self) -> Snapshot:
        """Return the present picture with all of its own steps redone."""
        last = self.steps_back
        while last + 1 < len(self._snapshots) and not self._is_new[last + 1]:
            last += 1
        return self._snapshots[last]

    @property
    def steps_forward(self) -> int:
        """Count the steps that can be redone."""
        return len(self._snapshots) - 1 - self.steps_back

    @property
    def size(self) -> int:
        """Return the memory held, in bytes."""
        return sum(self._costs)

    def add(self, snapshot: Snapshot, is_new: bool = False) -> None:
        """Make a change the present, in place of all that was undone. No change is no step."""
        if snapshot == self.present:
            return
        del self._costs[self.steps_back + 1 :]
        del self._snapshots[self.steps_back + 1 :]
        del self._is_new[self.steps_back + 1 :]
        self._is_new.append(is_new)
        self._costs.append(cost(snapshot, self.present.tiles))
        self._snapshots.append(snapshot)
        self.steps_back += 1
        while self._is_too_large():
            del self._snapshots[0], self._costs[0], self._is_new[0]
            self._costs[0] = cost(self._snapshots[0], ())
            self.steps_back -= 1

    def _is_too_large(self) -> bool:
        """Tell whether the oldest step has to go."""
        if self.steps_back > LEAST_STEPS:
            return self.size > USUAL_BYTES
        return self.size > MOST_BYTES

    def undo(self) -> None:
        """Go back a step, if there is one."""
        if self.steps_back > 0:
            self.steps_back -= 1

    def redo(self) -> None:
        """Go forward a step, if there is one."""
        if self.steps_forward > 0:
            self.steps_back += 1


def cost(snapshot: Snapshot, shared: tuple[bytes, ...]) -> int:
    """Count the bytes of a snapshot, leaving out tiles that it shares with another."""
    # id() is the same for two names of one object, so each tile in memory counts once.
    counted = {id(tile) for tile in shared}
    total = sys.getsizeof(snapshot) + sys.getsizeof(snapshot.tiles)
    for tile in snapshot.tiles:
        if id(tile) not in counted:
            counted.add(id(tile))
            total += sys.getsizeof(tile)
    return total
