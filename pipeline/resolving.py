"""A correction, resolved against the revision that its author saw: its decisions, and the examples that it gives."""

import hashlib
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from extraction import locating
from extraction.neighbourhoods import neighbourhood
from extraction.view import View
from ledger.reviews import Example
from pipeline.boundaries import extent_of
from pipeline.comparing import tables_of
from pipeline.deciding import CorrectionError, Decider
from pipeline.rereading import Rereader
from pipeline.services import Services
from records.conventions import of_locale
from records.corrections import NEW_ROW, Correction, Decision, Entry, RowEdit, standing
from records.observations import Evidence
from records.record import Item
from records.review import type_of
from records.rows import identified, share_a_place, with_edit
from records.templates.loading import TemplateError, suggest
from records.templates.spec import FieldSpec, Template
from records.types import value_key


def resolve(services: Services, correction: Correction, view: View | None = None) -> tuple[Entry, list[Example]]:
    """Raises CorrectionError where it does not fit the record. Nothing is stored."""
    resolver = _Resolver(services, correction, view)
    entry = resolver.entry()
    return entry, list(resolver.examples(entry))


class _Resolver:
    def __init__(self, services: Services, correction: Correction, view: View | None) -> None:
        self.services, self.correction = services, correction
        revisions = services.ledger.revisions
        head, seen = revisions.get(correction.key), revisions.get(correction.key, correction.revision)
        if head is None:
            raise CorrectionError(f"There is no record '{correction.key}'. `fieldlore records` lists them.")
        if seen is None:
            raise CorrectionError(
                f"'{correction.key}' has no revision {correction.revision}; its latest is {head.record.revision}."
            )
        self.head, self.seen = head.record, seen.record
        self.template: Template = services.catalogue.version(correction.template, self.seen.template.version).template
        document = None if view or correction.is_case else services.document(self.seen.document.sha256)
        self.view = View(document, self.template.locale) if document else view

    def entry(self) -> Entry:
        correction, seen = self.correction, self.seen
        action, name = correction.action, correction.field
        entry = Entry(correction=correction, sha256=seen.document.sha256, revision=seen.revision)
        if seen.error and action not in ("reject-document", "move", "cut", "withdraw"):
            raise CorrectionError(
                "The document could not be read, so it has no fields to correct. Reject it, or submit it again."
            )
        if name is not None and name not in seen.fields:
            raise CorrectionError(f"The template has no field '{name}'. {suggest(name, seen.fields)}")
        entry.extent = extent_of(self.services, correction, seen)
        if action == "approve":
            entry.decisions = {
                field: self._as_seen(field)
                for field, result in seen.fields.items()
                if result.status != "withheld" or not self.template.fields[field].minor
            }
            entry.waives = [check.name for check in seen.checks if check.blocks]
        elif action == "waive":
            entry.waives = [self._failed_check()]
        elif action == "choose-row":
            self._check_row()
        elif action == "move":
            self._check_move()
        elif action == "withdraw":
            earlier = self.services.ledger.reviews.get(correction.withdraws or "")
            if earlier is None or earlier.correction.key != correction.key:
                raise CorrectionError(f"'{correction.key}' has no correction '{correction.withdraws}'.")
        elif name is not None and action != "cut":
            self._resolve_field(entry, name)
        touched = entry.decisions or ([name] if name else [])
        entry.stale = [field for field in touched if seen.field_state(field) != self.head.field_state(field)]
        return entry

    def examples(self, entry: Entry) -> Iterator[Example]:
        """The chosen neighbourhood as a pending positive, and its rivals as negatives."""
        if entry.correction.row_id:  # the table's examples come when it is confirmed, not again with every cell
            return
        for name in entry.decisions or ([entry.correction.field] if entry.rejected is not None else []):
            assert name
            decision, result, value = entry.decisions.get(name), self.seen.fields[name], self.seen.values[name]
            right = [item.evidence for item in decision.items] or [decision.evidence] if decision else []
            readings = [(value, result.evidence), *((other.value, other.evidence) for other in result.alternatives)]
            wrong = [
                places
                for reading, places in readings
                if (reading != decision.value if decision else reading == entry.rejected)
            ]
            wrong = [
                places for places in wrong if not any(a.overlaps(b) for a in places for ours in right for b in ours)
            ]
            for positive, places in [*((True, one) for one in right), *((False, one) for one in wrong)]:
                if (
                    self.view
                    and places
                    and name not in entry.stale
                    and (span := locating.span_at(self.view, places[0]))
                ):
                    yield Example(
                        entry.correction.event_id, name, positive, neighbourhood(self.view, span[0][0], span[-1][1])
                    )

    def _resolve_field(self, entry: Entry, name: str) -> None:
        correction, spec = self.correction, self.template.fields[name]
        conventions = self.view.conventions if self.view else of_locale(self.template.locale)
        decider = Decider(
            self.view, conventions, spec, self.seen.fields[name], self.seen.values[name], correction.exact
        )
        if correction.action == "confirm":
            entry.decisions = {name: self._as_seen(name)}
        elif correction.action == "absent":
            entry.decisions = {name: Decision(type=type_of(spec), value=None)}
        elif correction.action == "replace":
            entry.decisions = {name: decider.decide(correction.value, correction.places)}
        elif correction.action == "restore":
            entry.decisions = {name: self._with_restored(name, decider)}
        elif correction.action == "fix-table":
            entry.decisions = {name: self._as_told(name)}
        elif correction.action == "fix-row" and correction.row_id:
            self._edit_row(entry, name, decider)
        elif correction.action == "fix-row":
            entry.decisions = {name: self._with_row_fixed(name, decider)}
        elif correction.action == "reject-candidate":
            entry.rejected = (
                decider.row(correction.value)[0] if spec.columns else decider.parse(spec, correction.value)[0]
            )
        else:
            entry.targets = [self._observation(name, identifier) for identifier in correction.observations]

    def _as_seen(self, name: str) -> Decision:
        result = self.seen.fields[name]
        return Decision(
            type=type_of(self.template.fields[name]),
            value=self.seen.values[name],
            evidence=result.evidence,
            items=result.items,
        )

    def _as_told(self, name: str) -> Decision:
        """Read the table in the region and with the columns that this and the earlier corrections give."""
        if self.view is None:
            raise CorrectionError("A case has no table of its own. Correct the document's record.")
        entries = standing(self.services.ledger.reviews.on_record(self.correction.key))
        earlier = (one.correction for one in entries if one.sha256 == self.seen.document.sha256)
        said = [*(one for one in earlier if (one.action, one.field) == ("fix-table", name)), self.correction]
        said = said[max((n for n, one in enumerate(said) if one.places), default=0) :]
        rereader = Rereader(self.view, name, self.template.fields[name], self.seen.values[name] or [])
        return rereader.as_told(said[0].places, {column: at for one in said for column, at in one.columns.items()})

    def _as_one_row_shows(self, name: str, old: Any, new: Any, item: Item) -> Decision | None:
        """Read the whole table as a corrected row was, unless a reviewer has settled or changed other rows."""
        spec, result = self.template.fields[name], self.seen.fields[name]
        is_reviewed = bool(result.reviewer and result.accepted) or any(one.reason for one in result.items)
        if not (self.view and spec.columns) or is_reviewed or self.correction.author.kind != "person":
            return None
        return Rereader(self.view, name, spec, self.seen.values[name] or []).after(old, new, item)

    def _with_restored(self, name: str, decider: Decider) -> Decision:
        """An alternative becomes the value, or joins the list."""
        spec, result = self.template.fields[name], self.seen.fields[name]
        known = {one.id: one for one in result.alternatives if one.id and one.value is not None}
        for unknown in (one for one in self.correction.observations if one not in known):
            raise CorrectionError(f"'{name}' has no alternative '{unknown}'. {suggest(unknown, known)}")
        taken = [known[one] for one in self.correction.observations]
        if not spec.is_list:
            decider.check_currency(spec, taken[0].currency)
            return Decision(type=type_of(spec), value=taken[0].value, evidence=taken[0].evidence, pointed=True)
        values = [*(self.seen.values[name] or []), *(one.value for one in taken)]
        return decider.of_list(
            values, [*result.items, *(Item(evidence=one.evidence, cells=one.cells) for one in taken)]
        )

    def _edit_row(self, entry: Entry, name: str, decider: Decider) -> None:
        """Resolve a correction that names its row by id. The other rows are confirmed only if they were accepted."""
        correction, result, rows = self.correction, self.seen.fields[name], self.seen.values[name] or []
        if not decider.spec.is_list:
            raise CorrectionError(f"'{name}' has no rows. Use 'replace'.")
        known = {item.id: (row, item) for row, item in zip(rows, identified(rows, result.items), strict=True)}
        known[NEW_ROW] = None, Item(evidence=[], id=hashlib.sha256(correction.event_id.encode()).hexdigest()[:10])
        if correction.row_id not in known:
            raise CorrectionError(f"'{name}' has no row '{correction.row_id}'. The field's `items` give the ids.")
        row, item = known[correction.row_id]
        alone = decider.of_list([], [])
        decider.avoid([] if item.evidence else result.items)
        if correction.value is not None or correction.places:
            old, (row, changed) = (
                row,
                decider.changed(row, item, correction.value, correction.places, correction.column),
            )
            if whole := self._as_one_row_shows(name, old, row, changed):
                entry.decisions = {name: whole}
                return
            changed.id, changed.reason = item.id, f"corrected by {correction.author.name}"
            alone = decider.of_list([row], [changed])
        is_taken = any(share_a_place(other.evidence, alone.evidence) for other in result.items)
        edit = RowEdit(id=item.id, place=item.evidence or ([] if is_taken else alone.evidence), row=alone)
        # A whole decision lets an accepted table teach, and is never accepted from a model. Later edits build on it.
        if (result.accepted and not result.reviewer) or correction.author.kind != "person":
            entry.decisions = {name: decider.of_list(*with_edit(rows, result.items, edit, alone))}
        else:
            entry.row_edit = edit

    def _with_row_fixed(self, name: str, decider: Decider) -> Decision:
        """The other rows are confirmed as they were shown."""
        columns, correction = self.template.fields[name].columns, self.correction
        if not columns:
            raise CorrectionError(f"'{name}' has no rows. Use 'replace'.")
        rows: list[Any] = list(self.seen.values[name] or [])
        items = list(self.seen.fields[name].items) or [Item(evidence=[]) for _ in rows]
        index = len(rows)
        if correction.row is not None:
            wanted = {
                column: value_key(columns[column], cell)
                for column, cell in decider.row(correction.row)[0].items()
                if column in correction.row
            }
            matching = [
                n
                for n, row in enumerate(rows)
                if all(value_key(columns[c], row[c]) == key for c, key in wanted.items())
            ]
            if len({str(rows[n]) for n in matching}) != 1:
                raise CorrectionError(
                    f"{len(matching)} rows have those cells. Give enough cells to pick one, or its id."
                )
            index, decider.unlocated = matching[0], []
        if correction.value is None:
            del rows[index], items[index]
            return decider.of_list(rows, items)
        kept = {
            column: _as_typed(columns[column], cell) for row in rows[index : index + 1] for column, cell in row.items()
        }
        row, item = decider.row(kept | correction.value if isinstance(correction.value, dict) else correction.value)
        if whole := self._as_one_row_shows(name, next(iter(rows[index:]), None), row, item):
            return whole
        rows[index : index + 1], items[index : index + 1] = [row], [item]
        return decider.of_list(rows, items)

    def _observation(self, name: str, identifier: str) -> list[Evidence]:
        result = self.seen.fields[name]
        known = {one.id: one.evidence for one in (*result.observations, *result.alternatives) if one.id}  # type: ignore[attr-defined]
        if identifier not in known:
            raise CorrectionError(f"'{name}' has no observation '{identifier}'. {suggest(identifier, known)}")
        return known[identifier]  # type: ignore[no-any-return]

    def _failed_check(self) -> str:
        failed, name = [check.name for check in self.seen.checks if not check.passed], self.correction.check or ""
        if name not in failed:
            raise CorrectionError(f"No check '{name}' fails on this record. {suggest(name, failed)}")
        return name

    def _check_row(self) -> None:
        name, row, lookups = self.correction.lookup or "", self.correction.value, self.template.lookups
        if name not in lookups:
            raise CorrectionError(f"The template has no lookup '{name}'. {suggest(name, lookups)}".strip())
        lookup = lookups[name]
        table = tables_of(self.services, self.template).get(lookup.table)
        if table is None or table.lacks(lookup.columns):
            raise CorrectionError(
                f"Load the table '{lookup.table}' first, with the columns {', '.join(lookup.columns)}."
            )
        if row is not None and str(row) not in table.entries(lookup.id):
            raise CorrectionError(f"No row of '{lookup.table}' has that {lookup.id}.")

    def _check_move(self) -> None:
        if self.correction.is_case or self.correction.to_template == self.correction.template:
            raise CorrectionError("Only a document can be moved, and only to another template.")
        try:
            self.services.catalogue.pin(self.correction.to_template or "")
        except TemplateError as error:
            raise CorrectionError(str(error)) from None


def _as_typed(spec: FieldSpec, cell: Any) -> Any:
    """A record's decimals are strings, which would be read by the document's conventions."""
    return Decimal(cell) if cell is not None and spec.kind.is_numeric else cell
