"""ODS. A cell holds its value beside the text that it shows, which gives the currency or the unit."""

import re
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from documents.options import Limits
from documents.raw import RawPage
from documents.reader import File
from documents.readers.opendocument import Styles, check_unencrypted, remove_unseen
from documents.readers.package import Package, attribute, local_name
from documents.readers.sheets.display import iso, shown
from documents.readers.sheets.grid import BYTES_PER_CELL, NO_RESULT, Area, Sheet, sheet_pages
from documents.typography import WHITE, blends_in, colour_of

_AROUND_FIGURE = re.compile(r"(\D*)(\d(?:[\d.,'’\s]*\d)?)(\D*)")
_ROWS, _COLUMNS = 2**20, 2**14  # of a sheet, to which empty cells are repeated


def read_ods(file: File) -> Iterator[RawPage]:
    check_unencrypted(package := Package(file))
    content = package.tree("content.xml")
    styles = Styles(package, content)
    tables = (one for one in content.iterfind("{*}body/*/{*}table") if styles.of(one).get("display") != "false")
    return sheet_pages(file, (_sheet(table, styles, file.options.limits) for table in tables))


def _sheet(table: Any, styles: Styles, limits: Limits) -> Sheet:
    columns = [one for _, span, one in _numbered(table.iter("{*}table-column"), "columns", _COLUMNS) for _ in span]
    rows = [(span, one) for _, span, one in _numbered(table.iter("{*}table-row"), "rows", _ROWS)]
    has_other_fills = table.find("{*}conditional-formats") is not None

    merged: list[Area] = []

    def cells() -> Iterator[tuple[int, int, str]]:
        for span, row in ((span, row) for span, row in rows if not _is_hidden(row)):
            texts = []
            for first, across, cell in _numbered(row.iterchildren("{*}*"), "columns", _COLUMNS):
                usual = attribute(columns[first], "default-cell-style-name") if first < len(columns) else ""
                style = styles.named("table-cell", attribute(cell, "style-name") or usual)
                if local_name(cell) == "table-cell" and (text := _shown(cell, style, styles, has_other_fills)):
                    texts += [(column, text) for column in across]
                    down, wide = (int(attribute(cell, f"number-{unit}-spanned") or 1) for unit in ("rows", "columns"))
                    merged.extend([(span.start, span.start + down, first, first + wide)] if down * wide > 1 else [])
            limits.check_unpacked(len(span) * len(texts) * BYTES_PER_CELL)
            yield from ((number, column, text) for number in (span if texts else ()) for column, text in texts)

    hidden_rows = {number for span, row in rows if _is_hidden(row) for number in span}
    return Sheet(
        attribute(table, "name"), cells(), hidden_rows, {n for n, one in enumerate(columns) if _is_hidden(one)}, merged
    )


def _numbered(elements: Iterator[Any], unit: str, most: int) -> Iterator[tuple[int, range, Any]]:
    start = 0
    for element in elements:
        end = min(most, start + int(attribute(element, f"number-{unit}-repeated") or 1))
        yield start, range(start, end), element
        start = end


def _is_hidden(element: Any) -> bool:
    return attribute(element, "visibility") in ("collapse", "filter")


def _shown(cell: Any, style: dict[str, str], styles: Styles, has_other_fills: bool) -> str:
    stated = {name.rpartition("}")[2]: value for name, value in reversed(cell.attrib.items())}
    kind, paragraphs = stated.get("value-type"), cell.findall("{*}p")
    paper = colour_of(style.get("background-color", "")) or WHITE
    if not has_other_fills and blends_in(colour_of(style.get("color", "")), paper):
        return ""
    if "formula" in stated and not paragraphs and "value" not in stated and kind not in ("date", "string"):
        return NO_RESULT
    text = "\n".join(remove_unseen(paragraph, styles, style) for paragraph in paragraphs)
    if (paragraphs and not text.strip()) or (not paragraphs and styles.is_cancelled(style)):
        return ""
    if kind == "date":
        moment = datetime.fromisoformat(stated["date-value"]).replace(tzinfo=None)
        return iso(moment) if ":" in text or not text else moment.date().isoformat()
    parts = _AROUND_FIGURE.fullmatch(text)
    if kind not in ("float", "percentage", "currency") or (text and not parts):
        return text or stated.get("string-value", "")
    before, figure, after = (re.sub(r'[-−()"]', "", part) for part in parts.groups()) if parts else ("", "", "")
    value, details = float(stated["value"]), styles.named("number", style.get("data-style-name", ""))
    places = "General" if "decimal-places" not in details else "0." + "0" * int(details["decimal-places"])
    if factor := details.get("display-factor"):
        places = "0" + "," * (len(factor.partition(".")[0]) // 3)
    elif figure.isdigit() and figure.startswith("0"):
        places = "0" * len(figure)
    if kind == "currency" and (currency := stated.get("currency")):
        before, after = "", f" {currency}"
    return shown(value, f"{places}%" if kind == "percentage" else f'"{before}"{places}"{after}"')
