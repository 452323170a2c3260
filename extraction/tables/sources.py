"""Where in a table a template's column is read from, and the value that each cell gives."""

import re
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from documents.folding import squash
from documents.model import Span
from documents.tables.model import Cell, Row, Table
from documents.tables.strips import Kind, kind_of
from extraction.scales import declared_in
from extraction.view import Candidate, View
from records import languages
from records.reasons import Doubt, Reason, because
from records.templates.spec import FieldSpec
from records.types import numbers
from records.types.base import ReadingDoubt

Take = Literal["all", "wrapped", "first", "second"]  # which of a cell's lines
TAKES: tuple[Take, ...] = ("all", "wrapped", "first", "second")
_NOT_STATED = frozenset(map(squash, languages.words("not_stated")))
_QUALIFIED = re.compile(r"[0-9<>≤≥]")
_GROUPED = re.compile(r"\D{0,4}\d{1,3}(?: \d{3})+(?:[.,]\d+)?\D{0,4}")  # in one cell, these are thousands
LONGEST_UNIT = 2  # words beside a figure
WIDEST = 3  # columns that are read as one


class Source(NamedTuple):
    column: int
    level: Literal["own", "subheading", "parent"] = "own"
    take: Take = "all"
    nth: int | None = None  # which of a cell's several values, as of the two ends of a range
    width: int = 1  # how many of the table's columns it reads as one

    @property
    def columns(self) -> range:
        return range(self.column, self.column + self.width)

    def overlaps(self, other: "Source") -> bool:
        """Say whether two sources would read the same words."""
        if self.width == other.width == 1:
            return self == other
        return self.level == other.level and not set(self.columns).isdisjoint(other.columns)

    def cell(self, row: Row) -> Cell | None:
        if self.level == "subheading":
            return row.under
        if self.width > 1:
            return _side_by_side([row.cells[n] for n in self.columns if n in row.cells])
        owner = row.parent if self.level == "parent" else row
        return owner.cells.get(self.column) if owner else None

    def tiers(self, table: Table) -> list[str]:
        """Return the lines of its header."""
        if self.width > 1:
            return list(dict.fromkeys(tier for n in self.columns for tier in table.columns[n].tiers))
        owner = table.parent if self.level == "parent" else table
        tiers = owner.columns[self.column].tiers if owner and self.level != "subheading" else []
        return tiers[self.take == "second" :][:1] if self.take in ("first", "second") and len(tiers) == 2 else tiers


def sources_of(table: Table) -> list[Source]:
    """Return the table's columns, its subheadings if it has any, and the columns of the table that it is nested in."""
    found = [Source(n) for n in range(len(table.columns))]
    found += [Source(0, "subheading")] if any(row.under for row in table.rows) else []
    return found + [Source(n, "parent") for n in range(len(table.parent.columns) if table.parent else 0)]


def wide_sources(table: Table) -> list[Source]:
    """Return the neighbouring columns that could be one text, as a code and a name under one header are."""
    runs = (Source(n, width=width) for width in range(2, WIDEST + 1) for n in range(len(table.columns) - width + 1))
    headed = [one for one in runs if all(table.columns[n].tiers for n in one.columns)] if not table.is_data else []
    return [one for one in headed if not is_numbering(table, one.column)]


def is_numbering(table: Table, column: int) -> bool:
    """Say whether a column holds small numbers that rise, or that start over from 1."""
    texts = [row.cells[column].texts[0].rstrip(".") for row in table.items[:20] if column in row.cells]
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 4]
    return bool(texts) and len(numbers) == len(texts) and (numbers == sorted(numbers) or numbers.count(1) > 1)


def _side_by_side(cells: list[Cell]) -> Cell | None:
    """One cell whose first line holds the first line of each."""
    if len(cells) < 2:
        return cells[0] if cells else None
    first, text = tuple(piece for one in cells for piece in one.lines[0]), " ".join(one.texts[0] for one in cells)
    further = [(line, text) for one in cells for line, text in zip(one.lines[1:], one.texts[1:], strict=True)]
    lines, texts = [first, *(line for line, _ in further)], [text, *(text for _, text in further)]
    is_enclosed, is_sure = all(one.is_enclosed for one in cells), all(one.is_sure for one in cells)
    return Cell(lines, texts, list(range(len(lines))), 1 + sum(one.wrapped - 1 for one in cells), is_enclosed, is_sure)


def stacked_sources(table: Table) -> list[Source]:
    """Return each line of the columns that hold two things, where records have two lines and so has the header."""
    rows = table.items[:20]

    def is_stacked(n: int) -> bool:
        tiers, cells = table.columns[n].tiers, (row.cells.get(n) for row in rows)
        apart = sum(
            bool(cell and 1 in cell.depths and (cell.wrapped == 1 or len(cell.texts[0].split()) < 3)) for cell in cells
        )
        return len(tiers) == 2 and tiers[1][0].isupper() and 2 * apart > len(rows)

    stacked = list(filter(is_stacked, range(len(table.columns))))
    takes: tuple[Take, ...] = ("first", "second")
    return [Source(n, take=take) for n in stacked for take in takes] if len(stacked) > 1 else []


@dataclass(slots=True)
class Read:
    """What one cell gives. Without a candidate it is blank, says that it has no value, or has a doubt."""

    candidate: Candidate | None = None
    doubt: Doubt | None = None
    is_blank: bool = False

    @property
    def value(self) -> object:
        return self.candidate.value if self.candidate else None


