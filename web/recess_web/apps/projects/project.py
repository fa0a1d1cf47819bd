"""One project on its way to the site, with all that there is to say about it."""

from dataclasses import dataclass, field
from pathlib import Path

from recess_web.apps.projects.reader import Contents

MAX_NAMED = 8


@dataclass
class Project:
    """A folder, a zip or a single Python file. A fault keeps it off the site; a note does not."""

    path: Path
    contents: Contents | None = None
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_trusted: bool = False


def some_of(names: list[str]) -> str:
    """List names in a message, however many there are."""
    more = f" and {len(names) - MAX_NAMED} more" if len(names) > MAX_NAMED else ""
    return ", ".join(names[:MAX_NAMED]) + more
