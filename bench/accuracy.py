"""Every accuracy figure, with no model. Usage: python -m bench.accuracy DATA"""

import json
import sys
import time
from pathlib import Path
from typing import Any

from agents.asking.orchestrator import answer_question
from bench.common import scratch, show, teach
from documents.folding import squash
from embeddings.view import View
from fieldlore.wiring import default_jobs
from learning import evaluation
from learning.labelled import read_labelled
from pipeline import embedded, files, stages
from pipeline.services import Services

TAUGHT = (("ad-buy", 10), ("ad-buy", 50), ("receipts", 32), ("nda", 50))


def figures(services: Services, name: str, labels: Path) -> str:
    version = services.catalogue.pin(name).version
    labelled = read_labelled(labels, version.template)[0]
    cases = list(evaluation.load_cases(services, version.template, labelled, default_jobs()))
    found = evaluation.measure(services, version, [case for case in cases if not case.was_taught(version)])
    return "  ".join(f"{key} {value}" for key, value in found[evaluation.ALL].figures().items() if value is not None)


def lines_of(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line.strip()]


def heritage(services: Services, folder: Path) -> str:
    """An institution may come under any name that its passage gives it. Optional ones are not scored."""
    right = found = wanted = barred = barred_found = 0
    for row in lines_of(folder / "labels.jsonl"):
        submission = files.from_file(services, folder / row["file"], template="heritage", hints=row.get("hints"))
        truths, (optional, never) = (
            list(row["fields"]["institutions"]),
            (set(map(squash, row.get(k, []))) for k in ("optional", "not")),
        )
        wanted, barred = wanted + len(truths), barred + len(never)
        for one in next(embedded.run(services, [submission], 1)).values["institutions"] or []:
            for truth in truths:
                names = map(squash, [truth["name"], *row.get("details", {}).get(truth["name"], {}).get("aka", [])])
                if squash(one["name"]) in names and all(one[key] == truth[key] for key in truth.keys() - {"name"}):
                    truths.remove(truth)
                    right, found = right + 1, found + 1
                    break
            else:
                found, barred_found = (
                    found + (squash(one["name"]) not in optional),
                    barred_found + (squash(one["name"]) in never),
                )
    return f"precision {100 * right / found:.1f}  recall {100 * right / wanted:.1f}  barred names {barred_found} of {barred}"


def questions(services: Services, folder: Path) -> str:
    """An answer is right when it holds one labelled answer and at most 25 characters more."""
    right = found = wanted = 0
    for row in lines_of(next(folder.glob("*.jsonl"))):
        view = View(stages.read_document(services, files.from_file(services, folder / row["file"])), None)
        truths = sorted(row["answers"], key=len, reverse=True)
        wanted += len(truths)
        for answer in answer_question(view, row["question"], services.patterns, None, None).answers:
            hit = next(
                (t for t in truths if squash(t) in squash(answer.text) and len(answer.text) <= len(t) + 25), None
            )
            found, right, truths = found + 1, right + bool(hit), [truth for truth in truths if truth is not hit]
    return f"precision {100 * right / found:.1f}  recall {100 * right / wanted:.1f}"


def main(data: Path) -> None:
    with scratch() as services:
        show("brf, untaught", figures(services, "brf", data / "brf" / "labels.jsonl"))
        show("heritage, untaught", heritage(services, data / "heritage"))
        show("questions", questions(services, data / "questions"))
    for name, examples in TAUGHT:
        with scratch() as services:
            started = time.monotonic()
            template = teach(services, data / name, examples)
            seconds = time.monotonic() - started
            show(
                f"{name} from {examples}",
                f"{figures(services, template, data / name / 'dev.jsonl')}  taught in {seconds:.0f} s",
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
