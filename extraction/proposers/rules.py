"""Proposes what a template's own rules find, in tiers: each rule's reading of the field, the preferred one first."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from documents.model import Span
from extraction.constraints import Limits, Verdict
from extraction.prior.whose import Sides
from extraction.proposers import doubts
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.proposers.boxes import with_boxes
from extraction.proposers.combining import combined, in_period
from extraction.proposers.labels import Labels
from extraction.proposers.matching import Hit, Way, hits_at, hits_of, is_left_blank, unreadable_at
from extraction.proposers.solving import meeting
from extraction.sections import Standing
from extraction.shortlists import observe
from extraction.view import Candidate
from records.merging import cluster
from records.reasons import Reason, because
from records.templates.spec import FieldSpec, Rule
from records.types import value_key

MOST_SHOWN = 6  # of the hits that a rule refuses, which are kept to show why
_LATER_WAYS = {Way.FUZZY: 1, Way.PROSE: 2}  # every rule's exact label comes before these


class RuleProposer(Proposer):
    turn = 10
    _labels: Labels | None = None
    _sides: Sides | None = None

    def __init__(self) -> None:
        self._readings: dict[str, list[Candidate]] = {}

    def propose(self, request: Request) -> Iterator[Proposal]:
        if request.column:
            return
        self._labels = labels = self._labels or Labels(request.view, request.template)
        self._sides = sides = self._sides or Sides(request.view)
        rules, found = request.template.rules(request.name), list(_judged_hits(request, labels))
        groups: defaultdict[tuple[bool, int, int], list[tuple[Hit, Proposal]]] = defaultdict(list)
        refused = []
        for number, hit, verdict in found:
            proposal = _proposal(request, number, hit, verdict, sides)
            if not proposal.excluded and not (verdict.is_outside and hit.way is Way.ANY):
                groups[verdict.is_outside, _LATER_WAYS.get(hit.way, 0), number].append((hit, proposal))
            elif hit.way not in (Way.ANY, Way.PROSE):
                refused.append(proposal)
        tiers, additions = [], []
        for (is_outside, _, number), group in sorted(groups.items()):
            reading = self._reading(request, rules[number], group)
            if rules[number].also and not is_outside:
                additions += reading
            elif reading:
                tiers.append(reading)
        tiers = _completed(request, tiers, additions)
        yield from in_tiers(tiers, request.spec)
        taken = {one.candidate.span for tier in tiers for one in tier}
        left = (
            one
            for (*_, n), group in groups.items()
            for hit, one in group
            if one.candidate.span not in taken and not (rules[n].meets and hit.way is Way.ANY)
        )
        yield from (replace(one, signals={"rule:passed_over": 1}) for one in left)
        yield from refused[:MOST_SHOWN]
        if not any(not rules[number].meets for *_, number in groups) and not (groups and tiers):
            request.unreadable = _unreadable(request, labels)
            sites = [site for site in labels.sites_of(rules[0]) if not site.is_prose]
            request.is_left_blank = bool(sites) and all(is_left_blank(request.view, site) for site in sites)

    def _reading(self, request: Request, rule: Rule, group: list[tuple[Hit, Proposal]]) -> list[Proposal]:
        view, spec = request.view, request.spec
        if not rule.meets:
            return combined(view, spec, rule, in_period(request, group))
        found, readings = [one for _, one in group], partial(self._labelled, request, not rule.any_value)
        if rule.combine:
            return meeting(request, rule.meets, combined(view, spec, rule, found), readings)
        return combined(view, spec, rule, meeting(request, rule.meets, found, readings))

    def _labelled(self, request: Request, may_guess: bool, name: str) -> list[Candidate]:
        """Every value that another field's labels point at, and what its rules combine of them; or else any that it allows."""
        if name not in self._readings and self._labels:
            own, found = replace(request, name=name, spec=request.template.fields[name]), list[Candidate]()
            for rule in (rule for rule in request.template.rules(name) if not rule.any_value):
                limits, hits = Limits(own, rule), hits_of(self._labels, own.spec, rule)
                allowed = [Proposal(h.candidate) for h in hits if limits.verdict(h.candidate, h.anchor[0]) == Verdict()]
                found += [
                    one.candidate for one in (combined(own.view, own.spec, rule, allowed) if rule.combine else allowed)
                ]
            self._readings[name] = found
        is_open = (
            may_guess and not self._readings[name] and any(rule.any_value for rule in request.template.rules(name))
        )
        return request.view.typed(request.template.fields[name]) if is_open else self._readings[name]


def in_tiers(tiers: list[list[Proposal]], spec: FieldSpec) -> Iterator[Proposal]:
    """Number the readings, and give each proposal the signals of its tier."""
    mentions = Counter(value_key(spec, one.candidate.value) for tier in tiers[1:] for one in tier)
    for number, tier in enumerate(tiers):
        for one in tier:
            signals = one.signals | {"rule:weak" if one.doubt or one.candidate.doubt else "rule:sure": 1.0}
            if number:  # a value does not overtake the preferred one by being repeated
                signals |= {
                    "rule:fallback": 1,
                    "rule:repeats": math.log(mentions[value_key(spec, one.candidate.value)]),
                }
            yield replace(one, signals=signals, is_stated=not number, tiers=(number,))


