"""Ranks a document's series as answers to a question."""

import json
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files

from documents.folding import squash
from documents.model import Range
from embeddings.encoder import Encoder
from extraction.lists import signals, structure
from extraction.lists.columns import table_series
from extraction.lists.enumerations import enumerations
from extraction.lists.matching import Matcher
from extraction.lists.mentions import Mentions
from extraction.lists.passages import Passages
from extraction.lists.question import Question
from extraction.lists.series import Series
from extraction.lists.shapes import shaped
from extraction.ranker import weigh
from extraction.tables.reading import Tables
from extraction.view import View

# Series that are compared by meaning, which costs far more than by words
MOST_LAID_OUT, MOST_SCATTERED, MOST_OF_A_SHAPE = 36, 24, 7
MOST_DESCRIBED = 1_500  # of a long document's, by how much of the question stands near them
UNASKED = ("time", "duration", "money", "percent", "email", "phone", "postal-address", "iban", "url", "year")


@dataclass
class Ranked:
    series: Series | None  # None stands for "the document does not say"
    signals: dict[str, float]
    chance: float = 0.0


@cache
def shipped_weights() -> dict[str, float]:
    """Return the weights that `python -m bench.questions --fit` wrote."""
    return dict(json.loads(files(__package__).joinpath("weights.json").read_bytes()))


