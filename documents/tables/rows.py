"""Makes rows of a table's strips: which start a record, which go on with one, and which are subheadings."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from statistics import median

from documents.model import Range
from documents.tables.columns import Shares, share_out
from documents.tables.model import Cell, Column, Role, Row
from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Strip, Token, likeness
from documents.tables.tuning import ALIKE, DISTINCT_GAP, INDENT, NEARLY_FULL, ROW_RULED


def cell_of(lines: list[list[Token]]) -> Cell:
    spans, texts = [], []
    for line in lines:
        ranges: list[Range] = []
        tokens = sorted(line, key=lambda token: token.start)
        for token in tokens:
            is_next = ranges and token.start - ranges[-1][1] <= 1
            ranges.append((ranges.pop()[0] if is_next else token.start, token.start + len(token.text)))
        spans.append(tuple(ranges))
        texts.append(" ".join(token.text for token in tokens))
    return Cell(spans, texts, list(range(len(lines))), len(lines))


def _is_code(text: str) -> bool:
    return len(text) > 7 and text.isdigit()


@dataclass(eq=False)
class Draft:
    """A row's strips, from the top down."""

    main: Strip
    strips: list[Strip]
    role: Role = Role.ITEM
    guessed: set[Strip] = field(default_factory=set)  # lines that may be this row's or its neighbour's


