"""A template version: what its file says and what it has learned. All of it is plain data."""

import json
import math
from functools import cached_property
from typing import Literal

from pydantic import BaseModel

from embeddings.candidates import Frame
from records.templates.entities import NAME
from records.templates.spec import FieldSpec, Template

CUE_WEIGHT = 0.35


class Variant(BaseModel):
    """One recurring layout of a field."""

    relation: str
    labels: list[str]
    headings: list[str] = []
    texts: list[str]
    corrections: list[str] = []


class Slot(BaseModel):
    """What is known about one field, or one column of rows."""

    weights: dict[str, float]
    variants: list[Variant] = []
    negatives: list[str] = []
    frames: tuple[Frame, ...] = ()
    zones: tuple[str, ...] = ()  # the kinds of place in which its examples stood
    is_labelled: bool = False  # nearly all its examples stood by a label that recurs
    rewrites: dict[str, str] = {}  # words that reviewers always type otherwise

    @cached_property
    def cues(self) -> frozenset[str]:
        """The label words that speak most for a span."""
        labelling = ("inlabel=", "inabove=", "column=", "word0=")
        strong = (
            feature
            for feature, weight in self.weights.items()
            if weight >= CUE_WEIGHT and feature.startswith(labelling)
        )
        return frozenset(word for feature in strong if (word := feature.partition("=")[2]).isalpha())


class Calibration(BaseModel):
    slope: float
    intercept: float
    threshold: float | None = None  # None while held-out predictions are too few to promise the target precision

    def probability(self, chance: float) -> float:
        return round(1 / (1 + math.exp(-self.slope * logit(chance) - self.intercept)), 3)


class FieldModel(BaseModel):
    type: str
    slots: dict[str, Slot]  # by column, and under "" for any other field
    blend: dict[str, float] = {"ranker": 1.0}  # weighs the ranker's score against the similarities
    calibration: Calibration | None = None
    trusts_labels: bool = True  # it was wrong on no held-out document
    examples: int = 0
    is_borrowed: bool = False  # imported or reused, so its examples are not in this ledger


class Learned(BaseModel):
    fields: dict[str, FieldModel] = {}
    taught: list[str] = []  # hashes of the documents' bytes
    taught_texts: list[str] = []  # and of their text
    corrections: list[str] = []
    terms: dict[str, float] = {}  # words that mark this kind of document, by the share of examples that hold them


class Version(BaseModel):
    format: Literal[1] = 1
    number: int = 0
    template: Template
    learned: Learned = Learned()

    def to_json(self, indent: int | None = None) -> str:
        learned = self.learned.model_dump(mode="json")
        content = {"format": self.format, "template": self.template.as_data(), "learned": learned}
        return json.dumps(content, ensure_ascii=False, indent=indent)


def slots_of(spec: FieldSpec) -> dict[str, FieldSpec]:
    """An entity is chosen by its name; its other cells follow from that."""
    return {NAME: spec.columns[NAME]} if spec.entities else spec.columns or {"": spec}


def logit(chance: float) -> float:
    bounded = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(bounded / (1 - bounded))
