"""Every accuracy figure, with no language model unless one is named. Usage: python -m bench.accuracy DATA [RUN ...]

A run is a set's name, such as `brf` or `ad-buy`, or one size of a taught set, such as `ad-buy:10`.
A sealed part guides no development: only its totals are printed, and its records are never written.
"""

import argparse
import hashlib
import json
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from agents.asking.orchestrator import answer_question
from bench.common import scratch, show, teach
from documents.folding import squash
from evaluation.figures import document_figures
from evaluation.labelled import Labelled
from evaluation.measuring import ALL, Measure, count, load_cases
from evaluation.scoring import Tally, compare, items_of, key_of
from extraction.view import View
from fieldlore.wiring import default_jobs
from learning.versions import report_of
from pipeline import embedded, files, stages
from pipeline.services import Services
from records.record import Record
from records.templates.entities import NAME
from records.templates.spec import FieldSpec, Template

UNTAUGHT = ("brf", "heritage", "questions", "tables", "day-one", "e-invoices")
EXAMPLES = {"ad-buy": (0, 1, 2, 5, 10, 20, 50), "receipts": (32,), "nda": (50,), "ad-lines": (10,), "invoices": (0, 15)}
RUNS = [*UNTAUGHT, *(f"{name}:{size}" for name, sizes in EXAMPLES.items() for size in sizes)]
THIRD_SEALED, WHOLLY_SEALED = ("ad-lines", "tables", "day-one", "e-invoices", "packets"), ("invoices",)
LONGEST_EXCESS = 25  # characters that an answer may hold beside the labelled one
Row = dict[str, Any]


@dataclass
class Part:
    """What one part of a set gave: `open`, `sealed` or `train`."""

    measures: defaultdict[str, Measure] = field(default_factory=lambda: defaultdict(Measure))
    records: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    counts: defaultdict[str, int] = field(default_factory=lambda: defaultdict(int))


def is_sealed(name: str, file: str) -> bool:
    """Say whether a document of a set's `dev.jsonl` or `labels.jsonl` is sealed."""
    digest = hashlib.sha256(Path(file).name.encode()).hexdigest()
    return name in WHOLLY_SEALED or (name in THIRD_SEALED and int(digest, 16) % 3 == 0)


def lines_of(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text("utf-8").split("\n") if line.strip()]


def extract(services: Services, folder: Path, rows: list[Row], part: Part) -> None:
    """Extract and score each document under its row's template, or else the set's, or else the shipped one."""
    own = folder / "template.yaml"
    by_template = defaultdict(list)
    for row in rows:
        by_template[folder / row["template"] if "template" in row else own if own.exists() else folder.name].append(row)
    for source, group in by_template.items():
        pinned = services.catalogue.resolve(str(source))
        template, details = pinned.version.template, pinned.as_details() | {"split": False}
        labelled = [Labelled(0, folder / row["file"], row["fields"], row.get("hints", {})) for row in group]
        cases = list(load_cases(services, template, labelled, default_jobs()))
        records = embedded.run(services, [case.submission.model_copy(update=details) for case in cases], 1)
        for row, case, record in zip(group, cases, records, strict=True):
            part.records.append(record.model_dump_json())
            part.counts["unscored_labels"] += len(case.unscored)
            part.counts["model_calls"] += record.model.calls if record.model else 0
            score(template, row, case.truths, record, part)


def score(template: Template, row: Row, truths: Row, record: Record, part: Part) -> None:
    values = dict(record.values)
    for name, truth in truths.items():
        spec = template.fields[name]
        if spec.entities:
            values[name] = as_labelled(spec, row, truth, items_of(values[name]), part)
        if not compare(spec, truth, values[name]).is_right:
            where = f"{row['file']} {name}{' (accepted)' * record.fields[name].accepted}"
            part.errors += [f"{where}: {error}" for error in errors_in(spec, truth, values[name])]
    count(part.measures, template, truths, record.model_copy(update={"values": values}))


def errors_in(spec: FieldSpec, truth: Any, found: Any) -> Iterator[str]:
    """Yield each value that adds nothing right to those before it, and each true one that adds a miss."""
    true, got = items_of(truth), items_of(found)
    for n, item in enumerate(got):
        if compare(spec, true, got[: n + 1]).wrong > compare(spec, true, got[:n]).wrong:
            yield f"wrong {item!r}"
    for n, item in enumerate(true):
        if compare(spec, true[: n + 1], got).missed > compare(spec, true[:n], got).missed:
            yield f"missed {item!r}"


def as_labelled(spec: FieldSpec, row: Row, truth: Any, entities: list[Row], part: Part) -> list[Row]:
    """Return the entities under the labels' names where they bear another of theirs, and without the optional ones."""

    def key(name: str) -> str:
        return key_of(spec.columns[NAME], name)

    names = {key(aka): name for name, more in row.get("details", {}).items() for aka in items_of(more.get("aka"))}
    names |= {key(one[NAME]): one[NAME] for one in items_of(truth)}
    optional, barred = (set(map(key, row.get(kind, []))) for kind in ("optional", "not"))
    part.counts["barred"] += len(barred)
    part.counts["barred_extracted"] += sum(key(one[NAME]) in barred for one in entities)
    return [
        one | {NAME: names.get(key(one[NAME]), one[NAME])}
        for one in entities
        if key(one[NAME]) in names or key(one[NAME]) not in optional
    ]


