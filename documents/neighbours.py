"""The cell that goes on from another, above it or below it."""

from documents.index import Index, Place
from documents.model import Cell

ALIGNED = 1.2  # edges this near, in heights of a line, are one edge
MOST_SKIPPED = 5  # lines that have nothing in this column


def neighbour(index: Index, place: Place, step: int, widest: float) -> Place | None:
    """Return the next cell below, or with a step of -1 above, that shares an edge or its middle with this one.

    `widest` is the gap that may lie between them, in heights of a line.
    """
    lines, own, size = index.document.lines, place.cell, place.line.size
    for at in range(place.index + step, place.index + (MOST_SKIPPED + 1) * step, step):
        if not 0 <= at < len(lines) or (line := lines[at]).page != place.line.page:
            break
        if (line.top - place.line.bottom if step > 0 else place.line.top - line.bottom) > widest * max(size, line.size):
            break
        for number, cell in enumerate(line.cells):
            if _is_aligned(own, cell, ALIGNED * size):
                return Place(at, line, number)
        if any(cell.left < own.right - size and own.left + size < cell.right for cell in line.cells):
            break
    return None


def _is_aligned(one: Cell, other: Cell, slack: float) -> bool:
    offsets = one.left - other.left, one.right - other.right, (one.left + one.right - other.left - other.right) / 2
    return min(map(abs, offsets)) <= slack
