"""From ranked series to one list of answers, and whether to believe that it is complete."""

from collections import defaultdict
from dataclasses import dataclass, field

from documents.folding import squash
from documents.model import Range
from extraction.lists.ranking import Ranked

CONSIDERED = 12  # of the best series
LEAST_ADDED = 0.55  # an item outside the best series is an answer too from this chance on
LEAST_NEAR, MOST_NEAR = 0.15, 10  # the chance from which a left-out item is a near thing, and how many are kept


@dataclass
class Answers:
    items: list[Range] = field(default_factory=list)
    near: list[Range] = field(default_factory=list)  # left out, but only just
    chance: float = 0.0  # that the series which agree with it are right
    opening: str = ""  # the document's own word that it gives only some
    form: str = ""
    is_scattered: bool = False  # and picked by the words near them, rather than by their shape alone


def choose(text: str, ranked: list[Ranked]) -> Answers:
    """Take the series that agrees best with all the likely ones, and add what most of them have besides."""
    likely = [
        (one, {squash(text[slice(*item)]): item for item in one.series.items} if one.series else {})
        for one in ranked[:CONSIDERED]
    ]

    def agreement(own: dict[str, Range]) -> float:
        return sum(
            one.chance * (2 * len(own.keys() & other) / (len(own) + len(other)) if own else not other)
            for one, other in likely
        )

    best, chosen = max(likely, key=lambda pair: agreement(pair[1]))
    chances, places = defaultdict[str, float](float), dict[str, Range]()
    for one, own in likely:
        for key, item in own.items():
            if key not in chosen and not any(item[0] < end and start < item[1] for start, end in chosen.values()):
                chances[key] += one.chance
                places.setdefault(key, item)
    others = sorted(chances, key=lambda key: -chances[key])
    return Answers(
        sorted([*chosen.values(), *(places[key] for key in others if chances[key] >= LEAST_ADDED)]),
        [places[key] for key in others if LEAST_NEAR <= chances[key] < LEAST_ADDED][:MOST_NEAR],
        agreement(chosen),
        best.series.opening if best.series else "",
        best.series.form if best.series else "",
        "form:mentions" in best.signals and "all of the kind" not in best.signals,
    )
