"""The value types, a file for each, and the registry through which a template's `type:` finds one."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from records.templates.spec import FieldSpec
    from records.types.base import ValueType

GROUP = "fieldlore.types"


@cache
def _registered() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=GROUP)}


def type_names() -> list[str]:
    """Return the name of every installed type, without importing any."""
    return sorted(_registered())


@cache
def type_named(name: str) -> "ValueType":
    """Return the type of that name, importing it on first use. Raises KeyError if none is installed."""
    kind: ValueType = _registered()[name].load()()
    return kind


def keys_required_by(name: str | None) -> tuple[str, ...]:
    """Return the keys that a field of this type must have; none for a name that is no installed type's."""
    return type_named(name).required_keys if name and name in _registered() else ()


def value_key(spec: "FieldSpec", value: Any) -> str:
    """Return a text that is equal for two ways of writing one value, and empty for no value."""
    return "" if value is None else spec.kind.key(spec, value)