def is_free_text(spec: FieldSpec) -> bool:
    return spec.kind.is_verbatim and not spec.pattern


def lines_of(cell: Cell, take: Take) -> list[Span]:
    if take == "second":
        return [line for line, depth in zip(cell.lines, cell.depths, strict=False) if depth == 1]
    return cell.lines[: {"all": None, "wrapped": cell.wrapped, "first": 1}[take]]


def read_cell(view: View, name: str, spec: FieldSpec, table: Table, source: Source, row: Row) -> Read:
    """Read one row's cell as the column's type."""
    if not (cell := source.cell(row)) or not (lines := lines_of(cell, source.take)):
        return Read(is_blank=True)
    if view.shows_error(tuple(piece for line in lines for piece in line)):
        return Read(doubt=because(Reason.UNREAD_CELL, f"'{name}' shows a failed formula"))
    if is_free_text(spec):
        span = tuple(piece for line in lines for piece in line)
        return Read(view.worded(spec, span)) if squash(cell.text) or spec.kind.is_worded else Read()
    if kind_of(cell.texts[0]) is Kind.BLANK:
        return Read()
    found = [(line, own) for line in lines if (own := _values_on(view, spec, line))]
    if not found or (source.nth or 0) >= len(found[0][1]):
        is_stated = squash(cell.text) not in _NOT_STATED
        return Read(doubt=because(Reason.UNREAD_CELL, f"'{name}' is no {spec.type}") if is_stated else None)
    line, own = found[0]
    candidate = _under_header(view, spec, _as_in_table(view, spec, own[source.nth or 0], table), table, source)
    if candidate.doubt or source.nth is not None:
        return Read(candidate, candidate.doubt)
    is_one = len({str(one.value) for one in own}) == 1 and not any(_stands_alone(view, *other) for other in found[1:])
    is_plain = is_one and (not spec.kind.is_numeric or _stands_alone(view, line, own))
    return Read(candidate, None if is_plain else because(Reason.SEVERAL_VALUES))


def _stands_alone(view: View, line: Span, found: list[Candidate]) -> bool:
    rest = f"{view.text[line[0][0] : found[0].start]} {view.text[found[0].end : line[-1][1]]}"
    return not _QUALIFIED.search(rest) and len(re.findall(r"[^\W\d]{2,}", rest)) <= LONGEST_UNIT


def _values_on(view: View, spec: FieldSpec, line: Span) -> list[Candidate]:
    """The document's own readings where they keep inside the cell; else the cell's text is read by itself."""
    found = []
    for start, end in line:
        inside = view.typed_within(spec, start, end)
        is_grouped = len(inside) > 1 and bool(_GROUPED.fullmatch(view.text, start, end))
        if not inside or inside[-1].end > end or inside[0].start > start + 1 or is_grouped:
            conventions = replace(view.conventions, groups_by_space=True) if is_grouped else view.conventions
            alone = spec.kind.find(spec, view.text[start:end], conventions)
            moved = [replace(one, start=one.start + start, end=one.end + start) for one in alone]
            known = {one.span: one for one in inside}
            inside = [
                known.get(((one.start, one.end),)) or Candidate(((one.start, one.end),), one.value, one)
                for one in moved
            ]
        found += inside
    return [one for n, one in enumerate(found) if not n or one.start >= found[n - 1].end]


def _as_in_table(view: View, spec: FieldSpec, found: Candidate, table: Table) -> Candidate:
    """Where the table's figures show another decimal mark than the document's text, a value that it changes is unsure."""
    if not spec.kind.is_numeric or table.decimal in (None, view.conventions.decimal) or not found.reading:
        return found
    text, usual = view.document.read(found.span), view.conventions
    before, after = (spec.kind.find(spec, text, one) for one in (usual, replace(usual, decimal=table.decimal)))
    if len(after) != 1 or not before or (before[0].value, before[0].doubt) == (after[0].value, after[0].doubt):
        return found
    reading = replace(after[0], start=found.start, end=found.end)
    flaw = because(Reason.UNREAD_CELL, "decimal mark is not the document's") if usual.decimal else None
    value = numbers.scaled(reading.value, found.scale) if found.scale != 1 else reading.value
    return replace(found, value=value, reading=reading, flaw=flaw)


def _under_header(view: View, spec: FieldSpec, found: Candidate, table: Table, source: Source) -> Candidate:
    """Apply the unit or the scale that the column's header states."""
    reading, head = found.reading, table.heads[source.column] if source.level == "own" and table.heads else None
    if reading and reading.doubt_code is ReadingDoubt.NO_PERCENT_SIGN and source.tiers(table):
        return replace(found, reading=reading.undoubted())
    is_bracketed = source.level == "own" and table.columns[source.column].is_bracketed
    if is_bracketed and spec.kind.is_numeric and not spec.kind.has_currency and str(found.value).startswith("-"):
        unsigned = -found.value if isinstance(found.value, int) else str(found.value)[1:]
        return replace(found, value=unsigned, flaw=because(Reason.UNREAD_CELL, "brackets may be a minus sign"))
    if reading and head and spec.kind.has_currency and spec.scaled and not reading.scaled:
        if (scale := declared_in(head.text)) not in (None, found.scale):
            return replace(found, value=numbers.scaled(reading.value, scale), scale=scale, declarations=head.span)
    return found
