"""What Python 3.11 and the original pygame allow, which Thonny, Mu and tutorials count on."""

import random
from collections.abc import Set
from functools import wraps
from operator import index
from typing import Any

import pygame

from recess_sandbox.stand_in import replace


class Keys(pygame.key.ScancodeWrapper):
    """Allows `for key in keys` and `any(keys)`, which pygame-ce refuses."""

    __iter__ = tuple.__iter__  # type: ignore[assignment]


# Python's errors name the class by this.
Keys.__name__ = "pygame.key.ScancodeWrapper"


def _whole(number: Any) -> int:
    return int(number) if isinstance(number, float) and number.is_integer() else index(number)


def install() -> None:
    """Allow those, `random.randint(0, WIDTH / 2)`, and `random.sample` of a set."""
    get_pressed = pygame.key.get_pressed
    replace(pygame.key, get_pressed=lambda: Keys(tuple.__iter__(get_pressed())))
    # `randrange`, and so `randint`, passes each argument through this.
    vars(random)["_index"] = _whole
    sample = random.sample

    @wraps(sample)
    def sample_any(population: Any, *arguments: Any, **options: Any) -> list[object]:
        items = tuple(population) if isinstance(population, Set) else population
        return sample(items, *arguments, **options)

    vars(random)["sample"] = sample_any
