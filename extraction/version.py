"""A template version: what its file says and what it has learned. All of it is plain data."""

import json
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, model_validator

from embeddings.encoder import EncoderId
from embeddings.fingerprints import Mark
from extraction.layouts.memory import Memory, PageMemory
from extraction.spans import Frame
from records.conventions import Habits
from records.reasons import Reason
from records.templates.entities import NAME
from records.templates.spec import FieldSpec, Template


class Variant(BaseModel):
    """One way in which a field was labelled in its examples."""

    relation: str
    labels: list[str]
    headings: list[str] = []
    texts: list[str]
    corrections: list[str] = []


class Slot(BaseModel):
    """What examples taught about one field, or about one column of rows."""

    weights: dict[str, float]  # by signal; they add to the prior's
    holds_prior: bool = False  # format 1 stored each weight with its own prior added in
    variants: list[Variant] = []
    frames: tuple[Frame, ...] = ()
    is_labelled: bool = False  # nearly all its examples stood by a label that recurs
    is_optional: bool = False  # some example did not state it
    rewrites: dict[str, str] = {}  # words that reviewers always type otherwise


class Calibration(BaseModel):
    """Turns witnesses into the chance that a reading is right, by a logistic model."""

    weights: dict[str, float]
    threshold: float


class FieldModel(BaseModel):
    type: str
    slots: dict[str, Slot]  # by column, and under "" for any other field
    calibration: Calibration | None = None  # without one, the prior's holds
    examples: int = 0
    obstacles: dict[Reason, int] = {}  # why held-out documents were not accepted, and how many
    wanted: dict[str, int] = {}  # by layout, about how many more examples would get it accepted
    suspects: list[str] = []  # hashes of the documents whose review contradicts all the others of their layout
    is_borrowed: bool = False  # imported or reused, so its examples are not in this ledger


class Learned(BaseModel):
    fields: dict[str, FieldModel] = {}
    memories: list[Memory] = []
    pages: list[PageMemory] = []
    vocabulary: list[str] = []  # the words that are no part of any value
    encoder: EncoderId | None = None
    fitted: list[str] = []  # hashes of the documents that the rankers were fitted on; the rest are only remembered
    fitted_among: int = 0  # how many documents had been reviewed by then
    taught: list[str] = []  # hashes of the documents' bytes
    taught_texts: list[str] = []  # and of their text
    corrections: list[str] = []
    terms: dict[str, float] = {}  # words that mark this kind of document, by the share of examples that hold them

    @cached_property
    def remembered(self) -> dict[str, Memory]:
        return {memory.document: memory for memory in self.memories}

    @cached_property
    def fingerprints(self) -> dict[str, list[Mark]]:
        return {memory.document: memory.marks for memory in self.memories}

    @cached_property
    def layouts(self) -> dict[str, list[str]]:
        """The remembered documents of each layout, the earliest first."""
        found: dict[str, list[str]] = {}
        for memory in self.memories:
            found.setdefault(memory.layout, []).append(memory.document)
        return found

    @cached_property
    def hearsay(self) -> set[str]:
        """The fields of which some example is only a model's word."""
        return {name for memory in self.memories for name in memory.unconfirmed}

    @cached_property
    def twins(self) -> list[Memory]:
        """The remembered documents that have a twin among the others."""
        return [memory for memory in self.memories if memory.twinned is not None]

    @cached_property
    def titles(self) -> dict[int, set[str]]:
        """The layouts that have each word in their title."""
        found: dict[int, set[str]] = {}
        for memory in self.memories:
            for word in memory.title:
                found.setdefault(word, set()).add(memory.layout)
        return found

    @cached_property
    def habits(self) -> list[dict[str, set[str]]]:
        """For each kind of habit, the layouts that have shown each way."""
        found: list[dict[str, set[str]]] = [{} for _ in Habits()]
        for memory in self.memories:
            for ways, way in zip(found, memory.habits, strict=True):
                if way:
                    ways.setdefault(way, set()).add(memory.layout)
        return found

    def but(self, **changes: Any) -> "Learned":
        """Return a copy with some keys changed. Unlike `model_copy`, it leaves the lookups above behind."""
        return Learned.model_construct(**{name: getattr(self, name) for name in Learned.model_fields} | changes)


class Version(BaseModel):
    format: Literal[2] = 2
    number: int = 0
    template: Template
    learned: Learned = Learned()

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """Its rankers and thresholds hold as they are. It remembers no layout and names no encoder."""
        if not isinstance(stored, dict) or stored.get("format") != 1:
            return stored
        try:
            learned = stored.setdefault("learned", {})
            learned["fitted"] = learned.get("taught", [])
            for model in learned.get("fields", {}).values():
                blend = model.get("blend", {})  # it also weighed similarities, which are now taken as neutral
                for slot in model["slots"].values():
                    weights = {name: weight * blend.get("ranker", 1) for name, weight in slot["weights"].items()}
                    slot |= {
                        "weights": weights | {"bias:": weights.get("bias:", 0) + blend.get("bias", 0)},
                        "holds_prior": True,
                    }
                if (old := model.pop("calibration", None)) and old["threshold"] is not None:
                    witnesses = {"chance": old["slope"], "bias": old["intercept"]}
                    model["calibration"] = {"weights": witnesses, "threshold": old["threshold"]}
        except (KeyError, TypeError, AttributeError):
            raise ValueError("what it has learned is not in format 1") from None
        return stored | {"format": 2}

    def to_json(self, indent: int | None = None) -> str:
        head = json.dumps(
            {"format": self.format, "template": self.template.as_data()}, ensure_ascii=False, indent=indent
        )
        return f'{head[:-1].rstrip()}, "learned": {self.learned.model_dump_json(exclude_defaults=True)}}}'


def slots_of(spec: FieldSpec) -> dict[str, FieldSpec]:
    """Return what is ranked for a field: its columns, or itself under "". An entity is ranked by its name alone."""
    return {NAME: spec.columns[NAME]} if spec.entities else spec.columns or {"": spec}
