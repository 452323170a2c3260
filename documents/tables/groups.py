"""Finds the rows that share one cell of the first column, where no frame of rulings says so."""

from itertools import pairwise

from documents.tables.cells import cell_of, share_out
from documents.tables.model import Cell, Column
from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Strip

FEWEST_ROWS = 1.8  # for each label, on average
Label = list[Strip]  # its lines


def take_groups(body: list[Strip], columns: list[Column], rulings: Rulings) -> dict[Strip, Cell]:
    """Take the groups' labels out of the strips, and return each row's. A label at the top of its rows stays there.

    Rulings that reach the first column only between groups show them for sure. Without any, the labels must tile the
    rows by standing in the middle of each group, or at its foot.
    """
    rows = [strip for strip in body if strip.has_figures]
    if (
        len(columns) < 3
        or len(rows) < 2
        or len(body) > 200
        or any(one.is_whole or one.page != rows[0].page for one in body)
    ):
        return {}
    shares = {strip: share_out(strip, columns) for strip in body}
    labels: list[Label] = []
    for strip in (strip for strip in body if shares[strip].get(0) is strip.pieces[0]):
        goes_on = labels and labels[-1][-1].gap_to(strip) < 0.4 and strip.text[0].islower()
        labels.append([*labels.pop(), strip] if goes_on else [strip])
    is_second_stub = 2 * sum(1 in own and own[1].kind is not Kind.AMOUNT for own in shares.values()) > len(rows)
    is_worded = all(
        one.pieces[0].kind is not Kind.AMOUNT and one.pieces[0].right < columns[1].left for own in labels for one in own
    )
    if not (labels and is_second_stub and is_worded) or FEWEST_ROWS * len(labels) > len(rows):
        return {}
    ruled = _by_rulings(rows, labels, columns, rulings)
    if not ruled and labels[0][0].top < rows[0].top + 1:
        return {}
    found: dict[Strip, Cell] = {}
    for label, group in zip(labels, ruled or _by_place(body, rows, labels), strict=False):
        cell = cell_of([one.pieces.pop(0).lines[0] for one in label])
        cell.is_enclosed, cell.is_sure = True, bool(ruled)
        found |= dict.fromkeys(group, cell)
    body[:] = [strip for strip in body if strip.pieces]
    return found


def _by_rulings(rows: list[Strip], labels: list[Label], columns: list[Column], rulings: Rulings) -> list[list[Strip]]:
    groups, is_parted = [rows[:1]], False
    for above, row in pairwise(rows):
        first, last = (
            rulings.divides(above.bottom - 1, row.top + 1, one.left, one.right) for one in (columns[0], columns[-1])
        )
        groups += [[]] * first
        groups[-1].append(row)
        is_parted = is_parted or (last and not first)
    middles = [(label[0].top + label[-1].bottom) / 2 for label in labels]
    fits = len(groups) == len(labels) and all(
        group[0].top - 2 * group[0].size < y < group[-1].bottom + 2 * group[0].size
        for group, y in zip(groups, middles, strict=True)
    )
    return groups if fits and (is_parted or len(groups) > 1) else []


def _by_place(body: list[Strip], rows: list[Strip], labels: list[Label]) -> list[list[Strip]]:
    if labels[-1][-1] is rows[-1] and all(label[-1] in rows for label in labels):
        ends = [rows.index(label[-1]) + 1 for label in labels]
        return [rows[start:end] for start, end in pairwise([0, *ends])]
    groups, rest, top = [], rows, body[0].top
    for label in labels:
        foot = label[0].top + label[-1].bottom - top
        count = 1 + min(range(len(rest)), key=lambda n: abs(rest[n].bottom - foot), default=-1)
        if not count or abs(rest[count - 1].bottom - foot) > 1.5 * label[0].size:
            return []
        groups.append(rest[:count])
        rest, top = rest[count:], next((one.top for one in body if one.top >= foot - 1), foot)
    return [] if rest else groups
