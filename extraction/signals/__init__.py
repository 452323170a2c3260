"""What the ranker sees of a candidate: its surroundings, its own shape, and its standing among the others.

A signal that holds the document's words is written `name=words`, so that learning can drop each one whose words are
not in the template's vocabulary. All others are written `name:class`. Stored versions know them by these names.
"""

import re
import sys
from collections.abc import Iterable, Sequence
from functools import cached_property

from documents.model import Span
from extraction.signals.shape import ShapeSignals
from extraction.signals.standing import StandingSignals
from extraction.signals.surroundings import Surroundings
from extraction.view import Candidate, Shape, View, shape_of
from records.templates.spec import FieldSpec

Description = tuple[list[str], list[str], list[str]]  # what stands before it, what stands after it, and its own


class Describer:
    """Describes one document's candidates. Those that start or end at one place share that part of the work."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._before: dict[int, list[str]] = {}
        self._after: dict[int, list[str]] = {}
        self._own: dict[Shape, dict[Span, list[str]]] = {}

    def describe(
        self, spec: FieldSpec, candidates: Sequence[Candidate], among: Sequence[Candidate]
    ) -> list[Description]:
        """Return the signals of some of a field's candidates, which stand `among` all of them."""
        own = self._own.setdefault(shape_of(spec), {})
        new = [one for one in candidates if one.span not in own]
        standing = StandingSignals(self._view, spec, among) if new else None
        for one in new:
            assert standing
            own[one.span] = _interned([*self._shape.of(spec, one), *standing.of(one)])
            if one.start not in self._before:
                self._before[one.start] = _interned(self._surroundings.before(one.start))
            if one.end not in self._after:
                self._after[one.end] = _interned(self._surroundings.after(one.end))
        return [(self._before[one.start], self._after[one.end], own[one.span]) for one in candidates]

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(self._view)

    @cached_property
    def _shape(self) -> ShapeSignals:
        return ShapeSignals(self._view)


def words_in(signal: str) -> list[str]:
    """Return the document's words that a signal's name holds."""
    return re.findall(r"[^\W\d_]+", signal.partition("=")[2]) if re.match(r"[\w.]+=", signal) else []


def _interned(signals: Iterable[str]) -> list[str]:
    return list(map(sys.intern, dict.fromkeys(signals)))
