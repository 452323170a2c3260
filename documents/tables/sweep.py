"""Goes down the strips once and deals them out to tables, several of which may be open at a time.

A line of figures opens a table where a header stands over it. Otherwise it joins the open table whose rows it is most
like, so a table may go on after nested rows, notes or a page break.
"""

from collections.abc import Iterable

from documents.tables.captions import is_another_caption, title_over
from documents.tables.figure_heads import tell_headers
from documents.tables.heads import header_over
from documents.tables.rulings import Rulings
from documents.tables.runs import Run, are_rows, ends, fullest_of, is_subheading, leading, name_of
from documents.tables.strips import Kind, Strip, overlap
from documents.tables.tuning import ALIKE, FAR, LOOKED_AHEAD, OPEN_TABLES
from documents.tables.wordy import wordy_tables


class Sweep:
    def __init__(self, rulings: dict[int, Rulings]) -> None:
        self._rulings = rulings
        self._runs: list[Run] = []
        self._open: list[Run] = []  # the one that had the latest row comes last
        self._waiting: list[Strip] = []  # the lines of words since that row

    def runs(self, strips: Iterable[Strip]) -> list[Run]:
        tell_headers(every := list(strips), self._rulings)
        for index, strip in enumerate(every):
            if strip.has_figures and (len(strip.pieces) > 1 or self._is_lone_figure(strip)):
                self._take(strip, fullest_of(every[index : index + LOOKED_AHEAD]))
            else:
                strip.has_figures = False
                self._waiting.append(strip)
        self._close(self._waiting)
        return self._runs

    def _is_lone_figure(self, strip: Strip) -> bool:
        if not self._open or self._is_interrupted(self._open[-1], self._waiting, strip):
            return False
        if (self._waiting or self._open[-1].kept)[-1].gap_to(strip) > 2 or strip.text.count(" ") > 2:
            return False
        figures = (piece for row in self._open[-1].kept for piece in row.pieces if piece.is_figure)
        return any(overlap(piece, strip.left, strip.right) > 0 for piece in figures) and not strip.is_furniture

    def _take(self, strip: Strip, fullest: Strip) -> None:
        waiting = self._waiting
        self._open = [run for run in self._open[-OPEN_TABLES:] if strip.page - run.kept[-1].page <= 1]
        last = self._open[-1] if self._open else None
        likest = max(reversed(self._open), key=lambda run: run.likeness(strip), default=None)
        likest = likest if likest and likest.likeness(strip) >= ALIKE else None
        is_next = bool(last) and not self._is_interrupted(self._open[-1], waiting, strip)
        first, after = header_over(waiting, fullest, last.kept[-1] if last else None, self._rulings[strip.page])
        header = waiting[first:after]
        repeated = next((run for run in reversed(self._open) if header and run.name == name_of(header)), None)
        is_framed_apart = repeated and strip.is_whole and repeated.kept[-1].frame != strip.frame and repeated is last
        is_framed_apart = is_framed_apart and last and last.kept[-1].page == strip.page
        if repeated and (is_framed_apart or is_another_caption(repeated.title, title_over(header, waiting[:first]))):
            repeated, last = None, None
        if header and not repeated and last and is_next and are_rows(header, last, strip, waiting[:first]):
            header = []
        if header:
            rest = self._close(waiting[:first])
            is_nested = repeated and likest and repeated.likeness(strip) < 0.5
            run = (likest if is_nested else repeated) or self._opened(header, rest)
            if run.body and not is_nested:
                titles = [one for one in rest[-1:] if one.gap_to(header[0]) < FAR and is_subheading(one, strip)]
                titles = titles if run.kept[-1].page == strip.page else []
                known = {one.text for one in run.header}
                after = 1 + max((n for n in range(first, after) if waiting[n].text in known), default=after - 1)
                run.parts.add([*titles, *waiting[after:], strip][0])
                run.body += titles
            run.body += [] if is_nested else waiting[after:]
        elif last and is_next and not (likest and last.likeness(strip) < 0.5):
            run = last
            run.body += waiting
        elif likest and self._may_resume(likest, strip):
            run = likest
            is_same_page = run is last and run.kept[-1].page == strip.page
            rest = waiting if is_same_page else self._close(waiting)
            run.body += rest if is_same_page else leading(rest, strip)
        elif strip.is_furniture or len(strip.pieces) == 1:
            return
        else:
            rest = self._close(waiting)
            run = self._opened([], rest, strip)
            run.body += leading(rest, strip)[-1:]
        if last and last is not run:
            run.parents[strip] = last, last.kept[-1]
        run.add_row(strip)
        self._open, self._waiting = [*(other for other in self._open if other is not run), run], []

    def _opened(self, header: list[Strip], above: list[Strip], *row: Strip) -> Run:
        self._runs.append(Run(header, title=title_over([*header, *row], above)))
        return self._runs[-1]

    def _is_interrupted(self, run: Run, between: list[Strip], strip: Strip) -> bool:
        last = run.kept[-1]
        if last.frame == strip.frame and last.is_whole and strip.is_whole:
            return False
        if (last.is_whole and last.frame and last.frame[1] < 0) or (strip.frame and strip.frame[1] < 0):
            return True  # markup says where its tables start and end
        if last.frame and last.frame != strip.frame:  # only a closing line or a box of totals goes on below a frame
            amounts = [piece for row in run.kept for piece in row.pieces if piece.kind is Kind.AMOUNT]
            own = [piece for piece in strip.pieces if piece.kind is Kind.AMOUNT]
            if not any(overlap(one, piece.left, piece.right) > 0 for one in own[-1:] for piece in amounts):
                return True
            if any(len(one.pieces) > 1 or one.is_bold or one.is_prose for one in between):
                return True
        known = (*run.header, *run.kept)
        left, right = min(row.left for row in known), max(row.right for row in known)
        above = last
        for one in (*between, strip):
            is_across = one.is_prose and one.left < left + one.size and one.right > left + 0.85 * (right - left)
            if above.gap_to(one) > FAR or (is_across and above.gap_to(one) > 0.6):
                return True
            above = one
        return strip.right < left or strip.left > right

    def _may_resume(self, run: Run, strip: Strip) -> bool:
        """A row of a few pieces is like many others, so it takes up a table only at the top of the next page."""
        last, waiting = run.kept[-1], self._waiting
        if (strip.frame and strip.frame[1] < 0) or (last.frame and last.frame[1] < 0):
            return False
        prose = sum(one.is_prose and not one.is_furniture for one in waiting if one.page == strip.page)
        if strip.page == last.page:
            return not prose if len(strip.pieces) > 2 else run is not self._open[-1] and not waiting
        is_first = not any(other.kept[-1].page == strip.page for other in self._open)
        return prose < 2 and (len(strip.pieces) > 3 or (is_first and not strip.is_furniture))

    def _close(self, waiting: list[Strip]) -> list[Strip]:
        """Give the latest table the lines that end it, find tables of words among the others, and return the rest."""
        count = 0
        if self._open:
            run = self._open[-1]
            above = run.kept[-1]
            while count < len(waiting) and ends(run, above, waiting[count], self._rulings[above.page]):
                above, count = waiting[count], count + 1
            run.body += waiting[:count]
            run.after = [one for one in waiting[count : count + 1] if above.gap_to(one) < FAR]
        rest, end = waiting[count:], 0
        for first, body, end in wordy_tables(rest, self._rulings):
            header = rest[first:body]
            same = (
                run for run in self._runs[:-3:-1] if run.name == name_of(header) and run.body[-1].page < header[0].page
            )
            (next(same, None) or self._opened(header, rest[:first])).body += rest[body:end]
        return rest[end:]
