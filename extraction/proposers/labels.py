"""Where a template's labels stand in a document, and where each one's value would be."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from documents.folding import any_of, fold
from documents.index import Place
from documents.layout.groups import has_label, lines_below
from documents.model import Cell, Range, Span
from documents.neighbours import neighbour
from extraction.parties.roles import Parties
from extraction.proposers.pairs import LONGEST_LABEL, Pairs, Site
from extraction.view import View
from records import languages
from records.templates.spec import Rule, Template
from records.templates.terms import is_nearly_term, is_term, term_pattern

LABELS_GAP = 1.6  # in heights of a line; an empty box between two labels leaves more
PROSE_REACH = 70  # characters after a label in a sentence, in which its value may stand
_NOTE_REFERENCE = re.compile(rf"(?:{any_of(languages.words('note_words'))}\.? ?)?\d\d?(?:, ?\d\d?)*")
_RATE = re.compile(rf" (?:@ ?|{any_of(languages.words('linking_words'))} )?[\d.,]+ ?%(?P<mark>:)? *")  # "Tax @ 20%"
_ONLY_MARKS = re.compile(r": *([^\w\s]+|_+)$")  # a dash or "####" in a value's place
_AFTER_LABEL = re.compile(r"(?: ?\([^()\t\n]{0,40}\))?[ .*?#]*(?P<mark>[:=]|[-–—](?= ))?[ ]*")


class Labels:
    """Finds labels in one document. No label of the template is taken for another's value."""

    def __init__(self, view: View, template: Template) -> None:
        own = (label for name in template.fields for rule in template.rules(name) for label in rule.labels)
        boxes = (label for spec in template.fields.values() for box in spec.kind.box_labels.values() for label in box)
        self.view, self._every = view, tuple(dict.fromkeys([*own, *boxes]))
        self.pairs, self.parties = Pairs(view, template, self._every), Parties(view, template)
        self._sites: dict[tuple[str, ...], list[Site]] = {(): []}

    def sites(self, terms: tuple[str, ...]) -> list[Site]:
        if terms not in self._sites:
            self._sites[terms] = list(self._exact(terms))
        return self._sites[terms]

    def sites_of(self, rule: Rule) -> list[Site]:
        return (self.pairs if rule.whole_label else self).sites(rule.labels)

    def allows(self, rule: Rule, position: int) -> bool:
        """Say whether a position is in the block of the rule's party, and in none of those that it rules out."""
        owner = self.parties.owner_of(position) if rule.party or rule.not_parties else None
        return owner not in rule.not_parties and rule.party in (None, owner)

    def misspelt_sites(self, terms: tuple[str, ...]) -> Iterator[Site]:
        """Yield the labels that are one of the terms but for a slip of OCR."""
        for label, places in self._possible_labels.items() if terms else ():
            if is_nearly_term(terms, label) and not is_term(self._every, label):
                yield from (self._site(*place) for place in places)

    @cached_property
    def _possible_labels(self) -> dict[str, list[Range]]:
        document, labels = self.view.document, dict[str, list[Range]]()
        openers = {(line.start, line.cells[0].end) for line in document.lines}
        short = {(start, end) for start, end in openers if end - start < LONGEST_LABEL}
        for start, end in sorted({group.label for group in document.groups} | short):
            labels.setdefault(self.view.folded[start:end], []).append((start, end))
        return labels

    @cached_property
    def _wrapped_labels(self) -> dict[Span, str]:
        rows = (row for table in self.view.document.tables for row in table.rows if row.label and len(row.lines) > 1)
        return {span: fold(row.label) for row in rows if len(span := row.cells[min(row.cells)]) > 1}

    @cached_property
    def _label_tails(self) -> set[int]:
        return {position for span in self._wrapped_labels for piece in span[1:] for position in range(*piece)}

    def _exact(self, terms: tuple[str, ...]) -> Iterator[Site]:
        view, reach = self.view, 0
        wrapped = {span[0][0]: span for span, label in self._wrapped_labels.items() if is_term(terms, label)}
        for start, span in wrapped.items():
            row = view.row_of(view.place(start).line)
            yield Site(span[0], [cells for _, cells in sorted(row.cells.items())][1:] if row else [])
        for found in view.matches(term_pattern(terms), terms):
            start, cell = found.start(), view.place(found.start()).cell
            if start < reach or start in self._label_tails:
                continue
            rest = view.folded[start : cell.end]
            reach, before_colon = cell.end if is_term(terms, rest) else found.end(), rest.partition(":")[0]
            if (reach < cell.end or re.search(r": *\(", view.text[start:reach])) and is_term(terms, before_colon):
                reach = start + len(before_colon)
            if cell.start not in wrapped:
                yield self._site(start, reach)

    def _site(self, start: int, end: int) -> Site:
        view, place = self.view, self.view.place(start)
        cell, has_more = place.cell, place.number + 1 < len(place.line.cells)
        value_start, is_marked = self._after_label(min(end, cell.end), cell, has_more)
        before, goes_on = view.text[cell.start : start], value_start < cell.end
        follows_value = is_marked and re.search(r"([;|,.] |\d |:.*\S )$", before) and view.text[start].isupper()
        continues_sentence = start == place.line.start > 0 and view.text[start - 1] == " " and not is_marked
        opens = (not re.search(r"[^\W\d]{2}", before) or follows_value) and not continues_sentence
        if not opens or (goes_on and not is_marked and view.text[value_start].islower()):
            sentence = re.match(r"(?:[^.\n\t]|\.(?!\s))+", view.text[end : end + PROSE_REACH])
            return Site((start, end), [((end, end + sentence.end()),)] if sentence else [], is_prose=True)
        if not goes_on:
            return self._site_of_whole_cell((start, end), place)
        if not is_marked and has_more and view.text[value_start].isalpha():
            return Site((start, end), is_prose=True)  # a longer label, with a value of its own
        stop = self._next_label(value_start, cell.end)
        more = self._continuation(place.index, cell) if stop == cell.end else []
        return Site((start, end), [((value_start, stop), *more)], is_marked=is_marked)

    def _after_label(self, end: int, cell: Cell, has_more: bool) -> tuple[int, bool]:
        """Skip a label's remark, rate or note number. Returns where its value starts, and whether a mark precedes it."""
        rate = _RATE.match(self.view.text, end, cell.end)
        if rate and (rate["mark"] or (rate.end() == cell.end and has_more)):
            return rate.end(), bool(rate["mark"])
        gap = _AFTER_LABEL.match(self.view.text, end, cell.end)
        assert gap
        refers = has_more and not gap["mark"] and _NOTE_REFERENCE.fullmatch(self.view.folded, gap.end(), cell.end)
        return cell.end if refers else gap.end(), bool(gap["mark"])

    def _site_of_whole_cell(self, label: Range, place: Place) -> Site:
        (index, line, number), cell, site = place, place.cell, Site(label)
        for other in line.cells[number + 1 :]:
            if self._is_label(other):
                break
            site.beside.append(((other.start, other.end), *self._continuation(index, other)))
        if self._is_in_column_of_labels(place):
            return replace(site, has_box=True)
        if line.table is not None and line.row is None and (cells := self._column_under(line.table, cell)):
            site.below, alternates = cells, (other for other in line.cells[number % 2 :: 2] if other is not cell)
            is_pair = number % 2 == 0 and (len(line.cells) == 2 or any(map(self._is_label, alternates)))
            if not is_pair and self.view.text[cell.end - 1] != ":":  # its neighbours are headers too
                site.beside = []
        elif below := self._continuation(index, cell, first_gap=1.6):
            site.below = [tuple(below)]
        elif line.kind == "heading" and len(line.cells) == 1:
            site.below = self._paragraph_under(index)
        if not (site.beside or site.below) and (marks := _ONLY_MARKS.search(self.view.text, cell.start, cell.end)):
            site.beside = [(marks.span(1),)]
        return site

    def _is_in_column_of_labels(self, place: Place) -> bool:
        """Whether another label stands right above it with a value beside it, so that what is below is a label too."""
        above = neighbour(self.view, place, -1, LABELS_GAP) if len(place.line.cells) > 1 else None
        beside = above.line.cells[above.number + 1 : above.number + 2] if above and self._is_label(above.cell) else []
        return any(not self._is_label(cell) for cell in beside)

    def _is_label(self, cell: Cell) -> bool:
        return has_label(self.view.document, cell) or is_term(self._every, self.view.folded[cell.start : cell.end])

    def _continuation(self, index: int, cell: Cell, first_gap: float = 0.8) -> list[Range]:
        """The lines under a cell, as far as the next label."""
        ranges = lines_below(self.view.document, index, cell, first_gap)
        stops = (n for n, (start, end) in enumerate(ranges) if is_term(self._every, self.view.folded[start:end]))
        return ranges[: next(stops, len(ranges))]

    def _next_label(self, start: int, end: int) -> int:
        """Where a value ends because another label begins in its cell."""
        text = self.view.text
        for found in term_pattern(self._every).finditer(self.view.folded, start + 1, end):
            if text[found.end() : found.end() + 2].lstrip(" .").startswith(":"):
                return start + len(text[start : found.start()].rstrip(" ,;|"))
        other = re.search(r"[;|,]? [^\W\d]+: | \| ", text[start:end])
        return start + other.start() if other else end

    def _column_under(self, number: int, cell: Cell) -> list[Span]:
        table = self.view.document.tables[number]
        overlaps = [min(column.right, cell.right) - max(column.left, cell.left) for column in table.columns]
        at = overlaps.index(max(overlaps))
        return [row.cells[at] for row in table.rows if at in row.cells]

    def _paragraph_under(self, index: int) -> list[Span]:
        """Below a heading the gap may be wider than between a label and its value."""
        for line in self.view.document.lines[index + 1 : index + 2]:
            if line.kind == "text" and len(line.cells) == 1 and not self._is_label(line.cells[0]):
                return [((line.start, line.end), *self._continuation(index + 1, line.cells[0]))]
        return []
