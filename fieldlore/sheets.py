"""Records as sheets: one row for each record, and a sheet for each field of rows. Unsure cells and pages are cited."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from fieldlore.workbooks import Cell, Sheet
from pipeline.changes import Gone
from records.currencies import Currencies
from records.observations import Evidence
from records.record import Record
from records.templates.spec import FieldSpec, Template

_CITATIONS = ["unsure", "pages"]
_OF_RECORDS, _OF_ROWS = ["document", "id", "status", "problems"], ["document", "id"]
_FIELD_PREFIX = "values."  # for a field whose name one of the sheet's own columns has


def sheets_of(template: Template, records: list[Record], gone: Sequence[Gone] = ()) -> list[Sheet]:
    records = sorted(records, key=lambda record: (record.document.name, record.document.id))
    main = _main(template, records)
    for one in gone:
        main.rows.append([Cell(None), Cell(one.id), Cell(one.status), *(Cell(None) for _ in main.columns[3:])])
    return [main, *(_table(template, name, records) for name, spec in template.public_fields.items() if spec.columns)]


def _main(template: Template, records: list[Record]) -> Sheet:
    plain = {name: spec for name, spec in template.public_fields.items() if not spec.columns}
    compared = [name for name in plain if any(name in r.fields and r.fields[name].previous for r in records)]
    sheet = _sheet("records", _OF_RECORDS, plain, compared)
    for record in records:
        currencies, failed = Currencies(template, record), (one for one in record.checks if not one.passed)
        problems = record.error.message if record.error else "; ".join(f"{c.name}: {c.message}" for c in failed)
        row = [Cell(record.document.name), Cell(record.document.id), Cell(record.status), Cell(problems or None)]
        codes = []
        for name, spec in plain.items():
            result, value = record.fields.get(name), record.values.get(name)
            row.append(_cell(record, name, spec, value, result.evidence) if result else Cell(None))
            if spec.kind.has_currency:
                codes.append(currencies.of(spec, result.evidence, result.currency) if result and value else None)
        for name in compared:
            previous = record.fields[name].previous if name in record.fields else None
            row.append(_cell(record, name, plain[name], previous.value, previous.evidence) if previous else Cell(None))
        _add(sheet, row, codes)
    return sheet


def _table(template: Template, name: str, records: list[Record]) -> Sheet:
    columns = template.fields[name].columns
    sheet = _sheet(name, _OF_ROWS, columns)
    for record in records:
        rows, currencies = record.values.get(name), Currencies(template, record)
        for index, row in enumerate(rows if isinstance(rows, list) else []):
            places = next((item.cells for item in record.fields[name].items[index : index + 1]), {})
            cells = [_cell(record, name, spec, row.get(key), places.get(key, [])) for key, spec in columns.items()]
            amounts = ((key, spec) for key, spec in columns.items() if spec.kind.has_currency)
            codes = [currencies.of(spec, places.get(key, [])) if row.get(key) else None for key, spec in amounts]
            _add(sheet, [Cell(record.document.name), Cell(record.document.id), *cells], codes)
    return sheet


def _sheet(title: str, own: list[str], fields: dict[str, FieldSpec], compared: Collection[str] = ()) -> Sheet:
    """The currencies come last, so that a reader that goes by position finds the other columns where they were."""
    taken, headings = {*own, *_CITATIONS}, {}
    for name in fields:
        heading = name
        while heading.lower() in taken or (heading != name and heading in fields):  # Excel and SQL ignore case
            heading = _FIELD_PREFIX + heading
        headings[name] = heading
    specs = {headings[name]: spec for name, spec in fields.items()}
    specs |= {f"{headings[name]} (previous)": fields[name] for name in compared}
    currencies = [f"{headings[name]} (currency)" for name, spec in fields.items() if spec.kind.has_currency]
    return Sheet(title, [*own, *specs, *_CITATIONS, *currencies], specs=specs)


def _add(sheet: Sheet, row: list[Cell], currencies: list[str | None]) -> None:
    named = list(zip(sheet.columns, row, strict=False))
    unsure = ", ".join(name for name, cell in named if cell.doubt)
    pages = "; ".join(f"{name}: p. {cell.pages}" for name, cell in named if cell.pages)
    sheet.rows.append([*row, Cell(unsure or None), Cell(pages or None), *map(Cell, currencies)])


def _cell(record: Record, name: str, spec: FieldSpec, value: Any, evidence: list[Evidence]) -> Cell:
    result = record.fields[name]
    pages = ", ".join(map(str, sorted({piece.page for piece in evidence if piece.page and piece.role == "value"})))
    cell = Cell(value, pages=pages, doubt="" if result.accepted else result.reason or result.status)
    if isinstance(value, list):
        cell.value, cell.items = "; ".join(map(str, value)), value
    elif value is not None and spec.kind.cell_format:
        with suppress(ValueError, TypeError, ArithmeticError):  # read when the field had another type
            cell.value, cell.number_format = spec.kind.to_operand(str(value)), spec.kind.cell_format
    return cell
