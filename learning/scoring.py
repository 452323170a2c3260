"""Counting what came out right. Every value counts once, and so does every item of a list and every row."""

from collections import Counter
from typing import Any

from pydantic import BaseModel

from records.record import Record
from records.templates.entities import NAME
from records.templates.spec import FieldSpec
from records.types import value_key


class Tally(BaseModel):
    right: int = 0
    wrong: int = 0
    missed: int = 0
    rightly_absent: int = 0
    wrongly_merged: int = 0
    to_review: int = 0
    accepted_right: int = 0
    accepted_wrong: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: getattr(self, name) + getattr(other, name) for name in Tally.model_fields})

    @property
    def is_right(self) -> bool:
        return not self.wrong and not self.missed

    @property
    def merit(self) -> int:
        """A wrong value that is accepted costs more than ten that are sent to review."""
        read = self.right + self.rightly_absent - self.wrong * (not self.missed)
        return 2 * read - self.to_review - 20 * self.accepted_wrong


def items_of(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def compare(spec: FieldSpec, truth: Any, found: Any) -> Tally:
    """Rows are compared on the columns that the truth has a value for, anywhere in the table."""
    if spec.entities:
        found = [_as_labelled(spec, row, items_of(truth)) for row in items_of(found)]
    labelled = {column for row in items_of(truth) if spec.columns for column, cell in row.items() if cell is not None}
    spec = (
        spec.model_copy(update={"columns": {name: spec.columns[name] for name in sorted(labelled)}})
        if labelled
        else spec
    )
    wanted, got = (Counter(value_key(spec, item) for item in items_of(value)) for value in (truth, found))
    return Tally(
        right=(wanted & got).total(),
        wrong=(got - wanted).total(),
        missed=(wanted - got).total(),
        rightly_absent=not wanted and not got,
    )


def is_among(spec: FieldSpec, entity: dict[str, Any], rows: list[dict[str, Any]]) -> dict[str, Any] | None:
    """The row with this entity's name."""
    key = value_key(spec.columns[NAME], entity[NAME])
    return next((row for row in rows if value_key(spec.columns[NAME], row[NAME]) == key), None)


def _as_labelled(spec: FieldSpec, entity: dict[str, Any], truth: list[dict[str, Any]]) -> dict[str, Any]:
    """A text often leaves one entity's cell open and settles another's, so each is judged on its own labelled cells."""
    row = is_among(spec, entity, truth) or entity
    return {column: None if row.get(column) is None else cell for column, cell in entity.items()}


def score_field(spec: FieldSpec, name: str, truth: Any, record: Record) -> Tally:
    tally = compare(spec, truth, record.values.get(name))
    if name in record.fields and record.fields[name].accepted:
        tally.accepted_right, tally.accepted_wrong = tally.right, tally.wrong
    else:
        tally.to_review = 1
    return tally
