"""From a field's scored options to its possible readings, the best one first."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace

from extraction import ranker
from extraction.constraints import is_row
from extraction.shortlists import Option
from records.observations import Observation, Part
from records.templates.spec import FieldSpec
from records.types import value_key

TIE = 1.0  # stated values whose scores are this close are a conflict, not a winner and a rival
CLOSE = 4.7  # a reading that is this close behind the best is a runner-up, which a check may choose
LEAST_TAUGHT_ITEM, LEAST_TAUGHT_CELL = 0.2, 0.3  # below one half, since spans that overlap share their chance
LEAST_GUESSED, LEAST_GUESSED_ITEM = 0.22, 0.3  # the chance from which the prior's best guess is shown
LEAST_GUESSED_PAST_WORDS = 0.6  # and its odds against "none", where the field's own words would mostly have found it
LEAST_REQUIRED = 0.05  # a taught, required field shows its best guess from this chance on


@dataclass
class Reading:
    """One way to read a whole field. No options means that the document does not state it."""

    options: list[Option]
    chance: float  # by the whole score
    own_chance: float  # by the ranker without the layout
    own_rivals: float = 0.0  # that ranker's chance for the likeliest other value elsewhere
    own_recut: float = 0.0  # and for the likeliest that only starts or ends otherwise
    own_none: float = 0.0  # and for no value, where this reading has one
    borderline: Option | None = None  # of a list: the item, in or out, that is nearest to the other side

    def observations(self, spec: FieldSpec) -> list[Observation]:
        if spec.entities or not (self.options and self.options[0].column):
            return [option.observation for option in self.options]
        return _rows(spec, self.options)


def readings(spec: FieldSpec, options: list[Option], is_taught: bool) -> list[Reading]:
    """Return the best reading, and then the runners-up."""
    if spec.columns and options and not options[0].column:  # a table's rows, which are chosen already
        return [Reading(options, 1, 1)]
    allowed = [option for option in options if not option.excluded]
    return _lists(spec, allowed, is_taught) if spec.is_list else _values(spec, allowed, is_taught)


def key_of(spec: FieldSpec, option: Option) -> str:
    """Return what mentions of one value share, and so pool their chances by. The cells of rows pool nothing."""
    return f"{option.column} {option.observation.span}" if spec.columns else value_key(spec, option.observation.value)


def _values(spec: FieldSpec, options: list[Option], is_taught: bool) -> list[Reading]:
    mentions = _by_value(spec, options)
    odds, own = (_odds(mentions, score) for score in (lambda o: o.score, lambda o: o.ranker))
    total, own_total = 1 + sum(odds.values()), 1 + sum(own.values())
    ordered = sorted(odds, key=lambda key: (-round(odds[key] / total, 6), mentions[key][0].observation.span))

    def rivals(key: str | None) -> tuple[float, float, float]:
        place = _positions(mentions[key][0]) if key else set()
        others = {other: not place.isdisjoint(_positions(mentions[other][0])) for other in own if other != key}
        apart, overlapping = (max((own[o] for o in others if others[o] is side), default=0) for side in (False, True))
        return apart / own_total, overlapping / own_total, (key is not None) / own_total

    def reading(key: str) -> Reading:
        best = mentions[key][0]
        stated = (one for one in mentions[key][1:] if one.is_stated and best.is_stated)
        return Reading([best, *stated], odds[key] / total, own[key] / own_total, *rivals(key))

    is_guessed = is_taught and spec.required and 1 - 1 / total > LEAST_REQUIRED
    if not ordered or (odds[ordered[0]] <= _least_odds(spec, mentions[ordered[0]][0], total) and not is_guessed):
        return [Reading([], 1 / total, 1 / own_total, *rivals(None))]
    found = [reading(key) for key in ordered if math.log(odds[ordered[0]] / odds[key]) <= CLOSE]
    best = found[0].options[0]
    stated = (one for one in options if one.is_stated and best.is_stated)
    tied = [one for one in stated if best.score - one.score <= TIE or (one.is_weighed and not one.doubt)]
    others = [one for one in tied if key_of(spec, one) != ordered[0]]
    return [replace(found[0], options=found[0].options + others), *found] if others else found


def _least_odds(spec: FieldSpec, best: Option, total: float) -> float:
    """The odds from which the best value is shown. What stands by the field's own name always is."""
    if not best.is_weighed:
        return 1
    return LEAST_GUESSED_PAST_WORDS if spec.has_words else 0 if best.is_stated else LEAST_GUESSED * total


