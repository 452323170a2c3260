"""The totals that a document prints, with which a table's sums are compared."""

import re
from collections import defaultdict
from decimal import Decimal
from functools import cached_property

from documents.tables.figures import figure_in
from documents.tables.model import Role, Table
from documents.tables.roles import RoleWords
from extraction.view import View
from records import languages

ROLE_WORDS = RoleWords(
    languages.words("tables.sums"),
    languages.words("total_words"),
    languages.words("tables.carried"),
    languages.words("tables.shares"),
)
_PRINTED = re.compile(r"(?<![\w.,/-])\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?(?![\w/])|(?<![\w.,/])\d[\d.,]*\d(?![\w/])")
TELLING_DIGITS = 4  # a figure with so many seldom equals a sum by chance


class Printed:
    def __init__(self, view: View, words: RoleWords) -> None:
        self._view, self._words = view, words

    @cached_property
    def _places(self) -> dict[Decimal, list[tuple[int, bool]]]:
        """Where each figure stands, and whether it has decimals."""
        found = defaultdict[Decimal, list[tuple[int, bool]]](list)
        for one in _PRINTED.finditer(self._view.folded):
            for text in {one[0], one[0].rpartition(" ")[2]}:
                if (figure := figure_in(text, self._view.conventions.decimal)) is not None:
                    found[figure].append((one.end() - 1, figure.as_tuple().exponent != 0))
        return found

    def states(self, total: Decimal, count: int, *tables: Table) -> bool:
        """Say whether the sum of so many figures is printed outside the tables' items, as a total or beyond chance."""
        view, places = self._view, self._places.get(abs(total), []) if total else []
        rows = (row for table in tables for row in table.rows if row.role in (Role.ITEM, Role.CARRIED))
        inside = (
            {view.document.line_at(cell.span[0][0]) for row in rows for cell in row.cells.values()} if places else set()
        )
        for position, has_decimals in places:
            if (index := view.document.line_at(position)) in inside:
                continue
            line, above = view.document.lines[index], view.cell_above(view.place(position))
            label = view.folded[line.start : position] + " " + (view.folded[above.start : above.end] if above else "")
            if self._words.total.search(label) or self._words.close.search(label):
                return True
            if count > 1 and has_decimals and len(total.quantize(Decimal("0.01")).as_tuple().digits) >= TELLING_DIGITS:
                return True
        return False
