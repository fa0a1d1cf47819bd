"""Going back through a run, and replaying it on changed code."""

from playwright.sync_api import expect

from recess_web.support import paths
from support.studio import LOOP

# Its picture depends on every kind of input that a program has. Space jumps, and X is its bug.
GAME = """import datetime, os, random, threading, time, pygame
JUMP = 5
class Star:
    def __init__(self): self.colour = random.randrange(2**24)
class Hero(pygame.sprite.Sprite):
    def __init__(self):
        super().__init__()
        self.rect, self.speed = pygame.Rect(20, 100, 30, 30), 0
def count():
    global counted
    while True:
        time.sleep(0.05)
        counted += 1
pygame.init()
name = input("Name? ")
runs = int(open("runs").read()) + 1 if os.path.exists("runs") else 1
with open("runs", "w") as file: file.write(str(runs))
screen, clock = pygame.display.set_mode((320, 240)), pygame.time.Clock()
font, beep = pygame.Font(None, 18), pygame.Sound(buffer=bytes(20_000))
heroes, stars = pygame.sprite.Group(Hero()), set(Star() for _ in range(9))
hero, rings, counted, turn = heroes.sprites()[0], 0, 0, 0
pygame.time.set_timer(pygame.USEREVENT, 70)
threading.Thread(target=count, daemon=True).start() if name == "threads" else None
while True:
    turn += 1
    for event in pygame.event.get():
        rings += event.type == pygame.USEREVENT
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            hero.speed = -JUMP
            beep.play()
            print("jump", runs, name)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_x:
            print(1 / 0)
    hero.rect.y += hero.speed
    screen.fill("navy")
    pygame.draw.rect(screen, "gold", hero.rect)
    told = runs, rings, counted, time.time(), time.perf_counter(), clock.get_time(), random.random()
    told += datetime.datetime.now(), pygame.mixer.get_busy(), pygame.mouse.get_pos()
    for row, each in enumerate(told):
        screen.blit(font.render(str(each), True, "white"), (100, 20 * row))
    for column, star in enumerate(stars):
        screen.fill(star.colour, (30 * column, 220, 30, 20))
    pygame.display.flip()
    hero.speed = 0
    clock.tick(60)
"""


def line_of(text):
    return next(at for at, line in enumerate(GAME.split("\n"), 1) if text in line)


def play(tab, name):
    tab.click("Run").page.get_by_label("Your answer").fill(name)
    tab.keys.press("Enter")
    tab.until("document.body.dataset.window !== 'none'")
    tab.stage.wait_for_function("document.activeElement === canvas", polling=25)
    tab.page.mouse.move(*tab.at(300, 300))
    tab.frames(5).press("Space")
    expect(tab.log).to_contain_text("jump")
    return tab.frames(5)


