"""Drafts templates from a few labelled samples, and counts which of the labelled fields they have.

A drafted field is a labelled one where it reads that field's value in at least half of the samples that state it, and a
drafted table where half of the labelled cells are among its own. Every other drafted field counts as spare, though a
person may keep some of those. `unseen` gives the share of the labelled values that those fields read in the other documents.
"""

import argparse
import json
import random
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from bench import senders
from bench.common import scratch, show
from documents.folding import squash
from extraction.version import Version
from extraction.view import View
from learning.drafting import Drafter
from pipeline import files, stages
from pipeline.services import Services
from records.submission import Submission
from records.templates.loading import load_template
from records.templates.spec import FieldSpec, Template
from records.types import value_key

Sample = tuple[View, dict[str, Any]]
MOST_DOCUMENTS = 15


def of_a_set(services: Services, folder: Path) -> tuple[Template, list[Sample]]:
    template = load_template((folder / "template.yaml").read_bytes(), "template.yaml")
    rows = list(map(json.loads, (folder / "train.jsonl").read_text("utf-8").splitlines()))[:MOST_DOCUMENTS]
    read = (stages.read_document(services, files.from_file(services, folder / row["file"])) for row in rows)
    return template, [
        (View(document, template.locale), row["fields"]) for document, row in zip(read, rows, strict=True)
    ]


def of_senders(services: Services, kind: str, count: int) -> tuple[Template, list[Sample]]:
    template, samples = load_template(senders.template_for(kind).encode(), kind), []
    for number in range(10):
        name, data, labels = senders.document(kind, number % count, number, list(senders.FORMS)[number % count % 3])
        samples.append(
            (View(stages.read_document(services, files.from_bytes(services, data, name)), template.locale), labels)
        )
    return template, samples


def is_right(view: View, spec: FieldSpec, true: Any, read: Any) -> bool:
    if spec.columns:
        cells = [cell for row in read for cell in row.values()] if isinstance(read, list) else []
        hits = [
            any(is_right(view, spec.columns[name], cell, own) for own in cells)
            for row in true
            for name, cell in row.items()
            if cell is not None
        ]
        return 2 * sum(hits) >= len(hits) > 0
    if read is None or isinstance(read, list):
        return False
    meant = {value_key(spec, value) for value in spec.kind.read_typed(spec, true, view.conventions)}
    return squash(str(true)) == squash(str(read)) or any(
        value_key(spec, value) in meant for value in spec.kind.read_typed(spec, read, view.conventions)
    )


def trial(
    services: Services, labelled: Template, samples: list[Sample], others: list[Sample]
) -> tuple[str, dict[str, Any]]:
    """Return a draft's YAML and its figures."""
    source = (
        Drafter(services, "draft", labelled.locale, {str(n): view for n, (view, _) in enumerate(samples)}, {})
        .draft()
        .source
    )
    version = Version(template=load_template(source.encode(), "draft")) if source else None
    submission = Submission(document_id="sample", name="sample", sha256="")
    read = [
        stages.try_out(services, view, version, submission).values if version else {} for view, _ in (*samples, *others)
    ]

    def hits(name: str, drafted: str, own: list[Sample], values: list[dict[str, Any]]) -> Iterator[bool]:
        for (view, labels), got in zip(own, values, strict=False):
            if labels.get(name) not in (None, []):
                yield is_right(view, labelled.fields[name], labels[name], got.get(drafted))

    shares = [
        (fmean(own), name, drafted)
        for name in labelled.fields
        for drafted in read[0]
        if (own := list(hits(name, drafted, samples, read)))
    ]
    matched: dict[str, str] = {}
    for share, name, drafted in sorted(shares, reverse=True):
        if share >= 0.5 and name not in matched and drafted not in matched.values():
            matched[name] = drafted
    plain = [name for name, spec in labelled.fields.items() if not spec.columns]
    unseen = [hit for name in plain for hit in hits(name, matched.get(name, ""), others, read[len(samples) :])]
    figures = {
        "fields": sum(name in matched for name in plain),
        "of": len(plain),
        "tables": len(matched.keys() - set(plain)),
    }
    return f"{source}# {matched}\n", figures | {
        "spare": len(read[0]) - len(matched),
        "unseen": round(100 * fmean(unseen or [0])),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=["invoices", "ad-buy", "receipts", *senders.kinds()])
    parser.add_argument("--samples", type=int, default=5)
    parser.add_argument("--draws", type=int, default=5, help="the first samples, and then random ones")
    parser.add_argument("--senders", type=int, default=1, help="of a generated kind")
    parser.add_argument("--show", action="store_true", help="print each draft")
    options = parser.parse_args()
    with scratch() as services:
        for name in options.sets:
            is_generated, started, results = name in senders.kinds(), time.process_time(), []
            labelled, every = (
                of_senders(services, name, options.senders) if is_generated else of_a_set(services, options.data / name)
            )
            for draw in range(1 if is_generated else options.draws):
                order = random.Random(draw).sample(every, len(every)) if draw else every
                source, figures = trial(services, labelled, order[: options.samples], order[options.samples :])
                print(source * options.show, end="")
                show(f"{name}, draw {draw}", "  ".join(f"{key} {value}" for key, value in figures.items()))
                results.append(figures)
            means = "  ".join(f"{key} {fmean(one[key] for one in results):.1f}" for key in results[0])
            show(f"{name}, mean", f"{means}  CPU seconds {time.process_time() - started:.0f}")


if __name__ == "__main__":
    main()
