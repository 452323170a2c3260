"""What a template rules out, whichever proposer offered it and whether or not the field was taught."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from documents.folding import fold
from extraction.proposers.base import Proposal, Request
from extraction.proposers.phrases import phrase_test
from extraction.sections import Standing
from extraction.view import Candidate, View
from records.checks import operands
from records.conventions import Conventions
from records.templates.expressions import Undefined, evaluate
from records.templates.spec import FieldSpec, Rule
from records.templates.terms import is_term, term_pattern
from records.types.date import find_dates

LINES_AFTER = 3  # above a value, in which `not_after` looks
NEARBY = 90  # characters on either side of a value in which `not_near` looks, in a long line
_YEARS = re.compile(r"(?<!\d)((?:19|20)\d\d)(?:/(\d\d))?(?!\d)")


class Verdict(NamedTuple):
    """A rule's word on a candidate. One that is merely outside the rule's sections may still be guessed at."""

    excluded: str = ""
    is_outside: bool = False


class Limits:
    """The conditions that one of a field's rules sets on where its value stands."""

    def __init__(self, request: Request, rule: Rule) -> None:
        self._request, self._rule = request, rule
        self._barring = [(phrase, phrase_test(request.view, request.spec, phrase)) for phrase in rule.not_phrases[::-1]]
        self._sets_any = any(
            (rule.not_near, rule.not_after, rule.column, rule.not_column, rule.whole_cell, rule.dated, rule.under)
        )

    def verdict(self, candidate: Candidate, label_start: int | None = None) -> Verdict:
        request, rule = self._request, self._rule
        standing, why = request.sections.standing(request.name, rule, request.view.document.line_at(candidate.start))
        if standing in (Standing.BARRED, Standing.ANOTHERS):
            return Verdict(why)
        for phrase, stands_in in self._barring:
            if stands_in(candidate):
                return Verdict(f"it stands in the phrase '{phrase}', which excludes it")
        if self._sets_any and (unmet := self._unmet(candidate, min(label_start or candidate.start, candidate.start))):
            return Verdict(unmet)
        is_outside = standing is Standing.OUTSIDE
        return Verdict(why if is_outside and not request.whole.widen else "", is_outside)

    def _unmet(self, candidate: Candidate, opening: int) -> str:
        view, rule = self._request.view, self._rule
        place, header = view.place(candidate.start), fold(view.header_at(candidate.start))
        around = max(view.place(opening).line.start, opening - NEARBY), min(place.line.end, candidate.end + NEARBY)
        if rule.not_near and (near := term_pattern(rule.not_near).search(view.folded, *around)):
            return f"it stands near '{view.text[near.start() : near.end()]}'"
        above = view.document.lines[max(0, place.index - LINES_AFTER)].start
        if rule.not_after and (near := term_pattern(rule.not_after).search(view.folded, above, candidate.start)):
            return f"it follows '{view.text[near.start() : near.end()]}'"
        if rule.not_column and term_pattern(rule.not_column).search(header):
            return "its column is ruled out"
        if rule.column and not term_pattern(rule.column).search(header):
            return "it is not in the wanted column"
        rest = view.text[place.cell.start : candidate.start] + view.text[candidate.end : place.cell.end]
        if rule.whole_cell and any(map(str.isalnum, rest)):
            return "it is only part of its cell"
        if rule.dated and not period_at(view, candidate.start):
            return "its column names no period"
        row = view.row_of(place.line)
        if rule.under and not (row and is_term(rule.under, fold(row.under))):
            return "it is not under the wanted subheading"
        return ""


def constrain(request: Request) -> None:
    """Mark the proposals that none of the field's rules allows, another field's values, and the parts of a sum.

    What the rules proposed themselves is already within their limits.
    """
    open_ones = [one for one in request.proposals.values() if not one.tiers and not one.excluded]
    rules = request.template.rules(request.name)
    if request.column:  # a row is judged whole, so only its place and the column's own exclusions count for a cell
        keys = ("sections", "not_sections", "not_near")
        rules = [
            Rule(**{key: getattr(rule, key) for key in keys}, not_column=request.spec.not_column) for rule in rules
        ]
    limits = [Limits(request, rule) for rule in rules] if open_ones and not request.whole.entities else []
    for proposal in open_ones if limits else ():
        verdict = min((one.verdict(proposal.candidate) for one in limits), key=lambda v: (bool(v[0]), v[1]))
        proposal.excluded = verdict.excluded or _other_period(request, proposal)
        if verdict.is_outside:
            proposal.signals["rule:outside"] = 1
    for guess in (one for one in request.proposals.values() if one.is_guess):
        if (owner := request.claimed.get(guess.candidate.start, request.name)) != request.name:
            guess.excluded = f"it belongs to '{owner}'"
    for whole in (one for one in request.proposals.values() if one.is_stated and one.summands):
        for span in whole.summands:
            if span in request.proposals:
                request.proposals[span].excluded = "it is one of the parts that the template combines"


def _other_period(request: Request, proposal: Proposal) -> str:
    view, start = request.view, proposal.candidate.start
    if not (request.period and request.spec.kind.is_numeric and (own := period_at(view, start))):
        return ""
    beside = (period_at(view, cell.start) for cell in view.place(start).line.cells)
    is_wanted = any(wanted.startswith(own) for wanted in periods_back(beside, request.period)[:1])
    return "" if is_wanted else f"it is for {own}"


def period_at(view: View, position: int) -> str:
    """Return the last day, or else the last year, that the header over a position names."""
    return _period_in(view.header_at(position), view.conventions)


@lru_cache(maxsize=256)
def _period_in(header: str, conventions: Conventions) -> str:
    days = [reading.value for reading in find_dates(header, conventions)]
    years = [found[1][:2] + found[2] if found[2] else found[1] for found in _YEARS.finditer(header)]
    return str(max(days or years, default=""))


def periods_back(named: Iterable[str], period: str | None) -> list[str]:
    """Order a row's periods from the document's own backwards; give none where the row lacks that period's figure.

    Without a period the latest column counts. A broken year's header may name the year in which it starts.
    """

    def end(one: str) -> str:
        return one + (period or "0000-12-31")[len(one) :]

    past = {one for one in named if one and (not period or end(one) <= period)}
    dated = sorted(past, key=lambda one: (end(one), len(one)), reverse=True)  # a day comes before its bare year
    is_older = bool(dated and period and dated[0][:4] < period[:4])
    may_name_start = len(dated) > 1 and len(dated[0]) == 4 and not (period or "").endswith("12-31")
    return [] if is_older and not may_name_start else dated


def is_row(spec: FieldSpec, cells: Mapping[str, Any]) -> bool:
    """Say whether cells make a row: it has its required columns, or else half of all, and it meets `keep`."""
    required = [name for name, column in spec.columns.items() if column.required]
    if not all(name in cells for name in required) or (not required and 2 * len(cells) < len(spec.columns)):
        return False
    try:
        return not spec.keep or bool(evaluate(spec.keep, operands(spec.columns, cells)))
    except Undefined:
        return False
