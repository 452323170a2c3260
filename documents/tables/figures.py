"""The figures in a table's cells, whatever their type, and their running sums."""

import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

from documents.folding import fold
from documents.tables.strips import Kind, kind_of

_FIGURE = re.compile(r"\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?|\d[\d.,]*\d|\d|\.\d+")
_SIGNS_OF_DECIMAL = {
    mark: re.compile(
        rf"(?<![\d.,])(?:[\d{group}]*\d[{mark}]\d\d?|0[{mark}]\d+|\d{{1,3}}(?:[{group}]\d{{3}}){{2,}})(?![.,]?\d)"
    )
    for mark, group in ((".", ","), (",", "."))
}
LONGEST_FIGURE = 30  # characters
LONGEST_GROUP = 30  # rows that are tried as the parts of a subtotal
Figures = dict[int, Decimal]  # by column


def figure_in(text: str, decimal: str | None = None) -> Decimal | None:
    """Return the first figure of a cell that holds an amount. `decimal` says what a lone mark before three digits is."""
    if kind_of(text) is not Kind.AMOUNT and not text.isdigit():
        return None
    if not (found := _FIGURE.search(fold(text))) or len(found[0]) > LONGEST_FIGURE:
        return None
    whole, mark, part = re.fullmatch(r"(.*?)(?:([.,])(\d+))?", found[0]).groups("")  # type: ignore[union-attr]
    if (
        mark
        and len(part) == 3
        and whole.strip("0")
        and (mark in whole or (mark != (decimal or "") and not re.search("[.,]", whole)))
    ):
        whole, part = whole + part, ""
    number = Decimal(f"{re.sub(r'[^0-9]', '', whole) or 0}.{part}")
    return -number if re.search(r"[-−–(]", text[: found.start()]) or text.endswith("-") else number


def decimal_in(texts: Iterable[str]) -> str | None:
    """Return the decimal mark that some cells show, where at least two do and none shows the other."""
    figures = [text for text in texts if kind_of(text) is Kind.AMOUNT]
    counts = {mark: sum(bool(sign.search(text)) for text in figures) for mark, sign in _SIGNS_OF_DECIMAL.items()}
    return next((mark for mark, count in counts.items() if count == sum(counts.values()) > 1), None)


def is_sum(total: Decimal, parts: Decimal, count: int) -> bool:
    """Say whether a total is a sum of so many figures, each rounded as the total is. Cents are never rounded."""
    places = -int(total.as_tuple().exponent)
    slack = min(count, 3) * Decimal(10) ** -places if places != 2 and abs(total).scaleb(places) >= 500 else 0
    return abs(total - parts) <= slack


class Sums:
    """Running sums by column: of all items, and of those since the last subheading or subtotal."""

    def __init__(self) -> None:
        self.every, self.section, self.outer = Counter[int](), Counter[int](), Counter[int]()
        self.count = self.in_section = 0
        self._open: list[Figures] = []  # the latest items and subtotals that no subtotal has taken in

    def add(self, figures: Figures, depth: int) -> None:
        for sums in (self.every, self.section, *([] if depth else [self.outer])):
            sums.update(figures)
        self.count, self.in_section = self.count + 1, self.in_section + 1
        self._open = [*self._open[-LONGEST_GROUP:], figures]

    def closes_group(self, figures: Figures) -> bool:
        """Say whether all of a row's figures are the sums of the latest rows, and if so let it stand for those."""
        sums = Counter[int]()
        for count, own in enumerate(reversed(self._open), 1):
            sums.update(own)
            if count > 1 and figures and all(is_sum(one, Decimal(sums[n]), count) for n, one in figures.items()):
                self._open[-count:] = [figures]
                return True
        return False

    def new_section(self) -> None:
        self.section, self.in_section = Counter(), 0

    def met_by(self, figures: Figures) -> dict[int, bool]:
        own = ((self.every, self.count), (self.section, self.in_section), (self.outer, self.count))
        return {
            n: any(n in sums and is_sum(figure, Decimal(sums[n]), count) for sums, count in own)
            for n, figure in figures.items()
            if figure and n in self.every
        }
