"""Finds a document's entities, each with its cells and the named signals for and against it. It chooses none."""

from collections.abc import Iterator
from typing import Any

from documents.model import Range
from extraction.proposers.entities import gazetteer
from extraction.proposers.entities.context import Context, is_language
from extraction.proposers.entities.merging import Entity, merged
from extraction.proposers.entities.names import Name
from extraction.proposers.entities.places import Places, Whereabouts
from extraction.proposers.entities.prose import WANTED, Prose, Token
from extraction.view import View
from records.observations import Evidence, Part, evidence_for
from records.templates.entities import CITY, COUNTRY, COUNTRY_BASIS, KIND, NAME, Signal
from records.templates.spec import FieldSpec
from records.templates.terms import term_pattern

__all__ = ["Entity", "entities_in"]

ATTRIBUTE_REACH = 200  # characters after a name, in which its identifiers are sought
LONG_NAME = 3  # capitalised words; so long a name is seldom a chance run of capitals
_OWN_COLUMNS = (NAME, KIND, CITY, COUNTRY, COUNTRY_BASIS)
_BY_ROLE: dict[str, Signal] = {
    "word": "kind-keyword",
    "plural": "plural-keyword",
    "other-kind": "other-kind",
    "other-thing": "other-thing",
}


def entities_in(view: View, spec: FieldSpec) -> list[Entity]:
    """Return everything that the document names, apart from places and languages, in the order of the text."""
    return _Finder(view, spec).entities()


class _Finder:
    def __init__(self, view: View, spec: FieldSpec) -> None:
        assert spec.entities
        self.view, self.columns, self.spec = view, spec.columns, spec.entities
        self.prose = Prose(view.text, self.spec)
        self.context = Context(view.document, self.prose)
        self.places = Places(self.context, view.hints.get(COUNTRY))
        self.attributes = {key: one for key, one in self.columns.items() if key not in _OWN_COLUMNS}
        names = [n for n in self.context.names if n.allowed_as or not (n in self.places.spots or is_language(n))]
        self.owner = merged(names, self.places)

    def entities(self) -> list[Entity]:
        entities = list(dict.fromkeys(self.owner.values()))
        for entity in entities:
            entity.mentions.sort(key=lambda n: (self._is_generic(n), not (n.head or n.allowed_as), n.start))
            self._describe(entity)
        for entity in entities:
            self._fill(entity)
        return entities

    def _text(self, name: Name) -> str:
        return self.view.document.read(((name.start, name.end),))

    def _is_generic(self, name: Name) -> bool:
        """Say whether a name could be any such thing's, or is an ordinary word that opens a sentence."""
        prose, tokens = self.prose, name.tokens
        is_ordinary = len(tokens) == 1 and not name.head and tokens[0].folded in prose.small_words
        own = [t for t in tokens if t.capital and not prose.is_generic(t) and not gazetteer.nationality(t.folded)]
        return not name.allowed_as and (not own or (is_ordinary and prose.opens_sentence(name.start)))

    def _describe(self, entity: Entity) -> None:
        """Note the entity's signals, and take its kind from the first that names one."""
        first, signals = entity.mentions[0], entity.signals
        for name in entity.mentions:
            if kind := name.allowed_as:
                signals["allow-list"], entity.kind = self._text(name), entity.kind or (kind, (name.start, name.end))
            if term_pattern(self.spec.deny).search(self.prose.folded[name.start : name.end]):
                signals["deny-list"] = self._text(name)
        for signal, noun in self._nouns(entity):
            if noun:
                remark = f" ({noun.kind})" if signal == "other-kind" else ""
                signals.setdefault(signal, self.prose.written([noun]) + remark)
                if noun.role in (*WANTED, "weak") and not entity.kind:
                    entity.kind = (noun.kind, (noun.start, noun.end))
        if self._is_generic(first):
            signals["generic-name"] = self._text(first)
        if entity.kind and sum(token.capital for token in first.tokens) >= LONG_NAME:
            signals["name-length"] = self._text(first)

    def _nouns(self, entity: Entity) -> Iterator[tuple[Signal, Token | None]]:
        """Yield the nouns that say what the entity is, the most direct first, each with its signal.

        The allow list silences every noun against it. A definition as a wanted kind silences the name's own noun, and
        the other way round, if that noun is one that a wanted thing may also be.
        """
        first, context, may_be = entity.mentions[0], self.context, self.spec.may_also_be
        head, is_allowed = first.head, first.allowed_as
        described = [noun for name in entity.mentions if (noun := context.described_as(name))]
        defined = next((noun for noun in described if noun.role in WANTED), None)
        has_kind = any(token.role == "word" for token in first.tokens)
        gives_way = head and (head.role == "other-thing" or (head.kind in may_be and not has_kind))
        if head and (head.role in WANTED or not (is_allowed or (defined and gives_way))):
            yield _BY_ROLE[head.role], head
        yield "defining-phrase", defined
        if described and not (defined or is_allowed or (head and head.role == "word" and described[0].kind in may_be)):
            yield _BY_ROLE[described[0].role], described[0]
        yield "listed", next(filter(None, map(context.listed_as, entity.mentions)), None)
        if not head:
            yield "weak-keyword", next((t for name in entity.mentions for t in name.tokens if t.role == "weak"), None)
        if entity.signals.keys() & {"weak-keyword", "listed", "plural-keyword"}:
            yield "kind-nearby", context.kind_nearby(first)

    def _fill(self, entity: Entity) -> None:
        """Fill the entity's cells, each with its evidence, and note the signals that they give."""
        place = self.places.of(entity.mentions) if entity.signals else Whereabouts()
        cells = {NAME: self._part(self._text(entity.mentions[0]), *((n.start, n.end) for n in entity.mentions))}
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
        for column, spec in self.attributes.items() if entity.signals else ():
            if found := next(filter(None, (self._attribute(spec, name) for name in entity.mentions)), None):
                cells[column] = found
                if spec.kind.is_verbatim and not spec.kind.is_worded:
                    entity.signals["identifier"] = str(found.value)
        entity.cells = {column: part for column, part in cells.items() if column in self.columns}
        entity.lacks_city = not place.city_at and place.country in {code.upper() for code in self.spec.city_required_in}

    def _attribute(self, spec: FieldSpec, name: Name) -> Part | None:
        """Return a column's value from the name's own link, or else from the words before the next named thing."""
        view, length = self.view, name.end - name.start
        for link in view.document.links:
            if link.start < name.end and name.start < link.end and 2 * length > link.end - link.start:
                for reading in spec.kind.find(spec, link.target, view.conventions)[:1]:
                    part = self._part(reading.value, (link.start, link.end))
                    part.evidence = [part.evidence[0].model_copy(update={"text": link.target, "role": "link"})]
                    return part
        start, end = self.prose.paragraph(name.start)
        has_own_line = 2 * length > end - start  # then its details may stand on the lines below
        others = (other for other, entity in self.owner.items() if other.head or entity.kind)
        rivals = (one.start for one in others if one.start > name.start and self.owner[one] is not self.owner[name])
        end = min(name.end + ATTRIBUTE_REACH, end + ATTRIBUTE_REACH * has_own_line, next(rivals, len(view.text)))
        found = view.typed_within(spec, name.end, end)
        return self._part(found[0].value, found[0].span[0]) if found else None

    def _part(self, value: Any, *places: Range) -> Part:
        return Part(value=value, evidence=evidence_for(self.view.document, places))
