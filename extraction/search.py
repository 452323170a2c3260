"""The first half of the path, which needs the document: propose, describe and score each field's candidates."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import structlog

from documents.folding import words_of
from documents.model import Range
from embeddings.patterns import PatternStore
from extraction import proposers
from extraction.constraints import constrain
from extraction.layouts.narrowing import worth_weighing
from extraction.layouts.recall import Recall
from extraction.options import Described, doubt_unread_cells, options_of
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.sections import Routing
from extraction.shortlists import Shortlist
from extraction.signals import Describer, Description
from extraction.version import Learned, slots_of
from extraction.view import View
from records.observations import evidence_for
from records.templates.spec import Template

_LABELLING = ("inlabel", "near", "column", "inabove")
log = structlog.get_logger()


class Search:
    """One document under one template. It keeps its proposers' work, so it can be asked under several models."""

    def __init__(
        self, view: View, template: Template, store: PatternStore | None, only: Sequence[Proposer] = ()
    ) -> None:
        self.view, self.template, self.store = view, template, store
        self.sections = Routing(view, template, store)
        self.failures: dict[str, str] = {}  # by field
        self._proposers = only or [kind() for kind in proposers.installed()]
        self._describer = Describer(view)

    def propose(
        self,
        names: Collection[str],
        learned: Learned,
        recall: Recall,
        period: str | None,
        more: Sequence[Proposer] = (),
    ) -> dict[str, list[Request]]:
        """Ask each proposer about each field in turn, then apply the template's constraints.

        A proposer's exception fails the fields of that specialist alone. An OSError is everyone's, and escapes.
        """
        claimed, placed = dict[int, str](), list[Range]()
        slots = {(name, column): slot for name, model in learned.fields.items() for column, slot in model.slots.items()}
        shared = (recall, period, claimed, placed, frozenset(learned.vocabulary))
        requests = [
            Request(
                self.view,
                self.template,
                name,
                column,
                spec,
                self.sections,
                self.store,
                slots.get((name, column)),
                *shared,
                learned.fields[name].examples if name in learned.fields else 0,
            )
            for name in names
            for column, spec in slots_of(self.template.fields[name]).items()
        ]
        for proposer in (*self._proposers, *more):
            for request in (request for request in requests if request.name not in self.failures):
                try:
                    for proposal in list(proposer.propose(request)):
                        _merge(request, proposal)
                except OSError:
                    raise
                except Exception as error:
                    self._fail(request.name, error)
            for request in (request for request in requests if not request.column):
                firm = (one for one in request.proposals.values() if one.tiers and not one.is_guess)
                claimed |= {one.candidate.start: request.name for one in firm}
                placed += [piece for one in request.proposals.values() if one.voters for piece in one.candidate.span]
        by_field = defaultdict[str, list[Request]](list)
        for request in requests:
            constrain(request)
            by_field[request.name].append(request)
        return by_field

    def describe(self, request: Request) -> Described:
        """Gather the signals of a slot's proposals. Only examples give the categorical ones any weight."""
        allowed = sorted(
            (one for one in request.proposals.values() if not one.excluded), key=lambda p: p.candidate.span
        )
        every, allowed = [one.candidate for one in allowed], worth_weighing(request, allowed)
        numeric = [one.signals | {"stated:": 1} if one.is_stated else one.signals for one in allowed]
        if request.learned is None:
            return Described(allowed, numeric, [(["bias:"], [], [])] * len(allowed))
        categorical = self._describer.describe(request.spec, [one.candidate for one in allowed], every)
        if request.whole.entities:  # their own signals say all but what words stand around them
            worded: list[Description] = [
                ([], [], [name for part in one for name in part if "=" in name]) for one in categorical
            ]
            return Described(allowed, numeric, worded)
        own = words_of(f"{request.column or request.name} {request.spec.description} {' '.join(request.spec.labels)}")
        named = {f"{prefix}={word}" for word in own if len(word) > 3 for prefix in _LABELLING}
        is_named = {
            id(before): not named.isdisjoint(before) for before in {id(d[0]): d[0] for d in categorical}.values()
        }
        numeric = [
            n | {"rule:named": 1} if is_named[id(d[0])] else n for n, d in zip(numeric, categorical, strict=True)
        ]
        for n, one in enumerate(allowed if request.spec.kind.is_worded else ()):
            if len(words := words_of(one.candidate.value)) > 1 and request.vocabulary.issuperset(words):
                numeric[n] = numeric[n] | {"boilerplate:": 1}
        return Described(allowed, numeric, categorical)

    def shortlist(self, requests: list[Request]) -> Shortlist:
        """Score one field's proposals, and keep those that could win or that a reviewer should see."""
        first = requests[0]
        if first.name in self.failures:
            return Shortlist(failure=self.failures[first.name])
        options = [option for request in requests for option in options_of(request, self.describe(request))]
        if first.whole.columns and not first.whole.entities:
            doubt_unread_cells(first, [option for option in options if not option.is_exact])
        is_anothers = any(start <= at < end for start, end in first.unreadable for at in first.claimed)
        unreadable = [] if is_anothers else evidence_for(self.view.document, first.unreadable)
        return Shortlist(options=options, unreadable=unreadable, testimony=first.testimony)

    def _fail(self, name: str, error: Exception) -> None:
        specialist, owner = next(pair for pair in self.template.team.items() if name in pair[1].fields)
        log.error("specialist failed", specialist=specialist, cause=type(error).__name__)
        self.failures |= dict.fromkeys(owner.fields, f"the specialist '{specialist}' failed ({type(error).__name__})")


def _merge(request: Request, new: Proposal) -> None:
    """Add a proposal to those of its span. The first to state it, or to give a reason, speaks for it."""
    known = request.proposals.setdefault(new.candidate.span, new)
    if known is new or new.excluded:
        return
    if known.excluded:
        request.proposals[new.candidate.span] = new
    elif known.tiers and new.tiers:
        known.tiers, known.doubt = known.tiers + new.tiers, new.doubt and known.doubt  # one sure rule is enough
    elif new.signals or new.is_stated:
        speaks = (new.is_stated and not (known.is_stated and new.doubt)) or "quote:" in new.signals or not known.reason
        if new.voters:
            known.candidate, known.voters = new.candidate, new.voters
        known.reason, known.doubt = (new.reason, new.doubt) if speaks else (known.reason, known.doubt)
        known.signals, known.is_stated = known.signals | new.signals, known.is_stated or new.is_stated
