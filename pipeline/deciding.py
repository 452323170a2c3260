"""A reviewer's typed or pointed value becomes a decision: parsed by its type, and located in the document."""

import re
from decimal import Decimal
from typing import Any

from documents.model import Span
from extraction import locating
from extraction.spans import candidates_for
from extraction.view import Candidate, View
from records import languages
from records.conventions import Conventions
from records.corrections import Decision, Place
from records.observations import Evidence, evidence_for
from records.record import FieldResult, Item
from records.review import type_of
from records.templates.entities import NAME
from records.templates.loading import suggest
from records.templates.spec import FieldSpec
from records.types import value_key

_PLAIN_FIGURE = re.compile(r"-?\d+(\.\d+)?")
NEAR = 4  # lines from its row within which a cell may stand


class CorrectionError(ValueError):
    """The correction cannot be applied as it stands. Nothing was stored."""


class Decider:
    """Reads what a reviewer gave for one field.

    `view` is None for a case's record, whose values rest on the reviewer's word. With `exact`, figures are in the
    record's own form, and the document's conventions do not apply to them.
    """

    def __init__(
        self,
        view: View | None,
        conventions: Conventions,
        spec: FieldSpec,
        seen: FieldResult,
        value: Any = None,
        exact: bool = False,
    ) -> None:
        self.view, self.conventions, self.spec, self.exact = view, conventions, spec, exact
        self.known = [*seen.evidence, *(piece for alternative in seen.alternatives for piece in alternative.evidence)]
        self._seen_rows = [
            (row, item.cells) for row, item in zip(value if spec.entities and value else [], seen.items, strict=False)
        ]
        self._seen_rows += [(other.value, other.cells) for other in seen.alternatives if other.cells]
        self.unlocated: list[Any] = []
        self._used_lines: set[int] = set()

    def decide(self, typed: Any, places: list[Place]) -> Decision:
        spec = self.spec
        spans = [self._span(place) for place in places]
        if not spec.is_list:
            value, evidence = self._one(spec, typed, tuple(piece for span in spans for piece in span))
            return Decision(
                type=type_of(spec), value=value, evidence=evidence, pointed=bool(places), unlocated=self.unlocated
            )
        entries = [None] * len(spans) if typed is None else typed if isinstance(typed, list) else [typed]
        at: list[Span] = spans if len(spans) == len(entries) else [()] * len(entries)
        values, items = [], []
        for entry, span in zip(entries, at, strict=True):
            value, item = self.row(entry) if spec.columns else self._item(entry, span)
            values.append(value)
            items.append(item)
        return self.of_list(values, items)

    def of_list(self, values: list[Any], items: list[Item]) -> Decision:
        evidence = [piece for item in items for piece in item.evidence]
        return Decision(
            type=type_of(self.spec), value=values or None, evidence=evidence, items=items, unlocated=self.unlocated
        )

    def parse(self, spec: FieldSpec, typed: Any) -> list[Any]:
        """Return what the typed value may mean, likeliest first. Raises CorrectionError where that is nothing."""
        if self.exact and spec.kind.is_numeric and _PLAIN_FIGURE.fullmatch(str(typed)):
            values = spec.kind.read_typed(spec, Decimal(str(typed)), self.conventions)[:1]
        else:
            values = self._read(spec, typed)
        if not values:
            choices = f" {suggest(str(typed), spec.choices)}" if spec.choices else ""
            raise CorrectionError(f"The value cannot be read as {spec.type}.{choices}")
        if spec.kind.has_currency and isinstance(typed, str):
            for reading in spec.kind.find(spec, typed, self.conventions)[:1]:
                self.check_currency(spec, reading.currency)
        return values

    def meanings(self, typed: str) -> list[tuple[Any, bool]]:
        """Return all that a typed value may mean, each with whether the document prints it.

        A figure may have been copied from a table in thousands, so what it stands for there is among them.
        """
        spec, view = self.spec, self.view
        values = self.parse(spec, typed)
        keys = {value_key(spec, value) for value in values}
        if view and spec.kind.is_numeric:
            values += [c.value for c in view.typed(spec) if c.reading and value_key(spec, c.reading.value) in keys]
        distinct = {value_key(spec, value): value for value in reversed(values)}
        ordered = sorted(distinct.values(), key=values.index)
        return [(value, bool(view and locating.stating(view, spec, value))) for value in ordered]

    def _read(self, spec: FieldSpec, typed: Any) -> list[Any]:
        """In a document the m of "1.5m" is a million only beside a currency, but nobody types it for nothing."""
        values = spec.kind.read_typed(spec, typed, self.conventions)
        ending = re.search(r"(?<=\d) ?([^\W\d_]+)$", typed.strip()) if isinstance(typed, str) else None
        if ending and spec.kind.is_numeric and (scale := languages.mapping("scale_letters").get(ending[1].lower())):
            spelt = f"{ending.string[: ending.start()]} {languages.groups('scales')[scale][0]}"
            scaled = spec.kind.read_typed(spec, spelt, self.conventions)
            return scaled if spec.kind.has_currency else list(dict.fromkeys(values + scaled))
        return values

    def check_currency(self, spec: FieldSpec, currency: str | None) -> None:
        if spec.currency and currency not in (None, spec.currency):
            raise CorrectionError(
                f"The amount is in {currency}, and the field is in {spec.currency}. Type it in {spec.currency}."
            )

    def row(self, typed: Any) -> tuple[dict[str, Any], Item]:
        """A row is where most of its cells stand together."""
        columns = self.spec.columns
        if not isinstance(typed, dict) or set(typed) - set(columns):
            raise CorrectionError(f"A row is an object with the keys {', '.join(columns)}.")
        found = {name: self._search(columns[name], cell) for name, cell in typed.items() if cell is not None}
        values = dict.fromkeys(columns) | {name: value for name, (value, _) in found.items()}
        lines = {name: [self._line(candidate) for candidate in candidates] for name, (_, candidates) in found.items()}

        def support(line: int) -> tuple[float, bool, int]:
            closeness = sum(
                max((1 / (1 + abs(line - other)) ** 2 for other in others), default=0) for others in lines.values()
            )
            return round(closeness, 3), line not in self._used_lines, -line

        best = max((line for others in lines.values() for line in others), key=support, default=0)
        self._used_lines.add(best)
        cells = {}
        for name, (_, candidates) in found.items():
            near = sorted(
                (c for c in candidates if abs(self._line(c) - best) <= NEAR), key=lambda c: abs(self._line(c) - best)
            )
            cells[name] = self._evidence(near[0].span) if near else []
            if self.spec.entities and name != NAME:  # its other cells are often inferred, or stand far off
                cells[name] = cells[name] or self._seen_cell(values, name)
            elif not near:
                self.unlocated.append(typed[name])
        return values, Item(evidence=[piece for evidence in cells.values() for piece in evidence], cells=cells)

    def changed(self, row: Any, item: Item, typed: Any, places: list[Place], column: str | None) -> tuple[Any, Item]:
        """Return a row or a list's item with what was typed or pointed at. Other cells keep their values and places."""
        columns, span = self.spec.columns, tuple(piece for place in places for piece in self._span(place))
        if not columns:
            return self._item(typed, span)
        if not isinstance(typed := {} if typed is None else typed, dict) or set(typed) - set(columns):
            raise CorrectionError(f"A row is an object with the keys {', '.join(columns)}.")
        if span and column not in columns:
            raise CorrectionError(f"Say which column was pointed at. {suggest(column or '', columns)}")
        if not span and not item.evidence:
            return self._unplaced(row, typed)
        values, cells = dict.fromkeys(columns) | (row or {}), dict(item.cells)
        if span and column:
            values[column], cells[column] = self._one(columns[column], typed.get(column), span)
        line = self._line_of(next(iter(item.evidence or cells[column or ""])))
        for name, cell in typed.items():
            if not (span and name == column):
                values[name], cells[name] = (None, []) if cell is None else self._near(columns[name], cell, line)
        cells = {name: cells[name] for name in columns if cells.get(name)}
        return values, Item(evidence=[piece for evidence in cells.values() for piece in evidence], cells=cells)

    def avoid(self, items: list[Item]) -> None:
        """Of several places where a typed row may stand, prefer one that none of these rows has."""
        self._used_lines |= {self._line_of(item.evidence[0]) for item in items if item.evidence}

    def _unplaced(self, row: dict[str, Any] | None, typed: dict[str, Any]) -> tuple[dict[str, Any], Item]:
        values, item = self.row(typed)
        return values | (row or {}) | {name: values[name] for name in typed}, item

    def _near(self, spec: FieldSpec, typed: Any, line: int) -> tuple[Any, list[Evidence]]:
        value, candidates = self._search(spec, typed)
        nearest = min(candidates, key=lambda one: abs(self._line(one) - line), default=None)
        if nearest and abs(self._line(nearest) - line) <= NEAR:
            return value, self._evidence(nearest.span)
        self.unlocated.append(typed)
        return value, []

    def _line_of(self, piece: Evidence) -> int:
        span = locating.span_at(self.view, piece) if self.view else ()
        return self.view.document.line_at(span[0][0]) if self.view and span else 0

    def _seen_cell(self, row: dict[str, Any], column: str) -> list[Evidence]:
        same = (cells for seen, cells in self._seen_rows if (seen[NAME], seen[column]) == (row[NAME], row[column]))
        return next(same, {}).get(column, [])

    def _item(self, typed: Any, span: Span) -> tuple[Any, Item]:
        value, evidence = self._one(self.spec, typed, span)
        return value, Item(evidence=evidence)

    def _one(self, spec: FieldSpec, typed: Any, span: Span) -> tuple[Any, list[Evidence]]:
        if span and self.view:
            if typed is not None:
                return self.parse(spec, typed)[0], self._evidence(span)
            if spec.kind.is_worded:
                return self.view.worded(spec, span, "cell").value, self._evidence(span)
            if found := locating.touching(self.view.typed(spec), span):
                self.check_currency(spec, found[0].reading.currency if found[0].reading else None)
                return found[0].value, self._evidence(found[0].span)
            return self.parse(spec, self.view.document.read(span))[0], self._evidence(span)
        value, candidates = self._search(spec, typed)
        if not candidates:
            self.unlocated.append(typed)
            return value, []
        options = [self._evidence(candidate.span) for candidate in candidates[:50]]
        return value, next((one for one in options if any(one[0].overlaps(piece) for piece in self.known)), options[0])

    def _search(self, spec: FieldSpec, typed: Any) -> tuple[Any, list[Candidate]]:
        values = self.parse(spec, typed)
        if self.view is None:
            return values[0], []
        for value in values:
            if found := locating.stating(self.view, spec, value):
                return (value if spec.kind.is_verbatim else found[0].value), found
        return values[0], locating.nearly(spec, values[0], candidates_for(self.view, spec))

    def _span(self, place: Place) -> Span:
        if not (span := locating.span_at(self.view, place) if self.view else ()):
            raise CorrectionError("There are no words at that place in the document.")
        return span

    def _line(self, candidate: Candidate) -> int:
        assert self.view
        return self.view.document.line_at(candidate.start)

    def _evidence(self, span: Span) -> list[Evidence]:
        assert self.view
        return evidence_for(self.view.document, span)
