"""Where each C library is published, and which of its files we use."""

from typing import NamedTuple

from recess_web import versions

SDL_RELEASES = "https://github.com/libsdl-org/%s/releases/download/release-{version}"
XIPH = "https://downloads.xiph.org/releases"
SDL_FOLDERS = """
    atomic audio audio/emscripten audio/dummy audio/disk cpuinfo dynapi events file
    filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten libm loadso/dlopen
    locale locale/emscripten misc misc/emscripten power power/emscripten render render/software
    sensor sensor/dummy stdlib thread thread/generic timer timer/unix
    video video/emscripten video/dummy video/yuv2rgb
"""


class Origin(NamedTuple):
    """A library's Debian source package and upstream release, its licence, and other files.

    `files` is a regular expression. It must match nothing that Debian drops from a release.
    """

    debian: str
    url: str
    licence: str
    files: str


LIBRARIES = {
    "SDL": Origin(
        "libsdl2",
        SDL_RELEASES % "SDL" + "/SDL2-{version}.tar.gz",
        "LICENSE.txt",
        # SDL_revision.h is written afresh for each kind of archive.
        r"(include|src/core/linux|src/joystick/hidapi)/(?!SDL_revision)\w+\.h"
        rf"|src/(({'|'.join(SDL_FOLDERS.split())})/)?\w+\.[ch]",
    ),
    "SDL_image": Origin(
        "libsdl2-image",
        SDL_RELEASES % "SDL_image" + "/SDL2_image-{version}.tar.gz",
        "LICENSE.txt",
        r"(include|src)/\w+\.[ch]",
    ),
    "SDL_mixer": Origin(
        "libsdl2-mixer",
        SDL_RELEASES % "SDL_mixer" + "/SDL2_mixer-{version}.tar.gz",
        "LICENSE.txt",
        r"(include|src|src/codecs|src/codecs/(dr_libs|stb_vorbis|native_midi))/\w+\.[ch]",
    ),
    "SDL_ttf": Origin(
        "libsdl2-ttf",
        SDL_RELEASES % "SDL_ttf" + "/SDL2_ttf-{version}.tar.gz",
        "LICENSE.txt",
        r"SDL_ttf\.[ch]",
    ),
    "FreeType": Origin(
        "freetype",
        "https://download.savannah.gnu.org/releases/freetype/freetype-{version}.tar.xz",
        "docs/FTL.TXT",
        r"include/(ft2build|freetype/[\w/-]+)\.h"
        r"|src/(base|bdf|cache|cff|gzip|psaux|pshinter|psnames|raster|sfnt|smooth|truetype"
        r"|winfonts)/\w+\.[ch]",
    ),
    "libogg": Origin(
        "libogg",
        XIPH + "/ogg/libogg-{version}.tar.xz",
        "COPYING",
        r"include/ogg/(ogg|os_types)\.h|src/\w+\.[ch]",
    ),
    "libwebp": Origin(
        "libwebp",
        "https://storage.googleapis.com/downloads.webmproject.org/releases/webp"
        "/libwebp-{version}.tar.gz",
        "COPYING",
        r"src/(dec|demux|dsp|utils|webp)/\w+\.[ch]|src/enc/\w+\.h",
    ),
    "mpg123": Origin(
        "mpg123",
        "https://www.mpg123.de/download/mpg123-{version}.tar.bz2",
        "COPYING",
        r"src/(version\.h|(common|compat|include|libmpg123)/\w+\.[ch])",
    ),
    "opus": Origin(
        "opus",
        XIPH + "/opus/opus-{version}.tar.gz",
        "COPYING",
        r"(celt|include|silk|src)/\w+\.[ch]",
    ),
    "opusfile": Origin(
        "opusfile",
        XIPH + "/opus/opusfile-{version}.tar.gz",
        "COPYING",
        r"(include|src)/\w+\.[ch]",
    ),
    "CPython": Origin(
        f"python{versions.PYTHON}",
        "https://www.python.org/ftp/python/{version}/Python-{version}.tar.xz",
        "LICENSE",
        r"Lib/(lzma|sqlite3/\w+)\.py|Modules/(_sqlite/.+|(clinic/)?_lzmamodule)\.[ch](\.h)?",
    ),
    "SQLite": Origin(
        "sqlite3",
        "https://github.com/sqlite/sqlite/archive/refs/tags/version-{version}.tar.gz",
        "LICENSE.md",
        r"VERSION|main\.mk|manifest(\.uuid)?|(src|tool|ext/[\w/]+)/[\w.-]+\.(c|h|in|y|tcl)",
    ),
    "XZ": Origin(
        "xz-utils",
        "https://github.com/tukaani-project/xz/releases/download/v{version}/xz-{version}.tar.xz",
        "COPYING",
        r"src/(common|liblzma)/[\w/]+\.h|src/liblzma/\w+/\w+(?<!gen|_mt)(?<!small)\.c",
    ),
}
