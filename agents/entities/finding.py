"""Mentions of one thing become one entity, with its cells and the named signals for and against it."""

import re
from dataclasses import dataclass, field
from typing import Any

from agents.entities import gazetteer
from agents.entities.context import Context
from agents.entities.names import Name, Reader, Token, denied
from agents.entities.places import Places, Whereabouts
from documents.folding import squash
from documents.model import Range
from embeddings.view import View
from records.observations import Evidence, Part, evidence_for
from records.templates.entities import CITY, COUNTRY, COUNTRY_BASIS, KIND, NAME, Signal
from records.templates.spec import FieldSpec
from records.templates.terms import is_term

ATTRIBUTE_REACH = 200  # characters after a name
_BY_ROLE: dict[str, Signal] = {
    "word": "kind-keyword",
    "plural": "plural-keyword",
    "other-kind": "other-kind",
    "other-thing": "other-thing",
}


@dataclass(eq=False)
class Entity:
    mentions: list[Name]  # the first one names it
    merges: list[str] = field(default_factory=list)
    signals: dict[Signal, str] = field(default_factory=dict)  # each with the words that gave it
    kind: tuple[str, Range] | None = None
    cells: dict[str, Part] = field(default_factory=dict)
    lacks_city: bool = False


def entities_in(view: View, spec: FieldSpec) -> list[Entity]:
    return view.remember(("entities", id(spec.entities)), lambda: _Finder(view, spec).entities())


