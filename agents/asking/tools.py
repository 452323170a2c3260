"""The tools for a question, over one shared context. A model picks among them, or they run in a fixed order."""

import json
from collections import Counter
from typing import Any

from agents.asking import following
from agents.asking.passages import Passage, Passages, stems_of
from agents.asking.question import understand
from agents.model.grounding import quoted_at
from documents.folding import squash
from documents.model import Range
from embeddings.patterns import PatternStore
from extraction.view import View
from records.templates.spec import FieldSpec

PASSAGES_SHOWN = 6
LONGEST_RESULT = 3_000  # characters
_WORDS = {"type": "string"}
TOOLS: dict[str, tuple[str, dict[str, Any]]] = {
    "search": ("Find the passages nearest to a query.", {"query": _WORDS}),
    "inspect": ("Read a section by its title, or a table as 'table 1'.", {"part": _WORDS}),
    "extract": (
        "Record answers, each copied exactly from the document.",
        {"quotes": {"type": "array", "items": _WORDS}},
    ),
    "follow": ("Make new search patterns from the recorded answers: their column, list and phrasing.", {}),
    "finish": ("Stop, once every answer is recorded.", {}),
}


class Workspace:
    """What the tools share while one question is answered."""

    def __init__(self, view: View, question: str, store: PatternStore) -> None:
        self.view, self.question = view, understand(question)
        self.passages = Passages(view, store)
        self.seen: list[Passage] = []
        self.answers: dict[str, Range] = {}
        self.offered: set[Range] = set()

    def notes(self) -> dict[str, Any]:
        """Return the document's kind, outline, tables and kinds of value, which a model sees first."""
        document = self.view.document
        kinds = Counter(
            {
                kind: len(self.view.typed(FieldSpec.model_validate({"type": kind})))
                for kind in ("date", "number", "email", "duration")
            }
        )
        in_tables = sum(line.table is not None for line in document.lines) / len(document.lines)
        return {
            "kind": f"{document.media}, mostly {'tables' if in_tables > 0.5 else 'text'}, {len(document.words)} words",
            "outline": [section.title[:60] for section in sorted(document.sections, key=lambda one: one.level)[:25]],
            "tables": {
                f"table {n}": [column.header[:30] for column in table.columns]
                for n, table in enumerate(document.tables[:8], 1)
            },
            "values": dict(+kinds),
        }

    def use(self, tool: str, arguments: dict[str, Any]) -> str:
        """Run a tool, and return its result as a model is shown it."""
        if tool == "search":
            found = [
                passage
                for passage, _ in self.passages.search(
                    str(arguments.get("query") or self.question.text), PASSAGES_SHOWN
                )
            ]
            self.seen = found + self.seen
            return _shown([self.passages.text(passage)[:500] for passage in found])
        if tool == "inspect":
            return self._inspect(str(arguments.get("part", "")))
        if tool == "extract":
            quotes = arguments.get("quotes", arguments.get("quote"))
            return self._extract([str(quote) for quote in (quotes if isinstance(quotes, list) else [quotes]) if quote])
        more = self.unoffered()
        self.offered.update(more)
        return _shown([self.view.text[start:end] for start, end in more]) if more else "Nothing more follows from them."

    def record(self, places: list[Range]) -> list[str]:
        """Keep these places as answers, each text once, and return their texts."""
        for start, end in places:
            self.answers.setdefault(squash(self.view.text[start:end]), (start, end))
        self.answers.pop("", None)
        return [self.view.text[start:end] for start, end in places]

    def unoffered(self) -> list[Range]:
        """Return what follows from the answers, and has been neither recorded nor shown."""
        more = following.follow(self.passages, self.question, list(self.answers.values()))
        return [
            one for one in more if one not in self.offered and squash(self.view.text[slice(*one)]) not in self.answers
        ]

    def _extract(self, quotes: list[str]) -> str:
        """Record the quotes that stand in the document. Of several places, one that was shown is the evidence."""
        refused = []
        for quote in quotes:
            places = [candidate.span[0] for candidate in quoted_at(self.view, quote)]
            shown = [place for passage in self.seen for place in places if passage.start <= place[0] < passage.end]
            self.record([*(place for place in places if place in self.offered), *shown, *places][:1])
            refused += [] if places else [quote[:80]]
        return f"{len(self.answers)} answers are recorded." + (
            f" Not in the document, and refused: {_shown(refused)}" if refused else ""
        )

    def _inspect(self, part: str) -> str:
        document, wanted = self.view.document, set(stems_of(part))
        tables = {
            f"table{n}": [*table.header_lines, *(line for row in table.rows for line in row.lines)]
            for n, table in enumerate(document.tables, 1)
        }
        section = max(
            document.sections,
            key=lambda one: len(wanted & set(stems_of(one.title))) - len(one.title) / 1000,
            default=None,
        )
        lines = tables.get(squash(part)) or (
            range(section.line, section.end_line) if section and wanted & set(stems_of(section.title)) else []
        )
        if not lines:
            return "There is no such part. The notes list the outline and the tables."
        self.seen.insert(0, Passage(document.lines[lines[0]].start, document.lines[lines[-1]].end, frozenset()))
        return _shown([document.text_of(document.lines[index]).replace("\t", " | ") for index in lines])


def _shown(texts: list[str]) -> str:
    kept, room = list[str](), LONGEST_RESULT
    for text in texts:
        if (room := room - len(text)) < 0 and kept:
            return json.dumps(kept, ensure_ascii=False) + " (and more)"
        kept.append(text[:LONGEST_RESULT])
    return json.dumps(kept, ensure_ascii=False)
