"""Compiles pygame-ce and its libraries into one module that Pyodide can load."""

import re
import shutil
import sys
import zipfile
from pathlib import Path

from recess_web import versions
from recess_web.runtime import patches
from recess_web.runtime.compile import changes, decoders, emscripten, origins, sdl, sources
from recess_web.runtime.compile.emscripten import Unit
from recess_web.support import cache, npm, toolchain
from recess_web.support.console import say
from recess_web.support.processes import run

OWN_CODE = Path(__file__).with_name("c")
SIMD_FILES = ("simd_surface_fill_sse2.c", "simd_surface_fill_avx2.c", "simd_transform_sse2.c")
PLAIN_FILES = ("bitmask.c", "rotozoom.c", "SDL_gfx/SDL_gfxPrimitives.c")
CYTHON_FILES = [f"pygame/_sdl2/{name}.pyx" for name in ("audio", "mixer", "sdl2", "video")]
DESKTOP_ONLY = ("meson.build", "__briefcase", "__pyinstaller", "*.ico", "*.icns", "*_mac.bmp")
# Our own C takes over a symbol of SDL's by defining it with this prefix.
WRAPPER = re.compile(r"\b__wrap_(\w+)")


def key(kind: str) -> str:
    """Name everything that decides what the build holds."""
    pins = emscripten.specs(), versions.CYTHON, versions.PYGAME[kind], versions.LIBRARIES
    return cache.digest(
        Path(__file__).parent, Path(patches.__file__), npm.pin("pyodide"), str(pins)
    )


def package(kind: str) -> Path:
    """Return a folder with the `pygame` package, its `licences` and, if tuned, its `decoders`."""

    def make(folder: Path) -> None:
        # The compiler comes first, as nothing else is of use to a machine that cannot have it.
        emscripten.prefix()
        source = _source(kind)
        own = sorted(OWN_CODE.glob("*.c")) if kind == "tuned" else []
        objects = [*emscripten.compile_all(f"pygame-{kind}", _units(kind, own)), *sdl.objects()]
        ignore = shutil.ignore_patterns(*DESKTOP_ONLY)
        shutil.copytree(source / "src_py", folder / "pygame", ignore=ignore)
        _copy_licences(folder / "licences")
        say("Linking")
        wrapped = {name for file in own for name in WRAPPER.findall(file.read_text("utf-8"))}
        module = f"base.cpython-{versions.PYTHON.replace('.', '')}-wasm32-emscripten.so"
        wraps = (f"-Wl,--wrap={name}" for name in sorted(wrapped))
        emscripten.link(objects, ["PyInit_base"], folder / "pygame" / module, *wraps)
        if kind == "tuned":
            (folder / "decoders").mkdir()
            decoders.link_all(folder / "decoders")

    return cache.made(f"pygame-{kind}", key(kind), make)


def _source(kind: str) -> Path:
    return sources.sdist("pygame-ce", versions.PYGAME[kind])


def _copy_licences(folder: Path) -> None:
    source, compiler = sources.libraries(), emscripten.home()
    files = {name: source[name] / origins.LIBRARIES[name].licence for name in source}
    files["Emscripten"] = compiler / "LICENSE"
    files["musl"] = compiler / "system" / "lib" / "libc" / "musl" / "COPYRIGHT"
    folder.mkdir()
    for name, file in files.items():
        shutil.copyfile(file, folder / f"{name}.txt")


def _units(kind: str, own: list[Path]) -> list[Unit]:
    code = _source(kind) / "src_c"
    major, minor, patch, *tag = versions.PYGAME[kind].version.split(".")
    flags = [
        *sdl.includes(),
        *(f"-I{folder}" for folder in (python_headers(), code, code / "include")),
        "-DBUILD_STATIC=1",
        f"-DPG_MAJOR_VERSION={major}",
        f"-DPG_MINOR_VERSION={minor}",
        f"-DPG_PATCH_VERSION={patch}",
        f'-DPG_VERSION_TAG="{"".join(f".{each}" for each in tag)}"',
    ]
    plain = [Unit(file, flags) for file in (*(code / name for name in PLAIN_FILES), *_cython(kind))]
    # base.c includes nearly all of pygame, so it goes first and the rest compile beside it.
    if kind != "tuned":
        return [Unit(code / "base.c", flags), *plain]
    flags = [*flags, *emscripten.SIMD]
    tuned = [
        Unit(code / name, flags, changes.PYGAME.get(name, {})) for name in ("base.c", *SIMD_FILES)
    ]
    private = f"-I{sources.libraries()['SDL'] / 'src'}"
    return [*tuned, *plain, *(Unit(file, [*flags, private, "-O2"]) for file in own)]


def _cython(kind: str) -> list[Path]:
    """Return the C that Cython makes of pygame's modules."""

    def make(folder: Path) -> None:
        shutil.copytree(_source(kind) / "src_c" / "cython", folder, dirs_exist_ok=True)
        failure = f"Cython failed. {emscripten.REMEDY}"
        run(sys.executable, "-m", "cython", "-3", "-I.", *CYTHON_FILES, cwd=folder, failure=failure)

    key = cache.digest(versions.PYGAME[kind].sha256, versions.CYTHON, *CYTHON_FILES)
    folder = cache.made(f"cython-{kind}", key, make)
    return [(folder / name).with_suffix(".c") for name in CYTHON_FILES]


def python_headers() -> Path:
    """Return CPython's headers, with the `pyconfig.h` that Pyodide's own build must have had."""

    def make(folder: Path) -> None:
        headers = toolchain.base() / "include" / f"python{versions.PYTHON}"
        shutil.copytree(headers, folder, dirs_exist_ok=True)
        with zipfile.ZipFile(npm.node_modules() / "pyodide" / "python_stdlib.zip") as library:
            recorded = library.read("_sysconfigdata__emscripten_wasm32-emscripten.py").decode()
        values = dict(re.findall(r"'(\w+)': (-?[1-9]\d*)[,}]", recorded))
        config = folder / "pyconfig.h"
        names = set(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text("utf-8")))
        lines = [f"#define {name} {values[name]}\n" for name in sorted(names & values.keys())]
        config.write_text("".join(["#pragma once\n#define _GNU_SOURCE 1\n", *lines]), "utf-8")

    return cache.made("python-headers", cache.digest(versions.PYTHON, npm.pin("pyodide")), make)
