"""Proposes the items of the document's own list that best answers a field's description."""

from collections.abc import Iterator
from dataclasses import dataclass

from documents.model import Range
from extraction.lists.answers import Answers, choose
from extraction.lists.question import understand
from extraction.lists.ranking import Lists
from extraction.proposers.base import Proposal, Proposer, Request
from records.reasons import Doubt, Reason, because

LIKELY_WHOLE = 0.6  # how far the likely series agree with the answer, below which it may be only a part


@dataclass
class ListProposer(Proposer):
    """Is given the document's lists, and so is not among the installed proposers."""

    lists: Lists
    turn = 80

    def propose(self, request: Request) -> Iterator[Proposal]:
        view, question = request.view, understand(request.spec.description, self.lists.passages.wording)
        answers = choose(view.text, self.lists.rank(question))
        doubt = _doubt(answers, [view.document.read((place,)) for place in answers.near])

        def proposal(place: Range) -> Proposal:
            start = view.text.rfind(" ", *place) + 1 if question.wants_surnames else 0
            return Proposal(view.worded(request.spec, ((start or place[0], place[1]),)), tiers=(0,))

        for one in map(proposal, answers.items):
            one.reason, one.is_stated, one.doubt = f"it is among the document's {_FORMS[answers.form]}", True, doubt
            yield one
        for one in map(proposal, answers.near):
            one.reason = one.excluded = "it is in a list that answers less well"
            yield one


_FORMS = {
    "enumeration": "enumerated things that the description asks for",
    "entries": "list entries that the description asks for",
    "headings": "subheadings that the description asks for",
    "column": "cells of the column that the description asks for",
    "row": "cells of the row that the description asks for",
    "members": "repeated parts that the description asks for",
    "labelled": "values with a label like the description",
    "mentions": "values of one shape, near the description's words",
}


def _doubt(answers: Answers, near: list[str]) -> Doubt | None:
    """Say why the list may lack something."""
    if answers.opening:
        return because(Reason.INCOMPLETE_LIST, f"the document gives only examples ('{answers.opening}')")
    if near:
        return because(Reason.INCOMPLETE_LIST, f"'{near[0]}' may belong to it")
    if answers.is_scattered:
        return because(
            Reason.INCOMPLETE_LIST, "its items lie scattered in the text, and others may be worded otherwise"
        )
    if answers.chance < LIKELY_WHOLE:
        return because(Reason.INCOMPLETE_LIST, "no list in the document clearly answers it")
    return None
