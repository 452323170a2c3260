"""Reads labelled sets: JSON Lines, as people save them, whose values are as people type them."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unicodedata import normalize

from documents.decoding import decode
from evaluation.scoring import BLANK, items_of
from records.conventions import Conventions
from records.templates.loading import suggest
from records.templates.spec import FieldSpec, Template

_BETWEEN_ROWS = re.compile(r"[\s,\ufeff\x1a]+|(?:#|//|```).*")  # also a comment, and the fence around pasted code


class LabelsError(ValueError):
    """The labelled set cannot be used. The message names the file and the line."""


@dataclass
class Labelled:
    line: int
    path: Path
    fields: dict[str, Any]
    hints: dict[str, str]


def read_labelled(path: Path, template: Template) -> tuple[list[Labelled], list[str]]:
    """Return the documents, and a warning for each labelled field that the template lacks. Raises LabelsError."""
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
        documents.append(Labelled(number, _file(path.parent, row["file"]), fields, hints))
    warnings = [
        f"{path}:{line}: the template has no field '{name}'. {suggest(name, template.public_fields)}"
        for name, line in unknown.items()
    ]
    if not any(document.fields for document in documents):
        raise LabelsError("\n".join([*warnings, f"{path}: it labels no field of the template '{template.name}'."]))
    return documents, warnings


def truths_of(template: Template, labels: dict[str, Any], conventions: Conventions) -> tuple[dict[str, Any], list[str]]:
    """Return one document's labels in the record's own form, and the fields and columns that are left unscored.

    Those are the ones whose label is not of their type. A label is read on its own, and never looked up in the
    document, so that what was extracted cannot sway it.
    """
    truths, unscored = dict[str, Any](), list[str]()

    def read(spec: FieldSpec, typed: Any, name: str) -> Any:
        if spec.columns and isinstance(typed, dict) and typed and typed.keys() <= spec.columns.keys():
            return {
                key: BLANK if _or_absent(cell) is None else read(spec.columns[key], cell, f"{name}.{key}")
                for key, cell in typed.items()
            }
        if not spec.columns and (values := spec.kind.read_typed(spec, typed, conventions)):
            return values[0]
        unscored.append(name)
        return None

    for name, typed in labels.items():
        spec = template.fields[name]
        items = [read(spec, item, name) for item in (items_of(typed) if spec.is_list or typed is None else [typed])]
        if name not in unscored:
            items = (
                [{k: cell for k, cell in row.items() if cell is not None} for row in items] if spec.columns else items
            )
            truths[name] = None if not items else items if spec.is_list else items[0]
    return truths, list(dict.fromkeys(unscored))


def _rows(text: str, path: Path) -> list[tuple[int, Any]]:
    """Return each object with its line, even where an editor has spread it over several or made an array of them."""
    decoder, rows, position, line, counted = json.JSONDecoder(), [], 0, 1, 0
    while position < len(text):
        if skipped := _BETWEEN_ROWS.match(text, position):
            position = skipped.end()
            continue
        line, counted = line + text.count("\n", counted, position), position
        try:
            row, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise LabelsError(f"{path}:{line}: this is no JSON: {error.msg}, at column {error.colno}.") from None
        rows += [(line, item) for item in row] if isinstance(row, list) else [(line, row)]
    return rows


def _file(folder: Path, name: str) -> Path:
    """Return the file of that name, however the system that wrote either one stores accents and separates folders."""
    name = name.strip().replace("\\", "/")
    paths = [folder / spelling for spelling in (name, normalize("NFC", name), normalize("NFD", name))]
    return next(filter(Path.exists, paths), paths[1])


def _or_absent(value: Any) -> Any:
    return None if value == [] or (isinstance(value, str) and not value.strip()) else value
