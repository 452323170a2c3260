"""Proposes an ISBN that has no label, as under a barcode."""

from collections.abc import Iterator

from fieldlore import Doubt, Proposal, Proposer, Reason, Request
from fieldlore_books.isbn import Isbn


class LoneIsbn(Proposer):
    def propose(self, request: Request) -> Iterator[Proposal]:
        if not isinstance(request.spec.kind, Isbn) or request.is_answered:
            return
        found = request.view.typed(request.spec)
        doubt = Doubt(code=Reason.SEVERAL_VALUES) if len({one.value for one in found}) > 1 else None
        for candidate in found[:1]:
            yield Proposal(candidate, "it is the first ISBN in the document", doubt=doubt, is_stated=True)
