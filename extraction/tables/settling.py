"""An assignment of columns, and whether more than likeness puts each column where it is."""

import re
from dataclasses import dataclass, field

from documents.tables.model import Table
from extraction.tables.arithmetic import Arithmetic
from extraction.tables.fitting import Fits
from extraction.tables.sources import Source, is_free_text, is_numbering


@dataclass
class Assignment:
    table: Table
    sources: dict[str, Source]
    score: float
    named: set[str] = field(default_factory=set)  # the columns whose headers the template or its examples name
    unsure: set[str] = field(default_factory=set)  # those that may stand elsewhere, or be there though not found
    is_known: bool = False  # reviewed tables with this header were read exactly so
    is_checked: bool = False  # its rows multiply out
    is_agreed: bool = False  # the columns' order and their headers' meaning each give this assignment


def is_settled(name: str, found: Assignment, fits: Fits, arithmetic: Arithmetic) -> bool:
    """Say whether there is evidence for where a column is, or for the table's lacking it."""
    spec, source, table = fits.spec.columns[name], found.sources.get(name), found.table
    others = {other: own for other, own in found.sources.items() if other != name}
    unused = [one for one in fits.sources[name] if one not in others.values() and one.level == "own"]
    unused = [one for one in unused if fits.examples.share(name, one.tiers(table)) != 0]
    if source is None:
        has_label = not is_free_text(spec) or any(is_free_text(fits.spec.columns[other]) for other in others)
        return has_label and not unused
    if _may_spill(name, source, found, fits):
        return False
    if name in found.named or found.is_agreed or (source.level == "subheading" and spec.take == "subheading"):
        return True
    if spec.kind.is_numeric and arithmetic.jointly(others) < 0.1:
        return found.is_checked and (bool(found.named) or bool(fits.spec.row_checks or fits.examples.memories))
    is_anchored = found.is_checked or len(found.named) >= len(found.sources) - 1 > 0
    is_stub = source == Source(0) and not source.tiers(table) and is_free_text(spec)
    is_stub = is_stub and not (Source(1) in unused and fits.share(name, Source(1)) > 0.5)
    is_alone = [one for one in unused if fits.share(name, one) > 0.5] == [source]
    return is_anchored and (is_stub or (is_alone and (found.is_checked or fits.naming(name, source) > 0.7)))


def reads_alike(fits: Fits, name: str, one: Source | None, other: Source | None) -> bool:
    """Say whether it makes no difference which of two sources a column is read from."""
    values = [
        [read.value for read in fits.reads(name, own)] if own else [None] * len(fits.rows) for own in (one, other)
    ]
    return one == other or (values[0] == values[1] and fits.is_whole)


def _may_spill(name: str, source: Source, found: Assignment, fits: Fits) -> bool:
    """Whether a neighbour that has no header of its own, and is no other column's, may hold some of its values."""
    table, taken = found.table, {n for one in found.sources.values() if one.level == "own" for n in one.columns}
    for other in (Source(source.column - 1), Source(source.columns.stop)) if table.header_box else ():
        if other.column in taken or not 0 <= other.column < len(table.columns) or source.level != "own":
            continue
        if other.tiers(table) in ([], source.tiers(table)):
            texts = fits.first_lines(other)
            is_count = other.column == 0 and (not texts or is_numbering(table, 0))
            is_unit = fits.spec.columns[name].kind.is_quantity and all(re.search(r"[^\W\d]", text) for text in texts)
            if not (is_count or is_unit) or any(other.cell(row) and not source.cell(row) for row in table.items):
                return True
    return False
