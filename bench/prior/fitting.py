"""Fits a linear model, and boosted trees on top of it, by a softmax over each field's candidates and "none of them"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import lightgbm
import numpy as np

from bench.prior.examples import WEIGHTS, Example
from bench.prior.guesses import GUESSES
from extraction.prior.trees import Trees
from learning.fitting import Bags, Floats
from learning.fitting import fit as linear_fit

ROUNDS, ROUGH_ROUNDS, LINEAR_STEPS = 160, 15, 50
STIFFNESS, LEAST_SPREAD = (
    500.0,
    0.2,
)  # the linear weights are drawn towards the guesses, in units of their signals' spread
START = -4.0  # every candidate's score before the first tree
HARDEST, OTHERS = 36, 0.05  # of a field's candidates: those that a rough fit likes best, and a share of the rest
SETTINGS = {
    "num_leaves": 20, "learning_rate": 0.16, "min_data_in_leaf": 25, "min_sum_hessian_in_leaf": 0.5, "lambda_l2": 8,
    "feature_fraction": 0.25, "max_bin": 31, "max_delta_step": 2, "force_col_wise": True, "deterministic": True,
    "extra_trees": True, "num_threads": 1, "verbose": -1,
}  # fmt: skip
# By their names' endings, some signals can only speak for a candidate, and some only against it.
FOR = ("fit", "says", "literal", "explained", "name", "gist", "all", "cosine", "agrees", "lead", "nearness")
AGAINST = ("opposed", "behind")
Kept = dict[int, Any]  # by an example's id, a mask of its candidates


def hardest(examples: Sequence[Example], names: list[str]) -> Kept:
    """Return the candidates that are worth fitting on."""
    rough, random = Trees.of(fit(examples[::3], names, {}, ROUGH_ROUNDS)), np.random.default_rng(0)
    kept = {id(one): random.random(len(one.keys)) < OTHERS for one in examples}
    for one in examples:
        kept[id(one)][np.argsort(-rough.score(one.sighted.signals, len(one.keys)))[:HARDEST]] = True
    return kept


def fit(examples: Sequence[Example], names: list[str], kept: Kept, rounds: int = ROUNDS) -> dict[str, Any]:
    """Return the trees, as `Trees.of` takes them."""
    parts = list(_bags(examples, names, kept))
    rows, offsets = np.vstack([part.matrix for part in parts]), np.cumsum([0, *(len(part.weight) for part in parts)])
    bag = np.concatenate([part.bag + offset for part, offset in zip(parts, offsets, strict=False)])
    right, none, weight = (
        np.concatenate([getattr(p, key) for p in parts]) for key in ("right", "none_is_right", "weight")
    )

    linear, start = _linear(Bags(rows, bag, right, none, weight), names, min(rounds, LINEAR_STEPS))
    base = rows @ linear.astype(np.float32) + start

    def objective(scores: Floats, _: object) -> tuple[Floats, Floats]:
        odds = np.exp(np.clip(scores + base, -30, 30))
        chance = odds / (np.bincount(bag, odds) + 1)[bag]
        wanted = odds * right / (np.bincount(bag, odds * right) + none + 1e-30)[bag]
        return (chance - wanted) * weight[bag], np.maximum(chance * (1 - chance), 1e-4) * weight[bag]

    settings = SETTINGS | {"objective": objective, "monotone_constraints": list(map(_direction, names))}
    model = lightgbm.train(settings, lightgbm.Dataset(rows, np.zeros(len(rows)), params=SETTINGS), rounds).dump_model()
    trees = [_plain(tree["tree_structure"]) for tree in model["tree_info"]]
    trees[0]["leaves"] = [round(leaf + start, 3) for leaf in trees[0]["leaves"]]
    return {"signals": dict(zip(names, linear.tolist(), strict=True)), "trees": trees}


def _linear(bags: Bags, names: list[str], steps: int) -> tuple[Floats, float]:
    """The weights and the constant of a linear fit, which is drawn towards the guesses."""
    middle, spread = bags.matrix.mean(axis=0), np.maximum(bags.matrix.std(axis=0), LEAST_SPREAD)
    matrix = np.column_stack([(bags.matrix - middle) / spread, np.ones(len(bags.matrix), np.float32)])
    guesses = np.array([GUESSES.get(name, 0) for name in names]) * spread
    stiffness = np.append(np.full(len(names), STIFFNESS), 0.01)
    fitted = linear_fit(replace(bags, matrix=matrix), np.append(guesses, START), stiffness, steps)
    weights = np.round(fitted[:-1] / spread, 4)
    return weights, float(fitted[-1] - weights @ middle)


def _direction(name: str) -> int:
    if name.startswith(("own ", "wants ", "is ", "could ", "block's")) and "nearness" not in name:
        return 0
    return name.endswith(FOR) - name.endswith(AGAINST)


def _bags(examples: Sequence[Example], names: list[str], kept: Kept) -> Iterator[Bags]:
    """A value that is no candidate teaches nothing. In a list, each value is a bag of its mentions."""
    for one in examples:
        right = np.array([key in one.true for key in one.keys], bool)
        if one.keys and (right.any() or not one.true):
            mask, zero = kept.get(id(one), True) | right, np.zeros(len(right), np.float32)
            rows = np.array([one.sighted.signals.get(name, zero) for name in names], np.float32).T[mask]
            bag = np.unique(np.array(one.keys)[mask], return_inverse=True)[1] * one.spec.is_list
            is_empty = np.bincount(bag, right[mask]) == 0
            yield Bags(rows, bag, right[mask], is_empty, np.full(len(is_empty), WEIGHTS[one.set]))


def _plain(root: dict[str, Any]) -> dict[str, Any]:
    splits, leaves = list[list[float]](), list[float]()

    def add(node: dict[str, Any]) -> int:
        if "leaf_value" in node:
            leaves.append(round(node["leaf_value"], 3))
            return -len(leaves)
        number, threshold = len(splits), round(node["threshold"], 4)
        splits.append([node["split_feature"], threshold])
        splits[number] += [add(node["left_child"]), add(node["right_child"])]
        return number

    add(root)
    return {"splits": splits, "leaves": leaves}