def _lists(spec: FieldSpec, options: list[Option], is_taught: bool) -> list[Reading]:
    mentions = _by_value(spec, options)
    chances, own = (
        {key: odds / (1 + odds) for key, odds in _odds(mentions, score).items()}
        for score in (lambda o: o.score, lambda o: o.ranker)
    )
    least = (LEAST_TAUGHT_CELL if spec.columns else LEAST_TAUGHT_ITEM) if is_taught else 0.5
    least = LEAST_GUESSED_ITEM if any(one.is_weighed for one in options) and not spec.has_words else least
    least = spec.entities.threshold if spec.entities else least
    taken, used = set[str](), defaultdict[str, set[int]](set)
    for key in sorted((key for key in chances if chances[key] >= least), key=lambda key: -round(chances[key], 4)):
        best = mentions[key][0]
        if spec.entities or used[best.column].isdisjoint(_positions(best)):
            taken.add(key)
            used[best.column].update(position for one in mentions[key] for position in _positions(one))

    def sureness(by: dict[str, float], key: str) -> float:
        return by[key] if key in taken else 1 - min(by[key], 0.5)

    chosen = [one for key in mentions if key in taken for n, one in enumerate(mentions[key]) if not n or one.is_stated]
    unstated = (key for key in chances if not mentions[key][0].tiers and not mentions[key][0].is_stated)
    nearest = min(unstated, key=lambda key: abs(chances[key] - 0.5), default=None)
    whole, whole_own = (math.prod(sureness(by, key) for key in by) for by in (chances, own))
    first = Reading(chosen, whole, whole_own, borderline=mentions[nearest][0] if nearest else None)
    tiers = sorted({tier for one in options for tier in one.tiers if tier})
    return [
        first,
        *(Reading([one for one in options if tier in one.tiers], 1 - whole, 1 - whole_own) for tier in tiers),
    ]


def _by_value(spec: FieldSpec, options: list[Option]) -> dict[str, list[Option]]:
    mentions: defaultdict[str, list[Option]] = defaultdict(list)
    for option in sorted(options, key=lambda one: (-one.score, one.observation.span)):
        mentions[key_of(spec, option)].append(option)
    return mentions


def _odds(mentions: dict[str, list[Option]], score: Callable[[Option], float]) -> dict[str, float]:
    return ranker.pooled((key, score(one)) for key, own in mentions.items() for one in own)


def _positions(option: Option) -> set[int]:
    return {position for piece in option.observation.span for position in range(*piece)}


def _rows(spec: FieldSpec, options: list[Option]) -> list[Observation]:
    """Join cells into rows. Identical rows of one table are all real; a table printed twice is the same rows again."""
    rows: defaultdict[str, dict[str, Observation]] = defaultdict(dict)
    for option in sorted(options, key=lambda one: -one.score):
        rows[option.row].setdefault(option.column, option.observation)
    joined, seen = [], Counter[str]()
    for row, cells in sorted(rows.items(), key=lambda pair: min(cell.span for cell in pair[1].values())):
        if not is_row(spec, {column: cell.value for column, cell in cells.items()}):
            continue
        ordered = sorted(cells.values(), key=lambda cell: cell.span)
        value = {column: cells[column].value if column in cells else None for column in spec.columns}
        identity = f"{row.rpartition(':')[0]} {value}"
        joined.append(
            Observation(
                value=value,
                evidence=[piece for cell in ordered for piece in cell.evidence],
                span=tuple(piece for cell in ordered for piece in cell.span),
                origin=ordered[0].origin,
                scope=ordered[0].scope,
                rounding=max(cell.rounding for cell in ordered),
                parts={column: Part(value=cell.value, evidence=cell.evidence) for column, cell in cells.items()},
                occurrence=seen[identity],
                reason="it is a row that has the field's columns",
                doubt=next((cell.doubt for cell in ordered if cell.doubt), None),
            )
        )
        seen[identity] += 1
    return joined
