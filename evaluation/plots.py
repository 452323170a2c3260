"""Draws the learning curve and the reliability plot, each into an image file."""

from pathlib import Path

from matplotlib.figure import Figure

from evaluation.measuring import Measure

_CURVES = {"f1": "F1", "accepted_share": "accepted and right", "accepted_precision": "precision of accepted"}


def draw_learning_curve(points: list[tuple[int, Measure]], title: str, path: Path) -> None:
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    for key, label in _CURVES.items():
        known = [(size, value) for size, measure in points if (value := measure.figures()[key]) is not None]
        axes.plot([size for size, _ in known], [value for _, value in known], marker="o", label=label)
    axes.set(title=f"{title}: learning curve", xlabel="documents taught", ylabel="percent", ylim=(0, 102))
    axes.grid(alpha=0.3)
    figure.legend(loc="outside lower center", ncols=3)
    figure.savefig(path, dpi=130)


def draw_reliability(measure: Measure, title: str, path: Path) -> None:
    figure = Figure(figsize=(4.8, 4.6), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], linestyle="--", color="grey", label="perfectly calibrated")
    bins = measure.bins()
    axes.plot(
        [said for said, _, _ in bins], [was for _, was, _ in bins], marker="o", label="measured (fields in each band)"
    )
    for said, was, count in bins:
        axes.annotate(str(count), (said, was), xytext=(5, -12), textcoords="offset points", fontsize=8)
    if not bins:
        axes.text(0.5, 0.7, "No confidences yet: teach more documents", ha="center")
    axes.set(
        title=f"{title}: reliability", xlabel="confidence", ylabel="share right", xlim=(-0.03, 1.07), ylim=(-0.07, 1.03)
    )
    figure.legend(loc="outside lower center", ncols=2, fontsize=8)
    figure.savefig(path, dpi=130)
