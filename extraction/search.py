"""The first half of the path, which needs the document: propose, describe and score each field's candidates."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import structlog

from documents.folding import words_of
from documents.layout.shapes import digits_of, is_figure
from documents.model import Range
from embeddings.patterns import PatternStore
from extraction import proposers, ranker
from extraction.constraints import constrain
from extraction.layouts.recall import Recall
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.sections import Routing
from extraction.shortlists import Option, Shortlist, observe
from extraction.signals import Describer, Description
from extraction.version import Learned, slots_of
from extraction.view import View
from records.observations import evidence_for
from records.reasons import Reason, because
from records.templates.spec import Template

# A taught field has thousands of candidates. These bound its shortlist; what a proposer states is always on it.
MOST_RANKED = {"one": 16, "many": 40}
LEAST_CELL_SCORE = -4.0
SURELY_PLACED, LINES_AROUND = 0.4, 4
_LABELLING = ("inlabel", "near", "column", "inabove")
log = structlog.get_logger()


@dataclass
class Described:
    """A slot's allowed proposals in the order of the text, each with its numeric and its categorical signals."""

    proposals: list[Proposal]
    numeric: list[dict[str, float]]
    categorical: list[Description]


class Search:
    """One document under one template. It keeps its proposers' work, so it can be asked under several models."""

    def __init__(self, view: View, template: Template, store: PatternStore | None) -> None:
        self.view, self.template, self.store = view, template, store
        self.sections = Routing(view, template, store)
        self.failures: dict[str, str] = {}  # by field
        self._proposers = [kind() for kind in proposers.installed()]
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
        every, allowed = [one.candidate for one in allowed], self._worth_describing(request, allowed)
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

    def _worth_describing(self, request: Request, proposals: list[Proposal]) -> list[Proposal]:
        """Any words could be a text, so where the layout is sure of its place only those around it are weighed."""
        placed = [one for one in proposals if one.signals.get("layout:place", 0) >= SURELY_PLACED]
        if not (placed and request.spec.kind.is_worded) or request.spec.is_list:
            return proposals
        line_at = self.view.document.line_at
        lines = {
            line_at(one.candidate.start) + step for one in placed for step in range(-LINES_AROUND, LINES_AROUND + 1)
        }
        return [one for one in proposals if one.signals or line_at(one.candidate.start) in lines]

    def shortlist(self, requests: list[Request]) -> Shortlist:
        """Score one field's proposals, and keep those that could win or that a reviewer should see."""
        first = requests[0]
        if first.name in self.failures:
            return Shortlist(failure=self.failures[first.name])
        options = [option for request in requests for option in self._options(request)]
        if first.whole.columns and not first.whole.entities:
            _doubt_unread_cells(first, [option for option in options if not option.is_exact])
        is_anothers = any(start <= at < end for start, end in first.unreadable for at in first.claimed)
        unreadable = [] if is_anothers else evidence_for(self.view.document, first.unreadable)
        return Shortlist(options=options, unreadable=unreadable, testimony=first.testimony)

    def _options(self, request: Request) -> list[Option]:
        weights, described, testimony = (
            ranker.weights_of(request.whole, request.learned),
            self.describe(request),
            request.testimony,
        )
        parts = {id(part): part for description in described.categorical for part in description}
        counted = {key: ranker.count_up(weights, part) for key, part in parts.items()}
        shift = ranker.LAYOUT["layout:absent"] * testimony.absent / max(1, testimony.voices)
        scored = []
        for one, numeric, (before, after, own) in zip(
            described.proposals, described.numeric, described.categorical, strict=True
        ):
            score = counted[id(before)] + counted[id(after)] + counted[id(own)]
            if numeric:
                score += ranker.weigh(weights, numeric) + ranker.weigh(ranker.QUOTES, numeric)
            scored.append((round(score + shift + ranker.weigh(ranker.LAYOUT, numeric), 3), round(score, 3), one))
        scored.sort(key=lambda entry: -entry[0])
        if request.column:
            kept = [entry for entry in scored if entry[0] > LEAST_CELL_SCORE or entry[2].tiers or entry[2].reason]
        else:
            most = MOST_RANKED[request.spec.cardinality]
            bar = min(sorted((entry[1] for entry in scored), reverse=True)[: most // 2], default=0)
            kept = [e for n, e in enumerate(scored) if n < most or e[2].tiers or (testimony.voices and e[1] >= bar)]
        shown = [(-ranker.MOST_LOG_ODDS, 0.0, one) for one in request.proposals.values() if one.excluded and one.reason]
        return [self._option(request, *entry) for entry in (*kept, *shown)]

    def _option(self, request: Request, score: float, own: float, proposal: Proposal) -> Option:
        observation, words, at = observe(request, proposal), self.view.document.words, self.view.document.word_at
        if request.whole.entities:
            prior = ranker.prior_of(request.whole)
            observation.signals = {
                name.partition(":")[2]: prior[name] for name in proposal.signals if name != "signal:base"
            }
        if request.learned or request.whole.entities:
            observation.signals |= {"ranker": own}
        shown = {"layout": "layout:place", "seed": "like:similarity"}
        observation.signals |= {
            name: proposal.signals[signal] for name, signal in shown.items() if signal in proposal.signals
        }
        return Option(
            observation=observation,
            score=score,
            ranker=own,
            doubt=proposal.doubt,
            is_stated=proposal.is_stated,
            is_exact="path:" in proposal.signals,
            is_outside=proposal.is_outside,
            sureness=min(words[n].sureness for start, end in proposal.candidate.span for n in (at(start), at(end - 1))),
            excluded=proposal.excluded,
            against=proposal.against,
            tiers=proposal.tiers,
            column=request.column,
            row=proposal.row or (self.view.row_at(proposal.candidate.start) if request.column else ""),
        )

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


def _doubt_unread_cells(request: Request, options: list[Option]) -> None:
    """A table is not read whole while a column of numbers holds a figure that is not of its type."""
    view, by_table, columns = request.view, defaultdict[int, list[Option]](list), dict[tuple[int, int], str]()
    for option in options:
        place = view.place(option.observation.span[0][0])
        if place.line.table is not None and place.cell.column is not None:
            by_table[place.line.table].append(option)
            if request.whole.columns[option.column].kind.is_numeric and option.score > 0:
                columns[place.line.table, place.cell.column] = option.column
    for (table, at), column in columns.items():
        spec, rows = request.whole.columns[column], view.document.tables[table].rows
        cells = (
            (piece, view.text[slice(*piece)]) for row in rows if not row.subtotal for piece in row.cells.get(at, ())[:1]
        )
        if any(is_figure(text) and digits_of(text) and not view.typed_within(spec, *piece) for piece, text in cells):
            for option in by_table[table]:
                option.observation.doubt = because(Reason.UNREAD_CELL, f"'{column}' is no {spec.type}")
