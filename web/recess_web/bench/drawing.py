"""What drawing costs as beginners write it, with nothing converted, against a desktop."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from recess_web import build
from recess_web.bench.rig import SCRIPTS, CountingServer, Rig, Table, on_a_desktop
from recess_web.support import filesets

MARK = "drawing "


def as_beginners_write_it(rig: Rig) -> Table:
    """Time each way of drawing on a desktop and in the page, in turns, and keep its best."""
    desktop, page = [], []
    with TemporaryDirectory() as work:
        project = Path(work, "drawing")
        write_project(project)
        build.build(build.Plan(Path(work, "site"), "tuned", (project,)))
        with CountingServer(Path(work, "site")) as server:
            for _ in range(rig.runs):
                desktop.append(_times(on_a_desktop(project / "main.py")))
                page.append(_times(rig.printed(f"{server.url}drawing/", MARK)))
            server.shutdown()
    for name in desktop[0]:
        there, here = (min(times[name] for times in runs) for runs in (desktop, page))
        times = {"Desktop": f"{there:.2f} ms", "Page": f"{here:.2f} ms"}
        yield {"Drawing": name, **times, "Against the desktop": f"{here / there:.1f} ×"}


def write_project(folder: Path) -> None:
    """Write the program, and pictures of the kinds that students download."""
    filesets.stage({"main.py": SCRIPTS / "drawing.py"}, folder)
    ramp = Image.linear_gradient("L").resize((800, 600))
    Image.merge("RGB", (ramp, ramp.rotate(90), ramp.rotate(180))).save(folder / "backdrop.jpg")
    sprite = Image.new("RGBA", (256, 256))
    ImageDraw.Draw(sprite).ellipse((8, 8, 248, 248), "orange", "navy", 24)
    smooth, sharp = sprite.resize((64, 64)), sprite.resize((64, 64), Image.Resampling.NEAREST)
    smooth.save(folder / "smooth.png")
    smooth.quantize(64).save(folder / "palette-alpha.png")
    sharp.convert("RGB").save(folder / "solid.png")
    indexed = sharp.convert("RGB").quantize(32)
    indexed.save(folder / "palette.png", bits=8, transparency=indexed.getpixel((0, 0)))


def _times(output: str) -> dict[str, float]:
    return dict(json.loads(output.rpartition(MARK)[2]))
