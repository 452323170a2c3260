"""Getting the JSON out of what a model wrote."""

import json
import re
from collections.abc import Collection, Iterator
from typing import Any

_THOUGHT = re.compile(r"<(think|thinking)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_OPENED_BY_TEMPLATE = re.compile(r"\A.*</think(?:ing)?>", re.DOTALL | re.IGNORECASE)
_CALL_AS_CODE = re.compile(r"\b(\w+)\s*\(\s*(?=[{)])|<function=(\w+)>\s*")


def without_thoughts(text: str) -> str:
    """A draft inside a thought is no answer, even where the thought never ends."""
    return _OPENED_BY_TEMPLATE.sub("", _THOUGHT.sub("", text))


def object_in(text: str, keys: Collection[str]) -> dict[str, Any] | None:
    """The last object that has any of the keys, wherever it stands among fences, prose and wrappers."""
    for found in reversed(list(_objects(without_thoughts(text)))):
        for candidate in (found, *found.values()):
            if isinstance(candidate, dict) and not candidate.keys().isdisjoint(keys):
                return {key: value for key, value in candidate.items() if key in keys}
    return None


def tool_call_in(text: str, names: Collection[str]) -> tuple[str, dict[str, Any]] | None:
    """A tool call that was written as text, as JSON or as `name({...})`."""
    text = without_thoughts(text)
    for found in _objects(text):
        call = found["function"] if isinstance(found.get("function"), dict) else found
        name = next((call[key] for key in ("name", "tool", "action") if isinstance(call.get(key), str)), None)
        if name in names:
            arguments = next((call[key] for key in ("arguments", "parameters", "args") if key in call), call)
            arguments = next(_objects(arguments), {}) if isinstance(arguments, str) else arguments
            return str(name), arguments if isinstance(arguments, dict) else {}
    for written in _CALL_AS_CODE.finditer(text):
        if (name := written[1] or written[2]) in names:
            return name, next(_objects(text[written.end() :]), {})
    return None


def _objects(text: str) -> Iterator[dict[str, Any]]:
    decoder, position = json.JSONDecoder(strict=False), 0
    text = re.sub(r",(\s*[}\]])", r"\1", text)
    while (position := text.find("{", position)) >= 0:
        try:
            found, position = decoder.raw_decode(text, position)
        except (ValueError, RecursionError):
            position += 1
            continue
        yield found
