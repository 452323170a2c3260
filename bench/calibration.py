"""Fits the prior weights of acceptance's witnesses, and writes them to extraction/witnesses.json.

Usage: python -m bench.calibration DATA

It learns from the training parts of the taught sets and from generated senders, at several sizes, and pools all their
held-out predictions. Only one number for each witness is kept. Each set is also scored by a fit that left it out.
"""

import json
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from bench import senders
from bench.common import scratch, show
from evaluation.labelled import read_labelled
from extraction.version import Learned
from extraction.witnesses import confidence_of
from learning import learner, lessons, teaching
from learning.calibration import Prediction
from learning.fitting import Bags, fit
from records.corrections import Author

TARGET = Path(__file__).parents[1] / "extraction" / "witnesses.json"
SETS = {"ad-buy": (5, 15, 50), "receipts": (8, 32), "nda": (10, 50)}
SENDERS, EXAMPLES = range(500, 512), 3  # apart from those that other benchmarks are scored on
# Where the data says little about a witness, its weight stays near what common sense says.
GUESSES = {
    "bias": 0, "absent": 0, "list": 0, "words": 0, "scanned words": -1, "check": 2, "stated": 1, "second mention": 0.3,
    "ranker": 1.2, "seasoned ranker": 2, "label": 0.5, "layout": 0.5,
    "known": 0, "known: ranker": 1.5, "known: ranker's rival": -2, "known: place": 3, "known: rival place": -2, "known: voices": 1,
    "known: dissent": -2, "known: retyped": -2, "known: likeness": 0,
}  # fmt: skip
STIFFNESS, THRESHOLD = 1.0, 0.97
# Held-out documents have one voice fewer than real ones, and the labels' own slips look like errors with many voices.
# Few predictions come from a ranker with very few examples, which is where its own chance says least.
FIRM, FIRM_STIFFNESS = ("known: voices", "known: dissent", "ranker"), 40.0


def predictions_in(folder: Path, sizes: Sequence[int]) -> Iterator[Prediction]:
    with scratch() as services:
        pinned = services.catalogue.resolve(str(folder / "template.yaml"))
        template = pinned.version.template
        list(
            teaching.teach(
                services, pinned, read_labelled(folder / "train.jsonl", template)[0], Author(name="bench"), 2
            )
        )
        every = lessons.gather(services, template, lessons.standing_on(services, template.name))
        for size in sizes:
            yield from learner.learn(services, template, every[:size], Learned()).predictions


def generated(kind: str, folder: Path) -> Path:
    (folder / "template.yaml").write_text(senders.template_for(kind))
    with (folder / "train.jsonl").open("w") as labelled:
        for name, data, labels in (senders.document(kind, sender, n) for sender in SENDERS for n in range(EXAMPLES)):
            (folder / name).write_bytes(data)
            print(json.dumps({"file": name, "fields": labels}), file=labelled)
    return folder


def fitted(predictions: Sequence[Prediction]) -> dict[str, float]:
    matrix = np.array([[one.witnesses.get(name, 0) for name in GUESSES] for one in predictions], float)
    right = np.array([one.is_right for one in predictions])
    bags = Bags(matrix, np.arange(len(right)), right, ~right, np.ones(len(right)))
    stiffness = np.array([FIRM_STIFFNESS if name in FIRM else STIFFNESS for name in GUESSES])
    weights = fit(bags, np.array(list(GUESSES.values()), float), stiffness, 300)
    return {name: round(float(weight), 2) for name, weight in zip(GUESSES, weights, strict=True)}


def write(by_set: Mapping[str, list[Prediction]]) -> None:
    for name, own in by_set.items():
        weights = fitted([one for other, found in by_set.items() if other != name for one in found])
        accepted = [one.is_right for one in own if confidence_of(weights, one.witnesses) >= THRESHOLD]
        show(f"{name}, left out", f"{len(accepted)} of {len(own)} accepted, {sum(accepted)} of them right")
    TARGET.write_text(json.dumps(fitted([one for found in by_set.values() for one in found]), indent=1) + "\n")


def main(data: Path) -> None:
    by_set = {name: list(predictions_in(data / name, sizes)) for name, sizes in SETS.items()}
    for kind in senders.kinds():
        with tempfile.TemporaryDirectory() as folder:
            by_set[kind] = list(predictions_in(generated(kind, Path(folder)), [len(SENDERS) * EXAMPLES]))
    write(by_set)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
