"""Search in the pattern store: how near each neighbourhood is to a field's patterns, positive and negative."""

import re
from collections.abc import Sequence

from agents.by_rules import OUTSIDE, RuleSearch
from agents.matching import Hit
from agents.options import Option, observe
from embeddings.learned import Slot
from embeddings.neighbourhoods import neighbourhood
from embeddings.patterns import PatternStore
from embeddings.view import Candidate
from records.templates.spec import FieldSpec, Template
from records.templates.terms import spellings

MOST_LABELS_COMPARED = 80
MOST_KEPT = 3
MOST_SEEDS = 12


def seeds(name: str, spec: FieldSpec) -> list[list[str]]:
    """A template's own words are a field's first patterns."""
    terms = [term for rule in spec.rules(name) for term in (*rule.labels, *rule.phrases)]
    texts = [*(spellings(term)[0] for term in terms[:MOST_SEEDS]), spec.description]
    return [[text] for text in dict.fromkeys(texts) if text] or [[re.sub(r"[\W_]+", " ", name)]]


def rival_seeds(template: Template, name: str) -> list[list[str]]:
    """What its exclusions say, and what other fields of its type are called."""
    spec = template.fields[name]
    own = seeds(name, spec)
    others = [
        seed
        for other, field in template.fields.items()
        if other != name and field.type == spec.type
        for seed in seeds(other, field)
    ]
    return [seed for seed in [*others, *([spellings(term)[0]] for term in spec.not_near)] if seed not in own]


def measure(store: PatternStore, options: Sequence[Option], signal: str, patterns: Sequence[Sequence[str]]) -> None:
    texts = [option.observation.neighbourhood.text for option in options]
    for option, nearest in zip(options, store.nearest(patterns, texts), strict=True):
        if nearest:
            option.observation.signals = option.observation.signals | {signal: nearest[0][1]}


def measure_learned(store: PatternStore, options: Sequence[Option], slot: Slot) -> None:
    measure(store, options, "positive", [variant.texts for variant in slot.variants])
    measure(store, options, "negative", [[text] for text in slot.negatives])


def similar_options(search: RuleSearch, store: PatternStore, name: str, claimed: set[int]) -> list[Option]:
    """Values whose label means much the same as the field's. `claimed` holds those that another field's label has."""
    view, template = search.view, search.template
    spec, rule = template.fields[name], template.rules(name)[0]
    by_label: dict[str, Candidate] = {}
    for candidate in _labelled(search, spec):
        if len(by_label) == MOST_LABELS_COMPARED:
            break
        if candidate.start not in claimed and search.verdict(name, rule, Hit(candidate, "any", candidate.span[0])) in (
            "",
            OUTSIDE,
        ):
            by_label.setdefault(neighbourhood(view, candidate.start, candidate.end).text, candidate)
    by_label.pop("", None)
    nearest = store.nearest(seeds(name, spec), list(by_label))
    best = sorted(zip(by_label.values(), nearest, strict=True), key=lambda pair: -pair[1][0][1])[:MOST_KEPT]
    options = []
    for candidate, [(_, similarity), *_] in best:
        scope = search.scope_at(name, candidate.start).model_copy(update={"role": None})
        observation = observe(view, spec, candidate, scope)
        observation.signals = {"seed": similarity}
        options.append(Option(observation=observation))
    measure(store, options, "other", rival_seeds(template, name))
    return options


def _labelled(search: RuleSearch, spec: FieldSpec) -> list[Candidate]:
    view = search.view
    if not spec.kind.is_worded or spec.pattern:
        return view.typed(spec)
    grouped = [
        candidate for group in view.document.groups for candidate in search.matcher.values_in(spec, group.value)[:1]
    ]
    return grouped + (view.typed(spec) if spec.type == "postal-address" else [])
