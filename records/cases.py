"""The documents of one case, as one extraction whose evidence names each document.

Each document leaves a statement about each field. A large case quotes only a few of those that say the same, so that
neither its record nor the work of adding a document grows with it.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from records.corrections import Entry
from records.observations import Evidence, Extraction, Finding, Observation, Scope
from records.reasons import Reason, because
from records.record import Record
from records.review import concerns
from records.templates.spec import FieldSpec, Template

QUOTED_WHOLE = 20  # a case of up to this many documents quotes them all
MOST_WITNESSES = 3  # in a larger one, the documents quoted for the same reading
MOST_READINGS = 10  # the differing readings shown of a single value, which is in conflict long before that
MOST_RIVALS = 20
_STATED, _GUESSED, _SILENT = "012"  # a claim's first character, so that what matters most sorts first


class Statement(NamedTuple):
    """What one document says about one field. Documents that say the same have the same `claim`."""

    claim: str
    finding: Finding


@dataclass
class Member:
    """All that a case needs of one of its documents."""

    statements: dict[str, Statement]
    unread: list[str]


def member_of(template: Template, record: Record, extraction: Extraction | None, entries: list[Entry]) -> Member:
    """`entries` are the record's standing corrections."""
    statements = {}
    for name, spec in template.fields.items():
        finding = extraction.findings.get(name, Finding()) if extraction else Finding()
        if name in record.fields and any(concerns(entry, name, spec) for entry in entries):
            finding = _as_reviewed(name, spec, record)
        document = record.document.id
        chosen, rivals = ([_in_document(one, document) for one in found] for found in (finding.chosen, finding.rivals))
        finding = finding.model_copy(update={"chosen": chosen, "rivals": rivals})
        statements[name] = Statement(_claim(spec, finding, document), finding)
    failure = [f"{record.document.name}: {record.error.message}"] if record.error else []
    return Member(statements, [*failure, *(extraction.unread if extraction else [])])


def combine(spec: FieldSpec, statements: Iterable[Statement], is_large: bool) -> Finding:
    """One field of a case. `statements` come in the order of their claims, and are read only as far as needed."""
    findings, claims, is_cut = [], set[str](), False
    for claim, finding in statements:
        claims.add(claim)
        if is_large and not spec.is_list and len(claims) > MOST_READINGS:
            is_cut = claim.startswith(_STATED)
            break
        findings.append(finding)
    whole = _together(findings)
    if is_large:
        whole.chosen, whole.rivals = _few_of_each(spec, whole.chosen), whole.rivals[:MOST_RIVALS]
    if is_cut:  # or else rejecting those that are shown would leave the last one accepted
        whole.doubt = because(Reason.CONFLICT, f"more than {MOST_READINGS}")
    return whole


def _together(findings: list[Finding]) -> Finding:
    """What one document states surely outweighs another's guess."""
    found = [one for finding in findings for one in finding.chosen]
    any_sure = any(not one.doubt for one in found)
    guesses = [one for one in found if any_sure and _is_guess(one)]
    silent = [] if found else findings
    return Finding(
        chosen=[one for one in found if not (any_sure and _is_guess(one))],
        rivals=[*guesses, *(one for finding in findings for one in finding.rivals)],
        doubt=next((finding.doubt for finding in silent if finding.doubt), None),
        unreadable=any(finding.unreadable for finding in silent),
        failure=next((finding.failure for finding in silent if finding.failure), None),
    )


def _is_guess(one: Observation) -> bool:
    return bool(one.doubt) and one.scope.role is None


def _reading(one: Observation) -> str:
    return repr((one.value, one.currency, one.scope, one.occurrence, bool(one.doubt), one.other_values))


def _may_merge(one: Observation) -> bool:
    return None not in (one.scope.entity, one.scope.role, one.scope.period)


def _claim(spec: FieldSpec, finding: Finding, document: str) -> str:
    kind = _SILENT if not finding.chosen else _GUESSED if all(map(_is_guess, finding.chosen)) else _STATED
    silence = (bool(finding.doubt), finding.unreadable, bool(finding.failure))
    said = sorted(set(map(_reading, finding.chosen))) or silence
    stays_apart = spec.is_list and any(not (spec.coalesce.enabled and _may_merge(one)) for one in finding.chosen)
    return kind + hashlib.sha256(repr((said, document if stays_apart else "")).encode()).hexdigest()[:24]


def _few_of_each(spec: FieldSpec, observations: list[Observation]) -> list[Observation]:
    """Lists that differ may still share an item, which every document would otherwise be quoted for."""
    seen, kept = Counter[str](), []
    for one in observations:
        seen[reading := _reading(one)] += 1
        if seen[reading] <= QUOTED_WHOLE or one.block or not (spec.coalesce.enabled and _may_merge(one)):
            kept.append(one)
    return kept


def _as_reviewed(name: str, spec: FieldSpec, record: Record) -> Finding:
    result, value = record.fields[name], record.values[name]
    doubt = result.doubt
    values = [] if value is None else value if isinstance(value, list) else [value]
    chosen = [
        Observation(
            value=item,
            evidence=result.items[index].evidence if len(result.items) == len(values) else result.evidence,
            origin=result.origin or "reviewer",
            scope=Scope.usual(name, [spec.scope]),
            currency=result.currency,
            parts=result.components,
            occurrence=values[:index].count(item),
            reason=result.reason,
            doubt=doubt,
        )
        for index, item in enumerate(values)
    ]
    return Finding(chosen=chosen, doubt=doubt)


def _in_document(one: Observation, document: str) -> Observation:
    def named(evidence: list[Evidence]) -> list[Evidence]:
        return [piece.model_copy(update={"document": document}) for piece in evidence]

    parts = {name: part.model_copy(update={"evidence": named(part.evidence)}) for name, part in one.parts.items()}
    return one.model_copy(
        update={"evidence": named(one.evidence), "parts": parts, "block": one.block and f"{document} {one.block}"}
    )