def ask(services: Services, folder: Path, rows: list[Row], part: Part) -> None:
    """Score each question's answers. One is right when it holds a labelled answer and little more."""
    for row in rows:
        view = View(stages.read_document(services, files.from_file(services, folder / row["file"])), None)
        answered = answer_question(view, row["question"], services.patterns, None, None)
        part.records.append(answered.model_dump_json(exclude={"trace"}))
        missed, wrong = sorted(row["answers"], key=len, reverse=True), []
        for text in (answer.text for answer in answered.answers):
            held = (true for true in missed if squash(true) in squash(text) and len(text) <= len(true) + LONGEST_EXCESS)
            if (hit := next(held, None)) is None:
                wrong.append(text)
            else:
                missed.remove(hit)
        part.measures[ALL].tally += Tally(right=len(row["answers"]) - len(missed), wrong=len(wrong), missed=len(missed))
        part.errors += [f"{row['question']} wrong {text!r}" for text in wrong]
        part.errors += [f"{row['question']} missed {text!r}" for text in missed]


def in_words(figures: Row) -> str:
    shown = {key: f"{value[0]}-{value[1]}" if isinstance(value, tuple) else value for key, value in figures.items()}
    return "  ".join(f"{key} {value}" for key, value in shown.items() if value is not None)


def report(run: str, kind: str, part: Part, options: argparse.Namespace) -> None:
    if kind == "sealed":
        part = replace(part, measures=defaultdict(Measure, {ALL: part.measures[ALL]}), errors=[])
    elif options.records:
        options.records.mkdir(parents=True, exist_ok=True)
        file = options.records / f"{run.replace(':', '-')}{'.train' * (kind == 'train')}.jsonl"
        file.write_text("".join(line + "\n" for line in part.records), "utf-8")
    total = part.measures.pop(ALL)
    if options.errors:
        for error in part.errors:
            print(error)
        for name, measure in part.measures.items():
            show(f"  {name}", in_words(measure.figures()))
    documents = document_figures(total.tally) if total.tally.documents else {}
    counts = {key: number for key, number in part.counts.items() if number or key == "barred_extracted"}
    show(f"{run}, {kind}", in_words(total.figures() | documents | counts))


def carry_out(run: str, options: argparse.Namespace) -> None:
    name, _, size = run.partition(":")
    folder, examples = options.data / name, int(size or 0)
    labels = "questions.jsonl" if name == "questions" else "dev.jsonl" if name in EXAMPLES else "labels.jsonl"
    rows = lines_of(folder / labels)[: options.limit]
    if options.field:
        rows = [
            row | {"fields": {options.field: row["fields"][options.field]}}
            for row in rows
            if options.field in row["fields"]
        ]
    if options.without:
        rows = [row | {"fields": {k: v for k, v in row["fields"].items() if k != options.without}} for row in rows]
    parts = {
        "open": [row for row in rows if not is_sealed(name, row["file"]) and not options.sealed],
        "sealed": [row for row in rows if is_sealed(name, row["file"]) and not options.open],
        "train": lines_of(folder / "train.jsonl")[examples:][: options.limit] if options.train and size else [],
    }
    with scratch(model=options.model) as services:
        if examples:
            started, template = time.monotonic(), teach(services, folder, examples, force=True)
            proposal = report_of(services, template, services.catalogue.pin(template).version.number)
            show(run, f"taught in {time.monotonic() - started:.0f} s, {proposal and proposal.outcome}")
        for kind, chosen in parts.items():
            if chosen:
                (ask if name == "questions" else extract)(services, folder, chosen, part := Part())
                report(run, kind, part, options)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the sets")
    parser.add_argument("runs", nargs="*", help=f"all if left out: {' '.join(RUNS)}")
    parser.add_argument("--errors", action="store_true", help="list each error and each field's figures, unless sealed")
    parser.add_argument("--records", type=Path, metavar="FOLDER", help="write each run's records as JSON Lines")
    parser.add_argument("--open", action="store_true", help="skip the sealed parts")
    parser.add_argument("--sealed", action="store_true", help="skip the open parts")
    parser.add_argument("--model", help="the language model at OPENAI_BASE_URL that reads the unsure fields")
    parser.add_argument("--train", action="store_true", help="also score the training documents that were not taught")
    parser.add_argument("--field", help="score only this field")
    parser.add_argument("--without", metavar="FIELD", help="score all but this field")
    parser.add_argument("--limit", type=int, metavar="N", help="score only each set's first N documents")
    options, runs = parser.parse_intermixed_args(arguments), []
    for asked in options.runs or RUNS:
        name, _, size = asked.partition(":")
        named = [asked] if name in EXAMPLES and size.isdigit() else [run for run in RUNS if run.split(":")[0] == asked]
        runs += named or parser.error(f"there is no run '{asked}'")
    for run in runs:
        carry_out(run, options)


if __name__ == "__main__":
    main()
