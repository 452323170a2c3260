"""A template's layouts as an operator sees them: how each is doing, and which examples would help."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from pydantic import BaseModel

from extraction.version import Learned, Version
from learning.advice import ENOUGH
from pipeline.services import Services

RECENT = 1_000  # records, over which the touchless shares are counted
MOST_BATCHES, SMALLEST_BATCH = 20, 5  # of those records, for the share over time
MOST_NAMED = 5  # layouts in one sentence


class LayoutFigures(BaseModel):
    layout: str
    like: str  # the name of its first reviewed document
    examples: int
    documents: int  # among the newest records
    touchless: float | None  # their share that nobody had to open
    waiting: int
    drifted: int  # of those that wait


class LayoutSummary(BaseModel):
    """`layout_drift` counts the waiting records with that reason, and `new_layout` those taken for no known layout."""

    layouts: int
    touchless: float | None
    new_layout: int
    new_layout_groups: int
    layout_drift: int


class Batch(BaseModel):
    """Documents that arrived one after another."""

    until: str
    documents: int
    touchless: float | None


def batches_of(services: Services, name: str) -> list[Batch]:
    """Return the newest documents in batches of about one size, the oldest first."""
    arrivals = services.ledger.lookalikes.arrivals(name, RECENT)[::-1]
    count = min(MOST_BATCHES, len(arrivals) // SMALLEST_BATCH)
    batches = (arrivals[n * len(arrivals) // count : (n + 1) * len(arrivals) // count] for n in range(count))
    return [
        Batch(until=own[-1].at, documents=len(own), touchless=_share(sum(one.is_touchless for one in own), len(own)))
        for own in batches
    ]


def summary_of(services: Services, version: Version) -> LayoutSummary:
    lookalikes, name = services.ledger.lookalikes, version.template.name
    arrivals, backlog = lookalikes.arrivals(name, RECENT), lookalikes.backlog(name)
    return LayoutSummary(
        layouts=len(version.learned.layouts),
        touchless=_share(sum(one.is_touchless for one in arrivals), len(arrivals)),
        new_layout=sum(one.records for one in backlog if not one.layout),
        new_layout_groups=sum(one.groups for one in backlog if not one.layout),
        layout_drift=sum(one.drifted for one in backlog),
    )


def figures_of(services: Services, version: Version, most: int | None = None) -> list[LayoutFigures]:
    """Return the layouts that the version remembers: those that have drifted first, and then the busiest."""
    lookalikes, name, layouts = services.ledger.lookalikes, version.template.name, version.learned.layouts
    arrivals, backlog = lookalikes.arrivals(name, RECENT), lookalikes.backlog(name)
    remembered, documents, touchless = version.learned.remembered, Counter[str](), Counter[str]()
    for one in arrivals:  # a layout's first examples were read before it was known, and count against it too
        layout = remembered[one.sha256].layout if one.sha256 in remembered else one.layout
        documents[layout] += 1
        touchless[layout] += one.is_touchless
    waiting, drifted = Counter({b.layout: b.records for b in backlog}), Counter({b.layout: b.drifted for b in backlog})
    ordered = sorted(layouts, key=lambda one: (-drifted[one], -documents[one], -len(layouts[one]), one))
    return [
        LayoutFigures(
            layout=layout,
            like=_name_of(services, name, layouts[layout][0]),
            examples=len(layouts[layout]),
            documents=documents[layout],
            touchless=_share(touchless[layout], documents[layout]),
            waiting=waiting[layout],
            drifted=drifted[layout],
        )
        for layout in ordered[:most]
    ]


def advice_on(services: Services, version: Version) -> dict[str, list[str]]:
    """Say for each field what holds its acceptance back, which examples would help, and which look like slips."""
    learned = version.learned

    @cache
    def named(document: str) -> str:
        return _name_of(services, version.template.name, document)

    def sentences(name: str) -> Iterator[str]:
        model = learned.fields[name]
        if model.obstacles:
            causes = ", ".join(f"{code} in {count}" for code, count in Counter(model.obstacles).most_common())
            yield f"held back on held-out documents by {causes}"
        if model.obstacles and (wanted := _still_wanted(learned, model.wanted)):
            counts = [f"{n} like {named(learned.layouts[layout][0])}" for layout, n in wanted.most_common(MOST_NAMED)]
            rest = f", and some of {more} other layouts" if (more := len(wanted) - len(counts)) else ""
            yield f"more examples would help: about {', '.join(counts)}{rest}"
        for document in filter(learned.remembered.__contains__, model.suspects):
            yield f"suspect example {named(document)}, which all others of its layout contradict"

    return {name: list(sentences(name)) for name in learned.fields if name in version.template.fields}


def advice_in_lines(advice: dict[str, list[str]]) -> list[str]:
    """Return each sentence once, after the fields that it holds for."""
    said = dict.fromkeys(sentence for sentences in advice.values() for sentence in sentences)
    return [f"{', '.join(name for name in advice if sentence in advice[name])}: {sentence}" for sentence in said]


def _still_wanted(learned: Learned, at_the_fit: dict[str, int]) -> Counter[str]:
    """What the last fit asked for, less the examples remembered since, and for newer layouts what any layout needs."""
    since = Counter(memory.layout for memory in learned.memories[learned.fitted_among :])
    return +Counter(
        {
            layout: max(at_the_fit.get(layout, 0) - since[layout], ENOUGH - len(documents))
            for layout, documents in learned.layouts.items()
        }
    )


def _name_of(services: Services, template: str, document: str) -> str:
    """An imported memory's document is not in this ledger, and goes by the memory's own name."""
    return next(
        (one.name for one in services.ledger.intake.with_content(document) if one.template == template), document
    )


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 3) if whole else None
