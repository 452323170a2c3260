"""Reads the best table together with its further parts, and says whether another could be the field's."""

from collections import Counter
from dataclasses import dataclass

from documents.tables.captions import caption_number, is_caption
from documents.tables.model import Role, Table
from extraction.tables.completeness import Verdict, judge
from extraction.tables.examples import Examples
from extraction.tables.selecting import ReadRow, Selection, kept, select
from extraction.tables.settling import Assignment
from extraction.tables.sums import Printed
from extraction.tables.topics import is_called, titled
from extraction.view import View
from records.reasons import Reason, because
from records.templates.spec import FieldSpec

CLOSE_RIVAL = 0.15
CLEARLY_TITLED = 0.3  # the lead by which its title sets a table apart from others with its header
MOST_JOINED = 500  # tables


@dataclass
class TableReading:
    parts: list[Selection]
    rows: list[ReadRow]
    verdict: Verdict

    @property
    def is_firm(self) -> bool:
        """Whether more than the types of its cells says that this is the table."""
        first = self.parts[0].assignment
        return first.is_known or first.is_checked or first.is_agreed or bool(first.named) or bool(self.verdict.summed)

    def doubted(self, reason: Reason) -> None:
        self.verdict = self.verdict._replace(doubt=self.verdict.doubt or because(reason))


def joined(
    view: View,
    name: str,
    spec: FieldSpec,
    ranked: list[Assignment],
    found: list[Table],
    examples: Examples,
    printed: Printed,
) -> TableReading:
    """`ranked` are the tables that could be the field's, the best first, and `found` all of the document's."""
    best, alike = ranked[0], _parts_of(name, spec, ranked, found)
    parts = _once([select(view, spec, one, examples, printed) for one in alike])
    taken = {one.table for one in alike}
    others = [table for table in found if not any(_is_kin(table, own) for own in taken)]
    verdict = judge(view, spec, parts, others, printed)
    reading = TableReading(parts, kept(spec, [row for part in parts for row in part.rows]), verdict)
    rivals = [one for one in ranked if not any(_is_kin(one.table, own) for own in taken)]
    is_rivalled = any(
        best.score - one.score < CLOSE_RIVAL or one.named >= best.named >= set(spec.columns) for one in rivals
    )
    least = titled(name, spec, best.table) + CLEARLY_TITLED
    is_rivalled |= not best.is_known and any(
        is_caption(one.title) and titled(name, spec, one) > least for one in others
    )
    is_guessed_part = best.table.whole is not None and best.table not in found and not is_called(name, best.table)
    if is_guessed_part or (is_rivalled and not (best.is_known and verdict.summed)):
        reading.doubted(Reason.RIVAL_TABLE)
    return reading


def _parts_of(name: str, spec: FieldSpec, ranked: list[Assignment], found: list[Table]) -> list[Assignment]:
    """The tables that name the best one's columns, and have no title that sets them apart, in the document's order."""
    best, order = ranked[0], {table: n for n, table in enumerate(found)}
    headers, least = [column.header for column in best.table.columns], titled(name, spec, best.table) - CLEARLY_TITLED

    def is_part(one: Assignment) -> bool:
        table, own = one.table, [column.header for column in one.table.columns]
        is_named_alike = one.sources.keys() == best.sources.keys() == one.named == best.named and len(own) == len(
            headers
        )
        is_beside = table.whole is not None and table.whole is best.table.whole and set(own[1:]) == set(headers[1:])
        is_titled = (
            titled(name, spec, table) > least or not table.title or table.rows[0].page != best.table.rows[0].page
        )
        is_whole = (table in order) == (best.table in order) and (
            table in order or not (table.whole or best.table.whole)
        )
        return ((any(headers) and own == headers) or is_named_alike or is_beside) and is_titled and is_whole

    alike = [one for one in ranked[:MOST_JOINED] if one is best or is_part(one)]
    captions = {caption_number(one.table.title) for one in alike if is_caption(one.table.title)}
    alike = [best] if len(captions) > 1 else alike
    return sorted(alike, key=lambda one: (order.get(one.table, 0), one.table.rows[0].page, one.table.rows[0].box[1]))


def _is_kin(one: Table, other: Table) -> bool:
    """Whether two tables are readings of the same print: the same, turned, or a part and its whole."""
    is_turned = one.is_transposed != other.is_transposed and one.title == other.title
    return one is other or is_turned or one.whole is other or other.whole is one


def _once(parts: list[Selection]) -> list[Selection]:
    """A table that is printed twice counts once. Its copy starts under a header of its own."""
    rows = [(n, one.row) for n, part in enumerate(parts) for one in part.rows]
    texts = [[cell.text for cell in row.cells.values()] for _, row in rows]
    starts = [
        at for at in range(1, len(rows)) if (rows[at - 1][0], rows[at - 1][1].part) != (rows[at][0], rows[at][1].part)
    ]
    for size in (at for at in starts if len(rows) % at == 0 and at > 1):
        headings = Counter(row.under.text for _, row in rows if row.under and row.role is Role.ITEM)
        is_sectioned = len(headings) == len(rows) // size and rows[0][1].page == rows[size][1].page
        if texts[size:] == texts[:-size] and not is_sectioned:
            first = {row for _, row in rows[:size]}
            for part in parts:
                part.rows = [one for one in part.rows if one.row in first]
            return [part for part in parts if part.rows]
    return parts
