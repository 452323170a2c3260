"""Whose block each name, address and number stands in: by the template's headings, and by the customs of letters."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from documents.folding import squash, words_of
from documents.index import Place
from documents.layout.shapes import is_figure
from documents.model import Range
from documents.trees import is_data
from extraction.proposers.blocks import (
    CONTACT,
    SEPARATOR,
    Block,
    address_blocks,
    could_be_name,
    has_legal_form,
    lines_under,
    named,
)
from extraction.view import View
from records import languages
from records.templates.spec import Template
from records.templates.terms import is_term, term_pattern
from records.types.organization import LEGAL_FORMS

MOST_LINES, WIDEST_GAP = 12, 1.7  # of a block under a heading; the gap is in heights of a line
TOP, WINDOW, FOOT = (
    0.13,
    0.45,
    0.8,
)  # of a page's height: the letterhead ends, the recipient's place ends, the foot starts
# What speaks for a name being the sender's. From SURE on, and with that lead over any other name, it is accepted.
SENDER = {
    "inline": 3.0,
    "in_foot": 2.5,
    "domain": 2.0,
    "contact": 1.5,
    "first": 1.5,
    "on_top": 1.0,
    "above_another": 0.5,
    "repeated": 1.0,
    "large": 1.0,
    "only_other": 2.0,  # the recipient is known, and no third name has a block
    "addressed": -4.0,
    "under_inline": -4.0,
}
SURE, LEAD = 3.0, 2.0
_DOMAIN = re.compile(r"(?:@|www\.|//)([\w-]+)\.")


@dataclass
class Party:
    blocks: list[Block] = field(default_factory=list)  # the likeliest first
    regions: list[Range] = field(default_factory=list)
    is_sure: bool = False
    heading: Range | None = None


class Parties:
    def __init__(self, view: View, template: Template) -> None:
        self._view, self._specs = view, template.parties
        self._headings = tuple(term for spec in template.parties.values() for term in spec.headings)
        labels = (label for name in template.fields for rule in template.rules(name) for label in rule.labels)
        choices = (term for spec in template.fields.values() for terms in spec.choices.values() for term in terms)
        self._not_names = tuple(dict.fromkeys([*self._headings, *labels, *choices]))

    def owner_of(self, position: int) -> str | None:
        held = (name for name, party in self.found.items() if any(a <= position < b for a, b in party.regions))
        return next(held, None)

    @cached_property
    def found(self) -> dict[str, Party]:
        parties = {name: self._headed(spec.headings) for name, spec in self._specs.items()}
        taken = [piece for party in parties.values() for piece in party.regions]
        loose = [block for block in self._loose if not any(a <= block.name[0][0] < b for a, b in taken)]
        sender, recipient = (
            next((name for name, spec in self._specs.items() if spec.role == role), "")
            for role in ("sender", "recipient")
        )
        others = {self._key(block) for name, party in parties.items() if name != sender for block in party.blocks}
        if sender and not parties[sender].blocks:
            has_recipient = bool(recipient and parties[recipient].blocks)
            found = self._sender([block for block in loose if self._key(block) not in others], has_recipient)
            parties[sender] = Party(found.blocks, parties[sender].regions + found.regions, found.is_sure)
        if recipient and not parties[recipient].blocks:
            found = self._recipient(loose, parties.get(sender, Party()))
            found.regions += parties[recipient].regions
            parties[recipient] = found
        return parties

    def _headed(self, headings: tuple[str, ...]) -> Party:
        """The blocks under a party's headings, in the order of those."""
        view, party = self._view, Party()
        found = [hit for hit in view.matches(term_pattern(headings), headings) if headings]
        for hit in found:
            place = view.place(hit.start())
            label, colon, rest = view.folded[place.cell.start : place.cell.end].partition(":")
            if hit.start() > place.cell.start or is_data(place.line) or not is_term(headings, label):
                continue
            first = place.cell.end - len(rest.lstrip()) if colon else place.cell.end
            lines, region = self._under(place, first)
            if (block := named(view, [piece for piece in lines if not self._is_label(piece)])) is None:
                continue
            rank = next(n for n, term in enumerate(headings) if is_term((term,), label))
            block.rank = rank if block.address or has_legal_form(view.document.read(block.name)) else rank + 100
            party.blocks.append(block)
            party.regions += region
            party.heading = party.heading or hit.span()
        party.blocks.sort(key=lambda block: block.rank)
        party.is_sure = bool(party.blocks) and party.blocks[0].is_plain
        return party

    def _under(self, heading: Place, first: int) -> tuple[list[Range], list[Range]]:
        """The lines that may name the party, and all the cells of its block."""
        view, cell, size = self._view, heading.cell, heading.line.size
        lines: list[Range] = [(first, cell.end)] if first < cell.end else []
        if lines and not named(view, lines):  # "Customer: 1234"
            return [], []
        beside = heading.line.cells[heading.number + 1 : heading.number + 2]
        below = view.cell_above(heading, 1)
        is_beside = (
            not lines
            and beside
            and not (below and abs(below.left - cell.left) < 2 * size and not self._is_label((below.start, below.end)))
        )
        if (
            is_beside
            and could_be_name(view.document.text_of(beside[0]))
            and not self._is_label((beside[0].start, beside[0].end))
        ):
            cell, beside = beside[0], heading.line.cells[heading.number + 2 : heading.number + 3]
            lines = [(cell.start, cell.end)]
        elif not lines and is_figure(view.document.text_of(beside[0]) if beside else "") and not below:
            return [], []
        right, region, last = beside[0].left - size if beside else float("inf"), list(lines), heading.line
        for line in view.document.lines[heading.index + 1 : heading.index + 2 * MOST_LINES]:
            inside = [one for one in line.cells if one.right > cell.left and one.left < right]
            is_aligned = inside and min(abs(inside[0].left - cell.left), abs(inside[0].right - cell.right)) < 4 * size
            if inside and lines and abs(inside[0].left - view.place(lines[-1][0]).cell.left) < size:
                is_aligned = True  # with the value of "Address:"
            if line.page != last.page or line.top - last.bottom > WIDEST_GAP * size * (1 if region else 1.6):
                break
            if not is_aligned:
                continue
            text = view.folded[inside[0].start : inside[0].end]
            if is_term(self._headings, text.partition(":")[0]) or len(inside) > 3 or len(lines) == MOST_LINES:
                break
            is_pair = len(inside) > 1 and (text.endswith(":") or view.text[inside[1].start] == ":" or _is_box(text))
            own = inside[: 1 + is_pair]
            region += [(one.start, one.end) for one in own]
            if not is_pair or _is_box(text):
                lines.append((own[-1].start + 2 * view.text.startswith(": ", own[-1].start), own[-1].end))
            last = line
        return lines, region

    def _is_label(self, piece: Range) -> bool:
        return is_term(self._not_names, self._view.folded[slice(*piece)])

    @cached_property
    def _loose(self) -> list[Block]:
        """The address blocks, and the names that stand alone at the head or the foot of the first page."""
        view = self._view
        blocks = list(address_blocks(view, self._is_label))
        held = [piece for block in blocks for piece in (*block.lines, *block.name)]
        first_page = next((line.page for line in view.document.lines), 0)
        for index, line in enumerate(view.document.lines):
            height = self._height_of(line.start)
            if is_data(line) or not (height > FOOT or (line.page == first_page and (height < TOP or index < 2))):
                continue
            for cell in (cell for cell in line.cells if not any(a < cell.end and cell.start < b for a, b in held)):
                cut = next((c for c in SEPARATOR.finditer(view.text, cell.start, cell.end) if c[0] != ", "), None)
                piece = cell.start, cut.start() if cut else cell.end
                text = view.text[slice(*piece)]
                is_name = could_be_name(text) and not self._is_label(piece) and text[0].isalnum()
                if is_name and (
                    has_legal_form(text)
                    or (index < 2 and not term_pattern(self._not_names).search(view.folded, *piece))
                ):
                    under = list(lines_under(view, view.place(cell.start)))
                    rest = [
                        one for one in under[:1] if not has_legal_form(text) and has_legal_form(view.text[slice(*one)])
                    ]
                    rest = [
                        one for one in rest if abs(view.place(one[0]).line.size - line.size) < 0.5 and one not in held
                    ]
                    blocks.append(Block((piece, *rest), lines=[(cell.start, cell.end), *under]))
                    held += rest
        return sorted(blocks, key=lambda block: block.name)

    def _sender(self, blocks: list[Block], has_recipient: bool) -> Party:
        by_name: dict[str, list[Block]] = {}
        for block in blocks:
            key = self._key(block)  # a logo's word is the start of the full name
            by_name.setdefault(next((k for k in by_name if key.startswith(k) or k.startswith(key)), key), []).append(
                block
            )
        signs = {key: list(self._signs(key, own, own[0] is blocks[0])) for key, own in by_name.items()}
        if has_recipient and len(signs) == 1:
            next(iter(signs.values())).append("only_other")
        scores = sorted(((sum(SENDER[sign] for sign in own), key) for key, own in signs.items()), key=lambda s: -s[0])
        if not scores or scores[0][0] <= 0:
            return Party()
        (best, key), second = scores[0], max((score for score, _ in scores[1:]), default=0)
        read = self._view.document.read
        own = sorted(by_name[key], key=lambda b: (not has_legal_form(read(b.name)), not b.address, not b.is_plain))
        is_whole = (own[0].is_plain or len(own) > 1) and bool(
            own[0].address or has_legal_form(read(own[0].name)) or {"domain", "contact"} & set(signs[key])
        )
        is_sure = best >= SURE and best - second >= LEAD and is_whole
        return Party(own, [piece for block in own for piece in block.lines], is_sure)

    def _signs(self, key: str, blocks: list[Block], is_first: bool) -> Iterator[str]:
        view, heights = self._view, [self._height_of(block.name[0][0]) for block in blocks]
        lines = [view.folded[start:end] for block in blocks for start, end in block.lines]
        domains = {squash(found) for found in _DOMAIN.findall(view.folded)}
        inline = [view.place(block.name[0][0]) for block in self._loose if block.is_inline and self._key(block) != key]
        own = [view.place(block.lines[0][0]) for block in blocks if not block.is_inline]
        signs = {
            "inline": any(block.is_inline for block in blocks),
            "in_foot": any(height > FOOT for height in heights),
            "domain": any(
                len(d) > 3 and len(key) > 2 and (d.startswith(key[:8]) or key.startswith(d)) for d in domains
            ),
            "contact": any(map(CONTACT.search, lines)),
            "first": is_first,
            "on_top": min(heights) < TOP,
            "above_another": is_first and any(block.address and self._key(block) != key for block in self._loose),
            "repeated": len(blocks) > 1 or self._squashed.count(key) > 1,
            "large": any(view.place(block.name[0][0]).line.size > 1.25 * view.usual_size for block in blocks),
            "addressed": any(block.is_addressed for block in blocks),
            "under_inline": any(
                0 < one.line.top - other.line.top < 4 * one.line.size
                and (one.line.page, other.line.size < one.line.size) == (other.line.page, True)
                and abs(one.cell.left - other.cell.left) < 2 * one.line.size
                for one in own
                for other in inline
            ),
        }
        return (sign for sign, holds in signs.items() if holds)

    def _recipient(self, blocks: list[Block], sender: Party) -> Party:
        """The address block on the upper part of the first page that is not the sender's."""
        view, own = self._view, {self._key(block) for block in sender.blocks}
        first_page = view.document.lines[0].page
        placed = [
            block
            for block in blocks
            if block.address
            and not block.is_inline
            and self._key(block) not in own
            and view.place(block.name[0][0]).line.page == first_page
            and self._height_of(block.name[0][0]) < WINDOW
        ]
        if not placed:
            return Party()

        def is_marked(block: Block) -> bool:
            return bool({"addressed", "under_inline"} & set(self._signs(self._key(block), [block], False)))

        placed.sort(key=lambda block: not is_marked(block))
        is_alone = len({self._key(block) for block in placed}) == 1 and sender.is_sure
        is_sure = placed[0].is_plain and (is_alone or sum(map(is_marked, placed)) == 1)
        return Party(placed[:1], list(placed[0].lines), is_sure)

    @cached_property
    def _squashed(self) -> str:
        return "".join(words_of(self._view.text))

    def _key(self, block: Block) -> str:
        words = words_of(self._view.document.read(block.name))
        return "".join(word for word in words if word not in LEGAL_FORMS and len(word) > 1) or "".join(words)

    def _height_of(self, position: int) -> float:
        """How far down its page a position lies. A format without pages counts as one page, however short."""
        line = self._view.place(position).line
        page = self._view.document.pages[line.page]
        return line.top / (page.frame.height if page.number else max(page.frame.height, 40 * line.size))


def _is_box(folded: str) -> bool:
    """Whether it is the label of a name or an address, whose value is a line of the block."""
    return is_term((*languages.words("name_labels"), *languages.words("address_labels")), folded)
