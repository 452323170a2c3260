"""Records as XLSX and CSV. Unsure cells are marked, pages are cited, and text never becomes a formula."""

import csv
import re
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

from babel import UnknownLocaleError

from fieldlore.workbooks import Cell, Sheet, write_xlsx
from records.conventions import of_locale
from records.observations import Evidence
from records.record import Record
from records.templates.spec import FieldSpec, Template


def write(path: Path, template: Template, records: list[Record], locale: str | None = None) -> list[Path]:
    """Returns the files written: a CSV holds one sheet, so each table gets a file beside it."""
    ending = path.suffix.lower()
    if ending == ".jsonl":
        path.write_text("".join(record.model_dump_json() + "\n" for record in records), "utf-8")
        return [path]
    sheets = _sheets(template, sorted(records, key=lambda record: (record.document.name, record.document.id)))
    if ending == ".xlsx":
        write_xlsx(path, sheets)
        return [path]
    if ending != ".csv":
        raise ValueError("The file's name must end in .xlsx, .csv or .jsonl.")
    try:
        decimal = of_locale(locale or template.locale).decimal or "."
    except (ValueError, UnknownLocaleError):
        raise ValueError(f"'{locale}' is no locale; write one such as en_GB or sv_SE.") from None
    paths = [
        path,
        *(path.with_name(f"{path.stem}.{re.sub(r'[^A-Za-z0-9_.-]', '_', sheet.name)}.csv") for sheet in sheets[1:]),
    ]
    for sheet, target in zip(sheets, paths, strict=True):
        _write_csv(target, sheet, decimal)
    return paths


def _sheets(template: Template, records: list[Record]) -> list[Sheet]:
    plain = {name: spec for name, spec in template.public_fields.items() if not spec.columns}
    compared = [name for name in plain if any(name in r.fields and r.fields[name].previous for r in records)]
    main = Sheet(
        "records", ["document", "id", "status", "problems", *plain, *(f"{name} (previous)" for name in compared)]
    )
    for record in records:
        problems = (
            [record.error.message]
            if record.error
            else [f"{c.name}: {c.message}" for c in record.checks if not c.passed]
        )
        row = [
            Cell(record.document.name),
            Cell(record.document.id),
            Cell(record.status),
            Cell("; ".join(problems) or None),
        ]
        for name, spec in plain.items():
            row.append(
                _cell(record, name, spec, record.values.get(name), record.fields[name].evidence)
                if name in record.fields
                else Cell(None)
            )
        for name in compared:
            previous = record.fields[name].previous if name in record.fields else None
            row.append(_cell(record, name, plain[name], previous.value, previous.evidence) if previous else Cell(None))
        main.rows.append(row)
    sheets = [main, *(_table(name, spec, records) for name, spec in template.public_fields.items() if spec.columns)]
    for sheet in sheets:
        for row in sheet.rows:
            named = list(zip(sheet.columns, row, strict=True))
            row.append(Cell(", ".join(name for name, cell in named if cell.doubt) or None))
            row.append(Cell("; ".join(f"{name}: p. {cell.pages}" for name, cell in named if cell.pages) or None))
        sheet.columns += ["unsure", "pages"]
    return sheets


def _table(name: str, spec: FieldSpec, records: list[Record]) -> Sheet:
    sheet = Sheet(name, ["document", "id", *spec.columns])
    for record in records:
        rows = record.values.get(name)
        for index, row in enumerate(rows if isinstance(rows, list) else []):
            places = next((item.cells for item in record.fields[name].items[index:]), {})
            cells = [
                _cell(record, name, column, row.get(key), places.get(key, [])) for key, column in spec.columns.items()
            ]
            sheet.rows.append([Cell(record.document.name), Cell(record.document.id), *cells])
    return sheet


def _cell(record: Record, name: str, spec: FieldSpec, value: Any, evidence: list[Evidence]) -> Cell:
    result = record.fields[name]
    pages = ", ".join(map(str, sorted({piece.page for piece in evidence if piece.page and piece.role == "value"})))
    cell = Cell(value, pages=pages, doubt="" if result.accepted else result.reason or result.status)
    if isinstance(value, list):
        cell.value = "; ".join(map(str, value))
    elif value is not None and spec.kind.cell_format:
        with suppress(ValueError, TypeError, ArithmeticError):  # read when the field had another type
            cell.value, cell.number_format = spec.kind.to_operand(str(value)), spec.kind.cell_format
    return cell


def _write_csv(path: Path, sheet: Sheet, decimal: str) -> None:
    """Excel reads a CSV by the machine's locale, and takes it for UTF-8 only with a byte-order mark."""

    def written(value: Any) -> str:
        if isinstance(value, Decimal):
            return f"{value:f}".replace(".", decimal)
        text = "" if value is None else str(value)
        return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text

    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file, delimiter=";" if decimal == "," else ",")
        writer.writerow(map(written, sheet.columns))
        writer.writerows([written(cell.value) for cell in row] for row in sheet.rows)
