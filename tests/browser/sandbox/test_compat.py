"""What beginners' programs take for granted on a Windows laptop."""

from recess_web.support import paths
from support.sandbox import WINDOW

THREADS = """
import _thread, queue, threading, time
from concurrent.futures import ThreadPoolExecutor

rung, results, clock = threading.Event(), queue.Queue(), pygame.Clock()
threading.Timer(0.05, rung.set).start()
while not rung.is_set():
    pygame.display.flip()
    clock.tick(60)

def spin():
    while rung.is_set():
        pass
    results.put("spun")

spinner = threading.Thread(target=spin)
spinner.start()
time.sleep(0.02)
print(spinner.is_alive(), rung.clear() or spinner.join() or results.get(), spinner.is_alive())

flag = []
_thread.start_new_thread(flag.append, (1,))
while not flag:
    pass
with ThreadPoolExecutor(2) as pool:
    print(list(pool.map(abs, [-1, -2, -3])), threading.Event().wait(0.01))

mine = threading.local()
mine.name = "main"
for _ in range(300):
    thread = threading.Thread(target=lambda: flag.append(hasattr(mine, "name")))
    thread.start()
    thread.join()
print(flag.count(False))
threading.Thread(target=time.sleep, args=(999,), daemon=True).start()
threading.Timer(0.05, print, ["last"]).start()
"""
MENU = """
import os, subprocess, sys, state
font, state.score = pygame.Font(None, 20), 5
subprocess.check_call([sys.executable, "-m", "pip", "install", "pygame"])
print(os.system("python Level.py one"), subprocess.run(["python", "level.py", "two"]).returncode)
screen.blit(font.render("a", True, "red"), (0, 0))
print(screen.size, state.score, sys.argv[1:])
if not sys.argv[1:]:
    os.execl(sys.executable, sys.executable, *sys.argv, "again")
try:
    os._exit(0)
except BaseException:
    print("caught")
"""
LEVEL = """
import sys, pygame, state
pygame.init()
pygame.display.set_mode((40, 40))
print(__name__, sys.argv[1], state.score)
pygame.quit()
if sys.argv[1] == "two":
    sys.exit(3)
while True:
    pygame.event.get()
"""


def test_threads_take_turns_and_the_program_waits_for_those_that_are_not_daemons(box):
    assert box.run(WINDOW + THREADS) == ["True spun False", "[1, 2, 3] False", "300", "last"]


def test_a_menu_starts_its_games_as_programs_and_starts_itself_again(box):
    once = ["__main__ one 0", "__main__ two 0", "0 3"]
    lines = box.run(WINDOW + MENU, {"level.py": LEVEL, "state.py": "score = 0"})
    assert lines == [*once, "(320, 240) 5 []", *once, "(320, 240) 5 ['again']"]


def test_imports_work_as_in_the_student_s_editor(box):
    code = """
from asyncio.windows_events import NULL
from asyncio.windows_utils import pipe
from asyncore import loop
from chunk import SIZE
from msilib.schema import Font
from turtle import width
import ctypes, msvcrt, random, subprocess
import Player, enemy
from src.player import NAME
ctypes.windll.user32.SetProcessDPIAware()
print(NULL + SIZE, NAME, Player.NAME, enemy.NAME, ctypes.c_int(1).value, subprocess._mswindows)
print(random.randint(4, 8 / 2), random.sample({1}, 1), ctypes.windll.user32.GetSystemMetrics(1) > 0)
"""
    files = {"src/go.py": code, "src/player.py": "NAME = 'p'", "src/Enemy.PY": "NAME = 'e'"}
    files["chunk.py"] = "SIZE = 16"
    assert box.run("", files, entry="src/go.py") == ["16 p p e 1 False", "4 [1] True"]


def test_the_keys_can_be_looped_over_as_in_the_original_pygame(new_box):
    box = new_box()
    box.play("""
        while not any(keys := pygame.key.get_pressed()):
            pygame.event.pump()
            pygame.display.flip()
            pygame.time.wait(5)
        print(keys[pygame.K_LEFT], keys[pygame.K_a], sum(keys))
    """).tab.keys.down("ArrowLeft")
    assert box.output() == ["True False 1"]


def test_folders_fonts_and_variables_are_as_on_windows(box):
    code = r"""
        import os, pygame, shelve
        os.chdir(r"C:\Users\sam\Desktop\My Game")
        print(*os.listdir("run"), os.listdir("saves"), os.path.exists("/Users/sam/a/run/2.png"))
        os.environ.update(SDL_VIDEODRIVER="windib", SDL_AUDIODRIVER="directsound")
        print(pygame.init()[1], pygame.Font("C:/Windows/Fonts/arial.ttf", 20).point_size)
        file = os.path.join(os.getenv("APPDATA"), os.getlogin())
        shelve.open(file)["best"] = [1]
        print(dict(shelve.open(file)), shelve.open("old")["best"], os.get_terminal_size().columns)
    """
    files = {f"run/{name}.png": "" for name in ("b", "2", "C", "10", "a")} | {"saves/": ""}
    files["old.shelf"] = (paths.TESTS / "samples" / "shelf-v1.json").read_bytes()
    expected = ["10.png 2.png a.png b.png C.png [] True", "0 20", "{'best': [1]} 812 80"]
    assert box.run(code, files) == expected


def test_message_boxes_are_asked_in_the_page_and_what_cannot_work_says_why(box):
    box.start("""
        import socket, subprocess, tkinter as tk, winsound
        from tkinter import simpledialog
        tk.Tk().withdraw()
        winsound.Beep(440, 10)
        print(simpledialog.askinteger("Game", "How many?") + 1)
        for call in tk.Label, socket.socket().bind, subprocess.run, __import__:
            try:
                call("scipy")
            except Exception as error:
                print(error)
    """)
    assert box.wait("question") == "Game: How many? "
    box.page.evaluate("sandbox.answer('7')")
    expected = (
        "8",
        "so no Label",
        "cannot open sockets",
        "another program",
        "scipy",
    )
    for words, line in zip(expected, box.output(), strict=True):
        assert words in line
