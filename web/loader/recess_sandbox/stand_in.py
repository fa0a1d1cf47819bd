"""Puts a function of ours in the place of a real one, and leaves the errors to the real one."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from recess_loader.failure import RecessFault


def standing_in(real: Callable[..., Any], ours: Callable[..., Any]) -> Callable[..., Any]:
    """Return a function that does what ours does, and complains as the real one does."""

    @wraps(real)
    def stand_in(*arguments: object, **options: object) -> object:
        try:
            return ours(*arguments, **options)
        except (TypeError, ValueError, AttributeError, LookupError) as error:
            fault = repr(error)
        real(*arguments, **options)
        raise RecessFault(f"Recess went wrong in {real.__name__}(), not your program: {fault}")

    return stand_in


def replace(owner: object, **functions: Callable[..., Any]) -> None:
    """Replace functions of a module."""
    for name, ours in functions.items():
        setattr(owner, name, standing_in(getattr(owner, name), ours))
