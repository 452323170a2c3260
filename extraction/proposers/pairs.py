"""Whole labels and their values, as forms set them out: side by side, several to a line, or the label above the value.

It goes by the cells' places alone, so it holds whether or not they were taken for a table.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from documents.folding import any_of, words_of
from documents.index import Place
from documents.layout.groups import has_label
from documents.model import Cell, Line, Range, Span
from documents.neighbours import neighbour
from extraction.view import View
from records import languages
from records.templates.spec import Template
from records.templates.terms import is_term, term_pattern

LONGEST_LABEL = 70  # characters
MOST_BELOW, GAP_BELOW = 5, 1.8  # figures under one label, and the gap to each in heights of a line
_UNIT = rf"(?:{any_of(languages.words('currency_codes'))}|kr)(?![a-z])|[€$£]"
_FIGURE = r"-?\d[\d.,']*(?: \d{3}[\d.,]*)*"
_RATE = rf"(?:@|{any_of(languages.words('rate_links'))}(?= ))? ?\d[\d.,]* ?%"
_BASE = rf"{any_of(languages.words('base_links'))} ?(?:(?:{_UNIT}) ?)?{_FIGURE}(?: ?(?:{_UNIT}))?"
# What may follow a label and still be part of it: a remark, a rate with its base, a unit, and marks.
_TRAPPINGS = re.compile(
    rf"(?:[ .*#°]|\((?![\d.,]+\)$)[^()\t\n]{{0,40}}\)|(?<![\d.,]){_RATE}(?: \(?{_BASE}\)?)?|(?:in |en )?(?:{_UNIT})(?= ?(?::|$))|%)*"
    r"(?P<mark>[:=]|[-–—](?= ))?[ #]*"
)
_AFTER_PAIR = re.compile(r"(?:[;|,•·–/-] |(?:\d|\w{5})\. |\d\)? |:.*\S |\d{3}\S* )$")


@dataclass(slots=True)
class Site:
    """One occurrence of a label, with the regions where its value may stand, in order of preference."""

    label: Range
    beside: list[Span] = field(default_factory=list)
    below: list[Span] = field(default_factory=list)
    is_prose: bool = False  # it is part of a sentence
    has_box: bool = False  # its value can only stand beside it
    is_marked: bool = True  # a colon or a gap sets the value apart


class Pairs:
    def __init__(self, view: View, template: Template, every: tuple[str, ...]) -> None:
        """`every` holds all the template's labels. The longest that fits a place is the one that counts."""
        columns = [column for spec in template.fields.values() for column in spec.columns.values()]
        self._view, self._every = view, every
        self._item_headers = tuple(label for column in columns if column.kind.is_worded for label in column.labels)
        self._sites: dict[tuple[str, ...], list[Site]] = {(): []}

    def sites(self, terms: tuple[str, ...]) -> list[Site]:
        if terms not in self._sites:
            starts = (found.start() for found in self._view.matches(term_pattern(terms), terms))
            labels = ((start, end) for start in starts if (end := self._labels.get(start)))
            own = (label for label in labels if is_term(terms, self._view.folded[slice(*label)]))
            self._sites[terms] = [site for label in own if (site := self._site(label))]
        return self._sites[terms]

    def opens_cell(self, position: int) -> bool:
        """Say whether nothing but another label's value stands before a position in its cell."""
        view, place = self._view, self._view.place(position)
        before = view.text[place.cell.start : position]
        if not re.search(r"[^\W\d]{2}", before):
            is_wrapped = position == place.line.start > 0 and view.text[position - 1] == " "
            return not (is_wrapped and view.text[position].islower())
        return view.text[position].isupper() and bool(_AFTER_PAIR.search(before))

    @cached_property
    def _labels(self) -> dict[int, int]:
        """Where each label ends, by its start. One that lies within another is none."""
        ends: dict[int, int] = {}
        for term in self._every:
            for found in self._view.matches(term_pattern((term,)), (term,)):
                start, end = found.span()
                if found[0][-1].isdigit():  # "Invoice #" means the sign here, since a number is the value
                    end = start + found[0].rfind("#") + 1
                if start < end:
                    ends[start] = max(ends.get(start, 0), self._longest(term, start, end))
        whole, reach = dict[int, int](), 0
        for start, end in sorted(ends.items()):
            if end > reach and (start < reach or self.opens_cell(start)):
                whole |= {start: end} if start >= reach else {}
                reach = end
        return whole

    def _longest(self, term: str, start: int, end: int) -> int:
        """A term's first alternative that fits need not be its longest."""
        view = self._view
        limit = min(view.place(start).cell.end, start + LONGEST_LABEL)
        later = [end + word.end() for word in re.finditer(r"[^\W\d]+", view.folded[end:limit].partition(":")[0])][:4]
        return next(
            (stop for stop in reversed(later) if term_pattern((term,)).fullmatch(view.folded, start, stop)), end
        )

    def _site(self, label: Range) -> Site | None:
        view, place = self._view, self._view.place(label[0])
        cell = place.cell
        rest = _TRAPPINGS.match(view.folded, min(label[1], cell.end), cell.end)
        assert rest
        if rest.end() == cell.end:
            return Site(label, self._beside(place), self._below(place))
        stop = min((start for start in range(rest.end() + 1, cell.end) if start in self._labels), default=cell.end)
        if other := re.search(r"[;|,]? [^\W\d]+: | \| ", view.text[rest.end() : stop]):
            stop = rest.end() + other.start()
        value = view.text[rest.end() : stop].rstrip(" ,;|•·")
        if not value or (not rest["mark"] and not self._opens_value(value, label[1] == rest.end())):
            return None
        more = self._beside(place) if stop == cell.end and re.fullmatch(_FIGURE + r"\W*", value) else []
        return Site(label, [((rest.end(), rest.end() + len(value)),), *more], is_marked=bool(rest["mark"]))

    def _opens_value(self, text: str, is_joined: bool) -> bool:
        """With no mark after a label, a word that follows makes it a longer one. A month or a unit is no such word."""
        first, *others = text.split()
        is_short = any(map(str.isdigit, "".join([first, *others[:1]]))) and ":" not in " ".join([first, *others[:1]])
        return is_short and not is_joined

    def _beside(self, place: Place) -> list[Span]:
        view, spans = self._view, list[Span]()
        for cell in place.line.cells[place.number + 1 :]:
            start = cell.end - len(view.document.text_of(cell).lstrip(": #"))
            if self._is_label(cell):
                break
            if (words_of(text := view.folded[start : cell.end]) and not re.fullmatch(_UNIT, text)) or (
                not spans and len(place.line.cells) - place.number == 2
            ):
                spans += [((start, cell.end),)] * (start < cell.end)
        return spans

    def _below(self, place: Place) -> list[Span]:
        """The cell under a label, and after a figure the further figures of that column."""
        view, spans = self._view, list[Span]()
        at: Place | None = None if self._heads_items(place.line) else place
        while at and len(spans) < MOST_BELOW and (at := neighbour(view, at, 1, GAP_BELOW) or self._centred_under(at)):
            text = view.folded[at.cell.start : at.cell.end]
            is_figure = re.fullmatch(rf"(?:(?:{_UNIT}) ?)?{_FIGURE}(?: ?(?:{_UNIT}))?", text)
            left = at.line.cells[at.number - 1] if at.number else None
            is_anothers = left and self._is_label(left) and not (place.number and spans)
            if self._is_label(at.cell) or self._heads_items(at.line) or is_anothers or (spans and not is_figure):
                break
            spans.append(((at.cell.end - len(text.lstrip("# ")), at.cell.end),))
            at = at if is_figure else None
        return [span for span in spans if span[0][0] < span[0][1]]

    def _centred_under(self, place: Place) -> Place | None:
        """In a box the label stands left and its value right, so their edges differ. The row's order pairs them then."""
        lines = self._view.document.lines
        for line in lines[place.index + 1 : place.index + 2]:
            is_near = line.page == place.line.page and line.top - place.line.bottom < GAP_BELOW * line.size
            if is_near and len(place.line.cells) > 1:
                cells, own = place.line.cells, place.cell
                right = cells[place.number + 1].left if place.number + 1 < len(cells) else own.right + 8 * line.size
                under = [n for n, cell in enumerate(line.cells) if own.left < cell.right <= right + line.size / 2]
                return Place(place.index + 1, line, under[0]) if len(under) == 1 else None
        return None

    def _is_label(self, cell: Cell) -> bool:
        is_known = cell.start in self._labels and not any(
            map(str.isdigit, self._view.text[cell.start : self._labels[cell.start]][:1])
        )
        return is_known or has_label(self._view.document, cell)

    def _heads_items(self, line: Line) -> bool:
        """The header of a table of items names columns, and no value of the document's own."""
        texts: Iterator[str] = (self._view.folded[cell.start : cell.end] for cell in line.cells)
        return (
            len(line.cells) > 1 and bool(self._item_headers) and any(map(term_pattern(self._item_headers).match, texts))
        )
