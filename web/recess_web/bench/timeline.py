"""What recording costs, and how soon the timeline shows a frame or replays a minute."""

import json
from collections.abc import Callable
from itertools import cycle, islice
from statistics import median

from playwright.sync_api import Frame, Page

from recess_web.bench.memory import MINUTE, MINUTES
from recess_web.bench.rig import SCRIPTS, Rig, Table
from recess_web.bench.starts import against, baseline, warmed
from recess_web.bench.studio import TYPING_MS, all_memory

GAME = "studio.html?assignment=platformer&start=answer"
KEYS = "ArrowRight", "Space", "ArrowLeft", "Enter"
KEY_MS = 250
MAX_MEMORY = "1,200 MB"
COUNT_FRAMES = """() => {
  const { prototype } = CanvasRenderingContext2D;
  const { putImageData } = prototype;
  prototype.putImageData = function (...given) {
    window.drawn = (window.drawn ?? 0) + 1;
    putImageData.apply(this, given);
  };
}"""
# A run whose message has no order is not recorded, as in a link.
SWITCH = """() => {
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (!window.isRecorded) delete message?.value?.order;
    postMessage.call(this, message, ...rest);
  };
}"""
# Drags over the whole run, and counts the display's frames until each picture has been drawn.
DRAG = """async () => {
  const [slider, waits] = [document.getElementById("frame"), []];
  for (let step = 59; step > 0; step--) {
    let [before, wait] = [window.drawn, 0];
    slider.value = Math.round((slider.max * step) / 60);
    slider.dispatchEvent(new Event("input"));
    do await new Promise(requestAnimationFrame);
    while (++wait && window.drawn === before);
    waits.push(wait);
  }
  return Math.max(...waits);
}"""
# The milliseconds from a click until an expression is true.
TIMED = """async ([id, expression]) => {
  const start = performance.now();
  document.getElementById(id).click();
  while (!eval(expression)) await new Promise((done) => setTimeout(done, 5));
  return performance.now() - start;
}"""
PAUSED = "document.body.dataset.run === 'paused'"
LOOKED = "!timeline.hidden && tree.ariaBusy === 'false'"


def measure(rig: Rig) -> Table:
    """Time a model answer in the studio, with recording and without."""
    url = warmed(rig, "studio.html").url
    usual = median(baseline(rig) for _ in range(rig.runs))
    yield _row("Recording adds to a frame", _overhead(rig, url + GAME), "5%")
    with rig.page(url + GAME) as page:
        _start(page, "#run")
        _play([page], 60)
        exact = page.evaluate(TIMED, ["pause", LOOKED])
        page.evaluate(COUNT_FRAMES)
        yield _row(
            "Dragging shows a picture within", f"{page.evaluate(DRAG)} of the display's frames", "2"
        )
        yield _row("A minute's last frame, with its past", against(exact, usual), "")
        page.press("#frame", "End")
        replays = [_replay(page) for _ in range(rig.runs)]
        yield _row("Replay of a minute, on changed code", against(median(replays), usual), "1 ×")
    yield from _memory(rig, url)


def _row(name: str, figure: str, target: str) -> dict[str, str]:
    return {"Timeline": name, "Measured": figure, "Target": target}


def _start(page: Page, button: str) -> Frame:
    page.click(button)
    page.wait_for_function("document.body.dataset.run === 'running'")
    frame = page.wait_for_selector("#stage iframe:visible")
    inside = frame and frame.content_frame()
    assert inside
    return inside


def _play(pages: list[Page], seconds: int) -> None:
    for key in islice(cycle(KEYS), 1000 * seconds // KEY_MS):
        for page in pages:
            page.keyboard.down(key)
        pages[0].wait_for_timeout(KEY_MS)
        for page in pages:
            page.keyboard.up(key)


def _overhead(rig: Rig, url: str) -> str:
    """Play both runs at once, as the machine's speed wanders by more than recording costs."""
    with rig.page(url) as one, rig.page(url) as other:
        for page in one, other:
            page.evaluate(SWITCH)
        pairs = [_frame_costs(*two) for two in [(one, other), (other, one)] * 2 * rig.runs]
    plain, added = median(each for each, _ in pairs), sorted(b / a - 1 for a, b in pairs)
    return f"{median(added):.1%} of {plain:.2f} ms (pairs: {added[0]:.1%} to {added[-1]:.1%})"


def _frame_costs(plain: Page, recorded: Page) -> list[float]:
    """Return all the processor time that each sandbox's thread takes for a frame, in ms."""
    pages = [plain, recorded]
    meters = [_metered_run(page, page is recorded) for page in pages]
    _play(pages, 3)
    first = [read() for read in meters]
    _play(pages, 5)
    last = [read() for read in meters]
    for page in pages:
        page.click("#stop")
    return [1000 * (b[0] - a[0]) / (b[1] - a[1]) for a, b in zip(first, last, strict=True)]


def _metered_run(page: Page, is_recorded: bool) -> Callable[[], tuple[float, int]]:
    """Start a run, and return what reads its seconds of processor time and its frames."""
    page.evaluate("(value) => { window.isRecorded = value }", is_recorded)
    frame = _start(page, "#run")
    # The recorder stands between a program and its devices.
    assert frame.evaluate("Object.hasOwn(navigator, 'getGamepads')") == is_recorded
    devtools = page.context.new_cdp_session(frame)
    devtools.send("Performance.enable")
    frame.evaluate(COUNT_FRAMES)

    def read() -> tuple[float, int]:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        time = next(each["value"] for each in metrics if each["name"] == "ThreadTime")
        return time, frame.evaluate("drawn")

    return read


def _replay(page: Page) -> float:
    page.wait_for_function(LOOKED)
    page.click(".cm-content")
    page.keyboard.press("Control+End")
    page.keyboard.type("\n")
    page.wait_for_timeout(TYPING_MS)
    return float(page.evaluate(TIMED, ["replay", PAUSED]))


def _memory(rig: Rig, url: str) -> Table:
    """Record 30 minutes' worth of frames, and then look back through them."""
    with rig.page(f"{url}studio.html") as page:
        page.click(".cm-content")
        page.keyboard.press("Control+a")
        page.keyboard.insert_text((SCRIPTS / "recorded.py").read_text(encoding="utf-8"))
        _start(page, "#run")
        figures = []
        for minutes in 1, MINUTES:
            done = json.dumps(f"{minutes * MINUTE} frames.")
            page.wait_for_function(f"output.textContent.includes({done})", polling=500, timeout=0)
            figures.append(all_memory(page)["All of Chromium"])
        page.evaluate(TIMED, ["pause", LOOKED])
        figures.append(all_memory(page)["All of Chromium"])
    name = f"All of Chromium after 1 and {MINUTES} minutes, and then paused"
    yield _row(name, ", ".join(figures), MAX_MEMORY)
