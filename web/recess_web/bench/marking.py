"""How long the marking page takes over one hand-in of each assignment, and over a class."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Page

from recess.catalogue import app_names
from recess_web.assignments.folder import Assignment, assignments
from recess_web.bench.rig import Rig, Table
from recess_web.bench.starts import against, baseline, warmed
from recess_web.bench.studio import all_memory
from recess_web.support.filesets import zipped

CLASS, YEAR = 30, 300
# Time for a teacher to find the files, in which the first Python starts.
FINDING_MS = 3000
MOVES = 50
IS_IDLE = "document.body.dataset.busy === 'false'"
TIME_NEXT = """async () => {
    const [review, start] = [document.getElementById("review"), performance.now()];
    const shown = new Promise((done) =>
        new MutationObserver(done).observe(review, { attributeFilter: ["data-shown"] }));
    review.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    await shown;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""
TIME_COMPARING = """async () => {
    const start = performance.now();
    const compared = new Promise((done) => new PerformanceObserver((marks) =>
        marks.getEntriesByName("compared").length && done()).observe({ type: "mark" }));
    document.getElementById("similar").click();
    await compared;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const taken = performance.now() - start;
    const box = document.getElementById("similar-dialog");
    box.close();
    await new Promise((done) => box.addEventListener("close", done));
    return taken;
}"""


def one_each(rig: Rig) -> Table:
    """Check each model answer, from the drop to its last result."""
    usual = _usual_start(rig)
    for each in assignments():
        with _marking(rig) as page:
            times = [_mark(page, [each], f"run {run}") for run in range(rig.runs)]
        yield {"Checking one": each.name, "Time": against(median(times), usual)}


def a_class(rig: Rig, size: int = CLASS) -> Table:
    """Drop one zip of hand-ins, which are the six apps' model answers in turn."""
    usual = _usual_start(rig)
    # The first weeks' short programs would flatter the time.
    answers = [each for each in assignments() if each.name in app_names()]
    with _marking(rig) as page:
        _mark(page, answers[:1], "first")
        before = all_memory(page)
        taken = _mark(page, [answers[number % len(answers)] for number in range(size)], "class")
        after = all_memory(page)
    memory = {name: f"{before[name]}, then {after[name]}" for name in before if name != "Pythons"}
    yield {"Hand-ins": str(size), "Time": against(taken, usual), **memory}


def a_year(rig: Rig) -> Table:
    """Do the same for ten classes at once."""
    return a_class(rig, YEAR)


def a_large_class(rig: Rig) -> Table:
    """Time Next and Similar work among 300 model answers, in which every pair is alike."""
    usual, answer = _usual_start(rig), next(e for e in assignments() if e.name == "shooter")
    with _marking(rig) as page:
        _drop(page, [answer] * YEAR, "year")
        for state in "being checked", "all checked":
            page.get_by_role("button", name="Mark", exact=True).click(timeout=0)
            page.wait_for_selector("#review[data-shown]", timeout=0)
            times = sorted(page.evaluate(TIME_NEXT) for _ in range(MOVES))
            page.click("#close")
            comparing = median(page.evaluate(TIME_COMPARING) for _ in range(rig.runs))
            yield {
                "Hand-ins": f"{YEAR}, {state}",
                "Moving to the next": against(median(times), usual),
                "The slowest": against(times[-1], usual),
                "Comparing them all": against(comparing, usual),
            }
            page.wait_for_function(IS_IDLE, timeout=0)


def _usual_start(rig: Rig) -> float:
    warmed(rig, "marking.html")
    return median(baseline(rig) for _ in range(rig.runs))


@contextmanager
def _marking(rig: Rig) -> Iterator[Page]:
    with rig.page(f"{rig.site().url}marking.html") as page:
        page.wait_for_timeout(FINDING_MS)
        yield page


def _drop(page: Page, answers: list[Assignment], name: str) -> None:
    zips = {f"{number}.zip": zipped(each.files("answer")) for number, each in enumerate(answers)}
    page.set_input_files(
        "#picker", {"name": f"{name}.zip", "mimeType": "application/zip", "buffer": zipped(zips)}
    )


def _mark(page: Page, answers: list[Assignment], name: str) -> float:
    # Work that is here already would not be checked again.
    if page.is_enabled("#erase"):
        page.click("#erase")
        page.click("#confirm")
        page.wait_for_selector("#empty")
    _drop(page, answers, name)
    started = time.monotonic()
    page.wait_for_function(IS_IDLE, polling=50, timeout=0)
    return 1000 * (time.monotonic() - started)
