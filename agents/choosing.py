"""Choosing among a field's options by the template's rules, or abstaining. Each rival keeps its reason."""

from collections import Counter, defaultdict
from decimal import Decimal

from rapidfuzz import fuzz

from agents.options import Option, Shortlist
from agents.rows import joined_rows
from documents.folding import fold
from records.checks import operands
from records.merging import cluster
from records.observations import Finding, Observation, Part
from records.templates.expressions import Undefined, evaluate
from records.templates.spec import FieldSpec, Rule
from records.types import value_key
from records.types.base import plain

MOST_RIVALS = 6
LEAST_SIMILARITY = {True: 0.65, False: 0.5}  # by whether any words could be the value
_KIND_RANK = {"fuzzy": 1, "prose": 2}


def readings(spec: FieldSpec, rules: list[Rule], shortlist: Shortlist, period: str | None) -> list[list[Observation]]:
    """What each rule makes of the field, the preferred one first."""
    tiers: defaultdict[tuple[bool, int, int], list[Option]] = defaultdict(list)
    for option in shortlist.options:
        if option.rule is not None and not option.excluded:
            tiers[option.widened, _KIND_RANK.get(option.kind, 0), option.rule].append(option)
    found, additions = [], []
    for (widened, _, number), options in sorted(tiers.items()):
        chosen = (
            _rows(spec, options, period)
            if spec.columns
            else _combined(spec, rules[number], _in_period(options, period))
        )
        if rules[number].also and not widened:
            additions += chosen
        elif chosen:
            found.append(chosen)
    if spec.type == "postal-address" and not spec.is_list:
        for other in found[1:]:  # another rule's reading of the same address is one more mention of it
            taken = {piece for one in found[0] for piece in one.span}
            more = found[0] + [one for one in other if not any(a < d and c < b for a, b in one.span for c, d in taken)]
            found[0] = more if len(cluster(spec, more)) == len(cluster(spec, found[0])) else found[0]
    return [
        both for chosen in found or [[]] if (both := chosen + [one for one in additions if _is_new(spec, one, chosen)])
    ]


def _is_new(spec: FieldSpec, one: Observation, chosen: list[Observation]) -> bool:
    """A person who signs with a middle name, or whom OCR misreads, is still the person who was listed."""
    return spec.type != "person-name" or all(
        fuzz.token_set_ratio(fold(one.value), fold(other.value)) < 80 for other in chosen
    )


def choose(
    name: str, spec: FieldSpec, shortlist: Shortlist, ranked: list[list[Observation]], taken: int = 0
) -> Finding:
    """`ranked` comes from `readings`, and `taken` says which of them wins."""
    if shortlist.failure:
        return Finding(failure=shortlist.failure)
    chosen = ranked[taken] if ranked else _most_similar(spec, shortlist)
    keys, places = {value_key(spec, one.value) for one in chosen}, {piece for one in chosen for piece in one.span}
    others = [(one, "the template prefers another way of finding it") for tier in ranked for one in tier]
    others += [(option.observation, _why_not(option)) for option in shortlist.options if not option.slot]
    rivals: dict[str, Observation] = {}
    for one, reason in others:
        key = value_key(spec, one.value)
        if key not in keys and places.isdisjoint(one.span):
            rivals.setdefault(key, one.model_copy(update={"reason": reason}))
    finding = Finding(chosen=chosen, rivals=list(rivals.values())[:MOST_RIVALS])
    if chosen:
        return finding
    if shortlist.unreadable:
        finding.unreadable, finding.doubt = True, f"its label is there, but what follows is no {spec.type}"
        finding.rivals = [Observation(value=None, evidence=shortlist.unreadable, reason=finding.doubt), *finding.rivals]
    elif spec.columns and spec.rules(name)[0] is not spec:
        finding.doubt = "no row has the field's columns"
    elif spec.rules(name)[0] is not spec:
        finding.doubt = "nothing was found, but the field has no labels or examples to go by"
    elif spec.expected:
        finding.doubt = "nothing was found, and the template expects documents to state it"
    return finding


def _why_not(option: Option) -> str:
    if option.rule is None:
        return f"its label is not like the field's (similarity {option.observation.signals.get('seed', 0):.2f})"
    return option.excluded or (f"it is for {option.period}" if option.period else "another value was preferred")


def _most_similar(spec: FieldSpec, shortlist: Shortlist) -> list[Observation]:
    for option in shortlist.options:
        signals = option.observation.signals
        least = max(LEAST_SIMILARITY[spec.kind.is_worded and spec.type != "postal-address"], signals.get("other", 0))
        if option.rule is None and signals["seed"] > least:
            reason = f"its label is only like the field's (similarity {signals['seed']:.2f})"
            return [
                option.observation.model_copy(update={"reason": reason, "doubt": option.observation.doubt or reason})
            ]
    return []


def _by_period(options: list[Option], period: str | None) -> list[Option]:
    """Those whose column is dated, from the wanted period backwards. A column for a later period is no use."""

    def end(option: Option) -> str:
        return option.period + (period or "0000-12-31")[len(option.period) :]

    dated = sorted((option for option in options if option.period), key=end, reverse=True)
    return [option for option in dated if not period or end(option) <= period]


