"""Every pin of the build. docs/runtime.md says how to upgrade them.

npm and pip need PYODIDE in `web/package.json`, and the tuned pygame-ce and CYTHON in
`pyproject.toml`, too. A test holds those to this file.
"""

from typing import NamedTuple


class Pin(NamedTuple):
    """A version, and the SHA-256 of its source."""

    version: str
    sha256: str


PYODIDE = "0.29.5"
# Pyodide's own versions. Bytecode and compiled modules from any other would not load.
PYTHON = "3.13"
EMSCRIPTEN = "4.0.9"

NODE = "26"
CYTHON = "3.3.2"

# By runtime, with the hash of the archive. `scalar` has the version of the `stock` download.
PYGAME = {
    "tuned": Pin("2.5.8", "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba"),
    "scalar": Pin("2.5.6.dev2", "a1303cd212a3e92253712293480f2b7741fd7ac6e29981c5ff1ded1d554d030c"),
}

# These hashes are of the files that we use, which are the same in Debian's and upstream's archives.
LIBRARIES = {
    "SDL": Pin("2.32.4", "c9b4bf8ac0bf65419970fd2b2e73050fa02cb8f85b9bccd65b252da3cacc598f"),
    "SDL_image": Pin("2.8.8", "33a88902a35516962b9d314c60878df4bc29340dd47581e64dc78ffc88d43b01"),
    "SDL_mixer": Pin("2.8.1", "e4e08c2aff3439a30c1d32701caa5282d1425aebbee63ff42589cc58c455af34"),
    "SDL_ttf": Pin("2.24.0", "27cfe44ab08b42cf74dde07bd8f1fe1f46030d4e57af4060d67d946021df1920"),
    "FreeType": Pin("2.13.3", "7efd21d85b603a836f60825767693915d8a56f8bc8110fb3ab2a055840a68001"),
    "libogg": Pin("1.3.5", "72fb9ba6907af789450efaa1fc40b5ab7aabc4b42cfccd7a8b63c3a9c6a50432"),
    "libwebp": Pin("1.5.0", "d97a56359da2d5daa3111b916905a3224b3b37422053bbe02994af6a5cb84570"),
    "mpg123": Pin("1.32.10", "ecfe336cfa98153d09cefc4bb9d2b0fc8851c4116584ed27e54a6e99ec3cbe4f"),
    "opus": Pin("1.5.2", "2b29035ab20e587cf8c8e2f9fbfc1080265feb0f1c53746f2728b7a5103a8c8b"),
    "opusfile": Pin("0.12", "4cc7555fe3304f7e16953a2ebf3de134073e4529489160137a4fb5e480764eb4"),
}
# What sqlite3, lzma and numpy are compiled from, if Pyodide's cannot be downloaded.
MODULES = {
    "CPython": Pin("3.13.5", "dc8b94db29d1c5840c33c8a4bffbc4544b8160f660ccc7c1d831626cfcc9a5cc"),
    "SQLite": Pin("3.46.1", "7ef47df9079e08920c9c416f1befdac4cc6a4f359bc4e5b83ba21951cf0ff19c"),
    "XZ": Pin("5.8.1", "32a23e743d22c441a2c481b43909891293a32886b64de475223286bdc1f03e9c"),
}
NUMPY = Pin("2.2.5", "a9c0d994680cd991b1cb772e8b297340085466a6fe964bc9d4e80f5e2f43c291")

TEST_TOOLS = ("actionlint=1.7.12", "geckodriver=0.37.1", "shellcheck=0.11.0")
