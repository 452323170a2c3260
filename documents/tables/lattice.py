"""Where rulings enclose cells, the lines between two of them become one strip, and merged cells keep their spans."""

from collections import defaultdict
from itertools import pairwise

from documents.raw import Box
from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Piece, Strip, Token, overlap
from documents.tables.tuning import BRIDGED

Room = tuple[float, float, float, float]  # top, left, right and bottom of a ruled cell
Held = list[tuple[Strip, Piece]]
FEWEST_BANDS = 3  # a frame with fewer has rulings only around its header and its body


def in_cells(strips: list[Strip], rulings: Rulings, frame: Box) -> list[Strip]:
    """Return a frame's lines, with those of each ruled row joined. A band that holds many rows stays as it is."""
    rooms = defaultdict[Room, Held](list)
    for strip in strips:
        for piece in strip.pieces:
            y = piece.lines[0][0].middle
            walls = rulings.crossing(y)
            left = max((x for x in walls if x < piece.middle), default=frame[0])
            right = min((x for x in walls if x >= piece.middle), default=frame[2])
            top, bottom = rulings.around(left, right, y, frame)
            rooms[top, left, right, bottom].append((strip, piece))
    bands: list[list[Room]] = []
    for room in sorted(rooms):
        if not bands or room[0] - bands[-1][0][0] > BRIDGED:
            bands.append([])
        bands[-1].append(room)
    tops, found = [band[0][0] for band in bands], list[Strip]()
    lines = defaultdict[Strip, list[Piece]](list)
    are_rows = [
        (len(band) > 1 or band[0][2] - band[0][1] > 0.9 * (frame[2] - frame[0]))
        and _is_one_row([rooms[room] for room in band], is_roomy=number > 0 and len(bands) <= FEWEST_BANDS)
        for number, band in enumerate(bands)
    ]
    open_tops = [top for top, is_row in zip(tops, are_rows, strict=True) if not is_row]
    for number, band in enumerate(bands):
        # A tall cell beside rows that only alignment tells apart holds one line of each.
        is_beside_rows = any(
            len(rooms[one]) > 2 and one[0] < top < one[3] - BRIDGED for one in band for top in open_tops
        )
        if are_rows[number] and not is_beside_rows:
            held = ((room, part) for room in sorted(band, key=lambda room: room[1]) for part in _parts(rooms[room]))
            pieces = [_cell(room, part, tops[number:], len(part) == len(rooms[room])) for room, part in held]
            found.append(strip := Strip.of(strips[0].page, pieces))
            strip.is_whole, strip.frame = True, strips[0].frame
            strip.bottom = min(strip.bottom, *(room[3] for room in band))
            continue
        for strip, piece in (pair for room in band for pair in rooms[room]):
            lines[strip].append(piece)
    for line, own in lines.items():
        found.append(strip := Strip.of(line.page, sorted(own, key=lambda piece: piece.left)))
        strip.frame = line.frame
    return sorted(found, key=lambda strip: strip.top)


def _parts(held: Held) -> list[Held]:
    """A ruled cell may hold several columns with no ruling between them."""
    if not _has_columns(held):
        return [held]
    parts: list[Held] = []
    for pair in sorted(held, key=lambda pair: pair[1].left):
        if not parts or pair[1].left > max(piece.right for _, piece in parts[-1]):
            parts.append([])
        parts[-1].append(pair)
    if len(held) == 2 and not any(map(str.isdigit, held[0][1].text + held[1][1].text)):
        return [held]  # two words, justified
    return [sorted(part, key=lambda pair: (pair[0].top, pair[1].left)) for part in parts]


def _cell(room: Room, held: Held, tops: list[float], is_alone: bool) -> Piece:
    lines = defaultdict[Strip, list[Token]](list)
    for strip, piece in held:
        lines[strip] += piece.lines[0]
    cell = Piece.of(*lines.values())
    if cell.kind is Kind.TEXT and held[0][1].kind is Kind.AMOUNT and all(piece.is_figure for _, piece in held):
        cell.kind = Kind.AMOUNT
    cell.walls, cell.down = room[1:3] if is_alone else None, sum(top < room[3] - BRIDGED for top in tops) or 1
    return cell


def _is_one_row(cells: list[Held], is_roomy: bool) -> bool:
    """Whether a band's cells each hold one value, and not columns or rows that only alignment tells apart."""
    lines = [list(dict.fromkeys(strip for strip, _ in held)) for held in cells]
    parted = sum(map(_has_columns, cells))
    if parted and (len(cells) < 3 or 2 * parted >= len(cells)):
        return False
    is_wordy = not any(piece.is_figure for held in cells for _, piece in held)
    if is_wordy and any(
        _has_columns(held) and len(held) > 2 and len(own) > 1 for held, own in zip(cells, lines, strict=True)
    ):
        return False  # tiers of a header, with no ruling between them
    if len(cells) == 1:
        return not any(piece.kind is Kind.AMOUNT for _, piece in cells[0][1:])
    figures = (sum(piece.is_figure and piece.text[0] not in "([" for _, piece in held) for held in cells)
    stacked = list(filter(None, figures))  # a figure in brackets may be a note to the one above it
    if stacked and max(stacked) > 1:
        opening = sum(not strip.pieces[0].text[0].islower() for strip in lines[0])
        return 2 * sum(count > 1 for count in stacked) < len(stacked) or (max(map(len, lines)) == 2 and opening < 2)
    fresh = (sum(not piece.text[0].islower() for _, piece in held) for held in cells)
    return not (is_roomy and min(fresh) > 2)


def _has_columns(held: Held) -> bool:
    """A justified line has gaps too, but the cell's other lines run across them."""
    for (strip, piece), (other, after) in pairwise(held):
        middle = (piece.right + after.left) / 2
        is_crossed = any(overlap(one, middle, middle) >= 0 for _, one in held)
        is_justified = after.text[0].islower() and piece.kind is Kind.TEXT and held[-1][0] is not strip
        if (
            strip is other
            and not (is_crossed or is_justified)
            and (after.left - piece.right > strip.size or piece.is_figure)
        ):
            return True
    return False
