"""Sorts out several pointers at once: one draws, two may pinch, and any others are ignored."""

import pygame
from pygame import Vector2

from recess.paint.inputs.pointer import pointer_event, zoom_event
from recess.paint.viewport import Viewport

# Distances in the canvas's pixels. A finger that has moved less than this is resting.
RESTING = 12
# Two fingers are pinching once the gap between them has changed by this much.
PINCH = 20
# A finger that has gone this far is drawing, whatever a second one does.
DRAWING = 60
# A finger that has lain in one place for this many ticks is a thumb that holds the phone.
GRIP_TICKS = 30


class Press:
    """One finger, pen or mouse button that is down."""

    def __init__(self, event: pygame.Event, viewport: Viewport) -> None:
        self.device: str = event.device
        self.start = Vector2(event.pos)
        self.position = Vector2(event.pos)
        self.farthest = 0.0
        # Where it last came to rest, and for how many ticks.
        self.place = Vector2(event.pos)
        self.still_ticks = 0
        self.is_on_picture = viewport.on_screen.collidepoint(event.pos)
        self.can_pinch = self.device == "touch" and viewport.area.collidepoint(event.pos)

    def move_to(self, position: Vector2) -> None:
        """Follow the pointer, and remember how far it has been from its start."""
        self.position = Vector2(position)
        self.farthest = max(self.farthest, self.position.distance_to(self.start))
        if self.position.distance_to(self.place) > RESTING:
            self.place, self.still_ticks = self.position, 0

    def start_again(self) -> None:
        """Measure from where the pointer is now."""
        self.start = self.position
        self.farthest = 0.0


class Fingers:
    """Takes in the events of all pointers, and gives out those of one, and pinches."""

    def __init__(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.presses: dict[int, Press] = {}
        # The press that the app is told of.
        self.leader: Press | None = None
        # Two fingers that may be about to pinch, or are pinching.
        self.pair: list[Press] = []
        self.is_pinching = False

    def handle(self, event: pygame.Event) -> list[pygame.Event]:
        """Return what the app should hear of one POINTER event."""
        if event.phase == "down":
            return self.land(event)
        press = self.presses.get(event.number)
        if press is None:
            is_hovering = self.leader is None and event.device != "touch"
            return [event] if is_hovering else []
        if event.phase == "leave":
            return [event]
        press.move_to(event.pos)
        if event.phase == "move":
            return [event] if press is self.leader else []
        return self.lift(event, press)

    def land(self, event: pygame.Event) -> list[pygame.Event]:
        """Let a new press lead, unless another is drawing."""
        # A release can go missing, and then the same pointer lands twice.
        before = self.presses.pop(event.number, None)
        if before is self.leader:
            self.leader = None
        if before in self.pair:
            self.end_pair()
        self.notice_grip()
        press = Press(event, self.viewport)
        self.find_partner(press)
        self.presses[event.number] = press
        if self.is_pinching:
            return []
        if self.leader is None:
            self.leader = press
            return [event]
        # A touch outside the picture may be a resting thumb, and one before a pen is a hand.
        is_resting = not self.leader.is_on_picture or press.device == "pen"
        if self.leader.device == "touch" and is_resting:
            self.leader = press
            return [pointer_event("cancel", event.pos), event]
        return []

    def notice_grip(self) -> None:
        """Take a finger that has lain still on the picture for a thumb that rests beside it."""
        for press in self.presses.values():
            if press.still_ticks >= GRIP_TICKS and press.farthest < DRAWING:
                press.is_on_picture = False

    def lift(self, event: pygame.Event, press: Press) -> list[pygame.Event]:
        """Forget a press. A pinch that was over within one tick still counts."""
        events = self.pinch()
        del self.presses[event.number]
        if press in self.pair:
            self.end_pair()
        if press is self.leader:
            self.leader = None
            events.append(event)
        return events

    def find_partner(self, press: Press) -> None:
        """Pair a new finger with the last one to land, unless a stroke is well under way."""
        is_drawing = self.leader and (not self.leader.can_pinch or self.leader.farthest > DRAWING)
        if self.is_pinching or not press.can_pinch or is_drawing:
            return
        for other in self.presses.values():
            if other.can_pinch:
                other.start_again()
                self.pair = [other, press]

    def end_pair(self) -> None:
        """Let a pair of fingers go. The one that stays down does not start to draw."""
        self.pair = []
        self.is_pinching = False

    def tick(self) -> list[pygame.Event]:
        """Count a tick, by when every finger has had its say, and return any pinch."""
        for press in self.presses.values():
            press.still_ticks += 1
        return self.pinch()

    def pinch(self) -> list[pygame.Event]:
        """Return what the pair has done."""
        if not self.pair:
            return []
        one, other = self.pair
        events = []
        if not self.is_pinching and self.starts_pinch(one, other):
            self.is_pinching = True
            self.leader = None
            events.append(pointer_event("cancel", one.position))
        if not self.is_pinching:
            if max(one.farthest, other.farthest) > DRAWING:
                self.end_pair()
        elif one.farthest or other.farthest:
            gap_before = max(1, one.start.distance_to(other.start))
            factor = max(1, one.position.distance_to(other.position)) / gap_before
            centre = (one.start + other.start) / 2
            events.append(zoom_event(centre, factor, (one.position + other.position) / 2 - centre))
            one.start_again()
            other.start_again()
        return events

    def starts_pinch(self, one: Press, other: Press) -> bool:
        """Tell whether two fingers are closing or parting, or are sliding a zoomed picture."""
        both_move = one.farthest > RESTING and other.farthest > RESTING
        if both_move and self.viewport.zoom > 1:
            return True
        change = one.position.distance_to(other.position) - one.start.distance_to(other.start)
        both_on_picture = one.is_on_picture and other.is_on_picture
        return abs(change) > PINCH and (both_move or both_on_picture)
