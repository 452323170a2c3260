"""Tells items from subtotals, totals and sums carried forward, by arithmetic first and by their words second."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from documents.folding import any_of, fold
from documents.tables.figures import LONGEST_GROUP, Figures, Sums, figure_in
from documents.tables.model import Role, Row, Table
from documents.tables.strips import Kind, kind_of

TELLING_DIGITS = 3  # a shorter figure is too often a sum by chance


@dataclass(frozen=True)
class RoleWords:
    """The words by which a language labels rows."""

    totals: Iterable[str] = ()  # they name a sum, also inside a longer label
    closing: Iterable[str] = ()  # the other lines of a closing block, such as a tax
    carried: Iterable[str] = ()
    shares: Iterable[str] = ()  # they open a row that is a part of the one above, as "of which" does

    @cached_property
    def share(self) -> re.Pattern[str]:
        return re.compile(rf"\W*{any_of(self.shares)}\b")

    @cached_property
    def total(self) -> re.Pattern[str]:
        short = [word for word in self.totals if word.isascii() and len(word) < 5]
        return re.compile(rf"\b{any_of(short)}\b|{any_of(set(self.totals) - set(short))}")

    @cached_property
    def bare_total(self) -> re.Pattern[str]:
        return re.compile(rf"\W*(?:{any_of([*self.totals, *self.closing])}\W*)+(?:\([^()]*\))?[\W\d]*")

    @cached_property
    def close(self) -> re.Pattern[str]:
        return re.compile(rf"\b{any_of(self.closing)}\b")

    @cached_property
    def carry(self) -> re.Pattern[str]:
        return re.compile(rf"\b{any_of(self.carried)}\b")


def mark_roles(table: Table, words: RoleWords, decimal: str | None) -> None:
    """Give each row its role and its subheading, and say of each total whether the items add up to it."""
    rows = [row for row in table.rows if row.role is Role.ITEM]
    figures = {row: _figures(row, decimal) for row in rows}
    typical = max((set(row.cells) for row in rows[:3]), key=len, default=set[int]())
    sums, closed, under, latest = Sums(), False, None, table.rows[0]
    for above, row in pairwise([table.rows[0], *table.rows]):
        if row.role is Role.SUBHEADING:
            under = next(iter(row.cells.values()))
            sums.new_section()
            continue
        label = fold(
            " ".join(
                cell.texts[0] for n, cell in row.cells.items() if n not in figures[row] or not cell.text[0].isdigit()
            )
        )
        label = label if re.search(r"[^\W\d]", label) else ""
        met = sums.met_by(figures[row])
        is_sparse = 3 * len(typical - set(row.cells)) >= len(typical) > 2 or (
            len(typical) > 2 and min(typical) < min(row.cells) and len(typical - set(row.cells)) > 1
        )
        is_sparse = is_sparse and row.cells.keys() not in (rows[0].cells.keys(), latest.cells.keys())
        is_telling = any(len(figure.as_tuple().digits) >= TELLING_DIGITS for figure in figures[row].values())
        is_bare = len(row.cells) == len(figures[row]) and min(typical, default=0) not in row.cells
        if is_telling and (is_bare or words.total.search(label)) and sums.closes_group(figures[row]):
            met = dict.fromkeys(met, True)
        if figures[row] and words.carry.search(label):
            row.role, row.adds_up = Role.CARRIED, met
        elif sums.count and words.share.match(label):
            row.role = Role.CONTINUATION
        elif sums.count and _is_total(row, label, met, sums, is_sparse, row is rows[-1], words):
            row.role, row.adds_up, closed = Role.SUBTOTAL, met, True
            sums.new_section()
        elif closed and (
            is_sparse
            or words.total.search(label)
            or words.close.search(label)
            or _goes_on_closing(row, label, above, rows)
        ):
            row.role = Role.TOTAL
        elif sums.count and is_sparse and min(typical) not in row.cells and not _has_like(row, rows):
            row.role = Role.CONTINUATION
        else:
            row.under, closed, latest = under, False, row
            sums.add(figures[row], row.depth)
    _reopen_sections(table.rows, figures)
    _settle_closing_block(table.rows, words)


def _figures(row: Row, decimal: str | None) -> Figures:
    found = ((n, figure_in(cell.texts[0], decimal)) for n, cell in row.cells.items())
    return {n: figure for n, figure in found if figure is not None}


def _is_total(
    row: Row, label: str, met: dict[int, bool], sums: Sums, is_sparse: bool, is_last: bool, words: RoleWords
) -> bool:
    is_named, count = bool(words.total.search(label)), sum(met.values())
    if words.bare_total.fullmatch(label) and (is_named or is_sparse):
        return True
    if is_named and (is_sparse or row.is_bold or (count and 2 * count >= len(met))):
        return True
    digits = max((sum(map(str.isdigit, row.cells[n].texts[0])) for n in met if met[n]), default=0)
    worded = sum(kind_of(cell.texts[0]) is not Kind.AMOUNT for cell in row.cells.values())
    if digits < TELLING_DIGITS or worded > 1 + row.is_bold or 2 * count < len(met):
        return False
    is_marked = (is_sparse and (sums.in_section > 1 or len(row.cells) - len(met) < 2)) or (
        not label and len(row.cells) == len(met) and 0 not in row.cells
    )
    return is_marked or (sums.in_section > 1 and (row.is_bold or count > 2 or (is_last and sums.count > 3)))


def _goes_on_closing(row: Row, label: str, above: Row, rows: list[Row]) -> bool:
    """In a table of two columns no row is short, but a rate after a sum is a tax, and the row after that the total."""
    return len(row.cells) == 2 and ("%" in label or (above.role is Role.TOTAL and row is rows[-1]))


def _has_like(row: Row, rows: list[Row]) -> bool:
    """Whether rows of its shape are common enough to be items, as those that leave out a repeated date are."""
    return len(row.cells) > 2 and 4 * sum(other.cells.keys() == row.cells.keys() for other in rows[:60]) >= len(
        rows[:60]
    )


def _reopen_sections(rows: list[Row], figures: dict[Row, Figures]) -> None:
    """After a total, short rows under a subheading of their own are items where the next row is their sum."""
    for start in (n for n, row in enumerate(rows) if row.role is Role.SUBHEADING):
        own = list(
            takewhile(lambda row: row.role in (Role.TOTAL, Role.SUBTOTAL), rows[start + 1 : start + LONGEST_GROUP])
        )
        sums = Sums()
        for count, row in enumerate(own):
            if count > 1 and (met := sums.met_by(figures[row])) and all(met.values()):
                for item in own[:count]:
                    item.role, item.under = Role.ITEM, next(iter(rows[start].cells.values()))
                row.role, row.adds_up = Role.SUBTOTAL, met
                break
            if row.role is Role.SUBTOTAL:
                break
            sums.add(figures[row], 0)


def _settle_closing_block(rows: list[Row], words: RoleWords) -> None:
    """Sums that no item follows are totals, but for the last section's own. Short rows among items are items."""
    last = max((n for n, row in enumerate(rows) if row.role is Role.ITEM), default=0)
    for row in rows[:last]:
        is_named = any(
            words.total.search(text := fold(cell.text)) or words.close.search(text) for cell in row.cells.values()
        )
        row.role = Role.ITEM if row.role is Role.TOTAL and not is_named else row.role
    sums = [row for row in rows[last:] if row.role is Role.SUBTOTAL]
    has_sections = any(row.role is Role.SUBTOTAL for row in rows[:last])
    for row in sums[has_sections and len(sums) > 1 :]:
        row.role = Role.TOTAL
