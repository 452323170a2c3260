"""What stands above a run: its own label, its column's header and period, and the head of its block."""

import re

from extraction.parties import lines as kinds
from extraction.prior.runs import Run, Runs, offset

MOST_ROWS = 30  # up to a header
MOST_STACKED = 7  # runs up to a block's head
BLOCK_GAP = 2.2  # in heights of a line
_YEAR = re.compile(r"(?<![\d,])(?<!\d{3}\.)((?:19|20)\d\d)(?![\d,]|\.\d)")


class Above:
    def __init__(self, runs: Runs) -> None:
        self._runs = runs
        self._in_column: dict[Run, Run | None] = {}
        self._years: dict[int, dict[Run, str]] = {}

    def top(self, run: Run) -> Run | None:
        """Return the run straight above, or the label in the corner of its box where that is nearer."""
        top, corner = self._runs.next_to(run, -1), self._runs.in_corner(run)
        return corner if corner and (not top or top.index < corner.index) else top

    def facts(self, run: Run, top: Run | None, left: float) -> dict[str, float]:
        """Return the signals of how a run above stands to a value that starts at `left`."""
        if not top:
            return {"top gap": 9, "top offset": 20, "top marked": 0, "top is figure": 0, "top has value": 0}
        size, row, beside = run.line.size, self._runs.by_line[top.index], top.after
        over, is_company = self._runs.next_to(top, -1), kinds.has_legal_form(top.text[:80])
        is_street = kinds.has_figure(top.text) and not (
            top.is_figure or is_company or kinds.CONTACT.search(top.text.lower())
        )
        return {
            "top gap": min(9, (run.line.top - top.line.bottom) / size),
            "top offset": min(20, offset(top, left, run.right) / size),
            "top marked": top.is_marked,
            "top is figure": top.is_figure,
            "top has value": bool(beside and not beside.is_marked and (beside.is_figure or beside.cell is top.cell)),
            "top is value": bool(top.before and top.before.is_marked and not top.is_marked),
            "top under label": bool(over and over.is_marked),
            "top row worded": sum(not one.is_figure for one in row) / len(row),
            "top row runs": min(len(row), 9),
            "top words": min(top.text.count(" ") + 1, 12),
            "top style": self._runs.contrast(top, run),
            "top like address": top.text[-1] == "," or is_street,
            "top like company": is_company,
            "top size": top.line.size / size,
        }

    def header(self, run: Run) -> tuple[str, int]:
        """Return the first wording above a column of figures with its upper tier, and how many figures lie between."""
        column = self._column(run)
        for rows, one in enumerate(column):
            if not one.is_figure or (_YEAR.fullmatch(one.text) and (one.before or one.after)):
                tier = self._runs.next_to(one, -1)
                is_tier = tier and not tier.is_figure and one.line.top - tier.line.bottom < one.line.size
                return f"{tier.text} {one.text}" if tier and is_tier else one.text, rows
        return "", len(column)

    def period_rank(self, run: Run) -> int:
        """Return 1 where a figure's header has the latest of its row's years, -1 where an earlier one, and else 0."""
        if not (run.is_figure and run.before):
            return 0
        if run.index not in self._years:
            figures = (one for one in self._runs.by_line[run.index][1:] if one.is_figure)
            self._years[run.index] = {one: self._year_over(one) for one in figures}
        own, years = self._years[run.index][run], set(self._years[run.index].values()) - {""}
        return 0 if not own or len(years) < 2 else 1 if own == max(years) else -1

    def stack(self, run: Run) -> list[str]:
        """Return the wordings that head a run's block, the nearest first. Other pairs' labels are left out."""
        found, at, own = list[str](), run, run.after
        for _ in range(MOST_STACKED):
            above = self._runs.next_to(at, -1)
            if not above or at.line.top - above.line.bottom > BLOCK_GAP * at.line.size:
                break
            at, its = above, above.after
            is_in_column = its and own and not own.is_marked and its.left < own.right and own.left < its.right
            if not (is_in_column or (its and its.cell is above.cell) or above.is_figure) and above.text.count(" ") < 10:
                found.append(above.text[:60])
        return found

    def _year_over(self, run: Run) -> str:
        return next((found[1] for one in self._column(run) if (found := _YEAR.search(one.text))), "")

    def _column(self, run: Run) -> list[Run]:
        """The figures and short words above a run, up to the first wording. Figures may have empty cells between them."""
        column = [run]
        while len(column) <= MOST_ROWS and (len(column) == 1 or column[-1].is_figure or len(column[-1].text) < 5):
            if (at := column[-1]) not in self._in_column:
                self._in_column[at] = self._runs.over(
                    at, at.left, at.right, reach=MOST_ROWS // 3 if at.is_figure else 3
                )
            if not (above := self._in_column[at]):
                break
            column.append(above)
        return column[1:]
