"""The signals that the prior weighs, for each field and each of its candidates."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from documents.model import Span
from extraction.prior.agreement import Signals, agreement
from extraction.prior.hints import Hints
from extraction.prior.likeness import Encode, Fading, Match, Texts
from extraction.prior.looks import Looks
from extraction.prior.offers import Offer
from extraction.prior.places import ROLES, WEIGHTS, Places, Spot
from extraction.prior.wanted import Floats, Wanted
from extraction.view import Candidate, View

EVERY_ROLE = (*ROLES, "unit", "own")  # with what follows the value, and the value itself
NAMING = ("label", "top", "header")  # the roles that may be a value's whole label
ENCODED = ("label", "top")  # those whose texts the encoder reads whole
LONGEST_ENCODED = 60  # characters
_UNIT = re.compile(r"[ \t]?([^\t\n\d,;:|]{1,30})")


@dataclass
class Sighted:
    """A field's candidates. Each signal has a number for each of them."""

    candidates: list[Candidate]
    signals: Signals
    labels: list[str]  # the text that best names each, for people


def describe(
    view: View,
    fields: Mapping[str, Wanted],
    offers: Mapping[str, list[Offer]],
    places: Places,
    looks: Looks,
    hints: Hints,
    texts: Texts,
    encode: Encode,
) -> dict[str, Sighted]:
    """Describe the offers. All of `fields` compete for labels, also those that have no offers."""
    spots = {o.candidate.span: spot for own in offers.values() for o in own if (spot := places.at(o.candidate.start))}
    if not spots:
        return {}
    rows = {span: number for number, span in enumerate(spots)}
    numbers = np.array([_texts_of(view, span, places.texts_of(spot), texts) for span, spot in spots.items()])
    shared = _columns(_facts(span, spot, looks, hints) for span, spot in spots.items())
    usual = np.array(
        [sum(bool(w.senses) for w in words) / len(words) if words else -1 for words in texts.words], np.float32
    )
    shared |= {f"{role} senses": usual[numbers[:, EVERY_ROLE.index(role)]] for role in ("label", "top", "own")}
    matches = texts.matches(dict(fields), encode)
    fits, nearness = (np.array([getattr(match, key) for match in matches.values()]) for key in ("fit", "nearness"))
    cosines = _cosines(fields, texts, set(numbers[:, [EVERY_ROLE.index(role) for role in ENCODED]].ravel()), encode)
    sighted = {}
    for name, own in offers.items():
        chosen, mine = np.array([rows[offer.candidate.span] for offer in own]), list(fields).index(name)
        signals, at = _columns(offer.signals for offer in own), numbers[chosen]
        signals |= {key: column[chosen] for key, column in shared.items()}
        leads = {
            key: every[mine] - np.delete(every, mine, axis=0).max(axis=0, initial=0)
            for key, every in (("fit", fits), ("nearness", nearness), ("cosine", cosines))
        }
        signals |= _of_roles(fields[name], matches[name], cosines[mine], leads, at)
        signals |= _summed_up(fields[name], matches[name], signals, at)
        signals |= agreement(fields[name], signals)
        around = np.array([signals[f"{role} fit"] for role in ROLES]) * WEIGHTS[:, None]
        naming, signals["naming fit"] = around.argmax(axis=0), around.max(axis=0)
        labels = [texts.texts[row[role]] for row, role in zip(at, naming, strict=True)]
        sighted[name] = Sighted([offer.candidate for offer in own], signals, labels)
    return sighted


def _texts_of(view: View, span: Span, around: Iterable[tuple[str, Fading]], texts: Texts) -> list[int]:
    unit = " ".join(found[1].split()[:3]) if (found := _UNIT.match(view.text, span[-1][1])) else ""
    own = view.document.read(span)[:120]
    return [*(texts.add(*one) for one in around), texts.add(unit, Fading.LATER), texts.add(own)]


def _facts(span: Span, spot: Spot, looks: Looks, hints: Hints) -> dict[str, float]:
    return spot.facts | looks.of(span) | hints.of(span)


