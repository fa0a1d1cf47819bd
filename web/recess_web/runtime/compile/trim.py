"""Cuts from Pyodide the C functions that only other compiled packages could call.

It exports nearly ten thousand, and Emscripten links each one at every start. A site has
one compiled package, so the functions that are needed are known when it is built.
"""

import json
import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from recess_web.runtime.compile import emscripten
from recess_web.support import npm, toolchain
from recess_web.support.errors import BuildError
from recess_web.support.processes import run

# The lines in which Emscripten gives an export a JavaScript variable, with `_` before its name.
VARIABLE = re.compile(r'var _(\w+)=Module\["_\1"\]=(?:wasmExports\["\1"\]|\d+);')
WORD = re.compile(r"\w+")
# The tests measure the heap with the first, and the sandbox's `locales.py` calls the second.
ALSO_KEPT = ("mallinfo", "localeconv")
FEATURES = """
    bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int
    reference-types sign-ext
"""


def trim(folder: Path, libraries: Iterable[Path]) -> None:
    """Trim the Pyodide in a folder to what its script, the modules beside it and libraries name.

    The whole of it stays in `full/`, for projects that bring compiled packages of their own.
    """
    module, script = folder / "pyodide.asm.wasm", folder / "pyodide.asm.js"
    (folder / "full").mkdir()
    for file in (module, script):
        shutil.copy(file, folder / "full")
    code = script.read_text(encoding="utf-8")
    rest, count = VARIABLE.subn("", code)
    if not count:
        raise BuildError(f"{script.name} has changed its form. Update {Path(__file__).name}.")
    loader = (npm.node_modules() / "pyodide" / "pyodide.mjs").read_text(encoding="utf-8")
    words = {*WORD.findall(rest), *WORD.findall(loader), *ALSO_KEPT}
    for binary in (*folder.glob("*.wasm"), *libraries):
        words.update(_names(binary, "imports"))
        if binary != module:
            # It has some JavaScript of its own, as strings.
            words.update(WORD.findall(binary.read_bytes().decode("ascii", "replace")))
    kept = {name for name in _names(module, "exports") if {name, f"_{name}"} & words}
    script.write_text(VARIABLE.sub(lambda line: line[0] * (line[1] in kept), code), "utf-8")
    _keep_only(module, kept)


def _names(binary: Path, which: str) -> list[str]:
    """List a module's "imports" or its "exports"."""
    script = (
        "const module = new WebAssembly.Module(fs.readFileSync(process.argv[1]));"
        f"WebAssembly.Module.{which}(module).map(({{ name }}) => name).join(' ')"
    )
    node = toolchain.program(toolchain.base(), "node")
    return run(node, "-p", script, binary, failure=f"Node could not read {binary.name}.").split()


def _keep_only(module: Path, exports: set[str]) -> None:
    """Drop a module's other exports, and the code that only they could reach."""
    graph = [{"name": f"keep {name}", "export": name, "root": True} for name in sorted(exports)]
    with TemporaryDirectory() as work:
        Path(work, "graph.json").write_text(json.dumps(graph), encoding="utf-8")
        run(
            toolchain.program(emscripten.prefix(), "wasm-metadce"),
            *(module, "--graph-file", Path(work, "graph.json"), "--output", module),
            *(f"--enable-{feature}" for feature in FEATURES.split()),
            failure=f"Could not trim Pyodide. {emscripten.REMEDY}",
        )
