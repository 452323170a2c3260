"""A table's columns, from the white that runs down between its rows' pieces."""

from collections import Counter
from itertools import pairwise

from documents.tables.headers import go_one_for_one
from documents.tables.model import Column
from documents.tables.parting import parted
from documents.tables.rulings import Rulings
from documents.tables.spaced import with_parts_joined
from documents.tables.strips import Piece, Strip, likeness, overlap
from documents.tables.tuning import ALIGNED, HEADER_SLACK

SAMPLE = 24  # rows with which each is compared, to tell the typical ones


def find_columns(header: list[Strip], rows: list[Strip], loose: list[Strip], rulings: Rulings) -> list[Column]:
    """Return the columns from the left. The most typical rows set them, so that a note or a total cannot join two."""
    if rows[0].frame and rows[0].frame[1] < 0:
        return _stated([*header, *rows])
    heads, size = _lowest(header, rows), rows[0].size
    sample = rows[:: 1 + len(rows) // SAMPLE]
    shapes = {_shape(row): row for row in rows}
    typical = (
        {shape: sum(likeness(row, other) for other in sample[:8]) for shape, row in shapes.items()}
        if len(shapes) < 500
        else {}
    )
    ordered = sorted(rows, key=lambda row: -len(row.pieces) * typical.get(_shape(row), 1))
    columns, counts = list[Column](), Counter[int]()
    for row in ordered:
        for piece in row.pieces:
            touched = [column for column in columns if overlap(piece, column.left, column.right) > 0]
            if not touched:
                columns.append(column := Column(piece.left, piece.right))
            elif len(touched) == 1 and not _reaches_another(piece, column := touched[0], heads):
                column.left, column.right = min(column.left, piece.left), max(column.right, piece.right)
            else:
                continue
            counts[id(column)] += 1
    columns.sort(key=lambda column: column.left)
    is_rare = {id(column): counts[id(column)] < 0.3 * len(rows) and bool(heads) for column in columns}
    owners = [_owner(column, heads, size) for column in columns]
    kept = [
        column
        for column, owner in zip(columns, owners, strict=True)
        if not is_rare[id(column)]
        or column is columns[0]
        or (
            owner
            and not any(
                other is owner and counts[id(rival)] > counts[id(column)] and not _side_by_side(column, rival, rows)
                for rival, other in zip(columns, owners, strict=True)
            )
        )
    ]
    columns = _rejoined(kept, rows, heads)
    columns = [part for column in columns for part in parted(column, ordered[: 2 * SAMPLE], header)]
    columns = with_parts_joined(columns, ordered[: 2 * SAMPLE], heads, rulings)
    columns += _on_further_lines(columns, loose, heads)
    _widen_to_headers(columns := sorted(columns, key=lambda column: column.left), heads)
    empty = [one for one in _empty(columns, heads, size) if not _is_taken_up(one, columns, heads, rows)]
    return sorted([*columns, *empty], key=lambda column: column.left)


def _shape(row: Strip) -> tuple[int, ...]:
    return tuple(round((piece.right if piece.is_figure else piece.left) / 4) for piece in row.pieces)


def _stated(strips: list[Strip]) -> list[Column]:
    rights: dict[float, float] = {}
    for piece in (piece for strip in strips for piece in strip.pieces):
        rights[piece.left] = max(piece.right, rights.get(piece.left, 0))
    return [Column(left, rights[left]) for left in sorted(rights)]


def _lowest(header: list[Strip], rows: list[Strip]) -> list[Piece]:
    """The header's pieces that have none below them. One that spans two columns may stand over the gap between them."""
    found, widest = list[Piece](), max(len(row.pieces) for row in rows[:SAMPLE])
    for strip in reversed(header):
        own = [piece for piece in strip.pieces if all(overlap(piece, one.left, one.right) <= 0 for one in found)]
        if len(found) >= widest - 1 and len(strip.pieces) < len(found):
            lefts = [one.left for one in found if one.left > rows[0].pieces[0].right]
            own = [piece for piece in own if not lefts or piece.walls or not min(lefts) < piece.left < max(lefts)]
        found += own
    return sorted(found, key=lambda piece: piece.left)


def _owner(column: Column, heads: list[Piece], size: float) -> Piece | None:
    def shared(head: Piece) -> float:
        left, right = head.walls or (head.left, head.right)
        return min(right, column.right) - max(left, column.left)

    best = max(heads, key=shared, default=None)
    return best if best and shared(best) > -HEADER_SLACK * size else None


def _reaches_another(piece: Piece, column: Column, heads: list[Piece]) -> bool:
    """Whether it would widen a column to the far end of another column's header, or across a ruling."""
    own = [head for head in heads if overlap(head, column.left, column.right) > 0]
    others = (head for head in heads if head not in own and overlap(head, piece.left, piece.right) > 0)
    return bool(own) and any(
        head.walls or overlap(head, piece.left, piece.right) > 0.6 * (head.right - head.left) for head in others
    )


def _side_by_side(one: Column, other: Column, rows: list[Strip]) -> int:
    """In how many rows each of two columns has a piece of its own."""

    def own(row: Strip, column: Column, rival: Column) -> bool:
        return any(overlap(p, column.left, column.right) > 0 >= overlap(p, rival.left, rival.right) for p in row.pieces)

    return sum(own(row, one, other) and own(row, other, one) for row in rows[: 10 * SAMPLE])


def _rejoined(columns: list[Column], rows: list[Strip], heads: list[Piece]) -> list[Column]:
    """Join neighbours that are one column: words run across the gap, or they share a header and never a row."""
    found = columns[:1]
    for column in columns[1:]:
        last, size = found[-1], rows[0].size
        tokens = (token for row in rows[: 10 * SAMPLE] for piece in row.pieces for token in piece.lines[0])
        crossing = sum(token.left < last.right and token.right > column.left for token in tokens)
        owners, apart = [_owner(one, heads, size) for one in (last, column)], _side_by_side(last, column, rows)
        is_shared = owners[0] is not None and owners[0] is owners[1]
        is_one_head = is_shared and owners[0] and overlap(owners[0], last.left, last.right) > -size
        is_indented = not apart and _holds_text(last, rows) and _holds_text(column, rows)
        is_indented = (
            is_indented
            and not all(
                any(overlap(head, *room) > 0 for head in heads)
                for room in ((last.left, last.right), (column.left, column.right))
            )
            and not (
                owners[1] and owners[1].walls and owners[1].walls[0] > last.right and owners[1].walls[0] <= column.left
            )
        )
        if (crossing > apart and (is_shared or None in owners)) or (is_one_head and not apart) or is_indented:
            last.right = max(last.right, column.right)
        else:
            found.append(column)
    return found


def _holds_text(column: Column, rows: list[Strip]) -> bool:
    pieces = (piece for row in rows[: 10 * SAMPLE] for piece in row.pieces)
    return all(not piece.is_figure for piece in pieces if overlap(piece, column.left, column.right) > 0)


def _widen_to_headers(columns: list[Column], heads: list[Piece]) -> None:
    """Where each column has one header in the gap before it, it reaches that far, however wide the gap is."""
    heads = heads[1:] if heads and overlap(heads[0], columns[0].left, columns[0].right) > 0 else heads
    if len(heads) != len(columns) - 1:
        return
    pairs = list(zip(heads, pairwise(columns), strict=True))
    if all(not head.walls and before.right < head.left < column.right for head, (before, column) in pairs):
        for head, (_, column) in pairs:
            column.left = head.left if head.right < column.left else column.left


def _on_further_lines(columns: list[Column], loose: list[Strip], heads: list[Piece]) -> list[Column]:
    """The columns that start flush under a header, and hold text only on the rows' further lines."""
    found: list[Column] = []
    for strip in loose[: 10 * SAMPLE]:
        for piece in strip.pieces:
            is_headed = any(
                abs(token.left - piece.left) < ALIGNED * strip.size for head in heads for token in head.lines[0]
            )
            if is_headed and all(overlap(piece, column.left, column.right) < 0 for column in (*columns, *found)):
                found.append(Column(piece.left, piece.right))
    return found


def _empty(columns: list[Column], heads: list[Piece], size: float) -> list[Column]:
    """The columns that have a header and nothing under it."""
    if go_one_for_one(heads, columns):
        return []
    owners = [_owner(column, heads, size) for column in columns]
    return [
        Column(head.left, head.right)
        for head in heads
        if head not in owners and all(overlap(head, column.left, column.right) <= 0 for column in columns)
    ]


def _is_taken_up(empty: Column, columns: list[Column], heads: list[Piece], rows: list[Strip]) -> bool:
    """Widen a column without a header to a header without a column, where that stands far off in the same gap.

    Words start to the left of their header. Figures may stand on either side of theirs.
    """
    before = [column for column in columns if column.right <= empty.left][-1:]
    after = [column for column in columns if column.left >= empty.right][:1]
    for column in (*after, *before):
        is_headed = any(overlap(head, column.left, column.right) > 0 for head in heads)
        is_near = column is columns[-1] or (column.right - column.left > 4 * rows[0].size and column in before)
        if not is_headed and column is not columns[0] and (is_near or not _holds_text(column, rows)):
            column.left, column.right = min(column.left, empty.left), max(column.right, empty.right)
            return True
    return False