class Lists:
    """One document's series. What does not depend on the question is found once."""

    def __init__(self, view: View, encoder: Encoder | None) -> None:
        self.passages, self.tables, self._encoder = Passages(view), Tables(view), encoder
        self.rank = cache(self._rank)

    @cached_property
    def shapes(self) -> dict[str, list[Range]]:
        return shaped(self.passages)

    @cached_property
    def _ends(self) -> dict[str, dict[int, int]]:
        return {name: dict(places) for name, places in self.shapes.items()}

    @cached_property
    def _laid_out(self) -> list[Series]:
        finders = (structure.lists, structure.subheadings, structure.members, structure.labelled, enumerations)
        return [series for finder in finders for series in finder(self.passages)]

    def matcher(self, question: Question) -> Matcher:
        return Matcher(self.passages, question, self._encoder)

    def series(self, matcher: Matcher) -> list[Series]:
        """Return every series that could answer a question, each of its items once."""
        kinds = sorted(matcher.question.kinds & self.shapes.keys())
        wanted = {kind: self._places(kind, matcher.question) for kind in kinds}
        tabled = (one for table in self.tables.found for one in table_series(self.passages, table, matcher.plainly_in))
        found = [
            own
            for one in (*self._laid_out, *tabled)
            for own in (self._without_echo(one, matcher), *self._narrowed(one, wanted))
        ]
        mentions = Mentions(self.passages, matcher.aptness)
        for shape in self.shapes:
            if (shape in matcher.question.kinds or shape not in UNASKED) and (
                places := self._places(shape, matcher.question)
            ):
                found += mentions.series(shape, places)
        return [own for one in found if (own := replace(one, items=self.distinct(one.items))).items]

    def _places(self, shape: str, question: Question) -> list[Range]:
        """A year that is part of a date is no answer where the date would be one."""
        if shape != "year" or "date" not in question.kinds:
            return self.shapes[shape]
        dated = {at for place in self.shapes.get("date", ()) for at in range(*place)}
        return [place for place in self.shapes[shape] if place[0] not in dated]

    def distinct(self, items: list[Range]) -> list[Range]:
        firsts: dict[str, Range] = {}
        for item in items:
            firsts.setdefault(squash(self.passages.text[slice(*item)]), item)
        return [item for text, item in firsts.items() if text]

    def _rank(self, question: Question) -> list[Ranked]:
        """Return the likeliest series, best first, with chances that add up to 1."""
        weights, matcher = shipped_weights(), self.matcher(question)

        def described(own: list[Series]) -> list[Ranked]:
            ranked = [Ranked(one, signals.describe(self.passages, matcher, one, self._ends)) for one in own]
            return sorted(ranked, key=lambda one: -weigh(weights, one.signals))

        def aptness(one: Series) -> float:
            context = one.contexts[0]
            return matcher.aptness(f"{signals.titled(context)} {context.near}") + (
                one.shape in question.kinds | question.hints
            )

        by_words = [
            one.series
            for one in described(sorted(self.series(matcher), key=lambda one: -aptness(one))[:MOST_DESCRIBED])
            if one.series
        ]
        kept = _shortlisted(by_words)
        texts = [
            question.text,
            " ".join(question.focus),
            *(t for one in kept for t in signals.texts_of(self.passages, one)),
        ]
        matcher.learn(texts, (signals.titled(context) for one in kept for context in one.contexts))
        nothing = Ranked(
            None,
            {
                "nothing": 1.0,
                "nothing of the kind": float(bool(question.kinds) and question.kinds.isdisjoint(self.shapes)),
            },
        )
        ranked = sorted([*described(kept), nothing], key=lambda one: -weigh(weights, one.signals))
        odds = [math.exp(weigh(weights, one.signals) - weigh(weights, ranked[0].signals)) for one in ranked]
        return [replace(one, chance=own / sum(odds)) for one, own in zip(ranked, odds, strict=True)]

    def _without_echo(self, series: Series, matcher: Matcher) -> Series:
        """The question's own words, where they open an enumeration or close it, belong to its sentence."""
        if series.form != "enumeration":
            return series
        text, (first, *middle, last), context = self.passages.text, series.items, series.contexts[0]
        opening, closing = text[slice(*first)].split(), text[slice(*last)].split()
        if sum(bool(matcher.plainly_in(text[slice(*item)])) for item in series.items) > max(1, len(middle)):
            return series
        cut = max(
            (n + 1 for n, word in enumerate(opening[: None if len(middle) > 1 else -1]) if matcher.plainly_in(word)),
            default=0,
        )
        stop = next(
            (n for n, word in enumerate(closing) if n and word.islower() and matcher.plainly_in(word)), len(closing)
        )
        echo = " ".join([*opening[:cut], *closing[stop:]])
        items = [
            (first[1] - len(" ".join(opening[cut:])), first[1]),
            *middle,
            (last[0], last[0] + len(" ".join(closing[:stop]))),
        ]
        return (
            replace(series, items=items, contexts=[replace(context, label=f"{context.label} {echo}")])
            if echo
            else series
        )

    def _narrowed(self, series: Series, wanted: dict[str, list[Range]]) -> Iterator[Series]:
        """Yield the values of the wanted kind that stand within the items, or further on in their entries."""
        for kind, places in wanted.items():
            items = []
            for start, end in series.items:
                if series.form == "entries":
                    end = self.passages.paragraphs[self.passages.paragraph_at(start)].end
                first = bisect_left(places, (start,))
                items += [place for place in places[first : first + 4] if place[0] < end]
            if items and items != series.items:
                lost = max(0, 1 - len(items) / len(series.items))
                crowded = max(0, 1 - len(series.items) / len(items))
                yield replace(
                    series,
                    items=items,
                    shape=kind,
                    signals=series.signals | {"narrowed": 1, "lost": lost, "crowded": crowded},
                )


def _shortlisted(ordered: list[Series]) -> list[Series]:
    """Return the first series of each sort. Scattered ones are many and alike, so each shape has only a few."""
    kept, counts, seen = [], Counter[str](), set[tuple[Range, ...]]()
    for one in ordered:
        sorts = (
            {"scattered": MOST_SCATTERED, one.shape: MOST_OF_A_SHAPE} if one.form == "mentions" else {"": MOST_LAID_OUT}
        )
        if all(counts[sort] < most for sort, most in sorts.items()) and ("" in sorts or tuple(one.items) not in seen):
            kept.append(one)
            counts.update(sorts.keys())
            seen |= {tuple(one.items)} if one.form == "mentions" else set()
    return kept
