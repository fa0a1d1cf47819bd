"""Run, Stop, the console, and the help that a beginner gets."""

from playwright.sync_api import expect

from support.studio import LOOP

WINDOW = "import pygame; pygame.init(); screen = pygame.display.set_mode((9, 9))\n"


def test_hasty_runs_end_with_the_code_on_screen(studio):
    tab = studio(python=True)
    for colour in "red", "blue", "green":
        tab.write(LOOP.format(colour=colour)).keys.press("Control+Enter")
    assert tab.becomes("running").picture().getpixel((5, 5)) == (0, 255, 0)


def test_a_stopped_game_is_freed(studio):
    tab = studio(python=True).run().run().run().run()
    devtools = tab.page.context.new_cdp_session(tab.stage)

    def is_freed():
        devtools.send("HeapProfiler.collectGarbage")
        # The game that is running, and the spare.
        return devtools.send("Memory.getDOMCounters")["documents"] <= 2

    assert any(is_freed() for _ in range(20))


def test_the_console_is_bounded_text_and_stop_ends_any_loop(studio):
    tab = studio(python=True)
    ask = "import sys\nprint(hasattr(sys, 'used'), input('Name? '))\nsys.used = 1\n"
    tab.write(ask + "while True:\n    try: print('x' * 99)\n    except: pass").run()
    expect(tab.page.get_by_label("Your answer")).to_be_focused()
    tab.keys.type("a\n")
    tab.until("output.textContent.length === 20_000").click("Stop").becomes("idle")
    tab.write(ask + "import itertools\nprint(flush=True)\ninput()\nsum(itertools.count())").run()
    expect(tab.page.get_by_label("Your answer")).to_be_focused()
    tab.keys.type("<b>é</b>\n")
    expect(tab.log).to_have_text("Name? <b>é</b> False <b>é</b>")
    expect(tab.page.get_by_label("Your answer")).to_be_focused()
    # The key's release would go to the stuck frame, and Playwright would wait for it for ever.
    tab.keys.down("Enter")
    expect(tab.page.get_by_label("Your answer")).to_be_hidden()
    expect(tab.click("Stop").write("print('again')").run("finished").log).to_have_text("again")
    tab.keys.up("Enter")
    # One that shows nothing can be looked into all the same.
    tab.write("n = 0\nwhile n < 10: n = 7").click("Run").becomes("quiet").click("Pause")
    expect(tab.variable("n")).to_have_text("n 7")


def test_a_game_can_colour_its_output_and_go_full_screen_until_it_asks(studio):
    tab = studio(python=True)
    wait = "while pygame.event.wait().type != pygame.KEYDOWN: pass\n"
    codes = r"print('old\f\033[31mred\033[0m\nloading 1\rloading 2'); pygame.display.flip()"
    code = f"{WINDOW}{codes}\n{wait}pygame.display.toggle_fullscreen()\n{wait}input()"
    expect(tab.write(code).run().log).to_have_text("red loading 2")
    tab.stage.wait_for_function("document.activeElement === canvas", polling=25)
    tab.keys.press("f")
    tab.until("document.fullscreenElement?.id === 'stage'").keys.press("f")
    expect(tab.page.get_by_label("Your answer")).to_be_focused()
    assert tab.page.evaluate("document.fullscreenElement") is None


def test_runaway_recursion_points_to_the_students_line_in_another_file(studio):
    tab = studio(python=True).write("import fall\nfall.fall(1)").click("New file")
    tab.keys.type("fall\n")
    tab.write("import random\ndef fall(y):\n    fall(y + random.randint(1, 2))").click("main.py")
    expect(tab.run("failed").log).to_contain_text("fall.py, line 3A function keeps calling itself")
    expect(tab.page.locator(".cm-failed-line")).to_contain_text("fall(y + ")


def test_mistakes_are_marked_and_names_complete_while_typing(studio):
    tab = studio(ruff=True).append("print(runing)")
    expect(tab.page.locator(".cm-lintRange-error")).to_have_text("runing")
    expect(tab.page.locator(".cm-problem")).to_contain_text("Did you mean “running”?")
    tab.append("\npygame.draw.circ")
    expect(tab.page.get_by_role("option")).to_contain_text(["circle(surface, color, center"])
    tab.keys.press("Tab")
    tab.keys.type("(screen, ")
    expect(tab.page.locator(".cm-signature b").first).to_have_text("color")
    tab.write("x\u00a0= 1 \u2013 2\nprint(“a”)").click("Mend")
    expect(tab.code.locator(".cm-line")).to_have_text(["x = 1 - 2", 'print("a")'])
    expect(tab.page.locator(".cm-problem")).to_be_hidden()
    tab.click("New file").page.fill("#ask-name", "scores.txt")
    tab.keys.press("Enter")
    tab.click("main.py").append('\nopen("sc')
    expect(tab.page.locator(".cm-completionLabel")).to_have_text(["scores.txt"])


def test_one_visit_is_enough_to_work_offline(studio):
    tab = studio(python=True, ruff=True, service_workers="allow")
    tab.until("document.documentElement.dataset.offline === 'saved'")
    tab.page.context.set_offline(True)
    tab.reload().click("Projects").page.get_by_role("button", name="Pygame Zero").click()
    expect(tab.code).to_contain_text("pgzrun")
    tab.append("oops")
    expect(tab.page.locator(".cm-lintRange-error")).to_have_text("oops")
    assert tab.run().picture().getpixel((400, 300)) == (255, 215, 0)
    tab.open("studio.html?assignment=shooter").ready().click("Check")
    expect(tab.page.locator("[data-requirement=SH-1]")).to_have_attribute("data-result", "fail")
