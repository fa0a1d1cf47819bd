"""Bundles the pages' scripts and styles, and runs the pages' own readers for the build."""

import json
from functools import cache as once
from pathlib import Path
from typing import Any

from recess_web.support import cache, npm, paths, toolchain
from recess_web.support.processes import run

SCRIPTS, STYLES = paths.WEB / "js", paths.WEB / "css"
# In a folder of bundles: for each file, the files that it imports, and esbuild's word for how.
IMPORTS = "imports.json"
# The oldest browsers that Pyodide is tested on.
BROWSERS = "chrome112,firefox112,safari16.4"
FLAGS = "--bundle", "--minify", f"--target={BROWSERS}", "--log-level=warning"
SPLIT = "--splitting", "--format=esm", "--chunk-names=[name]-[hash]"
# Pyodide's script also knows how to start under Node.
WITHOUT_NODE = "--external:node:*", "--external:ws"


def key() -> str:
    """Name all that a bundle is made from."""
    return cache.digest(SCRIPTS, STYLES, Path(__file__), npm.key())


def bundle(out: Path, *arguments: str | Path) -> None:
    """Bundle into `out`, and add what each new file imports to the folder's `IMPORTS`."""
    modules, listing = npm.node_modules(), out / IMPORTS
    imports = json.loads(listing.read_bytes()) if listing.exists() else {}
    run(
        *(toolchain.program(toolchain.base(), "node"), modules / "esbuild" / "bin" / "esbuild"),
        *(*arguments, *FLAGS, f"--outdir={out}", f"--metafile={listing}"),
        cwd=modules,
        env={"NODE_PATH": str(modules)},
        failure="esbuild could not bundle the page. Fix this error:",
    )
    # The metafile's paths are this machine's, and would change the folder's hash.
    for file, facts in json.loads(listing.read_bytes())["outputs"].items():
        imports[Path(file).name] = {Path(it["path"]).name: it["kind"] for it in facts["imports"]}
    listing.write_text(json.dumps(imports, sort_keys=True))


def ask(script: str, request: object) -> dict[str, Any]:
    """Run one of the pages' readers under Node. JSON goes in and comes out."""
    node = toolchain.program(toolchain.base(), "node")
    answer = run(node, _program(script), json.dumps(request), failure="It cannot be read.")
    return dict(json.loads(answer))


@once
def _program(script: str) -> Path:
    def make(out: Path) -> None:
        bundle(out, SCRIPTS / script, "--format=esm", "--out-extension:.js=.mjs")

    return cache.made("reader", cache.digest(script, key()), make) / "command.mjs"
