"""The keys of a template file."""

import hashlib
import re
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from babel import Locale, UnknownLocaleError
from babel.numbers import is_currency
from pydantic import Field, GetPydanticSchema, field_validator, model_validator

from records import languages
from records.templates.entities import KIND, NAME, Entities
from records.templates.keys import Names, Pattern, Phrases, Strict, Terms
from records.templates.lookups import Lookup
from records.templates.paths import Paths
from records.types import type_named, type_names

if TYPE_CHECKING:
    from records.types.base import ValueType

FORMAT = 1
ANYWHERE = "anywhere"  # in place of a section's name
# The name of an installed type. As a Literal, so that errors and JSON Schemas list the names.
FieldType = Annotated[str, GetPydanticSchema(lambda _, handler: handler(Literal[tuple(type_names())]))]
_TYPED_KEYS = (
    "columns",
    "keep",
    "row_checks",
    "roles",
    "entities",
    "choices",
    "components",
    "currency",
    "pattern",
    "range",
    "sign",
)
Component = Literal["unit", "building", "street", "locality", "postcode", "country"]
Dimension = Literal["entity", "semantic-role", "effective-period"]
Preserved = Literal["source-values", "evidence", "conflicts"]


class ScopeSpec(Strict):
    """`unknown` keeps observations apart."""

    entity: str | None = None
    role: str | None = None
    period: str | None = None


class SectionSpec(Strict):
    headings: Terms
    within: Names = ()
    until_next: bool = False
    scope: ScopeSpec = ScopeSpec()

    @model_validator(mode="before")
    @classmethod
    def _headings_alone(cls, value: Any) -> Any:
        return {"headings": value} if isinstance(value, list | str) else value


class PartySpec(Strict):
    """Someone whose name, address and numbers stand together in a block."""

    headings: Terms = ()
    role: Literal["sender", "recipient", "payee"] | None = None  # where to look when no heading is printed


class Rule(Strict):
    """One way in which documents state a field."""

    labels: Terms = ()
    phrases: Phrases = ()
    captions: Terms = ()
    totals: Terms = ()
    any_value: bool = False
    party: str | None = None
    not_parties: Names = ()
    sections: Names = ()
    not_sections: Names = ()
    not_near: Terms = ()
    not_after: Terms = ()
    not_phrases: Phrases = ()
    under: Terms = ()
    dated: bool = False
    whole_cell: bool = False
    dateline: bool = False
    whole_label: bool = False
    figure: Literal["first", "last"] | None = None
    meets: str | None = None
    column: Terms = ()
    not_column: Terms = ()
    combine: Literal["sum", "join"] | None = None
    fewest: int = Field(1, ge=1)
    pick: Literal["first", "last", "largest", "commonest", "prominent"] | None = None
    sure: bool = True
    also: bool = False


class Range(Strict):
    min: Decimal | None = None
    max: Decimal | None = None

    @model_validator(mode="before")
    @classmethod
    def _pair(cls, value: Any) -> Any:
        return dict(zip(("min", "max"), value, strict=True)) if isinstance(value, list) and len(value) == 2 else value


class Coalesce(Strict):
    enabled: bool = True
    scope: tuple[Dimension, ...] = ("entity", "semantic-role", "effective-period")
    preserve: tuple[Preserved, ...] = ("source-values", "evidence", "conflicts")

    @model_validator(mode="before")
    @classmethod
    def _switch(cls, value: Any) -> Any:
        return {"enabled": value} if isinstance(value, bool) else value


