"""What retrieve hands to extract: for each field, a shortlist of observations and what speaks for each."""

import re

from embeddings.neighbourhoods import neighbourhood
from embeddings.view import Candidate, View
from records.observations import Evidence, Observation, Part, Route, Scope, Sparse, evidence_for
from records.templates.spec import FieldSpec
from records.types.date import find_dates

_YEARS = re.compile(r"(?<!\d)((?:19|20)\d\d)(?:/(\d\d))?(?!\d)")


class Option(Sparse):
    observation: Observation
    rule: int | None = None
    kind: str = "similar"
    excluded: str = ""  # why the template rules it out
    widened: bool = False
    anchor: int = 0  # where its label stands; the figures of one row share it
    siblings: int = 1
    period: str = ""  # the date or year that heads its column
    slot: str = ""
    row: str = ""


class Shortlist(Sparse):
    options: list[Option] = []  # by the template's rules, or by likeness to its labels
    ranked: list[Option] = []  # by the learned ranker
    unreadable: list[Evidence] = []
    failure: str | None = None


class Retrieval(Sparse):
    shortlists: dict[str, Shortlist]
    routes: dict[str, list[Route]] = {}
    unread: list[str] = []


def observe(view: View, spec: FieldSpec, candidate: Candidate, scope: Scope) -> Observation:
    document, reading = view.document, candidate.reading
    evidence = evidence_for(document, candidate.span)
    if candidate.scale != 1 and candidate.declaration:
        evidence += [
            piece.model_copy(update={"role": "scale"}) for piece in evidence_for(document, (candidate.declaration,))
        ]
    return Observation(
        value=candidate.value,
        evidence=evidence,
        span=candidate.span,
        scope=scope,
        currency=((reading and reading.currency) or spec.currency or None) if spec.type == "money" else None,
        rounding=candidate.scale,
        parts={
            name: Part(value=document.read(span), evidence=evidence_for(document, span))
            for name, span in candidate.parts.items()
        },
        neighbourhood=neighbourhood(view, candidate.start, candidate.end),
        doubt=reading.doubt if reading else None,
        other_values=list(reading.other_values) if reading else [],
    )


def period_of(view: View, header: str) -> str:
    """The last day, or else the last year, that a column's header names."""

    def read() -> str:
        days = [reading.value for reading in find_dates(header, view.conventions)]
        years = [found[1][:2] + found[2] if found[2] else found[1] for found in _YEARS.finditer(header)]
        return str(max(days or years, default=""))

    return view.remember(("period", header), read)
