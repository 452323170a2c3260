"""Finds blocks: under a heading, above a postcode, and in a letterhead or a footer."""

from collections.abc import Iterator
from functools import cached_property

from documents.folding import fold
from documents.index import Place
from documents.layout.groups import has_label
from documents.model import Cell, Range
from documents.neighbours import neighbour
from documents.trees import is_data
from extraction.parties import lines as kinds
from extraction.parties.blocks import Block, block_of, inline_block
from extraction.parties.lines import could_be_name, has_figure, has_legal_form, has_postcode
from extraction.view import View
from records import languages
from records.templates.terms import is_term, term_pattern

FIRST_LINES, LAST_LINES = 400, 150  # parties are named near the start or the end
MOST_ABOVE, MOST_UNDER = 5, 12  # lines over a postcode, and under a heading
# Gaps in heights of a line: within a block, before its name has been reached, and under a heading
GAP, GAP_TO_NAME, GAP_UNDER, GAP_TO_FIRST = 1.0, 2.8, 1.7, 2.7
INDENT, FAR = 4, 12  # how far a block may stand in from its heading, and a name right of it
TOP, FOOT = 0.13, 0.8  # of a page's height: where the letterhead ends, and where the footer starts
_BOXES = (*languages.words("name_labels"), *languages.words("address_labels"))


