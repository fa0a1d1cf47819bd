"""The keyboard, the mouse and the window, through the sandbox's frame."""

import pytest

LOOP = """
clock = pygame.time.Clock()
while True:
    for event in pygame.event.get():
        handle(event)
    each_frame()
    pygame.display.flip()
    clock.tick(60)
"""
NOTHING = "def handle(event): pass\ndef each_frame(): pass\n"


def test_a_held_key_repeats_only_when_the_program_asks(new_box):
    program = """
def handle(event):
    if event.type == pygame.KEYDOWN:
        print(event.unicode, end="")
    if event.type == pygame.KEYUP:
        pygame.key.set_repeat(200, 50)
        print(pygame.key.get_repeat())
"""
    box = new_box(by_hand=True).play(NOTHING + program + LOOP)
    tab = box.tab.frames(2)
    for _ in range(3):
        tab.keys.down("a")
        tab.frames(10)
    tab.keys.up("a")
    tab.frames(2).hold("b", 44).frames(30)
    box.until_printed("b(")
    first, second = box.printed.splitlines()
    assert first == "a(200, 50)"
    assert second.count("b") == pytest.approx(12, abs=1)


def test_a_mac_types_signs_with_option(box):
    program = "def handle(e):\n    if e.type == pygame.TEXTINPUT: print(e.text)\n"
    box.play(NOTHING + program + LOOP)
    devtools = box.page.context.new_cdp_session(box.page)
    press = {"type": "keyDown", "modifiers": 1, "code": "KeyL", "key": "@", "text": "@"}
    devtools.send("Input.dispatchKeyEvent", press | {"windowsVirtualKeyCode": 76})
    box.until_printed("@\n")


def test_a_pointer_that_is_put_back_each_frame_adds_up_only_its_moves(new_box):
    program = """
turned = None
def handle(event):
    global turned
    if event.type == pygame.MOUSEBUTTONUP:
        turned = 0
        pygame.mouse.set_pos(160, 120)
    if event.type == pygame.KEYDOWN:
        print(turned)
def each_frame():
    global turned
    if turned is not None:
        turned += pygame.mouse.get_pos()[0] - 160
        pygame.mouse.set_pos((160, 120))
"""
    box = new_box(by_hand=True, viewport={"width": 320, "height": 240}).play(program + LOOP)
    box.page.mouse.click(100, 100)
    box.tab.frames(3)
    for step in range(1, 7):
        box.page.mouse.move(100 + 10 * step, 100)
        box.tab.frames(2)
    box.tab.press("a").frames(2)
    assert box.until_printed("\n").printed == "60\n"


def test_full_screen_is_asked_of_the_page_and_the_window_keeps_its_size(box):
    program = """
def handle(event):
    if event.type == pygame.KEYDOWN:
        print(pygame.display.toggle_fullscreen(), pygame.display.get_surface().get_size())
"""
    box.play(NOTHING + program + LOOP).tab.keys.press("f")
    assert box.until_printed("1 (320, 240)").details("fullscreen") == [True]


def test_a_resizable_window_follows_the_page(new_box):
    box = new_box()
    program = """
screen = pygame.display.set_mode((400, 300), pygame.RESIZABLE)
def handle(event):
    if event.type == pygame.VIDEORESIZE:
        screen.fill("red")
        print(event.size, screen.get_size())
"""
    box.play(NOTHING + program + LOOP).page.set_viewport_size({"width": 900, "height": 500})
    box.until_printed("(900, 500) (900, 500)").tab.frames(2)
    assert box.tab.picture().getpixel((899, 499)) == (255, 0, 0)
