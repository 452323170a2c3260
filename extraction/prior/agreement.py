"""Signals of what a field is, and of how far each candidate is as the field's type and senses suggest.

One whose name ends in "agrees" is positive where the candidate is so, negative where it is not, and 0 where the field
suggests nothing. So its weight means the same for every field.
"""

import numpy as np

from extraction.prior.implied import implied_types
from extraction.prior.wanted import Floats, Wanted
from extraction.prior.whose import side_of

Signals = dict[str, Floats]
TELLING = (
    "name",
    "title",
    "party",
    "address",
    "total",
    "issue",
    "signature",
    "quantity",
)  # the trees learn what they imply
STARTING, ENDING = {"start", "arrival", "minimum"}, {"end", "departure", "maximum"}
# "The total with tax" is a sum, and "the total tax" its smaller part, so the first sense that a field has counts.
IN_SUMS = {"net": "is larger part", "gross": "is sum", "tax": "is smaller part", "total": "is sum", "due": "is sum"}


def agreement(wanted: Wanted, signals: Signals) -> Signals:
    """Return these signals, given a field's others."""
    shapes, ones = _shapes(signals), np.ones_like(signals["line"])
    own = _of_field(wanted) | {f"is {look}": look in wanted.looks for look in shapes}
    suits = np.max([shapes[look] for look in wanted.looks], axis=0) * 2 - 1 if wanted.looks else 0 * ones
    agreeing = {"looks": suits} | _of_figures(wanted, signals) | _of_words(wanted, signals)
    return {name: ones * value for name, value in own.items()} | {
        f"{name} agrees": one for name, one in agreeing.items()
    }


def _starting(wanted: Wanted) -> int:
    senses = wanted.senses
    return (not senses.isdisjoint(STARTING)) - (not senses.isdisjoint(ENDING)) or "previous" in senses


def _of_field(wanted: Wanted) -> dict[str, float]:
    spec, kind = wanted.spec, wanted.spec.kind
    is_common = kind.is_verbatim or kind.is_date or kind.has_currency or "quantity" in kind.senses
    return {f"wants {sense}": sense in wanted.senses for sense in TELLING} | {
        "wants sender": side_of(wanted.senses),
        "wants start": _starting(wanted),
        "wants top": "top" in wanted.hinted,
        "is worded": kind.is_worded,
        "is identifier": kind.is_verbatim and not kind.is_worded,
        "is numeric": kind.is_numeric,
        "is money": kind.has_currency,
        "is day": kind.is_date,
        "is address": bool(kind.components),
        "is text": kind.is_worded and not kind.senses,
        "is choice": bool(spec.choices),
        "is rare type": bool(kind.senses) and not is_common,
        "is list": spec.is_list,
    }


def _of_figures(wanted: Wanted, has: Signals) -> Signals:
    kind, senses = wanted.spec.kind, wanted.senses
    is_fragment = has["glued before"] + has["in a date"] + has["percent follows"] * ("rate" not in kind.senses)
    is_in_column = kind.is_numeric * has["header fit"] * (has["header rows"] > 1)
    return {
        "figure": kind.is_numeric * -is_fragment,
        "amount": kind.has_currency * (has["like an amount"] + has["has currency"] - 1),
        "size": ("total" in senses) * has["like an amount"] / (1 + has["larger ones"]),
        "sum": next((has[role] for sense, role in IN_SUMS.items() if sense in senses), 0 * is_fragment),
        "column's total": is_in_column * (2 * has["label is total"] - 1),
        "period": (1 - 2 * ("previous" in senses)) * has["latest period"],
        "year": (2 * ("year" in senses) - 1) * has["like a year"],
        "range": _starting(wanted) * (has["opens range"] - has["closes range"]),
        "order": _starting(wanted) * (has["larger ones"] - has["smaller ones"]),
    }


def _of_words(wanted: Wanted, has: Signals) -> Signals:
    looks, senses, is_address = wanted.looks, wanted.senses, bool(wanted.spec.kind.components)
    is_common = has["ordinary"] + has["ends lower case"] + np.maximum(has["own senses"], 0) / 2
    is_more = has["contact"] + has["top like address"] + has["legal form"]
    is_largest = has["main heading"] + (has["largest"] > 0.95) * (has["size"] > 1.15)
    return {
        "implied": (2 * has["implied"] - 1) * bool(implied_types(wanted.spec, wanted.named, strict=True)),
        "code": ("code" in looks) * ((has["digit count"] > 2) - has["has decimals"] - has["in a date"] - 1),
        "name": wanted.is_named * (has["capitalised"] - is_common),
        "company": wanted.may_be_company * (has["legal form"] + has["ends in legal form"]),
        "place": ("place" in looks) * (2 * has["is place"] + has["ends in place"] - 1),
        "address": is_address * (has["postcode"] + has["street"] + has["ends at type"] - is_more - 1),
        "block": has["block's address"] if is_address else has["block's name"] * bool({"company", "person"} & looks),
        "party": side_of(senses) * has["of sender"] * (1 + has["party sure"] + has["party's own"]),
        "opening": ("party" in senses or "top" in wanted.hinted) * (1 - has["line"] / 3),
        "title": (not senses.isdisjoint(("title", "name")) or "phrase" in looks) * is_largest * has["opens run"],
    }


def _shapes(has: Signals) -> Signals:
    """How much each candidate looks like each kind of value, from 0 to 1."""
    words, has_figure, is_company = has["words"], has["digit count"] > 0, has["legal form"]
    is_uncommon = (1 - has["ordinary"] / 2) * (1 - np.maximum(has["own senses"], 0) / 2)
    is_name = (has["capitalised"] > 0.6) * ~has_figure * is_uncommon
    return {
        "person": is_name * (0.4 + 0.6 * has["like a person"]) * (1 - is_company),
        "company": np.maximum(is_company, 0.6 * is_name),
        "place": np.maximum(has["is place"], 0.6 * is_name * (words < 5) * (1 - is_company)),
        "code": has_figure * np.maximum(has["capitals"] > 0.9, has["letters"] == 0) * (1 - has["in a date"]),
        "measure": has["opens with figure"] * (words < 6) * (1 - has["in a date"]),
        "date": has["in a date"] * (words < 6),
        "term": (~has_figure * (words < 4)).astype(np.float32),
        "phrase": (has["letters"] > 0.6) * np.minimum(words, 3) / 3,
    }
