"""Fits the two priors of layout memory and acceptance, and writes them into extraction/ as plain data.

Usage: python -m bench.calibration DATA

`layouts/places.json` weighs how like a remembered spot a candidate's place is. `witnesses.json` weighs the witnesses
of a reading. Both are fitted on the training parts of the taught sets and on generated senders, and hold one number
for each signal. Each set is also scored by a fit that left it out.
"""

import json
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path

import numpy as np
from scipy import sparse

from bench import senders
from bench.common import scratch, show
from bench.pupils import Pupil, generated, generated_template
from evaluation.labelled import read_labelled
from extraction.layouts.places import place_weights
from extraction.layouts.recall import recall
from extraction.proposers.layout import Sought
from extraction.version import FieldModel, Learned, Slot
from extraction.witnesses import confidence_of, prior_weights
from learning.calibration import Prediction
from learning.fitting import Bags, fit
from learning.learner import learn
from learning.lessons import Lesson
from learning.remembering import remember
from pipeline.catalogue import read_template
from pipeline.services import Services
from records.types import value_key

ENGINE = Path(__file__).parents[1] / "extraction"
SETS = {"ad-buy": (5, 15, 50), "receipts": (8, 32), "nda": (10, 50)}  # and the numbers of examples to learn from
FORMS, SENDERS, EXAMPLES = ("text", "pdf", "html"), 8, 3
FIRST_SENDER = 500  # apart from those that other benchmarks are scored on
# Where the data says little about a signal, its weight stays near what common sense says.
PLACE_GUESSES = {
    "bias": -3, "label": 0.7, "label lost": -1.5, "left": 0.8, "left lost": -0.5, "longer label": -2,
    "only such label": 3, "only such left": 2.5, "next": 0.8, "next lost": -0.6, "then": 0.7, "then lost": -0.3,
    "above": 1.5, "above lost": -0.5, "whole above": 1.5, "around": 0.5, "around lost": -0.15, "across": 0.5, "down": 0.5,
    "in a table": -1, "any words": 0, "other form": -1, "other opening": -1.5, "other closing": -2, "other lines": -0.5,
    "other block's end": -1, "broken": -2.5, "other path": -1.5, "only such heading": 2.5, "moved with its label": 0.2,
    "now a summand": -3,
}  # fmt: skip
WITNESS_GUESSES = {
    "bias": 0, "list": 0, "words": 0, "scanned words": -0.5, "faint": -0.7, "check": 2, "stated": 0.7, "declared": 2.5,
    "second mention": 0.3, "altered": -1,
    "unplaced": 0, "absent": 0, "ranker": 1.2, "seasoned ranker": 2, "label": 0.5, "layout": 0.5, "lost place": -0.5,
    "known": 0, "known: ranker": 1.5, "known: ranker's rival": -2, "known: ranker's other cut": -1, "known: place": 3,
    "known: rival place": -2, "known: other cut's place": -4, "known: weak place, and a rival": -4,
    "known: voices": 1, "known: one voice": 0, "known: dissent": -2, "known: retyped": -2, "known: likeness": 0,
    "known absence": 4.2, "known absence: rival": -1, "known absence: dissent": -4,
}  # fmt: skip
SPOTS_OF_A_SET = 150
# In a fixed form every signal agrees, so the fit cannot tell that it is the label which holds when lines come and go.
FIRM_PLACES = (
    "only such heading",
    "moved with its label",
    "label",
    "label lost",
    "only such label",
    "whole above",
    "then",
    "then lost",
    "around lost",
    "down",
)
PLACE_STIFFNESS, STIFFNESS, THRESHOLD = 8.0, 1.0, 0.97
# Held-out documents have one voice fewer than real ones, and the labels' own slips look like errors with many voices.
# Few predictions come from a ranker with very few examples, which is where its own chance says least.
# A held-out twin is often the only one of its kind, so it shows wrong absences that the real version would not.
FIRM, FIRM_STIFFNESS = ("known: voices", "known: dissent", "ranker", "known absence", "known absence: rival"), 40.0
Sets = Mapping[str, tuple[list[Lesson], Sequence[int]]]


