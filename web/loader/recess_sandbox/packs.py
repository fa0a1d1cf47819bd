"""Downloads a part of the runtime in the middle of a run."""

import sys

from recess_sandbox.guard import guard
from recess_sandbox.host import host


def fetch(name: str) -> bool:
    """Unpack the extra with this name, or "rest" for the library. Tell whether that worked."""
    is_here = bool(host.wait(host.fetchPack, name))
    guard.renew()
    sys.path_importer_cache.clear()
    return is_here
