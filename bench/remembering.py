"""What a large memory costs: the time for a document, and from a correction to a live version.

Usage: python -m bench.remembering [--layouts 200 2000] [--examples 1000]

Each generated sender is taught once. The rankers are fitted on the first few, and the rest are only remembered.
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from bench import senders
from bench.common import scratch, show
from bench.pupils import Pupil, generated, generated_template
from documents.options import ReadOptions
from documents.parse import parse
from documents.tuning import collect_rarely
from evaluation.labelled import Labelled, truths_of
from extraction.proposers.meaning import OUTGROWN
from extraction.search import Search
from extraction.version import Learned, Version
from extraction.view import View
from learning import versions
from learning.learner import learn
from learning.lessons import Lesson, Truth
from learning.policy import Policy
from learning.remembering import remember
from pipeline import embedded, files, stages
from pipeline.replay import carry_out
from pipeline.services import Services
from records.conventions import Habits
from records.corrections import Decision
from records.review import type_of
from records.templates.spec import Template

KIND, POLICY = "delivery-form", "learning: {adopt_after: 1, replay_waiting: true}"
FITTED = OUTGROWN  # as in any template that has grown so large, the prior no longer runs
TIMED, CORRECTED = 40, 5  # documents


def grow(pupil: Pupil, folder: Path, size: int) -> None:
    """Teach further senders until the live version has so many examples."""
    catalogue = pupil.services.catalogue
    for target in (min(FITTED, size), size):
        live = catalogue.pin(pupil.name)
        if (taught := len(live.version.learned.taught)) < target:
            first = len(list(folder.glob("*-0.txt")))
            pupil.review(generated(folder, KIND, ((first + n, 0) for n in range(target - taught))))
            report = versions.propose(pupil.services, live, refit=not taught)
            versions.adopt(pupil.services, pupil.name, report.version, force=True)


def seconds_for_a_document(services: Services, folder: Path, sizes: list[int]) -> Iterator[tuple[Version, float]]:
    """Yield a version of each size, with its median time from a parsed document to its record.

    The versions take each document in turn, so that a busy machine slows all alike.
    """
    template = generated_template(KIND)
    fitted = Pupil(services, template).lessons(generated(folder, KIND, ((n, 0) for n in range(min(FITTED, *sizes)))))
    learned, first, grown = learn(services, template, fitted, Learned()).learned, fitted[0], list[Version]()
    for size in sorted(sizes):
        more = [_lesson(first, sender) for sender in range(len(learned.memories), size)]
        named = template.model_copy(update={"name": f"{KIND}-{size}"})
        learned = learned.but(memories=remember(more, learned.memories, named.name, services.patterns))
        grown.append(Version(template=named, learned=learned))
    spent = [list[float]() for _ in grown]
    for number in range(2 * TIMED):  # the first round fills the index and the cache of vectors
        for version, own in zip(grown, spent, strict=True):
            view, started = _read(template, number % TIMED % min(sizes), 1)[0], time.process_time()
            stages.try_out(services, view, version, first.submission)
            own.append(time.process_time() - started)
    return zip(grown, (median(own[TIMED:]) for own in spent), strict=True)


def _read(template: Template, sender: int, number: int) -> tuple[View, dict[str, Any]]:
    name, data, labels = senders.document(KIND, sender, number, "text")
    return View(parse(data, name, ReadOptions()), template.locale), labels


def _lesson(like: Lesson, sender: int) -> Lesson:
    """What a review of the sender's first document would say, without the cost of storing one."""
    template = like.search.template
    view, labels = _read(template, sender, 0)
    values = truths_of(template, labels, view.conventions)[0]
    truths = {name: Truth(Decision(type=type_of(template.fields[name]), value=one)) for name, one in values.items()}
    submission = like.submission.model_copy(update={"sha256": f"{sender:064}"})
    return Lesson(submission, Search(view, template, None), truths, Habits())


def seconds_to_go_live(pupil: Pupil, policy: Policy, reviewed: Labelled, waiting: Labelled) -> tuple[float, str]:
    """Return the time from a stored review until its version is live and a waiting lookalike has been replayed."""
    services = pupil.services
    list(embedded.run(services, [files.from_file(services, waiting.path, template=pupil.name)], 1))
    pupil.review([reviewed])
    started = time.perf_counter()
    report = policy.follow(pupil.name)
    assert report
    return time.perf_counter() - started, report.outcome


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--layouts", type=int, nargs="*", default=[200, 2_000], help="senders at which a document is timed"
    )
    parser.add_argument("--examples", type=int, nargs="*", default=[1_000], help="at which a correction is timed")
    options = parser.parse_args(arguments)
    with scratch() as services, tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for version, seconds in seconds_for_a_document(services, folder, options.layouts) if options.layouts else ():
            learned = version.learned
            show(
                f"{len(learned.memories)} senders, {len(learned.layouts)} layouts",
                f"{1000 * seconds:.0f} ms a document",
            )
    with scratch() as services, tempfile.TemporaryDirectory() as name:
        pupil, folder = Pupil(services, generated_template(KIND, POLICY)), Path(name)
        policy = Policy(services, lambda identifier: carry_out(services, identifier))
        for turn, size in enumerate(sorted(options.examples)):
            grow(pupil, folder, size)
            pairs = (generated(folder, KIND, [(n, 2 * turn + 2), (n, 2 * turn + 3)]) for n in range(CORRECTED))
            timed = [seconds_to_go_live(pupil, policy, *pair) for pair in pairs]
            show(f"a correction among {size} examples", ", ".join(f"{s:.1f} s ({outcome})" for s, outcome in timed))


if __name__ == "__main__":
    collect_rarely()
    main()
