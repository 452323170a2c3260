"""Where a named thing is. What the text ties to it comes first, then where the text is set, and last a hint."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from agents.entities import gazetteer
from agents.entities.context import Context
from agents.entities.language import LANGUAGE, words
from agents.entities.names import HEADS, Name, Token, is_preposition
from documents.folding import words_of
from documents.model import Range
from records.templates.terms import term_pattern

DWARFED = 30  # a town this many times larger is meant, even where the text is set in the smaller one's country
SMALL, LARGE = 15_000, 100_000
FURTHEST_PLACE = 9  # words
_WHERE = (", where ", ", waar ")


@dataclass(frozen=True)
class Spot:
    """A place that the text names."""

    at: Range
    country: str
    is_town: bool


@dataclass(frozen=True)
class Whereabouts:
    basis: Literal["explicit", "inferred", "unknown"] = "unknown"
    country: str | None = None
    country_at: Range | None = None  # None where only a hint gives it
    city_at: Range | None = None


class Places:
    def __init__(self, context: Context, hint: str | None) -> None:
        self.context, self.text, self.folded = context, context.reader.text, context.folded
        self.hint = gazetteer.country_code(hint) if hint else None
        named = (gazetteer.country_named(self.text[name.start : name.end]) for name in context.names)
        self._likely = [*filter(None, [self.hint, *named])]
        self.spots = {name: spot for name in context.names if (spot := self._whole(name))}
        self._setting = [spot for name, spot in self.spots.items() if self._sets_the_scene(name, spot)]

        self._order = {name: index for index, name in enumerate(context.names)}
        tied = ((name, spot) for name in context.names if name not in self.spots for spot in self.tied_to(name))
        self._taken = {spot.at for name, spot in tied if self._is_its_own(name, spot)}

    def _is_its_own(self, name: Name, spot: Spot) -> bool:
        if spot.at[0] < name.start:
            return self.folded.startswith("'s", spot.at[1]) and self.hint not in (None, spot.country)
        return words("shared").isdisjoint(words_of(self.folded[name.end : spot.at[0]]))

    def of(self, mentions: list[Name]) -> Whereabouts:
        for find in (self.tied_to, self._within):
            for spots in filter(None, map(find, mentions)):
                town = next((spot.at for spot in spots if spot.is_town), None)
                return Whereabouts("explicit", spots[-1].country, spots[-1].at, town)
        for name in mentions:
            lead = name.tokens[0]
            if name.head and (country := gazetteer.nationality(lead.folded)):
                return Whereabouts("inferred", country, (lead.start, lead.end))
        setting = self._from_setting(mentions[0])
        first = mentions[0]
        likely_in, written = self.context.reader.spec.likely_in, self.folded[first.start : first.end]
        countries = [code.upper() for code, terms in likely_in.items() if term_pattern(terms).match(written)]
        if len(countries) == 1 and setting.country not in countries:
            return Whereabouts("inferred", countries[0], (first.start, first.end))
        countries += [
            code for token in first.tokens for code in LANGUAGE["spoken_in"].get(self.text[token.start : token.end], [])
        ]
        if setting.country not in countries and (
            spot := next((s for s in self.spots.values() if s.country in countries), None)
        ):
            return Whereabouts("inferred", spot.country, spot.at)
        return setting

    def tied_to(self, name: Name) -> list[Spot]:
        """The town and then the country of "X in Delft", "X, Paris, France" or "Delft's X"."""
        names, folded = self.context.names, self.folded
        index, end = self._order[name], self.context.after_aside(name)
        for offset, other in enumerate(names[index + 1 : index + 8], index + 1):
            gap = folded[name.end if other.start < end else end : other.start]
            between = words_of(re.sub(r"\d+|https?:\S+", "", gap))
            if other.start < end and (between not in ([], ["in"], ["te"]) or other not in self.spots):
                continue
            fillers = [word for word in between if word not in words("place_fillers", "locatives")]
            is_located = not words("locatives").isdisjoint(between) and len(between) <= FURTHEST_PLACE
            is_described = (
                self.context.described_as(name)
                and re.search(r"\b(in|te) (the |de |het )?$", gap)
                and len(between) <= FURTHEST_PLACE
            )
            if self.context.sentence(other.start) != self.context.sentence(name.start):
                break
            if (is_located and not fillers) or is_described or re.fullmatch(r"[\]\"”]?(, | \(|\t)", gap):
                if spot := self.spots.get(other):
                    return self._with_country(spot, other, names[offset + 1 : offset + 2])
                if not between and any(self.context.reader.is_parent(token) for token in other.tokens):
                    return self._within(other)
                if (
                    is_located and not other.head and (after := names[offset + 1 : offset + 2])
                ):  # a district, and its town
                    if folded[other.end : after[0].start] == ", " and after[0] in self.spots:
                        return [self.spots[after[0]]]
            if not gazetteer.nationality(other.tokens[0].folded):
                break
        before = names[index - 1] if index else None
        if before in self.spots and re.fullmatch(r"'s (\w+ )?", folded[before.end : name.start]):
            return [self.spots[before]]
        if before in self.spots and re.fullmatch(
            r",? (at|in|is|stands|lies|bij|staat|ligt) (the|het|de) ", folded[before.end : name.start]
        ):
            owners = (other for other in names[max(0, index - 2) : index - 1] if before.start - other.end <= 4)
            if folded[max(0, before.start - 4) : before.start] in (" in ", " te ") and not any(owners):
                return [self.spots[before]]
        return []

    def _with_country(self, spot: Spot, name: Name, following: list[Name]) -> list[Spot]:
        for other in following:
            text = self.text[other.start : other.end]
            country = gazetteer.country_named(text) or gazetteer.country_of_region(text)
            if spot.is_town and country and re.fullmatch(r",? \(?(in )?(the )?", self.folded[name.end : other.start]):
                if gazetteer.country_named(text) or any(
                    t.country == country for t in gazetteer.towns_named(self.text[slice(*spot.at)])
                ):
                    return [spot, Spot((other.start, other.end), country, False)]
        return [spot]

    def _whole(self, name: Name) -> Spot | None:
        if name.head and name.head.role != "other-thing":
            return None
        spot, lead = self._spot(name.tokens, self._likely), name.tokens[0].folded
        if not spot and len(name.tokens) > 1 and (lead in words("bearings") or gazetteer.nationality(lead)):
            spot = self._spot(name.tokens[1:], [*filter(None, [gazetteer.nationality(lead)]), *self._likely])
            spot = spot if spot and gazetteer.nationality(lead) in (None, spot.country) else None
        around = {
            *words_of(self.folded[name.end : name.end + 15])[:1],
            *words_of(self.folded[max(0, name.start - 18) : name.start])[-2:-1],
        }
        is_namesake = (
            spot and spot.is_town and self._likely and spot.country not in self._likely and around & words("districts")
        )
        return (
            None
            if is_namesake
            and not any(town.people > 10 * LARGE for town in gazetteer.towns_named(self.text[name.start : name.end]))
            else spot
        )

    def _spot(self, tokens: list[Token], likely: list[str], dwarfed: int = DWARFED) -> Spot | None:
        at = (tokens[0].start, tokens[-1].end)
        text = self.text[slice(*at)]
        country, towns = gazetteer.country_named(text), gazetteer.towns_named(text)
        if (text.isupper() and self.text[max(0, at[0] - 1)] == "(" and len(text) > 3) or re.search(
            r"[a-z][A-Z]{2}", text
        ):
            return None  # an abbreviation
        if (
            country
            and country != self.hint
            and any(town.country == self.hint and town.people > LARGE for town in towns)
        ):
            return Spot(at, str(self.hint), True)
        if country:
            return Spot(
                at,
                country,
                any(town.country == country and town.people > 10 * LARGE for town in towns) and len(towns) == 1,
            )
        region = gazetteer.country_of_region(text)
        largest = max(towns, key=lambda town: town.people, default=None)
        if region and (not largest or (largest.people < LARGE and largest.country != region)):
            return Spot(at, region, False)
        if largest is None:
            return None
        if largest.people < SMALL and likely and all(town.country not in likely for town in towns):
            return None
        near = (
            town for code in likely for town in towns if town.country == code and town.people * dwarfed > largest.people
        )
        return Spot(at, next(near, largest).country, True)

    def _within(self, name: Name) -> list[Spot]:
        """A place at either end of the name. Many towns are also people's names, so a small one must suit the setting."""
        tokens = name.tokens
        ends = [tokens[-n:] for n in (3, 2, 1) if n < len(tokens)] + [tokens[:n] for n in (3, 2, 1) if n < len(tokens)]
        for part in ends:
            if not part[0].capital or not part[-1].capital or any(t.role in HEADS and t.folded != "city" for t in part):
                continue
            beside = tokens[len(part)] if part[0] is tokens[0] else tokens[-len(part) - 1]
            if not (spot := self._spot(part, self._likely, DWARFED // 3)) or all(
                map(self.context.reader.is_plain, part)
            ):
                continue
            written = self.folded[slice(*spot.at)]
            if fuller := next(
                (s for s in self.spots.values() if self.folded[slice(*s.at)].startswith(f"{written} ")), None
            ):
                return [fuller]
            towns = gazetteer.towns_named(self.text[slice(*spot.at)])
            people = max((town.people for town in towns), default=0)
            is_alone = self.context.reader.is_plain(beside) or (
                not beside.capital and beside.folded not in words("conjunctions")
            )
            suits = spot.country in (*self._likely, *(other.country for other in self._setting))
            if (
                not suits
                and written in words("hardly_towns")
                and (self.hint or self._setting)
                and part[0] is tokens[0]
                and len(tokens) - len(part) == 1
            ):
                continue
            is_surname = beside.folded in ("van", "von") and not all(
                map(self.context.reader.is_plain, tokens[: -len(part) - 1][-1:])
            )
            if not suits and is_surname and spot.is_town:
                continue
            is_country = gazetteer.country_named(self.text[slice(*spot.at)])
            is_notable = not spot.is_town or people > (
                SMALL if part[0] is not tokens[0] and not is_preposition(beside) and is_alone else 3 * SMALL
            )
            is_known = any(town.people > (2 * LARGE if town.is_own_name else gazetteer.METROPOLIS) for town in towns)
            is_known = is_known or (is_preposition(beside) and people > LARGE)
            if (suits and is_notable) or (is_alone and (is_country or is_known or not spot.is_town)):
                return [spot]
        return []

    def _sets_the_scene(self, name: Name, spot: Spot) -> bool:
        before = words_of(self.folded[max(0, name.start - 24) : name.start])
        before = before[:-1] if before[-1:] and before[-1] in words("articles") else before
        is_town_of = before[-2:] in (["city", "of"], ["town", "of"], ["capital", "of"])
        if self.folded.startswith(_WHERE, name.end):
            return True
        if before[-1:] and before[-1] in words("not_setting") and not is_town_of:
            return False
        people = max((town.people for town in gazetteer.towns_named(self.text[slice(*spot.at)])), default=0)
        is_located = bool(before) and before[-1] in (*words("locatives"), "of")
        opens = self.context.reader.opens_sentence(name.start) or self.text[name.end : name.end + 2] == "'s"
        is_country = gazetteer.country_named(self.text[slice(*spot.at)])
        return (
            bool(is_country)
            or (is_located and spot.is_town)
            or (people > LARGE and (opens or spot.country in self._likely))
        )

    def _from_setting(self, name: Name) -> Whereabouts:
        """The nearest stretch of text that names a place. A place that is another name's own does not outweigh a hint."""
        stretches = (self.context.sentence(name.start), self.context.paragraph(name.start), (0, len(self.text)))
        agreed = len({spot.country for spot in self._setting} | ({self.hint} - {None})) == 1
        for start, end in stretches:
            spots = [
                spot for spot in self._setting if start <= spot.at[0] < end and (agreed or spot.at not in self._taken)
            ]
            if self.hint and all(spot.country != self.hint for spot in spots):
                elsewhere = any(spot.country == self.hint for spot in self._setting)
                spots = [spot for spot in spots if self._outweighs_hint(spot, name, elsewhere)]
            if spots:
                counts = Counter(spot.country for spot in spots)
                country = self.hint if self.hint in counts else counts.most_common(1)[0][0]
                spots = [spot for spot in spots if spot.country == country]
                towns = {self.folded[slice(*s.at)]: s.at for s in spots if s.is_town and s.at not in self._taken}
                return Whereabouts(
                    "inferred", country, spots[0].at, next(iter(towns.values())) if len(towns) == 1 else None
                )
        return Whereabouts("inferred", self.hint) if self.hint else Whereabouts()

    def _outweighs_hint(self, spot: Spot, name: Name, hint_is_in_text: bool) -> bool:
        """As a sentence's subject or its opening "In ...", rather than as something that it mentions in passing."""
        lead = words_of(self.folded[self.context.sentence(spot.at[0])[0] : spot.at[0]])
        opens = len(lead) <= 4 and (not lead or lead[0] in words("locatives", "articles"))
        if self.context.sentence(spot.at[0]) == self.context.sentence(name.start):
            is_stated = re.search(r"\b(is|are|now|also) in (the )?$", self.folded[max(0, spot.at[0] - 16) : spot.at[0]])
            opens = opens or bool(is_stated) or self.folded.startswith(_WHERE, spot.at[1])
        return spot.at[0] < name.start and (opens or (spot.is_town and not hint_is_in_text))
