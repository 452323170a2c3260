"""Proposes values whose label means much the same as the field's, where nothing else has pointed at one.

It keeps silent on taught fields: there it adds nothing to the examples, and they then need no embedding model.
"""

import re
from collections.abc import Iterator

from extraction.constraints import Limits
from extraction.neighbourhoods import neighbourhood
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.proposers.matching import values_in
from extraction.view import Candidate
from records.reasons import Reason, because
from records.templates.spec import FieldSpec, Template
from records.templates.terms import spellings

# Each label and seed is embedded, so their numbers are bounded.
MOST_LABELS, MOST_SEEDS, MOST_PROPOSED = 80, 12, 3


class LikenessProposer(Proposer):
    turn = 50

    def propose(self, request: Request) -> Iterator[Proposal]:
        spec, store = request.spec, request.store
        is_open = not (request.learned or request.is_answered or request.unreadable)
        if not (store and is_open and spec.widen) or request.column or spec.derive:
            return
        labelled = _by_label(request)
        own = store.nearest(seeds(request.name, spec), list(labelled))
        best = sorted(zip((found[0][1] for found in own), labelled, strict=True), key=lambda pair: -pair[0])
        best = best[:MOST_PROPOSED]
        rivals = store.nearest(_rival_seeds(request.template, request.name), [label for _, label in best])
        for rank, ((similarity, label), other) in enumerate(zip(best, rivals, strict=True)):
            signals = {"like:": 1.0, "like:similarity": similarity, "like:runner_up": float(rank > 0)}
            signals["like:any_words"] = float(spec.kind.is_worded and not spec.kind.components)
            signals["like:another_field"] = float(bool(other) and other[0][1] >= similarity)
            doubt = because(Reason.SIMILAR_LABEL, f"{similarity:.2f}")
            yield Proposal(
                labelled[label], str(doubt), {name: value for name, value in signals.items() if value}, doubt
            )


def seeds(name: str, spec: FieldSpec) -> list[list[str]]:
    """Return a field's first patterns: its labels, phrases and description, or else its name."""
    terms = [term for rule in spec.rules(name) for term in (*rule.labels, *rule.phrases)]
    texts = [*(spellings(term)[0] for term in terms[:MOST_SEEDS]), spec.description]
    return [[text] for text in dict.fromkeys(texts) if text] or [[re.sub(r"[\W_]+", " ", name)]]


def _rival_seeds(template: Template, name: str) -> list[list[str]]:
    """What the field's exclusions say, and what other fields of its type are called."""
    spec = template.fields[name]
    alike = [(other, field) for other, field in template.fields.items() if other != name and field.type == spec.type]
    rivals = [*(seed for pair in alike for seed in seeds(*pair)), *([spellings(term)[0]] for term in spec.not_near)]
    return [seed for seed in rivals if seed not in seeds(name, spec)]


def _by_label(request: Request) -> dict[str, Candidate]:
    """The first value under each label that the template allows, and that no other field has."""
    view, spec = request.view, request.spec
    found = view.typed(spec)
    if spec.kind.is_worded and not spec.pattern:
        grouped = [one for group in view.document.groups for one in values_in(view, spec, group.value)[:1]]
        found = grouped + (found if spec.kind.components else [])
    limits, labelled = Limits(request, request.template.rules(request.name)[0]), dict[str, Candidate]()
    for candidate in found:
        if len(labelled) == MOST_LABELS:
            break
        if candidate.start not in request.claimed and not limits.verdict(candidate).excluded:
            labelled.setdefault(neighbourhood(view, candidate.start, candidate.end).text, candidate)
    labelled.pop("", None)
    return labelled
