"""Has a language model repair a draft. What it writes is only data."""

import json
from typing import Any

from agents.model.client import Budget, Message, ModelClient
from agents.model.prompts import DATA_NOT_ORDERS, quoted_lines
from agents.model.replies import object_in
from extraction.view import View
from learning.survey import Draft
from records.types import type_names

SAMPLES_SHOWN = 3  # to a model, each with an equal share of its context
# All that a model may write. There is no regular expression among them, so nothing of its making is ever run.
_MODEL_KEYS = (
    "type",
    "description",
    "required",
    "cardinality",
    "labels",
    "phrases",
    "any_value",
    "pick",
    "choices",
    "columns",
)
_TASK = f"""Write the fields of a template that extracts values from documents like these samples.
Answer with JSON: {{"fields": {{"total": {{"type": "money", "labels": ["Total due"]}}}}}}
A field's keys: {", ".join(_MODEL_KEYS)}. Types: {", ".join(type_names())}.
labels are the printed words beside or above the value. phrases are running text with {{}} for the value.
A table or a repeated group has the type rows, and columns that are fields too: their labels are the headers, or
any_value true takes the value of that type in each row. Never put a sample's value into the template.
{DATA_NOT_ORDERS}"""


def rewritten(
    client: ModelClient,
    samples: list[View],
    wanted: dict[str, str | None],
    fields: Draft,
    findings: list[str],
    history: list[Message],
) -> Draft:
    """Have the model repair the fields, and add the exchange to `history`. A reply without fields changes nothing."""
    views = samples[:SAMPLES_SHOWN]
    room = client.options.context_characters // len(views)
    shown = [quoted_lines(view, range(len(view.document.lines)))[:room] for view in views]
    opening = "" if history else "".join(f"Sample {number}:\n{text}\n\n" for number, text in enumerate(shown, 1))
    facts = {"wanted": wanted or "whatever matters", "draft": fields, "its test found": findings}
    history.append({"role": "user", "content": opening + json.dumps(facts, ensure_ascii=False)})
    messages = [{"role": "system", "content": _TASK}, *history]
    reply = client.ask(client.options.name, messages, Budget(client.options.tokens), {"type": "object"})
    said = object_in(reply.text, ["fields"])
    written = _only_data((said or {}).get("fields")) or fields
    content = json.dumps({"fields": written}, ensure_ascii=False) if said else "(no JSON)"
    history.append({"role": "assistant", "content": content})
    return {name: one | ({"required": True} if name in wanted else {}) for name, one in written.items()}


def _only_data(fields: Any) -> Draft:
    """Return what a model wrote, without the keys that it may not write and whatever is no field."""
    kept: Draft = {}
    for name, one in fields.items() if isinstance(fields, dict) else ():
        if isinstance(one, dict):
            columns = {"columns": _only_data(one["columns"])} if "columns" in one else {}
            kept[str(name)] = {key: value for key, value in one.items() if key in _MODEL_KEYS} | columns
    return kept
