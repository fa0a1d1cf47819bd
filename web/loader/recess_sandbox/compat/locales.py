"""Gives `locale` the world's ways to write numbers, money and dates, from JavaScript's `Intl`.

Pyodide's C library has only the C locale.
"""

import re
import sys
import time
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import Any

from recess_sandbox.compat import imports

js: Any = import_module("js")
CATEGORIES = ("LC_CTYPE", "LC_NUMERIC", "LC_TIME", "LC_COLLATE", "LC_MONETARY", "LC_MESSAGES")
# `Intl` does not say which money a country uses. A code begins with its country's, but the euro's.
CURRENCIES = """
    AED ARS AUD BDT BOB BRL CAD CHF CLP CNY COP CRC CZK DKK DOP DZD EGP GBP GHS GTQ HKD HNL HUF IDR
    ILS INR IQD IRR ISK JMD JOD JPY KES KRW KWD KZT LKR MAD MXN MYR NGN NIO NOK NPR NZD PEN PHP PKR
    PLN PYG QAR RON RSD RUB SAR SEK SGD THB TND TRY TWD UAH USD UYU VES VND ZAR
"""
EURO = "AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK"
DATE_PARTS = {
    "%A": {"weekday": "long"},
    "%a": {"weekday": "short"},
    "%B": {"month": "long"},
    "%b": {"month": "short"},
    "%x": {"day": "2-digit", "month": "2-digit", "year": "numeric"},
}

_chosen = dict.fromkeys(CATEGORIES, "C") | {"LC_CTYPE": "C.UTF-8"}


def setlocale(category: int, name: str | None = None) -> str:
    """Choose a locale, and return the name of the one in use."""
    locale = sys.modules["locale"]
    names = [each for each in CATEGORIES if category in (locale.LC_ALL, getattr(locale, each))]
    if name is not None:
        # What this function returns for a mixture can be given back to it.
        mixture = dict(re.findall(r"(\w+)=([^;]+)", name))
        _chosen.update({each: _usual_name(mixture.get(each, name)) for each in names})
        _tell_c(localeconv())
    if len({_chosen[each] for each in names}) == 1:
        return _chosen[names[0]]
    return ";".join(f"{each}={_chosen[each]}" for each in names)


def localeconv() -> dict[str, Any]:
    """Describe how numbers and money are written."""
    found: dict[str, Any] = import_module("_locale").localeconv()
    found |= {"decimal_point": ".", "thousands_sep": "", "grouping": []}
    if tag := _tag("LC_NUMERIC"):
        found |= _separators(_parts(tag), "")
    return found | (_money(tag) if (tag := _tag("LC_MONETARY")) else {})


def strftime(real: Callable[..., str], form: str, *when: Any) -> str:
    """Format a time, with the locale's names for days and months."""
    if tag := _tag("LC_TIME"):
        day = real("%Y-%m-%dT12:00", *when)
        form = re.sub("%.", lambda code: _date_part(tag, day, code[0]), form)
    return real(form, *when)


def _usual_name(name: str) -> str:
    """Turn "", "de", "german", "de-DE" or "German_Germany.1252" into "de_DE.UTF-8"."""
    locale, intl = sys.modules["locale"], js.Intl
    if name in ("C", "POSIX", "C.UTF-8"):
        return name
    if not name:
        own = intl.Locale.new(intl.NumberFormat().resolvedOptions().locale).maximize()
        return f"{own.language}_{own.region}.UTF-8"
    base = name.partition(".")[0]
    if short := re.match(r"[a-z]{2,3}_[A-Z]{2}\b", locale.normalize(base.replace("-", "_"))):
        return f"{short[0]}.UTF-8"
    languages, regions = (intl.DisplayNames.new("en", type=each) for each in ("language", "region"))
    known = re.findall(r"\b([a-z]{2})_([A-Z]{2})\b", " ".join(locale.locale_alias.values()))
    for language, region in dict.fromkeys(known):
        if f"{languages.of(language)}_{regions.of(region)}".lower() == base.lower():
            return f"{language}_{region}.UTF-8"
    raise locale.Error("unsupported locale setting")


def _tag(category: str) -> str:
    """Return `Intl`'s name for a category's locale, or "" for the C locale."""
    name = _chosen[category].partition(".")[0]
    return name.replace("_", "-") if "_" in name else ""


@cache
def _parts(tag: str, number: float = 1234567.5, **options: str) -> list[tuple[str, str]]:
    form = js.Intl.NumberFormat(tag, numberingSystem="latn", **options)
    return [(each.type, each.value) for each in form.formatToParts(number)]


def _separators(parts: list[tuple[str, str]], prefix: str) -> dict[str, Any]:
    groups = [len(value) for kind, value in reversed(parts) if kind == "integer"]
    return {
        f"{prefix}decimal_point": dict(parts).get("decimal", "."),
        f"{prefix}thousands_sep": dict(parts)["group"],
        f"{prefix}grouping": [*groups[:2], 0],
    }


def _money(tag: str) -> dict[str, Any]:
    region = tag.partition("-")[2]
    codes = (code for code in CURRENCIES.split() if code[:2] == region)
    code = next(codes, "EUR" if region in EURO else "XXX")
    parts = _parts(tag, style="currency", currency=code)
    kinds, digits = [kind for kind, _ in parts], len(dict(parts).get("fraction", ""))
    layout = {
        "cs_precedes": int(kinds.index("currency") < kinds.index("integer")),
        "sep_by_space": int("literal" in kinds),
        "sign_posn": 1,
    }
    return {
        **_separators(parts, "mon_"),
        **{f"{sign}_{key}": value for sign in "pn" for key, value in layout.items()},
        **{"currency_symbol": dict(parts)["currency"], "int_curr_symbol": f"{code} "},
        **{"frac_digits": digits, "int_frac_digits": digits, "negative_sign": "-"},
    }


def _date_part(tag: str, day: str, code: str) -> str:
    if code not in DATE_PARTS:
        return code
    date = js.Date.new(day)
    return str(date.toLocaleDateString(f"{tag}-u-ca-gregory-nu-latn", **DATE_PARTS[code]))


def _tell_c(numbers: dict[str, Any]) -> None:
    """Write the first three fields of C's `struct lconv`, which is what `f"{x:n}"` reads."""
    c = import_module("pyodide_js")._module
    fields = numbers["decimal_point"], numbers["thousands_sep"], bytes(numbers["grouping"]).decode()
    for index, text in enumerate(fields):
        # Python would read these in the C locale, which has no narrow spaces or curly quotes.
        plain = re.sub(r"[^\0-~]", " ", text.replace("’", "'"))
        address = c.stringToNewUTF8(plain)
        c.HEAPU32[c._localeconv() // 4 + index] = address


def install() -> None:
    """Get ready for `import locale`."""

    def fit(locale: object) -> None:
        vars(locale).update(_setlocale=setlocale, _localeconv=localeconv)
        vars(time)["strftime"] = partial(strftime, time.strftime)

    imports.after("locale", fit)
