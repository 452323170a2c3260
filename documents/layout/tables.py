"""Runs of aligned lines, which tell a single value its header and its row's label.

Whole tables, with their rulings and the roles of their rows, are found in `documents/tables/`.
"""

from dataclasses import dataclass, field

from documents.layout.grid import build_table, overlap
from documents.layout.shapes import is_figure, is_period
from documents.model import Cell, Document, Table

PROSE_WORDS = 11
DEEPEST_HEADER = 4


@dataclass
class _Run:
    lines: list[int] = field(default_factory=list)
    figures: list[Cell] = field(default_factory=list)  # of the latest rows
    first_figures: int | None = None


def find_tables(document: Document) -> None:
    for run in _runs(document):
        header, body = _split_header(document, run)
        if sum(len(document.lines[index].cells) > 1 for index in header + body) < 2 and run.first_figures is None:
            continue
        continuing = {index for index in body if document.lines[index].continues}
        stated = document.lines[run.lines[0]].markup is not None
        table = build_table(document, header, body, continuing if stated else None)
        if not table.rows:
            continue
        if not stated and not any(column.header for column in table.columns[1:]):
            _inherit_headers(document, table)
        for index in header:
            document.lines[index].table = len(document.tables)
        for number, row in enumerate(table.rows):
            for index in row.lines:
                document.lines[index].table, document.lines[index].row = len(document.tables), number
        document.tables.append(table)


def _runs(document: Document) -> list[_Run]:
    """Stretches of aligned lines. Subheadings and page breaks do not end one; prose or another header does."""
    runs: list[_Run] = []
    run, loose, stated = _Run(), list[int](), None
    for index, line in enumerate(document.lines):
        texts = [document.text_of(cell) for cell in line.cells]
        figures = [cell for cell, text in zip(line.cells, texts, strict=True) if is_figure(text)]
        if line.kind == "furniture" and (run.lines or figures or len(texts) < 3):
            continue
        owner = None if line.markup is None else (line.page, line.markup)
        if owner != stated:
            run, loose, stated = _Run(), [], owner
        if owner is None:
            if len(texts) == 1 and not (run.lines and (is_period(texts[0]) or _any_overlap(figures, run.figures))):
                loose.append(index)
                if len(texts[0].split()) >= PROSE_WORDS or len(loose) > (
                    5 if run.figures or _is_dated(document, run) else 1
                ):
                    run, loose = _Run(), []
                continue
            if not figures and not _is_titled(document, index, loose) and _repeats_header(document, run, index):
                loose = []
                continue
            if _opens_another(document, run, index, figures, loose):
                run, loose = _Run(), loose[-1:] if figures else []
        if not run.lines:
            runs.append(run)
            loose = loose[-1:] if figures else []
        run.lines += [*loose, index]
        loose = []
        if figures:
            run.figures = run.figures[-20:] + figures
            run.first_figures = index if run.first_figures is None else run.first_figures
    return runs


def _is_dated(document: Document, run: _Run) -> bool:
    """Whether it is, so far, only a header that names periods."""
    cells = (cell for index in run.lines[-2:] for cell in document.lines[index].cells)
    return len(run.lines) <= DEEPEST_HEADER and any(is_period(document.text_of(cell)) for cell in cells)


def _any_overlap(cells: list[Cell], others: list[Cell]) -> bool:
    return any(overlap(cell, other) > 0 for cell in cells for other in others)


def _is_titled(document: Document, index: int, loose: list[int]) -> bool:
    """By a heading or a line just above it; a line far up the page is the page's own."""
    line = document.lines[index]
    above = (document.lines[other] for other in loose)
    return any(one.kind == "heading" or one.page < line.page or line.top - one.bottom < 4 * line.size for one in above)


def _repeats_header(document: Document, run: _Run, index: int) -> bool:
    line = document.lines[index]
    earlier = (document.lines[other] for other in run.lines[:DEEPEST_HEADER])
    return any(other.page < line.page and document.text_of(other) == document.text_of(line) for other in earlier)


def _opens_another(document: Document, run: _Run, index: int, figures: list[Cell], loose: list[int]) -> bool:
    if not run.lines:
        return False
    line, last = document.lines[index], document.lines[run.lines[-1]]
    periods = [text for cell in line.cells if is_period(text := document.text_of(cell))]
    if not figures and (len(periods) > 1 or any(len(text) == 4 for text in periods[:1] if len(line.cells) == 1)):
        if loose or (run.first_figures is not None and len(periods) >= len(line.cells) - 2):
            return True
    if run.first_figures is None:
        apart = line.page == last.page and line.top - last.bottom > 3 * line.size
        headed = any(document.lines[other].kind == "heading" for other in [*loose, index])
        return (apart or headed) and not _is_dated(document, run)
    if figures:  # small numbers may be no more than references to notes
        substantial = [[cell for cell in cells if cell.end - cell.start > 2] for cells in (figures, run.figures)]
        return all(substantial) and not _any_overlap(figures, run.figures)
    return _any_overlap(line.cells[1:] or line.cells, run.figures) or line.kind == "heading"


def _split_header(document: Document, run: _Run) -> tuple[list[int], list[int]]:
    lines = run.lines
    leading = lines if run.first_figures is None else lines[: lines.index(run.first_figures)]
    leading = [
        index
        for index in leading
        if len(cells := document.lines[index].cells) > 1 or is_period(document.text_of(cells[0]))
    ]
    if run.first_figures is None or len(leading) > DEEPEST_HEADER:
        is_form = not leading or (len(document.lines[leading[0]].cells) < 3 and run.first_figures is None)
        leading = [] if is_form else leading[:1]
    if leading and any(document.text_of(cell).endswith(":") for cell in document.lines[leading[0]].cells[:1]):
        leading = [index for index in leading if is_period(document.text_of(document.lines[index].cells[-1]))]
    if (
        leading
        and max(len(document.lines[index].cells) for index in lines) == 2
        and not _is_dated(document, _Run(leading))
    ):
        body = [
            document.lines[index] for index in lines if index not in leading and len(document.lines[index].cells) == 2
        ]
        all_figures = all(is_figure(document.text_of(line.cells[1])) for line in body)
        leading = leading if len(leading) == 1 and all_figures else []  # else it is a form, of labels and values
    if document.lines[lines[0]].markup is not None:
        leading = leading[:1] + [index for index in leading[1:] if document.lines[index].continues]
    return leading, [index for index in lines if index not in leading]


def _inherit_headers(document: Document, table: Table) -> None:
    """Figures that resume under the same columns, after a paragraph or a heading, are under the same headers."""
    page = document.lines[table.rows[0].lines[0]].page
    earlier = [
        column
        for before in reversed(document.tables[-3:])
        if page - document.lines[before.rows[-1].lines[0]].page <= 1
        for column in before.columns[1:]
    ]
    for column in table.columns[1:]:
        column.header = next((old.header for old in earlier if abs(old.right - column.right) < 6), "")
