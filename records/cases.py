"""The documents of one case, as one extraction whose evidence names each document."""

from dataclasses import dataclass

from records.corrections import Entry
from records.observations import Evidence, Extraction, Finding, Observation, Scope
from records.record import Record
from records.review import concerns
from records.templates.spec import FieldSpec, Template


@dataclass
class Member:
    record: Record
    extraction: Extraction | None
    entries: list[Entry]


def combine(template: Template, members: list[Member]) -> Extraction:
    unread = [
        f"{member.record.document.name}: {member.record.error.message}" for member in members if member.record.error
    ]
    unread += [note for member in members if member.extraction for note in member.extraction.unread]
    findings = {
        name: _together([_finding(name, spec, member) for member in members]) for name, spec in template.fields.items()
    }
    return Extraction(findings=findings, unread=unread)


def _together(findings: list[Finding]) -> Finding:
    """What one document states surely outweighs another's guess."""
    chosen = [one for finding in findings for one in finding.chosen]
    sure = [one for one in chosen if not one.doubt]
    guesses = [one for one in chosen if sure and one.doubt and one.scope.role is None]
    silent = [] if chosen else findings
    return Finding(
        chosen=[one for one in chosen if one not in guesses],
        rivals=[*guesses, *(one for finding in findings for one in finding.rivals)],
        doubt=next((finding.doubt for finding in silent if finding.doubt), None),
        unreadable=any(finding.unreadable for finding in silent),
        failure=next((finding.failure for finding in silent if finding.failure), None),
    )


def _finding(name: str, spec: FieldSpec, member: Member) -> Finding:
    finding = member.extraction.findings.get(name, Finding()) if member.extraction else Finding()
    if name in member.record.fields and any(concerns(entry, name, spec) for entry in member.entries):
        finding = _as_reviewed(name, spec, member.record)
    document = member.record.document.id
    chosen, rivals = ([_in_document(one, document) for one in found] for found in (finding.chosen, finding.rivals))
    return finding.model_copy(update={"chosen": chosen, "rivals": rivals})


def _as_reviewed(name: str, spec: FieldSpec, record: Record) -> Finding:
    result, value = record.fields[name], record.values[name]
    doubt = None if result.accepted else result.reason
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
