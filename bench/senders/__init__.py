"""Fictitious documents from any number of senders, each of whom prints the same form every time.

Everything is seeded: the same arguments give the same document. A sender's habits depend on the kind and the
sender's number, and a document's values on its own number too. The form changes neither. Amounts are drawn one by one
and do not add up, so arithmetic is no witness here.
"""

import random
from typing import Any

import yaml

from bench.senders.composing import compose
from bench.senders.forms import FORMS
from bench.senders.habits import KINDS, habits_of

__all__ = ["FORMS", "document", "habits_of", "kinds", "template_for"]


def kinds() -> list[str]:
    return list(KINDS)


def template_for(kind: str) -> str:
    """Return a bare template as YAML: names, types and descriptions, with a locale that many senders go against."""
    fields = {
        name: {"type": slot.type, "description": description}
        for slot in KINDS[kind].slots
        for name, description in slot.fields.items()
    }
    return yaml.safe_dump({"schema": kind, "locale": "en_GB", "fields": fields}, sort_keys=False)


def document(kind: str, sender: int, number: int, form: str = "text") -> tuple[str, bytes, dict[str, Any]]:
    """Return a file's name, its bytes, and its labels as `fieldlore teach` takes them, with None for what is absent."""
    habits, seed = habits_of(kind, sender), f"{kind}-{sender}-{number}"
    blocks, labels = compose(KINDS[kind], habits, random.Random(seed))
    suffix, write = FORMS[form]
    return f"{seed}.{suffix}", write(blocks, habits.look, random.Random(seed)), labels
