"""Reviewed neighbourhoods cluster into variants, so that different layouts are never averaged."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from embeddings.encoder import Encoder
from embeddings.learned import Variant
from records.observations import Neighbourhood

LEAST_SIMILARITY = 0.85
MOST_NEGATIVES = 200
MOSTLY = 0.8


@dataclass(frozen=True)
class Sample:
    lesson: int
    correction: str
    neighbourhood: Neighbourhood  # masked


def cluster(encoder: Encoder, samples: list[Sample]) -> list[list[Sample]]:
    """Each joins the first cluster of its relation whose founder is like it. The commonest wordings found first."""
    samples = [sample for sample in samples if sample.neighbourhood.text.strip("_0 …")]
    counts = Counter(sample.neighbourhood.text for sample in samples)
    samples.sort(key=lambda sample: (-counts[sample.neighbourhood.text], sample.neighbourhood.text, sample.lesson))
    vectors = encoder.encode([sample.neighbourhood.text for sample in samples])
    clusters: dict[int, list[Sample]] = {}
    for index, sample in enumerate(samples):
        alike = (n for n in clusters if samples[n].neighbourhood.relation == sample.neighbourhood.relation)
        founder = next((n for n in alike if round(float(vectors[n] @ vectors[index]), 3) >= LEAST_SIMILARITY), index)
        clusters.setdefault(founder, []).append(sample)
    return list(clusters.values())


def variants(clusters: list[list[Sample]], held_out: Collection[int] = ()) -> list[Variant]:
    kept = ([sample for sample in samples if sample.lesson not in held_out] for samples in clusters)
    return [
        Variant(
            relation=samples[0].neighbourhood.relation,
            labels=_commonest([sample.neighbourhood.label for sample in samples]),
            headings=_commonest([sample.neighbourhood.heading for sample in samples])[:3],
            texts=_commonest([sample.neighbourhood.text for sample in samples]),
            corrections=sorted({sample.correction for sample in samples}),
        )
        for samples in kept
        if samples
    ]


def are_labelled(clusters: list[list[Sample]]) -> bool:
    lessons = [{one.lesson for one in samples} for samples in clusters]
    recurring = (
        own
        for own, (first, *_) in zip(lessons, clusters, strict=True)
        if len(own) > 1 and first.neighbourhood.relation != "alone" and first.neighbourhood.label.strip("_0 ")
    )
    return len(set[int]().union(*recurring)) > MOSTLY * len(set[int]().union(*lessons))


def negatives(samples: list[Sample], held_out: Collection[int] = ()) -> list[str]:
    return _commonest([sample.neighbourhood.text for sample in samples if sample.lesson not in held_out])[
        :MOST_NEGATIVES
    ]


def _commonest(texts: list[str]) -> list[str]:
    counts = Counter(text for text in texts if text.strip("_0 …"))
    return sorted(counts, key=lambda text: (-counts[text], text))
