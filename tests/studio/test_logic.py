"""Runs the tests of the studio's logic, which need no page, with Node's test runner."""

import json
import os
import subprocess
from pathlib import Path

import pygame
import pytest

from recess_web.studio import stubs
from recess_web.support import esbuild, npm, paths, toolchain

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_in_node(file, tmp_path):
    # Bundled, because the packages are in the cache, where Node would not look.
    esbuild.bundle(tmp_path, file, "--format=esm", "--external:node:*", "--out-extension:.js=.mjs")
    (tmp_path / "stubs.json").write_text(json.dumps(stubs.table()))
    (tmp_path / "keys.json").write_text(json.dumps([n for n in dir(pygame) if n.startswith("K_")]))
    environment = os.environ | {
        "SAMPLES": str(paths.TESTS / "samples"),
        "STUBS": str(tmp_path / "stubs.json"),
        "KEYS": str(tmp_path / "keys.json"),
        "RUFF": str(npm.node_modules() / "@astral-sh/ruff-wasm-web/ruff_wasm_bg.wasm"),
    }
    command = [toolchain.program(toolchain.base(), "node"), "--test", *tmp_path.glob("*.mjs")]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout[-6000:]
