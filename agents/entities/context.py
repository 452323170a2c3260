"""What the words around a name say about it: what it is, and what else it is called."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from babel import Locale

from agents.entities.language import LANGUAGE, words
from agents.entities.names import HEADS, Name, Reader, Token
from documents.folding import any_of, words_of
from documents.model import Range

_SENTENCE_END = re.compile(r"(?<!\b[A-Z])(?<!\b(?:St|Dr|Mr|ca))[.!?][\"”)]?(?:\[[\w ]+\])* +(?=[A-Z\"“'\[])|\n")
_ASIDE = re.compile(r"[\]\"”']?(?:\( *\))?(?:\[\w+\])* ?\((?P<inside>(?:[^()\n]|\([^()]*\)){0,250})\)")
_DEFINITION = re.compile(
    rf"[\]\"”']?(?:(?:,[^,.\n]{{1,60}},| (?:in|te) \S+(?: \S+)?)?(?:,? {any_of(LANGUAGE['relatives'])})? "
    rf"{any_of(LANGUAGE['copulas'])}(?: now| nu| also)? (?:one of )?{any_of(LANGUAGE['articles'])}"
    r"| was [^,.\n]{1,60} and is (?:now|today) an?"
    r"|(?:,| [-–—]) (?:an?|een|one of the|(?:the|het)(?=(?: [a-z-]+){1,3} (?:that|which|of|for|voor|van|over|dat) ))) "
)
_LIST_OPENER = re.compile(rf"\b{any_of(LANGUAGE['list_openers'])}\b|:")
_ITEM_OPENS = re.compile(
    rf"(?:[,;:]|\b{any_of([*LANGUAGE['conjunctions'], *LANGUAGE['list_openers']])}) (?:{any_of(LANGUAGE['articles'])} )?[\"“\[]?$"
)
_ONCE_CALLED = re.compile(r"\b(?:was (?:called|named)|known(?: \w+){0,6} as) the $")
_AND_OTHER = re.compile(r",? (?:and other|en andere) ")
_ENDS_A_DESCRIPTION = words("prepositions", "locatives", "relatives", "copulas", "not_setting")
LONGEST_DESCRIPTION = 7  # words
_LANGUAGES = frozenset(
    word for code in ("en", "nl") for name in Locale(code).languages.values() for word in words_of(name)[:1]
)


class Context:
    def __init__(self, reader: Reader, names: list[Name]) -> None:
        self.reader, self.names, self.folded = reader, names, reader.view.folded
        self._starts = [token.start for token in reader.tokens]
        self._sentences = [0, *(found.end() for found in _SENTENCE_END.finditer(reader.text)), len(reader.text) + 1]

    def sentence(self, position: int) -> Range:
        index = bisect_right(self._sentences, position)
        return self._sentences[index - 1], self._sentences[index] - 1

    def paragraph(self, position: int) -> Range:
        end = self.folded.find("\n", position)
        return self.folded.rfind("\n", 0, position) + 1, len(self.folded) if end < 0 else end

    def tokens(self, start: int, end: int) -> list[Token]:
        return self.reader.tokens[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def after_aside(self, name: Name) -> int:
        """Where the sentence goes on, past any remark in brackets."""
        aside = _ASIDE.match(self.reader.text, name.end)
        return aside.end() if aside else name.end

    def described_as(self, name: Name) -> Token | None:
        """The noun of "X is a small ...", or of "the ... called X"."""
        if opening := _DEFINITION.match(self.folded, self.after_aside(name)):
            noun, end = None, opening.end() - 1
            for token in self.tokens(end, self.sentence(name.start)[1])[:LONGEST_DESCRIPTION]:
                gap, end = self.folded[end : token.start], token.end
                if token.folded in _ENDS_A_DESCRIPTION or (noun and (gap != " " or token.role not in HEADS)):
                    break
                noun = token if token.role in HEADS and not token.capital else noun
            if noun:
                return noun
        before = self.tokens(max(self.sentence(name.start)[0], name.start - 50), name.start)
        while before and before[-1].folded in words("naming", "articles") and not before[-1].capital:
            before.pop()
        if not before or before[-1].capital or before[-1].role not in ("word", "other-kind", "other-thing"):
            return None
        gap = self.folded[before[-1].end : name.start]
        if before[-1].folded.endswith("'s"):
            return None
        is_set_off = gap == ", " and before[-1].role == "word" and self.folded[name.end : name.end + 1] in (",", ".")
        if before[-1].role == "other-kind" and gap == ", the " and self.folded[name.end : name.end + 1] == ",":
            is_set_off = self.folded.startswith("its ", self.sentence(name.start)[0])
        is_apposed = is_set_off or re.fullmatch(r" [\"“'\[]?", gap) or not words("naming").isdisjoint(words_of(gap))
        return before[-1] if is_apposed and not re.search(r"[.;:()]", gap) else None

    def listed_as(self, name: Name) -> Token | None:
        """The plural of "such ... as A, B and C", or of a line or heading over a list, where the name is an item."""
        start = self.sentence(name.start)[0]
        if words("articles").issuperset(words_of(self.folded[start : name.start])):
            return self._over_list(name)
        if not _ITEM_OPENS.search(self.folded, max(start, name.start - 30), name.start):
            return None
        for opener in reversed(list(_LIST_OPENER.finditer(self.folded, start, name.start))):
            if opener[0] == "are" and re.match(r" [a-z]+ed\b", self.reader.text[opener.end() :][:20]):
                continue  # a passive
            lead = [t for t in self.tokens(start, opener.start())[-6:] if not t.capital or t.start == start]
            if lead and lead[-1].role != "plural" and lead[-1].folded.endswith(("s", "en")):
                return None  # the list is of something else
            if plural := next((token for token in reversed(lead) if token.role == "plural"), None):
                earlier = [other for other in self.names if opener.end() <= other.start < name.start]
                follows_place = earlier and re.search(r"\b(in|te|by|door) $", self.folded[: earlier[-1].start][-6:])
                is_its_country = follows_place and self.folded[earlier[-1].end : name.start] == ", "
                return None if is_its_country else plural
        return None

    def counted_among(self, name: Name) -> Token | None:
        """The noun of "X and other ...", as if it were singular."""
        others = _AND_OTHER.match(self.folded, name.end)
        for token in self.tokens(others.end(), self.sentence(name.start)[1])[:3] if others else []:
            if token.folded.endswith(("s", "en")):
                role, kind = self.reader.role_of(re.sub(r"(s|en)$", "", token.folded))
                return token if token.role else replace(token, role=role, kind=kind)
        return None

    def kind_nearby(self, name: Name) -> Token | None:
        """A kind that the paragraph speaks of, in its own words or in another name."""
        near = [
            t
            for t in self.tokens(*self.paragraph(name.start))
            if t.role in ("word", "plural") and not name.start <= t.start < name.end
        ]
        return min(near, key=lambda token: abs(token.start - name.start), default=None)

    def aliases(self) -> Iterator[tuple[Name, Name, str]]:
        """Pairs of names that the text gives for one thing, each with the reason."""
        for index, name in enumerate(self.names):
            if aside := _ASIDE.match(self.reader.text, name.end):
                end = aside.start("inside")
                for inner in (other for other in self.names[index + 1 : index + 9] if other.start < aside.end()):
                    between = [t for t in self.tokens(end, inner.start) if t.folded not in words("alias_words")]
                    is_label = re.match(r":| (?:[A-Z]+-|Q?\d)", self.reader.text[inner.tokens[0].end :][:8])
                    if is_label and not self.is_language(inner):
                        break
                    if between or (
                        re.search(r"\b(in|of) $", self.folded[end : inner.start]) and not self.is_language(inner)
                    ):
                        break
                    end = inner.end
                    if not self.is_language(inner):
                        yield name, inner, "it stands in brackets after it"
        for name, other in pairwise(name for name in self.names if not self.is_language(name)):
            joint = set(words_of(self.folded[self.after_aside(name) : other.start]))
            if joint <= words("alias_words", "relatives") and joint & words("alias_cues"):
                if self.sentence(name.start) == self.sentence(other.start):
                    yield name, other, "the text says that it is another name for it"

        for index, name in enumerate(self.names):
            if (
                name.head
                and name.head.role == "word"
                and _ONCE_CALLED.search(self.folded, max(0, name.start - 50), name.start)
            ):
                earlier = (other for other in self.names[:index] if other.start >= self.paragraph(name.start)[0])
                if (
                    len(
                        alike := [
                            o for o in earlier if o.head and o.head.role == "word" and o.head.kind == name.head.kind
                        ]
                    )
                    == 1
                ):
                    yield alike[0], name, "the text says that it was once called so"

    def is_indefinite(self, name: Name) -> bool:
        """One of many, as in "known as a Bank of Time"."""
        has_article = re.search(r"\ban? $", self.folded[max(0, name.start - 4) : name.start])
        return bool(has_article and name.head and self.folded[name.end : name.end + 1] in (".", ","))

    def is_language(self, name: Name) -> bool:
        return len(name.tokens) == 1 and name.tokens[0].folded in _LANGUAGES

    def _over_list(self, name: Name) -> Token | None:
        document = self.reader.view.document
        index = document.line_at(name.start)
        rest = self.folded[self.after_aside(name) : document.lines[index].end]
        if document.lines[index].kind != "text" or not re.match(r"$|[,:\t]| [-–—] | (in|te) ", rest):
            return None
        for line in reversed(document.lines[max(0, index - 30) : index]):
            if line.kind == "heading" or document.text[line.end - 1] == ":":
                plurals = [token for token in self.tokens(line.start, line.end) if token.role == "plural"]
                return plurals[0] if len({token.kind for token in plurals}) == 1 else None
            if line.end - line.start > 200:
                break
        return None
