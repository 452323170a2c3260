"""The tools that a model picks among to answer a question, over one shared context."""

import json
from collections import Counter
from typing import Any

from agents.model.grounding import quoted_at
from documents.folding import squash, words_of
from documents.model import Range
from extraction.lists.growing import grown
from extraction.lists.question import understand
from extraction.lists.ranking import Lists
from extraction.lists.signals import titled

PASSAGES_SHOWN, LISTS_SHOWN, ITEMS_SHOWN = 6, 5, 12
COMPARED_BY_MEANING = 60  # sentences; encoding each costs far more than counting its words
LONGEST_RESULT = 3_000  # characters
_WORDS = {"type": "string"}
TOOLS: dict[str, tuple[str, dict[str, Any]]] = {
    "lists": (
        "Show the document's lists, columns and like values that best answer a query, by number.",
        {"query": _WORDS},
    ),
    "take": ("Record all the items of one of those lists as answers.", {"list": {"type": "integer"}}),
    "search": ("Find the passages nearest to a query.", {"query": _WORDS}),
    "inspect": ("Read a section by its title, or a table as 'table 1'.", {"part": _WORDS}),
    "extract": (
        "Record answers, each copied exactly from the document.",
        {"quotes": {"type": "array", "items": _WORDS}},
    ),
    "follow": ("Show what stands in the same list, column or phrasing as the recorded answers.", {}),
    "finish": ("Stop, once every answer is recorded.", {}),
}


