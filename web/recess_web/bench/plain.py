"""A class's game with a plain loop: its frames and its memory."""

from statistics import fmean, median

from recess_web.bench import memory
from recess_web.bench.rig import Rig, Table

# Counts the frames that the game draws in five seconds, and returns their rate and their work.
WATCH = """async () => {
    const wait = (length) => new Promise((done) => setTimeout(done, length));
    await wait(1000);
    const [start, before] = [performance.now(), recess.stats().frames];
    await wait(5000);
    const { frames, work_ms } = recess.stats();
    return [1000 * (frames - before) / (performance.now() - start), work_ms.slice(before - frames)];
}"""


def against_async(rig: Rig) -> Table:
    """Play the same frames in a plain loop and in an async one, in turns."""
    seen: dict[str, list[tuple[float, float]]] = {"Plain": [], "Async": []}
    with rig.page(f"{rig.site().url}loops/") as page:
        for _ in range(rig.runs):
            for runs in seen.values():
                rate, work = page.evaluate(WATCH)
                runs.append((rate, fmean(work)))
                page.keyboard.press("Space")
    for name, runs in seen.items():
        rate, work = map(median, zip(*runs, strict=True))
        yield {"Loop": name, "Frames a second": f"{rate:.1f}", "Mean frame": f"{work:.2f} ms"}


def soak(rig: Rig) -> Table:
    """Run 30 minutes' worth of a plain loop's frames."""
    with rig.page(f"{rig.site().url}loops/", by_hand=True) as page:
        frame = page.frames[1]
        devtools = page.context.new_cdp_session(frame)
        readings = []
        for minutes in 1, memory.MINUTES - 1:
            frame.evaluate(f"showFrames({minutes * memory.MINUTE})")
            readings.append(memory.measure(frame, devtools))
        frames = page.evaluate("recess.stats().frames")
    yield {"A plain loop": f"{frames:,} frames", **memory.growth(*readings)}
