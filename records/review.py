"""A field's result once its reviewers' corrections are applied. A decision outlives any new extraction."""

from itertools import pairwise
from typing import Any

from records.coalescing import coalesce_field
from records.conventions import Conventions
from records.corrections import Decision, Entry
from records.observations import Evidence, Finding, Observation, Part
from records.reasons import Reason, because
from records.record import Alternative, Coalesced, FieldResult
from records.refitting import refitted
from records.refitting import type_of as type_of
from records.rows import edited
from records.templates.spec import FieldSpec, Template
from records.types import value_key

_RETYPED = "the field's type changed after its review"


def decision_in(entry: Entry, name: str, spec: FieldSpec) -> Decision | None:
    """Return what the entry decides about a field, also under a former name, in the field's present shape if it fits."""
    said = _as_said(entry, name, spec)
    return said and (refitted(said, spec) or said)


def _as_said(entry: Entry, name: str, spec: FieldSpec) -> Decision | None:
    return next((entry.decisions[known] for known in (name, *spec.renamed_from) if known in entry.decisions), None)


def waivers_in(entries: list[Entry], template: Template) -> dict[str, str]:
    """Return who has waived each check, also under a former name of the check or of its required field."""
    waivers = {name: entry.correction.author.name for entry in entries for name in entry.waives}
    renames = [(old, check.name) for check in template.checks for old in check.renamed_from]
    for name, spec in template.fields.items():
        renames += [(f"required:{old}", f"required:{name}") for old in spec.renamed_from]
    return {new: waivers[old] for old, new in renames if old in waivers} | waivers


def concerns(entry: Entry, name: str, spec: FieldSpec) -> bool:
    return entry.correction.field in (name, *spec.renamed_from) or _as_said(entry, name, spec) is not None


def is_stale(entry: Entry, name: str, spec: FieldSpec) -> bool:
    return not set(entry.stale).isdisjoint((name, *spec.renamed_from))


def reviewed_field(name: str, spec: FieldSpec, finding: Finding, entries: list[Entry], sha256: str) -> Coalesced:
    """`entries` are the record's standing corrections, oldest first."""
    entries = [entry for entry in entries if concerns(entry, name, spec)]
    current = [entry for entry in entries if entry.sha256 == sha256]
    field = _recoalesced(spec, finding, current)
    if not entries:
        return field
    last = entries[-1]
    if last.sha256 != sha256:
        return _set_aside(field, decision_in(last, name, spec), "the document's bytes changed after its review")
    decided = [(entry, decision) for entry in current if (decision := decision_in(entry, name, spec))]
    later = current[current.index(decided[-1][0]) + 1 :] if decided else current
    if decided:
        entry, decision = decided[-1]
        said = _as_said(entry, name, spec) or decision
        if refitted(said, spec) and not any(_rejects(spec, other, decision.value) for other in later):
            field = _decided(spec, field, entry, decision)
            field.result.alternatives[:0] = _overruled(decided)
        if decision.type != type_of(spec):
            field = _set_aside(field, decision if spec.columns else said, _RETYPED)
    for edit in (entry.row_edit for entry in later if entry.row_edit):
        row = refitted(edit.row, spec) if spec.is_list else None
        field = edited(field, edit, row) if row else field
        if not row or row.type != type_of(spec):
            field = _set_aside(field, None if row else edit.row, _RETYPED)
    if is_stale(last, name, spec):
        field.confirmable = False
        field.result = field.result.doubted(
            because(Reason.STALE_REVIEW, "its last correction was made on an older revision of this field")
        )
    return field


def _rejects(spec: FieldSpec, entry: Entry, value: Any) -> bool:
    if entry.rejected is None or value is None:
        return False
    try:
        keys = [value_key(spec, item) for item in (value if isinstance(value, list) else [value])]
        return value_key(spec, entry.rejected) in keys
    except (ArithmeticError, TypeError, AttributeError):  # rejected under another type
        return False


