"""A table's columns, from the white that runs down between its rows' pieces."""

from collections import Counter
from itertools import pairwise

from documents.tables.model import Column
from documents.tables.strips import Kind, Piece, Strip, Token, kind_of, likeness, overlap
from documents.tables.tuning import ALIGNED, FLUSH, HEADER_SLACK

SAMPLE = 24  # rows with which each is compared, to tell the typical ones


def find_columns(header: list[Strip], rows: list[Strip], loose: list[Strip]) -> list[Column]:
    """Return the columns from the left. The most typical rows set them, so that a note or a total cannot join two."""
    if rows[0].frame and rows[0].frame[1] < 0:
        return _stated([*header, *rows])
    heads, size = _lowest(header), rows[0].size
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
    columns = [part for column in columns for part in _parted(column, ordered[: 2 * SAMPLE], header)]
    columns += _on_further_lines(columns, loose, heads)
    _widen_to_headers(columns := sorted(columns, key=lambda column: column.left), heads)
    return sorted([*columns, *_empty(columns, heads, size)], key=lambda column: column.left)


def _shape(row: Strip) -> tuple[int, ...]:
    return tuple(round((piece.right if piece.is_figure else piece.left) / 4) for piece in row.pieces)


def _stated(strips: list[Strip]) -> list[Column]:
    rights: dict[float, float] = {}
    for piece in (piece for strip in strips for piece in strip.pieces):
        rights[piece.left] = max(piece.right, rights.get(piece.left, 0))
    return [Column(left, rights[left]) for left in sorted(rights)]


def _lowest(header: list[Strip]) -> list[Piece]:
    """The header's pieces that have none below them."""
    found: list[Piece] = []
    for strip in reversed(header):
        found += [piece for piece in strip.pieces if all(overlap(piece, one.left, one.right) <= 0 for one in found)]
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


def _parted(column: Column, rows: list[Strip], header: list[Strip]) -> list[Column]:
    """Part a column where only a space stands between two values in every row, and a header starts there."""
    size = rows[0].size
    lines = [
        [token for piece in row.pieces for token in piece.lines[0] if overlap(token, column.left, column.right) > 0]
        for row in rows
        if likeness(row, rows[0]) >= 0.6 and not row.is_whole
    ]
    lines = [line for line in lines if line]
    main = max(header, key=lambda strip: len(strip.pieces), default=None)
    heads = [token for piece in main.pieces for token in piece.lines[0]] if main else []
    heads = [token for token in heads if overlap(token, column.left, column.right) > 0]
    longest: list[Token] = max(lines, key=len, default=[])
    for before, after in pairwise(longest):
        x = after.left - 0.1 * size
        sides = [([t for t in line if t.right <= x + 0.5], [t for t in line if t.left >= x - 0.5]) for line in lines]
        clean = [pair for pair, line in zip(sides, lines, strict=True) if len(pair[0]) + len(pair[1]) == len(line)]
        both = [(left, right) for left, right in clean if left and right]
        if len(clean) < 0.9 * len(lines) or 2 * len(both) <= len(lines):
            continue
        is_headed = any(head.right <= x + size for head in heads) and any(
            head.left >= before.right - size for head in heads[1:]
        )
        at_stop = any(abs(head.left - after.left) <= FLUSH * size for head in heads[1:])
        at_stop = at_stop and all(abs(right[0].left - after.left) <= FLUSH * size for _, right in both)
        if all(_are_two(left[-1], right[0], is_headed) for left, right in both) or (
            at_stop and not _is_fixed(heads, both)
        ):
            end = max(left[-1].right for left, _ in both)
            start = min(right[0].left for _, right in both)
            return [Column(column.left, end), *_parted(Column(start, column.right), rows, header)]
    return [column]


def _is_fixed(heads: list[Token], both: list[tuple[list[Token], list[Token]]]) -> bool:
    """In a fixed-width font words line up by chance, so it takes many rows to tell."""
    widths = [(head.right - head.left) / len(head.text) for head in heads]
    return max(widths) < 1.06 * min(widths) and len({right[0].text for _, right in both}) < 4


def _are_two(left: Token, right: Token, is_headed: bool) -> bool:
    """Whether two words in a row cannot be one value, as two prices or a date and a name cannot."""
    kinds = kind_of(left.text), kind_of(right.text)
    if kinds == (Kind.AMOUNT, Kind.AMOUNT):
        is_group = left.text.lstrip("-−(").isdigit() and right.text[:3].isdigit() and not right.text[3:4].isdigit()
        return not is_group and (is_headed or not (left.text + right.text).isdigit())
    is_closed = [len(one.text) > 5 and kind is not Kind.TEXT for one, kind in zip((left, right), kinds, strict=True)]
    return is_headed and ((is_closed[0] and len(right.text) > 3) or (is_closed[1] and len(left.text) > 3))


def _widen_to_headers(columns: list[Column], heads: list[Piece]) -> None:
    """Where each column has one header in the gap before it, it reaches that far, however wide the gap is."""
    if len(heads) != len(columns) or overlap(heads[0], columns[0].left, columns[0].right) <= 0:
        return
    pairs = list(zip(heads[1:], pairwise(columns), strict=True))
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
    if len(heads) == len(columns) and overlap(heads[0], columns[0].left, columns[0].right) > 0 and not heads[0].walls:
        return []
    owners = [_owner(column, heads, size) for column in columns]
    return [
        Column(head.left, head.right)
        for head in heads
        if head not in owners and all(overlap(head, column.left, column.right) <= 0 for column in columns)
    ]
