"""Where everything is: in the usual 800×600 window, or filling a phone."""

import math
from collections.abc import Iterable

import pygame
from pygame import FRect, Rect

from recess.kit import HEIGHT, WIDTH
from recess.paint.rules import ACTION, BACKGROUND, COLOUR, FEATURES, SIZE, TOOL, WEIGHT, Button

# Chosen for feel. Cells touch, so that no tap falls between two of them.
SWATCH = 48, 52
CELL = 60, 58

# A phone's layout, in the page's pixels: the smallest button and letter, and the other parts.
FINGER = 44
LETTER = 12
HEADING = 16
BUBBLE = 50
GAP = 4
# The palette has six columns where a phone held sideways has no room for eight.
WIDE, NARROW = 8, 6
# Height to spare makes a row this tall.
TALLEST_ROW = 56
# Beside the palette, the picture needs room for the six actions under it.
LEAST_BESIDE = 6 * FINGER
# The smallest words, an action's, are this large at a scale of 1.
ACTION_SIZE = 14


class Layout:
    """The usual window: colours on top, other options on the left, and actions below."""

    def __init__(self, actions: list[str]) -> None:
        self.size = WIDTH, HEIGHT
        # How much larger than usual the icons and words are.
        self.scale = 1.0
        self.smallest_text = 0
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
    """A canvas that fills its room: the palette is under the picture, or sideways beside it.

    The picture keeps its 640×440 pixels, so the less room it gets, the more pixels the canvas has.
    """

    def __init__(self, actions: list[str], room: tuple[int, int], columns: int) -> None:
        width, height = room
        is_upright = height > width
        rows, headings = (4, 3) if columns == WIDE else (6, 4)
        words = headings * HEADING
        if is_upright:
            spare = height - words - BUBBLE - 4 * GAP - width * SIZE[1] / SIZE[0]
            row = pygame.math.clamp(spare / (rows + 1), FINGER, TALLEST_ROW)
            tray = FRect(0, 0, width, words + rows * row).move_to(bottom=height)
            rest = FRect(0, 0, width, tray.top)
        else:
            row = min((height - words) / rows, TALLEST_ROW)
            tray = FRect(0, 0, columns * FINGER, height).move_to(right=width)
            rest = FRect(0, 0, tray.left, height)
        # The rest has the picture, the bubble and the actions, from the top down.
        picture = rest.width - 2 * GAP, rest.height - BUBBLE - row - 4 * GAP
        # A finger is then a whole number of the canvas's pixels, so rounding shrinks no button.
        finger = math.ceil(FINGER * max(SIZE[0] / picture[0], SIZE[1] / picture[1]))

        def pixels(length: float) -> int:
            """Turn the page's pixels into the canvas's."""
            return int(length * finger / FINGER)

        self.size = pixels(width), pixels(height)
        self.smallest_text = pixels(LETTER) + 1
        self.scale = self.smallest_text / ACTION_SIZE
        gap = pixels(GAP)
        self.area = Rect(gap, gap, max(SIZE[0], pixels(picture[0])), pixels(picture[1]) + 1)
        wide = self.area.width - 48 * self.scale
        self.bubble = Rect(gap, self.area.bottom + gap, wide, pixels(BUBBLE))
        below = Rect(0, self.bubble.bottom + gap, pixels(rest.width), pixels(row))
        self.actions = spread(ACTION, actions, below)
        panel = Rect(0, 0, pixels(tray.width), pixels(tray.height)).move_to(bottomright=self.size)
        # Its corners are off the screen, but for those that face the picture sideways.
        self.trays = [panel.inflate(40, 20).move(0, 10) if is_upright else panel.inflate(0, 40)]
        self.place_options(panel, columns, pixels(row), pixels(HEADING))

    def place_options(self, panel: Rect, columns: int, row: int, heading: int) -> None:
        """Fill the palette from its top. With eight columns, the last two features share a row."""
        swatch = Rect(panel.left, panel.top + heading, panel.width // columns, row)
        colours = lay_out(COLOUR, FEATURES[COLOUR], swatch, columns)
        tools = Rect(panel.left, colours[-1].area.bottom + heading, panel.width, row)
        weights = tools.move(0, row + heading)
        backgrounds = weights.move(0, row + heading)
        if columns == WIDE:
            weights.width //= 2
            backgrounds = weights.move(weights.width, 0)
        self.options = {
            COLOUR: colours,
            TOOL: spread(TOOL, FEATURES[TOOL], tools),
            WEIGHT: spread(WEIGHT, FEATURES[WEIGHT], weights),
            BACKGROUND: spread(BACKGROUND, FEATURES[BACKGROUND], backgrounds),
        }


def choose(actions: list[str], room: tuple[int, int]) -> Layout:
    """Return the usual layout, unless the room is a phone's and would shrink it too far."""
    width, height = room
    is_narrow = SWATCH[0] * width / WIDTH < FINGER
    if height > width >= NARROW * FINGER and is_narrow and height >= 10 * FINGER:
        return PhoneLayout(actions, room, WIDE)
    if height > SIZE[1] or width - NARROW * FINGER < LEAST_BESIDE:
        return Layout(actions)
    if height >= 6 * FINGER + 4 * HEADING:
        return PhoneLayout(actions, room, NARROW)
    if height >= 4 * FINGER + 3 * HEADING and width - WIDE * FINGER >= LEAST_BESIDE:
        return PhoneLayout(actions, room, WIDE)
    return Layout(actions)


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
