"""A reading of the columns by their order alone: people mostly list a table's columns as it prints them."""

from functools import cached_property
from itertools import pairwise

from extraction.tables.fitting import Fits
from extraction.tables.naming import NAMED
from extraction.tables.sources import Source

NEXT, ALL_IN_ORDER = 0.1, 0.16  # for two neighbours in both, and for each column where all stand in order
Assigned = dict[str, Source]


class Order:
    """Speaks only for columns that nothing names: no label, no example, and no header of this table."""

    def __init__(self, fits: Fits) -> None:
        self._fits, columns = fits, fits.spec.columns
        filled = sorted({n for row in fits.rows for n in row.cells})
        self._places = {Source(n): place for place, n in enumerate(filled)}
        self._named = {
            name: [one for one in own if fits.naming(name, one) >= NAMED] for name, own in fits.sources.items()
        }
        is_bare = not fits.examples.memories and not (fits.table.is_transposed or fits.table.is_data)
        self._unnamed = {
            name for name, spec in columns.items() if is_bare and not spec.labels and not self._named[name]
        }

    @cached_property
    def whole(self) -> Assigned | None:
        """The table's columns one for one, where they are as many as the template's and nothing speaks against it."""
        if not self._unnamed or len(self._places) != len(self._named) or len(self._places) < 3:
            return None
        found = dict(zip(self._named, self._places, strict=True))
        fits = all(one in (self._named[name] or self._fits.sources[name]) for name, one in found.items())
        return found if fits else None

    def score(self, sources: Assigned) -> float:
        places = {name: self._places[one] for name, one in sources.items() if one in self._places}
        neighbours = sum(
            places.get(one, -2) + 1 == places.get(other) and not self._unnamed.isdisjoint((one, other))
            for one, other in pairwise(self._named)
        )
        return NEXT * neighbours + ALL_IN_ORDER * len(self._unnamed) * (sources == self.whole)

    def likeliest(self, options: dict[str, dict[Source | None, float]]) -> list[Assigned]:
        """Return the assignments to try beside those that the headers suggest: the whole, and the best in order."""
        paths: dict[int, tuple[float, Assigned]] = {-1: (0, {})}  # by the last place taken
        for name in self._named if self._unnamed else ():
            grown = {last: (score + options[name][None], taken) for last, (score, taken) in paths.items()}
            for source, own in options[name].items():
                if source in self._places and (place := self._places[source]) is not None:
                    before = (
                        (score + own + NEXT * (last + 1 == place), taken | {name: source})
                        for last, (score, taken) in paths.items()
                        if last < place
                    )
                    grown[place] = max([*before, *([grown[place]] if place in grown else [])], key=lambda pair: pair[0])
            paths = grown
        return [one for one in (self.whole, max(paths.values(), key=lambda pair: pair[0])[1]) if one]
