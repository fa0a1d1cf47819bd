"""Every app starts and takes input in Firefox, and on pygame-ce without SIMD."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from recess.catalogue import app_names
from recess_web import build
from recess_web.assignments.folder import assignments
from support.programs import DEEP, DEEP_ENDS
from support.sites import program_for_tests, serving, write_game, write_zip
from support.tab import HAS_SNAPSHOT, PATIENCE

QUITS = """
import pygame, pygame.freetype
for end in pygame.display.quit, pygame.quit:
    pygame.init()
    pygame.freetype.Font(None, 20).render("Bye")
    end()
pygame.display.set_mode((90, 60)).fill("green")
pygame.display.flip()
pygame.time.wait(600_000)
"""
# What changes when a key has been taken: a game starts, and paint chooses another weight.
SIGN = "recess.state().phase ?? JSON.stringify(recess.state().options)"


@pytest.fixture(scope="module")
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    # Every name means this machine, so Firefox's own services reach nothing.
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    service = webdriver.FirefoxService(str(program_for_tests("geckodriver")))
    with webdriver.Firefox(options, service) as driver:
        yield driver


def test_every_app_starts_and_takes_keys_in_firefox(firefox, server):
    def value(expression):
        return firefox.execute_script(f"return {expression}")

    def until(is_so):
        WebDriverWait(firefox, PATIENCE, 0.1).until(lambda _: is_so())

    for name in app_names():
        firefox.get(f"{server.url}{name}/index.html")
        until(lambda: value("document.body.dataset.state") != "loading")
        assert value("fault.textContent") == ""
        sign, picture = value(SIGN), value("canvas.toDataURL()")
        webdriver.ActionChains(firefox).send_keys("4" if name == "paint" else Keys.ENTER).perform()
        until(lambda sign=sign: value(SIGN) != sign)
        assert value("canvas.toDataURL()") != picture
        assert value("document.body.dataset.state") == "ready"
        until(lambda: value(HAS_SNAPSHOT))


def test_the_studio_runs_and_stops_plain_loops_in_firefox(firefox, server):
    def until(expression, doing=lambda: None):
        wait = WebDriverWait(firefox, PATIENCE, 0.1)
        wait.until(lambda _: doing() or firefox.execute_script(f"return {expression}"))

    def run(code):
        firefox.find_element(By.CSS_SELECTOR, ".cm-content").click()
        keys = webdriver.ActionChains(firefox).key_down(Keys.CONTROL).send_keys("a")
        keys.key_up(Keys.CONTROL).send_keys(code).perform()
        firefox.find_element(By.ID, "run").click()

    log = "document.querySelector('[role=log]').textContent"
    firefox.get(f"{server.url}studio.html")
    until("document.body.dataset.state === 'ready'")
    run("while 1: print(6 * 7)")
    until(f"{log}.includes('42')")
    window = "import pygame as p; p.init(); p.display.set_mode((99, 99)); p.display.flip()\n"
    run(window + "while 1: print(p.event.wait().dict.get('unicode', '') * 3)")
    until("document.activeElement.tagName === 'IFRAME'")
    # The frame gives its canvas the focus a moment later.
    until(
        f"{log}.includes('zzz')", lambda: webdriver.ActionChains(firefox).send_keys("z").perform()
    )


def test_check_passes_an_answer_and_survives_deep_recursion_in_firefox(firefox, server, tmp_path):
    shooter = next(each for each in assignments() if each.name == "shooter")
    answer = shooter.files("answer")
    deep = f"{DEEP}\nassert ends == {DEEP_ENDS!r}\n".encode()
    hand_in = write_zip(tmp_path / "Ada.zip", answer | {"main.py": deep + answer["main.py"]})
    firefox.get(f"{server.url}marking.html")
    wait = WebDriverWait(firefox, 4 * PATIENCE, 0.1)
    wait.until(lambda _: firefox.execute_script("return document.body.dataset.state") == "ready")
    firefox.find_element(By.ID, "picker").send_keys(str(hand_in))
    results = (
        "return [...document.querySelectorAll('tbody [data-result]')].map((e) => e.dataset.result)"
    )
    found = wait.until(lambda _: firefox.execute_script(results))
    assert found.count("pass") == len(shooter.checked()) and "fail" not in found


def test_every_app_runs_without_simd(new_tab, tmp_path, runtime_kind):
    # `scalar` stands in for `stock` where that cannot be downloaded.
    kind = "scalar" if runtime_kind == "tuned" else runtime_kind
    build.build(build.Plan(tmp_path / "site", kind, (write_game(tmp_path / "again", QUITS),)))
    with serving(tmp_path / "site") as server:
        picture = new_tab(url=server.url).open("again/").ready().picture()
        assert picture.getcolors() == [(90 * 60, (0, 255, 0))]
        tab = new_tab(url=server.url, by_hand=True)
        for name in app_names():
            sign = tab.open(f"{name}/?mode=arcade&seed=1").ready().page.evaluate(SIGN)
            tab.press("Digit4" if name == "paint" else "Enter").hold("ArrowRight", 150)
            assert tab.ready().page.evaluate(SIGN) != sign
            # So that all but the first app start from a snapshot.
            tab.until_snapshot()
        assert [url for url in tab.requests if "rest.pack" in url] == []
