"""Gives blocks to a template's parties: by their headings, and else as the sender or the recipient of a letter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from documents.folding import squash, words_of
from documents.model import Range
from extraction.parties.blocks import Block
from extraction.parties.finding import FOOT, TOP, Finder
from extraction.parties.lines import CONTACT, has_figure
from extraction.view import View
from records.templates.spec import Template
from records.templates.terms import is_term

# What speaks for a name being the sender's. From SURE on, and with that LEAD over any other name, it is accepted.
SENDER = {
    "inline": 3.0,
    "in_foot": 2.5,
    "domain": 2.0,  # a web or e-mail address has the name
    "paid": 2.0,
    "only_other": 2.0,  # the recipient is known, and no third name has a block
    "contact": 1.5,
    "first": 1.5,
    "on_top": 1.0,
    "repeated": 1.0,
    "large": 1.0,
    "above_another": 0.5,
    "addressed": -4.0,
    "under_inline": -4.0,  # as in an envelope's window
}
SURE, LEAD = 3.0, 2.0
WINDOW = 0.45  # of a page's height: where a recipient's place ends
_DOMAIN = re.compile(r"(?:@|www\.|//)([\w-]{4,60})\.")


@dataclass
class Party:
    blocks: list[Block] = field(default_factory=list)  # the likeliest first
    is_sure: bool = False
    heading: Range | None = None


class Parties:
    def __init__(self, view: View, template: Template) -> None:
        self._view, self._specs = view, template.parties
        headings = tuple(term for spec in template.parties.values() for term in spec.headings)
        labels = (label for name in template.fields for rule in template.rules(name) for label in rule.labels)
        choices = (term for spec in template.fields.values() for terms in spec.choices.values() for term in terms)
        self._finder = Finder(view, headings, tuple(dict.fromkeys([*headings, *labels, *choices])))

    def owner_of(self, position: int) -> str | None:
        return self._owners.get(self._view.place(position).cell.start)

    @cached_property
    def found(self) -> dict[str, Party]:
        parties = {name: self._headed(spec.headings) for name, spec in self._specs.items()}
        taken = self._cells_of(parties)
        loose = [block for block in self._finder.loose if self._view.place(block.start).cell.start not in taken]

        def playing(*roles: str | None) -> list[Block]:
            return [one for name, spec in self._specs.items() if spec.role in roles for one in parties[name].blocks]

        for name in (name for name, spec in self._specs.items() if spec.role == "sender" and not parties[name].blocks):
            others = {block.key for block in playing("recipient", None)}
            free = [block for block in loose if block.key not in others]
            parties[name] = self._sender(free, playing("payee"), bool(playing("recipient")))
        senders = [parties[name] for name, spec in self._specs.items() if spec.role == "sender"]
        for name in (name for name, spec in self._specs.items() if spec.role == "recipient"):
            if not parties[name].blocks:
                parties[name] = self._recipient(loose, senders[0] if senders else Party())
        return parties

    @cached_property
    def blocks(self) -> list[Block]:
        """Every block: the parties' own first, and then those of nobody."""
        return list(
            dict.fromkeys([*(one for party in self.found.values() for one in party.blocks), *self._finder.loose])
        )

    @cached_property
    def _owners(self) -> dict[int, str]:
        return self._cells_of(self.found)

    def _cells_of(self, parties: dict[str, Party]) -> dict[int, str]:
        """The owner of each cell, by its start. A block under a heading goes before one that only runs on into it."""
        ordered = sorted(parties, key=lambda name: parties[name].heading is not None)
        lines = ((name, start) for name in ordered for block in parties[name].blocks for start, _ in block.lines)
        return {self._view.place(start).cell.start: name for name, start in lines}

    def _headed(self, headings: tuple[str, ...]) -> Party:
        def rank(found: tuple[str, Range, Block]) -> tuple[bool, int]:
            text, _, block = found
            return not (block.address or block.is_company), [is_term((term,), text) for term in headings].index(True)

        found = sorted(self._finder.headed(headings), key=rank)
        return Party([block for *_, block in found], found[0][2].is_plain, found[0][1]) if found else Party()

    def _sender(self, loose: list[Block], paid: list[Block], has_recipient: bool) -> Party:
        by_name: dict[str, list[Block]] = {}
        for block in sorted([*loose, *paid], key=lambda block: block.start):
            key = block.key  # a logo's word is the start of the full name
            by_name.setdefault(next((k for k in by_name if key.startswith(k) or k.startswith(key)), key), []).append(
                block
            )
        # An account's holder may be a person at the sender, so that name only speaks for one that has a block.
        named = [
            own for own in by_name.values() if any(one not in paid or one.address or one.is_company for one in own)
        ]
        scored = []
        for own in named:
            signs = {*self._signs(own), *["paid"] * any(block in paid for block in own)}
            signs |= {"only_other"} if has_recipient and len(named) == 1 else set()
            if own is named[0]:
                signs |= {"first", *["above_another"] * any(one.address for other in named[1:] for one in other)}
            scored.append((sum(SENDER[sign] for sign in signs), signs, own))
        scored.sort(key=lambda entry: -entry[0])
        if not scored or scored[0][0] <= 0:
            return Party()
        (best, signs, own), second = scored[0], max((score for score, *_ in scored[1:]), default=0)
        own = sorted(own, key=lambda one: (not one.is_company, one in paid, not one.address, not one.is_plain))
        is_name = bool(own[0].address or own[0].is_company or signs & {"domain", "contact"})
        return Party(own, best >= SURE and best - second >= LEAD and is_name and (own[0].is_plain or len(own) > 1))

    def _signs(self, blocks: list[Block]) -> Iterator[str]:
        view, key, heights = self._view, blocks[0].key, [self._finder.height_of(block.start) for block in blocks]
        signs = {
            "inline": any(block.is_inline for block in blocks),
            "in_foot": max(heights) > FOOT,
            "domain": len(key) > 2 and any(own.startswith(key[:8]) or key.startswith(own) for own in self._domains),
            "contact": any(CONTACT.search(view.folded[start:end]) for block in blocks for start, end in block.lines),
            "on_top": min(heights) < TOP,
            "repeated": len(blocks) > 1 or self._letters.count(key) > 1,
            "large": any(view.place(block.start).line.size > 1.25 * view.usual_size for block in blocks),
            "addressed": any(block.is_addressed for block in blocks),
            "under_inline": any(map(self._is_in_window, blocks)),
        }
        return (sign for sign, holds in signs.items() if holds)

    def _is_in_window(self, block: Block) -> bool:
        own = self._view.place(block.lines[0][0])
        above = (self._view.place(one.start) for one in self._finder.loose if one.is_inline and one.key != block.key)
        return not block.is_inline and any(
            one.line.page == own.line.page
            and one.line.size < own.line.size
            and 0 < own.line.top - one.line.top < 4 * own.line.size
            and abs(own.cell.left - one.cell.left) < 2 * own.line.size
            for one in above
        )

    def _recipient(self, blocks: list[Block], sender: Party) -> Party:
        """The address block on the upper part of the first page that is not the sender's."""
        view, own = self._view, {block.key for block in sender.blocks}
        placed = [
            block
            for block in blocks
            if block.address
            and not (block.is_inline or block.key in own)
            and view.place(block.start).line.page == view.document.lines[0].page
            and self._finder.height_of(block.start) < WINDOW
        ]
        marked = [block for block in placed if block.is_addressed or self._is_in_window(block)]
        if not (found := (marked or placed)[:1]):
            return Party()
        has_street = any(has_figure(view.text[start:end]) for start, end in found[0].address[:-1])
        is_apart = not any(start <= found[0].start < end for block in sender.blocks for start, end in block.lines)
        is_alone = len({block.key for block in placed}) == 1 and sender.is_sure and has_street and is_apart
        return Party(found, found[0].is_plain and (is_alone or len(marked) == 1))

    @cached_property
    def _domains(self) -> set[str]:
        return set(map(squash, _DOMAIN.findall(self._view.folded)))

    @cached_property
    def _letters(self) -> str:
        return "".join(words_of(self._view.text))
