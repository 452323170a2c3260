"""Says where a named thing is: by what the text ties to it, or else where the text is set, and last by a hint."""

import re
from collections import Counter
from itertools import zip_longest
from typing import Literal, NamedTuple

from documents.folding import words_of
from documents.model import Range
from extraction.proposers.entities import gazetteer
from extraction.proposers.entities.context import Context
from extraction.proposers.entities.gazetteer import LARGE, SMALL, Place
from extraction.proposers.entities.language import either, says, says_only, words
from extraction.proposers.entities.names import Name
from extraction.proposers.entities.prose import Token
from records.templates.terms import is_term, term_pattern

DWARFED = 30  # a town this many times larger is meant, even where the text is set in the smaller one's country
FURTHEST_PLACE = 9  # words, from a name to its place
MOST_NAMES_BETWEEN = 7  # in brackets, between a name and its place
LONGEST_PLACE = 3  # words, at either end of a name
LONGEST_OPENING = 4  # words, before a place that opens its sentence

_SET_OFF = re.compile(r"[\]\"”]?(, | \(|\t)")
_LOCATED = re.compile(rf"\b{either('locatives', 'town_of')} (?:{either('articles')} )?$")
_IN_PASSING = re.compile(rf"\b{either('not_setting')} (?:{either('articles')} )?$")
_NO_PLACE = re.compile(rf" {either('districts')}\b")
_OWNS = re.compile(rf"{either('possessives')} (\w+ )?")


class Spot(NamedTuple):
    """A place that the text names."""

    at: Range
    place: Place


class Whereabouts(NamedTuple):
    basis: Literal["explicit", "inferred", "unknown"] = "unknown"
    country: str | None = None
    country_at: Range | None = None  # None where only a hint gives it
    city_at: Range | None = None


