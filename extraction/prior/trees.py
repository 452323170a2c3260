"""A linear model and the boosted trees that correct it, as plain data, and their sum over rows of signals."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Trees:
    """Each array but the first has a row for each tree. A negative child `n` is the leaf `-n - 1`."""

    names: list[str]  # of the signals
    weights: NDArray[np.float32]  # of the linear model, one for each signal
    signal: NDArray[np.intp]
    threshold: NDArray[np.float32]
    children: NDArray[np.intp]  # where the signal is at most the threshold, and where it is above
    leaves: NDArray[np.float32]

    @classmethod
    def of(cls, stored: Mapping[str, Any]) -> "Trees":
        """Load `{"signals": {name: weight}, "trees": [{"splits": [[signal, threshold, low, high]], "leaves": [score]}]}`."""
        trees, size = stored["trees"], max(len(tree["leaves"]) for tree in stored["trees"])
        splits = np.array([tree["splits"] + [[0, 0, -1, -1]] * (size - len(tree["splits"])) for tree in trees])
        leaves = np.array([tree["leaves"] + [0] * (size - len(tree["leaves"])) for tree in trees], np.float32)
        whole = splits.astype(np.intp)
        names, weights = list(stored["signals"]), np.array(list(stored["signals"].values()), np.float32)
        return cls(names, weights, whole[..., 0], splits[..., 1].astype(np.float32), whole[..., 2:], leaves)

    def score(self, signals: Mapping[str, NDArray[np.float32]], count: int) -> NDArray[np.float32]:
        """Return the sum of the trees for each of `count` rows. A signal that is left out is 0."""
        zero, (trees, size) = np.zeros(count, np.float32), self.leaves.shape
        values = np.array([signals.get(name, zero) for name in self.names], np.float32).ravel()
        signal, threshold, children = self.signal.ravel() * count, self.threshold.ravel(), self.children.ravel()
        base, row = np.repeat(np.arange(trees) * size, count), np.tile(np.arange(count), trees)
        node, total = base, (self.weights @ values.reshape(len(self.names), count)).astype(float)
        while len(node):
            child = children[2 * node + (values[signal[node] + row] > threshold[node])]
            is_leaf = child < 0
            total += np.bincount(row[is_leaf], self.leaves.ravel()[(base - child - 1)[is_leaf]], count)
            node, base, row = (base + child)[~is_leaf], base[~is_leaf], row[~is_leaf]
        return total.astype(np.float32)
