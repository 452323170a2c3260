"""Where a label stands in a document, and where its value would be."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from documents.folding import any_of, fold
from documents.layout.groups import has_label, lines_below
from documents.model import Cell, Range, Span
from embeddings.view import View
from records import languages
from records.templates.terms import is_nearly_term, is_term, term_pattern

PROSE_REACH = 70  # characters
_NOTE_REFERENCE = re.compile(rf"(?:{any_of(languages.words('note_words'))}\.? ?)?\d\d?(?:, ?\d\d?)*")
_RATE = re.compile(r" (?:@ ?|at )?[\d.,]+ ?%(?P<mark>:)? *")  # in the label, as in "Tax @ 20%"
_AFTER_LABEL = re.compile(r"(?: ?\([^()\t\n]{0,40}\))?[ .*?#]*(?P<mark>[:=]|[-–—](?= ))?[ ]*")


@dataclass(slots=True)
class Site:
    """One occurrence of a label. Each region is a place where its value may stand, in order of preference."""

    label: Range
    kind: Literal["label", "fuzzy", "prose"]
    beside: list[Span] = field(default_factory=list)
    below: list[Span] = field(default_factory=list)
    is_marked: bool = True  # a colon or a gap sets the value apart


def sites_of(view: View, terms: tuple[str, ...], every_label: tuple[str, ...]) -> list[Site]:
    """`every_label` holds the template's labels, none of which is taken for a value."""
    return view.remember(("sites", terms, every_label), lambda: list(_exact(view, terms, every_label)))


def fuzzy_sites_of(view: View, terms: tuple[str, ...], every_label: tuple[str, ...]) -> Iterator[Site]:
    for label, places in view.remember("possible labels", lambda: _possible_labels(view)).items():
        if is_nearly_term(terms, label) and not is_term(every_label, label):
            for place in places:
                site = _site(view, *place, every_label)
                site.kind = "fuzzy"
                yield site


def _possible_labels(view: View) -> dict[str, list[Range]]:
    document = view.document
    places = {group.label for group in document.groups}
    places |= {(line.start, line.cells[0].end) for line in document.lines if line.cells[0].end - line.start < 70}
    labels: dict[str, list[Range]] = {}
    for start, end in sorted(places):
        labels.setdefault(view.folded[start:end], []).append((start, end))
    return labels


def _exact(view: View, terms: tuple[str, ...], every_label: tuple[str, ...]) -> Iterator[Site]:
    wrapped = view.remember("wrapped labels", lambda: _wrapped_labels(view))
    for span, label in wrapped.items():
        if is_term(terms, label):
            _, line, _ = view.place(span[0][0])
            row = view.row_of(line)
            yield Site(span[0], "label", [cells for _, cells in sorted(row.cells.items())][1:] if row else [])
    reach = 0
    for found in view.matches(term_pattern(terms), terms):
        _, line, number = view.place(found.start())
        cell = line.cells[number]
        if found.start() < reach or any(start <= found.start() < end for span in wrapped for start, end in span[1:]):
            continue
        end = cell.end if is_term(terms, view.folded[found.start() : cell.end]) else found.end()
        before_colon = view.folded[found.start() : cell.end].partition(":")[0]
        if (end < cell.end or re.search(r": *\(", view.text[found.start() : end])) and is_term(terms, before_colon):
            end = found.start() + len(before_colon)
        reach = end
        if not any(span[0][0] == cell.start and is_term(terms, text) for span, text in wrapped.items()):
            yield _site(view, found.start(), end, every_label)


def _wrapped_labels(view: View) -> dict[Span, str]:
    rows = (row for table in view.document.tables for row in table.rows if row.label and len(row.lines) > 1)
    return {span: fold(row.label) for row in rows if len(span := row.cells[min(row.cells)]) > 1}


