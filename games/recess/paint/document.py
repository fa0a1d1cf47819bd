"""The picture as a piece of work: undo, Save, Open, storage, and what is said about them."""

import pygame

from recess.kit import Sounds, Window
from recess.kit.host import host
from recess.paint import page, rules
from recess.paint.draw import Notice
from recess.paint.history import History
from recess.paint.picture import NO_INK, WHOLE, Picture, Snapshot
from recess.paint.storage import files, formats, png, shelf
from recess.paint.storage.keeper import Keeper

DRAW_A_SPRITE = "Draw a sprite, then press Done. The squares stay see-through."
CHANGE_THE_SPRITE = "Change the sprite, then press Done. It keeps its size."
NOT_STORED = "Storage is full or blocked. Use Save to keep your picture."
MAKE_ROOM = "Storage is full. Use Save, or delete a picture from the Shelf."
NO_ROOM_TO_SWAP = "No room to swap. Save this picture and clear it first."
NO_ROOM_TO_KEEP = "No room on the Shelf. Save this picture, or {} again to lose it."
STORED_AGAIN = "Storage works again, and the picture is stored."
CLOSE_AGAIN = "This picture is not stored. Use Save, or close again to lose it."
LONGEST_NAME = 28


class Document:
    """Carries out the actions under the picture. Its `notice` says how they went."""

    def __init__(self, window: Window, sounds: Sounds) -> None:
        self.window = window
        self.sounds = sounds
        self.notice: Notice | None = None
        blank = Snapshot(rules.first_choice(rules.BACKGROUND))
        # A sprite is drawn for the studio, and has nothing to do with the stored picture.
        self.is_sprite = page.wants_sprite()
        # One that is being changed keeps its size, and is all of the picture that can be seen.
        size = page.sprite_size()
        self.frame = pygame.Rect((0, 0), size).clip(WHOLE) if size else None
        self.keeper = None if self.is_sprite else Keeper(blank, self.warn)
        self.history = self.keeper.history if self.keeper else History(blank)
        self.picture = Picture(self.history.present.background, self.is_sprite)
        self.picture.restore(self.history.present)
        # The picture as it last went to a file, and as it was when Close was last refused.
        self.saved: Snapshot | None = None
        self.warned_of: Snapshot | None = None
        # The picture as it last came from a file, and as it was when the shelf had no room for it.
        self.opened: Snapshot | None = None
        self.unshelved: Snapshot | None = None
        # The shelf while it is open, and whether anything is on it.
        self.shelf: shelf.Shelf | None = None
        self.has_shelf = False
        self.look_at_storage()
        if self.is_sprite:
            self.say(DRAW_A_SPRITE)

    def update(self, drawing: bool) -> None:
        """Count a tick, and store a change if that is due."""
        if self.keeper and self.keeper.tick():
            self.sync(drawing)

    def add_step(self) -> None:
        """Make what has changed in the picture a step that can be undone."""
        self.history.add(self.picture.snapshot())

    def actions(self) -> list[str]:
        """List the buttons under the picture."""
        if self.shelf:
            return self.shelf.actions()
        actions = ["undo", "redo", "clear", "open", "done" if self.is_sprite else "save"]
        if self.has_shelf:
            actions.append("shelf")
        return actions

    def idle_actions(self) -> list[str]:
        """List the actions that have nothing to do just now."""
        if self.shelf:
            return self.shelf.idle_actions()
        idle = []
        if self.history.steps_back == 0:
            idle.append("undo")
        if self.history.steps_forward == 0:
            idle.append("redo")
        return idle

    def act(self, action: str) -> None:
        """Carry out one of the actions under the picture."""
        if self.shelf:
            self.act_on_shelf(self.shelf, action)
        elif action in self.idle_actions():
            self.say(f"There is nothing to {action}.")
        elif action == "undo":
            self.undo()
        elif action == "redo":
            self.redo()
        elif action == "clear":
            self.clear()
        elif action in ("save", "done") and self.is_sprite:
            self.finish_sprite()
        elif action == "save":
            self.save(self.picture)
        elif action == "shelf":
            self.open_shelf()
        elif not files.choose():
            self.say("Drop a PNG or JPEG on this window to open it.")

    def undo(self) -> None:
        """Go back a step. If that leads to an earlier picture, it and this one change places."""
        is_leaving = self.history.is_at_start
        if is_leaving and not self.shelve(self.history.finished, "undo"):
            return
        self.history.undo()
        self.picture.restore(self.history.present)
        self.sounds.play("undo")
        if is_leaving and self.keeper:
            self.sync()
            if not self.is_failing:
                shelf.take_back(self.history.present)
            self.check_shelf()

    def redo(self) -> None:
        """Go forward a step, which may be to a later picture."""
        is_leaving = self.history.finished is self.history.present
        if is_leaving and not self.shelve(self.history.present, "redo"):
            return
        self.history.redo()
        self.picture.restore(self.history.present)
        self.sounds.play("redo")

    def clear(self) -> None:
        """Begin a new picture."""
        if self.shelve(self.history.present, "clear"):
            self.picture.clear()
            self.history.add(self.picture.snapshot(), is_new=True)
            self.say("All clear. Undo brings it back.", "clear")

    def shelve(self, old: Snapshot, action: str) -> bool:
        """Keep a picture that an action is about to displace, and tell whether that may go on."""
        if self.is_sprite or old == self.opened:
            return True
        if shelf.keep(old) or old in (self.saved, self.unshelved):
            self.check_shelf()
            return True
        self.unshelved = old
        self.say(NO_ROOM_TO_KEEP.format(action), "oops", alarm=True)
        return False

    def save(self, picture: Picture) -> None:
        """Save a picture alone as a PNG, and say where it went."""
        try:
            place = files.save(png.opaque(picture.view), "doodle")
        except OSError as error:
            self.say(f"Cannot save {error.filename or 'it'}: {error.strerror}.", "oops", alarm=True)
            return
        if picture is self.picture:
            self.saved = self.history.present
        self.say(f"Saved to {place}", "done")

    def finish_sprite(self) -> None:
        """Hand the ink to the studio. A second press of Done does not send it twice."""
        sprite = png.sprite(self.picture.ink, self.frame)
        if sprite is None:
            self.say("Draw something first.", "oops", alarm=True)
            return
        if self.saved != self.history.present:
            self.saved = self.history.present
            files.send_sprite(sprite)
        self.say("Your sprite is ready.", "done")

    def open(self, offer: files.Offer) -> None:
        """Check a file, and have it decoded if it passes."""
        self.close_shelf()
        try:
            files.decode(offer, formats.inspect(offer), (self.frame or WHOLE).size)
            self.say(f"Opening {shorten(offer.name)}...")
        except formats.UnusableError as cause:
            self.refuse(offer.name, str(cause))
        files.forget(offer)

    def place(self, name: str, image: pygame.Surface | None) -> None:
        """Make an opened picture the drawing, as one step that can be undone."""
        if image is None:
            self.refuse(name, formats.DAMAGED)
            return
        if not self.shelve(self.history.present, "open"):
            return
        self.picture.replace_ink(image, self.frame or WHOLE)
        self.history.add(self.picture.snapshot(), is_new=True)
        if self.frame and self.opened is None:
            self.opened = self.history.present
            self.history.start_at(self.opened)
            self.say(CHANGE_THE_SPRITE)
            return
        self.opened = self.history.present
        self.say(f"Opened {shorten(name)}. You can undo this.", "done")

    def refuse(self, name: str, cause: str) -> None:
        """Say why a file was not opened."""
        self.say(f"Cannot open {shorten(name)}: {cause}.", "oops", alarm=True)

    def open_shelf(self, index: int = 0) -> None:
        """Show one of the pictures that were set aside, if any are left."""
        places = shelf.in_use()
        self.has_shelf = len(places) > 0
        self.shelf = shelf.Shelf(places, index) if places else None
        if self.shelf:
            host.announce(self.shelf.caption())

    def close_shelf(self) -> None:
        """Go back to the drawing."""
        self.shelf = None

    def act_on_shelf(self, shown: shelf.Shelf, action: str) -> None:
        """Carry out one of the shelf's actions."""
        if action not in shown.actions() or action in shown.idle_actions():
            return
        self.sounds.play("pick")
        if action == "next":
            self.open_shelf(shown.index + 1)
        elif action == "swap":
            self.swap(shown)
        elif action == "save":
            self.save(shown.picture)
        elif action == "back":
            self.close_shelf()
        elif action == "yes":
            shown.remove()
            self.look_at_storage()
            self.open_shelf(shown.index)
        else:
            shown.is_asking = action == "delete"
            host.announce(shown.caption())

    def swap(self, shown: shelf.Shelf) -> None:
        """Change the drawing for a picture on the shelf, giving up neither until it is stored."""
        if shown.snapshot is None:
            return
        self.close_shelf()
        if not shelf.keep(self.history.present):
            self.say(NO_ROOM_TO_SWAP, "oops", alarm=True)
            return
        self.history.add(shown.snapshot)
        self.sync()
        if not self.is_failing:
            shown.remove()
            # Undo would drop this picture, which is now nowhere else. Swap is the way back.
            self.history.start_at(self.history.present)
            self.say("Swapped. The Shelf has whatever was on the canvas.", "done")
        self.check_shelf()

    @property
    def is_failing(self) -> bool:
        """Tell whether the picture could not be stored."""
        return self.keeper is not None and self.keeper.failing

    def sync(self, drawing: bool = False) -> None:
        """Store the picture, and show what another window has made of it."""
        if self.keeper is None:
            return
        was_failing = self.is_failing
        notice_before = self.notice
        self.keeper.sync(drawing)
        if not drawing:
            self.picture.restore(self.history.present)
        if self.notice is not notice_before:
            # The keeper speaks up whenever it has put something on the shelf.
            self.check_shelf()
        elif was_failing and not self.is_failing:
            self.say(STORED_AGAIN)
        if self.is_failing and not was_failing:
            self.warn(self.storage_warning())

    def check_shelf(self) -> None:
        """Show the Shelf button only while something is on it."""
        self.has_shelf = self.keeper is not None and len(shelf.in_use()) > 0

    def look_at_storage(self, drawing: bool = False) -> None:
        """Catch up with whatever another window may have stored or deleted."""
        self.check_shelf()
        self.sync(drawing)

    def leave(self, is_closing: bool) -> None:
        """Store the picture at once. If that fails, the window asks before it closes."""
        self.sync()
        mine = self.history.present
        would_be_lost = self.is_failing and mine != self.saved and mine.tiles != NO_INK
        page.ask_before_leaving(would_be_lost)
        if is_closing and would_be_lost and mine != self.warned_of:
            self.warned_of = mine
            self.window.is_open = True
            self.warn(CLOSE_AGAIN)

    def storage_warning(self) -> str:
        """Say what can be done about a picture that is not stored."""
        return MAKE_ROOM if self.has_shelf else NOT_STORED

    def say(self, words: str, sound: str | None = None, alarm: bool = False) -> None:
        """Show a notice until the next stroke or button."""
        self.notice = Notice(words, alarm)
        self.window.needs_drawing = True
        host.announce(words)
        if sound:
            self.sounds.play(sound)

    def warn(self, words: str) -> None:
        """Show a notice that needs to be read."""
        self.say(words, alarm=True)


def shorten(name: str) -> str:
    """Cut the middle out of a long file name, so that the rest of a notice still fits."""
    if len(name) <= LONGEST_NAME:
        return name
    kept = (LONGEST_NAME - 3) // 2
    return name[:kept] + "..." + name[-kept:]
