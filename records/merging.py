"""Which observations of a field say the same thing, and why."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from records.observations import Observation, Part
from records.templates.spec import FieldSpec
from records.types import value_key

_DIMENSIONS = {"entity": "entity", "semantic-role": "role", "effective-period": "period"}


@dataclass
class Cluster:
    best: Observation
    members: list[Observation]
    reasons: list[str] = field(default_factory=list)

    def absorb(self, other: "Cluster", reason: str) -> None:
        self.members += other.members
        self.reasons += [*other.reasons, f"'{other.best.text}' joins '{self.best.text}': {reason}"]

    @property
    def ids(self) -> set[str]:
        return {member.id for member in self.members}


def cluster(
    spec: FieldSpec, observations: Sequence[Observation], joined: Collection[set[str]] = (), apart: Collection[str] = ()
) -> list[Cluster]:
    """Order and repeats change nothing. `joined` and `apart` are a reviewer's merges and splits, by id."""
    if len(observations) == 1 and not observations[0].block:
        return [Cluster(observations[0], list(observations))]
    distinct = {one.model_dump_json(): one for one in observations}
    ordered = [distinct[key] for key in sorted(distinct, key=lambda key: (distinct[key].position, key))]
    if not spec.coalesce.enabled:
        return [Cluster(one, [one]) for one in ordered]
    clusters: list[Cluster] = []
    mentions = sorted(
        _mentions(spec, ordered), key=lambda mention: (-len(mention.best.parts), -len(str(mention.best.value)))
    )
    comparable = defaultdict[object, list[Cluster]](list)  # so that a long list is not compared pair by pair
    for mention in mentions:
        alike = comparable[
            None if spec.kind.components else (value_key(spec, mention.best.value), mention.best.occurrence)
        ]
        fits = [
            (known, reason)
            for known in alike
            if not (known.ids | mention.ids) & set(apart) and (reason := _why_same(spec, known.best, mention.best))
        ]
        if len(fits) == 1:  # a mention that fits two clusters would bridge them
            fits[0][0].absorb(mention, fits[0][1])
        else:
            clusters.append(mention)
            alike.append(mention)
    for ids in joined:
        named = [known for known in clusters if known.ids & ids]
        for other in named[1:]:
            named[0].absorb(other, "a reviewer merged them")
            clusters.remove(other)
    for known in clusters:
        known.members.sort(key=lambda member: member.position)
    return sorted(clusters, key=lambda known: known.members[0].position)


def confirmations(members: list[Observation]) -> int:
    """How many different places state it: two readers of one region count once, and so do one address's boxes."""
    places: list[Observation] = []
    for member in members:
        if not any(_same_region(member, place) or (member.block and member.block == place.block) for place in places):
            places.append(member)
    return len(places)


def why_apart(spec: FieldSpec, one: Observation, other: Observation) -> str:
    if not spec.coalesce.enabled:
        return "coalescing is off"
    if mismatch := _scope_mismatch(spec, one, other):
        return mismatch
    if difference := spec.kind.difference(_keys(spec, one), _keys(spec, other)):
        return difference
    return "its value differs" if value_key(spec, one.value) != value_key(spec, other.value) else "it was kept apart"


def _mentions(spec: FieldSpec, observations: list[Observation]) -> list[Cluster]:
    """The separate boxes of one address or name are one mention."""
    mentions, blocks = [], defaultdict[str, list[Observation]](list)
    for one in observations:
        if one.block:
            blocks[one.block + one.scope.model_dump_json()].append(one)
        else:
            mentions.append(Cluster(one, [one]))
    for boxes in blocks.values():
        parts: dict[str, Part] = {name: part for box in reversed(boxes) for name, part in box.parts.items()}
        whole = boxes[0].model_copy(
            update={
                "value": spec.kind.compose({name: part.value for name, part in parts.items()}),
                "parts": parts,
                "evidence": [piece for box in boxes for piece in box.evidence],
                "doubt": next((box.doubt for box in boxes if box.doubt), None),
            }
        )
        mentions.append(
            Cluster(
                whole,
                boxes,
                [
                    f"'{whole.text}' is one {'address' if spec.kind.components else 'name'}: its boxes stand together in one section"
                ],
            )
        )
    return mentions


def _why_same(spec: FieldSpec, known: Observation, other: Observation) -> str | None:
    same_value = value_key(spec, known.value) == value_key(spec, other.value) and known.currency == other.currency
    if same_value and known.occurrence == other.occurrence and _same_region(known, other):
        return "two readings of one region"
    if _scope_mismatch(spec, known, other) or known.occurrence != other.occurrence:
        return None
    if same_value:
        return "the same value in the same scope"
    covered = spec.kind.covers(_keys(spec, known), _keys(spec, other))
    return "their components agree, in the same scope" if covered else None


def _scope_mismatch(spec: FieldSpec, one: Observation, other: Observation) -> str | None:
    for dimension in (_DIMENSIONS[name] for name in spec.coalesce.scope):
        ours, theirs = getattr(one.scope, dimension), getattr(other.scope, dimension)
        if ours is None or theirs is None:
            return f"the {dimension} is unknown"
        if ours != theirs:
            return f"its {dimension} is '{theirs}', not '{ours}'"
    return None


def _same_region(one: Observation, other: Observation) -> bool:
    return any(a.overlaps(b) for a in one.evidence for b in other.evidence if a.role == b.role == "value")


def _keys(spec: FieldSpec, one: Observation) -> dict[str, str]:
    return {name: spec.kind.component_key(name, part.value) for name, part in one.parts.items()}
