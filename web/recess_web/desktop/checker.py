"""Runs the page's own checker under Deno, which may read the runtime and do nothing else.

So a verdict is the page's by construction. `web/js/desktop.js` is the other side.
"""

import json
import os
import subprocess
from base64 import b64encode
from collections.abc import Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, Self

import deno

from recess.checks.verdicts import Result
from recess_web import build, runtime
from recess_web.assignments import publish
from recess_web.assignments.folder import Assignment
from recess_web.site import sandbox
from recess_web.support import cache, esbuild, filesets
from recess_web.support.errors import BuildError

# Deno refuses whatever is not allowed here: writing, the network, processes and variables.
FLAGS = "--allow-read=.", "--no-prompt", "--no-remote", "--no-npm", "--no-config", "--no-lock"


class Checker:
    """One process, which gives each project a fresh Python. Use it in a `with` block."""

    def __init__(self, runtime_kind: str | None = None) -> None:
        folder = _stage(runtime.get(runtime_kind))
        # Deno keeps its own caches here, and would keep a script's `localStorage`.
        self._home, self._errors = TemporaryDirectory(ignore_cleanup_errors=True), TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [deno.find_deno_bin(), "run", *FLAGS, "desktop.js"],
            cwd=folder,
            env=os.environ | {"DENO_DIR": self._home.name, "DENO_NO_UPDATE_CHECK": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()
        self._errors.close()
        self._home.cleanup()

    def check(self, assignment: Assignment, files: Mapping[str, bytes], entry: str) -> list[Result]:
        """Return a result for each requirement, in their order."""
        answer = next(self.ask(assignment, files, entry, None))
        return [Result(**fields) for fields in answer["results"]]

    def ask(
        self, assignment: Assignment, files: Mapping[str, bytes], entry: str, run: str | None
    ) -> Iterator[dict[str, Any]]:
        """Yield what comes of a job: its results, or each picture of a `run` that is replayed."""
        job = {
            "assignment": {
                "requirements": assignment.about["requirements"],
                "checks": json.dumps(assignment.checks()),
            },
            "files": {path: b64encode(content).decode() for path, content in files.items()},
            "entry": entry,
            "run": run,
        }
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps(job).encode() + b"\n")
        self._process.stdin.flush()
        for line in self._process.stdout:
            message = json.loads(line)
            if "error" in message:
                raise BuildError(f"The checker could not run: {message['error']}")
            yield message
        self._errors.seek(0)
        raise BuildError(
            f"The checker has stopped: {self._errors.read(2000).decode(errors='replace')}"
        )


def _stage(python: runtime.Runtime) -> Path:
    """Return a folder with the sandbox's files, as a site has them."""
    site = build.runtime_site(python)
    config = json.dumps(sandbox.config(site, "", [publish.checker()]))

    def make(folder: Path) -> None:
        filesets.stage(site.files | {"config.json": config.encode()}, folder)
        script = esbuild.SCRIPTS / "desktop.js"
        esbuild.bundle(
            folder,
            script,
            "--format=esm",
            "--supported:top-level-await=true",
            *esbuild.WITHOUT_NODE,
        )

    return cache.made("checker", cache.digest(config, Path(__file__)), make)
