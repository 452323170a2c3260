"""Finding the reviewed documents that have this document's layout."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from pydantic import BaseModel

from embeddings.fingerprints import Mark, Tokens, likeness
from embeddings.patterns import PatternStore
from extraction.layouts.memory import Memory
from extraction.layouts.spots import best_fits
from extraction.version import Learned
from records.conventions import EITHER, Habits

# A layout is a page's wording, by its fingerprint, and its arrangement, by how well the surroundings of its values are
# found again. Forms that one program prints for different purposes share much of the first, and little of the second.
LEAST_WORDING, LEAST_ARRANGEMENT = 0.28, 0.66
SAME_WORDING = 0.78  # a page with this much of it, but another arrangement, has drifted
NEAR_BEST = 0.85  # of the best likeness; a sender's own documents outvote those that only share its software
WORTH_ALIGNING = 0.5  # of the best wording
FEWEST_VOICES = 2  # where fewer are that near, others of the same layout speak too
FEW_LAYOUTS, FEW_TWINS = 3, 3
MANY_LAYOUTS = 5  # from so many on, a word that only one of them has in its title is taken for a name
MOST_COMPARED, MOST_RECALLED = 12, 7
FIRST_PAGES = 6  # and the last are looked up, so that a cover sheet does not hide the layout


class Testimony(BaseModel):
    """What the recalled documents say of one field."""

    voices: int = 0  # how many of them speak
    absent: int = 0  # how many did not state the field, or have the field under a label that this document lacks
    is_found: bool = False  # some of their spots are found in this document
    retyped: int = 0  # in how many the reviewed value was not quite what the page says
    likeness: float = 0.0
    is_altered: bool = False  # the layout is not quite theirs, which confidence weighs
    may_be_twin: bool = False


@dataclass(frozen=True)
class Recall:
    """The reviewed documents of one document's layout, likest first. None at all means that the layout is new."""

    tokens: Tokens | None = None
    memories: list[Memory] = field(default_factory=list)
    likeness: float = 0.0
    marks: set[Mark] = field(default_factory=set)  # of the page that matched
    is_altered: bool = False  # it is arranged otherwise, or lacks a word that all their titles have
    may_be_twin: bool = False  # and its own title is one that no reviewed document has
    retitled: set[str] = field(default_factory=set)  # those of the documents that have another title
    twins: list[Memory] = field(default_factory=list)  # those with its wording and its arrangement, but another title
    twinned: frozenset[str] = frozenset()  # the fields that its other title may change
    kin: list[Memory] = field(default_factory=list)  # the likest of them, whose layout it joins once it is reviewed

    @property
    def layout(self) -> str | None:
        return self.memories[0].layout if self.memories else None

    def habits(self, learned: Learned) -> Habits:
        """Return how most of them write dates and numbers, and where none has shown it, whether the locale may say.

        It may not once senders are seen to differ. For a known layout, which is read unopened, a few must have agreed.
        """
        found: list[str | None] = []
        for n, layouts in enumerate(learned.habits):
            shown = Counter(filter(None, (memory.habits[n] for memory in self.memories)))
            is_unproved = bool(self.memories) and sum(map(len, layouts.values())) < FEW_LAYOUTS
            found.append(shown.most_common(1)[0][0] if shown else EITHER if len(layouts) > 1 or is_unproved else None)
        return Habits(*found)


