"""A run: the strips that have been dealt to one table, and whether further lines are like its own."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from documents.folding import squash
from documents.tables.rulings import Rulings
from documents.tables.strips import Kind, Strip, likeness, overlap
from documents.tables.tuning import ALIKE, KEPT_ROWS


@dataclass(eq=False)
class Run:
    """The strips of one table."""

    header: list[Strip]
    body: list[Strip] = field(default_factory=list)
    title: str = ""
    kept: list[Strip] = field(default_factory=list)  # its latest rows of different shapes
    parts: set[Strip] = field(default_factory=set)  # the strips that follow a repeated header
    parents: dict[Strip, tuple["Run", Strip]] = field(default_factory=dict)  # another table's row above each of these
    after: list[Strip] = field(default_factory=list)  # what follows it closely, and was given to no table

    @property
    def name(self) -> str:
        return name_of(self.header)

    def likeness(self, strip: Strip) -> float:
        return max((likeness(strip, row) for row in self.kept), default=0)

    def add_row(self, strip: Strip) -> None:
        self.body.append(strip)
        self.kept = [*(row for row in self.kept if likeness(strip, row) < 1), strip]
        if len(self.kept) > KEPT_ROWS:
            del self.kept[1]  # its first row stays, since totals and notes would crowd the items out


def name_of(header: list[Strip]) -> str:
    return squash(max(header, key=lambda strip: len(strip.pieces)).text) if header else ""


def are_rows(header: list[Strip], run: Run, strip: Strip, above: list[Strip]) -> bool:
    """Whether what looks like a header in the midst of a table is a row with words in place of its figures."""
    main, last = max(header, key=lambda one: len(one.pieces)), run.kept[-1]
    figures = [piece for row in run.kept for piece in row.pieces[1:] if piece.kind is Kind.AMOUNT]
    over = [one for one in main.pieces[1:] if any(overlap(one, piece.left, piece.right) > 0 for piece in figures)]
    is_alike = run.likeness(strip) >= (ALIKE if over else 0.6)
    if (main.frame and main.frame != last.frame) or (not is_alike and len(main.pieces) > 2):
        return False
    if not over:
        return True
    is_set_off = (main.is_bold and not strip.is_bold) or any(one.is_bold for one in above)
    is_set_off = is_set_off or (
        main.text.isupper() and not last.text.isupper() and any(one.text.isupper() for one in run.header)
    )
    is_apart = not main.is_whole and (above or [last])[-1].gap_to(header[0]) > header[-1].gap_to(strip) + 0.7
    return not (is_set_off or is_apart or len({one.text for one in over}) > 1)


def is_subheading(strip: Strip, row: Strip) -> bool:
    return len(strip.pieces) == 1 and not strip.is_prose and not strip.is_furniture and strip.left < row.pieces[0].right


def leading(waiting: list[Strip], strip: Strip) -> list[Strip]:
    """The lines that lead straight up to a row."""
    first = len(waiting)
    while first and waiting[first - 1].touches([*waiting, strip][first]) and len(waiting) - first < 8:
        first -= 1
    return [one for one in waiting[first:] if not one.is_furniture and one.right < strip.right - one.size]


def ends(run: Run, above: Strip, strip: Strip, rulings: Rulings) -> bool:
    """Whether a line of words after the last figures is still the table's: a further row, or the rest of a cell."""
    last = run.kept[-1]
    if last.is_whole:
        return strip.is_whole and strip.frame == last.frame and (len(strip.pieces) > 1 or not strip.is_prose)
    if strip.frame != last.frame or strip.is_furniture or not (gap := above.gap_to(strip)) < 2:
        return False
    is_ruled_off = rulings.divides(above.bottom - 1, strip.top + 1, last.left, last.right)
    if strip.size < 0.97 * last.size and (is_ruled_off or not strip.text[0].isalnum()):
        return False  # a note
    if len(strip.pieces) > 1 and max(likeness(strip, row, by_kind=False) for row in run.kept) >= ALIKE:
        return True
    texts = [piece for row in (*run.kept, *run.body[-3:]) for piece in row.pieces if piece.kind is not Kind.AMOUNT]
    in_line = all(any(-1 < one.left - piece.left < 1.5 * strip.size for piece in texts) for one in strip.pieces)
    return gap < 0.75 and in_line and strip.size < 1.1 * last.size and (last.is_bold or not strip.is_bold)


def fullest_of(strips: list[Strip]) -> Strip:
    """Return the first strip with the pieces of a fuller row below it, so that empty cells do not hide its header."""
    first, alike = strips[0], [strips[0]]
    for above, strip in pairwise(strips):
        if above.gap_to(strip) > 2 or strip.frame != first.frame:
            break
        has_all = likeness(first, strip) * (len(first.pieces) + len(strip.pieces)) > 2 * len(first.pieces) - 0.5
        alike += [strip] if strip.has_figures and has_all else []
    return replace(first, pieces=max(alike, key=lambda strip: len(strip.pieces)).pieces)
