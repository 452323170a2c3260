"""The kinds of document, and what stays the same in all that one sender prints."""

import random
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@dataclass(frozen=True)
class Slot:
    """Something that a sender may print. kinds.yaml explains the attributes."""

    name: str
    type: str
    description: str | None = None
    twins: dict[str, str] = field(default_factory=dict)
    optional: bool = False
    after_table: bool = False
    letterhead: bool = False
    signed: bool = False

    @property
    def fields(self) -> dict[str, str]:
        """The template's fields that this slot fills, with their descriptions."""
        return {self.name: self.description} if self.description else self.twins


@dataclass(frozen=True)
class Kind:
    titles: list[str]
    slots: list[Slot]


class Arrangement(StrEnum):
    LEFT = "label left"
    INLINE = "label and value in one run"
    ABOVE = "label above"
    LEADERS = "dotted leaders"
    COLUMNS = "two columns"
    PAIRS = "several pairs on a line"
    SENTENCES = "sentences"


@dataclass(frozen=True)
class Look:
    font: str
    size: float
    margin: int
    tag: str  # what holds a grid in HTML


@dataclass(frozen=True)
class Habits:
    language: str
    name: str
    address: str
    titles: list[str]
    groups: list[tuple[Arrangement, list[Slot]]]  # the last one follows the table
    labels: dict[str, str]
    colon: str
    boilerplate: list[list[str]]  # what stands before each group, and after the last
    date_pattern: str
    only_ambiguous_dates: bool
    separators: str  # of thousands, if any, then of decimals
    currency: str
    negative: str
    identifiers: dict[str, str]  # by slot, with # for a digit
    has_table: bool
    has_covers: bool
    look: Look


def _load(name: str) -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8")))


WORDS = _load("words.yaml")
KINDS = {
    name: Kind(kind["titles"], [Slot(slot, **keys) for slot, keys in kind["slots"].items()])
    for name, kind in _load("kinds.yaml").items()
}
_DATES = ["dd/MM/yyyy", "dd.MM.yyyy", "dd-MM-yy", "yyyy-MM-dd", "d MMMM yyyy"]
_ENGLISH_DATES = ["dd/MM/yyyy", "MM/dd/yyyy", "MM/dd/yyyy", "M/d/yy", "d MMM yyyy", "MMMM d, yyyy", "yyyy-MM-dd"]


def invented_word(rng: random.Random) -> str:
    syllables = (rng.choice("bdfgkmnprstvz") + rng.choice("aeiou") for _ in range(rng.randint(2, 3)))
    return ("".join(syllables) + rng.choice("nrsdk")).title()


def invented_company(language: str, rng: random.Random) -> str:
    return " ".join([*(invented_word(rng) for _ in range(rng.randint(1, 3))), rng.choice(WORDS[language]["companies"])])


def invented_address(language: str, rng: random.Random, extra_lines: int = 0) -> str:
    words, town = WORDS[language], invented_word(rng)
    shapes = [*rng.sample(words["extra_lines"], extra_lines), rng.choice(words["streets"])]
    lines = [shape.format(name=invented_word(rng), number=rng.randint(1, 140)) for shape in shapes]
    british = f"{town} ZZ{rng.randint(1, 29)} {rng.randint(1, 9)}{''.join(rng.sample('ABDEFGHJ', 2))}"
    return "\n".join([*lines, british if language == "en" else f"{rng.randint(10_000, 98_999)} {town}"])


@cache
def habits_of(kind: str, sender: int) -> Habits:
    rng = random.Random(f"{kind} sender {sender}")
    language = rng.choice(["en", *WORDS])
    words, is_english = WORDS[language], language == "en"
    slots = [slot for slot in KINDS[kind].slots if not slot.letterhead and _is_printed(slot, rng)]
    rng.shuffle(slots)
    groups = _grouped(slots, rng)
    titles = [words["titles"][title].split("|") for title in KINDS[kind].titles]
    wording = rng.randrange(len(titles[0]))
    sentences = rng.sample(words["boilerplate"], rng.randint(1, 6))
    places = [rng.choice([len(groups), rng.randrange(len(groups))]) for _ in sentences]
    return Habits(
        language=language,
        name=invented_company(language, rng),
        address=invented_address(language, rng),
        titles=[title[wording] for title in titles],
        groups=groups,
        labels=_labels(slots, words["slots"], rng),
        colon=rng.choice([":", ":", ""]),
        boilerplate=[
            [sentence for sentence, at in zip(sentences, places, strict=True) if at == place]
            for place in range(len(groups) + 1)
        ],
        date_pattern=rng.choice(_ENGLISH_DATES if is_english else _DATES),
        only_ambiguous_dates=rng.random() < 0.3,
        separators=rng.choice([",.", ",.", "."] if is_english else [".,", " ,", ",", "'."]),
        currency=rng.choice(words["currencies"]),
        negative=rng.choice(["-{}", "-{}", "({})", "{}-"]),
        identifiers={slot.name: _identifier_shape(rng) for slot in slots if slot.type == "identifier"},
        has_table=rng.random() < 0.5,
        has_covers=rng.random() < 0.3,
        look=Look(
            rng.choice(["Helvetica", "Times-Roman", "Courier"]),
            rng.choice([9, 9.5, 10]),
            rng.randint(30, 60),
            rng.choice(["table", "div"]),
        ),
    )


def _is_printed(slot: Slot, rng: random.Random) -> bool:
    """Some senders never print an optional field, and each has its own distractors."""
    return rng.random() < (0.75 if slot.optional or not slot.fields else 1)


def _grouped(slots: list[Slot], rng: random.Random) -> list[tuple[Arrangement, list[Slot]]]:
    """Cut the slots into groups, most of which follow the sender's favourite arrangement."""
    favourite, before = rng.choice(list(Arrangement)), [slot for slot in slots if not slot.after_table]
    cut = rng.randint(2, len(before) - 2)
    groups = [before[:cut], before[cut:], [slot for slot in slots if slot.after_table]]
    return [(favourite if rng.random() < 0.75 else rng.choice(list(Arrangement)), group) for group in groups]


def _labels(slots: list[Slot], wordings: dict[str, str], rng: random.Random) -> dict[str, str]:
    labels: dict[str, str] = {}
    for slot in slots:
        choices = wordings[slot.name].split("|")[:-1]
        labels[slot.name] = rng.choice([label for label in choices if label not in labels.values()])
    return {name: label.upper() for name, label in labels.items()} if rng.random() < 0.2 else labels


def _identifier_shape(rng: random.Random) -> str:
    letters = "".join(rng.sample("ABCDEFGHKMNPRSTVWXZ", rng.randint(1, 3)))
    return rng.choice([f"{letters}-######", f"{letters}#######", "########", f"{letters}/####/###", "###-#####"])
