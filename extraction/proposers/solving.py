"""A rule's `meets`: of its values, those that make a check hold with some labelled reading of the other fields."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice, product
from typing import Any

from extraction.proposers.base import Proposal, Request
from extraction.view import Candidate
from records.checks import fields_in, holds, operands
from records.templates.expressions import ExpressionError
from records.types import value_key

# The more readings are tried, the likelier that some fit by accident, and the longer it takes.
MOST_READINGS, MOST_COMBINATIONS, MOST_VALUES = 8, 64, 200


def meeting(
    request: Request, check_name: str, found: list[Proposal], readings: Callable[[str], list[Candidate]]
) -> list[Proposal]:
    """`readings` gives what another field's own rules find. No figure counts for two fields at once."""
    template, spec = request.template, request.spec
    check = next(check for check in template.checks if check.name == check_name)
    others = [name for name in fields_in(template, check.holds) if name != request.name]
    specs = {name: template.fields[name] for name in (request.name, *others)}
    choices = [_distinct(request, name, readings(name)) for name in others]
    combinations = list(islice(product(*choices), MOST_COMBINATIONS))
    values = {value_key(spec, one.candidate.value): one.candidate.value for one in reversed(found)}

    def fits(value: Any, combination: tuple[list[Candidate], ...]) -> bool:
        known = {name: own[0].value for name, own in zip(others, combination, strict=True)} | {request.name: value}
        with suppress(ExpressionError):
            return bool(holds(check, operands(specs, known)))
        return False

    met = {key: [own for own in combinations if fits(value, own)] for key, value in islice(values.items(), MOST_VALUES)}
    return [
        one
        for one in found
        if any(
            all(any(mention.span != one.candidate.span for mention in own) for own in combination)
            for combination in met.get(value_key(spec, one.candidate.value), [])
        )
    ]


def _distinct(request: Request, name: str, candidates: list[Candidate]) -> list[list[Candidate]]:
    """The mentions of each value, the last values of the document first, since totals stand there."""
    mentions: dict[str, list[Candidate]] = {}
    for one in sorted(candidates, key=lambda one: -one.end):
        mentions.setdefault(value_key(request.template.fields[name], one.value), []).append(one)
    return list(mentions.values())[:MOST_READINGS]
