"""Finds the series in tables: a column, the part of it in the rows that a question picks out, and a row."""

from collections.abc import Callable, Iterator

from documents.model import Range
from documents.tables.model import Cell, Row, Table
from extraction.lists.passages import Passages
from extraction.lists.series import Context, Series, trimmed

LEAST_MATCH = 0.85  # of a cell's word with a question's, for the question to pick its row out
MOST_PICKS = 6  # ways to pick rows, for each table

Matches = Callable[[str], frozenset[str]]  # gives the question's words that a text has


def table_series(passages: Passages, table: Table, matches: Matches) -> Iterator[Series]:
    rows = table.items
    if not rows or not (first := next(iter(rows[0].cells.values()), None)):
        return
    start = min(cell.span[0][0] for cell in (first, *filter(None, table.heads)))
    lead = passages.text[slice(*passages.sentence_at(max(0, start - 2)))][-200:]
    titles, headers = tuple(passages.headings_at(start)), " ".join(column.header for column in table.columns)
    picks = _picks(rows, matches)
    for number, column in enumerate(table.columns):
        signals = {"first column": float(number == 0), "no header": float(not column.header)}
        if items := _cells(passages, rows, number):
            context = Context(column.header, f"{lead} {table.title} {headers}", titles)
            yield Series(
                "column", items, [context], signals | {"other rows picked": any(at != number for at, _, _ in picks)}
            )
        for at, said, picked in picks:
            if at != number and (items := _cells(passages, picked, number)):
                context = Context(f"{column.header} {said}", f"{lead} {table.title} {headers}", titles)
                yield Series("column", items, [context], signals | {"picked": 1})
    for row in [row for at, _, picked in picks if at == 0 and len(picked) == 1 for row in picked if len(row.cells) > 2]:
        items = [_place(passages, cell) for at, cell in row.cells.items() if at]
        yield Series("row", items, [Context(row.cells[0].text, f"{lead} {headers}", titles)])


def _picks(rows: list[Row], matches: Matches) -> list[tuple[int, str, list[Row]]]:
    """Return each column and question words that some rows have there and others lack, with those rows."""
    found: dict[tuple[int, frozenset[str]], list[Row]] = {}
    for row in rows:
        for at, cell in [*row.cells.items(), *([(-1, row.under)] if row.under else [])]:
            if words := matches(cell.text):
                found.setdefault((at, words), []).append(row)
    ordered = sorted(found.items(), key=lambda pair: -len(pair[0][1]))[:MOST_PICKS]
    return [(at, " ".join(sorted(words)), own) for (at, words), own in ordered if len(own) < len(rows)]


def _cells(passages: Passages, rows: list[Row], number: int) -> list[Range]:
    places = (_place(passages, row.cells[number]) for row in rows if number in row.cells)
    return [(start, end) for start, end in places if any(map(str.isalnum, passages.text[start:end]))]


def _place(passages: Passages, cell: Cell) -> Range:
    return trimmed(passages.text, cell.lines[0][0][0], cell.lines[0][-1][1])
