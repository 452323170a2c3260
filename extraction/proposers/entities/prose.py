"""A document's text as words and sentences, each word with the role that the template gives it."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache
from typing import Literal

from documents.folding import fold
from documents.model import Range
from extraction.proposers.entities.language import either, words
from records.templates.entities import Entities
from records.templates.terms import is_term

Role = Literal["word", "plural", "weak", "other-kind", "other-thing", ""]
WANTED = ("word", "plural")  # the roles that name a wanted kind
HEADS = (*WANTED, "other-kind", "other-thing")  # the roles that can say what a named thing is

_URL = re.compile(r"(?:https?://|www\.)[^\s)\]>]+")
_ABBREVIATION = rf"(?i:{either('abbreviations')})\."
_TOKEN = re.compile(
    rf"(?:[A-Z]\.){{1,4}}(?= ?[A-Z])|{_ABBREVIATION}(?= )|{either('clitics')}\b|[^\W_]+(?:[-'/][^\W_]+)*|[&+]"
)
_FIRST_LETTER = re.compile(r"(?:[a-z]{1,4}')?[^\W\d_]")  # past an elided article
_POSSESSIVE = re.compile(rf"(?<=\w){either('possessives')}$")
_SENTENCE_END = re.compile(rf"\b(?:[A-Z]\.|{_ABBREVIATION})|([.!?][\"”)]?(?:\[[\w ]+\])* +(?=[A-Z\"“'\[])|\n)")
_OPENING = re.compile(r"(?:^|[.!?:]['\"”)\]]*(?:\[\w+\])* |[\n\t])[-•*\"“( ]*$")


@dataclass(slots=True)
class Token:
    start: int
    end: int  # before any possessive ending
    folded: str
    capital: bool
    possessive: str  # that ending
    role: Role
    kind: str  # the kind, or the other kind, that the word names

    def is_small(self, *keys: str) -> bool:
        """Say whether this is a word in lower case from the language data under one of these keys."""
        return not self.capital and self.folded in words(*keys)


class Prose:
    """The text with its links' addresses blanked out. Positions are the document's."""

    def __init__(self, text: str, spec: Entities) -> None:
        self.spec, self.text = spec, _URL.sub(lambda url: " " * len(url[0]), text.replace("’", "'"))
        self.folded = fold(self.text)
        self._role_of = cache(self._find_role)
        self.tokens = [self._token(*found.span()) for found in _TOKEN.finditer(self.text)]
        self.small_words = {token.folded for token in self.tokens if not token.capital}
        self._starts = [token.start for token in self.tokens]
        self._sentences = [0, *(end.end() for end in _SENTENCE_END.finditer(self.text) if end[1]), len(text) + 1]

    def sentence(self, position: int) -> Range:
        index = bisect_right(self._sentences, position)
        return self._sentences[index - 1], self._sentences[index] - 1

    def paragraph(self, position: int) -> Range:
        end = self.text.find("\n", position)
        return self.text.rfind("\n", 0, position) + 1, len(self.text) if end < 0 else end

    def opens_sentence(self, position: int) -> bool:
        """Say whether a word here would have a capital even if it were no name."""
        return bool(_OPENING.search(self.text, max(0, position - 20), position))

    def between(self, start: int, end: int) -> list[Token]:
        """Return the tokens that start in this stretch."""
        return self.tokens[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def before(self, position: int, most: int) -> list[Token]:
        """Return the last few tokens before a position, within its sentence."""
        index, start = bisect_left(self._starts, position), self.sentence(position)[0]
        return [token for token in self.tokens[max(0, index - most) : index] if token.start >= start]

    def written(self, tokens: list[Token]) -> str:
        return self.text[tokens[0].start : tokens[-1].end]

    def allowed_as(self, tokens: list[Token]) -> str | None:
        """Return the kind whose allow list holds this name."""
        folded = fold(self.written(tokens))
        return next((name for name, kind in self.spec.kinds.items() if is_term(kind.allow, folded)), None)

    def is_generic(self, token: Token) -> bool:
        """Say whether a word names nothing by itself. The plain word for a kind does not; a compound of it does."""
        kind = self.spec.kinds[token.kind] if token.role in WANTED else None
        plain = tuple(term.strip("*") for term in kind.words + kind.plurals) if kind else ()
        return is_term(plain + self.spec.generic, token.folded)

    def is_known(self, token: Token) -> bool:
        """Say whether the template lists this word as a noun or as generic."""
        return bool(token.role) or self.is_generic(token)

    def _token(self, start: int, end: int) -> Token:
        first, folded = _FIRST_LETTER.match(self.text, start), _POSSESSIVE.sub("", self.folded[start:end])
        capital, stop = bool(first and first[0][-1].isupper()), start + len(folded)
        return Token(start, stop, folded, capital, self.folded[stop:end], *self._role_of(folded))

    def _find_role(self, word: str) -> tuple[Role, str]:
        """Return a word's role and kind: those of the whole word, or else of its last part that has one."""
        spec = self.spec
        lists: list[tuple[Role, str, tuple[str, ...]]] = [("other-kind", k, t) for k, t in spec.other_kinds.items()]
        lists += [("word", name, kind.words) for name, kind in spec.kinds.items()]
        lists += [("plural", name, kind.plurals) for name, kind in spec.kinds.items()]
        lists += [("other-thing", "", spec.other_things + spec.parents)]
        lists += [("weak", name, kind.weak_words) for name, kind in spec.kinds.items()]
        parts = [word, *re.split(r"[-/']", word)[::-1]]
        return next(((role, kind) for part in parts for role, kind, terms in lists if is_term(terms, part)), ("", ""))
