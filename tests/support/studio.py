"""The studio in Chromium, as its tests work it: by its buttons' names and with real keys."""

import zipfile

from support.tab import Tab, image_at

LOOP = """import pygame
pygame.init()
screen = pygame.display.set_mode((800, 600))
clock = pygame.time.Clock()
frames = 0
while True:
    pygame.event.get()
    frames += 1
    screen.fill({colour!r})
    pygame.display.flip()
    clock.tick(60)
"""


class Studio(Tab):
    def without(self, *names):
        """Leave some downloads waiting for ever. Python and Ruff cost a second or two each."""
        for name in names:
            self.page.route(f"**/{name}.wasm", lambda route: None)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()
        return self

    def write(self, code):
        """Replace the file on show, as pasting does."""
        self.page.click(".cm-content:not(#history *)")
        self.keys.press("Control+a")
        self.keys.insert_text(code)
        return self

    def append(self, text):
        """Type at the end of the file on show."""
        self.page.click(".cm-content:not(#history *)")
        self.keys.press("Control+End")
        self.keys.type(text)
        return self

    def run(self, until="running"):
        self.click("Run").until("!/starting|quiet/.test(document.body.dataset.run)")
        if until == "running":
            assert self.page.get_attribute("body", "data-run") == until, self.log.inner_text()
        return self.becomes(until)

    def becomes(self, run_state):
        return self.until(f"document.body.dataset.run === '{run_state}'")

    def looked(self):
        """Wait until the timeline has all that it is going to show of its frame."""
        return self.until("!timeline.hidden && tree.ariaBusy === 'false'")

    def go_to(self, frame):
        self.slider.fill(str(frame))
        return self.looked()

    def variable(self, name):
        return self.page.get_by_role("treeitem").filter(has=self.page.get_by_text(name, exact=True))

    def value(self, name):
        return self.variable(name).locator("span").inner_text()

    def past(self):
        """Return the timeline's picture."""
        return image_at(self.page.evaluate("past.toDataURL()"))

    @property
    def slider(self):
        return self.page.get_by_role("slider", name="Frame")

    def stored(self):
        return self.until("safety.dataset.stored === 'true'")

    def pick(self, name, *files):
        """Press a button that asks for files, and give it some."""
        with self.page.expect_file_chooser() as chooser:
            self.click(name)
        chooser.value.set_files(files)
        return self

    def drop(self, *files, at=(700, 300)):
        """Drop files or folders from the desktop."""
        devtools = self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": list(map(str, files)), "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            event = {"type": kind, "x": at[0], "y": at[1], "data": data}
            devtools.send("Input.dispatchDragEvent", event)
        return self

    def save(self, folder):
        """Press Save to file, and return the zip's path and its files."""
        with self.page.expect_download() as download:
            self.click("Save to file")
        file = folder / download.value.suggested_filename
        download.value.save_as(file)
        with zipfile.ZipFile(file) as archive:
            return file, {name: archive.read(name) for name in archive.namelist()}

    def share(self):
        """Return the project's link, from the site's top."""
        link = self.click("Share").page.get_by_role("textbox", name="Link").input_value()
        self.keys.press("Escape")
        return link.removeprefix(self.site_url)

    @property
    def code(self):
        return self.page.locator(".cm-content:not(#history *)")

    @property
    def log(self):
        return self.page.get_by_role("log")

    @property
    def notices(self):
        return self.page.locator("#notices")

    @property
    def title(self):
        return self.page.get_by_label("Project name")

    @property
    def files(self):
        return self.page.locator("#files button")
