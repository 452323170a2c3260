"""Where a value may stand that no label points at, and whose block a candidate stands in."""

import re
from functools import cached_property

from documents.model import Span
from extraction.parties import lines as kinds
from extraction.parties.roles import Parties
from extraction.prior.cuts import starts_in
from extraction.prior.runs import Runs
from extraction.prior.wanted import Wanted
from extraction.prior.whose import parties_of
from extraction.prior.words import Lexicon
from extraction.view import View

FIRST_RUNS, LARGEST_RUNS, MOST_BLOCKS = 5, 4, 5
_NAME = re.compile(r"[^\W\da-z]\S* [^\W\da-z]")
_CAPITALISED_BEFORE = re.compile(r"(?<!\S)[A-Z]\w* $")
_OPENINGS = {"person": _NAME, "company": _NAME, "place": re.compile(r"[^\W\da-z]"), "code": re.compile(r"\S*\d")}
_OPENINGS |= dict.fromkeys(("measure", "date"), re.compile(r"\W?\d"))


class Hints:
    def __init__(self, view: View, runs: Runs, lexicon: Lexicon) -> None:
        self._view, self._runs, self._lexicon = view, runs, lexicon

    def prominent(self, wanted: Wanted) -> list[int]:
        """Return where texts start that may be a value with no label: the parties', the largest, and the first."""
        runs = [run for own in self._runs.by_line.values() for run in own if not (run.is_marked or run.is_figure)]
        blocks = self._parties.blocks[:MOST_BLOCKS]
        is_address = bool(wanted.spec.kind.components) or "address" in wanted.senses
        owned = [span[0][0] for block in blocks if (span := block.address if is_address else block.name)]
        first = [run for run in runs if run.line.kind != "furniture" or not run.line.path][:FIRST_RUNS]
        largest = sorted(runs, key=lambda run: -round(run.line.size))[:LARGEST_RUNS]
        headings = [run for run in runs if "> h1" in run.line.path][:2]
        standing = [run.start for run in (*headings, *largest, *first)]
        return list(dict.fromkeys([*owned, *standing, *self._companies * wanted.may_be_company]))

    def opening_suits(self, wanted: Wanted, starts: list[int]) -> list[bool]:
        """Say of each position whether what starts there could be the kind of value that is wanted."""
        text, looks = self._view.text, wanted.looks
        patterns = [_OPENINGS[look] for look in looks if look in _OPENINGS]
        return [any(pattern.match(text, start) for pattern in patterns) for start in starts]

    def of(self, span: Span) -> dict[str, float]:
        """Return the signals of whose block a span stands in."""
        owner = self._parties.owner_of(span[0][0])
        party = self._parties.found[owner] if owner else None
        own = [part for one in party.blocks for part in (one.name, one.address)] if party else []
        return {
            "of sender": (owner == "sender") - (owner == "recipient"),
            "party sure": bool(party and party.is_sure),
            "party's own": 2 * (span in own[:2]) or span in own,
            "block's name": span in self._names,
            "block's address": span in self._addresses,
        }

    @cached_property
    def _parties(self) -> Parties:
        return parties_of(self._view, self._lexicon)

    @cached_property
    def _names(self) -> set[Span]:
        return {block.name for block in self._parties.blocks}

    @cached_property
    def _addresses(self) -> set[Span]:
        return {block.address for block in self._parties.blocks}

    @cached_property
    def _companies(self) -> list[int]:
        """Where names start that a legal form soon ends."""
        text, runs = self._view.text, (run for own in self._runs.by_line.values() for run in own)
        starts = (start for run in runs for start in starts_in(run) if text[start].isupper())
        opening = (start for start in starts if not _CAPITALISED_BEFORE.search(text, max(0, start - 25), start))
        following = ((start, text[start : start + 50].split("\n")[0].split()[1:6]) for start in opening)
        return [start for start, words in following if any(map(kinds.is_legal_form, words))]
