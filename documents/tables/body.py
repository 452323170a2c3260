"""A table's strips in their columns: which of them make a row, and whether one line runs on into the next."""

import re
from collections import Counter
from functools import cached_property
from itertools import pairwise
from statistics import median

from documents.tables.cells import Shares, share_out
from documents.tables.model import Column
from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Strip, Token, likeness
from documents.tables.tuning import ALIKE, INDENT, NEARLY_FULL, ROW_RULED

_NOTES = re.compile(r"\(\d\d?(?:, ?\d\d?)*\)")
_UNIT = re.compile(r"[TkKM]?(?:[A-Z]{3}|[$£€¥])(?:m|k|bn|'000)?")


def _is_code(text: str) -> bool:
    return len(text) > 7 and text.isdigit()


class Body:
    def __init__(self, body: list[Strip], columns: list[Column], rulings: dict[int, Rulings]) -> None:
        self.strips, self.columns, self._rulings = body, columns, rulings
        self.shares: dict[Strip, Shares] = {strip: share_out(strip, columns) for strip in body}
        figured = [strip for strip in body if strip.has_figures] or [s for s in body if len(s.pieces) > 1] or body
        filled = Counter(n for strip in figured for n in self.shares[strip])
        self.key = min(n for n in filled if filled[n] >= 0.3 * max(filled.values()))
        self._usual = {n for n in filled if 2 * filled[n] >= len(figured)}
        self.first, self._is_wordy = figured[0], not figured[0].has_figures
        self.following = dict(pairwise(body))
        self.mains = self._main_strips(figured)
        pairs = [(a, b) for a, b in pairwise(self.mains) if a.page == b.page]
        self.is_ruled = len(pairs) > 1 and sum(self.is_ruled_off(a, b) for a, b in pairs) >= ROW_RULED * len(pairs)
        self._widths = {n: column.right for n, column in enumerate(columns)}
        for strip in (strip for strip in body if not strip.is_prose or self._is_wordy):
            for n, piece in self.shares[strip].items():
                is_within = n + 1 == len(columns) or piece.right < columns[n + 1].left
                self._widths[n] = max(self._widths[n], piece.right) if is_within else self._widths[n]

        self._capitalised: dict[int, bool] = {}
        self._rooms = [self._room(n) for n in range(len(columns))]

    def _room(self, column: int) -> float:
        """How far right a column's text could have run."""
        pieces = [self.shares[strip].get(column) for strip in self.mains[:20]]
        if leaders := [piece.lines[-1][-1].led_to for piece in pieces if piece and piece.lines[-1][-1].led_to]:
            return max(leaders)
        walls = [
            (*piece.walls, piece.left) for piece in pieces if piece and piece.walls and piece.walls[1] > piece.right
        ]
        size, following = self.strips[0].size, self.columns[column + 1 : column + 2]
        if walls:  # a cell is padded alike on both sides
            padding = min(1.5 * size, *(start - left for left, _, start in walls))
            edge = min(right for _, right, _ in walls) - max(0.6 * size, padding)
        else:
            edge = min(following[0].left, following[0].header_left) - 3 * size if following else 0
        return max(self._widths[column], edge)

    def _main_strips(self, figured: list[Strip]) -> list[Strip]:
        """The strips that each make a row. The others are further lines of one, or subheadings."""
        mains: list[Strip] = []
        lines = [strip for strip in figured if not strip.is_whole]
        keyed = [self.key in self.shares[strip] for strip in lines]
        in_runs = [b for a, b in pairwise(lines) if self.key not in self.shares[a] and likeness(a, b) >= ALIKE][:8]
        alternates = (
            len(lines) > 1 and keyed == [True, False] * (len(lines) // 2) and likeness(lines[0], lines[1]) < 0.6
        )
        taken: set[int] = set()
        for index, strip in enumerate(self.strips):
            shares = self.shares[strip]
            values = {n for n, piece in shares.items() if piece.kind is not Kind.TEXT and not _is_code(piece.text)}
            if not strip.is_whole and not strip.has_figures:
                is_main = self._is_wordy_row(strip, self.strips[index - 1] if index else None)
            elif mains and not strip.is_whole and self.key not in shares and self.strips[index - 1].touches(strip):
                is_common = self.strips[index - 1].gap_to(strip) > 0.05 and any(
                    likeness(strip, one) >= ALIKE for one in in_runs
                )
                fills_gaps = taken.isdisjoint(values) and not is_common and self.strips[index - 1].gap_to(strip) < 0.6
                is_main = not (fills_gaps or alternates)
            else:
                is_main = True
            mains += [strip] if is_main else []
            taken = values if is_main else taken | values
        return mains or figured[:1]

    def _is_wordy_row(self, strip: Strip, above: Strip | None) -> bool:
        shares, below = self.shares[strip], self.following.get(strip)
        label = self.shares[below].get(self.key) if below and below.has_figures and strip.touches(below) else None
        if label and label.text[0].islower() and not strip.text[0].islower():
            return False  # it opens the cells of the row below
        is_centred = above is not None and above.gap_to(strip) < 0 and self.shares[above].keys() == {self.key}
        if is_centred and len(shares) > 1 and shares.keys() == self._usual - {self.key}:
            return not strip.text[0].islower()  # its cells stand level with the middle of a label that wraps
        if len(shares) < 2 or self.key not in shares or (above and shares[self.key].text[0].islower()):
            return len(shares) > 1 and (not above or (self.key in shares and not above.touches(strip)))
        if above and shares[self.key].kind is Kind.PERIOD:
            return True
        runs_on = any(
            piece.text[0].islower() for n, piece in shares.items() if n in self.shares.get(above or strip, ())
        )
        if self._is_wordy:
            return not (runs_on and above and above.gap_to(strip) < 0.4 and len(shares) < len(self._usual))
        in_figures = not self._figure_columns.isdisjoint(shares)
        return (in_figures and 2 * len(shares) > len(self._usual)) or bool(above and not above.touches(strip))

    def _holds_figures(self, column: int) -> bool:
        pieces = [self.shares[strip].get(column) for strip in self.strips[:40] if strip.has_figures]
        return 2 * sum(bool(piece and piece.is_figure) for piece in pieces) > len(pieces)

    def is_ruled_off(self, above: Strip, below: Strip) -> bool:
        left, right = self.columns[0].left, self.columns[-1].right
        return self._rulings[above.page].divides(
            above.bottom - 0.3 * above.size, below.top + 0.3 * below.size, left, right
        )

    @cached_property
    def row_gap(self) -> float:
        """The usual gap between two rows of one line each."""
        mains = set(self.mains)
        return median([a.gap_to(b) for a, b in pairwise(self.strips) if a in mains and b in mains] or [0])

    def is_capitalised(self, column: int) -> bool:
        """Whether a column has about as many lines that start with a capital as the table has rows."""
        if column not in self._capitalised:
            count = sum(piece.text[0].isupper() for shares in self.shares.values() if (piece := shares.get(column)))
            filled = sum(column in self.shares[strip] for strip in self.mains)
            filled = filled if 2 * filled > len(self.mains) else len(self.mains)
            self._capitalised[column] = count >= 0.9 * filled - 1
        return self._capitalised[column]

    def wraps(self, above: Strip, below: Strip) -> bool:
        texts = (n for n, piece in self.shares[below].items() if not piece.is_figure or self._is_label(n))
        shared = [n for n in texts if n in self.shares[above]]
        return any(
            self.runs_on(n, self.shares[above][n].lines[-1], self.shares[below][n].lines[0], is_loose=True)
            for n in shared
        )

    def runs_on(self, column: int, above: list[Token], below: list[Token], is_loose: bool = False) -> bool:
        """Whether a line is plainly the rest of the one above it: it was cut in mid-sentence, or for lack of room."""
        last, first = above[-1], below[0]
        size = last.bottom - last.top
        if last.led_to:
            return False
        if any(token.text.endswith(":") and not token.text.endswith("):") for token in below[:3]) or (
            last.bold and not first.bold
        ):
            return False
        if abs(first.bottom - first.top - size) > 0.08 * size:
            return False
        is_full = last.right + (first.right - first.left) + 0.3 * size > self._rooms[column]
        left = self.columns[column].left
        is_long = is_loose or last.right - left > NEARLY_FULL * (self._widths[column] - left)
        return is_full or (first.text[0].islower() and is_long) or last.text[-1] in ",-&/"

    def runs_over(self, strip: Strip, column: int) -> bool:
        """Whether a cell runs through the next column, which seems empty, so that it may hold that one's text."""
        piece, after = self.shares[strip].get(column), self.columns[column + 1 : column + 2]
        if not piece or not after or piece.walls or strip.is_whole or column + 1 in self.shares[strip]:
            return False
        is_expected = column + 1 in self._usual and column + 2 in self.shares[strip]
        return (is_expected or column != self.key) and 2 * piece.right > after[0].left + after[0].right

    def is_led(self, strip: Strip) -> bool:
        """Whether a leader ends its label."""
        return any(piece.lines[-1][-1].led_to for piece in self.shares[strip].values())

    def is_set_off(self, line: Strip) -> bool:
        """Whether a line looks like a subheading: it is bolder than the next two, or they are indented under it."""
        first = self.following.get(line)
        after = [one for one in (first, first and self.following.get(first)) if one]
        is_outdented = len(after) == 2 and all(self.indent(one) - self.indent(line) > INDENT for one in after)
        is_louder = bool(after) and (line.is_bold > after[0].is_bold or line.text.isupper() > after[0].text.isupper())
        return line.text.endswith(":") or is_outdented or (is_louder and not line.has_figures and len(line.text) > 3)

    def heads_section(self, line: Strip, above: Strip) -> bool:
        """Whether a lone label starts to the left of the row above it, and of those below."""
        is_outdented = self.shares[line].keys() == {self.key} and self.indent(above) - self.indent(line) > INDENT
        return is_outdented and self.is_set_off(line)

    def is_unlike_headings(self, line: Strip) -> bool:
        """Whether a long line is plain in a table whose subheadings are set off."""
        return self.may_wrap(line) and self._sets_headings_off

    def may_wrap(self, line: Strip) -> bool:
        """Whether a plain line of a label is long enough to have been cut for lack of room."""
        label, left = self.shares[line].get(self.key), self.columns[self.key].left
        is_long = label is not None and label.right - left > NEARLY_FULL * (self._widths[self.key] - left)
        return is_long and not (line.is_whole or self.is_ruled or self.is_set_off(line))

    @cached_property
    def _sets_headings_off(self) -> bool:
        return any(len(one.pieces) == 1 and not one.has_figures and self.is_set_off(one) for one in self.strips[:200])

    def has_only_notes(self, strip: Strip) -> bool:
        """Whether a label has no figure beside it, but the numbers of notes, or at the top its columns' currency."""
        others = {n: piece.text for n, piece in self.shares[strip].items() if n != self.key}
        if not others or self.key not in self.shares[strip] or not self._figure_columns:
            return False
        if strip is self.strips[0] and len(others) > 1 and others.keys() <= self._figure_columns:
            return all(map(_UNIT.fullmatch, others.values()))
        return others.keys().isdisjoint(self._figure_columns) and all(map(_NOTES.fullmatch, others.values()))

    def is_over_figures(self, strip: Strip) -> bool:
        """Whether it is a lone heading that stands in columns of figures, and so is part of no cell."""
        piece = strip.pieces[0]
        if len(strip.pieces) > 1 or piece.kind is not Kind.TEXT or not piece.text[0].isupper() or len(piece.text) < 3:
            return False
        return len(self._figure_columns) > 1 and self.shares[strip].keys() <= self._figure_columns

    def _is_label(self, column: int) -> bool:
        return column == self.key and self._has_labels

    @cached_property
    def _has_labels(self) -> bool:
        """Whether the first column holds words, so that a figure in it is the end of a label."""
        kinds = [own[self.key].kind for own in self.shares.values() if self.key in own]
        return 2 * kinds.count(Kind.TEXT) > len(kinds)

    @cached_property
    def _figure_columns(self) -> set[int]:
        return {n for n in self._usual - {self.key} if self._holds_figures(n)}

    def indent(self, strip: Strip) -> float:
        label = self.shares[strip].get(self.key)
        return (
            (label.left - self.columns[self.key].left) / strip.size
            if label and (label.kind is not Kind.AMOUNT or self._has_labels)
            else 0
        )
