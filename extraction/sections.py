"""Which of a template's sections each line stands in: by keyword, then by fuzzy match, then by embedding."""

import re
from enum import Enum, auto
from typing import Literal

from documents.folding import any_of, fold
from documents.index import Index
from documents.layout.shapes import is_figure, is_period
from embeddings.patterns import PatternStore
from records import languages
from records.observations import Route
from records.templates.spec import Rule, Template
from records.templates.terms import is_nearly_term, is_term, spellings

Layer = Literal["keyword", "fuzzy", "embedding", "model"]
LEAST_SIMILARITY = 0.85  # of a heading to one of a section's; headings that differ in meaning often reach 0.8
LONGEST_HEADING = 110  # characters
_NUMBERING = re.compile(
    rf"^(?:{any_of(languages.words('section_words'))} )?(?:\d+(?:\.\d+)*[.):]?|[a-z][.):]|[a-z](?= [-–]))\s[-– ]*"
)


class Standing(Enum):
    """Where a line stands, as one of a field's rules sees it."""

    INSIDE = auto()
    OUTSIDE = auto()  # in none of the rule's sections
    ANOTHERS = auto()  # in a section of another field of the same type
    BARRED = auto()


class Routing:
    """A section runs from its heading to the next section that is not within it, or to a heading as prominent."""

    def __init__(self, view: Index, template: Template, store: PatternStore | None) -> None:
        self._view, self._template, self._sections = view, template, template.all_sections
        self._standings: dict[tuple[object, ...], tuple[Standing, str]] = {}
        self.routes: dict[str, Route] = {}
        self._titles = self._possible_headings() if self._sections else {}
        self._matches: dict[int, list[tuple[str, Layer]]] = {}
        self._match_by_words()
        self._open = self._walk()
        lacking = [name for name, section in self._sections.items() if name not in self.routes and not section.within]
        if store and lacking and self._match_by_meaning(lacking, store):
            self._open = self._walk()

    def at(self, line: int) -> tuple[str, ...]:
        """Return the sections that hold a line, outermost first."""
        return tuple(name for name, _ in self._open[line])

    def standing(self, field: str, rule: Rule, line: int) -> tuple[Standing, str]:
        """Say whether a field's rule applies on a line, and for people why it does not."""
        key = (field, rule.sections, rule.not_sections, self._open[line])
        if key not in self._standings:
            self._standings[key] = self._standing_in(field, rule, self.at(line))
        return self._standings[key]

    def _standing_in(self, field: str, rule: Rule, sections: tuple[str, ...]) -> tuple[Standing, str]:
        if barred := [section for section in sections if section in rule.not_sections]:
            return Standing.BARRED, f"it stands in the section '{barred[0]}', which excludes this field"
        if not rule.sections or not set(sections).isdisjoint(rule.sections):
            return Standing.INSIDE, ""
        for other, spec in self._template.fields.items() if sections else ():
            is_alike = other != field and spec.type == self._template.fields[field].type
            if is_alike and any(sections[-1] in own.sections for own in self._template.rules(other)):
                return Standing.ANOTHERS, f"it stands in the section '{sections[-1]}', which belongs to '{other}'"
        return Standing.OUTSIDE, "it stands outside the field's sections"

    def unrouted(self) -> list[int]:
        """Return the lines of the headings that open no section."""
        return [
            index
            for index in self._titles
            if self._view.document.lines[index].kind == "heading" and not self._matches[index]
        ]

    def assign(self, sections: dict[int, str]) -> None:
        """Open sections at the lines where a language model has put their headings."""
        self._matches |= {index: [(name, "model")] for index, name in sections.items()}
        self._open = self._walk()

    def is_guessed(self, line: int, names: tuple[str, ...]) -> bool:
        return any(layer == "embedding" and name in names for name, layer in self._open[line])

    def _possible_headings(self) -> dict[int, list[str]]:
        document, titles = self._view.document, {}
        for index, line in enumerate(document.lines):
            cells = [document.text_of(cell) for cell in line.cells]
            wrapped = line.start and document.text[line.start - 1] == " "
            if line.kind == "furniture" or wrapped or len(cells[0]) > LONGEST_HEADING or cells[0].endswith(","):
                continue
            if len(cells) > 1 and line.kind != "heading" and (line.row is not None or any(map(is_figure, cells[1:]))):
                if not (re.fullmatch(r"\S{1,6} ?\d+\W?", cells[0]) and not any(map(is_figure, cells[1:]))):
                    continue
            if line.kind != "heading" and (
                re.search(r"[^\W\d]: \S", cells[0]) or (cells[1:] and cells[0].endswith(":"))
            ):
                continue  # a label with its value
            joined = [
                fold(" ".join(cells[:count]))
                for count in (2, 1)
                if len(cells) >= count and not is_period(cells[count - 1])
            ] or [fold(cells[0])]
            titles[index] = list(dict.fromkeys([*joined, *(_NUMBERING.sub("", title) for title in joined)]))
        return titles

    def _match_by_words(self) -> None:
        document = self._view.document
        for index, titles in self._titles.items():
            named = [name for name, s in self._sections.items() if any(is_term(s.headings, title) for title in titles)]
            self._matches[index] = [(name, "keyword") for name in named]
            if not named and (document.lines[index].kind == "heading" or len(titles[-1].split()) <= 5):
                close = [name for name, s in self._sections.items() if is_nearly_term(s.headings, titles[-1])]
                self._matches[index] = [(name, "fuzzy") for name in close]

    def _match_by_meaning(self, lacking: list[str], store: PatternStore) -> bool:
        lines = self._view.document.lines
        unmatched = self.unrouted()
        owners = [
            (name, text) for name, s in self._sections.items() for term in s.headings for text in spellings(term)[:2]
        ]
        titles = [_NUMBERING.sub("", self._view.document.text_of(lines[index].cells[0]).lower()) for index in unmatched]
        found = False
        for index, nearest in zip(unmatched, store.nearest([[text] for _, text in owners], titles), strict=True):
            if nearest[0][1] >= LEAST_SIMILARITY and owners[nearest[0][0]][0] in lacking:
                self._matches[index], found = [(owners[nearest[0][0]][0], "embedding")], True
        return found

    def _walk(self) -> list[tuple[tuple[str, Layer], ...]]:
        document = self._view.document
        stack: list[tuple[str, Layer, int | None]] = []
        opened = []
        for index, line in enumerate(document.lines):
            level = (
                document.sections[line.section].level if line.kind == "heading" and line.section is not None else None
            )
            if index and document.pages[line.page].part != document.pages[document.lines[index - 1].page].part:
                stack = []
            newest = None
            while match := self._opens(index, [name for name, _, _ in stack], newest):
                newest, layer, depth = match
                stack = [*stack[:depth], (newest, layer, level)]
                self.routes.setdefault(
                    newest, Route(section=newest, layer=layer, page=document.pages[line.page].number)
                )
            if newest is None and level is not None:
                while stack and not self._sections[stack[-1][0]].until_next and level <= (stack[-1][2] or level):
                    stack.pop()
            opened.append(tuple((name, layer) for name, layer, _ in stack))
        return opened

    def _opens(self, index: int, stack: list[str], inside: str | None) -> tuple[str, Layer, int] | None:
        """The first section, in the template's order, whose heading this is and whose parent is open.

        One heading may open a section and then another `inside` it.
        """
        for name, layer in self._matches.get(index, []):
            parents = self._sections[name].within
            depths = [depth + 1 for depth, other in enumerate(stack) if other in parents]
            if (inside in parents and name not in stack) if inside else (depths or not parents):
                return name, layer, max(depths, default=0)
        return None
