"""One table's columns, headers, rows, wrapped cells and subtotals."""

import re

from documents.layout.shapes import digits_of, is_figure
from documents.model import Cell, Column, Document, Row, Table
from documents.raw import Word

LONGEST_SUM = 60  # rows


def overlap(a: Cell | Column | Word, b: Cell | Column) -> float:
    """Negative where there is a gap."""
    return (a.right if a.right < b.right else b.right) - (a.left if a.left > b.left else b.left)


def build_table(document: Document, header: list[int], body: list[int], continuing: set[int] | None) -> Table:
    """`continuing` names the wrapped lines where the format states them, and is None where layout must tell."""
    columns = _columns(document, body, header if continuing is not None else [])
    if not columns:
        return Table([], header, [])
    for index in header:
        for cell in document.lines[index].cells:
            _add_header(document, cell, columns)
    table = Table(columns, header, [])
    under = document.text_of(document.lines[header[-1]].cells[0]) if header else ""
    under, pending = under if re.search(r"[^\W\d]", under) else "", None
    for index in body:
        line = document.lines[index]
        if table.rows and (index in continuing if continuing is not None else _wraps(document, table.rows[-1], index)):
            _extend(document, table.rows[-1], index)
        elif len(line.cells) == 1 and continuing is None and not is_figure(document.text_of(line)):
            under, pending = (under, document.text_of(line))[not _is_wrapped_label(document, index)], index
        else:
            row = Row([], document.pages[line.page].number, "", {}, under)
            if pending == index - 1 and _is_wrapped_label(document, index - 1):
                _extend(document, row, index - 1)
            _extend(document, row, index)
            table.rows.append(row)
    _mark_subtotals(document, table)
    return table


def _columns(document: Document, body: list[int], header: list[int]) -> list[Column]:
    """The fullest lines set the columns, so that a long label cannot join two of them."""
    columns: list[Column] = []
    lines = [document.lines[index] for index in body + header]
    lines = [line for line in lines if len(line.cells) > 1 or is_figure(document.text_of(line))]
    for line in sorted(lines, key=lambda line: -len(line.cells)):
        for cell in line.cells:
            touched = [column for column in columns if overlap(cell, column) > 0]
            if not touched:
                columns.append(Column(cell.left, cell.right))
            elif len(touched) == 1:
                touched[0].left, touched[0].right = min(touched[0].left, cell.left), max(touched[0].right, cell.right)
    columns.sort(key=lambda column: column.left)
    for index in body if columns else []:
        for cell in document.lines[index].cells:
            touching = [number for number, column in enumerate(columns) if overlap(cell, column) > 0]
            touching = touching or [_nearest(cell, columns)]
            cell.column = touching[-1 if is_figure(document.text_of(cell)) else 0]
    return columns


def _nearest(thing: Cell | Word, columns: list[Column]) -> int:
    return max(range(len(columns)), key=lambda number: overlap(thing, columns[number]))


def _add_header(document: Document, cell: Cell, columns: list[Column]) -> None:
    words = document.words[document.word_at(cell.start) : document.word_at(cell.end - 1) + 1]
    touched = [column for column in columns if overlap(cell, column) > 0]
    if len(touched) > 1 and len(words) >= len(touched):  # neighbouring headers that ran together
        shares = [(touched[_nearest(word, touched)], word.text) for word in words]
    else:
        nearest = columns[_nearest(cell, columns)]
        close = overlap(cell, nearest) > -2.5 * words[0].height
        shares = [(column, document.text_of(cell)) for column in touched or ([nearest] if close else [])]
    for column, text in shares:
        column.header = f"{column.header} {text}".strip()


def _is_wrapped_label(document: Document, index: int) -> bool:
    """A line whose words run on into the label of the next."""
    if index + 1 == len(document.lines) or document.lines[index].kind != "text":
        return False
    line, after = document.lines[index : index + 2]
    text = document.text_of(after.cells[0])
    close = after.page == line.page and after.top - line.bottom < 0.85 * line.size
    return close and len(after.cells) > 1 and (text[0].islower() or is_figure(text))


def _wraps(document: Document, row: Row, index: int) -> bool:
    line, last = document.lines[index], document.lines[row.lines[-1]]
    texts = [document.text_of(cell) for cell in line.cells]
    if row.lines[-1] != index - 1 or line.page != last.page or line.top - last.bottom > 0.85 * line.size:
        return False
    if line.kind != "text" or any(map(is_figure, texts)) or len(texts) >= len(row.cells):
        return False
    return bool(line.cells[0].column) or texts[0][0].islower() or texts[0][0] == "("


def _extend(document: Document, row: Row, index: int) -> None:
    row.lines.append(index)
    for cell in document.lines[index].cells:
        column = cell.column or 0
        row.cells[column] = (*row.cells.get(column, ()), (cell.start, cell.end))
    first = document.read(row.cells[min(row.cells)])
    row.label = "" if is_figure(first) else first


def _mark_subtotals(document: Document, table: Table) -> None:
    """A row is a subtotal when it adds up the rows above it, or has figures and no label."""
    history: dict[int, list[int]] = {}
    labelled = sum(bool(row.label) for row in table.rows) > len(table.rows) / 3
    for row in table.rows:
        texts = {column: document.read(span) for column, span in row.cells.items()}
        figures = {column: digits_of(text) for column, text in texts.items() if is_figure(text)}
        sums = [_adds_up(history.get(column, []), value) for column, value in figures.items() if abs(value) > 99]
        row.subtotal = bool(figures) and ((labelled and not row.label) or sum(sums) > len(sums) / 2)
        for column, value in figures.items() if not row.subtotal else ():
            history.setdefault(column, []).append(value)


def _adds_up(above: list[int], value: int) -> bool:
    total = filled = 0
    for figure in reversed(above[-LONGEST_SUM:]):
        total, filled = total + figure, filled + bool(figure)
        if filled > 1 and abs(total - value) <= (2 if abs(value) > 9_999 else 0):
            return True
    return False