class RowMaker:
    def __init__(self, body: list[Strip], columns: list[Column], rulings: dict[int, Rulings]) -> None:
        self._body, self._columns, self._rulings = body, columns, rulings
        self._shares: dict[Strip, Shares] = {strip: share_out(strip, columns) for strip in body}
        figured = [strip for strip in body if strip.has_figures] or [s for s in body if len(s.pieces) > 1] or body
        filled = Counter(n for strip in figured for n in self._shares[strip])
        self._key = min(n for n in filled if filled[n] >= 0.3 * max(filled.values()))
        self._usual = {n for n in filled if 2 * filled[n] >= len(figured)}
        self._first, self._is_wordy = figured[0], not figured[0].has_figures
        self._mains = self._main_strips(figured)
        pairs = [(a, b) for a, b in pairwise(self._mains) if a.page == b.page]
        self._is_ruled = len(pairs) > 1 and sum(self._is_ruled_off(a, b) for a, b in pairs) >= ROW_RULED * len(pairs)
        self._widths = {n: column.right for n, column in enumerate(columns)}
        for strip in (strip for strip in body if not strip.is_prose or self._is_wordy):
            for n, piece in self._shares[strip].items():
                is_within = n + 1 == len(columns) or piece.right < columns[n + 1].left
                self._widths[n] = max(self._widths[n], piece.right) if is_within else self._widths[n]

        self._following = dict(pairwise(body))
        self._capitalised: dict[int, bool] = {}
        self._rooms = [self._room(n) for n in range(len(columns))]

    def _room(self, column: int) -> float:
        """How far right a column's text could have run."""
        pieces = (self._shares[strip].get(column) for strip in self._mains[:20])
        walls = [piece.walls[1] for piece in pieces if piece and piece.walls and piece.walls[1] > piece.right]
        size, following = self._body[0].size, self._columns[column + 1 : column + 2]
        edge = (
            min(walls) - 0.6 * size
            if walls
            else min(following[0].left, following[0].header_left) - 3 * size
            if following
            else 0
        )
        return max(self._widths[column], edge)

    def rows(self) -> dict[Strip, Row]:
        """Return the rows in order, each under its main strip."""
        drafts, loose, mains = list[Draft](), list[Strip](), set(self._mains)
        for strip in self._body:
            if strip not in mains:
                loose.append(strip)
                continue
            draft = Draft(strip, [strip], Role.SUBHEADING if self._is_subheading(strip) else Role.ITEM)
            drafts += self._between(drafts[-1] if drafts else None, loose, draft)
            drafts.append(draft)
            loose = []
        self._after_the_last(drafts[-1], loose)
        rows = [self._row(draft) for draft in drafts]
        for index, draft in enumerate(drafts):
            for n, piece in self._shares[draft.main].items():
                for below in rows[index + 1 : index + piece.down] if piece.kind is not Kind.AMOUNT else ():
                    below.cells.setdefault(n, rows[index].cells[n])
        return {draft.main: row for draft, row in zip(drafts, rows, strict=True)}

    def _main_strips(self, figured: list[Strip]) -> list[Strip]:
        """The strips that each make a row. The others are further lines of one, or subheadings."""
        mains: list[Strip] = []
        lines = [strip for strip in figured if not strip.is_whole]
        keyed = [self._key in self._shares[strip] for strip in lines]
        in_runs = [b for a, b in pairwise(lines) if self._key not in self._shares[a] and likeness(a, b) >= ALIKE][:8]
        alternates = (
            len(lines) > 1 and keyed == [True, False] * (len(lines) // 2) and likeness(lines[0], lines[1]) < 0.6
        )
        taken: set[int] = set()
        for index, strip in enumerate(self._body):
            shares = self._shares[strip]
            values = {n for n, piece in shares.items() if piece.kind is not Kind.TEXT and not _is_code(piece.text)}
            if not strip.is_whole and not strip.has_figures:
                is_main = self._is_wordy_row(strip, self._body[index - 1] if index else None)
            elif mains and not strip.is_whole and self._key not in shares and self._body[index - 1].touches(strip):
                is_common = self._body[index - 1].gap_to(strip) > 0.05 and any(
                    likeness(strip, one) >= ALIKE for one in in_runs
                )
                fills_gaps = taken.isdisjoint(values) and not is_common and self._body[index - 1].gap_to(strip) < 0.6
                is_main = not (fills_gaps or alternates)
            else:
                is_main = True
            mains += [strip] if is_main else []
            taken = values if is_main else taken | values
        return mains or figured[:1]

    def _is_wordy_row(self, strip: Strip, above: Strip | None) -> bool:
        shares = self._shares[strip]
        if len(shares) < 2 or self._key not in shares or (above and shares[self._key].text[0].islower()):
            return len(shares) > 1 and (not above or (self._key in shares and not above.touches(strip)))
        if above and shares[self._key].kind is Kind.PERIOD:
            return True
        runs_on = any(
            piece.text[0].islower() for n, piece in shares.items() if n in self._shares.get(above or strip, ())
        )
        if self._is_wordy:
            return not (runs_on and above and above.gap_to(strip) < 0.4 and len(shares) < len(self._usual))
        in_figures = any(n in shares and self._holds_figures(n) for n in self._usual - {self._key})
        return (in_figures and 2 * len(shares) > len(self._usual)) or bool(above and not above.touches(strip))

    def _holds_figures(self, column: int) -> bool:
        pieces = [self._shares[strip].get(column) for strip in self._body[:40] if strip.has_figures]
        return 2 * sum(bool(piece and piece.is_figure) for piece in pieces) > len(pieces)

    def _is_subheading(self, strip: Strip) -> bool:
        return len(self._shares[strip]) == 1 and not strip.has_figures

    def _is_ruled_off(self, above: Strip, below: Strip) -> bool:
        left, right = self._columns[0].left, self._columns[-1].right
        return self._rulings[above.page].divides(
            above.bottom - 0.3 * above.size, below.top + 0.3 * below.size, left, right
        )

    def _between(self, above: Draft | None, loose: list[Strip], below: Draft) -> list[Draft]:
        """Deal the lines between two rows out to them, and return those that are subheadings."""
        if not loose:
            return []
        cut, is_sure = self._cut(above, loose, below)
        if above:
            above.strips += loose[:cut]
        rest, start = loose[cut:], len(loose) - cut
        while start and self._leads_into(rest[start - 1], below.strips[0]):
            below.strips.insert(0, rest[start := start - 1])
        for draft in (above, below) if not is_sure else ():
            if draft:
                draft.guessed |= set(loose)
        headings: list[Draft] = []
        for strip in rest[:start]:
            if headings and headings[-1].strips[-1].touches(strip) and self._wraps(headings[-1].strips[-1], strip):
                headings[-1].strips.append(strip)
            else:
                headings.append(Draft(strip, [strip], Role.SUBHEADING))
        return headings

    def _cut(self, above: Draft | None, loose: list[Strip], below: Draft) -> tuple[int, bool]:
        """Return how many of the lines go on with the row above, and whether anything shows that."""
        if not above or above.main.is_whole:
            return 0, True
        strips = [above.strips[-1], *loose, below.main]
        pairs = list(pairwise(strips))
        ruled = [n for n, (a, b) in enumerate(pairs) if a.page == b.page and self._is_ruled_off(a, b)]
        if ruled and self._is_ruled and strips[ruled[0]].page == above.main.page:
            return ruled[0], True
        gaps = [a.gap_to(b) for a, b in pairs]
        is_one_page = max(gaps) < float("inf")
        if is_one_page and max(gaps) > min(gaps) + DISTINCT_GAP:
            widest = next(n for n, gap in enumerate(gaps) if gap > max(gaps) - DISTINCT_GAP)
            is_note = all(self._key not in self._shares[one] for one in loose) and gaps[-1] > min(gaps) + DISTINCT_GAP
            return len(loose) if is_note else widest, True
        if (start := self._start_of(loose, below.main)) is not None:
            return start, True
        if is_one_page and max(gaps) > min(gaps) + 0.4 * DISTINCT_GAP and abs(max(gaps) - self._row_gap) < 0.02:
            return next(n for n, gap in enumerate(gaps) if gap > max(gaps) - 0.02), True
        count = 0
        while count < len(loose) and count not in ruled and self._goes_on(strips[count], loose[count], above.main):
            count += 1
        is_plain = all(self._wraps(a, b) or self._key not in self._shares[b] for a, b in pairs[:count])
        is_torn = count and self._wraps(loose[count - 1], below.main) and not loose[count - 1].text[0].islower()
        return count, is_plain and not (is_torn and (self._starts_above or not is_one_page))

    @cached_property
    def _row_gap(self) -> float:
        """The usual gap between two rows of one line each."""
        mains = set(self._mains)
        return median([a.gap_to(b) for a, b in pairwise(self._body) if a in mains and b in mains] or [0])

    @cached_property
    def _starts_above(self) -> bool:
        """Whether the first row's cells start above its figures, so that the others' may do so too."""
        at = self._body.index(self._mains[0])
        return at > 0 and self._leads_into(self._body[at - 1], self._body[at])

    def _goes_on(self, above: Strip, line: Strip, main: Strip) -> bool:
        """Whether a line of words is more likely the rest of the row above than a subheading."""
        shares = self._shares[line]
        if line.is_bold and not main.is_bold:
            return False
        if self._key not in shares or len(shares) > 1 or self._wraps(above, line):
            return True
        own = self._shares[main].get(self._key)
        is_indented = own is not None and line.left - own.left > INDENT * line.size
        is_minor = line.size < 0.95 * main.size or (main.is_bold and not line.is_bold) or ": " in line.text
        return is_indented or is_minor

    def _start_of(self, loose: list[Strip], below: Strip) -> int | None:
        """Return the line with which a row's text starts, where its main line lacks it or is in mid-sentence."""
        column = min(self._shares[loose[-1]])
        own = self._shares[below].get(column)
        if not self._is_capitalised(column) or (own and not own.text[0].islower()) or not loose[-1].touches(below):
            return None
        starts = (
            n for n, strip in enumerate(loose) if (one := self._shares[strip].get(column)) and not one.text[0].islower()
        )
        return max(starts, default=None) if own or loose[-1].gap_to(below) < 0 else None

    def _is_capitalised(self, column: int) -> bool:
        """Whether a column has about as many lines that start with a capital as the table has rows."""
        if column not in self._capitalised:
            count = sum(piece.text[0].isupper() for shares in self._shares.values() if (piece := shares.get(column)))
            self._capitalised[column] = count >= 0.9 * len(self._mains) - 1
        return self._capitalised[column]

    def _leads_into(self, line: Strip, below: Strip) -> bool:
        """Whether a line above a row is the start of its cells, and no subheading."""
        if below.is_whole or line.is_whole or not line.touches(below) or self._is_ruled_off(line, below):
            return False
        if line.is_bold and not below.is_bold:
            return False
        if self._is_ruled or self._key not in self._shares[line] or self._key not in self._shares[below]:
            return not line.is_prose or self._is_ruled
        following = self._following.get(below)
        hangs = following and self._indent(below) - INDENT > max(self._indent(line), self._indent(following))
        is_start = self._wraps(line, below) or bool(hangs and len(line.text) > len(self._shares[below][self._key].text))
        return line.is_bold == below.is_bold and not line.text.endswith(":") and is_start

    def _wraps(self, above: Strip, below: Strip) -> bool:
        shared = [n for n in self._shares[below] if n in self._shares[above] and not self._shares[below][n].is_figure]
        return any(
            self._runs_on(n, self._shares[above][n].lines[-1], self._shares[below][n].lines[0], is_loose=True)
            for n in shared
        )

    def _runs_on(self, column: int, above: list[Token], below: list[Token], is_loose: bool = False) -> bool:
        """Whether a line is plainly the rest of the one above it: it was cut in mid-sentence, or for lack of room."""
        last, first = above[-1], below[0]
        size = last.bottom - last.top
        if any(token.text.endswith(":") and not token.text.endswith("):") for token in below[:3]) or (
            last.bold and not first.bold
        ):
            return False
        if abs(first.bottom - first.top - size) > 0.08 * size:
            return False
        is_full = last.right + (first.right - first.left) + 0.3 * size > self._rooms[column]
        left = self._columns[column].left
        is_long = is_loose or last.right - left > NEARLY_FULL * (self._widths[column] - left)
        return is_full or (first.text[0].islower() and is_long) or last.text[-1] in ",-&/"

    def _after_the_last(self, last: Draft, loose: list[Strip]) -> None:
        above = last.strips[-1]
        for strip in loose:
            if self._is_ruled_off(above, strip) or not (self._is_ruled or self._goes_on(above, strip, last.main)):
                break
            if strip.right > self._columns[-1].left and self._key in self._shares[strip] and len(strip.pieces) == 1:
                break  # a note under the whole table
            last.strips.append(above := strip)

    def _row(self, draft: Draft) -> Row:
        cells, main = dict[int, Cell](), draft.main
        for n in sorted({n for strip in draft.strips for n in self._shares[strip]}):
            held = [strip for strip in draft.strips if n in self._shares[strip]]
            lines = [line for strip in held for line in self._shares[strip][n].lines]
            cells[n] = cell = cell_of(lines)
            if len(lines) > 1:
                joints = [self._runs_on(n, a, b, is_loose=at > 0) for at, (a, b) in enumerate(pairwise(lines))]
                cell.wrapped = [*joints, False].index(False) + 1
            cell.depths = cell.depths if main.is_whole else [draft.strips.index(strip) for strip in held]
            cell.is_enclosed = main.is_whole or self._is_ruled
            is_cut = (
                not cell.is_enclosed and lines[0][0].text.islower() and len(self._mains) > 9 and self._is_capitalised(n)
            )
            cell.is_sure = not is_cut and not any(n in self._shares[strip] for strip in draft.guessed)
        own = [strip for strip in draft.strips if strip.page == main.page]
        box = min(s.left for s in own), own[0].top, max(s.right for s in own), max(s.bottom for s in own)
        depth = int(self._indent(draft.strips[0]) - self._indent(self._first) > INDENT)
        return Row(cells, main.page, box, draft.role, main.is_bold, depth)

    def _indent(self, strip: Strip) -> float:
        label = self._shares[strip].get(self._key)
        return (label.left - self._columns[self._key].left) / strip.size if label and label.kind is Kind.TEXT else 0
