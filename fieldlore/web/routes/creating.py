"""A new kind of document with no YAML: a template from a sample, and fields from pointing at values."""

import asyncio
import json
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from documents.model import Span
from embeddings import locating
from embeddings.neighbourhoods import neighbourhood
from embeddings.view import View
from fieldlore.web.access import Operator
from fieldlore.web.errors import Problem
from fieldlore.web.routes.inbox import FILE_AS_BODY, FileName, Upload, hand_in
from fieldlore.web.routes.review import Corrected, Opened, Said, correct, opened, replay_now
from fieldlore.web.workbench import Bench, Workbench
from learning.drafting import Drafter
from learning.survey import as_term, name_for, type_of_texts
from pipeline import files, stages
from pipeline.deciding import Decider
from records.corrections import Place
from records.record import FieldResult
from records.templates.loading import load_template
from records.templates.spec import Check, FieldSpec, FieldType, Template

router = APIRouter(tags=["templates"])
NO_FIELDS = Check(
    name="has-fields", holds="false", message="This template has no field yet. Point at a value to make one."
)


class Pointed(BaseModel):
    key: str
    places: list[Place] = Field(min_length=1)


class Suggestion(BaseModel):
    name: str
    type: FieldType
    label: str


class NewField(Pointed):
    name: str = Field(pattern=r"^[^\W\d][\w.]{0,79}$")
    type: FieldType
    label: str = Field("", max_length=200, description="The printed words beside or above the value")
    required: bool = False
    many: bool = False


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
        if template in (*services.catalogue.names(), "unclassified"):
            raise Problem(409, "exists", f"There is a template '{template}' already. Choose another name.")
        submission = files.from_bytes(services, data, name, template=template)
        sample = View(stages.read_document(services, submission), made.locale)
        if draft and (source := Drafter(services, template, made.locale, {name: sample}, {}).draft().source):
            made = load_template(source.encode(), "the draft")
        services.catalogue.adopt_first(made)
        return hand_in(bench, submission)

    return await asyncio.to_thread(make)


@router.post("/record/suggestion")
def suggest_field(bench: Bench, _: Operator, pointed: Pointed) -> Suggestion:
    """A name, a type and a label for the words that were pointed at."""
    view, span = _pointed_at(bench, pointed)
    around = neighbourhood(view, span[0][0], span[-1][1])
    label = "" if around.relation == "prose" else as_term(around.label.removesuffix(" 0"))
    return Suggestion.model_validate(
        {"name": name_for(label), "label": label, "type": type_of_texts([view.document.read(span)], view.conventions)}
    )


@router.post("/record/fields")
def add_field(bench: Bench, user: Operator, field: NewField) -> Corrected:
    """Adopts a version that has the field, reads this record again, and takes the words as its first example."""
    view, _ = _pointed_at(bench, field)
    template = bench.live(bench.stored(field.key).record.template.name).template
    if field.name in template.fields or template.name == "unclassified":
        raise Problem(
            409,
            "exists",
            f"'{field.name}' is a field already." if template.fields else "Move the document to a template first.",
        )
    labels = (as_term(field.label),) if name_for(field.label) else ()
    spec = FieldSpec(
        type=field.type,
        required=field.required,
        cardinality="many" if field.many else "one",
        labels=labels,
        expected=True,
    )
    Decider(view, view.conventions, spec, FieldResult.empty("missing", False, "")).decide(
        None, field.places
    )  # words of another type stop here
    _adopt(bench, template, {**template.fields, field.name: spec})
    replay_now(bench, field.key)
    revision = bench.stored(field.key).record.revision
    return correct(
        bench, user, Said(key=field.key, revision=revision, action="replace", field=field.name, places=field.places)
    )


@router.delete("/record/fields")
def remove_field(bench: Bench, user: Operator, key: str, field: str) -> Opened:
    """Adopts a version without the field, and reads this record again. A rollback brings the field back."""
    template = bench.live(bench.stored(key).record.template.name).template
    if field not in template.fields:
        raise Problem(404, "not_found", f"The template has no field '{field}'.")
    _adopt(bench, template, {name: spec for name, spec in template.fields.items() if name != field})
    replay_now(bench, key)
    return opened(bench, user, key)


def _pointed_at(bench: Workbench, pointed: Pointed) -> tuple[View, Span]:
    view = View(bench.document(pointed.key), bench.live(bench.stored(pointed.key).record.template.name).template.locale)
    if not (span := tuple(piece for place in pointed.places for piece in locating.span_at(view, place))):
        raise Problem(422, "bad_request", "There are no words at that place in the document.")
    return view, span


def _adopt(bench: Workbench, template: Template, fields: dict[str, FieldSpec]) -> None:
    checks = [check for check in template.checks if check != NO_FIELDS] + ([] if fields else [NO_FIELDS])
    content: dict[str, Any] = template.as_data() | {"fields": fields, "checks": checks}
    edited, catalogue = Template.model_validate(content), bench.services.catalogue
    if fields:  # as a file would be checked, so that no check or specialist names a field that is gone
        load_template(json.dumps(edited.as_data()).encode(), template.name)
    live = catalogue.pin(template.name).version
    catalogue.store(catalogue.from_file(edited, live), edited.digest, live.number, ["adopted"])
