"""The keys that describe a list of named entities in running text."""

from typing import Literal

from pydantic import Field, model_validator

from records.templates.keys import Names, Strict, Terms

# The columns that mean something. Any other is a value of its type that stands with the name.
NAME, KIND, CITY, COUNTRY, COUNTRY_BASIS = "name", "type", "city", "country", "country_basis"

Signal = Literal[
    "base",
    "kind-keyword",
    "plural-keyword",
    "weak-keyword",
    "defining-phrase",
    "listed",
    "kind-nearby",
    "allow-list",
    "explicit-place",
    "identifier",
    "name-length",
    "generic-name",
    "inferred-country",
    "other-kind",
    "other-thing",
    "deny-list",
]
WEIGHTS: dict[Signal, float] = {
    "base": -3.0,
    "kind-keyword": 5.5,
    "plural-keyword": 3.5,
    "weak-keyword": 1.0,
    "defining-phrase": 5.0,
    "listed": 3.5,
    "kind-nearby": 1.0,
    "allow-list": 8.0,
    "explicit-place": 0.8,
    "identifier": 0.4,
    "name-length": 0.4,
    "generic-name": -9.0,
    "inferred-country": -0.2,
    "other-kind": -12.0,
    "other-thing": -2.5,
    "deny-list": -20.0,
}


class Kind(Strict):
    words: Terms
    plurals: Terms = ()
    weak_words: Terms = ()
    allow: Terms = ()

    @model_validator(mode="before")
    @classmethod
    def _words_alone(cls, value: object) -> object:
        return {"words": value} if isinstance(value, list | str) else value


class Entities(Strict):
    kinds: dict[str, Kind] = Field(min_length=1)
    other_kinds: dict[str, Terms] = {}
    other_things: Terms = ()
    parents: Terms = ()
    may_also_be: Names = ()
    generic: Terms = ()
    titles: Terms = ()
    inner_words: Terms = ()
    deny: Terms = ()
    likely_in: dict[str, Terms] = {}
    city_required_in: Names = ()
    threshold: float = Field(0.5, gt=0, lt=1)
    weights: dict[Signal, float] = {}

    def weight(self, signal: Signal) -> float:
        return self.weights.get(signal, WEIGHTS[signal])
