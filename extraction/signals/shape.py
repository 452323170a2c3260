"""Signals of a candidate's own text, and of whether it ends where the layout says that a value ends."""

import math
import re
from functools import cache, lru_cache
from itertools import groupby

from documents.folding import fold, squash, words_of
from documents.layout.groups import lines_below
from extraction.view import Candidate, View
from records import languages
from records.templates.spec import FieldSpec
from records.types.organization import LEGAL_FORMS
from records.types.postal_address import STREET_WORDS, postcode_pattern

_LABEL_WORDS = frozenset(map(fold, languages.words("label_words")))


class ShapeSignals:
    def __init__(self, view: View) -> None:
        self._view, self._territory = view, view.conventions.territory
        self._values = {group.value[0][0]: group.value for group in view.document.groups}
        self._labels = {group.label[0] for group in view.document.groups}
        self._lines_under: dict[int, int] = {}

    def of(self, spec: FieldSpec, candidate: Candidate) -> list[str]:
        text, reading = self._view.document.read(candidate.span), candidate.reading
        found = [f"source:{candidate.source}", f"length:{bucket(len(text))}", f"count:{min(len(text.split()), 9)}"]
        found += [f"lines:{len(candidate.span)}", f"outline:{outline(text)[:9]}", *spec.kind.signals(candidate.value)]
        if spec.kind.is_worded:
            found += [*self._wording(candidate, text), *self._edges(candidate, text)]
        return found + ([f"currency:{bool(reading.currency)}", f"doubt:{bool(reading.doubt)}"] if reading else [])

    def _wording(self, candidate: Candidate, text: str) -> list[str]:
        view, pieces = self._view, text.split()
        own = words(" ".join(view.folded[start:end] for start, end in candidate.span))
        found = [
            *(f"inside={word}" for word in own[:12]),
            f"firstword={''.join(own[:1])}",
            f"lastword={''.join(own[-1:])}",
        ]
        found += [f"first:{outline(pieces[0])[:4]}", f"last:{outline(pieces[-1])[-4:]}", f"capitals:{text.isupper()}"]
        found += [f"endslegal:{squash(pieces[-1]) in LEGAL_FORMS}", f"brackets:{text.count('(') - text.count(')')}"]
        found += [f"commas:{min(text.count(','), 3)}", f"place:{squash(text) in places()}"]
        found += [*classes(self._territory, "", text), *(f"part:{name}" for name in candidate.parts)]
        if len(candidate.span) > 1:
            found += classes(self._territory, "end", view.document.read(candidate.span[-1:]))
        return [*found, f"ordinary:{round(3 * sum(word in view.lower_case_words for word in own) / max(1, len(own)))}"]

    def _edges(self, candidate: Candidate, text: str) -> list[str]:
        """These hold under any label, so they carry over to layouts that no example had."""
        view, span, start = self._view, candidate.span, candidate.start
        first, last = view.place(start), view.place(candidate.end - 1)
        opens = start == first.cell.start or view.text[max(0, start - 2) : start].strip() == ":"
        closes = candidate.end == last.cell.end
        under = view.cell_above(last, 1) if opens and closes else None
        flags = {
            f"fills:{opens}{closes}": True,
            "islabel:": start in self._labels or ":" in text,
            "labelword:": not _LABEL_WORDS.isdisjoint(words_of(text)),
            "overfigure:": under and re.match(r"\W?\d[\d,]*[./-]\d", view.document.text_of(under)),
            "unbalanced:": text.count("(") != text.count(")"),
        }
        found = [name for name, holds in flags.items() if holds]
        if closes and not view.is_prose(last):
            if candidate.end not in self._lines_under:
                self._lines_under[candidate.end] = len(lines_below(view.document, last.index, last.cell))
            found.append(f"leaves:{min(2, self._lines_under[candidate.end])}{len(span) > 1}")
        if value := self._values.get(start):
            found.append(f"groupvalue:{span == value}{span == value[:1]}")
        if first.index != last.index:
            found += [
                f"joins:{outline(view.document.read(span[-2:-1]))[-2:]}",
                f"tail:{bucket(candidate.end - span[-1][0])}",
            ]
        return found


def words(folded: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|#", folded)


def bucket(value: float) -> int:
    """Return a class for a size, with finer classes for small sizes."""
    return int(math.log2(value + 1) * 1.5) if value > 0 else 0


@lru_cache(maxsize=50_000)
def outline(text: str) -> str:
    """Return a text's kinds of characters, without repeats: "Sample Rd 18" is "Aa Aa 0"."""
    return "".join(character for character, _ in groupby(map(_kind_of, text)))


@lru_cache(maxsize=50_000)
def classes(territory: str | None, prefix: str, text: str) -> list[str]:
    """Return signals of what a text holds, such as a legal form or a postcode."""
    own = [squash(word) for word in text.split()]
    holds = {
        "legal": not LEGAL_FORMS.isdisjoint(word for word in own if len(word) > 1),
        "street": not STREET_WORDS.isdisjoint(own),
        "postcode": postcode_pattern(territory).search(text),
        "colon": ":" in text,
        "longnumber": re.search(r"\d{6}|\d{3}[- ]\d{4}", text),
    }
    return [f"{prefix}has:{name}" for name, is_there in holds.items() if is_there]


@cache
def _kind_of(c: str) -> str:
    return "0" if c.isdigit() else "A" if c.isupper() else "a" if c.isalpha() else " " if c.isspace() else c


@cache
def places() -> frozenset[str]:
    """Return the squashed names of countries, and of their states and provinces."""
    import pycountry

    regions = (region.name for region in pycountry.subdivisions if region.parent_code is None)
    return frozenset(map(squash, [*regions, *(country.name for country in pycountry.countries)]))
