"""What the retrieve stage hands to the extract stage: each field's scored candidates, with their evidence."""

from typing import Literal

from pydantic import BaseModel

from extraction.layouts.recall import Testimony
from extraction.neighbourhoods import neighbourhood
from extraction.proposers.base import Proposal, Request
from extraction.view import Candidate, View
from records.observations import Evidence, Layout, Observation, Part, Route, Scope, Sparse, evidence_for
from records.reasons import Doubt

LEAST_LIKE = 0.5  # the fit from which a label is like a field's words


class Option(Sparse):
    """A scored proposal. Its observation's own doubt is about how the value is written; `doubt` is about its place."""

    observation: Observation
    score: float
    ranker: float  # the part of the score that owes nothing to the layout
    doubt: Doubt | None = None
    is_stated: bool = False
    is_exact: bool = False  # a path read it
    is_outside: bool = False
    sureness: int = 100  # the OCR's, of its least sure word
    excluded: str = ""
    against: str = ""
    tiers: tuple[int, ...] = ()
    column: str = ""
    row: str = ""
    meant: float = 0.0  # in a taught field, the confidence that the shipped prior alone has in it
    witnesses: dict[str, float] = {}  # where the shipped prior gave its score

    @property
    def is_weighed(self) -> bool:
        return bool(self.witnesses)


class Shortlist(Sparse):
    options: list[Option] = []
    unreadable: list[Evidence] = []
    testimony: Testimony = Testimony()
    failure: str | None = None
    is_table: bool = False  # each option is a whole row


class Retrieval(BaseModel):
    format: Literal[2]
    shortlists: dict[str, Shortlist]
    routes: dict[str, list[Route]] = {}
    unread: list[str] = []
    layout: Layout | None = None
    is_scan: bool = False
    signature: str = ""


def without_guessed_cells(found: dict[str, Shortlist]) -> dict[str, Shortlist]:
    """Return the shortlists without the prior's guesses that no label supports and that are cells of a field's rows."""
    rows = (option.observation for own in found.values() if own.is_table for option in own.options)
    cells = {position for row in rows for piece in row.span for position in range(*piece)}

    def kept(own: Shortlist) -> Shortlist:
        guesses = {id(one) for one in own.options if one.is_weighed and one.witnesses["naming fit"] < LEAST_LIKE}
        options = [one for one in own.options if id(one) not in guesses or one.observation.span[0][0] not in cells]
        return own.model_copy(update={"options": options})

    return {name: kept(own) for name, own in found.items()} if cells else found


def observe(request: Request, proposal: Proposal) -> Observation:
    """Return a proposal as an observation, with its evidence and its scope."""
    view, spec, candidate, reading = request.view, request.spec, proposal.candidate, proposal.candidate.reading
    document, previous = view.document, proposal.previous
    sections = (request.template.all_sections[name] for name in request.sections.at(document.line_at(candidate.start)))
    parts = {
        name: Part(value=document.read(at), evidence=evidence_for(document, at)) for name, at in candidate.parts.items()
    }
    found = Observation(
        value=candidate.value,
        evidence=_evidence(view, candidate),
        span=candidate.span,
        origin="model" if "quote:" in proposal.signals else "derived" if candidate.source == "sum" else "pattern",
        scope=Scope.usual(request.name, [request.whole.scope, *(section.scope for section in sections)]),
        currency=((reading and reading.currency) or spec.currency or None) if spec.kind.has_currency else None,
        rounding=candidate.scale,
        parts=proposal.cells or parts,
        previous=Part(value=previous.value, evidence=_evidence(view, previous)) if previous else None,
        block=proposal.block,
        neighbourhood=neighbourhood(
            view, *candidate.span[0] if proposal.summands else (candidate.start, candidate.end)
        ),
        reason=proposal.reason,
        filter=proposal.filter,
        doubt=candidate.doubt,
        other_values=list(reading.other_values) if reading else [],
        examples=list(proposal.voters),
    )
    if cells := proposal.cells:
        found.value = {name: cells[name].value if name in cells else None for name in request.whole.columns}
        found.evidence = cells[request.column].evidence
    elif request.learned and request.learned.rewrites and isinstance(found.value, str):
        found.value = " ".join(request.learned.rewrites.get(word.lower(), word) for word in found.value.split())
    return found


def _evidence(view: View, candidate: Candidate) -> list[Evidence]:
    declarations = evidence_for(view.document, candidate.declarations)
    return [
        *evidence_for(view.document, candidate.span),
        *(one.model_copy(update={"role": "scale"}) for one in declarations),
    ]
