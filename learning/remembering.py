"""Turns reviewed documents into layout memories, and says which layout each one has."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from embeddings.patterns import PatternStore
from extraction.layouts.memory import Memory
from extraction.layouts.recall import recall
from extraction.layouts.spots import spot_of
from extraction.version import Learned
from extraction.view import Candidate
from learning.lessons import Lesson
from learning.tables import table_memories
from records.types import value_key

IMPORTED = "imported-"  # opens the name of a memory whose document is not in this ledger
FIRST_MENTIONS, LAST_MENTIONS = 3, 2  # of a value that a table repeats: heads come first, and totals last


def remember(lessons: Sequence[Lesson], known: Sequence[Memory], template: str, store: PatternStore) -> list[Memory]:
    """Return the known memories and one for each lesson, which joins the layout that it is likest or founds one."""
    earlier = {memory.document: memory for memory in known}
    lessons = sorted(lessons, key=lambda one: one.submission.submitted_at)
    learned = Learned(memories=list((earlier | {lesson.sha256: memory_of(lesson) for lesson in lessons}).values()))
    for lesson in (lesson for lesson in lessons if lesson.sha256 in earlier):
        learned.remembered[lesson.sha256].layout = earlier[lesson.sha256].layout
    for lesson in lessons:
        own, recalled = (
            learned.remembered[lesson.sha256],
            recall(lesson.tokens, template, learned, store, [lesson.sha256]),
        )
        own.twinned = _changed_by_title(own, recalled.twins[0]) if recalled.twins else None
        if not own.layout:
            alike = recalled.kin
            founded = hashlib.sha256(str(own.marks).encode()).hexdigest()[:8]
            own.layout = next((memory.layout for memory in alike if memory.layout), founded)
            for memory in alike:
                memory.layout = memory.layout or own.layout
    return learned.memories


def _changed_by_title(one: Memory, twin: Memory) -> list[str]:
    """The fields that stand by another label in the twin, have the other sign, or give way to another field there."""
    ours, theirs = (
        {name: {tuple(spot.label) for spot in spots} for name, spots in own.spots.items()} for own in (one, twin)
    )
    moved = {name for name in ours.keys() & theirs.keys() if ours[name].isdisjoint(theirs[name])}
    lost, gained = ours.keys() & set(twin.absent), theirs.keys() & set(one.absent)
    return sorted(moved | ({*one.negated} ^ {*twin.negated}) | (lost | gained if lost and gained else set()))


def memory_of(lesson: Lesson) -> Memory:
    """Describe where each reviewed value stood. The words of all those values are blanked out first."""
    fields, memory = (
        lesson.search.template.fields,
        Memory(document=lesson.sha256, text=lesson.view.digest, marks=[], habits=lesson.habits),
    )
    stated = [one for values in lesson.located.values() for _, found in values for one in found]
    tokens, pages = lesson.tokens.without({piece for one in stated for piece in one.span}), Counter[int]()
    for (name, column), values in lesson.located.items():
        spec, spots = fields[name], [one for _, found in values for one in _telling(found)]
        pages.update({lesson.view.place(one.start).line.page for one in spots})
        if column or not lesson.truths[name].decision:
            continue
        if not values:
            memory.absent.append(name)
            continue
        memory.spots[name] = [spot_of(tokens, one.span, spec.kind.is_worded, lesson.view.stacks(spec)) for one in spots]
        differing = [
            found for one, found in values if not found or value_key(spec, found[0].value) != value_key(spec, one.value)
        ]
        if differing:
            is_turned = spec.kind.is_numeric and len(differing) == len(values) and all(differing)
            (memory.negated if is_turned else memory.retyped).append(name)
    # The first page with many of the values has the letterhead and the title, which a later one with them all may lack.
    page = min((page for page in pages if 2 * pages[page] >= max(pages.values())), default=0)
    memory.unconfirmed = [name for name, truth in lesson.truths.items() if truth.unconfirmed]
    memory.tables = table_memories(lesson)
    memory.marks, memory.title = sorted(tokens.marks(page)), sorted(tokens.title(page))
    return memory


def _telling(mentions: list[Candidate]) -> list[Candidate]:
    """A few mentions of one value. Of those that differ only by a mark at an end, the shortest."""
    distinct: list[Candidate] = []
    for one in sorted(mentions, key=lambda one: (one.end, -one.start)):
        if not distinct or one.start >= distinct[-1].end:
            distinct.append(one)
    return distinct[:FIRST_MENTIONS] + distinct[FIRST_MENTIONS:][-LAST_MENTIONS:]
