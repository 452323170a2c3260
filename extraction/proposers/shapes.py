"""Proposes every span that has a taught field's shape. It says nothing for any of them: the examples will."""

from collections.abc import Iterator

from extraction.proposers.base import Proposal, Proposer, Request
from extraction.spans import Frame, candidates_for
from extraction.view import Candidate, Shape, shape_of


class ShapeProposer(Proposer):
    turn = 30

    def __init__(self) -> None:
        self._found: dict[tuple[Shape, tuple[Frame, ...]], list[Candidate]] = {}

    def propose(self, request: Request) -> Iterator[Proposal]:
        if request.learned is None or request.whole.entities:  # the prior alone could not tell such spans apart
            return iter(())
        if (key := (shape_of(request.spec), request.learned.frames)) not in self._found:
            self._found[key] = candidates_for(request.view, request.spec, request.learned.frames)
        return map(Proposal, self._found[key])
