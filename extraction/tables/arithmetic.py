"""What the figures say about an assignment of columns: sums that are printed, and rows that multiply out."""

from decimal import Decimal
from itertools import permutations

from extraction.tables.fitting import Fits
from extraction.tables.sources import Source, is_free_text
from extraction.tables.sums import Printed
from records.row_checks import agree, row_holds

SUMMED, FACTOR, ROW_CHECK, PRODUCT = 0.3, -0.2, 0.9, 0.6  # beside a header's score from 0 to 1
LAST_AMOUNT = 0.08
Figures = list[Decimal | None]


class Arithmetic:
    def __init__(self, fits: Fits, printed: Printed) -> None:
        self._fits, self._printed = fits, printed
        self._scores: dict[tuple[object, ...], float] = {}

    def as_amount(self, name: str, source: Source) -> float:
        """Score a source as the rows' own amount, which adds up to a total and is no factor of another column."""
        fits = self._fits
        amounts = [other for other, spec in fits.spec.columns.items() if spec.kind.has_currency]
        if name != fits.examples.main_amount(amounts):
            return 0
        figures = {one: fits.figures(name, one) for one in fits.sources[name] if one.level == "own"}
        values = [value for value in figures[source] if value is not None]
        outer = [value for value, row in zip(figures[source], fits.rows, strict=True) if value and not row.depth]
        is_summed = any(row.adds_up.get(source.column) for row in fits.table.rows) or (
            fits.is_whole
            and any(self._printed.states(sum(own, Decimal()), len(own), fits.table) for own in (values, outer))
        )
        others = [own for one, own in figures.items() if one != source][-8:]
        is_factor = any(
            _product_share(figures[source], a, c) > 0.6 and c != figures[source] for a, c in permutations(others, 2)
        )
        is_product = any(_product_share(a, b, figures[source]) > 0.6 for a, b in permutations(others, 2))
        is_last = source.column == max(one.column for one in figures if fits.share(name, one) > 0.5 or one == source)
        return LAST_AMOUNT * is_last + SUMMED * is_summed + (SUMMED / 2 if is_product else FACTOR * is_factor)

    def jointly(self, sources: dict[str, Source]) -> float:
        """Score the template's row checks, or else a count times a price that gives an amount."""
        fits, spec, columns = self._fits, self._fits.spec, self._fits.spec.columns
        computed = {name: sources[name] for name in columns if name in sources and not is_free_text(columns[name])}
        if (key := tuple(computed.items())) in self._scores:
            return self._scores[key]
        score = 0.0
        for check in spec.row_checks:
            rows = (
                {name: fits.reads(name, one)[n].value for name, one in computed.items()} for n in range(len(fits.rows))
            )
            outcomes = [held for row in rows if (held := row_holds(spec, check, row)) is not None]
            score += ROW_CHECK * (1.3 * sum(outcomes) / len(outcomes) - 0.3) if outcomes else 0
        prices = [name for name in computed if columns[name].kind.has_currency]
        counts = [name for name in computed if columns[name].kind.is_numeric and name not in prices]
        if not spec.row_checks and len(prices) > 1 and len(prices) + len(counts) < 7:
            figures = {name: fits.figures(name, computed[name]) for name in (*prices, *counts)}
            triples = ((count, *pair) for count in counts for pair in permutations(prices, 2))
            score = PRODUCT * max((_product_share(*map(figures.__getitem__, names)) for names in triples), default=0)
        self._scores[key] = score
        return score


def _product_share(ones: Figures, others: Figures, products: Figures) -> float:
    held = [agree(a * b, c) for a, b, c in zip(ones, others, products, strict=True) if a and b and c]
    return sum(held) / max(len(held), len(ones) / 2)
