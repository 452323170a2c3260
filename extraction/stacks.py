"""Amounts that stand one above another and add up to the one below them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import StrEnum

from documents.index import Index

IN_LINE = 0.6  # of a line's size, between the edges of cells in one column
Amount = tuple[int, Decimal]  # where it starts in the text, and its size


class Stacked(StrEnum):
    SUMMAND = "summand"
    SUM = "sum"


def stacked(index: Index, amounts: Sequence[Amount]) -> dict[int, Stacked]:
    """Return the role of each amount that is in such a sum of two or more, by its start. A subtotal is a sum."""
    roles: dict[int, Stacked] = {}
    for column in _columns(index, [one for one in amounts if one[1]]):
        running, reached, marked = Decimal(), dict[Decimal, int](), 0
        for number, (start, size) in enumerate(column):
            first = reached.get(running - size, number)
            if number - first > 1:
                roles |= {at: roles.get(at, Stacked.SUMMAND) for at, _ in column[max(first, marked) : number]}
                roles[start], marked = Stacked.SUM, number
            reached[running] = number
            running += size
    return roles


def _columns(index: Index, amounts: list[Amount]) -> Iterator[list[Amount]]:
    """Yield the amounts of each page whose cells are flush right, and then flush left, from the top down."""
    edges = defaultdict[tuple[int, str], list[tuple[float, Amount]]](list)
    for amount in amounts:
        place = index.place(amount[0])
        edges[place.line.page, "right"].append((place.cell.right, amount))
        edges[place.line.page, "left"].append((place.cell.left, amount))
    for own in edges.values():
        column, last = list[Amount](), 0.0
        for edge, amount in sorted(own):
            if edge - last > IN_LINE * index.usual_size:
                yield sorted(column)
                column = []
            column.append(amount)
            last = edge
        yield sorted(column)
