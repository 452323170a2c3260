"""Writes records/languages/months.json from Babel's data: for each word of a month's name, the locales to try.

Run it after upgrading Babel: python -m infra.make_months
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from babel import Locale, localedata
from babel.core import get_global
from babel.dates import format_date

from documents.folding import fold
from records.types.date_patterns import WORD, month_names

TARGET = Path(__file__).resolve().parent.parent / "records" / "languages" / "months.json"
SHORTEST = 4  # Latin letters; a small language's shorter names are words of large ones too often


def month_index() -> dict[str, str]:
    """Return each word with its locales. A word of a language that is official somewhere gets no other language."""
    spoken = (item for land in get_global("territory_languages").values() for item in land.items())
    official = {code.partition("_")[0] for code, facts in spoken if facts["official_status"]}
    index, claimed = defaultdict[str, dict[object, str]](dict), set[str]()
    for name in sorted(localedata.locale_identifiers(), key=lambda n: (n.partition("_")[0] not in official, len(n), n)):
        locale = Locale.parse(name)
        for word, month in _words(name):
            if locale.language in official:
                claimed.add(word)
            elif word in claimed or (word.isascii() and len(word) < SHORTEST):
                continue
            index[word].setdefault((month, locale.date_formats["long"].pattern), name)
    return {word: " ".join(dict.fromkeys(index[word].values())) for word in sorted(index)}


def _words(locale: str) -> Iterator[tuple[str, tuple[str, int]]]:
    """The most telling word of each name, bare and with what the locale glues to it in a date."""
    names = month_names(locale, False)
    common = set.intersection(*(set(WORD.findall(name)) for name in names)) if names else set()
    for name, month in names.items():
        word = max(WORD.findall(name), key=lambda word: (word not in common, len(word)))
        written = (fold(format_date(date(2000, month, 1), length, locale)) for length in ("long", "medium"))
        for form in dict.fromkeys([word, *(one for text in written for one in WORD.findall(text) if word in one)]):
            yield form, (name, month)


if __name__ == "__main__":
    TARGET.write_text(json.dumps(month_index(), ensure_ascii=False, indent=0, separators=(",", ":")) + "\n", "utf-8")
