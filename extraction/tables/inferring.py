"""Works out from reviewed rows which table they stand in, and where each of their columns was read from."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from documents.tables.model import Role, Row, Table
from extraction.tables.completeness import judge
from extraction.tables.examples import Examples, sources_like
from extraction.tables.memory import ColumnMemory, TableMemory, hashed
from extraction.tables.naming import by_words
from extraction.tables.reading import Tables
from extraction.tables.selecting import kept, select
from extraction.tables.settling import Assignment
from extraction.tables.sources import TAKES, Source, Take, is_free_text, read_cell, sources_of, wide_sources
from records.templates.spec import FieldSpec
from records.types import value_key

LEAST_FOUND = 0.5  # of a column's reviewed values, and of all of them, in one table
MOST_ROWS = 400  # that are compared to find the columns
Rows = list[dict[str, Any]]


@dataclass
class Inferred:
    table: Table
    sources: dict[str, Source]
    takes: dict[str, list[Take]]
    found: int  # reviewed cells


def infer(tables: Tables, spec: FieldSpec, rows: Rows) -> Inferred | None:
    """Return the table and the sources that give most of the rows' cells, unless that is less than half."""
    rows = rows[:MOST_ROWS]
    best = max((_in_table(tables, spec, table, rows) for table in tables.both_ways), key=_merit, default=None)
    if not best:
        return None
    headers = [column.header for column in best.table.columns]
    parts = sum([column.header for column in table.columns] == headers for table in tables.found) or 1
    cells = sum(value is not None for row in rows for value in row.values())
    return (
        best if best.found * parts >= LEAST_FOUND * cells and len(best.sources) >= min(2, len(spec.columns)) else None
    )


def _merit(one: Inferred) -> tuple[int, int]:
    return one.found, -len(one.table.items)


def _in_table(tables: Tables, spec: FieldSpec, table: Table, rows: Rows) -> Inferred:
    body = [row for row in table.rows if row.role is not Role.SUBHEADING][: 2 * MOST_ROWS]
    result = Inferred(table, {}, {}, 0)
    for name, column in spec.columns.items():
        wanted = Counter(value_key(column, row[name]) for row in rows if row.get(name) is not None)
        merits: dict[Source, tuple[int, bool, float, bool, int]] = {}
        for source in sources_of(table) + wide_sources(table) * is_free_text(column) if wanted else ():
            variants = [source._replace(take=take) for take in (TAKES if is_free_text(column) else ("all", "second"))]
            ends = (read_cell(tables.view, name, column, table, source._replace(nth=1), row) for row in body[:5])
            is_range = column.kind.is_date and all(read.candidate for read in ends)
            for one in variants + ([] if is_free_text(column) else [source._replace(nth=0), source._replace(nth=1)]):
                reads = [read_cell(tables.view, name, column, table, one, row) for row in body]
                keys = Counter(value_key(column, read.value) for read in reads if read.candidate)
                is_plain = not any(read.doubt for read in reads if read.candidate and not read.candidate.doubt)
                is_free = one._replace(take="all") not in result.sources.values()
                is_plain = is_plain and not (is_range and one.nth is None)
                naming = by_words(name, column, source.tiers(table)) + 0.5 * is_free - (one.level != "own") - one.width
                merits[one] = (
                    (keys & wanted).total(),
                    is_plain,
                    naming,
                    one.nth is None,
                    one.column * column.kind.has_currency,
                )
        best = max(merits, key=merits.__getitem__, default=None)
        if best and merits[best][0] >= LEAST_FOUND * min(wanted.total(), len(body)) and merits[best][0]:
            result.takes[name] = [t for t in TAKES if merits.get(best._replace(take=t), (0,))[0] == merits[best][0]]
            result.sources[name] = best._replace(take="second" if result.takes[name] == ["second"] else "all")
            result.found += merits[best][0]
    return result


def remembered(tables: Tables, spec: FieldSpec, rows: Rows) -> TableMemory | None:
    """Return what a reviewed table teaches, or None where its rows stand in no table."""
    if not (found := infer(tables, spec, rows)):
        return None
    table, columns = found.table, {}
    for name, source in found.sources.items():
        earlier = (one for one in sources_like(table, source.level, source.width) if one.column < source.column)
        header = hashed(source._replace(take="all").tiers(table))
        among = sum(hashed(one.tiers(table)) == header for one in earlier)
        columns[name] = ColumnMemory(
            header=header, among=among, level=source.level, takes=found.takes[name], nth=source.nth, width=source.width
        )
    memory = TableMemory(
        headers=[hashed(one.tiers) for one in table.columns], columns=columns, is_transposed=table.is_transposed
    )
    memory.absent = [name for name in spec.columns if all(row.get(name) is None for row in rows)]
    _note_rows(tables, spec, found, rows, memory)
    parts = [
        select(tables.view, spec, Assignment(other, found.sources, 0), Examples([memory], [memory]), tables.printed)
        for other in tables.both_ways
        if other is table
        or (table.header_box and [c.header for c in other.columns] == [c.header for c in table.columns])
    ]
    read = Counter(_key(spec, found, one.values) for part in parts for one in kept(spec, part.rows))
    is_all_found = all(name in found.sources for row in rows for name, value in row.items() if value is not None)
    memory.is_exact = is_all_found and read == Counter(_key(spec, found, row) for row in rows)
    memory.summed = list(judge(tables.view, spec, parts, [], tables.printed).summed)
    return memory


def _key(spec: FieldSpec, found: Inferred, row: dict[str, Any]) -> tuple[str | None, ...]:
    return tuple(None if row.get(name) is None else value_key(spec.columns[name], row[name]) for name in found.sources)


def _note_rows(tables: Tables, spec: FieldSpec, found: Inferred, rows: Rows, memory: TableMemory) -> None:
    """Note what tells the table's reviewed rows from its others: their role, a cell that they have, or indentation."""
    wanted, inside, outside = Counter(_key(spec, found, row) for row in rows), list[Row](), list[tuple[Row, set[str]]]()
    for row in (row for row in found.table.rows if row.role is not Role.SUBHEADING):
        values = {
            name: read_cell(
                tables.view, name, spec.columns[name], found.table, source._replace(take=found.takes[name][0]), row
            ).value
            for name, source in found.sources.items()
        }
        if wanted[key := _key(spec, found, values)] > 0:
            wanted[key] -= 1
            inside.append(row)
        elif row.role in (Role.ITEM, Role.CONTINUATION):
            outside.append((row, {name for name, value in values.items() if value is None}))
    memory.roles = sorted({Role.ITEM, *(row.role for row in inside)})
    always = {name for name in found.sources if all(row.get(name) is not None for row in rows)}
    memory.spares = sorted(found.sources.keys() - always)
    lacks = [own & always for _, own in outside if own & always]
    common = set.intersection(*lacks) if lacks else set()
    memory.needs = sorted(common or {name for own in lacks for name in own})
    memory.is_outer = any(row.depth for row, _ in outside) and not any(row.depth for row in inside)
