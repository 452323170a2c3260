"""Proper names in prose: runs of capitalised words, cut where one name ends and the next begins."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from agents.entities import gazetteer
from agents.entities.language import LANGUAGE, words
from embeddings.view import View
from records.templates.entities import Entities
from records.templates.terms import is_term, term_pattern

Role = Literal["word", "plural", "weak", "other-kind", "other-thing", ""]
URL = re.compile(r"(?:https?://|www\.)[^\s)\]>]+")
_TOKEN = re.compile(r"(?:[A-Z]\.){1,4}(?= ?[A-Z])|(?:St|Dr|Mt)\.(?= )|'[st]\b|[^\W_]+(?:[-'/][^\W_]+)*|[&+]")
_CAPITALISED = re.compile(r"(?:[a-z]{1,4}')?[^\W\d_]")
HEADS = ("word", "plural", "other-kind", "other-thing")


@dataclass(slots=True)
class Token:
    start: int
    end: int
    folded: str
    capital: bool
    role: Role = ""
    kind: str = ""  # the kind, or the other kind, that the word names


@dataclass(slots=True, eq=False)
class Name:
    tokens: list[Token]

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def head(self) -> Token | None:
        """The word that says what the thing is: the last such before any preposition, or else the first."""
        stop = next((n for n, token in enumerate(self.tokens) if is_preposition(token)), len(self.tokens))
        heads = [token for token in self.tokens[:stop] if token.role in HEADS]
        named = [token for token in heads if token.role != "other-thing"]
        if named and named[0] is self.tokens[0]:  # where the kind comes first, a building's word is only its name
            ruling_out = [token for token in named if token.role == "other-kind"]
            leads = named[0].role == "word" or (ruling_out and named[-1].role == "plural")
            return (ruling_out or named)[0] if leads else named[-1]
        while len(heads) > 1 and heads[-1].role == heads[-2].role == "word":
            heads.pop()  # of two kinds, the first leads
        later = (token for token in self.tokens[stop:] if token.role in HEADS)
        if heads and heads[-1].role == "other-thing":  # its own name may be the first words of another's
            owned = (b for a, b in pairwise(self.tokens[stop:]) if a.capital and b.role == "word")
            return next(owned, heads[-1])
        return heads[-1] if heads else next(later, None)


def is_preposition(token: Token) -> bool:
    return not token.capital and token.folded in words("prepositions")


class Reader:
    def __init__(self, view: View, spec: Entities) -> None:
        self.view, self.spec = view, spec
        self._roles: dict[str, tuple[Role, str]] = {}
        self.text = URL.sub(lambda url: " " * len(url[0]), view.text.replace("’", "'"))
        self.tokens = [self._token(*found.span()) for found in _TOKEN.finditer(self.text)]
        small = Counter(token.folded for token in self.tokens)
        self._is_dutch = small["het"] + small["een"] > small["the"]

    def names(self) -> list[Name]:
        """A comma ends a name, except between kinds that one name enumerates."""
        names: list[Name] = []
        for name in self._runs():
            enumerates = (
                names
                and names[-1].tokens[-1].role in ("word", "plural")
                and self.text[names[-1].end : name.start] == ", "
            )
            if (
                enumerates
                and all(token.role in ("word", "plural") or not token.capital for token in name.tokens)
                and len(name.tokens) > 2
            ):
                names[-1].tokens += name.tokens
            elif len(names) > 1 and self._lists_subjects(names[-2], names[-1], name):
                second = names.pop()
                names[-1].tokens += [*second.tokens, *name.tokens]
            else:
                names.append(name)
        return names

    def _lists_subjects(self, first: Name, second: Name, third: Name) -> bool:
        """As in "Bank of Trade, Craft and Industry"."""
        head, joint = first.head, self.view.folded[second.end : third.start].strip()
        return (
            bool(head and head.role == "word" and len(first.tokens) > 2 and is_preposition(first.tokens[-2]))
            and self.text[first.end : second.start] == ", "
            and joint in words("conjunctions")
            and len(second.tokens) == 1
            and not (second.head or third.head or self._is_listed(second.tokens) or self._is_listed(third.tokens))
            and not any(
                gazetteer.towns_named(one.folded) or gazetteer.country_named(one.folded)
                for one in (first.tokens[-1], second.tokens[0])
            )
        )

    def _runs(self) -> Iterator[Name]:
        run: list[Token] = []
        for token, following in pairwise([*self.tokens, None]):
            assert token
            qualifies = following and following.role in HEADS and following.start == token.end + 1
            joins = bool(run) and self.text[run[-1].end : token.start] in (" ", "") and not self._owns(run[-1])
            is_inner = token.folded.startswith(("d'", "l'")) or is_term(self.spec.inner_words, token.folded)
            if joins and is_inner and any(one.role == "word" for one in run):
                run.append(replace(token, capital=True))
            elif joins and not token.capital and token.role == "word" and not qualifies and self._takes_lower_case(run):
                yield from self._cut([*run, token])
                run = []
            elif joins and (token.capital or token.folded in words("prepositions", "conjunctions", "articles")):
                run.append(token)
            else:
                yield from self._cut(run)
                run = [token] if token.capital else []
        yield from self._cut(run)

    def opens_sentence(self, position: int) -> bool:
        return bool(
            re.search(
                r"(?:^|[.!?:]['\"”)\]]*(?:\[\w+\])* |[\n\t])[-•*\"“( ]*$", self.text[max(0, position - 20) : position]
            )
        )

    def role_of(self, folded: str) -> tuple[Role, str]:
        if folded not in self._roles:
            spec, word = self.spec, folded.removesuffix("'s")
            lists: list[tuple[Role, str, tuple[str, ...]]] = [("other-kind", k, t) for k, t in spec.other_kinds.items()]
            lists += [("word", name, kind.words) for name, kind in spec.kinds.items()]
            lists += [("plural", name, kind.plurals) for name, kind in spec.kinds.items()]
            lists += [("other-thing", "", spec.other_things + spec.parents)]
            lists += [("weak", name, kind.weak_words) for name, kind in spec.kinds.items()]
            parts = [word, *re.split(r"[-/']", word)[::-1]]
            found = ((role, kind) for part in parts for role, kind, terms in lists if is_term(terms, part))
            self._roles[folded] = next(found, ("", ""))
        return self._roles[folded]

    def _token(self, start: int, end: int) -> Token:
        opening, folded = _CAPITALISED.match(self.text, start), self.view.folded[start:end]
        return Token(start, end, folded, bool(opening and opening[0][-1].isupper()), *self.role_of(folded))

    def _owns(self, token: Token) -> bool:
        """A town's or an entity's possessive ends its name; a founder's is part of one."""
        owner = token.folded.removesuffix("'s")
        is_large = any(town.people > gazetteer.KNOWN_ABROAD for town in gazetteer.towns_named(owner))
        is_known = (
            is_large or gazetteer.country_named(owner) or any(is_term(k.allow, owner) for k in self.spec.kinds.values())
        )
        return owner != token.folded and (token.role in HEADS or bool(is_known))

    def _takes_lower_case(self, run: list[Token]) -> bool:
        """The kind may be written small after a name, but not after a place, a nationality or a sentence's first word."""
        last, text = run[-1], self.text[run[0].start : run[-1].end]
        if not last.capital or last.role in HEADS or last.folded.endswith("'s") or gazetteer.nationality(last.folded):
            return False
        is_place = gazetteer.country_named(text) or gazetteer.towns_named(text)
        follows_article = self.view.folded[max(0, run[0].start - 4) : run[0].start] in ("the ", "het ")
        return not is_place and (follows_article or (len(run) > 1 and run[0].folded in words("articles")))

    def _cut(self, run: list[Token]) -> Iterator[Name]:
        while run and (not run[0].capital or (run[0].folded in words("openers") and self._is_opener(run))):
            run = run[1:]
        while run and not run[-1].capital and run[-1].role != "word":
            run = run[:-1]
        if not run:
            return
        run = run[1:] if self._only_describes(run) else run
        for index in range(1, len(run)):
            if not run[index].capital and run[index - 1].capital and self._breaks_at(run, index):
                yield from self._cut(run[:index])
                yield from self._cut(run[index:])
                return
        if run[-1].folded.endswith("'s"):
            last = run[-1]
            run[-1] = replace(last, end=last.end - 2, folded=last.folded[:-2])
        yield Name(run)

    def _is_opener(self, run: list[Token]) -> bool:
        if run[0].folded == "the":
            return len(run) < 2 or not gazetteer.towns_named(f"the {run[1].folded}")
        return self.opens_sentence(run[0].start) or run[0].folded == "i" or run[0].folded.endswith("ing")

    def _breaks_at(self, run: list[Token], index: int) -> bool:
        """At the small words that start here."""
        after = next((n for n in range(index, len(run)) if run[n].capital), len(run))
        ends = (n for n in range(after + 1, len(run) + 1) if n == len(run) or not run[n].capital)
        if (
            after == len(run)
            or self._is_listed(run)
            or any(self._is_listed(run[:n]) for n in ends if run[index].folded in words("conjunctions"))
        ):
            return False
        link, left, right = [token.folded for token in run[index:after]], run[:index], run[after:]
        part = right[
            : next((n for n, token in enumerate(right) if not token.capital and token.role != "word"), len(right))
        ]
        left_head, right_head = Name(left).head, Name(part).head
        has_complement = any(map(is_preposition, left))
        if link[0] in words("conjunctions"):
            if (
                link[1:]
                and link[1] in words("prepositions")
                and (has_complement or link[0] in ("et", "y", "e"))
                and not right_head
            ):
                return False
            if link[1:] or self._is_listed(left) or self._is_listed(right):
                return True
            if not left_head and self.text[max(0, left[0].start - 2) : left[0].start] == ", ":
                return True  # the last two items of a list
            if left_head and right_head:
                if (
                    left_head.role == "other-kind"
                    and has_complement
                    and part[-1].folded.endswith("s")
                    and len(part) <= 2
                ):
                    return False  # the last of its subjects
                is_bare = all(token.role or is_term(self.spec.generic, token.folded) for token in part[:2])
                return not (left[-1] is left_head and is_bare and len(part) <= 3 and part[-1].role != "other-thing")
            if left_head:
                return left[-1] is left_head or not has_complement or self._is_place(part) or self._is_place(left[-1:])
            return (
                not right_head
                or len(left) > 2
                or part[0] is right_head
                or (self._is_place(left[-2:]) and len(left) > 1)
            )
        if link == ["of"] and not left_head and self._is_dutch:  # where it means "or"
            return True
        if link[0] not in words("prepositions") or (not left_head and self._is_listed(right)):
            return True
        if (
            right_head
            and right_head.role in ("word", "plural")
            and not (left_head and left_head.role == "other-kind" and not link[1:])
        ):
            is_bare = len(right) == 1 and self.is_generic(right[0])
            return not is_bare and (
                bool(link[1:]) or part[0] is right_head or link[0] in ("on", "for", "voor", "aan", "op")
            )
        if left_head and right_head:
            if right[0].folded in words("territories") and left_head.role == "word" and not has_complement:
                return False
            return has_complement or (bool(link[1:]) and any(not self.is_plain(token) for token in left))
        if not left_head and link[1:2] in (["the"], ["het"]):
            return bool(right_head)
        return link[0] in ("on", "op", "te") and bool(left_head and left_head.role == "word")

    def is_generic(self, token: Token) -> bool:
        """A compound is a name; the plain word is not."""
        kind = self.spec.kinds.get(token.kind) if token.role in ("word", "plural") else None
        plain = tuple(term.strip("*") for term in kind.words + kind.plurals) if kind else ()
        return is_term(plain + self.spec.generic, token.folded)

    def _only_describes(self, run: list[Token]) -> bool:
        """A nationality or a town before a name that is whole without it."""
        lead, rest = run[0], run[1:]
        if not rest or not rest[0].capital or self._is_listed(run):
            return False
        if is_term(tuple(LANGUAGE["descriptions"]), self.view.folded[max(0, lead.start - 4) : lead.end]):
            return Name(rest).head is not None and not all(map(self.is_generic, rest))
        is_compound = rest[0].role == "word" and not self.is_generic(rest[0])
        is_english = self.view.folded[max(0, lead.start - 4) : lead.start] == "the " and not lead.folded.endswith("s")
        return is_english and bool(gazetteer.nationality(lead.folded)) and (is_compound or self._is_listed(rest))

    def is_plain(self, token: Token) -> bool:
        return bool(token.role) or is_term(self.spec.generic, token.folded)

    def is_parent(self, token: Token) -> bool:
        return is_term(self.spec.parents, token.folded)

    def _is_place(self, tokens: list[Token]) -> bool:
        text = self.text[tokens[0].start : tokens[-1].end]
        return bool(gazetteer.country_named(text)) or any(
            t.people > gazetteer.KNOWN_ABROAD for t in gazetteer.towns_named(text)
        )

    def _is_listed(self, tokens: list[Token]) -> bool:
        folded = self.view.folded[tokens[0].start : tokens[-1].end]
        return any(is_term(kind.allow, folded) for kind in self.spec.kinds.values())


def denied(view: View, spec: Entities, name: Name) -> bool:
    return bool(term_pattern(spec.deny).search(view.folded[name.start : name.end]))
