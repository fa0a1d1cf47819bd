"""The parts of the runtime that only some projects download, and how to tell which."""

from pathlib import Path

from recess_web import versions
from recess_web.apps import precompile
from recess_web.runtime.stdlib import LIBRARY
from recess_web.site.extras import Extra
from recess_web.support import cache, esbuild, filesets, npm, packs, paths, toolchain

# How the files that need each decoder begin. MP3 has a tag, or else the first frame's header.
SIGNATURES = {
    "mp3": r"^(ID3|\xFF[\xE2\xE3\xF2\xF3\xFA\xFB])",
    "opus": r"^OggS[\s\S]{24}OpusHead",
    "webp": r"^RIFF[\s\S]{4}WEBP",
}


def offered(runtime_folder: Path) -> list[Extra]:
    """List a runtime's optional parts."""
    extras = [
        # A name in the code covers a file in an archive, and an MP3 that starts with padding.
        Extra(file.stem, file, text=rf"\.{file.stem}\b", signature=SIGNATURES[file.stem])
        for file in sorted(runtime_folder.glob("decoders/*.pack"))
    ]
    if (runtime_folder / "full").is_dir():
        # With `ctypes.pythonapi`, a program can call any of Python's C functions by its name.
        empty = cache.made("packs", "empty", lambda to: packs.write(to, to / "empty.pack"))
        extras.append(Extra("pythonapi", empty / "empty.pack", text="pythonapi", needs_full=True))
    library = cache.made("scrypt", cache.digest(Path(__file__), npm.pin("@noble/hashes")), _scrypt)
    return [*extras, Extra("scrypt", library / "scrypt.pack", text="scrypt"), _turtle()]


def turtle_file() -> Path:
    """Find turtle.py in the CPython that compiles the page's bytecode."""
    places = f"lib/python{versions.PYTHON}/turtle.py", "Lib/turtle.py"
    return next(each for place in places if (each := toolchain.base() / place).exists())


def _turtle() -> Extra:
    """Pack turtle.py, which Pyodide leaves out, with our stand-in for Tk."""
    inside = f"{LIBRARY}/site-packages/recess_sandbox/tk/"
    files = filesets.under(paths.WEB / "loader" / "recess_sandbox" / "tk", inside, ".py")
    pack = precompile.pack({}, {f"{LIBRARY}/turtle.py": turtle_file(), **files})
    return Extra("turtle", pack, modules=("turtle",))


def _scrypt(folder: Path) -> None:
    """Pack the library that the sandbox's `hashes.py` runs."""
    script = npm.node_modules() / "@noble" / "hashes" / "scrypt.js"
    esbuild.bundle(folder / "root" / "usr" / "lib", script, "--global-name=noble")
    packs.write(folder / "root", folder / "scrypt.pack")
