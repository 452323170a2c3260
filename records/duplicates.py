"""A template's business key, and what it does to a record that repeats an earlier one."""

import hashlib
import json
from collections.abc import Mapping
from itertools import product
from typing import Any

from records.record import CheckResult
from records.templates.spec import Template
from records.types import value_key

CHECK = "duplicate"


def key_parts(template: Template) -> list[list[str]]:
    """Return each part of the key, as the fields of which any one will do."""
    return [[part] if part in template.fields else part.split(" or ") for part in template.business_key]


def business_keys(template: Template, values: Mapping[str, Any]) -> list[str]:
    """Return a hash for each way in which the values make a whole key. Two records that share one are duplicates."""
    stated = [
        [(name, _key(template, name, values[name])) for name in names if values.get(name) is not None]
        for names in key_parts(template)
    ]
    keys = product(*stated) if stated else ()
    return [hashlib.sha256(json.dumps([template.name, *key]).encode()).hexdigest()[:32] for key in keys]


def duplicate_check(original: str) -> CheckResult:
    return CheckResult(name=CHECK, level="error", passed=False, message=f"It repeats the record {original}.")


def _key(template: Template, name: str, value: Any) -> str:
    spec = template.fields[name]
    return " ".join(sorted(value_key(spec, item) for item in (value if isinstance(value, list) else [value])))
