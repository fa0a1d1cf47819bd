"""turtle in the sandbox against turtle on real Tk, in the CPython that the build installs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from recess_web import versions
from recess_web.support import toolchain
from support.checking import check_with

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Xvfb needs Linux")

PLAYER = Path(__file__).with_name("demos.py")
# With 100000, every demo that has an end reaches it, which takes minutes.
UPDATES = int(os.environ.get("RECESS_TURTLE_UPDATES", "60"))
COMPARES = """from os.path import commonprefix
game.run.patience = 80
ours, real = "\\n".join((yield from game.finish()).lines), {real!r}
at = max(0, len(commonprefix([ours, real])) - 150)
if ours != real:
    demo = real[: at + 150].split("\\n")[-1][:20]
    raise Unsure(repr((demo, ours[at:][:300], real[at:][:300])))"""


@pytest.fixture(scope="module")
def on_tk():
    """Runs Python on a screen of the size that the stand-in says it has."""
    screen = "-screen", "0", "1600x800x24", "-nolisten", "tcp", "-noreset"
    with subprocess.Popen(["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE) as server:
        env = {"DISPLAY": f":{int(server.stdout.readline())}", "PYTHONPATH": str(demos_folder())}
        python = toolchain.program(toolchain.base(), "python")
        yield lambda *words: subprocess.check_output([python, "-B", *words], env=env, text=True)
        server.terminate()


def demos_folder():
    return toolchain.base() / f"lib/python{versions.PYTHON}/turtledemo"


def assert_prints(real, program, **files):
    result = check_with(COMPARES.format(real=real.strip()), program, **files)
    assert result.result == "pass", result.message


def test_every_demo_leaves_the_same_items_on_its_canvas(on_tk):
    files = {file.name: file.read_bytes() for file in sorted(demos_folder().glob("[a-z]*.py"))}
    names = [name.removesuffix(".py") for name in files]
    real = on_tk(PLAYER, str(UPDATES), *names)
    assert real.count("\ncanvas ") >= len(names) >= 19
    program = f"import demos\ndemos.main({names}, {UPDATES})"
    assert_prints(real, program, **files, **{"demos.py": PLAYER.read_bytes()})


def test_colours_and_complaints_are_tks(on_tk):
    program = """
import turtle
for name in "green", "Gray", "maroon", "purple", "light blue", "DarkOrange3", "lime", "#f80":
    print([each >> 8 for each in turtle.getcanvas().winfo_rgb(name)])
for code in '''color("rde"); pensize("thick") or fd(1); pensize(1) or onkey(print, "up")
onkey(print, "Space"); onkey(print, "plus"); bgpic("sky.gif"); ontimer(print, 0.5)
write("a", font=("Arial", "bold")); write("a", font=("Arial", 9, "big")); write("a", font="Arial 9")
print(window_width(), window_height()); bye() or fd(1)'''.replace("\\n", "; ").split("; "):
    try:
        exec(code, vars(turtle))
    except Exception as error:
        print(code, repr(error))
"""
    assert_prints(on_tk("-c", program), program)
