"""The optional parts of a request, and which of them a server has shown that it does not take."""

import time
from collections import Counter
from collections.abc import Collection
from typing import Any

Message = dict[str, Any]
# Each with the parameter that an error names for it, in the order in which they are given up when none is named.
FEATURES = {
    "images": "messages",
    "tools": "tools",
    "reasoning_effort": "reasoning_effort",
    "json_schema": "response_format",
    "json_object": "response_format",
    "temperature": "temperature",
    "max_tokens": "max_tokens",
}
STRIKES = 3  # requests in a row that passed only without a feature; a single one may have met a passing fault
GIVEN_UP_SECONDS = 3_600  # after which it is tried again, since the server may have been set up anew


class Support:
    """What is known about one model."""

    def __init__(self) -> None:
        self._strikes, self._given_up = Counter[str](), dict[str, float]()

    def lacking(self) -> set[str]:
        return {feature for feature, until in self._given_up.copy().items() if time.monotonic() < until}

    def give_up(self, feature: str) -> None:
        self._given_up[feature] = time.monotonic() + GIVEN_UP_SECONDS

    def note_success(self, used: Collection[str], last_dropped: str | None) -> None:
        for feature in used:
            self._strikes[feature] = 0
        if last_dropped:
            self._strikes[last_dropped] += 1
            if self._strikes[last_dropped] >= STRIKES:
                self.give_up(last_dropped)


def shaped(
    messages: list[Message],
    schema: dict[str, Any] | None,
    tools: list[dict[str, Any]] | None,
    room: int,
    effort: str | None,
    without: Collection[str],
) -> tuple[dict[str, Any], list[str]]:
    """The request, and the features that it uses. Prompts describe the schema and the tools in words too."""
    plain = [message | {"content": text_of(message)} for message in messages]
    offers: dict[str, Any] = {
        "images": plain != messages and {"messages": messages},
        "tools": tools and {"tools": tools},
        "json_schema": schema and {"response_format": {"type": "json_schema", "json_schema": _declared(schema)}},
        "json_object": schema and "json_schema" in without and {"response_format": {"type": "json_object"}},
        "reasoning_effort": effort and {"reasoning_effort": effort},
        "temperature": {"temperature": 0},
        "max_tokens": {"max_tokens": room},
    }
    used = [feature for feature in FEATURES if offers[feature] and feature not in without]
    request: dict[str, Any] = {"messages": plain}
    for feature in used:
        request |= offers[feature]
    if "max_tokens" in without:  # the older name comes first, since some servers silently ignore the newer
        request["max_completion_tokens"] = room
    return request, used


def text_of(message: Message) -> str:
    content = message["content"]
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content).strip()


def _declared(schema: dict[str, Any]) -> dict[str, Any]:
    """Without `strict`, OpenAI takes a schema as a wish. One that allows any keys cannot be strict."""
    if "properties" not in schema:
        return {"name": "answer", "schema": schema}
    return {"name": "answer", "schema": _closed(schema), "strict": True}


def _closed(schema: dict[str, Any]) -> dict[str, Any]:
    """As `strict` demands: every object requires all its keys, and allows no others."""
    closed = dict(schema)
    if "properties" in schema:
        closed["properties"] = {name: _closed(inner) for name, inner in schema["properties"].items()}
        closed |= {"required": list(schema["properties"]), "additionalProperties": False}
    if "items" in schema:
        closed["items"] = _closed(schema["items"])
    if "anyOf" in schema:
        closed["anyOf"] = list(map(_closed, schema["anyOf"]))
    return closed
