"""Drafting a template from samples: write it, test it on them, and repair it from what the test finds."""

import json
from dataclasses import dataclass, field
from typing import Any

import yaml

from agents.model.client import Budget, Message, ModelDown, OutOfTokens
from agents.model.prompts import DATA_NOT_ORDERS, quoted_lines
from agents.model.replies import object_in
from embeddings.learned import Version
from embeddings.view import View
from learning.survey import Draft, name_for, survey
from pipeline.services import Services
from pipeline.stages import try_out
from records.record import Record
from records.submission import Submission
from records.templates.loading import TemplateError, load_template
from records.types import type_names

ATTEMPTS = 4
LEAST_LIKENESS = 0.5
# All that a model may write. There is no regular expression among them, so nothing of its making is ever run.
_MODEL_KEYS = (
    "type",
    "description",
    "required",
    "cardinality",
    "labels",
    "phrases",
    "any_value",
    "pick",
    "choices",
    "columns",
)
_TASK = f"""Write the fields of a template that extracts values from documents like these samples.
Answer with JSON: {{"fields": {{"total": {{"type": "money", "labels": ["Total due"]}}}}}}
A field's keys: {", ".join(_MODEL_KEYS)}. Types: {", ".join(type_names())}.
labels are the printed words beside or above the value. phrases are running text with {{}} for the value.
A table or a repeated group has the type rows, and columns that are fields too: their labels are the headers, or
any_value true takes the value of that type in each row. Never put a sample's value into the template.
{DATA_NOT_ORDERS}"""


@dataclass
class Drafted:
    source: str = ""
    findings: list[str] = field(default_factory=list)  # what is still wrong
    attempts: int = 0
    notes: list[str] = field(default_factory=list)
    uncovered: int = 0  # samples in which it finds nothing


