"""A document's whole layout, as `fieldlore parse --json` shows it."""

from typing import Any

from documents.model import Document, Table

FORMAT = 1


def outline(document: Document) -> dict[str, Any]:
    pages: list[dict[str, Any]] = [
        {"number": p.number, "part": p.part, "source": p.source, "lines": []} for p in document.pages
    ]
    for line in document.lines:
        first, last = document.word_at(line.start), document.word_at(line.end - 1)
        starts = zip(document.words[first : last + 1], document.word_starts[first : last + 1], strict=True)
        described = _placed(document, line.start, line.end) | {
            "kind": line.kind,
            "section": line.section,
            "words": [_placed(document, start, start + len(word.text)) for word, start in starts],
        }
        described |= {"path": line.path} if line.path else {}
        described |= {"repeat": {"group": line.repeat[0], "member": line.repeat[1]}} if line.repeat else {}
        pages[line.page]["lines"].append(described)
    return {
        "format": FORMAT,
        "media": document.media,
        "text": document.text,
        "pages": pages,
        "sections": [
            {
                "title": s.title,
                "level": s.level,
                "parent": s.parent,
                "chars": [document.lines[s.line].start, document.lines[s.end_line - 1].end],
            }
            for s in document.sections
        ],
        "tables": [_table(document, table) for table in document.tables],
        "groups": [
            {
                "label": _placed(document, *group.label),
                "value": _placed(document, *group.value[0]),
                "relation": group.relation,
            }
            for group in document.groups
        ],
        "unread": document.unread,
    }


def _placed(document: Document, start: int, end: int) -> dict[str, Any]:
    page = document.pages[document.lines[document.line_at(start)].page]
    box = {"page": page.number, "box": page.frame.displayed(document.box(start, end))} if page.number else {}
    return {"text": document.text[start:end], "chars": [start, end], **box}


def _table(document: Document, table: Table) -> dict[str, Any]:
    rows = [
        {
            "page": row.page,
            "label": row.label,
            "under": row.under,
            "subtotal": row.subtotal,
            "cells": [document.read(row.cells.get(column, ())) for column in range(len(table.columns))],
        }
        for row in table.rows
    ]
    return {"headers": [column.header for column in table.columns], "rows": rows}
