"""A record for a person's eyes: a few lines at a prompt, and a table in a notebook."""

from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from records.record import FieldResult, Record

MOST_LINES, LONGEST_VALUE, MOST_ITEMS = 6, 60, 20


def in_lines(record: "Record") -> str:
    """Return the record's state and its first values. Those that wait for review come first."""
    values = _values(record)
    unsure = [name for name, result in record.fields.items() if not result.accepted and not result.minor]
    names = (
        [] if record.error else [*unsure, *(name for name in values if name not in unsure and values[name] is not None)]
    )
    lines = [f"{name}: {_short(values.get(name))}{' (unsure)' * (name in unsure)}" for name in names[:MOST_LINES]]
    lines += [f"… {len(names) - MOST_LINES} more"] * (len(names) > MOST_LINES)
    lines += [f"{record.error.code}: {record.error.message!r}"] if record.error else []
    return "\n  ".join([f"<Record {record.document.title!r} {_state(record)}", *lines]) + ">"


def in_html(record: "Record") -> str:
    """Return a table with a row for each field. All of the document's text is escaped."""
    values = _values(record)
    rows = [[_text(name), _cell(values.get(name)), _cited(one), _verdict(one)] for name, one in record.fields.items()]
    notes = [f"{one.name}: {one.message}" for one in record.checks if not one.passed]
    notes += [f"{record.error.code}: {record.error.message}"] if record.error else []
    table = "" if record.error else _table(["field", "value", "evidence", "state"], rows)
    said = "".join(f"<p>{_text(note)}</p>" for note in notes)
    return f'<div class="tex2jax_ignore mathjax_ignore"><p><b>{_text(record.document.title)}</b> {_text(_state(record))}</p>{table}{said}</div>'


def _values(record: "Record") -> dict[str, Any]:
    """Also of a template's own model, whose values are no dict."""
    return dict(record.model_dump(mode="json", by_alias=True, include={"values"})["values"])


def _state(record: "Record") -> str:
    return f"{record.status}, {record.template.name} v{record.template.version}, revision {record.revision}"


def _short(value: Any) -> str:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return f"{len(value)} row{'s' * (len(value) > 1)}"
    return text if len(text := repr(value)) <= LONGEST_VALUE else text[: LONGEST_VALUE - 1] + "…"


def _text(value: Any) -> str:
    return "–" if value is None else escape(str(value))


def _cell(value: Any) -> str:
    if not isinstance(value, list) or not value:
        return _text(value)
    shown, more = value[:MOST_ITEMS], f"<br>… {len(value) - MOST_ITEMS} more" * (len(value) > MOST_ITEMS)
    if isinstance(value[0], dict):
        return _table(list(value[0]), [[_text(row.get(key)) for key in value[0]] for row in shown]) + more
    return "<br>".join(map(_text, shown)) + more


def _cited(result: "FieldResult") -> str:
    places = (f"“{one.text[:LONGEST_VALUE]}”{f', page {one.page}' if one.page else ''}" for one in result.evidence[:3])
    return "<br>".join(map(_text, places))


def _verdict(result: "FieldResult") -> str:
    if result.accepted:
        return _text(f"by {result.reviewer}" if result.reviewer else "accepted")
    return f"<b>{'unsure' if result.status == 'resolved' else result.status}</b>: {_text(result.reason)}"


def _table(headings: list[str], rows: list[list[str]]) -> str:
    head = "".join(f'<th style="text-align:left">{_text(heading)}</th>' for heading in headings)
    body = ("".join(f'<td style="text-align:left">{cell}</td>' for cell in row) for row in rows)
    return f"<table><tr>{head}</tr>{''.join(f'<tr>{row}</tr>' for row in body)}</table>"
