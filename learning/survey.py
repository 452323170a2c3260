"""Suggests fields from sample documents alone: from their labels, their tables and their repeated groups."""

import re
from collections import Counter, defaultdict
from typing import Any

from documents.folding import words_of
from documents.index import is_member
from extraction.view import View
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import ReadingDoubt

Draft = dict[str, dict[str, Any]]  # fields, as a template file writes them
LEAST_COVER = 0.7  # of a text's characters, which a value must take up to give the text its type
LONGEST_NAME = 5  # words
_SHAPED = ("email", "date", "time", "percent", "duration", "postal-address", "money", "integer", "number", "boolean")
_NUMBERS = {"integer", "number", "money"}  # samples that differ among these give a number
_COLUMNS = {"date": "date", "time": "time", "price": "money", "email": "email"}  # of a repeated group, with their types


def survey(views: list[View]) -> Draft:
    """Return the fields that half the samples have, or a quarter and at least two, so that a few layouts all count."""
    found = [_labelled(view) | _tables(view) | _repeated(view) for view in views]
    counts = Counter(name for fields in found for name in fields)
    draft: Draft = {}
    for name in (name for name, count in counts.items() if 2 * count >= len(views) or count >= max(2, len(views) / 4)):
        versions = [fields[name] for fields in found if name in fields]
        kinds = {one["type"] for one in versions}
        kind = kinds.pop() if len(kinds) == 1 else "number" if kinds <= _NUMBERS else "text"
        draft[name] = versions[0] if "columns" in versions[0] else {"type": kind, "labels": versions[0]["labels"]}
    return draft


def name_for(text: str) -> str:
    """Return a field's name made of a label's first words."""
    return "_".join(words_of(text)[:LONGEST_NAME])


def as_term(text: str) -> str:
    """Return a document's words without the signs that mean something in a term."""
    return " ".join(re.sub(r"[\[\]()|*{}]|\.{3}", " ", text).split())


def type_of_texts(texts: list[str], conventions: Conventions) -> str:
    """Return the first type whose shape every text has. Long numbers, and those with a leading zero, are identifiers."""
    for spec in (FieldSpec(type=name) for name in _SHAPED):
        kind = spec.kind
        readings = [next(iter(kind.find(spec, text, conventions)), None) for text in texts]
        covers = (
            one and one.end - one.start >= LEAST_COVER * len(text) for one, text in zip(readings, texts, strict=True)
        )
        if not all(covers) or any(one and one.doubt_code is ReadingDoubt.NO_PERCENT_SIGN for one in readings):
            continue
        if kind.has_currency and not any(
            one and (one.currency or re.search(r"\.\d\d$", one.value)) for one in readings
        ):
            continue
        is_code = (
            kind.is_numeric and not kind.has_currency and any(re.fullmatch(r"0\d+|\d{6,}", text) for text in texts)
        )
        return "identifier" if is_code else spec.type
    return "identifier" if all(re.fullmatch(r"(?=.*\d)[A-Z\d/.-]+", text) for text in texts) else "text"


def _field(label: str, texts: list[str], view: View) -> dict[str, Any]:
    return {"type": type_of_texts(texts, view.conventions), "labels": [as_term(label)]}


def _labelled(view: View) -> Draft:
    """Return a field for each short label without figures that has one value, and is no cell of a table's full row."""
    document, values = view.document, defaultdict[str, list[tuple[str, str]]](list)
    for group in document.groups:
        line = document.lines[document.line_at(group.label[0])]
        label, in_table = (
            document.read((group.label,)),
            line.table is not None and bool(document.tables[line.table].header_lines),
        )
        if not is_member(line) or ":" in document.text[group.label[1] :][:2]:
            if (
                len(label.split()) <= 5
                and not re.search(r"\d", label)
                and (not in_table or len(line.cells) < len(document.tables[line.table or 0].columns))
            ):
                values[name_for(label)].append((label, document.read(group.value[:1])))
    return {
        name: _field(found[0][0], [found[0][1]], view)
        for name, found in values.items()
        if name and len({value for _, value in found}) == 1
    }


def _tables(view: View) -> Draft:
    """Return a field of rows for each table that has at least two headed columns."""
    draft: Draft = {}
    for table in view.document.tables:
        rows = [row for row in table.rows if not row.subtotal and 2 * len(row.cells) > len(table.columns)]
        columns = {}
        for number, column in enumerate(table.columns):
            cells = [view.document.read(row.cells[number]) for row in rows if number in row.cells]
            if cells and name_for(column.header):
                columns[name_for(column.header)] = _field(column.header, cells, view)
        first = view.document.lines[table.rows[0].lines[0]]
        if len(columns) >= 2 and (not is_member(first)):
            draft["rows" + (f"_{len(draft) + 1}" if draft else "")] = {"type": "rows", "columns": columns}
    return draft


def _repeated(view: View) -> Draft:
    """Return the largest repeated group as rows: a name, and a column for each kind of value that most members have."""
    groups: defaultdict[str, defaultdict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for line in view.document.lines:
        if line.repeat and line.kind != "furniture" and is_member(line):
            groups[line.repeat[0]][line.repeat[1]].append(view.document.text_of(line))
    best: dict[str, Any] = {}
    most = 1
    for members in groups.values():
        texts, columns = ["\n".join(lines) for lines in members.values()], dict[str, Any]()
        for name, spec in ((name, FieldSpec(type=kind)) for name, kind in _COLUMNS.items()):
            readings = [spec.kind.find(spec, text, view.conventions) for text in texts]
            share = sum(any(not spec.kind.has_currency or one.currency for one in found) for found in readings) / len(
                texts
            )
            if share > 0.5:
                is_required = share == 1 and not columns
                columns[name] = {"type": spec.type, "any_value": True, "pick": "first", "required": is_required}
        if columns and len(texts) > most:
            best, most = {"name": {"type": "text", "any_value": True, "required": True}} | columns, len(texts)
    return {"items": {"type": "rows", "columns": best}} if best else {}
