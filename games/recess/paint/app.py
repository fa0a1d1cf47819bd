"""Joins the palette and the picture to the pointer and the keys."""

from functools import partial

import pygame
from pygame import Vector2

from recess.kit import About, Sounds, Store, Window, keys, text
from recess.kit.debounce import DOUBLE_CLICK
from recess.kit.host import host
from recess.paint import draw, layout, page, rules
from recess.paint.document import Document
from recess.paint.fill import fill
from recess.paint.inputs import pointer, shortcuts
from recess.paint.inputs.fingers import Fingers
from recess.paint.rules import ACTION, BACKGROUND, COLOUR, TOOL, WEIGHT, Button
from recess.paint.storage import files, formats
from recess.paint.stroke import Stroke, draw_in_canvas, white_dots
from recess.paint.viewport import Viewport

ABOUT = About(
    name="paint",
    title="Doodlebox",
    goal="Paint a picture with a mouse, a pen or a finger. It is still there when you come back.",
    controls=(
        ("B E L R O F", "Brush, eraser, line, rectangle, oval, fill"),
        ("1 2 3 4", "Stroke weight"),
        ("C G", "Next colour, next background"),
        ("← ↑ → ↓ Enter", "Move round the palette and choose"),
        ("Ctrl+Z Ctrl+Y", "Undo, redo"),
        ("Ctrl+S Ctrl+O Delete", "Save, open, clear"),
    ),
    opens_files=True,
)

HINTS = {
    "brush": "Drag to paint. Tap for a dot.",
    "eraser": "Drag to rub out. The background shows through.",
    "line": "Drag from one end of the line to the other.",
    "rectangle": "Drag from one corner to the opposite one.",
    "ellipse": "Drag across. A square drag makes a circle.",
    "fill": "Tap a patch to flood it with colour.",
}
# A press soon after the last, and this near it, is the second half of a double click.
DOUBLE_CLICK_SLACK = 40
LEAVING = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.QUIT)


