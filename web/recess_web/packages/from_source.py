"""Compiles sqlite3, lzma and numpy, for a network that blocks Pyodide's own downloads of them."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from recess_web import versions
from recess_web.runtime import COMPILES_ON
from recess_web.runtime.compile import emscripten, pygame_ce, sources
from recess_web.runtime.compile.emscripten import Unit
from recess_web.support import cache, filesets, paths, toolchain
from recess_web.support.console import say
from recess_web.support.processes import run

SQLITE_SETTINGS = "THREADSAFE=0 OMIT_LOAD_EXTENSION ENABLE_MATH_FUNCTIONS"
XZ_SETTINGS = """
    STDBOOL_H STDINT_H INTTYPES_H CHECK_CRC32 CHECK_CRC64 CHECK_SHA256 MF_HC3 MF_HC4 MF_BT2 MF_BT3
    MF_BT4 ENCODERS DECODERS ENCODER_LZMA1 DECODER_LZMA1 ENCODER_LZMA2 DECODER_LZMA2 ENCODER_DELTA
    DECODER_DELTA ENCODER_X86 DECODER_X86
"""
NUMPY_MODULES = """
    _multiarray_umath _pocketfft_umath _umath_linalg lapack_lite bit_generator mtrand _common
    _bounded_integers _generator _mt19937 _pcg64 _philox _sfc64
"""
NUMPY_OPTIONS = """
    blas=none lapack=none disable-optimization=true disable-threading=true optimization=1
    debug=false b_ndebug=true prefix=/ python.platlibdir=/ python.purelibdir=/
"""


def is_made(name: str) -> bool:
    """Tell whether an earlier build has compiled a package."""
    return cache.is_made(f"compiled-{name}", _key())


def is_allowed(name: str) -> bool:
    """Tell whether to compile a package here. numpy takes minutes, so it has to be asked for."""
    is_wanted = name != "numpy" or bool(os.environ.get("RECESS_COMPILE_NUMPY"))
    return name in RECIPES and is_wanted and sys.platform in COMPILES_ON


def wheel(name: str) -> Path:
    """Return a zip that unpacks as the package's wheel would."""

    def make(folder: Path) -> None:
        say(f"Compiling {name}, once, as Pyodide's could not be downloaded")
        with TemporaryDirectory(dir=folder) as work:
            RECIPES[name](Path(work), Path(work, "out"))
            shutil.make_archive(str(folder / name), "zip", Path(work, "out"))

    return cache.made(f"compiled-{name}", _key(), make) / f"{name}.zip"


def _key() -> str:
    return cache.digest(Path(__file__), str((emscripten.specs(), versions.MODULES, versions.NUMPY)))


def _sqlite3(work: Path, out: Path) -> None:
    source = sources.libraries(versions.MODULES)
    top = source["SQLite"]
    _run("make", f"-f{top / 'main.mk'}", f"TOP={top}", "BCC=clang -w", "sqlite3.c", cwd=work)
    text = {name: (work / name).read_text("utf-8") for name in ("sqlite3.c", "sqlite3.h")}
    flags = [emscripten.headers(text), *(f"-DSQLITE_{each}" for each in SQLITE_SETTINGS.split())]
    shutil.copytree(source["CPython"] / "Lib" / "sqlite3", out / "sqlite3")
    shutil.copy(top / "LICENSE.md", out / "sqlite3")
    files = [work / "sqlite3.c", *sorted(source["CPython"].glob("Modules/_sqlite/*.c"))]
    _link("_sqlite3", files, [*flags, "-DPY_SQLITE_HAVE_SERIALIZE"], out)


def _lzma(work: Path, out: Path) -> None:
    source = sources.libraries(versions.MODULES)
    python, xz = source["CPython"], source["XZ"]
    filesets.stage({"lzma.py": python / "Lib" / "lzma.py", "COPYING": xz / "COPYING"}, out)
    flags = [f"-I{each}" for each in (xz / "src" / "common", *sorted(xz.glob("src/liblzma/*")))]
    flags += [f"-DHAVE_{each}" for each in XZ_SETTINGS.split()]
    _link("_lzma", [python / "Modules" / "_lzmamodule.c", *sorted(xz.rglob("*.c"))], flags, out)


def _link(module: str, files: list[Path], flags: list[str], out: Path) -> None:
    headers = pygame_ce.python_headers()
    flags = [*flags, f"-I{headers}", f"-I{headers / 'internal'}", "-DNDEBUG"]
    objects = emscripten.compile_all(module, [Unit(file, flags) for file in files])
    emscripten.link(objects, [f"PyInit_{module}"], out / f"{module}.so")


def _numpy(work: Path, out: Path) -> None:
    source = sources.sdist("numpy", versions.NUMPY)
    # As part of the compiler's command, the page's Python headers come before this machine's.
    flags = [*emscripten.ABI, f"-I{pygame_ce.python_headers()}", "-w"]
    # A side module links whatever it lacks, so Meson has to be told that there is no `backtrace`.
    flags.append("-D__stub_backtrace")
    link = ["-sSIDE_MODULE=2", "-sWASM_BIGINT", "-O1", "-Wl,--strip-debug"]
    link += [f"-Wl,--export-if-defined=PyInit_{name}" for name in NUMPY_MODULES.split()]
    (work / "tools.ini").write_text(
        f"[binaries]\nc = {['emcc', *flags]}\ncpp = {['em++', *flags]}\nar = 'emar'\n"
        f"[built-in options]\nc_link_args = {link}\ncpp_link_args = {link}\n",
        encoding="utf-8",
    )
    meson = "python3", source / "vendored-meson" / "meson" / "meson.py"
    machines = source / "tools" / "ci" / "emscripten" / "emscripten.meson.cross", "tools.ini"
    options = [f"--cross-file={each}" for each in machines]
    options += [f"-D{each}" for each in NUMPY_OPTIONS.split()]
    _run(*meson, "setup", "build", source, *options, cwd=work)
    tags = "--tags=runtime,python-runtime"
    _run(*meson, "install", "-Cbuild", f"--destdir={out}", tags, cwd=work)
    for module in list(out.rglob("*.so")):
        # Its name has this machine's platform in it.
        module.rename(module.with_name(f"{module.name.partition('.')[0]}.so"))
    # This records how it was built, and the site should not name this machine's folders.
    config = out / "numpy" / "__config__.py"
    config.write_text(config.read_text("utf-8").replace(str(paths.cache()), "."), "utf-8")
    facts = {"METADATA": source / "PKG-INFO", "LICENSE.txt": source / "LICENSE.txt"}
    filesets.stage(dict(facts), out / f"numpy-{versions.NUMPY.version}.dist-info")


def _run(program: str, *arguments: str | Path, cwd: Path) -> None:
    tools = emscripten.prefix() / "bin", toolchain.conda("make", ("make", "ninja")) / "bin"
    path = os.pathsep.join(map(str, [*tools, sysconfig.get_path("scripts"), *os.get_exec_path()]))
    run(program, *arguments, cwd=cwd, env={"PATH": path}, failure=f"{program} failed.")


RECIPES = {"sqlite3": _sqlite3, "lzma": _lzma, "numpy": _numpy}
