"""Changes our copies of pinned dependencies."""

from collections.abc import Iterable
from pathlib import Path

from recess_web.support.errors import BuildError

# Each is (as published, what we ship instead), in `pyodide.asm.js`.
PYODIDE = (
    # Memory never shrinks, so it grows by a twentieth at a time and not a fifth.
    ("oldSize*(1+.2/cutDown)", "oldSize*(1+.05/cutDown)"),
    # To avoid a fault of iOS 18, C functions are called through JavaScript there, which JSPI
    # cannot suspend. WebKit had mended that fault before it had JSPI.
    ("if(isIOS){return 0}", "if(isIOS&&!WebAssembly.Suspending){return 0}"),
    # Chrome before 115 will not start a large module synchronously.
    (
        "{instance=new WebAssembly.Instance(binary,info)}",
        "{instance=await WebAssembly.instantiate(binary,info)}",
    ),
)


def copy(file: Path, folder: Path, changes: Iterable[tuple[str, str]]) -> None:
    """Copy a pinned dependency's file into a folder, with each (old, new) change made."""
    content = file.read_bytes()
    for old, new in changes:
        if old.encode() not in content:
            raise BuildError(f"{file.name} no longer has `{old}`. Update Recess's patch for it.")
        content = content.replace(old.encode(), new.encode())
    (folder / file.name).write_bytes(content)
