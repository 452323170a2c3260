"""Has a model refine each specialist's brief. A refinement stays only if held-out documents gain by it."""

import json
import re
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from agents.model.client import Budget, ModelDown, OutOfTokens
from agents.model.prompts import DATA_NOT_ORDERS
from agents.model.replies import object_in
from documents.folding import squash, words_of
from evaluation.measuring import Case
from evaluation.scoring import compare, items_of
from extraction import locating
from extraction.neighbourhoods import neighbourhood
from extraction.version import Version
from extraction.view import View
from pipeline.services import Services
from pipeline.stages import try_out
from records.record import FieldResult
from records.templates.spec import FieldSpec, Specialist, Template

ROUNDS = 3
LEAST_GAIN = 5  # points on held-out documents; less may be chance
WIDEST_GAP = 15  # points from training to held-out documents; more means that the brief fits only the former
MOST_WORDS = 600  # in a brief, which every call then carries
ERRORS_SHOWN = 12
LONGEST_VALUE = 12  # words, of a value that a brief is searched for
SHORTEST_VALUE = 3  # characters; a shorter one turns up by chance
_BRIEF = ("task", "terms", "avoid")
_LIST = {"type": "array", "items": {"type": "string"}}
_SCHEMA = {
    "type": "object",
    "properties": {"task": {"type": "string"}, "terms": _LIST, "avoid": _LIST},
    "required": list(_BRIEF),
}


class Round(BaseModel):
    """One attempt at a brief, with the training errors by kind and both scores in percent."""

    specialist: str
    round: int
    errors: dict[str, int] = {}
    training: float | None = None
    held_out: float | None = None
    outcome: str


class Scores(NamedTuple):
    training: float
    held_out: float
    errors: list[dict[str, str]]  # on the training documents


