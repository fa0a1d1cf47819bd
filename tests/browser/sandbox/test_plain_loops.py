"""Programs that block, as they do on a desktop."""

import json

import pytest

from recess.kit import assets
from support.programs import DEEP, DEEP_ENDS
from support.sandbox import WINDOW

TUNE = {"tune.ogg": (assets.FOLDER / "shooter" / "win.ogg").read_bytes()}
NO_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
COUNTING = """
clock, frames = pygame.time.Clock(), 0
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN:
            print(frames)
    frames += 1
    pygame.display.update()
    pygame.display.update()
    clock.tick(RATE)
"""


def test_a_loop_deep_in_an_imported_module_takes_keys_and_draws(box):
    game = """
import pygame
class Game:
    def __init__(self, depth):
        sorted([1, 2], key=lambda _: self.go(depth))
    def go(self, depth):
        while depth == 0:
            pygame.display.get_surface().fill("green")
            pygame.display.flip()
            if any(event.type == pygame.KEYDOWN for event in pygame.event.get()):
                return print("key") or 0
        return self.go(depth - 1)
Game(5)
"""
    box.play("import game", {"game.py": game})
    assert box.tab.picture().getpixel((5, 5)) == (0, 255, 0)
    box.tab.keys.press("a")
    box.until_printed("key").tab.keys.press("a")
    assert box.output() == ["key", "key"]


@pytest.mark.parametrize("rate", [10, 60, 120])
def test_a_clock_keeps_its_rate_on_any_display(new_box, rate):
    box = new_box(by_hand=True).play(COUNTING.replace("RATE", str(rate)))
    tab = box.tab.frames(2)

    def count():
        box.page.evaluate("heard.length = 0")
        tab.keys.press("a")
        tab.frames(12, 120)
        return int(box.until_printed("\n").printed)

    for hertz in (50, 144):
        before = count()
        tab.frames(int(1.9 * hertz), hertz)
        assert count() - before == pytest.approx(2 * rate, abs=1 + rate / 30)


def test_every_kind_of_wait_lasts_and_the_ticks_start_at_nothing(new_box):
    box = new_box()
    program = """
        import time
        from pygame.time import get_ticks
        def busy(ms):
            end = get_ticks() + ms
            while get_ticks() < end:
                pass
        def timer(ms):
            pygame.time.set_timer(pygame.USEREVENT, ms, 1)
            while pygame.event.wait().type != pygame.USEREVENT:
                pass
        def nothing_comes(ms):
            while pygame.event.wait(ms).type != pygame.NOEVENT:
                pass
        for wait in (lambda ms: time.sleep(ms / 1000), pygame.time.wait, pygame.time.delay,
                     busy, timer, nothing_comes):
            before, real = get_ticks(), time.time()
            wait(60)
            print(get_ticks() - before >= 59 and time.time() - real > 0.055)
    """
    assert box.run(WINDOW + "if True:" + program) == ["True"] * 6
    # The program's clock starts with the program, and not with its Python.
    ticks = "import js, pygame\nprint(pygame.time.get_ticks() < js.performance.now() - js.started)"
    box.page.evaluate("sandbox.stop(), sandbox.prepare(), sandbox.whenPrepared()")
    box.tab.until("document.querySelectorAll('iframe').length === 1")
    spare = box.page.frames[-1]
    spare.evaluate(
        "const real = performance.now.bind(performance); performance.now = () => real() + 1e6"
    )
    spare.evaluate("self.started = performance.now() - 1")
    assert box.run(ticks) == ["True"]


def test_music_fades_and_pygame_can_quit_and_start_again(new_box):
    box = new_box()
    program = """
        pygame.display.flip()
        while pygame.event.wait().type != pygame.KEYDOWN:
            pass
        for size in (100, 200):
            pygame.mixer.music.load("tune.ogg")
            pygame.mixer.music.play(-1)
            pygame.mixer.music.fadeout(100)
            pygame.mixer.music.load("tune.ogg")
            channel = pygame.mixer.Sound("tune.ogg").play(maxtime=100)
            while channel.get_busy():
                pass
            pygame.quit()
            pygame.init()
            pygame.display.set_mode((size, 50)).fill("blue")
            pygame.display.get_surface().blit(pygame.Font(None, 20).render("Hi", 1, "red"))
            pygame.display.flip()
        print("again")
        while pygame.event.wait().type != pygame.KEYDOWN:
            pass
    """
    box.play(program, TUNE).tab.keys.press("a")
    picture = box.until_printed("again").tab.picture()
    assert (picture.size, picture.getpixel((190, 40))) == ((200, 50), (0, 0, 255))
    box.tab.keys.press("b")
    assert box.output() == ["again"]


def test_asyncio_runs_from_anywhere_and_more_than_once(box):
    program = """
        import asyncio, time
        async def twice(number):
            await asyncio.sleep(0)
            time.sleep(0.01)
            await asyncio.gather(asyncio.sleep(0.01), asyncio.sleep(0))
            return 2 * number
        class Menu:
            def choose(self):
                return [asyncio.run(twice(each)) for each in (1, 2)]
        time.sleep(0.01)
        print(Menu().choose())
        print(asyncio.get_event_loop().run_until_complete(twice(4)))
    """
    assert box.run(program) == ["[2, 4]", "8"]


