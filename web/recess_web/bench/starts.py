"""How soon the first frame comes, and how many bytes come before it."""

import time
from collections import defaultdict
from statistics import median

from playwright.sync_api import BrowserContext, Page

from recess_web.bench import prerender
from recess_web.bench.rig import CountingServer, Rig, Table, ready_time, visit

SCHOOL = {"offline": False, "latency": 40, "downloadThroughput": 20e6 / 8, "uploadThroughput": -1}
# A new browser is busy with itself for a moment.
SETTLE_MS = 1000


def on_loopback(rig: Rig, *only: str) -> Table:
    """Measure first and return visits. A baseline is measured before each."""
    server, names = warmed(rig, *(f"{name}/" for name in only)), only or rig.names
    seen: dict[tuple[str, str], list[float]] = defaultdict(list)
    for _ in range(rig.runs):
        for name in names:
            seen[name, "baseline"].append(baseline(rig))
            with rig.browser(worker=True) as browser:
                page = settled_tab(browser)
                server.replies.clear()
                seen[name, "first"].append(visit(page, f"{server.url}{name}/"))
                seen[name, "bytes"].append(bytes_before_first_frame(server, page))
                page.wait_for_function("navigator.serviceWorker.controller", polling=200)
                page.close()
                seen[name, "return"].append(visit(settled_tab(browser), f"{server.url}{name}/"))
    middle = {key: median(values) for key, values in seen.items()}
    for name in names:
        yield {
            "App": name,
            "Baseline": f"{middle[name, 'baseline']:.0f} ms",
            "First visit": against(middle[name, "first"], middle[name, "baseline"]),
            "Return visit": against(middle[name, "return"], middle[name, "baseline"]),
            "Before the first frame": f"{middle[name, 'bytes'] / 1e6:.2f} MB",
            "As one more app": f"{_one_more(rig, name) / 1e3:.0f} kB",
        }


def a_class_game(rig: Rig) -> Table:
    """Do the same for a class's game with a plain loop."""
    return on_loopback(rig, "loops")


def at_school(rig: Rig) -> Table:
    """Measure first visits at 20 Mbit/s with 40 ms of latency."""
    server = warmed(rig)
    times: dict[str, list[float]] = {name: [] for name in ("baseline", *rig.names)}
    for _ in range(rig.runs):
        for name, runs in times.items():
            with rig.browser() as browser:
                page = settled_tab(browser)
                devtools = browser.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", SCHOOL)
                runs.append(visit(page, f"{server.url}{name}/"))
    usual, heading = median(times["baseline"]), "First visit at 20 Mbit/s and 40 ms"
    return ({"App": name, heading: against(median(runs), usual)} for name, runs in times.items())


def from_the_front_page(rig: Rig) -> Table:
    """Spend 5 s on the front page, point at a card, and click it."""
    server = warmed(rig)
    for name in rig.names:
        times, fetched = [], 0
        for _ in range(rig.runs):
            with rig.browser(worker=True) as browser:
                page = settled_tab(browser)
                page.goto(server.url)
                page.wait_for_timeout(5000)
                server.replies.clear()
                with page.expect_navigation(wait_until="commit"):
                    page.click(f"a[href^='{name}/']")
                times.append(ready_time(page))
                fetched = max(fetched, bytes_before_first_frame(server, page))
        time_taken = f"{median(times):.0f} ms"
        yield {"App": name, "Click to first frame": time_taken, "Fetched": f"{fetched} B"}


def prerendered(rig: Rig) -> Table:
    """Click a card whose page the browser has been prerendering for 3 s, as a hover has it do."""
    for name in rig.names:
        times = [prerender.click(rig.site().folder, name) for _ in range(rig.runs)]
        yield {"App": name, "Prerendered: click to running": f"{median(times):.0f} ms"}


def warmed(rig: Rig, *more: str) -> CountingServer:
    """Have the server gzip its large files once, as a real host has done long before."""
    server = rig.site()
    with rig.browser() as browser:
        for page in (*(f"{name}/" for name in ("baseline", *rig.names)), *more):
            visit(browser.new_page(), server.url + page)
    return server


def baseline(rig: Rig) -> float:
    """Time Pyodide as published, in an empty profile."""
    with rig.browser() as browser:
        return visit(settled_tab(browser), f"{rig.site().url}baseline/")


def settled_tab(browser: BrowserContext) -> Page:
    """Open a tab, and let a new browser finish with itself."""
    page = browser.new_page()
    time.sleep(SETTLE_MS / 1000)
    return page


def _one_more(rig: Rig, name: str) -> int:
    """Count the bytes of an app after another, with no service worker to have fetched them."""
    server = rig.site()
    with rig.page(f"{server.url}{'chase' if name == 'shooter' else 'shooter'}/") as page:
        page.wait_for_timeout(SETTLE_MS)
        server.replies.clear()
        visit(page, f"{server.url}{name}/")
        return bytes_before_first_frame(server, page)


def bytes_before_first_frame(server: CountingServer, page: Page) -> int:
    moment = (page.evaluate("performance.timeOrigin") + ready_time(page)) / 1000
    return sum(size for when, _, size in server.replies if when <= moment)


def against(milliseconds: float, usual: float) -> str:
    """Write a time, and its ratio to the baseline."""
    return f"{milliseconds:.0f} ms, {milliseconds / usual:.2f} ×"
