"""The tuned runtime reads, writes and draws what a desktop does, whatever a file is called."""

import io
import json
import struct
import subprocess
import sys
from base64 import b64decode
from textwrap import dedent

import numpy as np
import pytest
import soundfile
from PIL import Image

from recess.kit import assets
from support.sandbox import WINDOW
from support.sites import write_game

RATE = 48_000
DECODERS = {"mp3.pack", "opus.pack", "webp.pack"}
# Prints each sound's length, and the pitch of each half, from how often its wave crosses zero.
LISTEN = """
import glob, json, pygame
pygame.mixer.init(44100, -16, 1, allowedchanges=0)
def pitch(samples):
    return sum(a < 0 <= b for a, b in zip(samples, samples[1:])) * 44100 / len(samples)
for name in sorted(glob.glob("sounds/*")):
    pygame.mixer.music.load(name)
    pygame.mixer.music.play()
    sound = pygame.mixer.Sound(name)
    samples = memoryview(sound.get_raw()).cast("h")
    print(json.dumps([sound.get_length(), pitch(samples[4410:17640]), pitch(samples[30870:44100])]))
"""
# Noise in every kind of surface, at widths that leave 0 to 3 pixels over, clipped by the edges.
DRAW = """
import random, zlib
chance = random.Random(1)
def noise(size, kind):
    data = chance.randbytes(size[0] * size[1] * len(kind))
    picture = pygame.image.frombytes(data, size, kind)
    if kind == "P":
        picture.set_palette([chance.randbytes(3) for _ in range(256)])
    picture.fill(picture.get_at((0, 0)), (1, 1, 9, 4))
    picture.fill(picture.get_at((0, 9)), (0, 6, 35, 2))
    return picture
kinds = {
    "palette": lambda size: noise(size, "P"),
    "24-bit": lambda size: noise(size, "RGB"),
    "32-bit": lambda size: noise(size, "RGBA"),
    "converted": lambda size: noise(size, "RGB").convert(),
    "converted with alpha": lambda size: noise(size, "RGBA").convert_alpha(),
}
def show(*words):
    print(*words, zlib.crc32(pygame.image.tobytes(screen, "RGB")))
    screen.blit(noise(screen.size, "RGB"))
def place():
    return chance.randint(-20, 310), chance.randint(-8, 235)
for name, make in kinds.items():
    for has_key in False, True:
        for alpha in None, 0, 1, 100, 128, 254, 255:
            for width in range(1, 40):
                picture = make((width, 10))
                if has_key:
                    picture.set_colorkey(picture.get_at((0, 0)))
                if alpha is not None:
                    picture.set_alpha(alpha)
                screen.blit(picture, place())
            show(name, has_key, alpha)
    for size in (1, 1), (61, 47), (7, 90), (340, 250):
        screen.blit(pygame.transform.scale(make((33, 21)), size), (-3, 2))
        show(name, "scaled", size)
for size in range(40):
    print(pygame.draw.circle(screen, chance.randbytes(3), place(), size, size % 4))
    print(pygame.draw.ellipse(screen, chance.randbytes(3), (place(), (size, 30)), size % 3))
    pygame.draw.rect(screen, chance.randbytes(3), (place(), (size, 5)), border_radius=size % 2 * 3)
    pygame.draw.polygon(screen, chance.randbytes(3), [place() for _ in range(3)])
    screen.fill(chance.randrange(1 << 24), (place(), (size, 7)))
    show("shapes", size)
"""


@pytest.fixture(autouse=True)
def only_when_tuned(runtime_kind):
    if runtime_kind != "tuned":
        pytest.skip("The other runtimes are pygame-ce as it is published.")


def on_a_desktop(folder, main, files=None):
    write_game(folder, main, **files or {})
    return subprocess.check_output([sys.executable, "main.py"], cwd=folder, text=True).splitlines()


def decoders_fetched(box):
    return {url.rpartition("/")[2] for url in box.tab.requests} & DECODERS


def two_notes(kind, subtype=None):
    """Half a second of 440 Hz, and then of 880 Hz."""
    seconds = np.arange(RATE) / RATE
    wave = 0.5 * np.sin(2 * np.pi * np.where(seconds < 0.5, 440, 880) * seconds)
    soundfile.write(file := io.BytesIO(), wave, RATE, subtype, format=kind)
    return file.getvalue()


def two_midi_notes():
    """The same on a flute. A second track doubles the tempo half-way, and so halves the ticks."""
    notes = "00 C0 49  00 90 45 7F  60 45 00  00 51 7F  81 40 80 51 00  00 FF 2F 00"
    tracks = [bytes.fromhex(track) for track in (notes, "60 FF 51 03 03 D0 90  00 FF 2F 00")]
    chunks = [b"MTrk" + struct.pack(">I", len(track)) + track for track in tracks]
    return b"".join([b"MThd", struct.pack(">IHHH", 6, 1, 2, 96), *chunks])