def test_a_key_and_a_button_are_just_pressed_for_one_frame(box):
    box.play("""
        presses = []
        while len(presses) < 3:
            pygame.event.get()
            presses += ["down"] * pygame.key.get_just_pressed()[pygame.K_a]
            presses += ["up"] * pygame.key.get_just_released()[pygame.K_a]
            presses += ["click"] * pygame.mouse.get_just_pressed()[0]
            pygame.display.flip()
            pygame.time.wait(10)
        print(*presses)
    """).tab.keys.press("a")
    box.page.mouse.click(400, 300)
    assert box.output() == ["down up click"]


def test_input_asks_its_question_and_output_keeps_its_order(box):
    box.start("print('Hello', end='')\nprint(input('Who? ') + '!')\nexit()")
    assert (box.wait("question"), box.printed) == ("Who? ", "Hello")
    box.page.evaluate("sandbox.answer('Zoë')")
    assert box.output() == ["HelloZoë!"]


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "while True:\n    try:\n        while True: print('flood ' * 99)\n    except: pass",
        "import itertools; sum(itertools.count())",
    ],
    ids=["bare", "stubborn", "inside C"],
)
def test_an_endless_program_is_stopped_and_the_next_one_runs(box, loop):
    # The answer to a question sets the loop going, and a later message finds it there.
    box.start(f"input()\n{loop}").wait("question")
    box.page.evaluate("sandbox.answer('')")
    assert box.run("print('next')") == ["next"]
    assert box.page.locator("iframe").count() == 1


@pytest.mark.parametrize(
    ("program", "kind"),
    [
        ("def fall(n):\n    return fall(n + 1)\nfall(0)", "RecursionError"),
        ("class A:\n    def __init__(self): list(map(lambda _: A(), [1]))\nA()", "RecursionError"),
        ("import time\ndef fall(): time.sleep(0), fall()\nfall()", "RecursionError"),
        ("import os\nos.abort()", "Crash"),
        ("import sys\nsys.exit('No lives left')", "SystemExit"),
        ("size = 10**9\nhoard = [0] * size", "MemoryError"),
        ("hoard = []\nwhile True: hoard.append(bytearray(9999))", "MemoryError"),
        (
            "hoard = []\nwhile True: open(f'{len(hoard := hoard + [0])}', 'wb').truncate(10**7)",
            "OSError",
        ),
    ],
)
def test_every_way_of_dying_is_reported(box, program, kind):
    failure = box.start(program).wait("end")
    assert failure["kind"] == kind
    if kind.endswith("Error"):
        assert failure["places"][0] == {"file": "main.py", "line": 2}
    box.tab.errors.clear()


def test_no_depth_of_calls_or_of_data_ends_python(box):
    assert box.run(DEEP) == [DEEP_ENDS]


def test_a_students_own_module_wins_over_the_librarys_unless_windows_has_it_built_in(box):
    names = ["select", "copy", "string", "random", "bisect", "heapq", "json", "socket", "logging"]
    names += ["token", "math", "time"]
    program = f"print([name for name in {names} if not hasattr(__import__(name), 'MINE')])\n1 / 0"
    failure = box.start(program, {f"{name}.py": "MINE = 1" for name in names}).wait("end")
    assert (box.printed, failure["kind"]) == ("['math', 'time']\n", "ZeroDivisionError")


def test_each_run_has_a_fresh_python_and_other_random_numbers(box):
    program = "import random, sys\nprint(hasattr(sys, 'used'), random.random())\nsys.used = 1"
    lines = [box.run(program)[0].split() for _ in range(3)]
    assert [used for used, _ in lines] == ["False"] * 3 and len({dice for _, dice in lines}) == 3


def test_without_jspi_an_async_game_plays_and_a_plain_one_names_the_browsers(new_box):
    box = new_box(script=NO_JSPI)
    assert "Chrome or Edge 137" in box.start(WINDOW + COUNTING).wait("end")["message"]
    program = """
        import asyncio, json
        async def main():
            while not (keys := pygame.event.get(pygame.KEYDOWN)):
                pygame.display.flip()
                await asyncio.sleep(0)
            print(json.dumps(keys[0].unicode))
        asyncio.run(main())
    """
    box.play(program).tab.keys.press("k")
    assert json.loads(*box.output()) == "k"


def test_the_busy_signal_gives_no_way_inside_a_call_to_javascript(box):
    # Pyodide runs Python to convert each new kind of value. Here the signal lands in all of it.
    code = """
        import signal, sys, js
        depths = []
        def interrupt(frame, event, _):
            if event == "call":
                depths.append(frame.f_code.co_name)
                signal.raise_signal(signal.SIGUSR1)
        sys.setprofile(interrupt)
        values = [js.eval(f"new {kind}") for kind in ("Map", "Set", "Uint8Array(2)", "Array(3)")]
        values.append(js.eval("[1, 2]").map(lambda each, *_: 2 * each).to_py())
        sys.setprofile(None)
        print([len(each) for each in values], len(depths) > 2)
    """
    assert box.run(code) == ["[0, 0, 2, 3, 2] True"]
