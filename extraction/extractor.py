"""The path's two halves: `retrieve` needs the document, and `extract` only what `retrieve` gave."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

from documents.trees import data_pages
from embeddings.fingerprints import Tokens
from embeddings.patterns import PatternStore
from extraction import witnesses
from extraction.acceptance import Facts, doubt_about
from extraction.checking import choose_by_checks, outcome_of
from extraction.choosing import Reading, readings
from extraction.hearsay import without_hearsay
from extraction.layouts.recall import Recall, recall
from extraction.layouts.signing import sign
from extraction.proposers.base import Proposer
from extraction.search import Search
from extraction.shortlists import Option, Retrieval, Shortlist, without_guessed_cells
from extraction.tables.options import table_shortlists, with_tables
from extraction.version import Learned, Version
from extraction.view import View
from extraction.witnesses import Case
from records.checks import fields_in
from records.observations import Extraction, Finding, Layout, Observation, Route
from records.templates.expressions import is_equality
from records.templates.spec import FieldSpec
from records.types import value_key

LAYERS = ("retrieval", "ranker", "coalescing", "model")  # what `eval --without` can switch off
MOST_RIVALS = 6


def read(view: View, version: Version, store: PatternStore, without: Collection[str] = ()) -> Extraction:
    """Take one document the whole way."""
    version = Version(template=version.template) if "ranker" in without else version
    return extract(version, retrieve(view, version, None if "retrieval" in without else store))


def retrieve(view: View, version: Version, store: PatternStore | None, more: Sequence[Proposer] = ()) -> Retrieval:
    """Recall the document's layout, and shortlist each field's candidates."""
    tokens, learned = Tokens.of(view), version.learned
    recalled = recall(tokens, version.template.name, learned, store) if store and learned.memories else None
    search = Search(view.with_habits(recalled.habits(learned)) if recalled else view, version.template, store)
    return shortlists(search, learned, recalled, more).model_copy(update={"signature": sign(tokens)})


def shortlists(search: Search, learned: Learned, recalled: Recall | None, more: Sequence[Proposer] = ()) -> Retrieval:
    """Shortlist every field. `recalled` is None where no layout is remembered, so that none can be called new."""
    template, document = search.template, search.view.document
    period = period_of(search, learned, recalled or Recall())
    tables, firm = table_shortlists(search, learned, recalled or Recall())
    has_data = bool(data_pages(document))
    names = [name for name, spec in template.fields.items() if more or name not in firm or (spec.paths and has_data)]
    requests = search.propose(names, learned, recalled or Recall(), period, more)
    listed = {name: search.shortlist(own) for name, own in requests.items()}
    exact = {name: own for name, own in listed.items() if any(option.is_exact for option in own.options)}
    found = without_guessed_cells(with_tables(template, listed, tables, firm) | exact)
    routes = {specialist: _routes(search, owner.fields, found) for specialist, owner in template.team.items()}
    return Retrieval(
        format=2,
        shortlists=found,
        routes={specialist: own for specialist, own in routes.items() if own},
        unread=document.unread,
        layout=Layout(id=recalled.layout, likeness=recalled.likeness) if recalled else None,
        is_scan=any(page.is_scanned for page in document.pages[:1]),
    )


def period_of(search: Search, learned: Learned, recalled: Recall) -> str | None:
    """Read the field that ends the document's period, which says in which column the other fields stand."""
    if not (name := search.template.period):
        return None
    shortlist = search.shortlist(search.propose([name], learned, recalled, None)[name])
    best = readings(search.template.fields[name], shortlist.options, name in learned.fields)[0]
    return str(best.options[0].observation.value) if best.options else None


def extract(version: Version, retrieval: Retrieval) -> Extraction:
    """Choose each field's reading, with the checks' help, and accept it or say why not."""
    target = version.template.learning.target_precision
    findings = {name: _finding(case, target) for name, case in cases(version, retrieval).items()}
    findings = {name: without_hearsay(version.learned, retrieval, name, one) for name, one in findings.items()}
    layout = (retrieval.layout or Layout(id=None, likeness=0)).model_copy(update={"signature": retrieval.signature})
    return Extraction(format=2, findings=findings, routes=retrieval.routes, unread=retrieval.unread, layout=layout)


def cases(version: Version, retrieval: Retrieval) -> dict[str, Case]:
    """Return each field's winning reading, with all that bears on accepting it."""
    template, models, found = version.template, version.learned.fields, retrieval.shortlists
    possible = {name: readings(spec, found[name].options, name in models) for name, spec in template.fields.items()}
    winners = choose_by_checks(template, possible)
    best = {name: winners[name][0] if name in winners else own[0] for name, own in possible.items()}
    chosen = {name: reading.observations(template.fields[name]) for name, reading in best.items()}
    tying = (check for check in template.checks if models and is_equality(check.holds))
    tied = (fields_in(template, check.holds) for check in tying if outcome_of(check, template, chosen))
    checked = {name for names in tied if len(names) > 1 for name in names}
    worded = [name for name, spec in template.fields.items() if spec.has_words and not spec.derive]
    answered = {name for name in worded if any(one.tiers for one in found[name].options) or found[name].is_table}
    return {
        name: Case(
            spec,
            None if found[name].is_table else models.get(name),
            found[name],
            retrieval,
            best[name],
            is_absent=not chosen[name],
            is_checked=name in checked and bool(chosen[name]),
            understood=len(answered) / (len(worded) - 1) if len(worded) > 1 else 1,
            chosen_by=winners[name][1] if name in winners else None,
        )
        for name, spec in template.fields.items()
    }


