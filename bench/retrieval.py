"""What retrieval adds: F1 with and without it, after teaching successive groups of training documents.

Usage: python -m bench.retrieval FOLDER, where FOLDER holds template.yaml, train.jsonl and dev.jsonl.
"""

import sys
from pathlib import Path
from statistics import mean

from bench.common import scratch
from evaluation import measuring
from evaluation.labelled import read_labelled
from extraction.version import Learned, Version
from fieldlore.wiring import default_jobs
from learning import learner, lessons, teaching
from pipeline.services import Services
from records.corrections import Author

GROUPS = 5


def main(folder: Path, services: Services) -> None:
    pinned = services.catalogue.resolve(str(folder / "template.yaml"))
    template, jobs = pinned.version.template, default_jobs()
    train, dev = (read_labelled(folder / name, template)[0] for name in ("train.jsonl", "dev.jsonl"))
    order = [taught.document for taught in teaching.teach(services, pinned, train, Author(name="bench"), jobs)]
    every = lessons.gather(services, template, lessons.standing_on(services, template.name))
    cases = list(measuring.load_cases(services, template, dev, jobs))

    def scores(ids: list[str]) -> list[float]:
        taught = [lesson for lesson in every if lesson.submission.sha256 in ids]
        version = Version(template=template, learned=learner.learn(services, template, taught, Learned()).learned)
        measures = (measuring.measure(services, version, cases, without) for without in ([], ["retrieval"]))
        return [measure[measuring.ALL].figures()["f1"] or 0 for measure in measures]

    for size in (0, 2, 10, len(order)):
        groups = [order[n * size : (n + 1) * size] for n in range(min(GROUPS, len(order) // size))] if size else [[]]
        on, off = (mean(column) for column in zip(*map(scores, groups), strict=True))
        print(f"{size:3} examples, mean of {len(groups)}: F1 {on:.1f}, without retrieval {off:.1f}", flush=True)


if __name__ == "__main__":
    with scratch() as opened:
        main(Path(sys.argv[1]), opened)
