"""What a large memory costs: the time for a document, and from a correction to a live version.

Usage: python -m bench.remembering [--layouts 200 2000] [--examples 1000]

Each generated sender is taught once. The rankers are fitted on the first few, and the rest are only remembered.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from bench.common import scratch, show
from bench.pupils import Pupil, generated, generated_template
from evaluation.labelled import Labelled
from extraction.proposers.meaning import OUTGROWN
from learning import versions
from learning.policy import Policy
from pipeline import embedded, files, stages
from pipeline.replay import carry_out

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


def seconds_for_a_document(pupil: Pupil, labelled: list[Labelled]) -> float:
    """Return the median time from a parsed document to its record, in a process that has the version loaded."""
    services, version, spent = pupil.services, pupil.services.catalogue.pin(pupil.name).version, []
    for one in labelled * 2:  # the first round fills the index and the cache of vectors
        submission = files.from_file(services, one.path, template=pupil.name)
        view = stages.view_of(stages.read_document(services, submission), version.template, submission)
        started = time.process_time()
        stages.try_out(services, view, version, submission)
        spent.append(time.process_time() - started)
    return median(spent[len(labelled) :])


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
        pupil, folder = Pupil(services, generated_template(KIND, POLICY)), Path(name)
        policy = Policy(services, lambda identifier: carry_out(services, identifier))
        for turn, size in enumerate(sorted({*options.layouts, *options.examples})):
            grow(pupil, folder, size)
            if size in options.layouts:
                seconds = seconds_for_a_document(pupil, generated(folder, KIND, ((n % size, 1) for n in range(TIMED))))
                layouts = len(services.catalogue.pin(pupil.name).version.learned.layouts)
                show(f"{size} senders, {layouts} layouts", f"{1000 * seconds:.0f} ms a document")
            if size in options.examples:
                pairs = (generated(folder, KIND, [(n, 2 * turn + 2), (n, 2 * turn + 3)]) for n in range(CORRECTED))
                timed = [seconds_to_go_live(pupil, policy, *pair) for pair in pairs]
                show(f"a correction among {size} examples", ", ".join(f"{s:.1f} s ({outcome})" for s, outcome in timed))


if __name__ == "__main__":
    main()