class FieldSpec(Rule):
    type: FieldType
    description: str = ""
    required: bool = False
    cardinality: Literal["one", "many"] = "one"
    expected: bool = False
    minor: bool = False
    internal: bool = False
    widen: bool = True
    otherwise: tuple[Rule, ...] = ()
    paths: Paths = ()
    trust_data: bool = False
    derive: Names = ()
    currency: str | None = None
    sign: Literal["positive", "negative"] | None = None
    scaled: bool = True
    range: Range | None = None
    pattern: Pattern | None = None
    format: str | None = None
    choices: dict[str, Terms] = {}
    codes: dict[str, Names] = {}
    not_words: Terms = ()
    ignore: Names = ()
    components: tuple[Component, ...] = ()
    columns: dict[str, "FieldSpec"] = {}
    keep: str | None = None
    row_checks: Names = ()
    roles: tuple[Literal["item", "continuation", "subtotal", "carried_forward", "total"], ...] = ()
    take: Literal["all", "wrapped", "first", "subheading"] | None = None
    entities: Entities | None = None
    scope: ScopeSpec = ScopeSpec()
    coalesce: Coalesce = Coalesce()
    renamed_from: Names = ()
    like: str | None = None

    @field_validator("choices", mode="before")
    @classmethod
    def _choices_alone(cls, value: Any) -> Any:
        return dict.fromkeys(value, ()) if isinstance(value, list) else value

    @field_validator("row_checks")
    @classmethod
    def _as_equations(cls, checks: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(re.sub(r"(?<![=!<>])=(?!=)", "==", check) for check in checks)

    @field_validator("currency")
    @classmethod
    def _known_currency(cls, code: str | None) -> str | None:
        if code and not is_currency(code.upper()):
            raise ValueError(f"'{code}' is no ISO 4217 code; write one such as GBP, EUR or USD")
        return code.upper() if code else None

    @model_validator(mode="after")
    def _keys_suit_type(self) -> Self:
        for key in _TYPED_KEYS:
            if getattr(self, key) and key not in self.kind.template_keys:
                suited = " or ".join(name for name in type_names() if key in type_named(name).template_keys)
                raise ValueError(f"'{key}' suits the type {suited}; remove it or change the type")
        for key in self.kind.required_keys:
            if not getattr(self, key):
                raise ValueError(f"a field of type {self.type} needs '{key}'")
        if self.entities and NAME not in self.columns:
            raise ValueError(f"entities need a column '{NAME}'")
        if self.entities and KIND in self.columns and set(self.columns[KIND].choices) != set(self.entities.kinds):
            raise ValueError(f"the column '{KIND}' needs the type choice, and the entities' kinds as its choices")
        if any(column.columns for column in self.columns.values()):
            raise ValueError("a column cannot hold rows; make it a field of its own")
        if not self.kind.is_numeric and "sum" in (self.combine, *(rule.combine for rule in self.otherwise)):
            raise ValueError("only numbers can be summed; use 'combine: join' for text")
        return self

    @property
    def kind(self) -> "ValueType":
        """The field's type, with all its behaviour."""
        return type_named(self.type)

    @property
    def is_list(self) -> bool:
        return self.cardinality == "many" or bool(self.columns)

    @property
    def has_words(self) -> bool:
        """Whether the template says how documents state it."""
        return any(
            (
                self.labels,
                self.phrases,
                self.captions,
                self.totals,
                self.any_value,
                self.party,
                self.otherwise,
                self.derive,
            )
        )

    @property
    def is_bare(self) -> bool:
        """Whether the template has no words for it, nor for any of its columns."""
        return not any(one.has_words for one in (self, *self.columns.values()))

    def rules(self, name: str) -> list[Rule]:
        """Return its rules in order of preference. With no words of its own, a field goes by its name."""
        if self.has_words:
            return [self, *self.otherwise]
        spoken = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name)
        owner, _, part = (re.sub(r"[^\w.]+|_", " ", piece) for piece in name.rpartition("."))
        plural = "|".join(languages.words("plural_endings"))
        bare = [f"{owner}[{plural}]"] if owner and part in languages.words("name_fields") else []
        first = self.model_copy(update={"labels": (spoken, *bare)})
        # A bare "Name" or "Amount" may be anyone's.
        return [first, *([Rule(labels=(part,), sure=False)] if owner else [])]


class Check(Strict):
    name: str
    holds: str
    level: Literal["error", "warning"] = "error"
    message: str = ""
    confirms: bool = False
    renamed_from: Names = ()


class Specialist(Strict):
    fields: Names
    task: str = ""
    sections: Names = ()
    not_sections: Names = ()
    terms: Names = ()
    avoid: Names = ()
    examples: Names = ()


