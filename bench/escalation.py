"""Stream a labelled set through an untaught template, with corrections and adoption along the way.

A field needs escalation when patterns leave it unsure: it would go to a model, or else to a person. No model is
called. The labels stand in for a reviewer, who corrects the records that go to review, and only those.

Usage: python -m bench.escalation FOLDER PLOT.png, where FOLDER holds template.yaml, train.jsonl and dev.jsonl.
"""

import sys
from pathlib import Path

from matplotlib.figure import Figure

from bench.common import scratch
from evaluation import measuring
from evaluation.labelled import read_labelled
from evaluation.scoring import Tally
from fieldlore.wiring import default_jobs
from learning import teaching, versions
from pipeline.services import Services
from records.corrections import Author

BATCH = 17


def main(folder: Path, plot: Path, services: Services) -> None:
    template, jobs = services.catalogue.resolve(str(folder / "template.yaml")).version.template, default_jobs()
    stream = [one for name in ("train.jsonl", "dev.jsonl") for one in read_labelled(folder / name, template)[0]]
    points, total = [], Tally()
    for start in range(0, len(stream), BATCH):
        live, batch, tally, fields, to_review = (
            services.catalogue.pin(template.name),
            stream[start : start + BATCH],
            Tally(),
            0,
            [],
        )
        for one, case in zip(batch, measuring.load_cases(services, template, batch, jobs), strict=True):
            own = measuring.measure(services, live.version, [case])[measuring.ALL].tally
            tally, fields = tally + own, fields + len(case.truths)
            to_review += [one] if own.to_review else []
        total += tally
        points.append((start + len(batch), 100 * tally.to_review / fields))
        accepted = f"{tally.accepted_right} of {tally.accepted_right + tally.accepted_wrong} accepted values right"
        print(
            f"to document {points[-1][0]:3}, version {live.version.number}: {points[-1][1]:3.0f} % escalated, {accepted}",
            flush=True,
        )
        if start + BATCH < len(stream):
            list(teaching.teach(services, live, to_review, Author(name="bench"), jobs))
            if (report := versions.propose(services, live)).qualified:
                versions.adopt(services, template.name, report.version)
    print(f"accepted values right: {100 * total.accepted_right / (total.accepted_right + total.accepted_wrong):.1f} %")
    figure = Figure(figsize=(6, 3.4), layout="constrained")
    axes = figure.subplots()
    axes.plot(*zip(*points, strict=True), marker="o")
    axes.set(
        title=f"{template.name}: fields that need escalation",
        xlabel="documents so far",
        ylabel=f"percent, in the last {BATCH}",
        ylim=(0, 100),
    )
    axes.grid(alpha=0.3)
    figure.savefig(plot, dpi=110)


if __name__ == "__main__":
    with scratch() as opened:
        main(Path(sys.argv[1]), Path(sys.argv[2]), opened)
