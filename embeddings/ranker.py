"""A linear ranker: a softmax over a bag of candidates and "none of them", trained on every span that may be right."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


@dataclass
class Bags:
    """Rows of `matrix` are candidates. "None of them" scores 0 in every bag."""

    matrix: Any
    bag: NDArray[np.int64]  # each row's bag
    right: NDArray[np.bool_]  # each row
    none_is_right: NDArray[np.bool_]  # each bag
    weight: Floats  # each bag

    @classmethod
    def of_document(
        cls, matrix: Any, keys: Sequence[str] | None, right: Sequence[bool], absent: bool, weight: float
    ) -> "Bags":
        """One bag where one value is wanted. For a list, `keys` gives each value a bag of its mentions."""
        flags = np.array(right, bool)
        if keys is None:
            return cls(matrix, np.zeros(len(flags), np.int64), flags, np.array([absent]), np.array([weight]))
        bag = np.unique(keys, return_inverse=True)[1].astype(np.int64)
        empty = np.bincount(bag, flags) == 0
        return cls(matrix, bag, flags, empty, np.full(len(empty), weight))

    @classmethod
    def together(cls, parts: Sequence["Bags"]) -> "Bags":
        from scipy import sparse

        offsets = np.cumsum([0, *(len(part.weight) for part in parts)])
        return cls(
            sparse.vstack([sparse.csr_matrix(part.matrix) for part in parts], format="csr"),
            np.concatenate([part.bag + offset for part, offset in zip(parts, offsets, strict=False)]),
            np.concatenate([part.right for part in parts]),
            np.concatenate([part.none_is_right for part in parts]),
            np.concatenate([part.weight for part in parts]),
        )


def fit(bags: Bags, prior: Floats, stiffness: float | Floats, steps: int = 80) -> Floats:
    """Maximise the chance of choosing something right, with weights drawn towards the prior."""
    from scipy.optimize import minimize

    count, transposed, kind = len(bags.weight), bags.matrix.T, bags.matrix.dtype

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = np.exp(np.clip(bags.matrix @ weights.astype(kind), -60, 60).astype(float))
        every = np.bincount(bags.bag, odds, count) + 1
        right = np.bincount(bags.bag, odds * bags.right, count) + bags.none_is_right + 1e-30
        pull = odds * ((bags.weight / every)[bags.bag] - bags.right * (bags.weight / right)[bags.bag])
        pull[np.abs(pull) < 1e-20] = 0  # denormal numbers are slow
        drift = weights - prior
        value = bags.weight @ (np.log(every) - np.log(right)) + 0.5 * drift @ (stiffness * drift)
        return float(value), transposed @ pull.astype(kind) + stiffness * drift

    result = minimize(loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": steps, "ftol": 1e-5})
    return np.asarray(result.x)


def score(weights: Mapping[str, float], features: Iterable[str]) -> float:
    return sum(filter(None, map(weights.get, features)))


def chances(scores: Sequence[float], keys: Sequence[str], exclusive: bool) -> dict[str, float]:
    """Each value's probability, summed over its mentions. Values compete only where the field takes one."""
    odds: dict[str, float] = {}
    for value, key in zip(scores, keys, strict=True):
        odds[key] = odds.get(key, 0.0) + math.exp(max(-60, min(60, value)))
    total = sum(odds.values()) + 1
    return {key: round(own / (total if exclusive else own + 1), 6) for key, own in odds.items()}
