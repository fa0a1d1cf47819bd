"""Chooses the packages for the site as a whole, and for each class game."""

import difflib
import re
import sys
from collections.abc import Collection

from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from recess_web import versions
from recess_web.packages import known, packing, wheels
from recess_web.packages.known import KNOWN
from recess_web.packages.packing import Package
from recess_web.site.extras import Extra
from recess_web.support.console import say
from recess_web.support.errors import BuildError

# `pip freeze` lists everything on a laptop, so the search for one import has to end somewhere.
MOST_DOWNLOADS = 40
# As `Extra.text`, this matches every project.
ALWAYS = "^"
THE_PAGE = {
    "os_name": "posix",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "python_version": versions.PYTHON,
    "python_full_version": f"{versions.PYTHON}.0",
}


def shared() -> list[Extra]:
    """List the well-known packages, which any project on the site may import."""
    return [
        _pinned(name).extra._replace(text=known.TEXT.get(name, ""), needs=each.needs)
        for name, each in KNOWN.items()
    ]


def compiled() -> list[Extra]:
    """List those of numpy, sqlite3 and lzma that can be had. A site works without them."""
    found = []
    for name in known.FROM_PYODIDE:
        try:
            extra = packing.pack(name, wheels.from_pyodide(name)).extra
            found.append(extra._replace(text=known.TEXT.get(name, "")))
        except BuildError as error:
            cause = re.split(r"\.(?:\s|$)", str(error))[0]
            hint = " RECESS_COMPILE_NUMPY=1 compiles it instead." * (name == "numpy")
            say(f"The site will have no {name}. {cause}.{hint}")
    return found


def _pinned(name: str) -> Package:
    return packing.pack(name, wheels.pinned(name))._replace(requires=list(KNOWN[name].needs))


def _name(requirement: Requirement) -> str:
    name = canonicalize_name(requirement.name)
    return known.ALIASES.get(name, name)


def _applies(requirement: Requirement, extras: Collection[str] = ()) -> bool:
    marker = requirement.marker
    try:
        return not marker or any(marker.evaluate(THE_PAGE | {"extra": e}) for e in ("", *extras))
    except (ValueError, KeyError):
        return False


class Resolver:
    """Finds one game's packages. It fetches only what the game names, and only if it needs it."""

    def __init__(self, wanted: list[Requirement], library: Collection[str]) -> None:
        self._listed = {
            _name(each): each
            for each in wanted
            if _applies(each) and _name(each) not in (*known.SATISFIED, *library)
        }
        self._shared = shared()
        self._untried = list(self._listed)
        self._found: dict[str, Package] = {}
        self._used: dict[str, Package] = {}
        self._failed: set[str] = set()
        self._downloads = 0
        # Why a package could not be had, and where it is not quite the one that was asked for.
        self.failures: list[str] = []
        self.notes: list[str] = []

    def provide(self, module: str, is_optional: bool) -> bool:
        """Find the package that has a top-level module, and tell whether there is one."""
        usual = [each.name for each in self._shared if module in each.modules]
        usual += [module] if module in known.FROM_PYODIDE and not is_optional else []
        # No package on the index stands in for a part of Python that a page cannot have.
        others = [] if usual or module in sys.stdlib_module_names else self._likeliest(module)
        for name in [*self._found, *usual, *others, *({module} & {*self._untried})]:
            if name in self._found or self._try(name):
                for each in [n for n in self._with_needs(name) if module in self._modules(n)]:
                    self._used |= {n: self._found[n] for n in self._with_needs(each)}
                    return True
        return False

    def provide_all(self) -> None:
        """Take everything that is listed, for a game that imports by names that it computes."""
        for name in self._listed:
            if name in self._found or (name in self._untried and self._try(name)):
                self._used |= {each: self._found[each] for each in self._with_needs(name)}

    def has_failed(self, module: str) -> bool:
        """Tell whether the package of a module's own name was sought in vain."""
        return canonicalize_name(module) in self._failed

    def unused(self) -> list[str]:
        """Name the requirements that the game turned out not to need."""
        return [each.name for name, each in self._listed.items() if name not in self._used]

    def extras(self, source: bytes) -> tuple[Extra, ...]:
        """Return what the game gets, with the typefaces of the languages that its code names."""
        found = []
        for name, package in self._used.items():
            found.append(package.extra._replace(text=ALWAYS))
            for language, pack in package.languages.items():
                if re.search(f"""["']{language}["']""".encode(), source):
                    found.append(Extra(f"{name}-{language}", pack, text=ALWAYS))
        return tuple(found)

    def _modules(self, name: str) -> tuple[str, ...]:
        return self._found[name].extra.modules

    def _with_needs(self, name: str) -> list[str]:
        names = [name]
        for each in names:
            names += [need for need in self._found[each].extra.needs if need not in names]
        return names

    def _likeliest(self, module: str) -> list[str]:
        def likeness(name: str) -> float:
            if module in wheels.lock()["packages"].get(name, {}).get("imports", ()):
                return 2
            return difflib.SequenceMatcher(None, name, module.lower()).ratio()

        return sorted(self._untried, key=likeness, reverse=True)

    def _try(self, name: str) -> bool:
        """Fetch a package with all that it needs, or else none of it."""
        self._untried = [each for each in self._untried if each != name]
        before = dict(self._found)
        try:
            self._add(Requirement(name))
        except BuildError as error:
            self._found = before
            self._failed.add(name)
            self.failures += [] if str(error) in self.failures else [str(error)]
        return name in self._found

    def _add(self, wanted: Requirement) -> None:
        name = _name(wanted)
        if name in self._found:
            return
        own = self._listed.get(name, wanted)
        package = self._found[name] = self._fetch(own.name, name, own.specifier & wanted.specifier)
        try:
            needs = [Requirement(each) for each in package.requires]
        except InvalidRequirement:
            raise BuildError(f"{name} does not say clearly which packages it needs.") from None
        needs = [each for each in needs if _applies(each, own.extras | wanted.extras)]
        needs = [each for each in needs if _name(each) not in known.SATISFIED]
        extra = package.extra._replace(needs=tuple(map(_name, needs)))
        self._found[name] = package._replace(extra=extra)
        for each in needs:
            self._add(each)

    def _fetch(self, spelling: str, name: str, allowed: SpecifierSet) -> Package:
        if name in KNOWN and (KNOWN[name].version in allowed or name in known.ONLY_PINNED):
            self._note_version(name, KNOWN[name].version, allowed)
            return _pinned(name)
        self._downloads += 1
        if self._downloads > MOST_DOWNLOADS:
            raise BuildError(f"It needs over {MOST_DOWNLOADS} packages. List only those it uses.")
        entry = wheels.lock()["packages"].get(name)
        if not entry or entry["file_name"].endswith("none-any.whl"):
            return packing.pack(name, wheels.newest(Requirement(f"{spelling}{allowed}")))
        self._note_version(name, entry["version"], allowed)
        place = "usr/lib" if entry["install_dir"] == "dynlib" else packing.SITE_PACKAGES
        package = packing.pack(name, wheels.from_pyodide(name), place)
        return package._replace(requires=entry["depends"])

    def _note_version(self, name: str, version: str, allowed: SpecifierSet) -> None:
        if not allowed.contains(version, prereleases=True):
            self.notes.append(f"It asks for {name}{allowed}, and gets the page's one, {version}.")
