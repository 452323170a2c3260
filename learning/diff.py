"""Says what differs between two versions, and which of it would break a consumer."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from extraction.version import FieldModel, Version
from records.templates.spec import FieldSpec


class Difference(NamedTuple):
    text: str
    breaks: bool = False


def differences(old: Version, new: Version) -> list[Difference]:
    """Return each change to the fields, to what they have learned, and to the template's other keys."""
    found: list[Difference] = []
    gone = dict(old.template.fields)
    for name, spec in new.template.fields.items():
        former = next((known for known in (name, *spec.renamed_from) if known in gone), None)
        if former is None:
            found.append(Difference(f"{name}: new field of type {spec.type}"))
            continue
        before = gone.pop(former)
        if former != name:
            found.append(
                Difference(f"{former}: renamed to {name}, so its key in `values` changes", not before.internal)
            )
        found += _field(name, before, spec)
        found += _learned(name, old.learned.fields.get(former), new.learned.fields.get(name))
    found += [
        Difference(f"{name}: removed, so its key leaves `values`", not spec.internal) for name, spec in gone.items()
    ]
    found += map(Difference, _layouts(old.learned.layouts, new.learned.layouts))
    rest = [{key: value for key, value in one.template.as_data().items() if key != "fields"} for one in (old, new)]
    return found + [Difference(f"{'.'.join(path)}: {text}") for path, text in _changes(*rest)]


def _layouts(old: dict[str, list[str]], new: dict[str, list[str]]) -> Iterator[str]:
    for layout in old | new:
        before, after = len(old.get(layout, ())), len(new.get(layout, ()))
        if before != after:
            change = "new" if not before else "forgotten" if not after else "changed"
            yield f"layout {layout}: {change}, examples {before} → {after}"


def _field(name: str, old: FieldSpec, new: FieldSpec) -> Iterator[Difference]:
    """Yield the changes to one field's keys. Those that change its values' shape, or add a choice, break consumers."""
    shape = _shape(old)
    breaks = not shape.items() <= _shape(new).items() or not new.choices.keys() <= old.choices.keys()
    before, after = (one.model_dump(mode="json", exclude_defaults=True, exclude={"renamed_from"}) for one in (old, new))
    for path, text in _changes(before, after):
        is_cause = path[-1] in shape or path[-1] in old.columns or path[0] == "choices"
        yield Difference(f"{'.'.join((name, *path))}: {text}", breaks and is_cause)
    if old.required and not new.required:
        yield Difference(f"{name}: no longer required, so a validated record may hold null", True)


def _shape(spec: FieldSpec) -> dict[str, Any]:
    """Return what a consumer relies on in a field's values."""
    own = {key: getattr(spec, key) for key in ("type", "cardinality", "currency", "sign", "internal")}
    return own | {f"column {name}": column.type for name, column in spec.columns.items()}


def _changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield the path to each value that differs, with the change in words."""
    for key in old | new:
        before, after = old.get(key), new.get(key)
        if before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict):
            yield from (((key, *path), text) for path, text in _changes(before, after))
        elif isinstance(before or [], list) and isinstance(after or [], list):
            added = [f"+ {_shown(item)}" for item in after or [] if item not in (before or [])]
            removed = [f"- {_shown(item)}" for item in before or [] if item not in (after or [])]
            yield (key,), ", ".join(added + removed) or "reordered"
        else:
            yield (key,), f"{_shown(before)} → {_shown(after)}"


def _shown(value: Any) -> str:
    return "not set" if value is None else json.dumps(value, ensure_ascii=False)


def _learned(name: str, old: FieldModel | None, new: FieldModel | None) -> Iterator[Difference]:
    def layouts(model: FieldModel | None) -> set[str]:
        variants = (variant for slot in model.slots.values() for variant in slot.variants) if model else ()
        return {f"{variant.relation} '{variant.texts[0]}'" for variant in variants}

    counts = [model.examples if model else 0 for model in (old, new)]
    if counts[0] != counts[1]:
        yield Difference(f"{name}: learned from {counts[1]} examples, before {counts[0]}")
    yield from (Difference(f"{name}: + variant {layout}") for layout in sorted(layouts(new) - layouts(old)))
    yield from (Difference(f"{name}: - variant {layout}") for layout in sorted(layouts(old) - layouts(new)))
    thresholds = [model.calibration.threshold if model and model.calibration else None for model in (old, new)]
    if thresholds[0] != thresholds[1]:
        yield Difference(f"{name}: threshold for acceptance {_shown(thresholds[0])} → {_shown(thresholds[1])}")
