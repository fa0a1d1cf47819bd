"""The sites, servers and browsers that the benchmark measures."""

import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright

from recess_web import build
from recess_web.bench import chromium
from recess_web.serve import Server
from recess_web.support import filesets, npm, paths
from recess_web.support.errors import BuildError
from recess_web.support.processes import run

Table = Iterator[dict[str, str]]

PATIENCE_MS = 120_000
SETTLED = """async () => {
    while (!/ready|error/.test(document.body?.dataset.state)) {
        await new Promise((done) => setTimeout(done, 200));
    }
}"""
SCRIPTS = Path(__file__).with_name("scripts")
PROGRAMS = "sprites", "loops"


class CountingServer(Server):
    """Caches as GitHub Pages does, and notes the time, path and bytes of each reply."""

    cache_control = "max-age=600"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.replies: list[tuple[float, str, int]] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def sent(self, path: str, size: int) -> None:
        """Take note of a reply."""
        self.replies.append((time.time(), path, size))


class Rig:
    """Builds each site when it is first asked for."""

    def __init__(self, playwright: Playwright, work: Path, names: list[str], runs: int) -> None:
        self.names, self.runs = names, runs
        self._playwright, self._work = playwright, work
        self._servers: dict[str, CountingServer] = {}

    def site(self) -> CountingServer:
        """Serve the site as it is published, with Pyodide as published beside it."""
        if "site" not in self._servers:
            folder = self._build("site", added=(SCRIPTS / "loops.py",))
            shutil.copytree(npm.node_modules() / "pyodide", folder / "baseline")
            shutil.copy(SCRIPTS / "baseline.html", folder / "baseline" / "index.html")
        return self._servers["site"]

    def busy_site(self, runtime: str = "tuned") -> CountingServer:
        """Serve each app held in its busiest scene, and the programs of `PROGRAMS`."""
        if runtime not in self._servers:
            busy = {name: _busy_files(name) for name in self.names}
            programs = tuple(SCRIPTS / f"{name}.py" for name in PROGRAMS)
            self._build(runtime, runtime=runtime, added=programs, more_files=busy)
        return self._servers[runtime]

    @contextmanager
    def browser(self, *, worker: bool = False) -> Iterator[BrowserContext]:
        """Start Chromium on an empty profile, which has caches on disk as a player's does."""
        with TemporaryDirectory(dir=self._work) as profile:
            context = self._playwright.chromium.launch_persistent_context(
                profile,
                executable_path=chromium.find(),
                args=chromium.FLAGS,
                viewport={"width": 1366, "height": 768},
                service_workers="allow" if worker else "block",
            )
            context.set_default_timeout(PATIENCE_MS)
            with context:
                yield context

    @contextmanager
    def page(self, url: str, *, by_hand: bool = False) -> Iterator[Page]:
        """Open a page in a new browser, and wait for its first frame."""
        with self.browser() as browser:
            if by_hand:
                browser.add_init_script(chromium.BY_HAND)
            page = browser.new_page()
            visit(page, url)
            yield page

    def printed(self, url: str, mark: str) -> str:
        """Return the first line that a program prints with a mark at its start."""
        with self.browser() as browser:
            page = browser.new_page()
            with page.expect_console_message(lambda line: line.text.startswith(mark)) as line:
                page.goto(url)
            return line.value.text

    def _build(self, name: str, /, **plan: Any) -> Path:
        build.build(build.Plan(self._work / name, **plan))
        self._servers[name] = CountingServer(self._work / name)
        return self._work / name


def visit(page: Page, url: str) -> float:
    """Open a page, and return the milliseconds from navigation to its first frame."""
    page.goto(url, wait_until="commit")
    return ready_time(page)


def ready_time(page: Page) -> float:
    """Wait for a page's first frame, and return when it was."""
    # Playwright's own way of waiting runs a large script in the page that is being timed.
    page.evaluate(SETTLED)
    if page.evaluate("document.body.dataset.state") == "error":
        raise BuildError(f"{page.url} failed: {page.inner_text('[role=alert]')}")
    return float(page.evaluate("performance.getEntriesByName('ready')[0].startTime"))


def on_a_desktop(program: Path) -> str:
    """Run a program in its folder, without a window, and return what it prints."""
    headless, failure = {"SDL_VIDEODRIVER": "dummy"}, "The desktop could not draw."
    return run(sys.executable, program, cwd=program.parent, env=headless, failure=failure)


def _busy_files(name: str) -> filesets.Files:
    return {"scene.py": paths.SCENES / f"{name}.py", "main.py": SCRIPTS / "busy.py"}