def _in_period(options: list[Option], period: str | None) -> list[Observation]:
    """From each row, the figure for the document's own period: chosen by its header, never by its position."""
    rows: defaultdict[int, list[Option]] = defaultdict(list)
    for option in options:
        rows[option.anchor].append(option)
    chosen = []
    for row in rows.values():
        if not any(option.period for option in row):
            several = row[0].siblings > 1 and len({str(option.observation.value) for option in row}) > 1
            doubt = {"doubt": row[0].observation.doubt or "its row has several figures, and no header tells them apart"}
            chosen += (
                [row[0].observation.model_copy(update=doubt)]
                if several
                else [option.observation for option in row[: 1 if row[0].siblings > 1 else None]]
            )
            continue
        dated = _by_period(row, period)
        # Without this period's figure, a year-old one is not the value; a broken year's header may name its start.
        if not dated or (
            period
            and dated[0].period[:4] < period[:4]
            and (len(dated) == 1 or len(dated[0].period) > 4 or period.endswith("12-31"))
        ):
            continue
        older = next((option.observation for option in dated if option.period != dated[0].period), None)
        previous = Part(value=older.value, evidence=older.evidence) if older else None
        chosen += [
            o.observation.model_copy(update={"previous": previous}) for o in dated if o.period == dated[0].period
        ]
    return chosen


def _combined(spec: FieldSpec, rule: Rule, found: list[Observation]) -> list[Observation]:
    found = sorted({one.span: one for one in found}.values(), key=lambda one: one.span)
    if len(found) < rule.fewest:
        doubt = f"the template expects at least {rule.fewest} parts, so one seems to be missing"
        found = [one.model_copy(update={"doubt": one.doubt or doubt}) for one in found]
    if len(found) < 2:
        return found
    if rule.pick:
        keys = [value_key(spec, one.value) for one in found]
        counts = Counter(keys)
        wanted = {"first": keys[0], "last": keys[-1], "commonest": counts.most_common(1)[0][0]}.get(rule.pick)
        wanted = wanted or max(
            keys, key=lambda key: (len(key), key) if spec.kind.is_worded or spec.type == "date" else Decimal(key)
        )
        tied = rule.pick == "commonest" and list(counts.values()).count(counts[wanted]) > 1
        return [
            one
            for one, key in zip(found, keys, strict=True)
            if key == wanted or (tied and counts[key] == counts[wanted])
        ]
    if not rule.combine:
        return found
    if rule.combine == "join":
        found = list({value_key(spec, one.value): one for one in reversed(found)}.values())
        found.sort(key=lambda one: one.span)
    whole = found[0].model_copy(
        update={
            "value": _total(spec, found) if rule.combine == "sum" else ", ".join(one.value for one in found),
            "evidence": [piece for one in found for piece in one.evidence],
            "span": tuple(piece for one in found for piece in one.span),
            "doubt": next((one.doubt for one in found if one.doubt), None),
            "previous": None,
        }
    )
    if rule.combine == "sum":
        whole.origin, whole.reason = "derived", f"it is the sum of {len(found)} rows"
        if earlier := [one.previous for one in found if one.previous]:
            whole.previous = Part(
                value=_total(spec, earlier), evidence=[piece for part in earlier for piece in part.evidence]
            )
    return [whole]


def _total(spec: FieldSpec, parts: list[Observation] | list[Part]) -> str | int:
    total = sum((Decimal(part.value) for part in parts), Decimal())
    return int(total) if spec.type == "integer" else plain(total)


def _rows(spec: FieldSpec, options: list[Option], period: str | None) -> list[Observation]:
    cells: defaultdict[str, defaultdict[str, list[Option]]] = defaultdict(lambda: defaultdict(list))
    for option in options:
        cells[option.row][option.slot].append(option)
    rows: dict[str, dict[str, Observation]] = {}
    for row, columns in cells.items():
        picked = {}
        for column, found in columns.items():
            dated = _by_period(found, period)
            if dated and period and dated[0].period[:4] < period[:4] and (len(dated[0].period) > 4 or len(dated) == 1):
                dated, found = [], [option for option in found if not option.period]
            best = [option for option in dated if option.period == dated[0].period] or found
            if best:
                several = len({str(option.observation.value) for option in best}) > 1
                picked[column] = best[0].observation.model_copy(
                    update={"doubt": f"several cells could be its '{column}'"} if several else {}
                )
        if all(column in picked for column, field in spec.columns.items() if field.required) and _is_kept(spec, picked):
            rows[row] = picked
    return joined_rows(spec, rows)


def _is_kept(spec: FieldSpec, cells: dict[str, Observation]) -> bool:
    try:
        values = operands(spec.columns, {column: cell.value for column, cell in cells.items()})
        return bool(cells) and (not spec.keep or bool(evaluate(spec.keep, values)))
    except Undefined:
        return False
