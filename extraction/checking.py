"""Lets a template's checks choose among close readings, so that the record as a whole adds up."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import Any

from extraction.choosing import Reading
from records.checks import fields_in, holds, operands
from records.observations import Observation
from records.templates.expressions import ExpressionError
from records.templates.spec import Check, Template
from records.types import value_key

# The more readings are tried, the likelier that some fit by accident.
MOST_RUNNERS_UP, MOST_CHANGED = 4, 2

Chosen = Mapping[str, list[Observation]]


def choose_by_checks(template: Template, readings: Mapping[str, list[Reading]]) -> dict[str, tuple[Reading, Check]]:
    """Return the runners-up that win, each with the check that chose it.

    They win only where a check fails or a field is in conflict, and where exactly one smallest change meets the check
    without breaking another.
    """
    current = {name: own[0].observations(template.fields[name]) for name, own in readings.items()}
    winners: dict[str, tuple[Reading, Check]] = {}
    for check in (check for check in template.checks if check.confirms or check.level == "error"):
        involved = fields_in(template, check.holds)
        torn = [
            name for name in involved if not template.fields[name].is_list and len(_values(template, name, current)) > 1
        ]
        if not (torn and check.confirms) and outcome_of(check, template, current) is not False:
            continue
        kept = [check, *(other for other in template.checks if outcome_of(other, template, current))]
        for count in range(1, MOST_CHANGED + 1):
            fixes = [
                (change, changed)
                for change in _changes(torn or involved, readings, count)
                for changed in [current | {n: one.observations(template.fields[n]) for n, one in change.items()}]
                if all(outcome_of(other, template, changed) for other in kept)
            ]
            if len({str([_values(template, name, changed) for name in involved]) for _, changed in fixes}) == 1:
                current = fixes[0][1]
                winners |= {name: (reading, check) for name, reading in fixes[0][0].items()}
            if fixes:
                break
    return winners


def outcome_of(check: Check, template: Template, chosen: Chosen) -> bool | None:
    """Say whether a check holds for these readings; None where it cannot be worked out."""
    values: dict[str, Any] = {}
    for name in fields_in(template, check.holds):
        distinct = _values(template, name, chosen)
        values[name] = distinct if template.fields[name].is_list else next(iter(distinct), None)
    rounding = max((one.rounding for found in chosen.values() for one in found), default=1)
    try:
        return holds(check, operands({name: template.fields[name] for name in values}, values, rounding))
    except ExpressionError:
        return None


def _changes(names: list[str], readings: Mapping[str, list[Reading]], count: int) -> Iterator[dict[str, Reading]]:
    for fields in combinations(names, count):
        for others in product(*(readings[name][1 : 1 + MOST_RUNNERS_UP] for name in fields)):
            yield dict(zip(fields, others, strict=True))


def _values(template: Template, name: str, chosen: Chosen) -> list[Any]:
    spec = template.fields[name]
    return list({(value_key(spec, one.value), one.occurrence): one.value for one in chosen[name]}.values())
