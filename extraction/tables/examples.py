"""What the reviewed tables of one field say about a table and its columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from documents.tables.model import Role, Table
from embeddings.fingerprints import BLANK
from extraction.tables.memory import ColumnMemory, Header, TableMemory, hashed
from extraction.tables.sources import TAKES, Source, Take, sources_of, wide_sources

SAME_HEADER = 0.85  # of their words, which two tables of one layout share
WRAPPED_FIRST = 1.4  # where notes are left out, the wrapped lines are the likeliest rule on a new layout
MOST_VOICES = 5  # of the latest tables of one layout


def shared_share(ours: set[int], theirs: set[int]) -> float:
    """Return the share of two sets of words that is in both. Figures and blanked words count for nothing."""
    ours, theirs = ({word for word in words if word > BLANK} for words in (ours, theirs))
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)


@dataclass
class Examples:
    """`memories` come oldest first. `of_layout` are those of documents that look like this one."""

    memories: Sequence[TableMemory] = ()
    of_layout: Sequence[TableMemory] = ()

    def like(self, table: Table) -> list[TableMemory]:
        """Return the reviewed tables that have this one's header, the latest first."""
        headers = [hashed(column.tiers) for column in table.columns]
        if words := {word for header in headers for word in header if word > BLANK}:
            alike = [one for one, own in self._worded if shared_share(words, own) >= SAME_HEADER]
        else:
            alike = [one for one in self.of_layout if one.headers == headers]
        return [one for one in reversed(alike) if one.is_transposed == table.is_transposed][:MOST_VOICES]

    @cached_property
    def _worded(self) -> list[tuple[TableMemory, set[int]]]:
        return [(one, {word for header in one.headers for word in header}) for one in self.memories]

    @cached_property
    def _headers(self) -> tuple[dict[str, Counter[Header]], Counter[Header]]:
        chosen, seen = dict[str, Counter[Header]](), Counter[Header]()
        for memory in self.memories:
            seen.update(set(memory.headers))
            for name, column in memory.columns.items():
                chosen.setdefault(name, Counter())[column.header] += column.level == "own"
        return chosen, seen

    def share(self, name: str, tiers: list[str]) -> float | None:
        """Return how often this very header was the column, or None where no example had it."""
        (chosen, seen), header = self._headers, hashed(tiers)
        is_worded = any(word > BLANK for word in header)
        return chosen.get(name, Counter())[header] / seen[header] if is_worded and seen[header] else None

    def likeness(self, name: str, tiers: list[str]) -> float:
        """Return how many words a header shares with the likest that the column had."""
        own = set(hashed(tiers))
        return max((shared_share(own, set(header)) for header in self._headers[0].get(name, ())), default=0)

    def takes(self, name: str, known: Sequence[TableMemory]) -> list[Take]:
        """Return the ways of taking a cell's lines that no example speaks against; failing that, all, the best first."""
        voices, every = (
            [one.columns[name].takes for one in own if name in one.columns] for own in (known, self.memories)
        )
        votes = Counter(take for takes in every for take in takes)
        boost = WRAPPED_FIRST if votes["all"] < len(every) else 1
        usable = sorted(TAKES[:3], key=lambda take: -votes[take] * (boost if take == "wrapped" else 1))
        return [take for take in usable if all(take in takes for takes in voices or every)] or usable

    def needs(self, known: Sequence[TableMemory]) -> set[str]:
        voices = known or self.memories
        return {name for one in voices for name in one.needs} - {name for one in voices for name in one.spares}

    def roles(self, known: Sequence[TableMemory]) -> set[Role]:
        voices = known or self.memories
        counts = Counter(role for one in voices for role in one.roles)
        return {role for role, count in counts.items() if known or 2 * count > len(voices)}

    def main_amount(self, amounts: list[str]) -> str | None:
        """Return the column of amounts that most often added up to a total, and of equals the last."""
        counts = Counter(name for one in self.memories for name in one.summed)
        return max(reversed(amounts), key=counts.__getitem__, default=None)


def sources_like(table: Table, level: str, width: int) -> list[Source]:
    every = wide_sources(table) if width > 1 else sources_of(table)
    return [one for one in every if (one.level, one.width) == (level, width)]


def source_in(table: Table, column: ColumnMemory) -> Source | None:
    """Return where a remembered column stands in a table of the same layout."""
    sources = sources_like(table, column.level, column.width)
    same = [one for one in sources if hashed(one.tiers(table)) == column.header]
    if not same:
        shares = {one: shared_share(set(hashed(one.tiers(table))), set(column.header)) for one in sources}
        same = [one for one in sources if shares[one] >= max(0.6, *shares.values())]
    take: Take = "second" if column.takes == ["second"] else "all"
    return same[min(column.among, len(same) - 1)]._replace(nth=column.nth, take=take) if same else None
