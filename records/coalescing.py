"""A field's observations become one result. Conflicts stay visible."""

from collections.abc import Collection
from typing import Any

from records.merging import Cluster, cluster, confirmations, why_apart
from records.observations import Evidence, Finding, Observation
from records.reasons import Doubt, Reason, because
from records.record import Alternative, Coalesced, FieldResult, Item, Source, UnsureCell
from records.templates.spec import FieldSpec


def coalesce_field(
    spec: FieldSpec, finding: Finding, joined: Collection[set[str]] = (), apart: Collection[str] = ()
) -> Coalesced:
    rivals = [_alternative(rival, rival.reason) for rival in finding.rivals]
    if finding.failure:
        result = FieldResult.empty("failed", False, "").doubted(because(Reason.FAILED, finding.failure))
        result.alternatives = [*(_alternative(one, str(one.doubt or one.reason)) for one in finding.chosen), *rivals]
        return Coalesced(value=None, result=result)
    clusters = cluster(spec, finding.chosen, joined, apart)
    if not clusters:
        result = FieldResult.empty(
            "withheld" if finding.unreadable else "missing", True, "the document does not state it"
        )
        result = result.doubted(finding.doubt)
        result.alternatives, result.confidence = rivals, finding.confidence
        return Coalesced(value=None, result=result)
    if not spec.is_list:
        clusters.sort(
            key=lambda known: (bool(_doubt(known)), -(known.best.confidence or 0), -confirmations(known.members))
        )
    taken, conflicting = (clusters, []) if spec.is_list else (clusters[:1], clusters[1:])
    best = taken[0].best
    doubt = finding.doubt or next(filter(None, map(_doubt, taken)), None)
    if conflicting:
        doubt = because(Reason.CONFLICT, len(clusters))
    conflicts = [_alternative(other.best, why_apart(spec, best, other.best)) for other in conflicting]
    readings = [
        Alternative(value=value, reason=str(best.doubt or ""), evidence=best.evidence) for value in best.other_values
    ]
    confidences = [known.best.confidence for known in taken if known.best.confidence is not None]
    result = FieldResult(
        status="conflict" if conflicting else "resolved",
        accepted=not doubt,
        confidence=min(confidences, default=None),
        origin=best.origin,
        evidence=[piece for known in taken for piece in _evidence(spec, known)],
        alternatives=[*(conflicts if "conflicts" in spec.coalesce.preserve else []), *readings, *rivals],
        reason=str(doubt or best.reason),
        reason_code=doubt and doubt.code,
        currency=best.currency,
        rounding=max(known.best.rounding for known in taken),
        previous=best.previous,
        merges=[reason for known in clusters for reason in known.reasons],
        confirmations=confirmations(taken[0].members),
        neighbourhood=best.neighbourhood,
        signals=best.signals,
        examples=best.examples,
    )
    if "source-values" in spec.coalesce.preserve:
        result.observations = [_source(member) for known in clusters for member in known.members]
    if spec.is_list:
        result.items = [_item(spec, known) for known in taken]
    elif spec.kind.components:
        result.components = {name: part for name, part in best.parts.items() if name in (spec.components or best.parts)}
    value: Any = [known.best.value for known in taken] if spec.is_list else best.value
    misread = any(
        known.best.other_values or known.best.currency != (spec.currency or known.best.currency) for known in taken
    )
    misread = misread or any(item.unsure_cells for item in result.items)  # a sum says nothing of the other cells
    misread = misread or result.reason_code is Reason.PAGE_DISAGREES
    return Coalesced(value=value, result=result, confirmable=bool(doubt) and not conflicting and not misread)


def _doubt(known: Cluster) -> Doubt | None:
    """One sure mention settles it."""
    return known.best.doubt if all(member.doubt for member in known.members) or known.best.block else None


def _evidence(spec: FieldSpec, known: Cluster) -> list[Evidence]:
    sources = [known.best, *(known.members if "evidence" in spec.coalesce.preserve else [])]
    return list({piece.identity: piece for source in sources for piece in source.evidence}.values())


def _item(spec: FieldSpec, known: Cluster) -> Item:
    cells = {name: part.evidence for name, part in known.best.parts.items() if part.evidence}
    item = Item(id=known.best.id, evidence=_evidence(spec, known), confidence=known.best.confidence, cells=cells)
    for name, part in known.best.parts.items():
        item.cell_confidence |= {} if part.confidence is None else {name: part.confidence}
        item.unsure_cells |= (
            {name: UnsureCell(reason_code=part.doubt.code, reason=str(part.doubt))} if part.doubt else {}
        )
    if spec.entities:
        item.reason, item.signals = known.best.reason, known.best.signals
    return item


def _source(one: Observation) -> Source:
    return Source(id=one.id, text=one.text, scope=one.scope, evidence=one.evidence)


def _alternative(one: Observation, reason: str) -> Alternative:
    return Alternative(
        value=one.value,
        reason=reason,
        evidence=one.evidence,
        currency=one.currency,
        id=one.id,
        scope=one.scope,
        cells={name: part.evidence for name, part in one.parts.items() if isinstance(one.value, dict)},
        filter=one.filter,
    )
