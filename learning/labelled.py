"""Labelled sets: JSON Lines, as people save them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from documents.decoding import decode
from records.templates.loading import suggest
from records.templates.spec import Template


class LabelsError(ValueError):
    pass


@dataclass
class Labelled:
    line: int
    path: Path
    fields: dict[str, Any]
    hints: dict[str, str]


def read_labelled(path: Path, template: Template) -> tuple[list[Labelled], list[str]]:
    """The documents, and a warning for each labelled field that the template lacks."""
    try:
        text = decode(path.read_bytes()) or ""
    except OSError as error:
        raise LabelsError(f"{path}: the labelled set cannot be read: {error.strerror}.") from None
    documents, unknown = [], dict[str, int]()
    for number, row in _rows(text, path):
        if not isinstance(row, dict) or not isinstance(row.get("file"), str) or not isinstance(row.get("fields"), dict):
            raise LabelsError(
                f'{path}:{number}: a line looks like {{"file": "docs/a.pdf", "fields": {{"total": "5.00"}}}}.'
            )
        fields = {name: _or_absent(value) for name, value in row["fields"].items() if name in template.public_fields}
        unknown = dict.fromkeys(row["fields"].keys() - fields.keys(), number) | unknown
        hints = (
            {str(key): str(value) for key, value in row["hints"].items()} if isinstance(row.get("hints"), dict) else {}
        )
        documents.append(Labelled(number, path.parent / row["file"].strip().replace("\\", "/"), fields, hints))
    warnings = [
        f"{path}:{line}: the template has no field '{name}'. {suggest(name, template.public_fields)}"
        for name, line in unknown.items()
    ]
    if not any(document.fields for document in documents):
        raise LabelsError("\n".join([*warnings, f"{path}: it labels no field of the template '{template.name}'."]))
    return documents, warnings


def _rows(text: str, path: Path) -> list[tuple[int, Any]]:
    """One object after another, even where an editor has spread each over several lines or made them an array."""
    decoder, rows, position = json.JSONDecoder(), [], 0
    while position < len(text):
        if text[position].isspace() or text[position] in ",\ufeff\x1a":
            position += 1
            continue
        line = text.count("\n", 0, position) + 1
        try:
            row, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise LabelsError(f"{path}:{line}: this is no JSON: {error.msg}, at column {error.colno}.") from None
        rows += [(line, item) for item in row] if isinstance(row, list) else [(line, row)]
    return rows


def _or_absent(value: Any) -> Any:
    return None if value == [] or (isinstance(value, str) and not value.strip()) else value
