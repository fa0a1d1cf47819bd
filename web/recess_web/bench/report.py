"""Runs the parts of the benchmark, and prints their tables."""

import os
import platform
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from recess.catalogue import app_names
from recess_web.bench import (
    chromium,
    drawing,
    frames,
    marking,
    memory,
    plain,
    starts,
    studio,
    timeline,
)
from recess_web.bench.rig import Rig
from recess_web.support.console import say
from recess_web.support.errors import BuildError
from recess_web.support.processes import run as run_program

PARTS = {
    "start": starts.on_loopback,
    "school": starts.at_school,
    "click": starts.from_the_front_page,
    "prerender": starts.prerendered,
    "frames": frames.busiest_scenes,
    "first-frames": frames.first_frames,
    "throttled": frames.throttled,
    "latency": frames.latency,
    "sprites": frames.sprites,
    "drawing": drawing.as_beginners_write_it,
    "strokes": memory.strokes,
    "memory": memory.soak,
    "class": starts.a_class_game,
    "plain": plain.against_async,
    "plain-memory": plain.soak,
    "studio": studio.start_and_run,
    "runs": studio.memory,
    "timeline": timeline.measure,
    "check": marking.one_each,
    "marking": marking.a_class,
    "marking-300": marking.a_year,
    "marking-next": marking.a_large_class,
}


def run(parts: list[str], apps: list[str] | None, runs: int) -> None:
    """Print a Markdown table for each part."""
    for kind, asked, known in ("part", parts, PARTS), ("app", apps or [], app_names()):
        if unknown := [each for each in asked if each not in known]:
            raise BuildError(f"There is no {kind} {unknown[0]!r}. Choose from: {', '.join(known)}.")
    if runs < 1:
        raise BuildError("--runs has to be 1 or more.")
    version = run_program(chromium.find(), "--version", failure="Chromium does not start.")
    print(f"{_processor()}, {os.cpu_count()} cores, {version.partition(' built')[0].strip()}")
    with TemporaryDirectory() as work, sync_playwright() as playwright:
        rig = Rig(playwright, Path(work), apps or app_names(), runs)
        for name in parts or PARTS:
            say(f"Measuring: {name}")
            _print_table(list(PARTS[name](rig)))


def _processor() -> str:
    with suppress(OSError, IndexError):
        return Path("/proc/cpuinfo").read_text().split("model name\t: ")[1].partition("\n")[0]
    return platform.processor()


def _print_table(rows: list[dict[str, str]]) -> None:
    lines = [list(rows[0]), ["---"] * len(rows[0]), *(list(row.values()) for row in rows)]
    print("", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)
