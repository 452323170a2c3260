"""The learning curve: how a version scores as its examples are added."""

from collections.abc import Iterator

from evaluation.measuring import ALL, Case, Measure, measure
from extraction.version import Learned, Version
from learning.learner import learn
from learning.lessons import gather, standing_on
from pipeline.services import Services

SIZES = (0, 2, 5, 10, 20, 50, 100, 200, 500)


def learning_curve(services: Services, version: Version, cases: list[Case]) -> Iterator[tuple[int, Measure]]:
    """Learn from ever more of the version's examples, the earliest first, and yield each count with its score."""
    template, entries = version.template, standing_on(services, version.template.name)
    order = list(dict.fromkeys(entry.sha256 for entry in entries if entry.sha256 in version.learned.taught))
    lessons = sorted(
        gather(services, template, [e for e in entries if e.sha256 in order]),
        key=lambda one: order.index(one.submission.sha256),
    )
    for size in [*(size for size in SIZES if size < len(lessons)), len(lessons)]:
        learned = learn(services, template, lessons[:size], Learned()).learned
        yield size, measure(services, Version(template=template, learned=learned), cases, ["model"])[ALL]
