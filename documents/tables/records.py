"""The records of XML or JSON as tables: an element that repeats is a row, and each path inside it a column."""

import re
from collections import defaultdict
from collections.abc import Iterator

from documents.model import Document, Line
from documents.tables.model import Cell, Column, Row, Table
from documents.trees import is_data

_PLACE = re.compile(r"\[\d+\]")
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\dA-Z_]*|\d+")
MOST_COLUMNS, DEEPEST = 120, 3  # and lists inside lists


def record_tables(document: Document) -> Iterator[Table]:
    """Yield a table for each path that holds a list. The lists of several parents make one table."""
    lists = defaultdict[tuple[int, str], dict[str, dict[str, Line]]](dict)
    for line in filter(is_data, document.lines):
        for place in list(_PLACE.finditer(line.path))[:DEEPEST]:
            member, inner = line.path[: place.end()], _PLACE.sub("", line.path[place.end() :])
            lists[line.page, _PLACE.sub("", member)].setdefault(member, {}).setdefault(inner, line)
    for (page, path), members in lists.items():
        paths = list(dict.fromkeys(inner for member in members.values() for inner in member))[:MOST_COLUMNS]
        if paths == [""]:
            continue
        places = {inner: n for n, inner in enumerate(paths)}
        rows = [
            Row(
                {places[inner]: _cell(document, line) for inner, line in member.items() if inner in places},
                page,
                (0, min(line.top for line in member.values()), 1, max(line.bottom for line in member.values())),
            )
            for member in members.values()
            if not places.keys().isdisjoint(member)
        ]
        columns = [Column(n, n + 1, _words(inner or path.rpartition("/")[2])) for n, inner in enumerate(paths)]
        yield Table(columns, rows, " ".join(_words(path)[-2:]), rows[0].box, is_closed=True, is_data=True)


def _cell(document: Document, line: Line) -> Cell:
    value = line.cells[-1]
    return Cell([((value.start, value.end),)], [document.text_of(value)], [0], is_enclosed=True)


def _words(path: str) -> list[str]:
    return [words for step in path.split("/") if (words := " ".join(_WORDS.findall(step)))]
