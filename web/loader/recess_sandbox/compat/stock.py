"""Fixes the one fault of the stock runtime's pygame that ordinary programs meet."""

import sys

import pygame


def install() -> None:
    """Let `display` and `freetype` find their own state, or quitting would crash Python."""
    # Only the tuned runtime has this module, and it has the fix compiled in.
    if "pygame._sdl2.touch" in sys.modules:
        return
    import _ctypes

    class Function(_ctypes.CFuncPtr):
        """What `ctypes.pythonapi` gives, without a download of the rest of the library."""

        _flags_ = _ctypes.FUNCFLAG_CDECL | _ctypes.FUNCFLAG_PYTHONAPI

    def call(name: str, *arguments: int) -> int:
        address = _ctypes.dlsym(_ctypes.dlopen(None), name)  # type: ignore[arg-type]
        return int(Function(address)(*arguments))

    for module in pygame.display, sys.modules["pygame._freetype"]:
        definition = call("PyModule_GetDef", id(module))
        if not call("PyState_FindModule", definition):
            call("PyState_AddModule", id(module), definition)
