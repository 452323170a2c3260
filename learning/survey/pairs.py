"""Finds a sample's labels with their values: after a colon, in the next cell, below, or before a typed value."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from documents.folding import squash
from documents.index import Place, is_member
from documents.model import Cell, Range
from extraction.parties.lines import has_postcode
from extraction.view import View
from learning.survey.words import NUMBERS, type_of_texts
from records.templates.spec import FieldSpec

LONGEST_LABEL, LONGEST_VALUE, PHRASE_WORDS = 6, 12, 2  # words
SELF_EVIDENT = 5  # of the shapes, which count outside running text too
LINES_READ = 1_500  # at each end of a long sample
_INLINE = re.compile(r"(?:^|(?<=[;|,] )|(?<= - ))([^\W\d_][^:;|,]{0,60}?) ?:(?!//|\d\d)\s*")
_REMARK = re.compile(r"\s*(?:\([^()]*\)|@?\s*\d+(?:[.,]\d+)? ?%)[\s:]*$")
_BARE_CODE = re.compile(
    r"((?:[^\W\d_][^\s\d]* ){0,2}[^\W\d_][^\s\d]*?(?: \(\d+\) \S+)?(?: ?#| )) ?((?=\S*\d{3})[A-Z\d]\S*\w)(?= [^\W\d]|$)"
)
_SHAPES = tuple(
    FieldSpec(type=name)
    for name in ("date", "money", "iban", "percent", "duration", "identifier", "integer", "person-name")
)


@dataclass
class Pair:
    label: str
    text: str
    type: str
    start: int  # of the value
    sureness: float  # that the label is one, and this its value
    is_phrase: bool = False  # the label is only the words before the value in a sentence
    role: str = ""  # as `roles` gives it
    end: str = ""  # `first` or `last`, where the label has a range of days


def pairs_in(view: View, tabled: set[int]) -> list[Pair]:
    """Return the pairs in the order of the text, without those in the lines of `tabled`. A value has one label."""
    lines, found = view.document.lines, dict[int, Pair]()
    for index in sorted({*range(len(lines))[:LINES_READ], *range(len(lines))[-LINES_READ:]} - tabled):
        for number in range(len(lines[index].cells)):
            for pair in _at(view, Place(index, lines[index], number)):
                if pair.start not in found or pair.sureness > found[pair.start].sureness:
                    found[pair.start] = pair
    for pair in found.values():  # "on" and "of" are no labels
        pair.is_phrase |= not pair.end and pair.label.islower() and len(pair.label) < 4 and pair.type == "date"
    labels = {squash(pair.label) for pair in found.values() if pair.sureness >= 0.8}
    return [pair for _, pair in sorted(found.items()) if pair.sureness >= 0.8 or squash(pair.text) not in labels]


def _at(view: View, place: Place) -> Iterator[Pair]:
    cell, text = place.cell, view.document.text_of(place.cell)
    inline = list(_INLINE.finditer(text))
    for label, after in pairwise([*inline, None]):
        value = text[label.end() : after.start() if after else None] if label else ""
        if label and value:
            yield from _pair(view, label[1], value.rstrip(" ;|,-"), cell.start + label.end(), 1.0)
    if inline and inline[-1].end() < len(text):
        return
    if len(text) < 5 and type_of_texts([text], view.conventions) == "currency":
        return
    label_text = inline[-1][1] if inline else text
    if _is_label(label_text) and (inline or not is_member(place.line) or len(place.line.cells) == 2):
        yield from _beside_or_below(view, place, label_text, has_colon=bool(inline))
    if not inline:
        yield from _before_values(view, cell)


def _beside_or_below(view: View, place: Place, label: str, has_colon: bool) -> Iterator[Pair]:
    following = [one for one in place.line.cells[place.number + 1 :] if view.document.text_of(one) != ":"]
    if len(following) > 1 and type_of_texts([view.document.text_of(following[0])], view.conventions) == "currency":
        following = following[1:] if view.typed_within(_SHAPES[1], following[1].start, following[1].end) else following
    if following:
        beside = view.document.text_of(following[0])
        has_colon = has_colon or view.text[place.cell.end + 1] == ":"
        figures = [
            one for one in following[:3] if type_of_texts([view.document.text_of(one)], view.conventions) in NUMBERS
        ]
        last = figures[-1] if figures and figures == following[: len(figures)] else following[0]
        if not _INLINE.match(beside):
            text = view.document.text_of(last)
            is_value = any(map(str.isdigit, beside)) or len(place.line.cells) % 2 == place.number % 2 == 0
            pairs = list(
                _pair(
                    view,
                    label,
                    text.lstrip(": "),
                    last.end - len(text.lstrip(": ")),
                    1.0 if has_colon else 0.8 if is_value else 0.5,
                )
            )
            yield from pairs
            if has_colon or any(one.type != "text" for one in pairs):
                return
    if (below := view.cell_above(place, 1)) and not _INLINE.match(text := view.document.text_of(below)):
        under = view.place(below.start)
        if under.line.top - place.line.bottom < 1.7 * place.line.size:
            is_set_off = (
                place.line.bold > under.line.bold
                or place.line.size < 0.9 * under.line.size
                or place.line.kind == "heading"
            )
            for pair in _pair(view, label, text, below.start, 0.7):
                is_typed = pair.type not in ("text", "currency", "postal-address", "organization", "phone", "email")
                if (
                    has_colon
                    or (is_set_off and place.line.kind != "heading")
                    or (is_typed and (is_set_off or len(under.line.cells) == len(place.line.cells)))
                ):
                    yield pair


def _before_values(view: View, cell: Cell) -> Iterator[Pair]:
    """Yield the typed values within a cell. The words that open the cell are a label, and others a phrase."""
    text = view.document.text_of(cell)
    if (code := _BARE_CODE.match(text)) and not has_postcode(text) and "," not in code[1]:
        for pair in _pair(view, re.sub(r" \(\d+\)", "", code[1]), code[2], cell.start + code.start(2), 0.6):
            if pair.type in ("identifier", "vat-id") and len(text) - code.end() < 25:
                yield pair
    taken, is_prose = list[Range](), view.is_prose(view.place(cell.start)) or text.endswith(".")
    for spec in _SHAPES if is_prose else _SHAPES[:SELF_EVIDENT]:
        for value in view.typed_within(spec, cell.start + 1, cell.end):
            is_taken = any(start < value.end and value.start < end for start, end in taken)
            if is_taken or (
                spec in _SHAPES[SELF_EVIDENT:] and not _is_plainly(view, spec, view.document.read(value.span))
            ):
                continue
            if spec.type in ("money", "percent") and not (
                value.reading
                and (value.reading.currency or value.end == cell.end or is_prose)
                and type_of_texts([view.document.read(value.span)], view.conventions) == spec.type
            ):
                continue
            taken.append((value.start, value.end))
            before = view.text[max(cell.start, value.start - 100) : value.start]
            words = re.split(r"[\d,;]|\. (?=[A-Z])", before)[-1].split()
            is_label = (
                value.end >= cell.end - 1 and len(words) == len(before.split()) <= 4 and _is_label(before.strip())
            )
            if is_label and spec.type != "percent":
                yield Pair(" ".join(words), view.document.read(value.span), spec.type, value.start, 0.7)
            elif any(map(str.isalpha, "".join(words))) and not is_label:
                yield Pair(
                    " ".join(words[-PHRASE_WORDS - (len(before) > 40) :]),
                    view.document.read(value.span),
                    spec.type,
                    value.start,
                    0.35,
                    True,
                )


def _is_plainly(view: View, spec: FieldSpec, text: str) -> bool:
    """Say whether words in a sentence are of a type that almost any word or figure could be taken for."""
    return " " in text if spec.kind.is_worded else type_of_texts([text], view.conventions) == spec.type


def _is_label(text: str) -> bool:
    core = _REMARK.sub("", text)
    has_letters = sum(map(str.isalpha, core)) >= max(2, len(core) / 2)
    return has_letters and len(core.split()) <= LONGEST_LABEL and not re.search(r"\d\d|@|://|www\.", core)


def _pair(view: View, label: str, text: str, start: int, sureness: float) -> Iterator[Pair]:
    if _is_label(label) and any(map(str.isalnum, text)) and len(text.split()) <= LONGEST_VALUE * (1 + (sureness == 1)):
        kind, days = type_of_texts([text], view.conventions), view.typed_within(_SHAPES[0], start, start + len(text))
        if len(days) == 2 and len(text) - sum(day.end - day.start for day in days) < 8:
            for end, day in zip(("first", "last"), days, strict=True):
                yield Pair(label.strip(" :"), view.document.read(day.span), "date", day.start, sureness, end=end)
            return
        yield Pair(
            _REMARK.sub("", label).strip(" :"),
            text,
            kind,
            start,
            min(sureness, 0.5) if kind == "text" and text.endswith(":") else sureness,
        )
