"""Checks across fields, ranges, and values derived from other fields."""

from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from records.reasons import Reason, because
from records.record import CheckResult, Coalesced, FieldResult
from records.row_checks import row_holds
from records.templates.expressions import ROUNDING, ExpressionError, Undefined, evaluate, names_in
from records.templates.spec import Check, FieldSpec, Template


def operands(fields: Mapping[str, FieldSpec], values: Mapping[str, Any], rounding: int = 1) -> dict[str, Any]:
    """Values as expressions see them. `loans.amount` is the list of a column's cells."""
    known: dict[str, Any] = {ROUNDING: Decimal(rounding)}
    for name, field in fields.items():
        known[name] = _operand(field, values.get(name))
        for column, spec in field.columns.items():
            known[f"{name}.{column}"] = [_operand(spec, row.get(column)) for row in values.get(name) or []]
    return known


def fields_in(template: Template, expression: str) -> list[str]:
    names = (name if name in template.fields else name.rpartition(".")[0] for name in names_in(expression))
    return list(dict.fromkeys(names))


def holds(check: Check, known: Mapping[str, Any]) -> bool | None:
    """None where a value that it needs is absent. Raises ExpressionError where the types do not suit."""
    try:
        return bool(evaluate(check.holds, known))
    except Undefined:
        return None


def run_checks(template: Template, fields: Mapping[str, Coalesced]) -> Iterator[tuple[Check, CheckResult]]:
    known = _operands_of(template, fields)
    for check in template.checks:
        try:
            passed, message = holds(check, known), check.message or f"'{check.holds}' does not hold"
        except ExpressionError as error:
            passed, message = False, str(error)
        if passed is not None:
            shown = {name: fields[name].value for name in fields_in(template, check.holds)}
            details: dict[str, Any] = {} if passed else {"message": message, "values": shown}
            yield check, CheckResult(name=check.name, level=check.level, passed=passed, **details)
    for name, spec in template.fields.items():
        for source in spec.row_checks:
            yield from _on_each_row(name, spec, source, fields[name].value or [])


def _on_each_row(name: str, spec: FieldSpec, source: str, rows: list[Any]) -> Iterator[tuple[Check, CheckResult]]:
    """A warning, since the cell that fails has its own doubt, and a reviewer's word on it stands."""
    outcomes = [row_holds(spec, source, row) for row in rows]
    failed = [str(number) for number, held in enumerate(outcomes, 1) if held is False]
    check = Check(name=f"rows:{name}: {source}", holds=name, level="warning")
    if failed or any(outcomes):
        message = f"it does not hold in row {', '.join(failed[:10])}" if failed else ""
        yield check, CheckResult(name=check.name, level=check.level, passed=not failed, message=message)


def range_warnings(name: str, field: FieldSpec, value: Any) -> Iterator[CheckResult]:
    for item in value if isinstance(value, list) else [] if value is None else [value]:
        for column, spec in field.columns.items():
            yield from range_warnings(f"{name}.{column}", spec, item.get(column))
        if field.range:
            low, high, number = field.range.min, field.range.max, Decimal(item)
            below, above = low is not None and number < low, high is not None and number > high
            if below or above:
                message = f"{item} is below the usual {low}" if below else f"{item} is above the usual {high}"
                yield CheckResult(
                    name=f"range:{name}", level="warning", passed=False, message=message, values={name: item}
                )


def derive(template: Template, name: str, fields: Mapping[str, Coalesced]) -> Coalesced | None:
    """By the first of the field's expressions that has a result. Its evidence is that of its inputs."""
    spec, known = template.fields[name], _operands_of(template, fields)
    for expression in spec.derive:
        try:
            value = _as_value(spec, evaluate(expression, known))
        except (Undefined, ExpressionError):
            continue
        inputs = [
            fields[source].result for source in fields_in(template, expression) if fields[source].value is not None
        ]
        if not inputs:
            continue
        result = FieldResult.empty("resolved", True, f"derived as {expression}")
        result = result.doubted(
            None if all(one.accepted for one in inputs) else because(Reason.UNSURE_INPUT, expression)
        )
        result.origin, result.evidence = "derived", [piece for source in inputs for piece in source.evidence]
        result.currency, result.rounding = spec.currency, max(source.rounding for source in inputs)
        return Coalesced(value=value, result=result)
    return None


def _operands_of(template: Template, fields: Mapping[str, Coalesced]) -> dict[str, Any]:
    rounding = max((field.result.rounding for field in fields.values()), default=1)
    return operands(template.fields, {name: field.value for name, field in fields.items()}, rounding)


def _operand(field: FieldSpec, value: Any) -> Any:
    if isinstance(value, list):
        return [_operand(field, item) for item in value]
    return None if value is None else field.kind.to_operand(value)


def _as_value(field: FieldSpec, result: Any) -> Any:
    if isinstance(result, list):
        return [_as_value(field, item) for item in result if item is not None]
    if isinstance(result, Decimal):
        return field.kind.from_number(result)
    return result.isoformat() if isinstance(result, date) else result