class Places:
    """The places among a document's names. `hint` is the country that its source is about."""

    def __init__(self, context: Context, hint: str | None) -> None:
        self.context, self.prose, names = context, context.prose, context.names
        self.hint = gazetteer.country_code(hint) if hint else None
        named = (gazetteer.country_named(name.text) for name in names if not name.text.isupper())
        self._likely = list(dict.fromkeys(filter(None, [self.hint, *named])))
        self.spots = {name: spot for name in names if (spot := self._whole(name))}
        self._setting = [spot for name, spot in self.spots.items() if self._sets_the_scene(name, spot.place)]
        self._set_in = {spot.place.country for spot in self._setting}
        self._order = {name: index for index, name in enumerate(names)}
        self._taken = {spot for name in names if name not in self.spots for spot in self._after(name)}

    def of(self, mentions: list[Name]) -> Whereabouts:
        """Return where the thing of these names is, by the most direct statement about any of them."""
        for spots in filter(None, (find(name) for find in (self.tied_to, self._within) for name in mentions)):
            town = next((spot.at for spot in spots if spot.place.kind == "town"), None)
            return Whereabouts("explicit", spots[-1].place.country, spots[-1].at, town)
        for lead in (name.tokens[0] for name in mentions if name.head):
            if country := gazetteer.nationality(lead.folded):
                return Whereabouts("inferred", country, (lead.start, lead.end))
        first, setting = mentions[0], self._from_setting(mentions[0])
        written, likely_in = self.prose.folded[first.start : first.end], self.prose.spec.likely_in
        countries = [code.upper() for code, terms in likely_in.items() if term_pattern(terms).match(written)]
        sources = [(countries[0], (first.start, first.end))] if len(countries) == 1 else []
        sources += [(place.country, at) for at, place in self.spots.values() if place.country in countries]
        return Whereabouts("inferred", *sources[0]) if sources and setting.country not in countries else setting

    def tied_to(self, name: Name) -> list[Spot]:
        """Return the town, and then any country, of "X in Delft", "X, Paris, France" or "Delft's X"."""
        owner = self.spots.get(self.context.names[self._order[name] - 1])
        owners = [owner] if owner and _OWNS.fullmatch(self.prose.folded, owner.at[1], name.start) else []
        return self._after(name) or owners

    def _after(self, name: Name) -> list[Spot]:
        prose, index, end = self.prose, self._order[name] + 1, self.context.after_aside(name)
        following = self.context.names[index : index + MOST_NAMES_BETWEEN]
        for other, then in zip_longest(following, following[1:]):
            gap = prose.folded[name.end if other.start < end else end : other.start]
            if other.start < end and not (other in self.spots and says_only(gap, "locatives")):
                continue
            if other.start > prose.sentence(name.start)[1] or len(words_of(gap)) > FURTHEST_PLACE:
                break
            is_plain = says(gap, "locatives") and says_only(gap, "locatives", "place_fillers")
            if is_plain or _SET_OFF.fullmatch(gap) or (_LOCATED.search(gap) and self.context.described_as(name)):
                wider = self.spots.get(then) if then and prose.text[other.end : then.start] in (", ", " (") else None
                if spot := self.spots.get(other):
                    return [spot, wider] if wider and spot.place.kind == "town" != wider.place.kind else [spot]
                if not words_of(gap) and any(is_term(prose.spec.parents, token.folded) for token in other.tokens):
                    return self._within(other)
                if is_plain and wider and not other.head:  # a district, and its town
                    return [wider]
            if not gazetteer.nationality(other.tokens[0].folded):
                break
        return []

    def _whole(self, name: Name) -> Spot | None:
        """Return the place that a whole name stands for, apart from a leading point of the compass or nationality."""
        if name.head and name.head.role != "other-thing":
            return None
        lead, *rest = name.tokens
        is_qualified = rest and (lead.folded in words("bearings") or gazetteer.nationality(lead.folded))
        return self._spot(name.tokens) or (self._spot(rest) if is_qualified else None)

    def _spot(self, tokens: list[Token]) -> Spot | None:
        """Return the largest place of this name, unless a likely country has one that it does not dwarf.

        In an unlikely country, a small town is not meant, nor is one whose name may be a district's or an abbreviation.
        """
        at, text = (tokens[0].start, tokens[-1].end), self.prose.written(tokens)
        places = sorted(gazetteer.places_named(text), key=lambda place: -place.people)
        rivals = [place for place in places if place.people * DWARFED > places[0].people]
        if near := [place for code in self._likely for place in rivals if place.country == code]:
            return Spot(at, near[0])
        is_other = _NO_PLACE.match(self.prose.folded, at[1]) if not text.isupper() else len(text) > 3
        return Spot(at, places[0]) if places and not (self._likely and (is_other or places[0].people < SMALL)) else None

    def _within(self, name: Name) -> list[Spot]:
        """Return a place at either end of the name. Many towns are also people's names, so each needs some support."""
        prose, tokens = self.prose, name.tokens
        sizes = range(min(LONGEST_PLACE, len(tokens) - 1), 0, -1)
        ends = [(tokens[-n:], tokens[-n - 1]) for n in sizes] + [(tokens[:n], tokens[n]) for n in sizes]
        for part, beside in ends:
            if part[0].capital and not all(map(prose.is_known, part)) and (spot := self._spot(part)):
                if spot.place.country in (*self._likely, *self._set_in):
                    is_meant = spot.place.people > (SMALL if prose.is_known(beside) else 3 * SMALL)
                elif beside.is_small("prepositions"):
                    is_meant = spot.place.people >= LARGE
                else:
                    is_word = prose.folded[slice(*spot.at)] in words("hardly_towns")
                    is_meant = prose.is_known(beside) and spot.place.is_famous and not is_word
                if is_meant:
                    return [spot]
        return []

    def _sets_the_scene(self, name: Name, place: Place) -> bool:
        """Say whether the text is set in a place, and does not only mention something from there."""
        lead = self.prose.folded[max(0, name.start - 30) : name.start]
        is_located = bool(_LOCATED.search(lead))
        if _IN_PASSING.search(lead) and not is_located:
            return False
        is_prominent = (
            self.prose.opens_sentence(name.start) or name.tokens[-1].possessive or place.country in self._likely
        )
        return (
            place.kind == "country"
            or (place.kind == "town" and is_located)
            or (place.people > LARGE and bool(is_prominent))
        )

    def _from_setting(self, name: Name) -> Whereabouts:
        """Infer from the sentence, the paragraph or the document. If places disagree, another name's own does not count."""
        prose, agreed = self.prose, len(self._set_in | {self.hint} - {None}) == 1
        usable = [spot for spot in self._setting if (agreed or spot not in self._taken) and self._may_set(spot, name)]
        for start, end in (prose.sentence(name.start), prose.paragraph(name.start), (0, len(prose.text))):
            spots = [spot for spot in usable if start <= spot.at[0] < end]
            if counts := Counter(spot.place.country for spot in spots):
                country = self.hint if self.hint in counts else counts.most_common(1)[0][0]
                spots = [spot for spot in spots if spot.place.country == country]
                towns = {one.place: one.at for one in spots if one.place.kind == "town" and one not in self._taken}
                return Whereabouts("inferred", country, spots[0].at, towns.popitem()[1] if len(towns) == 1 else None)
        return Whereabouts("inferred", self.hint) if self.hint else Whereabouts()

    def _may_set(self, spot: Spot, name: Name) -> bool:
        """Say whether a place can set this name's scene.

        To outweigh a hint it must come before the name, and open its sentence or be a town in a text that never bears
        the hint out.
        """
        if self.hint in (None, spot.place.country):
            return True
        lead = self.prose.before(spot.at[0], LONGEST_OPENING + 1)
        opens = len(lead) <= LONGEST_OPENING and (not lead or lead[0].folded in words("locatives", "articles"))
        return spot.at[0] < name.start and (opens or (spot.place.kind == "town" and self.hint not in self._set_in))
