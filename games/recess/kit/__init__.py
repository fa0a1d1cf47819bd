"""The box of tools that the apps share. README.md lists its public surface."""

from recess.kit import art, colours, keys, text
from recess.kit.about import About, Mode, Option, Scheme
from recess.kit.effects import Effects, ease_out
from recess.kit.input import Input
from recess.kit.menu import Item, Menu
from recess.kit.music import Music
from recess.kit.screens import Screens
from recess.kit.sound import Sounds
from recess.kit.storage import Store
from recess.kit.view import ScoredView
from recess.kit.window import Window
from recess.kit.world import HEIGHT, TICKS_PER_SECOND, WIDTH, Circle, Event, place

__all__ = [
    "HEIGHT",
    "TICKS_PER_SECOND",
    "WIDTH",
    "About",
    "Circle",
    "Effects",
    "Event",
    "Input",
    "Item",
    "Menu",
    "Mode",
    "Music",
    "Option",
    "Scheme",
    "ScoredView",
    "Screens",
    "Sounds",
    "Store",
    "Window",
    "art",
    "colours",
    "ease_out",
    "keys",
    "place",
    "text",
]