def place_bags(services: Services, lessons: Sequence[Lesson]) -> Iterator[Bags]:
    """Yield a bag for each remembered spot and each other document of its layout: the candidates that it may mean."""
    template = lessons[0].search.template
    models = {name: FieldModel(type="", slots={"": Slot(weights={})}) for name in template.fields}
    learned = Learned(fields=models, memories=remember(lessons, [], template.name, services.patterns))
    for lesson in lessons:
        recalled = recall(lesson.tokens, template.name, learned, services.patterns, [lesson.sha256])
        requests = lesson.search.propose(lesson.truths, learned, recalled, None) if not recalled.may_be_twin else {}
        for name, [request, *_] in requests.items():
            values = lesson.located.get((name, ""), [])
            if (sought := Sought.of(request)) and all(found for _, found in values):
                true = {value_key(request.spec, one.value) for _, found in values for one in found}
                is_right = np.array([value_key(request.spec, one.value) in true for one in sought.candidates], bool)
                spots = [spot for memory in sought.memories for spot in memory.spots_of([name])]
                for at, signals in sought.places.compare(spots, sought.usual):
                    matrix = np.array([signals.get(signal, np.zeros(len(at))) for signal in PLACE_GUESSES], float).T
                    # The right value in quite another place is not what this spot means.
                    right = is_right[at] & (matrix @ np.array(list(PLACE_GUESSES.values())) > -1)
                    none, weight = np.array([not right.any()]), np.array([1 / len(sought.memories)])
                    yield Bags(sparse.csr_matrix(matrix), np.zeros(len(at), np.int64), right, none, weight)


def fit_places(services: Services, sets: Sets) -> None:
    parts = [Bags.together(list(place_bags(services, lessons))) for lessons, _ in sets.values()]
    for part in parts:  # fixed forms with many mentions must not drown out text that flows
        part.weight *= min(1, SPOTS_OF_A_SET / part.weight.sum())
    bags = Bags.together(parts)
    stiffness = np.array([PLACE_STIFFNESS * (10 if name in FIRM_PLACES else 1) for name in PLACE_GUESSES])
    weights = fit(bags, np.array(list(PLACE_GUESSES.values()), float), stiffness, 300)
    write("layouts/places.json", dict(zip(PLACE_GUESSES, weights, strict=True)))
    show("places", f"fitted on {len(bags.weight)} spots")
    place_weights.cache_clear()


def witness_weights(predictions: Sequence[Prediction]) -> dict[str, float]:
    matrix = np.array([[one.witnesses.get(name, 0) for name in WITNESS_GUESSES] for one in predictions], float)
    right = np.array([one.is_right for one in predictions])
    bags = Bags(matrix, np.arange(len(right)), right, ~right, np.ones(len(right)))
    stiffness = np.array([FIRM_STIFFNESS if name in FIRM else STIFFNESS for name in WITNESS_GUESSES])
    weights = fit(bags, np.array(list(WITNESS_GUESSES.values()), float), stiffness, 300)
    return dict(zip(WITNESS_GUESSES, weights, strict=True))


def held_out(services: Services, lessons: list[Lesson], sizes: Sequence[int]) -> list[Prediction]:
    template = lessons[0].search.template
    return [one for size in sizes for one in learn(services, template, lessons[:size], Learned()).predictions]


def fit_witnesses(by_set: Mapping[str, list[Prediction]]) -> None:
    for name, own in by_set.items():
        weights = witness_weights([one for other, found in by_set.items() if other != name for one in found])
        accepted = [one.is_right for one in own if confidence_of(weights, one.witnesses) >= THRESHOLD]
        show(f"{name}, left out", f"{len(accepted)} of {len(own)} accepted, {sum(accepted)} of them right")
    write("witnesses.json", witness_weights([one for found in by_set.values() for one in found]))
    prior_weights.cache_clear()


def write(file: str, weights: Mapping[str, float]) -> None:
    rounded = {name: round(float(weight), 2) for name, weight in weights.items()}
    (ENGINE / file).write_text(json.dumps(rounded, indent=1) + "\n")


def reviewed_sets(services: Services, data: Path) -> Sets:
    sets = {}
    for name, sizes in SETS.items():
        template = read_template(data / name / "template.yaml")
        labelled = read_labelled(data / name / "train.jsonl", template)[0]
        sets[name] = Pupil(services, template).lessons(labelled), sizes
    for n, (kind, form) in enumerate(zip(senders.kinds(), FORMS, strict=True)):
        who = range(FIRST_SENDER + n * SENDERS, FIRST_SENDER + (n + 1) * SENDERS)
        with tempfile.TemporaryDirectory() as folder:
            labelled = generated(Path(folder), kind, product(who, range(EXAMPLES)), form)
            sets[kind] = Pupil(services, generated_template(kind)).lessons(labelled), [len(labelled)]
    return sets


def main(data: Path) -> None:
    with scratch() as services:
        sets = reviewed_sets(services, data)
        fit_places(services, sets)
        fit_witnesses({name: held_out(services, lessons, sizes) for name, (lessons, sizes) in sets.items()})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