class Learning(Strict):
    target_precision: float = Field(0.97, gt=0.5, le=1)
    adopt_after: int | None = Field(None, ge=1)
    replay_waiting: bool = False

    @model_validator(mode="after")
    def _replays_only_by_policy(self) -> Self:
        if self.replay_waiting and self.adopt_after is None:
            raise ValueError("replay_waiting follows an adoption by policy, so it needs adopt_after")
        return self


class Template(Strict):
    name: str = Field(alias="schema")
    format: Literal[1] = 1
    description: str = ""
    locale: str | None = None
    period: str | None = None
    fields: dict[str, FieldSpec]
    sections: dict[str, SectionSpec] = {}
    parties: dict[str, PartySpec] = {}
    specialists: dict[str, Specialist] = {}
    checks: tuple[Check, ...] = ()
    business_key: Names = ()
    duplicates: Names = ()
    split: bool = False
    lookups: dict[str, Lookup] = {}
    hints_in_name: Pattern | None = None
    audit: float = Field(0, ge=0, le=1)
    learning: Learning = Learning()

    @field_validator("name")
    @classmethod
    def _plain_name(cls, name: str) -> str:
        if not re.fullmatch(r"\w[\w.-]{0,79}", name):
            raise ValueError("a template's name holds only letters, digits, '.', '-' and '_', as in 'tenancy-uk'")
        return name

    @field_validator("locale")
    @classmethod
    def _known_locale(cls, locale: str | None) -> str | None:
        try:
            return str(Locale.parse(locale.replace("-", "_"))) if locale else None
        except (ValueError, UnknownLocaleError):
            raise ValueError(f"'{locale}' is no locale; write one such as en_GB or sv_SE") from None

    def hints_for(self, file_name: str, given: dict[str, str]) -> dict[str, str]:
        found = re.search(self.hints_in_name, file_name) if self.hints_in_name else None
        return {key: value for key, value in (found.groupdict() if found else {}).items() if value} | given

    def as_data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    @cached_property
    def digest(self) -> str:
        """The same for two files that differ only in comments and layout."""
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()

    @property
    def public_fields(self) -> dict[str, FieldSpec]:
        return {name: field for name, field in self.fields.items() if not field.internal}

    @property
    def looked_up(self) -> set[str]:
        """The fields that only a lookup gives, so that a document's words neither fill nor teach them."""
        filled = {name for one in self.lookups.values() for name in one.fill if name not in one.compared}
        return {name for name in filled if not self.fields[name].has_words}

    @cached_property
    def team(self) -> dict[str, Specialist]:
        """Every field has an owner: one of its own, where the template names none."""
        owned = {name for specialist in self.specialists.values() for name in specialist.fields}
        alone = {name: Specialist(fields=(name,)) for name in self.fields if name not in owned}
        return self.specialists | {name + "*" * (name in self.specialists): alone[name] for name in alone}

    def rules(self, name: str) -> list[Rule]:
        """A field's rules, with its specialist's sections and its own exclusions filled in."""
        return self._rules[name]

    @cached_property
    def _rules(self) -> dict[str, list[Rule]]:
        return {name: self._filled_in(name) for name in self.fields}

    def _filled_in(self, name: str) -> list[Rule]:
        owner, field = next(owner for owner in self.team.values() if name in owner.fields), self.fields[name]
        return [
            rule.model_copy(
                update={
                    "sections": tuple(s for s in rule.sections or field.sections or owner.sections if s != ANYWHERE),
                    "not_sections": (*rule.not_sections, *field.not_sections, *owner.not_sections),
                    "not_parties": (*rule.not_parties, *field.not_parties),
                    "not_near": (*rule.not_near, *field.not_near),
                    "not_phrases": (*rule.not_phrases, *field.not_phrases),
                    "not_column": (*rule.not_column, *field.not_column),
                }
            )
            for rule in field.rules(name)
        ]

    @cached_property
    def all_sections(self) -> dict[str, SectionSpec]:
        """Where a template declares no sections, fields name them by their headings."""
        named = (s for name in self.fields for rule in self.rules(name) for s in (*rule.sections, *rule.not_sections))
        return self.sections or {name: SectionSpec(headings=(name,)) for name in named}
