"""Chat exports in JSON, message by message: any objects that have a speaker and a text."""

import json
from collections.abc import Iterator
from typing import Any

from documents.raw import Block, RawPage
from documents.reader import File
from documents.readers.json_data import is_json
from documents.readers.plain import text_blocks

_SPEAKERS = ("sender", "sender_name", "author", "role", "from", "user_name", "username", "user", "speaker", "name")
# The last of those is also how goods are named, so it counts only in an object of nothing but texts.
_TEXTS = ("text", "content", "message", "body", "parts")


def is_chat(file: File) -> bool:
    """Whether most of a JSON file's values are in messages. A few in other data are no more than its comments."""
    if not is_json(file):
        return False
    content = json.loads(file.text)
    return sum(_size(message) for _, _, message in _messages(content)) > _size(content) / 2


def read_chat(file: File) -> list[RawPage]:
    return [
        RawPage(None, "flow", blocks=[Block([speaker], heading=1), *text_blocks(said)], part=f"message {number}")
        for number, (speaker, said, _) in enumerate(_messages(json.loads(file.text)), 1)
    ]


def _size(node: Any) -> int:
    """The number of texts in it."""
    inner = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return isinstance(node, str) + sum(map(_size, inner))


def _messages(node: Any, depth: int = 0) -> Iterator[tuple[str, str, Any]]:
    if isinstance(node, dict):
        keys = _SPEAKERS if all(isinstance(value, str) for value in node.values()) else _SPEAKERS[:-1]
        speaker = next((name for key in keys if (name := _speaker(node.get(key)))), "")
        if speaker and (depth or len(node) == 2) and (said := _text(node)).strip():
            yield speaker, said, node
            return
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _messages(child, depth + 1)


def _speaker(value: Any) -> str:
    if isinstance(value, dict):
        value = value.get("name") or value.get("role") or value.get("username")
    return " ".join(value.split()) if isinstance(value, str) else ""


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return next((text for key in _TEXTS if (text := _text(value.get(key)))), "")
    if isinstance(value, list):
        parts = [_text(part) for part in value]
        runs_on = len({type(part) for part in value}) > 1  # formatted stretches of one sentence
        return ("" if runs_on else "\n").join(parts)
    return value if isinstance(value, str) else ""