class Coach:
    """Coaches on half of the distinct, readable documents, and judges on the other half."""

    def __init__(self, services: Services, version: Version, cases: list[Case]) -> None:
        assert services.model
        self.services, self.client, self.version = services, services.model, version
        distinct = {case.view.digest: case for case in cases if case.view}
        ordered = sorted(distinct.values(), key=lambda case: case.submission.sha256)
        self.training, self.held_out = ordered[::2], ordered[1::2]
        self.history: list[Round] = []

    def coach(self, name: str) -> None:
        """Refine one specialist for a few rounds. What is kept is in `version` afterwards. Raises ModelDown."""
        best = self._scores(self.version, name)
        self._note(name, 0, "as it was", best)
        for number in range(1, ROUNDS + 1):
            if not best.errors:
                return
            refined = self._refined(name, best.errors)
            if refined is None or (objection := self._objection(refined)):
                self._note(name, number, objection if refined else "refused: the coach gave no brief", best, False)
                continue
            scores = self._scores(trial := self._with(name, refined), name)
            if scores.held_out < best.held_out:
                self._note(name, number, "stopped: it lost on held-out documents", scores)
                return
            if scores.training - scores.held_out > WIDEST_GAP:
                outcome = f"refused: its training score is over {WIDEST_GAP} points above its held-out score"
            elif scores.held_out - best.held_out < LEAST_GAIN:
                outcome = f"dropped: it gained less than {LEAST_GAIN} points"
            else:
                self.version, best, outcome = trial, scores, "kept"
            self._note(name, number, outcome, scores)

    def _note(self, name: str, number: int, outcome: str, scores: Scores, was_tried: bool = True) -> None:
        kinds = Counter(error["kind"] for error in scores.errors)
        figures = {"training": scores.training, "held_out": scores.held_out} if was_tried else {}
        self.history.append(Round(specialist=name, round=number, errors=kinds, outcome=outcome, **figures))

    def _scores(self, version: Version, name: str) -> Scores:
        training, errors = self._score(version, name, self.training)
        return Scores(training, self._score(version, name, self.held_out)[0], errors)

    def _score(self, version: Version, name: str, cases: list[Case]) -> tuple[float, list[dict[str, str]]]:
        """Return the percentage of the specialist's labelled fields that come out right, and the errors."""
        fields, count, errors = version.template.team[name].fields, 0, []
        for case in cases:
            assert case.view
            record = try_out(self.services, case.view, version, case.submission, only=fields)
            for field in (field for field in fields if field in case.truths):
                spec, truth, result = version.template.fields[field], case.truths[field], record.fields[field]
                if result.status == "failed":
                    raise ModelDown(result.reason)
                count += 1
                if not compare(spec, truth, record.values[field]).is_right:
                    errors.append({"field": field} | _described(case.view, spec, truth, record.values[field], result))
        return round(100 * (count - len(errors)) / max(1, count), 1), errors

    def _refined(self, name: str, errors: list[dict[str, str]]) -> Specialist | None:
        """Ask the stronger model for a new brief. Return None where it gives none that is valid."""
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
            "errors": errors[:ERRORS_SHOWN],
            "earlier rounds": [one.outcome for one in self.history if one.specialist == name and one.round],
        }
        messages = [
            {"role": "system", "content": task},
            {"role": "user", "content": json.dumps(facts, ensure_ascii=False)},
        ]
        options = self.client.options
        try:
            reply = self.client.ask(options.stronger or options.name, messages, Budget(options.tokens), _SCHEMA)
            said = object_in(reply.text, _BRIEF)
            return Specialist.model_validate(specialist.model_dump() | said) if said else None
        except (ValidationError, OutOfTokens):
            return None

    def _objection(self, refined: Specialist) -> str:
        """Return why a brief is refused untried, if it is: it is too long, or gives a labelled document away."""
        text = " ".join([refined.task, *refined.terms, *refined.avoid])
        if len(text.split()) > MOST_WORDS:
            return f"refused: it is longer than {MOST_WORDS} words"
        words = words_of(text)
        runs = {"".join(words[n : n + size + 1]) for n in range(len(words)) for size in range(LONGEST_VALUE)}
        named = (squash(one) for case in (*self.training, *self.held_out) for one in self._marks_of(case))
        if any(len(one) >= SHORTEST_VALUE and one in runs for one in named):
            return "refused: it names a document or one of its values"
        return ""

    def _marks_of(self, case: Case) -> list[str]:
        """Return the texts that would give a document away: its values other than choices, and its file's name."""
        fields, file = self.version.template.fields, case.submission.name
        items = (item for name, truth in case.truths.items() if not fields[name].choices for item in items_of(truth))
        values = (cell for item in items for cell in (item.values() if isinstance(item, dict) else [item]))
        marks = [re.sub(r"\.0+$", "", str(one)) for one in values if one is not None and not isinstance(one, bool)]
        return [*marks, file, *([Path(file).stem] if re.search(r"\d", Path(file).stem) else [])]

    def _with(self, name: str, specialist: Specialist) -> Version:
        content = self.version.template.as_data()
        content["specialists"] = content.get("specialists", {}) | {
            name: specialist.model_dump(mode="json", exclude_defaults=True)
        }
        return self.version.model_copy(update={"template": Template.model_validate(content)})


def _described(view: View, spec: FieldSpec, truth: Any, found: Any, result: FieldResult) -> dict[str, str]:
    """Describe an error without its values: its kind, and the labels beside the right value and the one taken."""
    values = [] if spec.columns else items_of(truth)[:1]
    places = [place for value in values for place in locating.stating(view, spec, value)]
    pages = {view.document.pages[view.place(place.start)[1].page].number for place in places}
    return {
        "kind": classify(spec, truth, found, result, pages),
        "right beside": neighbourhood(view, places[0].start, places[0].end).label if places else "",
        "taken beside": result.neighbourhood.label if result.neighbourhood else "",
    }


def classify(spec: FieldSpec, truth: Any, found: Any, result: FieldResult, pages: set[int | None]) -> str:
    """Return the kind of an error, in words for the coach. `pages` are those on which the right value stands."""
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