class _Finder:
    def __init__(self, view: View, spec: FieldSpec) -> None:
        assert spec.entities
        self.view, self.columns, self.spec = view, spec.columns, spec.entities
        self.reader = Reader(view, self.spec)
        self.context = Context(self.reader, self.reader.names())
        self.places = Places(self.context, view.hints.get(COUNTRY))
        spots, context = self.places.spots, self.context
        self.names = [n for n in context.names if self._allowed(n) or (n not in spots and not context.is_language(n))]
        self.owner = {name: Entity([name]) for name in self.names}

    def entities(self) -> list[Entity]:
        self._coalesce()
        entities = list(dict.fromkeys(self.owner.values()))
        for entity in entities:
            entity.mentions.sort(key=lambda n: (self._is_generic(n), not (n.head or self._allowed(n)), n.start))
            self._describe(entity)
        for entity in entities:
            self._fill(entity)
        return entities

    def _text(self, name: Name) -> str:
        return self.view.document.read(((name.start, name.end),))

    def _coalesce(self) -> None:
        spelt: dict[str, list[Name]] = {}
        for name in self.names:
            same = spelt.setdefault(squash(self._text(name)), [])
            if twin := next((other for other in same if not self._lie_apart(name, other)), None):
                self._join(twin, name, "")
            same.append(name)
        for name, other, why in self.context.aliases():
            heads = {one.head.role for one in (name, other) if one.head}
            is_kindred = len(heads) < 2 or heads <= {"word", "plural"}
            if name in self.owner and other in self.owner and is_kindred:
                self._join(name, other, why)
        firsts = [names[0] for names in spelt.values()]
        for name in firsts:
            fuller = {self.owner[other]: other for other in firsts if self._shortens(name, other)}
            if len(fuller) == 1 and not self._lie_apart(name, other := next(iter(fuller.values()))):
                self._join(other, name, "it is short for it")

    def _join(self, name: Name, other: Name, why: str) -> None:
        kept, gone = self.owner[name], self.owner[other]
        if kept is not gone:
            kept.mentions += gone.mentions
            kept.merges += [
                *gone.merges,
                *([f"'{self._text(other)}' joins '{self._text(name)}': {why}"] if why else []),
            ]
            self.owner |= dict.fromkeys(gone.mentions, kept)

    def _lie_apart(self, name: Name, other: Name) -> bool:
        towns = [
            {squash(self.view.text[slice(*s.at)]) for s in self.places.tied_to(one) if s.is_town}
            for one in (name, other)
        ]
        return all(towns) and towns[0] != towns[1]

    def _shortens(self, short: Name, full: Name) -> bool:
        """Its initials, or its words without a town or an opening generic word."""
        if short is full or not full.head or len(short.tokens) >= len(full.tokens):
            return False
        text, capitals = self._text(short), [token for token in full.tokens if token.capital]
        if text.isupper() and len(short.tokens) == 1:
            return text.lower() in ("".join(token.folded[0] for token in tokens) for tokens in (capitals, full.tokens))
        own, whole = ([token.folded for token in name.tokens] for name in (short, full))
        if not short.head:
            return own == [token.folded for token in capitals if token is not full.head] and full.head.role == "word"
        if self._is_generic(short) or short.head.folded != full.head.folded:
            return False
        rest = (
            full.tokens[len(own) :]
            if whole[: len(own)] == own
            else full.tokens[: -len(own)]
            if whole[-len(own) :] == own
            else []
        )
        extra = " ".join(token.folded for token in rest if token.capital)
        if not rest or (short.start < full.start and rest[0] is full.tokens[0]):
            return False
        return bool(gazetteer.towns_named(extra) or gazetteer.country_named(extra)) or (
            len(own) > 2 and is_term(self.spec.generic + self.spec.titles, extra)
        )

    def _allowed(self, name: Name) -> str | None:
        folded = self.view.folded[name.start : name.end]
        return next((kind for kind, one in self.spec.kinds.items() if is_term(one.allow, folded)), None)

    def _is_generic(self, name: Name) -> bool:
        def says_nothing(token: Token) -> bool:
            return not token.capital or self.reader.is_generic(token) or bool(gazetteer.nationality(token.folded))

        is_ordinary = len(name.tokens) == 1 and self.reader.opens_sentence(name.start) and not name.head
        ordinary = self.view.remember("lower", lambda: frozenset(re.findall(r"\b[a-z]{2,}\b", self.view.text)))
        if gazetteer.nationality(name.tokens[0].folded) and any(
            link.start <= name.start and name.end <= link.end for link in self.view.document.links
        ):
            return False  # what has a page of its own is one thing
        return not self._allowed(name) and (
            self.context.is_indefinite(name)
            or (
                [token.role for token in name.tokens] == ["word", "other-thing"]
                and all(map(self._is_plain_word, name.tokens))
            )
            or all(map(says_nothing, name.tokens))
            or (is_ordinary and name.tokens[0].folded in ordinary)
        )

    def _is_plain_word(self, token: Token) -> bool:
        plain = tuple(term.strip("*") for term in self.spec.other_things)
        return self.reader.is_generic(token) or is_term(plain, token.folded)

    def _describe(self, entity: Entity) -> None:
        def note(signal: Signal, token: Token | None) -> None:
            if token:
                entity.signals.setdefault(
                    signal,
                    f"{self.view.text[token.start : token.end]}"
                    + (f" ({token.kind})" if signal == "other-kind" else ""),
                )
                if token.role in ("word", "plural", "weak") and not entity.kind:
                    entity.kind = (token.kind, (token.start, token.end))

        first = entity.mentions[0]
        for name in entity.mentions:
            if kind := self._allowed(name):
                entity.signals["allow-list"], entity.kind = (
                    self._text(name),
                    entity.kind or (kind, (name.start, name.end)),
                )
            if denied(self.view, self.spec, name):
                entity.signals["deny-list"] = self._text(name)
        if first.head and not (self._allowed(first) and first.head.role.startswith("other")):
            note(_BY_ROLE[first.head.role], first.head)
        described = [token for name in entity.mentions if (token := self.context.described_as(name))]
        if kind_word := next((token for token in described if token.role in ("word", "plural")), None):
            note("defining-phrase", kind_word)
            entity.signals.pop("other-thing", None)
            if (
                first.head
                and first.head.kind in self.spec.may_also_be
                and not any(t.role == "word" for t in first.tokens)
            ):
                entity.signals.pop("other-kind", None)
        elif described and not self._allowed(first):
            is_named_so = "kind-keyword" in entity.signals and described[0].kind in self.spec.may_also_be
            note(_BY_ROLE[described[0].role], None if is_named_so else described[0])
        for token in filter(None, map(self.context.counted_among, entity.mentions)):
            if token.role == "other-kind" and token.kind not in self.spec.may_also_be and not self._allowed(first):
                note("other-kind", token)
        if owner := self._owner_of(first):
            entity.signals["other-kind"] = f"a part of {self._text(owner)}"
        note("listed", next(filter(None, map(self.context.listed_as, entity.mentions)), None))
        if not first.head:
            note("weak-keyword", next((t for name in entity.mentions for t in name.tokens if t.role == "weak"), None))
        if entity.signals.keys() & {"weak-keyword", "listed", "plural-keyword"}:
            note("kind-nearby", self.context.kind_nearby(first))
        if self._is_generic(first):
            entity.signals["generic-name"] = self._text(first)
        if entity.kind and sum(token.capital for token in first.tokens) >= 3:
            entity.signals["name-length"] = self._text(first)

    def _owner_of(self, name: Name) -> Name | None:
        """The wanted thing that "its" refers to, where one opens the sentence."""
        start = self.context.sentence(name.start)[0]
        if not name.head or name.head.role != "word" or not self.view.folded.endswith(" its ", 0, name.start):
            return None
        subject = next(other for other in self.names if other.start >= start)
        return subject if subject is not name and subject.head and subject.head.role == "word" else None

    def _fill(self, entity: Entity) -> None:
        first, place = entity.mentions[0], self.places.of(entity.mentions) if entity.signals else Whereabouts()
        cells = {NAME: self._part(self._text(first), *((n.start, n.end) for n in entity.mentions))}
        if entity.kind:
            cells[KIND] = self._part(*entity.kind)
        if place.city_at:
            cells[CITY] = self._part(self.view.text[slice(*place.city_at)], place.city_at)
        source = self._part(None, place.country_at).evidence if place.country_at else []
        if place.country:
            source = source or [Evidence(text=f"{COUNTRY}={self.view.hints[COUNTRY]}", role="hint")]
            cells[COUNTRY] = Part(value=place.country, evidence=source)
        cells[COUNTRY_BASIS] = Part(value=place.basis, evidence=source)
        if entity.kind and place.country:
            entity.signals["explicit-place" if place.basis == "explicit" else "inferred-country"] = source[0].text
        for column, spec in self.columns.items():
            if column not in (NAME, KIND, CITY, COUNTRY, COUNTRY_BASIS) and entity.signals:
                if found := next(filter(None, (self._attribute(spec, name, entity) for name in entity.mentions)), None):
                    cells[column] = found
                    entity.signals |= {"identifier": str(found.value)} if spec.type == "identifier" else {}
        entity.cells = {column: part for column, part in cells.items() if column in self.columns}
        demanding = [code.upper() for code in self.spec.city_required_in]
        entity.lacks_city = not place.city_at and place.country in demanding

    def _attribute(self, spec: FieldSpec, name: Name, entity: Entity) -> Part | None:
        """In the name's own link, or else after it and before the next thing that is named."""
        view = self.view
        for link in view.document.links:
            if link.start < name.end and name.start < link.end and 2 * (name.end - name.start) > link.end - link.start:
                for reading in spec.kind.find(spec, link.target, view.conventions)[:1]:
                    [piece, *_] = evidence_for(view.document, ((link.start, link.end),))
                    return Part(
                        value=reading.value, evidence=[piece.model_copy(update={"text": link.target, "role": "link"})]
                    )
        end = min(
            name.end + ATTRIBUTE_REACH,
            self.context.paragraph(name.start)[1] + ATTRIBUTE_REACH * self._heads_a_list(name),
        )
        rivals = (other for other in self.names if other.start > name.start and self.owner[other] is not entity)
        end = min(end, next((other.start for other in rivals if other.head or self.owner[other].kind), end))
        found = view.typed_within(spec, name.end, end)
        return self._part(found[0].value, found[0].span[0]) if found else None

    def _heads_a_list(self, name: Name) -> bool:
        """A name that has a line to itself may have its details on the lines below."""
        start, end = self.context.paragraph(name.start)
        return 2 * (name.end - name.start) > end - start

    def _part(self, value: Any, *places: Range) -> Part:
        return Part(value=value, evidence=evidence_for(self.view.document, places))