def _site(view: View, start: int, end: int, every_label: tuple[str, ...]) -> Site:
    document = view.document
    index, line, number = view.place(start)
    cell = line.cells[number]
    before = view.text[cell.start : start]
    gap = _AFTER_LABEL.match(view.text, min(end, cell.end), cell.end)
    assert gap
    if number + 1 < len(line.cells) and _NOTE_REFERENCE.fullmatch(view.folded, gap.end(), cell.end) and not gap["mark"]:
        gap = _AFTER_LABEL.match(view.text, cell.end, cell.end) or gap
    if (rate := _RATE.match(view.text, min(end, cell.end), cell.end)) and (
        rate["mark"] or (rate.end() == cell.end and line.cells[number + 1 :])
    ):
        gap = rate
    follows_value = (
        bool(gap["mark"]) and bool(re.search(r"([;|,.] |\d |:.*\S )$", before)) and view.text[start].isupper()
    )
    continues_sentence = start == line.start > 0 and view.text[start - 1] == " " and not gap["mark"]
    opens = (not re.search(r"[^\W\d]{2}", before) or follows_value) and not continues_sentence
    if not opens or (gap.end() < cell.end and not gap["mark"] and view.text[gap.end()].islower()):
        sentence = re.match(r"(?:[^.\n\t]|\.(?!\s))*", view.text[end : end + PROSE_REACH])
        return Site((start, end), "prose", [((end, end + sentence.end()),)] if sentence and sentence[0] else [])
    if gap.end() < cell.end:
        stop = _next_label(view, gap.end(), cell.end, every_label)
        more = _until_label(view, lines_below(document, index, cell), every_label) if stop == cell.end else []
        if not gap["mark"] and number + 1 < len(line.cells) and view.text[gap.end()].isalpha():
            return Site((start, end), "prose")  # a longer label, with a value of its own
        return Site((start, end), "label", [((gap.end(), stop), *more)], is_marked=bool(gap["mark"]))
    site = Site((start, end), "label")
    for other in line.cells[number + 1 :]:
        if _is_label(view, other, every_label):
            break
        site.beside.append(
            ((other.start, other.end), *_until_label(view, lines_below(document, index, other), every_label))
        )
    if line.table is not None and line.row is None and (cells := _column_under(view, line.table, cell)):
        site.below = cells
        pairs = len(line.cells) == 2 or any(
            _is_label(view, other, every_label) for other in line.cells[number % 2 :: 2] if other is not cell
        )
        if not (pairs and number % 2 == 0) and view.text[cell.end - 1] != ":":
            site.beside = []
    elif below := _until_label(view, lines_below(document, index, cell, first_gap=1.6), every_label):
        site.below = [tuple(below)]
    elif not site.beside and len(line.cells) == 1:
        site.below = _paragraph_under(view, index, every_label)
    return site


def _is_label(view: View, cell: Cell, every_label: tuple[str, ...]) -> bool:
    return has_label(view.document, cell) or is_term(every_label, view.folded[cell.start : cell.end])


def _until_label(view: View, ranges: list[Range], every_label: tuple[str, ...]) -> list[Range]:
    stops = [number for number, (start, end) in enumerate(ranges) if is_term(every_label, view.folded[start:end])]
    return ranges[: min(stops, default=len(ranges))]


def _next_label(view: View, start: int, end: int, every_label: tuple[str, ...]) -> int:
    """Where a value ends because another label begins in its cell."""
    for found in term_pattern(every_label).finditer(view.folded, start + 1, end):
        if view.text[found.end() : found.end() + 2].lstrip(" .").startswith(":"):
            return start + len(view.text[start : found.start()].rstrip(" ,;|"))
    other = re.search(r"[;|,]? [^\W\d]+: | \| ", view.text[start:end])
    return start + other.start() if other else end


def _column_under(view: View, table: int, cell: Cell) -> list[Span]:
    columns, rows = view.document.tables[table].columns, view.document.tables[table].rows
    number = max(range(len(columns)), key=lambda n: min(columns[n].right, cell.right) - max(columns[n].left, cell.left))
    return [row.cells[number] for row in rows if number in row.cells]


def _paragraph_under(view: View, index: int, every_label: tuple[str, ...]) -> list[Span]:
    """Below a heading the gap may be wider than between a label and its value."""
    document = view.document
    line, below = document.lines[index], document.lines[index + 1 : index + 2]
    if not below or line.kind != "heading" or below[0].kind != "text" or len(below[0].cells) > 1:
        return []
    cell = below[0].cells[0]
    if _is_label(view, cell, every_label):
        return []
    return [((cell.start, cell.end), *_until_label(view, lines_below(document, index + 1, cell), every_label))]
