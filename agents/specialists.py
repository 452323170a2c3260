"""The extract stage's work: each specialist chooses for its fields, and the checks settle what is left open."""

from typing import Any

from agents import choosing, ranking
from agents.entities import choosing as entities
from agents.options import Retrieval
from embeddings.learned import Version
from records.checks import fields_in, holds, operands
from records.observations import Extraction, Finding, Observation
from records.templates.expressions import ExpressionError
from records.templates.spec import Check, Template
from records.types import value_key

Readings = list[list[Observation]]


def extract(version: Version, retrieval: Retrieval) -> Extraction:
    template, findings = version.template, dict[str, Finding]()
    readings: dict[str, Readings] = {}
    period = None
    for name in sorted(template.fields, key=lambda name: name != template.period):
        spec, shortlist = template.fields[name], retrieval.shortlists[name]
        model = version.learned.fields.get(name)
        if model and shortlist.ranked:
            findings[name] = ranking.judge(model, ranking.weigh(spec, model, shortlist.ranked))
        elif spec.entities and not shortlist.failure:
            chances = entities.untaught_chances(shortlist.options)
            chosen, rejected = entities.divide(spec.entities, shortlist.options, chances)
            doubt = None if entities.is_clear(shortlist.options, chances) else "a mention or its country is unsure"
            findings[name] = Finding(chosen=chosen, rivals=rejected, doubt=doubt)
        else:
            readings[name] = choosing.readings(spec, template.rules(name), shortlist, period)
            findings[name] = choosing.choose(name, spec, shortlist, readings[name])
        if name == template.period and findings[name].chosen:
            period = findings[name].chosen[0].value
    for check in template.checks:
        for name, reading in _settled_by(check, template, findings, readings).items():
            findings[name] = choosing.choose(
                name, template.fields[name], retrieval.shortlists[name], [reading, *readings[name]]
            )
    return Extraction(findings=findings, routes=retrieval.routes, unread=retrieval.unread)


def _settled_by(
    check: Check, template: Template, findings: dict[str, Finding], readings: dict[str, Readings]
) -> dict[str, list[Observation]]:
    """Where a confirming check is not met, the one other reading of one field that meets it and breaks no other."""
    if not check.confirms:
        return {}
    current = {name: finding.chosen for name, finding in findings.items()}
    involved = [name for name in fields_in(template, check.holds) if name in readings]
    contested = [name for name in involved if len(_alternatives(template, name, [current[name]])) > 1]
    if not contested and outcome_of(check, template, current) is not False:
        return {}
    passing = [other for other in template.checks if outcome_of(other, template, current)]
    fixes = [
        (name, reading)
        for name in contested or involved
        for reading in _alternatives(template, name, readings[name])
        if all(outcome_of(other, template, current | {name: reading}) for other in (check, *passing))
    ]
    if len(fixes) != 1:
        return {}
    name, reading = fixes[0]
    return {name: [one.model_copy(update={"reason": f"{one.reason}, and it meets '{check.name}'"}) for one in reading]}


def _alternatives(template: Template, name: str, readings: Readings) -> Readings:
    spec = template.fields[name]
    if spec.is_list:
        return list({str([one.value for one in reading]): reading for reading in reversed(readings)}.values())
    by_value: dict[str, list[Observation]] = {}
    for one in (one for reading in readings for one in reading):
        by_value.setdefault(value_key(spec, one.value), [one])
    return list(by_value.values())


def outcome_of(check: Check, template: Template, chosen: dict[str, list[Observation]]) -> bool | None:
    values: dict[str, Any] = {}
    for name in fields_in(template, check.holds):
        spec = template.fields[name]
        distinct = {(value_key(spec, one.value), one.occurrence): one.value for one in chosen[name]}
        values[name] = list(distinct.values()) if spec.is_list else next(iter(distinct.values()), None)
    rounding = max((one.rounding for found in chosen.values() for one in found), default=1)
    try:
        return holds(check, operands({name: template.fields[name] for name in values}, values, rounding))
    except ExpressionError:
        return None
