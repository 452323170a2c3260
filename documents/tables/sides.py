"""Parts a run of strips that holds two tables side by side."""

from documents.tables.cells import Shares, share_out
from documents.tables.model import Column
from documents.tables.runs import Run
from documents.tables.strips import Kind, Strip

FEWEST_ROWS = 2
ONE_SIDED = 0.2  # of the lines, on each side, that show that the rows of the two have nothing to do with each other


def sides_of(run: Run, columns: list[Column]) -> list[Run]:
    """Return the left and the right table, or nothing where it is one. `columns` have their headers."""
    if len(columns) < 4:
        return []
    lines = [share_out(strip, columns) for strip in run.body[:100]]
    for n in range(2, len(columns) - 1):
        if (
            _repeats(columns, n, lines)
            or _starts_lower(columns, n, lines)
            or (_is_stub(n, lines) and _are_independent(n, lines))
        ):
            x = min(columns[n].left, columns[n].header_left) - 1
            halves = [
                Run(_half(run.header, x, is_left), _half(run.body, x, is_left), run.title) for is_left in (True, False)
            ]
            if all(sum(len(strip.pieces) > 1 for strip in half.body) >= FEWEST_ROWS for half in halves):
                if not halves[1].header and not halves[1].body[0].has_figures:
                    halves[1].header.append(halves[1].body.pop(0))
                return halves
    return []


def _kinds(column: int, lines: list[Shares]) -> list[Kind]:
    return [line[column].kind for line in lines if column in line]


def _is_stub(n: int, lines: list[Shares]) -> bool:
    """Whether a column of words stands between figures, and the first column holds words too."""
    shares = [(own := _kinds(at, lines)).count(Kind.AMOUNT) / (len(own) or 1) for at in (0, n - 1, n)]
    later = sum(piece.kind is Kind.AMOUNT for line in lines for at, piece in line.items() if at > n)
    return shares[0] < 0.3 and shares[1] > 0.5 and shares[2] < 0.3 and later >= FEWEST_ROWS


def _repeats(columns: list[Column], n: int, lines: list[Shares]) -> bool:
    """Whether the headers start over at a column: the first one too, or all others where it holds labels."""
    before, after = (
        list(dict.fromkeys(one.header for one in own if one.header)) for own in (columns[1:n], columns[n + 1 :])
    )
    is_same_stub = bool(columns[0].header) and columns[0].header == columns[n].header
    return bool(before) and (set(before) <= set(after) if is_same_stub else before == after and _is_stub(n, lines))


def _starts_lower(columns: list[Column], n: int, lines: list[Shares]) -> bool:
    """Whether the columns from one on lack a header, and have one of their own beside the left table's rows."""
    if not columns[n - 1].header or any(column.header for column in columns[n:]):
        return False
    right = [own for line in lines if (own := [piece.kind for at, piece in line.items() if at >= n])]
    return len(right) > FEWEST_ROWS and right[0] == [Kind.TEXT] * (len(columns) - n) and Kind.AMOUNT in right[1]


def _are_independent(n: int, lines: list[Shares]) -> bool:
    """Whether each side has figures on lines on which the other has words only, or nothing."""
    figured = [{at > n for at, piece in line.items() if piece.is_figure} for line in lines]
    left = sum(own == {False} and 0 in line for own, line in zip(figured, lines, strict=True))
    right = sum(own == {True} and n in line for own, line in zip(figured, lines, strict=True))
    return min(left, right) >= max(FEWEST_ROWS, ONE_SIDED * len(lines))


def _half(strips: list[Strip], x: float, is_left: bool) -> list[Strip]:
    found = []
    for strip in strips:
        if pieces := [piece for piece in strip.pieces if (piece.left < x) is is_left]:
            found.append(half := Strip.of(strip.page, pieces))
            half.frame, half.is_whole = strip.frame, strip.is_whole
            half.has_figures = half.has_figures and strip.has_figures
    return found
