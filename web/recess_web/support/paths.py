"""Where the builder finds its own files, in a checkout or in an installed package."""

import os
from pathlib import Path

import platformdirs

import recess

APPS = Path(recess.__file__).parent
DRAWING = APPS.with_name("recess_drawing")
_PACKAGE = Path(__file__).parent.parent
_INSTALLED = (_PACKAGE / "project").is_dir()

# A wheel carries a copy of the checkout's other folders in `project/`.
PROJECT = _PACKAGE / "project" if _INSTALLED else _PACKAGE.parent.parent
WEB = PROJECT / "web"
MANUAL = PROJECT / "docs" / "manual"
TESTS = PROJECT / "tests"  # Only a checkout has it.
SCENES = _PACKAGE / "scenes"


def cache() -> Path:
    """Return the folder that keeps tools, downloads and built runtimes between builds."""
    chosen = os.environ.get("RECESS_CACHE")
    return Path(chosen).absolute() if chosen else platformdirs.user_cache_path("recess")


def extra_games() -> Path:
    """Return the folder of a class's own games: the checkout's, or one under the current folder."""
    return _own_games() / "extra"


def own_assignments() -> Path:
    """Return the folder of a teacher's own assignments, which is found in the same way."""
    return _own_games() / "assignments"


def _own_games() -> Path:
    return (Path.cwd() if _INSTALLED else PROJECT) / "games"
