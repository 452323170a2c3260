"""The examples that a resolved correction gives, which wait in the ledger until a proposal learns from them."""

from collections.abc import Iterator

from extraction import locating
from extraction.neighbourhoods import neighbourhood
from extraction.view import View
from ledger.reviews import Example
from records.corrections import Entry
from records.record import Record


def examples_of(entry: Entry, seen: Record, view: View | None) -> Iterator[Example]:
    """Yield the chosen neighbourhood as a pending positive, and its rivals as negatives."""
    if entry.correction.row_id:  # the table's examples come when it is confirmed, not again with every cell
        return
    for name in entry.decisions or ([entry.correction.field] if entry.rejected is not None else []):
        assert name
        decision, result, value = entry.decisions.get(name), seen.fields[name], seen.values[name]
        right = [item.evidence for item in decision.items] or [decision.evidence] if decision else []
        readings = [(value, result.evidence), *((other.value, other.evidence) for other in result.alternatives)]
        wrong = [
            places
            for reading, places in readings
            if (reading != decision.value if decision else reading == entry.rejected)
        ]
        wrong = [places for places in wrong if not any(a.overlaps(b) for a in places for ours in right for b in ours)]
        for positive, places in [*((True, one) for one in right), *((False, one) for one in wrong)]:
            if view and places and name not in entry.stale and (span := locating.span_at(view, places[0])):
                yield Example(entry.correction.event_id, name, positive, neighbourhood(view, span[0][0], span[-1][1]))
