"""Retakes the manual's pictures from the real pages.

Run `./build.sh`, and then `python tests/screenshots.py`.
Another site's folder, and then the names of some pictures, may follow.
"""

import io
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from recess_web.bench import chromium
from recess_web.support import paths
from support.hand_ins import Marking, work, zipped
from support.sites import serving
from support.studio import Studio

WINDOW = {"width": 1366, "height": 657}


def acorns(tab):
    """Do the first step of Acorns."""
    tab.open("studio.html?assignment=acorns").ready().click("Next step")
    starter = work("starter", assignment="acorns")["main.py"].decode()
    return tab.write(starter.replace("350, 100", "350, 430")).press("Control+Home")


def studio(tab):
    acorns(tab).click("Check").page.get_by_role("button", name="Go on to").click()
    tab.run().page.mouse.move(*tab.at(400, 300))
    tab.until("coordinates.textContent")


def check(tab):
    acorns(tab).click("Check").page.get_by_text("Step 1 done!").wait_for()


def error(tab):
    tab.open("studio.html?assignment=robot").ready().click("Next step", "Next step")
    tab.append('robot = "Bolt"\nprint("I am", robt)').press("Escape").run("failed")


def timeline(tab):
    tab.open("studio.html").ready().click("Dismiss").run()
    tab.hold("ArrowRight", 60).hold("ArrowLeft", 30).click("Pause").looked().go_to(45)


def share(tab):
    tab.open("studio.html").ready().click("Dismiss", "Share").page.locator("#as-code").check()
    # The address of this computer would mean nothing to a reader.
    tab.page.evaluate("link.value = link.value.replace(/^.*studio/, 'https://example.org/studio')")


def recipes(tab):
    tab.open("studio.html").ready().click("Recipes").page.get_by_text("Levels", exact=True).click()
    tab.click("Try it").becomes("running").click("Dismiss")


def marking(tab):
    versions = "answer", "bugs", "answer", "starter", "answer", "bugs", "answer", "answer"
    files = [work(each, f"Student {n}", "acorns") for n, each in enumerate(versions, 1)]
    Marking(tab).open({f"{n}.zip": zipped(each) for n, each in enumerate(files)})


def own_assignment(tab):
    tab.open("studio.html?new=assignment").ready().click("Dismiss", "Requirements")
    tab.page.locator(".finding.good").wait_for()
    for words in ("thing is drawn", "stays in the window"):
        tab.click("Add a requirement").keys.type(f"{words}\n")
        tab.until("!document.querySelector('dialog[open], .finding.trying')")


def front_page(tab):
    tab.open("index.html").page.wait_for_load_state()


def main(site="dist", *names):
    scenes = studio, check, error, timeline, share, recipes, marking, own_assignment
    files = {scene: paths.MANUAL / "pictures" / f"{scene.__name__}.webp" for scene in scenes}
    files[front_page] = paths.PROJECT / "docs" / "front-page.webp"
    with sync_playwright() as playwright, serving(Path(site)) as server:
        browser = chromium.launch(playwright)
        for scene, file in files.items():
            if names and file.stem not in names:
                continue
            with browser.new_context(viewport=WINDOW, service_workers="block") as context:
                tab = Studio(context.new_page(), server.url)
                scene(tab)
                png = tab.frames(10).page.screenshot(animations="disabled")
            Image.open(io.BytesIO(png)).save(file, quality=50, method=6)


if __name__ == "__main__":
    main(*sys.argv[1:])
