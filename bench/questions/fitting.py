"""Fits the weights that rank a document's series, starting from those in `start.json`."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

import extraction.lists
from bench.common import show
from bench.questions.labels import Asked, compare
from embeddings.encoder import Encoder
from extraction.lists.question import understand
from extraction.lists.ranking import Lists, Ranked

PULL = 0.4  # towards the starting weights
SHARPNESS = 4  # the power of a series' F1 that it counts as being right
FOLDS = 5  # of documents
START: dict[str, float] = json.loads(Path(__file__).with_name("start.json").read_bytes())
Numbers = NDArray[np.float64]


class Choice(NamedTuple):
    """One question's series: a row of signals and an F1 for each."""

    file: str
    signals: Numbers
    scores: Numbers


def choice_of(asked: Asked, ranked: list[Ranked]) -> Choice:
    def score(one: Ranked) -> float:
        given = [asked.view.text[slice(*item)] for item in (one.series.items if one.series else [])]
        right = len(asked.true) - len(compare(asked.true, given)[1])
        return 2 * right / (len(given) + len(asked.true)) if given or asked.true else 1.0

    rows = [[one.signals.get(name, 0.0) for name in START] for one in ranked]
    return Choice(asked.file, np.array(rows), np.array(list(map(score, ranked))))


def fitted(choices: list[Choice]) -> Numbers:
    """Return the weights under which a right series is likeliest."""
    start = np.array(list(START.values()), float)

    def loss(weights: Numbers) -> tuple[float, Numbers]:
        total, slope = PULL * np.sum((weights - start) ** 2), 2 * PULL * (weights - start)
        for _, signals, scores in choices:
            chances = softmax(signals @ weights)
            right = chances * (scores**SHARPNESS + 0.01)  # some questions are past any weights, and must not bend them
            total, slope = total - np.log(right.sum()), slope + (chances - right / right.sum()) @ signals
        return float(total), slope

    return np.asarray(minimize(loss, start, jac=True, method="L-BFGS-B").x)


def held_out(choices: list[Choice]) -> float:
    """Return the mean F1 of the best series, each question's by weights that were fitted without its document."""
    files, scores = sorted({one.file for one in choices}), []
    for left_out in (set(files[fold::FOLDS]) for fold in range(FOLDS)):
        weights = fitted([one for one in choices if one.file not in left_out])
        scores += [one.scores[np.argmax(one.signals @ weights)] for one in choices if one.file in left_out]
    return float(np.mean(scores))


def fit(questions: list[Asked], encoder: Encoder) -> None:
    lists_of = cache(lambda view: Lists(view, encoder))
    choices = [
        choice_of(one, (lists := lists_of(one.view)).rank(understand(one.question, lists.passages.wording)))
        for one in questions
    ]
    weights = {name: round(float(weight), 2) for name, weight in zip(START, fitted(choices), strict=True)}
    Path(extraction.lists.__file__).with_name("weights.json").write_text(json.dumps(weights, indent=1) + "\n")
    show(f"{len(choices)} questions", f"mean F1 with their documents left out {100 * held_out(choices):.1f}")
