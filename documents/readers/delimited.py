"""CSV, with whichever delimiter it was saved."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from documents.errors import Unreadable
from documents.raw import RawPage, table_blocks, tables_between_blank_rows
from documents.reader import File


def is_csv(file: File) -> bool:
    text = file.head
    if file.name.lower().endswith((".csv", ".tsv")):
        return bool(text)
    delimiter, opening = delimiter_of(text), text[:20_000].split("\n\n", 1)[0]
    # Prose puts a space after its commas; spreadsheets do not.
    if not delimiter or text.count("\n") < 2 or text.count(delimiter + " ") >= text.count(delimiter) / 4:
        return False
    return delimiter in opening.split("\n")[0] and not re.search(r"\d,\d{3}\b.{0,200}:|:.{0,200}\d,\d", opening)


def read_csv(file: File) -> list[RawPage]:
    csv.field_size_limit(max(csv.field_size_limit(), len(file.text) + 1))  # it holds for the whole process
    try:
        rows = list(rows_in(file.text))
    except csv.Error as error:
        raise Unreadable("corrupt", f"The CSV is corrupt: {error}.") from None
    blocks = tables_between_blank_rows(rows) if _has_parts(rows) else table_blocks(rows, 0)
    return [RawPage(None, "flow", blocks=list(blocks))]


def rows_in(text: str, strict: bool = False) -> Iterator[list[str]]:
    """Return the rows, without a line that declares the delimiter or a pasted code fence. They may raise csv.Error."""
    if fenced := re.fullmatch(r"\s*```\w*\n(.*\n)```\s*", text, re.S):
        text = fenced[1]
    source = io.StringIO(re.sub(r"^sep=.\n", "", text))
    return csv.reader(source, delimiter=delimiter_of(text) or ",", skipinitialspace=True, strict=strict)


def delimiter_of(text: str) -> str | None:
    """The delimiter that gives most rows one width above one."""
    if declared := re.match(r"sep=(.)\n", text):
        return declared[1]
    best, best_score = None, (0.6, 0)
    for delimiter in "\t;,|":
        try:
            widths = [len(row) for row in csv.reader(io.StringIO(text[:50_000]), delimiter=delimiter) if row]
        except csv.Error:
            continue
        for width, count in Counter(width for width in reversed(widths) if width > 1).most_common(2):
            start = widths.index(width) if count > 2 and max(widths) == width else 0  # after a preamble
            if (score := (round(count / (len(widths) - start), 1), width)) > best_score:
                best, best_score = delimiter, score
    return best


def _has_parts(rows: list[list[str]]) -> bool:
    """Blank lines set tables of different widths apart. Within one table they are only a way of saving it."""
    runs = (list(run) for filled, run in groupby(rows, key=any) if filled)
    return (
        len({max(max(n for n, cell in enumerate(row) if cell) for row in run) for run in runs}) > 1
        and sum(not any(row) for row in rows) < len(rows) / 3
    )
