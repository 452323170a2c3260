"""From a rule's hits to its reading of the field: the period's column, then `pick` or `combine`."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from decimal import Decimal

from documents.model import Range
from extraction.constraints import period_at, periods_back
from extraction.proposers.base import Proposal, Request
from extraction.proposers.matching import Hit, Way
from extraction.proposers.phrases import LONGEST_LIST
from extraction.view import Candidate, View
from records.reasons import Reason, because
from records.templates.spec import FieldSpec, Rule
from records.types import value_key
from records.types.text import LIST_SEPARATOR

_ENDS_IN_LINK = re.compile(rf"(?:{LIST_SEPARATOR.pattern})$")


def in_period(request: Request, found: list[tuple[Hit, Proposal]]) -> list[Proposal]:
    """Return each row's figure for the document's period, chosen by its header and never by its position.

    The figures for other periods are marked as excluded.
    """
    rows: defaultdict[Range, list[tuple[str, Proposal]]] = defaultdict(list)
    crowded = {hit.anchor for hit, _ in found if hit.is_one_of_row}
    for hit, proposal in found:
        may_be_dated = request.spec.kind.is_numeric and hit.way is not Way.PHRASE
        rows[hit.anchor].append((period_at(request.view, hit.candidate.start) if may_be_dated else "", proposal))
    chosen = []
    for anchor, row in rows.items():
        if any(period for period, _ in row):
            wanted, before, *_ = [*periods_back((period for period, _ in row), request.period), None, None]
            previous = next((one.candidate for period, one in row if period == before), None)
            chosen += [replace(one, previous=previous) for period, one in row if period == wanted]
            for period, one in row:
                one.excluded = f"it is for {period}" if period not in ("", wanted) else ""
        elif anchor in crowded:
            first, differ = row[0][1], len({str(one.candidate.value) for _, one in row}) > 1
            chosen.append(replace(first, doubt=first.doubt or because(Reason.SEVERAL_VALUES)) if differ else first)
        else:
            chosen += [one for _, one in row]
    return chosen


def combined(view: View, spec: FieldSpec, rule: Rule, found: list[Proposal]) -> list[Proposal]:
    """Apply the rule's `fewest`, `pick` and `combine` to its values."""
    found = sorted({one.candidate.span: one for one in found}.values(), key=lambda one: one.candidate.span)
    if len(found) < rule.fewest:
        found = [replace(one, doubt=one.doubt or because(Reason.MISSING_PART, rule.fewest)) for one in found]
    if found and rule.combine == "join" and _goes_on(view, spec, found):
        found = [replace(one, doubt=one.doubt or because(Reason.MISSING_PART, len(found) + 1)) for one in found]
    if len(found) < 2 or not (rule.pick or rule.combine):
        return found
    keys = [value_key(spec, one.candidate.value) for one in found]
    if rule.pick == "prominent":
        words = [view.document.words[view.document.word_at(one.candidate.start)] for one in found]
        sizes = [(round(word.height / view.usual_size, 1), word.bold, -n) for n, word in enumerate(words)]
        return [found[sizes.index(max(sizes))]]
    if rule.pick:
        wanted = _picked(spec, rule, keys, [one.candidate for one in found])
        picked = [one for one, key in zip(found, keys, strict=True) if key in wanted]
        # Where the field names no currency, a bare mention of the amount would conflict with one that has a sign.
        signed = [
            one for one in picked if not spec.currency and one.candidate.reading and one.candidate.reading.currency
        ]
        return signed or picked
    if rule.combine == "join":
        found = [found[keys.index(key)] for key in dict.fromkeys(keys)]
    if len(found) < 2:
        return found
    earlier = [one.previous for one in found if one.previous]
    return [
        replace(
            found[0],
            candidate=_whole(spec, rule, [one.candidate for one in found]),
            previous=_whole(spec, rule, earlier) if earlier else None,
            reason=f"it is the sum of {len(found)} rows" if rule.combine == "sum" else found[0].reason,
            doubt=next((one.doubt for one in found if one.doubt), None),
            summands=tuple(one.candidate.span for one in found),
        )
    ]


def _goes_on(view: View, spec: FieldSpec, found: list[Proposal]) -> bool:
    """Whether the list has more items than were read: "Example 6 and 7", or another value later in the sentence."""
    end, known = found[-1].candidate.end, {value_key(spec, one.candidate.value) for one in found}
    rest = re.split(r"[.;\t\n]", view.text[end : end + LONGEST_LIST])[0]
    linked = (
        one for one in view.typed_within(spec, end, end + len(rest)) if _ENDS_IN_LINK.search(rest[: one.start - end])
    )
    separator = LIST_SEPARATOR.match(rest)
    is_shortened = separator and re.match(r"\d{1,3}\b(?! ?\d)", rest[separator.end() :])
    return bool(is_shortened) or any(value_key(spec, one.value) not in known for one in linked)


def _picked(spec: FieldSpec, rule: Rule, keys: list[str], candidates: list[Candidate]) -> set[str]:
    if rule.pick == "commonest":
        counts = Counter(keys)
        commonest = {key for key, count in counts.items() if count == max(counts.values())}
        # Running heads shorten a name, so a longer form that recurs is the name itself.
        longer = [
            key
            for key, count in counts.most_common()
            if count > 1 and key not in commonest and key.endswith(tuple(commonest))
        ]
        return set(longer[:1]) if longer and spec.kind.is_worded else commonest
    if rule.pick == "largest":  # of texts, the longest
        sizes = [
            (spec.kind.magnitude(one.value) or 0, len(key), key) for one, key in zip(candidates, keys, strict=True)
        ]
        is_credit = all(size <= 0 for size, _, _ in sizes)  # of negative amounts, the one furthest from zero
        return {max((abs(size) if is_credit else size, length, key) for size, length, key in sizes)[2]}
    return {keys[0 if rule.pick == "first" else -1]}


def _whole(spec: FieldSpec, rule: Rule, parts: list[Candidate]) -> Candidate:
    is_sum = rule.combine == "sum"
    value = spec.kind.from_number(sum((Decimal(one.value) for one in parts), Decimal())) if is_sum else None
    return replace(
        parts[0],
        span=tuple(piece for one in parts for piece in one.span),
        value=value if is_sum else ", ".join(one.value for one in parts),
        source="sum" if is_sum else "join",
        declarations=tuple(dict.fromkeys(piece for one in parts for piece in one.declarations)),
        flaw=next((one.doubt for one in parts if one.doubt), None),
    )
