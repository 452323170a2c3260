"""A record as the review screen gets it: with its fields' shapes, its documents, its holder and what can be undone."""

from pydantic import BaseModel, Field

from fieldlore.web.access import User
from fieldlore.web.cells import Doubts, Gap, gaps_in, unsure_cells
from fieldlore.web.workbench import Workbench
from ledger.revisions import State
from pipeline.settling import latest_extraction
from records.corrections import Action, Entry, standing
from records.record import Record, record_key
from records.rows import identified
from records.templates.spec import FieldSpec, FieldType, Template


class Shape(BaseModel):
    type: FieldType
    description: str
    required: bool
    is_list: bool
    is_numeric: bool
    choices: list[str]
    columns: dict[str, "Shape"]

    @classmethod
    def of(cls, spec: FieldSpec) -> "Shape":
        return cls(
            choices=list(spec.choices),
            columns={name: cls.of(column) for name, column in spec.columns.items()},
            is_numeric=spec.kind.is_numeric,
            **{key: getattr(spec, key) for key in ("type", "description", "required", "is_list")},
        )


class Member(BaseModel):
    key: str
    id: str
    name: str


class Made(BaseModel):
    """A correction that stands."""

    id: str
    action: Action
    field: str | None
    by: str
    reason: str

    @classmethod
    def last_of(cls, entries: list[Entry]) -> "Made | None":
        if not entries:
            return None
        said = entries[-1].correction
        return cls(id=said.event_id, action=said.action, field=said.field, by=said.author.name, reason=said.reason)


class Opened(BaseModel):
    key: str
    state: State
    record: Record
    shapes: dict[str, Shape]
    documents: list[Member]  # all of a case's, and otherwise its own
    is_outdated: bool  # it was last read under a version that is not live
    held_by: str | None
    undo: str | None = Field(description="Your latest correction that stands")
    undoes: Made | None = Field(description="What that one says")
    retracted_by: Made | None = Field(description="The rejection or move to withdraw, to restore the record")
    gaps: dict[str, Gap] = Field(description="By failed check")
    unsure_cells: dict[str, Doubts] = Field(description="Why, by field, row id and column; '' is the whole row")


def open_record(bench: Workbench, user: User, key: str) -> Opened:
    record, state = bench.stored(key)
    name, ledger = record.template.name, bench.ledger
    template = bench.template_of(record)
    for field, spec in template.public_fields.items():
        if spec.is_list:
            record.fields[field].items = identified(record.values[field] or [], record.fields[field].items)
    keys = [record_key(name, one) for one in record.document.documents or [record.document.id]]
    entries = standing(ledger.reviews.on_record(key))
    own = Made.last_of([entry for entry in entries if entry.correction.author.name == user.name])
    leaving = [entry for entry in entries if entry.correction.action in ("reject-document", "move")]
    gaps = gaps_in(template, record)
    return Opened(
        key=key,
        state=state,
        record=record,
        shapes={field: Shape.of(spec) for field, spec in template.public_fields.items()},
        documents=[
            Member(key=one.key, id=one.document_id, name=one.name) for one in map(ledger.intake.current, keys) if one
        ],
        is_outdated=not record.document.documents and ledger.revisions.version_of(key) != bench.live(name).number,
        held_by=ledger.queue.holder(key),
        undo=own.id if own else None,
        undoes=own,
        retracted_by=Made.last_of(leaving) if state == "retracted" else None,
        gaps=gaps,
        unsure_cells=_unsure_cells(bench, template, record, entries, gaps),
    )


def _unsure_cells(
    bench: Workbench, template: Template, record: Record, entries: list[Entry], gaps: dict[str, Gap]
) -> dict[str, Doubts]:
    names = [name for name, result in record.fields.items() if result.items and not result.accepted]
    latest = latest_extraction(bench.services, record.key) if names else None
    findings = latest.extraction.findings if latest and latest.extraction else {}
    corrected = {entry.row_edit.id for entry in entries if entry.row_edit}
    return {
        name: unsure_cells(name, template.fields[name], record, findings.get(name), corrected, gaps.values())
        for name in names
    }
