"""A labelled set that is parsed once, and any number of fresh templates that are taught and scored on parts of it."""

import uuid
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from bench import senders
from evaluation.labelled import Labelled, read_labelled
from evaluation.measuring import Case, load_cases
from evaluation.scoring import Tally, of_document, score_record
from fieldlore.wiring import default_jobs
from learning import teaching, versions
from learning.lessons import Lesson, gather, standing_on
from learning.remembering import remember
from pipeline import stages
from pipeline.catalogue import read_template
from pipeline.services import Services
from records.corrections import Author
from records.templates.loading import load_template
from records.templates.spec import Template


@dataclass
class Example:
    labelled: Labelled
    case: Case


@dataclass
class Result:
    """What some documents gave. `causes` counts the fields that were wrong or not accepted, by why."""

    tally: Tally = field(default_factory=Tally)
    causes: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)

    def __add__(self, other: "Result") -> "Result":
        return Result(self.tally + other.tally, self.causes + other.causes, self.errors + other.errors)


class Pupil:
    """A copy of a template under a name of its own, so that trials share a ledger's parses and nothing else."""

    def __init__(self, services: Services, template: Template) -> None:
        self.services, self.name = services, f"{template.name}-{uuid.uuid4().hex[:8]}"
        services.catalogue.adopt_first(template.model_copy(update={"name": self.name}))

    def review(self, labelled: Iterable[Labelled]) -> None:
        pinned = self.services.catalogue.pin(self.name)
        list(teaching.teach(self.services, pinned, list(labelled), Author(name="bench"), default_jobs()))

    def lessons(self, labelled: Sequence[Labelled]) -> list[Lesson]:
        """Review some documents, and return what each says, in their order."""
        self.review(labelled)
        template, order = self.services.catalogue.pin(self.name).version.template, [one.path.name for one in labelled]
        lessons = gather(self.services, template, standing_on(self.services, self.name))
        return sorted(lessons, key=lambda lesson: order.index(lesson.submission.name))

    def teach(self, examples: Sequence[Example]) -> str:
        """Do as `fieldlore teach --adopt` does, and return the proposal's outcome. A refused one is not adopted."""
        self.review(one.labelled for one in examples)
        report = versions.propose(self.services, self.services.catalogue.pin(self.name))
        with suppress(versions.Refused):
            versions.adopt(self.services, self.name, report.version)
        return report.outcome

    def score(self, example: Example, without: Collection[str] = ()) -> Result:
        version, case = self.services.catalogue.pin(self.name).version, example.case
        record = stages.try_out(self.services, case.view, version, case.submission, without) if case.view else None
        tallies = score_record(version.template, case.truths, record)
        result = Result(of_document(tallies.values()))
        for name, tally in tallies.items():
            if record and (tally.to_review or not tally.is_right):
                cause = f"{'right' if tally.is_right else 'WRONG'}, {record.fields[name].reason_code or 'ACCEPTED'}"
                result.causes[cause] += 1
                result.errors.append(
                    f"{case.submission.name} {name}: {cause}: {record.values[name]!r}, "
                    f"labelled {case.truths[name]!r}, confidence {record.fields[name].confidence}"
                )
        return result


def parsed(services: Services, template: Template, labelled: list[Labelled]) -> list[Example]:
    return list(map(Example, labelled, load_cases(services, template, labelled, default_jobs())))


def public_set(folder: Path, dropped: Collection[str]) -> tuple[Template, list[Labelled]]:
    """Return a set's template and all its documents, without some fields."""
    whole = read_template(folder / "template.yaml").as_data()
    template = Template.model_validate(
        whole | {"fields": {k: v for k, v in whole["fields"].items() if k not in dropped}}
    )
    return template, [one for part in ("train", "dev") for one in read_labelled(folder / f"{part}.jsonl", template)[0]]


def generated_template(kind: str, more: str = "") -> Template:
    return load_template((senders.template_for(kind) + more).encode(), kind)


def generated(folder: Path, kind: str, which: Iterable[tuple[int, int]], form: str = "text") -> list[Labelled]:
    """Write the documents of some senders and numbers into a folder, and return them with their labels."""
    labelled = []
    for sender, number in which:
        name, data, labels = senders.document(kind, sender, number, form)
        (folder / name).write_bytes(data)
        labelled.append(Labelled(0, folder / name, labels, {}))
    return labelled


def learned_layouts(services: Services, template: Template, examples: list[Example]) -> dict[str, str]:
    """Return the layout that each file is given when all are reviewed. No ranker is fitted for that."""
    pupil = Pupil(services, template)
    lessons = pupil.lessons([one.labelled for one in examples])
    layouts = {one.document: one.layout for one in remember(lessons, [], pupil.name, services.patterns)}
    submissions = (one.case.submission for one in examples)
    return {one.name: layouts.get(one.sha256, one.sha256) for one in submissions}
