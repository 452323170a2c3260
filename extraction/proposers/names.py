"""Proposes the named things of running text, each with the signals that a template weighs."""

from collections.abc import Iterator

from extraction.proposers.base import Proposal, Proposer, Request
from extraction.proposers.entities.finding import Entity, entities_in
from extraction.view import Candidate
from records.reasons import Reason, because
from records.templates.entities import COUNTRY, NAME, Entities, Signal

_AGAINST: dict[Signal, str] = {
    "deny-list": "'{}' is on the deny list",
    "other-kind": "'{}' makes it something else",
    "generic-name": "'{}' is no proper name",
    "other-thing": "'{}' makes it something else",
}


class EntityProposer(Proposer):
    turn = 10

    def __init__(self) -> None:
        self._found: dict[str, list[Entity]] = {}

    def propose(self, request: Request) -> Iterator[Proposal]:
        if spec := request.whole.entities:
            if request.name not in self._found:
                self._found[request.name] = entities_in(request.view, request.whole)
            for entity in self._found[request.name]:
                is_known = bool(entity.kind or entity.signals.keys() & {"deny-list", "other-kind"})
                if is_known or request.learned:  # only examples can speak for a name of which nothing is known
                    yield _proposal(spec, entity, is_known)


def _proposal(spec: Entities, entity: Entity, is_known: bool) -> Proposal:
    first = entity.mentions[0]
    in_favour = ", ".join(f"{name} '{text}'" for name, text in entity.signals.items() if spec.weight(name) > 0)
    proposal = Proposal(
        Candidate(((first.start, first.end),), entity.cells[NAME].value, source="name"),
        "; ".join([in_favour or "nothing speaks for it", *entity.merges]) * is_known,
        {f"signal:{name}": 1 for name in ("base", *entity.signals)},
        because(Reason.INFERRED_CELL, COUNTRY) if "inferred-country" in entity.signals else None,
        filter="threshold",
        cells=entity.cells,
    )
    against = next((name for name in _AGAINST if name in entity.signals), None)
    if against and (in_favour or against != "other-thing"):
        proposal.filter, proposal.against = against, _AGAINST[against].format(entity.signals[against])
    elif entity.lacks_city:
        proposal.filter, proposal.excluded = "missing-city", "the template demands a city in its country"
    return proposal