class Paint:
    """The whole app: it handles input, updates and draws."""

    def __init__(self, window: Window) -> None:
        self.window = window
        # Nothing here moves by itself, so a frame is drawn only after an event.
        window.resting = True
        self.sounds = Sounds(window, ABOUT.name)
        self.store = Store(ABOUT.name)
        self.document = Document(window, self.sounds)
        self.picture = self.document.picture
        self.choices = {feature: self.recall(feature) for feature in (COLOUR, WEIGHT, TOOL)}
        self.stroke: Stroke | None = None
        self.pointer: Vector2 | None = None
        # The action that the pointer is held down on, and the button that the keyboard is on.
        self.held: Button | None = None
        self.focus: Button | None = None
        # Where the last press on an action was, what it pressed, and the ticks since.
        self.last_press = Vector2(), ""
        self.since_press = DOUBLE_CLICK
        self.repeater = shortcuts.Repeater()
        self.layout = layout.Layout(self.document.actions())
        self.viewport = Viewport(self.layout.area, self.document.frame)
        self.fingers = Fingers(self.viewport)
        self.arrange()
        for width in rules.WEIGHTS.values():
            # partial() makes a function that will call white_dots(width) later.
            window.later(partial(white_dots, width))
        pointer.connect()
        files.connect(formats.MOST_BYTES)
        window.watch(self.state)

    def recall(self, feature: str) -> str:
        """Return what was chosen for a feature last time, or else the first choice."""
        name = "" if self.document.is_sprite else self.store.get(feature, "")
        return name if name in rules.FEATURES[feature] else rules.first_choice(feature)

    # A property is read like a value, as self.chosen, with no brackets.
    @property
    def chosen(self) -> dict[str, str]:
        """Name the chosen option of every feature. The background is part of the picture."""
        chosen = dict(self.choices)
        chosen[BACKGROUND] = self.picture.background
        return chosen

    def arrange(self) -> None:
        """Lay everything out, for the room that the page has and the actions that there are."""
        before = self.layout
        self.layout = layout.choose(self.document.actions(), page.room())
        text.set_smallest(self.layout.smallest_text)
        self.window.needs_drawing = True
        if self.layout.buttons != before.buttons:
            self.held = None
        if self.focus:
            same = rules.find(self.layout.buttons, self.focus.feature, self.focus.name)
            self.focus = same or self.layout.actions[-1]
        if self.layout.size != before.size:
            # The picture has moved from under the pointer, so going on would draw a stray line.
            self.finish_stroke()
            self.pointer = None
            self.viewport = Viewport(self.layout.area, self.document.frame)
            self.fingers = Fingers(self.viewport)
            self.window.screen = pygame.display.set_mode(self.layout.size)

    def follow_actions(self) -> None:
        """Change the row of actions when the shelf appears, opens or closes."""
        if self.document.actions() != [button.name for button in self.layout.actions]:
            self.arrange()
            if self.document.shelf:
                self.viewport.show_all()

    def handle_input(self, event: pygame.Event) -> None:
        """Act on one event."""
        event = pointer.translate(files.translate(event))
        offer = files.offered(event)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) or event.type in LEAVING:
            self.repeater.stop()
        if event.type == pointer.POINTER:
            self.handle_gestures(self.fingers.handle(event))
        elif event.type == pointer.ZOOM:
            self.zoom(event.factor, event.pos, event.shift)
        elif event.type == pygame.KEYDOWN:
            self.handle_key(event)
        elif event.type in LEAVING or page.says(event, "leaving"):
            self.leave(is_closing=event.type == pygame.QUIT)
        elif event.type == pygame.WINDOWFOCUSGAINED or page.says(event, "stored"):
            self.document.look_at_storage(drawing=self.stroke is not None)
        elif page.says(event, "room"):
            self.arrange()
        elif offer:
            self.document.open(offer)
        elif event.type == files.DECODED:
            self.finish_stroke()
            self.document.place(event.name, event.image)
        self.follow_actions()

    def handle_gestures(self, events: list[pygame.Event]) -> None:
        """Act on what the fingers turn out to mean."""
        for event in events:
            if event.type == pointer.ZOOM:
                self.zoom(event.factor, event.pos, event.shift)
            else:
                self.handle_pointer(event.phase, event.pos, event.device == "touch")

    def handle_pointer(self, phase: str, position: Vector2, touch: bool) -> None:
        """Follow the mouse, the pen or the finger that draws."""
        is_gone = phase in ("leave", "cancel") or (touch and phase == "up")
        self.pointer = None if is_gone else position
        pointer.show_crosshair(self.stroke is not None or self.can_draw_at(position))
        if phase == "down":
            self.press(position)
        elif phase == "cancel":
            self.cancel_stroke()
        elif self.stroke and phase != "leave":
            self.stroke.points.append(self.viewport.to_picture(position))
        if phase == "up":
            self.release(position)

    def can_draw_at(self, position: Vector2) -> bool:
        """Tell whether a place on the screen is in the sub-canvas."""
        return self.document.shelf is None and self.viewport.on_screen.collidepoint(position)

    def press(self, position: Vector2) -> None:
        """Start to draw if the press is in the sub-canvas, or else try the palette."""
        self.finish_stroke()
        self.focus = None
        self.held = None
        button = rules.check_palette_click(self.layout.buttons, position)
        if self.can_draw_at(position):
            self.start_stroke(self.viewport.to_picture(position))
        elif button and button.feature == ACTION:
            self.hold(button, position)
        elif button:
            self.use(button.feature, button.name)

    def hold(self, button: Button, position: Vector2) -> None:
        """Hold an action down, unless it has come under a double click in place of another."""
        place, name = self.last_press
        is_near = position.distance_to(place) < DOUBLE_CLICK_SLACK
        if self.since_press >= DOUBLE_CLICK or not is_near or button.name == name:
            self.held = button
            self.last_press = position, button.name
        self.since_press = 0

    def release(self, position: Vector2) -> None:
        """End a stroke, wherever the pointer is. An action waits for this, as buttons do."""
        self.finish_stroke()
        held = self.held
        self.held = None
        if held and held.area.collidepoint(position):
            self.use(held.feature, held.name)

    def start_stroke(self, start: Vector2) -> None:
        """Begin to draw with the chosen options."""
        self.document.notice = None
        colour = rules.COLOURS[self.choices[COLOUR]]
        width = rules.WEIGHTS[self.choices[WEIGHT]]
        self.stroke = Stroke(self.picture, self.choices[TOOL], colour, width, start)
        # No ink goes where it cannot be seen.
        self.stroke.layer.set_clip(self.viewport.in_sight)

    def finish_stroke(self) -> None:
        """Make the stroke, if there is one, a step that can be undone."""
        if self.stroke is None:
            return
        # A fill waits until now, because its tap might have been the start of a pinch.
        if self.stroke.tool == "fill":
            fill(self.picture, self.stroke.points[0], self.stroke.colour, self.viewport.whole)
            self.sounds.play("fill")
        else:
            draw_in_canvas(self.picture, self.stroke)
        self.stroke = None
        self.document.add_step()

    def cancel_stroke(self) -> None:
        """Drop the stroke as if it had never begun."""
        self.stroke = None
        self.held = None
        self.picture.restore(self.document.history.present)

    def zoom(self, factor: float, centre: Vector2, shift: Vector2) -> None:
        """Zoom about a place on the screen, and slide the picture. A stroke holds it still."""
        if self.stroke is None:
            self.viewport.zoom_by(factor, centre)
            self.viewport.move(shift)
            self.window.needs_drawing = True

    def handle_key(self, event: pygame.Event) -> None:
        """Use a short cut, or move round the palette."""
        key = keys.pressed(event)
        meaning = shortcuts.meaning(event, self.chosen)
        if key == pygame.KSCAN_ESCAPE:
            self.focus = None
            self.cancel_stroke()
            self.document.close_shelf()
        elif key in shortcuts.ARROWS:
            self.move_focus(shortcuts.ARROWS[key])
        elif key in keys.CONFIRM and self.focus:
            self.use(self.focus.feature, self.focus.name)
        elif key in shortcuts.ZOOMS:
            centre = Vector2(self.viewport.area.center)
            if self.pointer is not None and self.can_draw_at(self.pointer):
                centre = self.pointer
            self.zoom(shortcuts.ZOOMS[key], centre, Vector2())
        elif meaning:
            feature, name = meaning
            self.use(feature, name)
            self.repeater.start(name)

    def move_focus(self, direction: tuple[int, int]) -> None:
        """Move the keyboard's mark. It first appears on the chosen colour."""
        if self.focus:
            self.focus = rules.neighbour(self.layout.buttons, self.focus, direction)
        else:
            self.focus = rules.find(self.layout.buttons, COLOUR, self.choices[COLOUR])
        if self.focus:
            host.announce(f"{self.focus.feature}: {self.focus.name}")

    def use(self, feature: str, name: str) -> None:
        """Choose an option, or carry out an action."""
        self.finish_stroke()
        self.document.notice = None
        if feature == ACTION:
            self.document.act(name)
        else:
            self.choose(feature, name)

    def choose(self, feature: str, name: str) -> None:
        """Make an option the chosen one of its feature."""
        self.document.close_shelf()
        if feature == BACKGROUND:
            self.picture.set_background(name)
            self.document.add_step()
        else:
            self.choices[feature] = name
            if not self.document.is_sprite:
                self.store.set(feature, name)
        self.sounds.play("pick")
        host.announce(f"{feature}: {name}, chosen")

    def update(self) -> None:
        """Advance by one tick: follow a pinch, repeat a held Undo, and store what is due."""
        self.handle_gestures(self.fingers.tick())
        self.since_press += 1
        if self.repeater.tick() and self.repeater.action not in self.document.idle_actions():
            self.use(ACTION, self.repeater.action)
            self.window.needs_drawing = True
        self.document.update(drawing=self.stroke is not None)
        self.follow_actions()

    def leave(self, is_closing: bool) -> None:
        """Let go of everything, and store the picture at once."""
        self.held = None
        self.pointer = None
        self.fingers = Fingers(self.viewport)
        self.finish_stroke()
        self.document.leave(is_closing)

    def message(self) -> draw.Notice:
        """Return the latest notice, or else a standing warning, or else a hint."""
        if self.document.notice:
            return self.document.notice
        if self.document.shelf:
            return draw.Notice(self.document.shelf.caption(), self.document.shelf.is_asking)
        if self.document.is_failing:
            return draw.Notice(self.document.storage_warning(), alarm=True)
        if self.viewport.zoom > self.viewport.least_zoom:
            how = "Two fingers move it." if self.window.has_touch else "0 shows it all."
            return draw.Notice(f"Zoomed to {self.viewport.zoom:.0%}. {how}")
        hint = HINTS.get(self.choices[TOOL], "")
        if self.window.has_touch:
            hint += " Pinch to zoom."
        return draw.Notice(hint)

    def draw(self, screen: pygame.Surface) -> None:
        """Draw one frame. However many points came since the last, a stroke is drawn once."""
        if self.stroke and self.stroke.tool != "fill":
            draw_in_canvas(self.picture, self.stroke)
        shown = self.document.shelf.picture if self.document.shelf else self.picture
        draw.draw_desk(screen, self.layout)
        draw.draw_picture(screen, self.viewport, shown.view)
        if self.focus:
            draw.draw_focus(screen, self.focus)
        draw.draw_palette(screen, self.layout, self.chosen)
        draw.draw_actions(screen, self.layout, self.document.idle_actions(), self.held)
        draw.draw_notice(screen, self.layout, self.message())
        if self.pointer is not None and self.can_draw_at(self.pointer):
            draw.draw_brush(screen, self.viewport, self.pointer, self.chosen)

    def state(self) -> dict[str, object]:
        """Describe the app to the page and to tests. `area` is given by its top left corner."""
        area = self.viewport.on_screen
        options = []
        for button in self.layout.buttons:
            if button.feature != ACTION:
                option = locate(button)
                option["chosen"] = self.chosen[button.feature] == button.name
                options.append(option)
        return {
            "app": ABOUT.name,
            "area": {"x": area.x, "y": area.y, "width": area.width, "height": area.height},
            "zoom": self.viewport.zoom,
            "options": options,
            "actions": [locate(button) for button in self.layout.actions],
            "focus": locate(self.focus) if self.focus else None,
            "drawing": self.stroke is not None,
            "notice": self.message().words,
            "undo": {
                "steps": self.document.history.steps_back,
                "bytes": self.document.history.size,
            },
        }


def locate(button: Button) -> dict[str, object]:
    """Describe a button for `state()`: what it is, its centre and its size."""
    return {
        "feature": button.feature,
        "name": button.name,
        "x": button.area.centerx,
        "y": button.area.centery,
        "width": button.area.width,
        "height": button.area.height,
    }