def recall(
    tokens: Tokens, template: str, learned: Learned, store: PatternStore, left_out: Collection[str] = ()
) -> Recall:
    """Look a document's pages up among the remembered fingerprints. `left_out` names documents that must not speak."""
    count = len(tokens.index.document.pages)
    pages = {page: tokens.marks(page) for page in sorted({*range(min(count, FIRST_PAGES)), count - 1})}
    near = store.similar_pages(template, learned.fingerprints, [one for one in pages.values() if one]) - set(left_out)
    worded = sorted(
        (*min((-likeness(learned.fingerprints[key], own), page) for page, own in pages.items()), key) for key in near
    )
    alike = [one for one in worded[:MOST_COMPARED] if -one[0] >= max(LEAST_WORDING, -WORTH_ALIGNING * worded[0][0])]
    found = list(_aligned(tokens, [(-wording, page, learned.remembered[key]) for wording, page, key in alike]))
    same = [one for one in found if one.arrangement >= LEAST_ARRANGEMENT]
    if not (
        matches := sorted(same or (one for one in found if one.wording >= SAME_WORDING), key=lambda one: -one.likeness)
    ):
        return Recall()
    best, words = matches[0], {word for word, _ in pages[matches[0].page]}
    kin = [one.memory for one in matches if one.likeness >= NEAR_BEST * best.likeness]
    siblings = [one.memory for one in found if one.memory.layout == best.memory.layout != "" and one.memory not in kin]
    memories = kin + siblings[: max(0, FEWEST_VOICES - len(kin))] * bool(same)
    if not words.issuperset(_shared_title(memories)):  # those with other titles show which of its words matter
        memories += [one.memory for one in matches if one.memory not in memories]
    title, shared = tokens.title(best.page), _shared_title(memories)
    known_title = title & {word for memory in memories for word in memory.title}
    retitled = {one.document for one in memories if not words.issuperset(one.title) and known_title - one.words}
    kept = sorted(memories, key=lambda memory: memory.document in retitled)[:MOST_RECALLED]
    is_shortened = title & shared and not title.difference(*(memory.words for memory in memories))  # as without a stamp
    lost = set() if is_shortened else shared - words
    may_be_twin = bool(lost) and _may_be_twin(lost, title, best, memories, learned)
    is_altered, kin = bool(lost or not same), kin if same and not may_be_twin else []
    twins = [
        one.memory for one in same if (lost or one.memory.document in retitled) and _is_twin(one, words, same, learned)
    ]
    twinned = _twinned(learned, may_be_twin, left_out) if lost else frozenset()
    marks = pages[best.page]
    return Recall(tokens, kept, round(best.likeness, 3), marks, is_altered, may_be_twin, retitled, twins, twinned, kin)


def _is_twin(match: "_Match", words: set[int], same: list["_Match"], learned: Learned) -> bool:
    """Whether another title says what a document is, and not who sent it: all else is alike, or strangers have it too."""
    own, lost = {one.memory.document for one in same}, set(match.memory.title) - words
    strangers = (memory for memory in learned.memories if memory.document not in own)
    return match.wording >= SAME_WORDING or (bool(lost) and any(lost.issubset(one.title) for one in strangers))


def _twinned(learned: Learned, may_be_twin: bool, left_out: Collection[str]) -> frozenset[str]:
    """The fields that reviewed twins gave another place or sign. Until a few senders' twins have shown which, all."""
    shown = [memory for memory in learned.twins if memory.document not in left_out]
    if may_be_twin and len({memory.layout for memory in shown}) < FEW_TWINS:
        return frozenset(learned.fields)
    return frozenset(name for memory in shown for name in memory.twinned or ())


def _shared_title(memories: list[Memory]) -> set[int]:
    """The words of the likest one's title that they all have."""
    return set(memories[0].title).intersection(*(memory.title for memory in memories))


def _may_be_twin(lost: set[int], title: set[int], best: "_Match", memories: list[Memory], learned: Learned) -> bool:
    """Whether a title that has lost these words may mean a kind of document that nobody has reviewed.

    The largest words of a page are also names. They are taken for names where the rest of the wording differs too,
    and enough other layouts are known, none of which has them in its title.
    """
    own, titles = {memory.layout for memory in memories}, learned.titles
    new = title.difference(*(memory.words for memory in memories))
    is_reviewed_elsewhere = bool(new) and all(word in titles for word in new)
    are_names = best.wording < SAME_WORDING and len(learned.layouts) >= MANY_LAYOUTS
    return not is_reviewed_elsewhere and not (are_names and all(titles[word] <= own for word in lost))


class _Match(NamedTuple):
    wording: float
    arrangement: float
    page: int
    memory: Memory

    @property
    def likeness(self) -> float:
        return (self.wording + 2 * self.arrangement) / 3


def _aligned(tokens: Tokens, alike: list[tuple[float, int, Memory]]) -> Iterator[_Match]:
    """Add how well each one's values' places are found. One field in four may be an optional line, and is not counted."""
    fields = [[spots[:2] for spots in memory.spots.values() if spots] for *_, memory in alike]
    every = iter(best_fits(tokens, [spot for own in fields for spots in own for spot in spots]))
    for (wording, page, memory), own in zip(alike, fields, strict=True):
        fits = sorted(fmean(islice(every, len(spots))) for spots in own)
        yield _Match(wording, fmean(fits[len(fits) // 4 :]) if fits else min(1.0, 1.5 * wording), page, memory)
