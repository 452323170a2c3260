"""Chat exports in JSON, message by message: any objects that have a speaker and a text."""

import json
from collections.abc import Iterator
from typing import Any

from documents.errors import Unreadable
from documents.raw import Block, RawPage
from documents.reader import File
from documents.readers.plain import text_blocks

_SPEAKERS = ("sender", "sender_name", "author", "role", "from", "user_name", "username", "user", "speaker", "name")
_TEXTS = ("text", "content", "message", "body", "parts")


def read_chat(file: File) -> list[RawPage]:
    pages = [
        RawPage(None, "flow", blocks=[Block([speaker], heading=1), *text_blocks(said)], part=f"message {number}")
        for number, (speaker, said) in enumerate(_messages(json.loads(file.text)), 1)
    ]
    if not pages:
        raise Unreadable("unsupported", "This JSON is unsupported: it is no chat export and no DoclingDocument.")
    return pages


def _messages(node: Any) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict):
        speaker = next((name for key in _SPEAKERS if (name := _speaker(node.get(key)))), "")
        if speaker and (said := _text(node)).strip():
            yield speaker, said
            return
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _messages(child)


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
