"""How soon the studio takes typing, how soon Run shows a frame, and what many Runs cost."""

import re
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from recess_web.bench.rig import Rig, Table, visit
from recess_web.bench.starts import against, baseline, settled_tab, warmed

RUNS = 100
# Time for a student to change something, in which the next Python starts.
TYPING_MS = 5000
IN_A_ROW, GLANCE_MS = 3, 300
LONGEST_FRAME = """async () => {
  const times = [];
  while (times.length < 180) times.push(await new Promise(requestAnimationFrame));
  return Math.max(...times.slice(1).map((time, index) => time - times[index]));
}"""
FIRST_FRAME = "performance.getEntriesByName('first frame')[0].duration"


def start_and_run(rig: Rig) -> Table:
    """Time a first visit, and a Run both after some typing and straight after another."""
    server = warmed(rig, "studio.html")
    seen: dict[str, list[float]] = defaultdict(list)
    for _ in range(rig.runs):
        seen["Baseline"].append(baseline(rig))
        with rig.browser(worker=True) as browser:
            page = settled_tab(browser)
            seen["Ready to type in"].append(visit(page, f"{server.url}studio.html"))
            for name in "The first Run", "A later Run":
                page.click(".cm-content")
                page.keyboard.type("\n")
                page.wait_for_timeout(max(TYPING_MS, 2 * seen["Baseline"][-1]))
                seen[name].append(_run(page))
            for _ in range(IN_A_ROW):
                page.wait_for_timeout(GLANCE_MS)
                seen["A Run straight after another"].append(_run(page))
            seen["The longest frame after a Run"].append(_longest_frame(page))
    for name, runs in seen.items():
        yield {"Studio": name, "Time": against(median(runs), median(seen["Baseline"]))}


def memory(rig: Rig) -> Table:
    """Press Run 100 times. Each Python has a frame of its own, so every process is counted."""
    with rig.page(f"{rig.site().url}studio.html") as page:
        for count in range(1, RUNS + 1):
            _run(page)
            if count in (10, RUNS // 2, RUNS):
                page.click(".cm-content")
                yield {"Runs": str(count), **all_memory(page)}


def _run(page: Page) -> float:
    page.click("#run")
    page.wait_for_function("document.body.dataset.run === 'running'", polling=10)
    return float(page.evaluate(FIRST_FRAME))


def _longest_frame(page: Page) -> float:
    """Run again, and watch the game's first three seconds."""
    _run(page)
    frame = page.wait_for_selector("#stage iframe:visible")
    inside = frame and frame.content_frame()
    assert inside
    return float(inside.evaluate(LONGEST_FRAME))


def all_memory(page: Page) -> dict[str, str]:
    """Measure once the last Python has gone and the next has started."""
    browser = page.context
    page.wait_for_timeout(TYPING_MS)
    for frame in page.frames[1:]:
        browser.new_cdp_session(frame).send("HeapProfiler.collectGarbage")
    devtools = browser.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    assert browser.browser
    processes = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    total = sum(_resident(each["id"]) for each in processes["processInfo"])
    return {
        "The page's heap": f"{heap / 1e6:.1f} MB",
        "Pythons": str(len(page.frames) - 1),
        "All of Chromium": f"{total / 1e6:.0f} MB" if total else "Only on Linux",
    }


def _resident(process: int) -> int:
    """Return a process's memory, with its share of what it has in common with others."""
    try:
        text = Path(f"/proc/{process}/smaps_rollup").read_text()
    except OSError:
        return 0
    return 1024 * sum(map(int, re.findall(r"^Pss:\s+(\d+)", text, re.MULTILINE)))
