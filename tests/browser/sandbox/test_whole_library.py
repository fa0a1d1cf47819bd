"""The parts of a desktop's Python and fonts that Pyodide lacks, held against the desktop's."""

import json
import subprocess
import sys
from textwrap import dedent

from recess_web.packages import resolve
from support.sandbox import WINDOW


def same_as_desktop(box, code, folder):
    command = sys.executable, "-c", dedent(code)
    desktop = subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    assert box.run(code) == desktop.stdout.splitlines()


def test_hashes_databases_archives_and_time_zones_are_the_desktops(box, tmp_path):
    code = """
        import datetime, hashlib, hmac, lzma, sqlite3, zoneinfo
        from hashlib import pbkdf2_hmac, scrypt
        for name in sorted(hashlib.algorithms_guaranteed - {"shake_128", "shake_256"}):
            print(hmac.digest(b"key", b"words", name).hex())
            print(pbkdf2_hmac(name, b"open sesame" * 20, bytearray(b"salt"), 3, 70).hex())
        print(pbkdf2_hmac("SHA256", b"", b"salt", iterations=1000).hex())
        print(scrypt(b"open sesame", salt=b"pepper", n=2**14, r=8, p=1).hex())
        for mistake in (
            lambda: pbkdf2_hmac("sha256", "words", b"salt", 1),
            lambda: pbkdf2_hmac("sha256", b"words", b"salt", 0),
            lambda: scrypt(b"words", salt=b"salt", n=3, r=8, p=1),
        ):
            try:
                mistake()
            except (TypeError, ValueError) as error:
                print(repr(error))

        with sqlite3.connect("scores.db") as db:
            db.execute("create table best (name text primary key, points)")
            db.executemany("insert into best values (?, ?)", [("Zoë", 2**40), ("Al", 0.5)])
        db.close()
        db = sqlite3.connect("scores.db")
        db.create_function("twice", 1, lambda x: 2 * x)
        print(db.execute("select name, twice(points) from best order by points").fetchall())
        try:
            db.execute("insert into best values ('Al', 1)")
        except sqlite3.IntegrityError as error:
            print(error)

        print(lzma.decompress(lzma.compress(b"level " * 5, preset=1)))
        print(datetime.datetime(2024, 7, 1, tzinfo=zoneinfo.ZoneInfo("Europe/Paris")))
    """
    same_as_desktop(box, code, tmp_path)


def test_numpy_is_the_desktops_or_else_its_lack_is_explained(box, tmp_path):
    if "numpy" not in [each.name for each in resolve.compiled()]:
        assert "site was built without it" in str(box.start("import numpy").wait("end"))
        return
    code = """
        import numpy as np, pygame
        picture = pygame.Surface((4, 3), depth=32)
        pygame.surfarray.blit_array(picture, np.arange(36).reshape(4, 3, 3))
        pygame.surfarray.pixels3d(picture)[1:, :, 0] += 100
        print(picture.get_at((2, 1)), pygame.surfarray.array3d(picture).sum())
        print(np.linalg.inv([[1, 2], [3, 4]]).round(3), np.fft.fft([1, 2, 3, 4]).round(3))
        print((np.ones((800, 600)) * 2 + 1).sum())
        print(np.random.default_rng(1).random(2), np.sort(np.sin(np.linspace(0, 9, 4))))
    """
    same_as_desktop(box, code, tmp_path)


# As Python 3.11 prints them on Debian 12.
LOCALES = {
    "": "-$1,234,567.50|1,234,567.5|1,234,567|Tuesday March",
    "English_United States.1252": "-$1,234,567.50|1,234,567.5|1,234,567|Tuesday March",
    "en_GB.UTF-8": "-£1,234,567.50|1,234,567.5|1,234,567|Tuesday March",
    "de_DE": "-1.234.567,50 €|1.234.567,5|1.234.567|Dienstag März",
    "German_Germany": "-1.234.567,50 €|1.234.567,5|1.234.567|Dienstag März",
    "en-IN": "-₹12,34,567.50|12,34,567.5|12,34,567|Tuesday March",
    # There the third has narrow spaces too.
    "french": "-1\u202f234\u202f567,50 €|1\u202f234\u202f567,5|1 234 567|mardi mars",
}


def test_locales_write_money_numbers_and_dates_as_a_desktop_does(new_box):
    assert new_box(locale="en-US").run(f"""
        import datetime, locale
        before = locale.setlocale(locale.LC_ALL)
        for name in {list(LOCALES)}:
            locale.setlocale(locale.LC_ALL, name)
            money = locale.currency(-1234567.5, grouping=True)
            number = locale.format_string("%.1f", 1234567.5, True)
            assert locale.atof(number) == 1234567.5
            print(money, number, f"{{1234567:n}}|{{datetime.date(2024, 3, 5):%A %B}}", sep="|")
        try:
            locale.setlocale(locale.LC_ALL, "Klingon")
        except locale.Error as error:
            print(error, locale.getlocale())
        locale.setlocale(locale.LC_ALL, before)
        print(f"{{1234.5:n}}", locale.str(0.5), locale.localeconv()["currency_symbol"] == "")
    """) == [*LOCALES.values(), "unsupported locale setting ('fr_FR', 'UTF-8')", "1234.5 0.5 True"]


TEXT = """
import json, pygame.freetype
def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")
def pieces(surface):
    return len(pygame.mask.from_surface(surface).connected_components(20))

font, free = pygame.font.Font(None, 60), pygame.freetype.Font(None, 40)
real = type(font).__base__(None, 60)
for text in "Score: 5", "Zoë’s “café”", "Счёт", None:
    assert pixels(font.render(text, True, "red")) == pixels(real.render(text, True, "red"))
words = json.load(open("words.json", encoding="utf-8"))
for first, second in words["pairs"]:
    for each in font, pygame.font.SysFont("microsoftyahei", 40):
        one, other = (each.render(text, True, "white") for text in (first, second))
        assert pixels(one) != pixels(other) and one.size == each.size(first), first
    (one, rect), (other, _) = (free.render(text, "white") for text in (first, second))
    assert pixels(one) != pixels(other) and rect == free.get_rect(first), first

heart = font.render(words["heart"], True, "white")
red, green, blue, _ = heart.get_at(heart.get_rect().center)
assert blue > 200 > green > red
assert pieces(font.render(words["arabic"], True, "white")) == 1
# What comes after Arabic is on its left.
line = font.render(words["arabic"] + words["heart"], True, "white")
assert line.get_at((heart.width // 2, heart.height // 2))[:3] == (red, green, blue)
wrapped = font.render(words["pairs"][0][0] * 9, True, "white", "black", 130)
assert wrapped.width <= 130 and wrapped.height > 2 * heart.height
"""


def test_emoji_chinese_and_arabic_from_a_file_draw_as_text_and_latin_is_left_alone(box):
    pairs = "分数", "遊戲", "あア", "한글", "⭐😀", "سع"
    words = json.dumps({"pairs": pairs, "heart": "💙", "arabic": "محمد"})
    assert box.run(WINDOW + TEXT, {"words.json": words}) == []
