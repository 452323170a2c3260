"""A reviewer's typed or pointed value becomes a decision: parsed by its type, and located in the document."""

from typing import Any

from documents.model import Span
from embeddings import locating
from embeddings.candidates import candidates_for
from embeddings.view import Candidate, View
from records.conventions import Conventions
from records.corrections import Decision, Place
from records.observations import Evidence, evidence_for
from records.record import FieldResult, Item
from records.review import type_of
from records.templates.entities import NAME
from records.templates.loading import suggest
from records.templates.spec import FieldSpec


class CorrectionError(ValueError):
    """The correction cannot be applied as it stands. Nothing was stored."""


class Decider:
    """`view` is None for a case's record, whose values rest on the reviewer's word."""

    def __init__(
        self, view: View | None, conventions: Conventions, spec: FieldSpec, seen: FieldResult, value: Any = None
    ) -> None:
        self.view, self.conventions, self.spec = view, conventions, spec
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
        if not (values := spec.kind.read_typed(spec, typed, self.conventions)):
            choices = f" {suggest(str(typed), spec.choices)}" if spec.choices else ""
            raise CorrectionError(f"The value cannot be read as {spec.type}.{choices}")
        if spec.kind.has_currency and isinstance(typed, str):
            for reading in spec.kind.find(spec, typed, self.conventions)[:1]:
                self.check_currency(spec, reading.currency)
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
                (c for c in candidates if abs(self._line(c) - best) <= 4), key=lambda c: abs(self._line(c) - best)
            )
            cells[name] = self._evidence(near[0].span) if near else []
            if self.spec.entities and name != NAME:  # its other cells are often inferred, or stand far off
                cells[name] = cells[name] or self._seen_cell(values, name)
            elif not near:
                self.unlocated.append(typed[name])
        return values, Item(evidence=[piece for evidence in cells.values() for piece in evidence], cells=cells)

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
            if found := locating.exactly(self.view, spec, value):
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
