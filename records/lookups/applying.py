"""A lookup's row fills fields, speaks for the values that it has too, and sends those that differ to review."""

from collections.abc import Iterator, Mapping
from typing import Any

from records.conventions import of_locale
from records.corrections import Entry
from records.lookups.matching import Matcher
from records.lookups.table import Table, cell_value
from records.reasons import Reason, because
from records.record import Alternative, CheckResult, Coalesced, FieldResult, LookupResult
from records.review import concerns, waivers_in
from records.templates.spec import Template
from records.types import value_key

MOST_CANDIDATES = 10


def apply_lookups(
    template: Template, tables: Mapping[str, Table] | None, fields: dict[str, Coalesced], entries: list[Entry]
) -> tuple[dict[str, LookupResult], list[CheckResult]]:
    """Change `fields` by each lookup in turn, and return their results and failed checks.

    Without `tables`, as when a version is qualified, nothing is looked up.
    """
    results, checks = {}, []
    for name, lookup in template.lookups.items():
        applying = _Applying(template, name, fields, entries)
        applying.clear_filled()
        if tables is None or (lookup.if_loaded and lookup.table not in tables):
            continue
        if (table := tables.get(lookup.table)) is None:
            checks.append(applying.fail(f"The table '{lookup.table}' is not loaded. See `fieldlore lookup load`."))
        elif lacking := table.lacks(lookup.columns):
            checks.append(applying.fail(f"The table '{lookup.table}' has no column '{lacking[0]}'."))
        else:
            results[name], failed = applying.match(table)
            checks += failed
    return results, checks


