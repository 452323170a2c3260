"""A record's values as an instance of the user's own pydantic model."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

M = TypeVar("M", bound=BaseModel)
_EMPTY = {
    "list_type": list,
    "set_type": list,
    "tuple_type": list,
    "model_type": dict,
}  # by pydantic's name for the error


def instance_of(model: type[M], values: dict[str, Any]) -> M:
    """An absent value takes its default, or else is None, an empty list or an object of such. Raises ValidationError."""
    data = _nested(values)
    while True:
        try:
            return model.model_validate(data)
        except ValidationError as error:
            if not (
                gaps := [
                    one
                    for one in error.errors()
                    if one["type"] == "missing" or (one["input"] is None and one["type"] in _EMPTY)
                ]
            ):
                raise
            before = repr(data)
            for gap in gaps:
                *path, last = gap["loc"]
                owner: Any = data
                for step in path:
                    owner = owner[int(step)] if isinstance(owner, list) else owner.get(step, owner)  # or a union's name
                owner[last] = _EMPTY[gap["type"]]() if gap["type"] in _EMPTY else None
            if repr(data) == before:
                raise


def _nested(values: dict[str, Any]) -> dict[str, Any]:
    """Return the values with dotted names as objects, and without those that are absent."""
    found: dict[str, Any] = {}
    for name, value in values.items():
        if value is not None:
            *owners, last = name.split(".")
            inner = found
            for owner in owners:
                inner = inner.setdefault(owner, {})
            inner[last] = (
                [_nested(row) if isinstance(row, dict) else row for row in value] if isinstance(value, list) else value
            )
    return found
