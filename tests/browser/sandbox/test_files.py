"""Paths as Windows takes them, and what a game stores."""

import io
import json

from PIL import Image

from recess_web.support import paths

COUNT = """
    import os, platform
    storage = platform.window.localStorage
    runs = int(open("Scores\\\\best.txt").read()) if os.path.exists("scores") else 0
    print(runs, storage.getItem("runs"))
    os.makedirs("scores", exist_ok=True)
    open("scores/best.txt", "w").write(str(runs + 1))
    storage.setItem("runs", runs + 1)
"""


def png():
    file = io.BytesIO()
    Image.new("RGB", (3, 2)).save(file, "png")
    return file.getvalue()


def test_backslashes_capitals_and_the_laptops_own_folders_find_the_file(box):
    program = r"""
        import glob, os, pathlib, pygame
        for path in ("art\\hero.png", "ART/HERO.PNG", ".\\Art\\..\\art\\Hero.png",
                     "C:\\Users\\sam\\game\\art\\hero.png", pathlib.Path("ART", "hero.png"),
                     os.path.dirname(__file__) + "\\art\\hero.png"):
            print(pygame.image.load(path).get_size(), os.path.isfile(path))
        print(os.listdir("ART\\"), len(glob.glob("art\\*.png")))
        print(open("Words.TXT").read(), os.path.exists("art\\villain.png"))
    """
    lines = box.run(program, {"Art/Hero.png": png(), "words.txt": "café".encode("cp1252")})
    assert lines == [*["(3, 2) True"] * 6, "['Hero.png'] 1", "café False"]


def test_files_and_items_are_there_at_the_next_visit_for_that_game_alone(new_box):
    box = new_box()
    assert box.run(COUNT, storage="one") == ["0 None"]
    assert box.run(COUNT, storage="two") == ["0 None"]
    box.page.reload()
    assert box.run(COUNT, storage="one") == ["1 1"]
    box.page.evaluate("sandbox.eraseStorage('one')")
    assert box.run(COUNT, storage="one") == ["0 None"]


def test_a_stopped_game_keeps_its_file_and_a_students_edit_of_it_comes_first(new_box):
    box = new_box()
    read = "print(open('level.txt').read())"
    write = "with open('level.txt', 'w') as f: f.write('played')\nprint('go')\nwhile True: pass"
    box.start(write, {"level.txt": "one"}, storage="game").until_printed("go")
    assert box.run(read, {"level.txt": "one"}, storage="game") == ["played"]
    assert box.run(read, {"level.txt": "two"}, storage="game") == ["two"]
    assert box.run(read, {"level.txt": "two"}, storage="game", isPublished=True) == ["played"]


def test_too_much_is_refused_in_words_and_the_rest_is_kept(new_box):
    box = new_box()
    write = "open('small', 'w').write('x')\nopen('large', 'wb').write(bytes(6_000_000))"
    box.start(write, storage="game")
    assert "more than 5 MB" in box.wait("notice")["message"]
    look = "import os\nprint(sorted(os.listdir()))"
    assert box.run(look, storage="game") == ["['main.py', 'small']"]


def test_the_stored_sample_opens(new_box):
    box = new_box()
    sample = json.loads((paths.TESTS / "samples" / "game-saves-v1.json").read_bytes())
    box.page.evaluate(
        """async ([name, record]) => {
            const opening = indexedDB.open(name, 1);
            opening.onupgradeneeded = () => opening.result.createObjectStore("games");
            await new Promise((done) => (opening.onsuccess = done));
            for (const [, file] of record.files) {
                if (Array.isArray(file.content)) file.content = Uint8Array.from(file.content);
            }
            const store = opening.result.transaction("games", "readwrite").objectStore("games");
            const [files, items] = [new Map(record.files), new Map(record.items)];
            store.put({ ...record, files, items }, "game");
            await new Promise((done) => (store.transaction.oncomplete = done));
        }""",
        ["recess-saves /class/recess/", sample],
    )
    assert box.run(COUNT, storage="game") == ["7 7"]
