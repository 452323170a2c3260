"""Drafts a template from samples: writes it, tests it on them, and repairs it from what the test finds."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import yaml

from agents.model.client import Message, ModelDown, OutOfTokens
from extraction.parties.lines import has_legal_form
from extraction.version import Version
from extraction.view import View
from learning.redrafting import rewritten
from learning.survey import Draft, Suggestion, name_for, party_of, survey
from pipeline.classifying import fit
from pipeline.services import Services
from pipeline.stages import try_out
from records.record import Record
from records.submission import Submission
from records.templates.converting import Converted
from records.templates.loading import TemplateError, load_template
from records.types import keys_required_by

ATTEMPTS = 4
PLAIN_FIT = 0.75  # of a shipped template's main fields, which a sample holds for it to be recommended
MOST_TRIED, MOST_FIELDS = 28, 15  # of the suggested fields: tried on the samples, and kept
LEAST_USEFULNESS = 0.5  # of a field that is kept; one that every sample has, with a value that varies, is near 1
LEAST_LIKENESS = 0.5  # of a wanted name to a label, below which the label is not taken for it


@dataclass
class Drafted:
    source: str = ""
    findings: list[str] = field(default_factory=list)  # what is still wrong
    attempts: int = 0
    notes: list[str] = field(default_factory=list)
    uncovered: int = 0  # samples in which it finds nothing


class Drafter:
    """Drafts one template. `wanted` names the fields that must be found, each with its type or None.

    `given` is a converted schema, whose fields take the place of what the samples suggest.
    """

    def __init__(
        self,
        services: Services,
        name: str,
        locale: str | None,
        samples: dict[str, View],
        wanted: dict[str, str | None],
        given: Converted | None = None,
    ) -> None:
        self.services, self.samples, self.wanted, self.given = services, samples, wanted, given
        self.head = {"schema": name} | ({"locale": locale} if locale else {})
        self.head |= {"description": given.description} if given and given.description else {}
        self._tried: dict[str, dict[str, Record]] = {}

    def draft(self) -> Drafted:
        """Return the attempt with the fewest findings. The first is made from the layout alone, and a model gets a turn."""
        fields = self.given.fields if self.given else self._from_layout()
        best = result = self._tested(fields)
        history: list[Message] = []
        attempts, notes, client = (
            1,
            list(self.given.left_out if self.given else ()),
            None if self.given else self.services.model,
        )
        while attempts < ATTEMPTS and (best.findings or (client and attempts == 1)):
            try:
                if client:
                    repaired = rewritten(
                        client, list(self.samples.values()), self.wanted, fields, result.findings, history
                    )
                else:
                    repaired = self._with_more_labels(fields)
            except (ModelDown, OutOfTokens) as error:
                notes.append(f"The model could not help: {error or 'its tokens ran out'}.")
                break
            if repaired == fields and not client:
                break
            attempts, fields, result = attempts + 1, repaired, self._tested(repaired)
            if result.source and (len(result.findings) <= len(best.findings) or not best.source):
                best = result
        return Drafted(best.source, best.findings, attempts, notes, best.uncovered)

    def shipped_for_them(self) -> str | None:
        """Return the name of a shipped template that fits the first sample clearly, if one does."""
        catalogue, document = self.services.catalogue, next(iter(self.samples.values())).document
        fits = ((fit(self.services, document, catalogue.peek(name)), name) for name in catalogue.shipped)
        return next((name for share, name in sorted(fits, reverse=True) if share >= PLAIN_FIT), None)

    def _from_layout(self) -> Draft:
        """Return the surveyed fields: the useful ones, one table whose columns are the wanted ones, or the likest to each."""
        suggested = survey(list(self.samples.values()), self.services.patterns.encoder)
        if not self.wanted:
            return self._worth_keeping(suggested[:MOST_TRIED])
        found = {one.name: one.field for one in suggested if one.is_seen or one.name in map(name_for, self.wanted)}
        for name, rows in ((name, one) for name, one in found.items() if "columns" in one):
            matches = {wanted: self._likest(wanted, rows["columns"]) for wanted in self.wanted}
            if len(self.wanted) > 1 and all(matches.values()) and len(set(matches.values())) == len(matches):
                return {name: rows | {"required": True, "columns": {w: rows["columns"][c] for w, c in matches.items()}}}
        fields: Draft = {}
        for name, kind in self.wanted.items():
            is_table = "columns" in keys_required_by(kind)
            suitable = {other: one for other, one in found.items() if ("columns" in one) == is_table}
            match = self._likest(name, suitable) or (next(iter(suitable), None) if is_table else None)
            given = {"type": kind} if kind and not is_table else {}
            fields[name] = (found[match] if match else {"type": "text"}) | {"required": True} | given
        return fields

    def _worth_keeping(self, suggested: list[Suggestion]) -> Draft:
        """Try the suggestions on the samples, and return the useful ones that they read, without those that repeat another."""
        suggested = [one for one in suggested if one.usefulness >= LEAST_USEFULNESS]
        records = self._records(self._source({one.name: one.field for one in suggested})).values() if suggested else []
        kept: dict[str, tuple[Suggestion, list[Any]]] = {}
        for one in sorted(suggested, key=lambda one: not one.is_seen):
            values = [record.values[one.name] if _is_read(record, one) else None for record in records]
            stated = [value for value in values if value not in (None, [])]
            repeats = (
                sum(a == b is not None for a, b in zip(values, other, strict=True)) for _, other in kept.values()
            )
            is_repeat = max(repeats, default=0) == len(stated) and (len(stated) > 1 or not one.is_seen)
            is_title = "party" in one.field and len(set(map(str, stated))) == 1 and not has_legal_form(str(stated[0]))
            if (
                stated
                and not is_repeat
                and not (is_title and len(stated) > 1)
                and (one.is_seen or 2 * len(stated) >= len(values))
            ):
                kept[one.name] = one, values
        best = sorted((one for one, _ in kept.values()), key=lambda one: -one.usefulness)[:MOST_FIELDS]
        return {one.name: one.field for one in sorted(best, key=lambda one: "columns" in one.field)}

    def _with_more_labels(self, fields: Draft) -> Draft:
        """Return the fields with the likest label added from each sample that lacks one of them."""
        repaired = {name: dict(one) for name, one in fields.items()}
        for sample, name in self._lacking(self._source(fields)):
            own = {
                one.name: one.field
                for one in survey([self.samples[sample]], self.services.patterns.encoder)
                if "labels" in one.field
            }
            if "columns" not in fields[name] and (match := self._likest(name, own)):
                labels = [*repaired[name].get("labels", []), *own[match]["labels"]]
                repaired[name]["labels"] = list(dict.fromkeys(labels))
        return repaired

    def _likest(self, name: str, among: Draft) -> str | None:
        """Return the field of this name, or else the one whose name is nearest in meaning, if any is near."""
        if name_for(name) in among:
            return name_for(name)
        others = [[other.replace("_", " ")] for other in among]
        [nearest] = self.services.patterns.nearest(others, [name_for(name).replace("_", " ")])
        return list(among)[nearest[0][0]] if nearest and nearest[0][1] >= LEAST_LIKENESS else None

    @cached_property
    def _parties(self) -> Draft:
        shipped = [self.services.catalogue.peek(name).template for name in self.services.catalogue.shipped]
        return {role: party_of(role, list(self.samples.values()), shipped) for role in ("sender", "recipient")}

    def _source(self, fields: Draft) -> str:
        parties = {
            role: party
            for role, party in self._parties.items()
            if any(one.get("party") == role for one in fields.values())
        }
        return yaml.safe_dump(
            self.head | ({"parties": parties} if parties else {}) | {"fields": fields},
            allow_unicode=True,
            sort_keys=False,
            default_flow_style=None,
            width=110,
        )

    def _tested(self, fields: Draft) -> Drafted:
        """Try the fields on the samples, and return their YAML with what is wrong. An invalid template has no source."""
        source = self._source(fields)
        try:
            lacking, records = self._lacking(source), self._records(source)
        except TemplateError as error:
            nothing = ["The samples have no labels, tables or repeated groups in common."]
            return Drafted("", str(error).splitlines() if fields else nothing)
        named = {*fields, *(column for one in fields.values() for column in one.get("columns", {}))}
        findings = [f"'{name}' is wanted, and is not in the template." for name in self.wanted if name not in named]
        findings += [f"'{name}' was not found for sure in {sample}." for sample, name in lacking]
        return Drafted(source, findings, uncovered=sum(not record.coverage for record in records.values()))

    def _records(self, source: str) -> dict[str, Record]:
        """Return each sample's record by the template's own words. Raises TemplateError."""
        if source not in self._tried:
            version, records = Version(template=load_template(source.encode(), "draft")), {}
            for name, sample in self.samples.items():
                view = View(sample.document, version.template.locale)
                submission = Submission(document_id=name, name=name, sha256="")
                records[name] = try_out(self.services, view, version, submission, ["model", "retrieval"])
            self._tried[source] = records
        return self._tried[source]

    def _lacking(self, source: str) -> list[tuple[str, str]]:
        """Return each sample with a required field that it lacks or is unsure of, and one for a field that none has."""
        template, records, lacking = load_template(source.encode(), "draft"), self._records(source), []
        for name, spec in template.public_fields.items():
            without = [
                s for s, one in records.items() if one.values[name] is None or one.fields[name].status != "resolved"
            ]
            if spec.required or (len(without) == len(records) and not self.given):
                lacking += [(sample, name) for sample in (without if spec.required else without[:1])]
        return lacking


def _is_read(record: Record, suggested: Suggestion) -> bool:
    """What was only worth looking for counts where it is accepted, or is a company's name."""
    result, value = record.fields[suggested.name], record.values[suggested.name]
    return result.status == "resolved" and (suggested.is_seen or result.accepted or has_legal_form(str(value)))
