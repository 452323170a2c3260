"""A page as strips, from the top down. Prose that stands beside a table is left out."""

from collections import Counter, defaultdict
from itertools import pairwise

from documents.model import Document, Line
from documents.raw import Box
from documents.tables.beside import prose_beside
from documents.tables.flow import DRAWN, flow_strips, tokens_of
from documents.tables.lattice import in_cells
from documents.tables.leaders import without_leaders
from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Strip, Token, kind_of, pieces_of
from documents.tables.tuning import BRIDGED

FEWEST_STRIPES = 3


def page_strips(document: Document, lines: list[Line], region: Box | None = None) -> tuple[list[Strip], Rulings]:
    """Return the strips of one page's lines, or of the words in a region of it, with the page's rulings."""
    number, page = lines[0].page, document.pages[lines[0].page]
    if page.source == "flow":
        return flow_strips(document, [line for line in lines if not region or region[1] <= line.top < region[3]])
    tokens = [token for line in lines for token in _level(tokens_of(document, line.start, line.end), line)]
    if region:
        tokens = [token for token in tokens if _is_in(token, region)]
    drawn = [token for token in tokens if DRAWN.fullmatch(token.text) and token.right - token.left > 30]
    rulings = Rulings([*page.rulings, *((one.left, one.middle, one.right, one.middle) for one in drawn)])
    tokens = [token for token in tokens if not DRAWN.fullmatch(token.text) or token.text == "---"]
    _drop_underlines(rulings, tokens)
    frames, held = _without_stripes(rulings), defaultdict[int, list[Token]](list)
    for token in tokens:
        held[next((n for n, frame in enumerate(frames) if _is_in(token, frame)), -1)].append(token)
    blocks = []
    for n in (n for n in sorted(held) if n >= 0):
        strips = _strips(number, held[n], rulings)
        if _is_labelled_outside(strips, frames[n], held.get(-1, [])):
            held[-1] += held[n]
            continue
        for strip in strips:
            strip.frame = number, n
        blocks.append(in_cells(strips, rulings, frames[n]))
    loose = _strips(number, held[-1], rulings)
    if prose := list(prose_beside(loose, rulings)):
        loose = _strips(number, [one for one in held[-1] if not any(_is_in(one, box) for box in prose)], rulings)
    found = _in_order(loose, blocks)
    margins = {line.start for line in lines if line.kind == "furniture"}
    for strip in found:
        strip.is_furniture = strip.pieces[0].lines[0][0].start in margins
    return found, rulings


def _without_stripes(rulings: Rulings) -> list[Box]:
    """The frames, less the filled rows of a striped table, which are one band each and stand above each other."""
    bands = [box for box in rulings.frames if not rulings.between(box[1] + BRIDGED, box[3] - BRIDGED)]
    widths = Counter((round(box[0]), round(box[2])) for box in bands)
    return [box for box in rulings.frames if box not in bands or widths[round(box[0]), round(box[2])] < FEWEST_STRIPES]


def _level(tokens: list[Token], line: Line) -> list[Token]:
    """A page's stamps and margin notes are gathered in one line, and belong to no table."""
    is_sideways = line.kind == "furniture" and any(
        len(token.text) > 3 and token.bottom - token.top > 1.5 * (token.right - token.left) for token in tokens
    )
    return [] if is_sideways else tokens


def _is_in(token: Token, box: Box) -> bool:
    return box[0] < (token.left + token.right) / 2 < box[2] and box[1] < token.middle < box[3]


def _strips(page: int, tokens: list[Token], rulings: Rulings) -> list[Strip]:
    rows: list[list[Token]] = []
    for token in sorted(tokens, key=lambda token: token.middle):
        if rows and token.middle - rows[-1][len(rows[-1]) // 2].middle <= 0.5 * (token.bottom - token.top):
            rows[-1].append(token)
        else:
            rows.append([token])
    for above, row in pairwise(rows):  # a lone figure that is centred on two lines of text
        is_level = bool(above) and row[0].top < above[0].bottom - 1 and row[0].left > max(one.right for one in above)
        if len(row) == 1 and is_level and kind_of(row[0].text) is not Kind.TEXT:
            above.append(row.pop()._replace(top=above[0].top, bottom=above[0].bottom))
    rows = [row for row in rows if row]
    ordered = (without_leaders(sorted(row, key=lambda token: token.left)) for row in rows)
    return [Strip.of(page, pieces_of(row, rulings.crossing(row[0].middle))) for row in ordered]


def _drop_underlines(rulings: Rulings, tokens: list[Token]) -> None:
    """A line that starts and ends with the words above it parts nothing."""
    unwanted = set()
    for token in tokens:
        for ruling in rulings.between(token.middle, token.bottom + BRIDGED):
            if abs(ruling.start - token.left) < 1 and not any(
                abs(one.at - ruling.start) < 1 for one in rulings.upright
            ):
                words = [one for one in tokens if one.top == token.top and token.left <= one.left < ruling.end]
                is_spaced = all(b.left - a.right < b.bottom - b.top for a, b in pairwise(words))
                unwanted |= {ruling} if is_spaced and any(abs(one.right - ruling.end) < 3 for one in words) else set()
    rulings.without(unwanted)


def _is_labelled_outside(strips: list[Strip], frame: Box, outside: list[Token]) -> bool:
    """Whether the frame holds only the figures of rows whose labels stand to its left."""
    left = [token for token in outside if token.right <= frame[0] + 1 and frame[1] < token.middle < frame[3]]
    level = sum(any(strip.top - 2 < token.middle < strip.bottom + 2 for token in left) for strip in strips)
    figures = sum(strip.pieces[0].kind is not Kind.TEXT for strip in strips)
    is_bare = sum(piece.kind is Kind.TEXT for strip in strips for piece in strip.pieces) < 0.5 * len(strips) + 2
    return is_bare and level > 0.6 * len(strips) and 2 * figures > len(strips)


def _in_order(loose: list[Strip], blocks: list[list[Strip]]) -> list[Strip]:
    """Each frame follows the lines that start above its end, so that lines below it may go on with its table."""
    blocks, found = sorted(blocks, key=lambda block: -block[-1].bottom), list[Strip]()
    for strip in loose:
        while blocks and blocks[-1][-1].bottom <= strip.top + 1:
            found += blocks.pop()
        found.append(strip)
    return found + [strip for block in reversed(blocks) for strip in block]
