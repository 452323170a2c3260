"""Groups the mentions of one thing: repeats, names that the text gives for each other, and short forms."""

from dataclasses import dataclass, field

from documents.folding import squash
from documents.model import Range
from extraction.proposers.entities import gazetteer
from extraction.proposers.entities.names import Name
from extraction.proposers.entities.places import Places
from extraction.proposers.entities.prose import WANTED, Prose
from records.observations import Part
from records.templates.entities import Signal
from records.templates.terms import is_term


@dataclass(eq=False)
class Entity:
    mentions: list[Name]  # the first one names it
    merges: list[str] = field(default_factory=list)
    signals: dict[Signal, str] = field(default_factory=dict)  # each with the words that gave it
    kind: tuple[str, Range] | None = None
    cells: dict[str, Part] = field(default_factory=dict)
    lacks_city: bool = False


def merged(names: list[Name], places: Places) -> dict[Name, Entity]:
    """Return each name's entity. Like names stay apart where the text puts them in different towns."""
    prose, owner = places.prose, {name: Entity([name]) for name in names}
    towns = {name: {spot.place for spot in places.tied_to(name) if spot.place.kind == "town"} for name in names}

    def join(name: Name, other: Name, why: str = "") -> None:
        if (kept := owner[name]) is not (gone := owner[other]):
            kept.mentions += gone.mentions
            kept.merges += gone.merges + ([f"'{other.text}' joins '{name.text}': {why}"] if why else [])
            owner.update(dict.fromkeys(gone.mentions, kept))

    def may_be_one(name: Name, other: Name) -> bool:
        return not towns[name] or not towns[other] or towns[name] == towns[other]

    spelt: dict[str, list[Name]] = {}
    for name in names:
        same = spelt.setdefault(squash(name.text), [])
        join(next((twin for twin in same if may_be_one(name, twin)), name), name)
        same.append(name)
    for name, other, why in places.context.aliases():
        roles = {one.head.role for one in (name, other) if one.head}
        if name in owner and other in owner and (len(roles) < 2 or roles <= set(WANTED)):
            join(name, other, why)
    firsts = [same[0] for same in spelt.values()]
    for name in firsts:
        fuller = {owner[other]: other for other in firsts if _shortens(prose, name, other)}
        if len(fuller) == 1 and may_be_one(name, other := fuller.popitem()[1]):
            join(other, name, "it is short for it")
    return owner


def _shortens(prose: Prose, short: Name, full: Name) -> bool:
    """Say whether one name is another's initials, or its words without the kind, a place or a generic word."""
    size, whole = len(short.tokens), full.tokens
    if size >= len(whole) or not (head := full.head):
        return False
    own, capitals = [token.folded for token in short.tokens], [token for token in whole if token.capital]
    if size == 1 and short.text.isupper():
        return own[0] in ("".join(token.folded[0] for token in tokens) for tokens in (capitals, whole))
    if not short.head:
        return head.role == "word" and own == [token.folded for token in capitals if token is not head]
    if short.head.folded != head.folded or all(map(prose.is_generic, short.tokens)):
        return False
    splits = [(whole[:size], whole[size:])]
    splits += [(whole[-size:], whole[:-size])] if full.start < short.start else []  # only once it has been given whole
    extras = (" ".join(t.folded for t in rest if t.capital) for kept, rest in splits if own == [t.folded for t in kept])
    droppable = prose.spec.generic + prose.spec.titles if size > 2 else ()
    return any(gazetteer.places_named(extra) or is_term(droppable, extra) for extra in extras)
