"""What the site needs to know of an app, ours or a class's, to give it a page."""

from pathlib import Path
from typing import NamedTuple

from recess.kit import About
from recess_web.site.extras import Extra


class Entry(NamedTuple):
    """An app, packed. `about.name` is its folder in the site."""

    about: About
    # What pygbag wrote: the archive, and our template with the archive's name filled in.
    # A class's game is zipped without pygbag, and has no template.
    archive: Path
    template: Path | None
    poster: Path
    # Our apps' own modules, compiled. A class game has none.
    bytecode: Path | None = None
    # The path, inside the archive's `assets/`, of the file that starts the app.
    main: str = "main.py"
    author: str = ""
    # The packages that a class's game asks for. They replace the site's own of the same names.
    extras: tuple[Extra, ...] = ()
    # Whether the site's owner allows it the network, pop-ups and downloads.
    is_trusted: bool = False

    @property
    def is_class_game(self) -> bool:
        """Tell whether this is a class's own game."""
        return self.bytecode is None