class _Applying:
    def __init__(self, template: Template, name: str, fields: dict[str, Coalesced], entries: list[Entry]) -> None:
        self.name, self.lookup, self.specs, self.fields = name, template.lookups[name], template.fields, fields
        self.conventions, self.unread = of_locale(template.locale), template.looked_up
        self.is_waived = f"lookup:{name}" in waivers_in(entries, template)
        choices = [
            n
            for n, entry in enumerate(entries)
            if (entry.correction.action, entry.correction.lookup) == ("choose-row", name)
        ]
        self.choice = entries[choices[-1]].correction if choices else None
        since = entries[choices[-1] :] if choices else entries
        self.filled = [  # a reviewer's own value stands, unless the row was chosen after it
            field
            for field in self.lookup.fill
            if not (fields[field].result.reviewer and any(concerns(one, field, self.specs[field]) for one in since))
        ]

    def clear_filled(self) -> None:
        for name in self.filled:
            if self.fields[name].result.reviewer or name in self.unread:
                result = FieldResult.empty("missing", True, f"no row of '{self.lookup.table}' gives it")
                self.fields[name] = Coalesced(value=None, result=result)

    def fail(self, message: str) -> CheckResult:
        for field in (
            self.fields[name] for name in self.filled if self.fields[name].value is None and not self.is_waived
        ):
            field.result = field.result.doubted(because(Reason.NO_ROW, self.lookup.table))
            field.result.origin = "derived"
        return CheckResult(name=f"lookup:{self.name}", level="error", passed=False, message=message)

    def match(self, table: Table) -> tuple[LookupResult, list[CheckResult]]:
        lookup, choice = self.lookup, self.choice
        values = {name: self.fields[name].value for name in lookup.compared}
        matcher = Matcher(lookup, table, self.specs, values, self.conventions)
        result = LookupResult(table=table.name, version=table.version, row=None)
        if choice and choice.value is None:
            result.chosen_by = choice.author.name
            return result, []
        if choice and str(choice.value) not in table.entries(lookup.id):
            return result, [self.fail(f"The row {choice.value} that was chosen is no longer in '{table.name}'.")]
        rows = [str(choice.value)] if choice else matcher.rows()
        if len(rows) != 1:
            result.candidates = (rows or matcher.suggestions())[:MOST_CANDIDATES]
            message = f"{len(rows)} rows of '{table.name}' match." if rows else f"No row of '{table.name}' matches."
            return result, [self.fail(message)] if rows or lookup.required else []
        result.row, result.chosen_by = rows[0], choice.author.name if choice else ""
        result.cells = {column: table.cells(lookup.id, result.row, column) for column in lookup.columns}
        result.matched_by = [name for name in lookup.match if matcher.agrees(result.row, name)]
        checks = list(self._differences(matcher, result.row))
        if not checks:
            self._witness(matcher, result, result.row)
        is_sure = len(result.matched_by) > 1 or any(self.fields[name].result.accepted for name in result.matched_by)
        for name in self.filled:
            self._fill(name, result, bool(choice) or is_sure)
        return result, checks

    def _differences(self, matcher: Matcher, row: str) -> Iterator[CheckResult]:
        """A name that differs only fails to match. An empty cell is no difference, except under `verify`."""
        for name, comparison in self.lookup.compared.items():
            field, on_file = self.fields[name], matcher.on_file(row, name)
            must_agree = name in self.lookup.verify or (on_file and not comparison.fuzzy)
            if must_agree and matcher.items(name) and not matcher.agrees(row, name):
                detail = f"row {row} of '{matcher.table.name}' has {' and '.join(on_file) or 'none'}"
                doubt = because(Reason.DIFFERS_FROM_TABLE, detail)
                if not field.result.reviewer:
                    field.result, field.confirmable = field.result.doubted(doubt), False
                check = f"lookup:{self.name}:{name}"
                yield CheckResult(
                    name=check, level="error", passed=False, message=str(doubt), values={name: field.value}
                )

    def _witness(self, matcher: Matcher, result: LookupResult, row: str) -> None:
        """A row settles a doubt about a value's place, unless another of its values speaks against the row.

        Words alone are not enough: a document also names firms that did not send it.
        """
        is_contested = any(
            matcher.items(name) and matcher.on_file(row, name) and name not in result.matched_by
            for name in self.lookup.match
        )
        for name in self.lookup.compared:
            others = set(result.matched_by) - {name}
            is_telling = others or result.chosen_by or not (self.specs[name].kind.is_worded or is_contested)
            field = self.fields[name]
            if is_telling and field.confirmable and not field.result.accepted and matcher.is_equal(row, name):
                field.result = field.result.vouched(f"confirmed by row {row} of '{result.table}'")

    def _fill(self, name: str, found: LookupResult, is_sure: bool) -> None:
        spec, read, cells = self.specs[name], self.fields[name], found.cells[self.lookup.fill[name]]
        if not cells:
            return
        source, values = f"row {found.row} of '{found.table}'", [cell_value(spec, c, self.conventions) for c in cells]
        if None in values:
            doubt = because(Reason.WRONG_TYPE, f"{spec.type} in {source}")
            result = FieldResult.empty("withheld", False, "").doubted(doubt)
            self.fields[name] = Coalesced(value=None, result=result.model_copy(update={"origin": "derived"}))
            return
        value: Any = values if spec.is_list else values[0]
        result = FieldResult.empty("resolved", True, f"from {source}")
        result.origin, result.currency = "derived", spec.currency
        result.evidence = [piece for field in found.matched_by for piece in self.fields[field].result.evidence]
        if not spec.is_list and len({value_key(spec, one) for one in values}) > 1:
            result.alternatives = [Alternative(value=one, reason=f"also in {source}") for one in values[1:]]
            result = result.doubted(because(Reason.DIFFERS_FROM_TABLE, f"{source} has several values"))
        elif not spec.is_list and read.value is not None and value_key(spec, read.value) != value_key(spec, value):
            reading = Alternative(value=read.value, reason="read from the document", evidence=read.result.evidence)
            result.alternatives = [reading]
            result = result.doubted(because(Reason.DIFFERS_FROM_TABLE, f"{source} has {value}"))
        elif not is_sure:
            result = result.doubted(because(Reason.UNSURE_INPUT, source))
        self.fields[name] = Coalesced(value=value, result=result)
