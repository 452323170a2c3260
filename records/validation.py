"""Types, required fields, cardinality and checks decide between validated and review."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from records.checks import derive, fields_in, range_warnings, run_checks
from records.corrections import Entry
from records.duplicates import duplicate_check
from records.lookups.applying import apply_lookups
from records.lookups.table import Table
from records.observations import Extraction
from records.reasons import Reason, because
from records.record import (
    Alternative,
    CheckResult,
    Coalesced,
    DocumentInfo,
    Failure,
    FieldResult,
    Record,
    SpecialistOutcome,
    TemplateInfo,
)
from records.review import waivers_in
from records.templates.schema import values_model
from records.templates.spec import Template


def validate(
    template: Template,
    version: int,
    document: DocumentInfo,
    extraction: Extraction,
    coalesced: Mapping[str, Coalesced],
    entries: list[Entry],
    tables: Mapping[str, Table] | None = None,
    original_of: Callable[[dict[str, Any]], str | None] | None = None,
) -> Record:
    """Return the record that the fields make. The ledger gives it its revision.

    `entries` are the standing corrections on these bytes, and `tables` the loaded lookup tables. `original_of` gives
    the earlier record, if any, that has the business key of some values.
    """
    fields = {name: coalesced[name].model_copy() for name in template.fields}
    _derive_missing(template, fields)
    lookups, checks = apply_lookups(template, tables, fields, entries)
    if lookups:  # what they filled or confirmed may be an input
        _derive_missing(template, fields)
    waivers = waivers_in(entries, template)
    checks += [*_cross_check(template, fields, waivers), *_type_errors(template, fields)]
    for name, spec in template.public_fields.items():
        field = fields[name]
        for warning in range_warnings(name, spec, field.value):
            checks.append(warning)
            if field.result.accepted and not field.result.reviewer and warning.name not in waivers:
                field.result = field.result.doubted(because(Reason.OUT_OF_RANGE, warning.message))
        if spec.required and field.value is None:
            checks.append(CheckResult(name=f"required:{name}", level="error", passed=False, message="it has no value"))
            if not field.result.reviewer:
                field.result = field.result.doubted(field.result.doubt or because(Reason.REQUIRED))
        elif spec.minor and not spec.required and not field.result.accepted:
            _withhold(field)
            field.result = field.result.model_copy(update={"minor": True})
        if lacking := [
            part for part in spec.components if field.result.components and part not in field.result.components
        ]:
            message = f"it has no {' or '.join(lacking)}"
            checks.append(CheckResult(name=f"components:{name}", level="warning", passed=False, message=message))
    if extraction.unread:
        message = "Not everything was read. " + " ".join(extraction.unread)
        checks.append(CheckResult(name="read-whole", level="error", passed=False, message=message))
    public = {name: fields[name] for name in template.public_fields}
    values = {name: field.value for name, field in public.items()}
    if original := original_of(values) if original_of else None:
        checks.append(duplicate_check(original))
    for check in checks:
        check.waived_by = "" if check.passed else waivers.get(check.name, "")
    sure = all(
        f.result.accepted or (template.fields[n].minor and not template.fields[n].required) for n, f in public.items()
    )
    validated = sure and not any(check.blocks for check in checks)
    record = Record(
        document=document,
        template=TemplateInfo(name=template.name, version=version),
        revision=0,
        status="validated" if validated else "needs_review",
        values=values,
        fields={name: field.result for name, field in public.items()},
        checks=checks,
        error=None,
        layout=extraction.layout,
        model=extraction.usage,
        coverage=round(sum(field.value is not None for field in public.values()) / max(1, len(public)), 3),
        specialists=_outcomes(template, extraction, public),
        lookups=lookups,
        duplicate_of=original,
    )
    approved = any(entry.correction.action == "approve" for entry in entries)
    record.audit = validated and not approved and _is_drawn(record.key, template.audit)
    return record


def failed_record(template: Template, version: int, document: DocumentInfo, failure: Failure) -> Record:
    failed = FieldResult.empty("failed", False, "").doubted(because(Reason.FAILED, failure.code))
    return Record(
        document=document,
        template=TemplateInfo(name=template.name, version=version),
        revision=0,
        status="failed",
        values=dict.fromkeys(template.public_fields),
        fields={name: failed.model_copy() for name in template.public_fields},
        checks=[],
        error=failure,
    )


def _derive_missing(template: Template, fields: dict[str, Coalesced]) -> None:
    for name, spec in template.fields.items():
        read = fields[name]
        if not spec.derive or read.result.reviewer or (read.value is not None and read.result.accepted):
            continue
        derived = None if read.result.reason_code is Reason.PAGE_DISAGREES else derive(template, name, fields)
        if derived and (read.value is None or derived.result.accepted):
            if read.value not in (None, derived.value):
                reading = Alternative(value=read.value, reason=read.result.reason, evidence=read.result.evidence)
                derived.result.alternatives = [reading]
            fields[name] = derived


def _cross_check(template: Template, fields: dict[str, Coalesced], waivers: dict[str, str]) -> list[CheckResult]:
    """A check that confirms accepts the figures that it ties together; a failed one of error level doubts them."""
    outcomes = list(run_checks(template, fields))
    for check, outcome in sorted(outcomes, key=lambda pair: not pair[1].passed):
        involved = [fields[name] for name in fields_in(template, check.holds) if fields[name].value is not None]
        circular = any(field.result.origin == "derived" for field in involved)
        for field in (field for field in involved if not field.result.reviewer):
            result = field.result
            confirmable = field.confirmable and not circular and len(involved) > 1
            if outcome.passed and check.confirms and confirmable:
                field.result = result.vouched(f"confirmed by '{check.name}'")
            elif outcome.blocks and check.name not in waivers:
                field.result = result.doubted(because(Reason.CHECK_FAILED, check.name))
        asked_for = (fields[name] for name in fields_in(template, check.holds) if f"present({name})" in check.holds)
        for field in asked_for if outcome.blocks and check.name not in waivers else ():
            if field.value is None and not field.result.reviewer:  # its absence is what fails
                field.result = field.result.doubted(because(Reason.CHECK_FAILED, check.name))
    return [outcome for _, outcome in outcomes]


def _type_errors(template: Template, fields: dict[str, Coalesced]) -> Iterator[CheckResult]:
    try:
        values_model(template).model_validate({name: fields[name].value for name in template.public_fields})
    except ValidationError as error:
        for name in dict.fromkeys(str(detail["loc"][0]) for detail in error.errors()):
            doubt = because(Reason.WRONG_TYPE, template.fields[name].type)
            fields[name].result = fields[name].result.doubted(doubt)
            _withhold(fields[name])
            yield CheckResult(name=f"type:{name}", level="error", passed=False, message=str(doubt))


def _withhold(field: Coalesced) -> None:
    if field.value is not None:
        result = FieldResult.empty("withheld", False, "").doubted(field.result.doubt)
        reading = Alternative(value=field.value, reason=field.result.reason, evidence=field.result.evidence)
        result.alternatives = [reading, *field.result.alternatives]
        field.value, field.result = None, result
    elif field.result.status == "missing":
        field.result = field.result.model_copy(update={"status": "withheld"})


def _outcomes(template: Template, extraction: Extraction, fields: dict[str, Coalesced]) -> dict[str, SpecialistOutcome]:
    outcomes = {}
    for name, specialist in template.team.items():
        if owned := [fields[field] for field in specialist.fields if field in fields]:
            found = [field.value is not None for field in owned]
            failed = any(field.result.status == "failed" for field in owned)
            outcomes[name] = SpecialistOutcome(
                outcome="failed" if failed else "found" if all(found) else "partial" if any(found) else "nothing",
                routing=extraction.routes.get(name, []),
            )
    return outcomes


def _is_drawn(key: str, share: float) -> bool:
    """Random across records, and the same for one record every time."""
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:4]) < share * 2**32
