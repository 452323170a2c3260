"""What the prior is fitted on: bare fields of labelled documents, each with its candidates and their signals."""

import hashlib
import math
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from bench import senders
from bench.accuracy import is_sealed, lines_of
from bench.pupils import generated, generated_template
from bench.specimens import specimens
from documents.model import Span
from evaluation.labelled import Labelled
from evaluation.measuring import load_cases
from evaluation.scoring import items_of, key_of
from extraction.prior.signals import Sighted
from extraction.prior.survey import Survey
from extraction.view import View
from pipeline.catalogue import read_template
from pipeline.services import Services
from records.templates.spec import FieldSpec, Template

# Each set's weight, and how many of its training documents are used. A set of one kind says the same thing again and again.
SETS = {"ad-buy": (0.35, 24), "receipts": (0.4, 24), "nda": (0.5, 20), "invoices": (0.6, 15)}
WEIGHTS = {"specimens": 1.0, "sealed specimens": 0.0, "senders": 0.3, "day-one": 2.5} | {
    k: v[0] for k, v in SETS.items()
}
FOLDS, WORDINGS = 4, 3
SENDERS, FIRST_SENDER, FORMS = 7, 700, ("text", "pdf", "html")
Source = tuple[str, Template, Labelled]  # with the name of its kind


@dataclass
class Example:
    """One field of one document. The lists have an entry for each candidate."""

    set: str
    kind: str
    name: str
    spec: FieldSpec
    true: frozenset[str]
    keys: list[str]
    spans: list[Span]
    faint: list[float]
    sighted: Sighted

    @property
    def fold(self) -> int:
        """All documents of a kind are left out together, and each of the public sets in a fold of its own."""
        return (
            list(SETS).index(self.set) if self.set in SETS else hashlib.sha256(self.kind.encode()).digest()[0] % FOLDS
        )


def examples_of(services: Services, name: str, data: Path) -> list[list[Example]]:
    """Return the fields of each of a set's documents."""
    documents = []
    with tempfile.TemporaryDirectory() as folder:
        for kind, template, labelled in _sources(name, data, Path(folder)):
            [case] = load_cases(services, template, [labelled], 1)
            names = [field for field in case.truths if not template.fields[field].columns]
            if case.view and names:
                sighted = Survey(case.view, template, services.patterns.encoder.encode).sight(names)
                own = ((field, template.fields[field], sighted.get(field, Sighted([], {}, []))) for field in names)
                documents.append([_example(name, kind, *one, case.truths[one[0]], case.view) for one in own])
    return documents


def _example(set_: str, kind: str, name: str, spec: FieldSpec, sighted: Sighted, truth: object, view: View) -> Example:
    words, at, candidates = view.document.words, view.document.word_at, sighted.candidates
    faint = [math.log(101 - min(words[at(one.start)].sureness, words[at(one.end - 1)].sureness)) for one in candidates]
    keys, true = (
        [key_of(spec, one.value) for one in candidates],
        frozenset(key_of(spec, one) for one in items_of(truth)),
    )
    return Example(set_, kind, name, spec, true, keys, [one.span for one in candidates], faint, sighted)


def _sources(name: str, data: Path, folder: Path) -> Iterator[Source]:
    if name.endswith("specimens"):
        for one, wording in product(specimens(), range(WORDINGS)):
            if one.is_sealed == name.startswith("sealed"):
                template, labels = one.worded(wording)
                yield one.name, template, Labelled(0, one.saved(), labels, {})
    elif name == "senders":
        for number, (kind, form) in enumerate(product(senders.kinds(), FORMS)):
            which = [(FIRST_SENDER + number * SENDERS + sender, 0) for sender in range(SENDERS)]
            yield from ((kind, generated_template(kind), one) for one in generated(folder, kind, which, form))
    else:
        rows = (
            lines_of(data / name / "train.jsonl")[: SETS[name][1]]
            if name in SETS
            else lines_of(data / name / "labels.jsonl")
        )
        for row in (row for row in rows if name in SETS or not is_sealed(name, row["file"])):
            template = read_template(data / name / row.get("template", "template.yaml"))
            yield template.name, template, Labelled(0, data / name / row["file"], row["fields"], {})
