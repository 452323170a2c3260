"""Puts one document together as headings, paragraphs and grids, which any form can then print."""

import random
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from bench.senders.habits import WORDS, Arrangement, Habits, Kind, Slot, invented_word
from bench.senders.values import draw, written_number


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]  # a cell may hold several lines


class PageBreak:
    pass


Block = Heading | Paragraph | Grid | PageBreak


def compose(kind: Kind, habits: Habits, rng: random.Random) -> tuple[list[Block], dict[str, Any]]:
    """Return a document's blocks, and the label of every field of its kind."""
    twin = rng.randrange(len(habits.titles))
    labels = {name: habits.name if slot.letterhead else None for slot in kind.slots for name in slot.fields}
    blocks = _cover(habits, rng) if habits.has_covers and rng.random() < 0.3 else []
    blocks += [Heading(habits.name), Paragraph(habits.address.replace("\n", ", ")), Heading(habits.titles[twin])]
    for place, (arrangement, slots) in enumerate(habits.groups):
        if habits.has_table and place == len(habits.groups) - 1:
            blocks.append(_table(habits, rng))
        printed = {}
        for slot in slots:
            if not slot.optional or rng.random() < 0.7:
                printed[slot.name], label = draw(slot, habits, rng)
                if slot.fields:
                    labels[list(slot.fields)[twin if slot.twins else 0]] = label
        blocks += map(Paragraph, habits.boilerplate[place])
        blocks += [_arranged(arrangement, printed, habits)] if printed else []
    return [*blocks, *map(Paragraph, habits.boilerplate[-1]), Paragraph(WORDS[habits.language]["notice"])], labels


def _cover(habits: Habits, rng: random.Random) -> list[Block]:
    words = WORDS[habits.language]
    title, request, received = words["cover"]
    stamp = f"{received}: {draw(Slot('received', 'date'), habits, rng)[0]}"
    return [Heading(title), Paragraph(request), Paragraph(stamp), Paragraph(words["notice"]), PageBreak()]


def _table(habits: Habits, rng: random.Random) -> Grid:
    """One table in eight is long enough to push what follows it to a later page."""
    count = rng.randint(45, 110) if rng.random() < 0.125 else rng.randint(1, 8)
    rows = [
        [invented_word(rng), str(rng.randint(1, 90)), written_number(rng.randint(500, 400_000), 2, habits)]
        for _ in range(count)
    ]
    return Grid([WORDS[habits.language]["table"], *rows])


def _arranged(arrangement: Arrangement, printed: dict[str, str], habits: Habits) -> Block:
    pairs = [(habits.labels[name], value) for name, value in printed.items()]
    flat = {name: value.replace("\n", ", ") for name, value in printed.items()}
    runs = [f"{habits.labels[name]}: {value}" for name, value in flat.items()]
    cells = [[label + habits.colon, value] for label, value in pairs]
    match arrangement:
        case Arrangement.LEFT:
            return Grid(cells)
        case Arrangement.INLINE:
            return Grid([[run] for run in runs])
        case Arrangement.LEADERS:
            return Grid([[f"{habits.labels[name]} ".ljust(30, ".") + f" {value}"] for name, value in flat.items()])
        case Arrangement.ABOVE:
            lines = [zip(*pairs[start : start + 3], strict=True) for start in range(0, len(pairs), 3)]
            return Grid([row for labels, values in lines for row in (list(labels), list(values), [""])][:-1])
        case Arrangement.COLUMNS:
            half = (len(cells) + 1) // 2
            return Grid([left + right for left, right in zip_longest(cells[:half], cells[half:], fillvalue=[])])
        case Arrangement.PAIRS:
            return Grid([[" | ".join(runs[start : start + 2])] for start in range(0, len(runs), 2)])
        case Arrangement.SENTENCES:
            wordings = WORDS[habits.language]["slots"]
            return Paragraph(" ".join(wordings[name].split("|")[-1].format(value) for name, value in flat.items()))
