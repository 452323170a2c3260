"""Signals of how a candidate stands among the document's other values of its type."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from documents.model import Span
from extraction.signals.shape import bucket
from extraction.view import Candidate, View
from records.templates.spec import FieldSpec
from records.types import value_key

RANGE_GAP = 8  # characters between two dates that make a range


class StandingSignals:
    def __init__(self, view: View, spec: FieldSpec, candidates: Sequence[Candidate]) -> None:
        self._view, self._spec, self._stacks = view, spec, view.stacks(spec)
        ordered = sorted(candidates, key=lambda one: one.span)
        self._keys = {one.span: value_key(spec, one.value) for one in ordered}
        self._counts = Counter(self._keys.values())
        self._first = {key: span for span, key in reversed(self._keys.items())}
        self._order = {key: rank for rank, key in enumerate(self._counts)}
        sizes: defaultdict[str, set[Decimal]] = defaultdict(set)
        for one in ordered:
            if (size := spec.kind.magnitude(one.value)) is not None:
                sizes[self._form(one)].add(size)
        self._ranks = {
            form: {size: n for n, size in enumerate(sorted(own, reverse=True))} for form, own in sizes.items()
        }
        self._ranges: defaultdict[Span, list[str]] = defaultdict(list)
        for one, other in pairwise(ordered if spec.kind.is_date else ()):
            if other.start - one.end < RANGE_GAP:
                self._ranges[one.span].append("range:opens")
                self._ranges[other.span].append("range:closes")

    def of(self, candidate: Candidate) -> list[str]:
        key, span = self._keys[candidate.span], candidate.span
        found = [f"mentions:{bucket(self._counts[key])}", f"firstmention:{self._first[key] == span}"]
        found += [f"order:{bucket(self._order[key])}", *self._ranges.get(span, ())]
        if (size := self._spec.kind.magnitude(candidate.value)) is not None:
            form = self._form(candidate)
            rank, count = self._ranks[form][size], len(self._ranks[form])
            found += [f"largest:{form}{min(rank, 4)}", f"smallest:{form}{min(count - 1 - rank, 3)}"]
            found += [f"zero:{size == 0}", f"negative:{size < 0}"]
        if role := self._stacks.get(candidate.start):
            found.append(f"stacked:{role}")
        if self._spec.kind.is_worded:
            spread = [
                self._view.word_counts[word] for word in re.findall(r"[^\W_]+", self._view.folded[slice(*span[0])])
            ]
            found += [f"rarest:{bucket(min(spread))}", f"leads:{bucket(spread[0])}"] if spread else []
        return found

    def _form(self, candidate: Candidate) -> str:
        """Amounts with decimals are ranked apart from whole numbers, which are mostly counts and codes."""
        return "decimal" if self._spec.kind.is_numeric and "." in str(candidate.value) else "whole"
