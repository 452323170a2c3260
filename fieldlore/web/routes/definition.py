"""Changing a template's fields, columns and checks, and archiving it."""

from typing import Self

from fastapi import APIRouter
from pydantic import BaseModel, Field, model_validator

from fieldlore.web.access import Operator, Reviewer
from fieldlore.web.editing import NO_FIELDS, CheckForm, FieldForm, with_check, with_field
from fieldlore.web.errors import Problem
from fieldlore.web.workbench import Bench, Workbench
from records.templates.spec import Template
from records.types import type_names

router = APIRouter(tags=["templates"])


class Definition(BaseModel):
    version: int
    archived: bool
    fields: list[FieldForm]
    columns: dict[str, list[FieldForm]]
    checks: list[CheckForm]
    types: list[str] = Field(description="All that are installed")


class Edit(BaseModel):
    version: int = Field(description="The live one that you saw. If another is live now, the answer is 409.")
    name: str | None = Field(None, description="What to change or delete; left out to add one")

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.name is None and getattr(self, "to", None) is None:
            raise ValueError("an edit needs 'name', 'to' or both")
        return self


class FieldEdit(Edit):
    table: str | None = Field(None, description="The field of rows, where this is about one of its columns")
    to: FieldForm | None = Field(description="Null deletes it")


class CheckEdit(Edit):
    to: CheckForm | None = Field(description="Null deletes it")


@router.get("/templates/{name}/definition")
def definition(bench: Bench, _: Reviewer, name: str) -> Definition:
    live = bench.live(name)
    fields = live.template.fields
    return Definition(
        version=live.number,
        archived=name in bench.ledger.archive.names(),
        fields=[FieldForm.of(field, spec) for field, spec in fields.items()],
        columns={
            field: [FieldForm.of(*column) for column in spec.columns.items()]
            for field, spec in fields.items()
            if spec.columns
        },
        checks=[CheckForm(**check.model_dump()) for check in live.template.checks if check != NO_FIELDS],
        types=type_names(),
    )


@router.post("/templates/{name}/field-edits")
def edit_field(bench: Bench, user: Operator, name: str, edit: FieldEdit) -> Definition:
    """Adopts a version with that change. Corrections follow a new name, and a replay applies it to earlier records."""
    with bench.editing:
        edited = with_field(_editable(bench, name, edit.version), edit.name, edit.to, edit.table)
        if edit.name and edit.to and edit.to.name != edit.name and not edit.table:
            _check_unused(bench, name, edit.name, edit.to.name)
        adopt_edited(bench, edited)
    return definition(bench, user, name)


@router.post("/templates/{name}/check-edits")
def edit_check(bench: Bench, user: Operator, name: str, edit: CheckEdit) -> Definition:
    """Adopts a version with that change. Waivers follow a new name."""
    with bench.editing:
        adopt_edited(bench, with_check(_editable(bench, name, edit.version), edit.name, edit.to))
    return definition(bench, user, name)


@router.put("/templates/{name}/archive", status_code=204)
def archive(bench: Bench, _: Operator, name: str) -> None:
    """It is no longer offered or chosen by content, and its records leave the queue. Nothing is deleted."""
    bench.ledger.archive.mark(name, bench.live(name).number, True)


@router.delete("/templates/{name}/archive", status_code=204)
def unarchive(bench: Bench, _: Operator, name: str) -> None:
    bench.ledger.archive.mark(name, bench.live(name).number, False)


def adopt_edited(bench: Workbench, edited: Template) -> None:
    """Make the edited template live, with all that has been learned of the fields whose type is the same."""
    catalogue = bench.services.catalogue
    live = catalogue.pin(edited.name).version
    if edited.digest != live.template.digest:
        catalogue.store(catalogue.from_file(edited, live), edited.digest, live.number, ["adopted"])


def _editable(bench: Workbench, name: str, seen: int) -> Template:
    live = bench.live(name)
    if name == "unclassified":
        raise Problem(409, "refused", "Move its documents to a template instead.")
    if live.number != seen:
        raise Problem(409, "stale", f"Version {live.number} became live while you were looking. Nothing was saved.")
    return live.template


def _check_unused(bench: Workbench, template: str, old: str, new: str) -> None:
    """Corrections go by a field's name, so those of a deleted field would be taken for the renamed one's."""
    if new in bench.live(template).template.fields[old].renamed_from:
        return
    entries = bench.ledger.reviews.on_template(template)
    if any(new in (entry.correction.field, *entry.decisions) for entry in entries):
        raise Problem(409, "exists", f"A deleted field was called '{new}', and has corrections. Choose another name.")
