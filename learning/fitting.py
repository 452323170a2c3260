"""Fits linear weights by a softmax over each bag of candidates and "none of them"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from extraction.ranker import MOST_LOG_ODDS

Floats = NDArray[np.float64]


@dataclass
class Bags:
    """Candidates as the rows of a matrix, each in one bag. "None of them" scores 0 in every bag."""

    matrix: Any
    bag: NDArray[np.int64]  # each row's
    right: NDArray[np.bool_]  # of each row; a bag may have several
    none_is_right: NDArray[np.bool_]  # of each bag
    weight: Floats  # of each bag

    @classmethod
    def together(cls, parts: Sequence["Bags"]) -> "Bags":
        from scipy import sparse

        offsets = np.cumsum([0, *(len(part.weight) for part in parts)])
        return cls(
            sparse.vstack([part.matrix for part in parts], format="csr"),
            np.concatenate([part.bag + offset for part, offset in zip(parts, offsets, strict=False)]),
            np.concatenate([part.right for part in parts]),
            np.concatenate([part.none_is_right for part in parts]),
            np.concatenate([part.weight for part in parts]),
        )

    def hardest(self, weights: Floats, count: int) -> "Bags":
        """Return these bags with only the right rows, and the others that score highest."""
        kept = self.right.copy()
        kept[np.argsort(-(self.matrix @ weights), kind="stable")[: count + int(kept.sum())]] = True
        return Bags(self.matrix[kept], self.bag[kept], self.right[kept], self.none_is_right, self.weight)


def fit(bags: Bags, prior: Floats, stiffness: float | Floats, steps: int = 80) -> Floats:
    """Return the weights that make choosing something right likeliest, drawn towards the prior by `stiffness`."""
    from scipy.optimize import minimize

    count, transposed, kind = len(bags.weight), bags.matrix.T, bags.matrix.dtype

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = np.exp(np.clip(bags.matrix @ weights.astype(kind), -MOST_LOG_ODDS, MOST_LOG_ODDS).astype(float))
        every = np.bincount(bags.bag, odds, count) + 1
        right = np.bincount(bags.bag, odds * bags.right, count) + bags.none_is_right + 1e-30
        pull = odds * ((bags.weight / every)[bags.bag] - bags.right * (bags.weight / right)[bags.bag])
        pull[np.abs(pull) < 1e-20] = 0  # denormal numbers are slow
        drift = weights - prior
        value = bags.weight @ (np.log(every) - np.log(right)) + 0.5 * drift @ (stiffness * drift)
        return float(value), transposed @ pull.astype(kind) + stiffness * drift

    return np.asarray(minimize(loss, prior, jac=True, method="L-BFGS-B", options={"maxiter": steps, "ftol": 1e-5}).x)
