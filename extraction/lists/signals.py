"""Describes how well a series answers a question, in signals that know no subject."""

import math
from collections import Counter
from collections.abc import Mapping
from statistics import fmean

import numpy as np

from documents.folding import words_of
from documents.model import Range
from extraction.lists.matching import Matcher
from extraction.lists.passages import Passages
from extraction.lists.series import Context, Series

SAMPLED_ITEMS, SAMPLED_CONTEXTS = 5, 2  # of a series, which are embedded
FIGURES = ("date", "time", "money", "percent", "quantity", "number", "phone", "email", "url")
NAMES = ("name", "designation", "person", "country", "abbreviation")
CODES = ("handle", "flag", "constant", "code", "identifier", "file", "version", "in code")
LEAST_FILL = 0.6  # of an item's characters, which a value takes up for the item to be of its kind


def sampled(passages: Passages, series: Series) -> list[str]:
    return [passages.text[slice(*item)] for item in series.items[:: 1 + len(series.items) // (SAMPLED_ITEMS + 1)]]


def titled(context: Context) -> str:
    """Return the label with the heading over it."""
    title = next(iter(context.headings), "")
    return context.label if title in context.label else f"{title}: {context.label}"


def joined(passages: Passages, series: Series) -> str:
    return ", ".join(text[:40] for text in sampled(passages, series))


def stated(passages: Passages, series: Series) -> str:
    """Return the series as one statement: the end of its label, and its items."""
    return f"{titled(series.contexts[0])[-110:]} {joined(passages, series)}"


def texts_of(passages: Passages, series: Series) -> list[str]:
    """Return the texts whose meaning `describe` asks for."""
    contexts = series.contexts[:SAMPLED_CONTEXTS]
    return [joined(passages, series), stated(passages, series), *map(titled, contexts), *(one.near for one in contexts)]


def describe(
    passages: Passages, matcher: Matcher, series: Series, kinds: Mapping[str, Mapping[int, int]]
) -> dict[str, float]:
    """Return a series' signals. `kinds` gives, for each shape, the end of the value that starts at a position."""
    signals = {f"form:{series.form}": 1.0, **series.signals}
    signals |= (
        _wording(passages, matcher, series)
        | _meaning(passages, matcher, series)
        | _items(passages, matcher, series, kinds)
    )
    return {name: float(value) for name, value in signals.items() if value}


def _wording(passages: Passages, matcher: Matcher, series: Series) -> dict[str, float]:
    question, weights, contexts = matcher.question, matcher.weights, series.contexts
    labels, nears, titles, outer = (
        np.array([matcher.held(text) for text in texts])
        for texts in zip(
            *((c.label, c.near, " ".join(c.headings[:1]), " ".join(c.headings[1:3])) for c in contexts), strict=True
        )
    )
    items = np.array([matcher.held(text) for text in sampled(passages, series)])
    close = np.maximum(labels, nears)
    anywhere = np.maximum(np.maximum(close, titles), 0.7 * outer)
    head = np.array([word == question.head for word in question.words], float)
    is_kind = np.array([word in question.kind_words for word in question.words], bool)
    lacking = (1 - np.maximum(anywhere.mean(axis=0), items.mean(axis=0))) * matcher.is_stated * ~is_kind
    denied = fmean(not passages.wording.words("negations").isdisjoint(words_of(one.label)) for one in contexts)
    return {
        "words in label": labels.mean(axis=0) @ weights,
        "words near": close.mean(axis=0) @ weights,
        "words anywhere": anywhere.mean(axis=0) @ weights,
        "words in heading": titles.mean(axis=0) @ weights,
        "words elsewhere": lacking @ weights,
        "words in some item": (items.max(axis=0) - items.mean(axis=0)) @ weights,
        "noun in label": labels.mean(axis=0) @ head,
        "noun in heading": titles.mean(axis=0) @ head,
        "noun in items": items.mean(axis=0) @ head,
        "exact label": fmean(matcher.exactness(one.label) for one in contexts) * (series.form != "mentions"),
        "exact heading": fmean(matcher.exactness(" ".join(one.headings[:1])) for one in contexts),
        "denied": denied * (not question.is_negated),
        "not denied": (1 - denied) * question.is_negated,
    }


def _meaning(passages: Passages, matcher: Matcher, series: Series) -> dict[str, float]:
    question, contexts, items = matcher.question, series.contexts[:SAMPLED_CONTEXTS], [joined(passages, series)]
    labels = matcher.similarity(question.text, map(titled, contexts))
    return {
        "like label": labels,
        "like sentence": matcher.similarity(question.text, (one.near for one in contexts)) or labels,
        "like items": matcher.similarity(question.text, items),
        "like statement": matcher.similarity(question.text, [stated(passages, series)]),
        "noun like items": matcher.similarity(" ".join(question.focus), items) if question.focus else 0.3,
    }


def _items(
    passages: Passages, matcher: Matcher, series: Series, kinds: Mapping[str, Mapping[int, int]]
) -> dict[str, float]:
    question, items = matcher.question, series.items[:40]

    def share(*names: str) -> float:
        return fmean(any(_fills(kinds.get(name, {}), item) for name in names) for item in items)

    lengths = [passages.text.count(" ", *item) + 1 for item in items]
    is_every_one = "scope:all" in series.signals and not series.signals["family"]
    wanted, is_scattered = share(*question.kinds), series.form == "mentions"
    signals = {
        "of the kind": wanted,
        "not of the kind": (1 - wanted) * bool(question.kinds),
        "all of the kind": wanted * ("scope:all" in series.signals),
        "all of a bare kind": wanted * is_every_one * (set(question.words) <= question.kind_words | {question.head}),
        "hinted": share(*question.hints),
        "not hinted": (1 - share(*question.hints)) * bool(question.hints),
        "all hinted": (series.shape in question.hints) * ("scope:all" in series.signals),
        "figures unasked": share(*FIGURES, "year") * (not question.kinds),
        "names": share(*NAMES) * (not question.kinds),
        "codes": share(*CODES) * (not question.kinds),
        "people at the top": share("person") * ("person" in question.kinds) * (passages.paragraph_at(items[0][0]) < 3),
        "single": len(series.items) == 1 and series.form != "labelled" and not wanted,
        "single label": len(series.items) == 1 and series.form == "labelled",
        "single for plural": len(series.items) == 1 and question.is_plural and "scope:all" not in series.signals,
        "several for singular": len(series.items) > 1 and question.is_singular,
        "pair": len(series.items) == 2,
        "size": math.log(min(len(series.items), 8)),
        "long": max(0, math.log(fmean(lengths) / 4)),
        "uneven": min(2.0, float(np.std(lengths)) / fmean(lengths)),
        "mixed": 1 - max(Counter(look(passages.text[slice(*item)]) for item in items).values()) / len(items),
        "clauses": fmean(_is_clause(passages, item) for item in items) * (series.form in ("enumeration", "labelled")),
        "everything": question.wants_all and "several lists" in series.signals,
        "many scattered": math.log(max(1, len(series.items) / 6)) * is_scattered,
    }
    if is_scattered and not question.kinds:
        loose = "names" if series.shape in NAMES else "codes" if series.shape in CODES else "others"
        signals[f"scattered {loose}"] = 1
    return signals


def look(text: str) -> str:
    """Return how an item is written: which of capitals, lower case and figures it starts and ends with."""
    ends = (word[0] for word in (text.split()[0], text.split()[-1]))
    return "".join("9" if first.isdigit() else "A" if first.isupper() else "a" for first in ends)


def _is_clause(passages: Passages, item: Range) -> bool:
    words, wording = passages.text[slice(*item)].split(), passages.wording
    return any(word in wording.words("small_words") or wording.is_past(word) for word in words)


def _fills(ends: Mapping[int, int], item: Range) -> bool:
    start, end = item
    return any(
        min(ends.get(at, at), end) - at >= LEAST_FILL * (end - start) for at in range(start, min(end, start + 6))
    )