def _recoalesced(spec: FieldSpec, finding: Finding, entries: list[Entry]) -> Coalesced:
    chosen, rivals = list(finding.chosen), list(finding.rivals)
    joined: list[set[str]] = []
    apart: set[str] = set()
    for entry in entries:
        action, scope = entry.correction.action, entry.correction.scope
        named = {one.id for one in chosen + rivals if any(_stands_at(one, places) for places in entry.targets)}
        if action == "reject-candidate":
            reason = f"rejected by {entry.correction.author.name}"
            out = [one.model_copy(update={"reason": reason}) for one in chosen if _rejects(spec, entry, one.value)]
            chosen = [one for one in chosen if not _rejects(spec, entry, one.value)]
            allowed = [one for one in rivals if not any(_rejects(spec, other, one.value) for other in entries)]
            if out and not chosen:
                doubt = because(Reason.REJECTED_CHOICE)
                chosen = [one.model_copy(update={"doubt": doubt}) for one in allowed[: not spec.is_list]]
                finding = finding.model_copy(update={"doubt": doubt})
            rivals = out + [one for one in rivals if one.id not in {taken.id for taken in chosen}]
        elif action == "scope" and scope:
            given = scope.model_dump(exclude_none=True)
            chosen = [
                one.model_copy(update={"scope": one.scope.model_copy(update=given)}) if one.id in named else one
                for one in chosen
            ]
        elif action == "merge":
            chosen += [one for one in rivals if one.id in named]
            rivals = [one for one in rivals if one.id not in named]
            joined.append(named)
            apart -= named
        elif action == "split":
            joined = [ids - named for ids in joined]
            apart |= named
    return coalesce_field(spec, finding.model_copy(update={"chosen": chosen, "rivals": rivals}), joined, apart)


def _stands_at(one: Observation, places: list[Evidence]) -> bool:
    return any(place.overlaps(piece) for place in places for piece in one.evidence if piece.role == "value")


def _decided(spec: FieldSpec, read: Coalesced, entry: Entry, decision: Decision) -> Coalesced:
    author = entry.correction.author
    result = FieldResult.empty("missing", True, entry.correction.reason or f"decided by {author.name}")
    if decision.value == read.value:
        result = read.result.vouched(result.reason).model_copy(update={"confidence": None})
        result.status = "missing"
    elif read.value is not None:
        reading = Alternative(value=read.value, reason="read from the document", evidence=read.result.evidence)
        result.alternatives = [reading]
    result.origin, result.reviewer = "model" if author.kind == "model" else "reviewer", author.name
    result.evidence, result.items = decision.evidence, decision.items
    if decision.value is not None:
        result.status, result.currency = "resolved", result.currency or spec.currency
    if spec.kind.components and isinstance(decision.value, str) and not result.components:
        parts = spec.kind.from_words(spec, decision.value, Conventions()).parts
        result.components = {name: Part(value=decision.value[slice(*place)]) for name, place in parts.items()}
    if author.kind != "person":
        result = result.doubted(because(Reason.NOT_A_PERSON, author.name))
    elif decision.is_unconfirmed:
        result = result.doubted(because(Reason.REREAD_TABLE))
    return Coalesced(value=decision.value, result=result)


def _overruled(decided: list[tuple[Entry, Decision]]) -> list[Alternative]:
    """Return the earlier decisions that differ from the last. An edit of one row builds on the one before it."""
    return [
        Alternative(value=said.value, reason=f"said earlier by {entry.correction.author.name}", evidence=said.evidence)
        for (entry, said), (following, _) in pairwise(decided)
        if said.value != decided[-1][1].value and not following.correction.row_id
    ]


def _set_aside(field: Coalesced, decision: Decision | None, why: str) -> Coalesced:
    field.result, field.confirmable = field.result.doubted(because(Reason.STALE_REVIEW, why)), False
    if decision:
        field.result.alternatives.insert(0, Alternative(value=decision.value, reason=f"a reviewer's value; {why}"))
    return field
