"""What a frame costs, whether frames keep up, and how soon a key shows."""

import base64
import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import fmean, median, quantiles

from PIL import Image, ImageChops
from playwright.sync_api import BrowserContext, Page

from recess.catalogue import about
from recess_web.bench import chromium
from recess_web.bench.rig import SCRIPTS, Rig, Table, on_a_desktop, visit
from recess_web.bench.starts import settled_tab

FRAME_MS = 1000 / 60
WARM_UP_FRAMES = 240
MEASURED_FRAMES = 600
FIRST_FRAMES = 120
ON_TITLE_MS = 1000
THROTTLED_MS = 5000
# Counts the display's frames that the page gets, and the game's ticks, for some milliseconds.
COUNT = """async (length) => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    let [now, frames, ticks, last] = [start, 0, 0, recess.state().tick];
    for (; now - start < length; frames++) {
        now = await frame();
        if (frames % 10 && now - start < length) continue;
        const { tick } = recess.state();
        [ticks, last] = [ticks + (tick >= last ? tick - last : tick), tick];
    }
    return [frames, ticks].map((count) => count / (0.06 * (now - start)));
}"""


def busiest_scenes(rig: Rig) -> Table:
    """Measure update, draw and flip on both runtimes, and with ten times the enemies."""
    # The apps take turns, so that a slow spell of the machine is shared among them.
    turns = [[_work(rig, "tuned", name, 1) for name in rig.names] for _ in range(rig.runs)]
    for name, runs in zip(rig.names, zip(*turns, strict=True), strict=True):
        slow = sorted(map(_slow_frame, runs))
        crowding = fmean(_work(rig, "tuned", name, 10)) / median(map(fmean, runs))
        yield {
            "App": name,
            "Median frame": f"{median(map(median, runs)):.1f} ms",
            "95th percentile": f"{median(slow):.1f} ms, {median(slow) / FRAME_MS:.0%}",
            "Its range": f"{slow[0] / FRAME_MS:.0%} to {slow[-1] / FRAME_MS:.0%}",
            "Without SIMD": f"{_slow_frame(_work(rig, 'scalar', name, 1)) / FRAME_MS:.0%}",
            "Ten times the enemies": f"{crowding:.1f} ×",
        }


def first_frames(rig: Rig) -> Table:
    """Measure the first two seconds of play on a first visit. Each figure is the runs' median."""
    for name in rig.names:
        for mode in about(name).modes or [""]:
            runs = [_first_frames(rig, name, mode) for _ in range(rig.runs)]
            slow = median(map(_slow_frame, runs))
            yield {
                "App": f"{name} {mode}".strip(),
                "Median frame": f"{median(map(median, runs)):.1f} ms",
                "95th percentile": f"{slow:.1f} ms, {slow / FRAME_MS:.0%}",
                "Worst": f"{median(max(each) for each in runs):.1f} ms",
            }


def throttled(rig: Rig) -> Table:
    """Slow the processor, and see what share of 60 frames and of 60 ticks a second is left."""
    for name in rig.names:
        with _busy(rig, "tuned", name, 1) as page:
            devtools = page.context.new_cdp_session(page)
            shares = {}
            for rate in (2, 4):
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
                shares[rate] = page.evaluate(COUNT, THROTTLED_MS)
        yield {
            "App": name,
            "Frames, 2 times slower": f"{shares[2][0]:.0%}",
            "Frames, 4 times slower": f"{shares[4][0]:.0%}",
            "Game speed, 4 times slower": "" if name == "paint" else f"{shares[4][1]:.0%}",
        }


def latency(rig: Rig) -> Table:
    """Count the frames from a real key press until pixels differ from a game without it."""
    for name in rig.names:
        with rig.browser() as browser:
            browser.add_init_script(chromium.BY_HAND)
            url = f"{rig.site().url}{name}/?seed=1"
            plain, again, pressed = (_film(browser, url, key) for key in ("", "", "ArrowRight"))
        # Decoration is random, so a frame counts once it differs more than two plain ones do.
        changed = [
            _distance(a, c) > 2 * _distance(a, b)
            for a, b, c in zip(plain, again, pressed, strict=True)
        ]
        frames = str(changed.index(True) + 1) if any(changed) else f"over {len(changed)}"
        yield {"App": name, "Frames from a key to changed pixels": frames}


def sprites(rig: Rig) -> Table:
    """Blit 200 alpha sprites on both runtimes and on the desktop."""
    outputs = {
        runtime: rig.printed(f"{rig.busy_site(runtime).url}sprites/", "sprites")
        for runtime in ("tuned", "scalar")
    }
    outputs["desktop"] = on_a_desktop(SCRIPTS / "sprites.py")
    times = {name: float(output.split()[-1]) for name, output in outputs.items()}
    for name, ms in times.items():
        ratio = ms / times["tuned"]
        yield {"200 alpha sprites": name, "Time": f"{ms:.2f} ms", "Against tuned": f"{ratio:.2f} ×"}


@contextmanager
def _busy(rig: Rig, runtime: str, name: str, crowd: int) -> Iterator[Page]:
    with rig.page(f"{rig.busy_site(runtime).url}{name}/?mode=arcade&seed={crowd}") as page:
        page.wait_for_function(f"recess.stats().frames > {WARM_UP_FRAMES}", polling=500)
        yield page


def _work(rig: Rig, runtime: str, name: str, crowd: int) -> list[float]:
    with _busy(rig, runtime, name, crowd) as page:
        enough = f"recess.stats().frames > {WARM_UP_FRAMES + MEASURED_FRAMES}"
        page.wait_for_function(enough, polling=1000)
        return list(page.evaluate("recess.stats().work_ms"))


def _first_frames(rig: Rig, name: str, mode: str) -> list[float]:
    """Press Play and hold a key, or in paint, which has no modes, scribble."""
    with rig.browser(worker=True) as browser:
        page = settled_tab(browser)
        visit(page, f"{rig.site().url}{name}/?mode={mode}&seed=1")
        page.wait_for_timeout(ON_TITLE_MS)
        start = page.evaluate("recess.stats().frames")
        if mode:
            page.keyboard.press("Enter")
            page.keyboard.down("ArrowRight")
        else:
            page.mouse.move(500, 200)
            page.mouse.down()
            for turn in range(2 * FIRST_FRAMES):
                page.mouse.move(600 + 100 * math.sin(turn / 9), 200 + turn)
        page.wait_for_function(f"recess.stats().frames >= {start + FIRST_FRAMES}", polling=1000)
        stats = page.evaluate("recess.stats()")
        return list(stats["work_ms"][start - stats["frames"] :][:FIRST_FRAMES])


def _slow_frame(times: list[float]) -> float:
    """Return the 95th percentile."""
    return quantiles(times, n=20)[-1]


def _film(browser: BrowserContext, url: str, key: str) -> list[Image.Image]:
    """Start a game, wait out its banner, hold a key, and return the next frames."""
    page = browser.new_page()
    page.emulate_media(reduced_motion="reduce")
    visit(page, url)
    if page.evaluate("recess.state().phase"):
        page.keyboard.press("Enter")
    page.evaluate("showFrames(125)")
    if key:
        page.keyboard.down(key)
    urls = [page.evaluate("showFrames(1), canvas.toDataURL()") for _ in range(4)]
    page.close()
    return [Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))) for url in urls]


def _distance(one: Image.Image, other: Image.Image) -> int:
    """Count the pixels that differ."""
    return sum(ImageChops.difference(one.convert("L"), other.convert("L")).histogram()[1:])