class Drafter:
    """`wanted` gives the names of the fields that must be found, each with its type or None."""

    def __init__(
        self, services: Services, name: str, locale: str | None, samples: dict[str, View], wanted: dict[str, str | None]
    ) -> None:
        self.services, self.samples, self.wanted = services, samples, wanted
        self.head = {"schema": name} | ({"locale": locale} if locale else {})
        self._tried: dict[str, dict[str, Record]] = {}

    def draft(self) -> Drafted:
        """The attempt with the fewest findings. The first is made from the layout alone."""
        fields = self._from_layout()
        best = result = self._tested(fields)
        history: list[Message] = []
        attempts, notes = 1, []
        while attempts < ATTEMPTS and (best.findings or (self.services.model and attempts == 1)):
            try:
                repaired = (
                    self._by_model(fields, result.findings, history)
                    if self.services.model
                    else self._with_more_labels(fields)
                )
            except (ModelDown, OutOfTokens) as error:
                notes.append(f"The model could not help: {error or 'its tokens ran out'}.")
                break
            if repaired == fields and not self.services.model:
                break
            attempts, fields, result = attempts + 1, repaired, self._tested(repaired)
            if result.source and (len(result.findings) <= len(best.findings) or not best.source):
                best = result
        return Drafted(best.source, best.findings, attempts, notes, best.uncovered)

    def _from_layout(self) -> Draft:
        found = survey(list(self.samples.values()))
        if not self.wanted:
            return found
        for name, rows in ((name, one) for name, one in found.items() if "columns" in one):
            matches = {wanted: self._likest(wanted, rows["columns"]) for wanted in self.wanted}
            if len(self.wanted) > 1 and all(matches.values()) and len(set(matches.values())) == len(matches):
                return {name: rows | {"required": True, "columns": {w: rows["columns"][c] for w, c in matches.items()}}}
        fields: Draft = {}
        for name, kind in self.wanted.items():
            suitable = {other: one for other, one in found.items() if ("columns" in one) == (kind == "rows")}
            match = self._likest(name, suitable) or (next(iter(suitable), None) if kind == "rows" else None)
            fields[name] = (
                (found[match] if match else {"type": "text"})
                | {"required": True}
                | ({"type": kind} if kind and kind != "rows" else {})
            )
        return fields

    def _with_more_labels(self, fields: Draft) -> Draft:
        """Each sample that lacks a wanted field adds its own likest label."""
        repaired = {name: dict(one) for name, one in fields.items()}
        for sample, name in self._lacking(self._source(fields)):
            own = {other: one for other, one in survey([self.samples[sample]]).items() if "labels" in one}
            if "columns" not in fields[name] and (match := self._likest(name, own)):
                repaired[name]["labels"] = list(
                    dict.fromkeys([*repaired[name].get("labels", []), *own[match]["labels"]])
                )
        return repaired

    def _likest(self, name: str, among: Draft) -> str | None:
        if name_for(name) in among:
            return name_for(name)
        nearest = self.services.patterns.nearest(
            [[other.replace("_", " ")] for other in among], [name_for(name).replace("_", " ")]
        )[0]
        return list(among)[nearest[0][0]] if nearest and nearest[0][1] >= LEAST_LIKENESS else None

    def _by_model(self, fields: Draft, findings: list[str], history: list[Message]) -> Draft:
        client = self.services.model
        assert client
        room = client.options.context_characters // min(3, len(self.samples))
        shown = [quoted_lines(view, range(len(view.document.lines)))[:room] for view in list(self.samples.values())[:3]]
        facts = {"wanted": self.wanted or "whatever matters", "draft": fields, "its test found": findings}
        history.append({"role": "user", "content": json.dumps(facts, ensure_ascii=False)})
        opening = "\n\n".join(f"Sample {number}:\n{text}" for number, text in enumerate(shown, 1))
        messages = [
            {"role": "system", "content": _TASK},
            history[0] | {"content": f"{opening}\n\n{history[0]['content']}"},
            *history[1:],
        ]
        said = object_in(
            client.ask(client.options.name, messages, Budget(client.options.tokens), {"type": "object"}).text,
            ["fields"],
        )
        written = _only_data((said or {}).get("fields")) or fields
        history.append(
            {
                "role": "assistant",
                "content": json.dumps({"fields": written}, ensure_ascii=False) if said else "(no JSON)",
            }
        )
        return {name: one | ({"required": True} if name in self.wanted else {}) for name, one in written.items()}

    def _source(self, fields: Draft) -> str:
        return yaml.safe_dump(
            self.head | {"fields": fields}, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
        )

    def _tested(self, fields: Draft) -> Drafted:
        source = self._source(fields)
        try:
            lacking, records = self._lacking(source), self._records(source)
        except TemplateError as error:
            return Drafted(
                "",
                str(error).splitlines()
                if fields
                else ["The samples have no labels, tables or repeated groups in common."],
            )
        named = {*fields, *(column for one in fields.values() for column in one.get("columns", {}))}
        findings = [f"'{name}' is wanted, and is not in the template." for name in self.wanted if name not in named]
        findings += [f"'{name}' was not found for sure in {sample}." for sample, name in lacking]
        return Drafted(source, findings, uncovered=sum(not record.coverage for record in records.values()))

    def _records(self, source: str) -> dict[str, Record]:
        if source not in self._tried:
            version = Version(template=load_template(source.encode(), "draft"))
            self._tried[source] = {
                name: try_out(
                    self.services,
                    View(view.document, version.template.locale),
                    version,
                    Submission(document_id=name, name=name, sha256=""),
                    ["model", "retrieval"],
                )
                for name, view in self.samples.items()
            }
        return self._tried[source]

    def _lacking(self, source: str) -> list[tuple[str, str]]:
        """The required fields that a sample lacks or is unsure of, and the fields that no sample has."""
        template, records, lacking = load_template(source.encode(), "draft"), self._records(source), []
        for name, spec in template.public_fields.items():
            without = [
                sample
                for sample, record in records.items()
                if record.values[name] is None or record.fields[name].status != "resolved"
            ]
            lacking += [
                (sample, name)
                for sample in (without if spec.required else without[:1] if len(without) == len(records) else [])
            ]
        return lacking


def _only_data(fields: Any) -> Draft:
    kept = (
        {
            str(name): {k: v for k, v in one.items() if k in _MODEL_KEYS}
            for name, one in fields.items()
            if isinstance(one, dict)
        }
        if isinstance(fields, dict)
        else {}
    )
    return {
        name: one | ({"columns": _only_data(one["columns"])} if "columns" in one else {}) for name, one in kept.items()
    }
