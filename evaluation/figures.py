"""Turns counts into the percentages that are reported. A share of nothing is None."""

import math
from typing import Any

from evaluation.scoring import Tally

Z = 1.96  # standard errors in a 95 % interval


def value_figures(tally: Tally) -> dict[str, Any]:
    """Return the figures that count values, items and rows."""
    found, labelled = tally.right + tally.wrong, tally.right + tally.missed
    return {
        "values": labelled,
        "precision": percent(tally.right, found),
        "recall": percent(tally.right, labelled),
        "f1": percent(2 * tally.right, found + labelled),
        "accepted_share": percent(tally.accepted_right, labelled),
        "accepted_precision": percent(tally.accepted_right, tally.accepted_right + tally.accepted_wrong),
        "cell_f1": percent(2 * tally.cells_right, tally.cells_found + tally.cells_labelled),
    }


def document_figures(tally: Tally) -> dict[str, Any]:
    """Return the figures that count documents, and `cell_f1`, each with its confidence interval.

    The cells of one table tend to be right or wrong together, so their interval counts each document as one trial.
    """
    shares = {
        "documents_right": (tally.documents_right, tally.documents, tally.documents),
        "touchless": (tally.touchless, tally.documents, tally.documents),
        "touchless_right": (tally.touchless_right, tally.touchless, tally.touchless),
        "cell_f1": (2 * tally.cells_right, tally.cells_found + tally.cells_labelled, tally.documents_with_cells),
    }
    figures: dict[str, Any] = {"documents": tally.documents}
    for name, (part, whole, trials) in shares.items():
        figures |= {name: percent(part, whole), f"{name}_interval": interval(part / whole, trials) if trials else None}
    return figures


def percent(part: float, whole: float) -> float | None:
    return round(100 * part / whole, 1) if whole else None


def interval(share: float, trials: int) -> tuple[float, float]:
    """Return Wilson's 95 % interval in percent. It stays wide when all of a few trials succeed."""
    centre = share * trials + Z**2 / 2
    spread = Z * math.sqrt(trials * share * (1 - share) + Z**2 / 4)
    low, high = (round(100 * max(0, centre + side) / (trials + Z**2), 1) for side in (-spread, spread))
    return low, high
