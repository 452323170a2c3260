"""Finding in a document the value that a person typed, or the words that they pointed at."""

import re
from typing import Any

from rapidfuzz import fuzz, process

from documents.model import Range, Span
from extraction.spans import candidates_for
from extraction.view import Candidate, View
from records.corrections import Place
from records.observations import Evidence
from records.templates.spec import FieldSpec
from records.types import value_key

LEAST_LIKENESS = 80  # percent, of a typed text and a span that it may mean
LONGEST_LITERAL = 2_000  # characters


def stating(view: View, spec: FieldSpec, value: Any) -> list[Candidate]:
    """Return every span that states the value, whether or not it has a candidate's shape."""
    found = exactly(spec, value, candidates_for(view, spec))
    return found if found or not spec.kind.is_verbatim else literally(view, spec, value_key(spec, value))


def exactly(spec: FieldSpec, value: Any, candidates: list[Candidate]) -> list[Candidate]:
    key = value_key(spec, value)
    return [one for one in candidates if value_key(spec, one.value) == key]


def literally(view: View, spec: FieldSpec, key: str) -> list[Candidate]:
    """Return the whole words that have these folded letters and digits, whatever stands between them."""
    if not key.isalnum() or len(key) > LONGEST_LITERAL:
        return []
    loose = re.compile(r"(?<![^\W_])" + r"[\W_]{0,4}".join(map(re.escape, key)) + r"(?![^\W_])")
    return [view.worded(spec, (match.span(),), "framed") for match in loose.finditer(view.folded)]


def nearly(spec: FieldSpec, value: Any, candidates: list[Candidate]) -> list[Candidate]:
    """Return the spans most like a text that was typed with a slip, misread by OCR or spelt another way."""
    if not spec.kind.is_verbatim:
        return []
    keys = [value_key(spec, candidate.value) for candidate in candidates]
    best = process.extractOne(value_key(spec, value), keys, scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS)
    return [candidate for candidate, key in zip(candidates, keys, strict=True) if best and key == best[0]]


def span_at(view: View, place: Place | Evidence) -> Span:
    """Return the words whose middles lie in a box, or a range of characters."""
    document = view.document
    if place.chars:
        return (place.chars,) if 0 <= place.chars[0] < place.chars[1] <= len(view.text) else ()
    ranges: list[Range] = []
    for line in document.lines if place.box else []:
        page = document.pages[line.page]
        if (page.number, page.part) != (place.page, place.part) or not place.box:
            continue
        inside = []
        for index in range(document.word_at(line.start), document.word_at(line.end - 1) + 1):
            left, top, right, bottom = page.frame.displayed(document.words[index][1:5])
            x, y = (left + right) / 2, (top + bottom) / 2
            holds_middle = place.box[0] <= x <= place.box[2] and place.box[1] <= y <= place.box[3]
            clicked = (
                left <= (place.box[0] + place.box[2]) / 2 <= right
                and top <= (place.box[1] + place.box[3]) / 2 <= bottom
            )
            if holds_middle or clicked:
                inside.append(index)
        if inside:
            ranges.append(
                (
                    document.word_starts[inside[0]],
                    document.word_starts[inside[-1]] + len(document.words[inside[-1]].text),
                )
            )
    return tuple(ranges)


def touching(candidates: list[Candidate], span: Span) -> list[Candidate]:
    return [c for c in candidates if any(a < end and start < b for a, b in c.span for start, end in span)]
