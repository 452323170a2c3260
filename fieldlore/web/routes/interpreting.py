"""How a typed or pointed value would be read, so that a reviewer sees it before it is saved."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from fieldlore.web.access import Reviewer
from fieldlore.web.errors import Problem
from fieldlore.web.workbench import Bench
from pipeline.deciding import Decider
from records.conventions import of_locale
from records.corrections import Place
from records.record import FieldResult

router = APIRouter(tags=["review"])


class Given(BaseModel):
    key: str
    field: str
    column: str | None = None
    text: str = Field("", max_length=20_000)
    places: list[Place] = Field([], description="In place of `text`")


class Meaning(BaseModel):
    value: Any = Field(description="As the record would give it; send it with `exact`")
    is_printed: bool


class Interpretation(BaseModel):
    meanings: list[Meaning] = Field(description="Likeliest first")
    is_sure: bool = Field(description="There is one, or the document prints the first and no other")


@router.post("/record/interpretation")
def interpret(bench: Bench, _: Reviewer, given: Given) -> Interpretation:
    """Nothing is stored. What is not of the field's type gets the same 422 as a correction would."""
    record = bench.stored(given.key).record
    template = bench.template_of(record)
    spec = template.fields.get(given.field)
    if (spec := spec.columns.get(given.column or "") if spec and spec.columns else spec) is None:
        raise Problem(404, "not_found", f"The record has no '{given.column or given.field}'.")
    spec, view = spec.model_copy(update={"cardinality": "one"}), bench.view(record)
    conventions = view.conventions if view else of_locale(template.locale)
    decider = Decider(view, conventions, spec, FieldResult.empty("missing", False, ""))
    found = [(decider.decide(None, given.places).value, True)] if given.places else decider.meanings(given.text)
    printed = [is_printed for _, is_printed in found]
    return Interpretation(
        meanings=[Meaning(value=value, is_printed=is_printed) for value, is_printed in found],
        is_sure=len(found) == 1 or (printed[0] and sum(printed) == 1),
    )
