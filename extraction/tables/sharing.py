"""Keeps two fields from taking the same cells: the one that suits them less is read again without their rows."""

from collections.abc import Callable, Iterable, Set

from documents.model import Span
from documents.tables.model import Table
from extraction.tables.joining import TableReading
from records.reasons import Reason
from records.templates.spec import Template

SAME_CELLS = 0.6  # of the smaller reading's; two fields may well share the rows' labels


def share_out(
    template: Template, readings: dict[str, TableReading], read: Callable[[str, Set[Span]], TableReading | None]
) -> None:
    """Change `readings` in place. A field that has nothing else keeps its rows, in doubt."""

    def claim(name: str) -> tuple[bool, bool, float]:
        first = readings[name].parts[0].assignment
        return (
            first.is_known,
            first.table.whole is not None and len(readings[name].parts) == 1,
            first.score / len(first.sources),
        )

    def read_without(name: str, tables: Iterable[Table]) -> None:
        cells = {cell.span for table in tables for row in table.rows for cell in row.cells.values()}
        readings[name] = read(name, cells) or readings[name]
        readings[name].doubted(Reason.RIVAL_TABLE)

    names = sorted((name for name in readings if not template.fields[name].keep), key=claim, reverse=True)
    for at, name in enumerate(names):
        rivals = [other for other in names[:at] if _overlap(readings[name], readings[other])]
        if not rivals or readings[name].parts[0].assignment.is_known:
            continue
        for other in (other for other in rivals if _best(readings[other]) is not _best(readings[name])):
            if (
                len(readings[other].parts) > 1 and not _best(readings[name]).whole
            ):  # it joined two tables that have one header
                read_without(other, [_best(readings[name])])
        read_without(name, (part.assignment.table for other in names[:at] for part in readings[other].parts))


def _best(reading: TableReading) -> Table:
    return max((part.assignment for part in reading.parts), key=lambda one: one.score).table


def _overlap(one: TableReading, other: TableReading) -> bool:
    ours, theirs = _cells(one), _cells(other)
    return len(ours & theirs) > SAME_CELLS * min(len(ours), len(theirs))


def _cells(reading: TableReading) -> set[Span]:
    return {read.candidate.span for row in reading.rows for read in row.cells.values() if read.candidate}
