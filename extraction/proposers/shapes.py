"""Proposes every span that has a taught field's shape. The examples will say which is meant."""

from collections.abc import Iterator
from itertools import chain

from extraction.prior.implied import as_written, implied_types, takes_any_words
from extraction.prior.whose import lexicon_in
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.spans import Frame, candidates_for
from extraction.view import Candidate, Shape, shape_of
from records.templates.spec import FieldSpec


class ShapeProposer(Proposer):
    turn = 30

    def __init__(self) -> None:
        self._found: dict[tuple[Shape, tuple[Frame, ...]], list[Candidate]] = {}

    def propose(self, request: Request) -> Iterator[Proposal]:
        if request.learned is None or request.whole.entities:  # the prior alone could not tell such spans apart
            return iter(())
        if (key := (shape_of(request.spec), request.learned.frames)) not in self._found:
            self._found[key] = candidates_for(request.view, request.spec, request.learned.frames)
        return chain(_of_implied_types(request), map(Proposal, self._found[key]))


def _of_implied_types(request: Request) -> Iterator[Proposal]:
    """Examples alone would teach a text named `currency` to take any three capitals."""
    view, spec = request.view, request.spec
    words = lexicon_in(view.conventions.language).words(request.column or request.name) * takes_any_words(spec)
    for name in implied_types(spec, {sense for word in words for sense in word.senses}, strict=True):
        for found in view.typed(FieldSpec(type=name)):
            yield Proposal(as_written(view, spec, name, found), signals={"implied:": 1})
