"""The retrieve stage's work: route sections to specialists, and shortlist candidates for each of their fields."""

from collections.abc import Collection

import structlog

from agents import by_likeness
from agents.by_ranker import contenders, ranked_options
from agents.by_rules import RuleSearch
from agents.entities.choosing import entity_options
from agents.options import Retrieval, Shortlist
from agents.routing import Routing
from agents.rows import doubt_unread_cells, row_options
from embeddings.learned import FieldModel, Version, slots_of
from embeddings.patterns import PatternStore
from embeddings.view import View
from records.observations import Route
from records.templates.spec import Template

LAYERS = ("retrieval", "ranker", "coalescing", "model")
MOST_MEASURED = 8
log = structlog.get_logger()


def search_in(view: View, template: Template, store: PatternStore | None) -> RuleSearch:
    return RuleSearch(view, template, Routing(view, template, store))


def retrieve(view: View, version: Version, store: PatternStore, without: Collection[str] = ()) -> Retrieval:
    """A specialist that fails marks its own fields and leaves the others whole. An OSError is everyone's, and escapes."""
    template = version.template
    patterns = None if "retrieval" in without else store
    search = search_in(view, template, patterns)
    models = {} if "ranker" in without else version.learned.fields
    shortlists: dict[str, Shortlist] = {}
    for specialist, owner in template.team.items():
        try:
            for name in owner.fields:
                shortlists[name] = by_rules(search, name)
                if name in models:
                    add_ranked(search, patterns, name, models[name], shortlists[name])
        except OSError:
            raise
        except Exception as error:
            log.error("specialist failed", specialist=specialist, cause=type(error).__name__)
            shortlists |= dict.fromkeys(
                owner.fields, Shortlist(failure=f"the specialist '{specialist}' failed ({type(error).__name__})")
            )
    claimed = _claim(shortlists)
    for name, shortlist in shortlists.items():
        if patterns and name not in models and not template.fields[name].columns and not shortlist.failure:
            _add_likeness(search, patterns, name, shortlist, claimed)
    routes = {specialist: _routes(search, owner.fields, shortlists) for specialist, owner in template.team.items()}
    return Retrieval(
        shortlists=shortlists,
        routes={name: found for name, found in routes.items() if found},
        unread=view.document.unread,
    )


def by_rules(search: RuleSearch, name: str) -> Shortlist:
    if (spec := search.template.fields[name]).entities:
        return Shortlist(options=entity_options(search.view, spec, search.scope_at(name, 0)))
    if spec.columns:
        return Shortlist(options=row_options(search, name))
    options = search.options(name)
    return Shortlist(
        options=options, unreadable=[] if any(not o.excluded for o in options) else search.unreadable(name)
    )


def add_ranked(
    search: RuleSearch, store: PatternStore | None, name: str, model: FieldModel, shortlist: Shortlist
) -> None:
    shortlist.ranked = []
    for slot, spec in slots_of(search.template.fields[name]).items():
        if slot in model.slots:
            options = ranked_options(search, name, slot, model.slots[slot], shortlist.options)
            shortlist.ranked += options
            if store:
                close = contenders(options, search.template.fields[name].is_list)
                by_likeness.measure(store, close, "seed", by_likeness.seeds(slot or name, spec))
                by_likeness.measure_learned(store, close, model.slots[slot])
    if (field := search.template.fields[name]).columns and not field.entities:
        doubt_unread_cells(search.view, field, shortlist.ranked)


def _claim(shortlists: dict[str, Shortlist]) -> set[int]:
    """Where the values start that a field has found in its own place. No other field may guess at them."""
    options = [(name, option) for name, found in shortlists.items() for option in found.options if not option.excluded]
    owners = {
        o.observation.span[0][0]: name for name, o in options if not o.widened and o.kind != "prose" and not o.slot
    }
    for name, option in options:
        if (option.widened or option.kind == "prose") and owners.get(option.observation.span[0][0], name) != name:
            option.excluded = f"it belongs to '{owners[option.observation.span[0][0]]}'"
    read = [
        piece
        for _, option in options
        for piece in option.observation.evidence
        if option.observation.span[0][0] in owners
    ]
    for shortlist in shortlists.values():  # a label that two fields share has said nothing about the other
        shortlist.unreadable = [text for text in shortlist.unreadable if not any(map(text.overlaps, read))]
    return set(owners)


def _add_likeness(search: RuleSearch, store: PatternStore, name: str, shortlist: Shortlist, claimed: set[int]) -> None:
    spec = search.template.fields[name]
    if usable := [option for option in shortlist.options if not option.excluded]:
        unsure = (
            [] if any(not option.observation.doubt for option in usable) or spec.minor else usable
        )  # a clear label needs no embedding
        by_likeness.measure(store, unsure[:MOST_MEASURED], "seed", by_likeness.seeds(name, spec))
    elif spec.widen and not shortlist.unreadable and not spec.derive:
        shortlist.options += by_likeness.similar_options(search, store, name, claimed)


def _routes(search: RuleSearch, fields: tuple[str, ...], shortlists: dict[str, Shortlist]) -> list[Route]:
    wanted = dict.fromkeys(
        section for name in fields for rule in search.template.rules(name) for section in rule.sections
    )
    routes = [search.routing.routes[section] for section in wanted if section in search.routing.routes]
    usable = [[option for option in shortlists[name].options if not option.excluded] for name in fields]
    if wanted and any(options and all(option.widened for option in options) for options in usable):
        routes.append(Route(section="anywhere", layer="widened"))
    return routes
