"""A new kind of document with no YAML: a template from a sample, and fields from pointing at values."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from documents.model import Span
from documents.tables.outline import Outline
from extraction import locating
from extraction.view import View
from fieldlore.web.access import Operator, User
from fieldlore.web.backends import soon
from fieldlore.web.editing import NO_FIELDS, pointed_field, with_field, with_table
from fieldlore.web.errors import Problem
from fieldlore.web.labelling import labels_of, name_from
from fieldlore.web.opening import Opened
from fieldlore.web.routes.definition import adopt_edited
from fieldlore.web.routes.inbox import FILE_AS_BODY, FileName, Upload, hand_in
from fieldlore.web.routes.review import Corrected, Said, check_not_held, correct, opened, replay_now, replay_soon
from fieldlore.web.workbench import Bench, Workbench
from learning.drafting import Drafter
from learning.survey import type_of_texts
from learning.versions import roll_back
from pipeline import files, stages
from pipeline.deciding import Decider
from pipeline.rereading import Rereader
from pipeline.telling import Told
from records.corrections import Place
from records.record import FieldResult
from records.templates.loading import load_template
from records.templates.spec import FieldType, Template

router = APIRouter(tags=["templates"])


class Pointed(BaseModel):
    key: str
    places: list[Place] = Field(min_length=1)


class Suggestion(BaseModel):
    name: str
    type: FieldType
    label: str
    names: dict[str, str] = Field(description="Each of the labels that it may have, with the name from that")


class NewField(Pointed):
    name: str
    type: FieldType
    label: str = Field("", max_length=200, description="The printed words beside or above the value")
    required: bool = False
    many: bool = False


class NewColumn(BaseModel):
    number: int = Field(description="Which of the outline's columns it is, from 1")
    name: str
    type: FieldType
    label: str = Field("", max_length=200, description="Its printed header")


class NewTable(BaseModel):
    key: str
    name: str
    outline: Outline
    columns: list[NewColumn] = Field(min_length=1)


@router.post("/templates", status_code=202, openapi_extra=FILE_AS_BODY)
async def create(
    request: Request,
    bench: Bench,
    _: Operator,
    template: str,
    name: FileName,
    locale: str | None = None,
    draft: Annotated[bool, Query(description="Start with the fields that the sample suggests")] = False,
) -> Upload:
    """The body is a sample, which becomes the template's first document."""
    data, services = await request.body(), bench.services

    def make() -> Upload:
        made = Template(name=template, locale=locale, fields={}, checks=(NO_FIELDS,))
        exists = Problem(409, "exists", f"There is a template '{template}' already. Choose another name.")
        if template in (*services.catalogue.shipped, "unclassified") or bench.ledger.revisions.keys(template):
            raise exists
        submission = files.from_bytes(services, data, name, template=template)
        sample = View(stages.read_document(services, submission), made.locale)
        if draft and (source := Drafter(services, template, made.locale, {name: sample}, {}).draft().source):
            made = load_template(source.encode(), "the draft")
        services.catalogue.adopt_first(made)
        if services.catalogue.pin(template).version.template.digest != made.digest:
            raise exists  # the same one is what an earlier try left, when its sample could not be handed in
        return hand_in(bench, submission)

    return await asyncio.to_thread(make)


@router.post("/record/suggestion")
def suggest_field(bench: Bench, _: Operator, pointed: Pointed) -> Suggestion:
    """A name, a type and a label for the words that were pointed at."""
    view, span = _pointed_at(bench, pointed)
    labels = labels_of(view.document, span[0][0])
    label, kind = next(iter(labels), ""), type_of_texts([view.document.read(span)], view.conventions)
    return Suggestion(name=name_from(label), type=kind, label=label, names={one: name_from(one) for one in labels})


@router.post("/record/fields")
def add_field(bench: Bench, user: Operator, field: NewField) -> Corrected:
    """Adopts a version that has the field, reads this record again, and takes the words as its first example.

    If any of that fails, the earlier version is live again.
    """
    view, _ = _pointed_at(bench, field)
    with bench.editing:
        template = _with_room_for(bench, field.key, field.name)
        form = pointed_field(field.name, field.type, field.label, field.required, field.many)
        edited = with_field(template, None, form, expected=True)
        unread = FieldResult.empty("missing", False, "")
        # Words of another type stop here.
        Decider(view, view.conventions, edited.fields[field.name], unread).decide(None, field.places)
        with _adopted(bench, user, edited, field.key):
            revision = bench.stored(field.key).record.revision
            said = Said(key=field.key, revision=revision, action="replace", field=field.name, places=field.places)
            return correct(bench, user, said)


@router.post("/record/tables")
def add_table(bench: Bench, user: Operator, table: NewTable) -> Corrected:
    """Adopts a version that has a field of rows with these columns, and reads this record's rows from the outline.

    If any of that fails, the earlier version is live again.
    """
    forms = [pointed_field(one.name, one.type, one.label, False, False) for one in table.columns]
    numbers: dict[str, int | str | None] = {one.name: one.number for one in table.columns}
    with bench.editing:
        edited = with_table(_with_room_for(bench, table.key, table.name), table.name, forms)
        # An outline that gives no rows stops here.
        Rereader(bench.view_of(table.key), table.name, edited.fields[table.name], []).as_told(
            Told(outline=table.outline, columns=numbers)
        )
        with _adopted(bench, user, edited, table.key):
            revision = bench.stored(table.key).record.revision
            said = Said(
                key=table.key,
                revision=revision,
                action="fix-table",
                field=table.name,
                outline=table.outline,
                columns=numbers,
            )
            return correct(bench, user, said)


@router.delete("/record/fields")
def remove_field(bench: Bench, user: Operator, key: str, field: str) -> Opened:
    """Adopts a version without the field, and reads this record again. A rollback brings the field back."""
    with bench.editing:
        template = bench.live(bench.stored(key).record.template.name).template
        if field not in template.fields:
            raise Problem(404, "not_found", f"The template has no field '{field}'.")
        with _adopted(bench, user, with_field(template, field, None), key):
            return opened(bench, user, key)


def _with_room_for(bench: Workbench, key: str, name: str) -> Template:
    """Return the record's live template, if it may gain a field of that name."""
    template = bench.live(bench.stored(key).record.template.name).template
    if name in template.fields or template.name == "unclassified":
        cause = f"'{name}' is a field already." if template.fields else "Move the document to a template first."
        raise Problem(409, "exists", cause)
    return template


def _pointed_at(bench: Workbench, pointed: Pointed) -> tuple[View, Span]:
    view = bench.view_of(pointed.key)
    if not (span := tuple(piece for place in pointed.places for piece in locating.span_at(view, place))):
        raise Problem(422, "bad_request", "There are no words at that place in the document.")
    return view, span


@contextmanager
def _adopted(bench: Workbench, user: User, edited: Template, key: str) -> Iterator[None]:
    """Adopt the template and read the record under it. If that or the block fails, both go back to how they were."""
    check_not_held(bench, user, key)
    adopt_edited(bench, edited)
    try:
        replay_now(bench, key)
        yield
    except Exception:
        roll_back(bench.services, edited.name)
        soon(replay_soon(bench, key))  # it outranks a reading under the edited version that is still on its way
        raise