def encoded(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_sounds_and_pictures_are_read_by_their_contents(new_box, tmp_path):
    box = new_box()
    sounds = [two_notes("MP3"), two_notes("OGG", "OPUS"), two_notes("FLAC"), two_midi_notes()]
    files = {f"sounds/{number}.ogg": sound for number, sound in enumerate(sounds)}
    ramp = Image.linear_gradient("L").resize((40, 30))
    picture = Image.merge("RGBA", [ramp.rotate(90 * turn) for turn in range(4)])
    files["a.png"] = encoded(picture, "WEBP", lossless=True)
    files["b.jpg"] = encoded(picture.convert("RGB"), "WEBP")
    look = dedent("""
        import pygame, zlib
        for name in "a.png", "b.jpg":
            print(zlib.crc32(pygame.image.tobytes(pygame.image.load(name), "RGBA")))
    """)
    lines = box.run(LISTEN + look, files)
    for line in lines[:4]:
        assert json.loads(line) == pytest.approx([1, 440, 880], rel=0.02)
    assert lines[4:] == on_a_desktop(tmp_path, look, files)
    assert decoders_fetched(box) == DECODERS


def test_damaged_files_give_errors_with_text_and_never_a_crash(new_box):
    box = new_box()
    main = """
        import io, random, pygame
        pygame.mixer.init()
        for load in pygame.mixer.Sound, pygame.mixer.music.load, pygame.image.load:
            for name in "text.ogg", "empty.png":
                try:
                    load(name)
                except pygame.error as error:
                    print(len(str(error)) > 10)
        chance, song = random.Random(1), open("song.mid", "rb").read()
        for size in range(len(song)):
            altered = bytearray(song)
            altered[size] = chance.randrange(256)
            for data in song[:size], altered:
                try:
                    pygame.mixer.music.load(io.BytesIO(data), "mid")
                    pygame.mixer.music.play(start=0.6)
                except pygame.error as error:
                    assert str(error)
    """
    files = {"text.ogg": "<h1>Not found</h1>" * 9, "empty.png": "", "song.mid": two_midi_notes()}
    assert box.run(main, files) == ["True"] * 6
    assert not decoders_fetched(box)


def test_saving_keeps_a_pictures_kind_and_freetype_draws_as_on_a_desktop(box, tmp_path):
    main = WINDOW + dedent("""
        import base64, pygame.freetype
        pygame.freetype.init()
        for font in pygame.freetype.Font("font.ttf", 30), pygame.freetype.Font(None, 60):
            text, place = font.render("Recess", "red")
            print([*place, pygame.mask.from_surface(text).count()])
        palette = pygame.image.frombytes(bytes(range(35)), (7, 5), "P")
        palette.set_palette([(index, 255 - index, 9) for index in range(256)])
        glass = pygame.image.frombytes(bytes(range(140)), (7, 5), "RGBA")
        screen.fill("orange", (0, 100, 320, 140))
        saved = {"a.png": screen, "b.png": palette, "c.png": glass, "d.jpg": screen}
        for name, picture in saved.items():
            pygame.image.save(picture, name)
            print(base64.b64encode(open(name, "rb").read()).decode())
    """)
    files = {"font.ttf": assets.font_file().read_bytes()}
    here, there = box.run(main, files), on_a_desktop(tmp_path, main, files)
    for ours, theirs in zip(here[:2], there[:2], strict=True):
        # A desktop's FreeType also nudges each outline onto whole pixels.
        assert json.loads(ours) == pytest.approx(json.loads(theirs), rel=0.06, abs=1)
    for lines in zip(here[2:], there[2:], strict=True):
        ours, theirs = (Image.open(io.BytesIO(b64decode(line))) for line in lines)
        assert (ours.format, ours.mode, ours.size) == (theirs.format, theirs.mode, theirs.size)
        pixels = [np.asarray(each.convert("RGBA"), int) for each in (ours, theirs)]
        assert abs(pixels[0] - pixels[1]).mean() <= (2 if ours.format == "JPEG" else 0)


def test_drawing_with_nothing_converted_gives_the_desktops_pixels(box, tmp_path):
    assert box.run(WINDOW + DRAW) == on_a_desktop(tmp_path, WINDOW + DRAW)


def test_update_shows_only_the_areas_that_it_is_given(box):
    box.play("""
        screen.fill("blue")
        pygame.display.flip()
        screen.fill("red")
        pygame.display.update([(10, 20, 7, 3), None, (315, -5, 50, 9), (400, 0, 5, 5)])
        print("shown")
        pygame.time.wait(600_000)
    """).until_printed("shown")
    expected = Image.new("RGB", (320, 240), "blue")
    for area in (10, 20, 17, 23), (315, 0, 320, 4):
        expected.paste("red", area)
    assert box.tab.picture().tobytes() == expected.tobytes()


def test_windows_can_be_closed_and_opened_again_and_a_renderer_reaches_the_page(box):
    box.play("""
        from pygame._sdl2 import Renderer, Texture, Window
        for flags in pygame.FULLSCREEN, pygame.RESIZABLE, 0:
            pygame.display.set_caption("A title, which quitting frees")
            pygame.display.quit()
            found = pygame.display.set_mode((9, 9), flags).get_flags()
            print(found & (pygame.FULLSCREEN | pygame.RESIZABLE) == flags)
        pygame.quit()
        pygame.init()
        Renderer(Window())
        renderer = Renderer(Window(size=(40, 30)))
        picture = pygame.Surface((4, 3))
        picture.fill("red")
        Texture.from_surface(renderer, picture).draw()
        renderer.present()
        print("shown")
        pygame.time.wait(600_000)
    """).until_printed("shown")
    assert box.printed.split() == ["True", "True", "True", "shown"]
    assert box.tab.picture().getcolors() == [(40 * 30, (255, 0, 0))]


def test_a_timers_events_pile_up_during_a_wait_and_quitting_stops_it(box):
    main = """
        pygame.time.set_timer(pygame.USEREVENT, 20, loops=12)
        pygame.time.wait(300)
        print(len(pygame.event.get(pygame.USEREVENT)))
        pygame.time.set_timer(pygame.USEREVENT, 1)
        pygame.quit()
        pygame.init()
        pygame.time.wait(20)
        print(len(pygame.event.get(pygame.USEREVENT)))
    """
    assert box.run(WINDOW + dedent(main)) == ["12", "0"]
