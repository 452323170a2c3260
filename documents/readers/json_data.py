"""JSON, and which kind of it a file is."""

import json
import re

from documents.errors import Unreadable
from documents.reader import File


def is_json(file: File) -> bool:
    """Raises Unreadable for a file that sets out as JSON and is not."""
    if not file.head.startswith(("{", "[")):
        return False
    try:
        json.loads(file.text)
    except ValueError as error:
        if file.name.lower().endswith(".json") or re.match(r'\[?\s*\{\s*"', file.head):
            raise Unreadable("corrupt", f"The JSON is truncated or corrupt: {error}.") from None
        return False
    return True


def is_docling(file: File) -> bool:
    return is_json(file) and docling_content(json.loads(file.text)) is not None


def docling_content(content: object) -> dict[str, object] | None:
    """A DoclingDocument, bare or inside the reply of docling-serve."""
    if not isinstance(content, dict):
        return None
    if content.get("schema_name") == "DoclingDocument":
        return content
    inner = content.get("document")
    return docling_content(inner.get("json_content")) if isinstance(inner, dict) else None