def _finding(case: Case, target: float) -> Finding:
    """Return the winning reading with its confidence and doubts, and its rivals with why each lost."""
    if case.shortlist.failure:
        return Finding(failure=case.shortlist.failure)
    if case.shortlist.is_table:  # its rows bring their own evidence and doubts
        return Finding(chosen=case.reading.observations(case.spec))
    own = case.model.calibration if case.model else None
    weights = own.weights if own else witnesses.prior_weights()
    confidence = witnesses.taught(case, weights) if case.model else witnesses.untaught(case)
    facts = Facts(case, confidence, own.threshold if own else target)
    doubt = doubt_about(facts)

    def judged(option: Option) -> Option:
        one = option.observation
        reason = one.reason or _why_ranked(one)
        update = {
            "doubt": one.doubt or facts.doubt_of(option) or doubt,
            "confidence": confidence,
            "reason": f"{reason}, and it meets '{case.chosen_by.name}'" if case.chosen_by else reason,
            "scope": one.scope.model_copy(update={"role": None}) if _is_only_alike(option, facts) else one.scope,
        }
        return option.model_copy(update={"observation": one.model_copy(update=update)})

    chosen = replace(case.reading, options=list(map(judged, case.reading.options))).observations(case.spec)
    chosen = [one.model_copy(update={"confidence": confidence}) for one in chosen] if case.spec.columns else chosen
    finding = Finding(chosen=chosen, rivals=_rivals(case, chosen), confidence=confidence)
    if doubt and (case.is_absent or case.spec.is_list):
        finding.doubt = next((one.observation.doubt for one in case.reading.options if one.observation.doubt), doubt)
    if case.is_absent and case.shortlist.unreadable:
        finding.unreadable = True
        finding.rivals.insert(0, Observation(value=None, evidence=case.shortlist.unreadable, reason=str(doubt)))
    return finding


def _is_only_alike(option: Option, facts: Facts) -> bool:
    """A value whose label is only like the field's may play another role."""
    return option.is_weighed and not option.tiers and (facts.confidence is None or facts.is_unsure)


def _rivals(case: Case, chosen: list[Observation]) -> list[Observation]:
    spec = case.spec
    keys, places = {value_key(spec, one.value) for one in chosen}, {piece for one in chosen for piece in one.span}
    rivals: dict[str, Observation] = {}
    for option in sorted(
        case.shortlist.options, key=lambda one: one.observation.span if spec.entities else (-one.score, one.tiers)
    ):
        one = option.observation
        if (spec.entities or not spec.columns) and places.isdisjoint(one.span):
            if (key := value_key(spec, one.value)) not in keys and key not in rivals:
                rivals[key] = one.model_copy(update={"reason": _why_not(spec, option, case.reading, bool(case.model))})
    return list(rivals.values())[: None if spec.entities else MOST_RIVALS]


def _why_not(spec: FieldSpec, option: Option, winner: Reading, is_taught: bool) -> str:
    chance = 1 / (1 + math.exp(-option.score))
    if option.excluded or spec.entities:
        least = spec.entities.threshold if spec.entities else 0
        return option.excluded or option.against or f"its score of {chance:.2f} is below the threshold of {least:g}"
    if is_taught:
        behind = min(0.0, option.score - max((one.score for one in winner.options), default=0))
        return f"the ranker gives it {chance if spec.is_list else winner.chance * math.exp(behind):.0%}"
    if option.is_weighed and not option.tiers:
        return f"its label is not like the field's, or its place suits less (similarity {option.observation.signals['seed']:.2f})"
    return "the template prefers another way of finding it" if option.tiers else "another value was preferred"


def _why_ranked(one: Observation) -> str:
    around = one.neighbourhood
    place = {"right": "right of", "row": "in the row", "below": "below", "prose": "after"}.get(around.relation)
    return "the ranker prefers it" + (f", {place} '{around.label}'" if place and around.label else "")


def _routes(search: Search, fields: tuple[str, ...], found: dict[str, Shortlist]) -> list[Route]:
    wanted = dict.fromkeys(
        section for name in fields for rule in search.template.rules(name) for section in rule.sections
    )
    routes = [search.sections.routes[section] for section in wanted if section in search.sections.routes]
    stated = ([one for one in found[name].options if one.is_stated and not one.excluded] for name in fields)
    if any(own and all(one.is_outside for one in own) for own in stated):
        routes.append(Route(section="anywhere", layer="widened"))
    return routes
