"""Plays turtledemo's programs, and prints what each leaves on its canvases.

The same file runs on real Tk and in the sandbox. A demo is cut off after so many updates.
"""

import datetime
import importlib
import json
import random
import sys
import time
import turtle
from contextlib import suppress


class Enough(BaseException):
    pass


class Noon(datetime.datetime):
    now = today = classmethod(lambda cls: cls(2025, 1, 2, 12, 10, 40))


def describe(canvas, item):
    kind = canvas.type(item)
    # Tk closes each polygon by itself, and leaves out or keeps a last point that does so.
    numbers = [round(each + 0.0001, 1) + 0 for each in canvas.coords(item)]
    while kind == "polygon" and numbers[2:] and numbers[:2] == numbers[-2:]:
        del numbers[-2:]
    names = {"line": ["fill"], "polygon": ["fill", "outline"], "text": ["fill", "text"]}
    options = [canvas.itemcget(item, name) for name in names.get(kind, ())]
    width = kind in ("line", "polygon") and round(float(canvas.itemcget(item, "width")), 3)
    return [kind, numbers, *options, width]


def play(name, most_updates):
    importlib.reload(turtle)
    screens, updates = {}, []

    def update(screen):
        screens[screen] = updates.append(screen.cv.update_idletasks())
        if len(updates) > most_updates:
            raise Enough

    turtle.TurtleScreenBase._update, turtle.TurtleScreenBase._delay = update, lambda *_: None
    random.seed(1)
    if name == "clock":
        turtle.mode("logo")
    with suppress(Enough):
        importlib.import_module(name).main()
    for screen in screens:
        canvas = screen.cv
        items = [describe(canvas, item) for item in canvas.find_all()]
        print("canvas", json.dumps([name, canvas.cget("bg"), items]))
    canvas.winfo_toplevel().destroy()


def main(names, most_updates):
    time.sleep, datetime.datetime = lambda _: None, Noon
    for name in names:
        play(name, most_updates)


if __name__ == "__main__":
    main(sys.argv[2:], int(sys.argv[1]))