def test_an_error_is_rewound_looked_into_mended_and_replayed(studio):
    tab = play(studio(python=True).write(GAME), "Zoë")
    expect(tab.slider).to_be_hidden()
    tab.keys.press("x")
    last = int(tab.becomes("failed").looked().slider.input_value())
    assert tab.past().tobytes() == tab.picture().tobytes()
    tab.click("Variables").variable("hero").click()
    tab.looked().variable("rect").click()
    tab.looked().variable("y").click()
    note = tab.looked().page.locator("#timeline-note")
    expect(note).to_contain_text(f"by main.py, line {line_of('hero.rect.y +=')}")

    note.get_by_role("button", name="frame").click()
    jump = int(tab.looked().slider.input_value())
    expect(tab.variable("y")).to_have_text("y 95 was 100")
    assert (tab.value("turn"), tab.past().getpixel((30, 97))) == (str(jump - 1), (255, 215, 0))
    assert "jump 1 Zoë" in tab.page.text_content("#output")
    tab.slider.press("ArrowLeft")
    expect(tab.variable("y")).to_have_text("y 100")
    assert tab.looked().past().getpixel((30, 97)) == (0, 0, 128)
    assert "jump" not in tab.page.text_content("#output")
    tab.page.mouse.click(*tab.at(35 * 2.5, 115 * 2.5))
    expect(note).to_have_text(f"Drawn by main.py, line {line_of('gold')}")

    # A slip in the change does not lose the play.
    tab.go_to(last).write(GAME + "oops(").click("Replay").becomes("failed")
    tab.write(GAME.replace("JUMP = 5", "JUMP = 40").replace("1 / 0", "'mended'")).click("Replay")
    assert tab.becomes("paused").looked().slider.input_value() == str(last)
    assert (tab.value("y"), tab.page.inner_text("#drift")) == ("60", "")
    tab.stage.press("canvas", "Space")
    expect(tab.becomes("running").click("Console").log).to_contain_text(
        "jump 1 Zoë mended jump 1 Zoë"
    )

    # The replays have stored nothing, or this would be a later run.
    expect(play(tab, "threads").log).to_contain_text("jump 2 threads")
    tab.keys.press("Control+,")
    assert tab.becomes("paused").looked().past().tobytes() == tab.picture().tobytes()
    expect(tab.slider).to_be_focused()
    assert int(tab.value("counted")) > 0 and tab.page.inner_text("#drift") == ""

    # Only a link that was asked to has the recording, and another browser plays it the same.
    last, paused, plain = tab.slider.input_value(), tab.picture().tobytes(), tab.share()
    expect(tab.click("Share").page.locator("#link")).to_have_value(tab.site_url + plain)
    tab.page.get_by_role("checkbox", name="Include the recording").check()
    link = tab.until("link.value.includes('#code.')").page.input_value("#link")
    tab.keys.press("Escape")
    assert tab.share().replace("#code", "#play") == plain
    friend = studio(link.removeprefix(tab.site_url), python=True)
    friend.click("Watch the recording").becomes("paused").looked().go_to(last)
    assert (friend.past().tobytes(), friend.page.inner_text("#drift")) == (paused, "")
    assert "jump 2 threads" in friend.page.text_content("#output")


def test_a_paused_game_takes_no_turn_when_it_loses_the_focus(studio):
    code = LOOP.format(colour="red").replace("'red'", "__import__('random').randrange(2**24)")
    tab = studio(python=True).write(code).run().frames(5)
    # The display's next frame never comes, so the blur finds the game still waiting for it.
    tab.stage.evaluate(
        "new Promise((done) => { window.requestAnimationFrame = () => (setTimeout(done), 1) })"
    )
    tab.click("Pause").looked().stage.evaluate("canvas.dispatchEvent(new FocusEvent('blur'))")
    assert tab.past().tobytes() == tab.picture().tobytes()


def test_a_replay_that_drifts_says_so_and_shows_nothing_false(studio):
    code = LOOP.format(colour="red").replace("'red'", "js.Math.floor(js.Math.random() * 2**24)")
    tab = studio(python=True).write(f"import js\n{code}").run().frames(5).click("Pause").looked()
    expect(tab.page.locator("#drift")).to_contain_text("The replay drifted")
    expect(tab.go_to(2).page.locator("#variables")).to_contain_text("not known")


def test_an_earlier_recording_a_turtle_and_a_copy_of_an_app_can_be_looked_into(studio):
    tab = studio(python=True).pick("Open", paths.TESTS / "samples/recording-v1.zip")
    tab.click("Watch the recording").becomes("finished").click("Rewind").looked().go_to(2)
    assert (tab.value("guess"), tab.page.inner_text("#drift")) == ("9", "")

    note = tab.page.locator("#timeline-note")
    tab.write("from turtle import *\nspeed(0)\nback(90)\nleft(90)\nback(90)\nleft(90)")
    tab.click("Run").becomes("finished").looked().page.press("#past", "Enter")
    expect(note).to_have_text("Drawn by main.py, line 3")

    tab.open("studio.html?app=shooter").ready().run().frames(3).click("Pause").looked()
    expect(tab.variable("app").locator("span")).to_have_text("Shooter")
    assert (tab.past().tobytes(), tab.page.inner_text("#drift")) == (tab.picture().tobytes(), "")
