"""As much of tkinter as Python's own turtle.py needs, on pygame's display, clock and events.

It is in the pack that has turtle.py, and is imported afresh with it for each run.
"""

from recess_sandbox.tk.canvas import Canvas
from recess_sandbox.tk.values import PhotoImage, TclError
from recess_sandbox.tk.widgets import Frame, Scrollbar, Tk, mainloop

NAMES: dict[str, object] = {
    **{each.__name__: each for each in (Canvas, Frame, PhotoImage, Scrollbar, TclError, Tk)},
    **{word.upper(): word for word in ("round", "sunken", "horizontal", "both")},
    "mainloop": mainloop,
}

# Errors then name these as a desktop's do.
for each in Canvas, Frame, PhotoImage, Scrollbar, TclError, Tk:
    each.__module__ = "tkinter"
