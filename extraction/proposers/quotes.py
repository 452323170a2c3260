"""Proposes what a language model quoted, once the quote has been found on the page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from extraction.proposers.base import Proposal, Proposer, Request
from extraction.view import Candidate
from records.reasons import Doubt

Quoted = list[dict[str, Candidate]]  # each value or row: its cells by column, or under "" for any other field


@dataclass
class QuoteProposer(Proposer):
    """Is given the answers, and so is not among the installed proposers."""

    answers: Mapping[str, Quoted]
    doubts: Mapping[str, Doubt | None]
    turn = 90

    def propose(self, request: Request) -> Iterator[Proposal]:
        if not (answer := self.answers.get(request.name)):
            return
        quoted = {row[request.column].span: row[request.column] for row in answer if request.column in row}
        for span, other in list(request.proposals.items()):
            if span not in quoted:
                yield Proposal(other.candidate, signals={"quote:other": 1}, excluded=other.excluded)
        for candidate in quoted.values():
            yield Proposal(candidate, "a model cited it, and it stands there", {"quote:": 1}, self.doubts[request.name])