class Finder:
    def __init__(self, view: View, headings: tuple[str, ...], labels: tuple[str, ...]) -> None:
        """`labels` are all the template's words, of which none is a name."""
        self._view, self._headings, self._labels = view, headings, labels

    def headed(self, headings: tuple[str, ...]) -> Iterator[tuple[str, Range, Block]]:
        """Yield each block that stands under or beside one of these headings, with the heading's text and place."""
        view = self._view
        for place in self._places if headings else ():
            heading, colon, rest = view.folded[place.cell.start : place.cell.end].partition(":")
            if is_term(headings, heading):
                first = [(place.cell.end - len(rest.lstrip()), place.cell.end)] if colon and rest.strip() else []
                if block := self._under(place, first):
                    yield heading, (place.cell.start, place.cell.start + len(heading)), block

    @cached_property
    def loose(self) -> list[Block]:
        """The blocks that a postcode ends, and the names that stand alone in a letterhead or a footer."""
        ends = (place for place in self._places if has_postcode(self._view.document.text_of(place.cell)))
        blocks = list(filter(None, map(self._ending_at, ends)))
        held = {self._view.place(start).cell.start for block in blocks for start, _ in block.lines}
        for place in self._places:
            height, is_first_page = self.height_of(place.cell.start), place.line.page == self._places[0].line.page
            is_in_margin = height > FOOT or (is_first_page and (height < TOP or place.index < 2))
            if is_in_margin and place.cell.start not in held and (block := self._alone_at(place)):
                blocks.append(block)
                held |= {start for start, _ in block.name}
        return sorted(blocks, key=lambda block: block.start)

    def height_of(self, position: int) -> float:
        """Return how far down its page a position lies. A format without pages is one page, and no short one."""
        (index, line, _), lines = self._view.place(position), self._view.document.lines
        page = self._view.document.pages[line.page]
        is_last = all(after.page != line.page for after in lines[index + 1 : index + 2])
        if is_last and index and line.top - lines[index - 1].bottom > FAR * line.size:  # a footer, wherever it stands
            return 1.0
        return line.top / (page.frame.height if page.number else max(page.frame.height, 40 * line.size))

    @cached_property
    def _places(self) -> list[Place]:
        lines = [pair for pair in enumerate(self._view.document.lines) if not is_data(pair[1])]
        near = [*lines[:FIRST_LINES], *lines[FIRST_LINES:][-LAST_LINES:]]
        return [Place(index, line, number) for index, line in near for number in range(len(line.cells))]

    def _under(self, heading: Place, lines: list[Range]) -> Block | None:
        view, cell, size = self._view, heading.cell, heading.line.size
        if lines and not block_of(view, lines):  # "Customer: 1234"
            return None
        beside = heading.line.cells[heading.number + 1 :]
        if not lines and beside and self._is_name_beside(heading, beside[0]):
            cell, *beside = beside
            lines = [(cell.start, cell.end)]
        is_pair_list = not lines and beside and could_be_name(view.document.text_of(beside[0]))
        is_pair_list = is_pair_list and not self._is_label((beside[0].start, beside[0].end))
        right, region, last = beside[0].left - size if beside else float("inf"), list(lines), heading.line
        for line in view.document.lines[heading.index + 1 : heading.index + 2 * MOST_UNDER]:
            if line.page != last.page or line.top - last.bottom > (GAP_UNDER if region else GAP_TO_FIRST) * size:
                break
            inside = [one for one in line.cells if one.right > cell.left and one.left < right]
            edges = [cell, *(view.place(start).cell for start, _ in lines[-1:])]  # also the value of "Address:"
            if not inside or not any(_is_in_line(inside[0], edge, INDENT * size) for edge in edges):
                continue
            text = view.folded[inside[0].start : inside[0].end]
            if is_term(self._headings, text.partition(":")[0]) or len(inside) > 3 or len(lines) == MOST_UNDER:
                break
            is_box = is_term(_BOXES, text)
            own = inside[:2] if is_box or text.endswith(":") or view.text[inside[-1].start] == ":" else inside[:1]
            region += [(one.start, one.end) for one in own]
            if is_box or len(own) == 1:
                lines.append((own[-1].start + 2 * view.text.startswith(": ", own[-1].start), own[-1].end))
            last = line
        if block := block_of(view, [piece for piece in lines if not self._is_label(piece)]):
            block.lines = region
            # Without an address, what stands under the heading may be the next label of a list.
            block.is_plain &= bool(block.address or block.is_company or not is_pair_list)
        return block

    def _is_name_beside(self, heading: Place, cell: Cell) -> bool:
        view, size, below = self._view, heading.line.size, self._view.cell_above(heading, 1)
        if not could_be_name(view.document.text_of(cell)) or self._is_label((cell.start, cell.end)):
            return False
        if below is None or not _is_in_line(below, heading.cell, INDENT * size):
            return cell.left - heading.cell.right < FAR * size
        is_labelled = has_label(view.document, below) or self._is_label((below.start, below.end))
        return is_labelled and not is_term(_BOXES, view.folded[below.start : below.end])

    def _ending_at(self, end: Place) -> Block | None:
        view, place, stack = self._view, end, [(end.cell.start, end.cell.end)]
        if inline := inline_block(view, self._bulleted_up_to(end)):
            return inline
        while len(stack) <= MOST_ABOVE:
            texts = [view.text[slice(*piece)] for piece in stack[:-1]]
            is_named = any(map(could_be_name, texts))
            if not (above := neighbour(view, place, -1, GAP if is_named else GAP_TO_NAME)):
                break
            text, piece = view.document.text_of(above.cell), (above.cell.start, above.cell.end)
            is_other_type = not 0.8 * place.line.size <= above.line.size <= 1.5 * place.line.size
            if (
                has_postcode(text)
                or self._is_label(piece)
                or (is_named and (is_other_type or self._is_bulleted(above)))
            ):
                break
            is_whole = is_named and any(has_figure(one) or has_legal_form(one) for one in texts)
            if is_whole and not (could_be_name(text) or kinds.SALUTATION.match(fold(text))):
                break
            stack.insert(0, piece)
            place = above
        if block := block_of(view, stack) if len(stack) > 1 else None:
            block.lines = [*stack, *self._lines_under(end)]
        return block

    def _alone_at(self, place: Place) -> Block | None:
        view, cell = self._view, place.cell
        cut = next((c for c in kinds.SEPARATOR.finditer(view.text, cell.start, cell.end) if c[0] != ", "), None)
        piece = cell.start, cell.start + kinds.name_length(view.text[cell.start : cut.start() if cut else cell.end])
        text = view.text[slice(*piece)]
        if not (could_be_name(text) and text[0].isalnum()) or self._is_label(piece):
            return None
        if not has_legal_form(text) and (place.index > 1 or term_pattern(self._labels).search(view.folded, *piece)):
            return None
        under = list(self._lines_under(place))
        rest = (one for one in under[:1] if not has_legal_form(text) and has_legal_form(view.text[slice(*one)]))
        name = (piece, *(one for one in rest if abs(view.place(one[0]).line.size - place.line.size) < 0.5))
        return Block(name, view.document.read(name), lines=[(cell.start, cell.end), *under])

    def _lines_under(self, place: Place) -> Iterator[Range]:
        for _ in range(MOST_ABOVE):
            if (below := neighbour(self._view, place, 1, GAP)) is None:
                return
            place = below
            yield below.cell.start, below.cell.end

    def _bulleted_up_to(self, place: Place) -> list[Range]:
        """A cell, with those before it that only a bullet or a bar sets apart."""
        first = place.number
        while first and self._is_bulleted(place._replace(number=first - 1)):
            first -= 1
        return [(cell.start, cell.end) for cell in place.line.cells[first : place.number + 1]]

    def _is_bulleted(self, place: Place) -> bool:
        """Whether a bullet joins a cell to the next."""
        following = (self._view.text[cell.start] for cell in place.line.cells[place.number + 1 : place.number + 2])
        return any(mark in kinds.BULLETS + "–" for mark in (self._view.text[place.cell.end - 1], *following))

    def _is_label(self, piece: Range) -> bool:
        return is_term(self._labels, self._view.folded[slice(*piece)])


def _is_in_line(cell: Cell, heading: Cell, slack: float) -> bool:
    is_under = heading.left <= cell.left < heading.right
    return is_under or min(abs(cell.left - heading.left), abs(cell.right - heading.right)) < slack
