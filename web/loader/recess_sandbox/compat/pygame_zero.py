"""Runs a Pygame Zero program that does not start itself, as Mu, Thonny and `pgzrun` do."""

import re
import sys
from importlib import import_module
from importlib.util import find_spec
from types import CodeType

from recess_loader.failure import RecessFault
from recess_sandbox import packs

HOOK = re.compile(rb"^def (draw|update|on_(?:key|mouse)_\w+)\s*\(", re.MULTILINE)
ZERO_WORDS = re.compile(
    rb"pgz|\b(WIDTH|HEIGHT|TITLE|Actor)\b|\b(screen|keyboard|keys|mouse|sounds|music|tone|clock)\."
)
STARTS_ITSELF = re.compile(
    rb"^[^#\n]*(pgzrun\.go\b|\bevent\.(get|poll|wait)\b)|^go\(", re.MULTILINE
)


def wants(source: bytes) -> bool:
    """Tell whether a program leaves it to Pygame Zero to call its functions."""
    hooks = HOOK.findall(source)
    if not hooks or not ZERO_WORDS.search(source) or STARTS_ITSELF.search(source):
        return False
    # A program with a loop of its own calls `draw` itself.
    calls = (re.search(rb"^(?!def )[^#\n]*(?<![\w.])%b\(" % hook, source, re.M) for hook in hooks)
    return not all(calls)


def run(code: CodeType) -> None:
    """Run the code as `__main__`, and then the game's loop."""
    if not find_spec("pgzero") and not packs.fetch("pgzero"):
        raise RecessFault(
            "Could not get Pygame Zero. Check the connection, or try a newer browser."
        )
    # This makes `import pgzrun` do nothing.
    vars(sys)["_pgzrun"] = True
    runner, main = import_module("pgzero.runner"), sys.modules["__main__"]
    runner.prepare_mod(main)
    exec(code, vars(main))
    runner.run_mod(main)
