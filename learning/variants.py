"""The ways in which a field was labelled in its examples."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from extraction.neighbourhoods import neighbourhood
from extraction.version import Variant
from extraction.view import Candidate
from learning.lessons import Lesson
from learning.vocabulary import mask
from records.observations import Neighbourhood

MOST_SAMPLES = 8  # from one document
MOSTLY = 0.8  # of the examples must stand by a label that recurs, for a field to count as labelled


@dataclass(frozen=True)
class Sample:
    lesson: int
    correction: str
    around: Neighbourhood  # with the words that may not be kept masked


def samples_of(
    index: int, lesson: Lesson, name: str, chosen: list[Candidate], vocabulary: frozenset[str]
) -> list[Sample]:
    samples = []
    for around in (neighbourhood(lesson.view, one.start, one.end) for one in chosen[:MOST_SAMPLES]):
        masked = {key: mask(getattr(around, key), vocabulary) for key in ("label", "column", "heading", "after")}
        samples.append(Sample(index, lesson.truths[name].correction, around.model_copy(update=masked)))
    return samples


def variants(samples: list[Sample]) -> list[Variant]:
    """Return a variant for each label and relation to it, the commonest first."""
    return [
        Variant(
            relation=own[0].around.relation,
            labels=_commonest(one.around.label for one in own),
            headings=_commonest(one.around.heading for one in own)[:3],
            texts=_commonest(one.around.text for one in own),
            corrections=sorted({one.correction for one in own}),
        )
        for own in _by_label(samples)
    ]


def are_labelled(samples: list[Sample]) -> bool:
    """Say whether nearly all examples stood by a label that another example had too. Sentences vary too much to count."""
    groups = [
        own
        for own in _by_label(samples)
        if own[0].around.relation not in ("alone", "prose") and _commonest([own[0].around.label])
    ]
    recurring = (lessons for own in groups if len(lessons := {one.lesson for one in own}) > 1)
    return len(set[int]().union(*recurring)) > MOSTLY * len({one.lesson for one in samples})


def _by_label(samples: list[Sample]) -> list[list[Sample]]:
    groups: defaultdict[tuple[str, str], list[Sample]] = defaultdict(list)
    for one in (one for one in samples if _commonest([one.around.text])):
        groups[one.around.relation, " ".join(one.around.label.split()[-3:])].append(one)
    return [groups[key] for key in sorted(groups, key=lambda key: (-len(groups[key]), key))]


def _commonest(texts: Iterable[str]) -> list[str]:
    counts = Counter(text for text in texts if text.strip("_0 …"))
    return sorted(counts, key=lambda text: (-counts[text], text))
