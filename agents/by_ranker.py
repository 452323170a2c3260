"""A field's shortlist by its learned ranker."""

import re
from dataclasses import dataclass

from agents.by_rules import OUTSIDE, RuleSearch
from agents.entities import choosing as entities
from agents.entities.finding import entities_in
from agents.options import Option, observe
from documents.model import Line
from embeddings import ranker
from embeddings.candidates import Frame, candidates_for
from embeddings.features import features_of
from embeddings.learned import Slot, slots_of
from embeddings.view import Candidate, View, shape_of
from records.values.text import words_of

SHORTLIST = {"one": 20, "many": 40, "rows": 2_000}
LEAST_ROW_SCORE = -4.0


@dataclass
class Pool:
    """Every candidate for one slot, with its features."""

    candidates: list[Candidate]
    features: list[list[str]]
    matched: dict[int, Option]  # the candidates that a rule points at


def pool_for(search: RuleSearch, name: str, slot: str, frames: tuple[Frame, ...], by_rules: list[Option]) -> Pool:
    """What the template says of a candidate is a feature like any other, so examples can overrule it."""
    return search.view.remember(("pool", name, slot, frames), lambda: _pool(search, name, slot, frames, by_rules))


def _pool(search: RuleSearch, name: str, slot: str, frames: tuple[Frame, ...], by_rules: list[Option]) -> Pool:
    view, template = search.view, search.template
    spec = slots_of(template.fields[name])[slot]
    if template.fields[name].entities:
        named = entities_in(view, template.fields[name])
        names = [entities.candidate_of(entity) for entity in named]
        around = ([f for f in features if "=" in f] for features in features_of(view, spec, names))
        return Pool(names, [[*entities.signal_features(e), *words] for e, words in zip(named, around, strict=True)], {})
    pointed = {o.observation.span: o for o in reversed(by_rules) if o.rule is not None and not o.excluded and not slot}
    pointed = {span: option for span, option in pointed.items() if not option.observation.block}
    shared = candidates_for(view, spec, frames)
    features = view.remember(("features", shape_of(spec), frames), lambda: features_of(view, spec, shared))
    known = {candidate.span for candidate in shared}
    extra = [
        Candidate(span, option.observation.value, source="cell")
        for span, option in pointed.items()
        if span not in known
    ]
    candidates, features = shared + extra, features + features_of(view, spec, extra)
    own = set(words_of(f"{slot or name} {spec.description} {' '.join(spec.labels)}"))
    own = {f"{prefix}={word}" for word in own if len(word) > 3 for prefix in ("inlabel", "near", "column", "inabove")}
    by_name_alone = spec.rules(name)[0] is not spec
    rule, pool = template.rules(name)[0], Pool([], [], {})
    for candidate, found in zip(candidates, features, strict=True):
        verdict = (
            search.place_verdict(name, rule, view.document.line_at(candidate.start))
            if rule.sections or rule.not_sections
            else ""
        )
        if option := pointed.get(candidate.span):
            pool.matched[len(pool.candidates)] = option
            found = [
                *found,
                "rule:" + ("weak" if option.observation.doubt or by_name_alone else "sure"),
                f"rule:{option.rule}{option.kind}",
            ]
        elif verdict and "excludes" in verdict:
            continue
        elif verdict:
            found = [*found, "rule:" + ("outside" if verdict == OUTSIDE else "competing")]
        pool.candidates.append(candidate)
        pool.features.append([*found, "rule:named"] if not own.isdisjoint(found) else found)
    return pool


def ranked_options(search: RuleSearch, name: str, slot_name: str, slot: Slot, by_rules: list[Option]) -> list[Option]:
    view, field = search.view, search.template.fields[name]
    spec = slots_of(field)[slot_name]
    pool = pool_for(search, name, slot_name, slot.frames, by_rules)
    scores = [round(ranker.score(slot.weights, features), 3) for features in pool.features]
    order = sorted(range(len(scores)), key=lambda index: (-scores[index], pool.candidates[index].span))
    if field.entities:
        scope, found = search.scope_at(name, 0), zip(entities_in(view, field), scores, strict=True)
        return [entities.option_of(view, field, one, scope, score) for one, score in found if one.kind or score > -1]
    if field.columns:
        order = [index for index in order if scores[index] > LEAST_ROW_SCORE]
    options = []
    for index in order[: SHORTLIST["rows" if field.columns else field.cardinality]]:
        candidate, matched = pool.candidates[index], pool.matched.get(index)
        observation = observe(view, spec, candidate, search.scope_at(name, candidate.start))
        if matched and not candidate.parts:
            observation.parts = matched.observation.parts
        if slot.rewrites and isinstance(observation.value, str):
            observation.value = " ".join(slot.rewrites.get(word.lower(), word) for word in observation.value.split())
        observation.signals = {"ranker": scores[index]}
        sure = matched is not None and not matched.observation.doubt
        options.append(
            Option(
                observation=observation,
                kind="label" if sure else "ranked",
                slot=slot_name,
                row=row_at(view, candidate.start),
            )
        )
    return options


def row_at(view: View, position: int) -> str:
    """Names the table row, the member of a repeated group or else the line that holds a position."""
    index, line, _ = view.place(position)
    if line.table is not None and line.row is not None and (not line.repeat or in_real_table(line)):
        return f"table {line.table}:{line.row}"
    return f"{line.repeat[0]}:{line.repeat[1]}" if line.repeat else f"line:{index}"


def in_real_table(line: Line) -> bool:
    """The lines of a repeated group may line up like a table, but each member is one row."""
    return line.table is not None and bool(re.search(r"> table\b", line.path))
