"""Describes a version for a person: its vocabulary, routing terms, variants, pending examples and history."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from evaluation.figures import value_figures
from evaluation.scoring import Tally
from extraction.version import Version
from learning.layouts import advice_on, figures_of
from learning.versions import pending, report_of
from pipeline.services import Services


class Point(BaseModel):
    """A version on the learning curve, in percent of held-out fields' values."""

    version: int
    examples: int
    right: float
    accepted: float


def curve(services: Services, name: str) -> list[Point]:
    """Return a point for each tested proposal, after one for the version that the first was compared with."""

    def point(version: int, examples: int, tallies: Iterable[Tally]) -> Point:
        figures = value_figures(sum(tallies, Tally()))
        right, accepted = figures["recall"] or 0, figures["accepted_share"] or 0
        return Point(version=version, examples=examples, right=right, accepted=accepted)

    points: list[Point] = []
    for row in services.catalogue.versions.all_of(name):
        if (report := report_of(services, name, row.number)) and report.fields:
            if not points:
                taught = len(services.catalogue.version(name, report.against).learned.taught)
                points.append(point(report.against, taught, (one.live for one in report.fields.values())))
            points.append(point(row.number, report.examples, (one.proposed for one in report.fields.values())))
    return points


def overview(services: Services, version: Version) -> dict[str, Any]:
    """Return what `template show` and the workbench say of a version."""
    template, waiting = version.template, pending(services, version)
    examples = [
        example for example in services.ledger.reviews.examples(template.name) if example.correction_id in waiting
    ]
    fields, advice = {}, advice_on(services, version)
    for name, spec in template.public_fields.items():
        model, rules = version.learned.fields.get(name), template.rules(name)
        variants = [variant for slot in model.slots.values() for variant in slot.variants] if model else []
        own = [example.positive for example in examples if example.field == name]
        labels = [label for one in variants if one.relation != "prose" for label in one.labels]
        labels += [label for rule in rules for label in rule.labels]
        terms = [section for rule in rules for section in rule.sections]
        terms += [heading for one in variants for heading in one.headings]
        fields[name] = {
            "type": spec.type,
            "required": spec.required,
            "vocabulary": list(dict.fromkeys(labels)),
            "routing_terms": list(dict.fromkeys(terms)),
            "variants": [variant.model_dump() for variant in variants],
            "threshold": model.calibration.threshold if model and model.calibration else None,
            "advice": advice.get(name, []),
            "pending": {"positive": sum(own), "negative": len(own) - sum(own)},
        }
    return {
        "name": template.name,
        "version": version.number,
        "examples": len(version.learned.taught),
        "pending_corrections": len(waiting),
        "fields": fields,
        "layouts": [one.model_dump() for one in figures_of(services, version)],
        "specialists": {name: list(specialist.fields) for name, specialist in template.team.items()},
        "history": [
            {"version": e.number, "event": e.kind, "at": e.at[:19]}
            for e in services.catalogue.versions.events(template.name)
        ],
    }
