"""Reads what the words around a name say about it: what it is, and what else it is called."""

import re
from collections.abc import Iterator
from itertools import pairwise

from babel import Locale

from documents.folding import words_of
from documents.model import Document
from extraction.proposers.entities.language import either, says, says_only, terms, words
from extraction.proposers.entities.names import Name, names_in
from extraction.proposers.entities.prose import HEADS, WANTED, Prose, Token

LONGEST_DESCRIPTION = 7  # words, from "is a" to its noun
LONGEST_LEAD = 6  # words, from a list's noun to "such as"
LONGEST_LIST = 30  # lines below a heading
LONGEST_ITEM = 200  # characters; a longer line is a paragraph, and ends a list

_ASIDE = re.compile(r"[\]\"”']?(?:\( *\))?(?:\[\w+\])* ?\((?:[^()\n]|\([^()]*\)){0,250}\)")
_ARTICLE, _ONE_OF = either("articles"), either("one_of")
_IS_A = (
    rf"(?:,[^,.\n]{{1,60}},| {either('locatives')} \S+(?: \S+)?)?(?:,? {either('relatives')})? "
    rf"{either('copulas')}(?: {either('adverbs')})? (?:{_ONE_OF} )?{_ARTICLE}"
)
_DEFINITE = rf"{either('definite_articles')}(?=(?: [a-z-]+){{1,3}} {either('relatives', 'prepositions')} )"
_DEFINITION = re.compile(
    rf"[\]\"”']?(?:{_IS_A}|(?:,| [-–—]) (?:{either('indefinite_articles')}|{_ONE_OF} {_ARTICLE}|{_DEFINITE})) "
)
_LIST_OPENER = re.compile(rf"\b{either('list_openers')}\b(?!(?: \w+)? {either('agents')} )|:")
_ITEM_OPENS = re.compile(rf"(?:[,;:]|\b{either('conjunctions', 'list_openers')}) (?:{_ARTICLE} )?[\"“\[]?$")
_ITEM_ENDS = re.compile(rf"$|[,:\t]| [-–—] | {either('locatives')} ")
_LABEL_ENDS = re.compile(r":| (?:[A-Z]+-|[A-Z]?\d)")  # a colon or a code follows
_LANGUAGES = {words_of(name)[0] for code in words("names_languages") for name in Locale(code).languages.values()}


def is_language(name: Name) -> bool:
    return len(name.tokens) == 1 and name.tokens[0].folded in _LANGUAGES


class Context:
    """A document's names, and the questions that can be asked of their surroundings."""

    def __init__(self, document: Document, prose: Prose) -> None:
        self.document, self.prose, self.names = document, prose, names_in(prose)

    def after_aside(self, name: Name) -> int:
        """Return where the sentence goes on after a name, past any remark in brackets."""
        aside = _ASIDE.match(self.prose.text, name.end)
        return aside.end() if aside else name.end

    def described_as(self, name: Name) -> Token | None:
        """Return the noun of "X is a small bank" or "X, a bank", or else of "the bank X" or "a bank called X"."""
        return self._noun_after(name) or self._noun_before(name)

    def listed_as(self, name: Name) -> Token | None:
        """Return the plural of "banks such as A, B and C", or of the line over a list, where the name is an item."""
        prose, start = self.prose, self.prose.sentence(name.start)[0]
        if all(token.folded in words("articles") for token in prose.before(name.start, 3)):
            return self._over_list(name)
        if not _ITEM_OPENS.search(prose.folded, max(start, name.start - 30), name.start):
            return None
        for opener in reversed(list(_LIST_OPENER.finditer(prose.folded, start, name.start))):
            lead = [one for one in prose.before(opener.start(), LONGEST_LEAD) if not one.capital or one.start == start]
            if lead and lead[-1].role != "plural" and lead[-1].folded.endswith(terms("plural_endings")):
                return None  # the list is of something else
            if plurals := [token for token in lead if token.role == "plural"]:
                return plurals[-1]
        return None

    def kind_nearby(self, name: Name) -> Token | None:
        """Return the nearest word for a wanted kind in the paragraph, outside the name."""
        tokens = self.prose.between(*self.prose.paragraph(name.start))
        near = (token for token in tokens if token.role in WANTED and not name.start <= token.start < name.end)
        return min(near, key=lambda token: abs(token.start - name.start), default=None)

    def aliases(self) -> Iterator[tuple[Name, Name, str]]:
        """Yield each pair of names that the text gives for one thing, with the reason."""
        prose, bracket = self.prose, 0  # where the brackets close, while they hold nothing but names of one thing
        for name, other in pairwise(name for name in self.names if not is_language(name)):
            bracket = max(bracket, end := self.after_aside(name))
            tokens = prose.between(name.end if other.start < end else end, other.start)
            gap = " ".join(token.folded for token in tokens if token.folded not in _LANGUAGES)
            is_label = _LABEL_ENDS.match(prose.text, other.tokens[0].end)
            if is_label or not says_only(gap, "alias_words", "alias_cues", "relatives"):
                bracket = 0
            elif other.start < bracket:
                yield name, other, "it stands in brackets after it"
            elif says(gap, "alias_cues") and prose.sentence(name.start) == prose.sentence(other.start):
                yield name, other, "the text says that it is another name for it"

    def _noun_after(self, name: Name) -> Token | None:
        """Return the last of the first nouns in a definition, since "a river bank" is a bank."""
        prose, noun = self.prose, None
        if not (opening := _DEFINITION.match(prose.folded, self.after_aside(name))):
            return None
        for token in prose.between(opening.end(), prose.sentence(name.start)[1])[:LONGEST_DESCRIPTION]:
            if token.folded in words("prepositions", "locatives", "relatives", "copulas", "not_setting"):
                break
            if noun and (token.start != noun.end + 1 or token.role not in HEADS):
                break
            noun = token if token.role in HEADS and not token.capital else noun
        return noun

    def _noun_before(self, name: Name) -> Token | None:
        lead = self.prose.before(name.start, LONGEST_LEAD)
        noun = next((t for t in reversed(lead) if t.capital or t.folded not in words("naming", "articles")), None)
        if not noun or noun.capital or noun.possessive or noun.role not in HEADS or noun.role == "plural":
            return None
        gap = self.prose.folded[noun.end : name.start]
        is_set_off = gap == ", " and noun.role == "word" and self.prose.text.startswith((",", "."), name.end)
        is_named = says(gap, "naming") and not re.search(r"[.;:()]", gap)
        return noun if is_set_off or is_named or re.fullmatch(r" [\"“'\[]?", gap) else None

    def _over_list(self, name: Name) -> Token | None:
        """Return the plural in the heading over a name that opens its line, if that heading names just one kind."""
        lines, index = self.document.lines, self.document.line_at(name.start)
        rest = self.prose.folded[self.after_aside(name) : lines[index].end]
        if lines[index].kind != "text" or not _ITEM_ENDS.match(rest):
            return None
        for line in reversed(lines[max(0, index - LONGEST_LIST) : index]):
            if line.kind == "heading" or self.prose.text[line.end - 1] == ":":
                plurals = [token for token in self.prose.between(line.start, line.end) if token.role == "plural"]
                return plurals[0] if len({token.kind for token in plurals}) == 1 else None
            if line.end - line.start > LONGEST_ITEM:
                break
        return None
