"""Whether memory and the stack stay flat through a long sitting."""

from statistics import median

from playwright.sync_api import CDPSession, Frame, Page

from recess_web.bench.rig import Rig, Table

MINUTE = 60 * 60
MINUTES = 30
RESTARTS = 100
# Paints zigzags of ten frames each, in changing colours, and returns the last 100 frames' times.
SCRIBBLE = """(strokes) => {
    const box = canvas.getBoundingClientRect();
    const send = (type, x, y) => canvas.dispatchEvent(new PointerEvent(type, {
        clientX: box.x + x * box.width / 800, clientY: box.y + y * box.height / 600,
        bubbles: true, isPrimary: true, pointerType: "mouse", buttons: 1,
    }));
    const colours = recess.state().options.filter((each) => each.feature === "colour");
    for (let stroke = 0; stroke < strokes; stroke++) {
        const colour = colours[stroke % colours.length];
        for (const type of ["pointerdown", "pointerup"]) send(type, colour.x, colour.y);
        const [x, y] = [170 + stroke * 37 % 450, 120 + stroke * 53 % 350];
        for (let step = 0; step < 10; step++) {
            const type = { 0: "pointerdown", 9: "pointerup" }[step] ?? "pointermove";
            send(type, x + 12 * step, y + 30 * (step % 2));
            showFrames(1);
        }
    }
    return recess.stats().work_ms.slice(-100);
}"""


def soak(rig: Rig) -> Table:
    """Run 30 minutes' worth of the busiest frames, with 100 new games."""
    for name in rig.names:
        with rig.page(f"{rig.busy_site().url}{name}/?mode=arcade&seed=1", by_hand=True) as page:
            devtools = page.context.new_cdp_session(page)
            page.evaluate(f"showFrames({MINUTE})")
            first = measure(page, devtools)
            for _ in range(RESTARTS):
                for key in ("Delete",) if name == "paint" else ("KeyP", "KeyR"):
                    page.keyboard.press(key)
                page.evaluate("showFrames(3)")
            # The long stretch is one run, so that no restart can hide what it leaks.
            for _ in range(MINUTES - 1):
                page.evaluate(f"showFrames({MINUTE})")
            last = measure(page, devtools)
        yield {"App": name, **growth(first, last)}


def growth(first: tuple[int, int], last: tuple[int, int]) -> dict[str, str]:
    """Compare two results of `measure`."""
    return {
        "Memory after a minute": f"{first[0] / 1e6:.1f} MB",
        "At the end": f"{last[0] / 1e6:.1f} MB, {last[0] / first[0] - 1:+.0%}",
        "Stack growth": f"{first[1] - last[1]} B",
    }


def strokes(rig: Rig) -> Table:
    """Compare paint's frames, and the size of its undo, after 10 strokes and after 2,000."""
    with rig.page(f"{rig.site().url}paint/", by_hand=True) as page:
        for total, more in (10, 10), (2000, 1990):
            work, undo = page.evaluate(SCRIBBLE, more), page.evaluate("recess.state().undo")
            yield {
                "Strokes": f"{total:,}",
                "Median frame": f"{median(work):.1f} ms",
                "Undo": f"{undo['steps']} steps, {undo['bytes'] / 1e6:.1f} MB",
            }


def measure(page: Page | Frame, devtools: CDPSession) -> tuple[int, int]:
    """Return WebAssembly's memory plus JavaScript's heap, and the stack pointer."""
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    memory, stack = page.evaluate("[pyodide._module.HEAP8.length, pyodide._module.stackSave()]")
    return memory + heap, stack
