"""Fits the shipped prior and writes it to extraction/prior/prior.json. Usage: python -m bench.prior DATA

It is fitted on the open specimens, on generated senders, on the open part of `day-one` and on the training parts of
four other sets. Each is scored by trees that saw no document of its kind, and the sealed specimens by the final trees.
"""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from bench.common import scratch, show
from bench.prior import fitting, scoring
from bench.prior.examples import FOLDS, WEIGHTS, Example, examples_of
from extraction.prior.trees import Trees

TARGET = Path(__file__).parents[2] / "extraction" / "prior" / "prior.json"


def fit_and_score(sets: Mapping[str, Sequence[list[Example]]]) -> list[scoring.Outcome]:
    """Write the prior and print its figures. Return the outcomes of the documents that were left out in turn."""
    documents = [fields for name, own in sets.items() if WEIGHTS[name] for fields in own]
    examples = [one for fields in documents for one in fields]
    names = sorted({name for one in examples for name in one.sighted.signals})
    kept, left_out = fitting.hardest(examples, names), list[scoring.Outcome]()
    for fold in range(FOLDS):
        trees = Trees.of(fitting.fit([one for one in examples if one.fold != fold], names, kept))
        left_out += [one for fields in documents if fields[0].fold == fold for one in scoring.outcomes(trees, fields)]
    weights, final = scoring.calibrate(left_out), fitting.fit(examples, names, kept)
    TARGET.write_text(
        json.dumps(final | {"confidence": weights}, separators=(",", ":")).replace('{"splits', '\n{"splits') + "\n"
    )
    for name, own in sets.items():
        sealed = [] if WEIGHTS[name] else [one for fields in own for one in scoring.outcomes(Trees.of(final), fields)]
        show(name, scoring.figures(sealed or [one for one in left_out if one.example.set == name], weights))
    return left_out


if __name__ == "__main__":
    with scratch() as services:
        fit_and_score({name: examples_of(services, name, Path(sys.argv[1])) for name in WEIGHTS})
