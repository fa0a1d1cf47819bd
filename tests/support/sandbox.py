"""A bare page with one `Sandbox` in it, which runs any program that a test gives it."""

import json
import re
from textwrap import dedent

from recess_web.support import esbuild, paths

SCRIPT = """
import { Sandbox } from "%s";
window.sandbox = new Sandbox(document.querySelector("div"), %s);
window.heard = [];
for (const type of ["ready", "resize", "output", "question", "notice", "fullscreen", "end"]) {
  sandbox.on(type, (detail) => heard.push({ type, detail }));
}
window.details = (wanted) => heard.filter(({ type }) => type === wanted).map((e) => e.detail);
window.printed = () => details("output").map(({ text }) => text).join("");
window.recess = { state: () => sandbox.state, stats: () => sandbox.stats.read() };
"""
PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<body style="margin:0">
<div style="position:relative;width:100vw;height:100vh"></div><script src="bare.js"></script>"""
RUN = """([files, options]) => {
  heard.length = 0;
  for (const name in files) files[name] = Uint8Array.from(files[name]);
  return sandbox.run({ files, entry: options.entry ?? "main.py" }, options);
}"""
WINDOW = "import pygame\npygame.init()\nscreen = pygame.display.set_mode((320, 240))\n"


def add_bare_page(folder):
    """Put `bare.html` beside a page that has the sandbox, in a site that is the tests' own."""
    html = (folder / "index.html").read_text(encoding="utf-8")
    config = json.loads(re.search(r'id="config">(.*?)</script>', html, re.S)[1])["sandbox"]
    source = folder / "source" / "bare.js"
    source.parent.mkdir()
    source.write_text(
        SCRIPT % ((paths.WEB / "js/sandbox/sandbox.js").as_posix(), json.dumps(config))
    )
    esbuild.bundle(folder, source)
    (folder / "bare.html").write_text(PAGE)


class Box:
    """Drives that page, in a `Tab`."""

    def __init__(self, tab):
        self.tab, self.page = tab, tab.page
        tab.until("window.sandbox")

    def start(self, main, files=None, **options):
        files = {"main.py": dedent(main), **(files or {})}
        listed = {
            name: list(data.encode() if isinstance(data, str) else data)
            for name, data in files.items()
        }
        self.page.evaluate(RUN, [listed, options])
        return self

    def play(self, main, files=None, **options):
        """Start a program in a window of 320×240, and give it the keys once it has drawn."""
        self.start(WINDOW + dedent(main), files, **options)
        self.tab.until("details('ready').length || details('end').length")
        assert not any(self.details("end"))
        self.page.evaluate("sandbox.focus()")
        self.tab.stage.wait_for_function("document.activeElement === canvas", polling=25)
        return self

    def details(self, kind):
        return self.page.evaluate("details", kind)

    def wait(self, kind):
        """Wait for an event, and return the detail of the latest."""
        self.tab.until(f"details('{kind}').length")
        return self.details(kind)[-1]

    def until_printed(self, text):
        self.tab.until(f"printed().includes({json.dumps(text)}) || details('end').length")
        assert text in self.printed, self.details("end")
        return self

    @property
    def printed(self):
        return self.page.evaluate("printed()")

    def output(self):
        """Wait for the program to end without a failure, and return its lines."""
        assert (ending := self.wait("end")) is None, ending
        return self.printed.splitlines()

    def run(self, main, files=None, **options):
        return self.start(main, files, **options).output()
