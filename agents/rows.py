"""Rows by what the template says of their columns: header terms, or the one value of that type in the row."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from agents.by_ranker import in_real_table, row_at
from agents.by_rules import OUTSIDE, RuleSearch
from agents.options import Option, observe, period_of
from documents.folding import fold
from documents.layout.shapes import digits_of, is_figure
from documents.model import Document, Line, Row, Span
from embeddings.view import Candidate, View
from records import languages
from records.observations import Observation, Part
from records.templates.spec import FieldSpec, Rule
from records.templates.terms import is_term, term_pattern
from records.types.base import ReadingDoubt

_TOTALS = tuple(languages.words("total_words"))


def row_options(search: RuleSearch, name: str) -> list[Option]:
    """One option for each cell that may belong to a column. Extract picks by period, and joins them into rows."""
    view, field = search.view, search.template.fields[name]
    options = []
    for number, rule in enumerate(search.template.rules(name)):
        for line, cells in view.remember("row cells", lambda: list(_row_cells(search))):
            verdict = search.place_verdict(name, rule, line)
            text = fold(" ".join(view.document.read(span) for span in cells))
            if (verdict and not (verdict == OUTSIDE and field.widen)) or (
                rule.not_near and term_pattern(rule.not_near).search(text)
            ):
                continue
            if rule.column and not any(
                term_pattern(rule.column).search(fold(view.header_at(span[0][0]))) for span in cells
            ):
                continue
            found = {column: _cells_for(search, column, spec, cells) for column, spec in field.columns.items()}
            required = [column for column, spec in field.columns.items() if spec.required]
            filled = sum(map(bool, found.values()))
            if not all(found[column] for column in required) or (not required and filled <= len(found) / 2):
                continue
            for column, candidates in found.items():
                for rank, sure, candidate in candidates:
                    observation = observe(
                        view, field.columns[column], candidate, search.scope_at(name, candidate.start)
                    )
                    unsure = verdict or (None if sure and rule.sure else f"its '{column}' was found in an unsure way")
                    observation.doubt = observation.doubt or unsure
                    period = period_of(view, view.header_at(candidate.start))
                    row = row_at(view, cells[0][0][0])
                    options.append(
                        Option(
                            observation=observation,
                            rule=number,
                            kind="label",
                            widened=bool(verdict),
                            anchor=rank,
                            period=period,
                            slot=column,
                            row=row,
                        )
                    )
    doubt_unread_cells(view, field, options)
    return options


def doubt_unread_cells(view: View, field: FieldSpec, options: list[Option]) -> None:
    """A table is not read whole while a column of numbers holds a figure that is not of its type."""
    by_table, columns = defaultdict[int, list[Option]](list), dict[tuple[int, int], str]()
    for option in options:
        _, line, number = view.place(option.observation.span[0][0])
        if line.table is not None and (at := line.cells[number].column) is not None:
            by_table[line.table].append(option)
            if field.columns[option.slot].kind.is_numeric and option.observation.signals.get("ranker", 1) > 0:
                columns[line.table, at] = option.slot
    for (table, at), slot in columns.items():
        spec = field.columns[slot]
        cells = (row.cells[at][0] for row in view.document.tables[table].rows if at in row.cells and not row.subtotal)
        if any(
            is_figure(text := view.text[a:b]) and digits_of(text) and not view.typed_within(spec, a, b)
            for a, b in cells
        ):
            for option in by_table[table]:
                option.observation.doubt = f"a row's '{slot}' is no {spec.type}"


def joined_rows(field: FieldSpec, rows: dict[str, dict[str, Observation]]) -> list[Observation]:
    """Identical rows of one table are all real; a table printed twice is the same rows again."""
    joined, seen = [], Counter[str]()
    for row, cells in rows.items():
        ordered = sorted(cells.values(), key=lambda cell: cell.span)
        value = {column: cells[column].value if column in cells else None for column in field.columns}
        identity = f"{row.rpartition(':')[0]} {value}"
        joined.append(
            Observation(
                value=value,
                evidence=[piece for cell in ordered for piece in cell.evidence],
                span=tuple(piece for cell in ordered for piece in cell.span),
                scope=ordered[0].scope,
                rounding=max(cell.rounding for cell in ordered),
                parts={column: Part(value=cell.value, evidence=cell.evidence) for column, cell in cells.items()},
                occurrence=seen[identity],
                reason="it is a row that has the field's columns",
                doubt=next((cell.doubt for cell in ordered if cell.doubt), None),
            )
        )
        seen[identity] += 1
    return sorted(joined, key=lambda row: row.span)


def _row_cells(search: RuleSearch) -> Iterator[tuple[int, list[Span]]]:
    """Table rows, the members of repeated groups, and any other line, each with its first line."""
    document = search.view.document
    members: dict[tuple[str, int], tuple[int, list[Span]]] = {}
    for index, line in enumerate(document.lines):
        cells: list[Span] = [((cell.start, cell.end),) for cell in line.cells]
        if (row := search.view.row_of(line)) and (not line.repeat or in_real_table(line)):
            if index == row.lines[0] and line.kind != "furniture" and not _is_total(document, line, row):
                yield index, [span for _, span in sorted(row.cells.items())]
        elif line.repeat and line.kind != "furniture":
            members.setdefault(line.repeat, (index, []))[1].extend(cells)
        elif line.kind == "text":
            yield index, cells
    yield from members.values()


def _is_total(document: Document, line: Line, row: Row) -> bool:
    """A row that sums others up: it has no label, or it is a short one under a word for a total."""
    is_short = 2 * len(row.cells) <= len(document.tables[line.table or 0].columns) + 1
    return (row.subtotal and not row.label) or (is_short and is_term(_TOTALS, re.sub(r"[@\d.,%]", "", fold(row.label))))


def _member_names(view: View) -> dict[tuple[str, int], int]:
    """Where each member's name starts: its heading, or else its first cell that does not open with a date or a figure."""
    dated = {candidate.start for candidate in view.typed(FieldSpec(type="date"))}
    cells = [(line, cell) for line in view.document.lines if line.repeat for cell in line.cells]
    worded = [
        (line, cell)
        for line, cell in cells
        if view.text[cell.start].isalpha() and dated.isdisjoint(range(cell.start, min(cell.end, cell.start + 12)))
    ]
    ordered = sorted(worded, key=lambda pair: pair[0].kind != "heading")
    return {line.repeat: cell.start for line, cell in reversed(ordered) if line.repeat}


