"""Counts what a record got right. Every value counts once, and so does every item of a list and every row."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from pydantic import BaseModel

from documents.folding import squash
from records.record import Record
from records.templates.spec import FieldSpec, Template
from records.types import value_key

BLANK = ""  # a true cell that is known to be empty, where None may only mean that nobody labelled it
Cells = dict[str, str]  # a row's keys by column; a single value is a row of one cell


class Tally(BaseModel):
    """Counts that add up over fields and over documents. `of_document` fills the last five."""

    right: int = 0
    wrong: int = 0
    missed: int = 0
    mistaken: int = 0  # wrong values in the place of missed ones, which count under both
    rightly_absent: int = 0
    wrongly_merged: int = 0
    to_review: int = 0
    accepted_right: int = 0
    accepted_wrong: int = 0  # wrong or missed, in a field that nobody will look at
    cells_right: int = 0
    cells_found: int = 0
    cells_labelled: int = 0
    documents: int = 0
    documents_right: int = 0
    documents_with_cells: int = 0
    touchless: int = 0
    touchless_right: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: count + getattr(other, name) for name, count in self})

    @property
    def is_right(self) -> bool:
        return not self.wrong and not self.missed


def compare(spec: FieldSpec, truth: Any, found: Any) -> Tally:
    """Count the right, wrong and missed values of one field, whether or not it was accepted.

    Both sides are in the record's own form, and None says that there is no value. Order does not count, and
    repetition does. A row is right when all its labelled cells are; `_true_rows` says which those are.
    """
    missed, right, rows = _true_rows(spec, truth), 0, _found_rows(spec, found)
    for row in rows:
        if (match := next((n for n, true in enumerate(missed) if true.items() <= row.items()), None)) is not None:
            del missed[match]
            right += 1
    return Tally(right=right, wrong=len(rows) - right, missed=len(missed), rightly_absent=not rows and not missed)


def score_field(spec: FieldSpec, name: str, truth: Any, record: Record | None) -> Tally:
    """Compare one field of a record with the truth, and count its acceptance and its table's cells too.

    In an accepted field an omission is an error like a wrong value. A wrong value that stands in the place of a
    missed one is one error, not two. Without a record, everything is missed and goes to review.
    """
    found = record.values.get(name) if record else None
    tally = compare(spec, truth, found)
    tally.mistaken = min(tally.wrong, tally.missed)
    if record and name in record.fields and record.fields[name].accepted:
        tally.accepted_right, tally.accepted_wrong = tally.right, max(tally.wrong, tally.missed)
    else:
        tally.to_review = 1
    if truth and spec.columns and not spec.entities:
        tally += compare_cells(spec, truth, found)
    return tally


def compare_cells(spec: FieldSpec, truth: Any, found: Any) -> Tally:
    """Count a table's cells, with each row paired with the true row that is most like it."""
    return _score_cells(_true_rows(spec, truth), _found_rows(spec, found))


def score_record(template: Template, truths: Mapping[str, Any], record: Record | None) -> dict[str, Tally]:
    """Score each field that has a truth."""
    return {name: score_field(template.fields[name], name, truth, record) for name, truth in truths.items()}


def of_document(fields: Collection[Tally]) -> Tally:
    """Add up one document's fields, and count the document: it is touchless when all of them are accepted."""
    total = sum(fields, Tally())
    if fields:
        total.documents, total.documents_right = 1, int(total.is_right)
        total.documents_with_cells = int(total.cells_labelled > 0)
        total.touchless = int(not total.to_review)
        total.touchless_right = total.touchless * total.documents_right
    return total


def items_of(value: Any) -> list[Any]:
    """Return a field's value as a list, whatever its cardinality."""
    return [] if value is None else value if isinstance(value, list) else [value]


def key_of(spec: FieldSpec, value: Any) -> str:
    """Return a text that is equal for two values that count as the same.

    Text may differ in case, spaces, punctuation and the field's `ignore` words. Unlike in coalescing, a diacritic
    counts: a consumer gets a misspelt name.
    """
    if value is None or value == BLANK:
        return BLANK
    if not spec.kind.is_verbatim:
        return value_key(spec, value)
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", value).casefold())
    ignored = set(map(squash, spec.ignore))
    return "".join(word for word in words if squash(word) not in ignored) or str(value)


def _found_rows(spec: FieldSpec, value: Any) -> list[Cells]:
    if not spec.columns:
        return [{"": key_of(spec, item)} for item in items_of(value)]
    return [{name: key_of(column, row.get(name)) for name, column in spec.columns.items()} for row in items_of(value)]


def _true_rows(spec: FieldSpec, truth: Any) -> list[Cells]:
    """Return the labelled cells of each true row.

    A key that a row leaves out is not labelled. None means an empty cell in a column that other rows fill, and
    otherwise that the column was not labelled. For entities it never means empty: a text often settles one entity's
    cell and leaves another's open.
    """
    if not spec.columns:
        return _found_rows(spec, truth)
    rows = items_of(truth)
    filled = set() if spec.entities else {name for row in rows for name, cell in row.items() if cell is not None}
    return [
        {name: key for name, key in keys.items() if name in row and (row[name] is not None or name in filled)}
        for row, keys in zip(rows, _found_rows(spec, rows), strict=True)
    ]


def _score_cells(truth: list[Cells], found: list[Cells]) -> Tally:
    """Count a table cell by cell, after pairing the rows that agree most.

    A found cell counts only where its partner labels that column or, in a row without a partner, where any row does.
    """
    wanted, got = ([{cell for cell in row.items() if cell[1] != BLANK} for row in rows] for rows in (truth, found))
    pairs = sorted((-len(a & b), t, f) for t, a in enumerate(wanted) for f, b in enumerate(got) if not a.isdisjoint(b))
    right, partners, taken = 0, dict[int, Cells](), set[int]()
    for against, t, f in pairs:
        if t not in taken and f not in partners:
            right, partners[f] = right - against, truth[t]
            taken.add(t)
    columns = {name for row in truth for name in row}
    counted = sum(name in partners.get(f, columns) for f, row in enumerate(got) for name, _ in row)
    return Tally(cells_right=right, cells_found=counted, cells_labelled=sum(map(len, wanted)))
