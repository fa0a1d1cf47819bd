"""Where everything is: in the usual 800×600 window, or filling a phone."""

import math
from collections.abc import Iterable

from pygame import Rect

from recess.kit import HEIGHT, WIDTH
from recess.paint.rules import ACTION, BACKGROUND, COLOUR, FEATURES, SIZE, TOOL, WEIGHT, Button

# Chosen for feel. Cells touch, so that no tap falls between two of them.
SWATCH = 48, 52
CELL = 60, 58

# The smallest button that suits a finger, in the page's pixels.
FINGER = 40
# A phone's layout, in the canvas's pixels. It has five rows of buttons, eight to a row.
ROWS = 5
COLUMNS = 8
GAP = 8
HEADING = 32
BUBBLE = 66
# Height to spare makes a cell up to this many times as tall as it is wide.
STRETCH = 1.15
# The height of the bubble and the headings, and upright all the height that is not buttons.
WORDS = BUBBLE + 3 * HEADING + 4 * GAP
REST = SIZE[1] + GAP + WORDS
# Sideways, larger buttons may shrink the picture to this share of its usual size, and no further.
LEAST_SHARE = 0.8


class Layout:
    """The usual window: colours on top, other options on the left, and actions below."""

    def __init__(self, actions: list[str]) -> None:
        self.size = WIDTH, HEIGHT
        # How much larger than usual the icons and words are.
        self.scale = 1.0
        self.area = Rect((150, 92), SIZE)
        self.trays = [Rect(6, 4, 788, 79), Rect(6, 88, 132, 507)]
        self.options = {
            COLOUR: lay_out(COLOUR, FEATURES[COLOUR], Rect((16, 27), SWATCH), columns=16),
            TOOL: lay_out(TOOL, FEATURES[TOOL], Rect((12, 114), CELL), columns=2),
            WEIGHT: lay_out(WEIGHT, FEATURES[WEIGHT], Rect((12, 321), CELL), columns=2),
            BACKGROUND: lay_out(BACKGROUND, FEATURES[BACKGROUND], Rect((12, 470), CELL), columns=2),
        }
        self.actions = lay_out(ACTION, actions, Rect((143, 540), CELL), columns=len(actions))
        left = self.actions[-1].area.right + 6
        self.bubble = Rect(left, 542, 750 - left, 54)

    @property
    def buttons(self) -> list[Button]:
        """List the options, and then the actions."""
        buttons = []
        for options in self.options.values():
            buttons += options
        return buttons + self.actions


class PhoneLayout(Layout):
    """A canvas of the same shape as its room, with five rows of buttons that suit a finger."""

    def place_buttons(self, actions: list[str], panel: Rect, row: int) -> None:
        """Fill a part of the canvas from its foot: the palette, the actions, and the bubble."""
        left, width = panel.left, panel.width
        tray = Rect(left, 0, width, 3 * HEADING + 4 * row + GAP).move_to(bottom=panel.bottom)
        # Its foot is off the screen, and so is each side that is at the screen's edge.
        start = left if left > 0 else -20
        self.trays = [Rect(start, tray.top, panel.right + 20 - start, tray.height + 20)]
        self.actions = spread(ACTION, actions, Rect(left, tray.top - GAP - row, width, row))
        self.bubble = Rect(left + GAP, self.actions[0].area.top - GAP - BUBBLE, width - 88, BUBBLE)

        swatch = Rect(left, tray.top + HEADING, width // COLUMNS, row)
        tools = Rect(left, swatch.top + 2 * row + HEADING, width, row)
        weights = Rect(left, tools.bottom + HEADING, width // 2, row)
        self.options = {
            COLOUR: lay_out(COLOUR, FEATURES[COLOUR], swatch, COLUMNS),
            TOOL: spread(TOOL, FEATURES[TOOL], tools),
            WEIGHT: spread(WEIGHT, FEATURES[WEIGHT], weights),
            BACKGROUND: spread(BACKGROUND, FEATURES[BACKGROUND], weights.move(weights.width, 0)),
        }


class UprightLayout(PhoneLayout):
    """The picture on top, and the palette by the thumbs."""

    def __init__(self, actions: list[str], room: tuple[int, int]) -> None:
        width, height = self.size = upright_size(room)
        self.scale = 1.5
        row = min(round(STRETCH * width / COLUMNS), (height - REST) // ROWS)
        self.place_buttons(actions, Rect(0, 0, width, height), row)
        self.area = Rect(GAP, GAP, width - 2 * GAP, self.bubble.top - 2 * GAP)


class SidewaysLayout(PhoneLayout):
    """The picture on the left, and the palette on the right."""

    def __init__(self, actions: list[str], size: tuple[int, int], cell: int) -> None:
        width, height = self.size = size
        self.scale = min(1.5, cell / CELL[1])
        panel = Rect(0, 0, COLUMNS * cell, height).move_to(right=width)
        self.place_buttons(actions, panel, min(round(STRETCH * cell), (height - WORDS) // ROWS))
        self.area = Rect(GAP, GAP, panel.left - 2 * GAP, height - 2 * GAP)


def choose(actions: list[str], room: tuple[int, int]) -> Layout:
    """Return the usual layout, unless the room is a phone's and would shrink it too far."""
    width, height = room
    is_narrow = SWATCH[0] * width / WIDTH < FINGER
    is_tall_enough = height > width and height >= 2 * ROWS * FINGER
    if width >= 4 * FINGER and is_narrow and is_tall_enough:
        return UprightLayout(actions, room)
    if ROWS * FINGER < height < min(width, SIZE[1]):
        return sideways(actions, room)
    return Layout(actions)


def sideways(actions: list[str], room: tuple[int, int]) -> Layout:
    """Try wider and wider canvases, until one holds the picture beside buttons for a finger."""
    room_width, room_height = room
    usual_scale = min(room_width / WIDTH, room_height / HEIGHT)
    for width in range(WIDTH, round(room_width / usual_scale / LEAST_SHARE), GAP):
        height = width * room_height // room_width
        cell = max(CELL[0], math.ceil(FINGER * width / room_width))
        is_wide_enough = width >= SIZE[0] + 2 * GAP + COLUMNS * cell
        if is_wide_enough and height >= ROWS * cell + WORDS:
            return SidewaysLayout(actions, (width, height), cell)
    return Layout(actions)


def upright_size(room: tuple[int, int]) -> tuple[int, int]:
    """Return the smallest canvas that holds the whole picture, and buttons that suit a finger."""
    room_width, room_height = room
    # Page pixels to a canvas pixel: what the width allows, and what the height allows.
    by_width = room_width / (SIZE[0] + 2 * GAP)
    by_height = (room_height - ROWS * (FINGER + 1)) / REST
    width = COLUMNS * math.ceil(round(room_width / min(by_width, by_height)) / COLUMNS)
    return width, width * room_height // room_width


def lay_out(feature: str, names: Iterable[str], first: Rect, columns: int) -> list[Button]:
    """Put a feature's buttons in rows, starting with the `first` cell."""
    buttons = []
    for index, name in enumerate(names):
        row = index // columns
        column = index % columns
        buttons.append(Button(feature, name, first.move(column * first.width, row * first.height)))
    return buttons


def spread(feature: str, names: list[str], row: Rect) -> list[Button]:
    """Share one row equally among some buttons."""
    first = Rect(row.topleft, (row.width // len(names), row.height))
    return lay_out(feature, names, first, len(names))
