"""Makes an app's "How it works" page from its README and its source."""

from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

from recess_web.site import readme
from recess_web.site.pages import Site, markdown
from recess_web.site.readme import Place
from recess_web.support import paths

HEADINGS = " Met by |\n|---|---|---|"
# The order in which a reader should meet a folder's files. Others come between rules and drawing.
ORDER = {"main.py": 0, "app.py": 1, "rules.py": 2, "game.py": 2, "draw.py": 4}
NOT_SHOWN = ("__init__.py",)


def page(site: Site, app: str) -> str:
    """Render the page of an app, or of the kit."""
    heading, _, text = readme.text(app).partition("\n")
    render = partial(site.render, "how.html", "../", app=app, title=heading.lstrip("# "))
    # The kit answers no assignment.
    if not site.shows_code and app != "kit":
        return render(readme=_html(text), sources={})
    dotted = {name for rule in readme.rules(app) for name in rule.functions}
    functions = {name: place for name in dotted if (place := readme.find(app, name))}
    listings = {name: _listing(file, functions) for name, file in sources(app).items()}
    return render(readme=_linked(text, functions), sources=listings)


def sources(app: str) -> dict[str, Path]:
    """List an app's modules by their paths, in reading order: its own, then each subfolder's."""
    folder = paths.APPS / app
    files = [file for file in folder.rglob("*.py") if file.name not in NOT_SHOWN]
    files.sort(key=lambda file: (file.parent, ORDER.get(file.name, 3), file.name))
    return {file.relative_to(folder).as_posix(): file for file in files}


def _linked(text: str, functions: Iterable[str]) -> Markup:
    """Render a README, with links from each rule to its functions, and the name of its tests."""
    text = readme.ROW.sub(
        lambda row: f"{row[0]} [`{readme.test_prefix(row['code'])}`](#tests) |", text
    ).replace(HEADINGS, " Met by | Test |\n|---|---|---|---|")
    for name in functions:
        text = text.replace(f"`{name}`", f"[`{name}`](#{name})")
    return _html(text)


def _html(text: str) -> Markup:
    return Markup(markdown.render(text))


def _listing(file: Path, functions: dict[str, Place]) -> Markup:
    """Highlight a file, with a target around each function that a rule points to."""
    lines = list(_lines(file.read_text(encoding="utf-8")))
    # The later a target starts, the further inside it is.
    for name, place in sorted(functions.items(), key=lambda item: -item[1].first_line):
        if place.file == file:
            lines[place.first_line - 1] = f'<span id="{name}">{lines[place.first_line - 1]}'
            lines[place.last_line - 1] += "</span>"
    return Markup("".join(lines))


@lru_cache(maxsize=1024)
def _lines(source: str) -> tuple[str, ...]:
    html = highlight(source, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
    return tuple(f'<span class="line">{line}\n</span>' for line in html.split("\n")[:-1])