class Workspace:
    """What the tools share while one question is answered."""

    def __init__(self, lists: Lists, question: str) -> None:
        self.lists, self.view = lists, lists.passages.view
        self.question = understand(question, lists.passages.wording)
        self.seen: list[Range] = []
        self.shown: list[list[Range]] = []  # the items of each numbered list
        self.answers: dict[str, Range] = {}
        self.offered: set[Range] = set()

    def notes(self) -> dict[str, Any]:
        """Return the document's kind, outline, tables and kinds of value, which a model sees first."""
        document = self.view.document
        kinds = Counter(
            {kind: len(self.lists.shapes.get(kind, ())) for kind in ("date", "number", "email", "duration")}
        )
        in_tables = sum(line.table is not None for line in document.lines) / len(document.lines)
        return {
            "kind": f"{document.media}, mostly {'tables' if in_tables > 0.5 else 'text'}, {len(document.words)} words",
            "outline": [section.title[:60] for section in sorted(document.sections, key=lambda one: one.level)[:25]],
            "tables": {
                f"table {n}": [column.header[:30] for column in table.columns]
                for n, table in enumerate(self.lists.tables.found[:8], 1)
            },
            "values": dict(+kinds),
        }

    def use(self, tool: str, arguments: dict[str, Any]) -> str:
        """Run a tool, and return its result as a model is shown it."""
        query = str(arguments.get("query") or self.question.text)
        if tool == "lists":
            return self._lists(query)
        if tool == "take":
            return self._take(str(arguments.get("list", "")))
        if tool == "search":
            return self._search(query)
        if tool == "inspect":
            return self._inspect(str(arguments.get("part", "")))
        if tool == "extract":
            quotes = arguments.get("quotes", arguments.get("quote"))
            return self._extract([str(quote) for quote in (quotes if isinstance(quotes, list) else [quotes]) if quote])
        more = self.unoffered()
        self.offered.update(more)
        return _shown(self._texts(more)) if more else "Nothing more follows from them."

    def unoffered(self) -> list[Range]:
        """Return what follows from the answers, and has been neither recorded nor shown."""
        more = grown(self.lists, self.question, list(self.answers.values()))
        return [one for one in more if one not in self.offered]

    def _texts(self, places: list[Range]) -> list[str]:
        return [self.view.document.read((place,)) for place in places]

    def _record(self, places: list[Range]) -> str:
        for place in places:
            self.answers.setdefault(squash(self.view.text[slice(*place)]), place)
        return f"{len(self.answers)} answers are recorded."

    def _lists(self, query: str) -> str:
        ranked = self.lists.rank(understand(query, self.lists.passages.wording))
        distinct = {tuple(one.series.items): one.series for one in reversed(ranked) if one.series}
        lines = []
        for series in [one.series for one in ranked if one.series and distinct[tuple(one.series.items)] is one.series][
            :LISTS_SHOWN
        ]:
            self.shown.append(series.items)
            items = [text[:60] for text in self._texts(series.items[:ITEMS_SHOWN])]
            said = {
                "list": len(self.shown),
                "by": titled(series.contexts[0])[-120:],
                "count": len(series.items),
                "items": items,
            }
            lines.append(json.dumps(said, ensure_ascii=False))
        return "\n".join(lines) or "The document has no lists."

    def _take(self, number: str) -> str:
        if number not in map(str, range(1, len(self.shown) + 1)):
            return "There is no such list. Call lists first, and give one of its numbers."
        return self._record(self.shown[int(number) - 1])

    def _search(self, query: str) -> str:
        """Shortlist the sentences by the query's words, and order them by meaning too."""
        passages = self.lists.passages
        matcher = self.lists.matcher(understand(query, passages.wording))
        texts = {place: passages.text[slice(*place)] for place in passages.sentences}
        apt = sorted(texts, key=lambda place: -matcher.aptness(texts[place]))[:COMPARED_BY_MEANING]
        matcher.learn([query, *(texts[place] for place in apt)], ())
        apt.sort(key=lambda place: -matcher.aptness(texts[place]) - matcher.similarity(query, [texts[place]]))
        wholes = (passages.paragraphs[passages.paragraph_at(start)] for start, _ in apt[:PASSAGES_SHOWN])
        found = [
            (one.start, one.end) if len(one.line.cells) > 1 else place for one, place in zip(wholes, apt, strict=False)
        ]
        self.seen = found + self.seen
        return _shown([passages.text[slice(*place)][:500].replace("\t", " | ") for place in dict.fromkeys(found)])

    def _extract(self, quotes: list[str]) -> str:
        """Record the quotes that stand in the document. Of several places, one that was shown is the evidence."""
        refused, listed = [], self.offered.union(*self.shown)
        for quote in quotes:
            places = [candidate.span[0] for candidate in quoted_at(self.view, quote)]
            shown = [place for start, end in self.seen for place in places if start <= place[0] < end]
            self._record([*(place for place in places if place in listed), *shown, *places][:1])
            refused += [] if places else [quote[:80]]
        return self._record([]) + (f" Not in the document, and refused: {_shown(refused)}" if refused else "")

    def _inspect(self, part: str) -> str:
        document, wanted = self.view.document, set(words_of(part))
        section = max(
            document.sections,
            key=lambda one: len(wanted & set(words_of(one.title))) - len(one.title) / 1000,
            default=None,
        )
        if table := {f"table{n}": one for n, one in enumerate(self.lists.tables.found, 1)}.get(squash(part)):
            self.seen = [piece for row in table.rows for cell in row.cells.values() for piece in cell.span] + self.seen
            rows = ([cell.text for _, cell in sorted(row.cells.items())] for row in table.rows)
            return _shown([" | ".join(texts) for texts in ([column.header for column in table.columns], *rows)])
        if not section or wanted.isdisjoint(words_of(section.title)):
            return "There is no such part. The notes list the outline and the tables."
        lines = document.lines[section.line : section.end_line]
        self.seen.insert(0, (lines[0].start, lines[-1].end))
        return _shown([document.text_of(line).replace("\t", " | ") for line in lines])


def _shown(texts: list[str]) -> str:
    kept, room = list[str](), LONGEST_RESULT
    for text in texts:
        if (room := room - len(text)) < 0 and kept:
            return json.dumps(kept, ensure_ascii=False) + " (and more)"
        kept.append(text[:LONGEST_RESULT])
    return json.dumps(kept, ensure_ascii=False)
