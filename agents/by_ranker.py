"""A field's shortlist by its learned ranker."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from agents.by_rules import OUTSIDE, RuleSearch
from agents.entities import choosing as entities
from agents.entities.finding import entities_in
from agents.options import Option, observe
from documents.folding import words_of
from documents.model import Line
from embeddings import ranker
from embeddings.candidates import Frame, candidates_for
from embeddings.features import Features, zones_of
from embeddings.learned import Slot, slots_of
from embeddings.view import Candidate, View, shape_of

SHORTLIST = {"one": 20, "many": 40, "rows": 2_000}
LEAST_ROW_SCORE = -4.0
STANDS_OUT, STANDS_OUT_WHERE_CUED = 1.0, 2.5
OUT_OF_REACH = 5.0  # similarities never make up for a ranker's score this far behind
FEWEST_SHOWN = 4


@dataclass
class Pool:
    """Every candidate for one slot, and the way to its features."""

    candidates: list[Candidate]
    describe: Callable[[int], list[str]]
    matched: dict[int, Option]  # the candidates that a rule points at

    @cached_property
    def features(self) -> list[list[str]]:
        return [self.describe(index) for index in range(len(self.candidates))]


def pool_for(search: RuleSearch, name: str, slot: str, frames: tuple[Frame, ...], by_rules: list[Option]) -> Pool:
    """What the template says of a candidate is a feature like any other, so examples can overrule it."""
    return search.view.remember(("pool", name, slot, frames), lambda: _pool(search, name, slot, frames, by_rules))


def _pool(search: RuleSearch, name: str, slot: str, frames: tuple[Frame, ...], by_rules: list[Option]) -> Pool:
    view, template = search.view, search.template
    spec = slots_of(template.fields[name])[slot]
    if template.fields[name].entities:
        named = entities_in(view, template.fields[name])
        around = Features(view, spec, [entities.candidate_of(entity) for entity in named])
        return Pool(
            around.candidates,
            lambda n: [*entities.signal_features(named[n]), *(f for f in around.of(n) if "=" in f)],
            {},
        )
    pointed = {o.observation.span: o for o in reversed(by_rules) if o.rule is not None and not o.excluded and not slot}
    pointed = {span: option for span, option in pointed.items() if not option.observation.block}
    shared = view.remember(
        ("features", shape_of(spec), frames), lambda: Features(view, spec, candidates_for(view, spec, frames))
    )
    known = {candidate.span for candidate in shared.candidates}
    extra = Features(
        view, spec, [Candidate(s, o.observation.value, source="cell") for s, o in pointed.items() if s not in known]
    )
    own = set(words_of(f"{slot or name} {spec.description} {' '.join(spec.labels)}"))
    own = {f"{prefix}={word}" for word in own if len(word) > 3 for prefix in ("inlabel", "near", "column", "inabove")}
    by_name_alone, rule = spec.rules(name)[0] is not spec, template.rules(name)[0]
    sources: list[tuple[Features, int, list[str]]] = []
    matched = {}
    for features in (shared, extra):
        for index, candidate in enumerate(features.candidates):
            said: list[str] = []
            if option := pointed.get(candidate.span):
                matched[len(sources)] = option
                said = [
                    "rule:" + ("weak" if option.observation.doubt or by_name_alone else "sure"),
                    f"rule:{option.rule}{option.kind}",
                ]
            elif (rule.sections or rule.not_sections) and (
                verdict := search.place_verdict(name, rule, view.document.line_at(candidate.start))
            ):
                if "excludes" in verdict:
                    continue
                said = ["rule:" + ("outside" if verdict == OUTSIDE else "competing")]
            sources.append((features, index, said))

    def describe(number: int) -> list[str]:
        features, index, said = sources[number]
        found = features.of(index)
        return [*found, *said, *([] if own.isdisjoint(found) else ["rule:named"])]

    return Pool([features.candidates[index] for features, index, _ in sources], describe, matched)


def _scores(view: View, pool: Pool, slot: Slot, is_list: bool) -> dict[int, float]:
    """Lines with the examples' words are searched first, then the kinds of place where they stood, then the rest.

    The search ends as soon as a candidate stands out.
    """
    every = range(len(pool.candidates))
    rounds = [(list(every), 0.0)]
    if slot.zones and not is_list:
        lines = [view.document.line_at(candidate.start) for candidate in pool.candidates]
        cued, zones = _cued_lines(view, slot), zones_of(view)
        usual = [n for n in every if n in pool.matched or zones[lines[n]] in slot.zones]
        rounds[:0] = [
            ([n for n in every if n in pool.matched or lines[n] in cued], STANDS_OUT_WHERE_CUED),
            (usual, STANDS_OUT),
        ]
    scores: dict[int, float] = {}
    for numbers, bar in rounds:
        scores |= {n: round(ranker.score(slot.weights, pool.describe(n)), 3) for n in numbers if n not in scores}
        if max(scores.values(), default=-1) >= bar:
            break
    return scores


def _cued_lines(view: View, slot: Slot) -> set[int]:
    """Those that hold a telling label word, and those just below."""
    words = view.remember(
        "line words", lambda: [set(words_of(view.folded[line.start : line.end])) for line in view.document.lines]
    )
    zones = zones_of(view)
    found = (
        n
        for n, own in enumerate(words)
        if not own.isdisjoint(slot.cues) and (zones[n] in slot.zones or "prose" not in zones[n])
    )
    return {index + below for index in found for below in range(3)}


def ranked_options(search: RuleSearch, name: str, slot_name: str, slot: Slot, by_rules: list[Option]) -> list[Option]:
    view, field = search.view, search.template.fields[name]
    spec = slots_of(field)[slot_name]
    pool = pool_for(search, name, slot_name, slot.frames, by_rules)
    scores = _scores(view, pool, slot, field.is_list)
    order = sorted(scores, key=lambda index: (-scores[index], pool.candidates[index].span))
    if field.entities:
        scope, found = search.scope_at(name, 0), zip(entities_in(view, field), scores.values(), strict=True)
        return [entities.option_of(view, field, one, scope, score) for one, score in found if one.kind or score > -1]
    if field.columns:
        order = [index for index in order if scores[index] > LEAST_ROW_SCORE]
    elif not field.is_list:
        order = [
            n for rank, n in enumerate(order) if rank < FEWEST_SHOWN or scores[n] > scores[order[0]] - OUT_OF_REACH
        ]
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


def contenders(options: list[Option], is_list: bool) -> list[Option]:
    """Those worth embedding."""
    scores = [option.observation.signals["ranker"] for option in options]
    bar = (0 if is_list else max(scores, default=0)) - OUT_OF_REACH
    return [option for option, score in zip(options, scores, strict=True) if score > bar]


def row_at(view: View, position: int) -> str:
    """Names the table row, the member of a repeated group or else the line that holds a position."""
    index, line, _ = view.place(position)
    if line.table is not None and line.row is not None and (not line.repeat or in_real_table(line)):
        return f"table {line.table}:{line.row}"
    return f"{line.repeat[0]}:{line.repeat[1]}" if line.repeat else f"line:{index}"


def in_real_table(line: Line) -> bool:
    """The lines of a repeated group may line up like a table, but each member is one row."""
    return line.table is not None and bool(re.search(r"> table\b", line.path))
