"""Resolves the corrections of a list's rows: of one row, by its id or its cells, and of a whole table."""

import hashlib
from decimal import Decimal
from typing import Any

from ledger.reviews import Reviews
from pipeline.deciding import CorrectionError, Decider
from pipeline.rereading import Rereader
from pipeline.telling import Told
from records.corrections import NEW_ROW, Correction, Decision, Entry, RowEdit, standing
from records.record import Item, Record
from records.rows import identified, share_a_place, with_edit
from records.templates.spec import FieldSpec
from records.types import value_key


class RowFixer:
    """One correction of one field."""

    def __init__(self, name: str, seen: Record, correction: Correction, decider: Decider, reviews: Reviews) -> None:
        self.name, self.correction, self.decider = name, correction, decider
        self.result, self.rows = seen.fields[name], seen.values[name] or []
        self._reviews, self._sha256 = reviews, seen.document.sha256

    @property
    def told(self) -> Told:
        return Told.by(standing(self._reviews.on_record(self.correction.key)), self.name, self._sha256)

    def resolve(self, entry: Entry) -> None:
        """Give the entry its decision, or its edit of one row. Raises CorrectionError."""
        if self.correction.action == "fix-table":
            entry.decisions = {self.name: self._rereader().as_told(self.told.then(self.correction))}
        elif self.correction.row_id:
            self._edit_row(entry)
        else:
            entry.decisions = {self.name: self._with_row_fixed()}

    def _rereader(self) -> Rereader:
        if self.decider.view is None:
            raise CorrectionError("A case has no table of its own. Correct the document's record.")
        return Rereader(self.decider.view, self.name, self.decider.spec, self.rows)

    def _as_one_row_shows(self, old: Any, new: Any, item: Item) -> Decision | None:
        """Read the whole table as a corrected row was, unless a reviewer has drawn it, settled it or changed other rows."""
        result, correction = self.result, self.correction
        is_reviewed = bool(result.reviewer and result.accepted) or any(one.reason for one in result.items)
        if is_reviewed or correction.alone or correction.author.kind != "person" or self.told.outline:
            return None
        return self._rereader().after(old, new, item) if self.decider.view and self.decider.spec.columns else None

    def _edit_row(self, entry: Entry) -> None:
        """Resolve a correction that names its row by id. The other rows are confirmed only if they were accepted."""
        name, correction, decider, result, rows = self.name, self.correction, self.decider, self.result, self.rows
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
            if whole := self._as_one_row_shows(old, row, changed):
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

    def _with_row_fixed(self) -> Decision:
        """The other rows are confirmed as they were shown."""
        correction, decider, columns = self.correction, self.decider, self.decider.spec.columns
        if not columns:
            raise CorrectionError(f"'{self.name}' has no rows. Use 'replace'.")
        rows: list[Any] = list(self.rows)
        items = list(self.result.items) or [Item(evidence=[]) for _ in rows]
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
        if whole := self._as_one_row_shows(next(iter(rows[index:]), None), row, item):
            return whole
        rows[index : index + 1], items[index : index + 1] = [row], [item]
        return decider.of_list(rows, items)


def _as_typed(spec: FieldSpec, cell: Any) -> Any:
    """A record's decimals are strings, which would be read by the document's conventions."""
    return Decimal(cell) if cell is not None and spec.kind.is_numeric else cell
