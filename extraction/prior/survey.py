"""Gathers each field's likely candidates in a document."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from extraction.prior.cuts import starts_in
from extraction.prior.focus import lines_in_focus
from extraction.prior.hints import Hints
from extraction.prior.likeness import Encode, Match, Texts
from extraction.prior.offers import Offer, Offers
from extraction.prior.places import ROLES, WEIGHTS, Places
from extraction.prior.runs import Runs
from extraction.prior.signals import Sighted, describe
from extraction.prior.wanted import Wanted, wanted_by, wording_of
from extraction.prior.whose import lexicon_for
from extraction.view import View
from records.templates.spec import Template

# For one field: typed values, and the starts of texts that open a run, lie within one, or stand out by their place
MOST_SHAPED, MOST_OPENING, MOST_WITHIN, MOST_PROMINENT = 60, 32, 24, 20
FIRST_SHAPED, MOST_MENTIONS = 8, 4


class Survey:
    """One document under one template."""

    def __init__(self, view: View, template: Template, encode: Encode) -> None:
        self._lexicon = lexicon_for(view, wording_of(template))
        self._view, self._encode, self._wanted = view, encode, wanted_by(template, self._lexicon)
        self._runs, self._texts = Runs(view, lines_in_focus(view, self._wanted.values())), Texts(self._lexicon)
        self._places, self._offers = (
            Places(view, self._runs, self._texts),
            Offers(view, template, self._runs, self._lexicon),
        )
        self._hints = Hints(view, self._runs, self._lexicon)

    def sight(self, names: Iterable[str]) -> dict[str, Sighted]:
        """Return the candidates of these fields, with their signals. A field that has none is left out."""
        wanted = {name: self._wanted[name] for name in names if self._wanted[name].words}
        shaped = {name: self._offers.shaped(one) for name, one in wanted.items()}
        runs = [run for own in self._runs.by_line.values() for run in own]
        runs *= any(self._offers.is_worded(one.spec) for one in wanted.values())
        opening = [run.start for run in runs if not run.is_marked]
        within = [start for run in runs for start in starts_in(run) if start > run.start]
        for start in (*opening, *within, *(one.candidate.start for own in shaped.values() for one in own)):
            self._places.at(start)  # which notes the texts around it
        offers = {}
        for name, match in self._texts.matches(wanted, self._encode).items() if wanted else ():
            one, found = wanted[name], self._likely(wanted[name], match, shaped[name])
            if self._offers.is_worded(one.spec):
                starts = [
                    *self._hints.prominent(one)[: MOST_PROMINENT * one.spec.kind.is_worded],
                    *self._best(one, match, opening, MOST_OPENING // (1 if one.spec.kind.is_worded else 2)),
                    *self._best(one, match, within, MOST_WITHIN // (1 if one.spec.kind.is_worded else 2)),
                ]
                found += _few_mentions(self._offers.worded(one, filter(self._places.at, dict.fromkeys(starts))))
            named = [offer for offer in self._offers.named(name) if self._places.at(offer.candidate.start)]
            spans = {offer.candidate.span for offer in named}
            if found := [*named, *found, *(offer for offer in shaped[name] if offer.candidate.span in spans)]:
                offers[name] = _merged(found)
        texts = Texts(self._lexicon)
        return describe(
            self._view, self._wanted, offers, self._places, self._offers.looks, self._hints, texts, self._encode
        )

    def _likely(self, wanted: Wanted, match: Match, offers: list[Offer]) -> list[Offer]:
        """The typed values whose surroundings fit best, the first few, and the largest."""
        starts = list(dict.fromkeys(one.candidate.start for one in offers if self._places.at(one.candidate.start)))
        largest = (one for one in offers if one.signals["larger ones"] < 2 < one.signals["smaller ones"])
        ranks = {start: n for n, start in enumerate(self._best(wanted, match, starts, len(starts)))}
        sure = {*starts[:FIRST_SHAPED], *(one.candidate.start for one in largest)}
        best = _few_mentions(
            sorted((one for one in offers if one.candidate.start in ranks), key=lambda one: ranks[one.candidate.start])
        )
        return [one for n, one in enumerate(best) if n < MOST_SHAPED or one.candidate.start in sure]

    def _best(self, wanted: Wanted, match: Match, starts: list[int], most: int) -> list[int]:
        if not starts:
            return []
        spots = [spot for spot in map(self._places.at, starts) if spot]
        at = np.array([spot.numbers for spot in spots], np.intp)
        opens, is_paired = np.array([(spot.facts["opens run"], spot.is_paired) for spot in spots], np.float32).T
        together = (wanted.phrases @ (match.covered[:, at] * WEIGHTS).max(axis=2)).max(axis=0)
        fits = match.fit[at] * WEIGHTS
        named = np.maximum(fits[:, ROLES.index("label")], fits.max(axis=1) * (0.6 + 0.4 * opens))
        suits = np.array(self._hints.opening_suits(wanted, starts), np.float32)
        return [
            starts[n] for n in np.argsort(-(together + 2 * named + 0.5 * is_paired + 0.6 * suits), kind="stable")[:most]
        ]


def _few_mentions(offers: Iterable[Offer]) -> list[Offer]:
    """Only a value's first few places, so that what a table repeats in every row does not outweigh a label."""
    places, kept = defaultdict[str, set[int]](set), []
    for one in offers:
        if len(own := places[str(one.candidate.value).lower()]) < MOST_MENTIONS or one.candidate.start in own:
            own.add(one.candidate.start)
            kept.append(one)
    return kept


def _merged(offers: Iterable[Offer]) -> list[Offer]:
    by_span: dict[object, Offer] = {}
    for one in offers:
        known = by_span.get(one.candidate.span)
        by_span[one.candidate.span] = Offer(known.candidate, one.signals | known.signals) if known else one
    return sorted(by_span.values(), key=lambda one: one.candidate.span)
