"""Whose value a field wants, the sender's or the recipient's, and whose block a position stands in."""

import re
from collections.abc import Set
from functools import cached_property, lru_cache

from extraction.parties.finding import FIRST_LINES, LAST_LINES
from extraction.parties.roles import Parties
from extraction.prior.words import Lexicon, languages_of
from extraction.view import View
from records.languages import senses
from records.templates.spec import PartySpec, Template

SENDING, RECEIVING = {"sender", "employer", "maker"}, {"recipient", "employee", "tenant"}
NO_HEADING = {"number", "date", "phone", "fax", "email", "amount", "total", "signature", "tax", "account"}
LONGEST_HEADING = 30  # characters
SAMPLE = 6_000  # characters that show a document's languages


def side_of(meant: Set[str]) -> int:
    """Return 1 for senses that name a document's sender, -1 for its recipient, and 0 for both or neither."""
    return (not meant.isdisjoint(SENDING)) - (not meant.isdisjoint(RECEIVING))


def lexicon_for(view: View, wording: list[str]) -> Lexicon:
    """Return the lexicon of a document's languages, and of those of a template's own words."""
    spoken = {"en", view.conventions.language, *languages_of(view.text[:SAMPLE]), *languages_of(" ".join(wording))}
    return Lexicon(sorted(spoken.intersection(senses.codes())), wording)


def parties_of(view: View, lexicon: Lexicon) -> Parties:
    """Return a document's sender and recipient, going by the headings that its languages have for them."""
    lines, headings = view.document.lines, {1: list[str](), 0: list[str](), -1: list[str]()}
    cells = (cell for line in (*lines[:FIRST_LINES], *lines[FIRST_LINES:][-LAST_LINES:]) for cell in line.cells)
    for text in dict.fromkeys(view.document.text_of(cell).partition(":")[0] for cell in cells):
        if re.fullmatch(r"[^\W\d_][^\d(]*", text) and len(text) < LONGEST_HEADING:
            meant = [word.senses for word in lexicon.words(text)]
            if meant and all(meant) and not any(own & NO_HEADING and not side_of(own) for own in meant):
                headings[side_of(frozenset().union(*meant))].append(text)
    parties = {"sender": PartySpec(role="sender", headings=tuple(headings[1]))}
    parties["recipient"] = PartySpec(role="recipient", headings=tuple(headings[-1]))
    return Parties(view, Template(name="parties", fields={}, parties=parties))


class Sides:
    """For templates that name no parties, but whose fields' names do."""

    def __init__(self, view: View) -> None:
        self._view = view

    def is_the_others(self, name: str, label: str, position: int) -> bool:
        """Say whether a value stands under the heading of the party that the field's name does not mean."""
        language = self._view.conventions.language
        if not (side := _side_named(name, language)) or _side_named(label, language) == side:
            return False
        owner = self._parties.owner_of(position)
        return owner == ("recipient" if side > 0 else "sender") and self._parties.found[owner].heading is not None

    @cached_property
    def _parties(self) -> Parties:
        return parties_of(self._view, lexicon_for(self._view, []))


@lru_cache(maxsize=1_000)
def _side_named(text: str, language: str) -> int:
    words = lexicon_in(language).words(text)
    return side_of({sense for word in words if word.weight == 1 for sense in word.senses} & {"sender", "recipient"})


@lru_cache(maxsize=8)
def lexicon_in(language: str) -> Lexicon:
    """Return the senses of English and of one more language, for words that belong to no document."""
    return Lexicon(sorted({"en", language}.intersection(senses.codes())))