def _judged_hits(request: Request, labels: Labels) -> Iterator[tuple[int, Hit, Verdict]]:
    """Each rule's hits, and those by a misspelt label where no exact one is usable."""
    view, spec, rules = request.view, request.spec, request.template.rules(request.name)
    limits, is_found = [Limits(request, rule) for rule in rules], False
    for number, rule in enumerate(rules):
        hits = list(hits_of(labels, spec, rule))
        for hit in with_boxes(request, labels, rule, hits) if spec.kind.box_labels else hits:
            is_running = hit.way is Way.ANY and view.place(hit.candidate.start).line.kind == "furniture"
            if not (is_running and rule.sections):
                verdict = limits[number].verdict(hit.candidate, hit.anchor[0])
                is_found = is_found or (
                    verdict == Verdict() and hit.way is not Way.PROSE and not (rule.meets and rule.any_value)
                )
                yield number, hit, verdict
    is_scan = any(page.is_scanned for page in view.document.pages)
    for number, rule in enumerate(() if is_found else rules):
        for hit in (
            hit
            for site in labels.misspelt_sites(rule.labels * (is_scan or not rule.whole_label))
            for hit in hits_at(view, spec, site, Way.FUZZY)
        ):
            if labels.allows(rule, hit.candidate.start):
                hit.doubt = hit.doubt or (because(Reason.LOOSE_LABEL) if rule.whole_label else None)
                yield number, hit, limits[number].verdict(hit.candidate, hit.anchor[0])


def _proposal(request: Request, number: int, hit: Hit, verdict: Verdict, sides: Sides) -> Proposal:
    rule, document = request.template.rules(request.name)[number], request.view.document
    said_exactly = rule.sections or request.spec.phrases  # so a label in a sentence is not what the template means
    reasons = {
        Reason.LABEL_IN_SENTENCE: hit.way is Way.PROSE and said_exactly,
        Reason.OUTSIDE_SECTION: verdict.is_outside,
        Reason.GUESSED_SECTION: request.sections.is_guessed(document.line_at(hit.candidate.start), rule.sections),
        Reason.UNSURE_RULE: not rule.sure,
    }
    doubt = hit.doubt or doubts.as_another_type(request.view, request.spec, hit.candidate)
    if not (doubt or request.template.parties) and sides.is_the_others(
        request.name, document.read((hit.anchor,)), hit.candidate.start
    ):
        doubt = because(Reason.OTHER_PARTY)
    doubt = doubt or next((because(code) for code, holds in reasons.items() if holds), None)
    signals = {f"rule:{number}{hit.way.name.lower()}": 1.0}
    signals |= {} if request.spec.has_words else {"rule:by_name": 1}
    reason = hit.way.value.format(document.read((hit.anchor,)))
    found = Proposal(hit.candidate, reason, signals, doubt, excluded=verdict.excluded, block=hit.block)
    found.is_outside, found.is_guess = verdict.is_outside, verdict.is_outside or hit.way is Way.PROSE
    return found


def _completed(request: Request, tiers: list[list[Proposal]], additions: list[Proposal]) -> list[list[Proposal]]:
    """Add what `also` rules found to each reading, and other rules' mentions of the same address to the first."""
    spec = request.spec

    def count(proposals: list[Proposal]) -> int:
        return len(cluster(spec, [observe(request, one) for one in proposals]))

    for other in tiers[1:] if spec.kind.components and not spec.is_list else ():
        fresh = [one for one in other if not any(_overlap(one, own) for own in tiers[0])]
        if count(tiers[0] + fresh) == count(tiers[0]):
            tiers[0] += fresh

    def is_new(one: Proposal, tier: list[Proposal]) -> bool:
        return not any(spec.kind.resembles(one.candidate.value, own.candidate.value) for own in tier)

    return [both for tier in tiers or [[]] if (both := tier + [one for one in additions if is_new(one, tier)])]


def _overlap(one: Proposal, other: Proposal) -> bool:
    return one.candidate.start < other.candidate.end and other.candidate.start < one.candidate.end


def _unreadable(request: Request, labels: Labels) -> Span:
    for rule in request.template.rules(request.name):
        sites = labels.sites_of(rule)
        if rule.whole_label:  # words beside it may be the next label
            read = request.view.document.read
            sites = [
                replace(site, is_marked=True)
                for site in sites
                if any(
                    re.search(r"\d[\W\d]*\d(?![\W\d]*%)", read(span)) for span in (*site.beside[:1], *site.below[:1])
                )
            ]
        for span in filter(None, (unreadable_at(request.view, request.spec, site) for site in sites)):
            if not labels.allows(rule, span[0][0]):
                continue
            if (
                request.sections.standing(request.name, rule, request.view.document.line_at(span[0][0]))[0]
                is Standing.INSIDE
            ):
                return span
    return ()
