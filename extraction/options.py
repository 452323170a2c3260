"""Scores described proposals, and keeps the best as a field's options."""

from collections import defaultdict
from dataclasses import dataclass

from documents.layout.shapes import digits_of, is_figure
from extraction import ranker
from extraction.proposers.base import Proposal, Request
from extraction.shortlists import Option, observe
from extraction.signals import Description
from records.reasons import Reason, because

# A taught field has thousands of candidates. These bound its shortlist; what a proposer states is always on it.
MOST_RANKED = {"one": 16, "many": 40}
LEAST_CELL_SCORE = -4.0


@dataclass
class Described:
    """A slot's allowed proposals in the order of the text, each with its numeric and its categorical signals."""

    proposals: list[Proposal]
    numeric: list[dict[str, float]]
    categorical: list[Description]


def options_of(request: Request, described: Described) -> list[Option]:
    """Score a slot's proposals, and return those that could win or that a reviewer should see."""
    weights, testimony = ranker.weights_of(request.whole, request.learned), request.testimony
    parts = {id(part): part for description in described.categorical for part in description}
    counted = {key: ranker.count_up(weights, part) for key, part in parts.items()}
    shift = request.start + ranker.LAYOUT["layout:absent"] * testimony.absent / max(1, testimony.voices)
    scored = []
    for one, numeric, (before, after, own) in zip(
        described.proposals, described.numeric, described.categorical, strict=True
    ):
        score = counted[id(before)] + counted[id(after)] + counted[id(own)]
        if "prior:" in numeric:  # it has weighed the rules' signals too
            score = numeric["prior:"] + ranker.weigh(ranker.QUOTES, numeric)
        elif numeric:
            score += ranker.weigh(weights, numeric) + ranker.weigh(ranker.QUOTES, numeric)
        scored.append((round(score + shift + ranker.weigh(ranker.APART, numeric), 3), round(score, 3), one))
    scored.sort(key=lambda entry: -entry[0])
    if request.column:
        kept = [entry for entry in scored if entry[0] > LEAST_CELL_SCORE or entry[2].tiers or entry[2].reason]
    else:
        most = MOST_RANKED[request.spec.cardinality]
        bar = min(sorted((entry[1] for entry in scored), reverse=True)[: most // 2], default=0)
        kept = [e for n, e in enumerate(scored) if n < most or e[2].tiers or (testimony.voices and e[1] >= bar)]
    shown = [(-ranker.MOST_LOG_ODDS, 0.0, one) for one in request.proposals.values() if one.excluded and one.reason]
    return [_option(request, *entry) for entry in (*kept, *shown)]


def _option(request: Request, score: float, own: float, proposal: Proposal) -> Option:
    observation, words, at = observe(request, proposal), request.view.document.words, request.view.document.word_at
    if request.whole.entities:
        prior = ranker.prior_of(request.whole)
        observation.signals = {
            name.partition(":")[2]: prior[name] for name in proposal.signals if name != "signal:base"
        }
    if request.learned or request.whole.entities:
        observation.signals |= {"ranker": own}
    shown = {"layout": "layout:place", "seed": "prior:naming fit"}
    observation.signals |= {
        name: proposal.signals[signal] for name, signal in shown.items() if signal in proposal.signals
    }
    return Option(
        observation=observation,
        score=score,
        ranker=own,
        doubt=proposal.doubt,
        is_stated=proposal.is_stated,
        witnesses={
            name[6:]: value for name, value in proposal.signals.items() if name.startswith("prior:") and name[6:]
        },
        meant=proposal.signals.get("meant:confidence", 0),
        is_exact="path:" in proposal.signals,
        is_outside=proposal.is_outside,
        sureness=min(words[n].sureness for start, end in proposal.candidate.span for n in (at(start), at(end - 1))),
        excluded=proposal.excluded,
        against=proposal.against,
        tiers=proposal.tiers,
        column=request.column,
        row=proposal.row or (request.view.row_at(proposal.candidate.start) if request.column else ""),
    )


def doubt_unread_cells(request: Request, options: list[Option]) -> None:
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
