"""Tells a page how to start the sandbox: `Config`, in `web/js/sandbox/parts.js`."""

import base64
import gzip
import hashlib
import io
import zipfile
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from recess_web.apps.entry import Entry
from recess_web.site.extras import Extra
from recess_web.site.pages import (
    Site,
    download,
    pyodide_files,
    python_files,
    templates,
    touch_layouts,
)
from recess_web.support import cache, paths

# The frame's only inline script.
HANDOVER = (paths.PROJECT / "web/js/sandbox/handover.txt").read_text(encoding="utf-8")


def config(site: Site, top: str, own_extras: Iterable[Extra] = ()) -> dict[str, Any]:
    """Describe the sandbox to a page from which `top` leads to the site's top."""
    extras = {extra.name: extra for extra in (*site.extras, *own_extras)}
    has_full = f"{site.runtime}/full/pyodide.asm.wasm" in site.files
    return {
        **python_files(site, top, f"{site.static}/sandbox.pack"),
        "full": pyodide_files(site, top, f"{site.runtime}/full") if has_full else None,
        "site": top,
        "html": templates.get_template("frame.html").render(handover=HANDOVER),
        "policy": _policy(),
        "frame": download(site, f"{site.static}/frame.js", top),
        "extras": [_publish(site, extra, top) for extra in extras.values()],
    }


def class_game(site: Site, entry: Entry) -> str:
    """Render the page of a class's game."""
    about, sandbox = entry.about, config(site, "../", entry.extras)
    first = [sandbox[name] for name in ("wasm", "script", "frame")]
    return site.render(
        "play.html",
        "../",
        about=about,
        config={
            "name": about.name,
            "isClassGame": True,
            "isTrusted": entry.is_trusted,
            "main": entry.main,
            "sandbox": sandbox,
            "touch": touch_layouts(about),
        },
        bundle=download(site, f"{about.name}/{about.name}.apk"),
        script="class-game.js",
        early=[*first, *sandbox["packs"], *sandbox["binaries"]],
        chunks=[],
    )


def _policy() -> str:
    """Allow no request of any kind. Pyodide needs `eval`, a cursor `data:`, and checks workers."""
    digest = base64.b64encode(hashlib.sha256(HANDOVER.encode()).digest()).decode()
    rules = (
        f"default-src 'none'; script-src 'sha256-{digest}' 'unsafe-eval'; "
        "worker-src blob:; style-src 'unsafe-inline'; img-src data:; "
        "form-action 'none'; base-uri 'none'"
    )
    return f'<meta http-equiv="Content-Security-Policy" content="{rules}">'


def _publish(site: Site, extra: Extra, top: str) -> dict[str, object]:
    """Add an extra to the site, and describe it. Two games may have two versions of one."""
    digest, binaries = _read(extra.pack)
    path = f"runtime/{digest}/{extra.name}.pack"
    site.add(path, extra.pack, optional=True)
    # A compiled package of someone else's may call any of Python's C functions.
    is_foreign = any("/pygame/" not in name and "/recess_" not in name for name in binaries)
    return {
        **{key: getattr(extra, key) for key in ("name", "modules", "text", "signature", "needs")},
        "file": download(site, path, top),
        "isCompiled": bool(binaries) or extra.needs_full,
        "needsFull": is_foreign or extra.needs_full,
    }


@lru_cache(maxsize=256)
def _read(pack: Path) -> tuple[str, list[str]]:
    """Return a pack's hash, and its compiled modules."""
    data = pack.read_bytes()
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(data))) as archive:
        return cache.digest(data), [name for name in archive.namelist() if name.endswith(".so")]
