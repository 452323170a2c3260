"""Records as XLSX, CSV, Parquet and JSON Lines. Text never becomes a formula, and no reader sees half a file."""

import csv
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

from babel import UnknownLocaleError

from fieldlore.sheets import sheets_of
from fieldlore.workbooks import Sheet, write_xlsx
from pipeline.changes import Gone
from records.conventions import of_locale
from records.record import Record
from records.templates.spec import Template


def write(
    path: Path, template: Template, records: list[Record], locale: str | None = None, gone: Sequence[Gone] = ()
) -> list[Path]:
    """Returns the files written: a CSV or Parquet file holds one sheet, so each table gets a file beside it."""
    ending = path.suffix.lower()
    if ending not in (".xlsx", ".csv", ".parquet", ".jsonl"):
        raise ValueError("The file's name must end in .xlsx, .csv, .parquet or .jsonl.")
    if not path.parent.is_dir():
        raise ValueError(f"There is no folder {path.parent}.")
    if ending == ".jsonl":
        lines = [*(record.model_dump_json() for record in records), *map(_line_of, gone)]
        with _replacing(path) as draft:
            draft.write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return [path]
    sheets = sheets_of(template, records, gone)
    if ending == ".xlsx":
        with _replacing(path) as draft:
            write_xlsx(draft, sheets)
        return [path]
    names = (re.sub(r"[^A-Za-z0-9_.-]", "_", sheet.name) for sheet in sheets[1:])
    paths = [path, *(path.with_name(f"{path.stem}.{name}{ending}") for name in names)]
    for sheet, target in reversed(list(zip(sheets, paths, strict=True))):  # an importer waits for the main file
        with _replacing(target) as draft:
            if ending == ".csv":
                write_csv(draft, sheet, _decimal_mark(locale or template.locale))
            else:
                from fieldlore.parquet import write_parquet

                write_parquet(draft, sheet)
    return paths


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    draft = path.with_name(f".{path.name}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _line_of(one: Gone) -> str:
    return json.dumps({"document": {"id": one.id}, "key": one.key, "revision": one.revision, "status": one.status})


def _decimal_mark(locale: str | None) -> str:
    try:
        return of_locale(locale).decimal or "."
    except (ValueError, UnknownLocaleError):
        raise ValueError(f"'{locale}' is no locale; write one such as en_GB or sv_SE.") from None


def write_csv(path: Path, sheet: Sheet, decimal: str) -> None:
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
