"""Suggests rows from a page's repeated group, such as the cards of a list of events."""

from collections import defaultdict
from typing import Any

from documents.index import is_member
from extraction.view import View
from records.templates.spec import FieldSpec

_COLUMNS = {"date": "date", "time": "time", "price": "money", "email": "email"}  # with their types


def repeated(view: View) -> dict[str, Any]:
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
    return {"type": "rows", "columns": best} if best else {}
