"""Gets a project the packages that it imports, or says why it cannot have them."""

import re
import runpy
import sys

from recess_web.apps.projects.code import Code, Import, Odds
from recess_web.apps.projects.project import Project, some_of
from recess_web.apps.projects.reader import Contents
from recess_web.packages import requirements
from recess_web.packages.resolve import Resolver
from recess_web.site.extras import Extra
from recess_web.support import paths

# The sandbox answers for these.
ABSENT = paths.WEB / "loader" / "recess_sandbox" / "compat" / "absent.py"
STAND_INS = {"pygbag", "turtle", *runpy.run_path(str(ABSENT))["NAMES"]}
# Of these it has only the message boxes, which will not do for a game that draws with them.
TK = {"tkinter"}
USES_PYGAME = re.compile(rb"pygame|pgz")
DRAWS_WITH_TK = re.compile(rb"(?m)^[^#\n]*\.mainloop\(\)")
# These can be imported, and fail when they are used.
CANNOT_WORK = {
    "socket": "A browser cannot open sockets, so play over a network will not work.",
    "multiprocessing": "A browser cannot start processes. Use threading in its place.",
}
NEEDS_NUMPY = re.compile(rb"(?m)^[^#\n]*\b(surfarray|sndarray)\b")


def provide(project: Project, contents: Contents, code: Code) -> tuple[Extra, ...]:
    """Return the project's packages. Only an import that is sure to fail is a fault."""
    wanted, problems = requirements.read(contents.files, contents.entry)
    resolver = Resolver(wanted, code.library)
    imports = _imports(code)
    missing = [e for e in imports if not resolver.provide(e.package, e.odds == Odds.GUARDED)]
    if contents.runs_any_file:
        resolver.provide_all()
    for each in missing:
        if each.odds > Odds.GUARDED:
            words = _missing(each, was_tried=resolver.has_failed(each.package))
            (project.faults if each.odds == Odds.CERTAIN else project.notes).append(words)
    is_stopped = any(each.odds == Odds.CERTAIN for each in missing)
    (project.faults if is_stopped else project.notes).extend(problems + resolver.failures)
    project.notes += resolver.notes
    used = code.imported()
    project.notes += [f"It imports {n}. {why}" for n, why in CANNOT_WORK.items() if n in used]
    if not missing and (unused := resolver.unused()):
        project.notes.append(f"It lists packages that it never imports: {some_of(unused)}.")
    return resolver.extras(code.source())


def _imports(code: Code) -> list[Import]:
    """List one import of each package: the one that is likeliest to run."""
    answered = STAND_INS if _only_borrows_from_tk(code) else STAND_INS - TK
    found = [each for each in code.outside_imports() if each.package not in answered]
    for name in code.reached(Odds.POSSIBLE):
        source = code.modules[name].source
        if use := NEEDS_NUMPY.search(source):
            line = source.count(b"\n", 0, use.end()) + 1
            found.append(Import("numpy", name, line, Odds.POSSIBLE))
    likeliest: dict[str, Import] = {}
    for each in sorted(found, key=lambda each: -each.odds):
        # A download from the editor carries the kit, which knows what a page lacks.
        if not each.file.startswith("recess/kit/"):
            likeliest.setdefault(each.package, each)
    return list(likeliest.values())


def _only_borrows_from_tk(code: Code) -> bool:
    source = code.source()
    is_pygame = USES_PYGAME.search(source) and not DRAWS_WITH_TK.search(source)
    return bool(is_pygame) or "turtle" in code.imported()


def _missing(each: Import, *, was_tried: bool) -> str:
    remedy = (
        "If it is one of the game's own files, put them in a folder together. "
        "If it comes from pip, name its package in a file called requirements.txt."
    )
    if was_tried:
        remedy = "It could not be fetched, for the reason below."
    elif each.package in sys.stdlib_module_names:
        remedy = "That part of Python is not in a browser. Use pygame in its place."
    return f"{each.file}, line {each.line}: the page has no package called {each.package}. {remedy}"
