"""Makes rows of a table's strips: which start a record, which go on with one, and which are subheadings."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from documents.tables.body import Body
from documents.tables.cells import cell_of
from documents.tables.model import Cell, Role, Row
from documents.tables.strips import Kind, Strip
from documents.tables.tuning import DISTINCT_GAP, INDENT


@dataclass(eq=False)
class Draft:
    """A row's strips, from the top down."""

    main: Strip
    strips: list[Strip]
    role: Role = Role.ITEM
    guessed: set[Strip] = field(default_factory=set)  # lines that may be this row's or its neighbour's


class RowMaker:
    def __init__(self, body: Body) -> None:
        self._body = body

    def rows(self) -> dict[Strip, Row]:
        """Return the rows in order, each under its main strip."""
        drafts, loose, mains = list[Draft](), list[Strip](), set(self._body.mains)
        for strip in self._body.strips:
            if strip not in mains and not self._body.is_over_figures(strip):
                loose.append(strip)
                continue
            draft = Draft(strip, [strip], Role.SUBHEADING if self._is_subheading(strip) else Role.ITEM)
            drafts += self._between(drafts[-1] if drafts else None, loose, draft)
            drafts.append(draft)
            loose = []
        self._after_the_last(drafts[-1], loose)
        rows = [self._row(draft) for draft in drafts]
        for index, draft in enumerate(drafts):
            for n, piece in self._body.shares[draft.main].items():
                for below in rows[index + 1 : index + piece.down] if piece.kind is not Kind.AMOUNT else ():
                    below.cells.setdefault(n, rows[index].cells[n])
        return {draft.main: row for draft, row in zip(drafts, rows, strict=True)}

    def _is_subheading(self, strip: Strip) -> bool:
        is_lone = 1 in (len(self._body.shares[strip]), len(strip.pieces)) and not strip.has_figures
        return is_lone or self._body.has_only_notes(strip)

    def _between(self, above: Draft | None, loose: list[Strip], below: Draft) -> list[Draft]:
        """Deal the lines between two rows out to them, and return those that are subheadings."""
        if not loose:
            return []
        cut, is_sure = self._cut(above, loose, below)
        cut = next((n for n in range(cut) if above and self._body.heads_section(loose[n], above.strips[0])), cut)
        while above and cut < len(loose) and self._is_rest_of([above.strips[-1], *loose][cut], loose[cut]):
            cut += 1
        if above:
            above.strips += loose[:cut]
        rest, start = loose[cut:], len(loose) - cut
        while start and self._leads_into(rest[start - 1], below.strips[0]):
            below.strips.insert(0, rest[start := start - 1])
        for draft in (above, below) if not is_sure else ():
            if draft:
                draft.guessed |= set(loose)
        if start and rest[start - 1].touches(below.strips[0]) and self._body.may_wrap(rest[start - 1]):
            below.guessed.add(below.main)
        headings: list[Draft] = []
        for strip in rest[:start]:
            if headings and headings[-1].strips[-1].touches(strip) and self._body.wraps(headings[-1].strips[-1], strip):
                headings[-1].strips.append(strip)
            else:
                headings.append(Draft(strip, [strip], Role.SUBHEADING))
        return headings

    def _cut(self, above: Draft | None, loose: list[Strip], below: Draft) -> tuple[int, bool]:
        """Return how many of the lines go on with the row above, and whether anything shows that."""
        if not above or above.main.is_whole or self._body.is_over_figures(above.main):
            return 0, True
        if self._body.is_led(above.main) and self._body.key in self._body.shares[loose[0]]:
            return 0, True
        if led := [
            n for n, line in enumerate(loose, 1) if self._body.is_led(line) and not self._body.is_led(above.main)
        ]:
            return led[0], True
        strips = [above.strips[-1], *loose, below.main]
        pairs = list(pairwise(strips))
        ruled = [n for n, (a, b) in enumerate(pairs) if a.page == b.page and self._body.is_ruled_off(a, b)]
        if ruled and self._body.is_ruled and strips[ruled[0]].page == above.main.page:
            return ruled[0], True
        gaps = [a.gap_to(b) for a, b in pairs]
        is_one_page = max(gaps) < float("inf")
        if is_one_page and max(gaps) > min(gaps) + DISTINCT_GAP:
            widest = next(n for n, gap in enumerate(gaps) if gap > max(gaps) - DISTINCT_GAP)
            is_note = (
                all(self._body.key not in self._body.shares[one] for one in loose)
                and gaps[-1] > min(gaps) + DISTINCT_GAP
            )
            return len(loose) if is_note else widest, True
        if (start := self._start_of(loose, below.main)) is not None:
            return start, True
        if is_one_page and max(gaps) > min(gaps) + 0.4 * DISTINCT_GAP and abs(max(gaps) - self._body.row_gap) < 0.02:
            return next(n for n, gap in enumerate(gaps) if gap > max(gaps) - 0.02), True
        count = 0
        while count < len(loose) and count not in ruled and self._goes_on(strips[count], loose[count], above.main):
            count += 1
        is_plain = all(self._body.wraps(a, b) or self._body.key not in self._body.shares[b] for a, b in pairs[:count])
        is_torn = count and self._body.wraps(loose[count - 1], below.main) and not loose[count - 1].text[0].islower()
        return count, is_plain and not (is_torn and (self._starts_above or not is_one_page))

    @cached_property
    def _starts_above(self) -> bool:
        """Whether the first row's cells start above its figures, so that the others' may do so too."""
        at = self._body.strips.index(self._body.mains[0])
        return at > 0 and self._leads_into(self._body.strips[at - 1], self._body.strips[at])

    def _is_rest_of(self, above: Strip, line: Strip) -> bool:
        """Whether a line goes on in mid-sentence, in a column whose cells start with a capital."""
        is_next = not line.is_whole and above.gap_to(line) < 0.5 and not self._body.is_ruled_off(above, line)
        return is_next and line.text[0].islower() and self._body.is_capitalised(min(self._body.shares[line]))

    def _goes_on(self, above: Strip, line: Strip, main: Strip) -> bool:
        """Whether a line of words is more likely the rest of the row above than a subheading."""
        shares = self._body.shares[line]
        if line.is_bold and not main.is_bold:
            return False
        if self._body.key not in shares or len(shares) > 1 or self._body.wraps(above, line):
            return True
        own = self._body.shares[main].get(self._body.key)
        is_indented = own is not None and line.left - own.left > INDENT * line.size
        is_minor = line.size < 0.95 * main.size or (main.is_bold and not line.is_bold) or ": " in line.text
        return is_indented or is_minor

    def _start_of(self, loose: list[Strip], below: Strip) -> int | None:
        """Return the line with which a row's text starts, where its main line lacks it or is in mid-sentence."""
        column = min(self._body.shares[loose[-1]])
        own = self._body.shares[below].get(column)
        if not self._body.is_capitalised(column) or (own and not own.text[0].islower()) or not loose[-1].touches(below):
            return None
        starts = (
            n
            for n, strip in enumerate(loose)
            if (one := self._body.shares[strip].get(column)) and not one.text[0].islower()
        )
        return max(starts, default=None) if own or loose[-1].gap_to(below) < 0 else None

    def _leads_into(self, line: Strip, below: Strip) -> bool:
        """Whether a line above a row is the start of its cells, and no subheading."""
        if below.is_whole or line.is_whole or not line.touches(below) or self._body.is_ruled_off(line, below):
            return False
        if (line.is_bold and not below.is_bold) or self._body.is_over_figures(below):
            return False
        if (
            self._body.is_ruled
            or self._body.key not in self._body.shares[line]
            or self._body.key not in self._body.shares[below]
        ):
            return not line.is_prose or self._body.is_ruled or self._body.key not in self._body.shares[line]
        following = self._body.following.get(below)
        hangs = following and self._body.indent(below) - INDENT > max(
            self._body.indent(line), self._body.indent(following)
        )
        is_start = self._body.wraps(line, below) or bool(
            hangs and len(line.text) > len(self._body.shares[below][self._body.key].text)
        )
        if self._body.is_set_off(line) and not self._body.shares[below][self._body.key].text[0].islower():
            return False
        is_start = is_start or (below.has_figures and self._body.is_unlike_headings(line))
        return line.is_bold == below.is_bold and not line.text.endswith(":") and is_start

    def _after_the_last(self, last: Draft, loose: list[Strip]) -> None:
        above = last.strips[-1]
        for strip in loose:
            if self._is_rest_of(above, strip):
                last.strips.append(above := strip)
                continue
            if self._body.is_ruled_off(above, strip) or not (
                self._body.is_ruled or self._goes_on(above, strip, last.main)
            ):
                break
            if (
                strip.right > self._body.columns[-1].left
                and self._body.key in self._body.shares[strip]
                and len(strip.pieces) == 1
            ):
                break  # a note under the whole table
            last.strips.append(above := strip)

    def _row(self, draft: Draft) -> Row:
        cells, main = dict[int, Cell](), draft.main
        for n in sorted({n for strip in draft.strips for n in self._body.shares[strip]}):
            held = [strip for strip in draft.strips if n in self._body.shares[strip]]
            lines = [line for strip in held for line in self._body.shares[strip][n].lines]
            cells[n] = cell = cell_of(lines)
            if len(lines) > 1:
                joints = [self._body.runs_on(n, a, b, is_loose=at > 0) for at, (a, b) in enumerate(pairwise(lines))]
                cell.wrapped = [*joints, False].index(False) + 1
            cell.depths = cell.depths if main.is_whole else [draft.strips.index(strip) for strip in held]
            cell.is_enclosed = main.is_whole or self._body.is_ruled
            is_cut = (
                not cell.is_enclosed
                and lines[0][0].text.islower()
                and len(self._body.mains) > 3
                and self._body.is_capitalised(n)
            )
            is_guessed = any(n in self._body.shares[strip] for strip in draft.guessed)
            cell.is_sure = not (is_cut or is_guessed or self._body.runs_over(main, n))
        own = [strip for strip in draft.strips if strip.page == main.page]
        box = min(s.left for s in own), own[0].top, max(s.right for s in own), max(s.bottom for s in own)
        depth = int(self._body.indent(draft.strips[0]) - self._body.indent(self._body.first) > INDENT)
        return Row(cells, main.page, box, draft.role, main.is_bold, depth)
