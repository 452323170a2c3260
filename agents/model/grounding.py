"""A model's answer is located in the lines that it was shown and parsed by its type, or else refused."""

import re
from collections.abc import Collection
from typing import Any

from documents.folding import squash
from extraction import locating
from extraction.proposers.quotes import Quoted
from extraction.view import Candidate, View
from records.observations import Observation
from records.templates.spec import FieldSpec
from records.types import value_key

_NOTHING = ("", "null", "none", "na")
MOST_LISTED = 8


class Ungrounded(Exception):
    """Its message is the feedback for the next attempt."""


def grounded(view: View, spec: FieldSpec, answer: Any, lines: Collection[int]) -> Quoted:
    """Return the candidates that an answer cites, or none where it says that there is no value. Raises Ungrounded.

    The value always comes from the page, never from the model.
    """
    entries = [entry for entry in (answer if isinstance(answer, list) else [answer]) if not _says_nothing(entry)]
    if len(entries) > 1 and not spec.is_list:
        raise Ungrounded("one value is wanted, and you gave several.")
    if not spec.columns:
        return [{"": _cited(view, spec, *_citation(entry), lines)} for entry in entries]
    if not all(rows := [_row(view, spec, entry, lines) for entry in entries]):
        raise Ungrounded(f"a row is an object with the keys {', '.join(spec.columns)}.")
    return list({min(cell.span for cell in row.values()): row for row in rows}.values())


def observations_of(spec: FieldSpec, quoted: Quoted) -> list[Observation]:
    """Return an answer's values, as checks and comparisons need them."""
    rows = [{column: cell.value for column, cell in row.items()} for row in quoted]
    values = [dict.fromkeys(spec.columns) | row if spec.columns else row[""] for row in rows]
    return [Observation(value=value, evidence=[], occurrence=n * bool(spec.columns)) for n, value in enumerate(values)]


def quoted_at(view: View, quote: str, lines: Collection[int] | None = None) -> list[Candidate]:
    """Wherever these words stand, whatever their case, spacing and punctuation."""
    found = locating.literally(view, FieldSpec(type="text"), squash(quote))
    return [one for one in found if lines is None or view.document.line_at(one.start) in lines]


def _says_nothing(entry: Any) -> bool:
    if isinstance(entry, dict):
        return all(_says_nothing(value) for value in entry.values())
    return entry is None or (isinstance(entry, str) and squash(entry) in _NOTHING)


def _citation(entry: Any) -> tuple[int | None, Any]:
    if not isinstance(entry, dict):
        return (int(entry[1:]), None) if isinstance(entry, str) and re.fullmatch(r"s\d{1,9}", entry) else (None, entry)
    number = re.search(r"\d{1,9}", str(entry.get("line_id") or entry.get("span") or ""))
    quote = next((entry[key] for key in ("quote", "value", "text") if not _says_nothing(entry.get(key))), None)
    return int(number[0]) if number else None, quote


def _cited(view: View, spec: FieldSpec, line: int | None, quote: Any, lines: Collection[int]) -> Candidate:
    document = view.document
    if quote is None:
        if line is None or line not in lines:
            raise Ungrounded("give the id of a line that you were shown, and the value in it.")
        found = view.typed_within(spec, document.lines[line].start, document.lines[line].end)
        if len({value_key(spec, one.value) for one in found}) != 1:
            raise Ungrounded(f"s{line} does not hold exactly one {spec.type}. Quote the value.")
        return found[0]
    shown = repr(str(quote)[:120])
    places = quoted_at(view, str(quote), lines)
    if spec.kind.is_verbatim and not spec.pattern:
        # A value that wraps in its box has other boxes' words between its lines.
        wrapped = [] if places else locating.stating(view, spec, str(quote))
        found = [view.worded(spec, place.span, "framed") for place in places]
        found += [one for one in wrapped if document.line_at(one.start) in lines]
    else:
        meant = {value_key(spec, value) for value in spec.kind.read_typed(spec, quote, view.conventions)}
        typed = [one for one in view.typed(spec) if document.line_at(one.start) in lines]
        whole = [
            one
            for one in typed
            if any(
                p.start <= one.start + 4 and one.end - 4 <= p.end for p in places if locating.touching([one], p.span)
            )
        ]
        whole = [one for one in whole if squash(document.read(one.span)) in squash(str(quote))]
        found = [one for one in typed if value_key(spec, one.value) in meant] or whole
        if len({value_key(spec, one.value) for one in found}) > 1 and not meant:
            raise Ungrounded(f"{shown} holds several values. Give only one of {_listed(view, found)}.")
    if not found:
        raise Ungrounded(
            f"{shown} is not of the type {spec.type}." if places else f"{shown} does not stand in the document's lines."
        )
    return min(found, key=lambda one: 0 if line is None else abs(document.line_at(one.start) - line))


def _listed(view: View, found: list[Candidate]) -> str:
    return ", ".join(dict.fromkeys(repr(view.document.read(one.span)) for one in found[:MOST_LISTED]))


def _row(view: View, spec: FieldSpec, entry: Any, lines: Collection[int]) -> dict[str, Candidate]:
    """Its cells must stand together, so that no row is made from parts of several."""
    given = {c: entry[c] for c in spec.columns if isinstance(entry, dict) and not _says_nothing(entry.get(c))}
    line = _citation(entry)[0]
    anchors = [
        view.document.line_at(_cited(view, spec.columns[c], line, _citation(cell)[1], lines).start)
        for c, cell in given.items()
    ]
    for anchor in anchors:
        cells = {c: _cited(view, spec.columns[c], anchor, _citation(cell)[1], lines) for c, cell in given.items()}
        if len({view.row_at(cell.start) for cell in cells.values()}) == 1:
            return cells
        if all(
            view.row_at(cell.start).startswith("line") and abs(view.document.line_at(cell.start) - anchor) <= 2
            for cell in cells.values()
        ):
            return cells
    if given:
        raise Ungrounded(f"the cells {list(given.values())} do not stand in one row.")
    return {}
