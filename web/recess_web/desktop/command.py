"""The commands `recess check` and `recess start`. `pyproject.toml` adds them to `recess`."""

import argparse
import json
import sys
import textwrap
from dataclasses import asdict
from pathlib import Path

from recess.checks.verdicts import Result
from recess_web.assignments.folder import Assignment, assignments
from recess_web.support.errors import BuildError


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    """Describe the two commands' arguments."""
    which = "an assignment's name, such as shooter, or its folder"
    check = commands.add_parser("check", help="check a project against an assignment")
    check.add_argument("assignment", help=which)
    check.add_argument("project", type=Path, help="a folder, a zip or a .py file")
    check.add_argument("--watch", metavar="CODE", help="show one requirement's run in a window")
    check.add_argument("--json", action="store_true", help="print each result as a line of JSON")
    check.set_defaults(run=_run, action=_check)
    start = commands.add_parser("start", help="copy an assignment's starter into a new folder")
    start.add_argument("assignment", help=which)
    start.add_argument("folder", type=Path)
    versions = start.add_mutually_exclusive_group()
    for name, what in ("answer", "the model answer"), ("bugs", "the find-the-bugs version"):
        versions.add_argument(
            f"--{name}", dest="version", action="store_const", const=name, help=f"copy {what}"
        )
    start.set_defaults(run=_run, action=_start)


def _run(args: argparse.Namespace) -> None:
    try:
        args.action(_find(args.assignment), args)
    except (BuildError, OSError) as error:
        sys.exit(f"recess: {error}")


def _find(name: str) -> Assignment:
    if (Path(name) / "assignment.toml").is_file():
        return Assignment(Path(name).resolve())
    known = {assignment.name: assignment for assignment in assignments()}
    if name not in known:
        sys.exit(
            f"recess: there is no assignment called {name!r}. Choose from: {', '.join(known)}."
        )
    return known[name]


def _start(assignment: Assignment, args: argparse.Namespace) -> None:
    if args.folder.exists() and any(args.folder.iterdir()):
        sys.exit(f"recess: {args.folder} already has files in it. Name a new folder.")
    if args.version and args.version not in assignment.versions():
        sys.exit(f"recess: {assignment.name} has no {args.version} version.")
    files = assignment.files(args.version or "starter")
    files |= {"brief.md": assignment.brief().encode()} | assignment.pictures()
    for name, content in files.items():
        (args.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (args.folder / name).write_bytes(content)
    print(f"Read brief.md in {args.folder}, and run main.py there.")


def _check(assignment: Assignment, args: argparse.Namespace) -> None:
    # These take a moment to import, which `recess play` should not wait for.
    from recess_web.apps.projects import reader
    from recess_web.desktop import checker, window

    if args.watch and args.watch not in assignment.checked():
        sys.exit(f"recess: {assignment.name} has no check called {args.watch!r}.")
    try:
        project = reader.read(args.project)
    except BuildError as error:
        sys.exit(f"recess: {args.project}: {error}")
    with checker.Checker() as judge:
        results = judge.check(assignment, project.files, project.entry)
        if args.json:
            print(*(json.dumps(asdict(result)) for result in results), sep="\n", flush=True)
        else:
            _print(assignment, results)
        if run := next((each.run for each in results if each.requirement == args.watch), None):
            window.show(judge.ask(assignment, project.files, project.entry, run))
    sys.exit(any(result.result == "fail" for result in results))


def _print(assignment: Assignment, results: list[Result]) -> None:
    results = [each for each in results if assignment.requirements[each.requirement].step]
    if stopped := next((each for each in results if each.blocked_by == "start"), None):
        _print_wrapped(f"The program does not start. {stopped.message}", "")
    for result in results:
        verdict = "waits" if result.blocked_by else result.result.replace("fail", "FAIL")
        print(f"{verdict:<8}{result.requirement:<7}{result.text}")
        if result.blocked_by != "start":
            waits = result.blocked_by and f"It waits on {result.blocked_by}."
            _print_wrapped(waits or result.message, " " * 15)
    passed, failed, left = (
        sum(r.result == v for r in results) for v in ("pass", "fail", "teacher")
    )
    print(f"\n{passed} passed, {failed} failed, {left} for the teacher.", flush=True)


def _print_wrapped(message: str, indent: str) -> None:
    # A program's own words may hold what a terminal would obey, or cannot show.
    message = "".join(c if c.isprintable() else " " for c in message)
    message = message.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
    for line in textwrap.wrap(message, 99 - len(indent)):
        print(indent + line)