def _cells_for(
    search: RuleSearch, column: str, spec: FieldSpec, cells: list[Span]
) -> list[tuple[int, bool, Candidate]]:
    """By the first of the column's rules that finds anything: its rank, whether it is sure, and the candidates."""
    for rank, rule in enumerate(spec.rules(column)):
        if found := [candidate for span in cells for candidate in _in_cell(search, spec, rule, span)]:
            if rule.pick == "largest":
                found = [
                    max(
                        found,
                        key=lambda candidate: (
                            abs(Decimal(candidate.value)) if spec.kind.is_numeric else candidate.value
                        ),
                    )
                ]
            picked = found[-1:] if rule.pick == "last" else found[:1] if rule.pick else found
            return [(rank, rule.sure, candidate) for candidate in picked]
    return []


def _in_cell(search: RuleSearch, spec: FieldSpec, rule: Rule, span: Span) -> list[Candidate]:
    view = search.view
    header = fold(view.header_at(span[0][0]))
    if (excluded := (*rule.not_column, *spec.not_column)) and term_pattern(excluded).search(header):
        return []
    if rule.dated and not period_of(view, header):
        return []
    whole = spec.type in ("text", "organization") and not spec.pattern
    if rule.labels and term_pattern(rule.labels).search(header):
        found = [view.worded(spec, span, "cell")] if whole else search.matcher.values_in(spec, span)
        return [
            replace(c, reading=None) if c.reading and c.reading.doubt_code is ReadingDoubt.NO_PERCENT_SIGN else c
            for c in found
        ]
    if rule.any_value and whole:  # the row's label
        line = view.place(span[0][0])[1]
        if line.repeat and not in_real_table(line):
            return (
                [view.worded(spec, span, "cell")]
                if view.remember("member names", lambda: _member_names(view)).get(line.repeat) == span[0][0]
                else []
            )
        row = view.row_of(line)
        return [view.worded(spec, span, "cell")] if row and row.label and row.cells[min(row.cells)] == span else []
    if rule.any_value:
        found = [candidate for start, end in span for candidate in view.typed_within(spec, start, end)]
        if spec.type in ("money", "number", "integer"):
            found = [
                one for one in found if is_figure(view.document.read(span)) or (one.reading and one.reading.currency)
            ]
        if spec.type == "person-name":
            found = [candidate for candidate in found if " " in candidate.value and candidate.start - span[0][0] < 15]
        return [candidate for candidate in found if not (candidate.reading and candidate.reading.doubt)]
    if rule.labels or rule.phrases:
        hits = view.remember(
            ("cell hits", spec.type, rule.labels, rule.phrases), lambda: list(search.matcher.hits(spec, rule))
        )
        return [
            hit.candidate
            for hit in hits
            if hit.kind != "prose" and span[0][0] <= hit.candidate.start < span[-1][1] and hit.anchor[0] >= span[0][0]
        ]
    return []
