"""Suggests a template's fields from sample documents alone: their labelled values, parties, tables and repeated groups."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from documents.folding import fold
from embeddings.encoder import Encoder
from extraction.parties.finding import FIRST_LINES
from extraction.view import View
from learning.survey import tables
from learning.survey.merging import ONE_OF_A_KIND, Found, fields_of
from learning.survey.pairs import Pair, pairs_in
from learning.survey.repeats import repeated
from learning.survey.roles import mark_own, mark_sum
from learning.survey.words import as_term, name_for, type_of_texts
from records.templates.spec import Template
from records.templates.terms import is_term

__all__ = ["Draft", "Suggestion", "as_term", "name_for", "party_of", "survey", "type_of_texts"]

Draft = dict[str, dict[str, Any]]  # fields, as a template file writes them
# What documents of many kinds state without a label, with how useful it is where every sample has it.
_UNLABELLED: dict[str, tuple[dict[str, Any], float]] = {
    "sender": ({"type": "organization", "description": "Who issued the document", "party": "sender"}, 1.1),
    "recipient": ({"type": "organization", "description": "To whom it is addressed", "party": "recipient"}, 1.05),
    "sender_address": ({"type": "postal-address", "party": "sender"}, 0.6),
    "currency": ({"type": "currency", "any_value": True, "pick": "commonest"}, 0.7),
    "iban": ({"type": "iban", "any_value": True, "pick": "first"}, 1.0),
    "vat_id": ({"type": "vat-id", "any_value": True, "pick": "first"}, 0.9),
    "date": (
        {"type": "date", "description": "The first date in the document", "any_value": True, "pick": "first"},
        0.8,
    ),
}
MAIN_TABLE, OTHER_TABLE = 1.0, 0.6  # their usefulness


@dataclass
class Suggestion:
    name: str
    field: dict[str, Any]
    usefulness: float
    is_seen: bool = True  # and not merely worth looking for


def survey(views: list[View], encoder: Encoder) -> list[Suggestion]:
    """Return every field that the samples suggest, the most useful first."""
    real = [tables.real_tables(view) for view in views]
    groups = tables.joined(real)
    samples = [_pairs(view, own) for view, own in zip(views, real, strict=True)]
    lengths = [len(view.text) for view in views]
    found = [
        Suggestion(_name_of(one), _field_of(one), one.usefulness(lengths))
        for one in fields_of(samples, lengths, encoder)
    ]
    for number, group in enumerate(groups):
        if len((field := tables.rows_field(group, encoder))["columns"]) > 1:
            title = name_for(group[0].table.title) if number and len(group[0].table.title.split()) < 5 else ""
            found.append(Suggestion(title or "rows", field, OTHER_TABLE if number else MAIN_TABLE))
    if not groups and 2 * len(cards := [own for view in views if (own := repeated(view))]) >= len(views):
        found.append(Suggestion("items", cards[0], MAIN_TABLE))
    typed = {one.field["type"] for one in found if one.usefulness > 0.5}
    typed |= {
        column["type"] for one in found if one.name == "items" for column in one.field.get("columns", {}).values()
    }
    typed |= {"currency"} if len(views) == 1 else set()  # one sample cannot show that it varies
    found += [
        Suggestion(name, dict(field), usefulness, is_seen=False)
        for name, (field, usefulness) in _UNLABELLED.items()
        if field["type"] not in typed or "party" in field
    ]
    names: set[str] = set()
    for one in sorted(found, key=lambda one: -one.usefulness):
        options = (
            one.name,
            f"{one.name}_{one.field['type'].replace('-', '_')}",
            *(f"{one.name}_{n}" for n in range(2, len(found) + 2)),
        )
        names.add(name := next(name for name in options if name not in names))
        one.name = name
    return sorted((one for one in found if one.name[:1].isalpha()), key=lambda one: -one.usefulness)


def party_of(role: str, views: list[View], known: Iterable[Template]) -> dict[str, Any]:
    """Return a party with those of the samples' headings that known templates give to its role."""
    terms = tuple(
        term for one in known for party in one.parties.values() if party.role == role for term in party.headings
    )
    cells = (
        view.document.text_of(cell)
        for view in views
        for line in view.document.lines[:FIRST_LINES]
        for cell in line.cells
    )
    headings = (text.partition(":")[0] for text in cells if terms and len(text) < 60)
    found = list(dict.fromkeys(as_term(text) for text in headings if is_term(terms, fold(text))))
    return {"role": role} | ({"headings": found} if found else {})


def _pairs(view: View, real: list[tables.Real]) -> list[Pair]:
    """Return the pairs outside a sample's tables. A further table of one row is pairs too: its headers over its values."""
    line_at, tabled, pairs = view.document.line_at, set[int](), list[Pair]()
    for number, one in enumerate(real):
        cells = [*filter(None, one.table.heads), *(cell for row in one.table.items for cell in row.cells.values())]
        lines = [line_at(start) for cell in cells for start, _ in cell.span]
        if number == 0 or len(one.table.items) > 1:
            tabled.update(lines)
        if number and len(one.table.items) <= 2:
            for at, cell in one.table.items[-1].cells.items():
                if (header := one.table.columns[at].header) and (
                    kind := type_of_texts([cell.text], view.conventions)
                ) not in ("text", "currency"):
                    pairs.append(
                        Pair(header, cell.text, kind, cell.span[0][0], 0.7 if len(one.table.items) == 1 else 0.3)
                    )
    starts = {pair.start for pair in pairs}
    pairs = sorted(
        [*pairs, *(one for one in pairs_in(view, tabled) if one.start not in starts)], key=lambda one: one.start
    )
    mark_sum(view, pairs)
    mark_own(view, pairs)
    return pairs


def _name_of(found: Found) -> str:
    if found.type in ONE_OF_A_KIND and len(found.labels) != 1:
        return name_for(found.type)
    if end := found.every[0].end:
        return f"{name_for(found.labels[0])}_{'from' if end == 'first' else 'to'}"
    if found.role == "own date" and not found.labels:
        return "date"
    return name_for(found.labels[0] if found.labels else f"{found.type} {found.phrases[0]}")


def _field_of(found: Found) -> dict[str, Any]:
    field: dict[str, Any] = {"type": found.type}
    if found.labels:
        field["labels"] = list(dict.fromkeys(map(as_term, found.labels)))
    if found.phrases:
        phrases = {"phrases": [f"{as_term(phrase)} {{}}" for phrase in found.phrases]}
        field |= {"otherwise": [phrases | {"pick": "first"}]} if found.labels else phrases
    if found.type == "money" and found.labels:
        field |= {"whole_label": True, "figure": "last"}
    if found.has_rivals or len(found.labels) + len(found.phrases) > 1:
        field["pick"] = "last" if found.type == "money" else "first"
    if end := found.every[0].end:
        field |= {"whole_label": True, "figure": end, "pick": "first"}
    if found.role == "own date":
        field["otherwise"] = [*field.get("otherwise", []), {"any_value": True, "pick": "first", "sure": False}]
    if found.type in ONE_OF_A_KIND:
        anywhere = {"any_value": True, "pick": "commonest" if found.type == "currency" else "first"}
        field["otherwise"] = [*field.get("otherwise", []), anywhere]
    return field
