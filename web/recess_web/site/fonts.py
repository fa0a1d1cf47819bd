"""The free typefaces that stand in for Windows' own, and those of other scripts, as extras."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from recess_web.site.extras import Extra
from recess_web.support import cache, filesets, npm, packs
from recess_web.support.filesets import Files

# The loader's `fonts.py` reads this folder: a folder for each family, with `names.txt`.
FOLDER = "usr/share/fonts"

# Each typeface's npm package, and the names that it answers to.
# The first six have the same widths as the first of their names. The rest are likenesses.
FAMILIES = {
    "Arimo": (
        "@expo-google-fonts/arimo",
        "arial, helvetica, helvetica neue, sans, sans serif, swiss, arimo, liberation sans,"
        " free sans, microsoft sans serif, tahoma, segoe ui, trebuchet ms, century gothic,"
        " franklin gothic medium, bahnschrift, arial rounded, arial unicode ms, ubuntu,"
        # These are asked for by their other scripts, which any font here gets from `SCRIPTS`.
        " segoe ui emoji, apple color emoji, noto color emoji, microsoft yahei, microsoft yahei ui,"
        " microsoft jhenghei, simhei, simsun, kaiti, fangsong, dengxian, pingfang sc, ms gothic,"
        " yu gothic, meiryo, malgun gothic, gulim, traditional arabic, simplified arabic",
    ),
    "Tinos": (
        "@expo-google-fonts/tinos",
        "times new roman, times, times roman, roman, serif, tinos, liberation serif, free serif,"
        " garamond, palatino linotype, book antiqua",
    ),
    "Cousine": (
        "@expo-google-fonts/cousine",
        "courier new, courier, mono space, mono, monotype, fixed, console, cousine, free mono,"
        " liberation mono, lucida console, deja vu sans mono, cascadia code, cascadia mono",
    ),
    "Carlito": ("@expo-google-fonts/carlito", "calibri, carlito, candara, corbel, gill sans"),
    "Gelasio": ("@expo-google-fonts/gelasio", "georgia, gelasio, bookman old style"),
    "ComicRelief": (
        "@expo-google-fonts/comic-relief",
        "comic sans ms, comic sans, segoe print, ink free, kristen itc",
    ),
    "Caladea": ("@expo-google-fonts/caladea", "cambria, caladea, constantia"),
    "Inconsolata": ("@expo-google-fonts/inconsolata", "consolas, inconsolata"),
    "DejaVuSans": (
        "dejavu-fonts-ttf",
        "verdana, deja vu sans, bitstream vera sans, lucida sans, segoe ui symbol",
    ),
    "Anton": ("@expo-google-fonts/anton", "impact, haettenschweiler"),
    "ArchivoBlack": ("@expo-google-fonts/archivo-black", "arial black, segoe ui black"),
}
# What the loader's `canvas_text.py` draws with: each extra's package, and the characters for which
# it comes before the run, to save a wait in it. JavaScript sees half an emoji at a time.
SCRIPTS = {
    "emoji": ("twemoji-colr-font", r"\ud83c-\ud83e\ufe0f"),
    "arabic": ("@fontsource-variable/noto-sans-arabic", r"\u0620-\u06d3"),
    "kr": ("@fontsource-variable/noto-sans-kr", r"\uac00-\ud7a3"),
    "jp": ("@fontsource-variable/noto-sans-jp", r"\u3041-\u30ff"),
    "sc": ("@fontsource-variable/noto-sans-sc", r"\u4e00-\u9fff"),
    "tc": ("@fontsource-variable/noto-sans-tc", ""),
}
DRAWN = r"""(\.render(_to)?|\bwrite)\([^#\n]*[{}]"""
# turtle writes in Arial, unless it is told otherwise.
TURTLE_WRITES = r"^(?=[\s\S]*\bturtle\b)[\s\S]*\bwrite\("
# Each style's file in a Google font's package, and in DejaVu's.
FILES = {
    "regular": ("*/{}_400Regular.ttf", "ttf/{}.ttf"),
    "bold": ("*/{}_700Bold.ttf", "ttf/{}-Bold.ttf"),
    "italic": ("*/{}_400Regular_Italic.ttf", "ttf/{}-Oblique.ttf"),
    "bold-italic": ("*/{}_700Bold_Italic.ttf", "ttf/{}-BoldOblique.ttf"),
}
# A style is asked for by its name, or by its place among the arguments, and then is not False.
_ARGUMENT = r"""(?:[^,()"']|"[^"\n]*"|'[^'\n]*'|\([^()]*\))+,"""
_IS_ON = r"\s*(?!False\b|0\b|\w+\s*=)[\w(]"
_AFTER_THE_SIZE = rf"(?:SysFont\s*\({_ARGUMENT}|match_font\s*\(){_ARGUMENT}"
# turtle's fonts are as ("Arial", 12, "bold").
_FOR_TURTLE = r""",[ (]*["'](?:\w+ )?"""
_BOLD = rf"""(?:bold["']?\s*[=:]|{_AFTER_THE_SIZE}){_IS_ON}|{_FOR_TURTLE}bold"""
_ITALIC = rf"""(?:italic["']?\s*[=:]|{_AFTER_THE_SIZE}{_ARGUMENT}){_IS_ON}|{_FOR_TURTLE}italic"""
STYLES = {"regular": (), "bold": (_BOLD,), "italic": (_ITALIC,), "bold-italic": (_BOLD, _ITALIC)}


def extras() -> list[Extra]:
    """List every face."""
    pins = (npm.pin(package) for package, _ in (*FAMILIES.values(), *SCRIPTS.values()))
    folder = cache.made("fonts", cache.digest(Path(__file__), *pins), _pack_all)
    found = [
        Extra(name, folder / f"{name}.pack", text=sign and DRAWN.format(sign))
        for name, (_, sign) in SCRIPTS.items()
    ]
    for family in FAMILIES:
        for style, signs in STYLES.items():
            if (pack := folder / f"{family}-{style}.pack").exists():
                every_sign = (
                    rf"(?=[\s\S]*?(?:{each}))" for each in ("font", _name(family), *signs)
                )
                text = "^" + "".join(every_sign)
                text += f"|{TURTLE_WRITES}" * (pack.stem == "Arimo-regular")
                found.append(Extra(pack.stem, pack, text=text))
    return found


def _name(family: str) -> str:
    """Match one of a family's names in a string, alone or in a list with commas."""
    _, answers_to = FAMILIES[family]
    names = "|".join(name.replace(" ", "[ _-]?") for name in answers_to.split(", "))
    named = rf"""["'](?:[\w-][\w -]{{0,40}}, *){{0,9}}(?:{names}) *["',]"""
    # A program that chooses among all the fonts has to find at least one.
    return named + ("|get_fonts" if family == "Arimo" else "")


def _pack_all(out: Path) -> None:
    for family, (package, names) in FAMILIES.items():
        source = npm.node_modules() / package
        simple_names = names.replace(" ", "").replace(",", " ")
        for style, patterns in FILES.items():
            for file in (
                each for pattern in patterns for each in source.glob(pattern.format(family))
            ):
                files: Files = {f"{style}.ttf": file, "names.txt": simple_names.encode()}
                _pack(files, family, out / f"{family}-{style}.pack")
    for name, (package, _) in SCRIPTS.items():
        _pack(_slices(npm.node_modules() / package), name, out / f"{name}.pack")


def _slices(package: Path) -> Files:
    """List the files that a web font's style sheet names, with the characters that each has."""
    sheet = next(each for name in ("wght.css", "twemoji.css") if (each := package / name).exists())
    files, ranges = {}, {}
    for rule in sheet.read_text("utf-8").split("@font-face")[1:]:
        file = package / re.findall(r"[\w./-]+\.woff2", rule)[0]
        spans = re.findall(r"U\+(\w+)-?(\w*)", rule) or [("0", "10ffff")]
        files[file.name] = file
        ranges[file.name] = [(int(first, 16), int(last or first, 16)) for first, last in spans]
    return {**files, "ranges.json": json.dumps(ranges).encode()}


def _pack(files: Files, folder: str, pack: Path) -> None:
    with TemporaryDirectory(dir=pack.parent) as work:
        filesets.stage(files, Path(work, FOLDER, folder))
        packs.write(Path(work), pack)
