"""Proposes the cells of rows by what the template says of their columns: a header, or the row's value of a type."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

from documents.folding import fold
from documents.index import is_member
from documents.layout.shapes import is_figure
from documents.model import Line, Row, Span
from extraction.constraints import is_row, period_at, periods_back
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.proposers.labels import Labels
from extraction.proposers.matching import Hit, Way, hits_of, values_in
from extraction.proposers.paths import known_trees
from extraction.proposers.rules import in_tiers
from extraction.sections import Standing
from extraction.view import Candidate, View
from records import languages
from records.reasons import Doubt, Reason, because
from records.templates.spec import FieldSpec, Rule
from records.templates.terms import is_term, term_pattern
from records.types.base import ReadingDoubt

Cells = dict[str, Proposal]  # one row's, by column
NAME_REACH = 15  # characters into its cell, within which a name must start


class ColumnProposer(Proposer):
    turn = 10
    _reader: "_RowReader | None" = None

    def __init__(self) -> None:
        self._tiers: dict[tuple[str, str | None], list[list[Cells]]] = {}

    def propose(self, request: Request) -> Iterator[Proposal]:
        if not request.column or request.whole.entities:
            return iter(())
        self._reader = self._reader or _RowReader(request.view, Labels(request.view, request.template))
        if (key := (request.name, request.period)) not in self._tiers:
            self._tiers[key] = self._reader.tiers(request)
        cells = [[row[request.column] for row in tier if request.column in row] for tier in self._tiers[key]]
        return in_tiers(cells, request.spec)


class _RowReader:
    def __init__(self, view: View, labels: Labels) -> None:
        self._view, self._labels = view, labels
        self._hits: dict[tuple[object, ...], list[Hit]] = {}

    def tiers(self, request: Request) -> list[list[Cells]]:
        """Return the rows that each of the field's rules finds, those outside its sections last."""
        view, field, tiers = self._view, request.whole, defaultdict[tuple[bool, int], list[Cells]](list)
        by_paths = known_trees(view, request.template) if field.paths else []
        rows = [row for row in self._rows if not any(tree.start <= row[1][0][0][0] < tree.end for tree in by_paths)]
        for number, rule in enumerate(request.template.rules(request.name)):
            for line, spans in rows:
                standing = request.sections.standing(request.name, rule, line)[0]
                is_outside = standing is Standing.OUTSIDE and field.widen
                if standing is not Standing.INSIDE and not is_outside:
                    continue
                if rule.not_near and term_pattern(rule.not_near).search(fold(" ".join(map(view.document.read, spans)))):
                    continue
                headers = (fold(view.header_at(span[0][0])) for span in spans)
                if rule.column and not any(map(term_pattern(rule.column).search, headers)):
                    continue
                read = {name: self._cell(name, spec, spans, request.period) for name, spec in field.columns.items()}
                cells = {name: cell for name, cell in read.items() if cell}
                is_enough = 2 * len(cells) > len(read) or any(spec.required for spec in field.columns.values())
                if is_enough and is_row(field, {name: cell.candidate.value for name, cell in cells.items()}):
                    if doubt := self._doubt(request, rule, line, is_outside):
                        cells = {
                            name: replace(cell, doubt=doubt, is_outside=is_outside) for name, cell in cells.items()
                        }
                    tiers[is_outside, number].append(cells)
        return [tiers[key] for key in sorted(tiers)]

    def _doubt(self, request: Request, rule: Rule, line: int, is_outside: bool) -> Doubt | None:
        if is_outside or not rule.sure:
            return because(Reason.OUTSIDE_SECTION if is_outside else Reason.UNSURE_RULE)
        is_guessed = request.whole.is_bare and not request.learned and not self._view.document.lines[line].repeat
        return because(Reason.INCOMPLETE_TABLE, "its rows were read line by line") if is_guessed else None

    @cached_property
    def _rows(self) -> list[tuple[int, list[Span]]]:
        """Table rows, the members of repeated groups, and any other line: each one's first line, and its cells."""
        rows, members = [], dict[tuple[str, int], tuple[int, list[Span]]]()
        for index, line in enumerate(self._view.document.lines):
            cells: list[Span] = [((cell.start, cell.end),) for cell in line.cells]
            if line.kind == "furniture":
                continue
            if is_member(line) and line.repeat:
                members.setdefault(line.repeat, (index, []))[1].extend(cells)
            elif row := self._view.row_of(line):
                if index == row.lines[0] and not self._is_total(line, row):
                    rows.append((index, [span for _, span in sorted(row.cells.items())]))
            elif line.kind == "text":
                rows.append((index, cells))
        return [*rows, *members.values()]

    def _is_total(self, line: Line, row: Row) -> bool:
        """A row that sums others up has no label, or is a short one under a word for a total."""
        is_short = 2 * len(row.cells) <= len(self._view.document.tables[line.table or 0].columns) + 1
        is_named_so = is_term(languages.words("total_words"), re.sub(r"[@\d.,%]", "", fold(row.label)))
        return (row.subtotal and not row.label) or (is_short and is_named_so)

    @cached_property
    def _member_names(self) -> dict[tuple[str, int] | None, int]:
        """Where each member's name starts: its heading, or else its first cell that opens with no date or figure."""
        view, date = self._view, FieldSpec(type="date")
        cells = [
            (line, cell)
            for line in view.document.lines
            for cell in line.cells * bool(line.repeat)
            if view.text[cell.start].isalpha()
            and not view.typed_within(date, cell.start, min(cell.end, cell.start + 12))
        ]
        cells.sort(key=lambda pair: pair[0].kind != "heading")
        return {line.repeat: cell.start for line, cell in reversed(cells)}

    def _cell(self, column: str, spec: FieldSpec, spans: list[Span], period: str | None) -> Proposal | None:
        """The column's cell in one row, by the first of the column's rules that finds anything."""
        for rule in spec.rules(column):
            if not (found := [one for span in spans for one in self._in_cell(spec, rule, span)]):
                continue
            if rule.pick == "largest":
                found = [
                    max(found, key=lambda one: abs(spec.kind.magnitude(one.value) or Decimal(len(str(one.value)))))
                ]
            found = found[-1:] if rule.pick == "last" else found[:1] if rule.pick else found
            periods = [period_at(self._view, one.start) for one in found]
            wanted = next(iter(periods_back(periods, period)), "")
            found = [one for one, own in zip(found, periods, strict=True) if own == wanted]
            are_several = len({str(one.value) for one in found}) > 1
            code = Reason.SEVERAL_VALUES if are_several else None if rule.sure else Reason.UNSURE_RULE
            return Proposal(found[0], doubt=because(code) if code else None) if found else None
        return None

    def _in_cell(self, spec: FieldSpec, rule: Rule, span: Span) -> list[Candidate]:
        view, start = self._view, span[0][0]
        header, excluded = fold(view.header_at(start)), (*rule.not_column, *spec.not_column)
        if (excluded and term_pattern(excluded).search(header)) or (rule.dated and not period_at(view, start)):
            return []
        is_free = spec.kind.is_worded and not spec.kind.has_shape and not spec.pattern
        if rule.labels and term_pattern(rule.labels).search(header):
            found = [view.worded(spec, span)] if is_free else values_in(view, spec, span)
            return [replace(one, reading=None) if _lacks_percent_sign(one) else one for one in found]
        if rule.any_value and is_free:
            return [view.worded(spec, span)] if self._is_row_label(span) else []
        if rule.any_value:
            found = [one for piece in span for one in view.typed_within(spec, *piece)]
            return [one for one in found if not one.doubt and self._is_whole_cell(spec, one, span)]
        if (key := (spec.type, spec.pattern, rule.labels, rule.phrases)) not in self._hits:
            self._hits[key] = [hit for hit in hits_of(self._labels, spec, rule) if hit.way is not Way.PROSE]
        return [
            h.candidate
            for h in self._hits[key]
            if start <= min(h.anchor[0], h.candidate.start) and h.candidate.start < span[-1][1]
        ]

    def _is_row_label(self, span: Span) -> bool:
        line = self._view.place(span[0][0]).line
        if is_member(line):
            return self._member_names.get(line.repeat) == span[0][0]
        row = self._view.row_of(line)
        return bool(row and row.label and row.cells[min(row.cells)] == span)

    def _is_whole_cell(self, spec: FieldSpec, found: Candidate, span: Span) -> bool:
        """Without a header, a bare number or a name counts only where it is what its cell is for."""
        if spec.kind.is_numeric and self._view.text[found.end - 1] != "%":
            return is_figure(self._view.document.read(span)) or bool(found.reading and found.reading.currency)
        is_name = spec.kind.is_worded and not spec.pattern and not spec.kind.components
        return spec.kind.stands_alone(found.value) and (not is_name or found.start - span[0][0] < NAME_REACH)


def _lacks_percent_sign(candidate: Candidate) -> bool:
    return bool(candidate.reading and candidate.reading.doubt_code is ReadingDoubt.NO_PERCENT_SIGN)
