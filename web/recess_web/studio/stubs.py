"""Reads pygame-ce's type stubs, and turtle.py, into the table that the studio completes names from.

The table maps a module (`pygame.draw`) or a class (`Rect`) to its members. Each member is
[kind, parameters, summary, type], where the type is the table's key for what the member is
or returns, if it has one.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import pygame

from recess_web.runtime.extras import turtle_file

Members = dict[str, list[str]]

FOLDER = Path(pygame.__file__).parent
# The stubs name the types of a subclass's results by these.
SAME_CLASS = ("Self", "_TVec")
# Private, absent from a page, or (freetype) with a class whose name a commoner one has.
LEFT_OUT = re.compile(r"_[^_]|camera|freetype|midi")
MAX_FORMS = 3
ALIASES = {"pygame.mixer_music": "pygame.mixer.music"}
# What a first term uses of these modules.
BASICS = {
    "random": "randint(a, b) choice(items) random() randrange(start, stop) uniform(a, b)"
    " shuffle(items) sample(items, k) seed(a)",
    "time": "sleep(seconds) time()",
    "math": "sqrt(x) floor(x) ceil(x) sin(x) cos(x) atan2(y, x) hypot(x, y) radians(x)"
    " degrees(x) pi",
}


def table() -> dict[str, Members]:
    """Describe every public module and class."""
    stubs = (each for each in sorted(FOLDER.glob("*.pyi")) if not LEFT_OUT.match(each.name))
    bodies = {file.stem: ast.parse(file.read_bytes()).body for file in stubs}
    classes = {
        node.name: node
        for body in bodies.values()
        for node in body
        if isinstance(node, ast.ClassDef)
    }
    modules = {stem: dict(_members(body, classes)) for stem, body in bodies.items()}
    for stem, body in bodies.items():
        modules[stem] |= _exports(body, modules)
    modules["mixer"]["music"] = _module("mixer_music")
    found = {_module_name(stem): members for stem, members in modules.items()}
    found |= {name: _inherited(name, classes) for name in classes if name[0] != "_"}
    return found | _turtle() | {module: _basics(names) for module, names in BASICS.items()}


def _basics(names: str) -> Members:
    found = re.findall(r"(\w+)(\(.*?\))?", names)
    return {name: ["function" if form else "constant", form, "", ""] for name, form in found}


def _turtle() -> dict[str, Members]:
    """Describe turtle, whose module has a function for each method of a turtle or the screen."""
    # What follows the classes is of no use here, and has syntax that Python 3.11 cannot read.
    body = ast.parse(turtle_file().read_bytes().partition(b"\ndef write_docstringdict")[0]).body
    classes = {node.name: node for node in body if isinstance(node, ast.ClassDef)}
    pen, screen = _inherited("Turtle", classes), _inherited("_Screen", classes)
    module = dict(_members(body, classes)) | screen | pen
    module["Screen"][3] = "_Screen"
    module |= {"done": screen["mainloop"], "Pen": module["Turtle"], "RawPen": module["RawTurtle"]}
    return {"turtle": module, "Turtle": pen, "_Screen": screen}


def _module_name(stem: str) -> str:
    name = f"pygame.{stem}".removesuffix(".__init__")
    return ALIASES.get(name, name)


def _module(stem: str) -> list[str]:
    return ["namespace", "", "", _module_name(stem)]


def _exports(body: list[ast.stmt], modules: dict[str, Members]) -> Members:
    """List what a stub passes on from others, which it marks as `import name as name`."""
    found = {}
    for node in body:
        if not isinstance(node, ast.ImportFrom) or not node.level:
            continue
        for name in (each.name for each in node.names if each.asname):
            if not node.module and name in modules:
                found[name] = _module(name)
            elif name in modules.get(node.module or "", {}):
                found[name] = modules[node.module or ""][name]
    return found


def _inherited(name: str, classes: dict[str, ast.ClassDef], owner: str = "") -> Members:
    found: Members = {}
    for base in classes[name].bases:
        if (parent := ast.unparse(base).partition("[")[0]) in classes:
            found |= _inherited(parent, classes, owner or name)
    return found | dict(_members(classes[name].body, classes, owner or name))


def _members(
    body: list[ast.stmt], classes: dict[str, ast.ClassDef], owner: str = ""
) -> Iterator[tuple[str, list[str]]]:
    # Backwards, so that the first of several overloads is the one that is kept.
    for node in reversed(body):
        if isinstance(node, ast.ClassDef) and node.name[0] != "_":
            yield node.name, ["class", _constructor(node, classes), _summary(node), node.name]
        elif isinstance(node, ast.FunctionDef) and node.name[0] != "_":
            yield node.name, _function(node, body, classes, owner)
        elif isinstance(node, ast.AnnAssign) and (name := ast.unparse(node.target))[0] != "_":
            kind = "constant" if name[0].isupper() else "property"
            yield name, [kind, "", "", _type(node.annotation, classes, owner)]
        elif isinstance(node, ast.Assign) and (same := _named(ast.unparse(node.value), body)):
            yield ast.unparse(node.targets[0]), _function(same[0], body, classes, owner)


def _function(
    node: ast.FunctionDef, body: list[ast.stmt], classes: dict[str, ast.ClassDef], owner: str
) -> list[str]:
    overloads = _named(node.name, body)
    summary = next(filter(None, map(_summary, overloads)), "")
    result = _type(node.returns, classes, owner)
    if any(ast.unparse(each) == "property" for each in overloads[0].decorator_list):
        return ["property", "", summary, result]
    return ["function", _parameters(overloads), summary, result]


def _constructor(node: ast.ClassDef, classes: dict[str, ast.ClassDef]) -> str:
    if overloads := _named("__init__", node.body):
        return _parameters(overloads)
    names = (ast.unparse(base).partition("[")[0] for base in node.bases)
    return next((_constructor(classes[name], classes) for name in names if name in classes), "()")


def _named(name: str, body: list[ast.stmt]) -> list[ast.FunctionDef]:
    return [each for each in body if isinstance(each, ast.FunctionDef) and each.name == name]


def _parameters(overloads: list[ast.FunctionDef]) -> str:
    """Write a line for each way to call a function."""
    forms = list(dict.fromkeys(_form(each.args) for each in overloads))
    # `Rect()` is allowed, but is not what anyone is looking for.
    return "\n".join(sorted(forms, key="()".__eq__)[:MAX_FORMS])


def _form(args: ast.arguments) -> str:
    """Write parameters for a beginner: no types, `self` or `/`."""
    plain = [each.arg for each in args.posonlyargs + args.args]
    defaults = [None] * (len(plain) - len(args.defaults)) + args.defaults
    words = [_parameter(*pair) for pair in zip(plain, defaults, strict=True)]
    words += [f"*{args.vararg.arg}"] if args.vararg else []
    words += map(_parameter, (each.arg for each in args.kwonlyargs), args.kw_defaults)
    words += [f"**{args.kwarg.arg}"] if args.kwarg else []
    return f"({', '.join(each for each in words if each not in ('self', 'cls'))})"


def _parameter(name: str, default: ast.expr | None) -> str:
    return f"{name}={ast.unparse(default)}" if default else name


def _summary(node: ast.ClassDef | ast.FunctionDef) -> str:
    return " ".join((ast.get_docstring(node) or "").partition("\n\n")[0].split())


def _type(annotation: ast.expr | None, classes: dict[str, ast.ClassDef], owner: str) -> str:
    name = ast.unparse(annotation).removesuffix(" | None") if annotation else ""
    return owner if name in SAME_CLASS else name if name in classes else ""
