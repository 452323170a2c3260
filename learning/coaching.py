"""A coach model refines each specialist's brief, and a refinement stays only if held-out documents gain by it."""

import json
import re
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from agents.model.client import Budget, ModelDown, OutOfTokens
from agents.model.prompts import DATA_NOT_ORDERS
from agents.model.replies import object_in
from documents.folding import squash, words_of
from embeddings import locating
from embeddings.learned import Version
from embeddings.neighbourhoods import neighbourhood
from evaluation.measuring import Case
from evaluation.scoring import compare, items_of
from pipeline.services import Services
from pipeline.stages import try_out
from records.record import FieldResult
from records.templates.spec import FieldSpec, Specialist, Template

ROUNDS = 3
LEAST_GAIN, WIDEST_GAP = 5, 15  # points
MOST_WORDS = 600
_BRIEF = ("task", "terms", "avoid")
_LIST = {"type": "array", "items": {"type": "string"}}
_SCHEMA = {
    "type": "object",
    "properties": {"task": {"type": "string"}, "terms": _LIST, "avoid": _LIST},
    "required": list(_BRIEF),
}


class Round(BaseModel):
    specialist: str
    round: int
    errors: dict[str, int] = {}
    training: float | None = None
    held_out: float | None = None
    outcome: str


class Coach:
    def __init__(self, services: Services, version: Version, cases: list[Case]) -> None:
        assert services.model
        self.services, self.client, self.version = services, services.model, version
        ordered = sorted(
            {case.view.digest: case for case in cases if case.view}.values(), key=lambda case: case.submission.sha256
        )
        self.training, self.held_out = ordered[::2], ordered[1::2]
        self.history: list[Round] = []

    def coach(self, name: str) -> None:
        """Raises ModelDown. A kept refinement is in `version` afterwards."""
        (training, errors), (best, _) = (
            self._score(self.version, name, self.training),
            self._score(self.version, name, self.held_out),
        )
        self._note(name, 0, "as it was", errors, training, best)
        for number in range(1, ROUNDS + 1):
            if not errors:
                return
            refined = self._refined(name, errors)
            if objection := "refused: the coach gave no brief" if refined is None else self._objection(refined):
                self._note(name, number, objection, errors)
                continue
            assert refined
            trial = self._with(name, refined)
            (training, new_errors), (held_out, _) = (
                self._score(trial, name, self.training),
                self._score(trial, name, self.held_out),
            )
            if held_out < best:
                self._note(name, number, "stopped: it lost on held-out documents", new_errors, training, held_out)
                return
            if training - held_out > WIDEST_GAP:
                outcome = f"refused: its training score is over {WIDEST_GAP} points above its held-out score"
            elif held_out - best < LEAST_GAIN:
                outcome = f"dropped: it gained less than {LEAST_GAIN} points"
            else:
                self.version, best, errors, outcome = trial, held_out, new_errors, "kept"
            self._note(name, number, outcome, new_errors, training, held_out)

    def _note(
        self,
        name: str,
        number: int,
        outcome: str,
        errors: list[dict[str, str]],
        training: float | None = None,
        held_out: float | None = None,
    ) -> None:
        kinds = dict(Counter(error["kind"] for error in errors))
        self.history.append(
            Round(specialist=name, round=number, errors=kinds, training=training, held_out=held_out, outcome=outcome)
        )

    def _score(self, version: Version, name: str, cases: list[Case]) -> tuple[float, list[dict[str, str]]]:
        """The percentage of the specialist's labelled fields that come out right, and the errors."""
        fields, count, errors = version.template.team[name].fields, 0, []
        for case in cases:
            assert case.view
            record = try_out(self.services, case.view, version, case.submission, only=fields)
            for field in (field for field in fields if field in case.truths):
                spec, truth, found, result = (
                    version.template.fields[field],
                    case.truths[field],
                    record.values[field],
                    record.fields[field],
                )
                if result.status == "failed":
                    raise ModelDown(result.reason)
                count += 1
                if not compare(spec, truth, found).is_right:
                    places = (
                        []
                        if spec.columns
                        else [c for value in items_of(truth)[:1] for c in locating.exactly(case.view, spec, value)]
                    )
                    pages = {case.view.document.pages[case.view.place(c.start)[1].page].number for c in places}
                    right_label = neighbourhood(case.view, places[0].start, places[0].end).label if places else ""
                    taken_label = result.neighbourhood.label if result.neighbourhood else ""
                    errors.append(
                        {
                            "field": field,
                            "kind": classify(spec, truth, found, result, pages),
                            "right beside": right_label,
                            "taken beside": taken_label,
                        }
                    )
        return round(100 * (count - len(errors)) / max(1, count), 1), errors

    def _refined(self, name: str, errors: list[dict[str, str]]) -> Specialist | None:
        template = self.version.template
        specialist = template.team[name]
        task = (
            "You coach a model that extracts fields from documents. Rewrite its brief so that it stops making these errors. "
            f"Be general: name no document and no value, and use under {MOST_WORDS} words. "
            f"Answer with JSON of this schema: {json.dumps(_SCHEMA)}\n{DATA_NOT_ORDERS}"
        )
        facts = {
            "brief": specialist.model_dump(include=set(_BRIEF)),
            "fields": {
                field: template.fields[field].description or template.fields[field].type for field in specialist.fields
            },
            "errors": errors[:12],
            "earlier rounds": [one.outcome for one in self.history if one.specialist == name and one.round],
        }
        messages = [
            {"role": "system", "content": task},
            {"role": "user", "content": json.dumps(facts, ensure_ascii=False)},
        ]
        options = self.client.options
        try:
            said = object_in(
                self.client.ask(options.stronger or options.name, messages, Budget(options.tokens), _SCHEMA).text,
                _BRIEF,
            )
            return Specialist.model_validate(specialist.model_dump() | said) if said else None
        except (ValidationError, OutOfTokens):
            return None

    def _objection(self, refined: Specialist) -> str:
        text = " ".join([refined.task, *refined.terms, *refined.avoid])
        if len(text.split()) > MOST_WORDS:
            return f"refused: it is longer than {MOST_WORDS} words"
        words = words_of(text)
        runs = {"".join(words[start : start + length]) for start in range(len(words)) for length in range(1, 13)}
        fields = self.version.template.fields
        for case in (*self.training, *self.held_out):
            values = [
                value
                for name, truth in case.truths.items()
                if not fields[name].choices
                for item in items_of(truth)
                for value in _cells(item)
            ]
            named = {squash(re.sub(r"\.0+$", "", str(value))) for value in values if not isinstance(value, bool)}
            named |= {
                squash(case.submission.name),
                *([stem] if re.search(r"\d", stem := squash(Path(case.submission.name).stem)) else []),
            }
            if not runs.isdisjoint(one for one in named if len(one) >= 3):
                return "refused: it names a document or one of its values"
        return ""

    def _with(self, name: str, specialist: Specialist) -> Version:
        content = self.version.template.as_data()
        content["specialists"] = content.get("specialists", {}) | {
            name: specialist.model_dump(mode="json", exclude_defaults=True)
        }
        return self.version.model_copy(update={"template": Template.model_validate(content)})


def classify(spec: FieldSpec, truth: Any, found: Any, result: FieldResult, pages: set[int | None]) -> str:
    """`pages` are those on which the right value stands."""
    if found is None:
        return "missing"
    if spec.columns:
        return "table structure"
    if spec.kind.is_numeric and truth is not None and not spec.is_list:
        wanted, got = Decimal(truth), Decimal(found)
        if wanted and got and abs(got / wanted).normalize() in (Decimal(10) ** power for power in (-6, -3, 3, 6)):
            return "magnitude"
        if abs(wanted).normalize().as_tuple().digits == abs(got).normalize().as_tuple().digits:
            return "number format"
    if pages and result.evidence and result.evidence[0].page not in pages:
        return "wrong page"
    return "table structure" if result.neighbourhood and result.neighbourhood.column else "terminology"


def _cells(item: Any) -> list[Any]:
    return [cell for cell in item.values() if cell is not None] if isinstance(item, dict) else [item]
