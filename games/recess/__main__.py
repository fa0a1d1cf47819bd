"""The `recess` command: list the apps, play one in a desktop window, or do an assignment."""

import argparse
import asyncio
import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.metadata import entry_points

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from recess.catalogue import about, app_names
from recess.kit.host import Launch, host


def make_parser() -> argparse.ArgumentParser:
    """Describe the command's arguments."""
    parser = argparse.ArgumentParser(prog="recess", description="Play the Recess apps.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("list", help="list the apps").set_defaults(run=list_apps)
    play = commands.add_parser("play", help="play an app in a window")
    play.add_argument("app", help="a name from `recess list`")
    play.add_argument("--mode", help="choose classic or arcade on the title screen")
    play.add_argument("--seed", type=int, help="play the same game every time")
    play.add_argument("--debug", action="store_true", help="keep running without the focus")
    play.add_argument("--open", metavar="FILE", help="start paint with this PNG or JPEG")
    play.set_defaults(run=play_app)
    # The site's builder adds `check` and `start`, since checking needs its runtime.
    for each in entry_points(group="recess.commands"):
        each.load()(commands)
    return parser


def complaint(args: argparse.Namespace) -> str | None:
    """Say what is wrong with the arguments of `play`, if anything is."""
    if args.app not in app_names():
        return f"there is no app called {args.app!r}. Choose from: {', '.join(app_names())}."
    modes = about(args.app).modes
    if args.mode is not None and args.mode not in modes:
        remedy = f"Choose from: {', '.join(modes)}." if modes else "Leave out --mode."
        return f"{args.app} has no mode called {args.mode!r}. {remedy}"
    if args.open is not None and not about(args.app).opens_files:
        return f"{args.app} does not open files. Leave out --open."
    return None


def play_app(args: argparse.Namespace) -> None:
    """Run an app until its window closes."""
    if problem := complaint(args):
        sys.exit(f"recess: {problem}")
    if sys.platform == "linux" and not {"WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"} & set(os.environ):
        # Wayland cannot work here, and would print an error of its own if it were tried.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error as error:
        sys.exit(f"recess: cannot open a window ({error}). Run it from a desktop session.")
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        sys.exit("recess: there is no display to open a window on. Run it from a desktop session.")
    host.launch = Launch(mode=args.mode, seed=args.seed, debug=args.debug, file=args.open)
    with suppress(KeyboardInterrupt):
        asyncio.run(import_module(f"recess.{args.app}.main").main())


def list_apps(_: argparse.Namespace) -> None:
    """Print each app's name and goal."""
    for name in app_names():
        print(f"{name:<12}{about(name).title}: {about(name).goal}")


def main() -> None:
    """Run the command."""
    args = make_parser().parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
