"""A table: its header tiers, its columns, and rows that may span lines and pages."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import pairwise

from documents.model import Span
from documents.raw import Box


class Role(StrEnum):
    ITEM = "item"
    CONTINUATION = "continuation"  # figures that belong to the item above, such as its discount
    SUBHEADING = "subheading"
    SUBTOTAL = "subtotal"
    CARRIED = "carried_forward"
    TOTAL = "total"  # also the tax and other lines of a closing block


_SUMS = (Role.SUBTOTAL, Role.TOTAL)


@dataclass(slots=True)
class Cell:
    lines: list[Span]
    texts: list[str]  # of each line
    depths: list[int]  # and which of its row's lines that is
    wrapped: int = 1  # how many of its first lines plainly are one text; the others may be notes
    is_enclosed: bool = False  # by rulings or markup
    is_sure: bool = True  # nothing suggests that one of its lines is another row's, or that it lacks one

    @property
    def text(self) -> str:
        return " ".join(self.texts)

    @property
    def span(self) -> Span:
        return tuple(piece for line in self.lines for piece in line)


@dataclass(slots=True, eq=False)
class Row:
    cells: dict[int, Cell]  # by column; a merged cell stands in each of its rows
    page: int  # an index into Document.pages
    box: Box  # on that page
    role: Role = Role.ITEM
    is_bold: bool = False
    depth: int = 0  # of its label's indentation
    under: Cell | None = None  # its subheading
    parent: "Row | None" = None  # the row of another table that it is nested under
    part: int = 0  # how often the header has been repeated above it
    adds_up: dict[int, bool] = field(default_factory=dict)  # of a total: whether each figure is the sum of the items'


@dataclass(slots=True)
class Column:
    left: float
    right: float
    tiers: list[str] = field(default_factory=list)  # the header's lines, from the top down
    header_left: float = float("inf")
    is_bracketed: bool = False  # most figures in it are, as standard errors are

    @property
    def header(self) -> str:
        return " ".join(self.tiers)


@dataclass(slots=True, eq=False)
class Table:
    columns: list[Column]
    rows: list[Row]
    title: str = ""
    header_box: Box | None = None  # on the first row's page
    is_closed: bool = False  # the file's markup or a frame of rulings says where it ends
    parent: "Table | None" = None
    strays: int = 0  # lines right after its end that may be further rows
    is_transposed: bool = False
    decimal: str | None = None  # the decimal mark that its own figures show
    is_data: bool = False  # its rows are the records of XML or JSON
    whole: "Table | None" = None  # of which it is one side or one section
    heads: list[Cell | None] = field(default_factory=list)  # each column's header, as text of the document

    @property
    def items(self) -> list[Row]:
        return [row for row in self.rows if row.role is Role.ITEM]

    def sections(self) -> list["Table"]:
        """Return its stretches of items that each end with a sum, where there are several. The sum's label is the title."""
        found, start = list[Table](), 0
        for end, (row, after) in enumerate(pairwise([*self.rows, None]), 1):
            is_last = after is None or (row and row.role in _SUMS and after.role not in _SUMS)
            if is_last and any(one.role is Role.ITEM for one in self.rows[start:end]):
                rows, start = self.rows[start:end], end
                named = [one for one in rows if one.role in (Role.SUBHEADING, *_SUMS)]
                title = " ".join(cell.text for one in (*named[:1], *named[1:][-1:]) for cell in one.cells.values())
                found.append(replace(self, rows=rows, title=title, whole=self))
        return found if len(found) > 1 else []

    def transposed(self) -> "Table":
        """Return the table in which each further column is a row, and the first column holds the headers."""
        named = [row for row in self.rows if 0 in row.cells and row.role is not Role.SUBHEADING]
        columns = [Column(0, 0, row.cells[0].texts) for row in named]
        rows = [
            Row({n: row.cells[at] for n, row in enumerate(named, 1) if at in row.cells}, named[0].page, named[0].box)
            for at in range(1, len(self.columns) if named else 0)
        ]
        for row, head in zip(rows, self.heads[1:], strict=False):
            row.cells = {0: head} | row.cells if head else row.cells
        stub = Column(0, 0, self.columns[0].tiers)
        return Table(
            [stub, *columns], rows, self.title, is_closed=self.is_closed, is_transposed=True, decimal=self.decimal
        )
