"""The keys that describe a lookup in one of the user's own tables."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pydantic import Field, field_validator, model_validator

from records.templates.keys import Strict

if TYPE_CHECKING:
    from records.templates.spec import Template

TABLE_NAME = r"^\w[\w.-]{0,79}$"
FUZZY = 0.9  # for `fuzzy: true`: about one wrong letter in ten


class Comparison(Strict):
    """The column that a field is compared with."""

    column: str
    fuzzy: float | None = Field(None, ge=0.5, le=1)

    @model_validator(mode="before")
    @classmethod
    def _column_alone(cls, value: Any) -> Any:
        return {"column": value} if isinstance(value, str) else value

    @field_validator("fuzzy", mode="before")
    @classmethod
    def _switch(cls, value: Any) -> Any:
        return (FUZZY if value else None) if isinstance(value, bool) else value


class Lookup(Strict):
    table: str = Field(pattern=TABLE_NAME)
    id: str
    match: dict[str, Comparison] = Field(min_length=1)
    verify: dict[str, Comparison] = {}
    fill: dict[str, str] = {}
    required: bool = True
    if_loaded: bool = False

    @property
    def compared(self) -> dict[str, Comparison]:
        return self.match | self.verify

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys([self.id, *(one.column for one in self.compared.values()), *self.fill.values()]))


def named_fields(template: "Template") -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield each field that a lookup names, with the place in the template that names it."""
    for name, lookup in template.lookups.items():
        for key in ("match", "verify", "fill"):
            yield from ((("lookups", name, key, field), field) for field in getattr(lookup, key))
