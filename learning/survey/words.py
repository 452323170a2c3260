"""A field's name and terms from a document's words, and its type from its values."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from documents.folding import words_of
from extraction.parties.lines import has_legal_form
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import ReadingDoubt

LEAST_COVER = 0.7  # of a text's characters, which a value must take up to give the text its type
LONGEST_NAME = 5  # words
NUMBERS = frozenset({"integer", "number", "money", "percent"})
_SHAPED = (
    "email",
    "iban",
    "vat-id",
    "date",
    "time",
    "percent",
    "duration",
    "postal-address",
    "money",
    "integer",
    "number",
    "boolean",
    "currency",
)
_CODE = re.compile(r"(?=.*\d)#?[A-Za-z\d]+(?:[/._-][A-Za-z\d]+)*|(?=.*\d{3})[A-Z\d/. -]+")
_PHONE = re.compile(r"(?=(?:\D*\d){8})(?:\+|\(|0)[\d ()./-]+")


def name_for(text: str) -> str:
    """Return a field's name made of a label's first words. A word that a line broke is whole again."""
    words = words_of(re.sub(r"(?<=\w)- (?=[a-z])", "", text).replace("#", " no ").replace("%", " pct "))
    return "_".join(list(dict.fromkeys(words))[:LONGEST_NAME]).lstrip("0123456789_")


def as_term(text: str) -> str:
    """Return a document's words without the signs that mean something in a term."""
    return " ".join(re.sub(r"[\[\]()|*{}#]|\.{3}", " ", text).split())


@cache
def _field_of(kind: str) -> FieldSpec:
    return FieldSpec(type=kind)


def type_of_texts(texts: list[str], conventions: Conventions) -> str:
    """Return the first type whose shape every text has. Long numbers, and those with a leading zero, are identifiers."""
    for spec in map(_field_of, _SHAPED):
        kind = spec.kind
        readings = [next(iter(kind.find(spec, text, conventions)), None) for text in texts]
        if not all(
            one and one.end - one.start >= LEAST_COVER * len(text) for one, text in zip(readings, texts, strict=True)
        ):
            continue
        if any(one and one.doubt_code is ReadingDoubt.NO_PERCENT_SIGN for one in readings):
            continue
        if spec.type == "vat-id" and not all(
            text[:2].isalpha() and one and (not one.doubt or len(text) > 10)
            for one, text in zip(readings, texts, strict=True)
        ):
            continue
        if kind.has_currency and not any(
            one and (one.currency or re.search(r"\d[.,]\d\d\D*$", text))
            for one, text in zip(readings, texts, strict=True)
        ):
            continue
        if any(re.fullmatch(r"0\d+|\d{5,}", text) for text in texts):
            return "identifier"
        if not kind.is_numeric or not any(
            re.search(r"\d[/-]\d|[A-Za-z]\d", text) and not kind.has_currency for text in texts
        ):
            return spec.type
    if all(_PHONE.fullmatch(text) and not text.isdigit() for text in texts):
        return "phone"
    if all(map(_CODE.fullmatch, texts)):
        return "identifier"
    return "organization" if all(has_legal_form(text) and len(text.split()) < 9 for text in texts) else "text"


def common_type(kinds: Iterable[str]) -> str:
    """Return a type that holds values of all these types, apart from a few strays."""
    counts = Counter(kinds)
    (commonest, most), total = counts.most_common(1)[0], counts.total()
    if counts.keys() <= NUMBERS and len(counts) > 1:
        return "money" if 2 * counts["money"] >= total else "percent" if counts["percent"] else "number"
    if (
        counts["identifier"]
        and counts.keys() <= {"identifier", "integer", "number", "vat-id", "phone"}
        and 3 * most <= 2 * total
    ):
        return "identifier"
    if commonest == "integer" and counts["identifier"]:
        return "identifier"
    if counts.keys() == {"text", "organization"} and 3 * counts["organization"] >= total:
        return "organization"
    return commonest if 3 * most >= 2 * total else "text"


def family_of(kind: str) -> str:
    """Return what types share when their fields may be one field in two layouts."""
    return {"integer": "identifier", "organization": "text", "number": "money"}.get(kind, kind)