def _of_roles(wanted: Wanted, match: Match, cosines: Floats, leads: Signals, at: NDArray[np.intp]) -> Signals:
    """How well each text around a candidate suits the field, and how much better than any other field."""
    recall, found = wanted.phrases @ match.covered, Signals()
    for role, of in zip(EVERY_ROLE, at.T, strict=True):
        found |= {
            f"{role} fit": match.fit[of],
            f"{role} says": recall.max(axis=0)[of],
            f"{role} lead": leads["fit"][of],
        }
        found |= {f"{role} opposed": match.opposed[of], f"{role} nearness": match.nearness[of]}
        if role in (*NAMING, "earlier", "own"):
            found[f"{role} nearness lead"] = leads["nearness"][of]
        if role in NAMING:
            found |= {f"{role} literal": match.literal[of], f"{role} explained": match.explained[of]}
            found |= {f"{role} says name": recall[0][of], f"{role} behind": match.fit[of].max() - match.fit[of]}
        if role in ENCODED:
            found |= {f"{role} cosine": cosines[of], f"{role} cosine lead": leads["cosine"][of]}
    return found


def _summed_up(wanted: Wanted, match: Match, signals: Signals, at: NDArray[np.intp]) -> Signals:
    """What all the roles say together, and how far each candidate is behind the best in that."""
    weights = np.tile(np.array([*WEIGHTS, 0.8, 0], np.float32), (len(at), 1))
    weights[:, ROLES.index("later")] *= signals["prose"]
    together = (match.covered[:, at] * weights).max(axis=2)
    says, (left, above) = wanted.phrases @ together, _ties(signals)
    is_above = above * (0.3 + signals["top fit"]) > left * (0.3 + signals["label fit"])
    found = {"says name": says[0], "says gist": says[1], "says": says.max(axis=0), "says all": wanted.whole @ together}
    found["fit"] = np.max([signals[f"{role} fit"] for role in NAMING], axis=0)
    for key in ("fit", "literal", "cosine", "nearness"):
        found[f"tied {key}"] = np.maximum(left * signals[f"label {key}"], above * signals[f"top {key}"])
    found["named agrees"] = signals["named agrees"]
    found["own nearness"] = signals["own nearness"]
    found["overall"] = found["tied fit"] + found["tied cosine"] + found["says"] + found["says all"]
    found |= {f"{key} behind": value.max() - value for key, value in found.items()}
    for key in ("lead", "cosine lead", "opposed", "explained", "says"):
        found[f"tied {key}"] = np.where(is_above, signals[f"top {key}"], signals[f"label {key}"])
    best = np.full(len(at), found["tied fit"].max(), np.float32)
    return found | {"left tie": left, "top tie": above, "tie": np.where(is_above, above, left), "best": best}


def _ties(signals: Signals) -> tuple[Floats, Floats]:
    """How plainly the value belongs to the label on its left, and to the one above, from 0 to 1."""
    is_next = (signals["label beside"] * signals["opens run"] + signals["label in run"]) * (
        signals["label figures"] == 0
    )
    left = (signals["label words"] > 0) * (0.65 + 0.35 * is_next) * (1 - 0.5 * signals["label is value"])
    is_under = (signals["top gap"] < 2.5) * signals["opens run"] * (1 - 0.6 * signals["top has value"])
    above = (0.3 + 0.7 * is_under) * (1 - 0.5 * signals["label marked"] * signals["label beside"])
    above *= (signals["top words"] > 0) * (1 - 0.5 * signals["top is value"]) * (1 - 0.5 * signals["wraps on"])
    return left.astype(np.float32), above.astype(np.float32)


def _cosines(fields: Mapping[str, Wanted], texts: Texts, numbers: set[int], encode: Encode) -> Floats:
    """For each field and text, the encoder's likeness of the text to the nearest of the field's phrases."""
    found = np.zeros((len(fields), len(texts.texts)), np.float32)
    if short := [n for n in sorted(numbers) if n and len(texts.texts[n]) < LONGEST_ENCODED]:
        vectors = encode([re.sub(r"\s*\S*\d\S*", "", texts.texts[n]) or "0" for n in short])
        likeness = encode([text for one in fields.values() for text in one.texts]) @ vectors.T
        for row, own in enumerate(np.split(likeness, np.cumsum([len(one.texts) for one in fields.values()])[:-1])):
            found[row, short] = own.max(axis=0)
    return found


def _columns(rows: Iterable[Mapping[str, float]]) -> Signals:
    """Turn rows of signals into an array for each signal. One that a row lacks is 0 there."""
    listed, by_keys = list(rows), defaultdict[tuple[str, ...], list[int]](list)
    columns = defaultdict[str, Floats](lambda: np.zeros(len(listed), np.float32))
    for number, row in enumerate(listed):
        by_keys[tuple(row)].append(number)
    for keys, numbers in by_keys.items():
        at, values = np.array(numbers), np.array([list(listed[n].values()) for n in numbers], np.float32)
        for key, column in zip(keys, values.T, strict=True):
            columns[key][at] = column
    return columns
